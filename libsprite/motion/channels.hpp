#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <sprite/pose.hpp>

namespace sprite::detail {

/// One number of a `Pose`, by name, with its range.
struct Channel {
  enum class Kind : std::uint8_t { factor, length, amount, angle, turns };

  std::string_view name;
  double Pose::* field;
  Kind kind;
};

inline constexpr auto channels = [] {
  using enum Channel::Kind;
  return std::to_array<Channel>({
      {"sx", &Pose::sx, factor},
      {"sy", &Pose::sy, factor},
      {"x", &Pose::x, length},
      {"y", &Pose::y, length},
      {"lean", &Pose::lean, angle},
      {"crouch", &Pose::crouch, amount},
      {"stride", &Pose::stride, turns},
      {"gait", &Pose::gait, amount},
      {"tuck", &Pose::tuck, amount},
      {"climb", &Pose::climb, amount},
      {"arm_near", &Pose::arm_near, angle},
      {"arm_far", &Pose::arm_far, angle},
      {"elbow", &Pose::elbow, amount},
      {"head", &Pose::head, length},
      {"tilt", &Pose::tilt, angle},
      {"tail", &Pose::tail, amount},
      {"flap", &Pose::flap, amount},
      {"lag_x", &Pose::lag_x, amount},
      {"lag_y", &Pose::lag_y, amount},
      {"rest", &Pose::rest, amount},
      {"topple", &Pose::topple, amount},
      {"strike", &Pose::strike, amount},
      {"flash", &Pose::flash, amount},
      {"effect_time", &Pose::effect_time, amount},
      {"twist", &Pose::twist, angle},
      {"head_turn", &Pose::head_turn, angle},
      {"spin", &Pose::spin, angle},
      {"spread_near", &Pose::spread_near, angle},
      {"spread_far", &Pose::spread_far, angle},
      {"elbow_near", &Pose::elbow_near, amount},
      {"elbow_far", &Pose::elbow_far, amount},
      {"wrist_near", &Pose::wrist_near, angle},
      {"wrist_far", &Pose::wrist_far, angle},
      {"reach_near", &Pose::reach_near, amount},
      {"reach_far", &Pose::reach_far, amount},
      {"hand_near_forward", &Pose::hand_near_forward, amount},
      {"hand_near_up", &Pose::hand_near_up, amount},
      {"hand_near_out", &Pose::hand_near_out, amount},
      {"hand_far_forward", &Pose::hand_far_forward, amount},
      {"hand_far_up", &Pose::hand_far_up, amount},
      {"hand_far_out", &Pose::hand_far_out, amount},
      {"foot_near_forward", &Pose::foot_near_forward, amount},
      {"foot_near_up", &Pose::foot_near_up, amount},
      {"foot_near_out", &Pose::foot_near_out, amount},
      {"foot_far_forward", &Pose::foot_far_forward, amount},
      {"foot_far_up", &Pose::foot_far_up, amount},
      {"foot_far_out", &Pose::foot_far_out, amount},
      {"roll", &Pose::roll, angle},
      {"away", &Pose::away, amount},
      {"wriggle", &Pose::wriggle, amount},
      {"aim_near", &Pose::aim_near, angle},
      {"aim_far", &Pose::aim_far, angle},
      {"steady_near", &Pose::steady_near, amount},
      {"steady_far", &Pose::steady_far, amount},
      {"two_hands", &Pose::two_hands, amount},
      {"pull", &Pose::pull, amount},
      {"drop", &Pose::drop, amount},
      {"toes_near", &Pose::toes_near, angle},
      {"toes_far", &Pose::toes_far, angle},
      {"rock", &Pose::rock, angle},
      {"curl", &Pose::curl, amount},
      {"strike_foot", &Pose::strike_foot, amount},
      {"strike_hand", &Pose::strike_hand, amount},
      {"own_1", &Pose::own_1, amount},
      {"own_2", &Pose::own_2, amount},
      {"own_3", &Pose::own_3, amount},
      {"own_4", &Pose::own_4, amount},
      {"own_5", &Pose::own_5, amount},
      {"own_6", &Pose::own_6, amount},
      {"own_7", &Pose::own_7, amount},
      {"own_8", &Pose::own_8, amount},
  });
}();

inline constexpr auto eyes_names = std::to_array<std::string_view>(
    {"open", "closed", "happy", "angry", "hurt", "dead", "wide", "sad", "worried"});
inline constexpr auto mouth_names =
    std::to_array<std::string_view>({"smile", "open", "grit", "frown", "round", "flat", "wavy", "shout"});
/// States that a figure need not draw, each with the one that then shows for it.
inline constexpr auto optional_states = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"sad", "open"}, {"worried", "open"}, {"flat", "smile"}, {"wavy", "frown"}, {"shout", "open"}});
inline constexpr auto effect_names = std::to_array<std::string_view>(
    {"none", "sleep", "stars", "smear", "dust", "sparkles", "streak", "shock", "magic", "shot", "dizzy",
     "bubbles", "joy", "anger", "tears", "alarm", "sweat", "ache"});
inline constexpr auto hand_names = std::to_array<std::string_view>({"fist", "open", "point"});
inline constexpr auto weapon_names =
    std::to_array<std::string_view>({"fists", "jaws", "horns", "claws", "pincers", "sting", "sword", "dagger",
                                     "axe", "hammer", "spear", "staff", "wand", "torch", "bow", "gun"});

/// How many of the last channels a character can name itself.
inline constexpr std::size_t own_channels = 8;

/// Null for an unknown name. `own` holds a character's names for its own channels, which come first.
const Channel* find_channel(std::string_view name, std::span<const std::string> own = {});
std::vector<std::string> channel_names(std::span<const std::string> own = {});

/// `pose` with every channel finite and in its range.
Pose sanitized(Pose pose);

/// A pose in fixed point, as it stands in a cache key. Steps are far below a pixel at any usual density.
/// It leaves out the facing, so that one copy of a clip's poses serves every view.
class PackedPose {
 public:
  explicit PackedPose(const Pose& pose = {});

  [[nodiscard]] Pose unpacked() const;
  [[nodiscard]] std::uint64_t hash() const { return hash_; }

  friend bool operator==(const PackedPose& a, const PackedPose& b) {
    return std::memcmp(a.values_.data(), b.values_.data(), sizeof a.values_) == 0;
  }

 private:
  /// The channels, then eyes, mouth, effect and hands, then zeros up to a whole number of 64-bit words.
  std::array<std::int16_t, (channels.size() + 5 + 3) / 4 * 4> values_{};
  std::uint64_t hash_ = 0;
};

}  // namespace sprite::detail

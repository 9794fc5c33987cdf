#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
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
  });
}();

inline constexpr auto eyes_names =
    std::to_array<std::string_view>({"open", "closed", "happy", "angry", "hurt", "dead", "wide"});
inline constexpr auto mouth_names =
    std::to_array<std::string_view>({"smile", "open", "grit", "frown", "round"});
inline constexpr auto effect_names =
    std::to_array<std::string_view>({"none", "sleep", "stars", "smear", "dust", "sparkles"});

/// Null for an unknown name.
const Channel* find_channel(std::string_view name);
std::vector<std::string> channel_names();

/// `pose` with every channel finite and in its range.
Pose sanitized(Pose pose);

/// A pose in fixed point, as it stands in a cache key. Steps are far below a pixel at any usual density.
class PackedPose {
 public:
  explicit PackedPose(const Pose& pose = {});

  [[nodiscard]] Pose unpacked() const;
  [[nodiscard]] std::uint64_t hash() const { return hash_; }

  friend bool operator==(const PackedPose& a, const PackedPose& b) {
    return std::memcmp(a.values_.data(), b.values_.data(), sizeof a.values_) == 0;
  }

 private:
  std::array<std::int16_t, channels.size() + 4> values_{};  ///< Then eyes, mouth, effect and a zero.
  std::uint64_t hash_ = 0;
};

}  // namespace sprite::detail

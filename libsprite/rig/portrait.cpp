#include "rig/portrait.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "raster/canvas.hpp"
#include "rig/figure_drawing.hpp"
#include "rig/views/solids.hpp"
#include "rig/worn.hpp"

namespace sprite::detail {
namespace {

/// A head is at most this many faces across: the rest is horns, hair or neck.
constexpr double faces_in_a_head = 2.2;
/// A drawing with no head or face that is taller than this for its width has its head in this top share.
constexpr double standing_shape = 1.1;
constexpr double head_share = 0.42;

// These are in heads.
constexpr double longest_chin = 0.25;
constexpr double shown_below_chin = 0.26;
constexpr double headroom = 0.09;
constexpr double least_cut_off = 0.08;  ///< Of the figure's lower end, so that it does not float.
constexpr double open_mouth = 0.16;     ///< Below the face, even if that is below the ground.
constexpr double least_portrait = 1.3;
constexpr double least_headless_portrait = 0.92;
constexpr double most_portrait = 1.7;  ///< A taller hat is cropped, or the face would be small.
constexpr double most_for_ears = 1.45;
constexpr double most_off_centre = 0.14;

/// The standing figure in one view.
struct Bust {
  Rect face;   ///< Eyes and mouth. Empty from behind, and if they are not known.
  Rect head;   ///< The trunk, if that has the face.
  Rect crown;  ///< The head with its ears, horns and hat.
  Rect whole;
  bool has_head = false;
};

bool is_of_face(const Part& part) {
  return part.face != Part::Face::none || part.eyes != ~0U || part.mouths != ~0U;
}

void add_own_parts(Bust& bust, const LookData& look, const PosedView& posed) {
  const Skeleton& skeleton = posed.skeleton();
  const bool has_head = skeleton.measures.has_head;
  // The head of a drawing that bends is no part of its own.
  if (has_head &&
      std::ranges::any_of(posed.view.figure.parts, [](const Part& part) { return bool{part.piece}; }))
    bust.head = bust.crown = posed.joints[head_joint].matrix.bounds(skeleton.joints[head_joint].bounds());
  for (const Part& part : posed.view.figure.parts) {
    const auto hides = [&](const Worn& worn) {
      return posed.view.sockets[worn.socket].name == part.hidden_by;
    };
    if (!part.shows_in({}) || std::ranges::any_of(look.worn, hides)) continue;
    const Rect bounds = posed.joints[part.joint].matrix.bounds(part.anchor);
    const Ancestry ancestry = ancestry_of(skeleton, part.joint);
    const bool on_head = has_head ? ancestry.base == head_joint : !is_limb(ancestry.base);
    if (on_head && is_of_face(part)) bust.face = bust.face.united(bounds);
    if (part.clip != no_part) continue;
    bust.whole = bust.whole.united(bounds);
    if (on_head) bust.crown = bust.crown.united(bounds);
    if (on_head && ancestry.branch == no_joint) bust.head = bust.head.united(bounds);
  }
}

/// A drawing whose face is not known may say where it is, with the socket that glasses go on.
void take_described_face(Bust& bust, const PosedView& posed) {
  constexpr Rect usual_head{-19, -22, 38, 38};
  constexpr Rect usual_face{-10, -5, 20, 14};
  const Socket* socket = find_socket(posed.view.sockets, "face");
  if (socket == nullptr || socket->spelling.empty()) return;
  const Transform place = socket->posed(posed.skeleton(), posed.joints).matrix;
  bust.head = bust.crown = place.bounds(usual_head);
  bust.face = place.bounds(usual_face);
  bust.has_head = true;
}

Bust bust_of(const LookData& look, Facing view) {
  const PosedCharacter posed(*look.views, {.facing = view}, {});
  Bust bust;
  add_own_parts(bust, look, posed.body);
  if (look.character->painter) bust.whole = bounds_of(draw_figure(look, {.facing = view}, 1));
  if (bust.whole.empty()) bust.whole = portrait_window;
  if (bust.head.empty() || (look.character->painter && !posed.body.skeleton().measures.has_head))
    bust.head = bust.crown = bust.whole;
  const Figure& side = look.views->side().figure;
  bust.has_head = side.skeleton.measures.has_head;
  if (!bust.has_head && std::ranges::none_of(side.parts, is_of_face)) take_described_face(bust, posed.body);
  if (view == Facing::up || view == Facing::up_right) bust.face = {};
  for (const Worn& worn : look.worn) {
    if (posed.body.view.sockets[worn.socket].name == "head")
      bust.crown = bust.crown.united(pose_worn(worn, posed).bounds());
  }
  return bust;
}

/// The measure of everything else in a portrait.
double head_size(const Bust& bust) {
  const double narrow = std::min(bust.head.width, bust.head.height);
  const double wide = std::max(bust.head.width, bust.head.height);
  if (!bust.face.empty())
    return std::clamp(faces_in_a_head * std::max(bust.face.width, bust.face.height), narrow, wide);
  if (bust.has_head || bust.head.height < standing_shape * bust.head.width) return wide;
  return std::max(0.75 * narrow, head_share * wide);
}

class PortraitFramer {
 public:
  explicit PortraitFramer(const LookData& look)
      : side_(bust_of(look, Facing::right)), head_(head_size(side_)) {
    const Bust front = bust_of(look, Facing::down);
    size_ = std::clamp(std::max(room_for(side_), room_for(front)),
                       (side_.has_head ? least_portrait : least_headless_portrait) * head_,
                       most_portrait * head_);
  }

  [[nodiscard]] Transform map(const Bust& bust) const {
    // Room that the hat does not need is shared between top and bottom.
    const double spare = std::max(size_ - height_of(bust), 0.0);
    const double bottom = std::min(shoulders(bust) + spare / 2, lowest_cut(bust));
    const double zoom = portrait_size / size_;
    return Transform::scaling(zoom, zoom) * Transform::translation({-middle(bust), -bottom});
  }

 private:
  [[nodiscard]] double chin(const Bust& bust) const {
    if (!bust.face.empty())
      return std::clamp(bust.head.bottom(), bust.face.bottom(), bust.face.bottom() + longest_chin * head_);
    return bust.head.y +
           (side_.face.empty() ? std::min(head_, side_.head.height) : chin(side_) - side_.head.y);
  }

  [[nodiscard]] double lowest_cut(const Bust& bust) const {
    const double cut = (side_.has_head ? bust.whole : bust.head).bottom() - least_cut_off * head_;
    return bust.face.empty() ? cut : std::max(cut, bust.face.bottom() + open_mouth * head_);
  }

  [[nodiscard]] double shoulders(const Bust& bust) const {
    return std::min(chin(bust) + shown_below_chin * head_, lowest_cut(bust));
  }

  [[nodiscard]] double height_of(const Bust& bust) const {
    return shoulders(bust) - bust.crown.y + headroom * head_;
  }

  /// Of a trunk that has the face, the flanks need not be in.
  [[nodiscard]] double room_for(const Bust& bust) const {
    if (!side_.has_head && !bust.face.empty()) return height_of(bust);
    const double width = side_.has_head ? bust.crown.width : std::min(bust.head.width, head_);
    return std::max(height_of(bust), std::min(width + 2 * headroom * head_, most_for_ears * head_));
  }

  [[nodiscard]] double middle(const Bust& bust) const {
    const double head = centre_of(bust.head).x;
    if (bust.face.empty()) return head;
    const double face = centre_of(bust.face).x;
    const double outer = side_.has_head ? std::midpoint(head, centre_of(bust.crown).x) : head;
    return std::clamp(outer, face - most_off_centre * head_, face + most_off_centre * head_);
  }

  Bust side_;
  double head_;
  double size_ = 0;
};

}  // namespace

std::vector<Transform> frame_portraits(const LookData& look) {
  const PortraitFramer framer(look);
  const Transform mirror = Transform::scaling(-1, 1);
  std::vector<Transform> maps(facings().size());
  for (const Facing facing : facings()) {
    const Transform map = framer.map(bust_of(look, view_of(facing)));
    maps[static_cast<std::size_t>(facing)] = is_mirrored(facing) ? mirror * map * mirror : map;
  }
  return maps;
}

Transform portrait_map(const LookData& look, Facing facing, double grid) {
  if (look.portrait_maps.empty()) return {};
  const auto index = static_cast<std::size_t>(facing);
  Transform map = look.portrait_maps[index < look.portrait_maps.size() ? index : 0];
  if (grid <= 0) return map;
  map.x0 = std::round(map.x0 * grid) / grid;
  map.y0 = std::round(map.y0 * grid) / grid;
  return map;
}

}  // namespace sprite::detail

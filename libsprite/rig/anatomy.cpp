#include <sprite/character.hpp>

#include "core/names.hpp"
#include "motion/channels.hpp"
#include "rig/portrait.hpp"
#include "rig/striker.hpp"
#include "rig/worn.hpp"

namespace sprite {
namespace {

template <class Named>
const Named* find_named(const std::vector<Named>& items, std::string_view name) {
  const auto found =
      std::ranges::find_if(items, [&](const Named& item) { return detail::same_name(item.name, name); });
  return found == items.end() ? nullptr : &*found;
}

Marker marker_of(std::string name, std::string parent, const detail::PosedJoint& posed, Point at = {}) {
  const bool flip = posed.matrix.determinant() < 0;
  const double angle = (posed.matrix * Transform::scaling(flip ? -1 : 1, 1)).angle();
  return {std::move(name), posed.matrix(at), angle, std::move(parent), posed.depth, flip};
}

/// `weapon` may be null.
Anatomy anatomy_of(const detail::Turnaround& views, const detail::Worn* weapon, const Pose& pose,
                   double grid = 0) {
  const detail::PosedCharacter posed(views, detail::sanitized(pose), detail::holding_of(views, weapon), grid);
  const detail::Skeleton& skeleton = posed.body.skeleton();
  const detail::View& side = views.side();
  const auto name_of = [&](detail::JointIndex joint) {
    return joint == detail::no_joint ? "" : skeleton.joints[joint].spelling;
  };
  Anatomy anatomy;
  for (detail::JointIndex i = 0; i < skeleton.joints.size(); ++i) {
    const detail::PosedView& shown = posed.showing(i);
    anatomy.joints.push_back(marker_of(name_of(i), name_of(skeleton.joints[i].parent), shown.joints[i],
                                       shown.skeleton().joints[i].at));
  }

  const detail::Socket* own_muzzle = detail::find_socket(side.sockets, "muzzle");
  const std::optional<detail::PosedJoint> muzzle = detail::pose_muzzle(weapon, posed);
  for (std::size_t i = 0; i < side.sockets.size(); ++i) {
    const detail::Socket& socket = side.sockets[i];
    anatomy.sockets.push_back(
        marker_of(socket.shown_name(), name_of(socket.joint),
                  &socket == own_muzzle && muzzle ? *muzzle : detail::pose_socket(posed, i)));
  }
  if (own_muzzle == nullptr && muzzle) {
    const detail::Socket& hand =
        weapon != nullptr ? side.sockets[weapon->socket] : *detail::find_socket(side.sockets, "hand_near");
    anatomy.sockets.push_back(marker_of("muzzle", name_of(hand.joint), *muzzle));
  }

  for (std::size_t i = 0; i < side.boxes.size(); ++i) {
    const detail::HitBox& box = posed.body.view.boxes[i];
    if (box.strike && pose.strike < 0.5) continue;
    const bool attack = detail::same_name(box.name, "attack");
    Rect rect = attack ? detail::attack_rect(box, posed) : box.posed(skeleton, posed.body.joints);
    if (attack && weapon != nullptr && pose.strike_foot < 0.5)
      rect = rect.united(detail::pose_worn(*weapon, posed).bounds());
    anatomy.boxes.push_back({side.boxes[i].name, rect});
  }
  return posed.mirror == Transform{} ? anatomy : anatomy.transformed(posed.mirror);
}

}  // namespace

const Marker* Anatomy::joint(std::string_view name) const { return find_named(joints, name); }
const Marker* Anatomy::socket(std::string_view name) const { return find_named(sockets, name); }
const Box* Anatomy::box(std::string_view name) const { return find_named(boxes, name); }

Anatomy Anatomy::transformed(const Transform& by) const {
  Anatomy result = *this;
  for (auto* markers : {&result.joints, &result.sockets}) {
    for (Marker& marker : *markers) {
      marker.at = by(marker.at);
      // Measured by the y axis, so that a mirrored marker is a sprite with `flip` set and this rotation.
      const Point down = by.direction({-std::sin(marker.angle), std::cos(marker.angle)});
      marker.angle = std::atan2(-down.x, down.y);
      marker.flip = marker.flip != (by.determinant() < 0);
      marker.depth *= std::sqrt(std::abs(by.determinant()));
    }
  }
  for (Box& box : result.boxes) box.rect = by.bounds(box.rect);
  return result;
}

Anatomy Character::anatomy(const Pose& pose) const { return anatomy_of(*data_->views, nullptr, pose); }
Anatomy Look::anatomy(const Pose& pose) const { return anatomy(pose, 0); }

Anatomy Look::anatomy(const Pose& pose, double scale) const {
  const bool snaps = data_->pixel && scale > 0 && std::isfinite(scale);
  const double grid = snaps ? scale / std::max(data_->zoom, 1) : 0;
  const Transform framing = detail::portrait_map(*data_, pose.facing, grid);
  Anatomy whole = anatomy_of(*data_->views, data_->weapon(), pose, grid * framing.xx);
  if (data_->portrait) whole = whole.transformed(framing);
  return whole;
}

}  // namespace sprite

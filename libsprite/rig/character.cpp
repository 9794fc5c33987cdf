#include <sprite/character.hpp>

#include <functional>

#include "core/names.hpp"
#include "motion/channels.hpp"
#include "rig/character_data.hpp"
#include "rig/posed_character.hpp"

namespace sprite {
namespace {

template <class Named>
const Named* find_named(const std::vector<Named>& items, std::string_view name) {
  const auto found = std::ranges::find_if(
      items, [&](const Named& item) { return detail::same_name(std::invoke(&Named::name, item), name); });
  return found == items.end() ? nullptr : &*found;
}

Marker marker_of(std::string name, std::string parent, const detail::PosedJoint& posed, Point at) {
  const bool flip = posed.matrix.determinant() < 0;
  const double angle = (posed.matrix * Transform::scaling(flip ? -1 : 1, 1)).angle();
  return {std::move(name), posed.matrix(at), angle, std::move(parent), posed.depth, flip};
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

const std::string& Character::name() const { return data_->name; }
Body Character::body() const { return data_->body; }
const std::vector<Clip>& Character::clips() const { return data_->clips; }
const std::vector<std::filesystem::path>& Character::files() const { return data_->files; }

std::optional<Clip> Character::find_clip(std::string_view name) const {
  const Clip* found = find_named(clips(), name);
  return found == nullptr ? std::nullopt : std::optional(*found);
}

Clip Character::clip(std::string_view name) const {
  if (const Clip* found = find_named(clips(), name)) return *found;
  std::vector<std::string> names;
  for (const Clip& known : clips()) names.push_back(known.name());
  throw Error(data_->name + ": " + detail::unknown_name("clip", name, names));
}

std::vector<std::string> Character::skins() const {
  std::vector<std::string> names = detail::keys_of(data_->skins);
  names.insert(names.begin(), "default");
  return names;
}

std::vector<std::string> Character::accessories() const {
  std::vector<std::string> names;
  for (const auto& [name, accessory] : data_->accessories) {
    if (detail::find_socket(data_->side().sockets, accessory->socket) != nullptr) names.push_back(name);
  }
  return names;
}

Anatomy Character::anatomy(const Pose& pose) const {
  const detail::PosedCharacter posed(*data_->views, detail::sanitized(pose));
  const detail::Skeleton& skeleton = posed.body.skeleton();
  const auto name_of = [&](detail::JointIndex joint) {
    return joint == detail::no_joint ? "" : skeleton.joints[joint].spelling;
  };
  Anatomy anatomy;
  for (detail::JointIndex i = 0; i < skeleton.joints.size(); ++i) {
    const detail::PosedView& shown = posed.showing(i);
    anatomy.joints.push_back(marker_of(name_of(i), name_of(skeleton.joints[i].parent), shown.joints[i],
                                       shown.skeleton().joints[i].at));
  }
  for (std::size_t i = 0; i < posed.body.view.sockets.size(); ++i) {
    const detail::PosedView& shown = posed.showing(posed.body.view.sockets[i].joint);
    const detail::Socket& socket = shown.view.sockets[i];
    anatomy.sockets.push_back(marker_of(data_->side().sockets[i].shown_name(), name_of(socket.joint),
                                        socket.posed(shown.skeleton(), shown.joints), {}));
  }
  for (std::size_t i = 0; i < posed.body.view.boxes.size(); ++i) {
    const detail::HitBox& box = posed.body.view.boxes[i];
    if (!box.strike || pose.strike >= 0.5)
      anatomy.boxes.push_back({data_->side().boxes[i].name, box.posed(skeleton, posed.body.joints)});
  }
  return posed.mirror == Transform{} ? anatomy : anatomy.transformed(posed.mirror);
}

}  // namespace sprite

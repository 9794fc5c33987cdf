#include <sprite/character.hpp>

#include <functional>

#include "core/names.hpp"
#include "motion/channels.hpp"
#include "rig/character_data.hpp"

namespace sprite {
namespace {

template <class Named>
const Named* find_named(const std::vector<Named>& items, std::string_view name) {
  const auto found = std::ranges::find_if(
      items, [&](const Named& item) { return detail::same_name(std::invoke(&Named::name, item), name); });
  return found == items.end() ? nullptr : &*found;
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
    }
  }
  for (Box& box : result.boxes) box.rect = by.bounds(box.rect);
  return result;
}

const std::string& Character::name() const { return data_->name; }
Body Character::body() const { return data_->figure.skeleton.body; }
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
    if (detail::find_socket(data_->sockets, accessory->socket) != nullptr) names.push_back(name);
  }
  return names;
}

Anatomy Character::anatomy(const Pose& pose) const {
  const detail::Skeleton& skeleton = data_->figure.skeleton;
  const detail::Posed posed = detail::pose_character(skeleton, detail::sanitized(pose));
  Anatomy anatomy;
  for (detail::JointIndex i = 0; i < posed.size(); ++i) {
    const detail::Joint& joint = skeleton.joints[i];
    anatomy.joints.push_back(
        {joint.spelling, posed[i].matrix(joint.at), posed[i].matrix.angle(),
         joint.parent == detail::no_joint ? "" : skeleton.joints[joint.parent].spelling});
  }
  for (const detail::Socket& socket : data_->sockets) {
    const Transform matrix = socket.posed(skeleton, posed).matrix;
    anatomy.sockets.push_back(
        {socket.shown_name(), matrix({}), matrix.angle(), skeleton.joints[socket.joint].spelling});
  }
  for (const detail::HitBox& box : data_->boxes) {
    if (!box.strike || pose.strike >= 0.5) anatomy.boxes.push_back({box.name, box.posed(skeleton, posed)});
  }
  return anatomy;
}

}  // namespace sprite

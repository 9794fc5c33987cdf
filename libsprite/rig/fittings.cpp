#include "rig/fittings.hpp"

#include <fmt/format.h>

#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "raster/polygon.hpp"

namespace sprite::detail {
namespace {

/// Stock accessories are drawn for a head and a trunk of these widths.
constexpr double usual_head_width = 36;
constexpr double usual_trunk_width = 20;

/// A blow's box starts at this place in the body's. It goes beyond the body by a share of its width and
/// height, of which a share again is the lunge: an arm, with what it may hold, reaches further than a bite or
/// a butt.
constexpr Point blow_corner{0.7, 0.2};
constexpr double reach_of_an_arm = 0.22;
constexpr double reach_of_a_bite = 0.14;
constexpr double lunge = 0.35;

/// What a body with no arms holds is scaled by this much of its width and height, and dips by this angle in a
/// mouth.
constexpr double stand_in_grip = 1.0 / 115;
constexpr double mouth_grip_angle = 0.3;
/// What is in its far hand is turned this much more upright, or the foot of a bow would cross its mouth.
constexpr double upright_grip_angle = -0.15;

Point within(const Rect& rect, double x, double y) {
  return {rect.x + x * rect.width, rect.y + y * rect.height};
}

std::vector<Socket> usual_sockets(const Skeleton& skeleton) {
  std::vector<Socket> sockets;
  for (const auto* chains : {&skeleton.arms, &skeleton.legs}) {
    for (const Chain& chain : *chains)
      sockets.push_back({skeleton.joints[chain.end].name, chain.end, skeleton.joints[chain.end].at});
  }
  if (skeleton.measures.core.empty()) return sockets;

  // Where the head is only a face on the trunk, the trunk wears the hat.
  const JointIndex trunk = trunk_of(skeleton);
  const Rect trunk_box = skeleton.joints[trunk].bounds();
  const Rect own_head = skeleton.joints[head_joint].bounds();
  const bool has_head = skeleton.measures.has_head;
  const JointIndex head = has_head ? head_joint : trunk;
  const Rect head_box = has_head ? own_head : trunk_box;
  const double size = std::clamp(head_box.width / usual_head_width, 1.0 / 16, 16.0);
  sockets.push_back({"head", head, within(head_box, 0.5, 0.12), 0, {size, size}});
  sockets.push_back({"face", head, within(head_box, 0.6, 0.5), 0, {size, size}});
  if (trunk_box.empty()) return sockets;

  const double girth = std::clamp(trunk_box.width / usual_trunk_width, 1.0 / 16, 16.0);
  const Point neck =
      has_head ? Point{skeleton.joints[head_joint].at.x, own_head.bottom()} : within(trunk_box, 0.5, 0.78);
  sockets.push_back({"neck", trunk, neck, 0, {has_head ? size : girth, size}});
  sockets.push_back({"back", trunk, within(trunk_box, 0.25, 0.25), 0, {size, size}});
  return sockets;
}

/// The front edge of a joint's parts at a height, which is kept within them.
Point front_of(const Joint& joint, double y) {
  const Rect box = joint.bounds();
  const Point inside{centre_of(box).x, std::clamp(y, within(box, 0, 0.2).y, within(box, 0, 0.85).y)};
  return inside + Point{rim_distance(joint.hull, inside, {1, 0}), 0};
}

/// On a body with no arms, the near hand is the corner of its mouth, a foot or the front of its trunk. The
/// far one is at its very front, so that a bow or a shield is clear of the face. They are added last, so that
/// a file's own sockets of these names start from nothing.
void add_stand_in_hands(const Figure& figure, std::vector<Socket>& sockets) {
  const Skeleton& skeleton = figure.skeleton;
  if (!skeleton.arms.empty() || figure.parts.empty()) return;
  const Rect& core = skeleton.measures.core;
  const double size = std::clamp(stand_in_grip * (core.width + core.height), 1.0 / 16, 16.0);
  const auto ahead_of = [&](JointIndex joint, double share_down) {
    const Joint& host = skeleton.joints[joint];
    const Point at = host.hull.empty() ? within(core, 1, share_down)
                                       : front_of(host, within(host.bounds(), 0, share_down).y);
    return Socket{.name = {}, .joint = joint, .at = at, .scale = {size, size}};
  };
  const Joint& head = skeleton.joints[head_joint];
  const bool head_leads = skeleton.measures.has_head &&
                          head.bounds().right() > skeleton.joints[trunk_of(skeleton)].bounds().right();
  Socket near = ahead_of(trunk_of(skeleton), 0.72);
  Socket far = head_leads ? ahead_of(head_joint, 0.72) : near;
  far.angle = upright_grip_angle;
  far.at.x += size;
  if (skeleton.plan->holder == Holder::mouth && skeleton.measures.has_head) {
    const auto mouth = std::ranges::find(figure.parts, Part::Face::mouth, &Part::face);
    const Point lips = mouth == figure.parts.end() ? within(head.bounds(), 0.85, 0.8)
                                                   : centre_of(mouth->anchor) + Point{0, 2 * size};
    near.joint = head_joint;
    near.at = {std::max(lips.x, (lips.x + front_of(head, lips.y).x) / 2), lips.y};
    near.angle = mouth_grip_angle;
  } else if (skeleton.plan->holder == Holder::foot && !skeleton.measures.legless) {
    near.joint = skeleton.legs.back().end;
    near.at = skeleton.joints[near.joint].at;
  }
  near.name = "hand_near";
  far.name = "hand_far";
  for (Socket* hand : {&near, &far}) {
    if (find_socket(sockets, hand->name) == nullptr) sockets.push_back(std::move(*hand));
  }
}

std::vector<HitBox> usual_boxes(const Skeleton& skeleton) {
  if (skeleton.measures.core.empty()) return {};
  return {{"body", HitBox::Source::body}, {"attack", HitBox::Source::blow, true}};
}

/// The entry for a described name: the usual one, or a new one.
template <class Fitting>
Fitting& entry_for(std::vector<Fitting>& fittings, const std::string& name) {
  const auto found =
      std::ranges::find_if(fittings, [&](const Fitting& one) { return same_name(one.name, name); });
  return found != fittings.end() ? *found : fittings.emplace_back(Fitting{folded(name)});
}

bool check_count(std::size_t count, const Report& report) {
  if (count > limits::joints) report.add(fmt::format("there can be at most {} of these", limits::joints));
  return count <= limits::joints;
}

}  // namespace

PosedJoint Socket::posed(const Skeleton& skeleton, const Posed& joints) const {
  PosedJoint holder = holder_at(skeleton.joints[joint], joints[joint], at, depth);
  holder = turned(moved(holder, at), angle, {});
  holder.matrix = holder.matrix * Transform::scaling(scale.x, scale.y);
  return holder;
}

Rect HitBox::posed(const Skeleton& skeleton, const Posed& joints) const {
  if (source == Source::described) return joints[joint].matrix.bounds(rect);
  const Rect body = body_bounds(skeleton, joints);
  if (source == Source::body) return body;
  const Rect& core = skeleton.measures.side_core;
  const double size = skeleton.proportions.size;
  const double reach =
      (skeleton.arms.empty() ? reach_of_a_bite : reach_of_an_arm) * (core.width + core.height) * size;
  const Camera& camera = skeleton.camera;
  // Only from the side is the front of the posed figure to be seen. Otherwise its height is, as a flyer's.
  const Joint& hip = skeleton.joints[body_joint];
  const double rise = joints[body_joint].matrix(hip.at).y - size * hip.at.y -
                      camera.pitch * (joints[body_joint].depth - size * hip.depth);
  const Rect trunk =
      camera.approach == 0 ? body : Transform::scaling(size, size).bounds(core).moved(lunge * reach, rise);
  const Point corner = within(trunk, blow_corner.x, blow_corner.y);
  const double edge = camera.approach == 0 ? leading_edge(skeleton, body) : trunk.right();
  return blow_ahead(camera, Rect::between(corner.x, corner.y, edge + reach, trunk.bottom()), body.width);
}

Rect blow_ahead(const Camera& camera, const Rect& from_side, double width) {
  if (camera.approach == 0) return from_side;
  const double sideways = std::abs(camera.approach);
  const Point centre = centre_of(from_side);
  const double along = camera.pitch * std::max(from_side.right(), 0.0);
  const double wide = std::hypot(from_side.width * camera.profile, width * sideways);
  const double high = std::lerp(from_side.height, from_side.height / 2 + along, sideways);
  return {centre.x * camera.profile - wide / 2,
          centre.y + camera.approach * (from_side.height / 4 + along / 2) - high / 2, wide, high};
}

Rect body_bounds(const Skeleton& skeleton, const Posed& joints) {
  Polygon trunk;
  for (const JointIndex index : trunk_joints) {
    for (const Point point : joints[index].curl.outline(skeleton.joints[index].hull))
      trunk.points.push_back(joints[index].matrix(point));
  }
  Rect bounds = trunk.bounds();
  if (bounds.empty() || skeleton.measures.legless) return bounds;
  // Legs make it taller but never wider, so that it holds still while they step.
  for (const Chain& leg : skeleton.legs) {
    const double sole = lowest(skeleton.measures.loads[leg.end].hull, joints[leg.end].matrix);
    const double ankle = joints[leg.end].matrix(skeleton.joints[leg.end].at).y;
    bounds.height = std::max(bounds.height, std::max(sole, ankle) - bounds.y);
  }
  return bounds;
}

double leading_edge(const Skeleton& skeleton, const Rect& body) {
  double edge = body.right();
  if (skeleton.measures.legless) return edge;
  for (const Chain& leg : skeleton.legs)
    edge = std::max(edge, (skeleton.joints[leg.end].at.x + 4) * skeleton.proportions.size);
  return edge;
}

void change_sockets(std::vector<Socket>& sockets, const Skeleton& skeleton, std::span<const SocketDef> defs,
                    const Report& report) {
  if (!check_count(defs.size(), report["socket"])) return;
  for (const SocketDef& def : defs) {
    const Report at = report["socket"][def.name];
    if (!at.is_name(def.name)) continue;
    Socket& socket = entry_for(sockets, def.name);
    socket.spelling = trimmed(def.name);
    if (!def.joint.empty()) {
      socket.joint = skeleton.find(def.joint, at["joint"]);
      socket.at = skeleton.joints[socket.joint].at;
    }
    if (def.at && at["at"].within(*def.at)) socket.at = *def.at;
    if (def.angle != 0 && at["angle"].within(def.angle, -7, 7)) socket.angle = def.angle;
    if (def.scale && at["scale"].within(def.scale->x, 1.0 / 16, 16) &&
        at["scale"].within(def.scale->y, 1.0 / 16, 16)) {
      socket.scale = {std::copysign(def.scale->x, socket.scale.x), def.scale->y};
    }
  }
}

std::vector<Socket> build_sockets(const Figure& figure, const std::vector<SocketDef>& defs,
                                  const Report& report) {
  std::vector<Socket> sockets = usual_sockets(figure.skeleton);
  change_sockets(sockets, figure.skeleton, defs, report);
  for (Socket& socket : sockets) {
    const auto def =
        std::ranges::find_if(defs, [&](const SocketDef& one) { return same_name(one.name, socket.name); });
    if (def == defs.end() || def->before.empty()) continue;
    socket.before = figure.find_part(def->before, report["socket"][def->name]["before"]);
    socket.takes_all = !figure.skeleton.plan->wears_behind;
  }
  add_stand_in_hands(figure, sockets);
  return sockets;
}

void change_boxes(std::vector<HitBox>& boxes, const Skeleton& skeleton, std::span<const BoxDef> defs,
                  const Report& report) {
  if (!check_count(defs.size(), report["box"])) return;
  for (const BoxDef& def : defs) {
    const Report at = report["box"][def.name];
    if (!at.is_name(def.name) || !at["rect"].within({def.rect.x, def.rect.y}) ||
        !at["rect"].within(def.rect.width, 0.001, 2 * limits::coordinate) ||
        !at["rect"].within(def.rect.height, 0.001, 2 * limits::coordinate)) {
      continue;
    }
    HitBox& box = entry_for(boxes, def.name);
    box.name = trimmed(def.name);
    box.source = HitBox::Source::described;
    box.joint = skeleton.find(def.joint, at["joint"]);
    box.rect = def.rect;
    box.strike = def.strike.value_or(box.strike);
  }
}

std::vector<HitBox> build_boxes(const Figure& figure, const std::vector<BoxDef>& defs, const Report& report) {
  std::vector<HitBox> boxes = usual_boxes(figure.skeleton);
  change_boxes(boxes, figure.skeleton, defs, report);
  return boxes;
}

const Socket* find_socket(const std::vector<Socket>& sockets, std::string_view name) {
  const auto found = std::ranges::find(sockets, folded(name), &Socket::name);
  return found == sockets.end() ? nullptr : &*found;
}

}  // namespace sprite::detail

#include "rig/bending/members.hpp"

#include <fmt/format.h>

#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "rig/views/solids.hpp"

namespace sprite::detail::bending {
namespace {

/// A joint may be this far off the pictures, in their size.
constexpr double furthest_joint = 0.25;
/// A limb is at least this long, likewise.
constexpr double shortest_limb = 0.002;
/// A pair whose near one is this many units to the right of its far one is named the wrong way round.
constexpr double crossed_pair = 5;
/// There can be this many joints besides those of the trunk and the limbs.
constexpr std::size_t most_appendages = 16;

/// For each joint of the skeleton, where the drawing has it.
std::vector<std::optional<Point>> places_of(const DrawingDef& drawing, const Skeleton& skeleton) {
  std::vector<std::optional<Point>> places(skeleton.joints.size());
  for (const auto& [name, at] : drawing.joints) {
    if (const JointIndex index = skeleton.find(name); index != no_joint) places[index] = at;
  }
  return places;
}

bool check_layers(const DrawingDef& drawing, const Report& report) {
  if (drawing.layers.empty() || drawing.layers.size() > limits::drawing_layers) {
    report["layer"].add(fmt::format("a drawing has from 1 to {} layers", limits::drawing_layers));
    return false;
  }
  const Rect allowed = Rect{}.grown(2 * limits::drawing_coordinate);
  return std::ranges::all_of(drawing.layers, [&](const DrawingLayer& layer) {
    const Rect& bounds = layer.picture.bounds;
    const bool good = layer.picture.paint && allowed.contains({bounds.x, bounds.y}) &&
                      allowed.contains({bounds.right(), bounds.bottom()}) &&
                      std::min(bounds.width, bounds.height) * limits::drawing_coordinate >= 1;
    // A picture that could not be read has been reported already.
    if (!good && report.clean()) report["layer"].add("a layer needs a picture, with bounds and a painter");
    return good;
  });
}

bool check_places(const DrawingDef& drawing, const Skeleton& skeleton, const Rect& ink,
                  const Report& report) {
  const Rect allowed = ink.grown(furthest_joint * std::max(ink.width, ink.height));
  bool good = true;
  std::size_t appendages = 0;
  for (const auto& [name, at] : drawing.joints) {
    const JointIndex index = skeleton.find(name, report[name]);
    std::string fault;
    if (skeleton.find(name) == root_joint) {
      fault = "'root' is always on the ground, between the feet";
    } else if (!allowed.contains(at)) {
      fault = fmt::format("[{:g}, {:g}] is off the figure, which lies from [{:g}, {:g}] to [{:g}, {:g}]",
                          at.x, at.y, ink.x, ink.y, ink.right(), ink.bottom());
    } else if (index >= skeleton.rig_joints && is_limb(ancestry_of(skeleton, index).base)) {
      fault = "a drawing cannot place a joint that hangs on an arm or a leg";
    } else if (index >= skeleton.rig_joints && ++appendages > most_appendages) {
      fault = fmt::format("a drawing can place at most {} joints besides the trunk's and the limbs'",
                          most_appendages);
    }
    if (!fault.empty()) report[name].add(fault);
    good = good && fault.empty() && index != root_joint;
  }
  return good;
}

bool check_chain(const Chain& chain, const Skeleton& skeleton, std::span<const std::optional<Point>> places,
                 double size, const Report& report) {
  const auto name = [&](JointIndex index) { return skeleton.joints[index].name; };
  const std::optional<Point> top = places[chain.top];
  const std::optional<Point> end = places[chain.end];
  if (top && end) {
    const bool apart = length(*end - *top) >= shortest_limb * size;
    if (!apart) {
      report[name(chain.end)].add(
          fmt::format("'{}' cannot be in the same place as '{}'", name(chain.end), name(chain.top)));
    }
    return apart;
  }
  if (!top && !end && !places[chain.middle]) return true;
  const JointIndex given = top ? chain.top : end ? chain.end : chain.middle;
  report[name(given)].add(
      fmt::format("this limb needs both '{}' and '{}'", name(chain.top), name(chain.end)));
  return false;
}

bool check_layer_joint(const std::string& name, const Skeleton& skeleton,
                       std::span<const std::optional<Point>> places, const Report& report) {
  if (name.empty()) return true;
  const JointIndex index = skeleton.find(name, report);
  if (index <= body_joint) return skeleton.find(name) != no_joint;
  const Chain* chain = index < skeleton.rig_joints ? skeleton.chain_under(index) : nullptr;
  const JointIndex needed = chain != nullptr ? chain->top : index;
  if (!places[needed])
    report.add(fmt::format("the drawing's joints must say where '{}' is", skeleton.joints[needed].name));
  return places[needed].has_value();
}

Member limb_of(const Chain& chain, Member::Kind kind, std::span<const std::optional<Point>> places) {
  Member limb{.kind = kind, .near = chain.near, .joints = {chain.top, chain.middle, chain.end}};
  const std::optional<Point> top = places[chain.top];
  const std::optional<Point> end = places[chain.end];
  if (!top || !end) return limb;
  Point middle = places[chain.middle].value_or(*top);
  if (std::min(length(middle - *top), length(middle - *end)) < length(*end - *top) / 8)
    middle = mix(*top, *end, 0.5);
  limb.state = Member::State::cut;
  limb.bones = {{*top, middle, *end}};
  return limb;
}

/// The solver takes an upright figure's near limbs to be on the left.
void uncross(Anatomy& anatomy, Member& near, Member& far, const Grid& grid) {
  if (!near.moves() || !far.moves() || near.bones.at[0].x - far.bones.at[0].x < crossed_pair * grid.unit)
    return;
  std::swap(near.bones, far.bones);
  for (JointIndex& joint : anatomy.layer_joints) {
    for (std::size_t i = 0; i < 3; ++i) {
      if (joint == near.joints[i] || joint == far.joints[i]) joint = near.joints[i] + far.joints[i] - joint;
    }
  }
}

}  // namespace

double Bones::place_of(Point point) const {
  const double first = dot(point - at[0], direction(0));
  const double second = upper() + dot(point - at[1], direction(whole()));
  const auto remoteness = [&](double place) {
    const Point offset = point - this->point(place);
    return std::pow(dot(offset, offset), 2) + 1e-9;
  };
  const double from_first = remoteness(std::clamp(first, 0.0, upper()));
  const double from_second = remoteness(std::clamp(second, upper(), whole()));
  return std::lerp(first, second, from_first / (from_first + from_second));
}

bool check_drawing(const DrawingDef& drawing, const Skeleton& skeleton, const Report& report) {
  bool good = report["height"].within(drawing.height.value_or(usual_height), 4, 1024);
  good = report["pixel"].within(drawing.pixel, 0, limits::drawing_coordinate) && good;
  if (!check_layers(drawing, report)) return false;
  Rect ink;
  for (const DrawingLayer& layer : drawing.layers) ink = ink.united(layer.picture.bounds);
  good = check_places(drawing, skeleton, ink, report["joint"]) && good;
  const std::vector<std::optional<Point>> places = places_of(drawing, skeleton);
  for (const auto* chains : {&skeleton.legs, &skeleton.arms}) {
    for (const Chain& chain : *chains)
      good = check_chain(chain, skeleton, places, std::max(ink.width, ink.height), report["joint"]) && good;
  }
  for (std::size_t i = 0; i < drawing.layers.size(); ++i)
    good = check_layer_joint(drawing.layers[i].joint, skeleton, places, report["layer"][i]["joint"]) && good;
  return good;
}

Anatomy anatomy_of(const DrawingDef& drawing, const Skeleton& skeleton, const Grid& grid) {
  std::vector<std::optional<Point>> places = places_of(drawing, skeleton);
  for (std::optional<Point>& place : places) {
    if (place) place = grid.from_drawing(*place);
  }
  Anatomy anatomy{
      .hips = places[body_joint], .neck = places[head_joint], .long_body = skeleton.plan->long_body};
  for (const DrawingLayer& layer : drawing.layers)
    anatomy.layer_joints.push_back(layer.joint.empty() ? body_joint
                                                       : std::max(skeleton.find(layer.joint), body_joint));

  std::vector<Member>& members = anatomy.members;
  for (const Chain& leg : skeleton.legs) members.push_back(limb_of(leg, Member::Kind::leg, places));
  for (const Chain& arm : skeleton.arms) members.push_back(limb_of(arm, Member::Kind::arm, places));
  for (std::size_t i = 0; skeleton.plan->stands_open && i + 1 < members.size(); i += 2)
    uncross(anatomy, members[i], members[i + 1], grid);
  for (JointIndex i = skeleton.rig_joints; i < places.size(); ++i) {
    const std::optional<Point> at = places[i];
    if (!at) continue;
    members.push_back({.state = Member::State::cut,
                       .on_head = anatomy.neck && ancestry_of(skeleton, i).base == head_joint,
                       .joints = {i, i, i},
                       .bones = {{*at, *at, *at}}});
  }

  const auto has_layer = [&](JointIndex joint) {
    return std::ranges::count(anatomy.layer_joints, joint) > 0;
  };
  anatomy.head_layered = has_layer(head_joint);
  for (Member& member : members) {
    if (has_layer(member.joints[0])) member.state = Member::State::layered;
  }
  return anatomy;
}

}  // namespace sprite::detail::bending

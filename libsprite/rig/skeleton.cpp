#include "rig/skeleton.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "motion/channels.hpp"
#include "raster/polygon.hpp"

namespace sprite::detail {
namespace {

constexpr Pose at_rest;

Driver compile_drive(const Drive& drive, std::span<const std::string> own, const Report& report) {
  Driver driver;
  for (const auto& [name, weight] : drive) {
    const Channel* channel = find_channel(name, own);
    if (channel == nullptr) {
      report[name].add(unknown_name("channel", name, channel_names(own)));
    } else if (report[name].within(weight, -256, 256)) {
      driver.weights.emplace_back(channel->field, weight);
    }
  }
  return driver;
}

/// Builds a skeleton from joints named in any order.
class SkeletonBuilder {
 public:
  SkeletonBuilder(Skeleton& skeleton, const std::vector<JointDef>& defs,
                  std::span<const std::string> own_channels, Report report)
      : skeleton_(skeleton), own_channels_(own_channels), report_(std::move(report)) {
    if (defs.size() > limits::joints) {
      report_.add(fmt::format("there can be at most {} joints", limits::joints));
      return;
    }
    for (const JointDef& def : defs) {
      if (report_[def.name].is_name(def.name) && !given_.emplace(folded(def.name), &def).second) {
        report_[def.name].add(fmt::format("joint '{}' is described twice", def.name));
      }
    }
  }

  /// A joint that the body places. It can be moved, but not hung elsewhere.
  JointIndex add_fixed(const std::string& name, JointIndex parent, Point at) {
    Joint& joint =
        skeleton_.joints.emplace_back(Joint{.name = name, .spelling = name, .parent = parent, .at = at});
    if (const auto found = given_.find(name); found != given_.end()) {
      change_joint(joint, *found->second, own_channels_, report_[name]);
      if (!found->second->parent.empty())
        report_[name]["parent"].add(fmt::format("the body decides where '{}' hangs", name));
      given_.erase(found);
    }
    skeleton_.rig_joints = skeleton_.joints.size();
    return skeleton_.joints.size() - 1;
  }

  Chain add_chain(const ChainPlan& plan) {
    Chain chain{
        .near = plan.top.ends_with("near"), .walk_phase = plan.walk_phase, .run_phase = plan.run_phase};
    chain.top = add_fixed(plan.top, body_joint, plan.top_at);
    const Point top = skeleton_.joints[chain.top].at;
    const auto given_end = given_.find(plan.end);
    const Point end = given_end == given_.end() ? plan.end_at : given_end->second->at.value_or(plan.end_at);
    const Point along = end - top;
    chain.middle =
        add_fixed(plan.middle, chain.top, mix(top, end, 0.5) + Point{along.y, -along.x} * plan.bulge);
    chain.end = add_fixed(plan.end, chain.middle, plan.end_at);
    if (!(length(along) >= 0.1)) {
      report_[plan.end].add(fmt::format("'{}' cannot be in the same place as '{}'", plan.end, plan.top));
    }
    return chain;
  }

  /// Adds the presets and the rest of the description, each after its parent.
  void add_free(const std::vector<JointDef>& presets, const std::string& usual_parent) {
    usual_parent_ = usual_parent;
    for (const JointDef& preset : presets) presets_.emplace(preset.name, &preset);
    for (const JointDef& preset : presets) add_with_parents(preset.name);
    for (const auto& [name, def] : given_) add_with_parents(name);
  }

 private:
  using Defs = std::map<std::string, const JointDef*>;

  static const JointDef* look_up(const Defs& defs, const std::string& name) {
    const auto found = defs.find(name);
    return found == defs.end() ? nullptr : found->second;
  }

  JointIndex add_with_parents(const std::string& name) {
    if (const JointIndex known = skeleton_.find(name); known != no_joint) return known;
    const JointDef* preset = look_up(presets_, name);
    const JointDef* given = look_up(given_, name);
    if (preset == nullptr && given == nullptr) return no_joint;

    std::string parent = preset == nullptr ? usual_parent_ : preset->parent;
    if (given != nullptr && !given->parent.empty()) parent = folded(given->parent);
    Joint joint{.name = name, .parent = root_joint};
    adding_.push_back(name);
    if (std::ranges::count(adding_, parent) > 0) {
      report_[name]["parent"].add(fmt::format("joints hang on one another in a circle: {} -> {}",
                                              fmt::join(adding_, " -> "), parent));
    } else if (const JointIndex found = add_with_parents(parent); found != no_joint) {
      joint.parent = found;
    } else {
      report_[name]["parent"].add(unknown_name("joint", parent, all_names()));
    }
    adding_.pop_back();

    joint.hard = skeleton_.joints[joint.parent].hard;
    if (preset != nullptr) change_joint(joint, *preset, {}, report_[name]);
    if (given != nullptr) change_joint(joint, *given, own_channels_, report_[name]);
    if (preset == nullptr && !given->at) {
      std::vector<std::string> others = all_names();
      std::erase(others, name);
      report_[name].add(fmt::format("a new joint needs 'at' ({})", unknown_name("joint", name, others)));
    }
    skeleton_.joints.push_back(std::move(joint));
    return skeleton_.joints.size() - 1;
  }

  [[nodiscard]] std::vector<std::string> all_names() const {
    std::vector<std::string> names = keys_of(presets_);
    for (std::size_t i = 0; i < skeleton_.rig_joints; ++i) names.push_back(skeleton_.joints[i].name);
    for (const auto& [name, def] : given_) {
      if (!presets_.contains(name)) names.push_back(name);
    }
    return names;
  }

  Skeleton& skeleton_;
  std::span<const std::string> own_channels_;
  Report report_;
  Defs given_;
  Defs presets_;
  std::string usual_parent_;
  std::vector<std::string> adding_;
};

/// Says which legs lead, and which limbs follow the pose's targets.
void assign_duties(Skeleton& skeleton) {
  const BodyPlan& plan = *skeleton.plan;
  for (std::size_t i = 0; i < skeleton.legs.size(); ++i) {
    Chain& leg = skeleton.legs[i];
    leg.leading =
        plan.long_body ? skeleton.joints[leg.end].at.x > skeleton.joints[body_joint].at.x : !leg.near;
    if (i < 2) leg.target = Chain::Target::foot;
    if (std::ranges::count(plan.stand_in_hands, skeleton.joints[leg.top].name) > 0)
      leg.target = Chain::Target::hand;
  }
  for (std::size_t side = 0; side < 2; ++side)
    skeleton.stand_in_hands[side] = skeleton.find(plan.stand_in_hands[side]);
}

/// Lets a joint stand in for a hand, in place of the body's usual limb.
void take_as_hand(Skeleton& skeleton, const JointDef& def, const Report& report) {
  const std::string side = folded(def.hand);
  const JointIndex joint = skeleton.find(def.name);
  if (side.empty() || joint == no_joint) return;
  if (side != "near" && side != "far") return report.add(unknown_name("side", def.hand, {"near", "far"}));
  if (joint < skeleton.rig_joints)
    return report.add("only a joint that hangs on the body's own can stand in for a hand");
  skeleton.stand_in_hands[side == "near" ? 0 : 1] = joint;
  for (Chain& leg : skeleton.legs) {
    if (leg.target == Chain::Target::hand && leg.near == (side == "near")) leg.target = Chain::Target::none;
  }
}

/// Copies the proportions and the gait, leaving the default wherever a number is out of range.
void take_build(Skeleton& skeleton, const CharacterDef& def, const Report& report) {
  const auto proportion = [&](const char* key, double Proportions::* field) {
    if (report["proportions"][key].within(def.proportions.*field, 1.0 / 64, 16)) {
      skeleton.proportions.*field = def.proportions.*field;
    }
  };
  proportion("size", &Proportions::size);
  proportion("head", &Proportions::head);
  proportion("arms", &Proportions::arms);
  proportion("legs", &Proportions::legs);
  const auto gait = [&](const char* key, double Gait::* field, double low, double high) {
    if (report["gait"][key].within(def.gait.*field, low, high)) skeleton.gait.*field = def.gait.*field;
  };
  gait("pace", &Gait::pace, 0.1, 10);
  gait("stride", &Gait::stride, 0, 4);
  gait("lift", &Gait::lift, 0, 4);
  gait("bounce", &Gait::bounce, 0, 4);
  gait("swing", &Gait::swing, 0, 4);
  gait("lean", &Gait::lean, -1.5, 1.5);
  gait("crouch", &Gait::crouch, -1, 1);
  gait("hover", &Gait::hover, 0, 512);
  skeleton.gait.limp = def.gait.limp;
  skeleton.gait.slither = def.gait.slither;
}

}  // namespace

double Driver::operator()(const Pose& pose) const {
  double sum = 0;
  for (const auto& [field, weight] : weights) sum += weight * (pose.*field - at_rest.*field);
  return sum;
}

Rect Joint::bounds() const { return Polygon{hull, {}}.bounds(); }

JointIndex Skeleton::find(std::string_view name) const {
  const auto found = std::ranges::find(joints, folded(name), &Joint::name);
  return found == joints.end() ? no_joint : static_cast<JointIndex>(found - joints.begin());
}

JointIndex Skeleton::find(std::string_view name, const Report& report) const {
  const JointIndex found = find(name);
  if (found != no_joint) return found;
  std::vector<std::string> names;
  names.reserve(joints.size());
  for (const Joint& joint : joints) names.push_back(joint.spelling);
  report.add(unknown_name("joint", name, names));
  return root_joint;
}

const Chain* Skeleton::chain_from(JointIndex top) const {
  for (const auto* chains : {&legs, &arms}) {
    if (const auto found = std::ranges::find(*chains, top, &Chain::top); found != chains->end())
      return &*found;
  }
  return nullptr;
}

const Chain* Skeleton::chain_under(JointIndex joint) const {
  for (; joint != no_joint; joint = joints[joint].parent) {
    if (const Chain* chain = chain_from(joint)) return chain;
  }
  return nullptr;
}

JointIndex Skeleton::other_side(JointIndex joint) const {
  const std::string& name = joints[joint].name;
  const std::string stem = name.substr(0, name.rfind('_') + 1);
  JointIndex other = no_joint;
  if (name == stem + "near") other = find(stem + "far");
  if (name == stem + "far") other = find(stem + "near");
  return other == no_joint ? joint : other;
}

void change_joint(Joint& joint, const JointDef& def, std::span<const std::string> own, const Report& report) {
  joint.spelling = trimmed(def.name);
  if (def.at && report["at"].within(*def.at)) joint.at = *def.at;
  if (def.tip && report["tip"].within(*def.tip)) {
    joint.tip = *def.tip;
    joint.tip_given = true;
  }
  if (def.follow && report["follow"].within(*def.follow, -8, 8)) joint.follow = *def.follow;
  if (def.hang && report["hang"].within(*def.hang, 0, 1)) joint.hang = *def.hang;
  if (def.scale != 1 && report["scale"].within(def.scale, 1.0 / 16, 16)) joint.scale = def.scale;
  joint.bend = def.bend.value_or(joint.bend);
  joint.hard = def.hard.value_or(joint.hard);
  if (def.turn) joint.turn = compile_drive(*def.turn, own, report["turn"]);
  const auto drive = [&](const char* key, const Drive& given, Driver& driver) {
    if (!given.empty()) driver = compile_drive(given, own, report[key]);
  };
  drive("move_x", def.move_x, joint.move_x);
  drive("move_y", def.move_y, joint.move_y);
  drive("scale_x", def.scale_x, joint.scale_x);
  drive("scale_y", def.scale_y, joint.scale_y);
}

Skeleton build_skeleton(const CharacterDef& def, const Report& report) {
  const BodyPlan& plan = plan_of(def.body);
  Skeleton skeleton;
  skeleton.plan = &plan;
  take_build(skeleton, def, report);
  SkeletonBuilder builder(skeleton, def.joints, def.channels, report["joint"]);
  builder.add_fixed("root", no_joint, {});
  builder.add_fixed("body", root_joint, plan.hip);
  builder.add_fixed("head", body_joint, plan.neck);
  skeleton.joints[head_joint].scale *= skeleton.proportions.head;
  for (const ChainPlan& leg : plan.legs) skeleton.legs.push_back(builder.add_chain(leg));
  for (const ChainPlan& arm : plan.arms) skeleton.arms.push_back(builder.add_chain(arm));
  builder.add_free(plan.appendages, "body");
  assign_duties(skeleton);
  for (const JointDef& joint : def.joints) take_as_hand(skeleton, joint, report["joint"][joint.name]["hand"]);
  return skeleton;
}

Skeleton build_skeleton(const AccessoryDef& def, const Report& report) {
  Skeleton skeleton;
  SkeletonBuilder builder(skeleton, def.joints, {}, report["joint"]);
  builder.add_fixed("root", no_joint, {});
  skeleton.joints[root_joint].hard = def.hard;
  builder.add_free({}, "root");
  return skeleton;
}

}  // namespace sprite::detail

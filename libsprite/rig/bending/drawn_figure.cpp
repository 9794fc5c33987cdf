#include "rig/bending/drawn_figure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include <sprite/error.hpp>
#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "core/numbers.hpp"
#include "raster/polygon.hpp"
#include "rig/bending/feet.hpp"
#include "rig/bending/wearing.hpp"
#include "rig/optional_states.hpp"

namespace sprite::detail::bending {
namespace {

/// The head may pull on the trunk by this share of what gives there.
constexpr double neck_stretch = 0.55;
/// A drawn arm stretches by at most this much to reach round its head.
constexpr double longest_reach = 1.3;
/// The stock steps suit legs of up to this share of the height. Legs of twice that take this much of them.
constexpr double stubby_legs = 0.24;
constexpr double long_leg_stride = 0.68;
/// The share of the stock swing that the arms take.
constexpr double arm_swing = 0.7;
/// Legs come into line to step if the hips are within the first of these apart, in legs. From the second they
/// step where they stand, or they would cross like scissors.
constexpr double narrow_hips = 0.35;
constexpr double widest_hips = 1.05;

/// The entry for a name, which is added if the description has none.
JointDef& joint_named(std::vector<JointDef>& joints, const std::string& name) {
  const auto found =
      std::ranges::find_if(joints, [&](const JointDef& def) { return same_name(def.name, name); });
  return found != joints.end() ? *found : joints.emplace_back(JointDef{name});
}

/// The joints that a description names, wherever they are.
Skeleton named_joints(const CharacterDef& def) {
  Skeleton skeleton;
  findings_of([&](const Report& ignored) { skeleton = build_skeleton({.body = def.body}, ignored); });
  findings_of([&](const Report& ignored) { skeleton = build_skeleton(def, ignored); });
  return skeleton;
}

class DrawnFigure {
 public:
  DrawnFigure(const DrawingDef& drawing, Skeleton names)
      : drawing_(drawing),
        names_(std::move(names)),
        grid_(drawing),
        anatomy_(anatomy_of(drawing, names_, grid_)),
        patterns_(take_apart(drawing, grid_, anatomy_)),
        standing_(stand_up(grid_, patterns_, *names_.plan, anatomy_)),
        scale_(scale()),
        to_design_(Transform::scaling(scale_, scale_) * Transform::translation(standing_.origin * -1)),
        unit_(scale_ * standing_.height / usual_height) {
    // With no silhouette it has no height to be scaled by.
    if (std::ranges::all_of(patterns_.list, [](const Pattern& pattern) { return pattern.hull.empty(); }))
      throw Error("the drawing is too faint or too thin to see");
    const auto strides = [](const Member& member) {
      return member.kind == Member::Kind::leg && member.moves();
    };
    if (names_.plan->stands_open) free_backward_feet(grid_, patterns_, standing_, anatomy_);
    // A figure with no legs to step with waddles on its root.
    trunk_joint_ = std::ranges::any_of(anatomy_.members, strides) ? body_joint : root_joint;
  }

  View build(CharacterDef def, double ink, const ColorTable& colors, const Report& report) {
    place_joints(def.joints);
    View view{build_figure(build_skeleton(def, report), def.parts, ink, colors, report)};
    Figure& figure = view.figure;
    const Landmarks marks{grid_, patterns_, anatomy_, to_design_, unit_};
    add_pieces(figure, def.parts.size());
    wrap(figure.skeleton);
    measure(figure, ink);
    temper(figure.skeleton);
    figure.binding = binding();
    add_usual_sockets(def.sockets, marks, figure);
    view.sockets = build_sockets(figure, def.sockets, report);
    return view;
  }

 private:
  [[nodiscard]] double scale() const {
    const double scale = drawing_.height.value_or(usual_height) / standing_.height;
    const auto pixel = static_cast<double>(grid_.pixel);
    return drawing_.height || pixel == 0 ? scale : std::max(std::round(scale * pixel), 1.0) / pixel;
  }

  [[nodiscard]] std::vector<Point> in_design(std::vector<Point> points) const {
    for (Point& point : points) point = to_design_(point);
    return points;
  }

  void place_joints(std::vector<JointDef>& joints) const {
    const auto place = [&](JointIndex index, Point at) -> JointDef& {
      JointDef& def = joint_named(joints, names_.joints[index].name);
      def.at = to_design_(at);
      if (!Rect{}.grown(limits::coordinate).contains(to_design_(at))) {
        throw Error(
            fmt::format("the drawing is so wide that '{}' is over {:g} units from its feet: lower 'height'",
                        def.name, limits::coordinate));
      }
      return def;
    };
    const Point hips = anatomy_.hips.value_or(Point{});
    place(body_joint, hips);
    place(head_joint, anatomy_.neck.value_or(
                          Point{hips.x, std::lerp(hips.y, standing_.origin.y - standing_.height, 0.5)}));
    // A face that is squashed is no longer the one that was drawn.
    std::optional<bool>& hard = joint_named(joints, "head").hard;
    hard = hard.value_or(anatomy_.neck.has_value());
    for (std::size_t i = 0; i < anatomy_.members.size(); ++i) {
      const Member& member = anatomy_.members[i];
      const Bones& bones = standing_.members[i];
      if (member.kind == Member::Kind::appendage) {
        JointDef& def = place(member.joints[0], bones.at[0]);
        def.tip = def.tip.value_or(to_design_(bones.at[2]));
      } else {
        for (std::size_t k = 0; k < 3; ++k) place(member.joints[k], bones.at[k]);
      }
    }
  }

  /// Puts a part for each piece behind the figure's own. `source` is past the descriptions of those.
  void add_pieces(Figure& figure, std::size_t source) const {
    OptionalStates optional;
    for (const DrawingLayer& layer : drawing_.layers) optional.note(layer.eyes, layer.mouths);
    std::vector<Part> parts;
    for (const Pattern& pattern : patterns_.list) {
      const DrawingLayer& layer = drawing_.layers[pattern.layer];
      Part& part = parts.emplace_back();
      const bool of_head = anatomy_.layer_joints[pattern.layer] == head_joint;
      part.joint = pattern.member != no_member && !pattern.is_root
                       ? anatomy_.members[pattern.member].joints[0]
                   : of_head ? head_joint
                             : trunk_joint_;
      part.id = names_.joints[std::max(part.joint, body_joint)].name;
      part.piece = std::make_shared<const Piece>(piece_of(pattern, drawing_, grid_, to_design_));
      part.bounds = part.anchor = Polygon{in_design(pattern.hull), {}}.bounds();
      part.eyes = bits_of(optional.added_to(layer.eyes));
      part.mouths = bits_of(optional.added_to(layer.mouths));
      part.source = source;
    }
    for (Part& part : figure.parts) {
      if (part.clip != no_part) part.clip += parts.size();
    }
    figure.parts.insert(figure.parts.begin(), parts.begin(), parts.end());
  }

  /// Adds the drawing to the hulls of its joints.
  void wrap(Skeleton& skeleton) const {
    const auto add = [&](JointIndex index, const std::vector<Point>& points) {
      Joint& joint = skeleton.joints[index];
      std::ranges::copy(in_design(points), std::back_inserter(joint.hull));
      joint.hull = convex_hull(std::move(joint.hull));
    };
    add(trunk_joint_, hull_of(grid_, patterns_.trunk));
    add(head_joint, hull_of(grid_, patterns_.head));
    for (std::size_t i = 0; i < anatomy_.members.size(); ++i)
      add(anatomy_.members[i].joints[2], standing_.ends[i]);
    for (const Pattern& pattern : patterns_.list) {
      if (pattern.member != no_member && anatomy_.members[pattern.member].kind == Member::Kind::appendage)
        add(anatomy_.members[pattern.member].joints[0], pattern.hull);
    }
  }

  /// The stock moves are drawn for short limbs of rubber. A picture shows it when it is stretched that far.
  void temper(Skeleton& skeleton) const {
    Measures& measures = skeleton.measures;
    Measures::Reach& reach = measures.reach;
    for (double* span : {&reach.ahead, &reach.above, &reach.aside})
      *span = std::min(*span, longest_reach * reach.arm);
    for (double* stretch : {&reach.near_stretch, &reach.far_stretch})
      *stretch = std::min(*stretch, longest_reach);
    for (std::size_t i = 0; i < skeleton.arms.size(); ++i)
      skeleton.arms[i].armed = !anatomy_.members[skeleton.legs.size() + i].plain_end;
    const double legginess = unit(measures.leg / (stubby_legs * usual_height * unit_) - 1);
    skeleton.gait.stride *= std::lerp(1, long_leg_stride, legginess);
    skeleton.gait.lift *= std::lerp(1, long_leg_stride, legginess);
    skeleton.gait.swing *= arm_swing;
    if (skeleton.legs.size() != 2) return;
    const double hips =
        std::abs(skeleton.joints[skeleton.legs[0].top].at.x - skeleton.joints[skeleton.legs[1].top].at.x);
    measures.closing = unit((widest_hips - hips / measures.leg) / (widest_hips - narrow_hips));
  }

  [[nodiscard]] std::shared_ptr<const Binding> binding() const {
    Binding binding{anatomy_.members, scale_ * patterns_.neck_radius,
                    neck_stretch * scale_ * patterns_.neck_length, unit_};
    for (Member& member : binding.members) {
      for (Point& point : member.bones.at) point = to_design_(point);
      if (member.swivel) member.swivel = to_design_(*member.swivel);
      for (double& radius : member.radii) radius *= scale_;
    }
    return std::make_shared<const Binding>(std::move(binding));
  }

  const DrawingDef& drawing_;
  Skeleton names_;
  Grid grid_;
  Anatomy anatomy_;
  Patterns patterns_;
  Standing standing_;
  double scale_;  ///< Design units to a cell.
  Transform to_design_;
  double unit_;  ///< See `Binding::unit`.
  JointIndex trunk_joint_ = body_joint;
};

/// Lets the far limbs take the near ones' places and art, and the reverse.
void swap_sides(View& view) {
  Figure& figure = view.figure;
  const Skeleton before = figure.skeleton;
  const auto other = [&](JointIndex index) {
    return index < before.rig_joints ? before.other_side(index) : index;
  };
  for (JointIndex i = 0; i < before.joints.size(); ++i) {
    Joint& joint = figure.skeleton.joints[i];
    joint.at = before.joints[other(i)].at;
    joint.tip = before.joints[other(i)].tip;
    joint.hull = before.joints[other(i)].hull;
    if (i >= before.rig_joints) joint.parent = other(joint.parent);
  }
  std::swap(figure.skeleton.arms.front().armed, figure.skeleton.arms.back().armed);
  for (Part& part : figure.parts) {
    part.joint = other(part.joint);
    for (JointIndex& joint : part.limb) joint = other(joint);
  }
  for (Socket& socket : view.sockets)
    socket.at = socket.at + before.joints[other(socket.joint)].at - before.joints[socket.joint].at;
  Binding binding = *figure.binding;
  for (Member& member : binding.members) {
    for (JointIndex& joint : member.joints) joint = other(joint);
  }
  figure.binding = std::make_shared<const Binding>(std::move(binding));
}

}  // namespace

View build_drawn_view(const CharacterDef& def, double ink, const ColorTable& colors, const Report& report) {
  if (!def.views.empty()) report["view"].add("a character with a drawing has no other views");
  Skeleton names = named_joints(def);
  if (def.drawing && check_drawing(*def.drawing, names, report["drawing"])) {
    try {
      return DrawnFigure(*def.drawing, std::move(names)).build(def, ink, colors, report);
    } catch (const Error& error) {
      report["drawing"].add(error.cause());
    }
  }
  View view{build_figure(build_skeleton(def, report), def.parts, ink, colors, report)};
  // Sockets that the drawing would have had must not seem to be at fault.
  for (const char* name : {"head", "face", "neck", "back", "hand_near", "hand_far"})
    view.sockets.push_back({name});
  for (const SocketDef& socket : def.sockets) view.sockets.push_back({folded(socket.name)});
  return view;
}

View faced(View view, Facing facing, double ink) {
  Skeleton& skeleton = view.figure.skeleton;
  skeleton.camera = Camera(facing);
  for (HitBox& box : view.boxes) {
    if (box.source == HitBox::Source::described && box.strike)
      box.rect = blow_ahead(skeleton.camera, box.rect, std::min(box.rect.width, box.rect.height));
  }
  // From behind, the near side is on the right.
  if (skeleton.camera.approach < 0 && !skeleton.arms.empty()) swap_sides(view);
  measure_view(view.figure, ink);
  return view;
}

}  // namespace sprite::detail::bending

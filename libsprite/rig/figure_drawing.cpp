#include "rig/figure_drawing.hpp"

#include "raster/canvas.hpp"
#include "raster/mask_use.hpp"
#include "raster/recording.hpp"
#include "rig/bending/bend.hpp"
#include "rig/drape.hpp"
#include "rig/draw_list.hpp"
#include "rig/effects/effects.hpp"
#include "rig/part_colors.hpp"
#include "rig/portrait.hpp"
#include "rig/snapping.hpp"
#include "rig/views/solids.hpp"
#include "rig/wriggle.hpp"

namespace sprite::detail {
namespace {

/// The direction of cel shadows: the light is at the upper left.
constexpr Point away_from_light{0.6, 0.8};
/// A shoulder plate turns by this share of its arm's swing, and by at most this many radians.
constexpr double plate_swing = 0.22;
constexpr double most_plate_swing = 0.4;
/// The outline of a curled trunk is cut into pieces of this share of the figure's width.
constexpr double curled_piece = 0.1;
/// A shadow's depth for its width.
constexpr double shadow_flatness = 0.22;

/// The line that shows as `ink` on either side of a part's own line, or of its edge if it has none.
Taper ink_stroke(Taper stroke, Taper ink) {
  // Where there is to be no ink it ends well inside, or a fringe of it would show.
  const auto around = [](double width, double line) { return line > 0 ? width + 2 * line : 0.8 * width; };
  return {around(stroke.start, ink.start), around(stroke.end, ink.end)};
}

/// `size` is the scale that the figure has at rest.
Model model_of(const Part& part, const Bend& bend, const Transform& place, double size) {
  const Point scale{size * rounded_scale(length({place.xx, place.yx}) / size),
                    size * rounded_scale(length({place.xy, place.yy}) / size)};
  const double mean = std::sqrt(scale.x * scale.y);
  return {.path = &part.path,
          .extent = {part.bounds.width, part.bounds.height},
          .bend = bend,
          .place = place,
          .scale = scale,
          .stroke = {part.stroke.start * mean, part.stroke.end * mean}};
}

/// Whether the trunk and the head are where they rest. Such a figure is a still, which gains nothing from
/// masks.
bool is_still(const LookData& look, const PosedCharacter& posed) {
  if (posed.pose.sx != 1 || posed.pose.sy != 1 || posed.pose.gait != 0) return false;
  const PosedCharacter rest(*look.views, {.facing = posed.body.facing},
                            holding_of(*look.views, look.weapon()));
  return std::ranges::all_of(trunk_joints, [&](JointIndex joint) {
    const Transform moved = rest.body.joints[joint].matrix.inverse() * posed.body.joints[joint].matrix;
    const Point pivot = posed.body.skeleton().joints[joint].at;
    return std::abs(moved.xy) + std::abs(moved.xx - moved.yy) < 0.005 && length(moved(pivot) - pivot) < 0.1;
  });
}

/// Turns the parts of one posed figure into shapes.
class PartDrawer {
 public:
  PartDrawer(const PosedFigure& posed, const LookData& look, const PosedCharacter& character)
      : figure_(*posed.figure),
        look_(look),
        posed_(posed.joints),
        pose_(character.pose),
        ground_(character.ground),
        grid_(character.grid),
        shape_of_(figure_.parts.size(), Shape::none) {}

  /// Parts that share an ink line: all their ink goes down first, so none shows where they overlap.
  void draw_group(Drawing& drawing, std::span<const std::size_t> group) {
    std::vector<Shape>& shapes = drawing.shapes;
    const auto inked = [&](std::size_t index) { return figure_.parts[index].ink.widest() > 0; };
    const auto shared = [&](std::size_t index) {
      return inked(index) && figure_.parts[index].clip == no_part;
    };
    std::size_t next_shared = shapes.size();
    shapes.resize(shapes.size() + static_cast<std::size_t>(std::ranges::count_if(group, shared)));
    for (const std::size_t index : group) {
      const Part& part = figure_.parts[index];
      if (part.piece) {
        shape_of_[index] = static_cast<int>(shapes.size());
        set_mesh(shapes.emplace_back(), bending::bend(*part.piece, figure_, posed_, pose_));
        continue;
      }
      if (part.clip != no_part && shape_of_[part.clip] == Shape::none) continue;
      const std::size_t ink_slot = shared(index) ? next_shared++ : shapes.size();
      if (inked(index) && !shared(index)) shapes.emplace_back();
      shape_of_[index] = static_cast<int>(shapes.size());
      PartColors colors = colors_of(part, look_.palette);
      Shape fill = fill_of(index, std::move(colors.fill), shapes);
      if (inked(index)) {
        shapes[ink_slot] = ink_of(index, colors.ink, fill);
        // The ink has put it in the silhouette already, unless that is only a line along its edge.
        if (part.simple) fill.outlined = false;
      }
      shapes.push_back(std::move(fill));
    }
  }

  /// Names the fills among the sources of a group that has been drawn.
  void name_fills(std::vector<ShapeSource>& sources, std::span<const std::size_t> group) const {
    for (const std::size_t index : group) {
      if (shape_of_[index] == Shape::none) continue;
      ShapeSource& source = sources[static_cast<std::size_t>(shape_of_[index])];
      const Part& part = figure_.parts[index];
      source = {ShapeSource::Kind::part, source.group, &part, &figure_, carrier_of(part).matrix};
    }
  }

 private:
  /// In pixel art a part moves on its joint only by whole pixels.
  [[nodiscard]] PosedJoint carrier_of(const Part& part) const {
    if (grid_ == 0) return exact_carrier_of(part);
    PosedJoint carrier = posed_[part.joint];
    const Point at = part.shoulder == no_joint ? Point{} : figure_.skeleton.joints[part.shoulder].at;
    carrier.matrix = shifted_on_grid(carrier.matrix, exact_carrier_of(part).matrix, at, grid_);
    return carrier;
  }

  /// What carries a part: its joint, unless it slides over that or sits on a shoulder.
  [[nodiscard]] PosedJoint exact_carrier_of(const Part& part) const {
    PosedJoint carrier = posed_[part.joint];
    if (part.relief != 0)
      carrier.matrix = carrier.matrix * Transform::translation(carrier.slide * part.relief);
    if (part.shoulder == no_joint) return carrier;
    const Point at = figure_.skeleton.joints[part.shoulder].at;
    const PosedJoint& arm = posed_[part.shoulder];
    const double swing =
        std::clamp(plate_swing * std::sin(arm.angle - carrier.angle), -most_plate_swing, most_plate_swing);
    return followed_by(turned(carrier, swing, at),
                       Transform::translation(arm.matrix(at) - carrier.matrix(at)));
  }

  [[nodiscard]] Shape fill_of(std::size_t index, Paint paint, const std::vector<Shape>& shapes) const {
    const Part& part = figure_.parts[index];
    const PosedJoint carrier = carrier_of(part);
    const Transform& matrix = carrier.matrix;
    // A limb's top joint stretches along it, which must not fatten it.
    const double size =
        std::sqrt(std::abs((part.limb.empty() ? matrix : posed_[root_joint].matrix).determinant()));
    Shape shape;
    pose_path(shape, part, carrier);
    shape.stroke = {part.stroke.start * size, part.stroke.end * size};
    shape.paint = std::move(paint);
    shape.paint.space = matrix * shape.paint.space;
    shape.outlined = part.outline && part.clip == no_part;
    shape.picture = part.picture;
    shape.picture_space = rigid_at(joint_of(part), carrier, joint_of(part).tip).matrix * part.picture_space;
    if (part.clip != no_part) {
      shape.clip = shape_of_[part.clip];
      if (!part.picture) shape.shaded_by = shapes[static_cast<std::size_t>(shape.clip)].shaded_by;
    }
    if (part.shade == Shade::cel) {
      shape.shaded_by = shape_of_[index];
      shape.shadow = away_from_light * (part.depth * size);
    }
    return shape;
  }

  [[nodiscard]] Shape ink_of(std::size_t index, const Color& color, const Shape& fill) const {
    const Part& part = figure_.parts[index];
    Shape ink;
    ink.path = fill.path;
    ink.paint.color = color;
    ink.clip = fill.clip;
    ink.outlined = fill.outlined;
    if (!fill.paint.opaque()) ink.hole = shape_of_[index];
    ink.model = fill.model;
    if (part.simple) {
      ink.grow = part.ink.widest();
    } else {
      ink.stroke = ink_stroke(fill.stroke, part.ink);
      ink.model.stroke = ink_stroke(fill.model.stroke, part.ink);
    }
    return ink;
  }

  [[nodiscard]] const Joint& joint_of(const Part& part) const { return figure_.skeleton.joints[part.joint]; }

  [[nodiscard]] Path limb_path(const Part& part) const {
    boost::container::small_vector<Point, 8> through;
    for (const JointIndex index : part.limb)
      through.push_back(posed_[index].matrix(figure_.skeleton.joints[index].at));
    Path curve = Path::curve({through.data(), through.size()});
    if (!part.cut) return curve;
    return outline_of_cut(curve, *part.cut, std::sqrt(std::abs(posed_[root_joint].matrix.determinant())));
  }

  /// Sets a shape's path, and its model if it keeps the part's form.
  void pose_path(Shape& shape, const Part& part, const PosedJoint& carrier) const {
    if (!part.limb.empty()) {
      shape.path = limb_path(part);
      shape.model.limb = !part.cut;
      return;
    }
    if (part.drapes) {
      shape.path = draped(part.path, part.lining, figure_.skeleton, posed_, pose_, ground_);
      return;
    }
    const bool wriggles = pose_.wriggle != 0 && !figure_.skeleton.is_accessory() &&
                          !is_head(figure_.skeleton, ancestry_of(figure_.skeleton, part.joint).base);
    shape.path = wriggles ? wriggled(figure_.skeleton, part.path, pose_) : part.path;
    if (carrier.curl)
      shape.path = subdivided(shape.path, curled_piece * figure_.skeleton.measures.side_core.width);
    for (Point& point : shape.path.points()) point = carried(joint_of(part), carrier, point);
    if (crumple(shape.path, part, carrier) || wriggles || carrier.curl || part.picture) return;
    shape.model = model_of(part, bend_of(joint_of(part), carrier), carrier.matrix,
                           look_.views->side().figure.skeleton.proportions.size);
  }

  /// What is loose and could not swing clear crumples on the ground instead of going through it. Returns
  /// whether it did.
  bool crumple(Path& path, const Part& part, const PosedJoint& carrier) const {
    if (part.joint < figure_.skeleton.rig_joints || !is_loose(joint_of(part))) return false;
    const double floor = figure_.skeleton.measures.loads[part.joint].floor;
    const double ground = ground_ + figure_.skeleton.camera.pitch * carrier.depth +
                          std::max(floor, floor * pose_.sy) - part.stroke.widest() / 2;
    // A part often rests exactly on the ground, where rounding must not decide.
    if (lowest(path.points(), {}) <= ground + 1e-6) return false;
    for (Point& point : path.points()) point.y = std::min(point.y, ground);
    return true;
  }

  const Figure& figure_;
  const LookData& look_;
  const Posed& posed_;
  const Pose& pose_;
  double ground_;
  double grid_;
  std::vector<int> shape_of_;  ///< For each part drawn so far, the index of its fill.
};

Shape run_users_painter(const LookData& look, const Pose& pose, double density) {
  const CharacterData& character = *look.character;
  const double size = character.side().figure.skeleton.proportions.size;
  Shape shape;
  shape.picture = std::make_shared<const Picture>(record(
      [&look, &character, size, pose](cairo_t* cr) {
        cairo_scale(cr, size * pose.sx, size * pose.sy);
        character.painter(cr, pose, look.palette);
      },
      density));
  return shape;
}

/// `map` mirrors, enlarges evenly or moves. The light is mirrored too, as it is when a frame is flipped.
void map_drawing(Drawing& drawing, const Transform& map) {
  const double size = std::abs(map.xx);
  for (Shape& shape : drawing.shapes) {
    for (Point& point : shape.path.points()) point = map(point);
    shape.paint.space = map * shape.paint.space;
    shape.picture_space = map * shape.picture_space;
    shape.shadow = map.direction(shape.shadow);
    shape.stroke = {shape.stroke.start * size, shape.stroke.end * size};
    shape.grow *= size;
    shape.model.place = map * shape.model.place;
    shape.model.scale = shape.model.scale * size;
    shape.model.stroke = {shape.model.stroke.start * size, shape.model.stroke.end * size};
  }
}

ShapeSource::Kind source_kind(DrawGroup::Owner owner) {
  if (owner == DrawGroup::Owner::painter) return ShapeSource::Kind::painter;
  return owner == DrawGroup::Owner::effect ? ShapeSource::Kind::effect : ShapeSource::Kind::ink;
}

}  // namespace

Drawing draw_posed(const LookData& look, const PosedCharacter& posed, double density,
                   std::vector<ShapeSource>* sources) {
  const DrawList list = list_parts(look, posed);
  std::vector<PartDrawer> drawers;
  drawers.reserve(list.figures.size());
  for (const PosedFigure& figure : list.figures) drawers.emplace_back(figure, look, posed);

  Drawing drawing;
  drawing.shadow_tint = look.palette["shade"];
  drawing.shapes.reserve(std::min<std::size_t>(2 * posed.body.view.figure.parts.size(), 128));
  for (const DrawGroup& group : list.groups) {
    if (group.owner == DrawGroup::Owner::painter) {
      drawing.shapes.push_back(run_users_painter(look, posed.pose, density));
    } else if (group.owner == DrawGroup::Owner::effect) {
      draw_effect(drawing, look, posed);
    } else {
      drawers[group.figure].draw_group(drawing, {group.parts.data(), group.parts.size()});
    }
    if (sources == nullptr) continue;
    sources->resize(drawing.shapes.size(),
                    {source_kind(group.owner), static_cast<int>(&group - list.groups.data())});
    drawers[group.figure].name_fills(*sources, {group.parts.data(), group.parts.size()});
  }
  return drawing;
}

Drawing draw_figure(const LookData& look, const Pose& pose, double density) {
  const PosedCharacter posed(*look.views, pose, holding_of(*look.views, look.weapon()));
  const Transform framing = portrait_map(look, pose.facing);
  Drawing drawing = draw_posed(look, posed, density * framing.xx, nullptr);
  if (!is_still(look, posed)) drawing.masks = &look.masks();
  if (!look.portrait_maps.empty()) drawing.window = portrait_window;
  if (const Transform map = framing * posed.mirror; map != Transform{}) map_drawing(drawing, map);
  return drawing;
}

double flash_fills(Drawing& drawing, const Color& ink, double flash) {
  constexpr double fills_alone = 0.8;
  if (flash <= 0 ||
      std::ranges::any_of(drawing.shapes, [](const Shape& shape) { return bool{shape.picture}; }))
    return flash;
  const auto whiten = [k = std::min(flash, fills_alone)](Color& color) {
    color = mix(color, {1, 1, 1, color.a}, k);
  };
  whiten(drawing.shadow_tint);
  for (Shape& shape : drawing.shapes) {
    Paint& paint = shape.paint;
    if (paint.ramp) {
      std::vector<Ramp::Stop> stops = paint.ramp->stops;
      for (Ramp::Stop& stop : stops) whiten(stop.color);
      paint.ramp = std::make_shared<const Ramp>(std::move(stops));
    } else if (paint.color != ink) {
      whiten(paint.color);
    }
  }
  return std::max(flash - fills_alone, 0.0) / (1 - fills_alone);
}

Drawing draw_shadow(const LookData& look, Facing facing) {
  if (look.portrait) return {};
  const Skeleton& skeleton = (*look.views)[facing].figure.skeleton;
  const double size = skeleton.proportions.size;
  double width = skeleton.measures.core.width * size;
  if (width <= 0) width = bounds_of(draw_figure(look, {.facing = view_of(facing)}, 1)).width;
  // It reaches from the furthest foot to the nearest.
  double depth = 0;
  for (const Chain& leg : skeleton.legs)
    depth = std::max(depth, 2 * skeleton.camera.pitch * std::abs(skeleton.joints[leg.end].depth) * size);
  Drawing drawing;
  Shape& shape = drawing.shapes.emplace_back();
  shape.path = Path::ellipse({}, Point{width, shadow_flatness * width + depth} * 0.5);
  shape.paint.color = look.palette["ink"];
  return drawing;
}

}  // namespace sprite::detail

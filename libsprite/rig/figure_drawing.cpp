#include "rig/figure_drawing.hpp"

#include "raster/canvas.hpp"
#include "raster/recording.hpp"
#include "rig/effects.hpp"
#include "rig/part_colors.hpp"

namespace sprite::detail {
namespace {

/// The direction of cel shadows: the light is at the upper left.
constexpr Point away_from_light{0.6, 0.8};

/// Turns the parts of one posed figure into shapes.
class PartDrawer {
 public:
  PartDrawer(const Figure& figure, const LookData& look, Posed posed, const Pose& pose, double ground)
      : figure_(figure),
        look_(look),
        posed_(std::move(posed)),
        pose_(pose),
        ground_(ground),
        shape_of_(figure.parts.size(), Shape::none) {}

  [[nodiscard]] const Posed& posed() const { return posed_; }

  /// Adds the parts from `begin` up to `end` whose `behind` is as given.
  void draw(Drawing& drawing, std::size_t begin, std::size_t end, bool behind) {
    std::vector<std::size_t> group;
    for (std::size_t index = begin; index < end; ++index) {
      const Part& part = figure_.parts[index];
      if (part.behind != behind || !shows(index)) continue;
      if (!part.merge && part.clip == no_part) draw_group(drawing, group);
      group.push_back(index);
    }
    draw_group(drawing, group);
  }

 private:
  [[nodiscard]] bool shows(std::size_t index) const {
    const Part& part = figure_.parts[index];
    const auto hides = [&](const Worn& worn) { return worn.socket->name == part.hidden_by; };
    return part.shows_in(pose_) && std::ranges::none_of(look_.worn, hides) &&
           (part.clip == no_part || shows(part.clip));
  }

  /// Parts that share an ink line: all their ink goes down first, so none shows where they overlap.
  void draw_group(Drawing& drawing, std::vector<std::size_t>& group) {
    std::vector<Shape>& shapes = drawing.shapes;
    const auto inked = [&](std::size_t index) { return figure_.parts[index].ink.widest() > 0; };
    const auto shared = [&](std::size_t index) {
      return inked(index) && figure_.parts[index].clip == no_part;
    };
    std::size_t next_shared = shapes.size();
    shapes.resize(shapes.size() + static_cast<std::size_t>(std::ranges::count_if(group, shared)));
    for (const std::size_t index : group) {
      const Part& part = figure_.parts[index];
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
    group.clear();
  }

  [[nodiscard]] Shape fill_of(std::size_t index, Paint paint, const std::vector<Shape>& shapes) const {
    const Part& part = figure_.parts[index];
    const Transform& matrix = posed_[part.joint].matrix;
    // A limb's top joint stretches along it, which must not fatten it.
    const double size =
        std::sqrt(std::abs((part.limb.empty() ? matrix : posed_[root_joint].matrix).determinant()));
    Shape shape;
    shape.path = posed_path(part);
    shape.stroke = {part.stroke.start * size, part.stroke.end * size};
    shape.paint = std::move(paint);
    shape.paint.space = matrix * shape.paint.space;
    shape.outlined = part.outline && part.clip == no_part;
    shape.picture = part.picture;
    shape.picture_space =
        rigid_at(joint_of(part), posed_[part.joint], joint_of(part).tip).matrix * part.picture_space;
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
    if (fill.stroke.widest() > 0) {
      // Where there is to be no ink it ends well inside, or a fringe of it would show.
      const auto around = [](double width, double line) { return line > 0 ? width + 2 * line : 0.8 * width; };
      ink.stroke = {around(fill.stroke.start, part.ink.start), around(fill.stroke.end, part.ink.end)};
    } else if (part.simple) {
      ink.grow = part.ink.widest();
    } else {
      ink.stroke = {2 * part.ink.start, 2 * part.ink.end};
    }
    return ink;
  }

  [[nodiscard]] const Joint& joint_of(const Part& part) const { return figure_.skeleton.joints[part.joint]; }

  [[nodiscard]] Path posed_path(const Part& part) const {
    if (!part.limb.empty()) {
      boost::container::small_vector<Point, 8> through;
      for (const JointIndex index : part.limb)
        through.push_back(posed_[index].matrix(figure_.skeleton.joints[index].at));
      return Path::curve({through.data(), through.size()});
    }
    Path path = part.path;
    // What is loose and could not swing clear crumples on the ground instead of going through it.
    const bool crumples = part.joint >= figure_.skeleton.body_joints && is_loose(joint_of(part));
    const double floor = figure_.skeleton.measures.loads[part.joint].floor;
    const double ground = ground_ + std::max(floor, floor * pose_.sy) - part.stroke.widest() / 2;
    for (Point& point : path.points()) {
      point = carried(joint_of(part), posed_[part.joint], point);
      if (crumples) point.y = std::min(point.y, ground);
    }
    return path;
  }

  const Figure& figure_;
  const LookData& look_;
  Posed posed_;
  const Pose& pose_;
  double ground_;
  std::vector<int> shape_of_;  ///< For each part drawn so far, the index of its fill.
};

Shape run_users_painter(const LookData& look, const Pose& pose, double density) {
  const CharacterData& character = *look.character;
  const double size = character.figure.skeleton.proportions.size;
  Shape shape;
  shape.picture = std::make_shared<const Picture>(record(
      [&look, &character, size, pose](cairo_t* cr) {
        cairo_scale(cr, size * pose.sx, size * pose.sy);
        character.painter(cr, pose, look.palette);
      },
      density));
  return shape;
}

}  // namespace

Drawing draw_figure(const LookData& look, const Pose& pose, double density) {
  const CharacterData& character = *look.character;
  const Figure& figure = character.figure;
  Drawing drawing;
  drawing.shadow_tint = look.palette["shade"];
  drawing.shapes.reserve(std::min<std::size_t>(2 * figure.parts.size(), 128));
  const double ground = ground_level(figure.skeleton, pose);
  PartDrawer body(figure, look, pose_character(figure.skeleton, pose), pose, ground);
  if (character.effects) draw_effect(drawing, look, body.posed(), pose, EffectLayer::behind);

  // Each accessory goes between two of the wearer's parts, but for those of its parts that go behind them
  // all. An animal's trunk or wings would hide those, so there they too go where the socket says, if it does.
  const bool upright = figure.skeleton.body == Body::biped || figure.skeleton.body == Body::blob;
  const auto lies_on_top = [&](std::size_t slot) { return !upright && slot < figure.parts.size(); };
  std::vector<std::pair<std::size_t, const Worn*>> order;
  order.reserve(look.worn.size());
  for (const Worn& worn : look.worn)
    order.emplace_back(std::min(worn.socket->before, figure.parts.size()), &worn);
  std::ranges::sort(order);
  std::vector<PartDrawer> accessories;
  accessories.reserve(order.size());
  for (const auto& [slot, worn] : order) {
    const PosedJoint root = worn->socket->posed(figure.skeleton, body.posed());
    accessories.emplace_back(worn->figure, look, pose_accessory(worn->figure.skeleton, pose, root, ground),
                             pose, ground);
    if (!lies_on_top(slot)) accessories.back().draw(drawing, 0, worn->figure.parts.size(), true);
  }

  if (character.painter) drawing.shapes.push_back(run_users_painter(look, pose, density));
  body.draw(drawing, 0, figure.parts.size(), true);
  std::size_t drawn = 0;
  for (std::size_t i = 0; i < order.size(); ++i) {
    const auto [slot, worn] = order[i];
    body.draw(drawing, drawn, slot, false);
    if (lies_on_top(slot)) accessories[i].draw(drawing, 0, worn->figure.parts.size(), true);
    accessories[i].draw(drawing, 0, worn->figure.parts.size(), false);
    drawn = slot;
  }
  body.draw(drawing, drawn, figure.parts.size(), false);
  if (character.effects) draw_effect(drawing, look, body.posed(), pose, EffectLayer::in_front);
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

Drawing draw_shadow(const LookData& look) {
  const Skeleton& skeleton = look.character->figure.skeleton;
  double width = skeleton.measures.core.width * skeleton.proportions.size;
  if (width <= 0) width = bounds_of(draw_figure(look, {}, 1)).width;
  Drawing drawing;
  Shape& shape = drawing.shapes.emplace_back();
  shape.path = Path::ellipse({}, {0.5 * width, 0.11 * width});
  shape.paint.color = look.palette["ink"];
  return drawing;
}

}  // namespace sprite::detail

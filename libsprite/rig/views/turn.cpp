#include "rig/views/turn.hpp"

#include "core/names.hpp"
#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

// Places across a solid are in its radii, from its axis; so are widths.

/// The side view is drawn nearly from the front. The front diagonal takes a face this share of the rest of
/// the way, and this much lower, as the figure looks down the screen.
constexpr double diagonal_slide = 0.58;
constexpr double diagonal_dip = 0.1;
/// A mark that is narrower than this moves as it is. A wider one is stretched over its solid.
constexpr double small_width = 0.9;
/// A mark this near the midline is on it.
constexpr double on_midline = 0.16;
/// A mouth that is further out than this is on a snout, and all that is as far out is in line with it.
constexpr double snout_place = 0.5;
/// A snout leaves at least this much of its solid beyond the midline.
constexpr double beyond_midline = 0.35;
/// A pair of marks is no further from the axis than this, and a single eye and its copy are this far.
constexpr double widest_pair = 0.62;
constexpr double lone_eye = 0.45;
/// From the front, a pair is at most this much further apart than it was drawn.
constexpr double pair_widening = 1.06;
/// A mark beyond this is on the side of its solid, and still shows from behind.
constexpr double flank = -0.6;
/// What wraps round a solid is this wide, and is not mirrored if it rises this far above it, as a hat's tip
/// does.
constexpr double wrapping = 1.5;
constexpr double tall_rise = 0.7;
/// What is this far ahead of a solid's axis or behind it is painted over it or under it.
constexpr double standing_off = 0.3;
/// What fills this share of its bounds is plump, and is seen end on as a ball. Anything else is slender, and
/// curls to one side at this share of its length.
constexpr double plump_share = 0.6;
constexpr double slender_length = 0.62;
/// A fin's length in the diagonal views.
constexpr double diagonal_length = 0.82;
/// A pair on a barrel is at least this share of its girth from the middle.
constexpr double least_spread = 0.4;
/// Something on the back comes this share of the way to the middle in the back diagonal.
constexpr double diagonal_centring = 0.55;

/// Scales about `from`, and moves that to `to`.
Transform carrying(Point from, Point to, double width = 1, double height = 1) {
  return Transform::translation(to - from) * Transform::scaling(width, height, from);
}

}  // namespace

Wearing wearing_on(const std::string& socket) {
  const std::string name = folded(socket);
  if (name == "head" || name == "neck") return Wearing::around;
  if (name == "face") return Wearing::on_face;
  return name == "back" ? Wearing::on_back : Wearing::carried;
}

Turn::Turn(const Figure& of_side, const Forms& with_forms, Facing view, Wearing how_worn)
    : side(of_side),
      forms(with_forms),
      camera(view),
      wearing(how_worn),
      end_on(camera.profile == 0),
      from_behind(camera.approach < 0) {}

Transform Turn::of_solid(bool head) const {
  const Solid& solid = forms.solid(head);
  const Point centre{solid.axis, centre_of(solid.box).y};
  const bool pitched = solid.barrel || (head && forms.head_ahead);
  const double slope = pitched ? camera.pitch * camera.approach * depth_share : 0;
  const Point to{solid.axis * (pitched || end_on ? camera.profile : 1), centre.y + slope * solid.axis};
  if (!solid.barrel) return carrying(centre, to);

  const double width = std::hypot(camera.profile, camera.approach * solid.girth / solid.radius);
  if (end_on)
    return carrying(centre, to, width, 1 + std::abs(slope) * (solid.radius - solid.girth) / solid.box.height);
  return carrying(centre, to, width) * Transform{1, slope, 0, 1, 0, -slope * centre.x};
}

Point Turn::slid(bool head, Point point) const {
  const Solid& solid = forms.solid(head);
  const double share = end_on ? 1 : camera.approach > 0 ? diagonal_slide : 0;
  const double middle = solid.midline(point.y);
  const double left = solid.axis - solid.radius;
  const double right = std::max(solid.axis + solid.radius, middle + beyond_midline * solid.radius);
  const double new_right = end_on ? solid.axis + solid.radius : right;
  const auto across = [&](double x) { return (2 * x - left - right) / (right - left); };
  if (point.x >= right) {
    point.x += new_right - right;
  } else if (point.x > left) {
    // The map of the span onto itself that keeps its ends, takes the midline where it should go, and never
    // folds.
    const double from = std::clamp(across(middle), -0.9, 0.9);
    const double to = from * (1 - share);
    const double by = (from - to) / (1 - from * to);
    const double moved = (across(point.x) - by) / (1 - by * across(point.x));
    point.x = std::lerp(left, new_right, (moved + 1) / 2);
  }
  if (!end_on && share > 0 && (head || !side.skeleton.measures.has_head) && wearing == Wearing::not_worn)
    point.y += diagonal_dip * solid.radius * unit(1 - std::pow((point.y - solid.eyes.y) / solid.radius, 2));
  return of_solid(head)(point);
}

Point Turn::foreshortened(bool head, Point point) const {
  const Solid& solid = forms.solid(head);
  const double ahead = point.x - solid.axis;
  if (!solid.barrel)
    return of_solid(head)({solid.axis + ahead * (end_on ? 0 : from_behind ? camera.profile : 1), point.y});
  return {point.x * camera.profile * (end_on ? 0 : 1.08), point.y + camera.pitch * depth_of(head, point)};
}

double Turn::depth_of(bool head, Point point) const {
  const Solid& solid = forms.solid(head);
  const bool pitched = solid.barrel || (head && forms.head_ahead);
  return (point.x - (pitched ? 0 : solid.axis)) * camera.approach * (pitched ? depth_share : 1);
}

Turned Turn::of_round(const Cluster& cluster) const {
  const Solid& solid = forms.solid(cluster.on_head);
  Turned turned{.map = of_solid(cluster.on_head)};
  const bool host = cluster.part != no_part && cluster.part == solid.host;
  const bool wraps = cluster.bounds.width >= wrapping * solid.radius;
  const bool tall = cluster.bounds.y < solid.box.y - tall_rise * solid.radius;
  if (end_on && (host || wraps)) {
    turned.halved = !tall && wearing == Wearing::not_worn;
    turned.slides = !host && cluster.over && cluster.branch == no_joint && !tall;
    if (!host && !turned.slides)
      turned.map = Transform::translation({solid.axis - centre_of(cluster.bounds).x, 0}) * turned.map;
  }
  if (end_on && from_behind && !host && !turned.halved)
    turned.map = Transform::scaling(-1, 1, {axis(cluster.on_head), 0}) * turned.map;
  if (from_behind && cluster.on_head && wraps && !host) {
    turned.covers = cluster.over && cluster.branch == no_joint;
    if (!cluster.over) turned.layer.second = 1;
  }
  return turned;
}

Transform Turn::small_mark(const Cluster& cluster) const {
  const bool head = cluster.on_head;
  const Solid& solid = forms.solid(head);
  const Point centre = cluster.branch == no_joint ? centre_of(cluster.bounds) : cluster.pivot;
  Point to = slid(head, centre);
  if (!end_on) return carrying(centre, to);
  if (cluster.twin != no_cluster) {
    // The far one was drawn smaller, as the further from the viewer.
    const Cluster& other = forms.clusters[cluster.twin];
    const Point other_to = slid(head, centre_of(other.bounds));
    const double drawn = std::abs(centre.x - centre_of(other.bounds).x);
    const double half = std::min(std::min(std::abs(to.x - other_to.x), pair_widening * drawn) / 2,
                                 widest_pair * solid.radius);
    const Rect& size = cluster.near ? cluster.bounds : other.bounds;
    const auto evened = [](double own, double near) {
      return std::clamp(near / std::max(own, 0.01), 0.7, 1.5);
    };
    return carrying(centre, {axis(head) + (cluster.near ? -half : half), (to.y + other_to.y) / 2},
                    evened(cluster.bounds.width, size.width), evened(cluster.bounds.height, size.height));
  }
  if (cluster.lone && cluster.face) return carrying(centre, {axis(head) - lone_eye * solid.radius, to.y});
  const double off_midline = (centre.x - solid.midline(centre.y)) / solid.radius;
  const bool on_snout = solid.across(solid.mouth.x) > snout_place && centre.y > solid.eyes.y &&
                        centre.x > solid.mouth.x - on_midline * solid.radius;
  if (std::abs(off_midline) < on_midline || on_snout || cluster.branch != no_joint) {
    to.x = axis(head) + (cluster.branch == no_joint ? 0 : centre.x - centre_of(cluster.bounds).x);
  }
  return carrying(centre, to);
}

Turned Turn::of_mark(const Cluster& cluster) const {
  const bool head = cluster.on_head;
  const Solid& solid = forms.solid(head);
  if (solid.barrel) return of_mark_on_barrel(cluster);
  if (cluster.highlight) return {.map = of_solid(head)};

  const bool snout = solid.across(centre_of(cluster.bounds).x) > snout_place && cluster.part != no_part &&
                     side.parts[cluster.part].clip == no_part;
  const bool large = cluster.branch == no_joint && !cluster.face && cluster.twin == no_cluster && !snout &&
                     cluster.bounds.width >= small_width * solid.radius;
  const double middle = solid.midline(centre_of(cluster.bounds).y);
  Turned turned{.map = small_mark(cluster),
                .slides = large,
                .halved = large && end_on && cluster.bounds.x < middle && cluster.bounds.right() > middle,
                .doubled = end_on && cluster.lone};
  turned.map = cluster.branch != no_joint || !large ? turned.map : of_solid(head);
  if (!from_behind || cluster.band) return turned;

  const bool clipped = cluster.branch == no_joint && side.parts[cluster.part].clip != no_part;
  const bool sticks_out = cluster.bounds.intersected(solid.box) != cluster.bounds;
  if (!cluster.face && !large && solid.across(cluster.pivot.x) < flank && cluster.twin == no_cluster &&
      cluster.part != no_part && side.parts[cluster.part].ink.widest() > 0) {
    if (!end_on)
      turned.map = carrying(
          cluster.pivot,
          {axis(head) + camera.profile * (solid.axis - cluster.pivot.x), of_solid(head)(cluster.pivot).y},
          -1);
  } else if (sticks_out && !clipped && !cluster.face) {
    if (cluster.over) turned.layer.second = -1;
  } else {
    turned.hidden = true;
  }
  return turned;
}

Turned Turn::of_mark_on_barrel(const Cluster& cluster) const {
  const Solid& solid = forms.trunk;
  Turned turned{.map = of_solid(false)};
  const double toward_viewer = solid.across(cluster.pivot.x) * (from_behind ? -1 : 1);
  turned.hidden = !cluster.highlight &&
                  ((from_behind && cluster.face) || toward_viewer < (end_on ? -standing_off : flank));
  if (end_on && !cluster.highlight && cluster.bounds.width < wrapping * solid.radius) {
    const double width = std::min(1.0, 1.3 * solid.girth / cluster.bounds.width);
    turned.map = carrying(cluster.pivot, {axis(false), turned.map(cluster.pivot).y}, width, turned.map.yy);
  }
  return turned;
}

Turned Turn::of_side(const Cluster& cluster) const {
  const bool head = cluster.on_head;
  const Solid& solid = forms.solid(head);
  const bool paired = cluster.twin != no_cluster;
  const Point other =
      paired ? forms.clusters[cluster.twin].pivot : Point{2 * solid.axis - cluster.pivot.x, cluster.pivot.y};
  const double near = (paired ? cluster.near : cluster.pivot.x < solid.axis) ? 1 : -1;
  const Point middle = mix(cluster.pivot, other, 0.5);
  const double spread = std::max(std::abs(cluster.pivot.x - other.x) / 2,
                                 least_spread * solid.girth * (solid.barrel ? 1 : 0.5));
  const double outward = from_behind ? near : -near;

  Turned turned{.map = of_solid(head), .depth = depth_of(head, middle) + near * spread * camera.profile / 2};
  const double ahead = solid.across(middle.x);
  const bool wing =
      cluster.branch != no_joint && side.skeleton.joints[cluster.branch].name.starts_with("wing_");
  if (solid.barrel) {
    if (from_behind && wing) turned.layer.first = cluster.near || end_on ? 1 : 0;
  } else if (from_behind && wing && !cluster.over && (!paired || !forms.clusters[cluster.twin].over)) {
    turned.layer.first = solid.radius;
  } else if (from_behind && ahead > standing_off) {
    turned.layer.second = -1;
  }
  if (camera.approach == 0 || (!solid.barrel && !end_on && !from_behind)) return turned;

  Point to = foreshortened(head, middle);
  to.x += outward * spread * (end_on ? 1 : solid.barrel ? std::abs(camera.approach) : diagonal_spread);
  if (!end_on || std::abs(cluster.pivot.y - other.y) > 0.2 * solid.radius) to.y += cluster.pivot.y - middle.y;
  // It is turned to point outward, unless it stands straight up.
  const double points =
      cluster.bounds.empty() ? 0 : (centre_of(cluster.bounds).x - cluster.pivot.x) / cluster.bounds.width;
  bool flip = std::abs(points) > 0.12 ? points * outward < 0 : from_behind;
  if (solid.barrel && !end_on) flip = false;
  turned.map = carrying(cluster.pivot, to, (flip ? -1 : 1) * (end_on ? 1 : diagonal_length + 0.1));
  return turned;
}

Turned Turn::of_fin(const Cluster& cluster) const {
  const bool head = cluster.on_head;
  const Solid& solid = forms.solid(head);
  const Point centre = cluster.bounds.empty() ? cluster.pivot : centre_of(cluster.bounds);
  Turned turned{.map = of_solid(head), .depth = depth_of(head, cluster.pivot)};
  if (camera.approach == 0 || (!solid.barrel && !end_on && !from_behind)) return turned;

  const double toward_viewer = solid.across(centre.x) * (from_behind ? -1 : 1);
  if (std::abs(toward_viewer) > standing_off && (end_on || from_behind))
    (head ? turned.layer.second : turned.layer.first) =
        depth_of(head, centre) - depth_of(head, {solid.axis, 0});
  if (!end_on) {
    turned.map = carrying(cluster.pivot, foreshortened(head, cluster.pivot), diagonal_length);
  } else if (cluster.branch == no_joint ||
             cluster.area >= plump_share * cluster.bounds.width * cluster.bounds.height) {
    const double width = std::clamp(cluster.bounds.height / std::max(cluster.bounds.width, 0.01), 0.55, 1.0);
    turned.map = carrying(centre, foreshortened(head, centre),
                          solid.barrel && !cluster.bounds.empty()
                              ? std::min(1.0, 2.1 * solid.girth / cluster.bounds.width)
                              : width);
    if (cluster.branch != no_joint) turned.map = carrying(centre, foreshortened(head, centre), width);
  } else {
    turned.map =
        carrying(cluster.pivot, foreshortened(head, cluster.pivot), (from_behind ? -1 : 1) * slender_length);
  }
  return turned;
}

Turned Turn::of_worn() const {
  if (wearing != Wearing::on_back || (!end_on && !from_behind)) return {};
  Rect whole;
  for (const Part& part : side.parts) whole = part.clip == no_part ? whole.united(part.bounds) : whole;
  return {.map = Transform::translation({-centre_of(whole).x * (end_on ? 1 : diagonal_centring), 0})};
}

Turned Turn::of(const Cluster& cluster) const {
  if (wearing != Wearing::not_worn && wearing != Wearing::around) return of_worn();
  Turned turned;
  switch (cluster.form) {
    case Form::barrel:
      return {.map = of_solid(false), .depth = depth_of(false, {forms.trunk.axis, 0})};
    case Form::side:
    case Form::shoulder:
      turned = of_side(cluster);
      break;
    case Form::fin:
      turned = of_fin(cluster);
      break;
    default:
      turned = cluster.form == Form::mark ? of_mark(cluster) : of_round(cluster);
      turned.depth = depth_of(cluster.on_head, {forms.solid(cluster.on_head).axis, 0});
  }
  // A head that is ahead of its trunk comes in front of all else. From behind it still shows over the trunk,
  // since the camera looks down.
  if (cluster.on_head && forms.head_ahead && end_on && !from_behind) {
    turned.layer.first = 4 * forms.trunk.radius;
  } else if (cluster.on_head && turned.layer.second != 0) {
    // What goes behind the head goes behind the trunk too.
    turned.layer = {turned.layer.second, 0};
  }
  return turned;
}

}  // namespace sprite::detail

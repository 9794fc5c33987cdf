#include "pixel/part_painter.hpp"

#include <boost/container/small_vector.hpp>

#include "pixel/features.hpp"
#include "pixel/gauge.hpp"
#include "pixel/picture_cells.hpp"
#include "pixel/stencil.hpp"
#include "rig/snapping.hpp"
#include "rig/views/solids.hpp"

namespace sprite::detail {
namespace {

/// In pixels: the width below which a line has no room for an outline.
constexpr double widest_wire = 1.15;
/// Beside eyes that are lower than this, a brow or a crease gives way to them.
constexpr double roomy_eye = 7;
/// The thickness from which a part has a band of shadow, and that from which it has one of light too.
constexpr double shaded_thickness = 3.4;
constexpr double lit_thickness = 6;

/// In design units. All inked parts get their lines at about the same size of figure.
constexpr double least_ink = 0.9;
/// In square design units.
constexpr double largest_nose = 45;

/// Where a part is in shadow and in light.
struct Shading {
  int shadow_x = 0;
  int shadow_y = 0;
  int light = 0;
};

/// A part that has been cut to the grid.
struct CutPart {
  Stencil stencil;
  Shading shading;
  std::uint16_t patch = 0;
};

class PartPainter {
 public:
  PartPainter(Cells& cells, const PixelJob& job)
      : cells_(cells),
        job_(job),
        cutter_(job.grid),
        trim_(cells),
        features_(cells, trim_, job),
        cut_(job.sources.size()) {}

  void paint_all() {
    for (std::size_t first = 0, end = 0; first < cut_.size(); first = end) {
      while (end < cut_.size() && job_.sources[end].group == job_.sources[first].group) ++end;
      group_ = std::span(cut_).subspan(first, end - first);
      for (std::size_t i = first; i < end; ++i) cut(i);
      for (std::size_t i = first; i < end; ++i) paint(i);
    }
    trim_.settle(job_.swatches);
  }

 private:
  [[nodiscard]] static Shading shading_of(const Part& part, const Gauge& gauge, double pixels, bool face) {
    const bool form = part.clip == no_part &&
                      (part.ink.widest() > 0 || (part.outline && gauge.thickness >= 2 * lit_thickness));
    if (gauge.thickness < shaded_thickness || (part.shade == Shade::flat && !form)) return {};
    // A large form has a deeper shadow, but not across a face.
    const double share = face || gauge.thickness < 2 * lit_thickness ? 0.15 : 0.25;
    const double depth =
        std::max(part.shade == Shade::cel ? part.depth * pixels : 0, share * gauge.thickness);
    const auto steps = [](double size) { return std::max(static_cast<int>(whole(size)), 1); };
    const bool lit = part.clip == no_part && gauge.thickness >= lit_thickness;
    return {steps(0.6 * depth), steps(0.9 * depth), lit ? steps(gauge.thickness / 8) : 0};
  }

  /// A slight squash does not change the width of a line.
  [[nodiscard]] Taper stroke_of(const ShapeSource& source, const Shape& shape, double pixels) const {
    const Part& part = *source.part;
    const double scale = pixels / job_.grid;
    if (!part.limb.empty() && is_on_wire_leg(job_, source)) return Taper(1 / job_.grid);
    if (std::abs(shape.stroke.widest() - part.stroke.widest() * scale) >= 0.2 * shape.stroke.widest())
      return shape.stroke;
    // Many small legs would run together, with the outline that each gets.
    const bool crowded =
        !part.limb.empty() && source.figure->skeleton.legs.size() > 4 && part.stroke.widest() * pixels < 3.2;
    return {part.stroke.start * scale * (crowded ? 0.7 : 1), part.stroke.end * scale * (crowded ? 0.7 : 1)};
  }

  /// A limb ends a little short, so that rounding does not push it out through its hand or foot.
  [[nodiscard]] Path tucked_in(const ShapeSource& source, Path limb) const {
    const std::span<Point> points = limb.points();
    if (points.size() < 2 || source.figure->skeleton.joints[source.part->limb.back()].hull.empty())
      return limb;
    const Point way = points.back() - points[points.size() - 2];
    points.back() = points.back() - way * std::min(0.7 / std::max(length(way) * job_.grid, 1e-9), 0.9);
    return limb;
  }

  void cut(std::size_t index) {
    const ShapeSource& source = job_.sources[index];
    const Shape& shape = job_.drawing.shapes[index];
    if (source.part == nullptr || shape.picture || features_.has_glyph(index)) return;
    const Part& part = *source.part;
    const double pixels = job_.pixels_for(source);
    const Gauge gauge(part, pixels);
    const std::optional<Coat> coat = job_.swatches.coat_of(*source.figure, part);
    const CutPart* host = host_of(shape);
    if (!coat || is_too_small(job_, source, gauge, *coat) || (host != nullptr && host->stencil.box.empty()))
      return;
    CutPart& own = cut_[index];
    own.stencil = cutter_.cut(part.limb.empty() ? shape.path : tucked_in(source, shape.path),
                              stroke_of(source, shape, pixels), source.carrier({}));
    own.shading = shading_of(part, gauge, pixels, features_.eye_height_beside(source) > 0);
    if (host != nullptr)
      own.stencil.for_each([&](int x, int y) {
        own.stencil.bits[own.stencil.offset(x, y)] = host->stencil.has(x, y) ? 1 : 0;
      });
    // A marking is a patch of its own only if there is room for its ink.
    const bool marking = host != nullptr && (gauge.ink < 0.6 || gauge.thickness < 3);
    own.patch =
        marking ? host->patch
                : cells_.add(patch_of(source, job_.grid * std::clamp(gauge.ink / job_.grid, least_ink, 1.0),
                                      gauge.thickness));
  }

  [[nodiscard]] static CellOwner patch_of(const ShapeSource& source, double ink, double thickness) {
    if (source.part == nullptr) return {.group = 2 * source.group};
    const Skeleton& skeleton = source.figure->skeleton;
    const JointIndex joint = source.part->joint;
    CellOwner patch{2 * source.group + (source.part->clip != no_part ? 1 : 0), &skeleton.joints[joint],
                    &skeleton, ink, thickness};
    patch.cut = source.part->piece != nullptr;
    if (skeleton.is_accessory()) {
      patch.role = CellOwner::Role::held;
    } else if (const Chain* limb =
                   skeleton.chain_under(source.part->shoulder == no_joint ? joint : source.part->shoulder)) {
      patch.member = limb;
      patch.role = CellOwner::Role::limb;
    } else if (skeleton.measures.has_head && ancestry_of(skeleton, joint).base == head_joint) {
      patch.member = &skeleton.joints[head_joint];
      patch.role = CellOwner::Role::head;
    } else if (joint >= skeleton.rig_joints && thickness >= shaded_thickness) {
      patch.member = patch.joint;
    }
    return patch;
  }

  [[nodiscard]] const CutPart* host_of(const Shape& shape) const {
    return shape.clip == Shape::none ? nullptr : &cut_[static_cast<std::size_t>(shape.clip)];
  }

  [[nodiscard]] bool in_group(int x, int y) const {
    return std::ranges::any_of(group_, [&](const CutPart& part) { return part.stencil.has(x, y); });
  }

  /// -1 in shadow and 1 in light. Parts that share their ink are shaded as one.
  [[nodiscard]] int shade_at(const CutPart& part, int x, int y) const {
    const auto& [shadow_x, shadow_y, light] = part.shading;
    const auto outside = [&](int dx, int dy) {
      return !part.stencil.has(x + dx, y + dy) && !in_group(x + dx, y + dy);
    };
    if (shadow_y == 0) return 0;
    if (outside(shadow_x, shadow_y)) return -1;
    if (light == 0) return 0;
    // The light is a crescent that tapers away well short of the shadow, so that they do not ring the part.
    const PixelRect& box = part.stencil.box;
    const Point place{(x + 0.5 - box.x) / box.width - 0.5, (y + 0.5 - box.y) / box.height - 0.5};
    const double facing = -dot(place, {0.5, 0.87}) / std::max(length(place), 1e-9);
    if (facing < 0.74) return 0;
    const int reach = static_cast<int>(std::ceil(light * (facing - 0.739) / 0.261));
    return outside(-(reach + 1) / 2, -reach) ? 1 : 0;
  }

  [[nodiscard]] bool is_eye(int x, int y) const {
    const CellOwner& patch = cells_.patches[cells_.at(x, y).patch];
    return patch.role == CellOwner::Role::feature && patch.thickness > 0;
  }

  /// How many pixels a part keeps from the eyes, or -1 if it may cover them. A dark nose would run into
  /// them, and the rim of spectacles would hide them.
  [[nodiscard]] int eye_clearance(const ShapeSource& source, const Stencil& stencil, Coat coat) const {
    const Part& part = *source.part;
    const double pixels = job_.pixels_for(source);
    if (source.figure->skeleton.is_accessory()) {
      return part.clip == no_part && part.stroke.widest() > 0 && part.stroke.widest() * pixels < 1.5 ? 0 : -1;
    }
    const bool nose = part.stroke.widest() == 0 && part.area < largest_nose && job_.swatches.is_dark(coat);
    return nose && std::min(stencil.box.width, stencil.box.height) > 2 ? 1 : -1;
  }

  [[nodiscard]] bool near_eye(int x, int y, int reach) const {
    return reach >= 0 &&
           (is_eye(x, y) || is_eye(x - reach, y) || is_eye(x + reach, y) || is_eye(x, y - reach));
  }

  /// A gradient is bands of its own colours.
  [[nodiscard]] static std::size_t band_at(const Paint& paint, const Gradient& gradient, Point point) {
    const Point place = paint.space.inverse()(point);
    const double at = paint.radial ? length(place) : place.x;
    const auto away = [&](const GradientStop& stop) { return std::abs(stop.at - at); };
    return static_cast<std::size_t>(std::ranges::min_element(gradient.stops, {}, away) -
                                    gradient.stops.begin());
  }

  /// A limb's ink may fade out towards one end, where it joins the body.
  [[nodiscard]] static bool is_inked_at(const Part& part, const Shape& shape, Point point) {
    if (part.ink.start > 0 && part.ink.end > 0) return true;
    if (part.ink.widest() == 0 || shape.path.empty()) return false;
    const double from_start = length(point - shape.path.points().front());
    const double along = from_start / std::max(from_start + length(point - shape.path.points().back()), 1e-9);
    return part.stroke.widest() == 0 ||
           std::lerp(part.ink.start, part.ink.end, along) > 0.4 * part.ink.widest();
  }

  [[nodiscard]] Cell::Kind kind_of(const ShapeSource& source, const Stencil& stencil, Coat coat) const {
    const Part& part = *source.part;
    const Gauge gauge(part, job_.pixels_for(source));
    if (part.stroke.widest() == 0)
      return std::max(stencil.box.width, stencil.box.height) == 1 ? Cell::Kind::kept : Cell::Kind::fill;
    if (is_on_wire_leg(job_, source)) return Cell::Kind::wire;
    const double width = gauge.thickness + 2 * gauge.ink;
    const bool thin = width < widest_wire || (job_.swatches.is_dark(coat) && gauge.thickness < 1.5);
    return thin && part.clip == no_part ? Cell::Kind::wire : Cell::Kind::fill;
  }

  void paint(std::size_t index) {
    const ShapeSource& source = job_.sources[index];
    const Shape& shape = job_.drawing.shapes[index];
    const CutPart* host = host_of(shape);
    if (shape.picture) {
      return paint_picture_cells(cells_, job_.swatches, shape, job_.grid,
                                 host != nullptr ? &host->stencil : nullptr,
                                 patch_of(source, 0, lit_thickness));
    }
    if (features_.has_glyph(index)) return features_.paint(index);
    if (!cut_[index].stencil.box.empty()) paint_part(source, shape, cut_[index]);
  }

  /// Whether it is a blush, a crease or a brow on a small face. An expression's own parts are not.
  [[nodiscard]] bool is_face_trim(const ShapeSource& source) const {
    const Part& part = *source.part;
    const double eye = features_.eye_height_beside(source);
    if (eye == 0 || eye >= roomy_eye || part.eyes != ~0U || part.mouths != ~0U) return false;
    const Gauge gauge(part, job_.pixels_for(source));
    return part.stroke.widest() > 0 ? gauge.thickness < 1.5 && lies_on_figure(source)
                                    : part.opacity < 1 && gauge.area < eye * eye;
  }

  void paint_part(const ShapeSource& source, const Shape& shape, const CutPart& own) {
    const Part& part = *source.part;
    boost::container::small_vector<std::optional<Coat>, 4> bands;
    if (part.gradient) {
      for (const GradientStop& stop : part.gradient->stops)
        bands.push_back(job_.swatches.coat_of(*source.figure, part, stop.color, job_.look.palette));
    } else {
      bands.push_back(job_.swatches.coat_of(*source.figure, part));
    }
    const Cell::Kind kind = kind_of(source, own.stencil, bands[0].value_or(Coat{}));
    const CutPart* host = host_of(shape);
    const bool crease = part.stroke.widest() > 0 && part.fill == "ink" && part.eyes == ~0U && !part.gradient;
    const int clearance = eye_clearance(source, own.stencil, bands[0].value_or(Swatches::white));
    const bool faint = part.stroke.widest() * job_.pixels_for(source) < least_detail_width;
    const bool on_trial = is_face_trim(source);
    if (on_trial) trim_.begin(&source.figure->skeleton.joints[part.joint], false);
    const auto put = [&](Cell& cell, const Cell& with) {
      on_trial ? trim_.paint(cell, with) : void(cell = with);
    };
    // An eye socket that reached the outline would look like a mask.
    const bool hollow = part.fill == "ink" && part.stroke.widest() == 0 && part.area > largest_nose &&
                        features_.eye_height_beside(source) > 0 && lies_on_figure(source);
    // A thread has no room for its ink, so it is darker itself.
    const bool thread = part.limb.empty() && host == nullptr && part.ink.widest() > 0 &&
                        part.stroke.widest() > 0 && part.stroke.widest() * job_.pixels_for(source) < 1.1;
    own.stencil.for_each([&](int x, int y) {
      const Point point = Point{x + 0.5, y + 0.5} * (1 / job_.grid);
      const std::optional<Coat> coat = bands[part.gradient ? band_at(shape.paint, *part.gradient, point) : 0];
      if (!coat || !cells_.can_paint(x, y) || near_eye(x, y, clearance)) return;
      if (hollow && (cells_.at(x - 1, y).empty() || cells_.at(x + 1, y).empty())) return;
      Cell& cell = cells_.at(x, y);
      if (crease && !cell.empty()) {
        Cell creased = cell;
        creased.coat.tone = faint ? deep_tone : line_tone;
        return put(cell, creased);
      }
      int shade = thread && !cell.empty() ? -2 : shade_at(own, x, y);
      if (shade == 0 && host != nullptr && coat->tone <= base_tone)
        shade = std::min(shade_at(*host, x, y), 0);
      const bool inked =
          host != nullptr && own.patch == host->patch ? cell.inked : is_inked_at(part, shape, point);
      put(cell,
          {.kind = kind == Cell::Kind::wire && !cell.empty() && cell.kind != kind ? Cell::Kind::fill : kind,
           .inked = inked,
           .coat = coat->stepped(inked || host != nullptr || part.limb.empty() ? shade : 0),
           .patch = own.patch});
    });
  }

  Cells& cells_;
  const PixelJob& job_;
  StencilCutter cutter_;
  FaceTrim trim_;
  FeaturePainter features_;
  std::vector<CutPart> cut_;  ///< One for each shape.
  std::span<const CutPart> group_;
};

}  // namespace

double PixelJob::pixels_for(const ShapeSource& source) const {
  const Skeleton& skeleton = source.figure->skeleton;
  if (skeleton.is_accessory()) return grid * std::sqrt(std::abs(source.carrier.determinant()));
  double scale = skeleton.proportions.size;
  for (JointIndex i = source.part->joint; i != no_joint && source.part->limb.empty();
       i = skeleton.joints[i].parent)
    scale *= skeleton.joints[i].scale;
  return grid * scale;
}

void paint_parts(Cells& cells, const PixelJob& job) { PartPainter(cells, job).paint_all(); }

}  // namespace sprite::detail

#include "raster/canvas.hpp"

#include <fmt/format.h>

#include <utility>

#include <sprite/error.hpp>
#include <sprite/limits.hpp>

#include "core/numbers.hpp"
#include "raster/coverage.hpp"
#include "raster/mask_cache.hpp"
#include "raster/mask_use.hpp"
#include "raster/mesh.hpp"
#include "raster/outline.hpp"
#include "raster/paint_kernels.hpp"
#include "raster/recording.hpp"
#include "raster/surfaces.hpp"
#include "raster/trim.hpp"

namespace sprite::detail {
namespace {

/// A shape's area in pixels about the origin: a polygon, or a mask and where it goes.
struct Area {
  Polygon polygon;
  Rect bounds;
  std::optional<MaskUse> use{};
  std::shared_ptr<const ShapeMask> mask{};
};

Area area_at(const Shape& shape, double density) {
  if (shape.picture) {
    return {{}, (Transform::scaling(density, density) * shape.picture_space).bounds(shape.picture->bounds)};
  }
  // In pixels: Cairo's default, but finer for a figure so small that it is mostly edges.
  const double tolerance = 0.05 * std::clamp(density, 1.0, 2.0);
  Area area{area_of(shape, density, tolerance), {}};
  align_to_rows(area.polygon, 1.5 * tolerance);
  area.bounds = area.polygon.bounds();
  return area;
}

Area reused_area_at(const Shape& shape, double density) {
  std::optional<MaskUse> use = mask_use_for(shape, density);
  return use ? Area{{}, use->bounds, std::move(use)} : area_at(shape, density);
}

void fetch_masks(std::vector<Area>& areas, const MaskCache& cache) {
  std::vector<MaskCache::Request> requests;
  requests.reserve(areas.size());
  for (Area& area : areas) {
    if (area.use) requests.push_back({area.use->key, area.mask});
  }
  cache.fetch(requests);
}

/// A coverage that other shapes refer to. It is zero as far around its box as they read.
struct KeptMask {
  [[nodiscard]] Rows<std::uint8_t> from(int x, int y) const {
    return plane.rows().from(x - box.x, y - box.y);
  }

  PixelRect box;
  MaskPlane plane;
};

class Canvas {
 public:
  /// `extent` is the canvas in pixels about the origin.
  Canvas(const Drawing& drawing, std::vector<Area> areas, double density, const PixelRect& extent,
         bool outlined)
      : drawing_(drawing),
        areas_(std::move(areas)),
        kept_(areas_.size()),
        last_use_(areas_.size(), Shape::none),
        density_(density),
        extent_(extent),
        pixels_(extent.width, extent.height),
        coverage_(extent.width, extent.height),
        silhouette_(outlined ? MaskPlane(extent.width, extent.height) : MaskPlane()) {
    for (int index = 0; index < count(); ++index) {
      for (const int used : references(index)) {
        if (used != Shape::none) last_use_[at(used)] = std::max(index, used);
      }
      if (const int hole = shape(index).hole; hole != Shape::none) kept_[at(hole)].box = box_of(index);
    }
  }

  void paint_all() {
    for (int index = 0; index < count(); ++index) {
      paint(index);
      release(index, index);
      for (const int used : references(index)) release(used, index);
    }
  }

  [[nodiscard]] const PixelPlane& pixels() const { return pixels_; }
  [[nodiscard]] const MaskPlane& silhouette() const { return silhouette_; }

 private:
  static std::size_t at(int index) { return static_cast<std::size_t>(index); }
  [[nodiscard]] int count() const { return static_cast<int>(areas_.size()); }
  [[nodiscard]] const Shape& shape(int index) const { return drawing_.shapes[at(index)]; }
  [[nodiscard]] std::array<int, 3> references(int index) const {
    return {shape(index).clip, shape(index).hole, shape(index).shaded_by};
  }

  void release(int index, int now) {
    if (index != Shape::none && last_use_[at(index)] == now) kept_[at(index)] = {};
  }

  /// The canvas pixels that a shape can touch.
  [[nodiscard]] PixelRect box_of(int index) const {
    return pixels_touched(areas_[at(index)].bounds).moved(-extent_.x, -extent_.y).intersected(pixels_.rect());
  }

  [[nodiscard]] PixelRect clipped_box_of(int index) const {
    PixelRect box = box_of(index);
    for (int clip = shape(index).clip; clip != Shape::none; clip = shape(clip).clip)
      box = box.intersected(box_of(clip));
    return box;
  }

  /// A shift across the whole canvas leaves nothing lit, and a longer one would only make the mask larger.
  [[nodiscard]] Point shadow_pixels(int index) const {
    const auto pixels = [&](double units, double most) {
      return std::clamp(std::round(units * density_), -most, most);
    };
    return {pixels(shape(index).shadow.x, extent_.width), pixels(shape(index).shadow.y, extent_.height)};
  }

  /// Puts a shape's coverage in `coverage_`, which is otherwise all zero. Returns the pixels that may have
  /// got some, which are at least those that are `wanted`.
  PixelRect rasterize(int index, const PixelRect& wanted) {
    Area& area = areas_[at(index)];
    if (area.use) {
      paint_mask(coverage_.rows().from(wanted.x, wanted.y), wanted.moved(extent_.x, extent_.y), *area.mask,
                 *area.use);
      return wanted;
    }
    for (Point& point : area.polygon.points) point = point - Point{1.0 * extent_.x, 1.0 * extent_.y};
    coverage_.fill(area.polygon);
    return box_of(index);
  }

  /// A shape's coverage within its own clip.
  const KeptMask& kept(int index) {
    KeptMask& mask = kept_[at(index)];
    if (!mask.plane.empty()) return mask;
    const int clip = shape(index).clip;
    const KeptMask* outer = clip == Shape::none ? nullptr : &kept(clip);
    const PixelRect box = clipped_box_of(index);
    const Point shadow = shadow_pixels(index);
    mask.box = mask.box.united(box).united(box.moved(static_cast<int>(shadow.x), static_cast<int>(shadow.y)));
    mask.plane = MaskPlane(std::max(mask.box.width, 0), std::max(mask.box.height, 0), max_vector_bytes / 4);
    if (box.empty()) return mask;

    const PixelRect covered = rasterize(index, box);
    const Rows<std::uint8_t> rows = mask.from(box.x, box.y);
    copy_rows<std::uint8_t>(coverage_.rows().from(box.x, box.y), rows, box.width, box.height);
    coverage_.clear(covered);
    if (outer != nullptr) multiply_coverage(rows, outer->from(box.x, box.y), box.width, box.height);
    return mask;
  }

  void paint(int index) {
    const Shape& self = shape(index);
    const PixelRect box = clipped_box_of(index);
    if (box.empty()) return;
    PaintJob job{.width = box.width,
                 .height = box.height,
                 .target = pixels_.rows().from(box.x, box.y),
                 .paint = &self.paint};
    if (self.outlined && !silhouette_.empty()) job.silhouette = silhouette_.rows().from(box.x, box.y);
    if (self.clip != Shape::none) job.clip = kept(self.clip).from(box.x, box.y);
    if (self.hole != Shape::none) job.hole = kept(self.hole).from(box.x, box.y);
    if (self.shaded_by != Shape::none) {
      const Point shadow = shadow_pixels(self.shaded_by);
      job.lit =
          kept(self.shaded_by).from(box.x + static_cast<int>(shadow.x), box.y + static_cast<int>(shadow.y));
      job.shadow_tint =
          premultiplied({drawing_.shadow_tint.r, drawing_.shadow_tint.g, drawing_.shadow_tint.b});
    }
    const Transform to_box =
        Transform::translation({-1.0 * (box.x + extent_.x), -1.0 * (box.y + extent_.y)}) *
        Transform::scaling(density_, density_);
    if (self.picture) return paint_picture(self, to_box, job);
    if (self.paint.ramp) job.to_gradient = (to_box * self.paint.space).inverse();

    if (last_use_[at(index)] != Shape::none) {
      job.coverage = kept(index).from(box.x, box.y);
      job.clip = {};
      return paint_coverage(job);
    }
    const PixelRect covered = rasterize(index, box);
    job.coverage = coverage_.rows().from(box.x, box.y);
    job.consume = box == covered;
    paint_coverage(job);
    if (!job.consume) coverage_.clear(covered);
  }

  static void paint_picture(const Shape& shape, const Transform& to_box, PaintJob job) {
    const PixelPlane layer(job.width, job.height);
    if (shape.mesh) {
      paint_mesh(layer, *shape.mesh, to_box * shape.picture_space);
    } else {
      run_painter(surface_over(layer).get(), to_box * shape.picture_space, shape.picture->paint);
    }
    if (job.silhouette) {
      const MaskPlane solid = silhouette_of(layer.rows(), job.width, job.height);
      const Paint nothing{.color = {0, 0, 0, 0}};
      paint_coverage({.width = job.width,
                      .height = job.height,
                      .target = job.target,
                      .silhouette = std::exchange(job.silhouette, {}),
                      .coverage = solid.rows(),
                      .clip = job.clip,
                      .paint = &nothing});
    }
    const MaskPlane opacity(job.width, job.height, 0,
                            static_cast<std::uint8_t>(to_byte(shape.paint.color.a)));
    job.coverage = opacity.rows();
    job.pixels = layer.rows();
    paint_coverage(job);
  }

  const Drawing& drawing_;
  std::vector<Area> areas_;
  std::vector<KeptMask> kept_;
  std::vector<int> last_use_;  ///< For a shape that others refer to, the last shape that needs its mask.
  double density_;
  PixelRect extent_;
  PixelPlane pixels_;
  Coverage coverage_;
  MaskPlane silhouette_;
};

/// How far outside a window, in pixels, shapes cast cel shadows into it.
double shadow_reach(const Drawing& drawing, double density) {
  double reach = 0;
  for (const Shape& shape : drawing.shapes) reach = std::max(reach, length(shape.shadow) * density);
  return reach;
}

}  // namespace

PixelRect window_pixels(const Rect& window, double density) {
  const auto pixels = [&](double units) { return static_cast<int>(std::lround(units * density)); };
  const int width = std::max(pixels(window.width), 1);
  const int height = std::max(pixels(window.height), 1);
  return {pixels(window.x), pixels(window.bottom()) - height, width, height};
}

Rect bounds_of(const Drawing& drawing) {
  if (drawing.window) return *drawing.window;
  Rect bounds;
  for (const Shape& shape : drawing.shapes) {
    if (shape.clip == Shape::none) bounds = bounds.united(area_at(shape, 1).bounds);
  }
  return bounds;
}

std::optional<Frame> bake_within(const Drawing& drawing, double density, const Finish& finish,
                                 std::int64_t most_pixels) {
  const double reach = (finish.outline.width + finish.outline.ring) * density;
  std::vector<Area> areas;
  areas.reserve(drawing.shapes.size());
  Rect bounds;
  for (const Shape& shape : drawing.shapes) {
    areas.push_back(drawing.masks == nullptr ? area_at(shape, density) : reused_area_at(shape, density));
    const Rect& own = areas.back().bounds;
    if (!std::isfinite(own.x + own.y + own.width + own.height))
      throw Error("a part's position is not finite");
    if (shape.clip == Shape::none && !own.empty())
      bounds = bounds.united(own.grown(shape.outlined ? reach : 0));
  }
  std::optional<PixelRect> window;
  if (drawing.window) {
    window = window_pixels(*drawing.window, density);
    bounds = to_rect(*window).grown(reach + shadow_reach(drawing, density) + 1);
  }
  const PixelRect extent = pixels_touched(bounds).grown(1);
  if (window) window = window->moved(-extent.x, -extent.y);
  if (std::max(extent.width, extent.height) > limits::frame_side ||
      std::int64_t{extent.width} * extent.height > most_pixels) {
    return std::nullopt;
  }

  if (drawing.masks != nullptr) fetch_masks(areas, *drawing.masks);
  Canvas canvas(drawing, std::move(areas), density, extent, reach > 0);
  canvas.paint_all();
  if (finish.flash > 0) whiten(canvas.pixels(), to_byte(finish.flash));
  if (reach > 0) draw_outline(canvas.pixels().rows(), canvas.silhouette(), finish.outline, density);
  return trim(canvas.pixels(), -extent.x, -extent.y, density, false, window);
}

Frame bake_drawing(const Drawing& drawing, double density, const Finish& finish) {
  if (auto frame = bake_within(drawing, density, finish, limits::frame_pixels)) return *std::move(frame);
  throw Error(
      fmt::format("at scale {:g} a frame would be too large (at most {} pixels a side and {} million in all)",
                  density, limits::frame_side, limits::frame_pixels / 1'000'000));
}

}  // namespace sprite::detail

#include "raster/mesh.hpp"

#include <cmath>

#include <sprite/limits.hpp>

#include "raster/polygon.hpp"
#include "raster/surfaces.hpp"

namespace sprite::detail {
namespace {

/// For a target that has no pixels, such as a PDF, a mesh is painted with this many to each of its points.
constexpr double pixels_to_a_point = 4;
/// Cairo cannot sample a triangle that is smaller than this, in pixels, or squeezed by more than that.
constexpr double least_triangle = 1e-6;
constexpr double most_squeeze = 1000;

std::vector<Point> mapped_corners(std::vector<Point> corners, const Transform& map) {
  for (Point& corner : corners) corner = map(corner);
  return corners;
}

/// A mesh between two grids of pixels.
struct MeshInPixels {
  MeshInPixels(const Mesh& mesh, const Transform& view)
      : level(mesh.flat->texture->level_for(mesh.scale * std::sqrt(std::abs(view.determinant())))),
        from(mapped_corners(mesh.flat->corners, level->to_pixels)),
        to(mapped_corners(mesh.corners, view)) {}

  std::shared_ptr<const Texture::Level> level;
  std::vector<Point> from;
  std::vector<Point> to;
};

void fill_triangles(cairo_t* cr, const MeshInPixels& mesh, std::span<const Triangle> triangles) {
  const Texels& texels = mesh.level->texels;
  const auto source = surface_over(texels.rows, texels.width, texels.height);
  // Smoothed edges would let the background through between triangles.
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
  for (const Triangle& triangle : triangles) {
    const Transform map = triangle_map(triangle, mesh.to, mesh.from);
    if (!(std::abs(map.determinant()) > least_triangle) ||
        !(std::abs(map.xx) + std::abs(map.yx) + std::abs(map.xy) + std::abs(map.yy) < most_squeeze))
      continue;
    const CairoPtr<cairo_pattern_t> pattern(cairo_pattern_create_for_surface(source.get()));
    const cairo_matrix_t matrix = to_cairo(map);
    cairo_pattern_set_matrix(pattern.get(), &matrix);
    cairo_pattern_set_filter(pattern.get(), texels.smooth ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
    cairo_set_source(cr, pattern.get());
    for (const std::uint32_t corner : triangle) cairo_line_to(cr, mesh.to[corner].x, mesh.to[corner].y);
    cairo_fill(cr);
  }
}

/// From a context's user space to pixels that lie on its target's.
Transform pixel_view_of(cairo_t* cr) {
  cairo_surface_t* target = cairo_get_group_target(cr);
  Point device{1, 1};
  cairo_surface_get_device_scale(target, &device.x, &device.y);
  if (cairo_surface_get_type(target) != CAIRO_SURFACE_TYPE_IMAGE) device = device * pixels_to_a_point;
  cairo_matrix_t m;
  cairo_get_matrix(cr, &m);
  return Transform::scaling(device.x, device.y) * Transform{m.xx, m.yx, m.xy, m.yy, m.x0, m.y0};
}

}  // namespace

void paint_mesh(const PixelPlane& target, const Mesh& mesh, const Transform& view) {
  const MeshInPixels placed(mesh, view);
  resample_triangles(target, placed.level->texels, placed.from, placed.to, mesh.flat->triangles);
}

void paint_mesh_plain(cairo_t* cr, const Mesh& mesh, double alpha) {
  Point first;
  Point last;
  cairo_clip_extents(cr, &first.x, &first.y, &last.x, &last.y);
  const Rect shown =
      Polygon{mesh.corners, {}}.bounds().intersected(Rect::between(first.x, first.y, last.x, last.y));
  if (shown.empty()) return;
  Transform view = pixel_view_of(cr);
  const Rect wanted = view.bounds(shown);
  const double fit = std::min(1.0, std::sqrt(limits::frame_pixels) / std::max(wanted.width, wanted.height));
  view = Transform::scaling(fit, fit) * view;
  const PixelRect box = pixels_touched(view.bounds(shown));
  if (box.empty()) return;
  view = Transform::translation({-1.0 * box.x, -1.0 * box.y}) * view;

  const Image layer(box.width, box.height);
  fill_triangles(layer.context(), MeshInPixels(mesh, view), mesh.flat->triangles);
  const SavedState saved(cr);
  transform(cr, view.inverse());
  cairo_set_source_surface(cr, layer.surface(), 0, 0);
  cairo_paint_with_alpha(cr, alpha);
}

}  // namespace sprite::detail

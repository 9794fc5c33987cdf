#include "raster/mask.hpp"

#include "raster/coverage.hpp"
#include "raster/mask_kernels.hpp"

namespace sprite::detail {
namespace {

/// In texels.
constexpr double mask_tolerance = 0.1;

Polygon area_in_texels(const MaskKey& key) {
  Shape shape{.stroke = {key.start_width, key.end_width}, .grow = key.grow};
  if (key.path == nullptr) {
    shape.path.move_to({}).line_to({1, 0});
  } else {
    shape.path = *key.path;
  }
  for (Point& point : shape.path.points()) {
    if (key.bend.rate != 0) point = key.bend(point);
    point = {point.x * key.scale.x, point.y * key.scale.y};
  }
  return area_of(shape, 1, mask_tolerance);
}

}  // namespace

ShapeMask::ShapeMask(const MaskKey& key) {
  Polygon area = area_in_texels(key);
  align_to_rows(area, 1.5 * mask_tolerance);
  // A texel lies on a corner of the cells that Cairo fills, and is made from the four by four around it.
  const PixelRect cells = pixels_touched(area.bounds()).grown(3);
  for (Point& point : area.points) point = point - Point{1.0 * cells.x, 1.0 * cells.y};
  Coverage coverage(cells.width, cells.height);
  coverage.fill(area);
  width = cells.width - 3;
  height = cells.height - 3;
  origin = {-2.0 - cells.x, -2.0 - cells.y};
  texels.resize(static_cast<std::size_t>(width) * static_cast<std::size_t>(height) + max_vector_bytes / 4);
  gather_pixels(coverage.rows(), {texels.data(), width}, width, height);
}

}  // namespace sprite::detail

#pragma once

#include <memory>
#include <span>
#include <vector>

#include "raster/texture.hpp"

namespace sprite::detail {

/// A texture cut into triangles. It is shared by every way in which it is bent.
struct Triangulation {
  std::shared_ptr<const Texture> texture;
  std::vector<Point> corners;       ///< In the texture's units.
  std::vector<Triangle> triangles;  ///< In the order of painting.
};

/// A bent picture.
struct Mesh {
  std::shared_ptr<const Triangulation> flat;
  std::vector<Point> corners;  ///< Where each of the triangulation's goes.
  double scale = 1;            ///< About how much that enlarges the texture.
};

/// Paints a mesh over `target`. `view` takes it to the target's pixels.
void paint_mesh(const PixelPlane& target, const Mesh& mesh, const Transform& view);

/// The plain twin of that: Cairo fills each triangle.
void paint_mesh_plain(cairo_t* cr, const Mesh& mesh, double alpha = 1);

}  // namespace sprite::detail

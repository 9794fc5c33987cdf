#pragma once

#include <cairo.h>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <sprite/cairo.hpp>
#include <sprite/color.hpp>
#include <sprite/path.hpp>

#include "raster/polygon.hpp"

namespace sprite::detail {

/// Premultiplied 0xAARRGGBB.
std::uint32_t premultiplied(const Color& color);

/// The colours of a gradient, as stops for Cairo and as a table for our kernel.
struct Ramp {
  struct Stop {
    double at;
    Color color;
  };

  /// `sorted` is in order of `at`, and not empty.
  explicit Ramp(std::vector<Stop> sorted);

  std::vector<Stop> stops;
  std::array<std::uint32_t, 256> table{};
};

/// A colour, or a gradient in a space of its own. A linear one runs from x = 0 to x = 1. A radial one runs
/// from a circle at the origin to a circle that encloses it.
struct Paint {
  [[nodiscard]] bool opaque() const;

  Color color{};
  std::shared_ptr<const Ramp> ramp{};
  Transform space{};  ///< From the gradient's space to the drawing's.
  bool radial = false;
  double start_radius = 0;
  Point end_centre{};
  double end_radius = 1;
};

class MaskCache;
struct Mesh;

/// Turns each point about `pivot`, by `rate` radians for each unit of its distance, as far as `reach`.
struct Bend {
  [[nodiscard]] double angle_at(Point point) const { return rate * std::min(length(point - pivot), reach); }
  Point operator()(Point point) const { return Transform::rotation(angle_at(point), pivot)(point); }
  friend bool operator==(const Bend&, const Bend&) = default;

  Point pivot{};
  double reach = 0;
  double rate = 0;
};

/// The standing form that a shape is posed from, which lets a bake reuse its coverage from other frames.
struct Model {
  const Path* path = nullptr;  ///< Null if there is none. It must outlive the cache of masks.
  Point extent{};              ///< About its width and height.
  Bend bend{};                 ///< Moves the path's points first.
  Transform place{};           ///< Then takes them to the drawing.
  Point scale{1, 1};           ///< That of `place`, rounded so that many frames have the same.
  Taper stroke{};              ///< The shape's, if `place` had just that scale.
  bool limb = false;           ///< It has no path, but is a smooth line that keeps its widths as it moves.
};

/// One area to paint. Indices are positions in the drawing, or `none`.
struct Shape {
  static constexpr int none = -1;

  Path path{};
  Taper stroke{};        ///< If not 0, the area is this line along `path` and not its inside.
  double grow = 0;       ///< Moves the edge outwards. The path must be simple.
  Paint paint{};         ///< For a picture, only the colour's alpha counts.
  int clip = none;       ///< Paints only inside this earlier shape.
  int hole = none;       ///< Paints only outside this shape.
  int shaded_by = none;  ///< Takes this shape's cel shadow; it may be its own index.
  Point shadow{};        ///< The cel shadow is what the shape no longer covers when moved back by this.
  bool outlined = true;  ///< Part of the silhouette that the sticker outline goes round.
  std::shared_ptr<const Picture> picture{};  ///< Replaces `path`.
  Transform picture_space{};
  /// What the picture is, if it is bent. Its `paint` is then the slow way to the same pixels.
  std::shared_ptr<const Mesh> mesh{};
  Model model{};
};

/// Makes a shape show a mesh, which is in the drawing's space.
void set_mesh(Shape& shape, Mesh mesh);

/// A figure in design units, back to front. It can be painted two ways, with the same result.
struct Drawing {
  std::vector<Shape> shapes;
  Color shadow_tint{0.8, 0.74, 0.84};  ///< Multiplies colours in cel shadow.
  std::optional<Rect> window{};        ///< Only this shows, and its frame is not trimmed within it.
  const MaskCache* masks = nullptr;    ///< Where a bake keeps the coverage of the shapes' models.
};

/// The area of a shape that is not a picture, at `density` pixels to a unit.
Polygon area_of(const Shape& shape, double density, double tolerance);

void append_contour(cairo_t* cr, std::span<const Point> points);
void append_polygon(cairo_t* cr, const Polygon& polygon);

}  // namespace sprite::detail

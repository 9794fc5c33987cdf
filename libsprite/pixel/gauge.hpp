#pragma once

#include <algorithm>

#include "pixel/part_painter.hpp"

namespace sprite::detail {

/// In pixels.
inline constexpr double least_detail_width = 0.68;

/// The size of a part in the standing figure, in pixels.
struct Gauge {
  Gauge(const Part& part, double pixels)
      : length(std::max(part.bounds.width, part.bounds.height) * pixels),
        area(part.area * pixels * pixels),
        thickness(part.stroke.widest() > 0 ? (part.stroke.start + part.stroke.end) / 2 * pixels
                                           : 1.25 * area / std::max(length, 1e-9)),
        ink(part.ink.widest() * pixels) {}

  double length;
  double area;
  double thickness;
  double ink;
};

/// Whether a part is left out. It is judged by the standing figure.
bool is_too_small(const PixelJob& job, const ShapeSource& source, const Gauge& gauge, Coat coat);

/// Many thin legs would run together, with an outline each. So each is one dark line, with nothing on it.
bool is_on_wire_leg(const PixelJob& job, const ShapeSource& source);

/// Whether it is drawn on an earlier part of its joint, as a crease or a whisker is.
bool lies_on_figure(const ShapeSource& source);

}  // namespace sprite::detail

#pragma once

#include <functional>

#include <sprite/definition.hpp>

namespace sprite::detail {

/// A smooth map of the plane.
using PointMap = std::function<Point(Point)>;

/// The middle of a shape's points; the origin for a limb.
Point middle_of_shape(const PartDef& part);

/// How much the map stretches x and y at a point.
Point stretch_at(const PointMap& map, Point point);

/// Puts a part's shape, gradient and widths through a map. Eyes, mouths and small blobs keep their form, and
/// a limb goes with its joints instead.
void reshape_part(PartDef& part, const PointMap& map);

}  // namespace sprite::detail

#pragma once

#include <optional>

#include <sprite/path.hpp>

// Measuring and remaking the outlines of parts.

namespace sprite::detail {

struct Span {
  [[nodiscard]] double middle() const { return (from + to) / 2; }
  [[nodiscard]] double size() const { return to - from; }

  double from = 0;
  double to = 0;
};

/// From the first to the last crossing of a level or an upright line; none if it misses.
std::optional<Span> row_of(const Path& path, double y);
std::optional<Span> column_of(const Path& path, double x);

bool encloses(const Path& path, Point point);

/// What lies left of `axis`, with its mirror image in place of the rest. A contour that crosses the axis more
/// than twice stays as it is.
Path left_half_mirrored(const Path& path, double axis);

/// A trunk that is drawn from the side, seen from its end: as high, `radius` to either side of x = 0 where it
/// was longest, and narrower where it was shorter, as at a neck.
Path end_on(const Path& path, double radius);

/// The smallest rounded shape that holds `path` and its mirror image about `axis`.
Path wrapped_round(const Path& path, double axis);

}  // namespace sprite::detail

#include "raster/outline.hpp"

#include <vector>

#include <sprite/limits.hpp>

#include "core/report.hpp"
#include "raster/drawing.hpp"
#include "raster/outline_kernels.hpp"

namespace sprite::detail {
namespace {

/// Distances in a column are bytes, so a wider offset takes several steps.
constexpr double longest_step = 250;

int reach_of(double radius) { return static_cast<int>(std::ceil(radius)); }

std::vector<Tap> make_taps(double radius) {
  std::vector<Tap> taps;
  for (int offset = 0; offset <= reach_of(radius); ++offset) {
    const auto margin = [&](int rows) {
      const double distance = std::sqrt(offset * offset + rows * rows);
      return static_cast<std::int8_t>(std::lrint(std::clamp((radius - distance) * 127, -128.0, 127.0)));
    };
    // Rows nearer than this are well inside the circle, and share the table's first entry.
    const double inside = radius > 1 ? (radius - 1) * (radius - 1) - offset * offset : 0;
    int first = std::max(0, static_cast<int>(std::sqrt(std::max(inside, 0.0))) - 1);
    if (reach_of(radius) < Tap::last_entry) first = 0;
    for (; margin(first) > -127; first += 15) {
      // Straight above or below, the nearest pixel always beats the one behind it.
      Tap tap{{}, {}, offset, static_cast<std::uint8_t>(first), offset > 0.45 * radius};
      for (std::size_t row = 0; row < 15; ++row) {
        tap.nearest[row] = margin(first + static_cast<int>(row));
        tap.behind[row] = margin(first + static_cast<int>(row) + 1);
      }
      tap.nearest[15] = tap.behind[15] = -128;
      taps.push_back(tap);
    }
  }
  return taps;
}

/// Successive frames nearly always have the same radius.
std::span<const Tap> taps_for(double radius) {
  static thread_local double known_radius = -1;
  static thread_local std::vector<Tap> taps;
  if (radius != known_radius) {
    taps = make_taps(radius);
    known_radius = radius;
  }
  return taps;
}

MaskPlane offset_of(const MaskPlane& silhouette, double radius) {
  const double step = std::min(radius, longest_step);
  MaskPlane grown = spread(scan_columns(silhouette, reach_of(step)), silhouette, taps_for(step));
  return step < radius ? offset_of(grown, radius - step) : std::move(grown);
}

}  // namespace

void check_outline(const Outline& outline, double density) {
  require([&](const Report& report) {
    report["outline"].within(outline.width, 0, limits::line_width);
    report["ring"].within(outline.ring, 0, limits::line_width);
    report["scale"].within(density, limits::min_density, limits::max_density);
  });
}

void draw_outline(Rows<std::uint32_t> pixels, const MaskPlane& silhouette, const Outline& outline,
                  double density) {
  // No offset needs to reach further than across the image.
  const double across = silhouette.width() + silhouette.height();
  const MaskPlane inner =
      outline.width > 0 ? offset_of(silhouette, std::min(outline.width * density, across)) : MaskPlane();
  const MaskPlane outer =
      outline.ring > 0 ? offset_of(silhouette, std::min((outline.width + outline.ring) * density, across))
                       : MaskPlane();
  if (!inner.empty()) {
    paint_bands(pixels, silhouette, {&inner, premultiplied(outline.color)},
                {outer.empty() ? nullptr : &outer, premultiplied(outline.ring_color)});
  } else if (!outer.empty()) {
    paint_bands(pixels, silhouette, {&outer, premultiplied(outline.ring_color)}, {});
  }
}

}  // namespace sprite::detail

#pragma once

#include <cstdint>

#include <sprite/cairo.hpp>
#include <sprite/decor.hpp>
#include <sprite/definition.hpp>

// Plain things to put on a stage, whose pixels are known without drawing them.

namespace sprite::testing {

inline constexpr Color red{1, 0, 0};
inline constexpr Color green{0, 1, 0};
inline constexpr Color blue{0, 0, 1};
inline constexpr std::uint32_t red_pixel = 0xffff0000;
inline constexpr std::uint32_t green_pixel = 0xff00ff00;
inline constexpr std::uint32_t blue_pixel = 0xff0000ff;

inline Picture filled(const Rect& rect, const Color& color, double corner = 0) {
  return {rect, [=](cairo_t* cr) {
            append_path(cr, Path::box(rect, corner));
            set_source(cr, color);
            cairo_fill(cr);
          }};
}

/// A square with its top left corner at the origin.
inline Decor tile(const Color& color, double side = 10) {
  return {"tile", filled({0, 0, side, side}, color).paint};
}

/// A disc about the origin.
inline Decor disc(const Color& color, double radius = 10) {
  return {"disc", filled(Rect{}.grown(radius), color, radius).paint};
}

}  // namespace sprite::testing

#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <sprite/api.hpp>

namespace sprite {

/// The standard easing families. `hold` stays at 0 until the end.
enum class Ease : std::uint8_t {
  // clang-format off
  linear,     hold,
  in_quad,    out_quad,    in_out_quad,
  in_cubic,   out_cubic,   in_out_cubic,
  in_sine,    out_sine,    in_out_sine,
  in_back,    out_back,    in_out_back,
  in_elastic, out_elastic, in_out_elastic,
  in_bounce,  out_bounce,  in_out_bounce,
  // clang-format on
};

/// Maps progress to eased progress: 0 to 0 and 1 to 1. `k` is clamped to that range.
SPRITE_API double ease(Ease kind, double k);

/// The curve of CSS's `cubic-bezier()`. `k`, `x1` and `x2` are clamped to the range 0 to 1.
SPRITE_API double cubic_bezier(double x1, double y1, double x2, double y2, double k);

/// The easing spelled as in `Ease`, such as "out_back". Throws `Error` for an unknown name.
SPRITE_API Ease ease_named(std::string_view name);

/// A standard easing or a cubic Bézier, as a value.
class SPRITE_API Easing {
 public:
  constexpr Easing(Ease kind = Ease::linear) : kind_(kind) {}
  constexpr Easing(double x1, double y1, double x2, double y2) : is_bezier_(true), bezier_{x1, y1, x2, y2} {}

  double operator()(double k) const;

 private:
  Ease kind_ = Ease::linear;
  bool is_bezier_ = false;
  std::array<double, 4> bezier_{};
};

}  // namespace sprite

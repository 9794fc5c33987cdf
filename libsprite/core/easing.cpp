#include <sprite/easing.hpp>

#include "core/names.hpp"
#include "core/numbers.hpp"

namespace sprite {
namespace {

using detail::pi;
using detail::tau;
using detail::unit;

constexpr auto ease_names = std::to_array<std::string_view>(
    {"linear",      "hold",           "in_quad",      "out_quad",    "in_out_quad",
     "in_cubic",    "out_cubic",      "in_out_cubic", "in_sine",     "out_sine",
     "in_out_sine", "in_back",        "out_back",     "in_out_back", "in_elastic",
     "out_elastic", "in_out_elastic", "in_bounce",    "out_bounce",  "in_out_bounce"});

/// Four parabolas, each rebounding to a quarter of the height before.
double bounce_out(double k) {
  const double x = k * 2.75;
  if (x < 1) return x * x;
  if (x < 2) return (x - 1.5) * (x - 1.5) + 0.75;
  if (x < 2.5) return (x - 2.25) * (x - 2.25) + 0.9375;
  return (x - 2.625) * (x - 2.625) + 0.984375;
}

/// A family's "in" form. By convention back and elastic use other constants in each half of "in-out".
double ease_in(Ease family, double k, bool half) {
  switch (family) {
    case Ease::in_quad:
      return k * k;
    case Ease::in_cubic:
      return k * k * k;
    case Ease::in_sine:
      return 1 - std::cos(k * pi / 2);
    case Ease::in_back: {
      const double overshoot = 1.70158 * (half ? 1.525 : 1);
      return k * k * ((overshoot + 1) * k - overshoot);
    }
    case Ease::in_elastic:
      return std::exp2(10 * (k - 1)) * std::cos(tau * (k - 1) / (half ? 0.45 : 0.3));
    default:
      return 1 - bounce_out(1 - k);
  }
}

}  // namespace

double ease(Ease kind, double k) {
  k = unit(k);
  if (k == 0 || k == 1 || kind == Ease::linear) return k;
  if (kind == Ease::hold) return 0;
  const int form = (static_cast<int>(kind) - static_cast<int>(Ease::in_quad)) % 3;
  const auto family = static_cast<Ease>(static_cast<int>(kind) - form);
  if (form == 0) return ease_in(family, k, false);
  if (form == 1) return 1 - ease_in(family, 1 - k, false);
  return k < 0.5 ? ease_in(family, 2 * k, true) / 2 : 1 - ease_in(family, 2 - 2 * k, true) / 2;
}

double cubic_bezier(double x1, double y1, double x2, double y2, double k) {
  k = unit(k);
  if (k == 0 || k == 1) return k;
  const auto along = [](double a, double b, double s) {
    return 3 * s * (1 - s) * (a * (1 - s) + b * s) + s * s * s;
  };
  // x never falls, so halving finds the parameter, also where the slope is zero.
  double low = 0;
  double high = 1;
  for (int step = 0; step < 40; ++step) {
    const double middle = (low + high) / 2;
    (along(unit(x1), unit(x2), middle) < k ? low : high) = middle;
  }
  return along(y1, y2, (low + high) / 2);
}

Ease ease_named(std::string_view name) {
  return static_cast<Ease>(detail::index_named("easing", name, ease_names));
}

double Easing::operator()(double k) const {
  return is_bezier_ ? cubic_bezier(bezier_[0], bezier_[1], bezier_[2], bezier_[3], k) : ease(kind_, k);
}

}  // namespace sprite

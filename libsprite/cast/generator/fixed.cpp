#include "cast/generator/fixed.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace sprite::detail::seeded {
namespace {

Fixed sine(Fixed degrees) {
  while (degrees > 180) degrees = degrees - 360;
  while (degrees < -180) degrees = degrees + 360;
  const Fixed x = degrees * 3.14159265 / 180;
  Fixed sum;
  Fixed term = x;
  for (int power = 3; power < 21; power += 2) {
    sum = sum + term;
    term = -term * x * x / (power * (power - 1));
  }
  return sum;
}

}  // namespace

Fixed root(Fixed value, int degree) {
  Fixed result;
  for (Fixed step = 64; step > 0; step = step / 2) {
    const Fixed guess = result + step;
    if (guess * guess * (degree == 3 ? guess : Fixed(1)) < value) result = guess;
  }
  return result;
}

Vec heading(Fixed degrees) { return {sine(degrees), sine(degrees - 90)}; }

Vec Place::operator()(Vec point) const {
  const Vec scaled{point.x * scale.x, point.y * scale.y};
  if (degrees == 0) return at + scaled;
  const Vec up = heading(degrees);
  return at + Vec{-up.y, up.x} * scaled.x - up * scaled.y;
}

std::string text(Fixed value) {
  const int tenths = (value * 10).rounded();
  const std::string whole = fmt::format("{}{}", tenths < 0 ? "-" : "", std::abs(tenths) / 10);
  return tenths % 10 == 0 ? whole : fmt::format("{}.{}", whole, std::abs(tenths) % 10);
}

std::string text(Vec point) { return fmt::format("[{}, {}]", text(point.x), text(point.y)); }

}  // namespace sprite::detail::seeded

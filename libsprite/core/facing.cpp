#include <sprite/facing.hpp>

#include <fmt/format.h>

#include <array>

#include "core/names.hpp"
#include "core/numbers.hpp"

namespace sprite {
namespace {

constexpr auto facing_names = std::to_array<std::string_view>(
    {"right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right"});

constexpr double degree = detail::pi / 180;
/// How far past its boundary a facing holds.
constexpr double stickiness = 6 * degree;

/// The angles from level at which a diagonal begins and ends. It takes in both the 45 degrees of a top-down
/// game and the 27 of an isometric one.
constexpr double diagonal_from = 16 * degree;
constexpr double diagonal_to = 67.5 * degree;

/// How far a movement at `angle` is outside the facing's share of the circle; negative inside it.
double angle_outside(Facing facing, double angle, bool diagonals) {
  const auto step = static_cast<int>(facing);
  double centre = step * detail::pi / 4;
  double half = detail::pi / 4;
  if (step % 2 == 1) {
    centre = std::atan2(std::sin(centre) * std::tan((diagonal_from + diagonal_to) / 2), std::cos(centre));
    half = (diagonal_to - diagonal_from) / 2;
  } else if (diagonals) {
    half = step % 4 == 0 ? diagonal_from : detail::pi / 2 - diagonal_to;
  }
  return std::abs(std::remainder(angle - centre, detail::tau)) - half;
}

}  // namespace

std::string_view facing_name(Facing facing) {
  const auto index = static_cast<std::size_t>(facing);
  return index < facing_names.size() ? facing_names[index] : std::string_view();
}

Facing facing_named(std::string_view name) {
  std::string spelled(detail::trimmed(name));
  std::ranges::replace_if(spelled, [](char letter) { return letter == '-' || letter == ' '; }, '_');
  return static_cast<Facing>(detail::index_named("facing", spelled, facing_names));
}

const std::vector<Facing>& facings(int directions) {
  using enum Facing;
  static const std::vector four{right, down, left, up};
  static const std::vector eight{right, down_right, down, down_left, left, up_left, up, up_right};
  if (directions == 4) return four;
  if (directions == 8) return eight;
  throw Error(fmt::format("there can be 4 or 8 directions, not {}", directions));
}

Point travel_of(Facing facing) {
  constexpr double diagonal = std::numbers::sqrt2 / 2;
  constexpr std::array<double, 8> sines{0, diagonal, 1, diagonal, 0, -diagonal, -1, -diagonal};
  const auto step = facing > Facing::up_right ? 0 : static_cast<std::size_t>(facing);
  return {sines[(step + 2) % 8], detail::camera_pitch * sines[step]};
}

Facing facing_toward(Point movement, Facing current, int directions) {
  const std::vector<Facing>& choices = facings(directions);
  if (movement == Point{} || std::isnan(movement.x) || std::isnan(movement.y)) return current;
  const auto outside = [angle = std::atan2(movement.y, movement.x), directions](Facing facing) {
    return angle_outside(facing, angle, directions == 8);
  };
  if (std::ranges::count(choices, current) > 0 && outside(current) < stickiness) return current;
  return std::ranges::min(choices, {}, outside);
}

}  // namespace sprite

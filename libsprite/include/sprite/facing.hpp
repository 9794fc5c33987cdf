#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/geometry.hpp>

namespace sprite {

/// Which way a character looks and walks on screen, clockwise. `down` is toward the viewer.
enum class Facing : std::uint8_t { right, down_right, down, down_left, left, up_left, up, up_right };

/// The facing that a mirror shows.
constexpr Facing mirrored(Facing facing) { return static_cast<Facing>((12 - static_cast<int>(facing)) % 8); }

/// Whether it is one of the three left facings, which are mirror images of the right ones.
constexpr bool is_mirrored(Facing facing) { return facing > Facing::down && facing < Facing::up; }

/// The facing whose frames this one shows: one of the five views that are baked.
constexpr Facing view_of(Facing facing) {
  if (facing > Facing::up_right) return Facing::right;
  return is_mirrored(facing) ? mirrored(facing) : facing;
}

/// As written in files and on the command line. Empty for a value that is not one of the enumerators.
SPRITE_API std::string_view facing_name(Facing facing);
/// Throws `Error` for an unknown name.
SPRITE_API Facing facing_named(std::string_view name);

/// The facings of a game with 4 or 8 directions, clockwise from `right`. Throws `Error` for another number.
SPRITE_API const std::vector<Facing>& facings(int directions = 8);

/// How far a figure goes on screen for each unit that it walks. The camera looks down at the ground, so a
/// step up or down the screen is half as long as one across it.
SPRITE_API Point travel_of(Facing facing);

/// The facing for a movement on screen, among 4 or 8 `directions`. `current` holds while there is no
/// movement, and a little way past its boundaries, so that a figure does not flicker along one. Throws
/// `Error` as `facings` does.
SPRITE_API Facing facing_toward(Point movement, Facing current = Facing::right, int directions = 8);

}  // namespace sprite

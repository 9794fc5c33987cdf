#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/cairo.hpp>
#include <sprite/geometry.hpp>

namespace sprite {

/// What to take from a PNG or an SVG file, and where to put it: the `image` table of a character file.
/// Picture units are a PNG's pixels, or the units of an SVG's `viewBox`.
struct PictureOptions {
  std::vector<std::string> elements{};  ///< Of an SVG file, by id or label. Empty for all of it.
  std::optional<Rect> crop{};           ///< In picture units.
  std::optional<Point> at{};            ///< Where `origin` goes, in design units. Unset: between the feet.
  /// In picture units. Unset: the centre of the ink if `at` is set, or else the middle of the bottom edge.
  std::optional<Point> origin{};
  double scale = 1;                ///< Design units to a picture unit.
  std::optional<double> height{};  ///< Of the ink, in design units. Replaces `scale`.
  bool smooth = true;              ///< False keeps a PNG's pixels square when it is enlarged.
  bool overflow = false;           ///< True keeps what crosses the edge of an SVG's page.
};

/// A shape for `PartDef`. Throws `Error` if the file cannot be read, is past the limits or draws nothing.
SPRITE_API Picture load_picture(const std::filesystem::path& file, const PictureOptions& options = {});

/// Whether this build of the library reads SVG files.
SPRITE_API bool reads_svg();

}  // namespace sprite

#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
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

/// Whether this build of the library reads SVG files, by itself or with a reader that it was lent.
SPRITE_API bool reads_svg();

/// A group or a shape of an SVG file.
struct SvgNode {
  std::string id{};
  std::string label{};  ///< What its editor calls it.
  bool hidden = false;
  bool blends = false;    ///< Whether it mixes with what lies behind it.
  bool filtered = false;  ///< Whether it has a filter.
  Point pivot_offset{};   ///< From the middle of its bounds to where its editor turns it.
  std::vector<SvgNode> children{};
};

/// The nodes of an SVG file from `first` to `last`, in the order of painting. Each is named by its place:
/// "/2/1" is the first child of the root's second. An empty one stands for that end of the file.
struct SvgRange {
  std::string first{};
  std::string last{};  ///< It shows even if it, or a group around it, is hidden.
  bool with_last = true;
  Rect view{};  ///< The page, or an area around it. Nothing past it need be drawn.
};

/// An SVG file, as another program has read it.
struct SvgDocument {
  Rect page{};
  SvgNode root{};
  std::function<void(cairo_t*, const SvgRange&)> draw{};  ///< In the units of the page.
};

/// `read_link` gives the bytes of an image that the file links to. Both throw `Error`.
using SvgReader = std::function<SvgDocument(
    std::string_view bytes, const std::function<std::string(const std::string& address)>& read_link)>;

/// Gives a build without librsvg a way to read SVG files, such as a browser's. Call it before any thread
/// loads a picture. A build with librsvg, or without pictures, ignores it.
SPRITE_API void lend_svg_reader(const SvgReader& reader);

}  // namespace sprite

#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/cairo.hpp>
#include <sprite/clip.hpp>
#include <sprite/facing.hpp>

// Finds a figure and its joints in a drawing (docs/drawings.md). It writes no file.
// Positions are the picture's own: the pixels of the upright picture, or the units of an SVG's `viewBox`.

namespace sprite {

struct DrawnJoint {
  std::string name{};
  Point at{};
};

/// Corrections. What is unset is guessed.
struct TraceOptions {
  std::optional<Body> body{};  ///< A biped, a quadruped, or a blob, which has no limbs.
  /// The rest of a limb follows the joints that are given. A hand or a foot adds a limb that was not found.
  std::vector<DrawnJoint> joints{};
  std::optional<Facing> faces{};  ///< `left` or `right`.
  std::optional<Rect> crop{};     ///< The part of the picture to look in.
  /// Holds the images that an SVG links to. No other file is read, and without it, none is.
  std::optional<std::filesystem::path> folder{};
};

/// One of a stack of pictures that have the same size.
struct LayerFile {
  std::string name{};  ///< Such as "left arm.png".
  std::string bytes{};
};

/// A `[[drawing.layer]]` of a character file.
struct TracedLayer {
  std::string file{};                   ///< The name of a `LayerFile`, or
  std::vector<std::string> elements{};  ///< elements of the SVG.
  std::optional<Rect> crop{};
  std::string joint{};    ///< Empty if it is bent as a flat picture is.
  std::string feature{};  ///< "eyes" or "mouth", if it shows only in these `states` of them.
  std::vector<std::string> states{};
};

struct Tracing {
  Body body = Body::blob;
  Facing faces = Facing::right;
  std::vector<DrawnJoint> joints{};  ///< As drawn. Limbs that were not found are left out.
  bool pixel_art = false;
  /// A PNG of the figure alone, which covers `figure.bounds`. Empty where the drawing serves as it is.
  std::string cutout{};
  std::vector<TracedLayer> layers{};            ///< Back to front. Empty for the whole picture.
  std::vector<std::string> notes{};             ///< Sentences that say what was found and what was left out.
  Picture original{};                           ///< The whole drawing.
  Picture figure{};                             ///< What is kept of it.
  std::vector<std::filesystem::path> linked{};  ///< The images that were read, from `TraceOptions::folder`.
};

/// From the bytes of a PNG, a JPEG, a WebP or an SVG file. Throws `Error` for anything else, for a picture
/// that is damaged or past the limits, for one of no figure or of several, and for bad options.
SPRITE_API Tracing trace_drawing(std::string_view bytes, const TraceOptions& options = {});

/// The same from the layers of one drawing, in any order.
SPRITE_API Tracing trace_layers(std::span<const LayerFile> files, const TraceOptions& options = {});

/// A PNG that shows the figure and its joints over the faded drawing, on a grid numbered in its units.
SPRITE_API std::string tracing_overlay(const Tracing& tracing);

}  // namespace sprite

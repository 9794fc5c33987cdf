#pragma once

#include <cairo.h>

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <sprite/cairo.hpp>
#include <sprite/character.hpp>
#include <sprite/decor.hpp>
#include <sprite/renderer.hpp>

// What the gallery, the studio and the crowd share.

namespace sprite::viewer {

/// From 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex) {
  return {(hex >> 16 & 255) / 255.0, (hex >> 8 & 255) / 255.0, (hex & 255) / 255.0};
}

/// Where a view paints. Its size is in pixels.
struct Easel {
  cairo_t* cr;
  int width;
  int height;
  double density;  ///< Pixels to a unit of the interface: 2 on a HiDPI screen.
  Renderer& renderer;
  DecorStore& decor;
};

/// The largest step of the default ladder that is at most `scale`: frames drawn at one need no filter.
double step_below(double scale);

/// What the look covers in the course of a clip, in design units about the feet, in all of `shown`.
/// Throws `Error` as `bake` does.
Rect extent_of(const Look& look, const Clip& clip, const std::vector<Facing>& shown);

/// The facing so many eighths of a turn on, clockwise.
Facing turned(Facing facing, int eighths);

/// Seconds into a clip that plays over and over. A one-shot rests on its last pose before it starts again.
double repeating(const Clip& clip, double t);

/// A surface on a frame's pixels, to paint from. The frame must outlive it.
CairoPtr<cairo_surface_t> surface_of(const Frame& frame);

/// Adds a rectangle with round corners to the current path.
void add_rounded(cairo_t* cr, const Rect& area, double radius);
void fill(cairo_t* cr, const Rect& area, const Color& color);
void fill_oval(cairo_t* cr, Point centre, Point radius, const Color& color);
/// Fills the current path, fading from `upper` at height `top` to `lower` at `bottom`.
void fill_fading(cairo_t* cr, double top, const Color& upper, double bottom, const Color& lower);

/// Tufts, flowers and stones to scatter on grass.
const std::vector<Decor>& meadow_props();

}  // namespace sprite::viewer

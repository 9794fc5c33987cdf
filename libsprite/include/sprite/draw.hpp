#pragma once

#include <cairo.h>

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include <sprite/api.hpp>
#include <sprite/color.hpp>
#include <sprite/facing.hpp>
#include <sprite/frame.hpp>
#include <sprite/geometry.hpp>

namespace sprite {

namespace detail {
struct TargetState;
}  // namespace detail

/// Where and how to draw. Only `blink` and `facing` choose another frame; the rest applies at blit time.
struct SPRITE_API Placement {
  double x = 0;  ///< Where the feet go, in the target's user space.
  double y = 0;
  double scale = 1;
  bool flip = false;   ///< Mirrors it, so that what faces right faces left.
  double stretch = 1;  ///< Height about the feet; the width is its inverse.
  double alpha = 1;
  bool snap = true;     ///< Puts the feet on a whole device pixel: sharper and faster.
  double rotation = 0;  ///< Radians about the feet, clockwise on screen.

  // These apply to characters, not to bare frames.
  double shadow = 0;    ///< Opacity of the ground shadow; 0.25 suits most scenes.
  double altitude = 0;  ///< How far the ground is below `y`, in user space. The shadow lies there.
  bool blink = false;   ///< Shuts the eyes if they are open.

  double flash = 0;  ///< Whitens what is drawn. Its ink stays dark up to 0.8, and at 1 all is white.

  /// Chooses a character's view. A left facing mirrors whatever is drawn, and `flip` mirrors that again.
  Facing facing = Facing::right;
  /// Colours what is drawn, while its ink stays dark. The alpha is the strength.
  Color tint{0, 0, 0, 0};

  /// Whether the frame is drawn mirrored, by `flip` or by a left facing.
  [[nodiscard]] constexpr bool is_flipped() const { return flip != is_mirrored(facing); }
  /// Maps design units to user space, before snapping.
  [[nodiscard]] Transform transform() const;
};

/// Premultiplied pixels that the caller owns, laid out as in a `Frame`. One user unit is one pixel.
struct PixelBuffer {
  std::uint32_t* pixels = nullptr;
  int width = 0;
  int height = 0;
  int stride = 0;  ///< Bytes from one row to the next, a multiple of 4; 0 for rows with no gap.
};

/// What to draw on: a Cairo context, with its matrix, clip, group and operator, or bare pixels.
/// Drawing never changes a context's state and never leaves it in error.
class SPRITE_API Target {
 public:
  Target(cairo_t* context) : context_(context) {}
  Target(const PixelBuffer& buffer) : buffer_(buffer) {}

  /// Reads the context's matrix, clip, group and operator once, for many small draws. Read it again after
  /// changing any of those.
  static Target read(cairo_t* context);

  [[nodiscard]] cairo_t* context() const { return context_; }
  [[nodiscard]] const PixelBuffer& buffer() const { return buffer_; }
  [[nodiscard]] const detail::TargetState* state() const { return state_.get(); }

 private:
  cairo_t* context_ = nullptr;
  PixelBuffer buffer_{};
  std::shared_ptr<const detail::TargetState> state_;
};

/// Draws a frame. A number that is not finite, a zero scale or a position off the target draws nothing.
SPRITE_API void draw(const Target& target, const Frame& frame, const Placement& placement = {});

/// Where `draw` puts a frame's pixels on a target that has one pixel to a user unit: for a quad on a GPU.
/// Pixel art is magnified by a whole number, and lies on whole pixels.
SPRITE_API Transform frame_transform(const Frame& frame, const Placement& placement);

/// The frame with the placement's tint and flash in its pixels: for a GPU renderer that has no shaders.
SPRITE_API Frame tinted(const Frame& frame, const Placement& placement);

/// A frame and its place. The caller keeps the frame alive.
struct Stamp {
  const Frame* frame = nullptr;
  Placement placement{};
};

/// The same pixels as one `draw` for each stamp in order, but what is hidden is skipped.
SPRITE_API void draw(const Target& target, std::span<const Stamp> stamps);

/// The instruction set that the pixel kernels use on this processor, such as "AVX2".
SPRITE_API std::string simd_target();

/// Holds the kernels to an instruction set and those below it, for the whole process: to see what a lesser
/// processor would do. Throws `Error`, listing the choices, for one that this processor or build lacks.
SPRITE_API void limit_simd(const std::string& target);

}  // namespace sprite

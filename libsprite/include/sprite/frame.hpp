#pragma once

#include <cairo.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include <sprite/api.hpp>
#include <sprite/color.hpp>
#include <sprite/geometry.hpp>

namespace sprite {

namespace detail {
struct FrameData;
}

/// A baked picture, trimmed to its ink. A cheap immutable handle, safe to share among threads, that outlives
/// its eviction and its renderer. A picture with no ink is one transparent pixel.
class SPRITE_API Frame {
 public:
  /// One transparent pixel, with id 0.
  Frame();
  explicit Frame(std::shared_ptr<const detail::FrameData> data) : data_(std::move(data)) {}

  /// Never reused in a process: a good key for a texture.
  [[nodiscard]] std::uint64_t id() const;
  [[nodiscard]] int width() const;
  [[nodiscard]] int height() const;
  /// Bytes from one row to the next.
  [[nodiscard]] int stride() const;
  /// `CAIRO_FORMAT_ARGB32`: premultiplied, one native-endian 0xAARRGGBB word a pixel.
  [[nodiscard]] const std::uint8_t* pixels() const;
  /// Where the origin (between the feet) lies, in pixels from the top left. It may be outside the frame.
  [[nodiscard]] int pivot_x() const;
  [[nodiscard]] int pivot_y() const;
  /// Pixels to a design unit.
  [[nodiscard]] double density() const;
  /// Whether it is pixel art, which is to be magnified by whole numbers and without filtering.
  [[nodiscard]] bool pixel_art() const;

  /// The pixel at a column and row; 0 outside the frame.
  [[nodiscard]] std::uint32_t pixel(int x, int y) const;
  [[nodiscard]] std::uint64_t pixel_count() const;
  /// The memory it holds, with its row index.
  [[nodiscard]] std::size_t bytes() const;
  /// The rectangle it covers, in design units about the origin.
  [[nodiscard]] Rect bounds() const;

  [[nodiscard]] const detail::FrameData& data() const { return *data_; }

 private:
  std::shared_ptr<const detail::FrameData> data_;
};

/// The sticker outline: the round offset of a figure's silhouette. Widths are design units.
struct Outline {
  double width = 0;
  Color color{0.16, 0.12, 0.2};
  double ring = 0;  ///< A second band outside the first, as on a die-cut sticker.
  Color ring_color{1, 1, 1};

  friend bool operator==(const Outline&, const Outline&) = default;
};

struct BakeOptions {
  double density = 1;  ///< Pixels to a design unit.
  Outline outline{};
};

/// Bakes your own Cairo drawing, made in design units about the origin. Its bounds are found for you.
/// The outline follows what is at least 45% opaque; anything fainter counts as a glow.
/// Throws `Error` if `paint` throws, leaves save and restore unbalanced or breaks its context.
SPRITE_API Frame bake(const std::function<void(cairo_t*)>& paint, const BakeOptions& options = {});

/// Outlines what is on an ARGB32 image surface, in place; the outline is cut at the surface's edges.
/// Throws `Error` for any other surface.
SPRITE_API void add_outline(cairo_surface_t* image, const Outline& outline, double density = 1);

}  // namespace sprite

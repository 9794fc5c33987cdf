#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/color.hpp>
#include <sprite/frame.hpp>
#include <sprite/geometry.hpp>

namespace sprite {

enum class AlphaMode : std::uint8_t {
  premultiplied,
  straight,  ///< With colour bled under transparent pixels, so that filtering leaves no dark fringe.
};

/// The order of a pixel's bytes in memory.
enum class ByteOrder : std::uint8_t { bgra, rgba };

struct AtlasOptions {
  int page_size = 2048;  ///< Pixels a side, from 16 to 16384.
  /// With this many pages full, the frames unused for longest give up their space. More pages are opened
  /// only if what is drawn between two calls of `begin_frame` does not fit.
  int pages = 2;
  AlphaMode alpha = AlphaMode::premultiplied;
  ByteOrder order = ByteOrder::bgra;
};

/// Where a frame's pixels are. A transparent border of one pixel lies around `rect`.
struct AtlasSlot {
  int page = 0;
  PixelRect rect{};
};

/// Pixels to copy into a page's texture.
struct AtlasUpload {
  int page = 0;
  PixelRect rect{};
  std::vector<std::uint8_t> pixels{};  ///< Four bytes a pixel, with no gap between rows.
};

/// The screen that `Renderer::place` lays a crowd out for.
struct AtlasView {
  Transform camera{};  ///< From the units of placements to the screen's pixels.
  /// In those pixels. What lies outside it is left out and not baked. Unset, all is kept.
  std::optional<Rect> visible{};
};

/// One textured rectangle to draw.
struct AtlasQuad {
  AtlasSlot slot{};
  Transform transform{};  ///< From pixels of the slot, counted from its top left, to those of the screen.
  double alpha = 1;       ///< This and the next two are as in `Placement`, from 0 to 1.
  double flash = 0;
  Color tint{0, 0, 0, 0};
  std::size_t instance = 0;  ///< Its position in the crowd.
  bool shadow = false;       ///< Whether it is that instance's ground shadow.
  bool pixel_art = false;    ///< Whether it is to be drawn without filtering.
};

struct AtlasStats {
  int pages = 0;
  std::size_t frames = 0;
  std::uint64_t uploads = 0;
  std::uint64_t evictions = 0;
};

/// Keeps frames in the textures of a GPU renderer. It owns no texture: it says where each frame is, and what
/// to upload. One thread uses an atlas at a time.
///
/// Each time the screen is drawn: `begin_frame`, `place` each frame or `Renderer::place` a crowd, upload
/// `take_uploads`, then draw.
class SPRITE_API TextureAtlas {
 public:
  /// Throws `Error` for an option out of range.
  explicit TextureAtlas(const AtlasOptions& options = {});
  TextureAtlas(TextureAtlas&&) noexcept;
  TextureAtlas& operator=(TextureAtlas&&) noexcept;
  ~TextureAtlas();

  /// Lets the space of the frames placed so far be reused.
  void begin_frame();
  /// The slot holds until the next `begin_frame`. Throws `Error` for a frame that is larger than a page.
  AtlasSlot place(const Frame& frame);
  /// What was placed for the first time since the last call. Upload in this order.
  std::vector<AtlasUpload> take_uploads();
  /// Forgets all frames and pages, as after a lost device.
  void clear();

  [[nodiscard]] const AtlasOptions& options() const;
  [[nodiscard]] AtlasStats stats() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sprite

#pragma once

#include <cairo.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/color.hpp>
#include <sprite/geometry.hpp>
#include <sprite/path.hpp>

// Owners for Cairo's handles, and this library's values in Cairo's terms.

namespace sprite {

struct CairoRelease {
  void operator()(cairo_t* context) const { cairo_destroy(context); }
  void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
  void operator()(cairo_pattern_t* pattern) const { cairo_pattern_destroy(pattern); }
  void operator()(cairo_path_t* path) const { cairo_path_destroy(path); }
  void operator()(cairo_rectangle_list_t* list) const { cairo_rectangle_list_destroy(list); }
};

template <class Handle>
using CairoPtr = std::unique_ptr<Handle, CairoRelease>;

/// `cairo_save` now, `cairo_restore` at the end of the scope.
class SavedState {
 public:
  explicit SavedState(cairo_t* cr) : cr_(cr) { cairo_save(cr); }
  SavedState(const SavedState&) = delete;
  SavedState& operator=(const SavedState&) = delete;
  ~SavedState() { cairo_restore(cr_); }

 private:
  cairo_t* cr_;
};

/// A transparent ARGB32 image surface and a context on it.
class SPRITE_API Image {
 public:
  /// Throws `Error` for a side below 1 or above `limits::frame_side`.
  Image(int width, int height);

  [[nodiscard]] cairo_t* context() const { return context_.get(); }
  [[nodiscard]] cairo_surface_t* surface() const { return surface_.get(); }
  [[nodiscard]] int width() const { return cairo_image_surface_get_width(surface()); }
  [[nodiscard]] int height() const { return cairo_image_surface_get_height(surface()); }
  /// Premultiplied 0xAARRGGBB; 0 outside the image.
  [[nodiscard]] std::uint32_t pixel(int x, int y) const;
  /// Replaces every pixel.
  void fill(const Color& color);

 private:
  CairoPtr<cairo_surface_t> surface_;
  CairoPtr<cairo_t> context_;
};

/// Art that Cairo calls draw, such as a PNG or an SVG element. `paint` may run on several threads at once.
struct Picture {
  Rect bounds{};
  std::function<void(cairo_t*)> paint{};
  /// Around the ink, for resting it on the ground. Empty: the corners of `bounds`.
  std::vector<Point> hull{};
};

inline void set_source(cairo_t* cr, const Color& color) {
  cairo_set_source_rgba(cr, color.r, color.g, color.b, color.a);
}

inline cairo_matrix_t to_cairo(const Transform& t) { return {t.xx, t.yx, t.xy, t.yy, t.x0, t.y0}; }

/// `cairo_transform`. `by` must have an inverse.
inline void transform(cairo_t* cr, const Transform& by) {
  const cairo_matrix_t matrix = to_cairo(by);
  cairo_transform(cr, &matrix);
}

/// Adds `path` to the context's current path.
SPRITE_API void append_path(cairo_t* cr, const Path& path);

}  // namespace sprite

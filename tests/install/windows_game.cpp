// A C++ program that includes windows.h first, draws with the DLL's Cairo, and catches the DLL's errors.

#ifdef _WIN32
#include <windows.h>
#endif

#include <cstdint>
#include <cstring>

#include <sprite/sprite.hpp>

int main() {
  const sprite::Look cat = sprite::builtin("cat").look();
  const sprite::CairoPtr<cairo_surface_t> surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 100, 100));
  const sprite::CairoPtr<cairo_t> cr(cairo_create(surface.get()));
  sprite::Renderer renderer;
  renderer.draw(cr.get(), cat, cat.clip("idle"), 0, {.x = 50, .y = 90});
  cairo_surface_flush(surface.get());
  std::uint32_t middle = 0;
  std::memcpy(&middle, cairo_image_surface_get_data(surface.get()) + sizeof middle * (55 * 100 + 50),
              sizeof middle);
  if (middle >> 24 != 0xff) return 1;
  try {
    (void)sprite::builtin("knigt");
  } catch (const sprite::Error& error) {
    return std::strstr(error.what(), "'knight'") != nullptr ? 0 : 2;
  }
  return 3;
}

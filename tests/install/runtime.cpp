// A game that links only the runtime. It fails unless a character comes out on its picture.
#include <sprite/sprite.hpp>

int main() {
  const sprite::Character cat = sprite::builtin("cat");
  const sprite::Image image(100, 100);
  sprite::Renderer renderer({.workers = 2});
  renderer.draw(image.context(), cat.look({.wear = {"scarf"}}), cat.clip("run"), 0.1, {.x = 50, .y = 95});
  cairo_surface_flush(image.surface());
  const auto* pixels = reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(image.surface()));
  int opaque = 0;
  for (int i = 0; i < image.width() * image.height(); ++i) opaque += pixels[i] >> 24 == 255 ? 1 : 0;
  return opaque > 1000 && opaque < 6000 ? 0 : 1;
}

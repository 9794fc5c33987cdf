#include <sprite/sprite.hpp>

int main() {
  const sprite::Character cat = sprite::builtin("cat");
  const sprite::Look look = cat.look({.skin = "arctic", .wear = {"scarf"}});
  const sprite::Image image(800, 200);  // or any cairo_t of your own
  sprite::Renderer renderer;
  for (int i = 0; i < 5; ++i)
    renderer.draw(image.context(), look, cat.clip("run"), i * 0.07,
                  {.x = 90.0 + i * 155, .y = 185, .scale = 2});
  sprite::write_file("hello.png", sprite::encode_png(image.surface()));
}

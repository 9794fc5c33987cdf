#include <doctest/doctest.h>

#include <array>

#include <sprite/sprite.h>
#include <sprite/sprite.hpp>

#include "pixel/inspection.hpp"
#include "support/pictures.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

constexpr int canvas_side = 400;

/// Whether an image is made of squares of `zoom` that line up with a point.
bool is_in_blocks(const Image& image, int zoom, int x0, int y0) {
  for (int y = zoom; y < image.height(); ++y) {
    for (int x = zoom; x < image.width(); ++x) {
      if (image.pixel(x, y) != image.pixel(x - (x - x0 % zoom) % zoom, y - (y - y0 % zoom) % zoom))
        return false;
    }
  }
  return !ink_of(image).empty();
}

/// Cairo's own unfiltered magnification.
Image magnified(const Frame& frame, int zoom, Point feet, bool flip = false) {
  Image small(frame.width(), frame.height());
  draw(small.context(), frame,
       {.x = 1.0 * frame.pivot_x(), .y = 1.0 * frame.pivot_y(), .scale = frame.density()});
  Image image(canvas_side, canvas_side);
  transform(image.context(), Transform::translation(feet) * Transform::scaling(flip ? -zoom : zoom, zoom));
  cairo_set_source_surface(image.context(), small.surface(), -frame.pivot_x(), -frame.pivot_y());
  cairo_pattern_set_filter(cairo_get_source(image.context()), CAIRO_FILTER_NEAREST);
  cairo_paint(image.context());
  return image;
}

}  // namespace

TEST_CASE("live drawing magnifies the art by whole numbers, however that is asked for") {
  const Character knight = builtin("knight");
  const Look look = knight.look({.pixel = true});
  const Clip clip = look.clip("run");
  Renderer renderer;
  const auto drawn = [&](const Look& with, const Placement& placement, double device = 1) {
    Image image(canvas_side, canvas_side);
    cairo_scale(image.context(), device, device);
    renderer.draw(image.context(), with, clip, 0, placement);
    return image;
  };
  const Frame full = bake(look, clip.frame_pose(0), 1);
  const Frame half = bake(look, clip.frame_pose(0), 0.5);
  const Point feet{200, 360};
  CHECK(compare(drawn(look, {.x = 200.3, .y = 360, .scale = 4, .snap = false}), magnified(full, 4, feet))
            .largest == 0);
  CHECK(compare(drawn(look, {.x = 200, .y = 360, .scale = 3, .flip = true}), magnified(full, 3, feet, true))
            .largest == 0);
  CHECK(compare(drawn(look, {.x = 50, .y = 90, .scale = 0.5}, 4), magnified(half, 4, feet)).largest == 0);
  const Look zoomed = knight.look({.pixel = true, .zoom = 4});
  CHECK(compare(drawn(zoomed, {.x = 200, .y = 360, .scale = 2}), magnified(half, 4, feet)).largest == 0);
  CHECK(compare(magnified(bake(zoomed, clip.frame_pose(0), 2), 1, feet), magnified(half, 4, feet)).largest ==
        0);
  CHECK(renderer.stats().pixels == full.pixel_count() + 2 * half.pixel_count());
}

TEST_CASE("a stretch or a turn keeps pixels square, and adds no colour") {
  const Look look = builtin("cat").look({.pixel = true});
  std::set<std::uint32_t> colors{0};
  add_colors(colors, bake(look, Pose{}, 1));
  const Image image(canvas_side, canvas_side);
  Renderer().draw(image.context(), look, Pose{},
                  {.x = 151, .y = 302, .scale = 3, .stretch = 1.23, .rotation = 0.4});
  CHECK(is_in_blocks(image, 3, 151, 302));
  for (int i = 0; i < canvas_side * canvas_side; i += 3)
    REQUIRE(colors.contains(image.pixel(i % canvas_side, i / canvas_side)));
}

TEST_CASE("a crowd of pixel art has the pixels of single draws") {
  std::vector<Instance> crowd;
  for (int i = 0; i < 40; ++i) {
    const Look look = builtin(i % 2 == 0 ? "dog" : "witch").look({.pixel = i % 5 != 0});
    crowd.push_back({look,
                     look.clip("walk"),
                     0.1 * i,
                     {.x = i * 37.3 - 400 * std::floor(i / 11.0),
                      .y = 20 + 10.0 * i,
                      .scale = 0.5 + 0.5 * (i % 6),
                      .flip = i % 3 == 0,
                      .stretch = i % 4 == 0 ? 0.8 : 1,
                      .alpha = i % 7 == 0 ? 0.5 : 1,
                      .shadow = 0.25}});
  }
  Renderer renderer;
  const Image together(canvas_side, canvas_side);
  const Image singly(canvas_side, canvas_side);
  renderer.draw(together.context(), crowd);
  for (const Instance& one : crowd) renderer.draw(singly.context(), one);
  CHECK(compare(together, singly).largest == 0);
}

TEST_CASE("an instance's sockets go with the pixels that are drawn") {
  const Look look = builtin("knight").look({.pixel = true, .zoom = 4});
  const Clip clip = look.clip("walk");
  std::set<std::pair<long, long>> offsets;
  for (int i = 0; i < clip.frames(); ++i) {
    const Instance one{
        look, clip, (i + 0.5) * clip.seconds() / clip.frames(), {.x = 200, .y = 360, .scale = 2}};
    const Point at = one.anatomy().socket("face")->at;
    offsets.emplace(std::lround(at.x * 64) % 256, std::lround(at.y * 64) % 256);
  }
  CHECK(offsets.size() == 1);
}

TEST_CASE("the C interface makes pixel art in a palette") {
  sprite_character* cat = nullptr;
  sprite_look* look = nullptr;
  REQUIRE(sprite_character_open("cat", &cat) == SPRITE_OK);
  sprite_look_spec options{};
  options.size = sizeof options;
  options.palette_file = "no-such-palette.hex";
  CHECK(sprite_character_look(cat, &options, &look) != SPRITE_OK);
  const std::array<std::uint32_t, 2> palette{0x102030, 0xf0e0d0};
  options.palette_file = nullptr;
  options.palette = palette.data();
  options.palette_count = palette.size();
  REQUIRE(sprite_character_look(cat, &options, &look) == SPRITE_OK);
  sprite_clip* idle = nullptr;
  sprite_renderer* renderer = nullptr;
  sprite_frame* frame = nullptr;
  REQUIRE(sprite_look_clip_open(look, "idle", &idle) == SPRITE_OK);
  REQUIRE(sprite_renderer_create(nullptr, &renderer) == SPRITE_OK);
  sprite_instance instance = sprite_instance_default();
  instance.look = look;
  instance.clip = idle;
  REQUIRE(sprite_renderer_frame(renderer, &instance, &frame) == SPRITE_OK);
  CHECK(sprite_frame_is_pixel_art(frame));
  sprite_frame_info info{};
  REQUIRE(sprite_frame_get_info(frame, &info) == SPRITE_OK);
  const auto* pixels = reinterpret_cast<const std::uint32_t*>(info.pixels);
  CHECK(std::set(pixels, pixels + info.width * info.height) == std::set{0U, 0xff102030, 0xfff0e0d0});
  sprite_frame_free(frame);
  sprite_renderer_free(renderer);
  sprite_clip_free(idle);
  sprite_look_free(look);
  sprite_character_free(cat);
}

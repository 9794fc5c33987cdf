#include <doctest/doctest.h>

#include <cstring>

#include <sprite/cairo.hpp>
#include <sprite/error.hpp>
#include <sprite/renderer.hpp>
#include <sprite/texture_atlas.hpp>

#include "support/pictures.hpp"
#include "support/random.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

Frame block(int width, int height, const Color& color) {
  return bake([&](cairo_t* cr) {
    cairo_rectangle(cr, 0, 0, width, height);
    set_source(cr, color);
    cairo_fill(cr);
  });
}

/// What a GPU would hold.
class Textures {
 public:
  explicit Textures(int side) : side_(side) {}

  void upload(const std::vector<AtlasUpload>& uploads) {
    for (const auto& [page, rect, pixels] : uploads) {
      REQUIRE(rect.intersected({0, 0, side_, side_}) == rect);
      REQUIRE(std::ssize(pixels) == 4 * rect.width * rect.height);
      texels_.resize(std::max(texels_.size(), index(page + 1, 0, 0)), 0xdeadbeef);
      for (int y = 0; y < rect.height; ++y) {
        std::memcpy(&texels_[index(page, rect.x, rect.y + y)], pixels.data() + 4 * y * rect.width,
                    4 * static_cast<std::size_t>(rect.width));
      }
    }
  }

  /// Whether the slot holds the frame, inside a transparent border.
  [[nodiscard]] bool shows(const AtlasSlot& slot, const Frame& frame) const {
    for (int y = -1; y <= frame.height(); ++y) {
      for (int x = -1; x <= frame.width(); ++x) {
        if (texels_.at(index(slot.page, slot.rect.x + x, slot.rect.y + y)) != frame.pixel(x, y)) return false;
      }
    }
    return slot.rect.width == frame.width() && slot.rect.height == frame.height();
  }

  /// Draws a quad as a GPU would, but for its tint and flash.
  void draw(cairo_t* cr, const AtlasQuad& quad) {
    const PixelRect& rect = quad.slot.rect;
    const CairoPtr<cairo_surface_t> texture(cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(&texels_.at(index(quad.slot.page, rect.x, rect.y))),
        CAIRO_FORMAT_ARGB32, rect.width, rect.height, 4 * side_));
    const SavedState saved(cr);
    const cairo_matrix_t matrix = to_cairo(quad.transform);
    cairo_set_matrix(cr, &matrix);
    cairo_set_source_surface(cr, texture.get(), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             quad.pixel_art ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
    cairo_paint_with_alpha(cr, quad.alpha);
  }

 private:
  [[nodiscard]] std::size_t index(int page, int x, int y) const { return (page * side_ + y) * side_ + x; }

  int side_;
  std::vector<std::uint32_t> texels_;
};

std::vector<Frame> random_blocks(Random& random, int count) {
  std::vector<Frame> frames;
  frames.reserve(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i) {
    const Color color{random.between(0, 1), random.between(0, 1), random.between(0, 1)};
    frames.push_back(block(1 + random.below(40), 1 + random.below(40), color));
  }
  return frames;
}

}  // namespace

TEST_CASE("an atlas reuses space, and never that of a frame drawn since begin_frame") {
  Random random(1);
  const std::vector<Frame> frames = random_blocks(random, 400);
  TextureAtlas atlas({.page_size = 128, .pages = 2});
  Textures textures(128);
  for (int tick = 0; tick < 400; ++tick) {
    atlas.begin_frame();
    std::vector<std::pair<AtlasSlot, Frame>> drawn;
    for (int i = 0; i < 12; ++i) {
      const Frame& frame = frames[static_cast<std::size_t>((tick + random.below(30)) % 400)];
      drawn.emplace_back(atlas.place(frame), frame);
    }
    textures.upload(atlas.take_uploads());
    for (const auto& [slot, frame] : drawn) REQUIRE(textures.shows(slot, frame));
  }
  CHECK(atlas.stats().pages == 2);
  CHECK(atlas.stats().evictions > 300);
}

TEST_CASE("an atlas opens more pages rather than lose a frame, and uploads nothing once warm") {
  Random random(2);
  const std::vector<Frame> frames = random_blocks(random, 200);
  TextureAtlas atlas({.page_size = 128, .pages = 1});
  Textures textures(128);
  for (const Frame& frame : frames) atlas.place(frame);
  textures.upload(atlas.take_uploads());
  atlas.begin_frame();
  for (const Frame& frame : frames) CHECK(textures.shows(atlas.place(frame), frame));
  CHECK(atlas.take_uploads().empty());
  CHECK(atlas.stats().uploads == 200);

  atlas.clear();
  CHECK(atlas.place(frames.back()).page == 0);
  CHECK(atlas.take_uploads().size() == 1);
}

TEST_CASE("an atlas gives either alpha in either byte order") {
  using Texel = std::array<int, 4>;
  const Frame frame = block(1, 1, {1, 0.5, 0, 0.4});
  const auto texel = [&](AlphaMode alpha, ByteOrder order, std::size_t index) {
    TextureAtlas atlas({.alpha = alpha, .order = order});
    atlas.place(frame);
    const std::vector<std::uint8_t> bytes = atlas.take_uploads().at(0).pixels;
    return Texel{bytes.at(4 * index), bytes.at(4 * index + 1), bytes.at(4 * index + 2),
                 bytes.at(4 * index + 3)};
  };
  CHECK(texel(AlphaMode::premultiplied, ByteOrder::bgra, 4) == Texel{0, 51, 102, 102});
  CHECK(texel(AlphaMode::premultiplied, ByteOrder::rgba, 4) == Texel{102, 51, 0, 102});
  CHECK(texel(AlphaMode::straight, ByteOrder::bgra, 4) == Texel{0, 128, 255, 102});
  CHECK(texel(AlphaMode::straight, ByteOrder::rgba, 4) == Texel{255, 128, 0, 102});
  CHECK(texel(AlphaMode::straight, ByteOrder::rgba, 3) == Texel{255, 128, 0, 0});
  CHECK(texel(AlphaMode::premultiplied, ByteOrder::rgba, 3) == Texel{0, 0, 0, 0});
}

TEST_CASE("an atlas takes a frame that fills a page, and refuses a larger one") {
  TextureAtlas atlas({.page_size = 50});
  CHECK(atlas.place(block(48, 48, {})).rect == PixelRect{1, 1, 48, 48});
  CHECK_THROWS_WITH_AS(atlas.place(block(49, 3, {})), doctest::Contains("page_size"), Error);
  CHECK_THROWS_AS(TextureAtlas({.page_size = 0}), Error);
}

TEST_CASE("a crowd's quads show what drawing it does, shadows included") {
  const Character cat = builtin("cat");
  const Clip run = cat.clip("run");
  const std::vector<Instance> crowd{
      {cat.look(), run, 0.1, {.x = 40.3, .y = 80, .shadow = 0.4, .altitude = 12, .facing = Facing::up_left}},
      {cat.look(), run, 0.3, {.x = 5000, .y = 80, .shadow = 0.4, .facing = Facing::down}},
      {cat.look(), run, 0.2, {.x = 90, .y = 90, .scale = 0.8, .stretch = 1.2, .alpha = 0.6, .rotation = 0.4}},
      {cat.look(), run, std::nan(""), {.x = 90, .y = 90, .shadow = 1}},
      {cat.look({.pixel = true}), run, 0, {.x = 150, .y = 90, .flip = true}}};
  const Transform camera{2, 0, 0, 2, 10, 20};
  Renderer renderer;
  TextureAtlas atlas({.page_size = 512});
  std::vector<AtlasQuad> quads(9);
  renderer.place(atlas, crowd, quads, {camera, Rect{0, 0, 400, 260}});
  std::vector<std::pair<std::size_t, bool>> order;
  Textures textures(512);
  textures.upload(atlas.take_uploads());
  const Image ours(400, 260);
  for (const AtlasQuad& quad : quads) {
    textures.draw(ours.context(), quad);
    order.emplace_back(quad.instance, quad.shadow);
  }
  CHECK(order == decltype(order){{0, true}, {0, false}, {2, false}, {4, false}});
  CHECK(renderer.stats().bakes == 4);

  const Image theirs(400, 260);
  const cairo_matrix_t matrix = to_cairo(camera);
  cairo_set_matrix(theirs.context(), &matrix);
  Renderer().draw(theirs.context(), crowd);
  CHECK(ink_of(theirs).width > 300);
  CHECK(compare(ours, theirs).largest <= 4);

  renderer.place(atlas, crowd, quads);
  CHECK(quads.size() == 6);
}

TEST_CASE("a figure that is larger than a page does not cost the crowd its quads") {
  const Character cat = builtin("cat");
  const std::vector<Instance> crowd{{cat.look(), cat.clip("idle"), 0, {.scale = 3}},
                                    {cat.look(), cat.clip("idle"), 0, {.flash = 2, .tint = {1, 0, 0, 0.2}}}};
  TextureAtlas atlas({.page_size = 128});
  std::vector<AtlasQuad> quads;
  CHECK_THROWS_WITH_AS(Renderer().place(atlas, crowd, quads), doctest::Contains("page_size"), Error);
  REQUIRE(quads.size() == 1);
  CHECK((quads[0].instance == 1 && quads[0].flash == 1 && quads[0].tint == Color{1, 0, 0, 0.2}));
}

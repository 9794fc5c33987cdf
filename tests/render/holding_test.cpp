// What a renderer keeps alive besides frames, and when it lets go.

#include <doctest/doctest.h>

#include <sprite/sprite.hpp>

#include "render/dots.hpp"
#include "support/scratch_folder.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

/// It holds a copy of `token` while it lives.
Character holder_of(const std::shared_ptr<int>& token, bool broken = false) {
  return define({.name = "holder", .paint = [token, broken](cairo_t* cr, const Pose&, const Palette&) {
                   if (broken) throw Error("broken");
                   cairo_rectangle(cr, 0, -4, 4, 4);
                   cairo_fill(cr);
                 }});
}

/// Each of its looks takes some 64 kB.
Character with_large_palette() {
  CharacterDef def{.name = "rainbow", .parts = {{.shape = Path::box({-2, -4, 4, 4})}}};
  for (int i = 0; i < 1000; ++i) def.palette[fmt::format("c{}", i)] = "#123";
  return define(def);
}

}  // namespace

TEST_CASE(
    "characters that the program has let go are freed, though their bakes failed or two renderers drew "
    "them") {
  const Image image(16, 16);
  for (const bool broken : {false, true}) {
    const auto token = std::make_shared<int>();
    const RendererOptions quiet{.on_error = [](const Error&) {}};
    std::array<Renderer, 2> renderers{quiet, quiet};
    for (int i = 0; i < 200; ++i) {
      const Look look = holder_of(token, broken).look();
      for (Renderer& renderer : renderers) renderer.draw(image.context(), look, Pose{}, {.x = 8, .y = 8});
      REQUIRE(token.use_count() <= 24);
    }
    CHECK(renderers[0].stats().bakes + renderers[0].stats().failures == 200);
  }
}

TEST_CASE("frames stay while the program holds their character or any look of it") {
  const auto token = std::make_shared<int>();
  const Character held = holder_of(token);
  const Look other_look = numbered_look(holder_of(token), 1);
  Renderer renderer;
  const auto ids = [&] {
    return std::array{renderer.frame(held.look(), Pose{}).id(),
                      renderer.frame(other_look.character().look(), Pose{}).id()};
  };
  const auto before = ids();
  for (int i = 0; i < 100; ++i) renderer.frame(holder_of(token).look(), Pose{});
  CHECK(renderer.stats().frames < 30);
  CHECK(ids() == before);
}

TEST_CASE("looks are counted, and the oldest that only the cache holds make way") {
  const Character character = with_large_palette();
  const Look held = character.look();
  Renderer renderer;
  const std::uint64_t held_id = renderer.frame(held, Pose{}).id();
  std::uint64_t recent_id = 0;
  std::uint64_t most = 0;
  for (int i = 0; i < 500; ++i) {
    const std::uint64_t id = renderer.frame(numbered_look(character, i), Pose{}).id();
    if (i == 300) recent_id = id;
    most = std::max(most, renderer.stats().bytes);
  }
  CHECK(most > 16'000'000);
  CHECK(most < 25'000'000);
  CHECK(renderer.frame(held, Pose{}).id() == held_id);
  CHECK(renderer.frame(numbered_look(character, 300), Pose{}).id() == recent_id);
  renderer.drop(character);
  CHECK(renderer.stats().bytes == 0);
}

TEST_CASE("a character that grows after it was first counted is counted again, with its pictures") {
  const ScratchFolder folder;
  const Frame art = bake(dot_character().look(), Pose{}, 100);
  const Picture picture = load_picture(folder.write("art.png", encode_png(art)), {.height = 8});
  const Character character = define({.name = "framed", .parts = {{.shape = picture}, {.shape = picture}}});
  Renderer renderer;
  renderer.frame(character.look(), Pose{}, 0.5);
  const std::uint64_t bare = renderer.stats().bytes;
  // Its pixels and ever smaller copies of them, once for both parts.
  CHECK(bare > art.bytes());
  CHECK(bare < 2 * art.bytes());
  const Frame dressed = renderer.frame(character.look({.wear = {"helmet"}}), Pose{}, 0.5);
  CHECK(renderer.stats().bytes > bare + dressed.bytes() + 5000);
  renderer.clear();
  CHECK(renderer.stats().bytes == 0);
}

TEST_CASE("a frame keeps the name of its clip, but not the clip") {
  Renderer renderer;
  const auto token = std::make_shared<int>();
  renderer.frame(dot_character().look(),
                 make_clip({.name = "brief", .pose = [token](double) { return Pose{}; }}), 0);
  CHECK(token.use_count() == 1);
  CHECK(renderer.entries().at(0).clip == "brief");
}

TEST_CASE("a scene's shadows keep no character alive") {
  const auto token = std::make_shared<int>();
  Renderer renderer;
  Scene scene(renderer, 16, 16);
  scene.world().add(Instance{holder_of(token).look(), distinct_loop(2, 1), 0, {.x = 8, .y = 8, .shadow = 1}});
  scene.render();
  CHECK(token.use_count() > 1);
  scene.world().remove_children();
  scene.render();
  renderer.clear();
  CHECK(token.use_count() == 1);
}

#include <doctest/doctest.h>

#include <array>

#include <sprite/sprite.hpp>

#include "support/pictures.hpp"
#include "support/scratch_folder.hpp"

using namespace sprite;
using namespace sprite::testing;

TEST_CASE("a sheet of pixel art tells each engine not to filter it") {
  const std::vector<std::array<const char*, 3>> told{{"json", "cat.json", R"("pixelArt":true)"},
                                                     {"love", "cat.lua", "pixel_art = true"},
                                                     {"css", "cat.css", "image-rendering: pixelated"},
                                                     {"libgdx", "cat.atlas", "filter: Nearest, Nearest"},
                                                     {"godot3", "cat.tres", "flags = 0"},
                                                     {"godot4", "cat.tscn", "texture_filter = 1"}};
  for (const auto& [format, file, words] : told) {
    for (const bool pixel : {false, true}) {
      const ScratchFolder folder;
      export_sheet(builtin("cat").look({.pixel = pixel}), folder.path(),
                   {.scale = 0.5, .clips = {"jump"}, .format = format});
      CHECK_MESSAGE((read_file(folder.path() / file, 1 << 20).find(words) != std::string::npos) == pixel,
                    file);
    }
  }
}

TEST_CASE("a variant of pixel art is the same art, doubled") {
  const ScratchFolder folder;
  SheetOptions options{.clips = {"walk"}, .format = "css"};
  options.height = 32;
  options.variants = {2};
  export_sheet(builtin("cat").look({.pixel = true}), folder.path(), options);
  const Image small = read_png(folder.path() / "cat.png");
  const Image large = read_png(folder.path() / "cat@2x.png");
  REQUIRE(large.width() == 2 * small.width());
  int unlike = 0;
  for (int y = 0; y < large.height(); ++y) {
    for (int x = 0; x < large.width(); ++x) unlike += large.pixel(x, y) != small.pixel(x / 2, y / 2) ? 1 : 0;
  }
  CHECK(unlike == 0);
}

#include <doctest/doctest.h>

#include "support/pictures.hpp"
#include "support/scratch_folder.hpp"

using namespace sprite;
using testing::ScratchFolder;

namespace {

Image gallery(const std::string& arguments) {
  const ScratchFolder folder;
  const testing::Outcome outcome = folder.run("sprite gallery -o out.png --scale 1 " + arguments);
  REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
  return testing::read_png(folder / "out.png");
}

/// How many separate runs of columns have ink.
int figures_across(const Image& image) {
  int figures = 0;
  bool before = false;
  for (int x = 0; x < image.width(); ++x) {
    bool inked = false;
    for (int y = 0; y < image.height(); ++y) inked = inked || image.pixel(x, y) != 0;
    figures += static_cast<int>(inked && !before);
    before = inked;
  }
  return figures;
}

}  // namespace

TEST_CASE("the gallery shows characters side by side, and a clip frame by frame") {
  const std::string bare = " --background transparent --no-labels";
  CHECK(figures_across(gallery("cat dog slime" + bare)) == 3);
  CHECK(figures_across(gallery("cat --clip walk" + bare)) == 12);
  CHECK(figures_across(gallery("cat --clip walk --columns 5" + bare)) == 5);
  CHECK(gallery("cat --background '#123456'").pixel(0, 0) == 0xff123456);
}

TEST_CASE("over the whole cast, the gallery applies each choice to those that it fits") {
  CHECK(gallery("--wear sword --color fur=red --skins").height() > gallery("--wear sword").height());
}

TEST_CASE("the gallery refuses what a named character cannot wear, and writes nothing") {
  const ScratchFolder folder;
  folder.write("thread.toml",
               "format = 1\nname = 'thread'\nbody = 'biped'\npart = { joint = 'leg_near', limb = {} }\n");
  const testing::Outcome outcome = folder.run("sprite gallery cat thread.toml --wear hat -o out.png");
  CHECK(outcome.status == 1);
  CHECK(outcome.err.find("thread cannot wear 'hat'") != std::string::npos);
  CHECK(folder.run("sprite gallery --wear nothing -o out.png").status == 1);
  CHECK_FALSE(std::filesystem::exists(folder / "out.png"));
}

TEST_CASE("a gallery that is too large is refused before the rest of it is baked") {
  // The slime has no such clip, which would be the error if it were reached.
  const ScratchFolder folder;
  folder.write("own.toml", "format = 1\nlike = 'slime'\n[clip.long]\nframes = 400\n");
  const testing::Outcome outcome =
      folder.run("sprite gallery own.toml slime --clip long --columns 1 --scale 1 -o a.png");
  CHECK(outcome.status == 1);
  CHECK(outcome.err.find("over 16384 pixels high") != std::string::npos);
}

#include <doctest/doctest.h>

#include <sprite/draw.hpp>
#include <sprite/generate.hpp>
#include <sprite/renderer.hpp>

#include "support/character_files.hpp"
#include "whole_cast.hpp"

namespace sprite::testing {
namespace {

constexpr Rect portrait_square{-32, -64, 64, 64};

/// Where two frames of one size differ.
Rect where_changed(const Frame& a, const Frame& b) {
  Rect changed;
  for (int y = 0; y < a.height(); ++y) {
    for (int x = 0; x < a.width(); ++x) {
      if (a.pixel(x, y) != b.pixel(x, y))
        changed = changed.united({1.0 * x - a.pivot_x(), 1.0 * y - a.pivot_y(), 1, 1});
    }
  }
  return changed;
}

}  // namespace

TEST_CASE("every portrait is the same square, with a face of a good size inside it") {
  std::vector<Character> cast = whole_cast();
  for (int seed = 0; seed < 20; ++seed) cast.push_back(generate("s" + std::to_string(seed)));
  for (const Character& character : cast) {
    CAPTURE(character.name());
    const Look look = character.look({.wear = {"crown"}, .portrait = true});
    for (const Facing facing : facings())
      CHECK(bake(look, Pose{.facing = facing}, 0.5).bounds() == portrait_square);
    for (const Facing facing : {Facing::right, Facing::down, Facing::down_left}) {
      const Rect face = where_changed(bake(look, Pose{.facing = facing}),
                                      bake(look, Pose{.eyes = Eyes::closed, .facing = facing}));
      CHECK(face.width > 9);
      CHECK(std::abs(face.x + face.width / 2) < 12);
      CHECK(face.y > -56);
      CHECK(face.bottom() < -6);
    }
  }
}

TEST_CASE("a portrait's expressions all differ, and each blinks and talks") {
  for (const Character& character : whole_cast()) {
    const Look look = character.look({.portrait = true});
    REQUIRE(look.clips().size() == 14);
    std::vector<Frame> faces;
    for (std::size_t i = 0; i < look.clips().size(); i += 2) {
      const Clip& silent = look.clips()[i];
      const Clip& talking = look.clips()[i + 1];
      CAPTURE(label(character, silent, 0));
      const Pose first = silent.frame_pose(0);
      bool blinks = false;
      bool talks = false;
      for (int frame = 0; frame < silent.frames(); ++frame) {
        blinks = blinks || silent.frame_pose(frame).eyes != first.eyes;
        talks = talks || talking.frame_pose(frame).mouth != talking.frame_pose(0).mouth;
        CHECK(silent.frame_pose(frame).mouth == first.mouth);
      }
      CHECK((blinks && talks));
      // Without the acting of the head.
      const Frame face = bake(look, Pose{.eyes = first.eyes, .mouth = first.mouth});
      for (const Frame& other : faces) CHECK(compare(face, other).largest > 64);
      faces.push_back(face);
    }
  }
}

TEST_CASE("a portrait is a look of its own, whose sockets lie where it is drawn") {
  const Character dot =
      parse_character(bare_file("[socket]\nspot = { joint = \"body\", at = [6, -20] }\n"
                                "[[part]]\njoint = \"body\"\nblob = { at = [4, -16], radius = 16 }\n"
                                "[[part]]\njoint = \"body\"\nblob = { at = [6, -20], radius = 1.5 }\nfill = "
                                "\"red\"\nshade = \"flat\"\n"));
  for (const bool pixel : {false, true}) {
    const Look look = dot.look({.pixel = pixel, .portrait = true});
    CHECK(look != dot.look({.pixel = pixel}));
    CHECK(look == dot.look({.pixel = pixel, .portrait = true}));
    CHECK(ink_area(bake_shadow(look)) == 0);
    for (const Facing facing : {Facing::right, Facing::left}) {
      const Pose pose{.lean = 0.2, .facing = facing};
      const Point at = look.anatomy(pose, 2).socket("spot")->at;
      const Frame frame = bake(look, pose, 2);
      CHECK(frame.bounds() == portrait_square);
      CHECK(color_at(frame, at.x, at.y) == red);
    }
  }
}

TEST_CASE("a portrait bakes as plain Cairo paints it, and is cut clean at the bottom") {
  const Look look = builtin("knight").look({.outline = 0, .portrait = true});
  const Frame frame = bake(look, Pose{}, 2);
  const Image baked(160, 160);
  const Image painted(160, 160);
  draw(baked.context(), frame, {.x = 80, .y = 140, .scale = 2});
  cairo_translate(painted.context(), 80, 140);
  cairo_scale(painted.context(), 2, 2);
  look.paint(painted.context(), {});
  CHECK(compare(baked, painted).mean < 3);
  CHECK(ink_of(painted).bottom() == 140);
  CHECK((color_at(frame, 0, -0.25) >> 24) == 255);
}

TEST_CASE("a figure that draws only the first states has a face in the optional ones, and marks for them") {
  const auto part = [](const std::string& fill, const std::string& when) {
    return "[[part]]\nblob = { at = [0, -9], radius = 4 }\nshade = \"flat\"\nfill = \"" + fill +
           "\"\nwhen = { " + when + " }\n";
  };
  const std::string old = part("red", "eyes = \"open\", mouth = \"open\"");
  const Pose wailing{.eyes = Eyes::sad, .mouth = Mouth::shout};
  CHECK(color_at(portrait(parse_character(bare_file(old)), wailing), 0, -9) == red);
  const Character sadder = parse_character(bare_file(part("blue", "eyes = \"sad\"") + old));
  CHECK(color_at(portrait(sadder, wailing), 0, -9) == blue);
  CHECK(color_at(portrait(sadder, {.eyes = Eyes::worried, .mouth = Mouth::shout}), 0, -9) == red);

  const auto is_marked = [](const Character& character) {
    const Look look = character.look({.portrait = true});
    return compare(bake(look, Pose{.effect = Effect::sweat}), bake(look, Pose{})).largest > 0;
  };
  CHECK(is_marked(
      parse_character(bare_file("effects = true\n[[part]]\nblob = { at = [0, -9], radius = 9 }\n"))));
  CHECK(!is_marked(builtin("cat")));
}

}  // namespace sprite::testing

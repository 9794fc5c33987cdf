// Users' own pieces: what they draw, and how their faults are told.
#include <doctest/doctest.h>

#include "support/pictures.hpp"
#include "support/scratch_folder.hpp"
#include "wardrobe/people.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

/// A piece called "mine" with one red part.
std::string red_piece(const std::string& slot, const std::string& part) {
  return "[piece.mine]\nslot = '" + slot + "'\nfacing = 'down'\n[[piece.mine.part]]\nfill = 'red'\n" + part +
         "\n";
}

int red_in(const Look& look, Facing facing = Facing::down) {
  return count_of(bake(look, {.facing = facing}, 3), pure_red);
}

}  // namespace

TEST_CASE("a mark shows from the front and a band from all round") {
  const std::string stripe = "joint = 'body'\nbox = { at = [0, -24], size = [8, 3] }\nclip = 'torso'\n";
  const Look mark = person("top = 'mine'", red_piece("top", stripe)).look();
  const Look band = person("top = 'mine'", red_piece("top", stripe + "form = 'round'")).look();
  CHECK(red_in(mark) > 100);
  CHECK(red_in(mark, Facing::right) > 50);
  CHECK(red_in(mark, Facing::up) == 0);
  CHECK(red_in(band, Facing::up) == red_in(band));
}

TEST_CASE("a sleeve covers its span of both arms, and grows with the build") {
  const auto sleeves = [](const std::string& traits, const std::string& keys) {
    return red_in(person(traits + "top = 'mine'", red_piece("top", "joint = 'arm_near'\n" + keys)).look());
  };
  const std::string cuff = "ink = 0\nlimb = { width = 5, span = [0.3, 0.6] }\n";
  // The arm is 11.6 long, and a unit is 3 pixels. The pixels along the edge are mixed.
  const int one = sleeves("", cuff);
  CHECK(one == doctest::Approx(0.3 * 11.6 * 5 * 9).epsilon(0.25));
  CHECK(sleeves("", cuff + "mirror = true") == doctest::Approx(2 * one).epsilon(0.05));
  CHECK(sleeves("proportions = 'heroic', ", cuff) > 2 * one);
}

TEST_CASE("hair makes way for a hat, whether that is an accessory or a piece") {
  const std::string spike = "joint = 'head'\nlayer = 'hat'\nbox = { at = [24, -40], size = 6 }\n";
  const std::string halo =
      "[piece.halo]\nslot = 'hat'\npart = { joint = 'head', blob = { at = [0, -66], radius = 2 } }\n";
  for (const char* key : {"hidden_by = 'head'", "if = 'no hat'"}) {
    const Character pat = person("hair = 'mine'", red_piece("hair", spike + key).append(halo));
    CHECK(red_in(pat.look()) > 100);
    CHECK(red_in(pat.look({.wear = {"crown"}})) == 0);
    CHECK(red_in(pat.look({.wear = {"halo"}})) == 0);
  }
}

TEST_CASE("legs stay under a drape in every stride") {
  const std::string pieces =
      red_piece("bottom",
                "joint = 'body'\nlayer = 'bottom'\ndrape = true\nhalf = 'M0 -22 L-7.6 -22 L-11.4 -6 L0 -6'") +
      "[piece.knees]\nslot = 'footwear'\n[[piece.knees.part]]\njoint = 'leg_near'\nfill = 'lime'\nink = 0\n"
      "limb = { width = 4, span = [0.15, 0.55] }\n";
  for (const std::string shape : {"build = 'average'", "proportions = 'heroic'"}) {
    const Character pat = person(shape + ", bottom = 'mine', footwear = 'knees'", pieces);
    CHECK(count_of(bake(pat.look({.wear = {"bottom=none"}}), Pose{}), pure_green) > 0);
    for (const std::string name : {"walk", "run", "sit"}) {
      const Clip clip = pat.clip(name);
      for (int frame = 0; frame < clip.frames(); ++frame) {
        for (const Facing facing : {Facing::right, Facing::down_right, Facing::down, Facing::up_right}) {
          INFO(shape, " ", name, " ", frame, " ", facing_name(facing));
          Pose pose = clip.frame_pose(frame);
          pose.facing = facing;
          CHECK(count_of(bake(pat.look(), pose), pure_green) == 0);
        }
      }
    }
  }
}

TEST_CASE("half a path and its mirror image are the whole") {
  const auto picture = [](const std::string& shape) {
    return bake(
        parse_character("format = 1\nname = 'a'\nbody = 'blob'\n[[part]]\nfill = 'red'\n" + shape).look(),
        Pose{}, 2);
  };
  CHECK(compare(picture("half = 'M0 -20 Q-9 -20 -12 0 L0 -4'"),
                picture("path = 'M0 -20 Q-9 -20 -12 0 L0 -4 L12 0 Q9 -20 0 -20 Z'"))
            .largest <= 2);
  CHECK(compare(picture("stroke = 2\nhalf = 'M0 -9 L-8 -4'"),
                picture("stroke = 2\npath = 'M8 -4 L0 -9 L-8 -4'"))
            .largest <= 2);
}

TEST_CASE("a person's own parts are one more piece, and a file can be like a person") {
  const ScratchFolder folder;
  folder.write("pat.toml", "format = 1\nname = 'pat'\n[traits]\ntop = 'shirt'\n");
  folder.write("sam.toml",
               "format = 1\nlike = 'pat.toml'\ntraits.hair = 'long'\n"
               "[[part]]\njoint = 'body'\nlayer = 'over'\nfill = 'red'\nbox = { at = [2, -24], size = 4 }\n");
  const Character sam = load(folder / "sam.toml");
  CHECK(sam.traits().at("top") == "shirt");
  CHECK(sam.traits().at("hair") == "long");
  CHECK(red_in(sam.look({.wear = {"tunic"}}), Facing::right) > 50);
}

TEST_CASE("pieces come from a shared file, whose faults are told as its own") {
  const ScratchFolder folder;
  const std::string badge = "joint = 'body'\nbox = { at = [0, -24], size = 5 }\n";
  folder.write("pat.toml", "format = 1\nname = 'pat'\npieces = 'shared.toml'\n[traits]\n");
  folder.write("shared.toml", "format = 1\n" + red_piece("top", badge));
  const Character pat = load(folder / "pat.toml");
  CHECK(pat.files().size() == 2);
  CHECK(red_in(pat.look()) == 0);
  CHECK(red_in(pat.look({.wear = {"mine"}})) > 100);
  folder.write("shared.toml", "format = 1\n" + red_piece("top", badge + "layer = 'tpo'"));
  CHECK(refusal_of([&] {
          return load(folder / "pat.toml");
        }).ends_with("shared.toml:9:1: unknown layer 'tpo'; did you mean 'top'?"));
}

TEST_CASE("faults in traits and pieces name the line and the nearest name") {
  const auto says = [](const std::string& traits, const std::string& more, const std::string& wanted) {
    const std::string refusal = refusal_of([&] { return person(traits, more); });
    CHECK_MESSAGE(refusal.find(wanted) != std::string::npos, refusal);
  };
  const std::string dot = "blob = { radius = 1 }\n";
  says("hiar = 'long'", "", "3:12: unknown trait 'hiar'; did you mean 'hair'?");
  says("top = 'rboe'", "", "unknown top 'rboe'; did you mean 'robe'?");
  says("mannequin = 'humna'", "", "did you mean 'human'?");
  says("tool = 'bow', offhand = 'shield'", "", "both take the 'hand_far' slot");
  says("", red_piece("tpo", dot), "5:1: unknown slot 'tpo'; did you mean 'top'?");
  says("", red_piece("top", dot + "joint = 'hed'"), "10:1: unknown joint 'hed'");
  says("", red_piece("top", dot + "clip = 'toros'"), "did you mean 'torso'?");
  says("", red_piece("hat", dot + "clip = 'top.cloht'"), "did you mean 'cloth'?");
  says("", red_piece("top", dot + "if = 'no heroci'"), "did you mean 'heroic'?");
  says("", red_piece("top", "joint = 'arm_near'\nlimb = { span = [0.5, 0.2] }"), "10:10:");
  says("", "[piece.huge]\nslot = 'build'\nwarp = { legs = 100 }", "6:10:");
}

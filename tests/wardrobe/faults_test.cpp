// Pieces that are huge, refer to themselves, or go wrong only when they are worn.
#include <doctest/doctest.h>

#include <string>

#include "support/scratch_folder.hpp"
#include "wardrobe/people.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

/// Lines 4 and 5 of a person's file.
const std::string smock = "[piece.smock]\nslot = 'top'\n";
const std::string smock_part = "[[piece.smock.part]]\njoint = 'body'\nfill = 'red'\nblob = { radius = 3 }\n";

std::string numbered(const std::string& before, int count, const std::string& after) {
  std::string text;
  for (int i = 0; i < count; ++i) text.append(before).append(std::to_string(i)).append(after);
  return text;
}

void expect_fault(const std::string& traits, const std::string& more, const std::string& wanted) {
  const std::string refusal = refusal_of([&] { return person(traits, more); });
  CHECK_MESSAGE(refusal.find(wanted) != std::string::npos, refusal);
}

}  // namespace

TEST_CASE("faults: an accessory goes on a piece's socket only while the piece is worn") {
  const std::string pouch = smock +
                            "[piece.smock.socket.belt]\njoint = 'body'\nat = [0, -20]\n"
                            "[accessory.pouch]\nsocket = 'belt'\n"
                            "[[accessory.pouch.part]]\nfill = 'red'\nblob = { radius = 3 }\n";
  CHECK(refusal_of([&] { return person("top = 'smock'", pouch).look({.wear = {"pouch", "top=none"}}); }) ==
        "pat cannot wear 'pouch': it has no 'belt' socket");
  CHECK(count_of(bake(person("top = 'smock'", pouch).look({.wear = {"pouch", "hair=long"}}), Pose{}, 2),
                 pure_red) > 0);
}

TEST_CASE("faults: a piece that refers to itself is refused") {
  expect_fault("", smock + smock_part + "id = 'a'\nclip = 'a'",
               "11:1: parts are clipped to one another in a circle");
  expect_fault("", smock + smock_part + "id = 'a'\nclip = 'b'\n" + smock_part + "id = 'b'\nclip = 'a'",
               "17:1: parts are clipped");
  expect_fault("", smock + "fills = ['top']", "6:1: 'fills' is for other slots");
  expect_fault(
      "mannequin = 'lump'",
      "[piece.lump]\nslot = 'mannequin'\nbody = 'blob'\nslots = ['top', 'top']\nlayers.right = ['body']",
      "7:1: there is already a slot called 'top'");
}

TEST_CASE("faults: long lists in pieces are refused") {
  CHECK_NOTHROW((void)person("", smock + "tags = [" + numbered("'t", 128, "',") + "]"));
  expect_fault("", smock + "tags = [" + numbered("'t", 129, "',") + "]",
               "6:1: a piece can have at most 128 names");
  expect_fault("", smock + numbered("joint.j", 513, ".at = [0, -9]\n"),
               "a piece can have at most 512 joints");
  const std::string joints = numbered("joint.j", 300, ".at = [0, -9]\n");
  expect_fault("top = 'smock', hair = 'mop'", smock + joints + "[piece.mop]\nslot = 'hair'\n" + joints,
               "3:1: pieces that are worn together can have at most 512 joints");

  const ScratchFolder folder;
  folder.write("many.toml", "format = 1\n" + numbered("[piece.p", 600, "]\nslot = 'top'\n"));
  folder.write("pat.toml", "format = 1\nname = 'pat'\npieces = 'many.toml'\n[traits]\n");
  CHECK(refusal_of([&] {
          return load(folder / "pat.toml");
        }).find("pat.toml:3:1: there can be at most 512 pieces") != std::string::npos);
}

TEST_CASE("faults: what goes wrong on the wearer is told at the trait") {
  expect_fault("top = 'smock'",
               smock +
                   "warp.trunk = 8\n[[piece.smock.part]]\nid = 'kite'\njoint = 'body'\nfill = 'red'\n"
                   "blob = { at = [0, -4000], radius = 2 }",
               "3:12: in the part 'top.kite', as it is worn: 'at' must be");
  expect_fault("", "body = 'quadruped'", "4:1: the mannequin 'human' has another body");
}

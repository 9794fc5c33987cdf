// A mannequin of another body, drawn from the side, takes pieces and builds too.
#include <doctest/doctest.h>

#include "wardrobe/people.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

const char* const hound = R"(
[piece.hound]
slot = "mannequin"
body = "quadruped"
slots = ["rank", "head"]
layers.right = ["tail", "leg_back_far", "leg_front_far", "body", "leg_back_near", "leg_front_near", "head"]
layers.down = ["tail", "leg_back_far", "leg_back_near", "body", "leg_front_far", "leg_front_near", "head"]
layers.up = ["head", "leg_front_far", "leg_front_near", "body", "leg_back_far", "leg_back_near", "tail"]
view.down.joint.head = [0, -20]
view.down_right.joint.head = [11, -22]
view.up.joint.head = [0, -31]
view.up_right.joint.head = [11, -30]
part = [
  { id = "tail", joint = "tail", path = "M-17 -24 Q-28 -26 -28 -38", stroke = [5, 2], ink = 1, fill = "grey" },
  { id = "trunk", joint = "body", blob = { at = [0, -21], radius = [20, 10] }, fill = "grey" },
  { id = "hind", joint = "leg_back_near", limb = { width = [8, 5] }, fill = "grey", mirror = true },
  { id = "fore", joint = "leg_front_near", limb = { width = [7, 5] }, fill = "grey", mirror = true },
]

[piece.hound.joint]
body = [0, -20]
head = [15, -24]
tail = [-18, -24]
leg_back_near = [-13, -17]
foot_back_near = [-14, -3]
leg_back_far = [-8, -17]
foot_back_far = [-8, -3]
leg_front_near = [8, -17]
foot_front_near = [8, -3]
leg_front_far = [13, -17]
foot_front_far = [14, -3]

[piece.skull]
slot = "head"
facing = "down"
part = [
  { id = "skull", joint = "head", blob = { at = [0, -47], radius = [14, 13] }, fill = "lime", shade = "flat" },
  { joint = "head", blob = { at = [-6, -47], radius = 3 }, fill = "red", clip = "skull", mirror = true },
]

[piece.boss]
slot = "rank"
warp = { length = 1.4, chest = 1.3, trunk = 1.3, legs = 1.5, leg_width = 1.5 }
)";

}  // namespace

TEST_CASE("a head that is drawn on the standard head sits on another mannequin's neck in every view") {
  for (const std::string rank : {"none", "boss"}) {
    const Character beast = person("mannequin = 'hound', head = 'skull', rank = '" + rank + "'", hound);
    CHECK(beast.body() == Body::quadruped);
    for (const Facing facing : facings()) {
      INFO(rank, " ", facing_name(facing));
      const Frame frame = bake(beast.look(), {.facing = facing});
      const Point neck = beast.anatomy({.facing = facing}).joint("head")->at;
      CHECK(frame.pixel(frame.pivot_x() + static_cast<int>(neck.x),
                        frame.pivot_y() + static_cast<int>(neck.y) - 20) == pure_green);
      CHECK((count_of(frame, pure_red) == 0) == (travel_of(facing).y < -0.01));
    }
  }
}

TEST_CASE("a warp lengthens a level trunk, and leaves the feet on the ground") {
  const auto anatomy = [](const std::string& rank) {
    return person("mannequin = 'hound', rank = '" + rank + "'", hound).anatomy({});
  };
  const Anatomy plain = anatomy("none");
  const Anatomy boss = anatomy("boss");
  CHECK(boss.joint("tail")->at.x == doctest::Approx(1.4 * plain.joint("tail")->at.x));
  CHECK(boss.joint("leg_back_near")->at.y == doctest::Approx(1.5 * plain.joint("leg_back_near")->at.y));
  CHECK(boss.joint("foot_back_near")->at.y == doctest::Approx(plain.joint("foot_back_near")->at.y));
}

// Every built-in character, and every seed, is one figure from every side.
#include <doctest/doctest.h>

#include <sprite/generate.hpp>
#include <sprite/renderer.hpp>

#include "cast/whole_cast.hpp"
#include "support/pictures.hpp"

using namespace sprite;
using testing::label;
using testing::other_views;
using testing::whole_cast;

namespace {

std::vector<Character> cast_and_seeds() {
  std::vector<Character> all = whole_cast();
  for (int seed = 0; seed < 60; ++seed) all.push_back(generate("turning " + std::to_string(seed)));
  return all;
}

double area_of(const Frame& frame) {
  double area = 0;
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) area += (frame.pixel(x, y) >> 24) / 255.0;
  }
  return area;
}

int pixels_of(const Frame& frame, std::uint32_t color) {
  int count = 0;
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) count += frame.pixel(x, y) == color ? 1 : 0;
  }
  return count;
}

Point middle_of(const Rect& rect) { return {rect.x + rect.width / 2, rect.y + rect.height / 2}; }

}  // namespace

TEST_CASE("a figure keeps its height and its volume as it turns") {
  for (const Character& character : cast_and_seeds()) {
    const Frame side = bake(character.look(), Pose{});
    const bool upright = character.body() == Body::biped || character.body() == Body::blob;
    for (const Facing view : other_views) {
      INFO(character.name(), " ", facing_name(view));
      const Frame frame = bake(character.look(), Pose{.facing = view});
      // A long body shows some of its length as height, since the camera looks down.
      CHECK(frame.height() > (upright ? 0.93 : 0.85) * side.height());
      CHECK(frame.height() < (upright ? 1.12 : 1.5) * side.height());
      CHECK(area_of(frame) > (upright ? 0.7 : 0.5) * area_of(side));
      CHECK(area_of(frame) < 1.35 * area_of(side));
    }
  }
}

TEST_CASE("a face shows from the front, and never from behind") {
  for (const Character& character : cast_and_seeds()) {
    INFO(character.name());
    const auto change = [&](Facing view) {
      return testing::compare(
                 bake(character.look(), Pose{.eyes = Eyes::wide, .mouth = Mouth::round, .facing = view}),
                 bake(character.look(), Pose{.facing = view}))
          .largest;
    };
    CHECK(change(Facing::down) > 100);
    CHECK(change(Facing::down_right) > 100);
    CHECK(change(Facing::up) == 0);
  }
}

TEST_CASE("the right hand is on the viewer's left from the front, and on the right from behind") {
  for (const Character& character : cast_and_seeds()) {
    if (character.body() != Body::biped) continue;
    INFO(character.name());
    for (const auto& [facing, side] : {std::pair{Facing::down, -1}, {Facing::up, 1}}) {
      const Anatomy anatomy = character.anatomy({.facing = facing});
      CHECK(side * anatomy.socket("hand_near")->at.x > 5);
      CHECK(side * anatomy.socket("hand_far")->at.x < -5);
      CHECK(anatomy.socket("hand_near")->flip == (side < 0));
      CHECK(side * anatomy.socket("back")->depth > 0);
    }
  }
}

TEST_CASE("a blow lands the way that its owner faces") {
  for (const Character& character : whole_cast()) {
    const Clip attack = character.clip("attack");
    Pose pose = attack.pose(attack.events().at(0).at * attack.seconds());
    for (const Facing facing : facings()) {
      INFO(character.name(), " ", facing_name(facing));
      pose.facing = facing;
      const Anatomy blow = character.anatomy(pose);
      REQUIRE(blow.box("attack") != nullptr);
      const Point way = travel_of(facing) * (1 / length(travel_of(facing)));
      CHECK(dot(middle_of(blow.box("attack")->rect) -
                    middle_of(character.anatomy({.facing = facing}).box("body")->rect),
                way) > 6);
    }
  }
}

TEST_CASE("shoulders stay on their own side of the neck, and at their distance from the hips") {
  for (const Character& character : whole_cast()) {
    if (character.body() != Body::biped) continue;
    const Anatomy standing = character.anatomy({});
    const double span = length(standing.joint("arm_far")->at - standing.joint("arm_near")->at);
    for (const Clip& clip : character.clips()) {
      for (int frame = 0; frame < clip.frames(); ++frame) {
        INFO(label(character, clip, frame));
        Pose pose = clip.frame_pose(frame);
        pose.sx = pose.sy = 1;
        const Anatomy anatomy = character.anatomy(pose);
        CHECK(length(anatomy.joint("arm_far")->at - anatomy.joint("arm_near")->at) > 0.4 * span);
        CHECK(length(anatomy.joint("arm_near")->at - anatomy.joint("body")->at) <
              1.25 * length(standing.joint("arm_near")->at - standing.joint("body")->at));
      }
    }
  }
}

TEST_CASE("both hands show through a walk, in every view") {
  constexpr auto dyed_hands = R"(
part = [{ id = "hand_near", fill = "#ff00ff", tone = 0, shade = "flat" },
        { id = "hand_far", fill = "#00ffff", tone = 0, shade = "flat" }])";
  for (const Character& character : whole_cast()) {
    if (character.body() != Body::biped) continue;
    const Character marked = parse_character("format = 1\nlike = '" + character.name() + "'" + dyed_hands);
    const Clip walk = marked.clip("walk");
    const Frame standing = bake(marked.look(), Pose{}, 2);
    for (const Facing view :
         {Facing::right, Facing::down, Facing::down_right, Facing::up_right, Facing::up}) {
      for (int index = 0; index < walk.frames(); ++index) {
        Pose pose = walk.frame_pose(index);
        pose.facing = view;
        const Frame frame = bake(marked.look(), pose, 2);
        for (const std::uint32_t dye : {0xffff00ff, 0xff00ffff}) {
          INFO(label(marked, walk, index), " ", facing_name(view), " ", dye);
          CHECK(pixels_of(frame, dye) > pixels_of(standing, dye) / 5);
        }
      }
    }
  }
}

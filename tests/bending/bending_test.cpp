#include <numbers>

#include "dolls.hpp"

namespace sprite::testing {
namespace {

using doctest::Approx;

Doll mid_stride() {
  Doll doll;
  doll.arm_near.through = {{40, 42}, {24, 30}, {20, 12}};
  doll.arm_far.through = {{60, 42}, {76, 54}, {92, 46}};
  doll.leg_near.through = {{43, 72}, {32, 92}, {12, 100}};
  doll.leg_far.through = {{57, 72}, {68, 92}, {76, 113}};
  return doll;
}

TEST_CASE("whatever the drawn pose, at rest the arms hang and the feet stand") {
  for (const Doll& doll : {Doll{}, mid_stride()}) {
    const Frame frame = portrait(character_of(doll.drawing()));
    CHECK(frame.bounds().y == Approx(-64).epsilon(0.02));
    for (const std::uint32_t arm : {yellow, cyan}) {
      CHECK(Patch(frame, arm).bounds.height > 1.5 * Patch(frame, arm).bounds.width);
      CHECK(Patch(frame, arm).bounds.bottom() > -30);
    }
    for (const std::uint32_t leg : {lime, blue}) {
      CHECK(std::abs(Patch(frame, leg).bounds.bottom()) < 0.8);
      CHECK(Patch(frame, leg).bounds.width < 10);
    }
  }
}

TEST_CASE("a lowered or raised arm keeps its flesh, and its hand is at its joint") {
  const Character doll = character_of(Doll{}.drawing());
  const double drawn = Patch(portrait(doll, {.spread_near = 1.4}), yellow).area;
  for (const double spread : {0.0, 0.7, 2.2, 2.8}) {
    CAPTURE(spread);
    const Pose pose{.spread_near = spread};
    const Frame frame = portrait(doll, pose);
    CHECK(Patch(frame, yellow).area == Approx(drawn).epsilon(0.2));
    const Point shoulder = joint_at(doll, pose, "arm_near");
    for (int k = 0; k < 12; ++k) {
      const Point rim = Transform::rotation(k * std::numbers::pi / 6, shoulder)(shoulder + Point{1.5, 0});
      CHECK((color_at(frame, rim.x, rim.y) >> 24) == 255);
    }
    for (const char* joint : {"elbow_near", "hand_near"})
      CHECK(color_at(frame, joint_at(doll, pose, joint).x, joint_at(doll, pose, joint).y) == yellow);
  }
}

TEST_CASE("one leg does not drag the other, though they touch or nearly do") {
  for (const double gap : {0.0, 0.5, 4.0}) {
    CAPTURE(gap);
    Doll doll;
    for (Point& point : doll.leg_near.through) point.x = 45.5 - gap / 2;
    for (Point& point : doll.leg_far.through) point.x = 54.5 + gap / 2;
    const Character character = character_of(doll.drawing());
    const Frame standing = portrait(character);
    const Frame kicking = portrait(character, {.foot_near_forward = -0.7, .foot_near_up = 0.3});
    CHECK(apart(Patch(kicking, blue).bounds, Patch(standing, blue).bounds) < 0.6);
    CHECK(Patch(kicking, lime).bounds.x < Patch(standing, lime).bounds.x - 10);
    CHECK(Patch(kicking, lime).bounds.bottom() < -3);
  }
}

TEST_CASE("legs of one colour that are pressed together still part") {
  Doll doll;
  doll.leg_near = {{{46, 72}, {46, 94}, {46, 115}}, 9, blue};
  doll.leg_far = {{{54, 72}, {54, 94}, {54, 115}}, 9, blue};
  const Frame frame =
      portrait(character_of(doll.drawing()), {.foot_near_forward = -0.5, .foot_far_forward = 0.5});
  CHECK(color_at(frame, 0, -5) == 0);
  CHECK(Patch(frame, blue).bounds.width > 22);
}

TEST_CASE("a limb that cannot be told from the body moves less, and does not smear") {
  Doll doll;
  doll.arm_near = {{{38, 44}, {36, 56}, {36, 68}}, 8, red};
  doll.arm_far = {{{62, 44}, {64, 56}, {64, 68}}, 8, red};
  doll.extras = {{{{50, 75}, {50, 98}}, 42, red}};
  const Character robed = character_of(doll.drawing());
  const Frame standing = portrait(robed);
  const Frame flung = portrait(robed, {.spread_near = 2.5, .spread_far = 1.5, .foot_near_forward = -1});
  CHECK(apart(flung.bounds(), standing.bounds()) < 3);
  CHECK(ink_area(flung) == Approx(ink_area(standing)).epsilon(0.1));
  CHECK(compare(flung, standing).mean > 0.5);
}

TEST_CASE("every move in every view keeps a drawing in one piece, with its head as it was drawn") {
  const Character doll = character_of(Doll{}.drawing());
  const double head = Patch(bake(doll.look(), Pose{}, 2), magenta).area;
  for (const std::string& name : doll.clip_names()) {
    const Clip clip = doll.clip(name);
    for (const Facing facing :
         {Facing::right, Facing::down_right, Facing::down, Facing::up_right, Facing::up}) {
      Pose pose = clip.frame_pose(clip.frames() / 2);
      pose.facing = facing;
      INFO(name, " ", static_cast<int>(facing));
      const Frame frame = bake(doll.look({.effects = false}), pose, 2);
      CHECK(islands_in(frame) == 1);
      // An arm may cover some of it.
      CHECK(Patch(frame, magenta).area < 1.08 * head * pose.sx * pose.sy);
    }
  }
  const Rect squashed = Patch(portrait(doll, {.sx = 1.25, .sy = 0.8}), magenta).bounds;
  CHECK(squashed.width == Approx(squashed.height).epsilon(0.08));
}

TEST_CASE("a stick figure's arms do not take its crooked spine with them") {
  Doll doll;
  doll.trunk = {{{50, 30}, {46, 45}, {46, 60}, {50, 72}}, 1.5, red};
  doll.arm_near = {{{47, 42}, {28, 50}, {8, 56}}, 1.5, yellow};
  doll.arm_far = {{{47, 42}, {70, 50}, {92, 56}}, 1.5, cyan};
  doll.leg_near = {{{50, 72}, {40, 94}, {30, 115}}, 1.5, lime};
  doll.leg_far = {{{50, 72}, {60, 94}, {70, 115}}, 1.5, blue};
  const Character sticks = character_of(doll.drawing());
  const Frame cheering = portrait(sticks, {.spread_near = 2.2, .spread_far = 2.2});
  CHECK(islands_in(cheering) == 1);
  CHECK(apart(Patch(cheering, red).bounds, Patch(portrait(sticks), red).bounds) < 0.5);
}

TEST_CASE("no seam shows inside a figure of one colour") {
  Doll doll;
  for (Stroke* stroke : {&doll.head, &doll.arm_near, &doll.arm_far, &doll.leg_near, &doll.leg_far})
    stroke->color = red;
  const Character character = character_of(doll.drawing());
  const Pose pose{.spread_near = 2.2, .spread_far = 1.2, .foot_near_forward = -0.4};
  for (const double density : {1.0, 1.7, 4.0}) {
    const Frame frame = bake(character.look(), pose, density);
    for (const char* joint : {"arm_near", "arm_far", "leg_near", "leg_far", "head"}) {
      INFO(joint, " ", density);
      for (int step = 0; step <= 20; ++step) {
        const Point at = mix(joint_at(character, pose, joint), {0, -35}, step / 20.0);
        CHECK((color_at(frame, at.x, at.y) >> 24) >= 250);
      }
    }
  }
}

TEST_CASE("as pixel art, a drawing has no lines where it was cut") {
  Doll doll;
  for (Stroke* stroke : {&doll.head, &doll.arm_near, &doll.arm_far, &doll.leg_near, &doll.leg_far})
    stroke->color = red;
  const Character character = character_of(doll.drawing());
  const Pose pose{.spread_near = 1.5, .spread_far = 1.5};
  const Frame frame = bake(character.look({.pixel = true}), pose, 2);
  for (const char* joint : {"elbow_near", "elbow_far"}) {
    for (int step = 0; step <= 40; ++step) {
      const Point end = joint_at(character, pose, joint);
      const Point at = mix(end, {0, end.y}, step / 40.0);
      CHECK(color_at(frame, at.x, at.y) == color_at(frame, 0, -35));
    }
  }
}

TEST_CASE("the near arm passes before the trunk and the far one behind it") {
  const Character doll = character_of(Doll{}.drawing());
  const Pose crossed{.arm_near = 1.2, .arm_far = -1.2};
  const Frame frame = portrait(doll, crossed);
  const Point near = joint_at(doll, crossed, "elbow_near");
  CHECK(color_at(frame, near.x, near.y) == yellow);
  CHECK(Patch(frame, cyan).area < 0.6 * Patch(frame, yellow).area);
}

TEST_CASE("a foot that is drawn pointing backward turns round to walk") {
  Doll doll;
  doll.leg_near.through.push_back({29, 115});
  const Character character = character_of(doll.drawing());
  const auto toes = [&](const Pose& pose) {
    const Point ankle = joint_at(character, pose, "foot_near");
    const Frame frame = portrait(character, pose);
    return std::pair(color_at(frame, ankle.x - 6, ankle.y) == lime,
                     color_at(frame, ankle.x + 6, ankle.y) == lime);
  };
  CHECK(toes({}) == std::pair(true, false));
  CHECK(toes({.stride = 0.1, .gait = 1}) == std::pair(false, true));
}

TEST_CASE("a named layer bends at its elbow, and leaves the trunk whole") {
  const Doll doll;
  DrawingDef drawing = doll.drawing();
  drawing.layers = {{picture_of({doll.leg_far, doll.leg_near, doll.arm_far, doll.trunk, doll.head})},
                    {picture_of({doll.arm_near}), "arm_near"},
                    {picture_of({{{{50, 15}}, 6, lime}}), "body", {Eyes::closed}}};
  const Character character = character_of(drawing);
  const Pose pose{.spread_near = 1.5, .elbow_near = 1.2, .foot_far_forward = 0.6};
  const Frame frame = portrait(character, pose);
  for (const auto& [joint, color] :
       {std::pair{"elbow_near", yellow}, {"hand_near", yellow}, {"foot_far", blue}})
    CHECK(color_at(frame, joint_at(character, pose, joint).x, joint_at(character, pose, joint).y) == color);
  CHECK(color_at(portrait(character), 0, -57) == magenta);
  CHECK(color_at(portrait(character, {.eyes = Eyes::closed}), 0, -57) == lime);
}

TEST_CASE("a bent bake matches the plain painting, and is the same each time it is defined") {
  const Look look = character_of(mid_stride().drawing()).look();
  const Look again = character_of(mid_stride().drawing()).look();
  for (const double density : {0.5, 2.0, 5.0}) {
    for (const Facing facing : {Facing::right, Facing::down_left}) {
      Pose pose = look.clip("run").frame_pose(3);
      pose.facing = facing;
      const Frame frame = bake(look, pose, density);
      CHECK(compare(frame, bake(again, pose, density)).largest == 0);
      const Image ours(400, 400);
      const Image cairos(400, 400);
      const Transform view = Transform::translation({200, 380}) * Transform::scaling(density, density);
      paint_with_cairo(ours.context(), frame, view);
      transform(cairos.context(), view);
      look.paint(cairos.context(), pose);
      CHECK(compare(ours, cairos).mean < 1);
    }
  }
}

TEST_CASE("fine stripes shrink to an even tone, and stay sharp when enlarged") {
  Doll doll;
  // One stroke, to and fro, so that it covers just half of the trunk.
  Stroke& stripes = doll.extras.emplace_back(Stroke{{}, 0.25, blue});
  for (int k = 0; k < 80; ++k)
    stripes.through.push_back({(k + 1) % 4 < 2 ? 42.0 : 58.0, 45 + (k - k % 2) / 4.0});
  const Look look = character_of(doll.drawing()).look();
  for (const double lean : {0.0, 0.03, 0.07}) {
    const Frame frame = bake(look, Pose{.lean = lean}, 0.7);
    for (const double y : {-37.0, -35.5, -34.0})
      CHECK(std::abs(static_cast<int>(color_at(frame, 0, y) & 255) - 128) < 24);
  }
  const Frame large = bake(character_of(Doll{}.drawing()).look(), Pose{}, 12);
  int soft = 0;
  for (int y = 0; y < 100; ++y) soft += (large.pixel(large.pivot_x(), y) >> 24) % 255 != 0 ? 1 : 0;
  CHECK(soft <= 2);
}

TEST_CASE("what is worn fits a drawing of any height") {
  for (const double height : {32.0, 64.0, 128.0}) {
    DrawingDef drawing = Doll{}.drawing();
    drawing.height = height;
    const Character doll = character_of(drawing);
    const Frame bare = bake(doll.look(), Pose{}, 2);
    const Rect head = Patch(bare, magenta).bounds;
    CHECK(bare.bounds().height == Approx(height).epsilon(0.05));
    const Frame capped = bake(doll.look({.wear = {"cap"}}), Pose{}, 2);
    CHECK(Patch(capped, magenta).bounds.y > head.y + 0.15 * head.height);
    CHECK(Patch(capped, magenta).area > 0.4 * Patch(bare, magenta).area);
    CHECK(capped.bounds().y > head.y - 0.5 * head.height);
    const Anatomy anatomy = doll.anatomy({});
    const auto box = std::ranges::find(anatomy.boxes, "body", &decltype(anatomy.boxes)::value_type::name);
    REQUIRE(box != anatomy.boxes.end());
    CHECK(box->rect.height == Approx(height).epsilon(0.05));
  }
}

}  // namespace
}  // namespace sprite::testing

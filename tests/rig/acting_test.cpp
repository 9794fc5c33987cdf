// What the rig gives to moves: feet that pitch, rolls, curls, carries, archers and the boxes of blows.
#include <doctest/doctest.h>

#include <numbers>

#include <sprite/generate.hpp>
#include <sprite/renderer.hpp>

#include "support/pictures.hpp"

using namespace sprite;

namespace {

Pose pose_at_event(const Clip& clip) { return clip.pose(clip.events().at(0).at * clip.seconds()); }

}  // namespace

TEST_CASE("toes pitch a foot and leave its ankle where it was") {
  const Character knight = builtin("knight");
  const Anatomy flat = knight.anatomy({.foot_far_up = 1});
  const Anatomy pointed = knight.anatomy({.foot_far_up = 1, .toes_far = 0.8});
  CHECK(pointed.joint("foot_far")->angle - flat.joint("foot_far")->angle == doctest::Approx(0.8));
  CHECK(length(pointed.joint("foot_far")->at - flat.joint("foot_far")->at) < 1e-9);
  CHECK(pointed.joint("foot_near")->angle == flat.joint("foot_near")->angle);
}

TEST_CASE("a roll toward the viewer keeps each hand on its side, and shows the back when upside down") {
  const Character knight = builtin("knight");
  for (int step = 0; step < 12; ++step) {
    const Anatomy anatomy = knight.anatomy({.roll = step * std::numbers::pi / 6, .facing = Facing::down});
    CHECK(anatomy.joint("hand_near")->at.x < -5);
    CHECK(std::abs(anatomy.joint("head")->at.x) < 1);
  }
  const Pose over{.roll = std::numbers::pi, .facing = Facing::down};
  CHECK(knight.anatomy(over).joint("head")->at.y > knight.anatomy(over).joint("body")->at.y);
  Pose startled = over;
  startled.eyes = Eyes::wide;
  CHECK(testing::compare(bake(knight.look(), over), bake(knight.look(), startled)).largest == 0);
  CHECK(knight.anatomy({.rock = 1, .facing = Facing::down}).joint("head")->at.x > 5);
}

TEST_CASE("a curl rounds a blob and brings a long body's ends together, on the ground") {
  const Rect ball = builtin("slime").anatomy({.curl = 1}).box("body")->rect;
  CHECK(ball.width == doctest::Approx(ball.height).epsilon(0.05));
  CHECK(std::abs(ball.bottom()) < 2);
  const auto span = [](const Pose& pose) {
    const Anatomy dog = builtin("dog").anatomy(pose);
    return length(dog.joint("leg_front_near")->at - dog.joint("leg_back_near")->at);
  };
  CHECK(span({.curl = 1}) < 0.85 * span({}));
}

TEST_CASE("an armed one-shot starts and ends with its weapon where idle has it") {
  for (const char* weapon : {"sword", "hammer", "spear", "gun", "bow", "staff"}) {
    const Look look = builtin("knight").look({.wear = {weapon}});
    const Point carried = look.anatomy(look.clip("idle").frame_pose(0)).socket("muzzle")->at;
    for (const char* name : {"attack", "slash", "thrust", "smash", "kick", "throw", "shoot", "cast"}) {
      const Clip clip = look.clip(name);
      for (const int frame : {0, clip.frames() - 1}) {
        INFO(std::string(weapon), " ", clip.name(), " ", frame);
        CHECK(length(look.anatomy(clip.frame_pose(frame)).socket("muzzle")->at - carried) < 9);
      }
    }
  }
}

TEST_CASE("a carried blade's elbow hangs by the ribs, and a carried gun is held ahead") {
  for (const char* name : {"idle", "walk"}) {
    INFO(std::string(name));
    const auto from_shoulder = [&](const char* weapon, const char* joint) {
      const Look look = builtin("knight").look({.wear = {weapon}});
      const Anatomy anatomy = look.anatomy(look.clip(name).frame_pose(0));
      return anatomy.joint(joint)->at - anatomy.joint("arm_near")->at;
    };
    const Point elbow = from_shoulder("sword", "elbow_near");
    CHECK(elbow.y > std::abs(elbow.x));
    CHECK(from_shoulder("gun", "hand_near").x > 0);
  }
}

TEST_CASE("on every body, a slash cocks its blade behind the upright and sweeps 150 degrees") {
  for (const char* name : {"knight", "dog", "crab", "bird", "slime"}) {
    const Look look = builtin(name).look({.wear = {"sword"}});
    const auto angle_at = [&](int frame) {
      const Anatomy anatomy = look.anatomy(look.clip("slash").frame_pose(frame));
      const Point blade = anatomy.socket("muzzle")->at - anatomy.socket("hand_near")->at;
      return std::atan2(blade.y, blade.x) * 180 / std::numbers::pi;
    };
    INFO(std::string(name));
    CHECK(angle_at(3) < -110);
    CHECK(angle_at(7) - angle_at(3) > 150);
  }
}

TEST_CASE("an archer with no arms holds its bow in one forefoot and draws with the other") {
  const Look look = builtin("dog").look({.wear = {"bow"}});
  Pose pose{.reach_far = 1, .hand_far_forward = 1.5, .steady_far = 1, .two_hands = 1};
  const Anatomy slack = look.anatomy(pose);
  CHECK(length(slack.socket("hand_far")->at - slack.joint("foot_front_far")->at) < 0.01);
  pose.pull = 1;
  CHECK(slack.joint("foot_front_near")->at.x - look.anatomy(pose).joint("foot_front_near")->at.x > 10);
}

TEST_CASE("a seeded animal carries a bow at its front, and not over its face") {
  for (int seed = 1; seed <= 30; ++seed) {
    const Character animal = generate(std::to_string(seed));
    if (animal.body() == Body::biped) continue;
    const Anatomy anatomy = animal.anatomy({});
    const Rect body = anatomy.box("body")->rect;
    INFO(seed);
    CHECK(anatomy.socket("hand_far")->at.x > body.right() - 0.15 * body.width);
  }
}

TEST_CASE("the attack box is on what strikes") {
  const Look knight = builtin("knight").look({.wear = {"sword"}});
  const Anatomy kick = knight.anatomy(pose_at_event(knight.clip("kick")));
  CHECK(kick.box("attack")->rect.contains(kick.joint("foot_far")->at));
  CHECK(!kick.box("attack")->rect.contains(kick.joint("head")->at));
  CHECK(!kick.box("attack")->rect.contains(kick.socket("muzzle")->at));

  const Character dragon = builtin("dragon");
  const auto reach = [&](const char* name) {
    return dragon.anatomy(pose_at_event(dragon.clip(name))).box("attack")->rect.right();
  };
  CHECK(reach("slash") < reach("attack") - 10);
  const Anatomy buck = dragon.anatomy(pose_at_event(dragon.clip("kick")));
  CHECK(buck.box("attack")->rect.contains(buck.joint("foot_back_far")->at));
}

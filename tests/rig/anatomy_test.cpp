#include <doctest/doctest.h>

#include <numbers>

#include <sprite/renderer.hpp>

#include "rig/figures.hpp"
#include "support/random.hpp"

using namespace sprite;
using doctest::Approx;
using testing::dummy;

namespace {

constexpr std::array bodies{Body::biped, Body::quadruped, Body::crawler, Body::flyer, Body::blob};

Character with_gait(const Gait& gait, Body body = Body::biped) {
  CharacterDef def = dummy(body);
  def.gait = gait;
  return define(def);
}

Point joint_at(const Character& character, const Pose& pose, const char* name) {
  return character.anatomy(pose).joint(name)->at;
}

/// The rectangle that a joint sweeps in a clip.
Rect range_of(const Character& character, const char* clip_name, const char* joint) {
  const Clip clip = character.clip(clip_name);
  Rect range;
  for (int i = 0; i < 48; ++i) {
    const Point at = joint_at(character, clip.pose(clip.seconds() * i / 48), joint);
    range = range.united({at.x, at.y, 1e-9, 1e-9});
  }
  return range;
}

/// A quadruped whose small head is high on a neck, which is drawn on `neck_joint`.
Character giraffe(const std::string& neck_joint) {
  const Point pivot = neck_joint == "head" ? Point{13, -25} : Point{14, -60};
  return define({.name = "giraffe",
                 .body = Body::quadruped,
                 .joints = {{.name = "head", .at = pivot},
                            {.name = "nose", .at = Point{28, -64}, .parent = "head"},
                            {.name = "nape", .at = pivot, .parent = "body"}},
                 .parts = {{.joint = "body", .shape = Blob{{0, -22}, {18, 9}}},
                           {.joint = "leg_front_near", .shape = Limb{{"leg_front_near"}, 4}},
                           {.joint = neck_joint, .shape = Blob{{14, -43}, {4, 20}}},
                           {.joint = "head", .shape = Blob{{19, -64}, {9, 6}}},
                           {.joint = "head", .shape = StockEye{.at = {19, -65}}}}});
}

}  // namespace

TEST_CASE("squash pivots on the feet, and lean on the hip") {
  const Character biped = define(dummy(Body::biped));
  const Point hip = joint_at(biped, {}, "body");
  const Point neck = joint_at(biped, {}, "head");
  CHECK(joint_at(biped, Pose{}.squash(0.5), "head").y == Approx(neck.y / 2));
  CHECK(joint_at(biped, Pose{}.squash(0.5), "foot_near").x == Approx(joint_at(biped, {}, "foot_near").x));
  CHECK(length(joint_at(biped, {.lean = 0.3}, "body") - hip) < 1e-9);
  CHECK(length(joint_at(biped, {.lean = 0.3}, "head") - Transform::rotation(0.3, hip)(neck)) < 1e-9);
  CHECK(biped.anatomy({.lean = 0.3}).socket("head")->angle == Approx(0.3));
}

TEST_CASE("a biped's legs are half a cycle apart, and each arm swings against its leg") {
  const Character biped = define(dummy(Body::biped));
  for (const Clip& clip : {biped.clip("walk"), biped.clip("run")}) {
    for (int i = 0; i < 12; ++i) {
      const Point near = joint_at(biped, clip.frame_pose(i), "foot_near");
      const Point far = joint_at(biped, clip.frame_pose((i + 6) % 12), "foot_far");
      CHECK(std::abs(near.y - far.y) < 0.01);
      CHECK(std::abs(near.x - far.x) < 2);
    }
    CHECK(joint_at(biped, clip.frame_pose(0), "foot_near").x >
          joint_at(biped, clip.frame_pose(6), "foot_near").x);
    CHECK(joint_at(biped, clip.frame_pose(0), "hand_near").x <
          joint_at(biped, clip.frame_pose(6), "hand_near").x);
  }
}

TEST_CASE("a walk always has a foot down, and a run and a gallop leave the ground") {
  for (const Body body : {Body::biped, Body::quadruped}) {
    const Character character = define(dummy(body));
    const auto frames_aloft = [&](const Clip& clip) {
      int count = 0;
      for (int i = 0; i < clip.frames(); ++i) {
        count += static_cast<int>(std::ranges::none_of(
            character.anatomy(clip.frame_pose(i)).joints,
            [](const Marker& joint) { return joint.name.starts_with("foot") && joint.at.y > -3.3; }));
      }
      return count;
    };
    CHECK(frames_aloft(character.clip("walk")) == 0);
    CHECK(frames_aloft(character.clip("run")) >= 2);
  }
}

TEST_CASE("a flyer flaps and keeps its height until it sleeps or dies") {
  const Character flyer = with_gait({.hover = 20}, Body::flyer);
  const auto gap = [&](const char* clip) {
    return -bake(flyer.look(), flyer.clip(clip).pose(9)).bounds().bottom();
  };
  CHECK(gap("idle") > 12);
  CHECK(gap("sleep") < 1);
  CHECK(gap("die") < 1);
  const Clip walk = flyer.clip("walk");
  CHECK(walk.events().at(0).name == "flap");
  CHECK(flyer.anatomy(walk.pose(0)).joint("wing_far")->angle <
        flyer.anatomy(walk.pose(0.14)).joint("wing_far")->angle - 0.4);
}

TEST_CASE("a hopping blob stays put while it is on the ground") {
  const Character blob = with_gait({.pace = 1.3, .stride = 0.8}, Body::blob);
  for (const Clip& clip : {blob.clip("walk"), blob.clip("run")}) {
    std::vector<double> places;
    for (double t = 0; clip.pose(t).y == 0; t += 0.005)
      places.push_back(joint_at(blob, clip.pose(t), "root").x + t * clip.stride_speed());
    REQUIRE(places.size() > 10);
    CHECK(std::ranges::max(places) - std::ranges::min(places) < 0.1);
  }
}

TEST_CASE("a climber's hands hold still on the wall at the stride speed") {
  const Character biped = define(dummy(Body::biped));
  const Clip climb = biped.clip("climb");
  const auto on_wall = [&](double t) {
    return joint_at(biped, climb.pose(t), "hand_far") - Point{0, t * climb.stride_speed()};
  };
  CHECK(climb.stride_speed() > 10);
  for (const double share : {0.1, 0.3, 0.5})
    CHECK(length(on_wall(share * climb.seconds()) - on_wall(0)) < 0.1);
}

TEST_CASE("each number of a gait changes what it names") {
  const Character usual = with_gait({});
  const double speed = usual.clip("walk").stride_speed();
  CHECK(with_gait({.pace = 2}).clip("walk").seconds() == 0.31);
  CHECK(with_gait({.pace = 2}).clip("walk").stride_speed() == Approx(2 * speed));
  CHECK(with_gait({.stride = 0.5}).clip("walk").stride_speed() == Approx(speed / 2));
  const auto range = [&](const Gait& gait, const char* joint) {
    return range_of(with_gait(gait), "walk", joint);
  };
  CHECK(range({.lift = 2}, "foot_near").height > 1.8 * range({}, "foot_near").height);
  CHECK(range({.bounce = 2}, "body").height > 1.8 * range({}, "body").height);
  CHECK(range({.swing = 0.3}, "hand_near").width < 0.6 * range({}, "hand_near").width);
  CHECK(range({.lean = 0.3}, "head").x > range({}, "head").x + 3);
  CHECK(range({.crouch = 0.5}, "body").y > range({}, "body").y + 2);
}

TEST_CASE("size scales joints, boxes and stride speed alike") {
  for (const Body body : bodies) {
    CharacterDef def = dummy(body);
    const Character usual = define(def);
    def.proportions.size = 2;
    const Character giant = define(def);
    const Pose pose = usual.clip("attack").frame_pose(5);
    CHECK(length(joint_at(giant, pose, "head") - joint_at(usual, pose, "head") * 2) < 1e-9);
    CHECK(giant.anatomy(pose).box("attack")->rect.right() ==
          Approx(2 * usual.anatomy(pose).box("attack")->rect.right()));
    CHECK(giant.clip("run").stride_speed() == Approx(2 * usual.clip("run").stride_speed()));
  }
}

TEST_CASE("the body box is that of the drawn trunk, head and feet") {
  CharacterDef def = dummy(Body::blob);
  std::erase_if(def.parts, [](const PartDef& part) { return part.joint == "tail"; });
  def.ink = 0;
  const Character blob = define(def);
  for (const Clip& clip : blob.clips()) {
    const Pose pose = clip.frame_pose(3);
    const Rect drawn = bake(blob.look({.outline = 0}), pose, 4).bounds();
    const Rect box = blob.anatomy(pose).box("body")->rect;
    INFO(clip.name());
    CHECK(length(Point{box.x - drawn.x, box.y - drawn.y}) < 1.5);
    CHECK(length(Point{box.right() - drawn.right(), box.bottom() - drawn.bottom()}) < 1.5);
  }
}

TEST_CASE("described sockets and boxes follow their joints") {
  CharacterDef def = dummy(Body::biped);
  def.sockets.push_back({.name = "Muzzle", .joint = "body", .at = Point{10, -15}, .angle = 0.25});
  def.boxes.push_back({.name = "attack", .joint = "body", .rect = {10, -30, 8, 6}});
  const Character character = define(def);
  const Anatomy leaning = character.anatomy({.lean = -std::numbers::pi / 2});
  CHECK(length(leaning.socket("muzzle")->at - leaning.joint("body")->at - Point{0, -10}) < 1e-9);
  CHECK(leaning.socket("muzzle")->angle == Approx(0.25 - std::numbers::pi / 2));
  CHECK(leaning.box("attack") == nullptr);
  CHECK(leaning.socket("nowhere") == nullptr);
  CHECK(character.anatomy({.x = 3, .strike = 1}).box("attack")->rect == Rect{13, -30, 8, 6});
}

TEST_CASE("an instance's anatomy is where it is drawn") {
  const Character biped = define(dummy(Body::biped));
  const Clip attack = biped.clip("attack");
  const Marker own = *biped.anatomy(attack.frame_pose(5)).socket("hand_near");
  const Instance instance{
      biped.look(), attack, attack.frame_start(5), {.x = 100, .y = 50, .scale = 2, .flip = true}};
  const Marker placed = *instance.anatomy().socket("hand_near");
  CHECK(length(placed.at - Point{100 - 2 * own.at.x, 50 + 2 * own.at.y}) < 1e-9);
  CHECK(placed.angle == Approx(-own.angle).epsilon(0.05));
}

TEST_CASE("any pose gives finite joints") {
  testing::Random random(11);
  for (const Body body : bodies) {
    const Character character = define(dummy(body));
    for (int trial = 0; trial < 300; ++trial) {
      Pose pose;
      for (const PoseChannel& channel : pose_channels()) {
        if (random.chance(0.5)) pose.*channel.field = random.between(-2, 2);
        if (random.chance(0.03))
          pose.*channel.field = random.pick(std::array{0.0, 1e300, -1e300, std::nan("")});
      }
      for (const Marker& joint : character.anatomy(pose).joints)
        CHECK(std::isfinite(joint.at.x + joint.at.y + joint.angle));
    }
  }
}

TEST_CASE("a head stays on a long neck when its owner lies down") {
  for (const char* neck_joint : {"body", "head"}) {
    const Character character = giraffe(neck_joint);
    for (const char* name : {"sleep", "die"}) {
      const Pose pose = character.clip(name).pose(1);
      CHECK(length(joint_at(character, pose, "head") - joint_at(character, pose, "nape")) < 3);
    }
  }
}

TEST_CASE("a long neck that is drawn with the head sinks in sleep, and lies on the ground in death") {
  const Character character = giraffe("head");
  const auto nose_height = [&](const Pose& pose) { return -joint_at(character, pose, "nose").y; };
  const double asleep = nose_height(character.clip("sleep").pose(1));
  const double dead = nose_height(character.clip("die").pose(1));
  CHECK(asleep < 0.5 * nose_height({}));
  CHECK(asleep > dead + 8);
  CHECK(dead < 6);
  CHECK(dead > -1);
}

TEST_CASE("a crawler's legs keep moving to the end of a jump") {
  const Character crawler = define(dummy(Body::crawler));
  const Clip jump = crawler.clip("jump");
  for (const char* foot : {"foot_front_near", "foot_middle_far", "foot_back_near"}) {
    const auto place = [&](int frame) {
      const Pose pose = jump.frame_pose(frame);
      return joint_at(crawler, pose, foot) - joint_at(crawler, pose, "body");
    };
    double way = 0;
    for (int frame = jump.frames() / 2; frame + 1 < jump.frames(); ++frame)
      way += length(place(frame + 1) - place(frame));
    CHECK(way > 6);
  }
}

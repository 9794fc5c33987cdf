// The solver in three dimensions: facings, targets, twists and turns.
#include <doctest/doctest.h>

#include <numbers>

#include <sprite/renderer.hpp>

#include "rig/figures.hpp"
#include "support/pictures.hpp"
#include "support/random.hpp"

using namespace sprite;
using doctest::Approx;
using testing::dummy;

namespace {

constexpr double half_turn = std::numbers::pi;
constexpr std::array all_bodies{Body::biped, Body::quadruped, Body::crawler, Body::flyer, Body::blob};

Point place_of(const Character& character, const Pose& pose, const char* joint) {
  return character.anatomy(pose).joint(joint)->at;
}

Image painted(const Look& look, const Pose& pose, bool flip = false) {
  Image image(200, 200);
  draw(image.context(), bake(look, pose), {.x = 100, .y = 150, .flip = flip});
  return image;
}

double unlikeness(const Look& look, const Pose& a, const Pose& b) {
  return testing::compare(painted(look, a), painted(look, b)).mean;
}

}  // namespace

TEST_CASE("a left facing, and a negative width, give the mirror image") {
  const Look look = builtin("knight").look({.wear = {"sword", "cape"}});
  Pose pose = look.character().clip("run").frame_pose(2);
  for (const Facing facing : {Facing::right, Facing::down_right, Facing::up_right}) {
    pose.facing = facing;
    const Image flipped = painted(look, pose, true);
    Pose left = pose;
    left.facing = mirrored(facing);
    Pose negative = pose;
    negative.sx = -pose.sx;
    CHECK(testing::compare(painted(look, left), flipped).mean < 1.5);
    CHECK(testing::compare(painted(look, negative), flipped).mean < 1.5);
    const Marker own = *look.character().anatomy(pose).socket("hand_near");
    const Marker other = *look.character().anatomy(left).socket("hand_near");
    CHECK(length(other.at - Point{-own.at.x, own.at.y}) < 1e-9);
    CHECK(other.flip != own.flip);
  }
}

TEST_CASE("a full turn of any angle is no turn, with all that is worn") {
  const Look look = builtin("knight").look({.wear = {"sword", "shield", "cape"}});
  for (const Facing facing : facings()) {
    for (const auto channel :
         {&Pose::lean, &Pose::tilt, &Pose::spin, &Pose::twist, &Pose::head_turn, &Pose::arm_near}) {
      Pose pose{.facing = facing};
      pose.*channel = 2 * half_turn;
      CHECK(unlikeness(look, pose, {.facing = facing}) < 1);
    }
  }
}

TEST_CASE("a tumble keeps the head on the neck, and the figure out of the ground") {
  const Character knight = builtin("knight");
  const double neck = length(place_of(knight, {}, "head") - place_of(knight, {}, "body"));
  const double skull = knight.anatomy({}).socket("head")->at.y - place_of(knight, {}, "head").y;
  for (int step = 0; step < 32; ++step) {
    const Pose pose{.lean = step * half_turn / 16};
    INFO(step);
    const Anatomy anatomy = knight.anatomy(pose);
    CHECK(length(anatomy.joint("head")->at - anatomy.joint("body")->at) > 0.8 * neck);
    CHECK(length(anatomy.socket("head")->at - anatomy.joint("body")->at) > 0.85 * (neck - skull));
    CHECK(bake(knight.look(), pose).bounds().bottom() < 5);
  }
}

TEST_CASE("a spin goes through the facings") {
  const Look look = builtin("dog").look();
  for (const Facing facing : facings())
    CHECK(unlikeness(look, {.spin = static_cast<int>(facing) * half_turn / 4}, {.facing = facing}) < 1);
  CHECK(unlikeness(look, {.spin = 0.3}, {}) > 3);
}

TEST_CASE("a head turns through its own views, with its hat, and leaves the body as it is") {
  const Character cat = builtin("cat");
  const Look look = cat.look({.wear = {"cap"}});
  const auto rows = [&](const Pose& pose, int top, int bottom) {
    Image part(200, bottom - top);
    draw(part.context(), bake(look, pose), {.x = 100, .y = -1.0 * top});
    return part;
  };
  const Pose looking_back{.head_turn = half_turn, .facing = Facing::up};
  CHECK(testing::compare(rows(looking_back, -80, -38), rows({.facing = Facing::down}, -80, -38)).mean < 6);
  CHECK(testing::compare(rows(looking_back, -20, 2), rows({.facing = Facing::up}, -20, 2)).mean < 1);
  CHECK(unlikeness(look, {.head_turn = 0.3}, {}) > 2);
}

TEST_CASE("a hand goes to its target, and rises above the head only when it is told to stretch") {
  for (const std::string name : {"cat", "knight", "minotaur"}) {
    const Character character = builtin(name);
    for (const Facing facing : facings()) {
      INFO(name, " ", facing_name(facing));
      const Anatomy up =
          character.anatomy({.arm_near = -1, .reach_near = 1, .hand_near_up = 1, .facing = facing});
      const Anatomy standing = character.anatomy({.facing = facing});
      const double drawn = length(standing.joint("hand_near")->at - standing.joint("arm_near")->at);
      const double rise = up.joint("arm_near")->at.y - up.joint("hand_near")->at.y;
      CHECK(rise > 0.85 * drawn);
      CHECK(rise < 1.8 * drawn);
      const Anatomy stretched = character.anatomy({.reach_near = 1, .hand_near_up = 2, .facing = facing});
      CHECK(stretched.joint("hand_near")->at.y < stretched.box("body")->rect.y + 2);
      const Anatomy ahead = character.anatomy({.reach_far = 1, .hand_far_forward = 1, .facing = facing});
      const Point arm = ahead.joint("hand_far")->at - ahead.joint("arm_far")->at;
      CHECK(dot(arm, travel_of(facing)) / length(travel_of(facing)) > 6);
    }
  }
}

TEST_CASE("from the front, hands that push are level, each on its own side and above the hips") {
  for (const std::string name : {"goblin", "knight", "witch"}) {
    INFO(name);
    const Character character = builtin(name);
    const Pose pushing{.reach_near = 1,
                       .reach_far = 1,
                       .hand_near_forward = 1.2,
                       .hand_near_up = -0.3,
                       .hand_near_out = -0.9,
                       .hand_far_forward = 0.8,
                       .hand_far_up = 0.4,
                       .facing = Facing::down};
    const Point near = place_of(character, pushing, "hand_near");
    const Point far = place_of(character, pushing, "hand_far");
    CHECK(std::abs(near.y - far.y) < 1);
    CHECK(near.y < place_of(character, pushing, "body").y);
    CHECK(near.x < place_of(character, pushing, "arm_near").x - 4);
    CHECK(far.x > place_of(character, pushing, "arm_far").x + 4);
  }
}

TEST_CASE("a deep lean lowers the head from the front and from behind") {
  const Character knight = builtin("knight");
  for (const Facing facing : {Facing::down, Facing::up}) {
    INFO(facing_name(facing));
    CHECK(place_of(knight, {.lean = 1, .facing = facing}, "head").y >
          place_of(knight, {.facing = facing}, "head").y + 4);
  }
}

TEST_CASE("a hanging animal's forelegs are little longer in any view than from the side") {
  for (const std::string name : {"boar", "dog"}) {
    const Character character = builtin(name);
    const auto longest = [&](Facing facing) {
      Pose pose = character.clip("hang").frame_pose(0);
      pose.facing = facing;
      const Anatomy anatomy = character.anatomy(pose);
      return std::max(length(anatomy.joint("foot_front_near")->at - anatomy.joint("leg_front_near")->at),
                      length(anatomy.joint("foot_front_far")->at - anatomy.joint("leg_front_far")->at));
    };
    for (const Facing facing : facings()) {
      INFO(name, " ", facing_name(facing));
      CHECK(longest(facing) < 1.15 * longest(Facing::right));
    }
  }
}

TEST_CASE("a body with no arms reaches with a foreleg or a wing") {
  const Pose reaching{.reach_near = 1, .hand_near_up = 1};
  const Character quadruped = define(dummy(Body::quadruped));
  CHECK(place_of(quadruped, reaching, "foot_front_near").y <
        place_of(quadruped, reaching, "leg_front_near").y - 10);
  CHECK(place_of(quadruped, reaching, "foot_front_far") == place_of(quadruped, {}, "foot_front_far"));
  const Look bird = builtin("bird").look();
  CHECK(bake(bird, reaching).bounds().x > bake(bird, Pose{}).bounds().x + 4);
}

TEST_CASE("a foot's target, a wrist and an elbow each move only their own limb") {
  const Character biped = define(dummy(Body::biped));
  const Pose kick{.foot_near_forward = 1, .foot_near_up = 0.5};
  const Point moved = place_of(biped, kick, "foot_near") - place_of(biped, {}, "foot_near");
  CHECK(moved.x > 10);
  CHECK(moved.y == Approx(-moved.x / 2));
  CHECK(place_of(biped, kick, "foot_far") == place_of(biped, {}, "foot_far"));

  const Anatomy flicked = biped.anatomy({.elbow_far = 1, .wrist_near = 0.5});
  CHECK(flicked.socket("hand_near")->angle == Approx(0.5));
  CHECK(flicked.joint("hand_near")->at == place_of(biped, {}, "hand_near"));
  CHECK(flicked.joint("hand_far")->at.y < place_of(biped, {}, "hand_far").y - 2);
}

TEST_CASE("a strike only turns on the attack box") {
  const Look look = builtin("knight").look({.wear = {"sword"}});
  CHECK(unlikeness(look, {.strike = 1}, {}) == 0);
}

TEST_CASE("a shoulder plate goes with its shoulder as the chest twists") {
  CharacterDef def = dummy(Body::biped);
  def.parts.push_back(
      {.joint = "body", .shape = Blob{{-7, -27}, {4, 3}}, .fill = "#00ff00", .shade = Shade::flat});
  const Character plated = define(def);
  for (const double twist : {-0.5, 0.0, 1.0}) {
    const Pose pose{.twist = twist};
    const Point shoulder = place_of(plated, pose, "arm_near");
    const Frame frame = bake(plated.look(), pose, 4);
    for (const double offset : {-3.0, 3.0})
      CHECK(frame.pixel(frame.pivot_x() + static_cast<int>(4 * (shoulder.x + offset)),
                        frame.pivot_y() + static_cast<int>(4 * shoulder.y)) == 0xff00ff00);
  }
  CHECK(place_of(plated, {.twist = 1}, "arm_near").x > place_of(plated, {}, "arm_near").x + 3);
}

TEST_CASE("a hard joint and a hard accessory keep their shape under squash, and stay in their places") {
  CharacterDef def = dummy(Body::biped);
  def.outline = 0;
  def.ink = 0;
  def.parts = {{.joint = "head", .shape = Blob{{0, -43}, {12, 12}}}};
  def.accessories = {
      {.name = "ball", .socket = "head", .parts = {{.shape = Blob{{}, {30, 30}}}}, .hard = true}};
  const Pose squashed = Pose{}.squash(0.6);
  const auto aspect = [&](const Look& look) {
    const Rect bounds = bake(look, squashed, 4).bounds();
    return bounds.width / bounds.height;
  };
  const Character soft = define(def);
  def.joints = {{.name = "head", .hard = true}};
  const Character hard = define(def);
  CHECK(aspect(soft.look()) > 2.5);
  CHECK(aspect(hard.look()) == Approx(1).epsilon(0.04));
  CHECK(aspect(soft.look({.wear = {"ball"}})) == Approx(1).epsilon(0.04));
  CHECK(length(place_of(hard, squashed, "head") - place_of(soft, squashed, "head")) < 1e-9);
}

TEST_CASE("a painter is told the view, and is mirrored for the left facings") {
  std::vector<Facing> told;
  const Look look = define({.name = "sign",
                            .paint =
                                [&](cairo_t* cr, const Pose& pose, const Palette&) {
                                  told.push_back(pose.facing);
                                  cairo_rectangle(cr, 10, -10, 10, 10);
                                  cairo_fill(cr);
                                }})
                        .look();
  for (const Facing facing : facings()) {
    CHECK((bake(look, Pose{.facing = facing}).bounds().x < 0) == is_mirrored(facing));
    CHECK(told.back() == view_of(facing));
  }
}

TEST_CASE("any pose draws, in any facing") {
  testing::Random random(29);
  for (const Body body : all_bodies) {
    const Look look = define(dummy(body)).look({.wear = {"cape", "hat"}});
    for (int trial = 0; trial < 160; ++trial) {
      Pose pose{.facing = facings()[static_cast<std::size_t>(trial % 8)]};
      for (const PoseChannel& channel : pose_channels()) {
        if (random.chance(0.3)) pose.*channel.field = random.between(-3, 3);
        if (random.chance(0.02))
          pose.*channel.field = random.pick(std::array{0.0, half_turn, half_turn / 2, std::nan("")});
      }
      INFO(body_name(body), " ", trial);
      CHECK(!bake(look, pose, 0.25).bounds().empty());
      for (const Marker& joint : look.character().anatomy(pose).joints)
        CHECK(std::isfinite(joint.at.x + joint.at.y + joint.angle + joint.depth));
    }
  }
}

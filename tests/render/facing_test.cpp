#include <doctest/doctest.h>

#include <set>

#include <sprite/plan.hpp>

#include "dots.hpp"
#include "support/pictures.hpp"
#include "support/random.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

constexpr Placement on_stage{.x = 100, .y = 170, .scale = 1.5};

Instance walking(const Character& character, Facing facing) {
  Instance one{character.look(), character.clip("walk"), 0.2, on_stage};
  one.placement.facing = facing;
  return one;
}

Pose turned_to(Facing facing, Pose pose) {
  pose.facing = facing;
  return pose;
}

template <class... What>
Image picture_of(Renderer& renderer, const What&... what) {
  Image image(200, 200);
  renderer.draw(image.context(), what...);
  return image;
}

}  // namespace

TEST_CASE("a placement's facing draws what baking that facing gives, and eight facings cost five frames") {
  const Character knight = builtin("knight");
  Renderer renderer;
  Renderer uncached({.cache = false});
  for (const Facing facing : facings()) {
    CAPTURE(facing_name(facing));
    Instance one = walking(knight, facing);
    one.t = 0;
    const Image expected(200, 200);
    paint_with_cairo(expected.context(), bake(one.look, turned_to(facing, one.clip.frame_pose(0)), 1.5),
                     Transform::translation({100, 170}) * Transform::scaling(1.5, 1.5));
    // A bake of a left facing rasterizes mirrored paths, so its edges differ a little.
    const Image drawn = picture_of(renderer, one);
    CHECK(compare(drawn, expected).mean <= (is_mirrored(facing) ? 1.5 : 0));
    CHECK(compare(drawn, picture_of(uncached, one)).mean < 1.5);
    CHECK(compare(drawn, picture_of(renderer, one.look, one.clip, one.t, one.placement)).largest == 0);
    CHECK(renderer.frame(one).id() == renderer.frame(one.look, one.pose(), 1.5).id());
  }
  std::set<Facing> cached;
  for (const CacheEntry& entry : renderer.entries()) cached.insert(entry.pose.facing);
  CHECK(renderer.stats().bakes == 5);
  CHECK(cached == std::set{Facing::right, Facing::down_right, Facing::down, Facing::up, Facing::up_right});
}

TEST_CASE("a frame that is asked for by its facing is the one that bake gives") {
  const Instance one = walking(builtin("dog"), Facing::right);
  Renderer renderer;
  std::vector<Pose> poses;
  for (const Facing facing : facings()) poses.push_back(turned_to(facing, one.pose()));
  const std::vector<Frame> baked = bake(one.look, poses, 1, 1);
  for (std::size_t i = 0; i < poses.size(); ++i) {
    const Frame frame = renderer.frame(one.look, one.clip, one.t, 1, poses[i].facing);
    CHECK(compare(frame, baked[i]).largest == 0);
    CHECK(frame.id() == renderer.frame(one.look, poses[i]).id());
    if (i > 0) CHECK(compare(baked[i], baked[0]).mean > 5);
  }
}

TEST_CASE("flip mirrors a facing, and a placement's facing overrides a bare pose's") {
  const Character knight = builtin("knight");
  Renderer renderer;
  for (const Facing facing : facings()) {
    const Instance one = walking(knight, facing);
    const Image expected = picture_of(renderer, one);
    CHECK(
        compare(picture_of(renderer, one.look, turned_to(facing, one.pose()), on_stage), expected).largest ==
        0);
    if (facing != Facing::right) {
      const Pose other = turned_to(Facing::up_left, one.pose());
      CHECK(compare(picture_of(renderer, one.look, other, one.placement), expected).largest == 0);
    }
    if (mirrored(facing) == facing) continue;
    Instance flipped = walking(knight, mirrored(facing));
    flipped.placement.flip = true;
    CHECK(compare(picture_of(renderer, flipped), expected).largest == 0);
  }
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): an unknown facing counts as right.
  CHECK(compare(picture_of(renderer, walking(knight, static_cast<Facing>(200))),
                picture_of(renderer, walking(knight, Facing::right)))
            .largest == 0);
  CHECK(renderer.stats().bakes == 5);
}

TEST_CASE("sockets, boxes and hit tests follow the facing") {
  const Character knight = builtin("knight");
  Renderer renderer;
  for (const Facing facing : facings()) {
    CAPTURE(facing_name(facing));
    const Instance one = walking(knight, facing);
    const Anatomy expected = knight.anatomy(turned_to(facing, one.pose())).transformed(on_stage.transform());
    const Anatomy anatomy = one.anatomy();
    for (const Marker& socket : expected.sockets) {
      CHECK(length(anatomy.socket(socket.name)->at - socket.at) < 1e-9);
      CHECK(anatomy.socket(socket.name)->flip == socket.flip);
    }
    for (const Box& box : expected.boxes) CHECK(anatomy.box(box.name)->rect.x == doctest::Approx(box.rect.x));

    const Image image = picture_of(renderer, one);
    int wrong = 0;
    for (int y = 0; y < 200; y += 3) {
      for (int x = 0; x < 200; x += 3) {
        const bool covered = image.pixel(x, y) >> 24 >= 128;
        wrong += renderer.hit_test(image.context(), one, {x + 0.5, y + 0.5}) == covered ? 0 : 1;
      }
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("a long body's shadow turns with it") {
  const Character dog = builtin("dog");
  const Frame side = bake_shadow(dog.look(), 1.5);
  const Frame front = bake_shadow(dog.look(), 1.5, Facing::down);
  CHECK(front.width() < side.width());
  CHECK(front.height() > side.height());

  Renderer renderer;
  Instance one = walking(dog, Facing::down);
  const Image expected(200, 200);
  draw(expected.context(), front, {.x = 100, .y = 170, .scale = 1.5, .alpha = 0.5});
  renderer.draw(expected.context(), one);
  one.placement.shadow = 0.5;
  CHECK(compare(picture_of(renderer, one), expected).largest == 0);
}

TEST_CASE("an instance's shadow and frame, drawn as bare frames, are its draw") {
  Renderer renderer;
  Instance one = walking(builtin("dog"), Facing::down_left);
  CHECK(renderer.shadow(one).frame.id() == 0);
  one.placement.shadow = 0.5;
  one.placement.altitude = 15;
  const GroundShadow shadow = renderer.shadow(one);
  const Image expected(200, 200);
  draw(expected.context(), shadow.frame, shadow.placement);
  draw(expected.context(), renderer.frame(one), one.placement);
  CHECK(compare(picture_of(renderer, one), expected).largest == 0);
}

TEST_CASE("a crowd that faces every way is the same as single draws, with blinks, fades and shadows") {
  const Character cat = builtin("cat");
  Random random(5);
  std::vector<Instance> crowd;
  crowd.reserve(48);
  for (std::size_t i = 0; i < 48; ++i) {
    crowd.push_back({cat.look(),
                     cat.clip("walk"),
                     random.between(0, 0.2),
                     {.x = random.between(-20, 220),
                      .y = random.between(0, 240),
                      .flip = random.chance(0.3),
                      .shadow = 0.25,
                      .blink = random.chance(0.3),
                      .facing = facings()[i % 8]},
                     {cat.clip("idle"), 0, random.chance(0.2) ? 0.5 : 0}});
  }
  Renderer renderer;
  const Image singly(200, 200);
  for (const Instance& one : crowd) {
    renderer.draw(singly.context(), one);
    CHECK(compare(renderer.frame(one), bake(one.look, one.pose())).largest == 0);
  }
  CHECK(compare(picture_of(renderer, crowd), singly).largest == 0);
}

TEST_CASE("prewarm and the plan cover the facings that they are given, and only right by default") {
  const Character dog = builtin("dog");
  const Clip walk = dog.clip("walk");
  const auto frames = static_cast<std::size_t>(walk.frames());
  for (const auto& [wanted, views] : std::initializer_list<std::pair<std::vector<Facing>, std::size_t>>{
           {{}, 1}, {{Facing::up_left}, 1}, {facings(4), 3}, {facings(8), 5}}) {
    Renderer renderer;
    renderer.prewarm(dog.look(), walk, 0.5, wanted);
    renderer.finish_pending();
    CHECK(renderer.stats().frames == views * frames);
    for (const Facing facing : wanted.empty() ? std::vector{Facing::right, Facing::left} : wanted) {
      for (int frame = 0; frame < walk.frames(); ++frame) {
        picture_of(renderer, dog.look(), walk, walk.frame_start(frame),
                   Placement{.x = 100, .y = 100, .scale = 0.5, .shadow = 1, .facing = facing});
      }
    }
    CHECK(renderer.stats().misses == views);
    const std::array items{PlanItem{dog.look(), {walk}, 0.5, false, true, wanted}};
    const CachePlan plan = plan_cache(items);
    CHECK(plan.frames == renderer.stats().frames);
    CHECK(plan.pixels == renderer.stats().pixels);
  }
}

TEST_CASE("a stand-in keeps to the facing, or to the next view of the same clip") {
  const Character cat = builtin("cat");
  const Clip walk = cat.clip("walk");
  Renderer renderer({.bake_budget = 0});
  const Frame walk_right = renderer.frame(cat.look(), walk, 0.2, 1.5, Facing::right);
  const Frame walk_down = renderer.frame(cat.look(), walk, 0.4, 1.5, Facing::down);
  const Frame idle_up = renderer.frame(cat.look(), cat.clip("idle"), 0, 1.5, Facing::up);
  CHECK(renderer.frame(walking(cat, Facing::down)).id() == walk_down.id());
  CHECK(renderer.frame(walking(cat, Facing::up)).id() == idle_up.id());
  CHECK(renderer.frame(walking(cat, Facing::up_left)).id() == walk_right.id());
  CHECK(renderer.stats().stand_ins == 3);
}

TEST_CASE("the guard saves as much in any facing as it does facing right") {
  const Clip loop = distinct_loop(20, 1);
  const auto bakes = [&](Facing facing, bool guard) {
    Renderer renderer({.max_frames = 18, .guard = guard});
    const Look look = dot_character().look();
    for (int tick = 0; tick < 1200; ++tick) renderer.frame({look, loop, tick / 60.0, {.facing = facing}});
    return renderer.stats().bakes;
  };
  CHECK(bakes(Facing::up_left, true) == bakes(Facing::right, true));
  CHECK(bakes(Facing::up_left, true) < bakes(Facing::up_left, false) / 3);
}

TEST_CASE("an animator turns with its velocity, and plays its stride at the rate that plants the feet") {
  const Character knight = builtin("knight");
  const Clip walk = knight.clip("walk");
  Animator animator(walk);
  for (const Facing facing : facings()) {
    animator.set_velocity(walk.stride_velocity(facing) * 1.5);
    CHECK(animator.facing() == facing);
    CHECK(animator.speed() == doctest::Approx(1.5));
    CHECK(instance_of(knight.look(), animator).placement.facing == facing);
    CHECK(instance_of(knight.look(), animator, {.facing = Facing::up}).placement.facing == Facing::up);
  }
  SUBCASE("it keeps its facing when it stops, and a clip with no stride keeps its speed") {
    animator.set_velocity({});
    CHECK(animator.facing() == Facing::up_right);
    CHECK(animator.speed() == 0);
    animator.play(knight.clip("idle"));
    CHECK(animator.speed() == 1);
  }
  SUBCASE("with four directions it takes no diagonal, and another number changes nothing") {
    animator.set_velocity({20, 30}, 4);
    CHECK(animator.facing() == Facing::down);
    CHECK_THROWS_AS(animator.set_velocity({-20, 0}, 6), Error);
    CHECK(animator.facing() == Facing::down);
  }
  SUBCASE("a ground speed is along the ground, whatever the facing") {
    animator.set_facing(Facing::down);
    animator.match_ground_speed(walk.stride_speed());
    CHECK(animator.speed() == doctest::Approx(1));
  }
  SUBCASE("a climber keeps facing the wall") {
    const Clip climb = knight.clip("climb");
    animator.play(climb);
    animator.set_facing(Facing::up);
    animator.set_velocity({0, 2 * climb.stride_speed()});
    CHECK(animator.facing() == Facing::up);
    CHECK(animator.speed() == doctest::Approx(2));
  }
}

#include "capi/cat.hpp"

using namespace sprite;
using namespace sprite::testing;

TEST_CASE_FIXTURE(Cat, "C draws the pixels that C++ does, with every field of an actor") {
  CHECK(draws({&actor, 1}, {&same, 1}));
  const sprite_actor wild{sizeof wild, look,  nullptr, attack, 0.2, 90.3, 100,        1.2,
                          1.1,         0.7,   0.2,     0.3,    9,   0.5,  0x99ff3300, SPRITE_FACING_UP_LEFT,
                          true,        false, true};
  const Instance wild_too{
      same.look,
      cat.clip("attack"),
      0.2,
      {90.3, 100, 1.2, true, 1.1, 0.7, false, 0.2, 0.3, 9, true, 0.5, Facing::up_left, {1, 0.2, 0, 0.6}}};
  CHECK(draws(std::array{actor, wild}, std::array{same, wild_too}));
  CHECK(draws({&wild, 1}, {&wild_too, 1}));
}

TEST_CASE_FIXTURE(Cat, "a C animator plays, fades and fires as the C++ one does") {
  sprite_animator* animator = nullptr;
  REQUIRE(sprite_animator_create(run, 5, &animator) == SPRITE_OK);
  Animator twin(cat.clip("run"), 5);
  sprite_animator_match_ground_speed(animator, 80);
  twin.match_ground_speed(80);
  sprite_animator_set_speed(animator, 0.8);
  twin.set_speed(0.8);
  sprite_animator_queue(animator, attack, 0.2);
  twin.queue(cat.clip("attack"), {0.2});
  actor.animator = animator;
  std::size_t events = 0;
  for (int tick = 0; tick < 40; ++tick) {
    REQUIRE(sprite_animator_advance(animator, 0.06) == SPRITE_OK);
    std::size_t index = 0;
    for (const Event& event : twin.advance(0.06))
      CHECK(event.name == sprite_animator_event(animator, index++));
    CHECK(sprite_animator_event(animator, index) == nullptr);
    events += index;
    const Instance expected = instance_of(same.look, twin, same.placement);
    CHECK(draws({&actor, 1}, {&expected, 1}));
  }
  CHECK(events >= 2);
  sprite_animator_info info{};
  REQUIRE(sprite_animator_get_info(animator, &info) == SPRITE_OK);
  CHECK(info.finished);
  sprite_animator_play(animator, run, 0, false);
  REQUIRE(sprite_animator_get_info(animator, &info) == SPRITE_OK);
  CHECK(std::string(info.clip) == "run");
  sprite_animator_advance(animator, 0.1);
  for (const bool restart : {false, true}) {
    sprite_animator_play(animator, run, 0, restart);
    REQUIRE(sprite_animator_get_info(animator, &info) == SPRITE_OK);
    CHECK((info.time == 0) == restart);
  }
  sprite_animator_free(animator);
}

TEST_CASE_FIXTURE(Cat, "sockets, boxes and hit tests") {
  const Anatomy anatomy = same.anatomy();
  auto head = sized<sprite_marker>();
  sprite_box box{};
  REQUIRE(sprite_actor_socket(&actor, "head", &head) == SPRITE_OK);
  CHECK(Point{head.x, head.y} == anatomy.socket("head")->at);
  REQUIRE(sprite_actor_box(&actor, "body", &box) == SPRITE_OK);
  CHECK(Rect{box.x, box.y, box.width, box.height} == anatomy.box("body")->rect);
  REQUIRE(sprite_actor_box(&actor, "attack", &box) == SPRITE_OK);
  CHECK(box.width == 0);
  CHECK(sprite_actor_socket(&actor, "fin", &head) == SPRITE_ERROR_INPUT);

  std::vector<std::uint32_t> pixels(std::size_t{160} * 140);
  const sprite_target target{nullptr, pixels.data(), 160, 140, 0};
  REQUIRE(sprite_draw(renderer, &target, &actor, 1) == SPRITE_OK);
  for (int x = 0; x < 160; x += 3) {
    bool hit = false;
    REQUIRE(sprite_hit_test(renderer, &target, &actor, x + 0.5, 80.5, &hit) == SPRITE_OK);
    CHECK(hit == (pixels[static_cast<std::size_t>(80 * 160 + x)] >= 0x80000000));
  }
}

TEST_CASE_FIXTURE(Cat, "every facing has the name, stride, frames and sockets that C++ gives") {
  sprite_animator* animator = nullptr;
  REQUIRE(sprite_animator_create(run, 0, &animator) == SPRITE_OK);
  sprite_animator_set_blinking(animator, false);
  sprite_actor driven = actor;
  driven.animator = animator;
  for (const Facing facing : facings()) {
    actor.facing = static_cast<sprite_facing>(facing);
    same.placement.facing = facing;
    CHECK(sprite_facing_name(actor.facing) == facing_name(facing));
    sprite_point stride{};
    REQUIRE(sprite_clip_stride_velocity(run, actor.facing, &stride) == SPRITE_OK);
    CHECK(Point{stride.x, stride.y} == same.clip.stride_velocity(facing));
    sprite_facing toward = 0;
    REQUIRE(sprite_facing_toward(stride.x, stride.y, SPRITE_FACING_UP, 8, &toward) == SPRITE_OK);
    CHECK(toward == actor.facing);
    REQUIRE(sprite_animator_set_velocity(animator, stride.x, stride.y, 8) == SPRITE_OK);
    sprite_animator_info info{};
    REQUIRE(sprite_animator_get_info(animator, &info) == SPRITE_OK);
    CHECK(info.facing == actor.facing);

    auto item = sized<sprite_plan_item>();
    item.look = look;
    item.clips = &run;
    item.facings = &actor.facing;
    item.clip_count = item.facing_count = 1;
    REQUIRE(sprite_plan_prewarm(renderer, &item, 1) == SPRITE_OK);
    REQUIRE(sprite_renderer_bake_pending(renderer, HUGE_VAL) == SPRITE_OK);
    CHECK(draws({&actor, 1}, {&same, 1}));
    CHECK(draws({&driven, 1}, {&same, 1}));
    auto back = sized<sprite_marker>();
    REQUIRE(sprite_actor_socket(&driven, "back", &back) == SPRITE_OK);
    const Marker expected = *same.anatomy().socket("back");
    CHECK(std::tuple(back.x, back.y, back.angle, back.depth, back.flip) ==
          std::tuple(expected.at.x, expected.at.y, expected.angle, expected.depth, expected.flip));
  }
  CHECK(stats().misses == 0);
  CHECK(stats().frames == 5 * same.clip.frames());

  actor.facing = 8;
  CHECK(sprite_actor_frame(renderer, &actor, 1, nullptr) == SPRITE_ERROR_INPUT);
  CHECK(sprite_facing_name(8) == nullptr);
  CHECK(sprite_animator_set_facing(animator, 8) == SPRITE_ERROR_INPUT);
  CHECK(sprite_animator_set_velocity(animator, 1, 0, 5) == SPRITE_ERROR_INPUT);
  REQUIRE(sprite_animator_set_facing(animator, SPRITE_FACING_DOWN) == SPRITE_OK);
  same.placement.facing = Facing::down;
  CHECK(draws({&driven, 1}, {&same, 1}));
  sprite_animator_free(animator);
}

TEST_CASE_FIXTURE(Cat, "prewarming, limits and stats; a frame outlives them") {
  REQUIRE(sprite_renderer_prewarm(renderer, look, run, 1) == SPRITE_OK);
  REQUIRE(sprite_renderer_bake_pending(renderer, HUGE_VAL) == SPRITE_OK);
  sprite_frame* frame = nullptr;
  REQUIRE(sprite_actor_frame(renderer, &actor, 1, &frame) == SPRITE_OK);
  CHECK(stats().frames == 12);
  CHECK(stats().hits == 1);

  sprite_renderer_options options = sprite_renderer_options_default();
  options.max_frames = 5;
  REQUIRE(sprite_renderer_configure(renderer, &options) == SPRITE_OK);
  CHECK(stats().evictions == 7);
  REQUIRE(sprite_renderer_drop(renderer, character) == SPRITE_OK);
  CHECK(stats().frames == 0);

  REQUIRE(sprite_renderer_reset_stats(renderer) == SPRITE_OK);
  CHECK(stats().evictions == 0);
  CHECK(same_pixels(frame, bake(same.look, same.pose())));
  sprite_frame_free(frame);
}

TEST_CASE_FIXTURE(Cat, "a plan counts what C++ does, and prewarming it bakes just that") {
  const std::array<const sprite_clip*, 2> clips{run, attack};
  const std::array<sprite_facing, 2> facings{SPRITE_FACING_UP, SPRITE_FACING_LEFT};
  const std::array<sprite_plan_item, 2> items{
      {{sizeof items[0], look, clips.data(), 1, facings.data(), 2, 0.2, 0.4, 0, true, true},
       {sizeof items[0], look, clips.data(), 2, nullptr, 0, 0.1, 0, 0.1, false, false}}};
  const std::vector<double> ladder{0.1, 0.3, 0.5};
  const std::vector<PlanItem> twins{
      {same.look, {same.clip}, 0.2, true, true, {Facing::up, Facing::left}, 0.4},
      {same.look, {same.clip, cat.clip("attack")}, 0.1, false, false, {}, 0, 0.1}};
  const CachePlan expected = plan_cache(twins, ladder);

  sprite_renderer_options options = sprite_renderer_options_default();
  options.ladder = ladder.data();
  options.ladder_count = ladder.size();
  REQUIRE(sprite_renderer_configure(renderer, &options) == SPRITE_OK);
  auto plan = sized<sprite_plan_info>();
  REQUIRE(sprite_plan_measure(renderer, items.data(), 2, &plan) == SPRITE_OK);
  CHECK((plan.frames == expected.frames && plan.pixels == expected.pixels && plan.bytes == expected.bytes));
  REQUIRE(sprite_plan_prewarm(renderer, items.data(), 2) == SPRITE_OK);
  REQUIRE(sprite_renderer_bake_pending(renderer, HUGE_VAL) == SPRITE_OK);
  CHECK((stats().frames == plan.frames && stats().pixels == plan.pixels));

  sprite_plan_item bad = items[0];
  bad.scale = -1;
  CHECK(sprite_plan_prewarm(renderer, &bad, 1) == SPRITE_ERROR_INPUT);
  bad.look = nullptr;
  CHECK(sprite_plan_measure(renderer, &bad, 1, &plan) == SPRITE_ERROR_ARGUMENT);
}

TEST_CASE_FIXTURE(Cat, "a frame at any density is tinted and placed as in C++") {
  actor.facing = SPRITE_FACING_LEFT;
  same.placement.facing = Facing::left;
  sprite_frame* frame = nullptr;
  sprite_frame* green = nullptr;
  CHECK(sprite_actor_frame(renderer, &actor, 0, &frame) == SPRITE_ERROR_INPUT);
  REQUIRE(sprite_actor_frame(renderer, &actor, 2, &frame) == SPRITE_OK);
  REQUIRE(sprite_frame_tinted(frame, 0x9900ff33, 0.4, &green) == SPRITE_OK);
  const Frame expected = Renderer().frame(same, 2);
  CHECK(same_pixels(frame, expected));
  CHECK(!same_pixels(green, expected));
  CHECK(same_pixels(green, tinted(expected, {.flash = 0.4, .tint = {0, 1, 0.2, 0.6}})));
  sprite_matrix to{};
  REQUIRE(sprite_frame_transform(frame, &actor, &to) == SPRITE_OK);
  CHECK(Transform{to.xx, to.yx, to.xy, to.yy, to.x0, to.y0} == frame_transform(expected, same.placement));
  CHECK(to.xx == -0.5);
  sprite_frame_free(frame);
  sprite_frame_free(green);
}

#include <doctest/doctest.h>

#include <limits>
#include <map>
#include <set>

#include <sprite/limits.hpp>
#include <sprite/plan.hpp>

#include "dots.hpp"
#include "motion/channels.hpp"
#include "rig/footprint.hpp"
#include "support/pictures.hpp"
#include "support/random.hpp"

using namespace sprite;
using namespace sprite::testing;
using doctest::Contains;

namespace {

const Character& cat() {
  static const Character character = builtin("cat");
  return character;
}

Image drawn(Renderer& renderer, const Instance& instance) {
  Image image(200, 200);
  renderer.draw(image.context(), instance);
  return image;
}

}  // namespace

TEST_CASE("a frame is baked once for all times within it and all blit-time changes") {
  const Image image(200, 200);
  Renderer renderer;
  const Clip run = cat().clip("run");
  for (const double t : {0.0, 0.01, run.seconds(), -3 * run.seconds()}) {
    for (const Placement& placement : std::initializer_list<Placement>{
             {.x = 90, .y = 150, .scale = 2},
             {.x = 90.5, .y = 150, .scale = 1.7, .snap = false},
             {.x = 90, .y = 150, .scale = 2, .flip = true, .stretch = 1.3, .alpha = 0.5, .rotation = 1}}) {
      renderer.draw(image.context(), cat().look(), run, t, placement);
    }
  }
  const CacheStats stats = renderer.stats();
  CHECK(stats.misses == 1);
  CHECK(stats.hits == 11);
  CHECK(stats.hit_rate() == doctest::Approx(11.0 / 12));
  CHECK(stats.pixels == renderer.frame(cat().look(), run, 0, 2).pixel_count());
  const std::uint64_t of_frame = stats.bytes - detail::footprint(cat().data()) -
                                 detail::footprint(cat().look().data()) - cat().look().data().masks().bytes();
  CHECK(of_frame > 4 * stats.pixels);
  CHECK(of_frame < 4.4 * static_cast<double>(stats.pixels));
  CHECK(stats.bake_seconds > 0);
}

TEST_CASE("changing any one input either changes the key or leaves the pixels equal") {
  struct Input {
    Look look;
    Pose pose;
    double scale;
  };
  const Input base{cat().look({.wear = {"scarf"}}), cat().clip("run").frame_pose(2), 1};
  std::vector<Input> inputs{base};
  for (const LookOptions& options : std::initializer_list<LookOptions>{{},
                                                                       {.wear = {"Scarf", "scarf"}},
                                                                       {.skin = "arctic", .wear = {"scarf"}},
                                                                       {.wear = {"scarf"}, .outline = 3},
                                                                       {.wear = {"scarf"}, .ring = 1}}) {
    inputs.push_back({cat().look(options), base.pose, 1});
  }
  for (const std::string& entry : base.look.palette().names()) {
    inputs.push_back({cat().look({.colors = {{entry, "#123456"}}, .wear = {"scarf"}}), base.pose, 1});
  }
  // Another character of the same name.
  inputs.push_back({define({.name = "cat", .parts = {{.shape = Blob{{}, {9, 9}}}}}).look(), base.pose, 1});
  for (const detail::Channel& channel : detail::channels) {
    for (const double change : {1e-6, 0.3}) inputs.emplace_back(base).pose.*channel.field += change;
  }
  inputs.emplace_back(base).pose.eyes = Eyes::dead;
  inputs.emplace_back(base).pose.mouth = Mouth::frown;
  inputs.emplace_back(base).pose.effect = Effect::sleep;
  for (const double scale : {0.9, 1.1, 2.0}) inputs.emplace_back(base).scale = scale;

  Renderer shared;
  std::set<std::uint64_t> ids;
  for (const Input& input : inputs) {
    const Frame cached = shared.frame(input.look, input.pose, input.scale);
    CHECK(compare(cached, Renderer().frame(input.look, input.pose, input.scale)).largest == 0);
    ids.insert(cached.id());
  }
  CHECK(ids.size() > inputs.size() / 2);
  CHECK(ids.size() < inputs.size());
}

TEST_CASE("the density is the next step of the ladder") {
  const Look look = dot_character().look();
  Renderer renderer;
  for (const auto& [scale, density] : std::map<double, double>{
           {0.1, 0.125}, {0.5, 0.5}, {0.6, 0.75}, {1.1, 1.25}, {0.1 * 3 * 10, 3}, {9, 12}}) {
    CHECK(renderer.frame(look, Pose{}, scale).density() == density);
  }
  Renderer custom({.ladder = {6, 2, 4}});
  for (const auto& [scale, density] :
       std::map<double, double>{{0.4, 0.5}, {1.5, 2}, {2.1, 4}, {6, 6}, {50, 6}}) {
    CHECK(custom.frame(look, Pose{}, scale).density() == density);
  }
  CHECK_THROWS_AS(Renderer({.ladder = {2, 0}}), Error);

  const Image image(64, 64);
  cairo_surface_set_device_scale(image.surface(), 2, 2);
  const CairoPtr<cairo_t> cr(cairo_create(image.surface()));
  cairo_scale(cr.get(), 1.5, 1.5);
  renderer.draw(cr.get(), look, Pose{}, {.x = 8, .y = 16, .scale = 2});
  CHECK(renderer.entries().front().frame.density() == 6);
  CHECK(ink_of(image) == PixelRect{12, 24, 24, 24});
}

TEST_CASE("a huge draw is baked within 4 million pixels and magnified") {
  Renderer renderer;
  const Frame frame = renderer.frame(cat().look(), Pose{}, 1000);
  CHECK(frame.pixel_count() <= limits::cached_frame_pixels);
  CHECK(frame.pixel_count() > limits::cached_frame_pixels / 4);
  const Instance giant{cat().look(), cat().clip("idle"), 0, {.x = 100, .y = 20'000, .scale = 1000}};
  CHECK(drawn(renderer, giant).pixel(100, 100) >= 0xff000000);
}

TEST_CASE("limits can change, and frames outlive eviction and their renderer") {
  const Clip run = cat().clip("run");
  Frame first;
  {
    Renderer renderer({.max_frames = 5});
    first = renderer.frame(cat().look(), run, 0);
    for (int i = 1; i < 8; ++i) renderer.frame(cat().look(), run, run.frame_start(i));
    CHECK(renderer.stats().frames == 5);
    CHECK(renderer.stats().evictions == 3);
    CHECK(renderer.frame(cat().look(), run, 0).id() != first.id());
    CHECK(renderer.stats().rebakes == 1);

    renderer.set_max_pixels(3 * first.pixel_count());
    const CacheStats small = renderer.stats();
    CHECK(small.pixels <= 3 * first.pixel_count());
    const Frame large = renderer.frame(cat().look(), run, 0, 4);
    CHECK(renderer.frame(cat().look(), run, 0, 4).id() == large.id());
    CHECK(renderer.stats().oversize_pixels == large.pixel_count());
    CHECK(renderer.stats().frames == small.frames);

    renderer.set_max_frames(1);
    CHECK(renderer.stats().frames == 1);
    renderer.clear();
    CHECK(renderer.stats().bytes == 0);
  }
  CHECK(compare(first, bake(cat().look(), run.frame_pose(0))).largest == 0);
}

TEST_CASE("dropping a character leaves the others, and looking changes nothing") {
  Renderer renderer;
  for (const Look& look : {cat().look(), dot_character().look(), cat().look({.skin = "arctic"})}) {
    for (int i = 0; i < 2; ++i) renderer.frame(look, cat().clip("walk"), 0.1);
  }
  const std::vector<ClipUsage> usage = renderer.usage();
  REQUIRE(usage.size() == 2);
  CHECK((usage[0].character + "/" + usage[0].clip) == "cat/walk");
  CHECK(usage[0].frames == 2);
  CHECK(usage[0].hits == 2);
  CHECK(renderer.entries()[1].look == dot_character().look());
  CHECK(renderer.stats().hits == 3);
  renderer.drop(cat());
  CHECK(renderer.stats().frames == 1);
  CHECK(renderer.stats().evictions == 0);
}

TEST_CASE("with the cache off, time is not quantized and nothing is kept") {
  const Clip run = cat().clip("run");
  Renderer cached;
  Renderer raw;
  raw.set_cache_enabled(false);
  const auto at = [&](double t) { return Instance{cat().look(), run, t, {.x = 100, .y = 170, .scale = 2}}; };
  CHECK(compare(drawn(raw, at(run.frame_start(3))), drawn(cached, at(run.frame_start(3)))).largest == 0);
  CHECK(compare(drawn(cached, at(0.001)), drawn(cached, at(0.02))).largest == 0);
  CHECK(compare(drawn(raw, at(0.001)), drawn(raw, at(0.02))).largest > 0);
  CHECK(raw.stats().frames == 0);
  CHECK(raw.stats().misses == 3);
}

TEST_CASE("senseless and far draws draw and bake nothing") {
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  Renderer renderer;
  const Clip run = cat().clip("run");
  for (const Placement& placement :
       std::initializer_list<Placement>{{.x = nan},
                                        {.x = 100, .y = 100, .scale = 0},
                                        {.scale = nan},
                                        {.x = 1e9},
                                        {.x = 400, .y = 100},
                                        {.y = -1e300},
                                        {.x = 100, .y = 100, .stretch = 0},
                                        {.x = 100, .y = 100, .alpha = nan, .shadow = 1}}) {
    CHECK(ink_of(drawn(renderer, {cat().look(), run, 0, placement})).empty());
  }
  CHECK(ink_of(drawn(renderer, {cat().look(), run, nan, {.x = 100, .y = 100}})).empty());
  CHECK(renderer.stats().bakes == 0);
  CHECK(renderer.frame(cat().look(), run, 0, nan).id() == 0);
  CHECK_FALSE(ink_of(drawn(renderer, {cat().look(), run, 0, {.x = 205, .y = 230}})).empty());
}

TEST_CASE("a failing painter is reported once, and harms nothing else") {
  int calls = 0;
  const Character broken = define({.name = "broken", .paint = [&](cairo_t* cr, const Pose&, const Palette&) {
                                     ++calls;
                                     cairo_save(cr);
                                   }});
  std::vector<std::string> errors;
  Renderer renderer({.on_error = [&](const Error& error) { errors.emplace_back(error.what()); }});
  const Image image(100, 100);
  for (int i = 0; i < 3; ++i)
    renderer.draw(image.context(), broken.look(), broken.clip("idle"), 0, {.x = 50, .y = 90});
  CHECK(calls == 1);
  CHECK(errors == std::vector<std::string>{"broken: the painter called cairo_save without cairo_restore"});
  CHECK(renderer.stats().failures == 1);
  CHECK_THROWS_WITH_AS(renderer.frame(broken.look(), broken.clip("idle"), 0), Contains("broken:"), Error);
  CHECK(ink_of(image).empty());
  renderer.draw(image.context(), cat().look(), cat().clip("idle"), 0, {.x = 50, .y = 90});
  CHECK_FALSE(ink_of(image).empty());
}

TEST_CASE("a painter gets the squash, the palette and the outline") {
  const Character brick = define({.name = "brick",
                                  .paint =
                                      [](cairo_t* cr, const Pose&, const Palette& colors) {
                                        set_source(cr, colors["clay"]);
                                        cairo_rectangle(cr, -10, -20, 20, 20);
                                        cairo_fill(cr);
                                      },
                                  .palette = {{"clay", "red"}}});
  const Frame frame = bake(brick.look({.colors = {{"clay", "blue"}}}), Pose{}.squash(2));
  CHECK(frame.bounds() == Rect{-7, -42, 14, 44});
  CHECK(frame.pixel(7, 20) == 0xff0000ff);
}

TEST_CASE("blink, flash and shadow") {
  Renderer renderer;
  const Instance plain{cat().look(), cat().clip("idle"), 0, {.x = 100, .y = 150}};
  Instance other = plain;
  other.placement.blink = true;
  CHECK(other.pose().eyes == Eyes::closed);
  CHECK(compare(drawn(renderer, plain), drawn(renderer, other)).largest > 100);

  other.placement = {.x = 100, .y = 150, .flash = 1};
  CHECK(drawn(renderer, other).pixel(98, 132) == 0xffffffff);
  std::set<std::uint32_t> shades;
  for (int step = 0; step < 10; ++step) {
    other.placement = {.x = 100, .y = 150, .flash = 0.1 * step, .tint = {0, 0, 1, 0.8}};
    shades.insert(drawn(renderer, other).pixel(98, 132));
  }
  CHECK(shades.size() == 10);
  CHECK(renderer.stats().frames == 2);

  other.placement = {.x = 100, .y = 150, .shadow = 0.5, .altitude = 30};
  const std::uint32_t shade = drawn(renderer, other).pixel(100, 180) >> 24;
  CHECK(shade > 80);
  CHECK(shade < 128);
  CHECK(drawn(renderer, plain).pixel(100, 180) == 0);
}

TEST_CASE("a cross-fade makes few frames, and runs from one clip to the other") {
  Renderer renderer;
  Animator animator(cat().clip("idle"));
  animator.set_blinking(false);
  animator.play(cat().clip("sleep"), {.fade = 0.1});
  std::vector<double> rests;
  for (int tick = 0; tick < 110; ++tick) {
    const Instance now = instance_of(cat().look(), animator);
    renderer.frame(now);
    if (rests.empty() || rests.back() != now.pose().rest) rests.push_back(now.pose().rest);
    animator.advance(0.001);
  }
  CHECK(rests == std::vector<double>{0, 0.25, 0.5, 0.75, 1});
  CHECK(renderer.stats().frames == 5);
}

TEST_CASE("hit tests and sockets agree with what is drawn") {
  const Character marked = parse_character(R"(
    format = 1
    name = "marked"
    like = "cat"
    [[part]]
    joint = "hand_near"
    blob = { at = [-20, -10], radius = 2.5 }
    fill = "#00ff00"
    shade = "flat"
    [socket.spot]
    joint = "hand_near"
    at = [-20, -10])");
  Random random(1);
  Renderer renderer;
  for (int trial = 0; trial < 12; ++trial) {
    const Instance instance{marked.look(),
                            marked.clip("run"),
                            random.between(0, 1),
                            {.x = random.between(90, 110),
                             .y = 170,
                             .scale = random.between(1.2, 2),
                             .flip = trial % 2 == 0,
                             .stretch = random.between(0.8, 1.2),
                             .snap = trial % 3 == 0,
                             .rotation = trial % 4 == 0 ? 0.3 : 0}};
    const Image image = drawn(renderer, instance);
    const Point spot = instance.anatomy().socket("spot")->at;
    CHECK(image.pixel(static_cast<int>(spot.x), static_cast<int>(spot.y)) == 0xff00ff00);
    int disagreements = 0;
    for (int y = 0; y < 200; y += 7) {
      for (int x = 0; x < 200; ++x) {
        disagreements += renderer.hit_test(image.context(), instance, {x + 0.3, y + 0.9}) !=
                                 (image.pixel(x, y) >> 24 >= 128)
                             ? 1
                             : 0;
      }
    }
    CHECK(disagreements == 0);
  }
}

TEST_CASE("a plan gives exactly the limits that hold a cast") {
  const std::vector<PlanItem> items{{cat().look(), {cat().clip("idle"), cat().clip("run")}, 0.7, true, true},
                                    {dot_character().look(), {}, 2}};
  const CachePlan plan = plan_cache(items);
  Renderer renderer({.max_frames = plan.frames, .max_pixels = plan.pixels});
  const Image image(8, 8);
  for (const PlanItem& item : items) {
    const Character character = item.look.character();
    for (const Clip& clip : item.clips.empty() ? character.clips() : item.clips) {
      for (int i = 0; i < 2 * clip.frames(); ++i) {
        renderer.draw(
            image.context(), item.look, clip, clip.frame_start(i / 2),
            {.scale = item.scale, .shadow = item.shadow ? 0.3 : 0, .blink = item.blinks && i % 2 == 0});
      }
    }
  }
  CHECK(renderer.stats().evictions == 0);
  CHECK(renderer.stats().frames == plan.frames);
  CHECK(renderer.stats().pixels == plan.pixels);
  CHECK(renderer.stats().bytes == plan.bytes);
}

TEST_CASE("an error handler may reconfigure its renderer") {
  const Character broken = define(
      {.name = "broken", .paint = [](cairo_t* cr, const Pose&, const Palette&) { cairo_restore(cr); }});
  auto captured = std::make_shared<int>();
  const std::weak_ptr<int> watch = captured;
  bool outlived_the_change = false;
  Renderer renderer;
  RendererOptions options{.on_error = [&, kept = std::move(captured)](const Error&) {
    renderer.configure({});
    outlived_the_change = !watch.expired();
  }};
  renderer.configure(std::exchange(options, {}));
  renderer.draw(Image(8, 8).context(), broken.look(), Pose{});
  CHECK(outlived_the_change);
  CHECK(watch.expired());
}

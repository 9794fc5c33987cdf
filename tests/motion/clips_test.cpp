#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <set>

#include <sprite/clip.hpp>
#include <sprite/error.hpp>

using namespace sprite;
using doctest::Approx;

namespace {

constexpr double tau = 2 * std::numbers::pi;
constexpr std::array bodies{Body::biped, Body::quadruped, Body::crawler, Body::flyer, Body::blob};

Clip stock(const std::string& name, Body body = Body::biped) { return make_clip({.name = name}, body); }

template <class Visit>
void every_stock_clip(Visit visit) {
  for (const Body body : bodies) {
    for (const std::string& name : stock_clip_names()) {
      INFO(std::string(body_name(body)), " ", name);
      visit(stock(name, body));
    }
  }
}

bool finite(const Pose& pose) {
  return std::ranges::all_of(pose_channels(),
                             [&](const PoseChannel& channel) { return std::isfinite(pose.*channel.field); });
}

Curve keyed(std::vector<Keyframe> keys) { return {.keys = std::move(keys)}; }

}  // namespace

TEST_CASE("idle breathes by its fixed values on every body") {
  for (const Body body : bodies) {
    const Clip idle = stock("idle", body);
    CHECK(idle.seconds() == 2.4);
    CHECK(idle.frames() == 20);
    for (int i = -50; i < 50; ++i) {
      const double t = 0.07 * i;
      const double s = std::sin(tau * t / 2.4);
      CHECK(std::abs(idle.pose(t).sy - (1 + 0.03 * s)) < 1e-12);
      CHECK(std::abs(idle.pose(t).sx - (1 - 0.022 * s)) < 1e-12);
      CHECK(std::abs(idle.pose(t).head - 0.7 * s) < 1e-12);
    }
  }
}

TEST_CASE("jump stretches by its fixed values on every body") {
  for (const Body body : bodies) {
    const Clip jump = stock("jump", body);
    for (int i = -10; i < 60; ++i) {
      const double t = 0.01 * i;
      const double e = 1 - std::pow(1 - std::clamp(t / 0.2, 0.0, 1.0), 2);
      CHECK(std::abs(jump.pose(t).sy - (1.24 - 0.2 * e)) < 1e-12);
      CHECK(std::abs(jump.pose(t).sx - (0.82 + 0.16 * e)) < 1e-12);
    }
  }
}

TEST_CASE("walk and run have their fixed lengths, and crawlers scuttle faster") {
  CHECK(stock("walk").seconds() == 0.62);
  CHECK(stock("walk").frames() == 12);
  CHECK(stock("run").seconds() == 0.36);
  CHECK(stock("run").frames() == 12);
  CHECK(stock("walk", Body::crawler).seconds() < 0.62);
  CHECK(stock("run", Body::crawler).seconds() < 0.36);
}

TEST_CASE("poses are finite and pure at any time") {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  every_stock_clip([](const Clip& clip) {
    for (const double t :
         {0.0, 0.123, -0.123, -1e9, 1e9, 1e18, -1e300, 1e308, infinity, -infinity, std::nan("")}) {
      const Pose first = clip.pose(t);
      CHECK(finite(first));
      (void)clip.pose(0.3);
      CHECK(clip.pose(t) == first);
    }
  });
}

TEST_CASE("a loop repeats, and a one-shot holds its ends") {
  every_stock_clip([](const Clip& clip) {
    if (!clip.loops()) {
      CHECK(clip.pose(-5) == clip.pose(0));
      CHECK(clip.pose(1e6) == clip.pose(clip.seconds()));
      return;
    }
    for (const PoseChannel& channel : pose_channels())
      CHECK(clip.pose(0.11 - 1000 * clip.seconds()).*channel.field == Approx(clip.pose(0.11).*channel.field));
  });
}

TEST_CASE("a frame's pose is the clip's pose at that frame's time") {
  every_stock_clip([](const Clip& clip) {
    for (int frame = 0; frame < clip.frames(); ++frame) {
      const Sample sample = clip.sample(clip.frame_start(frame));
      REQUIRE(sample.frame == frame);
      const Pose exact = clip.pose(sample.time);
      const Pose baked = clip.frame_pose(frame);
      CHECK(baked.eyes == exact.eyes);
      CHECK(baked.mouth == exact.mouth);
      for (const PoseChannel& channel : pose_channels())
        CHECK(std::abs(baked.*channel.field - exact.*channel.field) < 0.01);
    }
  });
}

TEST_CASE("all squash but the fixed values of idle and jump keeps area") {
  every_stock_clip([](const Clip& clip) {
    if (clip.name() == "idle" || clip.name() == "jump") return;
    for (int i = 0; i <= 20; ++i) {
      const Pose pose = clip.pose(clip.seconds() * i / 20);
      CHECK(pose.sx * pose.sy == Approx(1));
    }
  });
}

TEST_CASE("an attack draws back, strikes fast, overshoots and settles") {
  for (const Body body : bodies) {
    const Clip attack = stock("attack", body);
    REQUIRE(attack.events().size() == 1);
    CHECK(attack.events()[0].name == "hit");
    const int hit = attack.sample(attack.events()[0].at * attack.seconds()).frame;
    const auto x = [&](int frame) { return attack.frame_pose(frame).x; };
    // A pounce is in the air for the frame before it lands.
    CHECK(std::min(x(hit - 1), x(hit - 2)) < -2);
    CHECK(x(hit) > 4);
    CHECK(x(hit + 1) > x(hit));
    CHECK(x(attack.frames() - 1) == 0);
    CHECK(attack.frame_pose(hit).eyes == Eyes::angry);
  }
}

TEST_CASE("faces act") {
  for (const Body body : bodies) {
    CHECK(stock("sleep", body).pose(1).eyes == Eyes::closed);
    CHECK(stock("hurt", body).pose(0).eyes == Eyes::hurt);
    CHECK(stock("die", body).pose(9).eyes == Eyes::dead);
    CHECK(stock("victory", body).pose(0.3).eyes == Eyes::happy);
    const Clip talk = stock("talk", body);
    std::set<Mouth> mouths;
    for (int frame = 0; frame < talk.frames(); ++frame) mouths.insert(talk.frame_pose(frame).mouth);
    CHECK(mouths.size() >= 3);
  }
}

TEST_CASE("loose parts trail a sudden move, swing past it and come to rest") {
  const Clip dash = make_clip(
      {.name = "dash", .seconds = 1, .loop = false, .curves = {{"x", keyed({{0.1, 0}, {0.15, 10}})}}});
  CHECK(dash.pose(0.05).lag_x == 0);
  CHECK(dash.pose(0.15).lag_x < -0.4);
  CHECK(dash.pose(0.27).lag_x > 0.1);
  CHECK(dash.pose(0.7).lag_x == 0);
}

TEST_CASE("a curve is the sum of its constant, waves and eased keys") {
  const Curve curve{.constant = 2, .waves = {{0.5, 2, 0.25}}, .keys = {{0.2, 0}, {0.6, 4, Ease::in_quad}}};
  CHECK(curve.at(0) == Approx(2.5));
  CHECK(curve.at(0.4) == Approx(2 + 0.5 * std::cos(tau * 0.8) + 1));
  CHECK(curve.at(1) == Approx(6.5));
  CHECK(Curve{.waves = {{0.1}}}.at(0.25, 1) == Approx(1.1));
}

TEST_CASE("a change to a stock clip keeps the rest of it") {
  const Clip walk = stock("walk");
  const Clip sneak = make_clip(
      {.name = "sneak", .seconds = 1.24, .curves = {{"crouch", {.constant = 0.6}}}, .like = "Walk"});
  CHECK(sneak.frames() == walk.frames());
  CHECK(sneak.events().size() == walk.events().size());
  CHECK(sneak.pose(0.4).crouch == 0.6);
  CHECK(sneak.pose(0.4).arm_near == Approx(walk.pose(0.2).arm_near));
}

TEST_CASE("a pose function that gives nonsense still gives finite poses") {
  const Clip clip = make_clip(
      {.name = "odd", .pose = [](double t) { return Pose{.sx = 0, .x = 1 / t, .lean = std::nan("")}; }});
  CHECK(finite(clip.pose(0)));
  CHECK(clip.pose(0.5).sx > 0);
}

TEST_CASE("a bad clip is refused with its cause") {
  const auto refused = [](const ClipDef& def, const char* cause) {
    CHECK_THROWS_WITH_AS((void)make_clip(def), doctest::Contains(cause), Error);
  };
  refused({.name = "a", .seconds = 0}, "seconds");
  refused({.name = "a", .frames = -1}, "frames");
  refused({.name = "a", .curves = {{"leen", {}}}}, "lean");
  refused({.name = "a", .curves = {{"x", keyed({{0.5, 0}, {0.2, 1}})}}}, "rising");
  refused({.name = "a", .like = "wlak"}, "walk");
}

TEST_CASE("poses mix the short way round, and faces switch half way") {
  const Pose from{.x = 0, .stride = 0.9, .arm_near = 3, .eyes = Eyes::angry};
  const Pose to{.x = 8, .stride = 0.1, .arm_near = -3, .eyes = Eyes::happy};
  CHECK(mix(from, to, 0.25).x == 2);
  CHECK(mix(from, to, 0.25).stride == Approx(0.95));
  CHECK(mix(from, to, 0.5).arm_near == Approx(tau / 2));
  CHECK(mix(from, to, 0.25).eyes == Eyes::angry);
  CHECK(mix(from, to, 0.75).eyes == Eyes::happy);
}

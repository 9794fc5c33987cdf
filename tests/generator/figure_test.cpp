// What seeded characters look like, judged from their pixels.

#include <doctest/doctest.h>

#include <array>
#include <bitset>
#include <cmath>
#include <string>
#include <vector>

#include <sprite/generate.hpp>
#include <sprite/renderer.hpp>

#include "generator/side_view.hpp"
#include "support/sweeps.hpp"

namespace sprite {
namespace {

constexpr std::array bodies{Body::biped, Body::quadruped, Body::crawler, Body::flyer, Body::blob};
constexpr std::array turned_views{Facing::down, Facing::down_right, Facing::up_right, Facing::up};

bool is_solid(const Frame& frame, int x, int y) { return frame.pixel(x, y) >> 24 >= 128; }

/// The separate solid areas of a frame, leaving out specks of anti-aliasing.
int count_pieces(const Frame& frame) {
  std::vector<bool> seen(frame.pixel_count());
  std::vector<std::pair<int, int>> todo;
  const auto visit = [&](int x, int y) {
    if (!is_solid(frame, x, y) || seen[y * frame.width() + x]) return;
    seen[y * frame.width() + x] = true;
    todo.emplace_back(x, y);
  };
  int pieces = 0;
  for (int start = 0; start < frame.width() * frame.height(); ++start) {
    visit(start % frame.width(), start / frame.width());
    int area = 0;
    for (; !todo.empty(); ++area) {
      const auto [x, y] = todo.back();
      todo.pop_back();
      for (int around = 0; around < 9; ++around) visit(x + around % 3 - 1, y + around / 3 - 1);
    }
    if (area > 2) ++pieces;
  }
  return pieces;
}

constexpr int grid = 128;
using Silhouette = std::bitset<std::size_t{grid} * grid>;

/// As it stands in a game, or stretched to fill the grid so that size and position count for nothing.
Silhouette silhouette_of(const Frame& frame, bool stretched) {
  Silhouette silhouette;
  for (int y = 0; y < grid; ++y) {
    for (int x = 0; x < grid; ++x) {
      silhouette[y * grid + x] =
          stretched ? is_solid(frame, x * frame.width() / grid, y * frame.height() / grid)
                    : is_solid(frame, frame.pivot_x() + x - grid / 2, frame.pivot_y() + y - 120);
    }
  }
  return silhouette;
}

/// The share of pairs whose intersection is more than 90% of their union.
double share_alike(const std::vector<Frame>& frames, bool stretched) {
  std::vector<Silhouette> earlier;
  double alike = 0;
  double pairs = 0;
  for (const Frame& frame : frames) {
    const Silhouette own = silhouette_of(frame, stretched);
    for (const Silhouette& other : earlier) {
      ++pairs;
      if (10 * (own & other).count() > 9 * (own | other).count()) ++alike;
    }
    earlier.push_back(own);
  }
  return alike / pairs;
}

TEST_CASE("under 2% of pairs of seeds share a silhouette, even on one body") {
  std::vector<std::optional<Body>> choices(bodies.begin(), bodies.end());
  choices.emplace_back();
  for (const std::optional<Body> body : choices) {
    std::vector<Frame> frames;
    frames.reserve(100);
    for (int seed = 0; seed < 100; ++seed)
      frames.push_back(bake(generate(std::to_string(seed), {.body = body}).look(), Pose{}));
    for (const bool stretched : {false, true}) {
      INFO((body ? body_name(*body) : "any body"), ", stretched: ", stretched);

      CHECK(share_alike(frames, stretched) < 0.02);
    }
  }
}

TEST_CASE("a seeded figure stays in one piece in every clip and view") {
  for (int seed = 0; seed < 150; seed += testing::sweep_step) {
    const Character character = generate("whole " + std::to_string(seed), {.body = bodies[seed % 5]});
    // The outline would bridge small gaps.
    const Look look = character.look({.outline = 0});
    for (const Clip& clip : character.clips()) {
      // Seeds take turns at the frames.
      for (int frame = seed / 5 % 4; frame < clip.frames(); frame += 4) {
        Pose pose = clip.frame_pose(frame);
        pose.effect = Effect::none;
        // And the frames take turns at the views that are not the side.
        for (const Facing facing : {Facing::right, turned_views.at((seed / 20 + frame / 4) % 4)}) {
          pose.facing = facing;
          INFO("seed ", seed, ", ", clip.name(), " ", frame, ", ", facing_name(facing));
          CHECK(count_pieces(bake(look, pose)) == 1);
        }
      }
    }
  }
}

TEST_CASE("what a seed's file says of other views changes no pixel of its side") {
  for (int seed = 0; seed < 200; ++seed) {
    INFO("seed ", seed);
    const std::string source = generate_source(std::to_string(seed), {.body = bodies[seed % 5]});
    const Frame whole = bake(parse_character(source).look(), Pose{}, 2);
    const Frame side = bake(parse_character(testing::side_view_of(source)).look(), Pose{}, 2);
    REQUIRE(whole.bounds() == side.bounds());
    int changed = 0;
    for (int y = 0; y < side.height(); ++y) {
      for (int x = 0; x < side.width(); ++x) changed += whole.pixel(x, y) != side.pixel(x, y) ? 1 : 0;
    }
    CHECK(changed == 0);
  }
}

TEST_CASE("a seeded figure is whole and of much the same height from every side") {
  for (int seed = 0; seed < 300; ++seed) {
    const Look look =
        generate("turn " + std::to_string(seed), {.body = bodies[seed % 5]}).look({.outline = 0});
    const double height = bake(look, Pose{}).bounds().height;
    for (const Facing facing : turned_views) {
      INFO("seed ", seed, ", ", facing_name(facing));
      const Frame frame = bake(look, {.facing = facing});
      CHECK(count_pieces(frame) == 1);
      // The camera looks down, so a long body gains height as it turns.
      CHECK(frame.bounds().height > 0.85 * height);
      CHECK(frame.bounds().height < 1.5 * height);
    }
  }
}

TEST_CASE("a seeded figure has the size of the cast, stands on the ground and has its sockets on it") {
  for (int seed = 0; seed < 300; ++seed) {
    INFO("seed ", seed);
    const Character character = generate("fit " + std::to_string(seed));
    const Frame frame = bake(character.look(), Pose{});
    const Rect bounds = frame.bounds();
    CHECK(bounds.height >= 32);
    CHECK(bounds.height <= 96);
    CHECK(bounds.width <= 112);
    CHECK(bounds.bottom() <= 3);
    if (character.body() != Body::flyer) CHECK(bounds.bottom() >= 0);
    const Anatomy anatomy = character.anatomy({});
    for (const std::string name : {"head", "face", "neck", "back"}) {
      INFO(name);
      const Marker* socket = anatomy.socket(name);
      REQUIRE(socket != nullptr);
      CHECK(is_solid(frame, frame.pivot_x() + static_cast<int>(socket->at.x),
                     frame.pivot_y() + static_cast<int>(socket->at.y)));
    }
  }
}

TEST_CASE("every seeded coat stands out from its ink and from its other skins") {
  // WCAG 2's relative luminance, plus its allowance for flare.
  const auto brightness = [](const Color& color) {
    const auto linear = [](double v) {
      return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4);
    };
    return 0.05 + 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b);
  };
  for (int seed = 0; seed < 300; ++seed) {
    INFO("seed ", seed);
    const Character character = generate("hue " + std::to_string(seed));
    std::vector<Color> coats;
    for (const std::string& skin : character.skins()) {
      const Palette palette = character.look({.skin = skin}).palette();
      CHECK(brightness(palette["coat"]) / brightness(palette["ink"]) > 4.5);
      coats.push_back(palette["coat"]);
    }
    REQUIRE(coats.size() == 3);
    for (std::size_t i = 0; i < 3; ++i) {
      const Color& next = coats[(i + 1) % 3];
      CHECK(std::hypot(coats[i].r - next.r, coats[i].g - next.g, coats[i].b - next.b) > 0.15);
    }
  }
}

TEST_CASE("every stock accessory fits a seeded biped, and every body has somewhere to wear things") {
  CHECK(generate("dressed", {.body = Body::biped}).accessories().size() == accessory_names().size());
  for (const Body body : bodies) {
    const Character character = generate("dressed", {.body = body});
    const Look look = character.look({.wear = {"hat", "glasses", "scarf", "backpack"}});
    CHECK(count_pieces(bake(look, Pose{})) == 1);
  }
}

}  // namespace
}  // namespace sprite

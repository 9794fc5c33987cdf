#include <doctest/doctest.h>

#include <array>

#include <sprite/sprite.hpp>

#include "cast/whole_cast.hpp"
#include "pixel/glyphs.hpp"
#include "pixel/inspection.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

constexpr std::array<std::array<int, 2>, 4> four_ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

std::vector<Character> cast_and_seeds() {
  std::vector<Character> cast = whole_cast();
  for (const char* seed : {"a", "b", "c", "d", "e", "f", "g", "h"}) cast.push_back(generate(seed));
  for (const char* seed : {"a", "c", "e"}) cast.push_back(generate(seed, {.kind = Kind::person}));
  return cast;
}

/// Pixels that a pixel artist would not leave.
struct Flaws {
  void count(const Frame& frame, std::uint32_t outline) {
    for (int y = 0; y < frame.height(); ++y) {
      for (int x = 0; x < frame.width(); ++x) {
        if (frame.pixel(x, y) != 0) inspect(frame, outline, x, y);
      }
    }
  }

  void inspect(const Frame& frame, std::uint32_t outline, int x, int y) {
    const auto at = [&](std::size_t way) {
      return frame.pixel(x + four_ways[way % 4][0], y + four_ways[way % 4][1]);
    };
    const std::uint32_t pixel = frame.pixel(x, y);
    soft += pixel >> 24 != 255 ? 1 : 0;
    if (at(0) != 0 && at(1) != 0 && at(2) != 0 && at(3) != 0) return;
    ++edge;
    bare += pixel != outline ? 1 : 0;
    int company = 0;
    for (int i = 0; i < 9; ++i) company += frame.pixel(x + i % 3 - 1, y + i / 3 - 1) != 0 ? 1 : 0;
    strays += company == 1 ? 1 : 0;
    for (std::size_t way = 0; way < 4; ++way) {
      const auto [first, second] = std::pair(four_ways[way], four_ways[(way + 1) % 4]);
      const bool goes_on = frame.pixel(x - first[0] - second[0], y - first[1] - second[1]) != 0;
      const bool corner =
          at(way) == outline && at(way + 1) == outline && at(way + 2) == 0 && at(way + 3) == 0;
      doubled += corner && !goes_on ? 1 : 0;
    }
  }

  int edge = 0;
  int soft = 0;
  int bare = 0;     ///< On the edge, and not of the outline's colour.
  int strays = 0;   ///< With no neighbour at all.
  int doubled = 0;  ///< The outer pixel of a square corner, unless another line leaves from there.
};

/// How many separate pieces a frame has, counting corners as joins.
int pieces_of(const Frame& frame) {
  std::set<std::pair<int, int>> left;
  for (int i = 0; i < frame.width() * frame.height(); ++i) {
    if (frame.pixel(i % frame.width(), i / frame.width()) != 0)
      left.emplace(i % frame.width(), i / frame.width());
  }
  int pieces = 0;
  for (; !left.empty(); ++pieces) {
    std::vector reached{left.extract(left.begin()).value()};
    while (!reached.empty()) {
      const auto [x, y] = reached.back();
      reached.pop_back();
      for (int i = 0; i < 9; ++i) {
        if (auto next = left.extract({x + i % 3 - 1, y + i / 3 - 1})) reached.push_back(next.value());
      }
    }
  }
  return pieces;
}

/// The pixels within `reach` of a joint.
std::vector<std::uint32_t> patch_at(const Look& look, const Pose& pose, double scale, const char* socket,
                                    int reach) {
  const Frame frame = bake(look, pose, scale);
  const Point at = look.anatomy(pose, scale).socket(socket)->at * scale + Point{0.01, 0.01};
  std::vector<std::uint32_t> pixels;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x)
      pixels.push_back(
          pixel_about(frame, static_cast<int>(std::floor(at.x)) + x, static_cast<int>(std::floor(at.y)) + y));
  }
  return pixels;
}

Character plain_blob(const std::string& parts) {
  return parse_character(
      "format = 1\nname = \"b\"\nbody = \"blob\"\n[[part]]\nbox = { at = [0, -30], size = [60, 60] }\nfill = "
      "\"#e0b060\"\n" +
      parts);
}

/// Those of a colour, about the feet.
std::set<std::pair<int, int>> places_of(const Frame& frame, const char* wanted) {
  std::set<std::pair<int, int>> places;
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) {
      if (frame.pixel(x, y) == pixel_of(color(wanted)))
        places.emplace(x - frame.pivot_x(), y - frame.pivot_y());
    }
  }
  return places;
}

}  // namespace

TEST_CASE("every character, move and view is clean pixel art in few colours") {
  std::size_t turn = 0;
  for (const Character& character : cast_and_seeds()) {
    const bool armed = ++turn % 2 == 0 && character.anatomy({}).socket("hand_near") != nullptr;
    const Look look = character.look(
        {.wear = armed ? std::vector<std::string>{"sword", "crown"} : std::vector<std::string>{},
         .pixel = true});
    std::set<std::uint32_t> colors;
    std::vector<double> scales;
    for (const int height : {24, 32, 48, 64}) scales.push_back(scale_for_height(look, height));
    for (const Clip& clip : all_clips(look)) {
      ++turn;
      Pose pose = clip.frame_pose(static_cast<int>(turn * 7) % clip.frames());
      pose.facing = facings()[turn / 4 % 8];
      const Frame frame = bake(look, pose, scales[turn % 4]);
      CAPTURE(label(character, clip, static_cast<int>(turn * 7) % clip.frames()));
      add_colors(colors, frame);
      // A trail has no outline. The next test holds it to its own rules.
      const bool trail = pose.effect == Effect::smear || pose.effect == Effect::streak;
      if (trail) pose.effect = Effect::none;
      Flaws flaws;
      flaws.count(trail ? bake(look, pose, scales[turn % 4]) : frame, pixel_of(look.outline().color));
      CHECK(flaws.edge > 0);
      CHECK(flaws.soft == 0);
      CHECK(flaws.bare == 0);
      CHECK(flaws.strays == 0);
      CHECK(flaws.doubled == 0);
    }
    CHECK(colors.size() <= 31);
  }
}

TEST_CASE("a smear is a clean trail with no outline, behind the figure") {
  for (const char* name : {"knight", "cat", "dog", "slime"}) {
    const Look look = builtin(name).look({.wear = {"sword"}, .pixel = true});
    const Clip clip = look.clip("attack");
    int added = 0;
    for (int i = 0; i < clip.frames(); ++i) {
      Pose pose = clip.frame_pose(i);
      if (pose.effect != Effect::smear) continue;
      const Frame with = bake(look, pose, 0.5);
      pose.effect = Effect::none;
      const Frame without = bake(look, pose, 0.5);
      CAPTURE(label(look.character(), clip, i));
      Flaws flaws;
      flaws.count(with, pixel_of(look.outline().color));
      CHECK(flaws.soft + flaws.strays == 0);
      for (int at = 0; at < with.width() * with.height(); ++at) {
        const std::uint32_t pixel = with.pixel(at % with.width(), at / with.width());
        const std::uint32_t under =
            pixel_about(without, at % with.width() - with.pivot_x(), at / with.width() - with.pivot_y());
        if (pixel == under) continue;
        ++added;
        CHECK((under == 0 && (pixel >> 8 & 255) > 128));
      }
    }
    CHECK(added > 40);
  }
}

TEST_CASE("a small head keeps its face when it tilts") {
  for (const char* name : {"knight", "cat", "goblin"}) {
    const Look look = builtin(name).look({.pixel = true});
    CAPTURE(name);
    for (const double tilt : {-0.6, 0.5})
      CHECK(patch_at(look, Pose{.tilt = tilt}, 0.4, "face", 2) == patch_at(look, Pose{}, 0.4, "face", 2));
  }
}

TEST_CASE("a blush that would touch an eye is left out, and stripes keep a gap") {
  const auto blush_at = [](const std::string& y) {
    const Look look = plain_blob("[[part]]\nblob = { at = [0, " + y +
                                 "], radius = [3, 2] }\nfill = \"#c02040\"\nopacity = 0.9\nink = 0\n"
                                 "[[part]]\neye = { at = [0, -35], radius = [3, 4] }\nfill = \"ink\"\n")
                          .look({.pixel = true});
    return places_of(bake(look, Pose{}, 0.5), "#c02040").size();
  };
  CHECK(blush_at("-24") > 0);
  CHECK(blush_at("-30") == 0);

  const Look striped = plain_blob(
                           "[[part]]\npath = \"M-12 -31 L12 -31 M-12 -29 L12 -28\"\nstroke = 1.6\nfill = "
                           "\"#c02040\"\nink = 0\n")
                           .look({.pixel = true});
  std::set<int> rows;
  for (const auto& place : places_of(bake(striped, Pose{}, 0.5), "#c02040")) rows.insert(place.second);
  REQUIRE(rows.size() == 2);
  CHECK(*rows.rbegin() - *rows.begin() >= 2);
}

TEST_CASE("a character is as tall as was asked, and stands in one piece") {
  for (const Character& character : cast_and_seeds()) {
    const Look look = character.look({.effects = false, .pixel = true});
    for (const int height : {24, 32, 48, 64}) {
      CAPTURE(character.name());
      CAPTURE(height);
      const Frame frame = bake(look, look.clip("idle").frame_pose(0), scale_for_height(look, height));
      CHECK(frame.height() == height);
      CHECK(pieces_of(frame) == 1);
    }
  }
}

TEST_CASE("a face keeps its pixels, and its socket, while the head only moves") {
  for (const char* name :
       {"knight", "witch", "baker", "goblin", "cat", "dog", "robot", "skeleton", "elder", "minotaur"}) {
    const Look look = builtin(name).look({.pixel = true});
    for (const double scale : {0.4, 0.5, 0.83}) {
      for (const char* clip_name : {"idle", "walk"}) {
        const Clip clip = look.clip(clip_name);
        std::set<std::vector<std::uint32_t>> faces;
        for (int i = 0; i < clip.frames(); i += 2) {
          Pose pose = clip.frame_pose(i);
          pose.eyes = Eyes::open;
          pose.mouth = Mouth::smile;
          faces.insert(patch_at(look, pose, scale, "face", static_cast<int>(6 * scale)));
        }
        CAPTURE(label(look.character(), clip, 0));
        CAPTURE(scale);
        CHECK(faces.size() == 1);
      }
    }
  }
}

TEST_CASE("a figure that only rises keeps every pixel") {
  for (const Character& character : whole_cast()) {
    const Look look = character.look({.pixel = true});
    // Its lid opens as it leaves the ground.
    if (character.name() == "mimic") continue;
    const Frame low = bake(look, Pose{.y = -20}, 0.5);
    const Frame high = bake(look, Pose{.y = -26}, 0.5);
    CAPTURE(character.name());
    REQUIRE(high.pixel_count() == low.pixel_count());
    CHECK(high.pivot_y() == low.pivot_y() + 3);
    CHECK(std::equal(low.pixels(), low.pixels() + 4 * low.pixel_count(), high.pixels()));
  }
}

TEST_CASE("a figure with no head breathes by repeating a row") {
  const Look look = builtin("slime").look({.pixel = true});
  const Frame rest = bake(look, Pose{}, 0.6);
  const Frame full = bake(look, Pose{.sy = 1.03}, 0.6);
  CHECK(full.height() == rest.height() + 1);
  const auto same_from_top = [&](int y) {
    return std::equal(rest.pixels() + y * rest.stride(), rest.pixels() + (y + 1) * rest.stride(),
                      full.pixels() + y * full.stride());
  };
  REQUIRE(full.width() == rest.width());
  for (int y = 0; y < rest.height() / 2; ++y) CHECK(same_from_top(y));
}

TEST_CASE("a pair of eyes is equal and level at every size") {
  const Look look =
      plain_blob(
          "[[part]]\neye = { at = [-9.3, -35], radius = [4, 5] }\nfill = \"#102080\"\n"
          "[[part]]\neye = { at = [12.1, -35.8], radius = [3.3, 4.7], far = true }\nfill = \"#102080\"\n")
          .look({.pixel = true});
  for (int step = 12; step <= 52; ++step) {
    std::array<std::vector<std::pair<int, int>>, 2> eyes;
    for (const auto& place : places_of(bake(look, Pose{}, step / 40.0), "#102080"))
      eyes.at(place.first < 0 ? 0 : 1).push_back(place);
    CAPTURE(step);
    REQUIRE(eyes[0].size() >= 2);
    REQUIRE(eyes[1].size() == eyes[0].size());
    const int apart = eyes[1][0].first - eyes[0][0].first;
    for (auto& place : eyes[0]) place.first += apart;
    CHECK(eyes[0] == eyes[1]);
  }
}

TEST_CASE("every glyph is a rectangle, and the states of an eye differ") {
  const auto even = [](const detail::Glyph& glyph) {
    return std::ranges::all_of(glyph.rows,
                               [&](const std::string& row) { return std::ssize(row) == glyph.width(); });
  };
  for (int size = 1; size <= 28; ++size) {
    CAPTURE(size);
    for (const EyeStyle style : {EyeStyle::bead, EyeStyle::round, EyeStyle::iris}) {
      std::set<std::vector<std::string>> drawn;
      for (int state = 0; state <= static_cast<int>(Eyes::worried); ++state) {
        const detail::Glyph glyph =
            detail::eye_glyph({{.style = style, .brow = true, .lashes = true}, {0.8 * size, 1.0 * size}},
                              static_cast<Eyes>(state), size % 2 == 0);
        CHECK(even(glyph));
        drawn.insert(glyph.rows);
      }
      if (size >= 3) CHECK(drawn.size() >= 7);
      if (size >= 6) CHECK(drawn.size() == 9);
    }
    for (int i = 0; i < 32; ++i)
      CHECK(even(detail::mouth_glyph(static_cast<MouthStyle>(i % 4), static_cast<Mouth>(i / 4), size)));
  }
}

TEST_CASE("a small round part is symmetrical, wherever it lies") {
  const Look look = plain_blob(
                        "[[part]]\nblob = { at = [7.3, -31.6], radius = 4.4 }\nfill = \"#c02040\"\nshade = "
                        "\"flat\"\nink = 0\n")
                        .look({.pixel = true});
  for (int step = 12; step <= 40; ++step) {
    const auto dot = places_of(bake(look, Pose{}, step / 40.0), "#c02040");
    CAPTURE(step);
    REQUIRE(!dot.empty());
    const int across = dot.begin()->first + dot.rbegin()->first;
    const int down = dot.begin()->second + dot.rbegin()->second;
    for (const auto& [x, y] : dot) CHECK((dot.contains({across - x, y}) && dot.contains({x, down - y})));
  }
}

TEST_CASE("a feeler is a whole line of single pixels, and a speck is left out") {
  const Look look =
      plain_blob(
          "[[part]]\npath = \"M0 -60 Q4 -90 30 -96\"\nstroke = 0.8\n"
          "[[part]]\nblob = { at = [9, -20], radius = 1.2 }\nfill = \"#c02040\"\nshade = \"flat\"\nink = 0\n")
          .look({.pixel = true});
  for (const double scale : {0.3, 0.37, 0.5}) {
    const Frame frame = bake(look, Pose{}, scale);
    CHECK(pieces_of(frame) == 1);
    CHECK(frame.pivot_y() >= std::floor(95 * scale));
    CHECK(places_of(frame, "#c02040").empty());
    for (int i = 0; i < frame.width() * static_cast<int>(28 * scale); ++i) {
      const auto has = [&](int dx, int dy) {
        return frame.pixel(i % frame.width() + dx, i / frame.width() + dy) != 0 ? 1 : 0;
      };
      CHECK(has(0, 0) + has(1, 0) + has(0, 1) + has(1, 1) <= 2);
    }
  }
  CHECK(!places_of(bake(look, Pose{}, 1), "#c02040").empty());
}

TEST_CASE("a left facing is the right one mirrored, and an outfit leaves the other colours alone") {
  const Character knight = builtin("knight");
  // Left to itself a torch stands upright, beside the head that is compared.
  Pose pose;
  pose.aim_near = 1.2;
  pose.steady_near = 1;
  const Frame right = bake(knight.look({.pixel = true}), Pose{}, 0.5);
  const Frame left = bake(knight.look({.pixel = true}), Pose{.facing = Facing::left}, 0.5);
  const Frame armed = bake(knight.look({.wear = {"torch"}, .pixel = true}), pose, 0.5);
  REQUIRE(!places_of(armed, "#ff7a2f").empty());
  for (int y = -40; y < 2; ++y) {
    for (int x = -20; x < 20; ++x) {
      CHECK(pixel_about(left, -1 - x, y) == pixel_about(right, x, y));
      if (y < -22) CHECK(pixel_about(armed, x, y) == pixel_about(right, x, y));
    }
  }
}

TEST_CASE("a picture and a painter become pixel art in their own colours") {
  const auto paint = [](cairo_t* cr) {
    for (const auto& [radius, fill] : {std::pair{25, "#2b1e33"}, {23, "#40a060"}, {8, "#f0d040"}}) {
      set_source(cr, color(fill));
      cairo_arc(cr, 0, -25, radius, 0, 7);
      cairo_fill(cr);
    }
  };
  const CharacterDef pictured{.name = "a", .parts = {{.shape = Picture{{-25, -50, 50, 50}, paint}}}};
  const CharacterDef painted{.name = "b",
                             .paint = [&](cairo_t* cr, const Pose&, const Palette&) { paint(cr); }};
  for (const CharacterDef& def : {pictured, painted}) {
    const Frame frame = bake(define(def).look({.pixel = true}), Pose{}, 0.5);
    std::set<std::uint32_t> colors;
    add_colors(colors, frame);
    CHECK(colors == std::set{0xff2b1e33, 0xff40a060, 0xfff0d040});
    Flaws flaws;
    flaws.count(frame, 0xff2b1e33);
    CHECK(flaws.bare + flaws.doubled + flaws.strays == 0);
    // Its own outline and the figure's do not add up.
    CHECK(frame.pixel(1, frame.height() / 2) == 0xff40a060);
  }
}

TEST_CASE("pixel art that would be huge is refused") {
  CHECK_THROWS_WITH_AS((void)bake(builtin("cat").look({.pixel = true}), Pose{}, 200),
                       doctest::Contains("too large"), Error);
  CHECK_THROWS_AS((void)builtin("cat").look({.pixel = true, .zoom = -1}), Error);
}

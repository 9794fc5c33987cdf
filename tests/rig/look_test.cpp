#include <doctest/doctest.h>

#include <sprite/renderer.hpp>

#include "rig/figures.hpp"
#include "support/pictures.hpp"

using namespace sprite;
using doctest::Contains;
using testing::compare;
using testing::dummy;

namespace {

/// Inside the dummy's trunk, at scale 1.
std::uint32_t belly(const Frame& frame) { return frame.pixel(frame.pivot_x(), frame.pivot_y() - 20); }

int count_pixels(const Frame& frame, std::uint32_t value) {
  int count = 0;
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) count += static_cast<int>(frame.pixel(x, y) == value);
  }
  return count;
}

template <class State>
void check_all_differ(const Look& look, Pose pose, State Pose::* field) {
  std::vector<Frame> seen;
  for (int i = 0; !state_name(static_cast<State>(i)).empty(); ++i) {
    pose.*field = static_cast<State>(i);
    INFO(std::string(state_name(pose.*field)));
    const Frame frame = bake(look, pose, 2);
    for (const Frame& other : seen) CHECK(compare(frame, other).largest > 100);
    seen.push_back(frame);
  }
  CHECK(seen.size() >= 5);
}

}  // namespace

TEST_CASE("an override beats the skin, which beats the palette") {
  const Character character = define(dummy(Body::biped));
  CHECK(character.skins() == std::vector<std::string>{"default", "night"});
  CHECK(belly(bake(character.look(), Pose{})) == 0xffc08040);
  CHECK(belly(bake(character.look({.skin = "night"}), Pose{})) == 0xff304080);
  const Look green = character.look({.skin = "night", .colors = {{"fur", "#00ff00"}}});
  CHECK(belly(bake(green, Pose{})) == 0xff00ff00);
  CHECK(green.palette()["tail"] == color("#00ff00"));
}

TEST_CASE("looks that come to the same thing are equal") {
  const Character character = define(dummy(Body::biped));
  CHECK(character.look() == character.look({.skin = "default"}));
  CHECK(character.look({.skin = " NIGHT "}) == character.look({.colors = {{"Fur", "#304080"}}}));
  CHECK(character.look({.wear = {"hat", "scarf"}}) == character.look({.wear = {"Scarf", "hat", "hat"}}));
  CHECK(character.look().id() != character.look({.outline = 3}).id());
  CHECK(character.look().id() != character.look({.wear = {"hat"}}).id());
}

TEST_CASE("a look that cannot be made is a clear error") {
  const Character blob = define(dummy(Body::blob));
  const auto refused = [&](const LookOptions& options, const char* cause) {
    CHECK_THROWS_WITH_AS((void)blob.look(options), Contains(cause), Error);
  };
  refused({.skin = "nihgt"}, "night");
  refused({.colors = {{"furr", "red"}}}, "'furr'");
  refused({.colors = {{"fur", "#12"}}}, "#12");
  refused({.wear = {"scraf"}}, "scarf");
  refused({.outline = -1}, "outline");
  // A painter's figure has no parts to find sockets from.
  const Character painted = define({.name = "dummy", .paint = [](cairo_t*, const Pose&, const Palette&) {}});
  CHECK_THROWS_WITH_AS((void)painted.look({.wear = {"sword"}}),
                       "dummy cannot wear 'sword': it has no 'hand_near' socket", Error);
  CHECK(std::ranges::count(painted.accessories(), "sword") == 0);
}

TEST_CASE("stock accessories on one socket cannot be worn together, but a cape goes with any") {
  const Character character = define(dummy(Body::biped));
  const std::map<std::string, int> group{
      {"cap", 1},       {"crown", 1},   {"hat", 1},        {"helmet", 1}, {"strawhat", 1},
      {"wizardhat", 1}, {"glasses", 2}, {"sunglasses", 2}, {"bowtie", 3}, {"scarf", 3},
      {"backpack", 4},  {"wings", 4},   {"cape", 5},       {"hammer", 6}, {"pickaxe", 6},
      {"sword", 6},     {"lantern", 7}, {"shield", 7},     {"staff", 7}};
  for (const auto& [first, first_group] : group) {
    for (const auto& [second, second_group] : group) {
      if (first >= second) continue;
      const LookOptions both{.wear = {second, first}};
      const std::string cause = std::string("cannot wear '").append(first).append("' and '").append(second);
      if (first_group == second_group) {
        CHECK_THROWS_WITH_AS((void)character.look(both), Contains(cause.c_str()), Error);
      } else {
        CHECK(character.look(both).worn().size() == 2);
      }
    }
  }
}

TEST_CASE("a character's own accessory goes with anything, unless it names a slot or replaces a stock one") {
  CharacterDef def = dummy(Body::biped);
  const std::vector<PartDef> parts{{.shape = Blob{{}, {3, 3}}}};
  def.accessories = {{.name = "plume", .socket = "head", .parts = parts},
                     {.name = "halo", .socket = "head", .parts = parts},
                     {.name = "beret", .socket = "head", .parts = parts, .slot = "Head"},
                     {.name = "crown", .socket = "head", .parts = parts},
                     {.name = "cap", .socket = "hand_far", .parts = parts}};
  const Character character = define(def);
  CHECK(character.look({.wear = {"plume", "halo", "hat", "cap"}}).worn().size() == 4);
  CHECK_THROWS_WITH_AS((void)character.look({.wear = {"hat", "plume", "beret"}}),
                       "dummy cannot wear 'beret' and 'hat' together: both take the 'head' slot", Error);
  CHECK_THROWS_WITH_AS((void)character.look({.wear = {"hat", "crown"}}), Contains("'crown' and 'hat'"),
                       Error);
}

TEST_CASE("looks that share an accessory each give it their own colours") {
  CharacterDef def = dummy(Body::biped);
  def.accessories = {{.name = "badge",
                      .socket = "head",
                      .palette = {{"badge", "#ff0000"}},
                      .parts = {{.shape = Blob{{}, {9, 9}}, .fill = "badge", .shade = Shade::flat}}}};
  const Character character = define(def);
  const Look red = character.look({.wear = {"badge"}});
  const Look blue = character.look({.colors = {{"badge", "#0000ff"}}, .wear = {"badge"}});
  const int area = count_pixels(bake(red, Pose{}), 0xffff0000);
  CHECK(area > 20);
  CHECK(count_pixels(bake(blue, Pose{}), 0xff0000ff) == area);
}

TEST_CASE("an accessory fits any body that has its socket, and goes where the socket goes") {
  CharacterDef def = dummy(Body::blob);
  def.sockets.push_back({.name = "hand_near", .joint = "head", .at = Point{20, -30}});
  def.accessories.push_back(
      {.name = "bead",
       .socket = "hand_near",
       .parts = {{.shape = Blob{{}, {3, 3}}, .fill = "#ff00ff", .shade = Shade::flat}}});
  const Character character = define(def);
  CHECK(std::ranges::count(character.accessories(), "sword") == 1);
  for (const Clip& clip : character.clips()) {
    INFO(clip.name());
    const Pose pose = clip.frame_pose(clip.frames() / 2);
    const Frame frame = bake(character.look({.wear = {"bead"}}), pose);
    const Point at = character.anatomy(pose).socket("hand_near")->at;
    CHECK(frame.pixel(frame.pivot_x() + static_cast<int>(std::floor(at.x)),
                      frame.pivot_y() + static_cast<int>(std::floor(at.y))) == 0xffff00ff);
  }
}

TEST_CASE("a cape streams behind the motion") {
  CharacterDef def = dummy(Body::biped);
  std::erase_if(def.parts, [](const PartDef& part) { return part.joint == "tail"; });
  const Look caped = define(def).look({.wear = {"cape"}});
  const auto reach = [&](double lag) { return bake(caped, Pose{.lag_x = lag}).bounds().x; };
  CHECK(reach(-0.5) < reach(0.5) - 4);
}

TEST_CASE("the back of an accessory goes behind an upright wearer, but lies on an animal's trunk") {
  for (const Body body : {Body::biped, Body::blob, Body::quadruped, Body::crawler, Body::flyer}) {
    CharacterDef def = dummy(body);
    def.parts.push_back({.joint = "head", .shape = Blob{{30, -40}, {1, 1}}, .id = "nose"});
    def.sockets = {{.name = "flank", .joint = "body", .at = Point{0, -20}, .before = "nose"}};
    const PartDef rug{.shape = Blob{{}, {4, 4}}, .fill = "#ff0000", .shade = Shade::flat, .behind = true};
    def.accessories = {{.name = "rug", .socket = "flank", .parts = {rug}}};
    const bool shows = count_pixels(bake(define(def).look({.wear = {"rug"}}), Pose{}), 0xffff0000) > 0;
    CHECK(shows == (body != Body::biped && body != Body::blob));
  }
}

TEST_CASE("a part can hide under what is worn") {
  CharacterDef def = dummy(Body::biped);
  def.parts.push_back(
      {.shape = Blob{{0, -20}, {3, 3}}, .fill = "#ff0000", .shade = Shade::flat, .hidden_by = "head"});
  const Character character = define(def);
  CHECK(belly(bake(character.look(), Pose{})) == 0xffff0000);
  CHECK(belly(bake(character.look({.wear = {"hat"}}), Pose{})) == 0xffc08040);
}

TEST_CASE("every state of the eyes and the mouth has its own drawing") {
  const Look look = define(dummy(Body::biped)).look();
  check_all_differ(look, {}, &Pose::eyes);
  check_all_differ(look, {}, &Pose::mouth);
}

TEST_CASE("a blink shuts open eyes and leaves other expressions alone") {
  const Character character = define(dummy(Body::biped));
  const auto eyes = [&](const char* clip) {
    return Instance{character.look(), character.clip(clip), 0, {.blink = true}}.pose().eyes;
  };
  CHECK(eyes("walk") == Eyes::closed);
  CHECK(eyes("victory") == Eyes::happy);
}

TEST_CASE("a flash whitens the fills first, keeps the ink, and ends pure white") {
  CharacterDef def = dummy(Body::biped);
  def.palette["ink"] = "#201030";
  const Look look = define(def).look({.outline = 0});
  const Frame calm = bake(look, Pose{}, 3);
  const Frame flashing = bake(look, Pose{.flash = 0.75}, 3);
  CHECK(count_pixels(calm, 0xff201030) > 500);
  CHECK(count_pixels(flashing, 0xff201030) >= 0.9 * count_pixels(calm, 0xff201030));
  CHECK(flashing.bounds() == calm.bounds());
  CHECK(belly(bake(look, Pose{.flash = 0.5})) == 0xffe0c0a0);
  CHECK(count_pixels(bake(look, Pose{.flash = 1}, 3), 0xff201030) == 0);
  CHECK(belly(bake(look, Pose{.flash = 1})) == 0xffffffff);
}

TEST_CASE("effects show only for characters that ask for them") {
  for (const Body body : {Body::biped, Body::quadruped, Body::crawler, Body::flyer, Body::blob}) {
    INFO(body_name(body));
    CharacterDef def = dummy(body);
    const Look plain = define(def).look();
    CHECK(compare(bake(plain, Pose{.effect_time = 0.3, .effect = Effect::stars}), bake(plain, Pose{}))
              .largest == 0);
    def.effects = true;
    // The marks of feelings are for a figure without them.
    std::erase_if(def.parts,
                  [](const PartDef& part) { return std::holds_alternative<StockEye>(part.shape); });
    check_all_differ(define(def).look(), {.arm_near = 2.2, .effect_time = 0.3}, &Pose::effect);
  }
}

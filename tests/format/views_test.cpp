// What a character file can say of its views, and what is derived where it says nothing.
#include <doctest/doctest.h>

#include <regex>

#include <sprite/renderer.hpp>

#include "support/pictures.hpp"

using namespace sprite;
using doctest::Contains;

namespace {

/// Each part has a colour of its own, and no ink.
constexpr auto doll = R"(format = 1
name = "doll"
body = "biped"
outline = 0
ink = 0
part = [
  { id = "tail", joint = "tail", path = "M-6 -18 L-30 -30 L-30 -26 L-6 -13 Z", fill = "#0000ff" },
  { id = "arm_far", joint = "arm_far", limb = {}, fill = "#ffff00", tone = -0.3 },
  { id = "torso", joint = "body", box = { at = [0, -21], size = [20, 22] }, fill = "#808080" },
  { id = "badge", joint = "body", box = { at = [4, -20], size = 4 }, fill = "#ff0000", clip = "torso" },
  { id = "arm_near", joint = "arm_near", limb = {}, fill = "#ffff00" },
  { id = "head", joint = "head", blob = { at = [0, -44], radius = 15 }, fill = "#ffc0a0", shade = "flat" },
  { id = "eye_near", joint = "head", eye = { at = [-1, -44] }, fill = "#00ff00" },
  { id = "eye_far", joint = "head", eye = { at = [10, -44], far = true }, fill = "#00ff00" },
]
)";
constexpr std::uint32_t tail_blue = 0xff0000ff;
constexpr std::uint32_t badge_red = 0xffff0000;
constexpr std::uint32_t eye_green = 0xff00ff00;
constexpr std::uint32_t arm_yellow = 0xffffff00;
constexpr std::uint32_t cyan = 0xff00ffff;

/// Where a colour shows in a view, in design units.
struct Patch {
  double area = 0;
  Point centre;
};

Patch patch_of(const Character& character, Facing facing, std::uint32_t color) {
  constexpr double density = 4;
  const Frame frame = bake(character.look(), Pose{.facing = facing}, density);
  Patch patch;
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) {
      if (frame.pixel(x, y) != color) continue;
      patch.area += 1;
      patch.centre = patch.centre + Point{x + 0.5 - frame.pivot_x(), y + 0.5 - frame.pivot_y()};
    }
  }
  return {patch.area / (density * density), patch.centre * (1 / (density * std::max(patch.area, 1.0)))};
}

Character doll_with(const std::string& more) { return parse_character(doll + more, "doll.toml"); }

}  // namespace

TEST_CASE("with no view data, marks come to the middle and hide from behind, and a tail comes in front") {
  const Character plain = doll_with("");
  for (const std::uint32_t mark : {eye_green, badge_red}) {
    const Patch side = patch_of(plain, Facing::right, mark);
    CHECK(std::abs(patch_of(plain, Facing::down, mark).centre.x) < 0.7);
    CHECK(patch_of(plain, Facing::down, mark).area == doctest::Approx(side.area).epsilon(0.15));
    CHECK(patch_of(plain, Facing::down_right, mark).centre.x > 1);
    CHECK(patch_of(plain, Facing::down_right, mark).centre.x < side.centre.x - 0.5);
    CHECK(patch_of(plain, Facing::up, mark).area == 0);
    CHECK(patch_of(plain, Facing::up_right, mark).area == 0);
  }
  CHECK(patch_of(plain, Facing::up, tail_blue).area > 2 * patch_of(plain, Facing::down, tail_blue).area);
  // Level with the near arm, the far one is as light and as far forward.
  CHECK(std::abs(patch_of(plain, Facing::down, arm_yellow).centre.x) < 0.2);
  CHECK(patch_of(plain, Facing::right, arm_yellow).centre.x < -8);
}

TEST_CASE("a view's part is redrawn, repainted, moved, removed or added, in that view alone") {
  const Character edited = doll_with(R"(
[view.Down]
part = [
  { id = "badge", box = { at = [-1, -14], size = 6 } },
  { id = "eye_near", fill = "#00ffff" },
  { id = "tail", move = [-20, 0], scale = [1, 2] },
  { id = "arm_far", remove = true },
]
[[view.up.part]]
id = "mole"
joint = "head"
box = { at = [0, -44], size = 4 }
fill = "#00ffff"
clip = "head"
[[view.up_right.part]]
id = "badge"
)");
  CHECK(length(patch_of(edited, Facing::down, badge_red).centre - Point{-1, -14}) < 1);
  CHECK(patch_of(edited, Facing::down, cyan).centre.x < -4);
  CHECK(patch_of(edited, Facing::down, tail_blue).centre.x < -25);
  CHECK(patch_of(edited, Facing::down, arm_yellow).centre.x < -8);
  CHECK(length(patch_of(edited, Facing::up, cyan).centre - Point{0, -44}) < 0.1);
  // The back diagonal borrows the back's drawing, slid round; and shows what it names.
  CHECK(patch_of(edited, Facing::up_right, cyan).centre.x < -3);
  CHECK(patch_of(edited, Facing::up_right, badge_red).area > 10);
  for (const Facing untouched : {Facing::right, Facing::down_right}) {
    const Pose pose{.facing = untouched};
    CHECK(testing::compare(bake(edited.look(), pose), bake(doll_with("").look(), pose)).largest == 0);
  }
}

TEST_CASE("a view can reorder parts, state a form, and move joints, sockets and boxes") {
  const Character edited = doll_with(R"(
[view.down]
part = [{ id = "tail", after = "eye_far" }]
joint.head = [0, -41]
socket.head = { at = [3, -70] }
box.body = { rect = [-5, -10, 10, 10] }
)");
  CHECK(patch_of(edited, Facing::down, tail_blue).area >
        2 * patch_of(doll_with(""), Facing::down, tail_blue).area);
  CHECK(patch_of(edited, Facing::down, eye_green).centre.y < -53);
  const Anatomy front = edited.anatomy({.facing = Facing::down});
  CHECK(length(front.socket("head")->at - Point{3, -70}) < 1e-9);
  CHECK(length(Point{front.box("body")->rect.x, front.box("body")->rect.width} - Point{-5, 10}) < 1e-9);

  const Character banded =
      parse_character(std::regex_replace(doll, std::regex("clip = \"torso\""), "$&, form = \"round\""));
  CHECK(patch_of(banded, Facing::up, badge_red).area > 10);
}

TEST_CASE("a fault in a view is reported at its line") {
  const auto fails = [](const char* more, const char* message) {
    CHECK_THROWS_WITH_AS(doll_with(more), Contains(message), Error);
  };
  fails("[view.dwon]\n", "doll.toml:16:");
  fails("[view.dwon]\n", "did you mean 'down'");
  fails("[view.left]\n", "mirror image of 'right'");
  fails("[view.right]\n", "the rest of the file");
  fails("[[view.up.part]]\nid = \"bagde\"\n", "doll.toml:17:");
  fails("[[view.up.part]]\nid = \"bagde\"\n", "did you mean 'badge'");
  fails("[[view.up.part]]\nid = \"tail\"\nafter = \"haed\"\n", "doll.toml:18:");
  fails("[[view.up.part]]\nid = \"tail\"\nfill = \"blu\"\n", "doll.toml:18:");
  fails("[[view.up.part]]\nid = \"tail\"\nscale = 0\n", "doll.toml:18:");
  fails("[[view.up.part]]\nfill = \"red\"\n", "needs a shape");
  fails("[view.up.joint]\nhaed = [0, 0]\n", "did you mean 'head'");
  fails("[view.up.socket]\nbelt = { at = [0, 0] }\n", "unknown socket 'belt'");
}

TEST_CASE("a file that is like a built-in opens and turns, whichever part it removes or redraws") {
  const std::regex id_line(R"re(\n\[\[part\]\]\nid = "(\w+)")re");
  int turn = 0;
  for (const std::string& name : builtin_names()) {
    const std::string source(builtin_source(name));
    for (std::sregex_iterator id(source.begin(), source.end(), id_line); id != std::sregex_iterator(); ++id) {
      const char* change = ++turn % 2 == 0 ? "remove = true" : "blob = { at = [0, -20], radius = 5 }";
      INFO(name, " ", id->str(1), " ", change);
      const Character changed = parse_character("format = 1\nlike = \"" + name + "\"\n[[part]]\nid = \"" +
                                                id->str(1) + "\"\n" + change);
      const Facing view =
          std::array{Facing::down, Facing::down_right, Facing::up_right, Facing::up}[turn / 2 % 4];
      CHECK(!bake(changed.look(), Pose{.facing = view}, 0.25).bounds().empty());
    }
  }
  CHECK(turn > 400);
}

TEST_CASE("a picture shows the nearest view that is drawn") {
  const auto square = [](double red) {
    return Picture{{-10, -20, 20, 20}, [red](cairo_t* cr) {
                     cairo_set_source_rgb(cr, red, 0, 1 - red);
                     cairo_rectangle(cr, -10, -20, 20, 20);
                     cairo_fill(cr);
                   }};
  };
  const Character sticker = define({.name = "sticker",
                                    .parts = {{.shape = square(1), .id = "all"}},
                                    .views = {{Facing::up, {{{.shape = square(0), .id = "all"}}}}}});
  for (const Facing facing : facings()) {
    const bool from_behind = travel_of(facing).y < 0;
    CHECK(patch_of(sticker, facing, from_behind ? tail_blue : badge_red).area == doctest::Approx(400));
  }
}

TEST_CASE("a file can name channels of its own, for its clips and its joints") {
  const Character waving = doll_with(R"(
channels = ["Swish"]
joint.tail = { turn = { swish = 1 }, bend = false }
clip.swish = { swish = 0.5, frames = 1 }
)");
  const Pose pose = waving.clip("swish").frame_pose(0);
  CHECK(pose.own_1 == 0.5);
  CHECK(waving.anatomy(pose).joint("tail")->angle == doctest::Approx(0.5));
  CHECK_THROWS_WITH_AS(doll_with("channels = [\"loop\"]"), Contains("is taken"), Error);
  CHECK_THROWS_WITH_AS(doll_with(R"(channels = ["a", "b", "c", "d", "e", "f", "g", "h", "i"])"),
                       Contains("at most 8"), Error);
}

#include <numbers>

#include "support/character_files.hpp"
#include "support/scratch_folder.hpp"

namespace sprite::testing {
namespace {

using doctest::Approx;
using std::numbers::pi;

const std::string trunk =
    "[[part]]\nid = 'trunk'\njoint = 'body'\nbox = { at = [0, -20], size = 20 }\nfill = 'red'\n";

Character biped(const std::string& rest) { return parse_character(bare_file(trunk + rest, "biped")); }

Marker joint_of(const Character& character, const std::string& name, const Pose& pose = {}) {
  const Anatomy anatomy = character.anatomy(pose);
  REQUIRE(anatomy.joint(name) != nullptr);
  return *anatomy.joint(name);
}

bool near(Point a, Point b) { return length(a - b) < 0.01; }

TEST_CASE("the shortest file gives every stock clip, on every body") {
  for (const std::string body : {"biped", "quadruped", "crawler", "flyer", "blob"}) {
    const Character least = parse_character("format = 1\nname = 'a'\nbody = '" + body +
                                            "'\n[[part]]\nblob = { at = [0, -9], radius = 9 }");
    CHECK(body_name(least.body()) == body);
    REQUIRE(least.clips().size() == 14);
    for (const Clip& clip : least.clips()) CHECK(ink_area(bake(least.look(), clip.pose(0.1))) > 200);
  }
}

TEST_CASE("joints can be moved and added, in any order") {
  const Character figure = biped(
      "[joint]\nbulb = { at = [4, -60], parent = 'stalk' }\nstalk = { at = [2, -50], parent = 'head' }\n"
      "head = [2, -40]\nbag = [5, -20]");
  CHECK(near(joint_of(figure, "head").at, {2, -40}));
  CHECK(near(joint_of(figure, "bulb").at, {4, -60}));
  CHECK(joint_of(figure, "bulb").parent == "stalk");
  CHECK(joint_of(figure, "bag").parent == "body");
  CHECK(near(joint_of(figure, "bulb", {.tilt = pi / 2}).at, {22, -38}));
}

TEST_CASE("channels drive a joint, and its children go with it") {
  const auto end_of_rod = [](const std::string& keys, const Pose& pose) {
    return joint_of(biped("[joint]\nrod = { at = [0, -15], " + keys +
                          " }\nend = { at = [10, -25], parent = 'rod' }"),
                    "end", pose)
        .at;
  };
  const Pose flap{.flap = 0.5};
  CHECK(near(end_of_rod("turn = { flap = 3.14159 }", flap), {10, -5}));
  CHECK(near(end_of_rod("move_x = { flap = 4, tail = 2 }", {.tail = 1, .flap = 0.5}), {14, -25}));
  CHECK(near(end_of_rod("move_y = { flap = 4 }", flap), {10, -23}));
  CHECK(near(end_of_rod("scale_x = { flap = 2 }", flap), {20, -25}));
  CHECK(near(end_of_rod("scale_y = { flap = -1 }", flap), {10, -20}));
  CHECK(near(end_of_rod("scale = 2", {}), {20, -35}));
  CHECK(
      near(end_of_rod("hang = 1", {.lean = 0.3}) - joint_of(biped(""), "body", {.lean = 0.3}).at, {10, -10}));
  CHECK(near(end_of_rod("tip = [0, -30]", {.lag_x = -1}), {10, -25}));
  CHECK(end_of_rod("tip = [0, -30], follow = 1", {.lag_x = -1}).x < 5);
  CHECK(!near(end_of_rod("tip = [0, -60], turn = { flap = 2 }, bend = true", flap),
              end_of_rod("tip = [0, -60], turn = { flap = 2 }", flap)));
}

TEST_CASE("proportions multiply the figure") {
  const auto span = [](const std::string& keys, const char* from, const char* to) {
    const Character figure =
        biped("[joint]\ntop = { at = [0, -50], parent = 'head' }\n[proportions]\n" + keys);
    return length(joint_of(figure, from).at - joint_of(figure, to).at);
  };
  CHECK(span("size = 2", "root", "top") == Approx(100));
  CHECK(span("head = 2", "head", "top") == Approx(38));
  CHECK(span("arms = 2", "arm_near", "hand_near") == Approx(2 * span("", "arm_near", "hand_near")));
  CHECK(span("legs = 2", "leg_near", "foot_near") ==
        Approx(2 * span("", "leg_near", "foot_near")).epsilon(0.02));
}

TEST_CASE("a gait changes the walk") {
  const auto walker = [](const std::string& keys) { return biped("[gait]\n" + keys); };
  const auto range = [&](const std::string& keys, const auto& measure) {
    const Character figure = walker(keys);
    const Clip walk = figure.clip("walk");
    std::vector<double> values(16);
    for (int i = 0; i < 16; ++i) values[i] = measure(figure, walk.pose(walk.seconds() * i / 16));
    return std::ranges::max(values) - std::ranges::min(values);
  };
  const Clip usual = walker("").clip("walk");
  CHECK(walker("pace = 2").clip("walk").seconds() == Approx(usual.seconds() / 2));
  CHECK(walker("stride = 0.5").clip("walk").stride_speed() == Approx(usual.stride_speed() / 2));
  CHECK(walker("lean = 0.2").clip("walk").pose(0).lean == Approx(usual.pose(0).lean + 0.2));
  CHECK(walker("crouch = 0.2").clip("walk").pose(0).crouch == Approx(usual.pose(0).crouch + 0.2));
  const auto arm = [](const Character&, const Pose& pose) { return pose.arm_near; };
  const auto height = [](const Character&, const Pose& pose) { return pose.sy; };
  const auto foot = [](const Character& figure, const Pose& pose) {
    return joint_of(figure, "foot_near", pose).at.y;
  };
  CHECK(range("swing = 2", arm) == Approx(2 * range("", arm)));
  CHECK(range("bounce = 2", height) > 1.9 * range("", height));
  CHECK(range("lift = 2", foot) > 1.5 * range("", foot));
  const auto hovering = [](const std::string& hover) {
    return joint_of(parse_character(bare_file(trunk + "[gait]\nhover = " + hover, "flyer")), "body").at.y;
  };
  CHECK(hovering("30") == Approx(hovering("0") - 30));
}

TEST_CASE("skins replace palette entries, and entries may name one another") {
  const Character figure = biped(
      "[palette]\nfur = 'red'\ntrim = 'fur'\n[skin.cold]\nfur = 'blue'\n"
      "[[part]]\nbox = { size = 4 }\nfill = 'trim'");
  CHECK(figure.skins() == std::vector<std::string>{"default", "cold"});
  CHECK(color_at(portrait(figure), 0, 0) == red);
  CHECK(color_at(portrait(figure, {}, {.skin = "cold"}), 0, 0) == blue);
}

TEST_CASE("an accessory takes its socket's place, turn, scale and depth") {
  const Character figure = biped(R"(
    [[part]]
    box = { at = [-30, 0], size = 4 }
    hidden_by = 'belt'
    [socket]
    belt = { joint = 'body', at = [5, -20], rotate = 90, scale = 2, before = 'trunk' }
    [accessory.rod]
    socket = 'belt'
    palette = { wood = 'lime' }
    joint.knob = [0, -10]
    part = [{ polygon = [[-1, 0], [1, 0], [1, -10], [-1, -10]], fill = 'wood' },
            { joint = 'knob', box = { at = [0, -10], size = 2 }, fill = 'blue' }])");
  const Frame worn = portrait(figure, {}, {.wear = {"rod"}});
  CHECK(color_at(worn, 8, -20) == red);
  CHECK(color_at(worn, 20, -21.5) == lime);
  CHECK(color_at(worn, 26, -20) == blue);
  CHECK(color_at(worn, -30, 0) == 0);
  CHECK(color_at(portrait(figure), -30, 0) != 0);
}

TEST_CASE("boxes follow their joints, and some count only in a strike") {
  const Character figure = biped(
      "[box]\nweak = { joint = 'head', rect = [-2, -40, 4, 6] }\nbite = { rect = [0, -9, 9, 9], strike = "
      "true }");
  CHECK(apart(figure.anatomy({.head = 3}).box("weak")->rect, {-2, -37, 4, 6}) < 0.01);
  CHECK(figure.anatomy({}).box("bite") == nullptr);
  CHECK(figure.anatomy({.strike = 1}).box("bite") != nullptr);
}

TEST_CASE("a new clip is the sum of its constants, waves and keys") {
  const Character figure = biped(R"(
    [clip.show]
    seconds = 2
    frames = 7
    loop = false
    x = 3
    lean = { wave = 0.2, cycles = 2, shift = 0.25, value = 0.1 }
    y = [-1, { wave = 2 }, { keys = [[0, 0], [0.5, -8, 'in_quad'], [1, 0, [0, 0, 1, 1]]] }]
    stretch = { keys = [[0, 1], [1, 2]] }
    eyes = [[0, 'wide'], [0.5, 'happy']]
    mouth = 'round'
    effect = 'sparkles'
    events = [[0.75, 'bow'], [0.25, 'ta-da']])");
  const Clip show = figure.clip("show");
  CHECK(figure.clips().size() == 15);
  CHECK((show.seconds() == 2 && show.frames() == 7 && !show.loops()));
  for (const double k : {0.0, 0.1, 0.4, 0.6, 0.9}) {
    const Pose pose = show.pose(2 * k);
    CHECK(pose.x == 3);
    CHECK(pose.lean == Approx(0.1 + 0.2 * std::cos(4 * pi * k)));
    CHECK(pose.y ==
          Approx(-1 + 2 * std::sin(2 * pi * k) + (k < 0.5 ? -32 * k * k : -16 * (1 - k))).epsilon(0.001));
    CHECK(pose.sy == Approx(1 + k));
    CHECK(pose.sx == Approx(1 / (1 + k)));
    CHECK(pose.eyes == (k < 0.5 ? Eyes::wide : Eyes::happy));
    CHECK((pose.mouth == Mouth::round && pose.effect == Effect::sparkles));
  }
  REQUIRE(show.events().size() == 2);
  CHECK((show.events()[0].name == "ta-da" && show.events()[0].at == 0.25));
}

TEST_CASE("a changed stock clip keeps what is not mentioned") {
  const Clip usual = biped("").clip("run");
  const Character figure =
      biped("[clip.run]\nlean = 0.5\nevents = []\n[clip.flee]\nlike = 'run'\neyes = 'wide'");
  Pose expected = usual.pose(0.1);
  expected.eyes = Eyes::wide;
  CHECK(figure.clip("flee").pose(0.1) == expected);
  CHECK(figure.clip("flee").events().size() == usual.events().size());
  CHECK(figure.clip("run").pose(0.1).lean == 0.5);
  CHECK(figure.clip("run").pose(0.1).stride == expected.stride);
  CHECK(figure.clip("run").events().empty());
}

TEST_CASE("a file that is only like a built-in draws the same") {
  for (const std::string& name : builtin_names()) {
    const Character copy = parse_character("format = 1\nname = 'copy'\nlike = '" + name + "'");
    const Pose pose = copy.clip("run").pose(0.1);
    CHECK(copy.name() == "copy");
    CHECK(pose == builtin(name).clip("run").pose(0.1));
    CHECK(compare(bake(copy.look(), pose), bake(builtin(name).look(), pose)).largest == 0);
  }
  const Character blue_cat = parse_character("format = 1\nlike = 'cat'\n[palette]\nfur = 'blue'");
  CHECK(compare(portrait(blue_cat), portrait(builtin("cat"), {}, {.colors = {{"fur", "blue"}}})).largest ==
        0);
}

TEST_CASE("like changes, adds, moves and removes parts by id, and merges tables") {
  const ScratchFolder folder;
  folder.write("base.toml", bare_file(trunk + R"(
    [[part]]
    id = 'spot'
    box = { at = [0, -20], size = 4 }
    fill = 'blue'
    clip = 'trunk'
    [[part]]
    id = 'ball'
    box = { at = [30, -20], size = 4 }
    fill = 'lime'
    [joint]
    rod = { at = [1, -1], parent = 'head' }
    [clip.nod]
    seconds = 3
    tilt = { wave = 0.5 })"));
  const auto child = [&](const std::string& rest) {
    return load(folder.write("child.toml", "format = 1\nlike = 'base.toml'\n" + rest));
  };
  const auto drawn = [&](const std::string& part) { return portrait(child("[[part]]\n" + part)); };
  CHECK(color_at(drawn("id = 'trunk'\nfill = 'lime'"), 8, -20) == lime);
  CHECK(color_at(drawn("id = 'trunk'\nfill = 'lime'"), 0, -20) == blue);
  CHECK(apart(drawn("id = 'trunk'\nbox = { size = 30 }").bounds(), {-15, -35, 47, 30}) < 0.3);
  CHECK(ink_area(drawn("id = 'ball'\npolygon = [[30, 0], [40, 0], [30, 10]]")) == Approx(450).epsilon(0.01));
  CHECK(ink_area(drawn("id = 'trunk'\nremove = true")) == Approx(16));
  const std::string cover = "box = { at = [20, -20], size = [30, 8] }\nfill = 'blue'\n";
  CHECK(color_at(drawn(cover), 30, -20) == blue);
  CHECK(color_at(drawn(cover + "before = 'trunk'"), 8, -20) == red);
  CHECK(color_at(drawn(cover + "after = 'spot'"), 8, -20) == blue);
  CHECK(color_at(drawn(cover + "after = 'spot'"), 30, -20) == lime);

  const Character merged = child("[joint]\nrod = [5, -5]\n[clip.nod]\ntilt = 0.1");
  CHECK(near(joint_of(merged, "rod").at, {5, -5}));
  CHECK(joint_of(merged, "rod").parent == "head");
  CHECK(merged.clip("nod").seconds() == 3);
  CHECK(merged.clip("nod").pose(0.75).tilt == 0.1);
  CHECK(merged.files() == std::vector{folder / "child.toml", folder / "base.toml"});

  check_says(error_of([&] { child("[[part]]\nid = 'trnk'\nremove = true"); }),
             "child.toml:4:1: unknown part id 'trnk'; did you mean 'trunk'?");
  check_says(error_of([&] { child("[[part]]\nid = 'trnk'\nfill = 'red'"); }), "did you mean 'trunk'?");
  const std::string no_trunk = "[[part]]\nid = 'trunk'\nremove = true\n[[part]]\n";
  for (const char* use :
       {"id = 'spot'\nremove = true", "id = 'Spot'\nfill = 'red'", "id = 'ball'\nafter = 'spot'"}) {
    check_says(
        error_of([&] { child(no_trunk + use); }),
        "part 'spot' is already gone: it was clipped to 'trunk', and went when that was removed above");
  }
  check_says(error_of([&] { child(no_trunk + "id = 'trunk'\nremove = true"); }),
             "child.toml:7:1: part 'trunk' is already gone: it was removed above");
  folder.write("base.toml", bare_file(trunk + "tone = 7"));
  check_says(error_of([&] { child(""); }), "base.toml:11:1: 'tone'");
  folder.write("base.toml", "format = 1\nlike = 'child.toml'");
  check_says(error_of([&] { child(""); }), "circle");
  check_says(problems_in("format = 1\nlike = '../base.toml'", folder / "in/f.toml"), "same folder");
}

}  // namespace
}  // namespace sprite::testing

#include <numbers>

#include "support/character_files.hpp"

namespace sprite::testing {
namespace {

using doctest::Approx;
using std::numbers::pi;

Frame drawn(const std::string& parts, const Pose& pose = {}, const std::string& body = "blob") {
  return portrait(parse_character(bare_file("[[part]]\n" + parts, body)), pose);
}

int red_at(const Frame& frame, double x, double y) { return (color_at(frame, x, y) >> 16) & 0xff; }

const std::string red_square = "id = 'square'\nbox = { at = [0, -10], size = 20 }\nfill = 'red'\n";

TEST_CASE("each shape has the area and the bounds that geometry gives it") {
  struct Case {
    std::string shape;
    double area;
    Rect bounds;
  };
  const std::vector<Case> cases{
      {"blob = { at = [3, -20], radius = [10, 5] }", pi * 50, {-7, -25, 20, 10}},
      {"blob = { radius = 8 }", pi * 64, {-8, -8, 16, 16}},
      {"box = { at = [0, -10], size = [30, 20] }", 600, {-15, -20, 30, 20}},
      {"box = { size = [30, 20], round = 5 }", 600 - (4 - pi) * 25, {-15, -10, 30, 20}},
      {"box = { size = 20, round = 99 }", pi * 100, {-10, -10, 20, 20}},
      {"box = { at = [0, -20], size = [30, 10] }\nrotate = 90", 300, {-5, -35, 10, 30}},
      {"star = { radius = 20, inner = 10, points = 4 }", 4 * 20 * 10 * std::sin(pi / 4), {-20, -20, 40, 40}},
      {"star = { at = [0, -20], radius = 20 }", 5 * 20 * 10 * std::sin(pi / 5), {-19, -40, 38, 36.2}},
      {"polygon = [[0, 0], [20, 0], [0, -10]]", 100, {0, -10, 20, 10}},
      {"polygon = { points = [[0, 0], [20, 0], [20, 20], [0, 20]], round = 4 }",
       400 - (4 - pi) * 16,
       {0, 0, 20, 20}},
      {"path = 'M-10 0a10 10 0 0 1 20 0z'", pi * 50, {-10, -10, 20, 10}},
      {"path = 'M0 0H20V20H0Z M5 5V15H15V5Z'", 300, {0, 0, 20, 20}},
      {"path = 'M0 -10 H20'\nstroke = 4", 80 + pi * 4, {-2, -12, 24, 4}},
      {"limb = { joints = ['root', 'head'], width = 6 }", 16 * 6 + pi * 9, {-3, -19, 6, 22}},
      {"limb = { joints = ['root', 'head'], width = [6, 2] }", 16 * 4 + pi * 5, {-3, -17, 6, 20}},
  };
  for (const Case& each : cases) {
    INFO(each.shape);
    const Frame frame = drawn(each.shape);
    CHECK(ink_area(frame) == Approx(each.area).epsilon(0.02));
    CHECK(apart(frame.bounds(), each.bounds) <= 0.5);
  }
}

TEST_CASE("a limb on the top joint of a leg reaches the foot in every pose") {
  const Character walker =
      parse_character(bare_file("[[part]]\njoint = 'leg_near'\nlimb = { width = 3 }\nfill = 'red'", "biped"));
  const Clip run = walker.clip("run");
  for (int i = 0; i < run.frames(); ++i) {
    const Frame frame = portrait(walker, run.frame_pose(i));
    const Anatomy anatomy = walker.anatomy(run.frame_pose(i));
    for (const char* name : {"leg_near", "knee_near", "foot_near"})
      CHECK(color_at(frame, anatomy.joint(name)->at.x, anatomy.joint(name)->at.y) == red);
  }
}

TEST_CASE("blobs are shaded and other shapes flat, unless the part says otherwise") {
  const auto light = [](const std::string& part) {
    const Frame frame = drawn(part + "\nfill = '#808080'");
    return red_at(frame, -6, -6) - red_at(frame, 6, 6);
  };
  CHECK(light("blob = { radius = 10 }") > 20);
  CHECK(light("blob = { radius = 10 }\nshade = 'flat'") == 0);
  CHECK(light("box = { size = 20 }") == 0);
  CHECK(light("box = { size = 20 }\nshade = 'soft'") > 20);
  CHECK(light("box = { size = 20 }\nshade = 'cel'\ndepth = 2") == 0);
  CHECK(light("box = { size = 20 }\nshade = 'cel'\ndepth = 8") > 10);
}

TEST_CASE("gradients run from point to point, through their stops") {
  const std::string box = "box = { size = 40 }\n";
  const Frame linear = drawn(box + "gradient = { from = [-10, 0], to = [10, 0], stops = ['black', 'red'] }");
  for (const double x : {-15, -5, 0, 5, 15})
    CHECK(std::abs(red_at(linear, x, 7) - 255 * std::clamp((x + 10.125) / 20, 0.0, 1.0)) <= 2);

  const Frame radial = drawn(
      box +
      "gradient = { from = [0, 0], to = [0, 20], radial = true, stops = [[0.5, 'red'], [1, 'black']] }");
  CHECK(color_at(radial, 6, -6) == red);
  CHECK(std::abs(red_at(radial, 9, 12) - 123) <= 3);
  CHECK(red_at(radial, -19, 19) == 0);
}

TEST_CASE("a gradient fades out without turning grey") {
  const Frame frame = drawn(
      "box = { size = 40 }\ngradient = { from = [-20, 0], to = [20, 0], stops = ['red', 'none', 'blue'] }");
  const std::uint32_t left = color_at(frame, -10, 0) >> 24;
  const std::uint32_t right = color_at(frame, 10, 0) >> 24;
  CHECK((left > 120 && left < 135 && color_at(frame, -10, 0) == left * 0x01010000));
  CHECK((right > 120 && right < 135 && color_at(frame, 10, 0) == right * 0x01000001));
}

TEST_CASE("tone and opacity change the fill") {
  CHECK(color_at(drawn(red_square + "tone = 1"), 0, -10) == 0xffffffff);
  CHECK(color_at(drawn(red_square + "tone = -1"), 0, -10) == 0xff000000);
  CHECK(color_at(drawn(red_square + "opacity = 0.2"), 0, -10) == 0x33330000);
}

TEST_CASE("parts are painted in file order, but for those marked behind") {
  const std::string both = red_square + "[[part]]\nbox = { at = [5, -10], size = 20 }\nfill = 'blue'\n";
  CHECK(color_at(drawn(both), 0, -10) == blue);
  CHECK(color_at(drawn(both + "behind = true"), 0, -10) == red);
}

TEST_CASE("ink lies outside the shape, and merged parts share it") {
  const std::string ink = "ink = 2\nink_color = 'lime'\n";
  const std::string both =
      red_square + ink + "[[part]]\nbox = { at = [15, -10], size = 20 }\nfill = 'blue'\n" + ink;
  CHECK(color_at(drawn(both), -11, -10) == lime);
  CHECK(color_at(drawn(both), -9.5, -10) == red);
  CHECK(color_at(drawn(both), 4, -10) == lime);
  CHECK(color_at(drawn(both + "merge = true"), 4, -10) == red);
}

TEST_CASE("the outline and the ring go round all parts but those left out") {
  const Frame frame =
      portrait(parse_character("format = 1\nname = 'a'\nbody = 'blob'\nink = 0\noutline = 3\nring = 2\n"
                               "palette = { outline = 'blue', ring = 'lime' }\n[[part]]\n" +
                               red_square + "[[part]]\nbox = { at = [40, -10], size = 4 }\noutline = false"));
  CHECK(color_at(frame, 12, -10) == blue);
  CHECK(color_at(frame, 14, -10) == lime);
  CHECK(color_at(frame, 16, -10) == 0);
  CHECK(color_at(frame, 43, -10) == 0);
}

TEST_CASE("a clipped part shows only inside the other") {
  const Frame frame =
      drawn(red_square + "[[part]]\nblob = { at = [10, -10], radius = 8 }\nfill = 'blue'\nclip = 'square'");
  CHECK(color_at(frame, 8, -10) == blue);
  CHECK(color_at(frame, 0, -10) == red);
  CHECK(ink_area(frame) == Approx(400).epsilon(0.001));
}

TEST_CASE("a mirrored part equals the two parts written out, each on its side's joint") {
  const std::string near = "joint = 'hand_near'\npolygon = [[-14, -18], [-8, -18], [-9, -10]]\n";
  const auto far = [&](const std::string& points) {
    return near + "[[part]]\njoint = 'hand_far'\npolygon = " + points;
  };
  const Pose wave{.arm_far = 2};
  CHECK(compare(drawn(near + "mirror = true", wave, "biped"),
                drawn(far("[[14, -18], [8, -18], [9, -10]]"), wave, "biped"))
            .largest <= 1);
  CHECK(compare(drawn(near + "mirror = 1", wave, "biped"),
                drawn(far("[[16, -18], [10, -18], [11, -10]]"), wave, "biped"))
            .largest <= 1);
  CHECK(compare(drawn(near + "mirror = false", wave, "biped"), drawn(near, wave, "biped")).largest == 0);
}

TEST_CASE("a part shows only in the states that it names") {
  const std::string part = red_square + "when = { eyes = ['angry', 'hurt'], mouth = 'grit' }";
  CHECK(ink_area(drawn(part, {.eyes = Eyes::angry, .mouth = Mouth::grit})) == Approx(400));
  CHECK(ink_area(drawn(part, {.eyes = Eyes::hurt, .mouth = Mouth::grit})) == Approx(400));
  CHECK(ink_area(drawn(part, {.eyes = Eyes::angry})) == 0);
  CHECK(ink_area(drawn(part, {.mouth = Mouth::grit})) == 0);
}

TEST_CASE("every option and every state of a stock face has a drawing of its own") {
  std::vector<Frame> frames;
  const auto add = [&](const std::string& part, const Pose& pose) {
    INFO(part, " ", frames.size());
    const Frame frame = drawn(red_square + "[[part]]\nfill = 'blue'\n" + part, pose);
    for (const Frame& other : frames) CHECK(compare(frame, other).largest > 30);
    frames.push_back(frame);
  };
  const auto eye = [](const std::string& keys) { return "eye = { at = [0, -10]" + keys + " }"; };
  const auto mouth = [](const std::string& keys) { return "mouth = { at = [0, -10]" + keys + " }"; };
  for (int state = 0; state <= static_cast<int>(Eyes::wide); ++state)
    add(eye(""), {.eyes = static_cast<Eyes>(state)});
  for (const char* keys : {", radius = 2", ", style = 'round'", ", style = 'iris'", ", lid = 0.5",
                           ", brow = true", ", lashes = true"})
    add(eye(keys), {});
  add(eye(", far = true"), {.eyes = Eyes::angry});
  for (int state = 0; state <= static_cast<int>(Mouth::round); ++state)
    add(mouth(""), {.mouth = static_cast<Mouth>(state)});
  for (const char* keys : {", width = 12", ", style = 'cat'", ", style = 'fangs'"}) add(mouth(keys), {});
  add(mouth(", style = 'teeth'"), {.mouth = Mouth::open});
}

TEST_CASE("effects appear only when asked for") {
  const Pose dizzy{.effect_time = 0.5, .effect = Effect::stars};
  CHECK(ink_area(drawn(red_square, dizzy)) == Approx(400));
  CHECK(ink_area(portrait(parse_character(bare_file("effects = true\n[[part]]\n" + red_square)), dizzy)) >
        405);
}

}  // namespace
}  // namespace sprite::testing

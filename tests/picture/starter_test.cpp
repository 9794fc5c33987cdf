#include <sprite/generate.hpp>
#include <sprite/overlay.hpp>
#include <sprite/starter.hpp>

#include "drawings.hpp"
#include "picture/picture_file.hpp"

namespace sprite::testing {
namespace {

namespace fs = std::filesystem;

struct Desk {
  [[nodiscard]] Character made(const std::string& arguments, const std::string& file = "a.toml") const {
    const Outcome outcome = folder.run("sprite new -o '" + file + "' " + arguments);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    return load(folder / file);
  }

  [[nodiscard]] Character from_svg(const std::string& layers) const {
    write_starter(folder / "a.toml", {.from = folder.write("a.svg", svg_page(layers)), .overwrite = true});
    return load(folder / "a.toml");
  }

  ScratchFolder folder;
};

Frame plain(const Character& character, const Pose& pose = {}) {
  return portrait(character, pose, {.outline = 0});
}

// A figure 64 units tall whose feet are at [50, 90], so that it needs no scaling.
const std::string head = svg_layer("Head", svg_rect({38, 26, 24, 22}));
const std::string torso = svg_layer("Torso", svg_rect({40, 46, 20, 26}));
const std::string left_arm = svg_rect({34, 48, 6, 20}, "blue");
const std::string right_arm = svg_rect({60, 48, 6, 20}, "lime");
const std::string left_leg = svg_rect({41, 70, 7, 20});
const std::string right_leg = svg_rect({52, 70, 7, 20});

TEST_CASE_FIXTURE(Desk, "every starter works, and so does each example in its comments") {
  std::vector<std::string> bases = builtin_names();
  bases.emplace_back();
  for (const std::string& like : bases) {
    INFO(like);
    write_starter(folder / "pip.toml", {.like = like, .overwrite = true});
    const Character pip = load(folder / "pip.toml");
    CHECK(pip.name() == "pip");
    if (!like.empty())
      CHECK(compare(bake(pip.look(), Pose{}), bake(builtin(like).look(), Pose{})).largest == 0);
    std::string text = replaced(folder.read("pip.toml"), "\n# ", "\n #");
    CHECK(parse_character(replaced(text, "\n#", "\n")).clip("wiggle").seconds() == 0.8);
  }
}

TEST_CASE_FIXTURE(Desk, "new writes what the generator gives for a seed") {
  CHECK(made("--seed 'hello there' --body crawler --name bug").body() == Body::crawler);
  CHECK(folder.read("a.toml") == generate_source("hello there", {.body = Body::crawler, .name = "bug"}));
}

TEST_CASE_FIXTURE(Desk, "new replaces a file only with --force") {
  folder.write("a.toml", "mine");
  folder.write("flag.png", flag_png());
  for (const std::string source : {"", "--like cat", "--seed x", "--from flag.png"}) {
    const Outcome outcome = folder.run("sprite new -o a.toml " + source);
    CHECK(outcome.status == 1);
    check_says(outcome.err, "--force");
  }
  CHECK(folder.run("sprite new -o a.toml --force --like kat").status == 1);
  CHECK(folder.run("sprite new -o a.toml --force --from none.png").status == 1);
  CHECK(folder.run("sprite new -o a.toml --force --like cat --seed x").status == 2);
  CHECK(folder.run("sprite new -o flag.png --force").status == 2);
  CHECK(folder.read("a.toml") == "mine");
  CHECK(made("--force --like cat").body() == Body::biped);
  CHECK(folder.run("sprite new -o a.toml --force --like a.toml").status == 1);
}

TEST_CASE_FIXTURE(Desk, "--force does not replace another character with a copy of the base") {
  REQUIRE(folder.run("sprite new -o art/pip.toml").status == 0);
  folder.write("game/pip.toml", "mine");
  const Outcome outcome = folder.run("sprite new -o game/tom.toml --like art/pip.toml --force");
  CHECK(outcome.status == 1);
  check_says(outcome.err, "game/pip.toml: a copy of art/pip.toml");
  CHECK(folder.read("game/pip.toml") == "mine");
  CHECK(!fs::exists(folder / "game/tom.toml"));
}

TEST_CASE_FIXTURE(Desk, "names and file names stay text in what new writes") {
  folder.write("a \"b\" ж.png", flag_png());
  CHECK(made("--from 'a \"b\" ж.png' --name 'x\" = \\ {}'", "猫 1/кот.toml").name() == "x\" = \\ {}");
  CHECK(made("", "кот.toml").name() == "кот");
}

TEST_CASE_FIXTURE(Desk, "any picture becomes a sticker that stands on the ground and hops") {
  folder.write("art/flag.png", flag_png());
  folder.write("game/flag.png", "another picture");
  const Character sticker = made("--from art/flag.png", "game/a.toml");
  CHECK(folder.read("game/flag.png") == "another picture");
  CHECK(folder.read("game/flag-2.png") == flag_png());
  CHECK(sticker.body() == Body::blob);
  CHECK(apart(plain(sticker).bounds(), {-30, -60, 60, 60}) <= 0.5);
  double highest = 0;
  double widest = 0;
  const Clip run = sticker.clip("run");
  for (int i = 0; i < run.frames(); ++i) {
    const Rect bounds = plain(sticker, run.frame_pose(i)).bounds();
    highest = std::min(highest, bounds.bottom());
    widest = std::max(widest, bounds.width / bounds.height);
  }
  CHECK(highest < -3);
  CHECK(widest > 1.1);

  const Character heir = made("--like game/a.toml", "other/b.toml");
  fs::remove_all(folder / "game");
  CHECK(compare(plain(load(folder / "other/b.toml")), plain(sticker)).largest == 0);
  CHECK(heir.name() == "b");
}

TEST_CASE_FIXTURE(Desk, "named layers become a biped with pivots where its limbs join" *
                            doctest::skip(!reads_svg())) {
  const std::vector<std::string> ways{
      svg_layer("legs", left_leg + right_leg) + torso + svg_layer("arms", left_arm + right_arm) + head,
      "<switch><foreignObject requiredExtensions='http://ns.adobe.com/AdobeIllustrator/10.0/'/><g>" +
          svg_layer("legs", left_leg + right_leg) + torso + svg_layer("arms", left_arm + right_arm) + head +
          "</g></switch>",
      svg_layer("Background", svg_rect({0, 0, 100, 100}, "white")) +
          svg_layer("Layer 1", svg_layer("Right leg", left_leg) + svg_layer("Left leg", right_leg) + torso +
                                   svg_layer("armR", left_arm) + svg_layer("armL", right_arm) + head),
      "<g id='body'><g id='leg_1'>" + left_leg + "</g><g id='leg_2'>" + right_leg + "</g>" +
          svg_rect({40, 46, 20, 26}) + "<g id='front-arm'>" + left_arm + "</g><g id='back-arm'>" + right_arm +
          "</g></g>" + head + svg_layer("sketch", svg_rect({0, 0, 9, 9}), true)};
  const std::vector<std::pair<std::string, Point>> pivots{
      {"head", {0, -43}},      {"body", {0, -19}},        {"arm_near", {-12, -40}},
      {"arm_far", {12, -40}},  {"hand_near", {-13, -23}}, {"leg_near", {-5.5, -19}},
      {"leg_far", {5.5, -19}}, {"foot_far", {5.5, -3.5}}};
  for (const std::string& layers : ways) {
    INFO(layers);
    const Character figure = from_svg(layers);
    REQUIRE(figure.body() == Body::biped);
    const Anatomy anatomy = figure.anatomy({});
    for (const auto& pivot : pivots)
      CHECK_MESSAGE(length(anatomy.joint(pivot.first)->at - pivot.second) < 2.5, pivot.first);
    CHECK(apart(plain(figure).bounds(), {-16, -64, 32, 64}) <= 1);
    const Frame waving = plain(figure, {.arm_far = 1.57});
    CHECK(color_at(waving, 28, -41) == lime);
    CHECK(color_at(waving, 14, -26) == 0);
    CHECK(color_at(waving, -13, -26) == blue);
  }
}

TEST_CASE_FIXTURE(Desk, "gear goes with the part that carries it, and a ground shadow is left out" *
                            doctest::skip(!reads_svg())) {
  const Character figure = from_svg(
      svg_layer("shadow", svg_rect({20, 86, 60, 8})) + svg_layer("backpack", svg_rect({30, 50, 8, 10})) +
      svg_layer("legs", left_leg + right_leg) + torso + svg_layer("arms", left_arm + right_arm) + head +
      svg_layer("shield", svg_rect({54, 60, 8, 6})) + svg_layer("whatnot", svg_rect({44, 28, 4, 4})));
  CHECK(apart(plain(figure).bounds(), {-20, -64, 36, 64}) <= 1);
  const std::string text = folder.read("a.toml");
  check_says(text, "element = \"backpack\"\n\n");
  check_says(text, "element = \"shield\"\njoint = \"arm_far\"");
  check_says(text, "element = \"whatnot\"\njoint = \"head\"");
}

TEST_CASE_FIXTURE(Desk, "layers named for expressions show in those states" * doctest::skip(!reads_svg())) {
  const std::string face =
      svg_layer("head", svg_rect({38, 26, 24, 22}) + svg_layer("eyes", svg_rect({52, 32, 4, 4}, "blue")) +
                            svg_layer("eyes closed", svg_rect({44, 32, 4, 4}, "lime"), true) +
                            svg_layer("mouth", svg_layer("open", svg_rect({48, 40, 4, 4}, "blue"), true)));
  const Character figure = from_svg(svg_layer("legs", left_leg + right_leg) + torso + face);
  for (const Eyes eyes : {Eyes::open, Eyes::closed, Eyes::wide, Eyes::dead}) {
    const bool shut = eyes == Eyes::closed || eyes == Eyes::dead;
    CHECK(color_at(plain(figure, {.eyes = eyes}), 4, -56) == (shut ? red : blue));
    CHECK(color_at(plain(figure, {.eyes = eyes}), -4, -56) == (shut ? lime : red));
  }
  CHECK(color_at(plain(figure), 0, -48) == red);
  CHECK(color_at(plain(figure, {.mouth = Mouth::open}), 0, -48) == blue);
}

TEST_CASE_FIXTURE(Desk, "an SVG without such layers becomes a sticker" * doctest::skip(!reads_svg())) {
  const Character sticker =
      from_svg(svg_rect({0, 0, 100, 100}, "white") + "<circle cx='30' cy='30' r='20'/>");
  CHECK(sticker.body() == Body::blob);
  CHECK(apart(plain(sticker).bounds(), {-32, -64, 64, 64}) <= 1);
  check_says(error_of([&] { (void)from_svg(""); }), "a.svg: the picture draws nothing");
}

// librsvg visits all of an element's siblings to draw it, so drawing them one by one takes quadratic time.
TEST_CASE_FIXTURE(Desk, "a traced picture of very many loose shapes is drawn in few passes" *
                            doctest::skip(!reads_svg())) {
  const std::string shapes = svg_rect({0, 0, 100, 100}, "white") + repeated(svg_rect({20, 20, 40, 40}), 2000);
  CHECK(apart(plain(from_svg(shapes)).bounds(), {-32, -64, 64, 64}) <= 1);

  detail::PictureBudget budget;
  const detail::PictureFile picture(svg_page(shapes), budget);
  const Tracing figure = trace_drawing(svg_page(shapes));
  REQUIRE(figure.layers.size() == 1);
  std::vector<const detail::SvgElement*> elements;
  for (const std::string& name : figure.layers[0].elements) elements.push_back(&picture.element(name));
  // The backdrop is left out, which breaks the first bundle: 127 shapes, 14 bundles of 128, and 81 shapes.
  CHECK(elements.size() == 2000);
  CHECK(detail::passes_for(elements).size() == 127 + 14 + 81);
}

TEST_CASE_FIXTURE(Desk, "frame writes the frame that the library bakes") {
  REQUIRE(folder.run("sprite frame cat -o a.png --clip run --time 0.2 --scale 2 --skin arctic").status == 0);
  const Clip run = builtin("cat").clip("run");
  CHECK(folder.read("a.png") ==
        encode_png(bake(builtin("cat").look({.skin = "arctic"}), run.frame_pose(run.sample(0.2).frame), 2)));
  const Outcome typo = folder.run("sprite frame cat -o b.png --clip rnu");
  check_says(typo.err, "did you mean 'run'?");
  CHECK((typo.status == 1 && !fs::exists(folder / "b.png")));
}

TEST_CASE_FIXTURE(Desk, "frame --bones marks joints, sockets and boxes where they are") {
  const Character cat = builtin("cat");
  REQUIRE(folder.run("sprite frame cat -o a.png --bones --grid").status == 0);
  CHECK(folder.read("a.png") ==
        encode_png(draw_chart(cat.look(), cat.clip("idle").frame_pose(0), {.grid = true}).surface()));

  const Image image(200, 200);
  cairo_scale(image.context(), 2, 2);
  draw_anatomy(image.context(),
               {.joints = {{"a", {20, 20}}, {"b", {20, 60}, 0, "a"}},
                .sockets = {{"c", {50, 50}}},
                .boxes = {{"attack", {70, 70, 20, 20}}}},
               {.labels = false});
  const auto level = [&](int x, int y, int shift) {
    return static_cast<int>(image.pixel(x, y) >> shift & 0xff);
  };
  for (const int y : {40, 80, 120}) CHECK(level(40, y, 0) > level(40, y, 16) + 80);
  CHECK(level(100, 90, 16) > level(100, 90, 8) + 60);
  CHECK(level(140, 160, 16) > level(140, 160, 0) + 80);
  CHECK(image.pixel(160, 160) == 0);
}

}  // namespace
}  // namespace sprite::testing

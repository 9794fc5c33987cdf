#include <cstdlib>

#include <sprite/limits.hpp>

#include "drawings.hpp"
#include "support/random.hpp"

namespace sprite::testing {
namespace {

namespace fs = std::filesystem;
using doctest::Approx;

/// A character file in a folder "in", beside flag.png.
struct Studio {
  Studio() { folder.write("in/flag.png", flag_png()); }

  [[nodiscard]] Character with(const std::string& image) const {
    return parse_character(bare_file("[[part]]\nimage = " + image), folder / "in/f.toml");
  }
  [[nodiscard]] Frame drawn(const std::string& image) const { return portrait(with(image)); }
  [[nodiscard]] std::string refusal(const std::string& image) const {
    return error_of([&] { (void)with(image); });
  }
  [[nodiscard]] std::string refusal_of(const std::string& bytes) const {
    folder.write("in/odd", bytes);
    return refusal("'odd'");
  }
  [[nodiscard]] Frame element(const std::string& name) const {
    return drawn("{ file = 'a.svg', origin = [0, 0], element = " + name + " }");
  }

  ScratchFolder folder;
};

TEST_CASE_FIXTURE(Studio, "a PNG goes where its keys put it") {
  const std::vector<std::pair<std::string, Rect>> cases{
      {"", {-10, -30, 20, 20}},
      {", scale = 0.5", {-5, -15, 10, 10}},
      {", origin = [10, 30]", {0, -20, 20, 20}},
      {", at = [5, -5]", {-5, -15, 20, 20}},
      {", at = [5, -5], origin = [10, 10], height = 10", {5, -5, 10, 10}},
      {", crop = [20, 0, 20, 20]", {0, -30, 10, 10}},
  };
  for (const auto& each : cases) {
    INFO(each.first);
    const Frame frame = drawn("{ file = 'flag.png'" + each.first + " }");
    CHECK(apart(frame.bounds(), each.second) <= 0.5);
    CHECK(ink_area(frame) == Approx(each.second.width * each.second.height).epsilon(0.02));
  }
  CHECK(color_at(drawn("'flag.png'"), -5, -20) == red);
  CHECK(color_at(drawn("'flag.png'"), 5, -20) == blue);
  CHECK(compare(drawn("{}\n[image]\nfile = 'flag.png'\nscale = 2"), drawn("{ file = 'flag.png', scale = 2 }"))
            .largest == 0);
  CHECK(with("'flag.png'").files() == std::vector{folder / "in/f.toml", folder / "in/flag.png"});
}

TEST_CASE_FIXTURE(Studio,
                  "a PNG at its own size keeps its pixels, and pixel art stays square when enlarged") {
  const Frame own = bake(with("'flag.png'").look(), Pose{});
  CHECK((own.width() == 20 && own.pixel(0, 0) == red && own.pixel(9, 5) == red && own.pixel(10, 5) == blue));
  CHECK(color_at(drawn("'flag.png'"), -0.1, -20) != red);
  CHECK(color_at(drawn("{ file = 'flag.png', smooth = false }"), -0.1, -20) == red);
}

TEST_CASE_FIXTURE(Studio, "fine stripes shrink to an even grey") {
  const Image stripes(600, 600);
  for (int x = 0; x < 600; x += 2) cairo_rectangle(stripes.context(), x, 0, 1, 600);
  cairo_fill(stripes.context());
  folder.write("in/stripes.png", encode_png(stripes.surface()));
  for (const std::string height : {"7", "20", "33"}) {
    const Frame frame = drawn("{ file = 'stripes.png', at = [0, 0], height = " + height + " }");
    for (int x = -8; x < 8; ++x)
      CHECK(std::abs(static_cast<int>(color_at(frame, x / 4.0, 0) >> 24) - 128) <= 12);
  }
}

TEST_CASE_FIXTURE(Studio, "an image can be turned, mirrored, faded, clipped and outlined") {
  CHECK(color_at(drawn("'flag.png'\nrotate = 90"), 0, -25) == red);
  CHECK(color_at(drawn("'flag.png'\nmirror = 20"), 45, -20) == red);
  CHECK(color_at(drawn("'flag.png'\nopacity = 0.2"), -5, -20) == 0x33330000);
  const std::string window =
      "'flag.png'\nopacity = 0\n[[part]]\nid = 'a'\nbox = { at = [0, -20], size = 6 }\n";
  const Frame clipped = drawn(window + "[[part]]\nimage = 'flag.png'\nclip = 'a'");
  CHECK((color_at(clipped, -2, -20) == red && color_at(clipped, -5, -20) == 0));
  const Frame outlined = portrait(with("'flag.png'"), {}, {.colors = {{"outline", "lime"}}, .outline = 3});
  CHECK((color_at(outlined, 12, -20) == lime && color_at(outlined, 14, -20) == 0));
  check_says(refusal("'flag.png'\nfill = 'red'"), "keeps its own colours");
}

TEST_CASE_FIXTURE(Studio, "pictures are read only from inside the character file's folder") {
  const fs::path outside = folder.write("secret.png", flag_png());
  folder.write("in2/flag.png", flag_png());
  folder.write("in/絵 art/флаг.png", flag_png());
  for (const std::string name :
       {"../secret.png", "..\\secret.png", "絵 art/../../secret.png", "../in2/flag.png"})
    check_says(refusal("'" + name + "'"), "f.toml:7:1: '" + replaced(name, "\\", "/") + "' leads outside");
  check_says(refusal("'" + outside.string() + "'"), "not relative");
  check_says(refusal("'C:\\art\\a.png'"), "not relative");
  for (const std::string name : {"./flag.png", "絵 art/флаг.png", "絵 art\\флаг.png", "絵 art/../flag.png"})
    CHECK(refusal("'" + name + "'") == "");
  check_says(problems_in(bare_file("[[part]]\nimage = 'flag.png'"), ""), "no folder");
}

TEST_CASE_FIXTURE(Studio, "links lead no further than that folder, and pipes are not read" *
                              doctest::skip(on_windows)) {
  folder.write("secret.png", flag_png());
  folder.write("in2/flag.png", flag_png());
  fs::create_symlink("../secret.png", folder / "in/link.png");
  fs::create_symlink("flag.png", folder / "in/alias.png");
  fs::create_directory_symlink("../in2", folder / "in/door");
  for (const std::string name : {"link.png", "door/flag.png", "door/../secret.png"})
    check_says(refusal("'" + name + "'"), "f.toml:7:1: '" + name + "' leads outside");
  CHECK(!refusal("'none/../link.png'").empty());
  CHECK(refusal("'alias.png'") == "");

  fs::create_directory_symlink("in", folder / "shortcut");
  CHECK(problems_in(bare_file("[[part]]\nimage = 'flag.png'"), folder / "shortcut/f.toml") == "");
  REQUIRE(folder.run("mkfifo in/pipe.png").status == 0);
  check_says(refusal("'pipe.png'"), "not a file");
}

TEST_CASE_FIXTURE(Studio, "a picture that cannot be used is refused with the cause") {
  check_says(refusal("'flga.png'"), "did you mean 'flag.png'?");
  check_says(refusal("{ file = 'flag.png', element = 'head' }"), "a PNG has no elements");
  check_says(refusal("{ file = 'flag.png', crop = [0, 0, 5, 5] }"), "draws nothing");
  check_says(refusal("{ file = 'flag.png', crop = [50, 0, 5, 5] }"), "leaves nothing");
  check_says(refusal("{ file = 'flag.png', scale = 1000 }"), "within 4096 units");
  check_says(refusal("{ file = 'flag.png', height = -1 }"), "set 'height' or 'scale'");
  check_says(refusal_of(""), "not a PNG");
  check_says(refusal_of("\xff\xd8\xff\xe0 JFIF"), "JPEG");
  check_says(refusal_of(flag_png().substr(0, 60)), "damaged");
  // The header alone decides, so nothing this large is ever decoded.
  check_says(refusal_of(flag_png().replace(16, 4, std::string("\0\1\0\0", 4))),
             "a side can be at most 16384");
  check_says(refusal_of(flag_png().replace(16, 8, std::string("\0\0\x3f\0\0\0\x3f\0", 8))),
             "40 million pixels");
  std::string many = "'flag.png'";
  for (std::size_t i = 0; i < limits::pictures; ++i)
    many += "\n[[part]]\nimage = { file = 'flag.png', crop = [0, 0, 30, " + std::to_string(20 + i) + "] }";
  check_says(refusal(many), "at most 256 different images");
}

TEST_CASE_FIXTURE(Studio, "a build without librsvg says so" * doctest::skip(reads_svg())) {
  check_says(refusal_of(svg_page("")), "built without SVG");
}

// This machine's ldd cannot read a program that runs under an emulator.
TEST_CASE("a program loads librsvg only when it reads an SVG file" *
          doctest::skip(on_windows || std::getenv("MESON_EXE_WRAPPER") != nullptr)) {
  const Outcome linked = ScratchFolder().run("ldd \"$SPRITE_CLI\"");
  check_says(linked.out, "libc.so");
  CHECK(linked.out.find("rsvg") == std::string::npos);
}

TEST_CASE_FIXTURE(Studio, "an SVG element is found by id, label or place, and keeps its place" *
                              doctest::skip(!reads_svg())) {
  folder.write("in/a.svg",
               svg_page("<g id='all' transform='translate(10 20) scale(2)' color='blue'>" +
                        svg_layer("Left Đầu", svg_rect({0, 0, 5, 5}, "currentColor")) + "<g id='right'>" +
                        svg_rect({10, 0, 5, 10}) + "</g></g>" + svg_layer("twin", svg_rect({0, 0, 1, 1})) +
                        svg_layer("twin", svg_rect({2, 0, 1, 1})) + svg_layer("blank", "")));
  for (const char* name : {"'Left Đầu'", "' left đầu '", "'/1/1'"}) {
    CHECK(apart(element(name).bounds(), {10, 20, 10, 10}) <= 0.5);
    CHECK(color_at(element(name), 15, 25) == blue);
  }
  CHECK(apart(element("'#right'").bounds(), {30, 20, 10, 20}) <= 0.5);
  CHECK(compare(element("['left đầu', 'right']"), element("'all'")).largest == 0);
  check_says(error_of([&] { (void)element("'rihgt'"); }), "unknown element 'rihgt'; did you mean 'right'?");
  check_says(error_of([&] { (void)element("'twin'"); }), "write '/2' or '/3'");
  check_says(error_of([&] { (void)element("'blank'"); }), "'blank' draws nothing");
}

TEST_CASE_FIXTURE(Studio, "a hidden SVG layer shows only when it is named" * doctest::skip(!reads_svg())) {
  const std::string inner = svg_layer("inner", svg_rect({40, 0, 20, 10}), true);
  folder.write("in/a.svg",
               svg_page(svg_layer("all", svg_rect({0, 0, 10, 10}) +
                                             svg_layer("outer", svg_rect({20, 0, 5, 10}) + inner, true))));
  CHECK(ink_area(element("'all'")) == Approx(100).epsilon(0.02));
  CHECK(ink_area(element("'outer'")) == Approx(50).epsilon(0.02));
  CHECK(ink_area(element("'inner'")) == Approx(200).epsilon(0.02));
}

TEST_CASE_FIXTURE(Studio, "any choice from a large SVG group draws just those elements" *
                              doctest::skip(!reads_svg())) {
  std::string dots;
  for (int row = 0; row < 20; ++row) {
    for (int column = 0; column < 20; ++column) {
      const std::string dot = svg_rect({4.0 * column, 4.0 * row, 2, 2});
      dots += row == 10 && column == 0 ? svg_layer("hidden", dot, true) : dot;
    }
  }
  const auto dots_in = [](const Frame& frame) {
    int count = 0;
    for (int y = 0; y < 80; y += 4) {
      for (int x = 0; x < 80; x += 4) count += color_at(frame, x, y) >> 24 > 128 ? 1 : 0;
    }
    return count;
  };
  const auto chosen = [&](int last, int step) {
    std::string places;
    for (int i = 1; i <= last; i += step) places += "'/1/" + std::to_string(i) + "',";
    return element("[" + places + "]");
  };
  folder.write("in/a.svg", svg_page(svg_layer("dots", dots)));
  CHECK(dots_in(element("'dots'")) == 399);
  CHECK(dots_in(chosen(400, 1)) == 400);
  CHECK(dots_in(chosen(127, 1)) == 127);
  CHECK(dots_in(chosen(400, 2)) == 200);

  folder.write("in/a.svg", svg_page("<style>g > rect { fill: blue }</style>" + svg_layer("dots", dots)));
  CHECK(color_at(element("'dots'"), 5, 5) == blue);
}

TEST_CASE_FIXTURE(Studio, "random path data is drawn as librsvg draws it" * doctest::skip(!reads_svg())) {
  Random random(4);
  const std::vector<std::pair<char, int>> commands{{'L', 2}, {'H', 1}, {'V', 1}, {'C', 6}, {'S', 4},
                                                   {'Q', 4}, {'T', 2}, {'A', 7}, {'Z', 0}};
  for (int round = 0; round < 40; ++round) {
    std::string data = "M-9 -9H9V9";
    for (int i = 0; i < 4; ++i) {
      const auto [letter, count] = random.pick(commands);
      data += static_cast<char>(random.chance(0.5) ? letter : letter - 'A' + 'a');
      for (int n = 0; n < count; ++n) {
        const bool flag = letter == 'A' && (n == 3 || n == 4);
        const bool radius = letter == 'A' && n < 2;
        data += " " + (flag ? std::to_string(random.below(2))
                            : std::to_string(random.between(radius ? 6 : -12, 12)));
      }
    }
    INFO(data);
    folder.write(
        "in/a.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-100 -100 200 200'><path id='p' fill='red' d='" +
            data + "'/></svg>");
    const Frame ours = portrait(parse_character(bare_file("[[part]]\nfill = 'red'\npath = '" + data + "'")));
    CHECK(compare(ours, element("'p'")).largest < 128);
  }
}

TEST_CASE_FIXTURE(Studio, "an SVG file reads no other file but images" * doctest::skip(!reads_svg())) {
  folder.write("in/shape.xml", svg_rect({20, 0, 10, 10}));
  folder.write("in/b.svg", svg_page("<g id='b'>" + svg_rect({20, 0, 10, 10}) + "</g>"));
  const std::string there = (folder / "in").string();
  const std::string own = "<g id='g'>" + svg_rect({0, 0, 10, 10});
  const std::vector<std::string> files{
      svg_page(own + "<use xlink:href='file://" + there + "/b.svg#b'/></g>"),
      svg_page(own + "<include xmlns='http://www.w3.org/2001/XInclude' href='file://" + there +
               "/b.svg'/></g>"),
      replaced(svg_page(own + "&shape;</g>"), "\n",
               "<!DOCTYPE svg [<!ENTITY shape SYSTEM '" + there + "/shape.xml'>]>")};
  for (const std::string& file : files) {
    INFO(file);
    folder.write("in/a.svg", file);
    if (refusal("'a.svg'").empty()) CHECK(ink_area(element("'g'")) == Approx(100).epsilon(0.02));
  }
}

TEST_CASE_FIXTURE(Studio,
                  "an SVG file that is damaged or past the limits is refused" * doctest::skip(!reads_svg())) {
  check_says(refusal_of("<svg>\n<g></svg>"), "bad XML in line 2");
  check_says(refusal_of("<html/>"), "not SVG");
  check_says(refusal_of(svg_page("<g" + repeated(" a = '1'", 257) + "/>")), "more than 256 attributes");
  check_says(refusal_of(svg_page(std::string(limits::svg_bytes, ' '))), "bytes in all");
  check_says(refusal_of(svg_page(repeated("<g/>", limits::svg_elements))), "more than 50000 elements");
  check_says(refusal_of(svg_page("<g id='a'><use href='#a'/></g>")), "copy themselves");
  check_says(refusal_of(replaced(svg_page(""), "0 0 100 100", "0 0 1e12 1")), "each side must be");
  std::string copies = "<rect id='0' width='1' height='1'/>";
  for (int i = 1; i < 12; ++i)
    copies += "<g id='" + std::to_string(i) + "'>" +
              repeated("<use href='#" + std::to_string(i - 1) + "'/>", 10) + "</g>";
  check_says(refusal_of(svg_page(copies)), "more than 50000 elements");
}

TEST_CASE_FIXTURE(Studio, "threads bake the same frames from pictures") {
  folder.write("in/a.svg", svg_page("<circle cx='50' cy='70' r='25' fill='teal'/>"));
  const std::string parts = reads_svg() ? "'a.svg'\n[[part]]\nimage = 'flag.png'" : "'flag.png'";
  std::vector<Pose> poses(24);
  for (std::size_t i = 0; i < poses.size(); ++i)
    poses[i].sx = poses[i].sy = 0.2 + 0.1 * static_cast<double>(i);
  const std::vector<Frame> alone = bake(with(parts).look(), poses, 1, 1);
  const std::vector<Frame> together = bake(with(parts).look(), poses, 1, 4);
  for (std::size_t i = 0; i < poses.size(); ++i) CHECK(compare(alone[i], together[i]).largest == 0);
}

TEST_CASE_FIXTURE(Studio, "a picture is as sharp under a device scale as under a matrix") {
  const Picture flag = load_picture(folder / "in/flag.png", {.at = Point{4, 4}, .height = 5});
  const Image by_matrix(32, 32);
  cairo_scale(by_matrix.context(), 4, 4);
  flag.paint(by_matrix.context());
  const Image by_device(32, 32);
  cairo_surface_set_device_scale(by_device.surface(), 4, 4);
  flag.paint(CairoPtr<cairo_t>(cairo_create(by_device.surface())).get());
  CHECK(compare(by_matrix, by_device).largest == 0);
}

TEST_CASE_FIXTURE(Studio, "C++ loads the same picture as a file does") {
  const PartDef part{.shape = load_picture(folder / "in/flag.png", {.at = Point{3, -9}, .height = 12})};
  const Character defined = define({.name = "flag", .outline = 0, .parts = {part}});
  CHECK(compare(portrait(defined), drawn("{ file = 'flag.png', at = [3, -9], height = 12 }")).largest == 0);
}

}  // namespace
}  // namespace sprite::testing

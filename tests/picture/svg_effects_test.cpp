#include <cairo-svg.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include <sprite/starter.hpp>

#include "drawings.hpp"

// The colours that are expected here are those of Chromium's screenshots.

namespace sprite::testing {
namespace {

namespace fs = std::filesystem;

bool near_color(std::uint32_t a, std::uint32_t b) {
  return std::ranges::all_of(std::array{0, 8, 16, 24}, [&](int shift) {
    return std::abs(static_cast<int>(a >> shift & 0xff) - static_cast<int>(b >> shift & 0xff)) <= 4;
  });
}

/// Two squares that overlap from 40 to 65, as the elements 'a' and 'b'.
std::string back_square() { return "<rect id='a' x='20' y='20' width='45' height='45' fill='#e83'/>"; }
std::string front_square(const std::string& more = "") {
  return "<rect id='b' x='40' y='40' width='45' height='45' fill='#48c' " + more + "/>";
}

struct Easel {
  Easel() {
    folder.write("in/flag.png", flag_png());
    const fs::path inputs = fs::path(std::getenv("SPRITE_SOURCE_DIR")) / "tests/tracing/inputs";
    fs::copy(inputs, folder / "art");
  }

  /// Each element is a part of its own.
  [[nodiscard]] Character parts(const std::string& content, const std::string& keys = "") const {
    folder.write("in/a.svg", svg_page(content));
    return parse_character(bare_file("[[part]]\nimage.element = 'a'\n[[part]]\nimage.element = 'b'\n"
                                     "[image]\nfile = 'a.svg'\norigin = [0, 0]\n" +
                                     keys),
                           folder / "in/f.toml");
  }
  [[nodiscard]] std::string refusal(const std::string& content) const {
    return error_of([&] { (void)parts(content); });
  }
  [[nodiscard]] Character started(const std::string& drawing, const std::string& file = "out/f.toml") const {
    write_starter(folder / file, {.from = folder / "art" / drawing, .overwrite = true});
    return open_character((folder / file).string());
  }

  ScratchFolder folder;
};

/// In square design units.
double area_colored(const Character& character, std::uint32_t color, const Pose& pose = {}) {
  const Frame frame = bake(character.look(), pose, 4);
  int count = 0;
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) count += near_color(frame.pixel(x, y), color) ? 1 : 0;
  }
  return count / 16.0;
}

TEST_CASE_FIXTURE(Easel, "SVG layers that are taken apart look as they do in a browser" *
                             doctest::skip(!reads_svg())) {
  struct Case {
    std::string content;
    Point at;
    std::uint32_t color;
  };
  const std::string a = back_square();
  const std::string both = a + front_square();
  const std::string shadow =
      "<filter id='f' x='-1' y='-1' width='3' height='3'><feDropShadow dx='-9' dy='-9' stdDeviation='0' "
      "flood-color='lime'/></filter>";
  const std::string flag = "<defs><image id='i' xlink:href='flag.png'/></defs>";
  const std::vector<Case> cases{
      {shadow + a + front_square("filter='url(#f)'"), {35, 35}, lime},
      {shadow + a + front_square("filter='url(#f)'"), {50, 50}, 0xff4488cc},
      {shadow + "<g filter='url(#f)'>" + both + "</g>", {35, 35}, 0xffee8833},
      {shadow + "<g filter='url(#f)'>" + both + "</g>", {35, 70}, lime},
      {a + front_square("style='mix-blend-mode:screen'"), {50, 50}, 0xfff3c7d6},
      {a + front_square("style='mix-blend-mode:screen'"), {75, 75}, 0xff4488cc},
      {a + "<g style='mix-blend-mode:difference'>" + front_square() + "</g>", {50, 50}, 0xffaa0099},
      {"<style>.i{isolation:isolate} .i > .m, p {mix-blend-mode:multiply}</style><g class='i'>" + a +
           front_square("class='k m'") + "</g>",
       {50, 50},
       0xff3f4929},
      {"<mask id='m'><circle cx='50' cy='50' r='25' fill='#fff'/></mask><g mask='url(#m)'>" + both + "</g>",
       {60, 60},
       0xff4488cc},
      {"<clipPath id='c' clipPathUnits='objectBoundingBox'><circle cx='.5' cy='.5' r='.5'/></clipPath>"
       "<g clip-path='url(#c)'>" +
           both + "</g>",
       {42, 42},
       0xff4488cc},
      {"<style>:root{--c:red}</style>" + a + front_square("style='fill:var(--c)'"), {50, 50}, red},
      {a + replaced(front_square(), "#48c", "var(--fill-0, blue)"), {50, 50}, blue},
      {flag + a + "<use id='b' xlink:href='#i' x='40' y='40'/>", {55, 60}, red},
      {"<style>/* off */ #b{display:none}</style>" + both, {50, 50}, 0xff4488cc},
      {a + "<g visibility='hidden'>" + front_square() + "</g>", {50, 50}, 0xff4488cc},
  };
  for (const Case& each : cases) {
    INFO(each.content);
    CHECK(near_color(color_at(portrait(parts(each.content)), each.at.x, each.at.y), each.color));
  }
}

TEST_CASE_FIXTURE(Easel, "an image is cut at the page unless it overflows" * doctest::skip(!reads_svg())) {
  const std::string content = back_square() + front_square("transform='translate(40)' opacity='0.99'");
  CHECK(color_at(portrait(parts(content)), 110, 50) == 0);
  CHECK(near_color(color_at(portrait(parts(content, "overflow = true")), 110, 50), 0xff4488cc));
}

TEST_CASE_FIXTURE(Easel, "what an SVG layer cannot show is an error" * doctest::skip(!reads_svg())) {
  const fs::path outside = folder.write("secret.png", flag_png());
  fs::create_symlink("../secret.png", folder / "in/link.png");
  const auto linking = [&](const std::string& address) {
    return refusal("<defs><image id='i' href='" + address + "'/></defs>" + back_square() +
                   "<use id='b' href='#i'/>");
  };
  for (const char* address : {"../secret.png", "%2e%2e/secret.png", "..\\secret.png", "link.png"})
    check_says(linking(address), "leads outside the drawing's folder");
  for (const std::string& address :
       {outside.string(), "file://" + outside.string(), std::string("any:flag.png")})
    check_says(linking(address), "never read");
  check_says(linking("none.png"), "line 2: cannot read the linked image 'none.png': there is no such file");
  check_says(linking("a.svg"), "cannot read the linked image");
  const std::string a = back_square();
  for (const auto& [more, cause] : {std::pair{"<use href='b.svg#c'/>", "in another file"},
                                    {"<text><textPath href='#a'>Hi</textPath></text>", "text on a path"},
                                    {"<image href='data:image/png;base64,iVBORw0KGgoAAAAN'/>", "damaged"}}) {
    // Such parts opened in the first release, and so they still do.
    const Character lacking =
        parts((a + "<g id='b'><rect width='9' height='9'/>").append(more).append("</g>"));
    REQUIRE(lacking.omissions().size() == 1);
    check_says(lacking.omissions()[0], "a.svg: ");
    check_says(lacking.omissions()[0], cause);
    check_says(error_of([&] { (void)trace_drawing(folder.read("in/a.svg")); }), cause);
  }
  check_says(refusal("<pattern id='p'><image href='none.png'/></pattern>" + a +
                     front_square("style='fill:url(#p)'")),
             "none.png");
  CHECK(parts(a + front_square() + "<image href='none.png'/>").omissions().empty());
  check_says(error_of([&] { (void)trace_drawing(folder.read("art/linked.svg")); }), "embed the image");
}

TEST_CASE_FIXTURE(Easel, "no layer of a traced SVG vanishes or changes" * doctest::skip(!reads_svg())) {
  CHECK(area_colored(started("dropshadow.svg"), 0xffee8833) > 330);
  CHECK(area_colored(started("multiply.svg"), 0xffbe6d29) > 140);
  CHECK(area_colored(started("photoshop_image.svg"), 0xffc86432) > 500);
  // The whole disc of the head has 400.
  CHECK(area_colored(started("offpage.svg"), 0xffff9944) > 360);
  const Character blinking = started("csshide.svg");
  CHECK(compare(portrait(blinking), portrait(blinking, {.eyes = Eyes::closed})).largest > 100);
  CHECK(folder.read("out/f.toml").find("eyes_closed") != std::string::npos);
}

TEST_CASE_FIXTURE(Easel, "linked images go with a new character" * doctest::skip(!reads_svg())) {
  CHECK(started("linked.svg", "f.toml").files().back() == folder / "art/head.png");
  folder.write("out/f-drawing/head.png", flag_png());
  (void)started("linked.svg");
  fs::remove_all(folder / "art");
  const Character moved = open_character((folder / "out/f.toml").string());
  CHECK(moved.files().back() == folder / "out/f-drawing-2/head.png");
  CHECK(folder.read("out/f-drawing/head.png") == flag_png());
}

TEST_CASE_FIXTURE(Easel, "a look keeps its pictures on an SVG surface" * doctest::skip(!reads_svg())) {
  const Character flag = parse_character(bare_file("[[part]]\nimage = 'flag.png'"), folder / "in/f.toml");
  {
    const CairoPtr<cairo_surface_t> surface(
        cairo_svg_surface_create((folder / "out.svg").string().c_str(), 60, 60));
    const CairoPtr<cairo_t> cr(cairo_create(surface.get()));
    cairo_translate(cr.get(), 30, 50);
    flag.look().paint(cr.get(), {});
  }
  const Image image(60, 60);
  load_picture(folder / "out.svg", {.origin = Point{}}).paint(image.context());
  CHECK(image.pixel(25, 30) == red);
  CHECK(image.pixel(35, 30) == blue);
}

}  // namespace
}  // namespace sprite::testing

#include <fmt/format.h>

#include <set>

#include <sprite/still.hpp>

#include "dolls.hpp"
#include "support/random.hpp"
#include "support/scratch_folder.hpp"

namespace sprite::testing {
namespace {

/// A folder with the doll in it: doll.png at twice its size, left.png mirrored, and tiny.png as pixel art.
struct DollFolder {
  DollFolder() {
    save("doll.png", Transform::scaling(2, 2), 2, CAIRO_ANTIALIAS_DEFAULT);
    save("left.png", Transform::scaling(-2, 2, {200.0 / 3, 0}), 2, CAIRO_ANTIALIAS_DEFAULT);
    save("tiny.png", Transform::scaling(0.25, 0.25), 0.25, CAIRO_ANTIALIAS_NONE);
  }

  void save(const std::string& name, const Transform& view, double size, cairo_antialias_t edges) const {
    const Image image(static_cast<int>(100 * size), static_cast<int>(120 * size));
    transform(image.context(), view);
    cairo_set_antialias(image.context(), edges);
    Doll{}.drawing().layers[0].picture.paint(image.context());
    cairo_surface_write_to_png(image.surface(), (folder / name).string().c_str());
  }

  /// The table starts on line 6.
  [[nodiscard]] static std::string text(const std::string& keys, const Transform& place = {}) {
    std::string table = "[drawing]\n" + keys + "\n[drawing.joint]\n";
    for (const auto& [name, at] : Doll{}.drawing().joints)
      table += fmt::format("{} = [{}, {}]\n", name, place(at).x, place(at).y);
    return bare_file(table, "biped");
  }
  [[nodiscard]] Character load(const std::string& file) const {
    return parse_character(file, folder / "f.toml");
  }
  [[nodiscard]] std::string refusal(const std::string& table) const {
    return problems_in(bare_file("[drawing]\n" + table, "biped"), folder / "f.toml");
  }

  ScratchFolder folder;
};

TEST_CASE_FIXTURE(DollFolder, "a drawing that cannot be given its height is refused, and says why") {
  const auto plain = [&](int width, int height, double alpha) {
    Image image(width, height);
    image.fill({1, 0, 0, alpha});
    cairo_surface_write_to_png(image.surface(), (folder / "plain.png").string().c_str());
  };
  plain(50, 50, 0.05);
  check_says(refusal("file = 'plain.png'"), "too faint");
  plain(1, 4000, 1);
  check_says(refusal("file = 'plain.png'"), "too thin");
  plain(400, 20, 1);
  const std::string arm = "joint = {body = [20, 10], arm_far = [30, 10], hand_far = [390, 10]}";
  check_says(refusal("file = 'plain.png'\nheight = 1000\n" + arm), "lower 'height'");
}

TEST_CASE_FIXTURE(DollFolder,
                  "in an SVG a drawing has the pixels that a sticker needs, or its scale asks for") {
  const Look look = load(text("file = 'doll.png'", Transform::scaling(2, 2))).look();
  const auto tallest_image = [&](double scale) {
    const std::string svg = encode_svg(look, {}, scale);
    int tallest = 0;
    for (std::size_t at = svg.find("<image"); at != std::string::npos; at = svg.find("<image", at + 1))
      tallest = std::max(tallest, std::stoi(svg.substr(svg.find("height=\"", at) + 8, 8)));
    return tallest;
  };
  const int usual = tallest_image(1);
  CHECK(usual > 128);
  CHECK(usual < 600);
  CHECK(tallest_image(12) > 1.4 * usual);
}

TEST_CASE_FIXTURE(DollFolder, "a file gives the figure that C++ does, in its own pixels or in an area's") {
  const Pose pose{.spread_near = 2, .foot_far_forward = 0.5};
  const Frame described = portrait(character_of(Doll{}.drawing()), pose);
  const std::vector<std::string> files{
      text("file = 'doll.png'", Transform::scaling(2, 2)),
      text("file = 'doll.png'\narea = [5000, 300, 1000, 1200]", {10, 0, 0, 10, 5000, 300}),
      text("file = 'left.png'\nfaces = 'Left'", {-2, 0, 0, 2, 200, 0}),
      text("", Transform::scaling(2, 2)) + "[[drawing.layer]]\nfile = 'doll.png'\n"};
  for (const std::string& file : files) {
    INFO(file);
    const Frame frame = portrait(load(file), pose);
    for (const std::uint32_t color : {yellow, cyan, lime, blue, magenta})
      CHECK(apart(Patch(frame, color).bounds, Patch(described, color).bounds) < 1.5);
  }
  CHECK(load(files[0]).files().size() == 2);
}

TEST_CASE_FIXTURE(DollFolder, "bent pixel art keeps its colours and its hard edges") {
  const Look look = load(text("file = 'tiny.png'\nsmooth = false", Transform::scaling(0.25, 0.25))).look();
  const std::set<std::uint32_t> drawn{0, red, lime, blue, yellow, cyan, magenta};
  for (const char* clip : {"walk", "wave", "die"}) {
    for (const double density : {0.5, 1.0, 2.7}) {
      const Frame frame = bake(look, look.clip(clip).frame_pose(look.clip(clip).frames() / 2), density);
      std::set<std::uint32_t> colors = drawn;
      for (int k = 0; k < frame.width() * frame.height(); ++k)
        colors.insert(frame.pixel(k % frame.width(), k / frame.width()));
      CHECK(colors == drawn);
    }
  }
  // At rest each pixel of its head is two units square.
  const Frame resting = bake(look, Pose{}, 1);
  const Image art = read_png(folder / "tiny.png");
  int pixels = 0;
  for (int k = 0; k < 25 * 30; ++k) pixels += art.pixel(k % 25, k / 25) == magenta ? 1 : 0;
  CHECK(Patch(resting, magenta).area == 4 * pixels);
}

TEST_CASE_FIXTURE(DollFolder, "a drawing with no joints waddles, and parts are painted over it") {
  const Character sticker =
      load(bare_file("[drawing]\nfile = 'doll.png'\n[[part]]\nblob = { at = [0, -35], radius = 3 }\nfill = "
                     "'white'\nshade = 'flat'",
                     "biped"));
  CHECK(color_at(portrait(sticker), 0, -35) == 0xffffffff);
  CHECK(portrait(sticker).bounds().width > 50);
  CHECK(compare(portrait(sticker), portrait(sticker, {.stride = 0.25, .gait = 1})).mean > 5);
}

TEST_CASE_FIXTURE(DollFolder, "a fault in a drawing is reported on its line") {
  const std::string file = "file = 'doll.png'\n";
  const std::vector<std::array<std::string, 3>> cases{
      {"", ":6:", "needs 'file'"},
      {"file = 'dol.png'", ":7:", "dol.png"},
      {file + "face = 'left'", ":8:", "did you mean 'faces'"},
      {file + "faces = 'up'", ":8:", "direction"},
      {file + "height = 0", ":8:", "1024"},
      {file + "area = [0, 0, 0, 10]", ":8:", "0"},
      {file + "element = 'arm'", ":8:", "no elements"},
      {file + "joint.haed = [100, 60]", ":8:", "did you mean 'head'"},
      {file + "joint.root = [100, 60]", ":8:", "on the ground"},
      {file + "joint.head = [900, 60]", ":8:", "off the figure"},
      {file + "joint.arm_far = [120, 84]", ":8:", "needs both 'arm_far' and 'hand_far'"},
      {file + "joint.arm_far = [120, 84]\njoint.hand_far = [120, 84]", ":9:", "same place"},
      {file + "[[drawing.layer]]\njoint = 'knee_far'", ":9:", "where 'leg_far' is"},
      {file + "[[drawing.layer]]\njoint = 'knee'", ":9:", "joint"},
      {file + repeated("[[drawing.layer]]\n", 65), ":8:", "64 layers"},
      {file + "[view.down]\n", ":8:", "no other views"},
  };
  for (const auto& [table, line, words] : cases) {
    const std::string message = refusal(table);
    check_says(message, "f.toml" + line);
    check_says(message, words);
    CHECK_MESSAGE(message.find('\n') == std::string::npos, message);
  }
}

TEST_CASE("joints that are anywhere at all give a figure that can be drawn") {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    DrawingDef drawing = Doll{}.drawing();
    drawing.joints["tail"] = drawing.joints["ear_far"] = {50, 50};
    for (auto& [name, at] : drawing.joints) {
      if (random.chance(0.5)) at = {random.between(-20, 120), random.between(-20, 140)};
    }
    if (random.chance(0.3))
      drawing.layers.push_back({drawing.layers[0].picture, random.pick(drawing.joints).first});
    if (random.chance(0.3)) drawing.pixel = random.between(0.1, 30);
    const Look look = character_of(drawing).look({.wear = {"sword"}});
    for (const char* clip : {"run", "die"})
      CHECK(ink_area(bake(look, look.clip(clip).frame_pose(5), 1)) > 50);
  }
}

}  // namespace
}  // namespace sprite::testing

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include <sprite/renderer.hpp>

#include "support/pictures.hpp"
#include "support/scratch_folder.hpp"

using namespace sprite;
using namespace sprite::testing;
using nlohmann::json;

namespace {

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

}  // namespace

TEST_CASE("list names every character with its body, clips and skins") {
  const ScratchFolder folder;
  const json list = json::parse(folder.run("sprite list --json").out);
  const std::string table = folder.run("sprite list").out;
  CHECK(list["characters"].size() == builtin_names().size());
  CHECK(list["accessories"] == accessory_names());
  for (const json& entry : list["characters"]) {
    const Character character = builtin(entry["name"].get<std::string>());
    CHECK(entry["body"] == body_name(character.body()));
    CHECK(entry["skins"] == character.skins());
    CHECK(entry["clips"].size() == character.clips().size());
    CHECK(has(table, character.name()));
  }
}

TEST_CASE("frame draws what the library bakes, with every option of a look") {
  const ScratchFolder folder;
  REQUIRE(folder
              .run("sprite frame cat -o a/b.png --clip run --time 0.1 --scale 2.2 --skin arctic "
                   "--color fur=#f2a541 --wear scarf,hat --outline 3")
              .status == 0);
  const Character cat = builtin("cat");
  const Look look =
      cat.look({.skin = "arctic", .colors = {{"fur", "#f2a541"}}, .wear = {"scarf", "hat"}, .outline = 3});
  const Frame frame = bake(look, cat.clip("run").frame_pose(cat.clip("run").sample(0.1).frame), 2.2);
  const Image written = read_png(folder / "a/b.png");
  const PixelRect ink = ink_of(written);
  const Image expected(written.width(), written.height());
  draw(expected.context(), frame,
       {.x = 1.0 * ink.x + frame.pivot_x(), .y = 1.0 * ink.y + frame.pivot_y(), .scale = 2.2});
  CHECK(compare(written, expected).largest == 0);
}

TEST_CASE("plan gives the limits that hold the clips") {
  const json plan =
      json::parse(ScratchFolder().run("sprite plan slime --clip idle,run --scale 2 --json").out);
  const Character slime = builtin("slime");
  Renderer renderer;
  renderer.prewarm(slime.look(), std::array{slime.clip("idle"), slime.clip("run")}, 2);
  renderer.finish_pending();
  CHECK(plan["frames"] == renderer.stats().frames);
  CHECK(plan["pixels"] == renderer.stats().pixels);
}

TEST_CASE("every command's help has examples") {
  for (const std::string command : {"list", "sheet", "anim", "frame", "gallery", "new", "check", "plan"}) {
    const Outcome help = ScratchFolder().run("sprite " + command + " --help");
    CHECK(help.status == 0);
    CHECK(has(help.out, "Examples:\n  sprite " + command));
  }
}

TEST_CASE("bad usage exits with 2 and bad input with 1, and neither writes a file") {
  struct Case {
    std::string arguments;
    int status;
    std::string said;
  };
  const ScratchFolder folder;
  for (const Case& c : {Case{"", 2, "sheet"},
                        {"shete cat", 2, "sheet"},
                        {"frame cat", 2, "--output"},
                        {"frame cat -o a.png --scale big", 2, "--scale"},
                        {"frame cat -o a.png --sparkle", 2, "--sparkle"},
                        {"frame catt -o a.png", 1, "cat"},
                        {"frame missing.toml -o a.png", 1, "missing.toml"},
                        {"frame cat -o a.png --clip rnu", 1, "run"},
                        {"frame cat -o a.png --skin artic", 1, "arctic"},
                        {"frame cat -o a.png --color fur=nope", 1, "nope"},
                        {"frame cat -o a.png --scale 1000", 1, "too large"},
                        {"frame cat -o /dev/full", 1, "No space"},
                        {"list >/dev/full", 1, "No space"}}) {
    CAPTURE(c.arguments);
    const Outcome outcome = folder.run("sprite " + c.arguments);
    CAPTURE(outcome.err);
    CHECK(outcome.status == c.status);
    CHECK(has(outcome.err, c.said));
  }
  CHECK(std::filesystem::is_empty(folder.path()));
}

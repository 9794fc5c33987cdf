#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include <set>

#include <sprite/animation.hpp>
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
  CHECK(list["facings"] ==
        json{"right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right"});
  CHECK(has(table, "Facings: right down_right down "));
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

TEST_CASE("every command that draws takes a facing") {
  const ScratchFolder folder;
  const auto drawn = [&](const std::string& arguments) {
    REQUIRE(folder.run("sprite " + arguments).status == 0);
    return folder.read("dog.png");
  };
  for (const std::string command : {"frame dog -o dog.png", "frame dog -o dog.png --bones --grid",
                                    "gallery dog -o dog.png", "gallery dog -o dog.png --clip hurt",
                                    "anim dog -o dog.png --clip hurt", "sheet dog -o . --clip hurt"}) {
    CAPTURE(command);
    const std::string small = command + " --scale 0.5 --force";
    std::set<std::string> pictures{drawn(small)};
    for (const std::string facing :
         {" --facing right", " --facing down", " --facing Up-Left", " --facing left"})
      pictures.insert(drawn(small + facing));
    CHECK(pictures.size() == 4);
  }
}

TEST_CASE("a frame that faces left is the exact mirror image of one that faces right") {
  const ScratchFolder folder;
  const std::string frame = "sprite frame knight --scale 2.3 ";
  REQUIRE(folder.run(frame + "-o l.png --facing up_left && " + frame + "-o r.png --facing up_right").status ==
          0);
  const Image right = read_png(folder / "r.png");
  const Image expected(right.width(), right.height());
  cairo_scale(expected.context(), -1, 1);
  cairo_set_source_surface(expected.context(), right.surface(), -right.width(), 0);
  cairo_paint(expected.context());
  CHECK(compare(read_png(folder / "l.png"), expected).largest == 0);
}

TEST_CASE("a turnaround has a column for each facing, or with a clip a row") {
  const ScratchFolder folder;
  const std::string gallery =
      "sprite gallery dog --scale 1 --no-labels --background transparent --turnaround ";
  REQUIRE(folder.run(gallery + "-o row.png && " + gallery + "--clip walk -o strips.png").status == 0);
  const Character dog = builtin("dog");
  const Image row = read_png(folder / "row.png");
  const Image expected(row.width(), row.height());
  constexpr int gap = 5;
  const int step = (row.width() - gap) / 8;
  std::vector<Frame> views;
  int above = 0;
  for (const Facing facing : facings()) {
    Pose pose = dog.clip("idle").frame_pose(0);
    pose.facing = view_of(facing);
    above = std::max(above, views.emplace_back(bake(dog.look(), pose)).pivot_y());
  }
  for (std::size_t i = 0; i < views.size(); ++i) {
    draw(expected.context(), views[i],
         {.x = (gap + step) / 2.0 + step * static_cast<double>(i),
          .y = 1.0 * gap + above,
          .flip = is_mirrored(facings()[i])});
  }
  CHECK(compare(row, expected).largest == 0);
  CHECK(read_png(folder / "strips.png").height() > 7 * views[0].height());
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

TEST_CASE("plan counts the views that the facings need") {
  const ScratchFolder folder;
  const auto plan = [&](const std::string& options) {
    return json::parse(folder.run("sprite plan dog --clip walk --json " + options).out);
  };
  const int frames = builtin("dog").clip("walk").frames();
  CHECK(plan("--directions 4")["frames"] == 3 * frames);
  CHECK(plan("--directions 8")["frames"] == 5 * frames);
  CHECK(plan("--facing left") == plan(""));
  CHECK(plan("--facing up")["frames"] == frames);
  CHECK(plan("--facing up")["pixels"] != plan("")["pixels"]);
  CHECK(folder.run("sprite plan dog --directions 6").status == 2);
  CHECK(folder.run("sprite plan dog --directions 8 --facing up").status == 2);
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
  for (const Case& c :
       {Case{"", 2, "sheet"},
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
        {"frame cat -o out/", 1, "out/: cannot write the file: Is a directory"},
        {"frame cat -o ''", 1, "has no name"},
        {"sheet cat -o out/kit.png", 2, "-o out --name kit"},
        {"anim cat -o a.apng --matte red", 2, "--matte has no effect"},
        {"anim cat -o a.apng --quality 50", 2, "--quality has no effect"},
        {"anim cat -o a.gif --matte red --background blue", 2, "--matte has no effect"},
        {"anim cat dog -o a.apng --mix --clip run,walk,jump", 2, "none is left for 'jump'"},
        {"sheet cat -o out --layout packed --columns 3", 2, "--columns has no effect"},
        {"sheet cat -o out --layout grid --trim", 2, "--trim has no effect"},
        {"sheet cat -o out --format css --trim", 2, "--trim has no effect"},
        {"sheet cat -o out --layout strip --merge", 2, "--merge has no effect"},
        {"sheet cat -o out --format love --frame-name {clip}{frame}", 2, "--frame-name has no effect"},
        {"frame cat -o a.png --facing dwon", 1, "down"},
        {"sheet cat -o out --directions 6", 2, "--directions"},
        {"sheet cat -o out --mirror", 2, "--mirror has no effect"},
        {"sheet cat -o out --directions 8 --flip", 2, "--flip has no effect"},
        {"sheet cat -o out --directions 8 --facing right", 2, "not both"},
        {"anim cat -o a.apng --directions 4 --facing up_left", 2, "--facing has no effect"},
        {"gallery cat -o a.png --turnaround --facing up", 2, "not both"},
        {"sheet cat -o out --atlas ''", 2, "--atlas"},
        {"sheet cat -o ''", 2, "--output"},
        {"frame cat -o a.png --color scarf=red", 2, "not worn"},
        {"gallery cat -o a.png --skins --skin arctic", 2, "--skins"},
        {"gallery cat -o a.jpg --background transparent", 2, "JPEG"},
        {"plan cat --json --by-clip", 2, "--by-clip"},
        {"new -o a.toml --name ''", 2, "--name"},
        {"sheet hero.SVG -o out", 1, "sprite new --from"},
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

TEST_CASE("no command writes over the picture that a character is drawn from") {
  const ScratchFolder folder;
  REQUIRE(folder.run("sprite frame slime -o hero.png && sprite new -o hero.toml --from hero.png").status ==
          0);
  const std::string art = folder.read("hero.png");
  for (const std::string arguments :
       {"sheet hero.toml -o . --clip idle", "frame hero.toml -o hero.png", "anim cat hero.toml -o ./hero.png",
        "gallery hero.toml -o \"$PWD/hero.png\""}) {
    CAPTURE(arguments);
    const Outcome outcome = folder.run("sprite " + arguments);
    CHECK(outcome.status == 1);
    CHECK(has(outcome.err, "hero.png: hero is drawn from this file"));
    CHECK(folder.read("hero.png") == art);
  }
  CHECK_THROWS_AS(export_animation(std::array{load(folder / "hero.toml").look()}, folder / "hero.png"),
                  Error);
  CHECK(!std::filesystem::exists(folder / "hero.json"));
  CHECK(folder.run("sprite sheet hero.toml -o . --clip idle --name sheet").status == 0);
}

TEST_CASE("running out of memory says what to lower" * doctest::skip(on_windows)) {
  const ScratchFolder folder;
  const std::string limited = "ulimit -v 300000; sprite ";
  // A sanitizer reserves more than that before the program starts.
  if (folder.run(limited + "list").status != 0) {
    MESSAGE("skipped: the program cannot start with a limit on its memory");
    return;
  }
  for (const std::string arguments :
       {"frame slime -o a.png --scale 115", "gallery slime -o a.png --scale 115",
        "anim slime -o a.png --scale 100 --jobs 1", "sheet slime -o out --jobs 256",
        "sheet slime -o out --scale 60 --max-size 16384 --jobs 1"}) {
    CAPTURE(arguments);
    const Outcome outcome = folder.run(limited + arguments);
    CAPTURE(outcome.err);
    CHECK(outcome.status == 1);
    CHECK(has(outcome.err, "out of memory"));
    CHECK(has(outcome.err, "lower --scale"));
  }
  CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("a mistyped character file is answered with the one that is there") {
  const ScratchFolder folder;
  REQUIRE(folder.run("sprite new -o art/giraffe.toml && mkdir art/giraffe").status == 0);
  for (const std::string name : {"art/giraffe", "art/girafe.toml", "art/Giraffe.toml"})
    CHECK(has(folder.run("sprite check " + name).err, "did you mean 'art/giraffe.toml'?"));
  CHECK(has(folder.run("cd art && sprite check girafe").err, "did you mean 'giraffe.toml'?"));
}

TEST_CASE("other ways to say the same thing give the same files") {
  const ScratchFolder folder;
  REQUIRE(folder.run("sprite sheet slime -o a --scale 0.3 --color jelly=red").status == 0);
  REQUIRE(folder.run("sprite sheet slime -o b --scale 0.3 --colour jelly=red --clip basic --format Phaser")
              .status == 0);
  CHECK(folder.read("a/slime.json") == folder.read("b/slime.json"));
  CHECK(folder.read("a/slime.png") == folder.read("b/slime.png"));
  REQUIRE(folder.run("sprite anim slime -o a.png --height 20 --padding 0").status == 0);
  REQUIRE(folder.run("sprite anim slime -o b.png --height 020 --padding 00").status == 0);
  CHECK(folder.read("a.png") == folder.read("b.png"));
  for (const std::string clips : {"basic", "BASIC", "basic,idle"})
    CHECK(folder.run("sprite plan slime --clip " + clips).out == folder.run("sprite plan slime").out);
  REQUIRE(folder.run("sprite gallery slime -o c.png --scale 0.1 --clip all").status == 0);
  REQUIRE(folder.run("sprite gallery slime -o d.png --scale 0.1 --clip All,idle").status == 0);
  CHECK(folder.read("c.png") == folder.read("d.png"));

  // Side by side, "all" leaves out a clip that only one of them has.
  folder.write("own.toml", "format = 1\nlike = 'slime'\n[clip.own]\nlean = 1\n");
  std::string stock;
  for (const std::string& name : builtin("slime").clip_names()) stock += " --clip " + name;
  REQUIRE(folder.run("sprite anim own.toml slime -o a.png --scale 0.3 --fps 4 --clip all").status == 0);
  REQUIRE(folder.run("sprite anim own.toml slime -o b.png --scale 0.3 --fps 4" + stock).status == 0);
  CHECK(folder.read("a.png") == folder.read("b.png"));
}

TEST_CASE("a picture whose name a character file cannot spell is copied under one that it can") {
  const ScratchFolder folder;
  for (const std::string name : {"' a.png'", "'b\\c.png'"}) {
    CAPTURE(name);
    REQUIRE(folder.run("sprite frame slime -o " + name).status == 0);
    REQUIRE(folder.run("sprite new -o x.toml --force --from " + name).status == 0);
    CHECK(folder.run("sprite check x.toml").status == 0);
  }
}

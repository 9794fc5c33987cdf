#include <doctest/doctest.h>

#include <fstream>
#include <thread>

#include <sprite/files.hpp>
#include <sprite/generate.hpp>

#include "model/model.hpp"
#include "pip.hpp"
#include "support/pictures.hpp"
#include "support/scratch_folder.hpp"

namespace sprite::viewer {
namespace {

using namespace sprite::testing;
using Verdict = Advice::Verdict;
namespace fs = std::filesystem;

/// The model, driven as the window drives it.
struct Windowless {
  explicit Windowless(const std::vector<std::string>& characters = {},
                      const std::vector<fs::path>& moves = {})
      : model(characters, true, moves) {}

  void run(int frames = 1) {
    for (int frame = 0; frame < frames; ++frame) {
      model.begin_frame(1.0 / 60);
      model.gallery.lay_out(model.cast, image.width(), image.height(), 1, 0);
      model.studio.lay_out(image.width(), image.height(), 1);
      model.paint(image, 1, {});
      model.end_frame(1.0 / 60);
    }
  }

  /// Lets so much time pass, as far as files go, and draws.
  void wait(double seconds) {
    for (const double end = now + seconds; now < end; now += Cast::poll_seconds) model.poll(now);
    run();
  }

  Model model;
  Image image{640, 400};
  double now = 0;
};

TEST_CASE("numbers are read as people type them, and as the viewer shows them") {
  CHECK(read_number(" 4,096 ") == 4096);
  CHECK(read_number("1.5") == 1.5);
  CHECK(read_number("50k") == 50'000);
  for (const char* bad : {"", "many", "1,5", "nan", "inf", "3x", "2 kM", "1e999"}) CHECK(!read_number(bad));
  for (const std::uint64_t count : {0, 16, 999'999, 1'250'000, 32'000'000, 1'000'000'000})
    CHECK(read_number(brief(count)) == count);
  CHECK(grouped(1'002'003) == "1,002,003");
  CHECK(rounded_up(264) == 270);
  CHECK(rounded_up(2'600'000) == 2'600'000);
}

TEST_CASE("a saved file shows within a quarter of a second, however it was saved") {
  const ScratchFolder folder;
  const fs::path file = folder.write("pip.toml", pip("#ff0000"));
  Windowless viewer({file.string()});
  viewer.model.playing = false;
  viewer.wait(1);
  REQUIRE(count_pixels(viewer.image, 0xff0000) > 1000);
  REQUIRE(viewer.model.member().reloads == 0);

  SUBCASE("in place") { std::ofstream(file) << pip("#0000ff", "\n"); }
  SUBCASE("by renaming, with the same size and time") {
    fs::last_write_time(folder.write("new", pip("#0000ff")), fs::last_write_time(file));
    fs::rename(folder / "new", file);
  }
  SUBCASE("by moving the old one away first") {
    fs::rename(file, folder / "pip.toml~");
    viewer.model.poll(viewer.now);
    CHECK(viewer.model.member().problems.empty());
    folder.write("pip.toml", pip("#0000ff"));
  }
  viewer.wait(0.25);
  CHECK(count_pixels(viewer.image, 0x0000ff) > 1000);
  CHECK(viewer.model.member().reloads == 1);
  CHECK(viewer.model.renderer.stats().frames == 1);
}

TEST_CASE("a broken file shows its line while the last good version plays on") {
  const ScratchFolder folder;
  Windowless viewer({folder.write("pip.toml", pip("#ff0000")).string()});
  viewer.model.view = View::studio;
  folder.write("pip.toml", pip("no colour"));
  viewer.wait(0.25);
  REQUIRE(viewer.model.member().problems.size() == 1);
  CHECK(viewer.model.member().problems.front().line == 6);
  CHECK(viewer.model.member().faulty_line == "fill = \"no colour\"");
  CHECK(count_pixels(viewer.image, 0xff0000) > 1000);
  CHECK_FALSE(viewer.model.poll(1e6));

  fs::remove(folder / "pip.toml");
  viewer.wait(0.25);
  CHECK(viewer.model.member().problems.front().cause.starts_with("cannot read"));
  folder.write("pip.toml", pip("#00ff00"));
  viewer.wait(0.25);
  CHECK(viewer.model.member().problems.empty());
  CHECK(count_pixels(viewer.image, 0x00ff00) > 1000);
}

TEST_CASE("pictures are watched, even one that was missing when it was first named") {
  const ScratchFolder folder;
  Windowless viewer({folder.write("pip.toml", pip("#ff0000")).string()});
  folder.write("pip.toml", pip("#ff0000", badge("badge.png")));
  viewer.wait(0.25);
  REQUIRE(!viewer.model.member().problems.empty());
  folder.write("badge.png", plain_png("#00ff00"));
  viewer.now += 1000;
  viewer.wait(0.25);
  CHECK(count_pixels(viewer.image, 0x00ff00) > 200);
  folder.write("badge.png", plain_png("#0000ff"));
  viewer.wait(0.25);
  CHECK(count_pixels(viewer.image, 0x0000ff) > 200);
}

TEST_CASE("a reload keeps the clip and what is left of the outfit") {
  const ScratchFolder folder;
  const std::string palette = "[palette]\nfur = \"#ff0000\"\n";
  Windowless viewer(
      {folder.write("pip.toml", pip("fur", palette + "[skin.icy]\nfur = \"#fff\"\n")).string()});
  Studio& studio = viewer.model.studio;
  studio.play("run");
  studio.dress({.skin = "icy", .colors = {{"fur", "#123456"}}, .outline = 3});
  folder.write("pip.toml", pip("fur", palette));
  viewer.wait(0.25);
  CHECK(studio.clip() == viewer.model.member().character.clip("run"));
  CHECK(studio.outfit().skin.empty());
  CHECK(studio.look().palette()["fur"].hex() == "#123456");
  CHECK(studio.look().outline().width == 3);
}

TEST_CASE("putting an accessory on takes off what cannot be worn with it") {
  Windowless viewer({"cat"});
  Studio& studio = viewer.model.studio;
  for (const char* name : {"hat", "scarf", "crown"}) studio.toggle_accessory(name);
  CHECK(studio.look().worn() == std::vector<std::string>{"crown", "scarf"});
  CHECK(studio.outfit().wear == std::vector<std::string>{"scarf", "crown"});
}

TEST_CASE("the command line writes the same files as the export") {
  const ScratchFolder ours;
  const ScratchFolder theirs;
  Windowless viewer({"cat", ours.write("it's a $(pip) `x`.toml", pip("#ff0000")).string()});
  Model& model = viewer.model;
  SUBCASE("a dressed built-in") {
    model.studio.dress({.skin = "arctic", .wear = {"scarf", "hat"}, .outline = 2.25, .ring = 1});
    model.studio.set_color("fur", rgb(0x3366cc));
    model.studio.settings.flip = true;
    model.export_settings.format = "css";
  }
  SUBCASE("indexed pages") { model.export_settings.image = PageImage::png8; }
  SUBCASE("a format that has no use for some of the settings") {
    model.studio.settings = {.facing = Facing::down, .flip = true};
    model.export_settings = {.format = "rpgmaker", .directions = 8, .mirror = true};
  }
  SUBCASE("a sticker") { model.export_settings = {.format = "sticker", .sticker = {"png", 48, 20'000}}; }
  SUBCASE("the frame that is showing, as an SVG") {
    model.studio.step(3);
    model.studio.settings.flip = true;
    model.export_settings.format = "svg";
  }
  SUBCASE("one facing") { model.studio.settings.facing = Facing::up_left; }
  SUBCASE("directions, whatever the studio shows") {
    model.studio.settings = {.facing = Facing::down, .flip = true};
    model.export_settings = {.directions = 4, .mirror = true};
    CHECK(model.current_export().command_line().ends_with("--directions 4 --mirror"));
  }
  SUBCASE("a file with an awkward name") { model.select(1); }
  SUBCASE("a seed") { model.roll({"-a 'seed'", Body::flyer}); }
  model.studio.settings.scale = 0.7;
  model.export_settings.clips = ExportSettings::Clips::current;

  model.export_settings.folder = (ours / "out").string();
  model.start_export();
  while (!model.poll(0)) std::this_thread::yield();
  REQUIRE(model.notice.text.starts_with("Exported"));
  model.export_settings.folder = "-the out; folder";
  const Outcome outcome = theirs.run(model.current_export().command_line());
  INFO(model.current_export().command_line(), outcome.err);
  REQUIRE(outcome.status == 0);
  CHECK(theirs.run("diff -r './-the out; folder' " + shell_word((ours / "out").string())).status == 0);
}

TEST_CASE("an export replaces the user's files only when told to, and only those that it showed") {
  const ScratchFolder folder;
  Windowless viewer({"slime"});
  Model& model = viewer.model;
  const auto finish = [&] {
    while (!model.poll(0)) std::this_thread::yield();
  };
  const std::vector in_the_way{folder.write("a/slime.json", "mine").string()};
  folder.write("b/slime.json", "mine");
  model.studio.settings.scale = 0.3;
  model.export_settings = {.folder = (folder / "a").string(), .clips = ExportSettings::Clips::current};
  model.start_export();
  finish();
  CHECK(model.notice.bad);
  CHECK(model.files_in_the_way() == in_the_way);
  CHECK(folder.read("a/slime.json") == "mine");

  model.export_settings.folder = (folder / "b").string();
  CHECK(model.files_in_the_way().empty());
  model.force_export();
  finish();
  CHECK(folder.read("b/slime.json") == "mine");
  model.force_export();
  finish();
  CHECK(model.notice.text.starts_with("Exported"));
  CHECK(folder.read("b/slime.json") != "mine");
  CHECK(model.files_in_the_way().empty());
}

TEST_CASE("saving a seed gives a watched file, and never replaces another") {
  const ScratchFolder folder;
  Windowless viewer({"cat"});
  Model& model = viewer.model;
  model.roll({"one"});
  model.roll({"two"});
  CHECK(model.cast.members().size() == 2);

  model.save(folder.write("mine.toml", "precious").string());
  CHECK(model.notice.bad);
  CHECK(folder.read("mine.toml") == "precious");
  model.save((folder / "two.toml").string());
  CHECK(folder.read("two.toml") == generate_source("two"));
  folder.write("two.toml", pip("#ff0000"));
  viewer.wait(0.25);
  CHECK(model.member().character.name() == "pip");
  model.roll({"three"});
  CHECK(model.cast.members().size() == 3);
}

TEST_CASE("failures are told, and change nothing") {
  const ScratchFolder folder;
  Windowless viewer({"cat"});
  Model& model = viewer.model;
  model.open(folder.write("bad.toml", pip("no colour")).string());
  CHECK(model.notice.text.find("bad.toml:6:") != std::string::npos);
  CHECK(model.cast.members().size() == 1);
  model.export_settings = {.folder = (folder / "bad.toml/out").string(),
                           .clips = ExportSettings::Clips::current};
  model.start_export();
  while (!model.poll(0)) std::this_thread::yield();
  CHECK(model.notice.bad);
  CHECK_THROWS_AS(model.choose_clip("tango"), Error);
}

TEST_CASE("the limits that the advice gives cure the thrash") {
  Windowless viewer({"cat", "dog", "slime"});
  Model& model = viewer.model;
  SUBCASE("too few frames") { model.cache.max_frames = 16; }
  SUBCASE("too few pixels") { model.cache.max_pixels = 100'000; }
  SUBCASE("each frame alone is too large") { model.cache = {.max_frames = 16, .max_pixels = 1000}; }
  viewer.run(150);
  REQUIRE(model.advice().verdict == Verdict::thrashing);
  CHECK(model.advice().detail.starts_with("Raise max frames") == (model.cache.max_frames == 16));

  model.follow_advice();
  viewer.run(90);
  const CacheStats warm = model.renderer.stats();
  viewer.run(90);
  CHECK(model.advice().verdict == Verdict::fits);
  CHECK(model.renderer.stats().misses == warm.misses);
  // Whichever limit was raised is not a tenth higher than it must be.
  CHECK((model.cache.max_frames <= 1.1 * warm.frames || model.cache.max_pixels <= 1.1 * warm.pixels));
}

TEST_CASE("the gallery fits the default cache on any screen, and its cards fit the view") {
  Windowless viewer;
  Gallery& gallery = viewer.model.gallery;
  for (const auto& [width, height, density] :
       {std::tuple(1040, 760, 1.0), {3400, 2000, 1.0}, {6900, 4000, 3.0}}) {
    gallery.lay_out(viewer.model.cast, width, height, density, 0);
    REQUIRE(gallery.cards().size() == builtin_names().size());
    double pixels = 0;
    for (const Gallery::Card& card : gallery.cards()) {
      CHECK(card.area.intersected({0, 0, 1.0 * width, 1.0 * height}) == card.area);
      const Instance& figure = card.figure;
      pixels += bake(figure.look, figure.pose(), figure.placement.scale).pixel_count() * figure.clip.frames();
    }
    CHECK(pixels < 0.8 * RendererOptions().max_pixels);
  }
}

TEST_CASE("no card cuts off its character") {
  Windowless viewer({"crab", "dragon", "minotaur"});
  Gallery& gallery = viewer.model.gallery;
  for (const auto& [clip, facing] : {std::pair("attack", Facing::right),
                                     {"die", Facing::right},
                                     {"victory", Facing::right},
                                     {"attack", Facing::down},
                                     {"die", Facing::up_left}}) {
    gallery.clip = clip;
    gallery.facing = facing;
    gallery.lay_out(viewer.model.cast, 500, 190, 1, 0);
    for (const auto& [member, area, caption, has_clip, figure] : gallery.cards()) {
      for (int frame = 0; frame < figure.clip.frames(); ++frame) {
        Instance moment = figure;
        moment.t = figure.clip.frame_start(frame);
        const Rect ink = figure.placement.transform().bounds(bake(figure.look, moment.pose()).bounds());
        CHECK(area.grown(2).contains({ink.x, ink.y}));
        CHECK(area.grown(2).contains({ink.right(), ink.bottom()}));
      }
    }
  }
}

TEST_CASE("while paused, looking changes neither the counters nor the order") {
  Windowless viewer({"cat", "dog"});
  Model& model = viewer.model;
  model.crowd.settings.count = 20;
  const auto order = [&] {
    std::vector<std::uint64_t> ids;
    for (const CacheEntry& entry : model.renderer.entries()) ids.push_back(entry.frame.id());
    return ids;
  };
  for (const View view : {View::gallery, View::studio, View::crowd}) {
    model.view = view;
    model.playing = true;
    viewer.run(10);
    model.playing = false;
    const auto before = std::tuple(model.renderer.stats().hits, model.renderer.stats().misses, order());
    viewer.run(3);
    CHECK(describe_key(model.renderer.entries().front()).size() > 2);
    CHECK(!model.report({}).empty());
    CHECK(std::tuple(model.renderer.stats().hits, model.renderer.stats().misses, order()) == before);
    CHECK(!model.busy());
  }
}

TEST_CASE(
    "a file of moves is followed by every kind of member, and a broken one keeps the last good version") {
  const ScratchFolder folder;
  const auto write = [&](const std::string& frames) {
    folder.write("m.toml", "format = 1\n[clip.nod]\ntilt = 1\nframes = " + frames);
  };
  write("3");
  folder.write("pip.toml", pip("red"));
  Windowless viewer({"cat", (folder / "pip.toml").string()}, {folder / "m.toml"});
  Model& model = viewer.model;
  model.roll({"seed"});
  model.choose_clip("nod");
  const auto all_have = [&](int frames) {
    return model.studio.clip().frames() == frames &&
           std::ranges::all_of(model.cast.members(), [&](const Member& member) {
             return member.look.clip("nod").frames() == frames;
           });
  };
  CHECK(all_have(3));
  write("15");
  viewer.wait(0.2);
  CHECK(all_have(15));
  CHECK(model.member().seed.has_value());
  write("'many'");
  viewer.wait(0.2);
  CHECK(all_have(15));
  CHECK(model.notice.text == "Cannot reload " + (folder / "m.toml").string());
  write("4");
  viewer.wait(0.2);
  CHECK(all_have(4));
  CHECK(model.cast.open("cat") == 0);

  model.select(0);
  model.set_effects(false);
  model.studio.dress({});
  CHECK(model.studio.look() == model.member().character.look({.effects = false}));
  CHECK(model.studio.look() == model.member().look);
  CHECK(model.current_export().command_line().ends_with(
      " --moves " + shell_word((folder / "m.toml").string()) + " --no-effects"));

  model.set_portrait(true);
  CHECK(model.studio.look() == model.member().character.look({.effects = false, .portrait = true}));
  CHECK(model.current_export().command_line().find(" --portrait") != std::string::npos);
  model.set_portrait(false);
  CHECK(!model.studio.look().portrait());

  model.set_pixel(true);
  model.studio.dress({});
  CHECK(model.studio.look().pixel());
  CHECK(model.current_export().command_line().find(" --pixel") != std::string::npos);
}

TEST_CASE("the studio plays a clip with the weapon that is worn") {
  const Character baker =
      parse_moves(builtin("baker"),
                  "format = 1\n[clip.poke]\nframes = 2\n[[clip.poke.variant]]\narmed = true\nframes = 3");
  Studio studio{Member(baker)};
  studio.play("poke");
  CHECK(studio.clip().frames() == 2);
  studio.toggle_accessory("sword");
  CHECK(studio.clip().frames() == 3);
}

TEST_CASE("the menu of clips has them by group, and keeps a layer while the legs change") {
  const ClipMenu menu({"idle", "a+b", "nod"}, "roll+shoot");
  CHECK(menu.all().size() == 56);
  CHECK(menu.group().name == "combat");
  CHECK(menu.groups.back().clips == std::vector<std::string>{"a+b", "nod"});
  CHECK(menu.neighbour(1) == "dash+shoot");
  CHECK(menu.with_upper("") == "roll");
  CHECK(ClipMenu({"a+b"}, "a+b").upper.empty());
  CHECK(ClipMenu({}, "idle").neighbour(-1) == "pained_talk");
}

TEST_CASE("stepping visits every frame of every clip, both ways") {
  Studio studio(Member(builtin("cat")));
  for (const std::string& name : studio.clip_names()) {
    studio.play(name);
    const int count = studio.clip().frames();
    for (int frame = 1; frame <= count; ++frame) {
      studio.step(1);
      CHECK(studio.sample().frame == frame % count);
    }
    studio.step(-1);
    CHECK(studio.sample().frame == count - 1);
    studio.scrub(-1);
    CHECK(studio.sample().frame == 0);
    studio.scrub(1);
    CHECK(studio.sample().frame == count - 1);
  }
}

TEST_CASE("the curves are the channels that a clip uses") {
  const auto curves = curves_of(make_clip({.name = "nod", .curves = {{"tilt", {.waves = {{0.5}}}}}}));
  const auto tilt =
      std::ranges::find(curves, "tilt", [](const PoseCurve& curve) { return curve.channel.name; });
  REQUIRE(tilt != curves.end());
  CHECK(tilt->values[tilt->values.size() / 4] == doctest::Approx(0.5));
  CHECK(std::ranges::count(curves, "stride", [](const PoseCurve& curve) { return curve.channel.name; }) == 0);
}

TEST_CASE("each of the studio's switches changes the picture, and the uncached side skips the cache") {
  using Settings = Studio::Settings;
  Windowless viewer({"cat"});
  viewer.model.view = View::studio;
  viewer.model.playing = false;
  viewer.run();
  const Image plain = std::exchange(viewer.image, Image(640, 400));
  for (bool Settings::* option : {&Settings::turnaround, &Settings::flip, &Settings::onion, &Settings::joints,
                                  &Settings::sockets, &Settings::boxes, &Settings::compare}) {
    viewer.model.studio.settings = {};
    viewer.model.studio.settings.*option = true;
    viewer.model.reset_stats();
    viewer.run();
    CHECK(compare(plain, viewer.image).largest > 50);
  }
  CHECK(viewer.model.renderer.stats().hits + viewer.model.renderer.stats().misses == 1);
}

TEST_CASE("the gallery and the studio turn while paused, and a turnaround needs what its plan says") {
  for (const View view : {View::gallery, View::studio}) {
    Windowless viewer({"dog"});
    Model& model = viewer.model;
    model.view = view;
    model.playing = false;
    viewer.run();
    for (const Facing facing : {Facing::up_right, Facing::up}) {
      const Image before = std::exchange(viewer.image, Image(640, 400));
      model.turn(-1);
      viewer.run();
      CHECK(!ink_of(viewer.image).empty());
      CHECK(compare(before, viewer.image).largest > 50);
      const CacheEntry newest = model.renderer.entries().front();
      CHECK(newest.pose.facing == facing);
      CHECK(std::ranges::count(describe_key(newest),
                               std::pair<std::string, std::string>("facing", facing_name(facing))) == 1);
    }
    model.renderer.clear();
    model.gallery.turnaround = model.studio.settings.turnaround = model.playing = true;
    viewer.run(view == View::gallery ? 1100 : 120);
    const CachePlan plan = plan_cache(view == View::gallery ? model.gallery.demand() : model.studio.demand());
    CHECK(plan.frames == 5 * model.studio.clip().frames());
    CHECK(model.renderer.stats().frames == plan.frames);
  }
}

TEST_CASE("the stage has room for a blow toward the viewer or away") {
  Studio studio(Member(builtin("spider")));
  studio.play("attack");
  for (const Facing facing : {Facing::down, Facing::down_left, Facing::up}) {
    studio.settings.facing = facing;
    studio.lay_out(760, 480, 1);
    for (int frame = 0; frame < studio.clip().frames(); ++frame) {
      studio.step(1);
      const Instance figure = studio.figures_in({0, 0, 760, 480}).front();
      const Rect ink = figure.placement.transform().bounds(bake(figure.look, figure.pose()).bounds());
      CHECK(ink.y >= 0);
      CHECK(ink.bottom() <= 480);
    }
  }
}

TEST_CASE("the crowd walks in five views, or in one") {
  Windowless viewer({"cat"});
  Model& model = viewer.model;
  model.view = View::crowd;
  for (const auto& [all_directions, views] : {std::pair(true, 5), {false, 1}}) {
    model.crowd.settings = {.count = 60, .all_directions = all_directions, .mixed = false};
    model.renderer.clear();
    viewer.run(90);
    CHECK(model.renderer.stats().frames == views * model.studio.clip().frames());
    CHECK(model.renderer.stats().frames == plan_cache(model.crowd.demand()).frames);
  }
}

TEST_CASE("a mixed crowd stays within its plan, and the scene shows its tints too") {
  Windowless viewer({"cat", "slime"});
  Model& model = viewer.model;
  model.view = View::crowd;
  model.crowd.settings = {.count = 60, .all_directions = false};
  model.renderer.clear();
  viewer.run(60);
  CHECK(model.renderer.stats().frames > 4 * model.studio.clip().frames());
  CHECK(model.renderer.stats().frames <= plan_cache(model.crowd.demand()).frames);
  model.playing = false;
  viewer.run();
  const Image batch = std::exchange(viewer.image, Image(640, 400));
  model.crowd.toggle(Painter::scene);
  viewer.run();
  CHECK(compare(batch, viewer.image).largest <= 1);
  model.crowd.toggle(Painter::cairo);
  viewer.run();
  CHECK(compare(batch, viewer.image).largest > 50);
}

TEST_CASE("the crowd's three painters give the same picture, and the scene repaints little") {
  Windowless viewer({"cat", "dog", "bat"});
  Model& model = viewer.model;
  model.view = View::crowd;
  model.playing = false;
  model.crowd.settings = {.count = 400, .moving = 1, .mixed = false};
  viewer.run();
  const Image batch = std::exchange(viewer.image, Image(640, 400));
  for (const Painter painter : {Painter::cairo, Painter::scene}) {
    model.crowd.toggle(painter);
    viewer.run();
    CHECK(compare(batch, viewer.image).largest <= 1);
  }
  model.playing = true;
  viewer.run(10);
  model.crowd.time += 0.2;
  viewer.run();
  REQUIRE(model.crowd.dirty().size() == 1);
  CHECK(model.crowd.dirty().front().width < 120);
}

TEST_CASE("a crowd that has to bake everything stops early") {
  Model model({"slime"}, false);
  model.view = View::crowd;
  model.crowd.settings.count = Crowd::max_count;
  model.cache.cache = false;
  Image image(320, 200);
  model.paint(image, 1, {});
  CHECK(model.crowd.painted() > 0);
  CHECK(model.crowd.painted() < Crowd::max_count);
}

TEST_CASE("bad usage, bad characters and a missing display are told apart") {
  const ScratchFolder folder;
  folder.write("bad.toml", pip("no colour"));
  const auto expect = [&](const std::string& arguments, int status, const std::string& message) {
    const Outcome outcome = folder.run(
        "env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR -u SDL_VIDEODRIVER \"$SPRITE_VIEWER\" " +
        arguments);
    INFO(arguments, ": ", outcome.err);
    CHECK(outcome.status == status);
    CHECK(outcome.err.find(message) != std::string::npos);
  };
  expect("cat --quit-after 1", 1, "no display");
  expect("bad.toml", 1, "bad.toml:6:");
  expect("kat", 1, "unknown character");
  expect("cat --clip tango", 1, "tango");
  expect("cat --facing north", 1, "north");
  expect("--max-frames 0", 2, "--max-frames");
  expect("--follow", 2, "--stats");
}

}  // namespace
}  // namespace sprite::viewer

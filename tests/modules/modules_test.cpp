// What a module gives works if it was built, and otherwise fails with the name of its option.
#include <sprite/sprite.h>

#include <atomic>
#include <cstdlib>
#include <thread>

#include <sprite/sprite.hpp>

#include "support/character_files.hpp"
#include "support/scratch_folder.hpp"

namespace sprite::testing {
namespace {

bool is_off(const std::string& option) {
  const char* off = std::getenv("SPRITE_MODULES_OFF");
  if (off == nullptr) throw Error("SPRITE_MODULES_OFF is not set; run the tests through meson");
  return std::string_view(off).find(option) != std::string_view::npos;
}

/// `error` names the first of `options` that is off, and is empty if none is.
void check_needs(const std::string& error, const std::vector<std::string>& options) {
  const auto off = std::ranges::find_if(options, is_off);
  if (off == options.end()) {
    CHECK(error.empty());
  } else {
    check_says(error, "configure with -D" + *off + "=true");
  }
}

std::string error_in_c(sprite_status status) {
  if (status == SPRITE_OK) return "";
  CHECK(status == SPRITE_ERROR_INPUT);
  return sprite_last_error();
}

}  // namespace

TEST_CASE("every build dresses, turns and bakes the built-in characters") {
  for (const std::string& name : builtin_names()) {
    CAPTURE(name);
    CHECK(ink_area(portrait(builtin(name), {.facing = Facing::down}, {.wear = {"hat"}})) > 100);
  }
}

TEST_CASE("sheets, animations and stills need export") {
  const ScratchFolder folder;
  const std::vector looks{builtin("slime").look()};
  check_needs(error_of([&] { export_sheet(looks, folder.path(), {.clips = {"idle"}}); }), {"export"});
  check_needs(error_of([&] { export_animation(looks, folder.path() / "a.png"); }), {"export"});
  check_needs(error_of([&] { encode_png(bake(looks[0], Pose{})); }), {"export"});
  CHECK(std::filesystem::is_empty(folder.path()) == is_off("export"));
}

TEST_CASE("seeds need the generator, and those of people the wardrobe too") {
  check_needs(error_of([] { generate("7"); }), {"generator"});
  check_needs(error_of([] { generate("7", {.kind = Kind::person}); }), {"generator", "wardrobe"});
  check_needs(error_of([] { traits_of(Kind::monster); }), {"generator", "wardrobe"});
}

TEST_CASE("a file that wears stock pieces needs the wardrobe, and is told on which line") {
  const std::string error = problems_in("format = 1\nname = 'pat'\ntraits = { mannequin = 'human' }\n");
  check_needs(error, {"wardrobe"});
  if (is_off("wardrobe")) check_says(error, "f.toml:3:");
}

TEST_CASE("a file with a mannequin of its own needs no wardrobe") {
  const Character lump = parse_character(R"(format = 1
name = "lump"
traits = { mannequin = "lump" }

[piece.lump]
slot = "mannequin"
body = "blob"
slots = ["head"]
layers = { right = ["body"], down = ["body"], up = ["body"] }
joint.body = [0, -20]
part = [{ id = "trunk", joint = "body", blob = { at = [0, -20], radius = 20 }, fill = "grey" }]
)");
  CHECK(ink_area(portrait(lump)) > 1000);
}

TEST_CASE("a file that shows a picture needs pictures, and is told on which line") {
  const ScratchFolder folder;
  Image art(8, 8);
  art.fill({1, 0, 0, 1});
  const std::string png = (folder.path() / "art.png").string();
  REQUIRE(cairo_surface_write_to_png(art.surface(), png.c_str()) == CAIRO_STATUS_SUCCESS);
  const std::string error =
      problems_in(bare_file("[[part]]\njoint = 'body'\nimage = 'art.png'\n"), folder.path() / "f.toml");
  check_needs(error, {"pictures"});
  if (is_off("pictures")) check_says(error, "f.toml:8:");
  check_needs(error_of([&] { load_picture(png); }), {"pictures"});
}

TEST_CASE("the C interface names the options too") {
  const ScratchFolder folder;
  sprite_character* character = nullptr;
  check_needs(error_in_c(sprite_character_generate("7", &character)), {"generator"});
  sprite_character_free(character);

  sprite_look* look = nullptr;
  REQUIRE(sprite_character_open("slime", &character) == SPRITE_OK);
  REQUIRE(sprite_look_create(character, nullptr, &look) == SPRITE_OK);
  check_needs(error_in_c(sprite_export_sheet(look, folder.path().string().c_str(), nullptr)), {"export"});
  sprite_look_free(look);
  sprite_character_free(character);

  sprite_tracing* tracing = nullptr;
  const std::string error = error_in_c(sprite_trace("text", 4, nullptr, &tracing));
  CHECK(tracing == nullptr);
  CHECK((error.find("-Dpictures=true") != std::string::npos) == is_off("pictures"));
}

TEST_CASE("workers and jobs are accepted by every build, and without threads the caller does their work") {
  std::atomic<int> bakes = 0;
  std::atomic<int> elsewhere = 0;
  const auto paint = [&, caller = std::this_thread::get_id()](cairo_t* cr, const Pose&, const Palette&) {
    ++bakes;
    if (std::this_thread::get_id() != caller) ++elsewhere;
    cairo_rectangle(cr, -4, -8, 8, 8);
    cairo_fill(cr);
  };
  const Look look = define({.name = "square", .paint = paint}).look();
  Renderer renderer({.workers = 3});
  renderer.prewarm(look, builtin("cat").clip("run"));
  renderer.finish_pending();
  CHECK(renderer.stats().frames > 1);
  CHECK(bake(look, std::vector<Pose>(8), 1, 4).size() == 8);
  CHECK(bakes > 8);
  if (is_off("threads")) CHECK(elsewhere == 0);
}

}  // namespace sprite::testing

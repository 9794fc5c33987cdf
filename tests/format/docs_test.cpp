#include <sprite/files.hpp>
#include <sprite/picture.hpp>
#include <sprite/png.hpp>

#include "motion/channels.hpp"
#include "support/character_files.hpp"
#include "support/scratch_folder.hpp"

namespace sprite::testing {
namespace {

std::string source(const std::filesystem::path& name) { return read_file(source_path(name), SIZE_MAX); }

std::vector<std::string> all_between(const std::string& text, const std::string& open,
                                     const std::string& close) {
  std::vector<std::string> found;
  for (std::size_t at = 0; (at = text.find(open, at)) != std::string::npos;) {
    at += open.size();
    found.push_back(text.substr(at, text.find(close, at) - at));
  }
  return found;
}

TEST_CASE("the tutorial can be followed to the end") {
  const ScratchFolder folder;
  const Outcome outcome = folder.run("\"$SPRITE_SOURCE_DIR/tests/format/follow_tutorial.sh\"");
  // The part about drawings comes last.
  if (reads_svg()) CHECK_MESSAGE(outcome.status == 0, outcome.err);
  if (!reads_svg()) check_says(outcome.err, "built without SVG");
  CHECK(load(folder / "pip.toml").clips().size() == 15);
  check_says(folder.read("out/pip.json"), "pip/wiggle/0000");

  const std::string tutorial = source("docs/tutorial.md");
  for (const std::string& picture : all_between(tutorial, "(pictures/tutorial-", ")")) {
    CHECK(std::filesystem::exists(source_path("docs/pictures/tutorial-" + picture)));
    if (reads_svg() || picture != "fox.png") CHECK(read_png(folder / picture).width() > 200);
  }
  const std::string mistaken = replaced(folder.read("pip.toml"), "fill = \"radish\"", "fill = \"raddish\"");
  CHECK(problems_in(mistaken, "pip.toml") == all_between(tutorial, "```text\n", "\n```").at(0));
}

TEST_CASE("every example of the reference loads") {
  const ScratchFolder folder;
  for (const char* name : {"badge.png", "kid.png"})
    folder.write(name, encode_png(portrait(builtin("slime"))));
  const std::vector<std::string> examples =
      all_between(source("docs/character-files.md"), "```toml\n", "```");
  REQUIRE(examples.size() > 5);
  for (const std::string& example : examples)
    CHECK(problems_in(example.starts_with("format") ? example : examples[0] + example, folder / "f.toml") ==
          "");
}

TEST_CASE("the reference names every key, channel, state and stock clip") {
  std::vector<std::string> names = detail::channel_names();
  const auto add = [&](const auto& more) {
    for (const auto& name : more) names.emplace_back(name);
  };
  add(detail::eyes_names);
  add(detail::mouth_names);
  add(detail::effect_names);
  add(stock_clip_names());
  for (const auto& file : std::filesystem::directory_iterator(source_path("libsprite/format"))) {
    for (const char* asking : {"table[\"", "table.required(\"", "take(\""})
      add(all_between(source(file.path()), asking, "\""));
  }
  REQUIRE(names.size() > 150);
  const std::string reference = source("docs/character-files.md") + source("docs/pieces.md");
  for (const std::string& name : names) {
    const bool named = reference.find("`" + name + "`") != std::string::npos ||
                       reference.find("`" + name + " = ") != std::string::npos;
    CHECK_MESSAGE(named, name);
  }
}

}  // namespace
}  // namespace sprite::testing

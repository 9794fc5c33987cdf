#include <doctest/doctest.h>

#ifndef _WIN32
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <csignal>
#include <thread>

#include <sprite/animation.hpp>

#include "contents.hpp"
#include "subjects.hpp"
#include "support/threads.hpp"

#ifndef _WIN32
namespace {

/// When positive, the process is killed just before that many more renames.
int renames_to_live = 0;

}  // namespace

/// Takes the place of the C library's, so that a kill can fall between any two renames.
extern "C" int rename(const char* from, const char* to) noexcept {  // NOLINT(readability-inconsistent-*)
  if (renames_to_live == 1) (void)std::raise(SIGKILL);
  if (renames_to_live > 1) --renames_to_live;
  return renameat(AT_FDCWD, from, AT_FDCWD, to);
}
#endif

namespace sprite::testing {
namespace {

/// Two exports of one name that differ in every way. Each has files that the other lacks.
SheetOptions earlier_export() {
  return {.clips = {"wink", "leap"}, .jobs = 1, .format = "love", .variants = {2}, .loose = true};
}
SheetOptions later_export() { return {.scale = 0.5, .clips = {"wink"}, .jobs = 1, .fps = 5, .loose = true}; }

/// What exports leave in an empty folder.
Contents fresh(const std::vector<SheetOptions>& exports) {
  const ScratchFolder folder;
  for (const SheetOptions& options : exports) export_sheet(probe().look(), folder.path(), options);
  return contents_of(folder);
}

#ifndef _WIN32
/// Runs `work` in a child process, and tells whether that was killed.
bool is_killed(const std::function<void()>& work) {
  const pid_t child = fork();
  if (child == 0) _exit(error_of(work).empty() ? 0 : 1);
  int status = 0;
  REQUIRE(waitpid(child, &status, 0) == child);
  REQUIRE((WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : WEXITSTATUS(status) == 0));
  return WIFSIGNALED(status);
}
#endif

TEST_CASE("in every format, a user's own files stop the export, are all named, and give way to force") {
  for (const std::string& format : sheet_formats()) {
    CAPTURE(format);
    SheetOptions options{.clips = {"wink"}, .format = format, .loose = true};
    const Contents expected = fresh({options});
    const ScratchFolder folder;
    for (const auto& file : expected) {
      if (file.first != ".sprite-exports") folder.write(file.first, "mine");
    }
    const Contents before = contents_of(folder);
    CHECK_THROWS_AS(export_sheet(probe().look(), folder.path(), options), FilesInTheWay);
    const std::string error = error_of([&] { export_sheet(probe().look(), folder.path(), options); });
    for (const auto& file : before) CHECK(contains(error, (folder / file.first).string() + ": "));
    CHECK(contains(error, "--force"));
    CHECK(contents_of(folder) == before);
    options.force = true;
    export_sheet(probe().look(), folder.path(), options);
    CHECK(contents_of(folder) == expected);
  }
}

TEST_CASE("an edit of one byte protects an exported file, from replacement and from removal") {
  const ScratchFolder folder;
  export_sheet(probe().look(), folder.path(), earlier_export());
  for (const std::string name : {"probe.html", "probe.lua"})
    folder.write(name, "!" + folder.read(name).substr(1));
  const Contents before = contents_of(folder);
  SheetOptions options = later_export();
  const std::string error = error_of([&] { export_sheet(probe().look(), folder.path(), options); });
  CHECK(contains(error, "probe.html: this file was edited"));
  CHECK(!contains(error, "probe.png"));
  CHECK(contents_of(folder) == before);

  options.force = true;
  export_sheet(probe().look(), folder.path(), options);
  Contents expected = fresh({options});
  expected["probe.lua"] = before.at("probe.lua");
  CHECK(contents_of(folder) == expected);
}

TEST_CASE("exporting again leaves what a first export would, and the user's files") {
  const ScratchFolder folder;
  export_sheet(probe().look(), folder / "a", earlier_export());
  Contents expected = fresh({later_export()});
  for (const std::string name : {"probe/wink/0099.png", "probe@3x.png", "notes.txt"})
    folder.write("a/" + name, expected[name] = "mine");
  // The record goes with a folder that is moved.
  std::filesystem::rename(folder / "a", folder / "b");
  export_sheet(probe().look(), folder / "b", later_export());
  CHECK(contents_of(folder, "b") == expected);
  CHECK(!std::filesystem::exists(folder / "b/probe/leap"));
}

TEST_CASE("a player stays until the last sheet that uses it changes format") {
  const ScratchFolder folder;
  const std::vector looks{probe("a").look(), probe("b").look()};
  export_sheet(looks, folder.path(), {.clips = {"wink"}, .format = "love"});
  export_sheet(looks[0], folder.path(), {.clips = {"wink"}, .format = "css"});
  CHECK(!contents_of(folder).contains("a.lua"));
  CHECK(contents_of(folder).contains("b.lua"));
  CHECK(contents_of(folder).contains("sprite_player.lua"));
  export_sheet(looks[1], folder.path(), {.clips = {"wink"}, .format = "css"});
  CHECK(!contents_of(folder).contains("sprite_player.lua"));
}

TEST_CASE("one export does not break another by replacing a part of it") {
  const ScratchFolder folder;
  const std::vector looks{probe().look()};
  export_sheet(looks, folder.path(), {.clips = {"wink"}, .format = "godot4"});
  const Contents before = contents_of(folder);
  CHECK(contains(error_of([&] { export_animation(looks, folder / "probe.png"); }), "the sheet probe"));
  SheetOptions atlas{.clips = {"wink"}, .format = "godot4", .atlas = "all"};
  CHECK(contains(error_of([&] { export_sheet(looks, folder.path(), atlas); }),
                 "probe.tres: this file belongs"));
  CHECK(contents_of(folder) == before);
  atlas.force = true;
  export_sheet(looks, folder.path(), atlas);
  atlas.force = false;
  atlas.scale = 0.5;
  CHECK(error_of([&] { export_sheet(looks, folder.path(), atlas); }) == "");
}

TEST_CASE("with no record, files that are empty or already right are not in the way") {
  const ScratchFolder folder;
  export_sheet(probe().look(), folder.path(), later_export());
  std::filesystem::remove(folder / ".sprite-exports");
  folder.write("probe.json", "");
  export_sheet(probe().look(), folder.path(), later_export());
  CHECK(contents_of(folder) == fresh({later_export()}));
}

TEST_CASE("a damaged record removes nothing outside its folder, and its sound lines still count") {
  const ScratchFolder folder;
  export_sheet(probe().look(), folder / "out", earlier_export());
  // 0xcbf43926 is the published CRC-32 of these digits.
  const std::filesystem::path outside = folder.write("outside.txt", "123456789");
  folder.write("out/inside.txt", "123456789");
  if (!on_windows) std::filesystem::create_directory_symlink("..", folder / "out/up");
  std::string record = "<<<<<<< HEAD\n" + folder.read("out/.sprite-exports") + "=======\n";
  for (const std::string& path : std::vector<std::string>{"../outside.txt", outside.generic_string(),
                                                          "/" + outside.relative_path().generic_string(),
                                                          "up/outside.txt", "inside.txt", ""})
    record += '"' + path + "\" \"sheet probe\" cbf43926-9\n";
  folder.write("out/.sprite-exports", record + "\"cut sho");
  export_sheet(probe().look(), folder / "out", later_export());
  CHECK(folder.read(outside) == "123456789");
  CHECK(contents_of(folder, "out") == fresh({later_export()}));
}

TEST_CASE("exports at once leave one of them whole") {
  const std::vector exports{earlier_export(), later_export()};
  const std::vector whole{fresh({exports[0]}), fresh({exports[1]})};
  const Look look = probe().look();
  for (int round = 0; round < 20; ++round) {
    const ScratchFolder folder;
    std::vector<std::string> errors(4);
    on_threads(errors.size(), [&](std::size_t i) {
      errors[i] = error_of([&] { export_sheet(look, folder.path(), exports[i % 2]); });
    });
    CHECK(errors == std::vector<std::string>(4));
    CHECK(std::ranges::count(whole, contents_of(folder)) == 1);
  }
}

#ifndef _WIN32
TEST_CASE("wherever an export is killed, the next one in the folder leaves it undone or finished") {
  const Look look = probe().look();
  const SheetOptions other{.clips = {"wink"}, .jobs = 1, .format = "css", .names = {"other"}};
  const Contents undone = fresh({earlier_export(), other});
  const Contents finished = fresh({later_export(), other});
  for (const bool renaming : {false, true}) {
    int kills = 0;
    for (bool killed = true; killed;) {
      CAPTURE(renaming);
      CAPTURE(kills);
      const ScratchFolder folder;
      export_sheet(look, folder.path(), earlier_export());
      killed = is_killed([&] {
        SheetOptions options = later_export();
        if (renaming) renames_to_live = kills + 1;
        options.progress = [&, left = kills](double done) mutable {
          if (!renaming && done == 1 && left-- == 0) (void)std::raise(SIGKILL);
        };
        export_sheet(look, folder.path(), options);
      });
      export_sheet(look, folder.path(), other);
      // The first rename decides.
      CHECK(contents_of(folder) == (!killed || (renaming && kills > 0) ? finished : undone));
      kills += killed ? 1 : 0;
    }
    CHECK(kills >= 6);
  }
}

TEST_CASE("repairing a killed export spares a file that was edited since") {
  const ScratchFolder folder;
  const Look look = probe().look();
  export_sheet(look, folder.path(), earlier_export());
  REQUIRE(is_killed([&] {
    renames_to_live = 2;
    export_sheet(look, folder.path(), later_export());
  }));
  folder.write("probe.html", "mine");
  CHECK_THROWS_AS(export_sheet(look, folder.path(), later_export()), FilesInTheWay);
  Contents expected = fresh({later_export()});
  expected["probe.html"] = "mine";
  CHECK(contents_of(folder) == expected);
}
#endif

TEST_CASE("every command that exports needs --force for a user's file, and none for its own") {
  for (const std::string command : {"sheet slime --clip hurt -o .", "anim slime -o slime.png",
                                    "frame slime -o slime.png", "gallery slime -o slime.png"}) {
    CAPTURE(command);
    const ScratchFolder folder;
    folder.write("slime.png", "mine");
    const Outcome refused = folder.run("sprite " + command + " --scale 0.2");
    CHECK(refused.status == 1);
    CHECK(contains(refused.err, "slime.png: "));
    CHECK(contains(refused.err, "--force"));
    CHECK(contents_of(folder) == Contents{{"slime.png", "mine"}});
    CHECK(folder.run("sprite " + command + " --scale 0.2 --force").status == 0);
    const std::string first = folder.read("slime.png");
    CHECK(folder.run("sprite " + command + " --scale 0.3").status == 0);
    CHECK(folder.read("slime.png") != first);
  }
}

TEST_CASE("an exported picture that a character is drawn from is neither forced nor removed") {
  const ScratchFolder folder;
  REQUIRE(folder
              .run("sprite sheet slime -o . --name hero --clip hurt --loose --scale 0.3 && "
                   "sprite new -o hero.toml --from hero/hurt/0000.png")
              .status == 0);
  const std::string art = folder.read("hero/hurt/0000.png");
  CHECK(folder.run("sprite sheet hero.toml -o . --clip hurt --loose --force").status == 1);
  CHECK(folder.run("sprite sheet hero.toml -o . --clip hurt").status == 0);
  CHECK(contents_of(folder, "hero") == Contents{{"hurt/0000.png", art}});
}

}  // namespace
}  // namespace sprite::testing

#include <doctest/doctest.h>

#include <algorithm>
#include <locale>

#include <sprite/error.hpp>

#include "contents.hpp"
#include "subjects.hpp"
#include "support/scratch_folder.hpp"

namespace sprite::testing {
namespace {

namespace fs = std::filesystem;

/// Numbers as in German, for as long as it lives.
class DecimalCommas {
 public:
  DecimalCommas() : before_(std::locale::global(std::locale(std::locale::classic(), new Punctuation))) {}
  DecimalCommas(const DecimalCommas&) = delete;
  DecimalCommas& operator=(const DecimalCommas&) = delete;
  ~DecimalCommas() { std::locale::global(before_); }

 private:
  struct Punctuation : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\1"; }
  };
  std::locale before_;
};

TEST_CASE("the same bytes come from any number of jobs, locale and folder, with no absolute path") {
  const std::vector looks{probe().look(), builtin("bee").look()};
  for (const std::string& format : sheet_formats()) {
    CAPTURE(format);
    const ScratchFolder folder;
    SheetOptions options{
        .scale = 0.5, .clips = {"hurt", "leap"}, .jobs = 1, .format = format, .variants = {1.5}};
    export_sheet(looks, folder / "one", options);
    const DecimalCommas commas;
    options.jobs = 5;
    export_sheet(looks, folder / "deep/er two", options);
    const Contents files = contents_of(folder, "one");
    CHECK(files == contents_of(folder, "deep/er two"));
    for (const auto& file : files) CHECK(!contains(file.second, folder.path().filename().string()));
  }
}

TEST_CASE("the command writes the same bytes on every run, as does the library") {
  const ScratchFolder folder;
  const Outcome outcome = folder.run(
      "sprite sheet slime -o a --clip walk && LC_ALL=de_DE.UTF-8 sprite sheet slime -q -o b --clip walk "
      "--jobs 3");
  CHECK(outcome.out == "a/slime.png\na/slime.json\na/sprite-pixi.js\na/slime.html\n");
  CHECK(outcome.err.starts_with("slime: "));
  CHECK(outcome.err.ends_with(" of texture memory\n"));
  export_sheet(builtin("slime").look(), folder / "c", {.clips = {"walk"}});
  CHECK(contents_of(folder, "a") == contents_of(folder, "b"));
  CHECK(contents_of(folder, "a") == contents_of(folder, "c"));
}

TEST_CASE("each flag of the command sets its option") {
  const ScratchFolder folder;
  const std::vector looks{builtin("slime").look(), builtin("bee").look()};
  const std::vector<std::pair<std::string, SheetOptions>> cases{
      {"--format LOVE --atlas both --name a --name b --height 20 --fps 5 --variants 2 --no-preview",
       {.format = "love",
        .atlas = "both",
        .names = {"a", "b"},
        .height = 20,
        .fps = 5,
        .variants = {2},
        .preview = false}},
      {"--scale 0.5 --shadow --flip --columns 3 --margin 2 --padding 3 --border 4 --extrude 1 --power-of-two",
       {.scale = 0.5,
        .shadow = 0.25,
        .flip = true,
        .layout = SheetLayout::grid,
        .columns = 3,
        .margin = 2,
        .padding = 3,
        .border = 4,
        .extrude = 1,
        .power_of_two = true}},
      {"--scale 0.5 --layout strip --shadow-opacity 0.5 --loose --frame-name '{name}-{frame}'",
       {.scale = 0.5,
        .frame_name = "{name}-{frame}",
        .shadow = 0.5,
        .layout = SheetLayout::strip,
        .loose = true}},
      {"--scale 0.5 --image PNG8 --format aseprite --trim",
       {.scale = 0.5, .format = "aseprite", .trim = true, .image = PageImage::png8}},
      {"--scale 0.5 --no-trim --no-merge --max-size 300",
       {.scale = 0.5, .max_size = 300, .trim = false, .merge = false}}};
  for (auto [flags, options] : cases) {
    CHECK(folder.run("rm -rf cli api; sprite sheet slime bee -q -o cli --clip hurt " + flags).err == "");
    options.clips = {"hurt"};
    export_sheet(looks, folder / "api", options);
    CHECK(contents_of(folder, "cli") == contents_of(folder, "api"));
  }
}

TEST_CASE("bad usage exits with 2 and bad input with 1, and neither writes anything") {
  const ScratchFolder folder;
  for (const std::string flags : {"", "cat --format unity", "cat --scale 2 --height 9",
                                  "cat --layout strip --columns 2", "cat --fps 0"})
    CHECK(folder.run("sprite sheet -o out " + flags).status == 2);
  for (const std::string flags :
       {"nobody", "cat --clip nothing", "cat cat", "cat --max-size 64", "cat --scale 100"})
    CHECK(folder.run("sprite sheet -o out " + flags).status == 1);
  CHECK(fs::is_empty(folder.path()));
}

TEST_CASE("no name leaves the output folder, or makes a file that some system refuses") {
  for (const std::string name : {"../up", "..", "/root", "a\\..\\b", ".hidden", "nul", "what?#%*:", "a@2x"}) {
    for (const std::string& format : sheet_formats()) {
      const ScratchFolder folder;
      const std::vector<fs::path> files = export_sheet(probe(name, "../../clip").look(), folder / "a/b/out",
                                                       {.clips = {"../../clip"},
                                                        .jobs = 1,
                                                        .format = format,
                                                        .frame_name = "/../{name}/{clip}/../{frame}",
                                                        .loose = true});
      Contents inside = contents_of(folder, "a/b/out");
      CHECK(inside.size() == contents_of(folder).size());
      inside.erase(".sprite-exports");
      CHECK(inside.size() == files.size());
      for (const auto& file : inside) {
        CAPTURE(file.first);
        CHECK(file.first.find_first_of("\\?#%*:@") == std::string::npos);
        CHECK(!file.first.starts_with("."));
        CHECK(!file.first.starts_with("nul."));
      }
    }
  }
}

TEST_CASE("sheets that would overwrite each other are refused") {
  const ScratchFolder folder;
  for (const char* other : {"A_B", "a/b", "a_b-1"}) {
    const std::vector looks{probe("a_b").look(), probe(other).look()};
    CHECK(contains(
        error_of([&] { export_sheet(looks, folder.path(), {.clips = probe_clips(), .max_size = 90}); }),
        "two files"));
  }
  CHECK(fs::is_empty(folder.path()));
}

TEST_CASE("a failed export gives an error and leaves earlier files whole") {
  const ScratchFolder folder;
  REQUIRE(
      folder.run("sprite sheet slime -o out --clip hurt && sprite anim slime -o out/slime.apng --clip hurt")
          .status == 0);
  Contents before = contents_of(folder, "out");
  Outcome outcome;
  std::string cause;
#ifndef _WIN32
  SUBCASE("a disk that fills up during a sheet") {
    // At this scale the page fits the limit and the JSON does not.
    outcome = folder.run("ulimit -f 64; sprite sheet slime -o out --scale 0.05");
    cause = "out/slime.json: cannot write the file";
  }
  SUBCASE("a disk that fills up during an animation") {
    outcome = folder.run("ulimit -f 8; sprite anim slime -o out/slime.apng");
    cause = "out/slime.apng: cannot write the file";
  }
#endif
  SUBCASE("a folder that cannot be made") {
    outcome = folder.run("sprite sheet slime -o out/slime.png/inside --clip hurt");
    cause = "cannot create the folder";
  }
  SUBCASE("a last file that cannot be written") {
    before.erase("slime.html");
    outcome = folder.run("rm out/slime.html; mkdir out/slime.html; sprite sheet slime -o out --clip idle");
    cause = "out/slime.html: cannot write the file";
  }
#ifndef _WIN32
  SUBCASE("an interrupt") {
    // The export cannot end before the signal: it writes to two pipes in turn, and the signal is sent
    // between.
    before.erase("slime.json");
    before.erase("slime.html");
    outcome = folder.run(
        "cd out; rm slime.json slime.html; mkfifo slime.json slime.html; sprite sheet slime -o . --clip idle "
        "& job=$!; "
        "cat slime.json >/dev/null; kill -TERM $job; exec 3<>slime.html; wait $job");
    cause = "interrupted";
  }
#endif
  CHECK(outcome.status == 1);
  CAPTURE(outcome.err);
  CHECK(contains(outcome.err, cause));
  CHECK(contents_of(folder, "out") == before);
}

TEST_CASE("progress rises to 1, and throwing from it stops the export at any point") {
  const ScratchFolder folder;
  const Look look = probe().look();
  std::vector<double> reports;
  export_sheet(look, folder / "whole",
               {.clips = {"wink"}, .progress = [&](double done) { reports.push_back(done); }});
  REQUIRE(reports.size() > 4);
  CHECK(std::ranges::is_sorted(reports));
  CHECK(reports.front() < 0.5);
  CHECK(reports.back() == 1);
  const Contents before = contents_of(folder);
  for (std::size_t last = 0; last < reports.size(); ++last) {
    std::size_t calls = 0;
    const Progress stop = [&](double) {
      if (calls++ >= last) throw Error("stop");
    };
    CHECK(error_of([&] {
            export_sheet(look, folder / "whole", {.scale = 2, .clips = {"wink"}, .progress = stop});
          }) == "stop");
    CHECK(contents_of(folder) == before);
  }
}

TEST_CASE("long work shows a bar on a terminal, and wipes it" * doctest::skip(on_windows)) {
  const ScratchFolder folder;
  // The pipe holds the export up for longer than the bar waits.
  const Outcome outcome = folder.run(
      "mkfifo slime.json slime.png; (cat slime.png; sleep 0.4; cat slime.json) >/dev/null & "
      "script -qec 'sprite sheet slime -o . --clip hurt -q' /dev/null </dev/null");
  CHECK(outcome.status == 0);
  CHECK(contains(outcome.out, "] 100%"));
  CHECK(outcome.out.ends_with("\r\033[K"));
}

}  // namespace
}  // namespace sprite::testing

#include <fmt/format.h>

#include <chrono>
#include <set>

#include <sprite/sheet.hpp>

#include "bench.hpp"

// Everything that `sprite sheet` does at scale 2, on all processors, short of writing to the disk.

namespace sprite::bench {
namespace {

std::vector<Sheet> exported(std::span<const Look> looks) {
  std::vector<Sheet> sheets = build_sheets(looks, {.scale = 2});
  for (const Sheet& sheet : sheets) {
    describe_sheet(sheet);
    preview_sheet(sheet);
  }
  return sheets;
}

/// The share of the pages that frames and their padding leave empty, in percent.
double unused(const Sheet& sheet) {
  const int padding = SheetOptions{}.padding;
  double area = 0;
  for (const SheetPage& page : sheet.pages) area += 1.0 * page.width * page.height;
  double used = 0;
  std::set<std::tuple<std::size_t, int, int>> seen;
  for (const SheetClip& clip : sheet.characters.front().clips) {
    for (const SheetFrame& frame : clip.frames) {
      if (seen.emplace(clip.page, frame.rect.x, frame.rect.y).second)
        used += (frame.rect.width + padding) * (frame.rect.height + padding);
    }
  }
  return 100 * (1 - used / area);
}

}  // namespace

void bench_export(Bench& bench) {
  const std::vector subject{bench.subject().look()};
  const Sheet sheet = exported(subject).front();
  bench.add({"Sheet at scale 2", bench.time({{[&] { exported(subject); }}}).front() / 1000, "ms"});
  bench.bound("Its page, unused", unused(sheet), "%", 9);
  bench.add({"Its PNG", static_cast<double>(sheet.pages.front().image.bytes.size()) / 1000, "kB"});

  std::vector<Look> cast;
  for (const std::string& name : builtin_names()) cast.push_back(builtin(name).look());
  const auto start = std::chrono::steady_clock::now();
  exported(cast);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  bench.bound(fmt::format("Sheets of all {} built-ins", cast.size()), taken.count(), "s", 3);
}

}  // namespace sprite::bench

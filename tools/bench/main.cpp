#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>
#include <thread>

#ifdef __APPLE__
#include <sys/sysctl.h>

#include <array>
#endif

#include <sprite/draw.hpp>
#include <sprite/files.hpp>

#include "arguments.hpp"
#include "bench.hpp"

namespace sprite::bench {
namespace {

struct Section {
  std::string name;
  void (*run)(Bench&);
};

const std::vector<Section>& sections() {
  static const std::vector<Section> all{
      {"draw", bench_draw},       {"cache", bench_cache},
      {"bake", bench_bake},       {"drawing", bench_drawing},
      {"facing", bench_facing},   {"crowd", bench_crowd},
      {"budget", bench_budget},   {"scene", bench_scene},
      {"export", bench_export},   {"people", bench_people},
      {"width", bench_width},
#ifdef SPRITE_BLEND2D
      {"blend2d", bench_blend2d}, {"blend2d-bakes", bench_blend2d_bakes},
#endif
  };
  return all;
}

struct Arguments {
  std::vector<std::string> only;
  std::string character = "cat";
  std::string json;
  std::string simd;
  double seconds = 0.15;
};

std::string processor_name() {
#ifdef __APPLE__
  std::array<char, 256> name{};
  std::size_t size = name.size() - 1;
  if (sysctlbyname("machdep.cpu.brand_string", name.data(), &size, nullptr, 0) == 0) return name.data();
#else
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) return line.substr(line.find(':') + 2);
  }
#endif
  return "unknown processor";
}

void write_json(const Bench& bench, const std::string& file) {
  nlohmann::ordered_json json{{"version", version()},
                              {"processor", processor_name()},
                              {"cores", std::thread::hardware_concurrency()},
                              {"simd", simd_target()},
                              {"cairo", cairo_version_string()},
                              {"character", bench.subject().name()}};
  for (const Row& row : bench.rows()) {
    nlohmann::ordered_json entry{{"work", row.work}, {"unit", row.unit}, {"ours", row.ours}};
    if (row.has_baseline()) {
      entry.update({{"baseline", row.baseline},
                    {"baseline_name", row.baseline_name},
                    {"ratio", row.baseline / row.ours}});
    }
    if (row.bounded || row.target > 0) entry.update({{"target", row.target}, {"met", row.meets_target()}});
    json["rows"].push_back(std::move(entry));
  }
  write_file(file, json.dump(2) + "\n");
}

void run(const Arguments& arguments) {
  if (!arguments.simd.empty()) limit_simd(arguments.simd);
  Bench bench(open_character(arguments.character), arguments.seconds);
  fmt::print("libsprite {}, Cairo {}, {} on {}; subject: {}\n", version(), cairo_version_string(),
             simd_target(), processor_name(), bench.subject().name());
  for (const Section& section : sections()) {
    if (!arguments.only.empty() && std::ranges::count(arguments.only, section.name) == 0) continue;
    fmt::print("\n");
    section.run(bench);
  }
  if (!arguments.json.empty()) write_json(bench, arguments.json);
}

}  // namespace
}  // namespace sprite::bench

int main(int argc, char** argv) {
  using namespace sprite::bench;
  Arguments arguments;
  std::vector<std::string> names;
  for (const Section& section : sections()) names.push_back(section.name);
  sprite::cli::Command program("sprite-bench",
                               "Times libsprite beside its baselines. Run it on a quiet machine.",
                               "  sprite-bench\n"
                               "  sprite-bench draw bake --character pip.toml --json results.json\n"
                               "  sprite-bench --simd avx2");
  program.option("section", arguments.only, fmt::format("Only these of: {}", fmt::join(names, ", ")))
      .value_name("")
      .choices(names);
  program.option("--character", arguments.character, "A built-in name or a character file (default: cat)")
      .value_name("NAME");
  program.option("--json", arguments.json, "Also write the results to this file").value_name("FILE");
  program.option("--simd", arguments.simd, "Hold the kernels to this instruction set").value_name("NAME");
  program.option("--seconds", arguments.seconds, "Time for each measurement (default: 0.15)")
      .value_name("N")
      .range(0.001, 60);
  program.on_run([&] { run(arguments); });
  return program.run(argc, argv);
}

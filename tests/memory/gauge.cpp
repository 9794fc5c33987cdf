#include "memory/gauge.hpp"

#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <iostream>
#include <vector>

#include "heap.hpp"

namespace sprite::testing {
namespace {

/// Leaves out the pages of files, such as the libraries' code. 0 where there is no /proc.
double resident_megabytes() {
  double size = 0;
  double resident = 0;
  double of_files = 0;
  std::ifstream("/proc/self/statm") >> size >> resident >> of_files;
  return (resident - of_files) * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

Growth watch(const std::function<void(const Gauge&)>& work) {
  Growth worst;
  const double before = resident_megabytes();
  work([&](std::uint64_t bytes) {
    const double grown = resident_megabytes() - before;
    const double reported = static_cast<double>(bytes) / 1e6;
    worst = {worst.readings + 1, std::max(worst.process, grown), std::max(worst.reported, reported),
             std::max(worst.excess, grown - 1.25 * reported)};
  });
  return worst;
}

}  // namespace

void skip_unless_measurable() {
  // A sanitizer has a heap of its own, of which the C library knows nothing.
  const std::uint64_t before = bench::heap_bytes();
  const std::vector<char> probe(100'000);
  if (bench::heap_bytes() >= before + probe.size() && resident_megabytes() > 0) return;
  std::cout << "Skipped: the memory in use cannot be measured here.\n" << std::flush;
  std::_Exit(77);
}

Growth measure_growth(const std::function<void(const Gauge&)>& work) {
  skip_unless_measurable();
  std::array<int, 2> ends{};
  REQUIRE(pipe(ends.data()) == 0);
  const pid_t child = fork();
  REQUIRE(child >= 0);
  Growth growth;
  if (child == 0) {
    try {
      growth = watch(work);
    } catch (const std::exception& error) {
      std::cerr << error.what() << '\n';
    }
    std::_Exit(write(ends[1], &growth, sizeof growth) > 0 ? 0 : 1);
  }
  close(ends[1]);
  const ssize_t received = read(ends[0], &growth, sizeof growth);
  close(ends[0]);
  waitpid(child, nullptr, 0);
  REQUIRE(received == sizeof growth);
  REQUIRE(growth.readings > 0);
  return growth;
}

}  // namespace sprite::testing

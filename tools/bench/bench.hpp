#pragma once

#include <cstdint>
#include <functional>
#include <random>
#include <string>
#include <vector>

#include <sprite/character.hpp>

namespace sprite::bench {

/// One result. With a baseline, the target is the least ratio of baseline to ours; without, the most for
/// ours.
struct Row {
  std::string work;
  double ours = 0;
  std::string unit = "us";
  double baseline = 0;
  std::string baseline_name{};
  double target = 0;     ///< With a baseline, 0 for none.
  bool bounded = false;  ///< Without a baseline, whether there is a target.

  [[nodiscard]] bool has_baseline() const { return !baseline_name.empty(); }
  [[nodiscard]] bool meets_target() const;
};

/// Work to time. Each call does `count` operations.
struct Work {
  std::function<void()> run;
  double count = 1;
};

class Bench {
 public:
  /// `seconds` is about how long each piece of work is run for.
  Bench(Character subject, double seconds) : subject_(std::move(subject)), seconds_(seconds) {}

  [[nodiscard]] const Character& subject() const { return subject_; }
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

  /// Microseconds an operation, for each piece of work. They take turns, so that all meet the same machine,
  /// and each is judged by its fastest turn.
  [[nodiscard]] std::vector<double> time(const std::vector<Work>& works) const;

  /// Times both and adds the row.
  void compare(const std::string& work, const Work& ours, const std::string& baseline_name,
               const Work& baseline, double target);
  /// Adds a row whose figure must not pass `most`.
  void bound(const std::string& work, double figure, const std::string& unit, double most);
  /// Adds a row and prints it.
  void add(Row row);

 private:
  Character subject_;
  double seconds_;
  std::vector<Row> rows_;
};

/// Scatters the inputs the same way on every run.
class Scatter {
 public:
  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(engine_()) / 0x1p32;
  }
  std::size_t below(std::size_t count) { return engine_() % count; }

 private:
  std::mt19937 engine_{7};
};

// The sections, one file each.
void bench_draw(Bench& bench);
void bench_cache(Bench& bench);
void bench_bake(Bench& bench);
void bench_drawing(Bench& bench);
void bench_facing(Bench& bench);
void bench_people(Bench& bench);
void bench_crowd(Bench& bench);
void bench_budget(Bench& bench);
void bench_scene(Bench& bench);
void bench_export(Bench& bench);
void bench_width(Bench& bench);
/// Only in a build that found Blend2D.
void bench_blend2d(Bench& bench);
void bench_blend2d_bakes(Bench& bench);

}  // namespace sprite::bench

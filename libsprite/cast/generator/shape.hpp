#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cast/generator/fixed.hpp"

namespace sprite::detail::seeded {

/// A drawing in fixed-point numbers.
class Shape {
 public:
  /// `data` is SVG path data with only M, L, Q, C and Z, each spelled out, and `O x y rx ry` for an ellipse,
  /// which stays upright however it is placed.
  explicit Shape(std::string_view data, const Place& place = {});

  /// Where a ray from `inside`, this many degrees clockwise from straight up, first meets the path.
  [[nodiscard]] Vec edge(Vec inside, Fixed degrees) const;

  /// The `path` or `blob` entry of a part.
  [[nodiscard]] std::string entry() const;
  [[nodiscard]] bool is_blob() const { return steps_.size() == 1 && steps_[0].verb == 'O'; }

 private:
  struct Step {
    char verb = 'Z';
    std::vector<Vec> points{};
  };

  [[nodiscard]] std::vector<Vec> flattened() const;

  std::vector<Step> steps_;
};

}  // namespace sprite::detail::seeded

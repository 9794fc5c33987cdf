#pragma once

#include <sprite/definition.hpp>

#include "core/report.hpp"
#include "rig/skeleton.hpp"

namespace sprite::detail {

/// Validates the parts of one figure, each by itself.
class PartChecker {
 public:
  /// `colors` holds the palette's entries.
  PartChecker(const Skeleton& skeleton, const ColorTable& colors) : skeleton_(skeleton), colors_(colors) {}

  /// Each reports all that is wrong, and returns whether the part can still be shaped.
  [[nodiscard]] bool check_style(const PartDef& def, const Report& report) const;
  bool check_shape(const PartDef& def, const Report& report);

 private:
  const Skeleton& skeleton_;
  const ColorTable& colors_;
  std::size_t points_ = 0;  ///< Of all paths so far.
};

}  // namespace sprite::detail

#include <hwy/highway.h>

#include <sprite/draw.hpp>

#include "core/names.hpp"

namespace sprite {

// Highway lists targets best first, and a better target has a lower bit.

std::string simd_target() { return hwy::TargetName(hwy::SupportedAndGeneratedTargets().front()); }

void limit_simd(const std::string& target) {
  hwy::DisableTargets(0);
  const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  std::vector<std::string> names;
  names.reserve(targets.size());
  for (const std::int64_t bit : targets) names.push_back(detail::folded(hwy::TargetName(bit)));
  hwy::DisableTargets(targets[detail::index_named("instruction set", target, names)] - 1);
}

}  // namespace sprite

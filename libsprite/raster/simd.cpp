#include <sprite/draw.hpp>

#include "core/names.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/simd.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

namespace sprite::detail::HWY_NAMESPACE {

std::int64_t running_target() { return HWY_TARGET; }

}  // namespace sprite::detail::HWY_NAMESPACE

#if HWY_ONCE
namespace sprite {
namespace detail {
namespace {

HWY_EXPORT(running_target);

/// Asks as a kernel would be called. Highway 1.0.3's own query switches back to the best target.
std::int64_t dispatched_target() { return HWY_DYNAMIC_DISPATCH(running_target)(); }

}  // namespace
}  // namespace detail

std::string simd_target() { return hwy::TargetName(detail::dispatched_target()); }

// Highway lists targets best first, and a better target has a lower bit.
void limit_simd(const std::string& target) {
  hwy::DisableTargets(0);
  const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  std::vector<std::string> names;
  names.reserve(targets.size());
  for (const std::int64_t bit : targets) names.push_back(detail::folded(hwy::TargetName(bit)));
  hwy::DisableTargets(targets[detail::index_named("instruction set", target, names)] - 1);
}

}  // namespace sprite
#endif

#pragma once

#include <doctest/doctest.h>
#include <hwy/highway.h>

#include <sprite/draw.hpp>

namespace sprite::testing {

/// Runs `test` once for each instruction set that was compiled and that this processor has.
template <class Test>
void on_every_simd_target(Test test) {
  const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  for (const std::int64_t target : targets) {
    const std::string name = hwy::TargetName(target);
    CAPTURE(name);
    limit_simd(name);
    REQUIRE(simd_target() == name);
    test();
  }
  limit_simd(hwy::TargetName(targets.front()));
}

}  // namespace sprite::testing

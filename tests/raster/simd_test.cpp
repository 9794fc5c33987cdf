#include "every_simd_target.hpp"

namespace sprite::testing {

TEST_CASE("the kernels run on the processor's vectors") {
  const std::string target = simd_target();
  MESSAGE("the kernels are ", target);
  CHECK(target == hwy::TargetName(hwy::SupportedAndGeneratedTargets().front()));
#ifdef __aarch64__
  CHECK(target.starts_with("NEON"));
#endif
}

}  // namespace sprite::testing

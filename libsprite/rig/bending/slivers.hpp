#pragma once

#include "rig/bending/claims.hpp"

namespace sprite::detail::bending {

/// A share can creep round an armpit, and would then stick out as a spur when the arm is raised. This gives
/// what lies across the gap back to the trunk or the limb whose bones can be seen from there.
void return_slivers(Claims& claims, const Anatomy& anatomy);

}  // namespace sprite::detail::bending

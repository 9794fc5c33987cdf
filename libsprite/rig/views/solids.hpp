#pragma once

#include "rig/views/forms.hpp"

namespace sprite::detail {

/// The joint of the rig that `joint` is or hangs on, and the first free joint on the way there, if any.
struct Ancestry {
  JointIndex base = root_joint;
  JointIndex branch = no_joint;
};

Ancestry ancestry_of(const Skeleton& skeleton, JointIndex joint);

/// Whether a joint of the rig carries the head's solid, and not the trunk's.
inline bool is_head(const Skeleton& skeleton, JointIndex base) {
  return !skeleton.is_accessory() && base == head_joint && skeleton.measures.has_head;
}

/// Whether a joint of the rig is one of an arm or a leg.
inline bool is_limb(JointIndex base) { return base > head_joint; }

/// Sets the trunk, the head, `head_ahead` and `legs_abreast`.
void find_solids(const Figure& side, const std::vector<PartDef>& defs, Forms& forms);

}  // namespace sprite::detail

#pragma once

#include <vector>

#include "rig/posed_character.hpp"

// What a blow is struck with, when the pose says. Its box and its effect both follow that.

namespace sprite::detail {

/// The legs that are further out than the others. None unless the pose strikes with a foot.
std::vector<const Chain*> kicking_legs(const Skeleton& skeleton, const Pose& pose);

/// The attack box, without any weapon. `own` is the character's, which serves unless the pose strikes with a
/// foot or a hand.
Rect attack_rect(const HitBox& own, const PosedCharacter& posed);

}  // namespace sprite::detail

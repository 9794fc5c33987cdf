#pragma once

#include "rig/wardrobe/outfit.hpp"

namespace sprite::detail {

/// Gives a description the body, joints, parts, sockets and views of a mannequin in its pieces, and lays its
/// palette, gait and manner over theirs. It is then an ordinary character. The pieces have been validated.
/// Throws `Error` if together they have too many joints or sockets.
void dress_up(CharacterDef& def, const Outfit& outfit);

/// The entries of the pieces, and then `own`.
ColorTable palette_of(const Outfit& outfit, const ColorTable& own);

}  // namespace sprite::detail

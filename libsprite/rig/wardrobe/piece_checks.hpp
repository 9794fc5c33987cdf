#pragma once

#include <functional>
#include <span>

#include "core/report.hpp"
#include "rig/wardrobe/outfit.hpp"

namespace sprite::detail {

/// What a piece may refer to, beyond itself. Names are folded.
struct PieceSetting {
  const PieceDef& mannequin;
  ColorTable colors;
  std::vector<std::string> words;  ///< The names, tags and slots of all that can be worn, sorted.
  std::span<const std::string> channels;
  /// Every piece that can be worn in a slot.
  std::function<std::vector<const PieceDef*>(const std::string& slot)> pieces_in;
};

/// Reports the lists in a piece that are too long. Nothing else is done with one that has any.
bool check_piece_size(const PieceDef& piece, const Report& report);

/// Reports what is wrong with a piece whose names are folded. `mannequin` may be the piece itself. One with
/// no name holds a character's own parts.
void check_piece(const PieceDef& piece, const PieceSetting& setting, const Report& report);

/// Reports the keys of a piece's parts, in a character that is not made of pieces.
void check_plain_parts(const CharacterDef& def, const Report& report);

}  // namespace sprite::detail

#pragma once

#include <map>
#include <string>
#include <vector>

#include "format/character_file.hpp"
#include "format/folder.hpp"

namespace sprite::detail {

class ImageReader;

/// How seeds come to choose a stock piece, and what follows from it. Names are folded.
struct PieceChances {
  double weight = 1;
  /// Multipliers of the weight, by the names and tags of what has been chosen already.
  std::map<std::string, double> odds{};
  /// For later slots, the names and tags to choose among. One that is repeated is likelier.
  std::map<std::string, std::vector<std::string>> picks{};
  std::map<std::string, double> empty{};  ///< For later slots with no picks, the chance of nothing.
  std::vector<std::string> names{};       ///< For the character.
};

struct PieceEntry {
  PieceDef def;
  PieceChances chances{};
};

TraitTable read_traits(const Field& field);
PieceEntry read_piece(const Field& field, ImageReader& images);

/// Reads a file that holds only `[piece.NAME]` tables, without validating them.
std::vector<PieceEntry> read_pieces(std::string_view text, const std::string& file);

/// Adds the pieces of the files that `field` names to a description that is otherwise complete. Its own win.
/// The faults of those files are thrown as their own.
void add_shared_pieces(const Field& field, Folder& folder, const Validate& validate, CharacterDef& def);

}  // namespace sprite::detail

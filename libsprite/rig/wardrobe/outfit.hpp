#pragma once

#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include <sprite/definition.hpp>

namespace sprite::detail {

/// The pieces that are worn together.
struct Outfit {
  /// The same for outfits that give the same figure.
  [[nodiscard]] std::string key() const;

  std::vector<const PieceDef*> pieces{};  ///< The mannequin, then the others in the order of its slots.
  /// What conditions may ask about: the names, tags and slots of all that is worn, accessories too.
  std::set<std::string> facts{};
};

/// The piece with its names folded, but for those of its parts and joints.
PieceDef with_folded_names(PieceDef piece);

/// The name, the slot and the tags.
bool goes_by(const PieceDef& piece, const std::string& word);

/// Whether it leaves the hair free, so that `if` and `hidden_by` take its slot to be empty.
bool is_headband(const PieceDef& piece);
bool fits_on(const PieceDef& piece, const PieceDef& mannequin);

/// What makes a piece a mannequin. It must be one.
inline const MannequinDef& as_mannequin(const PieceDef& piece) {
  if (!piece.mannequin) throw std::logic_error("not a mannequin: " + piece.name);
  return *piece.mannequin;
}

/// What a condition asks about, without its "no ".
std::string subject_of(const std::string& condition);

/// The pieces, with only the parts that show among the others. Every name in them is folded, and every part
/// has an id. Ids, and the joints that a piece adds, start with its slot, so that no two pieces share one.
std::vector<PieceDef> as_worn(const Outfit& outfit);

}  // namespace sprite::detail

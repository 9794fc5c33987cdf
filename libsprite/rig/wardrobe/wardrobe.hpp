#pragma once

#include <functional>
#include <span>

#include "rig/character_data.hpp"
#include "rig/wardrobe/outfit.hpp"

namespace sprite::detail {

/// The mannequin of a character whose traits name none.
inline constexpr auto usual_mannequin = "human";
/// The choice that leaves a slot empty.
inline constexpr auto no_choice = "none";

/// A piece that every character may wear. Its names are folded.
struct StockPiece {
  PieceDef summary;                        ///< Without its parts and views.
  std::function<const PieceDef&()> whole;  ///< Reads the rest on first use, on any thread.
};
using StockPieces = std::span<const StockPiece> (*)();

/// All that a look wears.
struct Attire {
  std::vector<std::string> accessories{};
  std::vector<std::string> changes{};  ///< To the character's pieces, in one spelling and order.
  Outfit outfit{};
  std::string figure{};  ///< The outfit's key; empty if the figure is the character's own.
  ColorTable palette{};
};

/// What a character that is made of pieces wears, and what else it could. Immutable.
class Wardrobe {
 public:
  /// Of no use if it reports a fault.
  Wardrobe(const CharacterDef& def, Accessories stock_accessories, StockClips stock_clips, StockPieces stock,
           const Report& report);
  Wardrobe(const Wardrobe&) = delete;
  Wardrobe& operator=(const Wardrobe&) = delete;

  /// Its own attire with these changes. Throws `Error` if they cannot be worn.
  [[nodiscard]] Attire choose(std::span<const std::string> wear) const;
  [[nodiscard]] std::shared_ptr<const Turnaround> figure_in(const Outfit& outfit) const;
  [[nodiscard]] const Outfit& outfit() const { return usual_.outfit; }
  /// What is in each slot that is not empty.
  [[nodiscard]] const TraitTable& traits() const { return usual_.filled; }
  /// The pieces that `choose` takes.
  [[nodiscard]] std::vector<std::string> wearable() const;
  [[nodiscard]] const std::vector<PieceDef>& own_pieces() const { return own_; }

 private:
  struct Carried {
    std::string slot;
    bool weapon = false;
  };
  /// One thing to put on or take off. With no slot, it is an accessory.
  struct Change {
    std::string slot;
    std::string name;
  };
  struct Dressed {
    TraitTable filled;
    std::vector<std::string> accessories;
    Outfit outfit;
  };

  /// Without their parts, unless they are its own, which come first.
  [[nodiscard]] std::vector<const PieceDef*> on_offer() const;
  [[nodiscard]] const PieceDef* find(const std::string& slot, const std::string& name) const;
  [[nodiscard]] bool takes(const std::string& slot, const Carried& accessory) const;
  [[nodiscard]] std::string spelled(const PieceDef& piece, std::span<const PieceDef* const> offer) const;
  void check_choice(const std::string& slot, const std::string& name) const;
  void check_pieces(const CharacterDef& def, const Report& report) const;
  void take_traits(const TraitTable& traits, const Report& report);
  [[nodiscard]] Change change_named(const std::string& text) const;
  void make_room(TraitTable& choices, const Change& change, std::span<const Change> all) const;
  [[nodiscard]] Dressed dressed(std::span<const Change> changes) const;

  CharacterDef base_;  ///< What a figure needs of the description, beyond its pieces.
  StockClips stock_clips_;
  std::span<const StockPiece> stock_;
  std::vector<PieceDef> own_;  ///< The last has no name, and holds the character's own parts.
  std::map<std::string, Carried> accessories_;
  const PieceDef* mannequin_ = nullptr;
  TraitTable choices_;  ///< For each slot.
  Dressed usual_;
  std::string usual_key_;
};

/// `compile_character`, after making the figure of a description that has traits.
std::shared_ptr<CharacterData> compile_dressed(const CharacterDef& def, Accessories stock,
                                               StockClips stock_clips, StockPieces stock_pieces,
                                               const Report& report,
                                               std::shared_ptr<const DeferredTables> deferred);

}  // namespace sprite::detail

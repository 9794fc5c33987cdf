#pragma once

#include <span>

#include <sprite/definition.hpp>

#include "core/report.hpp"

// From the descriptions of clips to the one that a character plays: `like`, variants and manner.

namespace sprite::detail {

/// Gives the stock clip of a folded name, or null.
using StockClips = const ClipDef* (*)(std::string_view);

/// What a character fights with.
struct Armament {
  Weapon weapon = Weapon::fists;
  bool held = false;        ///< It is not a part of the body.
  bool other_hand = false;  ///< It is not in the hand that the stock clips have it in.
  bool shield = false;

  friend auto operator<=>(const Armament&, const Armament&) = default;
};

/// Whether the stock clips have this kind of weapon in the near hand.
constexpr bool is_held_near(Weapon weapon) { return weapon != Weapon::bow && weapon != Weapon::staff; }

/// Who plays a clip.
struct Performer {
  Body body = Body::biped;
  Gait gait{};
  Temperament temperament = Temperament::plain;
  std::vector<std::string> channels{};  ///< Its names for its own.
};

bool is_basic_clip(std::string_view name);
/// By its folded name.
bool is_stock_clip(std::string_view name);

/// The stock clips of all groups.
const std::vector<std::string>& all_stock_clips();

struct Resolved {
  ClipDef clip;            ///< With no `like` and no variants.
  bool by_weapon = false;  ///< A variant asked about the armament.
};

/// Among `own`, a later clip replaces an earlier one of its name, but changes to a basic clip add up. The
/// name must be one of those or a stock one, and they must have passed `check_clips`.
Resolved resolve_clip(std::string_view name, std::span<const ClipDef> own, StockClips stock,
                      const Performer& performer, const Armament& armament);

/// Reports what is wrong in each of `clips`, with its variants, among all of `own`.
void check_clips(std::span<const ClipDef> clips, std::span<const ClipDef> own, const Performer& performer,
                 const Report& report);

/// The same for one clip by itself, whatever it is `like`.
void check_clip(const ClipDef& clip, std::span<const std::string> channels, const Report& report);

}  // namespace sprite::detail

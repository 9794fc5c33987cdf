#include "sheet/gear.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "rig/character_data.hpp"

namespace sprite::detail {
namespace {

static_assert(limits::separate_items <= 8 * sizeof(ItemSet));

std::optional<Look> look_if_possible(const Character& character, const LookOptions& options) {
  try {
    return character.look(options);
  } catch (const Error&) {
    return std::nullopt;
  }
}

bool names_it(std::span<const std::string> names, std::string_view name) {
  return std::ranges::any_of(names, [&](const std::string& other) { return same_name(other, name); });
}

/// The look's character with one item on, if that fits.
std::optional<Look> with_only(const Look& look, const std::string& item) {
  return look_if_possible(look.character(), {.wear = {item}});
}

const AccessoryDef* weapon_of(const Look& look) {
  const Worn* held = look.data().weapon();
  return held == nullptr ? nullptr : &held->def;
}

bool is_weapon(const Look& alone, std::string_view item) {
  return weapon_of(alone) != nullptr && same_name(weapon_of(alone)->name, item);
}

/// As a look that wears it lists it: "sword" for "tool=Sword".
std::string spelling_of(const Look& alone, std::string_view item) {
  for (const std::string_view name : {item, item.substr(item.find('=') + 1)}) {
    if (const auto found = std::ranges::find(alone.worn(), folded(name), folded); found != alone.worn().end())
      return *found;
  }
  return std::string(trimmed(item));
}

/// A person's own clothes are on, though `Look::worn` does not list them.
bool has_on(const Look& look, const std::string& item) {
  LookOptions more{.wear = look.worn()};
  more.wear.push_back(item);
  const std::optional<Look> same = look_if_possible(look.character(), more);
  return same && same->worn() == look.worn();
}

}  // namespace

Gear::Gear(const Look& look, const SheetOptions& options)
    : character_(look.character()), bare_(look.data().options) {
  std::vector<std::string> names;
  for (const std::string& wanted : options.separate) {
    const std::optional<Look> alone = with_only(look, wanted);
    if (alone && !names_it(names, spelling_of(*alone, wanted))) names.push_back(spelling_of(*alone, wanted));
  }
  for (const std::string& worn : look.worn()) {
    const auto takes_its_place = [&](const std::string& name) { return !go_together(worn, name); };
    if (names_it(names, worn)) continue;
    (std::ranges::any_of(names, takes_its_place) ? names : bare_.wear).push_back(worn);
  }
  if (names.size() > limits::separate_items) {
    throw Error(fmt::format("{} would have {} separate items, and the most is {}", character_.name(),
                            names.size(), limits::separate_items));
  }
  for (const auto& [slot, own] : character_.traits()) {
    if (names_it(names, own) || names_it(names, fmt::format("{}={}", slot, own)))
      bare_.wear.push_back(slot + "=none");
  }
  bare_.colors.insert(bare_.colors.end(), options.item_colors.begin(), options.item_colors.end());
  for (const std::string& name : names) items_.push_back({.name = name, .worn = has_on(look, name)});
  find_ties();
}

bool Gear::go_together(const std::string& first, const std::string& second) const {
  const Look one = character_.look({.wear = {first}});
  const Look other = character_.look({.wear = {second}});
  if (is_weapon(one, first) && is_weapon(other, second)) return false;
  return look_if_possible(character_, {.wear = {first, second}}).has_value();
}

void Gear::find_ties() {
  ties_.resize(items_.size());
  for (std::size_t i = 0; i < items_.size(); ++i) {
    if (is_weapon(wearing(1U << i), items_[i].name)) weapons_ |= 1U << i;
    for (std::size_t j = 0; j < i; ++j) {
      if (go_together(items_[i].name, items_[j].name)) continue;
      ties_[i].replaces |= 1U << j;
      ties_[j].replaces |= 1U << i;
    }
  }
  const auto place_of = [&](std::size_t i) {
    return (weapons_ >> i & 1U) != 0 ? weapons_ : (ties_[i].replaces | 1U << i) & ~weapons_;
  };
  for (std::size_t i = 0; i < items_.size(); ++i) {
    items_[i].replaces = names_of(ties_[i].replaces);
    for (std::size_t j = 0; j < items_.size(); ++j) ties_[i].kind |= place_of(i) == place_of(j) ? 1U << j : 0;
  }
  // Of two weapons that the look holds, the game starts with the one that chooses its moves.
  std::vector<std::string> held;
  for (const SheetItem& item : items_) {
    if (item.worn) held.push_back(item.name);
  }
  const Look start = with(held);
  for (std::size_t i = 0; i < items_.size(); ++i)
    items_[i].worn = items_[i].worn && ((weapons_ >> i & 1U) == 0 || is_weapon(start, items_[i].name));
}

std::vector<std::string> Gear::names_of(ItemSet items) const {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < items_.size(); ++i) {
    if ((items >> i & 1U) != 0) names.push_back(items_[i].name);
  }
  return names;
}

Look Gear::with(const std::vector<std::string>& wear) const {
  LookOptions options = bare_;
  options.wear.insert(options.wear.end(), wear.begin(), wear.end());
  // A look refuses the colours of clothes that it does not have on.
  options.colors.clear();
  const Look plain = character_.look(options);
  std::ranges::copy_if(bare_.colors, std::back_inserter(options.colors),
                       [&](const auto& color) { return plain.palette().find(color.first).has_value(); });
  return options.colors.empty() ? plain : character_.look(options);
}

Look Gear::wearing(ItemSet outfit) const {
  const std::scoped_lock lock(mutex_);
  const auto found = looks_.find(outfit);
  return found != looks_.end() ? found->second : looks_.emplace(outfit, with(names_of(outfit))).first->second;
}

void check_gear(std::span<const Look> looks, const SheetOptions& options) {
  std::vector<Look> tried;
  for (const std::string& item : options.separate) {
    const std::size_t before = tried.size();
    for (const Look& look : looks) {
      if (std::optional<Look> alone = with_only(look, item)) tried.push_back(*std::move(alone));
    }
    // This throws, and says why.
    if (tried.size() == before) (void)looks.front().character().look({.wear = {item}});
  }
  for (const auto& color : options.item_colors) {
    if (std::ranges::none_of(tried,
                             [&](const Look& look) { return look.palette().find(color.first).has_value(); }))
      throw Error("'" + color.first + "' is the colour of nothing that is worn or separate");
  }
}

}  // namespace sprite::detail

#include <sprite/character.hpp>

#include <array>

#include "core/names.hpp"
#include "rig/character_data.hpp"
#include "rig/wardrobe/wardrobe.hpp"

namespace sprite {
namespace {

detail::Armament armament_of(const detail::LookData& look) {
  detail::Armament armament = look.character->moves->unarmed();
  if (const detail::Worn* held = look.weapon()) {
    const Weapon weapon = held->def.weapon.value_or(Weapon::sword);
    armament = {weapon, true,
                detail::same_name(held->def.socket, "hand_near") != detail::is_held_near(weapon)};
  }
  armament.shield = std::ranges::any_of(look.worn, [](const detail::Worn& worn) { return worn.def.shield; });
  return armament;
}

Clip clip_of(const detail::CharacterData& character, std::string_view name,
             const detail::Armament& armament) {
  if (const std::optional<Clip> found = character.moves->find(name, armament)) return *found;
  // Of two that are layered, name the one that is unknown.
  if (const std::size_t plus = name.find('+'); plus != std::string_view::npos)
    name =
        character.moves->find(name.substr(0, plus), armament) ? name.substr(plus + 1) : name.substr(0, plus);
  if (name.find('+') != std::string_view::npos)
    throw Error(character.name + ": only two clips can be layered");
  throw Error(character.name + ": " + detail::unknown_name("clip", name, character.moves->names()));
}

}  // namespace

std::span<const std::string_view> temperament_names() {
  static constexpr auto names =
      std::to_array<std::string_view>({"plain", "heavy", "nimble", "sneaky", "menacing", "frail"});
  return names;
}

const std::string& Character::name() const { return data_->name; }
Body Character::body() const { return data_->body; }
const std::vector<Clip>& Character::clips() const { return data_->moves->usual(data_->moves->unarmed()); }
std::vector<std::string> Character::clip_names() const { return data_->moves->names(); }
const std::vector<std::filesystem::path>& Character::files() const { return data_->files; }
const std::vector<std::string>& Character::omissions() const { return data_->omissions; }

std::optional<Clip> Character::find_clip(std::string_view name) const {
  return data_->moves->find(name, data_->moves->unarmed());
}
Clip Character::clip(std::string_view name) const { return clip_of(*data_, name, data_->moves->unarmed()); }

Weapon Look::weapon() const { return armament_of(*data_).weapon; }
const std::vector<Clip>& Look::clips() const {
  return data_->character->moves->usual(armament_of(*data_), data_->portrait);
}
std::optional<Clip> Look::find_clip(std::string_view name) const {
  return data_->character->moves->find(name, armament_of(*data_));
}
Clip Look::clip(std::string_view name) const { return clip_of(*data_->character, name, armament_of(*data_)); }

std::vector<std::string> Character::skins() const {
  std::vector<std::string> names = detail::keys_of(data_->skins);
  names.insert(names.begin(), "default");
  return names;
}

TraitTable Character::traits() const { return data_->wardrobe ? data_->wardrobe->traits() : TraitTable{}; }

std::vector<std::string> Character::pieces() const {
  return data_->wardrobe ? data_->wardrobe->wearable() : std::vector<std::string>{};
}

std::optional<std::string> Character::find_skin(std::string_view name) const {
  for (std::string& skin : skins()) {
    if (detail::same_name(skin, name)) return std::move(skin);
  }
  return std::nullopt;
}

std::vector<std::string> Character::accessories() const {
  std::vector<std::string> names;
  for (const auto& [name, accessory] : data_->accessories) {
    if (detail::find_socket(data_->side().sockets, accessory->socket) != nullptr) names.push_back(name);
  }
  return names;
}

}  // namespace sprite

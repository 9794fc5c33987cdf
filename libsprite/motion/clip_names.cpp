#include <sprite/clip.hpp>

#include <array>

#include "core/names.hpp"
#include "motion/channels.hpp"

namespace sprite {

const std::vector<std::string>& stock_clip_names(ClipGroup group) {
  static const std::array<std::vector<std::string>, 4> groups{{
      {"idle", "walk", "run", "jump", "fall", "land", "crouch", "climb", "attack", "hurt", "die", "victory",
       "talk", "sleep"},
      {"ready", "slash", "thrust", "smash", "kick", "throw", "shoot", "cast", "block", "roll"},
      {"dash", "slide", "flip", "wall_slide", "hang", "ladder", "swim", "push"},
      {"spawn", "stun", "carry", "sit", "wave", "point", "dance", "laugh"},
  }};
  return groups.at(static_cast<std::size_t>(group));
}

std::string_view group_name(ClipGroup group) {
  constexpr auto names = std::to_array<std::string_view>({"basic", "combat", "platforming", "life"});
  return names.at(static_cast<std::size_t>(group));
}

std::string_view weapon_name(Weapon weapon) {
  return detail::weapon_names.at(static_cast<std::size_t>(weapon));
}

}  // namespace sprite

#include <sprite/clip.hpp>

#include <array>

#include "core/names.hpp"
#include "motion/channels.hpp"

namespace sprite {

const std::vector<std::string>& stock_clip_names(ClipGroup group) {
  static const std::array<std::vector<std::string>, clip_groups.size()> groups{{
      {"idle", "walk", "run", "jump", "fall", "land", "crouch", "climb", "attack", "hurt", "die", "victory",
       "talk", "sleep"},
      {"ready", "slash", "thrust", "smash", "kick", "throw", "shoot", "cast", "block", "roll"},
      {"dash", "slide", "flip", "wall_slide", "hang", "ladder", "swim", "push"},
      {"spawn", "stun", "carry", "sit", "wave", "point", "dance", "laugh"},
      {"neutral", "neutral_talk", "happy", "happy_talk", "angry", "angry_talk", "sad", "sad_talk",
       "surprised", "surprised_talk", "worried", "worried_talk", "pained", "pained_talk"},
  }};
  return groups.at(static_cast<std::size_t>(group));
}

std::string_view group_name(ClipGroup group) {
  constexpr auto names =
      std::to_array<std::string_view>({"basic", "combat", "platforming", "life", "expressions"});
  return names.at(static_cast<std::size_t>(group));
}

std::string_view weapon_name(Weapon weapon) {
  return detail::weapon_names.at(static_cast<std::size_t>(weapon));
}

}  // namespace sprite

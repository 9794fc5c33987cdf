#include "sheet/clip_choice.hpp"

#include <algorithm>

#include <sprite/sheet.hpp>

#include "core/names.hpp"

// What a list of clip names means, for every command and export.

namespace sprite {
namespace detail {
namespace {

bool has_clip(const Look& look, const std::string& name) {
  return look.character().find_clip(name).has_value();
}

}  // namespace

std::vector<std::string> with_all_spelled_out(std::span<const Look> looks,
                                              const std::vector<std::string>& names) {
  const auto shared = [&](const std::string& name) {
    return std::ranges::all_of(looks, [&](const Look& look) { return has_clip(look, name); });
  };
  const Character first = looks.front().character();
  std::vector<std::string> spelled;
  for (const std::string& name : names) {
    // A clip that is itself named "all" could not be chosen otherwise.
    if (folded(name) != "all" || shared(name)) {
      spelled.push_back(name);
      continue;
    }
    for (const Clip& clip : first.clips()) {
      if (shared(clip.name())) spelled.push_back(clip.name());
    }
  }
  return spelled;
}

}  // namespace detail

std::vector<Clip> choose_clips(const Look& look, const std::vector<std::string>& names,
                               std::span<const Look> others) {
  const Character character = look.character();
  if (names.empty()) return character.clips();
  std::vector<Clip> clips;
  for (const std::string& name : detail::with_all_spelled_out({&look, 1}, names)) {
    const auto has_it = [&](const Look& one) { return detail::has_clip(one, name); };
    if (!has_it(look) && std::ranges::any_of(others, has_it)) continue;
    const Clip clip = character.clip(name);
    if (std::ranges::count(clips, clip) == 0) clips.push_back(clip);
  }
  if (clips.empty()) throw Error("'" + character.name() + "' has none of the clips asked for");
  return clips;
}

}  // namespace sprite

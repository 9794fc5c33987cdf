#include "sheet/clip_choice.hpp"

#include <algorithm>
#include <iterator>

#include <sprite/sheet.hpp>

#include "core/names.hpp"

// What a list of clip names means, for every command and export.

namespace sprite {
namespace detail {
namespace {

bool has_clip(const Look& look, const std::string& name) { return look.find_clip(name).has_value(); }

/// The clips that "all" or a group's name stands for; none for any other name.
std::vector<std::string> members_of(const std::string& name, const Look& look) {
  if (same_name(name, "all")) return look.character().clip_names();
  for (const ClipGroup group : clip_groups) {
    if (same_name(name, group_name(group))) return stock_clip_names(group);
  }
  return {};
}

}  // namespace

std::vector<std::string> with_groups_spelled_out(std::span<const Look> looks,
                                                 const std::vector<std::string>& names) {
  const auto shared = [&](const std::string& name) {
    return std::ranges::all_of(looks, [&](const Look& look) { return has_clip(look, name); });
  };
  std::vector<std::string> spelled;
  for (const std::string& name : names) {
    const std::vector<std::string> members = members_of(name, looks.front());
    // A clip that has the name of a group could not be chosen otherwise.
    if (members.empty() || shared(name)) {
      spelled.push_back(name);
    } else {
      std::ranges::copy_if(members, std::back_inserter(spelled), shared);
    }
  }
  return spelled;
}

}  // namespace detail

std::vector<Clip> choose_clips(const Look& look, const std::vector<std::string>& names,
                               std::span<const Look> others) {
  if (names.empty()) return look.clips();
  std::vector<Clip> clips;
  for (const std::string& name : detail::with_groups_spelled_out({&look, 1}, names)) {
    const auto has_it = [&](const Look& one) { return detail::has_clip(one, name); };
    if (!has_it(look) && std::ranges::any_of(others, has_it)) continue;
    const Clip clip = look.clip(name);
    if (std::ranges::count(clips, clip) == 0) clips.push_back(clip);
  }
  if (clips.empty()) throw Error("'" + look.character().name() + "' has none of the clips asked for");
  return clips;
}

}  // namespace sprite

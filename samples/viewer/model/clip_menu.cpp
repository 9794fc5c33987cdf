#include "model/clip_menu.hpp"

#include <algorithm>
#include <utility>

#include <sprite/clip.hpp>

namespace sprite::viewer {

ClipMenu::ClipMenu(const std::vector<std::string>& names, const std::string& current) : legs(current) {
  Group own{"own", names};
  for (const ClipGroup stock : clip_groups) {
    groups.push_back({std::string(group_name(stock)), stock_clip_names(stock)});
    for (const std::string& name : groups.back().clips) std::erase(own.clips, name);
  }
  if (!own.clips.empty()) groups.push_back(std::move(own));

  // A character's own clip may have a plus in its name.
  const std::size_t plus = current.find('+');
  if (plus == std::string::npos || std::ranges::count(names, current) > 0) return;
  legs = current.substr(0, plus);
  upper = current.substr(plus + 1);
}

std::string ClipMenu::with_legs(const std::string& clip) const {
  return upper.empty() || clip.find('+') != std::string::npos ? clip : clip + "+" + upper;
}

std::string ClipMenu::with_upper(const std::string& clip) const {
  return clip.empty() ? legs : legs + "+" + clip;
}

std::string ClipMenu::neighbour(int by) const {
  const std::vector<std::string> names = all();
  const auto count = std::ssize(names);
  return with_legs(names[(std::ranges::find(names, legs) - names.begin() + by + count) % count]);
}

std::vector<std::string> ClipMenu::all() const {
  std::vector<std::string> names;
  for (const Group& one : groups) names.insert(names.end(), one.clips.begin(), one.clips.end());
  return names;
}

const ClipMenu::Group& ClipMenu::group() const {
  const auto found =
      std::ranges::find_if(groups, [&](const Group& one) { return std::ranges::count(one.clips, legs) > 0; });
  return found == groups.end() ? groups.front() : *found;
}

}  // namespace sprite::viewer

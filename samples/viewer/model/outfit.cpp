#include "model/outfit.hpp"

#include <algorithm>

namespace sprite::viewer {

LookOptions Outfit::options() const {
  return {skin, {colors.begin(), colors.end()}, {wear.begin(), wear.end()}, outline, ring};
}

void Outfit::fit(const Character& character) {
  if (std::ranges::count(character.skins(), skin) == 0) skin = "default";
  const std::vector<std::string> offered = character.accessories();
  std::erase_if(wear, [&](const std::string& name) { return std::ranges::count(offered, name) == 0; });
  // Accessories bring colours of their own.
  const Look dressed = character.look({.skin = skin, .wear = {wear.begin(), wear.end()}});
  std::erase_if(colors, [&](const auto& color) { return !dressed.palette().find(color.first); });
}

}  // namespace sprite::viewer

#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include <sprite/character.hpp>

namespace sprite::viewer {

/// The choices that make a look.
struct Outfit {
  std::string skin = "default";
  std::map<std::string, std::string> colors{};
  std::set<std::string> wear{};
  std::optional<double> outline{};
  std::optional<double> ring{};

  [[nodiscard]] LookOptions options() const;
  /// Drops the choices that `character` does not offer, as after an edit to its file.
  void fit(const Character& character);

  friend bool operator==(const Outfit&, const Outfit&) = default;
};

}  // namespace sprite::viewer

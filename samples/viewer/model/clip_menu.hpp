#pragma once

#include <string>
#include <vector>

namespace sprite::viewer {

/// The clips to choose from, by group, and where one clip stands among them.
struct ClipMenu {
  struct Group {
    std::string name;
    std::vector<std::string> clips;
  };

  /// Those of `names` that are no stock clips make a last group, "own".
  ClipMenu(const std::vector<std::string>& names, const std::string& current);

  /// The name of the clip with these legs under the current upper body.
  [[nodiscard]] std::string with_legs(const std::string& clip) const;
  /// The name of the clip with this upper body, or with none if it is empty.
  [[nodiscard]] std::string with_upper(const std::string& clip) const;
  /// The name of the clip whose legs are so many places on, through all the groups and wrapping round.
  [[nodiscard]] std::string neighbour(int by) const;
  /// Group after group.
  [[nodiscard]] std::vector<std::string> all() const;
  /// The group that holds `legs`.
  [[nodiscard]] const Group& group() const;

  std::vector<Group> groups;
  std::string legs;   ///< The current clip, or the first of its two layers.
  std::string upper;  ///< The second of them, or empty.
};

}  // namespace sprite::viewer

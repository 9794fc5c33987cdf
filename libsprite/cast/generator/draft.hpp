#pragma once

#include <algorithm>
#include <cassert>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cast/generator/geometry.hpp"

namespace sprite::detail::seeded {

/// Leaves the ink to the format: 1, or none for lines and clipped parts.
inline constexpr Vec usual_ink{-1, -1};
/// For a limb that grows out of the part behind it.
inline constexpr Vec fading_ink{0, 1.3};

/// How a part is painted.
struct Style {
  std::string_view fill = "coat";
  Fixed tone{};
  Fixed cel{};   ///< The depth of its cel shadow.
  Vec stroke{};  ///< The widths at both ends of a line; zero for a filled shape.
  Vec ink = usual_ink;
  bool inside = false;  ///< In a motif: clipped to the last layer that is not.
  bool merge = false;
  std::string_view extra{};  ///< A further line for the part.
};

/// One part of a motif: a drawing in a space of its own, such as an ear with its root at the origin.
struct Layer {
  std::string_view motif;
  std::string_view id;  ///< Added to the id of the whole.
  std::string_view data;
  Style style{};
};

inline bool has_motif(std::span<const Layer> layers, std::string_view motif) {
  return std::ranges::count(layers, motif, &Layer::motif) > 0;
}

/// The first row of a table for a motif that it is known to have.
template <class Table>
const auto& row_named(const Table& table, std::string_view motif) {
  const auto row = std::ranges::find(table, motif, &Table::value_type::motif);
  assert(row != table.end());
  return *row;
}

/// Where a part or a motif goes in the figure.
struct Spot {
  std::string id;
  std::string joint;
  Place place{};
  Fixed tone{};        ///< Added to each layer's.
  std::string clip{};  ///< The part that it shows inside.
  bool merge = false;
  std::string_view hidden_by{};  ///< It hides while something is worn on this socket.
};

/// Limbs and wings on the far side are this much darker.
inline constexpr Fixed far_tone = -0.1;

/// One number if both are the same.
std::string pair_text(Vec pair);
/// `extra` is further entries of the joint's table.
std::string joint_line(std::string_view name, Vec at, std::string_view extra);
/// The lines of a part, from its `id` on. `entry` is the line of its shape.
std::string part_lines(const Spot& spot, std::string_view entry, const Style& style);

/// The joints, sockets and parts of the side view, as they are written.
class Draft {
 public:
  /// What the other views need to know of a part.
  struct Part {
    Spot spot;
    Style style;
    std::string lines;
    std::string_view data{};  ///< Empty for a limb, an eye or a mouth.
    std::string whole{};      ///< The id of the spot at which its motif was stamped, or else its own.
    std::string_view motif{};
  };

  /// `extra` is further entries of the joint's table.
  void joint(std::string_view name, Vec at, std::string_view extra = {});
  /// The scale and angle are those of `place`. Worn things go just behind the part `before`.
  void socket(std::string_view name, std::string_view joint, const Place& place,
              std::string_view before = {});

  /// Puts a comment above the next part.
  void comment(std::string_view words);
  /// A part whose shape is this line of the file.
  void part(const Spot& spot, std::string_view entry, const Style& style);
  void draw(const Spot& spot, std::string_view data, const Style& style);
  /// The arm or leg that starts at the spot's joint.
  void limb(const Spot& spot, Vec widths, const Style& style);
  /// Draws each layer of a motif. An empty name draws nothing. `coat` replaces the colour of that name.
  void stamp(const Spot& spot, std::span<const Layer> layers, std::string_view motif,
             std::string_view coat = "coat");

  /// Says how a part turns into the other views.
  void set_form(std::string_view id, std::string_view form);
  /// Keeps what hangs on a joint from squashing.
  void harden(std::string_view joint);

  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  /// Null if there is none.
  [[nodiscard]] const Part* find(std::string_view id) const;
  [[nodiscard]] Vec joint_at(std::string_view name) const;
  /// The id of the first part drawn since the last comment.
  [[nodiscard]] const std::string& section_start() const { return section_start_; }
  [[nodiscard]] bool uses(std::string_view color) const { return colors_.contains(color); }
  [[nodiscard]] std::string tables() const;

 private:
  struct Joint {
    std::string name;
    Vec at;
    std::string extra;
  };

  std::vector<Joint> joints_;
  std::string sockets_;
  std::vector<Part> parts_;
  std::string comment_;
  std::string section_start_;
  std::set<std::string_view> colors_;
};

}  // namespace sprite::detail::seeded

#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cast/generator/draft.hpp"

namespace sprite::detail::seeded {

/// Just behind or just in front of a part. With neither, a part stays where the library puts it.
struct Order {
  std::string before{};
  std::string after{};
};

/// What a file says about one view, as changes to the side. A *whole* is a part, or all those of a motif.
class ViewDraft {
 public:
  /// `profile` is the share of the figure's length that shows across the picture, and `approach` the share
  /// that points at the viewer.
  ViewDraft(const Draft& side, std::string_view name, Fixed profile, Fixed approach)
      : side_(side), name_(name), profile_(profile), approach_(approach) {}

  [[nodiscard]] bool end_on() const { return profile_ == 0; }
  [[nodiscard]] bool from_behind() const { return approach_ < 0; }
  /// Where a point of a long body shows, that is `out` from its middle towards the near side.
  [[nodiscard]] Vec seen(Vec point, Fixed out = 0) const;

  /// `extra` is further entries of the joint's table.
  void joint(std::string_view name, Vec at, std::string_view extra = {});
  /// Gives a part one more line.
  void set(const std::string& id, std::string_view line);
  void remove(std::string_view whole);
  void reorder(std::string_view whole, Order order);

  /// Draws a motif about a spot. A layer whose id the side has keeps its paint, but for a line's width.
  void stamp(const Spot& spot, std::span<const Layer> layers, std::string_view motif, Order order = {});
  /// The same, in place of a whole: those of its parts that the motif lacks are removed.
  void replace(std::string_view whole, const Place& place, std::span<const Layer> layers,
               std::string_view motif, Order order = {});
  /// Draws a whole in a new place as the side does, but for the layers that the motif has.
  void redraw(std::string_view whole, const Place& place, std::span<const Layer> layers = {},
              std::string_view motif = {});

  /// The id of the last part that was given a shape.
  [[nodiscard]] const std::string& last_drawn() const { return last_drawn_; }
  /// Empty if the view has no changes.
  [[nodiscard]] std::string tables(std::string_view comment) const;

 private:
  struct Change {
    std::string id;
    std::string lines{};
  };

  std::string& lines_of(const std::string& id);
  void draw(const Spot& spot, std::string_view data, Style style);
  /// Puts a part in its order, and makes `order` that of the next.
  void put(const Spot& spot, Order& order);

  const Draft& side_;
  std::string_view name_;
  Fixed profile_;
  Fixed approach_;
  std::string joints_;
  std::vector<Change> changes_;
  std::string last_drawn_;
};

}  // namespace sprite::detail::seeded

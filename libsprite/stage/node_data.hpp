#pragma once

#include <boost/container/small_vector.hpp>

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include <sprite/node.hpp>

#include "raster/blit.hpp"

namespace sprite::detail {

// A board is what nodes are laid out on: the scene's picture, or the bitmap of a flattened node. Boxes and
// transforms are in its pixels.

/// What a node hands down to its children.
struct Space {
  Transform to_board{};
  double scale = 1;  ///< The product of scales and zoom. It picks densities, so stretch is left out.
  double alpha = 1;
  Point scroll{};  ///< The camera's, in the world layer only.

  friend bool operator==(const Space&, const Space&) = default;
};

/// One frame, laid out.
struct Item {
  [[nodiscard]] bool paints() const { return blit.frame != nullptr; }

  PixelRect box{};    ///< All that it can touch.
  PixelRect solid{};  ///< A part that it hides wholly; often empty.
  Blit blit{};
  std::optional<Frame> held{};  ///< Keeps the blit's pixels alive.
  std::uint64_t source = 0;     ///< The id of the frame that it was made from.
  Transform to_board{};         ///< From that frame's design units.
  bool pickable = true;
};

/// A particle, as its node last saw it.
struct Speck {
  Decor art;
  Placement placement;
};

/// A node's decor or painter, as pixels.
struct Art {
  std::optional<Frame> frame{};  ///< Dropped while the node is off the board.
  Transform made_for{};          ///< For decor, only the scale matters.
  std::optional<Rect> bounds{};  ///< Of decor, once known.
  bool failed = false;
};

/// What a flattened node has made of itself.
struct Flattened {
  Space inside{};
  Frame frame{};
  Item item{};  ///< On the board outside.
};

struct NodeData : std::enable_shared_from_this<NodeData> {
  NodeData() = default;
  NodeData(const NodeData&) = delete;
  NodeData& operator=(const NodeData&) = delete;
  ~NodeData();

  /// Notes that this node needs laying out again.
  void touch();
  /// Puts the children in paint order, with no gaps.
  void sort_children();
  void close_gaps();
  /// Drops the layout of this node and all below it.
  void forget();

  // These come first because every update and repaint reads them, even of nodes that it skips.
  PixelRect box{};    ///< Of this node and all below it.
  PixelRect solid{};  ///< The largest of theirs.
  double z = 0;
  bool changed = true;
  bool changed_below = false;

  // What the user has set.
  bool visible = true;
  bool pickable = true;
  bool flattened = false;
  bool layer = false;
  double parallax = 1;
  NodeData* parent = nullptr;
  /// A child that leaves is null for a while, so that the others need not move each time.
  std::vector<std::shared_ptr<NodeData>> children;
  std::size_t gaps = 0;
  std::size_t slot = 0;       ///< In the parent's `children`.
  std::uint64_t arrival = 0;  ///< Orders siblings of equal z.
  std::uint64_t arrivals = 0;
  Placement placement{};
  std::variant<std::monostate, Instance, Frame, Decor, Picture, std::vector<Speck>> content;

  // The layout.
  bool shown = false;  ///< Whether there is one.
  bool unsorted = false;
  bool restacked = false;
  Space space{};
  boost::container::small_vector<Item, 1> items;  ///< Its own; on its bitmap if it has one.
  std::vector<PixelRect> vacated;                 ///< By children that have left.
  Art art;
  std::unique_ptr<Flattened> bitmap;
  double unflattenable_at = 0;  ///< The scale at which a bitmap proved too large.
};

/// Calls `use` with each child, whether they are sorted or not.
template <class Use>
void each_child(const NodeData& node, const Use& use) {
  for (const auto& child : node.children) {
    if (child) use(*child);
  }
}

/// Goes through a node that has been laid out, back to front: `child(node)` for each child, and `own()` at
/// the place of its content.
template <class Own, class Child>
void in_paint_order(const NodeData& node, Own own, Child child) {
  auto next = node.children.begin();
  for (; next != node.children.end() && (*next)->z < 0; ++next) child(**next);
  own();
  for (; next != node.children.end(); ++next) child(**next);
}

/// Calls `use` with each box that a node and those below it have, or had until lately, on their board.
template <class Use>
void each_box(const NodeData& node, const Use& use) {
  if (!node.shown) return;
  if (node.bitmap) return use(node.box);
  for (const Item& item : node.items) use(item.box);
  for (const PixelRect& box : node.vacated) use(box);
  each_child(node, [&](const NodeData& child) { each_box(child, use); });
}

}  // namespace sprite::detail

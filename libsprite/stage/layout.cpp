#include "stage/layout.hpp"

#include <climits>

#include "core/numbers.hpp"
#include "raster/destination.hpp"
#include "raster/trim.hpp"
#include "stage/rects.hpp"

namespace sprite::detail {
namespace {

/// Takes a node and all below it off the board.
void withdraw(NodeData& node, Board& board) {
  each_box(node, [&](const PixelRect& box) { board.expose(box); });
  node.forget();
}

/// The bounds of many boxes, and the largest of their solid parts.
class Gathering {
 public:
  void add(const PixelRect& box, const PixelRect& solid) {
    if (box.empty()) return;
    left_ = std::min(left_, box.x);
    top_ = std::min(top_, box.y);
    right_ = std::max(right_, box.right());
    bottom_ = std::max(bottom_, box.bottom());
    if (!solid.empty() && area_of(solid) > area_of(solid_)) solid_ = solid;
  }

  void store_in(NodeData& node) const {
    node.box = left_ < right_ ? PixelRect::between(left_, top_, right_, bottom_) : PixelRect{};
    node.solid = solid_;
  }

 private:
  int left_ = INT_MAX;
  int top_ = INT_MAX;
  int right_ = INT_MIN;
  int bottom_ = INT_MIN;
  PixelRect solid_;
};

}  // namespace

Space space_within(const Space& parent, const Placement& placement) {
  return {.to_board = placed_within(parent.to_board, placement),
          .scale = parent.scale * std::abs(placement.scale),
          .alpha = parent.alpha * unit(placement.alpha)};
}

void Layout::update(NodeData& layer, const Space& space, Board& board, double density, bool thorough) {
  density_ = density;
  thorough_ = thorough;
  visit(layer, space, false, board);
}

inline void Layout::visit(NodeData& node, const Space& parent, bool parent_moved, Board& board) {
  const bool refresh = parent_moved || node.changed || thorough_;
  refresh || node.changed_below ? revise(node, parent, refresh, board) : board.cover(node.solid);
}

void Layout::revise(NodeData& node, const Space& parent, bool refresh, Board& board) {
  node.changed = node.changed_below = false;
  if (std::exchange(node.restacked, false)) each_box(node, [&](const PixelRect& box) { board.expose(box); });

  Placement placement = node.placement;
  if (!node.layer) {
    placement.x += parent.scroll.x * (1 - node.parallax);
    placement.y += parent.scroll.y * (1 - node.parallax);
  }
  Space space = node.space;
  if (refresh || !node.shown) {
    ++stats_.placed;
    space = space_within(parent, placement);
    if (node.layer) space.scroll = parent.scroll;
  }
  if (!node.visible || !(space.alpha > 0) || !space.to_board.finite() ||
      !std::isnormal(space.to_board.determinant())) {
    return withdraw(node, board);
  }
  const bool flat = node.flattened && node.unflattenable_at != ladder_.step_for(space.scale);
  if (flat != (node.bitmap != nullptr)) withdraw(node, board);

  bool moved = !node.shown || space != node.space;
  refresh = refresh || moved;
  node.space = space;
  node.shown = true;
  if (flat) {
    const PixelRect before = node.box;
    if (flatten(node, refresh, board)) return;
    board.expose(before);
    node.forget();
    node.unflattenable_at = ladder_.step_for(space.scale);
    node.shown = moved = refresh = true;
  }
  fill(node, parent, placement, space, moved, refresh, board);
}

void Layout::fill(NodeData& node, const Space& parent, const Placement& placement, const Space& own,
                  bool moved, bool refresh, Board& board) {
  for (const PixelRect& box : node.vacated) board.expose(box);
  node.vacated.clear();
  node.sort_children();
  Gathering all;
  in_paint_order(
      node,
      [&] {
        if (refresh) show_content(node, parent, placement, own, board);
        for (const Item& item : node.items) all.add(item.box, item.solid);
      },
      [&](NodeData& child) {
        visit(child, own, moved, board);
        all.add(child.box, child.solid);
      });
  all.store_in(node);
}

bool Layout::flatten(NodeData& node, bool refresh, Board& board) {
  const double step = ladder_.step_for(node.space.scale);
  const Space inside{.to_board = Transform::scaling(step * density_, step * density_), .scale = step};
  const bool rescaled = !node.bitmap || node.bitmap->inside != inside;
  if (!node.bitmap) node.bitmap = std::make_unique<Flattened>();
  Flattened& bitmap = *node.bitmap;
  bitmap.inside = inside;

  Board own;
  const Placement& outer = node.placement;
  const Placement within{.shadow = outer.shadow,
                         .altitude = outer.altitude / std::abs(outer.scale),
                         .facing = view_of(outer.facing)};
  fill(node, inside, within, inside, rescaled, refresh || rescaled, own);
  const PixelRect box = node.box;
  if (own.overflowed() || !fits_bitmap(box) || !(box.empty() || encloses(own.area(), box))) return false;
  if (own.changed()) {
    ++stats_.flattened;
    bitmap.frame = Frame();
    if (!box.empty()) {
      const PixelPlane plane(box.width, box.height);
      compositor_.paint_inside(node, box, plane.rows());
      bitmap.frame = trim(plane, -box.x, -box.y, inside.to_board.xx);
    }
  }
  board.show(bitmap.item, bitmap.frame, node.space.to_board, {{}, node.space.alpha});
  node.box = bitmap.item.box;
  node.solid = bitmap.item.solid;
  return true;
}

}  // namespace sprite::detail

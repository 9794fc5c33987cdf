#include "stage/layout.hpp"

#include "raster/destination.hpp"
#include "render/posture.hpp"
#include "stage/complaint.hpp"
#include "stage/rects.hpp"

// How each kind of content becomes items.

namespace sprite::detail {
namespace {

/// The pixels that a drawing with these bounds can touch, at any density.
PixelRect reach_of(const Rect& bounds, const Transform& to_board) {
  return pixels_touched(to_board.bounds(bounds).grown(2 + 2 * density_needed(to_board)));
}

/// The renderer reports a painter that fails, when it is asked for the figure.
Frame bake_or_blank(const KeyView& key) {
  try {
    return bake_for_cache(key);
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

void Layout::show_content(NodeData& node, const Space& parent, const Placement& placement, const Space& own,
                          Board& board) {
  const Coloring coloring(node.placement, own.alpha);
  std::size_t used = 0;
  const auto next = [&](bool pickable = true) -> Item& {
    if (used == node.items.size()) node.items.emplace_back();
    node.items[used].pickable = pickable;
    return node.items[used++];
  };
  if (auto* character = std::get_if<Instance>(&node.content)) {
    if (placement.shadow > 0) show_shadow(next(false), character->look, placement, parent, board);
    character->placement = {
        .scale = own.scale, .blink = node.placement.blink, .facing = node.placement.facing};
    show_character(next(), *character, own, coloring, board);
  } else if (const auto* image = std::get_if<Frame>(&node.content)) {
    board.show(next(), *image, own.to_board, coloring);
  } else if (const auto* decor = std::get_if<Decor>(&node.content)) {
    show_decor(next(), *decor, node.art, own, coloring, board);
  } else if (const auto* painter = std::get_if<Picture>(&node.content)) {
    show_painter(next(), *painter, node.art, own, coloring, board);
  } else if (const auto* specks = std::get_if<std::vector<Speck>>(&node.content)) {
    for (const Speck& speck : *specks) {
      const Space space = space_within(own, speck.placement);
      board.show(next(false), decor_.frame(speck.art, space.scale, density_), space.to_board,
                 {node.placement, space.alpha});
    }
  }
  for (; node.items.size() > used; node.items.pop_back()) board.show_nothing(node.items.back());
}

void Layout::show_character(Item& item, const Instance& character, const Space& own, Coloring coloring,
                            Board& board) {
  // What lies off the board is not baked.
  if (!board.area().contains({own.to_board.x0, own.to_board.y0}) && std::isfinite(character.t)) {
    const Pose pose = character.pose();
    const Rect bounds = figure_bounds_.of({character.look, PackedPose(pose), 1, pose.facing});
    const PixelRect reach = reach_of(bounds, own.to_board);
    if (!overlap(reach, board.area())) return board.show_nothing(item, reach);
  }
  board.show(item, renderer_.frame(character, density_), own.to_board, coloring);
}

void Layout::show_shadow(Item& item, const Look& look, const Placement& owner, const Space& parent,
                         Board& board) {
  const auto [placement, size] = shadow_of(look, owner);
  const Space space = space_within(parent, placement);
  const PackedPose at_rest;
  const KeyView key{look, at_rest, ladder_.step_for(look, space.scale, density_), view_of(owner.facing),
                    Layer::shadow};
  const Frame& frame =
      shadows_.get_or_build(LooseKey(key), [&](const LooseKey& /*missed*/) { return bake_or_blank(key); });
  board.show(item, frame, space.to_board * Transform::scaling(size, size), {placement, space.alpha});
}

void Layout::show_decor(Item& item, const Decor& decor, Art& art, const Space& own, Coloring coloring,
                        Board& board) {
  // A node keeps its frame while in view, and only its bounds otherwise. So a scene never waits for the same
  // bake twice running, however small the store, and a large world holds no more than the store allows.
  const double step = ladder_.step_for(own.scale);
  const auto out_of_view = [&] {
    if (!art.bounds) return false;
    const PixelRect reach = reach_of(*art.bounds, own.to_board);
    if (overlap(reach, board.area())) return false;
    art.frame.reset();
    board.show_nothing(item, reach);
    return true;
  };
  if (out_of_view()) return;
  if (art.frame && art.made_for.xx == step) return board.show(item, *art.frame, own.to_board, coloring);
  const Frame frame = decor_.frame(decor, step, density_);
  art = {.frame = frame, .made_for = Transform::scaling(step, step), .bounds = frame.bounds()};
  if (!out_of_view()) board.show(item, frame, own.to_board, coloring);
}

void Layout::show_painter(Item& item, const Picture& painter, Art& art, const Space& own, Coloring coloring,
                          Board& board) {
  const Rect covered = own.to_board.bounds(painter.bounds);
  // Cairo's coordinates end at 2^23 pixels, and it stalls on curves magnified far beyond that.
  const bool too_close = density_needed(own.to_board) > 0x1p23;
  if (art.failed || !painter.paint || painter.bounds.empty() || too_close ||
      !std::isfinite(covered.right() + covered.bottom())) {
    return board.show_nothing(item);
  }
  const PixelRect box = pixels_touched(covered);
  if (!overlap(box, board.area())) {
    art.frame.reset();
    return board.show_nothing(item, box);
  }
  try {
    if (!art.frame || art.made_for != own.to_board)
      art.frame = board.rasterize(box, own.to_board, painter.paint);
  } catch (const Error& error) {
    art.failed = true;
    board.show_nothing(item);
    return complain(decor_.options(), "a node's painter", error);
  }
  art.made_for = own.to_board;
  board.show(item, art.frame.value_or(Frame()), {}, coloring);
}

}  // namespace sprite::detail

#pragma once

#include <sprite/renderer.hpp>
#include <sprite/scene.hpp>

#include "render/known_bounds.hpp"
#include "render/ladder.hpp"
#include "stage/board.hpp"
#include "stage/compositor.hpp"

namespace sprite::detail {

/// The space that `placement` makes within `parent`.
Space space_within(const Space& parent, const Placement& placement);

/// Turns the nodes that have changed into items on a board, and leaves the rest alone.
class Layout {
 public:
  Layout(Renderer& renderer, DecorStore& decor, SceneStats& stats)
      : renderer_(renderer), decor_(decor), stats_(stats) {}

  /// `density` is the scene's pixels to a unit. With `thorough`, unchanged nodes are looked at too.
  void update(NodeData& layer, const Space& space, Board& board, double density, bool thorough);

 private:
  void visit(NodeData& node, const Space& parent, bool parent_moved, Board& board);
  /// Without `refresh`, only something below the node has changed.
  void revise(NodeData& node, const Space& parent, bool refresh, Board& board);
  /// Lays out the node's content and children, and gathers their boxes. `parent` and `placement` make `own`.
  void fill(NodeData& node, const Space& parent, const Placement& placement, const Space& own, bool moved,
            bool refresh, Board& board);
  /// Returns false if the bitmap would be too large.
  bool flatten(NodeData& node, bool refresh, Board& board);

  // In layout_content.cpp.
  void show_content(NodeData& node, const Space& parent, const Placement& placement, const Space& own,
                    Board& board);
  void show_character(Item& item, const Instance& character, const Space& own, Coloring coloring,
                      Board& board);
  void show_shadow(Item& item, const Look& look, const Placement& owner, const Space& parent, Board& board);
  void show_decor(Item& item, const Decor& decor, Art& art, const Space& own, Coloring coloring,
                  Board& board);
  void show_painter(Item& item, const Picture& painter, Art& art, const Space& own, Coloring coloring,
                    Board& board);

  Renderer& renderer_;
  DecorStore& decor_;
  SceneStats& stats_;
  double density_ = 1;
  bool thorough_ = false;
  Ladder ladder_{{}};
  Compositor compositor_;
  KnownBounds figure_bounds_;
  Store<LooseKey, Frame, KeyHash> shadows_{{.max_entries = 1024, .max_cost = 4'000'000}};
};

}  // namespace sprite::detail

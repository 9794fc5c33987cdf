#pragma once

#include <functional>
#include <vector>

#include "tracing/silhouette.hpp"

namespace sprite::detail {

/// Where a limb that lies against something may be parted from it.
struct SeamSearch {
  int top = 0;  ///< The seam runs up from one of the rows `first_start` to `last_start`, at most to this one.
  int first_start = 0;
  int last_start = 0;
  std::function<bool(int x, int y)> allowed{};
  /// A seam starts at a notch in the outline. With -1 or 1 it may also start inside, as at a hand in a
  /// pocket, and is then cut through to that side.
  int way_out = 0;
};

/// The cells of the best upright line of ink, or border between colours, that the search allows. Empty if
/// none is clear enough.
std::vector<int> find_seam(const Silhouette& shape, const SeamSearch& search);

/// Cuts open the holes that a limb closes where its end touches the figure: a hand on a hip or on the head,
/// or one foot on the other. `neck` is the row that tells a raised arm from a lowered one.
void open_holes(Silhouette& shape, double neck);

}  // namespace sprite::detail

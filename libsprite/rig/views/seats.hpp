#pragma once

#include "rig/views/edits.hpp"

// The order in which a derived view's parts are painted.

namespace sprite::detail {

/// Where a part belongs, before the view's description has its say.
struct Seat {
  std::pair<double, double> layer{};  ///< See `Turned::layer`.
  double place = 0;                   ///< In the side view's list.
  std::size_t group = no_part;        ///< Parts of one group share an ink line where they are neighbours.
  bool hidden = false;
  bool keeps_layer = false;  ///< It stays in its own layer, though it is clipped to a part in another.
};

/// Sorts the parts, one seat for each, leaves out the hidden, and applies the edits' `before` and `after`.
/// The `order` of `view`, which may be null, has the last word. `Part::source` is a position in `edited`.
std::vector<Part> seat_parts(std::vector<Part> parts, std::vector<Seat> seats, const EditedParts& edited,
                             const ViewSource& source, const ViewDef* view);

/// For each of the side view's parts, the first of those that it shares an ink line with.
std::vector<std::size_t> ink_groups(const std::vector<Part>& parts);

}  // namespace sprite::detail

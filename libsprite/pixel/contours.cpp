#include "pixel/contours.hpp"

namespace sprite::detail {
namespace {

/// One way of walking an edge: `along` it, with the outside at `out`.
struct EdgeWalk {
  int along_x;
  int along_y;
  int out_x;
  int out_y;
};

constexpr std::array<EdgeWalk, 8> edge_walks{{{1, 0, 0, -1},
                                              {-1, 0, 0, -1},
                                              {1, 0, 0, 1},
                                              {-1, 0, 0, 1},
                                              {0, 1, -1, 0},
                                              {0, -1, -1, 0},
                                              {0, 1, 1, 0},
                                              {0, -1, 1, 0}}};

/// If a run of the edge ends at (x, y) and two more step down from it, mends the middle one.
void mend_step(const Stencil& from, Stencil& to, int x, int y, const EdgeWalk& walk) {
  const auto place = [&](int along, int in) {
    return std::pair(x + along * walk.along_x - in * walk.out_x, y + along * walk.along_y - in * walk.out_y);
  };
  const auto has = [&](int along, int in) {
    return from.has(place(along, in).first, place(along, in).second);
  };
  const auto run = [&](int first, int in, int way) {
    int count = 0;
    while (has(first + way * count, in) && !has(first + way * count, in - 1)) ++count;
    return count;
  };
  if (has(1, 0) || has(0, -1)) return;
  const int middle = run(1, 1, 1);
  if (middle == 0 || has(1 + middle, 1)) return;
  const int before = run(0, 0, -1);
  const int after = run(1 + middle, 2, 1);
  if (std::min(before, after) <= middle || std::max(before, after) < middle + 2) return;
  if (before >= middle + 2) {
    if (has(0, 1)) to.bits[to.offset(x, y)] = 0;
  } else {
    to.set(place(1 + middle, 1).first, place(1 + middle, 1).second);
  }
}

}  // namespace

void even_out_steps(Stencil& stencil) {
  const Stencil from = stencil;
  from.for_each([&](int x, int y) {
    if ((from.has(x - 1, y) && from.has(x + 1, y)) || (from.has(x, y - 1) && from.has(x, y + 1))) return;
    for (const EdgeWalk& walk : edge_walks) mend_step(from, stencil, x, y, walk);
  });
}

}  // namespace sprite::detail

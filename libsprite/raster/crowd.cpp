#include "raster/crowd.hpp"

#include <array>
#include <bit>
#include <utility>

// The clip is cut into tiles, a tile into bands of rows, and a band into 64 cells: one bit each. A tile's
// blits are walked front to back, noting which of their cells are not yet hidden; then only those are
// painted, back to front. A tile is small enough to stay in the processor's cache, and tiles are independent,
// so they thread. Where little would be hidden, the blits are simply painted in order.

namespace sprite::detail {
namespace {

constexpr int band_height = FrameData::band;
constexpr int tile_bands = 8;
constexpr int tile_cells = 64;
constexpr int tile_height = tile_bands * band_height;

using Cells = std::uint64_t;

/// Cells from `begin` up to `end`, each from 0 to 64.
Cells cells_between(int begin, int end) {
  return begin < end ? (~Cells{0} >> (64 - (end - begin))) << begin : 0;
}

class Tile {
 public:
  Tile(const PixelRect& area, int cell)
      : area_(area), cell_(cell), shift_(std::countr_zero(static_cast<unsigned>(cell))) {
    pieces_.reserve(1024);
    for (int band = 0; band * band_height < area.height; ++band) {
      open_[static_cast<std::size_t>(band)] = cells_touched({area.x, area.right()});
      ++open_bands_;
    }
  }

  [[nodiscard]] bool hidden() const { return open_bands_ == 0; }

  /// Takes a blit that lies behind all those added so far.
  void add(const Blit& blit) {
    const Cells across = cells_touched({blit.bounds.x, blit.bounds.right()});
    const int first = std::max(blit.bounds.y - area_.y, 0) / band_height;
    const int last = (std::min(blit.bounds.bottom(), area_.bottom()) - area_.y - 1) / band_height;
    for (int band = last; band >= first; --band) {
      Cells& open = open_[static_cast<std::size_t>(band)];
      if ((open & across) == 0) continue;
      const int top = area_.y + band * band_height;
      const int bottom = std::min(top + band_height, area_.bottom());
      const Cover cover = cover_of(blit, top, bottom);
      const Cells ink = cells_touched(cover.ink);
      if ((open & ink) == 0) continue;
      const Cells solid = cells_filled(cover.solid);
      pieces_.push_back(
          {&blit, open & ink, solid, std::max(top, blit.bounds.y), std::min(bottom, blit.bounds.bottom())});
      open &= ~solid;
      if (open == 0) --open_bands_;
    }
  }

  void paint_visible(Rows<std::uint32_t> target) const { paint(pieces_, target, area_); }

 private:
  [[nodiscard]] int inside(int x) const { return std::clamp(x - area_.x, 0, area_.width); }

  [[nodiscard]] Cells cells_touched(Range columns) const {
    if (columns.begin >= columns.end) return 0;
    return cells_between(inside(columns.begin) >> shift_, (inside(columns.end) + cell_ - 1) >> shift_);
  }

  [[nodiscard]] Cells cells_filled(Range columns) const {
    // The last cell may be a narrow one.
    const int end = columns.end >= area_.right() ? tile_cells : inside(columns.end) >> shift_;
    return cells_between((inside(columns.begin) + cell_ - 1) >> shift_, end);
  }

  PixelRect area_;
  int cell_;
  int shift_;
  std::array<Cells, tile_bands> open_{};
  int open_bands_ = 0;
  ScratchVector<Piece> pieces_;
};

/// For each tile, the blits that touch it, in order.
class Bins {
 public:
  /// One column of tiles starts at `aligned_x`, which is within a cell of the clip's left edge.
  Bins(std::span<const Blit> blits, const PixelRect& clip, int aligned_x, int tile_width)
      : clip_(clip),
        shift_(std::countr_zero(static_cast<unsigned>(tile_width))),
        left_(aligned_x == clip.x ? clip.x : aligned_x - tile_width),
        columns_((clip.right() - left_ + tile_width - 1) / tile_width),
        ends_(static_cast<std::size_t>(columns_) *
              static_cast<std::size_t>((clip.height + tile_height - 1) / tile_height)) {
    for (const Blit& blit : blits) each_tile(blit, [&](std::size_t tile) { ++ends_[tile]; });
    std::size_t total = 0;
    for (std::size_t& end : ends_) total += std::exchange(end, total);
    entries_.resize(total);
    for (const Blit& blit : blits)
      each_tile(blit, [&](std::size_t tile) { entries_[ends_[tile]++] = &blit; });
  }

  [[nodiscard]] std::size_t tiles() const { return ends_.size(); }

  [[nodiscard]] PixelRect area(std::size_t tile) const {
    const auto index = static_cast<int>(tile);
    const int tile_width = 1 << shift_;
    return clip_.intersected({left_ + index % columns_ * tile_width, clip_.y + index / columns_ * tile_height,
                              tile_width, tile_height});
  }

  [[nodiscard]] std::span<const Blit* const> blits(std::size_t tile) const {
    return {entries_.data() + (tile == 0 ? 0 : ends_[tile - 1]), entries_.data() + ends_[tile]};
  }

 private:
  template <class Visit>
  void each_tile(const Blit& blit, Visit visit) const {
    const PixelRect box = blit.bounds.intersected(clip_).moved(-left_, -clip_.y);
    if (box.empty()) return;
    for (int row = box.y / tile_height; row * tile_height < box.bottom(); ++row) {
      for (int column = box.x >> shift_; column << shift_ < box.right(); ++column) {
        const int tile = row * columns_ + column;
        visit(static_cast<std::size_t>(tile));
      }
    }
  }

  PixelRect clip_;
  int shift_;
  int left_;
  int columns_;
  ScratchVector<std::size_t> ends_;
  ScratchVector<const Blit*> entries_;
};

/// In layers, over the blits' common bounds.
struct Load {
  double painted = 0;
  double hidden = 0;  ///< What they would hide of anything behind them.
};

Load load_of(std::span<const Blit> blits, const PixelRect& clip) {
  Load load;
  PixelRect all;
  for (const Blit& blit : blits) {
    const PixelRect box = blit.bounds.intersected(clip);
    if (box.empty()) continue;
    all = all.united(box);
    const double pixels = 1.0 * box.width * box.height;
    load.painted += pixels;
    if (blit.coloring.opaque() && blit.kind < Blit::Kind::general) load.hidden += pixels * blit.frame->hiding;
  }
  const double area = std::max(1.0 * all.width * all.height, 1.0);
  return {load.painted / area, load.hidden / area};
}

}  // namespace

void paint_crowd(std::span<const Blit> blits, Rows<std::uint32_t> target, const PixelRect& clip,
                 Workers* workers) {
  if (clip.empty()) return;
  const Load load = load_of(blits, clip);
  // Finding what shows has a cost for every layer, which small or faded frames never repay.
  const bool skip_hidden = load.hidden > 0.7 + 0.06 * load.painted;
  const bool worth_sharing = workers != nullptr && load.painted > 2;
  if (blits.size() < 4 || (!skip_hidden && !worth_sharing)) {
    for (const Blit& blit : blits) paint(blit, target, clip);
    return;
  }

  // Cells that do not straddle cache lines are quicker to write.
  const int cell = cell_width();
  const auto misalignment =
      reinterpret_cast<std::uintptr_t>(target.at(clip.x, clip.y)) / sizeof(std::uint32_t) % FrameData::cell;
  const Bins bins(blits, clip, clip.x + (FrameData::cell - static_cast<int>(misalignment)) % cell,
                  tile_cells * cell);
  const auto paint_tile = [&](std::size_t index) {
    const std::span<const Blit* const> touching = bins.blits(index);
    const PixelRect area = bins.area(index);
    if (!skip_hidden) {
      for (const Blit* blit : touching) paint(*blit, target, area);
      return;
    }
    Tile tile(area, cell);
    for (auto blit = touching.rbegin(); blit != touching.rend() && !tile.hidden(); ++blit) tile.add(**blit);
    tile.paint_visible(target);
  };
  if (workers != nullptr) return workers->for_each(bins.tiles(), paint_tile);
  for (std::size_t index = 0; index < bins.tiles(); ++index) paint_tile(index);
}

}  // namespace sprite::detail

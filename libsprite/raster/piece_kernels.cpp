// Paints what shows of each blit in a crowd.

#include <bit>

#include "raster/blit.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/piece_kernels.cpp"
#include <hwy/foreach_target.h>

#include "raster/upright_band-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sprite::detail::HWY_NAMESPACE {
namespace {

HWY_INLINE int cell_size() { return HWY_MAX(pixel_lanes(), 8); }

/// Calls `visit(x, solid)` for each vector of the piece's cells.
template <class Visit>
HWY_INLINE void each_vector(const Piece& piece, const PixelRect& area, Visit visit) {
  for (std::uint64_t rest = piece.cells; rest != 0; rest &= rest - 1) {
    const int cell = std::countr_zero(rest);
    const int left = area.x + cell * cell_size();
    for (int x = left; x < left + cell_size() && x < area.right(); x += pixel_lanes())
      visit(x, (piece.solid >> cell & 1) != 0);
  }
}

/// It needs no row spans, and so no branch in a row.
template <bool mirrored, bool plain>
HWY_INLINE void paint_whole_piece(const Piece& piece, Rows<std::uint32_t> target, const PixelRect& area) {
  const Blit& blit = *piece.blit;
  const int rows = piece.bottom - piece.top;
  const Rows<const std::uint32_t> source =
      blit.frame->rows().from(mirrored ? blit.bounds.right() : -blit.bounds.x, piece.top - blit.bounds.y);
  const Coloring coloring = blit.coloring;
  each_vector(piece, area, [&](int x, bool solid) HWY_ATTR {
    const int room = area.right() - x;
    const std::uint32_t* from = source.first;
    std::uint32_t* to = target.at(x, piece.top);
    if (solid) {
      for (int row = 0; row < rows; ++row, from += source.stride, to += target.stride)
        store_some(colored<plain>(source_for<mirrored>(from, x), coloring), to, room);
      return;
    }
    const auto inside = is_within(hn::Iota(IntTag(), x - blit.bounds.x), blit.bounds.width);
    for (int row = 0; row < rows; ++row, from += source.stride, to += target.stride) {
      const Pixels pixels = hn::IfThenElseZero(inside, source_for<mirrored>(from, x));
      store_some(over(colored<plain>(pixels, coloring), load_some(to, room)), to, room);
    }
  });
}

template <bool plain>
HWY_INLINE void paint_piece(const Piece& piece, Rows<std::uint32_t> target, const PixelRect& area) {
  const Blit& blit = *piece.blit;
  if (blit.kind == Blit::Kind::whole) {
    if (blit.mirrored) return paint_whole_piece<true, plain>(piece, target, area);
    return paint_whole_piece<false, plain>(piece, target, area);
  }
  if (blit.kind == Blit::Kind::upright && UprightBand::fits(blit, FrameData::band)) {
    UprightBand band(blit, piece.top, piece.bottom);
    return each_vector(piece, area, [&](int x, bool solid) HWY_ATTR {
      band.paint<plain>(x, target.from(x, piece.top), area.right() - x, solid);
    });
  }
  // Adding its lowest bit carries a run of cells away.
  for (std::uint64_t rest = piece.cells; rest != 0; rest &= rest + (rest & -rest)) {
    const int begin = std::countr_zero(rest);
    const int width = std::countr_one(rest >> begin) * cell_size();
    paint(blit, target,
          area.intersected({area.x + begin * cell_size(), piece.top, width, piece.bottom - piece.top}));
  }
}

/// A crowd's frames do not fit the nearer caches, and a piece is too small for the processor to see it
/// coming.
HWY_INLINE void fetch_piece(const Piece& piece, const PixelRect& area) {
  const Blit& blit = *piece.blit;
  if (blit.kind > Blit::Kind::upright) return;
  const Range columns{area.x + std::countr_zero(piece.cells) * cell_size(),
                      area.x + (64 - std::countl_zero(piece.cells)) * cell_size()};
  const PixelRect read =
      source_of(blit, PixelRect::between(columns.begin, piece.top, columns.end, piece.bottom));
  const Rows<const std::uint32_t> from = blit.frame->rows().from(read.x, read.y);
  for (int x = 0; x < read.width + 15; x += 16) {
    for (int row = 0; row < read.height; ++row) hwy::Prefetch(from.at(HWY_MIN(x, read.width), row));
  }
}

}  // namespace

int cell_columns() { return cell_size(); }

void paint_pieces(std::span<const Piece> pieces, Rows<std::uint32_t> target, const PixelRect& area) {
  constexpr int pieces_ahead = 3;
  const PixelRect tile = area;
  for (auto piece = pieces.rbegin(); piece != pieces.rend(); ++piece) {
    if (pieces.rend() - piece > pieces_ahead) fetch_piece(piece[pieces_ahead], tile);
    piece->blit->coloring.plain() ? paint_piece<true>(*piece, target, tile)
                                  : paint_piece<false>(*piece, target, tile);
  }
}

}  // namespace sprite::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sprite::detail {

HWY_EXPORT(cell_columns);
HWY_EXPORT(paint_pieces);

int cell_width() { return HWY_DYNAMIC_DISPATCH(cell_columns)(); }

void paint(std::span<const Piece> pieces, Rows<std::uint32_t> target, const PixelRect& area) {
  HWY_DYNAMIC_DISPATCH(paint_pieces)(pieces, target, area);
}

}  // namespace sprite::detail
#endif

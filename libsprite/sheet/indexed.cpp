#include "sheet/indexed.hpp"

#include <algorithm>
#include <utility>

namespace sprite::detail {
namespace {

constexpr std::uint32_t full_alpha = 0xff000000;
/// On an edge, an error of this many levels does not show, and further entries would only add bytes.
constexpr double unseen_error = 2.25;

}  // namespace

void IndexedColors::count(const Scanlines& picture) {
  std::vector<std::uint32_t> row(static_cast<std::size_t>(picture.width()));
  std::vector<std::uint32_t> above(row.size());
  std::vector<std::uint32_t> bled(row.size());
  for (int y = 0; y < picture.height(); ++y) {
    picture.read_row(y, row.data());
    inks_.count(row, above);
    // Zero is the gap between frames, where no filter reaches.
    std::ranges::transform(row, bled.begin(), [](std::uint32_t color) {
      return color != 0 && (color & full_alpha) == 0 ? color | full_alpha : 0;
    });
    bled_.count(bled, {});
    std::swap(row, above);
  }
}

void IndexedColors::choose(std::size_t entries) {
  bled_.choose(clear_entries_ + 1, 1, unseen_error);
  // The entries that are not flat colours serve the edges, which are most of a small figure.
  inks_.choose(entries + 1 - clear_count(), entries / 2, unseen_error);
}

std::size_t IndexedColors::clear_count() const {
  return std::max<std::size_t>(bled_.palette().size() - 1, 1);
}

std::uint8_t IndexedColors::index_of(std::uint32_t color) const {
  if (color == 0) return 0;
  if ((color & full_alpha) == 0) return static_cast<std::uint8_t>(bled_.entry_of(color | full_alpha) - 1);
  const std::uint8_t entry = inks_.entry_of(color);
  return entry == 0 ? 0 : static_cast<std::uint8_t>(entry - 1 + clear_count());
}

std::string IndexedColors::chunks() const {
  std::vector<std::uint32_t> palette(clear_count());
  std::transform(bled_.palette().begin() + 1, bled_.palette().end(), palette.begin(),
                 [](std::uint32_t color) { return color & ~full_alpha; });
  palette.insert(palette.end(), inks_.palette().begin() + 1, inks_.palette().end());
  std::string colors;
  std::string alphas;
  for (const std::uint32_t color : palette) {
    colors += big_endian(color, 3);
    alphas += big_endian(color >> 24, 1);
  }
  alphas.erase(alphas.find_last_not_of('\xff') + 1);
  std::string chunks;
  append_chunk(chunks, "PLTE", colors);
  append_chunk(chunks, "tRNS", alphas);
  return chunks;
}

std::string IndexedColors::deflated(const Scanlines& picture, int level) const {
  std::vector<std::uint32_t> row(static_cast<std::size_t>(picture.width()));
  std::vector<std::uint8_t> lines((row.size() + 1) * static_cast<std::size_t>(picture.height()));
  std::uint8_t* out = lines.data();
  std::uint32_t last = 0;
  std::uint8_t index = 0;
  for (int y = 0; y < picture.height(); ++y) {
    picture.read_row(y, row.data());
    *out++ = 0;  // No filter.
    for (const std::uint32_t color : row) {
      if (std::exchange(last, color) != color) index = index_of(color);
      *out++ = index;
    }
  }
  return deflate(lines, level).text();
}

std::string indexed_png(const Scanlines& picture, const IndexedColors& colors) {
  constexpr int level = 10;
  std::string file = png_start(picture.width(), picture.height(), PngColors::indexed) + colors.chunks();
  append_chunk(file, "IDAT", colors.deflated(picture, level));
  append_chunk(file, "IEND", "");
  return file;
}

}  // namespace sprite::detail

#include <memory>
#include <mutex>

#include "cast/stock.hpp"
#include "core/embedded.hpp"

namespace sprite::detail {
namespace {

std::vector<PieceEntry> read_stock_pieces(const EmbeddedFile& file, std::string_view text) {
  const std::string kind(file.name.substr(0, file.name.find('/')));
  std::vector<PieceEntry> entries = read_pieces(text, std::string(file.name) + ".toml");
  for (PieceEntry& entry : entries) {
    entry.def = with_folded_names(std::move(entry.def));
    if (entry.def.fits.empty()) entry.def.fits = {kind};
  }
  return entries;
}

struct StockWardrobe {
  StockWardrobe() {
    for (const EmbeddedFile& file : embedded_wardrobe()) add(file);
  }

  /// Reads a file only as far as its first part. The rest waits until the piece is worn.
  void add(const EmbeddedFile& file) {
    struct Rest {
      std::once_flag once;
      std::vector<PieceEntry> entries;
    };
    const auto rest = std::make_shared<Rest>();
    std::vector<PieceEntry> entries = read_stock_pieces(file, file.text.substr(0, file.text.find("\n[[")));
    for (std::size_t i = 0; i < entries.size(); ++i) {
      const auto whole = [&file, rest, i]() -> const PieceDef& {
        std::call_once(rest->once, [&] { rest->entries = read_stock_pieces(file, file.text); });
        return rest->entries[i].def;
      };
      pieces.push_back({std::move(entries[i].def), whole});
      chances.push_back(std::move(entries[i].chances));
    }
  }

  std::vector<StockPiece> pieces;
  std::vector<PieceChances> chances;
};

const StockWardrobe& stock_wardrobe() {
  static const StockWardrobe wardrobe;
  return wardrobe;
}

}  // namespace

std::span<const StockPiece> stock_pieces() { return stock_wardrobe().pieces; }
std::span<const PieceChances> stock_chances() { return stock_wardrobe().chances; }

}  // namespace sprite::detail

#pragma once

#include <cstddef>
#include <map>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include <sprite/sheet.hpp>

#include "sheet/layers.hpp"

namespace sprite::detail {

/// The items that a game can put on one look, and that look in any outfit of them.
class Gear {
 public:
  /// Takes those of `options.separate` that fit, and what the look wears in their places. Throws `Error`.
  Gear(const Look& look, const SheetOptions& options);

  /// Their `character` is not filled in.
  [[nodiscard]] const std::vector<SheetItem>& items() const { return items_; }
  [[nodiscard]] std::span<const ItemTies> ties() const { return ties_; }
  /// The items that choose their wearer's moves. Only one is held at a time.
  [[nodiscard]] ItemSet weapons() const { return weapons_; }
  [[nodiscard]] std::vector<std::string> names_of(ItemSet items) const;

  /// Safe on any thread.
  [[nodiscard]] Look wearing(ItemSet outfit) const;

 private:
  [[nodiscard]] Look with(const std::vector<std::string>& wear) const;
  [[nodiscard]] bool go_together(const std::string& first, const std::string& second) const;
  void find_ties();

  Character character_;
  LookOptions bare_;
  std::vector<SheetItem> items_;
  std::vector<ItemTies> ties_;
  ItemSet weapons_ = 0;
  mutable std::mutex mutex_;
  mutable std::map<ItemSet, Look> looks_;
};

/// Throws `Error` for an item that fits none of the looks, and for a colour that no item has.
void check_gear(std::span<const Look> looks, const SheetOptions& options);

}  // namespace sprite::detail

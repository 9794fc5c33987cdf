#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <sprite/cairo.hpp>
#include <sprite/decor.hpp>

namespace sprite::viewer {

struct Background {
  enum class Kind : std::uint8_t { meadow, checks, plain };
  static constexpr std::array names{"Meadow", "Checks", "Colour"};

  Kind kind = Kind::meadow;
  Color color{0.93, 0.91, 0.87};  ///< Of the plain one.

  friend bool operator==(const Background&, const Background&) = default;
};

/// All that stands behind the characters. It is decor: drawn once, and stamped from a store of its own.
class Backdrops {
 public:
  Backdrops();

  /// Covers `image`. The ground is at row `ground` and has moved `travel` pixels to the left.
  void paint(Image& image, const Background& background, int ground, double travel, double density);
  /// A gallery card, with a dark strip `caption` high at its foot. Neighbours in `index` differ in tint.
  void paint_card(cairo_t* cr, const PixelRect& rect, int caption, std::size_t index, double density);

  [[nodiscard]] const DecorStore& store() const { return store_; }

 private:
  /// Repeats a tile `period` points wide across the image.
  void paint_row(const Image& image, const Decor& tile, double period, Point start, double density);

  DecorStore store_;
  Decor checks_;
  Decor cloud_;
  Decor hills_;
  Decor turf_;
  std::vector<Decor> cards_;  ///< One for each tint, all of the size in `card_size_`.
  PixelRect card_size_;
};

}  // namespace sprite::viewer

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

// Chooses the palettes of GIFs, of indexed PNGs and of small WebPs. Flat colours stay exact, and nothing is
// dithered.

namespace sprite::detail {

/// Colours are 0xAARRGGBB with straight alpha. All that have no alpha count as one, which is entry 0.
class Quantizer {
 public:
  Quantizer();

  /// Counts a row of a picture. `above` is the row before it, or empty.
  void count(std::span<const std::uint32_t> row, std::span<const std::uint32_t> above);

  /// Makes a palette of at most `entries`, of which `most_flat` may go to the most used flat colours.
  /// An opaque colour is always given an opaque entry. It adds no more once the pixels that are not flat are
  /// within `tolerance` levels of their entries, as a root mean square.
  void choose(std::size_t entries, std::size_t most_flat, double tolerance = 0);

  [[nodiscard]] const std::vector<std::uint32_t>& palette() const { return palette_; }
  /// Whether the palette has every colour.
  [[nodiscard]] bool exact() const { return swatches_.size() == palette_.size(); }
  /// `color` must have been counted.
  [[nodiscard]] std::uint8_t entry_of(std::uint32_t color) const {
    return swatches_[slots_[slot_of(color)].swatch].entry;
  }

 private:
  /// A colour as it looks on black and on white, which is what the palette should come close to.
  struct Shade {
    explicit Shade(std::uint32_t color);
    [[nodiscard]] int distance_to(const Shade& entry) const;

    std::int16_t red;  ///< Premultiplied, as are the next two.
    std::int16_t green;
    std::int16_t blue;
    std::int16_t alpha;
  };

  struct Swatch {
    std::uint32_t color;
    Shade shade;
    int error = 0;  ///< The distance to its entry.
    std::uint8_t entry = 0;
    std::int64_t pixels = 0;
    std::int64_t flat_pixels = 0;  ///< Those that match the pixels to their left and above.
  };

  /// Of an open hash table. One that is empty has the colour 0, and so stands for swatch 0.
  struct Slot {
    std::uint32_t color = 0;
    std::uint32_t swatch = 0;
  };

  [[nodiscard]] std::size_t slot_of(std::uint32_t color) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = (color * std::uint64_t{0x9e3779b97f4a7c15} >> 32) & mask;
    while (slots_[slot].color != color && slots_[slot].color != 0) slot = (slot + 1) & mask;
    return slot;
  }

  Swatch& swatch_of(std::uint32_t color);
  void offer(std::size_t entry);
  void add(std::uint32_t color);
  void keep_flat_colors(std::size_t most);
  void add_worst_served(std::size_t entries, double tolerance);
  void centre_entries(std::size_t first);

  std::vector<Slot> slots_;
  std::vector<Swatch> swatches_;
  std::vector<std::uint32_t> palette_{0};
  std::int64_t pixels_ = 0;
};

/// The palette of one frame of an animation, whose rows are `width` long. An eighth of it is left for edges.
Quantizer quantizer_for(std::span<const std::uint32_t> pixels, std::size_t width, std::size_t entries);

}  // namespace sprite::detail

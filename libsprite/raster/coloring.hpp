#pragma once

#include <cstdint>

#include <sprite/draw.hpp>

#include "core/numbers.hpp"

namespace sprite::detail {

/// What a blit does to its frame's colours, in bytes.
struct Coloring {
  Coloring() = default;
  /// `opacity` takes the place of the placement's alpha.
  Coloring(const Placement& placement, double opacity) {
    if (!(opacity >= 1)) alpha = byte(opacity);
    if (placement.flash > 0) flash = byte(placement.flash);
    const Color& color = placement.tint;
    if (color.a > 0 && byte(color.a) > 0)
      tint = to_byte(color.a) << 24 | to_byte(color.r) << 16 | to_byte(color.g) << 8 | to_byte(color.b);
  }
  explicit Coloring(const Placement& placement) : Coloring(placement, placement.alpha) {}

  [[nodiscard]] bool opaque() const { return alpha == 255; }
  [[nodiscard]] bool recolors() const { return (tint | flash) != 0; }
  [[nodiscard]] bool plain() const { return opaque() && !recolors(); }
  friend bool operator==(const Coloring&, const Coloring&) = default;

  std::uint32_t tint = 0;  ///< 0xAARRGGBB, not premultiplied.
  std::uint8_t alpha = 255;
  std::uint8_t flash = 0;

 private:
  static std::uint8_t byte(double amount) { return static_cast<std::uint8_t>(to_byte(amount)); }
};

}  // namespace sprite::detail

#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include <sprite/geometry.hpp>

namespace sprite::viewer {

/// A rectangle of whole pixels, which layouts cut strips from. Lengths passed in are units of the interface.
struct Area {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;
  float density = 1;

  [[nodiscard]] float pixels(float length) const { return std::round(length * density); }
  [[nodiscard]] ImVec2 min() const { return {x, y}; }
  [[nodiscard]] ImVec2 max() const { return {x + width, y + height}; }
  [[nodiscard]] ImVec2 centre() const { return {x + width / 2, y + height / 2}; }
  /// The size in units of the interface.
  [[nodiscard]] float across() const { return width / density; }
  [[nodiscard]] float down() const { return height / density; }

  // Each takes a strip off one side, and then a gap, and returns the strip.
  Area top(float length, float gap = 0) {
    const Area strip{x, y, width, std::min(pixels(length), height), density};
    const float taken = std::min(strip.height + pixels(gap), height);
    y += taken;
    height -= taken;
    return strip;
  }
  Area left(float length, float gap = 0) {
    const Area strip{x, y, std::min(pixels(length), width), height, density};
    const float taken = std::min(strip.width + pixels(gap), width);
    x += taken;
    width -= taken;
    return strip;
  }
  Area bottom(float length, float gap = 0) {
    const float size = std::min(pixels(length), height);
    const Area strip{x, y + height - size, width, size, density};
    height = std::max(0.0F, height - size - pixels(gap));
    return strip;
  }
  Area right(float length, float gap = 0) {
    const float size = std::min(pixels(length), width);
    const Area strip{x + width - size, y, size, height, density};
    width = std::max(0.0F, width - size - pixels(gap));
    return strip;
  }

  [[nodiscard]] Area inset(float sides, float ends) const {
    return {x + pixels(sides), y + pixels(ends), std::max(0.0F, width - 2 * pixels(sides)),
            std::max(0.0F, height - 2 * pixels(ends)), density};
  }
  /// A strip of this height across the middle.
  [[nodiscard]] Area middle(float length) const {
    return {x, y + std::floor((height - pixels(length)) / 2), width, pixels(length), density};
  }
  /// One of `count` equal columns.
  [[nodiscard]] Area column(int index, int count, float gap) const {
    const float pitch = (width + pixels(gap)) / count;
    const float start = std::round(index * pitch);
    return {x + start, y, std::round((index + 1) * pitch) - start - pixels(gap), height, density};
  }
  /// A rectangle given in pixels from the top left.
  [[nodiscard]] Area part(const Rect& rect) const {
    return {x + static_cast<float>(rect.x), y + static_cast<float>(rect.y), static_cast<float>(rect.width),
            static_cast<float>(rect.height), density};
  }
};

}  // namespace sprite::viewer

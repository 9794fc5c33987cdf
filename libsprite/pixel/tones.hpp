#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <sprite/color.hpp>

namespace sprite::detail {

/// An opaque colour, with its place in Oklab, where distances are as the eye sees them.
struct Tint {
  Tint() = default;
  explicit Tint(const Color& color);

  std::uint32_t pixel = 0;
  double lightness = 0;
  double a = 0;
  double b = 0;
};

/// About 0.02 is just seen, and 1 is from black to white. Hue counts for more than lightness.
double difference(const Tint& one, const Tint& other);

/// The position of the nearest of `colors`, which is not empty.
std::size_t nearest_of(std::span<const Tint> colors, const Tint& wanted);

/// The steps of one material, from dark to light.
enum Tone : std::int8_t { line_tone, deep_tone, shadow_tone, base_tone, light_tone };
using Tones = std::array<Tint, light_tone + 1>;

/// The darker tones turn towards violet and at last to `ink`, and the lighter one towards yellow.
Tones tones_of(const Tint& base, const Tint& ink);

/// The same steps in colours of `allowed`. A step that it has no colour for repeats its neighbour.
Tones tones_within(const Tones& wanted, std::span<const Tint> allowed);

/// A colour that the art would like, and how much.
struct Wish {
  Tint color;
  double weight;
};

/// At most `most` of the colours. Those that are given up are the least missed.
std::vector<Tint> fewest_missed(std::vector<Wish> wishes, std::size_t most);

}  // namespace sprite::detail

#pragma once

#include <map>
#include <optional>
#include <set>

#include "pixel/tones.hpp"
#include "rig/character_data.hpp"

namespace sprite::detail {

/// One tone of one material.
struct Coat {
  /// Some steps lighter, or darker if that is negative. It stops short of the tone of lines.
  [[nodiscard]] Coat stepped(int steps) const {
    return {material,
            static_cast<Tone>(std::clamp<int>(tone + steps, std::min(tone, deep_tone), light_tone))};
  }

  friend bool operator==(Coat, Coat) = default;

  std::uint8_t material = 0;
  Tone tone = base_tone;
};

/// The few colours of one look's pixel art, which serve all its views, moves and effects.
class Swatches {
 public:
  /// With a shadow on the ground, or with transparency, that makes 32.
  static constexpr std::size_t most_colors = 31;
  static constexpr Coat ink{0};
  static constexpr Coat outline{1};
  static constexpr Coat white{2};

  /// Made on first use, and kept by the look. Throws `Error` if a painter fails.
  static const Swatches& of(const LookData& look);
  explicit Swatches(const LookData& look);

  /// None for a part that is too faint to show.
  [[nodiscard]] std::optional<Coat> coat_of(const Figure& figure, const Part& part) const {
    return coats_.at(&figure)[static_cast<std::size_t>(&part - figure.parts.data())];
  }
  /// The same for one of the colours of its gradient.
  [[nodiscard]] std::optional<Coat> coat_of(const Figure& figure, const Part& part, const std::string& color,
                                            const Palette& palette) const;
  /// The material that is nearest to any colour.
  [[nodiscard]] Coat nearest(const Color& color) const;
  /// The same among those of its pictures, so that a blend of two never comes out as an effect's colour.
  [[nodiscard]] Coat nearest_pictured(const Color& color) const;
  [[nodiscard]] const Tint& operator[](Coat coat) const { return colors_[index_of(coat)]; }
  /// Equal for coats that come to one colour.
  [[nodiscard]] std::uint8_t index_of(Coat coat) const {
    return indices_[coat.material][static_cast<std::size_t>(coat.tone)];
  }
  /// Whether it is as dark as a line.
  [[nodiscard]] bool is_dark(Coat coat) const { return (*this)[coat].lightness < darkness; }
  /// Whether a picture draws its lines in it. A coloured pen's are lighter than ink.
  [[nodiscard]] bool is_pen(Coat coat) const { return (*this)[coat].lightness < pen_lightness_; }

 private:
  class Survey;
  static constexpr double darkness = 0.36;

  double pen_lightness_ = darkness;
  std::vector<Tint> materials_;
  std::set<std::uint8_t> pictured_{ink.material, white.material};
  std::vector<std::array<std::uint8_t, light_tone + 1>> indices_;  ///< Into `colors_`, for each material.
  std::vector<Tint> colors_;
  std::map<const Figure*, std::vector<std::optional<Coat>>> coats_;
};

}  // namespace sprite::detail

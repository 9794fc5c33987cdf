#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>
#include <deque>
#include <set>
#include <string_view>
#include <vector>

#include <sprite/color.hpp>

namespace sprite::viewer {

/// The interface's colours.
namespace ink {

constexpr ImU32 of(std::uint32_t rgb, std::uint32_t alpha = 255) {
  return IM_COL32(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255, alpha);
}
constexpr ImU32 faded(ImU32 color, std::uint32_t alpha) {
  return (color & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}
Color to_color(ImU32 color);
ImU32 from_color(const Color& color);

constexpr ImU32 ground = of(0x12141b);
constexpr ImU32 panel = of(0x1a1d27);
constexpr ImU32 raised = of(0x262a38);
constexpr ImU32 hovered = of(0x333849);
constexpr ImU32 line = of(0x3b4155);
constexpr ImU32 text = of(0xe9ebf2);
constexpr ImU32 dim = of(0x9ba2b8);
constexpr ImU32 accent = of(0xf6ad49);
constexpr ImU32 good = of(0x63d49c);
constexpr ImU32 bad = of(0xff7a76);
constexpr ImU32 blue = of(0x74b4ff);
constexpr ImU32 violet = of(0xbb9dff);

}  // namespace ink

enum class Font : std::uint8_t { body, strong, small, large, mono };

/// Fonts and Dear ImGui's style, made for one density.
class Theme {
 public:
  /// Call between frames. Rebuilds the fonts if the density has changed or `need` found new letters.
  void update(double density);
  /// Notes letters that the fonts must have. Those that the interface's own lacks come from other installed
  /// fonts.
  void need(std::string_view text);
  [[nodiscard]] bool lacking() const { return lacking_; }

  [[nodiscard]] ImFont* font(Font font) const { return fonts_[static_cast<std::size_t>(font)]; }
  [[nodiscard]] float density() const { return density_; }

 private:
  void build_fonts();

  float density_ = 0;
  std::array<ImFont*, 5> fonts_{};
  std::deque<std::vector<ImWchar>> ranges_;  ///< The letters taken from each font file.
  std::set<ImWchar> letters_;                ///< Beyond Latin-1.
  bool lacking_ = false;
};

}  // namespace sprite::viewer

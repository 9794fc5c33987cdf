#include "ui/theme.hpp"

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

#include "ui/imgui_versions.hpp"

namespace sprite::viewer {
namespace {

struct Face {
  const char* pattern;  ///< For fontconfig.
  float height;         ///< Of a line, in units of the interface.
};

/// In the order of `Font`.
constexpr std::array<Face, 5> faces{{{"Inter,Noto Sans,sans\\-serif:regular", 16},
                                     {"Inter,Noto Sans,sans\\-serif:semibold", 16},
                                     {"Inter,Noto Sans,sans\\-serif:medium", 14},
                                     {"Inter,Noto Sans,sans\\-serif:semibold", 21},
                                     {"JetBrains Mono,monospace:regular", 16}}};

/// Keeps the font texture within what any graphics card takes.
constexpr std::size_t most_letters = 1500;

/// Adds a face with each letter from the best installed font that has it. `ranges` must outlive the font.
ImFont* add_face(const Face& face, float density, std::vector<ImWchar> letters,
                 std::deque<std::vector<ImWchar>>& ranges) {
  const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern(
      FcNameParse(reinterpret_cast<const FcChar8*>(face.pattern)), FcPatternDestroy);
  FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result{};
  const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> installed(
      FcFontSort(nullptr, pattern.get(), FcTrue, nullptr, &result), FcFontSetDestroy);

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config = imgui::lightly_hinted();
  config.SizePixels = std::round(face.height * density);
  ImFont* font = nullptr;
  for (int i = 0; installed && i < installed->nfont && !letters.empty(); ++i) {
    const FcPattern* candidate = installed->fonts[i];
    FcChar8* file = nullptr;
    FcCharSet* has = nullptr;
    FcBool outline = FcFalse;
    int index = 0;
    FcPatternGetString(candidate, FC_FILE, 0, &file);
    FcPatternGetCharSet(candidate, FC_CHARSET, 0, &has);
    FcPatternGetBool(candidate, FC_OUTLINE, 0, &outline);
    FcPatternGetInteger(candidate, FC_INDEX, 0, &index);
    if (file == nullptr || has == nullptr || outline == FcFalse) continue;
    std::vector<ImWchar>& taken = ranges.emplace_back();
    std::erase_if(letters, [&](ImWchar letter) {
      if (FcCharSetHasChar(has, letter) == FcFalse) return false;
      taken.insert(taken.end(), 2, letter);
      return true;
    });
    if (taken.empty()) continue;
    taken.push_back(0);
    config.FontNo = index;
    config.MergeMode = font != nullptr;
    font = atlas.AddFontFromFileTTF(reinterpret_cast<const char*>(file), config.SizePixels, &config,
                                    taken.data());
  }
  return font != nullptr ? font : atlas.AddFontDefault();
}

void set_style(float density) {
  ImGuiStyle style;
  style.WindowPadding = {10, 10};
  style.FramePadding = {8, 6};
  style.ItemSpacing = {8, 8};
  style.WindowRounding = style.PopupRounding = 8;
  style.FrameRounding = style.GrabRounding = 6;
  style.ScrollbarSize = 10;
  style.WindowBorderSize = 0;
  style.ScaleAllSizes(density);
  const std::initializer_list<std::pair<ImGuiCol, ImU32>> colors{
      {ImGuiCol_Text, ink::text},
      {ImGuiCol_TextDisabled, ink::faded(ink::dim, 170)},
      {ImGuiCol_TextSelectedBg, ink::faded(ink::accent, 90)},
      {ImGuiCol_PopupBg, ink::of(0x20232f)},
      {ImGuiCol_Border, ink::line},
      {ImGuiCol_FrameBg, ink::ground},
      {ImGuiCol_FrameBgHovered, ink::hovered},
      {ImGuiCol_FrameBgActive, ink::hovered},
      {ImGuiCol_Header, ink::faded(ink::accent, 60)},
      {ImGuiCol_HeaderHovered, ink::line},
      {ImGuiCol_HeaderActive, ink::line},
      {ImGuiCol_ScrollbarBg, 0},
      {ImGuiCol_ScrollbarGrab, ink::line},
      {ImGuiCol_ScrollbarGrabHovered, ink::dim},
      {ImGuiCol_ScrollbarGrabActive, ink::accent},
      {imgui::focus_color, ink::accent}};
  for (const auto& [role, color] : colors) style.Colors[role] = ImGui::ColorConvertU32ToFloat4(color);
  ImGui::GetStyle() = style;
}

}  // namespace

Color ink::to_color(ImU32 color) {
  const ImVec4 channels = ImGui::ColorConvertU32ToFloat4(color);
  return {channels.x, channels.y, channels.z, channels.w};
}

ImU32 ink::from_color(const Color& color) {
  return ImGui::ColorConvertFloat4ToU32(ImVec4(color.r, color.g, color.b, color.a));
}

void Theme::need(std::string_view text) {
  while (!text.empty()) {
    FcChar32 letter = 0;
    const int length = FcUtf8ToUcs4(reinterpret_cast<const FcChar8*>(text.data()), &letter, text.size());
    if (length > 0 && letter > 0xff && letter <= IM_UNICODE_CODEPOINT_MAX && letters_.size() < most_letters)
      lacking_ = letters_.insert(letter).second || lacking_;
    text.remove_prefix(std::max(length, 1));
  }
}

void Theme::build_fonts() {
  need("…–←↑→↓");
  lacking_ = false;
  std::vector<ImWchar> letters(letters_.begin(), letters_.end());
  for (ImWchar letter = ' '; letter <= 0xff; ++letter) {
    if (letter < 0x7f || letter >= 0xa0) letters.push_back(letter);
  }
  imgui::replace_fonts([&] {
    ranges_.clear();
    for (std::size_t i = 0; i < faces.size(); ++i) fonts_[i] = add_face(faces[i], density_, letters, ranges_);
  });
}

void Theme::update(double density) {
  if (density_ == static_cast<float>(density) && !lacking_) return;
  density_ = density;
  set_style(density_);
  build_fonts();
}

}  // namespace sprite::viewer

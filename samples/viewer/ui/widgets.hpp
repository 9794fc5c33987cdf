#pragma once

#include <imgui.h>

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/area.hpp"
#include "ui/icons.hpp"
#include "ui/theme.hpp"

namespace sprite::viewer {

constexpr float control_height = 28;
constexpr float corner = 6;

struct TextStyle {
  ImU32 color = ink::text;
  Font font = Font::body;
  float align = 0;  ///< 0 for left, 1 for right.
};

constexpr TextStyle note_style{ink::dim, Font::small};

struct Button {
  enum class Kind : std::uint8_t { plain, primary, chosen, quiet, disabled };

  std::string_view label{};
  Icon icon = Icon::none;
  Kind kind = Kind::plain;
  std::string_view tip{};
};

struct Slider {
  std::string_view label;
  double low;
  double high;
  double step;       ///< Of dragging. 0 for a logarithmic track, in two significant digits.
  std::string text;  ///< The value, as shown in the box where one can be typed.
};

struct Plot {
  std::span<const double> values;
  std::size_t slots;  ///< The values take the last of so many.
  double low;
  double high;
  ImU32 color;
  bool filled = true;
};

/// The viewer's controls, each drawn in an `Area` of the current Dear ImGui window. A control's `name` is its
/// identity, and is what `--stats` lists it under. Text is never read as a format or an identity.
class Widgets {
 public:
  struct Touch {
    bool clicked = false;
    bool hovered = false;
    bool held = false;
  };

  Theme theme;
  /// Where the controls in view were drawn. The caller clears it for each frame.
  std::map<std::string, PixelRect> controls;

  static void fill(const Area& area, ImU32 color, float rounding = corner);
  static void frame(const Area& area, ImU32 color, float rounding = corner, float thickness = 1);
  static void plot(const Area& area, const Plot& plot);

  /// In units of the interface.
  [[nodiscard]] float width_of(std::string_view text, Font font = Font::body) const;
  [[nodiscard]] float height_of(std::string_view text, float width, Font font) const;
  /// One line, cut short with an ellipsis if need be.
  void text(const Area& area, std::string_view text, const TextStyle& style = {});
  /// Wrapped lines, cut from the top of `flow`.
  void paragraph(Area& flow, std::string_view text, const TextStyle& style, float gap = 0);
  /// Cuts a section's title from `flow`, and returns what is left of its row.
  Area heading(Area& flow, std::string_view title);
  /// Cuts a row from `flow`, labels it, and returns the room for its control.
  Area labelled(Area& flow, std::string_view label);
  /// Lines wrap at `width` units of the interface.
  void tooltip(std::string_view text, float width = 300);

  Touch touch(const std::string& name, const Area& area, std::string_view tip = {});
  [[nodiscard]] float width_of(const Button& button) const;
  // Each returns whether it was used.
  bool button(const std::string& name, const Area& area, const Button& button);
  /// A button that stays lit while `on`, cut from the left of `row`.
  bool chip(const std::string& name, Area& row, std::string_view label, bool& on, std::string_view tip = {});
  bool toggle(const std::string& name, const Area& area, std::string_view label, bool& on,
              std::string_view tip);
  bool tabs(const std::string& name, const Area& area, std::span<const std::string_view> labels, int& chosen);
  bool slider(const std::string& name, Area area, const Slider& slider, double& value);
  bool field(const std::string& name, const Area& area, std::string& text, const char* hint = "");
  bool swatch(const std::string& name, const Area& area, std::string_view label, Color& color);
  /// A drop-down list. Returns the item picked, or -1.
  int choice(const std::string& name, const Area& area, std::span<const std::string> items,
             std::string_view shown);
  /// Chips that wrap onto rows cut from `flow`. Returns the item clicked, or -1.
  int chips(const std::string& name, Area& flow, std::span<const std::string> items,
            std::span<const std::string> lit);

  /// Shows what `content` cuts from the top of an endless flow, with a scroll bar if that is more than fits.
  static void scroll(const char* name, const Area& area, float padding,
                     const std::function<void(Area&)>& content);

 private:
  void remember(const std::string& name);

  std::map<std::string, std::string> typed_;  ///< In sliders' boxes, until they are left.
};

}  // namespace sprite::viewer

#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <sprite/api.hpp>

namespace sprite {

/// sRGB with straight alpha, each from 0 to 1.
struct SPRITE_API Color {
  double r = 0;
  double g = 0;
  double b = 0;
  double a = 1;

  /// Lighter (towards 1, white) or darker (towards -1, black).
  [[nodiscard]] Color toned(double tone) const;
  /// "#rrggbb", or "#rrggbbaa" when not opaque.
  [[nodiscard]] std::string hex() const;

  friend bool operator==(const Color&, const Color&) = default;
};

SPRITE_API Color mix(const Color& from, const Color& to, double k);

/// Reads `#rgb`, `#rgba`, `#rrggbb` and `#rrggbbaa` (the `#` is optional), `rgb(...)`, `rgba(...)` and the
/// CSS names, in any letter case.
SPRITE_API std::optional<Color> parse_color(std::string_view text);

/// As `parse_color`, but throws `Error` for what is not a colour.
SPRITE_API Color color(std::string_view text);

/// Reads the colours of a `.hex` or a `.gpl` file, for `LookOptions::palette`. Throws `Error`, naming the
/// line.
SPRITE_API std::vector<Color> load_palette(const std::filesystem::path& file);
/// The same from the text of such a file, which `file` names in errors.
SPRITE_API std::vector<Color> parse_palette(std::string_view text, const std::filesystem::path& file = {});

/// Colours by name. Names match whatever their letter case and surrounding spaces.
class SPRITE_API Palette {
 public:
  using Entry = std::pair<std::string, Color>;

  /// Throws `Error` for an unknown name.
  [[nodiscard]] Color operator[](std::string_view name) const;
  [[nodiscard]] std::optional<Color> find(std::string_view name) const;
  void set(std::string_view name, const Color& value);

  /// Sorted by name.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] std::vector<std::string> names() const;

  friend bool operator==(const Palette&, const Palette&) = default;

 private:
  std::vector<Entry> entries_;
};

}  // namespace sprite

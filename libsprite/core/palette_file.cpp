#include <fmt/format.h>

#include <array>
#include <charconv>

#include <sprite/color.hpp>
#include <sprite/error.hpp>
#include <sprite/files.hpp>
#include <sprite/limits.hpp>

#include "core/names.hpp"

namespace sprite {
namespace {

constexpr std::size_t most_palette_bytes = 1 << 20;

/// Without a byte order mark, and with a line feed at the end of each line. Only ASCII matters in a palette,
/// so UTF-16 just loses its zeros.
std::string plain_lines(std::string_view text) {
  const bool wide = text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff");
  text.remove_prefix(wide ? 2 : text.starts_with("\xef\xbb\xbf") ? 3 : 0);
  std::string lines;
  char last = 0;
  for (const char c : text) {
    if (wide && c == 0) continue;
    if (c != '\n' || last != '\r') lines += c == '\r' ? '\n' : c;
    last = c;
  }
  return lines + '\n';
}

/// Takes a number from 0 to 255 off the front of `line`.
std::optional<double> take_channel(std::string_view& line) {
  line = detail::trimmed(line);
  int value = 0;
  const auto [end, error] = std::from_chars(line.data(), line.data() + line.size(), value);
  line.remove_prefix(static_cast<std::size_t>(end - line.data()));
  const bool whole = line.empty() || line.front() == ' ' || line.front() == '\t';
  if (error != std::errc() || !whole || value < 0 || value > 255) return std::nullopt;
  return value / 255.0;
}

/// "R G B name", or with `alpha` "R G B A name", as Aseprite writes it.
std::optional<Color> gpl_color(std::string_view line, bool alpha) {
  std::array<double, 4> channels{0, 0, 0, 1};
  for (std::size_t i = 0; i < (alpha ? 4U : 3U); ++i) {
    const std::optional<double> channel = take_channel(line);
    if (!channel) return std::nullopt;
    channels.at(i) = *channel;
  }
  return Color{channels[0], channels[1], channels[2], channels[3]};
}

std::optional<Color> hex_color(std::string_view line) {
  line = line.substr(0, line.find_first_of(" \t;,"));
  line.remove_prefix(line.starts_with("0x") ? 2 : line.starts_with('#') ? 1 : 0);
  const bool digits = line.find_first_not_of("0123456789abcdef") == std::string_view::npos;
  return digits ? parse_color(line) : std::nullopt;
}

/// Reads a palette line by line. The first line says which kind it is.
class PaletteReader {
 public:
  /// `line` is folded. Returns what is wrong with it, or nothing.
  std::string read(const std::string& line) {
    if (line.empty() || line.starts_with(';') || line.starts_with("//") || line == "#" ||
        line.starts_with("# "))
      return {};
    if (colors.empty() && line == "gimp palette") {
      gpl_ = true;
    } else if (gpl_ && line.starts_with("channels:")) {
      alpha_ = line.ends_with("rgba");
    } else if (!gpl_ ||
               !(line.starts_with('#') || line.starts_with("name:") || line.starts_with("columns:"))) {
      return add(gpl_ ? gpl_color(line, alpha_) : hex_color(line));
    }
    return {};
  }

  std::vector<Color> colors;

 private:
  std::string add(const std::optional<Color>& color) {
    if (!color && gpl_) return "expected red, green and blue, each from 0 to 255";
    if (!color) return "expected a colour such as 1a1c2c; a palette is a .hex file or a GIMP .gpl file";
    if (color->a > 0) colors.push_back({color->r, color->g, color->b});
    if (colors.size() <= limits::palette_colors) return {};
    return fmt::format("a palette can have at most {} colours", limits::palette_colors);
  }

  bool gpl_ = false;
  bool alpha_ = false;
};

}  // namespace

std::vector<Color> parse_palette(std::string_view text, const std::filesystem::path& file) {
  const std::string lines = plain_lines(text);
  PaletteReader reader;
  int number = 1;
  for (std::size_t start = 0; start < lines.size(); ++number) {
    const std::size_t end = lines.find('\n', start);
    const std::string fault = reader.read(detail::folded(std::string_view(lines).substr(start, end - start)));
    if (!fault.empty()) throw Error(Problem{.file = file.string(), .line = number, .cause = fault});
    start = end + 1;
  }
  if (reader.colors.empty())
    throw Error(Problem{.file = file.string(), .cause = "the palette has no colours"});
  return std::move(reader.colors);
}

std::vector<Color> load_palette(const std::filesystem::path& file) {
  return parse_palette(read_file(file, most_palette_bytes), file);
}

}  // namespace sprite

#include <sprite/color.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "core/css_colors.hpp"
#include "core/decimal.hpp"
#include "core/names.hpp"
#include "core/numbers.hpp"

namespace sprite {
namespace {

Color from_rgba(std::uint32_t rgba) {
  const auto channel = [&](int shift) { return ((rgba >> shift) & 0xff) / 255.0; };
  return {channel(24), channel(16), channel(8), channel(0)};
}

std::optional<Color> parse_hex(std::string_view text) {
  std::string digits;
  for (const char digit : text) digits.append(text.size() <= 4 ? 2 : 1, digit);
  if (digits.size() == 6) digits += "ff";
  std::uint32_t rgba = 0;
  const char* const end = digits.data() + digits.size();
  if (digits.size() != 8 || std::from_chars(digits.data(), end, rgba, 16).ptr != end) return std::nullopt;
  return from_rgba(rgba);
}

/// The inside of `rgb(...)`: three or four numbers or percentages, between commas, spaces or a slash.
std::optional<Color> parse_channels(std::string_view text) {
  std::array<double, 4> channels{0, 0, 0, 1};
  std::size_t count = 0;
  for (std::size_t at = 0; (at = text.find_first_not_of(" ,/\t", at)) != std::string_view::npos; ++count) {
    double value = 0;
    const auto [next, error] = detail::read_decimal(text.substr(at), value);
    if (error != std::errc{} || count == channels.size()) return std::nullopt;
    at = static_cast<std::size_t>(next - text.data());
    const bool percent = at < text.size() && text[at] == '%';
    if (percent) ++at;
    const double full = count < 3 ? 255 : 1;
    channels[count] = value / (percent ? 100 : full);
    if (std::isnan(value) || channels[count] < 0 || channels[count] > 1) return std::nullopt;
  }
  if (count < 3) return std::nullopt;
  return Color{channels[0], channels[1], channels[2], channels[3]};
}

}  // namespace

Color Color::toned(double tone) const {
  const double end = tone > 0 ? 1 : 0;
  return mix(*this, {end, end, end, a}, std::abs(tone));
}

std::string Color::hex() const {
  using detail::to_byte;
  std::string text = fmt::format("#{:02x}{:02x}{:02x}", to_byte(r), to_byte(g), to_byte(b));
  return to_byte(a) == 255 ? text : fmt::format("{}{:02x}", text, to_byte(a));
}

Color mix(const Color& from, const Color& to, double k) {
  return {std::lerp(from.r, to.r, k), std::lerp(from.g, to.g, k), std::lerp(from.b, to.b, k),
          std::lerp(from.a, to.a, k)};
}

std::optional<Color> parse_color(std::string_view text) {
  const std::string spelling = detail::folded(text);
  const std::string_view name = spelling;
  if (name.starts_with('#')) return parse_hex(name.substr(1));
  if (name == "transparent" || name == "none") return Color{0, 0, 0, 0};
  if (const std::size_t open = name.find('('); open != std::string_view::npos) {
    const std::string_view function = detail::trimmed(name.substr(0, open));
    if ((function != "rgb" && function != "rgba") || !name.ends_with(')')) return std::nullopt;
    return parse_channels(name.substr(open + 1, name.size() - open - 2));
  }
  std::string word = spelling;
  std::erase(word, ' ');
  const auto named = std::ranges::lower_bound(detail::css_colors, word, {}, &detail::CssColor::name);
  if (named != detail::css_colors.end() && named->name == word) return from_rgba(named->rgb << 8 | 0xff);
  return parse_hex(name);
}

Color color(std::string_view text) {
  if (const auto parsed = parse_color(text)) return *parsed;
  throw Error(fmt::format("'{}' is not a colour; write #rrggbb, rgb(r, g, b) or a CSS name", text));
}

Color Palette::operator[](std::string_view name) const {
  if (const auto found = find(name)) return *found;
  throw Error(detail::unknown_name("palette entry", name, names()));
}

std::optional<Color> Palette::find(std::string_view name) const {
  const std::string key = detail::folded(name);
  const auto found = std::ranges::lower_bound(entries_, key, {}, &Entry::first);
  if (found == entries_.end() || found->first != key) return std::nullopt;
  return found->second;
}

void Palette::set(std::string_view name, const Color& value) {
  std::string key = detail::folded(name);
  const auto found = std::ranges::lower_bound(entries_, key, {}, &Entry::first);
  if (found != entries_.end() && found->first == key) {
    found->second = value;
  } else {
    entries_.emplace(found, std::move(key), value);
  }
}

std::vector<std::string> Palette::names() const { return detail::keys_of(entries_); }

}  // namespace sprite

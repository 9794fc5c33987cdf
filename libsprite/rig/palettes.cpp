#include "rig/palettes.hpp"

#include <fmt/format.h>

#include "core/css_colors.hpp"
#include "core/names.hpp"

namespace sprite::detail {
namespace {

/// The colour of an entry whose value is `text`. An entry that names itself means the CSS colour.
std::optional<Color> follow(std::string name, std::string text, const ColorTable& all) {
  constexpr int longest_chain = 16;
  for (int step = 0; step < longest_chain; ++step) {
    const auto next = all.find(folded(text));
    if (next == all.end() || next->first == name) return parse_color(text);
    name = next->first;
    text = next->second;
  }
  return std::nullopt;
}

std::string not_a_color(const std::string& text, const ColorTable& all) {
  if (trimmed(text).starts_with('#') || text.find('(') != std::string::npos) {
    return fmt::format("'{}' is not a colour; write #rgb, #rrggbb, #rrggbbaa or rgb(r, g, b)", text);
  }
  constexpr std::string_view kind = "colour or palette entry";
  std::vector<std::string> names = keys_of(all);
  for (const CssColor& css : css_colors) names.emplace_back(css.name);
  // With no name near it, the palette's entries are the ones worth listing.
  const std::string suggestion = unknown_name(kind, text, names);
  return suggestion == unknown_name(kind, text, {}) ? unknown_name(kind, text, keys_of(all)) : suggestion;
}

}  // namespace

const ColorTable& base_colors() {
  static const ColorTable table{
      {"ink", "#2b1e33"}, {"outline", "ink"}, {"ring", "#ffffff"}, {"shade", "#d9c4d6"}};
  return table;
}

void overlay(ColorTable& table, const ColorTable& top) {
  for (const auto& [name, value] : top) table[folded(name)] = value;
}

void check_colors(const ColorTable& table, const ColorTable& all, const Report& report) {
  for (const auto& [name, text] : table) {
    if (!report[name].is_name(name) || follow(folded(name), text, all)) continue;
    const auto next = all.find(folded(text));
    if (next == all.end()) {
      report[name].add(not_a_color(text, all));
    } else if (next->first == folded(name) || all.contains(folded(next->second)) ||
               parse_color(next->second)) {
      report[name].add(fmt::format("'{}' never comes to a colour: palette entries name one another", name));
    }
  }
}

void check_color(const std::string& text, const ColorTable& all, const Report& report) {
  if (!all.contains(folded(text)) && !parse_color(text)) report.add(not_a_color(text, all));
}

Palette resolve(const ColorTable& table) {
  Palette palette;
  for (const auto& [name, text] : table) palette.set(name, follow(name, text, table).value_or(Color{}));
  return palette;
}

Color resolve(const std::string& text, const Palette& palette) {
  if (const auto entry = palette.find(text)) return *entry;
  return parse_color(text).value_or(Color{});
}

}  // namespace sprite::detail

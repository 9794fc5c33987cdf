#include "sheet/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

#include <sprite/error.hpp>

#include "core/names.hpp"

namespace sprite::detail {
namespace {

/// `text` with `escape(c)` in place of each of `characters`.
template <class Escape>
std::string escaped(std::string_view text, std::string_view characters, Escape escape) {
  std::string result;
  for (const char c : text) {
    if (characters.find(c) == std::string_view::npos) {
      result += c;
    } else {
      result += escape(c);
    }
  }
  return result;
}

/// XML has no way to write a control character, U+FFFE or U+FFFF, even as a reference. Each becomes `_`.
std::string fit_for_xml(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const bool noncharacter = text.starts_with("\xef\xbf\xbe") || text.starts_with("\xef\xbf\xbf");
    result += noncharacter || static_cast<unsigned char>(text.front()) < ' ' ? '_' : text.front();
    text.remove_prefix(noncharacter ? 3 : 1);
  }
  return result;
}

/// Windows takes these for devices, whatever the extension.
bool is_device(std::string_view stem) {
  const std::string name = folded(stem.substr(0, stem.find('.')));
  const bool port = name.starts_with("com") || name.starts_with("lpt");
  return (port && name.size() == 4 && name[3] >= '1' && name[3] <= '9') || name == "con" || name == "prn" ||
         name == "aux" || name == "nul";
}

/// `digits` give the first number and the least width. It is widened if need be, so that names sort.
std::string frame_number(std::string_view digits, int frame, int frames) {
  int first = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), first);
  const std::size_t width = std::max(digits.size(), fmt::formatted_size("{}", first + frames - 1));
  return fmt::format("{:0{}}", first + frame, width);
}

}  // namespace

std::string json_string(std::string_view text) {
  try {
    return escaped(nlohmann::json(text).dump(), "<", [](char) { return "\\u003c"; });
  } catch (const nlohmann::json::type_error&) {
    throw Error(fmt::format("the name '{}' is not UTF-8", text));
  }
}

std::string quoted_text(std::string_view text) {
  return '"' + escaped(text, "\"\\", [](char c) { return std::string{'\\', c}; }) + '"';
}

std::string markup(std::string_view text) {
  return escaped(fit_for_xml(text), "&<>\"'", [](char c) {
    return c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '"' ? "&quot;" : "&apos;";
  });
}

std::string url_of(std::string_view file) {
  return escaped(file, " !\"#$%&'()*+,:;<=>?[\\]^`{|}",
                 [](char c) { return fmt::format("%{:02X}", int{c}); });
}

std::string replaced(std::string_view text, std::string_view characters, char by) {
  return escaped(text, characters, [by](char) { return by; });
}

std::string number(double value, int decimals) {
  // A value such as 2.125 comes out a hair to either side of the tie, depending on the system's sines.
  std::string text = fmt::format("{:.{}f}", value * (1 + 1e-12), decimals);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text == "-0" ? "0" : text;
}

std::string file_stem(std::string_view name) {
  // Engines read a resolution from what follows an @.
  std::string stem = replaced(fit_for_xml(trimmed(name)), "/\\:*?\"<>|#%@", '_');
  if (stem.empty()) return "_";
  if (stem.front() == '.') stem.front() = '_';
  if (stem.back() == '.') stem.back() = '_';
  return is_device(stem) ? "_" + stem : stem;
}

std::string page_key(const Sheet& sheet, std::size_t page) {
  return page == 0 ? file_stem(sheet.name) : fmt::format("{}-{}", file_stem(sheet.name), page);
}

std::string file_name(const Sheet& sheet, std::string_view stem, std::string_view extension) {
  const std::string variant = sheet.resolution == 1 ? "" : fmt::format("@{}x", number(sheet.resolution, 4));
  return fmt::format("{}{}{}", stem, variant, extension);
}

std::string clip_name(const SheetClip& clip) {
  return clip.facing ? fmt::format("{}/{}", clip.name, facing_name(*clip.facing)) : clip.name;
}

std::string clip_key(const SheetCharacter& character, const SheetClip& clip) {
  return character.name + "/" + clip_name(clip);
}

std::string frame_name(std::string_view pattern, const NameFields& fields, int frame) {
  const bool facing_in_clip = fields.directions && folded(pattern).find("{facing}") == std::string::npos;
  constexpr std::size_t most_digits = 8;
  std::string name;
  for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    name += pattern.substr(0, open);
    const std::size_t close = pattern.find('}', open);
    if (close == std::string_view::npos) throw Error("the frame name has a '{' with no '}'");
    const std::string field = folded(pattern.substr(open + 1, close - open - 1));
    const std::string digits = field.starts_with("frame") ? field.substr(5) : "none";
    if (field == "name") {
      name += fields.character;
    } else if (field == "clip") {
      name += fields.clip;
      if (facing_in_clip) name.append("/").append(facing_name(fields.facing));
    } else if (field == "facing") {
      name += facing_name(fields.facing);
    } else if (digits.size() <= most_digits && digits.find_first_not_of("0123456789") == std::string::npos) {
      name += frame_number(digits.empty() ? "0000" : digits, frame, fields.frames);
    } else {
      throw Error(unknown_name("frame name field", field, {"name", "clip", "facing", "frame"}));
    }
    pattern.remove_prefix(close + 1);
  }
  // In every format, so that an atlas and the files beside it agree.
  return fit_for_xml(name.append(pattern));
}

std::string UniqueNames::claim(std::string name) {
  if (!names_.insert(name).second)
    throw Error(fmt::format("two {} would both be named '{}': {}", things_, name, remedy_));
  return name;
}

}  // namespace sprite::detail

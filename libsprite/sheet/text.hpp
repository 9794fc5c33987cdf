#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include <sprite/sheet.hpp>

// Names and numbers, made safe for the files they go into. Nothing here depends on the locale.

namespace sprite::detail {

/// In quotes. `<` is escaped too, so that it can stand in an HTML script. Throws `Error` for bad UTF-8.
std::string json_string(std::string_view text);
/// In quotes, with a backslash before each quote and backslash: a string in Lua and in Godot's files.
std::string quoted_text(std::string_view text);
/// Text or an attribute's value, in XML or HTML.
std::string markup(std::string_view text);
/// A file's name as a relative URL.
std::string url_of(std::string_view file);

/// `text` with each of `characters` changed to `by`.
std::string replaced(std::string_view text, std::string_view characters, char by);

/// At most `decimals` decimals, and no exponent.
std::string number(double value, int decimals = 2);

/// A name as part of one file's name, which every system allows and which is its own relative URL.
std::string file_stem(std::string_view name);
/// "hero" or "hero-1": the same at every resolution.
std::string page_key(const Sheet& sheet, std::size_t page);
/// `stem`, "@2x" if the sheet is such a variant, then `extension`.
std::string file_name(const Sheet& sheet, std::string_view stem, std::string_view extension);

/// "run", or "run/down" for a clip with a facing.
std::string clip_name(const SheetClip& clip);
/// "hero/run" or "hero/run/down".
std::string clip_key(const SheetCharacter& character, const SheetClip& clip);

/// What the fields of `SheetOptions::frame_name` stand for, in one clip.
struct NameFields {
  std::string character;
  std::string clip;
  Facing facing = Facing::right;
  bool directions = false;  ///< Then `{clip}` brings the facing with it, unless the pattern has `{facing}`.
  int frames = 0;
};

/// `facing` is that of a sheet without directions.
inline NameFields name_fields(const SheetCharacter& character, const SheetClip& clip, Facing facing,
                              int frames) {
  return {character.name, clip.name, clip.facing.value_or(facing), clip.facing.has_value(), frames};
}

/// Fills in `SheetOptions::frame_name`. Throws `Error` for an unknown field.
std::string frame_name(std::string_view pattern, const NameFields& fields, int frame);

/// Names that must differ.
class UniqueNames {
 public:
  /// `things` is a plural noun, and `remedy` ends the message.
  UniqueNames(std::string things, std::string remedy)
      : things_(std::move(things)), remedy_(std::move(remedy)) {}

  /// Returns `name`. Throws `Error` if it was claimed before.
  std::string claim(std::string name);

 private:
  std::string things_;
  std::string remedy_;
  std::set<std::string> names_;
};

/// `text(item)` for each item, with `separator` between them.
template <class Items, class Text>
std::string joined(const Items& items, std::string_view separator, Text text) {
  std::string all;
  bool first = true;
  for (const auto& item : items) {
    if (!std::exchange(first, false)) all += separator;
    all += text(item);
  }
  return all;
}

}  // namespace sprite::detail

#include <fmt/format.h>

#include <sprite/error.hpp>

#include "sheet/text.hpp"
#include "sheet/writers.hpp"

// One class for each clip. A keyframe for each frame, rather than steps() along a row, suits any layout.

namespace sprite::detail {
namespace {

constexpr std::string_view shared_rules =
    R"(/* Puts the feet, not the top left corner, at `left` and `top`. */
.sprite-feet {
  position: absolute;
  margin: calc(-1 * var(--pivot-y)) 0 0 calc(-1 * var(--pivot-x));
}
.sprite-flip {
  transform: scaleX(-1);
}
)";

/// An escape swallows one space after it, so each brings its own.
std::string identifier(std::string_view name) {
  std::string text;
  for (const char c : name) {
    const auto code = static_cast<unsigned char>(c);
    const bool anywhere = code >= 0x80 || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    const bool not_first = c == '-' || (c >= '0' && c <= '9');
    text += anywhere || (not_first && !text.empty()) ? std::string(1, c) : fmt::format("\\{:x} ", code);
  }
  return text;
}

/// A space would end the class's name in an HTML attribute.
std::string class_name(const SheetCharacter& character, const SheetClip& clip) {
  const std::string facing = clip.facing ? fmt::format("-{}", facing_name(*clip.facing)) : "";
  return replaced(character.name + "-" + clip.name + facing, " ", '-');
}

/// `left_name` is the class that shows the same frames mirrored, or empty.
std::string clip_rules(const Sheet& sheet, const OwnedClip& owned, const std::string& name,
                       const std::string& left_name) {
  const SheetCharacter& character = owned.character;
  const SheetClip& clip = owned.clip;
  const SheetPage& page = sheet.pages.at(clip.page);
  const auto pair = [&](int x, int y) {
    return fmt::format("{}px {}px", number(x / sheet.resolution, 4), number(y / sheet.resolution, 4));
  };
  const auto length = [&](int pixels) { return number(pixels / sheet.resolution, 4); };
  std::string keyframes;
  int start = 0;
  for (const SheetFrame& frame : clip.frames) {
    if (frame.rect.width != character.width || frame.rect.height != character.height)
      throw Error("CSS cannot place trimmed frames: build the sheet with the format 'css'");
    keyframes +=
        fmt::format("  {}%{} {{ background-position: {}; }}\n", number(100.0 * start / clip.milliseconds, 5),
                    &frame == &clip.frames.back() ? ", 100%" : "", pair(-frame.rect.x, -frame.rect.y));
    start += frame.milliseconds;
  }
  const PixelRect& first = clip.frames.at(0).rect;
  const std::string left = left_name.empty() ? "" : "." + identifier(left_name);
  // `scale` leaves `transform` to the page.
  const std::string flip = left.empty() ? "" : left + " {\n  scale: -1 1;\n}\n";
  return fmt::format(R"(
.{0}{11} {{
  --pivot-x: {1}px;
  --pivot-y: {2}px;
  display: inline-block;
  width: {3}px;
  height: {4}px;
  transform-origin: var(--pivot-x) var(--pivot-y);
  background: url("{5}") {6} / {7} no-repeat;
  animation: {0} {8}ms step-end {9};{13}
}}
@keyframes {0} {{
{10}}}
{12})",
                     identifier(name), length(character.pivot_x), length(character.pivot_y),
                     length(character.width), length(character.height), url_of(page.image.path),
                     pair(-first.x, -first.y), pair(page.width, page.height), clip.milliseconds,
                     clip.loops ? "infinite" : "forwards", keyframes, left.empty() ? "" : ", " + left, flip,
                     sheet.pixel_art ? "\n  image-rendering: pixelated;" : "");
}

}  // namespace

SheetFiles write_css(const Sheet& sheet) {
  UniqueNames classes("CSS classes", "rename a clip or a character");
  classes.claim("sprite-feet");
  classes.claim("sprite-flip");
  std::string text = "@charset \"UTF-8\";\n" + std::string(shared_rules);
  for (const OwnedClip& owned : clips_of(sheet)) {
    const std::string name = classes.claim(class_name(owned.character, owned.clip));
    const std::optional<SheetClip> left = mirror_image(sheet, owned.clip);
    text += clip_rules(sheet, owned, name, left ? classes.claim(class_name(owned.character, *left)) : "");
  }
  return {{file_name(sheet, page_key(sheet, 0), ".css"), text}};
}

}  // namespace sprite::detail

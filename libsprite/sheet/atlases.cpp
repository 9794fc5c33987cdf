#include <fmt/format.h>

#include "sheet/text.hpp"
#include "sheet/writers.hpp"

// The formats that list rectangles and nothing of time: libGDX's atlas and Sparrow's XML.

namespace sprite::detail {

/// The long form, with seven lines to a region, is the one that every reader of this format takes.
SheetFiles write_libgdx(const Sheet& sheet) {
  UniqueNames names("libGDX regions", "rename a clip");
  std::string text;
  for (std::size_t number = 0; number < sheet.pages.size(); ++number) {
    const SheetPage& page = sheet.pages[number];
    text += fmt::format("{}{}\nsize: {}, {}\nformat: RGBA8888\nfilter: {}\nrepeat: none\n",
                        number > 0 ? "\n" : "", page.image.path, page.width, page.height,
                        sheet.pixel_art ? "Nearest, Nearest" : "Linear, Linear");
    for (const auto& [character, clip] : clips_on(sheet, number)) {
      // A line with a colon is read as a field, and the format has no escapes.
      const std::string name = names.claim(replaced(clip_key(character, clip), ":", '_'));
      int index = 0;
      for (const SheetFrame& frame : clip.frames) {
        const PixelRect& rect = frame.rect;
        const int from_bottom = character.height - frame.offset_y - rect.height;
        text += fmt::format(
            "{}\n  rotate: false\n  xy: {}, {}\n  size: {}, {}\n  orig: {}, {}\n  offset: {}, {}\n  index: "
            "{}\n",
            name, rect.x, rect.y, rect.width, rect.height, character.width, character.height, frame.offset_x,
            from_bottom, index++);
      }
    }
  }
  return {{file_name(sheet, page_key(sheet, 0), ".atlas"), text}, write_side_file(sheet)};
}

SheetFiles write_sparrow(const Sheet& sheet) {
  SheetFiles files;
  for (std::size_t page = 0; page < sheet.pages.size(); ++page) {
    std::string text =
        fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<TextureAtlas imagePath=\"{}\">\n",
                    markup(sheet.pages[page].image.path));
    for (const auto& [character, clip] : clips_on(sheet, page)) {
      for (const SheetFrame& frame : clip.frames) {
        const PixelRect& rect = frame.rect;
        text += fmt::format(R"(  <SubTexture name="{}" x="{}" y="{}" width="{}" height="{}" frameX="{}" )"
                            R"(frameY="{}" frameWidth="{}" frameHeight="{}" pivotX="{}" pivotY="{}"/>)"
                            "\n",
                            markup(frame.name), rect.x, rect.y, rect.width, rect.height, -frame.offset_x,
                            -frame.offset_y, character.width, character.height, character.pivot_x,
                            character.pivot_y);
      }
    }
    files.push_back({file_name(sheet, page_key(sheet, page), ".xml"), text + "</TextureAtlas>\n"});
  }
  files.push_back(write_side_file(sheet));
  return files;
}

}  // namespace sprite::detail

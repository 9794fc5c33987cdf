#include <map>
#include <tuple>

#include "sheet/baked_sheet.hpp"
#include "sheet/packing.hpp"
#include "sheet/page_image.hpp"
#include "sheet/text.hpp"
#include "sheet/writers.hpp"

// Gives each baked frame its rectangle on a page.

namespace sprite::detail {
namespace {

/// The rectangles to place. Each is a window on a picture.
struct Cutouts {
  std::vector<PixelRect> windows;
  std::vector<PictureGroup> groups;  ///< One for each clip.
};

/// Also sets each frame's offset and size.
Cutouts cut_out(BakedSheet& baked, const SheetOptions& options) {
  const bool packed = options.layout == SheetLayout::packed;
  const bool trim = packed && options.trim.value_or(format_named(options.format).trims);
  std::map<std::tuple<std::size_t, bool, int, int, int, int>, std::size_t> first_like;
  Cutouts cutouts;
  baked.for_each_clip([&](const SheetCharacter& character, SheetClip& clip, std::span<const Shot> shots) {
    cutouts.groups.push_back({clip_key(character, clip), {}});
    for (std::size_t i = 0; i < shots.size(); ++i) {
      const PixelRect area = trim ? shots[i].extent.grown(options.margin) : canvas_of(character);
      clip.frames[i].offset_x = area.x + character.pivot_x;
      clip.frames[i].offset_y = area.y + character.pivot_y;
      clip.frames[i].rect = {0, 0, area.width, area.height};
      const PixelRect window = shots[i].window(area);
      const std::tuple key(shots[i].picture, shots[i].flip, window.x, window.y, window.width, window.height);
      const std::size_t fresh = cutouts.windows.size();
      const std::size_t chosen =
          packed && options.merge ? first_like.emplace(key, fresh).first->second : fresh;
      cutouts.groups.back().pictures.push_back(chosen);
      if (chosen == fresh) cutouts.windows.push_back(window);
    }
  });
  return cutouts;
}

void pack_pages(BakedSheet& baked, const Cutouts& cutouts, const SheetOptions& options) {
  Sheet& sheet = baked.sheet;
  const std::vector<PagePlan> plans = plan_pages(cutouts.windows, cutouts.groups, options);
  std::vector<std::size_t> pages;
  for (const PagePlan& plan : plans) {
    const std::size_t page = sheet.pages.size();
    pages.insert(pages.end(), plan.groups, page);
    sheet.pages.push_back(
        {plan.width, plan.height, {file_name(sheet, page_key(sheet, page), image_extension(options))}});
  }
  std::size_t group = 0;
  baked.for_each_clip([&](const SheetCharacter&, SheetClip& clip, std::span<const Shot>) {
    clip.page = pages[group];
    for (std::size_t i = 0; i < clip.frames.size(); ++i)
      clip.frames[i].rect = plans[clip.page].places.at(cutouts.groups[group].pictures[i]);
    ++group;
  });
}

}  // namespace

void lay_out(BakedSheet& baked, const SheetOptions& options) {
  const Cutouts cutouts = cut_out(baked, options);
  const SheetFormat& format = format_named(options.format);
  if (format.place != nullptr) return format.place(baked.sheet);
  pack_pages(baked, cutouts, options);
}

}  // namespace sprite::detail

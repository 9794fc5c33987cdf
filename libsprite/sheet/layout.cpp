#include <algorithm>
#include <map>
#include <span>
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
    for_each_picture(clip, [&](auto& shown, std::size_t i) {
      const PixelRect area = trim ? shots[i].extent.grown(options.margin) : canvas_of(character);
      shown.offset_x = area.x + character.pivot_x;
      shown.offset_y = area.y + character.pivot_y;
      shown.rect = {0, 0, area.width, area.height};
      const PixelRect window = shots[i].window(area);
      const std::tuple key(shots[i].picture, shots[i].flip, window.x, window.y, window.width, window.height);
      const std::size_t fresh = cutouts.windows.size();
      const std::size_t chosen =
          packed && options.merge ? first_like.emplace(key, fresh).first->second : fresh;
      cutouts.groups.back().pictures.push_back(chosen);
      if (chosen == fresh) cutouts.windows.push_back(window);
    });
  });
  return cutouts;
}

/// Layers are many and small, so their transparent margins stand in for the padding between them.
std::vector<PagePlan> plan_with_layers(const Sheet& sheet, const Cutouts& cutouts, SheetOptions options) {
  const int spared = std::min(options.padding, options.margin);
  options.padding -= spared;
  std::vector<PixelRect> sizes = cutouts.windows;
  for (auto group = cutouts.groups.begin(); const OwnedClip& owned : clips_of(sheet)) {
    for (const std::size_t frame : std::span((group++)->pictures).first(owned.clip.frames.size()))
      sizes[frame] = {0, 0, cutouts.windows[frame].width + spared, cutouts.windows[frame].height + spared};
  }
  return plan_pages(sizes, cutouts.groups, options);
}

void pack_pages(BakedSheet& baked, const Cutouts& cutouts, const SheetOptions& options) {
  Sheet& sheet = baked.sheet;
  const std::vector<PagePlan> plans = has_items(sheet) ? plan_with_layers(sheet, cutouts, options)
                                                       : plan_pages(cutouts.windows, cutouts.groups, options);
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
    for_each_picture(clip, [&](auto& shown, std::size_t i) {
      const PixelRect& place = plans[clip.page].places.at(cutouts.groups[group].pictures[i]);
      shown.rect = shown.rect.moved(place.x, place.y);
    });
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

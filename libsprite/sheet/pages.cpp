#include "sheet/pages.hpp"

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <map>
#include <set>

#include <sprite/limits.hpp>

#include "raster/straight_alpha.hpp"
#include "sheet/page_image.hpp"
#include "sheet/text.hpp"
#include "sheet/writers.hpp"

// Draws and encodes the pages and the loose frames of a sheet that is laid out.

namespace sprite::detail {
namespace {

void mirror_in_place(Scanlines& page, const PixelRect& rect) {
  for (int y = rect.y; y < rect.bottom(); ++y) {
    std::uint8_t* left = page.at(rect.x, y);
    for (std::uint8_t* right = page.at(rect.right() - 1, y); left < right; left += 4, right -= 4) {
      std::uint32_t pixel = 0;
      std::memcpy(&pixel, left, 4);
      std::memcpy(left, right, 4);
      std::memcpy(right, &pixel, 4);
    }
  }
}

/// Draws `patch` from `drawn`, which has the same window on the same picture.
void copy_patch(const PagePatch& drawn, const PagePatch& patch, Scanlines& page) {
  for (int y = 0; y < patch.rect.height; ++y) {
    std::memcpy(page.at(patch.rect.x, patch.rect.y + y), page.at(drawn.rect.x, drawn.rect.y + y),
                static_cast<std::size_t>(patch.rect.width) * 4);
  }
  if (patch.shot.flip != drawn.shot.flip) mirror_in_place(page, patch.rect);
}

/// Repeats the edge pixels of `rect` outward.
void extrude(Scanlines& page, const PixelRect& rect, int by) {
  if (by == 0) return;
  for (int y = rect.y; y < rect.bottom(); ++y) {
    for (int i = 1; i <= by; ++i) {
      std::memcpy(page.at(rect.x - i, y), page.at(rect.x, y), 4);
      std::memcpy(page.at(rect.right() - 1 + i, y), page.at(rect.right() - 1, y), 4);
    }
  }
  const auto bytes = static_cast<std::size_t>(rect.width + 2 * by) * 4;
  for (int i = 1; i <= by; ++i) {
    std::memcpy(page.at(rect.x - by, rect.y - i), page.at(rect.x - by, rect.y), bytes);
    std::memcpy(page.at(rect.x - by, rect.bottom() - 1 + i), page.at(rect.x - by, rect.bottom() - 1), bytes);
  }
}

/// For each picture of a page, its patches. Frames that share a rectangle count once.
std::vector<std::vector<PagePatch>> patches_on(BakedSheet& baked, std::size_t page) {
  std::map<std::size_t, std::size_t> list_of_picture;
  std::set<std::pair<int, int>> corners;
  std::vector<std::vector<PagePatch>> lists;
  baked.for_each_clip([&](const SheetCharacter& character, SheetClip& clip, std::span<const Shot> shots) {
    if (clip.page != page) return;
    for_each_picture(clip, [&](const auto& shown, std::size_t i) {
      if (!corners.emplace(shown.rect.x, shown.rect.y).second) return;
      const auto [list, fresh] = list_of_picture.emplace(shots[i].picture, lists.size());
      if (fresh) lists.emplace_back();
      lists[list->second].push_back(patch_of(character, shown, shots[i]));
    });
  });
  return lists;
}

std::string page_bytes(BakedSheet& baked, std::size_t number, const SheetOptions& options, ExportJob& job) {
  const std::vector<std::vector<PagePatch>> lists = patches_on(baked, number);
  Scanlines page(baked.sheet.pages[number].width, baked.sheet.pages[number].height);
  job.workers().for_each(lists.size(), [&](std::size_t i) {
    const PagePatch& first = lists[i].front();
    const Frame picture = baked.pictures.at(first.shot.picture);
    for (const PagePatch& patch : lists[i]) {
      if (&patch != &first && patch.window == first.window) {
        copy_patch(first, patch, page);
      } else {
        draw_patch(picture, patch, page);
      }
      extrude(page, patch.rect, options.extrude);
    }
  });
  return encode_page(page, options, baked.sheet.pixel_art);
}

/// Two, or more if they are small. The other threads help to bake and draw their frames.
std::size_t pages_at_once(std::span<const SheetPage> pages) {
  constexpr std::size_t most_pixels = std::size_t{2} * 4096 * 4096;
  std::size_t largest = 1;
  for (const SheetPage& page : pages)
    largest = std::max(largest, static_cast<std::size_t>(page.width) * page.height);
  return std::min(std::max<std::size_t>(most_pixels / largest, 2), pages.size());
}

/// The frame's name, in which only the pattern's own slashes make folders.
std::string loose_path(const Sheet& sheet, NameFields fields, int frame, const SheetOptions& options) {
  fields.character = file_stem(fields.character);
  fields.clip = file_stem(fields.clip);
  const std::string name = frame_name(options.frame_name, fields, frame);
  std::string path = joined(std::filesystem::path(name).relative_path(), "/",
                            [](const std::filesystem::path& part) { return file_stem(part.string()); });
  const std::string_view extension = image_extension(options);
  if (path.ends_with(extension)) path.resize(path.size() - extension.size());
  return file_name(sheet, path, extension);
}

void draw_loose_frames(BakedSheet& baked, const SheetOptions& options, ExportJob& job,
                       const PictureSink& sink) {
  Sheet& sheet = baked.sheet;
  baked.for_each_clip([&](const SheetCharacter& character, SheetClip& clip, std::span<const Shot> shots) {
    if (std::int64_t{character.width} * character.height > limits::frame_pixels)
      throw Error("the loose frames of '" + character.name + "' would be too large: lower the scale");
    const NameFields fields = name_fields(character, clip, options.facing, static_cast<int>(shots.size()));
    const SheetFrame whole{.rect = {0, 0, character.width, character.height}};
    const std::size_t first = sheet.loose_frames.size();
    sheet.loose_frames.resize(first + shots.size());
    job.workers().for_each(shots.size(), [&](std::size_t i) {
      Scanlines lines(character.width, character.height);
      draw_patch(baked.pictures.at(shots[i].picture), patch_of(character, whole, shots[i]), lines);
      SheetFile& file = sheet.loose_frames[first + i];
      file = {loose_path(sheet, fields, static_cast<int>(i), options),
              encode_page(lines, options, baked.sheet.pixel_art)};
      sink(sheet.pages.size() + first + i, file);
      job.advance(0);
    });
  });
}

}  // namespace

void draw_patch(const Frame& picture, const PagePatch& patch, Scanlines& page) {
  write_straight(picture, patch.window, page.at(patch.rect.x, patch.rect.y), page.stride());
  if (patch.shot.flip) mirror_in_place(page, patch.rect);
}

void draw_pages(BakedSheet& baked, const SheetOptions& options, ExportJob& job, double share,
                const PictureSink& sink) {
  const SheetFormat& format = format_named(options.format);
  std::vector<SheetPage>& pages = baked.sheet.pages;
  const auto draw_page = [&](std::size_t i) {
    pages[i].image.bytes =
        format.encode != nullptr ? format.encode(baked, options, job) : page_bytes(baked, i, options, job);
    sink(i, pages[i].image);
    job.advance(share / static_cast<double>(pages.size()));
  };
  const std::size_t lanes = pages_at_once(pages);
  job.workers().for_each(lanes, [&](std::size_t lane) {
    for (std::size_t i = lane; i < pages.size(); i += lanes) draw_page(i);
  });
  if (options.loose) draw_loose_frames(baked, options, job, sink);
}

}  // namespace sprite::detail

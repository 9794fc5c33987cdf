#include "sheet/page_image.hpp"

#include <algorithm>
#include <array>

#include "sheet/codecs.hpp"
#include "sheet/features.hpp"
#include "sheet/indexed.hpp"

namespace sprite::detail {

void settle_image(SheetOptions& options) {
  if (options.image != PageImage::webp) return;
  if (!can_encode(AnimationFormat::webp))
    throw Error(
        "this build of libsprite cannot write WebP: use the image 'png8', or build with -Dwebp=enabled");
  options.max_size = std::min(options.max_size, longest_webp_side);
}

std::string_view image_extension(const SheetOptions& options) {
  return options.image == PageImage::webp ? ".webp" : ".png";
}

std::string encode_page(Scanlines& page, const SheetOptions& options, bool pixel_art) {
#if SPRITE_HAS_WEBP
  if (options.image == PageImage::webp) return webp_page(page, options.quality);
#endif
  if (options.image == PageImage::png || (!options.image && !pixel_art)) return page.png();
  // Pixel art is drawn unfiltered, so the colour under its clear pixels never shows.
  IndexedColors colors(pixel_art ? 1 : IndexedColors::usual_clear_entries);
  colors.count(page);
  colors.choose();
  return options.image || colors.exact() ? indexed_png(page, colors) : page.png();
}

}  // namespace sprite::detail

namespace sprite {

std::span<const std::string_view> page_image_names() {
  static constexpr auto names = std::to_array<std::string_view>({"png", "png8", "webp"});
  return names;
}

}  // namespace sprite

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include <sprite/error.hpp>

#include "picture/bitmap.hpp"
#include "picture/svg_file.hpp"

namespace sprite::detail {
namespace {

Bitmap sketch_of(const SvgFile& file, const Rect& view) {
  return {view, 384 / std::max(view.width, view.height),
          [&](cairo_t* cr) { file.draw(cr, std::array{&file.root()}, view); }};
}

/// In pixels, the bounds of the ink that is joined to ink within `start`.
PixelRect ink_joined_to(const Bitmap& bitmap, const PixelRect& start) {
  std::vector<bool> seen(bitmap.pixels().size());
  std::vector<std::pair<int, int>> open;
  PixelRect bounds;
  const auto reach = [&](int x, int y) {
    if (x < 0 || y < 0 || x >= bitmap.width() || y >= bitmap.height() || bitmap.alpha(x, y) == 0) return;
    const auto index = static_cast<std::size_t>(std::int64_t{y} * bitmap.width() + x);
    if (!seen[index]) open.emplace_back(x, y);
    seen[index] = true;
  };
  for (int y = start.y; y < start.bottom(); ++y) {
    for (int x = start.x; x < start.right(); ++x) reach(x, y);
  }
  while (!open.empty()) {
    const auto [x, y] = open.back();
    open.pop_back();
    bounds = bounds.united({x, y, 1, 1});
    for (int i = 0; i < 9; ++i) reach(x + i % 3 - 1, y + i / 3 - 1);
  }
  return bounds;
}

}  // namespace

void check_page(const Rect& page) {
  const auto usable = [](double side) { return side >= 1e-3 && side <= 1e6; };
  if (!usable(page.width) || !usable(page.height))
    throw Error(fmt::format("the page is {:g} x {:g}; each side must be from 0.001 to 1000000", page.width,
                            page.height));
}

Rect extent_of(const SvgFile& file) {
  const Rect page = file.page();
  const Bitmap near = sketch_of(file, page);
  const PixelRect all{0, 0, near.width(), near.height()};
  if (all.grown(-1).united(ink_joined_to(near, all)) == all.grown(-1)) return page;
  const Bitmap wide = sketch_of(file, page.grown(std::max(page.width, page.height)));
  const PixelRect on_page = pixels_touched(wide.to_picture().inverse().bounds(page));
  const PixelRect ink = ink_joined_to(wide, on_page);
  return on_page.united(ink) == on_page ? page : page.united(wide.to_picture().bounds(to_rect(ink.grown(1))));
}

}  // namespace sprite::detail

#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <vector>

#include <sprite/error.hpp>
#include <sprite/sheet.hpp>

// Lays rectangles out on pages. It knows sizes, and no pixels.

namespace sprite::detail {

/// The pictures of one clip, which must share a page.
struct PictureGroup {
  std::string name;
  std::vector<std::size_t> pictures;  ///< In order of time. Groups may share pictures.
};

struct PagePlan {
  int width = 0;
  int height = 0;
  std::size_t groups = 0;                     ///< It holds this many, after those of the pages before it.
  std::map<std::size_t, PixelRect> places{};  ///< By picture.
};

/// Only the width and height of each picture count. In a grid or a strip they must all be equal, and no
/// picture may be used twice. Throws `too_big` for a group that no page can hold.
std::vector<PagePlan> plan_pages(std::span<const PixelRect> pictures, std::span<const PictureGroup> groups,
                                 const SheetOptions& options);

Error too_big(const std::string& group, const SheetOptions& options);

}  // namespace sprite::detail

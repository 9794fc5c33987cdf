#include "sheet/packing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <climits>
#include <cmath>
#include <optional>
#include <tuple>

namespace sprite::detail {
namespace {

int longest_side(const SheetOptions& options) {
  return options.power_of_two ? static_cast<int>(std::bit_floor(static_cast<unsigned>(options.max_size)))
                              : options.max_size;
}

/// A picture's room, with its extrusion around it and the padding to its right and below.
struct Cell {
  std::size_t picture = 0;
  int w = 0;
  int h = 0;
  int x = 0;
  int y = 0;
};
using Cells = std::vector<Cell>;

/// How far down a page is filled, across its width.
class Skyline {
 public:
  explicit Skyline(int width) : ledges_{{0, 0, width}} {}

  /// Fills the emptiest ledge with the first cell that fits it, over and over. With `cells` sorted tallest
  /// first, this fills about 94% of a page, where placing them in turn, as stb_rect_pack does, fills 89%.
  bool place(Cells& cells, int height) {
    std::vector<std::span<Cell>> sizes = runs_of_one_size(cells);
    while (!sizes.empty()) {
      const auto ledge = std::ranges::min_element(ledges_, {}, &Ledge::y);
      const int left = ledge == ledges_.begin() ? INT_MAX : (ledge - 1)->y;
      const int right = ledge + 1 == ledges_.end() ? INT_MAX : (ledge + 1)->y;
      const auto size =
          std::ranges::find_if(sizes, [&](std::span<Cell> run) { return run[0].w <= ledge->width; });
      if (size == sizes.end()) {
        if (ledges_.size() == 1) return false;
        ledge->y = std::min(left, right);
      } else {
        Cell& cell = size->front();
        if (ledge->y + cell.h > height) return false;
        put(cell, ledge, left >= right);
        *size = size->subspan(1);
        if (size->empty()) sizes.erase(size);
      }
      join_level_ledges();
    }
    return true;
  }

 private:
  struct Ledge {
    int x;
    int y;
    int width;
  };

  static std::vector<std::span<Cell>> runs_of_one_size(Cells& cells) {
    std::vector<std::span<Cell>> runs;
    for (auto first = cells.begin(); first != cells.end();) {
      const auto last = std::find_if(
          first, cells.end(), [&](const Cell& cell) { return cell.w != first->w || cell.h != first->h; });
      runs.emplace_back(first, last);
      first = last;
    }
    return runs;
  }

  /// Against the fuller neighbour, so that what is left of the ledge can join the other.
  void put(Cell& cell, std::vector<Ledge>::iterator ledge, bool on_left) {
    cell.x = on_left ? ledge->x : ledge->x + ledge->width - cell.w;
    cell.y = ledge->y;
    const Ledge rest{on_left ? cell.x + cell.w : ledge->x, ledge->y, ledge->width - cell.w};
    *ledge = {cell.x, cell.y + cell.h, cell.w};
    if (rest.width > 0) ledges_.insert(on_left ? ledge + 1 : ledge, rest);
  }

  void join_level_ledges() {
    auto kept = ledges_.begin();
    for (auto next = kept + 1; next != ledges_.end(); ++next) {
      if (next->y == kept->y) {
        kept->width += next->width;
      } else {
        *++kept = *next;
      }
    }
    ledges_.erase(kept + 1, ledges_.end());
  }

  std::vector<Ledge> ledges_;
};

class Planner {
 public:
  Planner(std::span<const PixelRect> pictures, const SheetOptions& options)
      : pictures_(pictures), options_(options), room_(room_in(longest_side(options))) {}

  /// One page for all the groups, if there is one.
  [[nodiscard]] std::optional<PagePlan> any_page(std::span<const PictureGroup> groups) const {
    return options_.layout == SheetLayout::packed ? packed(cells_of(groups), room_) : in_rows(groups);
  }

  /// The smallest page found for the groups, which `page` is known to hold.
  [[nodiscard]] PagePlan best_page(std::span<const PictureGroup> groups, PagePlan page) const {
    if (options_.layout != SheetLayout::packed) return page;
    const auto cost = [](const PagePlan& plan) {
      return std::pair(std::int64_t{plan.width} * plan.height, std::max(plan.width, plan.height));
    };
    const Cells cells = cells_of(groups);
    for (const int width : widths_to_try(cells)) {
      if (auto other = packed(cells, width); other && cost(*other) < cost(page)) page = std::move(*other);
    }
    return page;
  }

 private:
  /// The last cell's padding may hang over the edge.
  [[nodiscard]] int room_in(int side) const { return side - 2 * options_.border + options_.padding; }

  [[nodiscard]] Cell cell_of(std::size_t picture) const {
    const int extra = 2 * options_.extrude + options_.padding;
    return {picture, pictures_[picture].width + extra, pictures_[picture].height + extra};
  }

  /// Each picture once, the tallest first.
  [[nodiscard]] Cells cells_of(std::span<const PictureGroup> groups) const {
    Cells cells;
    for (const PictureGroup& group : groups) {
      for (const std::size_t picture : group.pictures) cells.push_back(cell_of(picture));
    }
    std::ranges::sort(cells, {}, [](const Cell& cell) { return std::tuple(-cell.h, -cell.w, cell.picture); });
    const auto repeats = std::ranges::unique(cells, {}, &Cell::picture);
    cells.erase(repeats.begin(), repeats.end());
    return cells;
  }

  static double area_of(const Cells& cells) {
    double area = 0;
    for (const Cell& cell : cells) area += 1.0 * cell.w * cell.h;
    return area;
  }

  [[nodiscard]] std::vector<int> widths_to_try(const Cells& cells) const {
    std::vector<int> widths;
    if (options_.power_of_two) {
      for (int side = longest_side(options_) / 2; side > 0; side /= 2) widths.push_back(room_in(side));
      return widths;
    }
    const double square = std::sqrt(area_of(cells));
    // A few cells pack well or badly by luck, and are quick to pack; many fill any width about as well.
    const int tries = static_cast<int>(std::clamp<std::size_t>(30'000 / cells.size(), 4, 160));
    for (int i = 0; i < tries; ++i)
      widths.push_back(std::min(static_cast<int>(square * (0.8 + 0.6 * i / tries)), room_));
    widths.erase(std::unique(widths.begin(), widths.end()), widths.end());
    return widths;
  }

  [[nodiscard]] std::optional<PagePlan> packed(Cells cells, int width) const {
    if (width <= 0 || area_of(cells) > 1.0 * width * room_) return std::nullopt;
    if (!Skyline(width).place(cells, room_)) return std::nullopt;
    return page_of(cells);
  }

  [[nodiscard]] std::optional<PagePlan> in_rows(std::span<const PictureGroup> groups) const {
    const bool strip = options_.layout == SheetLayout::strip;
    const Cell size = cell_of(groups.front().pictures.front());
    const int across = room_ / size.w;
    const int columns = !strip && options_.columns > 0 ? options_.columns : across;
    const int rows = std::min(room_ / size.h, strip ? 1 : room_);
    if (across <= 0 || columns > across) return std::nullopt;
    Cells cells;
    int next = 0;
    for (const PictureGroup& group : groups) {
      if (!strip) next = (next + columns - 1) / columns * columns;
      for (const std::size_t picture : group.pictures) {
        if (next / columns >= rows) return std::nullopt;
        Cell& cell = cells.emplace_back(cell_of(picture));
        cell.x = next % columns * size.w;
        cell.y = next++ / columns * size.h;
      }
    }
    return page_of(cells, !strip ? options_.columns * size.w : 0);
  }

  [[nodiscard]] PagePlan page_of(const Cells& cells, int least_width = 0) const {
    PagePlan page{.width = least_width};
    const int inset = options_.border + options_.extrude;
    for (const Cell& cell : cells) {
      const std::size_t picture = cell.picture;
      page.places[picture] = {cell.x + inset, cell.y + inset, pictures_[picture].width,
                              pictures_[picture].height};
      page.width = std::max(page.width, cell.x + cell.w);
      page.height = std::max(page.height, cell.y + cell.h);
    }
    for (int* side : {&page.width, &page.height}) {
      *side += 2 * options_.border - options_.padding;
      if (options_.power_of_two) *side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(*side)));
    }
    return page;
  }

  std::span<const PixelRect> pictures_;
  const SheetOptions& options_;
  int room_;
};

}  // namespace

std::vector<PagePlan> plan_pages(std::span<const PixelRect> pictures, std::span<const PictureGroup> groups,
                                 const SheetOptions& options) {
  const Planner planner(pictures, options);
  std::vector<PagePlan> pages;
  while (!groups.empty()) {
    // Bisects for the most groups that one page holds, trying all of them first.
    std::size_t fitting = 0;
    PagePlan page;
    for (std::size_t count = groups.size(), too_many = count + 1; count > fitting;
         count = (fitting + too_many) / 2) {
      if (std::optional<PagePlan> found = planner.any_page(groups.first(count))) {
        fitting = count;
        page = std::move(*found);
      } else {
        too_many = count;
      }
    }
    if (fitting == 0) throw too_big(groups.front().name, options);
    pages.push_back(planner.best_page(groups.first(fitting), std::move(page)));
    pages.back().groups = fitting;
    groups = groups.subspan(fitting);
  }
  return pages;
}

Error too_big(const std::string& group, const SheetOptions& options) {
  const bool columns = options.layout == SheetLayout::grid && options.columns > 0;
  return Error(fmt::format(
      "clip '{0}' does not fit a page of {1} x {1} pixels{2}, and a clip cannot span pages: "
      "raise the maximum size, or lower the scale or the frame rate",
      group, longest_side(options), columns ? fmt::format(" in {} columns", options.columns) : ""));
}

}  // namespace sprite::detail

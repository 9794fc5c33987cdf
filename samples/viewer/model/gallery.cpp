#include "model/gallery.hpp"

#include <array>
#include <cctype>

namespace sprite::viewer {
namespace {

// In units of the interface.
constexpr double gap = 10;
constexpr double caption_height = 30;
constexpr double smallest_card = 124;
constexpr double largest_card = 460;

constexpr double card_aspect = 1.12;  ///< Height over width, at best.
constexpr double usual_figure =
    76;  ///< Design units. Larger characters are shrunk to fit; smaller ones stay small.

constexpr double seconds_a_facing = 0.75;  ///< In a turnaround.
constexpr int views = 5;                   ///< That a turnaround bakes.

struct Tint {
  const char* name;
  Color color;
};
constexpr std::array<Tint, 7> tints{{{"sky card", rgb(0xbcd8f0)},
                                     {"sand card", rgb(0xf2ddb4)},
                                     {"mint card", rgb(0xbfe3cc)},
                                     {"rose card", rgb(0xf2cdd0)},
                                     {"lilac card", rgb(0xd5cdf0)},
                                     {"lime card", rgb(0xdbe6b5)},
                                     {"peach card", rgb(0xf6d2b8)}}};

Decor backdrop(const Tint& tint, Point size, double density) {
  return {tint.name, [color = tint.color, size, density](cairo_t* cr) {
            add_rounded(cr, {0, 0, size.x, size.y}, 9 * density);
            cairo_clip(cr);
            const double caption = size.y - std::round(caption_height * density);
            const double horizon = std::round(0.8 * caption);
            cairo_rectangle(cr, 0, 0, size.x, horizon);
            fill_fading(cr, 0, color.toned(0.6), horizon, color.toned(0.15));
            fill(cr, {0, horizon, size.x, caption - horizon}, color.toned(-0.06));
            fill(cr, {0, caption, size.x, size.y}, rgb(0x262a38));
          }};
}

const Decor& shadow() {
  static const Decor oval("shadow",
                          [](cairo_t* cr) { fill_oval(cr, {}, {24, 4.5}, {0.1, 0.08, 0.2, 0.16}); });
  return oval;
}

struct Grid {
  int columns = 1;
  Point card;
};

Grid grid_for(int count, Point view, double density) {
  const double space = std::round(gap * density);
  const auto share = [&](double length, int parts) { return std::floor((length + space) / parts - space); };
  const int most = std::max(1, static_cast<int>((view.x + space) / (smallest_card * density + space)));
  Grid best{most, {share(view.x, most), std::round(card_aspect * share(view.x, most))}};
  double best_size = smallest_card * density * 0.9;
  for (int columns = 1; columns <= std::min(most, count); ++columns) {
    const Point room{share(view.x, columns), share(view.y, (count + columns - 1) / columns)};
    const double size = std::min({room.x, room.y / card_aspect, largest_card * density});
    if (size < best_size) continue;
    best_size = size;
    best = {columns, {std::floor(std::min(room.x, 1.3 * size)), std::floor(std::min(room.y, 1.3 * size))}};
  }
  return best;
}

}  // namespace

std::vector<std::string> Gallery::clip_names(const Cast& cast) {
  std::vector<std::string> names;
  for (const Member& member : cast.members()) {
    for (const std::string& own : member.character.clip_names()) {
      // Another member may spell it in its own way.
      const auto is_it = [&](const std::string& name) {
        return std::ranges::equal(
            name, own, [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); });
      };
      if (std::ranges::none_of(names, is_it)) names.push_back(own);
    }
  }
  return names;
}

const Rect& Gallery::extent_in(const Member& member, const Clip& shown) {
  const std::pair wanted(clip, facings_shown());
  if (std::exchange(measured_, wanted) != wanted) extents_.clear();
  const auto [entry, is_new] = extents_.try_emplace(member.look.id(), member.extent);
  try {
    return is_new ? entry->second = extent_of(member.look, shown, wanted.second) : entry->second;
  } catch (const Error&) {
    return entry->second;  // Drawing the same frames reports it.
  }
}

void Gallery::lay_out(const Cast& cast, int width, int height, double density, double scroll) {
  const int count = static_cast<int>(cast.members().size());
  const auto [columns, size] = grid_for(count, {1.0 * width, 1.0 * height}, density);
  if (std::exchange(card_size_, size) != size) {
    backdrops_.clear();
    for (const Tint& tint : tints) backdrops_.push_back(backdrop(tint, size, density));
  }
  const double space = std::round(gap * density);
  const int rows = (count + columns - 1) / columns;
  full_height_ = rows * (size.y + space) - space;
  const Point origin{std::floor((width - columns * (size.x + space) + space) / 2),
                     std::floor(std::max(0.0, height - full_height_) / 2 - scroll)};
  const double picture_height = size.y - std::round(caption_height * density);
  const Point room{size.x, 0.9 * picture_height};
  // A screenful takes no more than this share of a default cache, on a screen of any size.
  const double in_view = count * std::min(1.0, (height + size.y) / full_height_);
  const double pixels_a_card = 0.6 * RendererOptions().max_pixels / in_view / (turnaround ? views : 1);
  const Facing faced =
      turnaround ? turned(facing, static_cast<int>(std::fmod(time / seconds_a_facing, 8))) : facing;

  cards_.clear();
  for (int index = 0; index < count; ++index) {
    const int row = index / columns;
    const Rect area{origin.x + index % columns * (size.x + space), origin.y + row * (size.y + space), size.x,
                    size.y};
    if (area.bottom() <= 0 || area.y >= height) continue;
    const Member& member = cast.members()[index];

    const std::optional<Clip> wanted = member.look.find_clip(clip);
    const Clip shown = wanted.value_or(member.look.clip("idle"));
    const Rect& extent = extent_in(member, shown);
    // The feet go on the card's ground, unless something hangs too far below them.
    const double sunk = std::max(0.0, extent.bottom() - 8);
    const double scale =
        step_below(std::min({std::min(room.x, room.y) / usual_figure,
                             std::sqrt(pixels_a_card / (shown.frames() * extent.width * extent.height)),
                             room.x / extent.width, room.y / std::max(sunk - extent.y, 1.0)}));
    const Placement place{.x = area.x + size.x / 2 - (extent.x + extent.width / 2) * scale,
                          .y = area.y + 0.9 * picture_height - sunk * scale,
                          .scale = scale,
                          .facing = faced};
    cards_.push_back({static_cast<std::size_t>(index), area,
                      Rect::between(area.x, area.y + picture_height, area.right(), area.bottom()),
                      wanted.has_value(), Instance{member.look, shown, repeating(shown, time), place}});
  }
}

void Gallery::paint(const Easel& easel, const Color& background) const {
  fill(easel.cr, {0, 0, 1.0 * easel.width, 1.0 * easel.height}, background);
  for (const Card& card : cards_) {
    const SavedState saved(easel.cr);
    easel.decor.draw(easel.cr, backdrops_[card.member % backdrops_.size()],
                     {.x = card.area.x, .y = card.area.y});
    // One shadow serves all, and keeps the frame cache to the characters alone.
    const Placement& feet = card.figure.placement;
    if (!card.figure.look.portrait())
      easel.decor.draw(easel.cr, shadow(), {.x = feet.x, .y = feet.y, .scale = feet.scale});
    cairo_rectangle(easel.cr, card.area.x, card.area.y, card.area.width, card.caption.y - card.area.y);
    cairo_clip(easel.cr);
    easel.renderer.draw(easel.cr, card.figure);
  }
}

std::vector<PlanItem> Gallery::demand() const {
  std::vector<PlanItem> items;
  items.reserve(cards_.size());
  for (const Card& card : cards_)
    items.push_back({.look = card.figure.look,
                     .clips = {card.figure.clip},
                     .scale = card.figure.placement.scale,
                     .facings = facings_shown()});
  return items;
}

}  // namespace sprite::viewer

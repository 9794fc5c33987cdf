#include <fmt/format.h>

#include <numbers>

#include "ui/imgui_versions.hpp"
#include "ui/views.hpp"

namespace sprite::viewer {
namespace {

constexpr std::array<std::string_view, 3> tab_labels{"Frames", "Totals", "Decor"};
enum Tab : std::uint8_t { frames_tab, totals_tab, decor_tab };
constexpr int frames_between_copies = 15;

void draw_advice(Desk& desk, Area& flow) {
  using enum Advice::Verdict;
  Widgets& ui = desk.ui;
  const Advice advice = desk.model.advice();
  const ImU32 color = advice.verdict == fits        ? ink::good
                      : advice.verdict == thrashing ? ink::bad
                      : advice.verdict == unknown   ? ink::dim
                                                    : ink::accent;
  // One height for every verdict, so that the sliders below hold still while they change it.
  Area card = flow.top(62, 8);
  Widgets::fill(card, ink::faded(color, 30), 8);
  card = card.inset(12, 6);
  const Button apply{.label = "Apply", .kind = Button::Kind::primary};
  if (advice.has_cure() &&
      ui.button("cache/cure", card.right(ui.width_of(apply), 8).middle(control_height), apply))
    desk.model.follow_advice();
  card = card.middle(21 + ui.height_of(advice.detail, card.across(), Font::small));
  ui.text(card.top(20, 1), advice.headline, {color, Font::strong});
  ui.paragraph(card, advice.detail, {ink::text, Font::small});
}

struct Tile {
  std::string_view label;
  std::string value;
  const Series& history;
  ImU32 color;
  std::string_view tip;
  double top = 0;  ///< Of the plot; 0 for its highest value.
  std::string limit{};
  double used = 0;  ///< The share of the limit.
};

void draw_tile(Widgets& ui, Area area, const Tile& tile) {
  ui.touch("tile/" + std::string(tile.label), area, tile.tip);
  Widgets::fill(area, ink::raised);
  area = area.inset(8, 5);
  ui.text(area.top(15), tile.label, note_style);
  ui.text(area.top(22), tile.value,
          {.font = ui.width_of(tile.value, Font::large) > area.across() ? Font::strong : Font::large});
  if (!tile.limit.empty()) {
    ui.text(area.top(14, 3), "of " + tile.limit, note_style);
    Area meter = area.top(4, 3);
    Widgets::fill(meter, ink::ground, 2);
    meter.width = std::ceil(meter.width * std::min(tile.used, 1.0));
    Widgets::fill(meter, tile.used > 0.95 ? ink::accent : tile.color, 2);
  }
  Widgets::plot(area.inset(0, 1),
                {tile.history.values(), std::max<std::size_t>(tile.history.values().size(), 10), 0,
                 tile.top > 0 ? tile.top : tile.history.highest(), tile.color});
}

void draw_tiles(Desk& desk, Area& flow) {
  const Model& model = desk.model;
  const CacheStats stats = model.renderer.stats();
  const CacheHistory& history = model.history;
  const std::uint64_t max_frames = model.cache.max_frames;
  const std::uint64_t max_pixels = model.cache.max_pixels;
  const auto alarm = [](const Series& series) { return series.recent_mean(10) > 0 ? ink::bad : ink::dim; };
  const std::array<Tile, 9> tiles{
      {{"Hit rate", fmt::format("{:.1f}%", 100 * stats.hit_rate()), history.hit_rate, ink::good,
        "Since the counters were reset. The plots show the last 12 seconds of play.", 1},
       {"Hits", brief(stats.hits), history.hits, ink::good, "Draws that found their frame"},
       {"Misses", brief(stats.misses), history.misses, ink::accent, "Draws that did not find their frame"},
       {"Bakes", brief(stats.bakes), history.bakes, ink::accent, "Frames painted by Cairo"},
       {"Evictions", brief(stats.evictions), history.evictions, alarm(history.evictions),
        "Frames pushed out by a limit"},
       {"Rebakes", brief(stats.rebakes), history.rebakes, alarm(history.rebakes),
        "Bakes of frames evicted lately. If this keeps rising, the limits are too low."},
       {"Frames", brief(stats.frames), history.frames, ink::blue, "Frames held", 0, brief(max_frames),
        1.0 * stats.frames / max_frames},
       {"Pixels", brief(stats.pixels), history.pixels, ink::blue, "Pixels held", 0, brief(max_pixels),
        1.0 * stats.pixels / max_pixels},
       {"Bytes", brief_bytes(stats.bytes), history.bytes, ink::blue,
        "Memory held, with keys and row indexes, against four bytes for each pixel allowed", 0,
        brief_bytes(4 * max_pixels), 0.25 * stats.bytes / max_pixels}}};
  Area row;
  for (int i = 0; i < 9; ++i) {
    if (i % 3 == 0) row = flow.top(i < 6 ? 62 : 86, 5);
    draw_tile(desk.ui, row.column(i % 3, 3, 5), tiles.at(i));
  }
}

void draw_limits(Desk& desk, Area& flow) {
  CacheSettings& cache = desk.model.cache;
  Widgets& ui = desk.ui;
  flow.top(5);
  double frames = cache.max_frames;
  if (ui.slider("cache/frames", flow.top(26, 5), {"Max frames", 1, 1e5, 0, grouped(cache.max_frames)},
                frames))
    cache.max_frames = std::llround(frames);
  double pixels = cache.max_pixels;
  if (ui.slider("cache/pixels", flow.top(26, 5), {"Max pixels", 1e3, 1e9, 0, brief(cache.max_pixels)},
                pixels))
    cache.max_pixels = std::llround(pixels);

  const CacheStats stats = desk.model.renderer.stats();
  Area row = flow.top(26, 5);
  const bool roomy = ui.width_of("CacheThrash guardBake budget") + 3 * 36 + 2 * 10 < row.across();
  const auto toggle = [&](const char* name, std::string_view label, bool& on, std::string_view tip) {
    ui.toggle(name, row.left(ui.width_of(label) + 36, roomy ? 10 : 18), label, on, tip);
  };
  toggle("cache/on", "Cache", cache.cache, "Off, every draw bakes.");
  toggle("cache/guard", roomy ? "Thrash guard" : "Guard", cache.guard,
         fmt::format("Keeps loops a little larger than the cache from rebaking every frame. Off is strict "
                     "LRU. It is {}.",
                     stats.guard_engaged ? "at work now" : "idle now"));
  toggle("cache/budget", roomy ? "Bake budget" : "Budget", cache.budget,
         "Limits the time spent baking in a frame. Past it, a miss shows the nearest cached frame.");
  if (cache.budget) {
    ui.slider("cache/budget-ms", flow.top(26, 3),
              {"Budget, ms", 0.1, 16, 0, fmt::format("{:.3g}", cache.budget_ms)}, cache.budget_ms);
    ui.text(flow.top(16, 5),
            fmt::format("{} stand-ins, {} left out, {} waiting", brief(stats.stand_ins),
                        brief(stats.postponed), brief(stats.pending)),
            note_style);
  }
  if (stats.oversize_pixels > 0) {
    ui.paragraph(flow,
                 fmt::format("One frame of {} pixels breaks the limit alone, and is kept apart.",
                             brief(stats.oversize_pixels)),
                 {ink::accent, Font::small}, 5);
  }
}

void draw_thumbnail(cairo_t* cr, const Frame& frame, const Rect& cell) {
  const Rect room = cell.grown(-0.06 * cell.height);
  const double scale = std::min({room.width / frame.width(), room.height / frame.height(), 1.0});
  const CairoPtr<cairo_surface_t> pixels = surface_of(frame);
  const SavedState saved(cr);
  cairo_translate(cr, std::round(room.x + (room.width - scale * frame.width()) / 2),
                  std::round(room.y + (room.height - scale * frame.height()) / 2));
  cairo_scale(cr, scale, scale);
  cairo_set_source_surface(cr, pixels.get(), 0, 0);
  cairo_paint(cr);
}

/// An arrow that points the way that a frame faces.
void draw_heading(const Area& area, Facing facing) {
  const Transform place = Transform::translation({area.centre().x, area.centre().y}) *
                          Transform::rotation(static_cast<int>(facing) * std::numbers::pi / 4) *
                          Transform::scaling(area.density, area.density);
  const auto at = [&](double x, double y) { return ImVec2(place({x, y}).x, place({x, y}).y); };
  ImGui::GetWindowDrawList()->AddLine(at(-6, 0), at(1, 0), ink::of(0x4a516a), 1.5F * area.density);
  ImGui::GetWindowDrawList()->AddTriangleFilled(at(0, -4), at(6, 0), at(0, 4), ink::of(0x4a516a));
}

/// With its bottom right corner at `at`.
void show_key(Widgets& ui, const CacheEntry& entry, ImVec2 at) {
  std::string text = fmt::format("{} × {} pixels, {} hits{}\n", entry.frame.width(), entry.frame.height(),
                                 grouped(entry.hits), entry.rebaked ? ", rebaked" : "");
  // A pose that sets many channels goes two to a line, so that it fits the lowest window.
  constexpr std::size_t most_lines = 28;
  const auto lines = describe_key(entry);
  const std::size_t columns = lines.size() > most_lines ? 2 : 1;
  std::size_t widest = 0;
  for (const auto& [name, value] : lines) widest = std::max(widest, name.size());
  for (std::size_t i = 0; i < lines.size(); ++i)
    text += fmt::format("{}{:<{}} {:<10}", i % columns == 0 ? "\n" : " ", lines[i].first, widest,
                        lines[i].second);
  ImGui::SetNextWindowPos(at, ImGuiCond_Always, {1, 1});
  imgui::push_font(ui.theme.font(Font::mono));
  ui.tooltip(text, 560);
  ImGui::PopFont();
}

}  // namespace

void Inspector::refresh(const Model& model) {
  if (std::exchange(refreshed_tab_, tab_) == tab_ && model.playing && ++age_ < frames_between_copies) return;
  age_ = 0;
  thumbnails_.clear();
  usage_ = tab_ == totals_tab ? model.renderer.usage() : std::vector<ClipUsage>();
  entries_ = tab_ == frames_tab ? model.renderer.entries() : std::vector<CacheEntry>();
  for (const CacheEntry& entry : entries_) {
    const std::string pose = fmt::format("{} #{}", entry.clip, entry.index);
    thumbnails_.push_back(
        {entry.frame, entry.look.character().name(), pose, entry.rebaked, entry.pose.facing});
  }
  if (tab_ != decor_tab) return;
  for (const auto& [decor, frame] : model.crowd.decor().entries())
    thumbnails_.push_back({frame, decor.name(), fmt::format("{} × {}", frame.width(), frame.height())});
}

void Inspector::draw_thumbnails(Desk& desk, Area& flow) {
  constexpr float picture_height = 52;
  constexpr float cell_height = 88;
  const int columns = std::max(1, static_cast<int>(flow.across() / 76));
  const int count = static_cast<int>(thumbnails_.size());
  const float pitch = flow.pixels(cell_height);
  const int first_row = static_cast<int>(ImGui::GetScrollY() / pitch);
  const int rows = static_cast<int>(ImGui::GetWindowHeight() / pitch) + 2;
  const Area sheet = flow.part({0, first_row * pitch, flow.width, rows * pitch});
  flow.y += std::ceil(1.0F * count / columns) * pitch;

  const int first = std::min(first_row * columns, count);
  const auto shown = std::span(thumbnails_).subspan(first, std::min(rows * columns, count - first));
  const auto cell_of = [&](int place) {
    const int row = place / columns;
    return sheet.part({0, row * pitch, sheet.width, pitch}).column(place % columns, columns, 4);
  };
  Image& image = sheet_.image(sheet.width, sheet.height);
  std::vector<std::uint64_t> shows{static_cast<std::uint64_t>(image.width()),
                                   static_cast<std::uint64_t>(image.height())};
  for (const Thumbnail& thumbnail : shown) shows.push_back(thumbnail.frame.id());
  if (std::exchange(sheet_shows_, shows) != shows) {
    image.fill(ink::to_color(ink::panel));
    for (int place = 0; place < std::ssize(shown); ++place) {
      const Area cell = cell_of(place).top(picture_height);
      const Rect rect{cell.x - sheet.x, cell.y - sheet.y, cell.width, cell.height};
      add_rounded(image.context(), rect, cell.pixels(corner));
      set_source(image.context(), rgb(0xd9dde8));
      cairo_fill(image.context());
      // The density and the facing go on the right.
      draw_thumbnail(image.context(), shown[place].frame,
                     {rect.x, rect.y, rect.width - cell.pixels(28), rect.height});
    }
    sheet_.upload();
  }
  sheet_.show(sheet.min());

  for (int place = 0; place < std::ssize(shown); ++place) {
    const Thumbnail& thumbnail = shown[place];
    Area cell = cell_of(place);
    if (desk.ui.touch(fmt::format("entry/{}", first + place), cell).hovered && tab_ == frames_tab)
      show_key(desk.ui, entries_[first + place],
               {sheet.x - sheet.pixels(20), ImGui::GetIO().DisplaySize.y - sheet.pixels(36)});
    Area picture = cell.top(picture_height, 2);
    if (thumbnail.rebaked) Widgets::frame(picture.inset(1, 1), ink::bad, corner - 1, 2);
    const std::string density = fmt::format("{:.3g}×", thumbnail.frame.density());
    desk.ui.text(picture.inset(3, 2).top(14), density, {ink::of(0x4a516a), Font::small, 1});
    if (thumbnail.facing) draw_heading(picture.bottom(24).right(24), *thumbnail.facing);
    desk.ui.text(cell.top(14), thumbnail.title, {ink::text, Font::small, 0.5});
    desk.ui.text(cell.top(14), thumbnail.key, {ink::dim, Font::small, 0.5});
  }
}

void Inspector::draw_totals(Desk& desk, Area& flow) const {
  const auto line = [&](float indent, const ClipUsage& usage, const TextStyle& style) {
    Area row = flow.top(19);
    const TextStyle number{style.color, style.font, 1};
    desk.ui.text(row.right(64), brief(usage.hits), number);
    desk.ui.text(row.right(70), brief(usage.pixels), number);
    desk.ui.text(row.right(50), brief(usage.frames), number);
    row.left(indent);
    desk.ui.text(row, indent > 0 ? usage.clip : usage.character, style);
  };
  for (auto clip = usage_.begin(); clip != usage_.end();) {
    ClipUsage total{clip->character, ""};
    auto end = clip;
    for (; end != usage_.end() && end->character == total.character; ++end) {
      total.frames += end->frames;
      total.pixels += end->pixels;
      total.hits += end->hits;
    }
    line(0, total, {ink::text, Font::small});
    for (; clip != end; ++clip) line(12, *clip, {clip->rebaked > 0 ? ink::bad : ink::dim, Font::small});
    Widgets::fill(flow.top(7).middle(1), ink::raised, 0);
  }
}

void Inspector::draw_lists(Desk& desk, Area area) {
  Widgets& ui = desk.ui;
  const StoreStats decor = desk.model.crowd.decor().stats().decor;
  const StoreOptions& limits = desk.model.crowd.decor().options().decor;
  Area head = area.inset(12, 0);
  ui.tabs("list", head.top(30, 5), tab_labels, tab_);
  refresh(desk.model);
  Area caption = head.top(16, 5);
  if (tab_ == frames_tab) {
    ui.text(caption, "Most recently used first. Red ones were rebaked.", note_style);
  } else if (tab_ == totals_tab) {
    for (const auto& [title, width] : {std::pair("Hits", 64), {"Pixels", 70}, {"Frames", 50}})
      ui.text(caption.right(width), title, {ink::dim, Font::small, 1});
    ui.text(caption, "Character and clip", note_style);
  } else {
    ui.text(caption,
            fmt::format("{} of {} entries, {} of {} pixels", brief(decor.entries), brief(limits.max_entries),
                        brief(decor.cost), brief(limits.max_cost)),
            note_style);
    ui.text(head.top(16, 5),
            fmt::format("{} hits, {} misses, {} evictions", brief(decor.hits), brief(decor.misses),
                        brief(decor.evictions)),
            note_style);
  }
  area.top((head.y - area.y) / area.density);
  ImGui::PushID(tab_);
  Widgets::scroll("list", area, 12, [&](Area& flow) {
    tab_ == totals_tab ? draw_totals(desk, flow) : draw_thumbnails(desk, flow);
  });
  ImGui::PopID();
}

void Inspector::draw(Desk& desk, Area area) {
  Widgets& ui = desk.ui;
  Widgets::fill(area, ink::panel, 0);
  Widgets::fill(area.left(1), ink::raised, 0);
  Widgets::scroll("inspector", area, 12, [&](Area& flow) {
    const float start = flow.y;
    flow.top(6);
    Area title = ui.heading(flow, "Frame cache");
    const Button clear{.label = "Empty", .kind = Button::Kind::quiet, .tip = "Forget every cached frame"};
    if (ui.button("cache/clear", title.right(ui.width_of(clear)), clear)) desk.model.renderer.clear();
    const Button reset{.label = "Reset counters", .kind = Button::Kind::quiet};
    if (ui.button("cache/reset", title.right(ui.width_of(reset)), reset)) desk.model.reset_stats();
    flow.top(4);
    draw_advice(desk, flow);
    draw_tiles(desk, flow);
    draw_limits(desk, flow);
    flow.top(3);
    // In a low window the lists keep some height, and the whole inspector scrolls.
    const float left = (area.height - (flow.y - start)) / area.density;
    draw_lists(desk, flow.top(left >= 140 ? std::floor(left) - 1 : 260).inset(-12, 0));
  });
}

}  // namespace sprite::viewer

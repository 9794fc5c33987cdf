#include <fmt/format.h>

#include "ui/views.hpp"

namespace sprite::viewer {
namespace {

constexpr double frame_budget = 1.0 / 60;

struct Trace {
  Painter painter;
  std::string_view label;
  ImU32 color;
};
constexpr std::array<Trace, 3> traces{{{Painter::batch, "libsprite", ink::good},
                                       {Painter::cairo, "Plain Cairo", ink::accent},
                                       {Painter::scene, "Changes only", ink::violet}}};

void count_slider(Widgets& ui, const char* name, const Area& area, std::string_view label, int most,
                  int& count) {
  double value = count;
  if (ui.slider(name, area, {label, 1, 1.0 * most, 0, grouped(count)}, value))
    count = static_cast<int>(std::lround(value));
}

void draw_controls(Desk& desk, Area& area) {
  Crowd::Settings& settings = desk.model.crowd.settings;
  Widgets& ui = desk.ui;
  Area row = area.top(control_height, 8);
  ui.slider("crowd/size", row.right(std::min(210.0F, row.across() / 3), 20),
            {{}, 0.5, 1.5, 0.25, fmt::format("{}", settings.size)}, settings.size);
  ui.text(Area(row).right(14).inset(-18, 0), "Size", {ink::dim, Font::body, 1});
  row.right(34);
  count_slider(ui, "crowd/count", row, "Characters", Crowd::max_count, settings.count);

  row = area.top(control_height, 10);
  const auto painter_switch = [&](const char* name, std::string_view label, Painter painter,
                                  std::string_view tip) {
    bool on = settings.painter == painter;
    if (ui.toggle(name, row.left(ui.width_of(label) + 36, 20), label, on, tip))
      desk.model.crowd.toggle(painter);
  };
  ui.toggle("crowd/directions", row.left(ui.width_of("All directions") + 36, 20), "All directions",
            settings.all_directions, "Off, they walk only left and right, which takes a fifth of the frames");
  ui.toggle("crowd/mixed", row.left(ui.width_of("Mixed") + 36, 20), "Mixed", settings.mixed,
            "Six kinds in many sizes, some tinted or flashing. Off, every kind walks in one size");
  painter_switch("crowd/cairo", "Plain Cairo", Painter::cairo,
                 "Paint the same cached frames with one cairo_paint each");
  painter_switch("crowd/dirty", "Dirty rectangles", Painter::scene,
                 "Keep the crowd in a Scene, which repaints only what changes, and show what that is");
  if (settings.painter != Painter::scene) return;
  if (row.across() < 260) row = area.top(control_height, 10);
  count_slider(ui, "crowd/moving", row.right(330), "Moving", Crowd::max_moving, settings.moving);
}

void draw_field(Desk& desk, const Area& field) {
  const Crowd& crowd = desk.model.crowd;
  desk.show_picture(field, 9);
  std::string remark;
  if (crowd.settings.painter == Painter::scene) {
    // All is dimmed but what was repainted.
    Widgets::fill(field, ink::faded(ink::ground, 130), 9);
    double pixels = 0;
    for (const PixelRect& rect : crowd.dirty()) {
      const Area repainted = field.part(to_rect(rect));
      desk.picture.show_part(field.min(), rect);
      Widgets::frame(repainted.inset(1, 1), ink::of(0xff3db4), 0, 3);
      pixels += 1.0 * rect.width * rect.height;
    }
    remark =
        fmt::format("Repainted {:.1f}% of the picture, in {} {}", 100 * pixels / (field.width * field.height),
                    crowd.dirty().size(), crowd.dirty().size() == 1 ? "rectangle" : "rectangles");
  } else if (crowd.painted() < crowd.settings.count) {
    remark = fmt::format("Baking is too slow: stopped after {} of {}", grouped(crowd.painted()),
                         grouped(crowd.settings.count));
  }
  if (remark.empty()) return;
  const Area badge = field.inset(10, 10).top(26).left(desk.ui.width_of(remark) + 20);
  Widgets::fill(badge, ink::faded(ink::ground, 215));
  desk.ui.text(badge, remark, {.align = 0.5});
}

void draw_legend(Desk& desk, Area legend) {
  const Crowd& crowd = desk.model.crowd;
  Widgets& ui = desk.ui;
  const double ours = crowd.seconds(Painter::batch).median();
  const double plain = crowd.seconds(Painter::cairo).median();
  if (ours > 0 && plain > 0) {
    ui.text(legend.top(26, 6),
            plain >= ours ? fmt::format("{:.1f}× as fast as Cairo", plain / ours)
                          : fmt::format("{:.1f}× slower than Cairo", ours / plain),
            {.font = Font::large});
  } else {
    ui.text(legend.top(26, 6), "Switch painters to compare", {ink::dim});
  }
  const auto line = [&](std::string_view label, ImU32 color, double seconds, bool current) {
    Area row = legend.top(22);
    Widgets::fill(row.left(10, 8).middle(10), color, 3);
    ui.text(row, label, {current ? ink::text : ink::dim});
    ui.text(row, seconds > 0 ? brief_seconds(seconds) : "–",
            {current ? ink::text : ink::dim, Font::strong, 1});
  };
  for (const Trace& trace : traces)
    line(trace.label, trace.color, crowd.seconds(trace.painter).median(),
         trace.painter == crowd.settings.painter);
  line("Frame to frame", ink::blue, desk.frame_seconds.recent_mean(20), false);
}

void draw_times(Desk& desk, Area card) {
  const Crowd& crowd = desk.model.crowd;
  Widgets::fill(card, ink::panel, 9);
  card = card.inset(14, 12);
  draw_legend(desk, card.left(220, 20));

  // Round multiples of the budget keep the axis still.
  double slowest = desk.frame_seconds.median();
  for (const Trace& trace : traces) slowest = std::max(slowest, crowd.seconds(trace.painter).median());
  double top = 1.5 * frame_budget;
  while (top < 1.2 * slowest) top *= 2;

  const Area axis = card.right(56, 8);
  Widgets::fill(card, ink::ground, 0);
  Widgets::plot(card,
                {desk.frame_seconds.values(), Series::length, 0, top, ink::faded(ink::blue, 150), false});
  for (const Trace& trace : traces)
    Widgets::plot(card, {crowd.seconds(trace.painter).values(), Series::length, 0, top, trace.color});
  const double level = std::round((1 - frame_budget / top) * card.height);
  for (Area dashes = card.part({0, level, card.width, card.pixels(1)}); dashes.width > 0;)
    Widgets::fill(dashes.left(5, 4), ink::bad, 0);
  desk.ui.text(axis.part({0, level, axis.width, 0}).middle(16), "16.7 ms", {ink::bad, Font::small});
  desk.ui.text(Area(axis).top(12), brief_seconds(top), note_style);
}

}  // namespace

void draw_crowd(Desk& desk, Area area) {
  draw_controls(desk, area);
  const Area times = area.bottom(146, 10);
  draw_field(desk, area);
  draw_times(desk, times);
}

}  // namespace sprite::viewer

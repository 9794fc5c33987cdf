#include <fmt/format.h>

#include "ui/views.hpp"

namespace sprite::viewer {
namespace {

constexpr float curve_height = 54;

void draw_switches(Desk& desk, Area& area) {
  struct Switch {
    const char* name;
    std::string_view label;
    bool& on;
    std::string_view tip;
  };
  Studio::Settings& settings = desk.model.studio.settings;
  Area row = area.top(control_height - 2, 5);
  draw_facing_picker(desk.ui, "studio", row, settings.facing, settings.turnaround);
  if (row.across() < clip_options_width) row = area.top(control_height - 2, 5);
  draw_clip_options(desk, "studio", row);
  for (const Switch& item : std::initializer_list<Switch>{
           {"studio/flip", "Flip", settings.flip, "Mirror the figure. It costs no new frames."},
           {"studio/onion", "Onion skin", settings.onion, "Earlier frames in red, later ones in blue"},
           {"studio/joints", "Joints", settings.joints, "What parts hang on"},
           {"studio/sockets", "Sockets", settings.sockets, "Where accessories go"},
           {"studio/boxes", "Boxes", settings.boxes, "Hit and attack boxes"},
           {"studio/compare", "Beside uncached", settings.compare,
            "The cached frames beside a fresh bake of the exact pose"}}) {
    if (row.across() < desk.ui.width_of(Button{item.label})) row = area.top(control_height - 2, 5);
    desk.ui.chip(item.name, row, item.label, item.on, item.tip);
  }
  area.top(7);
}

void draw_badge(Widgets& ui, Area pane, std::string_view title, const std::string& detail) {
  const float title_width = ui.width_of(title, Font::strong);
  Area badge = pane.inset(10, 10).top(26).left(title_width + ui.width_of(detail, Font::small) + 26);
  Widgets::fill(badge, ink::faded(ink::ground, 215));
  badge = badge.inset(9, 0);
  ui.text(badge.left(title_width, 8), title, {.font = Font::strong});
  ui.text(badge, detail, {ink::of(0xc9cede), Font::small});
}

/// Writes each facing's name below its figure.
void label_turnaround(Desk& desk, const Area& stage) {
  const Studio& studio = desk.model.studio;
  for (const Instance& figure : studio.figures_in({0, 0, stage.width, stage.height})) {
    const Placement& feet = figure.placement;
    const std::string_view name = facing_name(feet.flip ? mirrored(feet.facing) : feet.facing);
    const float half = desk.ui.width_of(name, Font::small) / 2 + 7;
    const double below =
        std::min<double>(feet.y + 12 * feet.scale + stage.pixels(2), stage.height - stage.pixels(20));
    const Area label = stage.part({feet.x, std::round(below), 0, stage.pixels(18)}).inset(-half, 0);
    Widgets::fill(label, ink::faded(ink::ground, 170));
    desk.ui.text(label, name, {ink::text, Font::small, 0.5});
  }
}

void draw_stage(Desk& desk, const Area& stage) {
  Studio& studio = desk.model.studio;
  if (desk.ui.touch("studio/stage", stage).hovered && ImGui::GetIO().MouseWheel != 0)
    studio.zoom(ImGui::GetIO().MouseWheel > 0);
  studio.lay_out(stage.width, stage.height, stage.density);
  desk.show_picture(stage, 9);
  if (!studio.settings.compare) {
    if (studio.settings.turnaround) label_turnaround(desk, stage);
    const Clip& clip = studio.clip();
    return draw_badge(desk.ui, stage, desk.model.member().character.name(),
                      fmt::format("{}, {} frames in {:.3g} s", clip.name(), clip.frames(), clip.seconds()));
  }
  Widgets::fill(stage.column(1, 2, 0).left(2), ink::ground, 0);
  draw_badge(desk.ui, stage.column(0, 2, 0), "Cached", brief_seconds(studio.cached_seconds.median()));
  draw_badge(desk.ui, stage.column(1, 2, 0), "Uncached", brief_seconds(studio.uncached_seconds.median()));
}

void draw_transport(Desk& desk, Area row) {
  Model& model = desk.model;
  Studio& studio = model.studio;
  Widgets& ui = desk.ui;
  if (ui.button("studio/back", row.left(32, 4), {.icon = Icon::step_back})) model.step(-1);
  if (ui.button("studio/play", row.left(40, 4),
                {{}, model.playing ? Icon::pause : Icon::play, Button::Kind::primary}))
    model.playing = !model.playing;
  if (ui.button("studio/on", row.left(32, 10), {.icon = Icon::step_on})) model.step(1);

  const ClipMenu menu = model.clip_menu();
  const std::vector<std::string>& clips = menu.group().clips;
  if (const int picked = ui.choice("studio/clip", row.left(112, 5), clips, menu.legs); picked >= 0)
    studio.play(menu.with_legs(clips[picked]));
  constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0};
  const auto label = [](double speed) { return fmt::format("{}×", speed); };
  std::vector<std::string> labels(speeds.size());
  std::ranges::transform(speeds, labels.begin(), label);
  if (const int picked = ui.choice("studio/speed", row.left(76, 10), labels, label(studio.speed));
      picked >= 0)
    studio.speed = speeds.at(picked);

  const Clip& clip = studio.clip();
  const Pose pose = clip.frame_pose(studio.sample().frame);
  const std::string time =
      fmt::format("#{} {:5.2f} s", studio.sample().frame, studio.sample().phase * clip.seconds());
  if (row.across() >= ui.width_of(time, Font::mono))
    ui.text(row.right(ui.width_of(time, Font::mono), 8), time, {.font = Font::mono});
  std::string face = fmt::format("eyes {}, mouth {}", state_name(pose.eyes), state_name(pose.mouth));
  if (pose.hand_near != Hand::fist || pose.hand_far != Hand::fist)
    face += fmt::format(", hands {} and {}", state_name(pose.hand_near), state_name(pose.hand_far));
  if (pose.effect != Effect::none) face += fmt::format(", {}", state_name(pose.effect));
  if (row.across() > 130) ui.text(row, face, note_style);
}

void draw_timeline(Desk& desk, const Area& area) {
  Studio& studio = desk.model.studio;
  if (desk.ui.touch("studio/timeline", area).held) {
    desk.model.playing = false;
    studio.scrub((ImGui::GetMousePos().x - area.x) / area.width);
  }
  const Clip& clip = studio.clip();
  const Sample now = studio.sample();
  Area cells = area;
  const Area marks = cells.bottom(16, 2);
  const bool apart = cells.across() / clip.frames() >= 6;
  for (int frame = 0; frame < clip.frames(); ++frame) {
    const Area cell = cells.column(frame, clip.frames(), apart ? 2 : 0);
    Widgets::fill(cell, frame == now.frame ? ink::of(0x57452f) : ink::raised, apart ? 3 : 0);
    if (cell.across() >= 20)
      desk.ui.text(cell, std::to_string(frame),
                   {frame == now.frame ? ink::text : ink::dim, Font::small, 0.5});
  }
  for (std::size_t i = 0; i < clip.events().size(); ++i) {
    const double next = i + 1 < clip.events().size() ? clip.events()[i + 1].at : 1;
    Area mark = marks.part(
        Rect::between(std::round(clip.events()[i].at * marks.width), 0, next * marks.width, marks.height));
    Widgets::fill(mark.left(2, 4), ink::violet, 0);
    if (mark.across() > 20) desk.ui.text(mark, clip.events()[i].name, {ink::violet, Font::small});
  }
  const Area playhead = cells.part({std::round(now.phase * cells.width), 0, 0, cells.height});
  Widgets::fill(playhead.inset(-1, -3), ink::accent, 1);
}

void draw_curve(Widgets& ui, Area tile, const PoseCurve& curve, const Studio& studio) {
  Widgets::fill(tile, ink::panel);
  tile = tile.inset(8, 5);
  const double value = studio.clip().pose(studio.time()).*curve.channel.field;
  Area title = tile.top(15, 4);
  const std::string number = fmt::format("{:.2f}", std::abs(value) < 0.005 ? 0 : value);
  ui.text(title.right(ui.width_of(number, Font::small) + 1, 3), number, {ink::text, Font::small, 1});
  ui.text(title, curve.channel.name, note_style);
  tile.bottom(2);
  auto [low, high] = std::ranges::minmax(curve.values);
  if (high - low < 1e-4) {
    low -= 1;
    high += 1;
  }
  Widgets::plot(tile, {curve.values, curve.values.size(), low, high, ink::blue, false});
  const ImVec2 dot(tile.x + studio.sample().phase * tile.width,
                   tile.y + std::clamp((high - value) / (high - low), 0.0, 1.0) * tile.height);
  ImGui::GetWindowDrawList()->AddCircleFilled(dot, 3 * tile.density, ink::accent);
}

void draw_curves(Desk& desk, const Area& area) {
  const Studio& studio = desk.model.studio;
  Widgets::scroll("curves", area, 0, [&](Area& flow) {
    const int count = static_cast<int>(studio.curves().size());
    if (count == 0) return desk.ui.text(flow.top(20), "This clip holds the pose at rest.", note_style);
    // As many across as it takes to show them all, while they stay readable.
    float narrowest = 100;
    for (const PoseCurve& curve : studio.curves())
      narrowest =
          std::max(narrowest, desk.ui.width_of(std::string(curve.channel.name) + " -0.00", Font::small) + 28);
    const int rows = std::max(1, static_cast<int>((area.down() + 6) / (curve_height + 5)));
    const int columns = std::min(std::max(4, (count + rows - 1) / rows),
                                 std::max(1, static_cast<int>(area.across() / narrowest)));
    Area row;
    for (int i = 0; i < count; ++i) {
      if (i % columns == 0) row = flow.top(curve_height, i + columns < count ? 5 : 0);
      draw_curve(desk.ui, row.column(i % columns, columns, 5), studio.curves()[i], studio);
    }
  });
}

}  // namespace

void draw_studio(Desk& desk, Area area) {
  const int curve_rows = area.down() > 720 ? 3 : area.down() > 540 ? 2 : 1;
  draw_switches(desk, area);
  const Area curves = area.bottom(curve_rows * (curve_height + 5) - 4, 6);
  const Area timeline = area.bottom(42, 10);
  draw_transport(desk, area.bottom(control_height + 2, 10));
  draw_timeline(desk, timeline);
  draw_stage(desk, area);
  draw_curves(desk, curves);
}

}  // namespace sprite::viewer

#include "model/shortcuts.hpp"

#include <algorithm>

namespace sprite::viewer {
namespace {

void toggle(bool& flag) { flag = !flag; }

/// The index before or after, round the ends.
std::size_t beside(std::size_t index, int by, std::size_t count) { return (index + count + by) % count; }

void change_clip(Viewer& viewer, int by) {
  const std::vector<std::string> names = viewer.clip_names();
  viewer.play(names[beside(std::ranges::find(names, viewer.clip()) - names.begin(), by, names.size())]);
}

void change_member(Viewer& viewer, int by) {
  viewer.open(beside(viewer.selected(), by, viewer.cast().size()));
}

void step(Viewer& viewer, int by) {
  viewer.playing = false;
  viewer.studio().step(by);
}

void toggle_anatomy(Viewer& viewer) {
  StudioSettings& settings = viewer.studio().settings;
  settings.joints = settings.sockets = settings.boxes = !settings.joints;
}

void toggle_painter(Viewer& viewer, CrowdPainter painter) {
  CrowdPainter& current = viewer.crowd().settings.painter;
  current = current == painter ? CrowdPainter::library : painter;
}

constexpr std::optional<View> anywhere;

constexpr auto table = std::to_array<Shortcut>({
    {"1", "Gallery", anywhere, [](Viewer& v) { v.view = View::gallery; }},
    {"2", "Studio", anywhere, [](Viewer& v) { v.view = View::studio; }},
    {"3", "Crowd", anywhere, [](Viewer& v) { v.view = View::crowd; }},
    {"Space", "Play or pause", anywhere, [](Viewer& v) { toggle(v.playing); }},
    {"Down", "Next clip", anywhere, [](Viewer& v) { change_clip(v, 1); }, true},
    {"Up", "Previous clip", anywhere, [](Viewer& v) { change_clip(v, -1); }, true},
    {"D", "Roll the dice", anywhere, [](Viewer& v) { v.roll(); }},
    {"I", "Cache inspector", anywhere, [](Viewer& v) { toggle(v.inspecting); }},
    {"Q", "Quit", anywhere, [](Viewer& v) { v.quitting = true; }},
    {"Right", "Next frame", View::studio, [](Viewer& v) { step(v, 1); }, true},
    {"Left", "Previous frame", View::studio, [](Viewer& v) { step(v, -1); }, true},
    {"PageDown", "Next character", View::studio, [](Viewer& v) { change_member(v, 1); }, true},
    {"PageUp", "Previous character", View::studio, [](Viewer& v) { change_member(v, -1); }, true},
    {"F", "Flip", View::studio, [](Viewer& v) { toggle(v.studio().settings.flip); }},
    {"O", "Onion skin", View::studio, [](Viewer& v) { toggle(v.studio().settings.onion); }},
    {"J", "Joints, sockets and boxes", View::studio, toggle_anatomy},
    {"U", "Uncached beside cached", View::studio, [](Viewer& v) { toggle(v.studio().settings.compare); }},
    {"E", "Export", View::studio, [](Viewer& v) { v.exporting = true; }},
    {"Escape", "Back to the gallery", View::studio, [](Viewer& v) { v.view = View::gallery; }},
    {"C", "Plain Cairo", View::crowd, [](Viewer& v) { toggle_painter(v, CrowdPainter::cairo); }},
    {"R", "Dirty rectangles", View::crowd, [](Viewer& v) { toggle_painter(v, CrowdPainter::scene); }},
});

}  // namespace

std::span<const Shortcut> shortcuts() { return table; }

void press(Viewer& viewer, std::string_view key, bool repeated) {
  const auto* found = std::ranges::find_if(table, [&](const Shortcut& shortcut) {
    return shortcut.key == key && shortcut.only.value_or(viewer.view) == viewer.view;
  });
  if (found != table.end() && (found->repeats || !repeated)) found->action(viewer);
}

}  // namespace sprite::viewer

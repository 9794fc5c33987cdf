#include "subjects.hpp"

#include <sprite/error.hpp>

namespace sprite::testing {

Character probe(const std::string& name, const std::string& extra_clip) {
  CharacterDef def{.name = name, .outline = 0};
  def.paint = [](cairo_t* cr, const Pose& pose, const Palette&) {
    if (pose.tail > 0.5) return;
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_arc(cr, 14 + 5 * pose.flap, -9 - 30 * pose.tuck, 7 + 2 * pose.flap, 0, 6.3);
    cairo_fill(cr);
    cairo_set_source_rgba(cr, 0.9, 0.2, 0.1, 0.6);
    cairo_rectangle(cr, 12, -21.5 - 30 * pose.tuck, 5, 8);
    cairo_fill(cr);
  };
  def.clips = {
      {.name = "sway", .seconds = 0.7, .frames = 12, .pose = [](double t) { return Pose{.flap = t / 0.7}; }},
      {.name = "leap",
       .seconds = 0.5,
       .frames = 6,
       .loop = false,
       .pose = [](double t) { return Pose{.tuck = 1.9 * t}; },
       .events = {{{"launch", 0}, {"peak", 0.5}, {"done", 1}}}},
      {.name = "wink",
       .seconds = 0.4,
       .frames = 4,
       .pose = [](double t) { return Pose{.tail = t > 0.05 && t < 0.25 ? 1.0 : 0}; }},
  };
  if (!extra_clip.empty())
    def.clips.push_back({.name = extra_clip, .frames = 2, .events = {{{extra_clip, 0}}}});
  return define(def);
}

const std::vector<std::string>& probe_clips() {
  static const std::vector<std::string> names{"sway", "leap", "wink"};
  return names;
}

Sheet sheet_of(const Look& look, const SheetOptions& options) {
  return build_sheets({&look, 1}, options).at(0);
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

}  // namespace sprite::testing

#include "format/clip_reader.hpp"

#include "motion/channels.hpp"

namespace sprite::detail {
namespace {

using Kind = Value::Kind;

/// A name, or the four numbers of a cubic Bézier.
Easing read_easing(const Field& field) {
  Easing easing;
  if (!field.is(Kind::list)) {
    std::string name;
    if (field.read(name)) field.attempt([&] { easing = ease_named(name); });
    return easing;
  }
  const std::vector<Field> items = field.items();
  std::array<double, 4> n{};
  if (items.size() != n.size()) field.expected("an easing's name or [x1, y1, x2, y2]");
  for (std::size_t i = 0; i < std::min(items.size(), n.size()); ++i) items[i].read(n[i]);
  return {n[0], n[1], n[2], n[3]};
}

void read_wave(Table& table, const Field& amplitude, Curve& curve) {
  Wave wave;
  const Field cycles = table["cycles"];
  const Field shift = table["shift"];
  cycles.read(wave.cycles);
  shift.read(wave.shift);
  if (amplitude.read(wave.amplitude)) curve.waves.push_back(wave);
  if (!amplitude && (cycles || shift)) table.report().add("'cycles' and 'shift' need a 'wave'");
}

/// A number, a table, or a list of those to add up.
Curve read_curve(const Field& field) {
  Curve curve;
  for (const Field& term : field.items()) {
    const auto add_constant = [&](const Field& number) {
      if (double value = 0; number.read(value)) curve.constant = curve.constant.value_or(0) + value;
    };
    if (!term.is(Kind::table)) {
      term.is(Kind::list) ? void(term.expected("a number or a table such as { keys = [[0, 1], [1, 2]] }"))
                          : add_constant(term);
      continue;
    }
    Table table(term);
    add_constant(table["value"]);
    read_wave(table, table["wave"], curve);
    for (const Field& key : table["keys"].items()) {
      const std::vector<Field> items = key.items();
      if (items.size() != 2 && items.size() != 3) {
        key.expected("[time, value] or [time, value, easing]");
        continue;
      }
      Keyframe frame;
      if (items.size() == 3) frame.easing = read_easing(items[2]);
      if (items[0].read(frame.at) && items[1].read(frame.value)) curve.keys.push_back(frame);
    }
    table.finish();
  }
  return curve;
}

/// One name for the whole clip, or a list of [time, name]. Calls `take(time, name)` for each.
template <class Take>
void read_timed(const Field& field, Take take) {
  if (field.is(Kind::text)) return take(0.0, field);
  for (const Field& item : field.items()) {
    const std::vector<Field> pair = item.items();
    double at = 0;
    if (pair.size() == 2 ? pair[0].read(at) : item.expected("[time, \"name\"]")) take(at, pair[1]);
  }
}

template <class State, class Names>
std::vector<Step<State>> read_steps(const Field& field, std::string_view kind, const Names& names) {
  std::vector<Step<State>> steps;
  read_timed(field, [&](double at, const Field& name) {
    if (State state{}; name.read_choice(state, kind, names)) steps.push_back({at, state});
  });
  return steps;
}

}  // namespace

ClipDef read_clip(const Field& field, std::span<const std::string> own_channels) {
  ClipDef clip{.name = field.name()};
  Table table(field);
  table["like"].read(clip.like);
  table["seconds"].read(clip.seconds);
  table["frames"].read(clip.frames);
  table["loop"].read(clip.loop);
  std::vector<std::string> names = channel_names(own_channels);
  names.emplace_back("stretch");
  for (const std::string& name : names) {
    if (const Field curve = table[name]) clip.curves[name] = read_curve(curve);
  }
  clip.eyes = read_steps<Eyes>(table["eyes"], "eye state", eyes_names);
  clip.mouth = read_steps<Mouth>(table["mouth"], "mouth state", mouth_names);
  clip.effect = read_steps<Effect>(table["effect"], "effect", effect_names);
  if (const Field field_of_events = table["events"]) {
    std::vector<Event> events;
    read_timed(field_of_events, [&](double at, const Field& name) {
      if (std::string text; name.read(text)) events.push_back({text, at});
    });
    clip.events = std::move(events);
  }
  table.finish();
  return clip;
}

}  // namespace sprite::detail

#include "format/clip_reader.hpp"

#include <charconv>

#include "core/numbers.hpp"
#include "motion/channels.hpp"

namespace sprite::detail {
namespace {

using Kind = Value::Kind;

/// A fraction of the clip: a number, or text such as "5/12", which falls exactly on a frame.
bool read_time(const Field& field, double& out) {
  if (!field.is(Kind::text) || field.value()->text.find('/') == std::string::npos) return field.read(out);
  const std::string_view text = field.value()->text;
  const auto whole = [](std::string_view digits, int& number) {
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return error == std::errc{} && end == digits.data() + digits.size();
  };
  int above = 0;
  int below = 0;
  if (!whole(trimmed(text.substr(0, text.find('/'))), above) ||
      !whole(trimmed(text.substr(text.find('/') + 1)), below) || below <= 0)
    return field.expected("a number or a fraction such as \"5/12\"");
  out = 1.0 * above / below;
  return true;
}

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

/// `usual` is the easing of keys that name none.
void read_keys(const Field& list, Ease usual, Curve& curve) {
  for (const Field& key : list.items()) {
    const std::vector<Field> items = key.items();
    if (items.size() != 2 && items.size() != 3) {
      key.expected("[time, value] or [time, value, easing]");
      continue;
    }
    Keyframe frame{.easing = usual};
    if (items.size() == 3) frame.easing = read_easing(items[2]);
    if (read_time(items[0], frame.at) && items[1].read(frame.value)) curve.keys.push_back(frame);
  }
}

void to_radians(Curve& curve) {
  constexpr double radians = pi / 180;
  if (curve.constant) *curve.constant *= radians;
  for (Wave& wave : curve.waves) wave.amplitude *= radians;
  for (Keyframe& key : curve.keys) key.value *= radians;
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
    read_keys(table["keys"], Ease::linear, curve);
    read_keys(table["smooth"], Ease::in_out_sine, curve);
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
    if (pair.size() == 2 ? read_time(pair[0], at) : item.expected("[time, \"name\"]")) take(at, pair[1]);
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

/// The keys that a clip and a variant share. `degrees` is the clip's, which a variant can change.
ClipDef read_changes(Table& table, std::span<const std::string> own_channels, bool& degrees) {
  ClipDef clip;
  table["degrees"].read(degrees);
  table["like"].read(clip.like);
  table["seconds"].read(clip.seconds);
  table["frames"].read(clip.frames);
  table["loop"].read(clip.loop);
  const auto read_channel = [&](std::string_view name) {
    if (!table.has(name)) return;
    Curve& curve = clip.curves[std::string(name)] = read_curve(table[name]);
    const Channel* channel = degrees ? find_channel(name, own_channels) : nullptr;
    if (channel != nullptr && channel->kind == Channel::Kind::angle) to_radians(curve);
  };
  for (const Channel& channel : channels) read_channel(channel.name);
  for (const std::string& name : own_channels) read_channel(folded(name));
  read_channel("stretch");
  clip.eyes = read_steps<Eyes>(table["eyes"], "eye state", eyes_names);
  clip.mouth = read_steps<Mouth>(table["mouth"], "mouth state", mouth_names);
  clip.effect = read_steps<Effect>(table["effect"], "effect", effect_names);
  clip.hand_near = read_steps<Hand>(table["hand_near"], "hand shape", hand_names);
  clip.hand_far = read_steps<Hand>(table["hand_far"], "hand shape", hand_names);
  if (const Field field_of_events = table["events"]) {
    std::vector<Event> events;
    read_timed(field_of_events, [&](double at, const Field& name) {
      if (std::string text; name.read(text)) events.push_back({text, at});
    });
    clip.events = std::move(events);
  }
  return clip;
}

ClipDef read_variant(const Field& field, std::span<const std::string> own_channels, bool degrees) {
  Table table(field);
  ClipDef variant = read_changes(table, own_channels, degrees);
  for (const Field& item : table["body"].items()) {
    if (std::string name; item.read(name))
      item.attempt([&] { variant.when.bodies.push_back(body_named(name)); });
  }
  for (const Field& item : table["weapon"].items())
    item.read_choice(variant.when.weapons.emplace_back(), "weapon", weapon_names);
  table["armed"].read(variant.when.armed);
  table["slither"].read(variant.when.slither);
  table["shield"].read(variant.when.shield);
  table.finish();
  return variant;
}

}  // namespace

ClipDef read_clip(const Field& field, std::span<const std::string> own_channels) {
  Table table(field);
  bool degrees = false;
  ClipDef clip = read_changes(table, own_channels, degrees);
  clip.name = field.name();
  for (const Field& item : table["variant"].items())
    clip.variants.push_back(read_variant(item, own_channels, degrees));
  table.finish();
  return clip;
}

}  // namespace sprite::detail

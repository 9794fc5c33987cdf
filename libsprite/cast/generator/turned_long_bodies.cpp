// Quadrupeds, crawlers and long flyers, end on and along the diagonals.

#include <fmt/format.h>

#include <array>

#include "cast/generator/turning.hpp"

namespace sprite::detail::seeded {
namespace {

// A quadruped's trunk, and what is on it, end on. It reaches 10 units each way from the origin.
// clang-format off
constexpr auto barrels = std::to_array<Layer>({
    {"trunk", "", "|M0 -10 C-6 -10 -10 -5.6 -10 1 C-10 7 -5.6 10 0 10 Z"},
    {"chest", "", "|M0 -8 C-5 -8 -4.6 3 0 7 Z"},
    {"spikes", "", "|M0 -16 L-2.4 -9.6 L-1.2 -9.2 L-2.8 -4 L0 -2 Z"},
    {"plates", "", "|M0 -16 C-2.8 -15 -3 -11 -1.6 -9.2 C-3.6 -7 -3 -2.4 0 -2 Z"},
    {"shell", "", "|M0 -14 C-8 -14 -12.6 -7 -12.2 2.6 Q-7 5.4 0 5.4 Z"},
    {"shell", "plates", "|M0 -8 L-3.6 -8 L-5.6 -3 L-3.4 1 L0 1 M-5.6 -3 L-12 -4.6 M-3.4 1 L-4.6 5 M-3.6 -8 L-6 -13"},
    {"shell", "rim", "M-12 2.6 Q0 8 12 2.6"},
    {"quills", "", "|M0 -16 L-3 -12 L-7.6 -14.6 L-8 -9.6 L-13 -9.6 L-11.4 -5 L-15 -2 L-11.4 0.4 L-12.6 5 L-7.6 4 L-6 8 L-2.6 5.6 L0 9 Z"},
    {"quills", "tips", "|M-2 -3 L0 0.6 M-7.6 -4.6 L-6.4 -1 L-4.4 -3.6",
     {.fill = "mark", .tone = -0.3, .stroke = {0.8, 0.8}, .inside = true}},
    {"wool", "", "|M0 -12 C-2 -14.6 -7 -13.6 -7.4 -10 C-11.6 -10.6 -13.6 -5.6 -11.4 -2.6 C-14.6 0 -13 6 -9.4 5.6 C-9 10 -4.6 10.6 -3.2 8.4 "
                 "Q-2 10.4 0 10.4 Z"},
});

// A pattern over a back that points at the viewer, in the same space.
constexpr auto end_on_patterns = std::to_array<Layer>({
    {"stripes", "", "|M-11 -5 Q-7 -6.6 -3 -6 M-11 -0.4 Q-8 -2 -4.4 -1.8"},
    {"spots", "", "O-5.6 -2.6 2.6 2.4 O4.4 -5 2.4 2 O6.6 1 1.7 1.6 O-1.4 -7.4 1.6 1.3"},
    {"dapples", "", "|O-6.4 -2.4 1.2 1.1 O-3.2 -5.4 1.3 1.2 O-3.6 -0.6 0.9 0.9"},
    {"saddle", "", "|M0 -13 L-12 -13 L-12 -2 C-8 1 -5 -3 0 -1 Z"},
    {"bands", "", "M-12 -1 Q0 -11 12 -1 M-12 6 Q0 -4 12 6"},
    {"dots", "", "|O-3.6 -5.6 1.8 1.8 O-7.4 -0.4 1.7 1.9 O-2.8 1.6 1.5 1.5"},
    {"rays", "", "|M-2 -10 Q-8.4 -5 -8 6 M-1.4 -6 Q-4 -1 -3.6 7"},
});

constexpr Style seam{.fill = "accent", .tone = -0.4, .stroke = {1.1, 1.1}, .inside = true};

// Abdomens end on, over the middle of the hips, as seen from behind. A motif that ends in "ahead" is from the front.
constexpr auto end_on_abdomens = std::to_array<Layer>({
    {"dome", "", "|M0 -25 C-11 -25 -18.6 -15 -18 -2 C-14 3 -5 4 0 4 Z"},
    {"dome", "gloss", "M-6 -21.4 Q-11.6 -19 -14 -13"},
    {"dome", "seam", "M0 -25 L0 4", seam},
    {"ridged", "spikes", "|M0 -31 L-4 -21 L-12.6 -25.6 L-12.6 -16 L-21 -15.6 L-16 -7 L0 -7 Z"},
    {"ridged", "", "|M0 -22.6 C-11 -22.6 -18 -14 -17.6 -2 C-14 3 -5 4 0 4 Z"},
    {"ridged", "seam", "M0 -23 L0 4", seam},
    {"drop", "", "|M0 -19 C-9 -19 -14.6 -13 -14.6 -7 C-14.6 0 -6 4 0 8.6 Z"},
    {"drop ahead", "", "|M0 -26 C-7 -22 -15 -17 -15 -8 C-15 0 -8 3 0 3 Z"},
    {"ball", "", "O0 -12.6 17 15.4"},
    {"low", "", "|M0 -16 C-9 -16 -15 -12 -15 -5.6 C-15 1 -8 4 0 4 Z"},
    {"segments", "", "O0 -13 12 10"},
    {"segments", "middle", "O0 -8.6 12.4 10.6"},
    {"segments", "middle_spot", "|O-7.6 -13 2.2 2.2"},
    {"segments", "end", "O0 -2.6 8.4 7.6"},
    {"segments ahead", "end", "O0 -19 8 7.4"},
    {"segments ahead", "middle", "O0 -13 12.4 10.6"},
    {"segments ahead", "middle_spot", "|O-6.6 -18.6 2.2 2.2"},
    {"segments ahead", "", "O0 -6.6 12.6 10"},
    {"spiral", "whorls", "|O-11.6 -14 6 8.6", {.fill = "accent", .tone = -0.1}},
    {"spiral", "", "|M0 -30 C-8 -30 -13 -23 -13 -13 C-13 -3 -8 3 0 3 Z"},
    {"spiral", "groove", "M-12 -21 Q0 -26 12 -21 M-13 -12 Q0 -15 13 -12 M-12 -4 Q0 -4.6 12 -4"},
    {"spiral", "gloss", "M-4.6 -26.6 Q-8.6 -24 -9.6 -17"},
    {"waisted", "", "O0 -10 9 7.4"},
    {"waisted", "rear", "|M0 -20 C-8 -20 -13 -14.6 -13 -8 C-13 -1 -6 3 0 6 Z"},
    {"waisted", "gloss", "M-3.6 -16.6 Q-8.4 -15 -9.6 -10"},
    {"waisted ahead", "rear", "O0 -16 13 11.6"},
    {"waisted ahead", "gloss", "M-3.6 -24 Q-8.4 -22.6 -9.6 -18"},
    {"waisted ahead", "", "O0 -4 10 7.4"},
    {"lamp", "", "O0 -11 14 11"},
    {"lamp", "lamp", "O0 -5.6 11.6 10.6"},
    {"lamp", "glow", "O-1.6 -6.6 6 5.6"},
    {"lamp ahead", "lamp", "O0 -17 12 11.4"},
    {"lamp ahead", "glow", "O-1.6 -20 6 6"},
    {"lamp ahead", "", "O0 -7 14 10.6"},
    {"armour", "", "|M0 -26 C-11 -26 -19 -16 -18.4 -1 Q-14.6 4 -10.6 1.6 Q-7 5.6 -3.6 2.8 Q-2 5 0 5 Z"},
    {"armour", "plates", "M-18 -10 Q0 -28 18 -10 M-14.6 2 C-13 -15 13 -15 14.6 2 M-6.6 3.6 C-6 -5 6 -5 6.6 3.6"},
    {"armour", "studs", "|O0 -14.8 2.4 1.6 O-9 -12 1.9 1.7 O0 -6.6 2.2 1.5"},
    {"foliage", "", "|M0 -31 Q-3 -26 -9 -22 C-21 -13 -17 4 0 4 Z"},
    {"foliage", "veins", "|M0 3 L0 -25 M0 -3 L-11 -10 M0 -11 L-8 -17.6"},
    {"toadstool", "stalk", "|M0 -18 L-10 -18 C-15 -8 -15 3 0 3 Z"},
    {"toadstool", "", "|M0 -33 C-10 -33 -20.6 -24 -20 -14 C-14 -10.6 -6 -10 0 -10 Z"},
    {"toadstool", "spots", "O-12 -20 3.2 3 O-2.6 -27 2.6 2.2 O0 -16.6 2.2 2 O9.6 -21.6 3 2.8"},
    {"crystals", "small", "|M-6 -4 L-18 -13 L-19.6 -21 L-12 -19.6 L-3 -9 Z"},
    {"crystals", "tall", "M-7 -8 L-9.6 -26 L-4.6 -33 L1 -27 L1.6 -14 L4.6 -24.6 L10 -28 L12 -21.6 L7 -8 Z"},
    {"crystals", "facets", "M-4.6 -33 L-2.6 -8 L-8 -8 L-11 -26 Z M10 -28 L4.4 -9 L1.6 -11 L4 -26 Z"},
    {"crystals", "", "|M0 -15 L-11 -12.6 L-16 -4 L-10.6 3 L0 4 Z"},
    {"cone", "", "|M0 -34 C-3.6 -34 -6 -31 -6 -27.6 C-11 -26.6 -12.6 -22 -11.6 -17.6 C-19 -13 -18 3.6 0 3.6 Z"},
    {"cone", "grooves", "M-6 -27.6 Q0 -23.6 7 -27 M-11.6 -17.6 Q0 -10 12.6 -17"},
    {"cone", "spots", "|O-4.4 -19.6 1.8 1.8 O-9 -7.6 2 2.2 O0 -5 2.2 2.2"},
    {"needle", "", "|M0 -8 C-6 -8 -9 -4 -9 0 C-9 4 -6 6 -4.6 7 C-4.4 12 -3.4 17 0 17 Z"},
    {"needle", "bands", "M-8 2.6 Q0 6 8 2.6 M-6 8.6 Q0 11 6 8.6 M-5 14 Q0 16 5 14", {.stroke = {2.4, 2.4}}},
    {"needle ahead", "", "|M0 -24 C-3.4 -24 -4 -16 -4.6 -7 C-11 -4 -11 7 0 7 Z"},
    {"needle ahead", "bands", "M-5 -21 Q0 -23 5 -21 M-6 -15.6 Q0 -18 6 -15.6", {.stroke = {2.4, 2.4}}},
    {"plump", "", "O0 -2 13 11.4"},
    {"plump", "bands", "M-14 -1 Q0 -17 14 -1 M-10 8 C-9 -4 9 -4 10 8", {.stroke = {3.4, 3.4}}},
    {"plump", "sting", "|M0 2.6 C-2.6 2.6 -3.4 4.6 -2.6 6.4 L0 12.6 Z"},
    {"plump ahead", "", "O0 -4 13.6 12.4"},
    {"plump ahead", "bands", "M-14 -4 Q0 -21 14 -4"},
});
// clang-format on

constexpr Fixed diagonal_length = 0.9;

/// A drawing of the side, shortened and sloping as a long body does on a diagonal.
Place on_diagonal(const ViewDraft& view, const Place& side) {
  return {view.seen(side.at), {side.scale.x * diagonal_length, side.scale.y}, view.from_behind() ? -12 : 12};
}

/// Behind all that is on the head.
Order behind_head(const Turning& turning) {
  for (const char* id : {"ruff", "bell", "kerchief", "beads", "horn_far", "crown", "ear_far"}) {
    if (turning.side.find(id) != nullptr && turning.side.find(id) < turning.side.find("head"))
      return {.before = id};
  }
  return {.before = "head"};
}

void turn_abdomen_on_diagonal(const Turning& turning, const std::string& top_of_head) {
  ViewDraft& view = turning.view;
  const Place& trunk = turning.place_of("trunk");
  const Place place = on_diagonal(view, trunk);
  if (turning.body == Body::crawler) view.redraw("trunk", place);
  if (turning.side.find("pattern") != nullptr) {
    const Place& side = turning.place_of("pattern");
    const Vec offset = side.at - trunk.at;
    view.redraw("pattern", {place({offset.x / trunk.scale.x, offset.y / trunk.scale.y}),
                            {side.scale.x * diagonal_length, side.scale.y},
                            place.degrees});
  }
  if (!view.from_behind()) return;
  // In a row of segments the last is now the nearest, and each goes in just over the head.
  const bool in_a_row = is_among(turning.features.build, {"segments", "waisted", "lamp", "plump"});
  if (!in_a_row) return view.reorder("trunk", {.after = top_of_head});
  for (const Draft::Part& part : turning.side.parts()) {
    if (part.whole == "trunk" && part.spot.clip.empty())
      view.set(part.spot.id, fmt::format("after = \"{}\"", top_of_head));
  }
}

void turn_pattern(const Turning& turning, const Place& place) {
  if (turning.side.find("pattern") != nullptr)
    turning.view.replace("pattern", place, end_on_patterns, turning.features.pattern);
}

/// The points are in the middle plane, and `out` is how far each of hip, knee and foot stands to its side.
void place_leg(const Turning& turning, const std::string& leg, const std::array<Vec, 3>& points,
               const std::array<Fixed, 3>& out) {
  const Fixed side = leg.ends_with("near") ? 1 : -1;
  constexpr std::array names{"leg_", "knee_", "foot_"};
  for (std::size_t i = 0; i < names.size(); ++i)
    turning.view.joint(names.at(i) + leg, turning.view.seen(points.at(i), out.at(i) * side));
}

/// A crab's legs fan out to both sides, whichever way it faces. `row` is -1 at the back and 1 at the front.
void fan_out(const Turning& turning, const std::string& leg, int row) {
  // The side's legs on the left, from the outermost in.
  constexpr std::array models{"back_near", "back_far", "middle_far"};
  ViewDraft& view = turning.view;
  const bool left = leg.ends_with("near") != view.from_behind();
  const bool back_is_outermost = view.end_on() ? !view.from_behind() : left;
  const char* model = models.at(back_is_outermost ? 1 + row : 1 - row);
  for (const std::string joint : {"leg_", "knee_", "foot_"}) {
    Vec at = turning.side.joint_at(joint + model);
    // The hips go deeper into the shell, which is flat and must cover them as it rolls.
    if (joint == "leg_") at = {at.x * 0.85, at.y - 2.6};
    view.joint(joint + leg, {left ? at.x : -at.x, at.y});
  }
}

}  // namespace

void turn_quadruped(const Turning& turning) {
  ViewDraft& view = turning.view;
  const std::string_view build = turning.features.build;
  const Place& trunk = turning.place_of("trunk");
  const bool covered = turning.side.find("cover") != nullptr;
  if (!view.end_on()) {
    if (!covered) return;
    view.redraw("trunk", on_diagonal(view, trunk));
    view.redraw("cover", on_diagonal(view, trunk));
    if (view.from_behind()) view.reorder("cover", under_head(turning));
    return;
  }
  const Place place{view.seen(trunk.at), {trunk.scale.y * 0.9 + 0.5, trunk.scale.y + 0.2}};
  view.replace("trunk", place, barrels, "trunk");
  if (build == "neck") view.joint("shoulders", {0, place.at.y - 4});
  if (!view.from_behind()) view.replace("chest", place, barrels, "chest");
  turn_pattern(turning, place);
  const Order over_haunches{.after = "foot_back_near"};
  if (turning.side.find("ridge") != nullptr) {
    view.from_behind() ? view.replace("ridge", place, barrels, build, over_haunches) : view.remove("ridge");
  }
  if (covered && view.from_behind()) {
    view.replace("cover", place, barrels, build, over_haunches);
  } else if (covered) {
    view.replace("cover", {place.at, {place.scale.x * 1.15, place.scale.y}}, barrels, build,
                 build == "wool" ? behind_head(turning) : Order{.before = "trunk"});
  }

  // The hind legs stand wider, so that they show from the front and make haunches from behind.
  const Fixed out = place.scale.x * (view.from_behind() ? 5.2 : 7.2);
  for (const std::string joint : {"leg_back_", "foot_back_"}) {
    const Vec at = (turning.side.joint_at(joint + "near") + turning.side.joint_at(joint + "far")) * 0.5;
    view.joint(joint + "near", view.seen(at, out));
    view.joint(joint + "far", view.seen(at, -out));
  }
}

void turn_abdomen(const Turning& turning, const std::string& top_of_head) {
  ViewDraft& view = turning.view;
  if (!view.end_on()) return turn_abdomen_on_diagonal(turning, top_of_head);
  const std::string build(turning.features.build);
  const Place& trunk = turning.place_of("trunk");
  const Place place{view.seen(trunk.at), {(trunk.scale.x + trunk.scale.y) / 2, trunk.scale.y}};
  const std::string ahead = build + " ahead";
  if (view.from_behind()) {
    view.replace("trunk", place, end_on_abdomens, build, {.after = top_of_head});
  } else {
    view.replace("trunk", place, end_on_abdomens, has_motif(end_on_abdomens, ahead) ? ahead : build,
                 behind_head(turning));
  }
  const Fixed rise = build == "low" ? 5 : build == "drop" ? 7 : 10;
  turn_pattern(turning, {place({0, -rise}), place.scale * 1.55});
}

void turn_crawler_legs(const Turning& turning) {
  const Draft& side = turning.side;
  ViewDraft& view = turning.view;
  const bool stubby = side.find("foot_front_near")->motif == "stump";
  const Place& trunk = turning.place_of("trunk");
  int row = -1;
  for (const std::string pair : {"back", "middle", "front"}) {
    for (const std::string& leg : {pair + "_near", pair + "_far"}) {
      if (!turning.is_long) {
        fan_out(turning, leg, row);
        continue;
      }
      const Vec hip = side.joint_at("leg_" + leg);
      const Vec foot = side.joint_at("foot_" + leg);
      const Vec top{trunk.at.x + 7 * row * trunk.scale.x, hip.y};
      const Vec end{top.x + (stubby ? 1 : 4) * row, foot.y};
      // End on, the further pairs stand wider, or the three would be one.
      const Fixed wider = view.end_on() ? (view.from_behind() ? 1 + row : 1 - row) : 0;
      if (stubby) {
        const Fixed out = (6.4 + 3.4 * wider) * trunk.scale.x;
        place_leg(turning, leg, {top, (top + end) * 0.5, end}, {4.4 + wider, out + 0.4, out + 1});
      } else {
        const Vec knee{end.x, top.y + (end.y - top.y) * 0.3};
        place_leg(turning, leg, {top, knee, end}, {5 + wider * 2, 12 + wider * 4.4, 13.6 + wider * 5});
      }
      if (turning.is_back() && pair == "back" && turning.features.build == "segments") {
        view.reorder("leg_" + leg, {.before = "head"});
        view.reorder("foot_" + leg, {.before = "head"});
      }
    }
    ++row;
  }
}

}  // namespace sprite::detail::seeded

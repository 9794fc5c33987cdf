#include "cast/generator/turning.hpp"

#include <array>

namespace sprite::detail::seeded {
namespace {

struct Outlook {
  std::string_view name;
  Fixed profile;
  Fixed approach;
  std::string_view comment;
};

constexpr Fixed diagonal = 0.707;

constexpr auto outlooks = std::to_array<Outlook>({
    {"down", 0, 1, "From the front. Each view is derived from the side, and lists only what it changes."},
    {"down_right", diagonal, diagonal, "Between the front and the side."},
    {"up", 0, -1, "From behind."},
    {"up_right", diagonal, -diagonal, "Between the back and the side. It starts from the back."},
});

void add_hints(Creature& creature, bool is_long) {
  const Features& features = creature.features;
  Draft& draft = creature.draft;
  // What is built onto a long trunk turns with it. The library asks only the largest part if it is a barrel.
  for (const Draft::Part& part : draft.parts()) {
    if (!is_long || !part.spot.clip.empty() || !is_among(part.whole, {"trunk", "ridge", "cover", "neck"}))
      continue;
    if (part.spot.id == "trunk_rear") {
      draft.set_form(part.spot.id, "barrel");
    } else if (part.spot.id != "trunk") {
      draft.set_form(part.spot.id, "round");
    } else if (is_among(features.build, {"ball", "spiral", "cone", "segments", "plump"})) {
      draft.set_form("trunk", "barrel");
    }
  }
  if (features.build == "fish") draft.set_form("wing_near", "fin");

  if (is_long ? is_among(features.build, {"shell", "dome", "ridged", "spiral", "cone", "armour", "crystals"})
              : features.build == "crab") {
    draft.harden("body");
  } else if (!creature.head.is_trunk &&
             is_among(features.crown, {"bull", "swept", "ram", "antlers", "spike", "pincer", "frill"})) {
    draft.harden("head");
  }
}

}  // namespace

std::string view_tables(Creature& creature, Body body) {
  const bool is_long = !creature.head.is_trunk && (body == Body::quadruped || body == Body::crawler ||
                                                   creature.features.kind == "darter");
  add_hints(creature, is_long);
  std::string tables;
  for (const Outlook& outlook : outlooks) {
    ViewDraft view(creature.draft, outlook.name, outlook.profile, outlook.approach);
    const Turning turning{creature, creature.features, creature.draft, view, body, is_long};
    if (!is_long) turn_upright_trunk(turning);
    turn_wings(turning);
    const std::string top_of_head = turn_head(turning);
    if (body == Body::quadruped) {
      turn_quadruped(turning);
    } else if (is_long) {
      turn_abdomen(turning, top_of_head);
    }
    if (body == Body::crawler) turn_crawler_legs(turning);
    turn_tail(turning);
    tables += view.tables(outlook.comment);
  }
  return tables;
}

}  // namespace sprite::detail::seeded

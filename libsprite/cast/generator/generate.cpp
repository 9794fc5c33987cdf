#include <fmt/format.h>

#include <array>

#include <sprite/error.hpp>
#include <sprite/generate.hpp>

#include "cast/cast.hpp"
#include "cast/generator/creature.hpp"
#include "cast/generator/dressed.hpp"
#include "core/names.hpp"
#include "core/report.hpp"
#include "format/document.hpp"
#include "format/quoting.hpp"

namespace sprite {
namespace {

using namespace detail::seeded;

/// Two or three easy syllables, in lower case.
std::string invent_name(const Traits& traits) {
  // Whole syllables, since free letters would sooner or later spell something rude.
  const std::string_view start = traits.word("name start",
                                             "ba be bi bo bri bru cha chi clo da de do dra fe fi flo fro ga "
                                             "gli glo gru jo ju ke ko la li lu "
                                             "ma me mi mo mu ne no nu plu qui ro ru sa ski sno su ta "
                                             "te to tru tu va vi wa wi ya yo za zi zu");
  const std::string_view middle =
      traits.word("name middle", "- - - - - - - - - - - - la li lo ma mi ra ri ba");
  const std::string_view end = traits.word(
      "name end",
      "bbin bble bel bit bo dle ffin ffle fi kin ko let lli llo lu mba mble mi mo mpet ndo ni nna pkin "
      "pple ra rin rro sha ska tto va vi wick zel zzle zzy");
  return fmt::format("{}{}{}", start, middle, end);
}

constexpr std::array body_odds{
    Body::biped,   Body::biped,   Body::biped, Body::biped, Body::quadruped, Body::quadruped, Body::quadruped,
    Body::crawler, Body::crawler, Body::flyer, Body::flyer, Body::blob,      Body::blob};

void check_name(const std::string& name) {
  const auto findings =
      detail::findings_of([&](const detail::Report& report) { (void)report.is_name(name); });
  if (!findings.empty()) throw Error(findings[0].cause);
  try {
    (void)detail::parse_document("name = " + detail::toml_string(name), "");
  } catch (const Error&) {
    throw Error("a name must be UTF-8 text");
  }
}

void draw(Creature& creature, Body body) {
  switch (body) {
    case Body::biped:
      return draw_biped(creature);
    case Body::quadruped:
      return draw_quadruped(creature);
    case Body::crawler:
      return draw_crawler(creature);
    case Body::flyer:
      return draw_flyer(creature);
    default:
      return draw_blob(creature);
  }
}

std::string gait_table(const Traits& traits, Body body) {
  struct Manner {
    std::string_view name;
    Fixed pace, stride, lift, bounce, swing, lean;
  };
  constexpr auto manners = std::to_array<Manner>({{"steady", 1, 1, 1, 1, 1, 0},
                                                  {"bouncy", 1.1, 1, 1.2, 1.4, 1.2, 0},
                                                  {"heavy", 0.8, 0.9, 0.8, 1.2, 0.8, 0},
                                                  {"busy", 1.3, 0.8, 0.9, 0.8, 1.1, 0.1},
                                                  {"sneaky", 0.9, 1.1, 1.2, 0.6, 0.6, 0.1},
                                                  {"proud", 0.9, 1.1, 1.3, 1, 1.3, -0.1}});
  const Manner& manner = traits.item("gait", manners);
  std::string table = fmt::format("\n# A {} way of moving.\n[gait]\npace = {}\nbounce = {}\nlean = {}\n",
                                  manner.name, text(manner.pace), text(manner.bounce), text(manner.lean));
  if (body == Body::flyer)
    return table + fmt::format("hover = {}\n", traits.between("hover", 8, 15).rounded());
  if (body != Body::blob)
    table += fmt::format("stride = {}\nlift = {}\n", text(manner.stride), text(manner.lift));
  if (body == Body::biped) table += fmt::format("swing = {}\n", text(manner.swing));
  return table;
}

std::string first_comment(std::string_view seed) {
  // The seed is only a note, and a long one must not make the file too large to load.
  constexpr std::size_t longest_note = 1000;
  return fmt::format("# Grown from the seed {}.\n", seed.size() > longest_note
                                                        ? fmt::format("of {} bytes", seed.size())
                                                        : fmt::format("{:?}", seed));
}

}  // namespace

std::string generate_source(std::string_view seed, const GenerateOptions& options) {
  if (!options.name.empty()) check_name(options.name);
  const Traits traits(seed);
  if (options.kind != Kind::creature)
    return first_comment(seed) + dressed_source(traits, options, invent_name(traits));
  if (!options.traits.empty())
    throw Error("a creature has no traits to set; choose the kind 'person' or 'monster'");
  const Body body = options.body.value_or(traits.item("body", body_odds));
  Creature creature{traits, choose_features(traits, body)};
  draw(creature, body);
  const std::string views = view_tables(creature, body);

  return fmt::format(
      "{}# This {} needs no other file, so change whatever you like.\n"
      "format = 1\nname = {}\nbody = \"{}\"\noutline = 1.1\nink = 1\neffects = true\n{}{}{}{}{}",
      first_comment(seed), creature.features.kind,
      detail::toml_string(options.name.empty() ? invent_name(traits) : options.name), body_name(body),
      color_tables(creature, body), gait_table(traits, body), creature.clips, creature.draft.tables(), views);
}

Character generate(std::string_view seed, const GenerateOptions& options) {
  return detail::parse_trusted_character(generate_source(seed, options));
}

}  // namespace sprite

#include <fmt/format.h>

#include <array>

#include <sprite/error.hpp>
#include <sprite/generate.hpp>

#include "cast/generator/colors.hpp"
#include "cast/generator/creature.hpp"
#include "cast/generator/words.hpp"
#include "core/report.hpp"

namespace sprite {
namespace {

using namespace detail::seeded;

constexpr std::array body_odds{
    Body::biped,   Body::biped,   Body::biped, Body::biped, Body::quadruped, Body::quadruped, Body::quadruped,
    Body::crawler, Body::crawler, Body::flyer, Body::flyer, Body::blob,      Body::blob};

void check_name(const std::string& name) {
  if (!is_utf8(name)) throw Error("a name must be UTF-8 text");
  const auto findings =
      detail::findings_of([&](const detail::Report& report) { (void)report.is_name(name); });
  if (!findings.empty()) throw Error(findings[0].cause);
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

}  // namespace

std::string generate_source(std::string_view seed, const GenerateOptions& options) {
  if (!options.name.empty()) check_name(options.name);
  const Traits traits(seed);
  const Body body = options.body.value_or(traits.item("body", body_odds));
  Creature creature{traits, choose_features(traits, body)};
  draw(creature, body);

  // The seed is only a note, and a long one must not make the file too large to load.
  constexpr std::size_t longest_note = 1000;
  const std::string note =
      seed.size() > longest_note ? fmt::format("of {} bytes", seed.size()) : in_quotes(seed);
  return fmt::format(
      "# Grown from the seed {}.\n"
      "# It depends on nothing else, so change whatever you like.\n"
      "format = 1\nname = {}\nbody = \"{}\"\noutline = 1.1\nink = 1\neffects = true\n{}{}{}",
      note, in_quotes(options.name.empty() ? invent_name(traits) : options.name), body_name(body),
      color_tables(creature), gait_table(traits, body), creature.draft.tables());
}

Character generate(std::string_view seed, const GenerateOptions& options) {
  return parse_character(generate_source(seed, options));
}

}  // namespace sprite

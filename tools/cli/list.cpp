#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <sprite/character.hpp>
#include <sprite/error.hpp>
#include <sprite/generate.hpp>

#include "commands.hpp"
#include "moves_argument.hpp"

namespace sprite::cli {
namespace {

/// None in a build without the generator or the wardrobe, which still lists the rest.
std::vector<Trait> traits_on_offer(Kind kind) {
  try {
    return traits_of(kind);
  } catch (const Error&) {
    return {};
  }
}

struct ListArguments {
  std::vector<std::string> characters;
  MovesArgument moves;
  bool json = false;
};

std::vector<std::string_view> weapon_kinds() {
  std::vector<std::string_view> names;
  for (int kind = 0; kind <= static_cast<int>(Weapon::gun); ++kind)
    names.push_back(weapon_name(static_cast<Weapon>(kind)));
  return names;
}

std::vector<std::string> clip_names(const Character& character) {
  std::vector<std::string> names;
  for (const Clip& clip : character.clips()) names.push_back(clip.name());
  return names;
}

std::vector<std::string_view> facing_names() {
  std::vector<std::string_view> names;
  for (const Facing facing : facings()) names.push_back(facing_name(facing));
  return names;
}

void print_json(const std::vector<Character>& cast) {
  nlohmann::ordered_json json;
  for (const Character& character : cast) {
    nlohmann::ordered_json palette;
    const Look look = character.look();
    for (const auto& [name, color] : look.palette().entries()) palette[name] = color.hex();
    json["characters"].push_back({{"name", character.name()},
                                  {"body", body_name(character.body())},
                                  {"clips", clip_names(character)},
                                  {"all_clips", character.clip_names()},
                                  {"weapon", weapon_name(look.weapon())},
                                  {"skins", character.skins()},
                                  {"accessories", character.accessories()},
                                  {"traits", character.traits()},
                                  {"pieces", character.pieces()},
                                  {"palette", palette}});
  }
  json["accessories"] = accessory_names();
  json["facings"] = facing_names();
  for (const ClipGroup group : clip_groups)
    json["clip_groups"][std::string(group_name(group))] = stock_clip_names(group);
  json["weapons"] = weapon_kinds();
  json["temperaments"] = std::vector(temperament_names().begin(), temperament_names().end());
  for (const Kind kind : {Kind::person, Kind::monster}) {
    for (const Trait& trait : traits_on_offer(kind))
      json["traits"][std::string(kind_name(kind))][trait.name] = trait.choices;
  }
  fmt::print("{}\n", json.dump(2));
}

void print_details(const Character& character) {
  fmt::print("{} ({})\n", character.name(), body_name(character.body()));
  fmt::print("  clips:       {}\n", fmt::join(clip_names(character), " "));
  for (const ClipGroup group : clip_groups) {
    if (group != ClipGroup::basic)
      fmt::print("  {:<12} {}\n", fmt::format("{}:", group_name(group)),
                 fmt::join(stock_clip_names(group), " "));
  }
  fmt::print("  weapon:      {}\n", weapon_name(character.look().weapon()));
  fmt::print("  facings:     {}\n", fmt::join(facing_names(), " "));
  fmt::print("  skins:       {}\n", fmt::join(character.skins(), " "));
  fmt::print("  colours:     {}\n", fmt::join(character.look().palette().names(), " "));
  fmt::print("  accessories: {}\n", fmt::join(character.accessories(), " "));
  if (character.traits().empty()) return;
  fmt::print("  traits:     ");
  for (const auto& [slot, choice] : character.traits()) fmt::print(" {}={}", slot, choice);
  fmt::print("\n  pieces:      {}\n", fmt::join(character.pieces(), " "));
}

void print_traits(Kind kind) {
  const std::vector<Trait> traits = traits_on_offer(kind);
  if (!traits.empty()) fmt::print("\nTraits, for sprite new --kind {} --set TRAIT=VALUE:\n", kind_name(kind));
  for (const Trait& trait : traits) fmt::print("  {:<12} {}\n", trait.name, fmt::join(trait.choices, " "));
}

void print_overview(const std::vector<Character>& cast, bool with_moves) {
  fmt::print("{:<12} {:<10} {}\n", "CHARACTER", "BODY", "SKINS");
  for (const Character& character : cast) {
    fmt::print("{:<12} {:<10} {}\n", character.name(), body_name(character.body()),
               fmt::join(character.skins(), " "));
  }
  fmt::print("\nClips, by group (layer any two, as in run+shoot):\n");
  for (const ClipGroup group : clip_groups)
    fmt::print("  {:<12} {}\n", group_name(group), fmt::join(stock_clip_names(group), " "));
  if (with_moves) {
    const std::vector<std::string> added = added_clips(builtin(cast.front().name()), cast.front());
    if (!added.empty()) fmt::print("  {:<12} {}\n", "--moves", fmt::join(added, " "));
  }
  fmt::print("Facings: {}\nAccessories: {}\nWeapon kinds: {}\nTemperaments: {}\n",
             fmt::join(facing_names(), " "), fmt::join(accessory_names(), " "),
             fmt::join(weapon_kinds(), " "), fmt::join(temperament_names(), " "));
  for (const Kind kind : {Kind::person, Kind::monster}) print_traits(kind);
}

void list(const ListArguments& arguments) {
  std::vector<Character> cast;
  for (const std::string& name : arguments.characters.empty() ? builtin_names() : arguments.characters) {
    cast.push_back(arguments.moves.open(name));
  }
  if (arguments.json) return print_json(cast);
  if (arguments.characters.empty()) return print_overview(cast, !arguments.moves.files.empty());
  for (const Character& character : cast) print_details(character);
}

}  // namespace

void add_list(Command& program) {
  const auto arguments = std::make_shared<ListArguments>();
  Command command = program.add_command("list", "List the built-in characters, or what some characters offer",
                                        "  sprite list\n"
                                        "  sprite list cat       its clips, skins, colours and accessories\n"
                                        "  sprite list --json");
  command.option("character", arguments->characters, "Built-in names or character files").value_name("");
  arguments->moves.declare(command);
  command.flag("--json", arguments->json, "Print JSON");
  command.on_run([arguments] { list(*arguments); });
}

}  // namespace sprite::cli

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <sprite/character.hpp>

#include "commands.hpp"

namespace sprite::cli {
namespace {

struct ListArguments {
  std::vector<std::string> characters;
  bool json = false;
};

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
                                  {"skins", character.skins()},
                                  {"accessories", character.accessories()},
                                  {"palette", palette}});
  }
  json["accessories"] = accessory_names();
  json["facings"] = facing_names();
  fmt::print("{}\n", json.dump(2));
}

void print_details(const Character& character) {
  fmt::print("{} ({})\n", character.name(), body_name(character.body()));
  fmt::print("  clips:       {}\n", fmt::join(clip_names(character), " "));
  fmt::print("  facings:     {}\n", fmt::join(facing_names(), " "));
  fmt::print("  skins:       {}\n", fmt::join(character.skins(), " "));
  fmt::print("  colours:     {}\n", fmt::join(character.look().palette().names(), " "));
  fmt::print("  accessories: {}\n", fmt::join(character.accessories(), " "));
}

void print_overview(const std::vector<Character>& cast) {
  fmt::print("{:<12} {:<10} {}\n", "CHARACTER", "BODY", "SKINS");
  for (const Character& character : cast) {
    fmt::print("{:<12} {:<10} {}\n", character.name(), body_name(character.body()),
               fmt::join(character.skins(), " "));
  }
  fmt::print("\nClips: {}\nFacings: {}\nAccessories: {}\n", fmt::join(stock_clip_names(), " "),
             fmt::join(facing_names(), " "), fmt::join(accessory_names(), " "));
}

void list(const ListArguments& arguments) {
  std::vector<Character> cast;
  for (const std::string& name : arguments.characters.empty() ? builtin_names() : arguments.characters) {
    cast.push_back(open_character(name));
  }
  if (arguments.json) return print_json(cast);
  if (arguments.characters.empty()) return print_overview(cast);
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
  command.flag("--json", arguments->json, "Print JSON");
  command.on_run([arguments] { list(*arguments); });
}

}  // namespace sprite::cli

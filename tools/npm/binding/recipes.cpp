#include "recipes.hpp"

#include <unordered_map>

#include <sprite/store.hpp>

#include "guard.hpp"

namespace sprite::js {
namespace {

// docs/javascript.md states these. A character with pictures, or a look with a figure of its own, is heavy.
constexpr std::size_t most_characters = 256;
constexpr std::size_t most_looks = 4096;
constexpr std::uint64_t heavy_cost = 16;

struct MadeCharacter {
  Character character;
  std::uint64_t cost;
};

struct MadeLook {
  Look look;
  std::uint64_t character_id;
  std::uint64_t cost;
};

struct Made {
  void forget_character(std::uint64_t id) {
    looks.erase_if([&](std::uint64_t /*look_id*/, const MadeLook& made) { return made.character_id == id; });
    lasting.erase(id);
    recent.erase(id);
  }

  void add(std::uint64_t id, const MadeCharacter& made) {
    while (recent.would_evict(made.cost)) forget_character(*recent.oldest());
    recent.put(id, made);
  }

  Store<std::uint64_t, MadeCharacter> recent{{most_characters, most_characters},
                                             [](const MadeCharacter& made) { return made.cost; }};
  /// Those that were wanted again after they had gone. They stay until their recipes are collected, so that a
  /// large cast is not read over and over.
  std::unordered_map<std::uint64_t, Character> lasting;
  Store<std::uint64_t, MadeLook> looks{{most_looks, most_looks},
                                       [](const MadeLook& made) { return made.cost; }};
};

Made& made_so_far() {
  static Made made;
  return made;
}

Value recipe_in(const Value& value, const char* key, std::string_view what) {
  const Value recipe = value.type() == Type::record ? value[key] : Value();
  if (!recipe) value.refuse(what);
  return recipe;
}

Character make_character(const Value& recipe) {
  if (const Value name = recipe["builtin"]) return builtin(name.as<std::string>());
  const auto text = recipe["text"].as<std::string>();
  const auto file = recipe["file"].as<std::string>();
  if (const Value base = recipe["base"]) return parse_moves(character_of(base), text, file);
  const ScratchFolder folder(recipe["files"]);
  const SvgSource source(recipe["svg"]);
  return parse_character(text, file);
}

LookOptions look_options_of(const Value& given) {
  Options options(given);
  LookOptions look;
  options["skin"].read(look.skin);
  options["colors"].read(look.colors);
  options["wear"].read(look.wear);
  options["outline"].read(look.outline);
  options["ring"].read(look.ring);
  options["effects"].read(look.effects);
  options["pixel"].read(look.pixel);
  options["zoom"].read(look.zoom);
  if (const Value palette = options["palette"]; palette.type() == Type::text) {
    look.palette = parse_palette(palette.as<std::string>(), "palette");
  } else {
    palette.read(look.palette);
  }
  options["portrait"].read(look.portrait);
  options.finish();
  return look;
}

}  // namespace

Value& SvgSource::current() {
  static Value source;
  return source;
}

void adopt_character(std::uint64_t id, const Character& character) {
  made_so_far().add(id, {character, character.files().size() > 1 ? heavy_cost : 1});
}

Character character_of(const Value& character) {
  const Value recipe = recipe_in(character, "characterRecipe", "a character");
  const auto id = recipe["id"].as<std::uint64_t>();
  Made& made = made_so_far();
  if (const MadeCharacter* found = made.recent.find(id)) return found->character;
  if (const auto found = made.lasting.find(id); found != made.lasting.end()) return found->second;
  Character fresh = make_character(recipe);
  if (recipe["made"]) {
    made.lasting.emplace(id, fresh);
  } else {
    adopt_character(id, fresh);
  }
  return fresh;
}

Look look_of(const Value& look) {
  const auto id = recipe_in(look, "lookId", "a look, such as character.look() gives").as<std::uint64_t>();
  Made& made = made_so_far();
  if (const MadeLook* found = made.looks.find(id)) {
    (void)made.recent.find(found->character_id);
    return found->look;
  }
  const Character character = character_of(look["character"]);
  const LookOptions options = look_options_of(look["options"]);
  const bool own_figure = !options.wear.empty() && !character.traits().empty();
  const auto character_id = look["character"]["characterRecipe"]["id"].as<std::uint64_t>();
  return made.looks.put(id, {character.look(options), character_id, own_figure ? heavy_cost : 1}).look;
}

SPRITE_TO_JS(character_forget)(double id)->void {
  made_so_far().forget_character(static_cast<std::uint64_t>(id));
}

}  // namespace sprite::js

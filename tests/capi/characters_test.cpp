#include <sprite/generate.hpp>

#include "capi/cat.hpp"

using namespace sprite;
using namespace sprite::testing;

TEST_CASE("moves are added from a file or from text, and every clip is named") {
  const Cat c;
  const ScratchFolder folder;
  const char* const text = "format = 1\n[clip.nod]\ntilt = 1\n";
  folder.write("nod.toml", text);
  std::array<sprite_character*, 2> both{};
  REQUIRE(sprite_character_load_moves(c.character, (folder / "nod.toml").string().c_str(), &both.front()) ==
          SPRITE_OK);
  REQUIRE(sprite_character_parse_moves(c.character, text, nullptr, &both.back()) == SPRITE_OK);
  for (sprite_character* more : both) {
    CHECK(listed(sprite_character_list, more, "clips").back() == "nod");
    CHECK(listed(sprite_character_list, more, "all_clips") == parse_moves(c.cat, text).clip_names());
    sprite_character_free(more);
  }
  CHECK(listed(sprite_character_list, c.character, "clips") == stock_clip_names());

  sprite_character* none = c.character;
  CHECK(sprite_character_parse_moves(c.character, "format = 1\n[clip.a]\nleen = 1", "m.toml", &none) ==
        SPRITE_ERROR_INPUT);
  CHECK(error_has("m.toml:3:1"));
  CHECK(none == nullptr);
  CHECK(sprite_character_load_moves(c.character, nullptr, &none) == SPRITE_ERROR_ARGUMENT);
}

TEST_CASE("a look gives its own clips, and may leave out effects") {
  Cat c;
  const char* const text =
      "format = 1\n[clip.lit]\nflash = 1\nframes = 2\n[[clip.lit.variant]]\narmed = true\nframes = 3\n";
  const char* const wear = "sword";
  auto spec = sized<sprite_look_spec>();
  spec.wear = &wear;
  spec.wear_count = 1;
  sprite_character* cat = nullptr;
  REQUIRE(sprite_character_parse_moves(c.character, text, nullptr, &cat) == SPRITE_OK);
  for (const bool effects : {true, false}) {
    sprite_look* look = nullptr;
    sprite_clip* clip = nullptr;
    spec.no_effects = !effects;
    REQUIRE(sprite_character_look(cat, &spec, &look) == SPRITE_OK);
    CHECK(listed(sprite_look_list, look, "clips").back() == "lit");
    CHECK(sprite_look_clip_open(look, "run+shot", &clip) == SPRITE_ERROR_INPUT);
    REQUIRE(sprite_look_clip_open(look, "lit", &clip) == SPRITE_OK);
    sprite_clip_info info{};
    REQUIRE(sprite_clip_get_info(clip, &info) == SPRITE_OK);
    CHECK(info.frames == 3);
    c.actor.look = look;
    c.actor.clip = clip;
    c.same.look = parse_moves(c.cat, text).look({.wear = {"sword"}, .effects = false});
    c.same.clip = c.same.look.clip("lit");
    CHECK(c.draws({&c.actor, 1}, {&c.same, 1}) == !effects);
    sprite_clip_free(clip);
    sprite_look_free(look);
  }
  sprite_character_free(cat);
}

TEST_CASE_FIXTURE(Cat, "every option of a look gives the look that C++ does") {
  const ScratchFolder folder;
  const std::string file = folder.write("two.hex", "102030\nf0e0d0\n").string();
  const char* const wear = "crown";
  const sprite_color_override fur{"fur", "red"};
  const std::array widths{2.0, 1.0};
  const uint32_t orange = 0xff8000;
  sprite_look_spec spec{sizeof spec,     "arctic",       &fur,         1,       &wear, 1,
                        &widths.front(), &widths.back(), file.c_str(), &orange, 1,     2,
                        false,           true,           true};
  LookOptions options{"arctic",
                      {{"fur", "red"}},
                      {"crown"},
                      2,
                      1,
                      false,
                      false,
                      2,
                      {color("#102030"), color("#f0e0d0"), color("#ff8000")},
                      true};
  for (int round = 0; round < 2; ++round) {
    sprite_look* made = nullptr;
    REQUIRE(sprite_character_look(character, &spec, &made) == SPRITE_OK);
    const Look expected = cat.look(options);
    auto info = sized<sprite_look_info>();
    REQUIRE(sprite_look_get_info(made, &info) == SPRITE_OK);
    CHECK((info.id == expected.id() && info.pixel && info.portrait == options.portrait));
    CHECK((info.body == body_name(cat.body()) && info.weapon == weapon_name(expected.weapon())));
    CHECK(listed(sprite_look_list, made, "clips").at(1) == expected.clips().at(1).name());
    sprite_look_free(made);
    spec = sized<sprite_look_spec>();
    spec.pixel = true;
    options = {.pixel = true};
  }
  sprite_look* none = look;
  spec.zoom = -1;
  CHECK(sprite_character_look(character, &spec, &none) == SPRITE_ERROR_INPUT);
  CHECK((none == nullptr && error_has("zoom")));
}

TEST_CASE_FIXTURE(Cat, "lists name what C++ does, and an unknown list names the others") {
  CHECK(listed(sprite_stock_list, "characters") == builtin_names());
  CHECK(listed(sprite_stock_list, "accessories") == accessory_names());
  CHECK(listed(sprite_stock_list, "bodies") == Names{"biped", "quadruped", "crawler", "flyer", "blob"});
  CHECK(listed(sprite_stock_list, "facings").at(SPRITE_FACING_UP) == "up");
  const Names groups = listed(sprite_stock_list, "clip_groups");
  REQUIRE(groups.size() == clip_groups.size());
  for (size_t i = 0; i < groups.size(); ++i)
    CHECK(listed(sprite_stock_list, groups[i].c_str()) == stock_clip_names(clip_groups[i]));
  CHECK(listed(sprite_character_list, character, "skins") == cat.skins());
  CHECK(listed(sprite_character_list, character, "accessories") == cat.accessories());
  CHECK(listed(sprite_character_list, character, "traits").empty());
  CHECK(listed(sprite_look_list, look, "worn") == Names{"scarf"});
  CHECK(std::ranges::count(listed(sprite_look_list, look, "colors"), "fur=#f2a541") == 1);
  const Names sockets = listed(sprite_look_list, look, "sockets");
  CHECK(sockets.size() == same.anatomy().sockets.size());
  auto marker = sized<sprite_marker>();
  for (const std::string& name : sockets)
    CHECK(sprite_actor_socket(&actor, name.c_str(), &marker) == SPRITE_OK);

  size_t index = 0;
  double phase = -1;
  for (const Event& event : same.clip.events())
    CHECK((sprite_clip_event(run, index++, &phase) == event.name && phase == event.at));
  CHECK((index > 0 && sprite_clip_event(run, index, nullptr) == nullptr));

  sprite_list* list = nullptr;
  CHECK(sprite_character_list(character, "hats", &list) == SPRITE_ERROR_INPUT);
  CHECK((error_has("'hats'") && error_has("accessories")));
  CHECK(sprite_look_list(look, nullptr, &list) == SPRITE_ERROR_ARGUMENT);
  CHECK(sprite_look_list(nullptr, "worn", &list) == SPRITE_ERROR_ARGUMENT);
  CHECK(sprite_stock_list("bodies", nullptr) == SPRITE_ERROR_ARGUMENT);
}

TEST_CASE("a seed gives the text, the traits and the pieces that it does in C++") {
  const std::array pins{"gender=woman", "hair"};
  sprite_seed_spec spec{sizeof spec, "person", nullptr, "ada", pins.data(), 1};
  const GenerateOptions options{.name = "ada", .kind = Kind::person, .traits = {{"gender", "woman"}}};
  sprite_buffer* text = nullptr;
  REQUIRE(sprite_seed_source("7", &spec, &text) == SPRITE_OK);
  CHECK((text->data == generate_source("7", options) && text->length == std::string_view(text->data).size()));
  sprite_buffer_free(text);

  sprite_character* ada = nullptr;
  REQUIRE(sprite_seed_character("7", &spec, &ada) == SPRITE_OK);
  const Character twin = generate("7", options);
  const Names traits = listed(sprite_character_list, ada, "traits");
  CHECK(traits.size() == twin.traits().size());
  CHECK(std::ranges::count(traits, "hair=" + twin.traits().at("hair")) == 1);
  CHECK(listed(sprite_character_list, ada, "pieces") == twin.pieces());
  sprite_character_free(ada);
  spec.trait_count = 2;
  CHECK(sprite_seed_character("7", &spec, &ada) == SPRITE_ERROR_INPUT);
  CHECK(sprite_seed_source(nullptr, nullptr, &text) == SPRITE_ERROR_ARGUMENT);

  spec = {sizeof spec, nullptr, "flyer", nullptr, nullptr, 0};
  REQUIRE(sprite_seed_source("7", &spec, &text) == SPRITE_OK);
  CHECK(text->data == generate_source("7", {.body = Body::flyer}));
  sprite_buffer_free(text);
}

TEST_CASE("kinds, their traits and the choices for each are listed") {
  const Names kinds = listed(sprite_seed_list, nullptr, nullptr);
  CHECK(kinds == Names{"creature", "person", "monster"});
  for (const std::string& kind : kinds) {
    Names names;
    for (const Trait& trait : traits_of(kind_named(kind))) {
      names.push_back(trait.name);
      CHECK(listed(sprite_seed_list, kind.c_str(), trait.name.c_str()) == trait.choices);
    }
    CHECK(listed(sprite_seed_list, kind.c_str(), nullptr) == names);
  }
  sprite_list* list = nullptr;
  CHECK(sprite_seed_list("creature", "hair", &list) == SPRITE_ERROR_INPUT);
  CHECK(sprite_seed_list("robot", nullptr, &list) == SPRITE_ERROR_INPUT);
  CHECK(sprite_seed_list(nullptr, "hair", &list) == SPRITE_ERROR_ARGUMENT);
}

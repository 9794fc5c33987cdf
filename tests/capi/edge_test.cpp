#include <sprite/files.hpp>

#include "capi/cat.hpp"

using namespace sprite;
using namespace sprite::testing;

TEST_CASE_FIXTURE(Cat, "failures come back as a status and a message") {
  sprite_character* other = character;
  CHECK(sprite_character_parse("format = 1\nname = \n", "pip.toml", &other) == SPRITE_ERROR_INPUT);
  CHECK(other == nullptr);
  CHECK(error_has("pip.toml:2:"));
  CHECK(sprite_character_open(nullptr, &other) == SPRITE_ERROR_ARGUMENT);
  CHECK(sprite_character_generate("seed", nullptr) == SPRITE_ERROR_ARGUMENT);
  sprite_clip* clip = nullptr;
  CHECK(sprite_clip_open(character, "rnu", &clip) == SPRITE_ERROR_INPUT);
  CHECK(error_has("run"));

  sprite_renderer_options options = sprite_renderer_options_default();
  options.workers = -1;
  sprite_renderer* second = nullptr;
  CHECK(sprite_renderer_create(&options, &second) == SPRITE_ERROR_INPUT);
  std::uint32_t pixel = 0;
  sprite_target target{};
  CHECK(sprite_draw(renderer, &target, &actor, 1) == SPRITE_ERROR_ARGUMENT);
  target = {nullptr, &pixel, 1, 1, 1};
  CHECK(sprite_draw(renderer, &target, &actor, 1) == SPRITE_ERROR_INPUT);
  CHECK(error_has("stride"));
  target.stride = 0;
  actor.look = nullptr;
  CHECK(sprite_draw(renderer, &target, &actor, 1) == SPRITE_ERROR_ARGUMENT);
  CHECK(error_has("look is null"));
  CHECK(sprite_draw(renderer, &target, nullptr, 0) == SPRITE_OK);
  CHECK(sprite_character_name(nullptr) == nullptr);
}

TEST_CASE("each problem has the file, line, column and cause that it has in C++") {
  const char* const text = "format = 1\nname = \"pip\"\nlike = \"cat\"\noutlin = 3\n  rng = 2\n";
  sprite_character* none = nullptr;
  REQUIRE(sprite_character_parse(text, "chats/pépé.toml", &none) == SPRITE_ERROR_INPUT);
  size_t index = 0;
  try {
    (void)parse_character(text, u8"chats/pépé.toml");
  } catch (const Error& error) {
    CHECK(std::string(error.what()) == sprite_last_error());
    for (const Problem& expected : error.problems()) {
      const sprite_problem* problem = sprite_last_problem(index++);
      REQUIRE(problem != nullptr);
      CHECK(Problem{problem->file, problem->line, problem->column, problem->cause}.text() == expected.text());
    }
  }
  REQUIRE(index == 2);
  CHECK((sprite_last_problem(1)->line == 5 && sprite_last_problem(1)->column == 3));
  CHECK(sprite_last_problem(2) == nullptr);

  REQUIRE(sprite_character_open(nullptr, &none) == SPRITE_ERROR_ARGUMENT);
  CHECK(std::string(sprite_last_problem(0)->cause) == sprite_last_error());
  CHECK((*sprite_last_problem(0)->file == 0 && sprite_last_problem(0)->line == 0));
  CHECK(sprite_last_problem(1) == nullptr);
}

TEST_CASE("a character names its file in UTF-8") {
  const ScratchFolder folder;
  const std::u8string path =
      folder.write(u8"猫.toml", "format = 1\nname = \"pip\"\nlike = \"cat\"\n").u8string();
  const std::string file(path.begin(), path.end());
  sprite_character* pip = nullptr;
  REQUIRE(sprite_character_open(file.c_str(), &pip) == SPRITE_OK);
  CHECK(listed(sprite_character_list, pip, "files") == Names{file});
  sprite_character_free(pip);
}

TEST_CASE_FIXTURE(Cat, "a struct of an earlier release has the defaults for what it lacks") {
  struct Early {
    size_t size;
    const sprite_look* look;
    const sprite_animator* animator;
    const sprite_clip* clip;
    double t, x, y;
  };
  const std::vector<Early> early{{sizeof(Early), look, nullptr, run, 0, 70, 110},
                                 {sizeof(Early), look, nullptr, run, 0, 90, 120}};
  std::array twins{same, same};
  twins[1].placement = {.x = 90, .y = 120};
  CHECK(draws({reinterpret_cast<const sprite_actor*>(early.data()), 2}, twins));

  auto marker = sized<sprite_marker>();
  marker.size = offsetof(sprite_marker, depth);
  marker.depth = 99;
  REQUIRE(sprite_actor_socket(&actor, "head", &marker) == SPRITE_OK);
  CHECK((marker.y == same.anatomy().socket("head")->at.y && marker.depth == 99));
  CHECK(marker.size == offsetof(sprite_marker, depth));
}

TEST_CASE_FIXTURE(Cat, "a struct of a later release works until it sets a field that this one lacks") {
  struct Late {
    sprite_actor known;
    double glow;
  };
  std::array<Late, 2> late{};
  for (Late& one : late) {
    one.glow = 5;
    REQUIRE(sprite_actor_init(&one.known, sizeof one) == SPRITE_OK);
    CHECK((one.glow == 0 && one.known.size == sizeof one));
    one.known = actor;
    one.known.size = sizeof one;
  }
  CHECK(draws({&late[0].known, 2}, std::array{same, same}));
  late[1].glow = 1;
  sprite_box box{};
  CHECK(sprite_actor_box(&late[1].known, "body", &box) == SPRITE_ERROR_ARGUMENT);
  CHECK(error_has("does not have"));
}

TEST_CASE_FIXTURE(Cat, "a size that was not set is an error") {
  for (const size_t size : {size_t{0}, sizeof(void*), sizeof(sprite_look_spec) - 1, ~size_t{7}}) {
    sprite_look_spec spec{};
    sprite_look_info info{};
    spec.size = info.size = size;
    sprite_look* none = look;
    CHECK(sprite_character_look(character, &spec, &none) == SPRITE_ERROR_ARGUMENT);
    CHECK((none == nullptr && error_has("sizeof")));
    CHECK(sprite_look_get_info(look, &info) == SPRITE_ERROR_ARGUMENT);
    CHECK(sprite_actor_init(&actor, size) == SPRITE_ERROR_ARGUMENT);
  }
  std::array<sprite_actor, 2> actors{actor, {}};
  uint32_t pixel = 0;
  const sprite_target target{nullptr, &pixel, 1, 1, 0};
  CHECK(sprite_draw(renderer, &target, actors.data(), 2) == SPRITE_ERROR_ARGUMENT);
  CHECK(error_has("actors[1]"));
  CHECK(sprite_draw(renderer, &target, &actors[1], 1) == SPRITE_ERROR_ARGUMENT);
}

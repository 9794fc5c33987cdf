// Monsters from seeds: their families, ranks and faces. `sweep_test.cpp` tries their pieces one by one.
#include <doctest/doctest.h>

#include <array>
#include <set>

#include "support/pictures.hpp"
#include "wardrobe/people.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

constexpr std::array monster_bodies{Body::biped, Body::quadruped, Body::crawler, Body::flyer, Body::blob};

std::vector<std::string> monster_choices(const std::string& slot) {
  const std::vector<Trait> traits = traits_of(Kind::monster);
  std::vector<std::string> choices = std::ranges::find(traits, slot, &Trait::name)->choices;
  std::erase(choices, "none");
  return choices;
}

Character monster(Body body, const std::string& family, const std::string& rank) {
  return generate(family,
                  {.body = body, .kind = Kind::monster, .traits = {{"family", family}, {"rank", rank}}});
}

int area_of(const Character& character) {
  const Frame frame = bake(character.look(), Pose{});
  return frame.width() * frame.height() - count_of(frame, 0);
}

}  // namespace

TEST_CASE("every family has every body, and its boss is crowned and far larger than its minion") {
  REQUIRE(monster_choices("family").size() == 6);
  for (const Body body : monster_bodies) {
    for (const std::string& family : monster_choices("family")) {
      INFO(body_name(body), " ", family);
      const Character minion = monster(body, family, "minion");
      const Character boss = monster(body, family, "boss");
      CHECK(boss.body() == body);
      CHECK(boss.traits().at("family") == family);
      CHECK(boss.traits().contains("regalia"));
      CHECK_FALSE(minion.traits().contains("regalia"));
      CHECK(area_of(boss) > 3 * area_of(minion));
      CHECK(boss.clip("walk").seconds() > minion.clip("walk").seconds());
    }
  }
}

TEST_CASE("every family has three heads or more") {
  for (const std::string& family : monster_choices("family")) {
    std::set<std::string> heads;
    for (int seed = 0; seed < 30; ++seed) {
      const GenerateOptions options{.kind = Kind::monster, .traits = {{"family", family}}};
      heads.insert(value_in(generate_source(std::to_string(seed), options), "head"));
    }
    CHECK_MESSAGE(heads.size() >= 3, family);
  }
}

TEST_CASE("every monster's head opens its mouth, and its eyes go out at death") {
  for (const std::string& head : monster_choices("head")) {
    const Look look = person("mannequin = 'biped', head = '" + head + "'").look({.effects = false});
    for (const Facing view : {Facing::right, Facing::down_right, Facing::down}) {
      INFO(head, " ", facing_name(view));
      Pose pose{.facing = view};
      const Frame calm = bake(look, pose);
      pose.mouth = Mouth::open;
      CHECK(compare(bake(look, pose), calm).largest > 64);
      pose = {.facing = view};
      pose.eyes = Eyes::dead;
      CHECK(compare(bake(look, pose), calm).largest > 64);
    }
  }
}

// Sweeps over the stock moves and weapons of every built-in character.
#include <doctest/doctest.h>

#include <sprite/renderer.hpp>

#include "cast/whole_cast.hpp"
#include "support/pictures.hpp"

using namespace sprite;
using testing::label;
using testing::whole_cast;

namespace {

/// The frame that carries an event; -1 if there is no such event.
int frame_of(const Clip& clip, const char* name) {
  const auto event = std::ranges::find(clip.events(), name, &Event::name);
  return event == clip.events().end() ? -1 : clip.sample(event->at * clip.seconds()).frame;
}

}  // namespace

TEST_CASE("every character has forty moves, and no two of them look alike") {
  for (const Character& character : whole_cast()) {
    const Look look = character.look({.effects = false});
    REQUIRE(character.clip_names().size() == 54);
    std::vector<std::pair<std::string, std::array<Frame, 3>>> seen;
    for (const Clip& clip : testing::all_clips(look)) {
      INFO(label(character, clip, 0));
      std::array<Frame, 3> stills;
      for (std::size_t i = 0; i < stills.size(); ++i)
        stills[i] = bake(look, clip.frame_pose(static_cast<int>(i + 1) * clip.frames() / 4 - 1), 0.5);
      // It is no frozen picture.
      CHECK(std::max(testing::compare(stills[0], stills[1]).largest,
                     testing::compare(stills[0], stills[2]).largest) > 20);
      // Expressions are no moves: they differ in the face, as the portraits' tests check.
      if (std::ranges::count(stock_clip_names(ClipGroup::expressions), clip.name()) > 0) continue;
      for (const auto& [name, other] : seen) {
        if (name == "attack") continue;  // It is like the move that suits the weapon.
        INFO(name);
        CHECK(std::ranges::any_of(std::array{0, 1, 2}, [&, &other = other](std::size_t i) {
          return testing::compare(stills[i], other[i]).mean > 4;
        }));
      }
      seen.emplace_back(clip.name(), stills);
    }
  }
}

TEST_CASE("blows have a hit with its box, and shots, throws and spells a release with a muzzle") {
  for (const Character& character : whole_cast()) {
    const Look look = character.look();
    for (const char* name : {"slash", "thrust", "smash", "kick"}) {
      const Clip clip = look.clip(name);
      INFO(label(character, clip, 0));
      REQUIRE(frame_of(clip, "hit") >= 0);
      CHECK(look.anatomy(clip.frame_pose(frame_of(clip, "hit"))).box("attack") != nullptr);
    }
    for (const char* name : {"throw", "shoot", "cast"}) {
      const Clip clip = look.clip(name);
      INFO(label(character, clip, 0));
      REQUIRE(frame_of(clip, "release") >= 0);
      CHECK(look.anatomy(clip.frame_pose(frame_of(clip, "release"))).socket("muzzle") != nullptr);
    }
  }
}

TEST_CASE("everyone can hold every weapon, and attacks with it ahead") {
  for (const Character& character : whole_cast()) {
    for (const std::string name :
         {"sword", "dagger", "axe", "hammer", "spear", "torch", "staff", "wand", "bow", "gun"}) {
      INFO(character.name(), " with ", name);
      const Look look = character.look({.wear = {name}});
      CHECK(weapon_name(look.weapon()) == name);
      const Clip attack = look.clip("attack");
      const bool ranged = name == "staff" || name == "wand" || name == "bow" || name == "gun";
      const int frame = frame_of(attack, ranged ? "release" : "hit");
      REQUIRE(frame >= 0);
      const Anatomy anatomy = look.anatomy(attack.frame_pose(frame));
      const Point tip = anatomy.socket("muzzle")->at;
      CHECK(tip.x > anatomy.box("body")->rect.x + 0.75 * anatomy.box("body")->rect.width);
      if (!ranged) CHECK(anatomy.box("attack")->rect.grown(1).contains(tip));
    }
  }
}

TEST_CASE("weight sets the timing") {
  const auto seconds = [](const char* name, const char* weapon) {
    return builtin(name).look({.wear = {weapon}}).clip("attack").seconds();
  };
  CHECK(seconds("knight", "hammer") > 1.4 * seconds("knight", "dagger"));
  CHECK(seconds("minotaur", "axe") > 1.15 * seconds("goblin", "axe"));
}

TEST_CASE("the dead drop what they hold") {
  for (const Character& character : whole_cast()) {
    INFO(character.name());
    const Look look = character.look({.wear = {"spear"}});
    const Clip die = look.clip("die");
    CHECK(look.anatomy(die.frame_pose(die.frames() - 1)).socket("muzzle")->at.y > -10);
  }
}

TEST_CASE("a biped's hands hold still while it hangs or pushes, and a ladder is climbed from behind") {
  for (const Character& character : whole_cast()) {
    const Clip ladder = character.clip("ladder");
    CHECK(ladder.stride_velocity().y < 0);
    CHECK(ladder.frame_pose(0).away >= 0.5);
    if (character.body() != Body::biped) continue;
    for (const Clip& clip : {character.clip("hang"), character.clip("push")}) {
      const Point first = character.anatomy(clip.frame_pose(0)).socket("hand_far")->at;
      for (int frame = 1; frame < clip.frames(); ++frame) {
        INFO(label(character, clip, frame));
        CHECK(length(character.anatomy(clip.frame_pose(frame)).socket("hand_far")->at - first) < 3);
      }
    }
  }
}

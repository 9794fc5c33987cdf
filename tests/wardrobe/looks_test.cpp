// A look changes a person's clothes.
#include <doctest/doctest.h>

#include "rig/character_data.hpp"
#include "support/pictures.hpp"
#include "wardrobe/people.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

const char* const archer = "hair = 'long', top = 'tunic', bottom = 'trousers', hat = 'cap', tool = 'bow'";

}  // namespace

TEST_CASE("a person wears and holds its traits unasked") {
  const Character pat = person(archer);
  CHECK(pat.look().worn() == std::vector<std::string>{"bow", "cap"});
  CHECK(pat.look().weapon() == Weapon::bow);
  CHECK(pat.traits().at("top") == "tunic");
  CHECK(pat.traits().at("build") == "average");
  CHECK(builtin("cat").traits().empty());
}

TEST_CASE("a look in other clothes is the picture of a file with those traits") {
  const Character pat = person(archer);
  const Look changed = pat.look({.wear = {"robe", "Sword", "hat = none", "tousled"}});
  const Look written = person("hair = 'tousled', top = 'robe', tool = 'sword'").look();
  CHECK(changed.weapon() == Weapon::sword);
  for (const Facing facing : facings()) {
    Pose pose = pat.clip("run").frame_pose(2);
    pose.facing = facing;
    CHECK(compare(bake(changed, pose), bake(written, pose)).largest == 0);
  }
  CHECK(compare(bake(changed, Pose{}), bake(pat.look(), Pose{})).largest > 100);
}

TEST_CASE("looks of one outfit are equal, and what they list gives them again") {
  const Character pat = person(archer);
  CHECK(pat.look({.wear = {"tunic", "bow", "beard=none"}}) == pat.look());
  CHECK(pat.look({.wear = {"robe", "crown"}}) ==
        pat.look({.wear = {"hat=crown", "bottom=none", "top=robe"}}));
  using Names = std::vector<std::string>;
  for (const Names& wear :
       {Names{"robe"}, Names{"tool=none", "skirt"}, Names{"shield"}, Names{"hair=none"}}) {
    const Look look = pat.look({.wear = wear});
    CHECK(look != pat.look());
    CHECK(pat.look({.wear = look.worn()}) == look);
  }
}

TEST_CASE("a bottom takes the place of a robe, and two things cannot take one slot") {
  const Character mage = person("top = 'robe'");
  CHECK(mage.look({.wear = {"skirt"}}) == mage.look({.wear = {"skirt", "top=none"}}));
  const auto refusal = [&](const std::vector<std::string>& wear) {
    return refusal_of([&] { return mage.look({.wear = wear}); });
  };
  CHECK(refusal({"shirt", "tunic"}).ends_with("both take the 'top' slot"));
  CHECK(refusal({"skirt", "robe"}).ends_with("both take the 'bottom' slot"));
  CHECK(refusal({"tunik"}).ends_with("did you mean 'tunic'?"));
  CHECK(refusal({"hta=none"}).ends_with("did you mean 'hat'?"));
  CHECK(refusal({"stout"}) == "a look cannot change the build of pat; set it in [traits]");
}

TEST_CASE("every piece that a person lists can be worn") {
  const Character pat = person(archer);
  REQUIRE(std::ranges::count(pat.pieces(), "robe") == 1);
  for (const std::string& name : pat.pieces()) CHECK_NOTHROW((void)pat.look({.wear = {name}}));
}

TEST_CASE("a figure is shared by its looks, and goes with the last of them") {
  const Character pat = person(archer);
  std::weak_ptr<const detail::Turnaround> figure;
  {
    const Look red = pat.look({.colors = {{"main", "red"}}, .wear = {"robe"}});
    CHECK(red.data().views == pat.look({.wear = {"robe", "sword"}}).data().views);
    CHECK(pat.look({.wear = {"sword"}}).data().views == pat.data().views);
    figure = red.data().views;
  }
  CHECK(figure.expired());
  (void)pat.look({.wear = {"shirt"}});
  CHECK(pat.data().registry.figures.size() == 1);
}

TEST_CASE("big hair makes way for a hat, but not for a headband") {
  for (const std::string hair : {"afro", "tousled"}) {
    const auto top_under = [&](const std::string& tags) {
      const Character pat =
          person("hair = '" + hair + "', hat = 'unseen'", "[piece.unseen]\nslot = 'hat'\ntags = " + tags);
      return bake(pat.look(), Pose{}).bounds().y;
    };
    const double bare = bake(person("hair = '" + hair + "'").look(), Pose{}).bounds().y;
    CHECK(top_under("'headband'") == bare);
    CHECK(top_under("'felt'") > bare + 2);
  }
}

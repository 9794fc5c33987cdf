// What some seeds give. Games keep seeds, so no change to the wardrobe may alter these.
#include <doctest/doctest.h>

#include <string>

#include <sprite/generate.hpp>

using namespace sprite;

namespace {

/// In the alphabetical order of their traits.
std::string choices_of(const std::string& seed, const GenerateOptions& options) {
  const Character character = generate(seed, options);
  std::string text;
  for (const auto& [trait, choice] : character.traits()) text.append(text.empty() ? "" : " ").append(choice);
  return text;
}

}  // namespace

TEST_CASE("a seed gives the same person as ever") {
  CHECK(choices_of("ada", {.kind = Kind::person}) ==
        "elder breeches slim plain weary slippers woman long human classic bard lute doublet");
  CHECK(choices_of("1", {.kind = Kind::person}) ==
        "adult backpack baggy_pants brawny plain bright moon_boots man locs human classic scavenger blaster "
        "gi");
  CHECK(
      choices_of("2", {.kind = Kind::person}) ==
      "adult leggings stout plain sly slippers man side_part feathered_cap human classic bard lute doublet");
  CHECK(choices_of("3", {.kind = Kind::person}) ==
        "elder breeches average plain calm boots man locs human classic villager apron");
  CHECK(choices_of("player 42", {.kind = Kind::person}) ==
        "adult trousers slim plain freckled shoes man ponytail human clipboard classic office_worker suit");
  CHECK(choices_of("Zoë", {.kind = Kind::person}) ==
        "adult trousers average pierced elegant pumps woman bun human briefcase classic office_worker vest");
  CHECK(choices_of("ada", {.kind = Kind::person, .traits = {{"role", "ranger"}}}) ==
        "elder cape trousers slim plain weary boots woman long hood human classic ranger bow tunic");
  CHECK(choices_of("7", {.kind = Kind::person, .traits = {{"proportions", "heroic"}}}) ==
        "adult goatee greaves average plain bold sabatons man messy guard_helm human heroic guard spear "
        "chain_mail");
}

TEST_CASE("a seed gives the same monster as ever") {
  CHECK(choices_of("crypt", {.kind = Kind::monster}) ==
        "skeletal gaunt undead skull padded biped minion ribcage");
  CHECK(choices_of("1", {.kind = Kind::monster}) ==
        "quadruped_flames squat demon carrion bull_horns clawed_paws quadruped minion quadruped_barbed "
        "scaled_barrel quadruped_feathered");
  CHECK(choices_of("2", {.kind = Kind::monster}) ==
        "skeletal graves sturdy undead skull antlers shanks biped minion axe ribcage");
  CHECK(choices_of("3", {.kind = Kind::monster}) == "blob_talons sturdy beast blob soldier axe hairy_maw");
  CHECK(choices_of("4", {.kind = Kind::monster}) ==
        "quadruped_stalks squat horror widow walking_tendrils quadruped minion quadruped_writhing "
        "watching_mass");
  CHECK(choices_of("level 9", {.kind = Kind::monster}) ==
        "flyer_talons sturdy demon fiend blaze hanging_talons flyer soldier flyer_barbed trident imp_torso "
        "flyer_leather");
  CHECK(choices_of("crypt", {.kind = Kind::monster, .traits = {{"rank", "boss"}}}) ==
        "skeletal towering undead skull padded biped boss iron_crown ribcage");
  CHECK(choices_of("7", {.kind = Kind::monster, .traits = {{"family", "golem"}}}) ==
        "crawler_crystals squat golem gargoyle stone_wedges crawler minion walking_cairn");
}

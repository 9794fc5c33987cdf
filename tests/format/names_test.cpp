#include <sprite/sheet.hpp>

#include "support/character_files.hpp"
#include "support/scratch_folder.hpp"

namespace sprite::testing {
namespace {

using Names = std::vector<std::string>;

const std::string hero_file = R"(format = 1
name = "Hero"
like = "slime"
[joint]
gunArm = { at = [4, -6] }
Head = { scale = 1 }
[socket.gunMuzzle]
joint = "GUNARM"
[socket.Face]
[box.weakSpot]
rect = [0, -9, 4, 4]
[box.Body]
rect = [-9, -9, 18, 9]
[skin.IceKing]
ink = "navy"
[skin.aqua]
ink = "teal"
[accessory.RayGun]
socket = "gunmuzzle"
part = { blob = { radius = 3 } }
[accessory.Hat]
socket = "head"
part = { blob = { radius = 3 } }
[clip.fireBall]
events = [[0.5, " spawnBullet "]]
[clip.Attack]
frames = 6
)";

TEST_CASE("names match in any case, and come back as they were typed") {
  const Character hero = parse_character(hero_file);
  CHECK(hero.clip("FIREBALL").name() == "fireBall");
  CHECK(hero.clip("fireball").events().at(0).name == "spawnBullet");
  CHECK(hero.find_clip("FireBall") == hero.clips().back());
  CHECK_FALSE(hero.find_clip("iceBall"));

  const Anatomy anatomy = hero.anatomy({});
  CHECK(anatomy.joint("GUNarm")->name == "gunArm");
  CHECK(anatomy.socket("GUNmuzzle")->name == "gunMuzzle");
  CHECK(anatomy.socket("gunmuzzle")->parent == "gunArm");
  CHECK(anatomy.box("WEAKspot")->name == "weakSpot");

  const Names skins = hero.skins();
  CHECK(std::ranges::count(skins, "IceKing") == 1);
  CHECK(skins.at(1) == "aqua");
  CHECK(hero.look({.skin = "ICEKING"}).palette()["ink"].hex() == "#000080");
  CHECK(std::ranges::count(hero.accessories(), "RayGun") == 1);
  CHECK(hero.look({.wear = {"raygun", "GLASSES", "RAYGUN"}}).worn() == Names{"glasses", "RayGun"});
}

TEST_CASE("a name that the library or another file gave takes the spelling of the file that changes it") {
  const Character hero = parse_character(hero_file);
  CHECK(hero.clips().size() == stock_clip_names().size() + 1);
  CHECK(hero.clip("attack").name() == "Attack");
  CHECK(hero.clip("attack").events().at(0).name == "hit");
  CHECK(hero.anatomy({}).joint("head")->name == "Head");
  CHECK(hero.anatomy({}).joint("ear_near")->parent == "Head");
  CHECK(hero.anatomy({}).socket("face")->name == "Face");
  CHECK(hero.anatomy({}).boxes.size() == 2);
  CHECK(hero.anatomy({}).box("body")->name == "Body");
  CHECK(std::ranges::count(hero.accessories(), "Hat") == 1);
  CHECK(std::ranges::count(hero.accessories(), "hat") == 0);

  const ScratchFolder folder;
  folder.write("hero.toml", hero_file);
  const Character heir =
      load(folder.write("heir.toml", "format = 1\nlike = 'hero.toml'\nclip.FIREBALL.frames = 3"));
  CHECK(heir.clip("fireball").name() == "FIREBALL");
  CHECK(heir.clip("fireball").events().at(0).name == "spawnBullet");
  CHECK(heir.anatomy({}).socket("gunmuzzle")->name == "gunMuzzle");
}

TEST_CASE("a suggestion is spelled as the name was typed") {
  const Character hero = parse_character(hero_file);
  check_says(error_of([&] { (void)hero.clip("firebal"); }), "did you mean 'fireBall'?");
  check_says(error_of([&] { (void)hero.look({.skin = "icekin"}); }), "did you mean 'IceKing'?");
  check_says(error_of([&] { (void)hero.look({.wear = {"raygn"}}); }), "did you mean 'RayGun'?");
}

TEST_CASE("every sheet format writes names as they were typed") {
  const Look look = parse_character(hero_file).look();
  for (const std::string& format : sheet_formats()) {
    if (format == "rpgmaker") continue;  // It is a picture alone.
    INFO(format);
    const Sheet sheet = build_sheets({&look, 1}, {.clips = {"FIREBALL"}, .format = format}).at(0);
    std::string text;
    for (const SheetFile& file : describe_sheet(sheet, format)) text += file.bytes;
    for (const std::string typed : {"fireBall", "spawnBullet", "gunMuzzle", "weakSpot"}) {
      if (format != "css" || typed == "fireBall") CHECK_MESSAGE(text.find(typed) != text.npos, typed);
    }
    for (const std::string lowered : {"fireball", "spawnbullet", "gunmuzzle", "weakspot"})
      CHECK_MESSAGE(text.find(lowered) == text.npos, lowered);
  }
}

}  // namespace
}  // namespace sprite::testing

// Released files keep their meaning. Each folder here holds files written for one release, beside the joints
// and pictures that the release gave. Pins never change; SPRITE_PIN=1 writes only those that are missing.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <cstdlib>
#include <map>
#include <numbers>
#include <sstream>

#include <sprite/files.hpp>
#include <sprite/png.hpp>
#include <sprite/renderer.hpp>

#include "support/pictures.hpp"

using namespace sprite;
namespace fs = std::filesystem;

namespace {

/// What the channels mean, one or two at a time. Stock clips may improve, so they are not pinned.
const std::map<std::string, Pose>& pinned_poses() {
  static const std::map<std::string, Pose> poses{
      {"standing", {}},
      {"squash", {.sx = 1.25, .sy = 0.8}},
      {"shift", {.x = 4, .y = -6}},
      {"lean", {.lean = 0.4}},
      {"crouch", {.crouch = 0.8}},
      {"walk", {.stride = 0.15, .gait = 1}},
      {"run", {.stride = 0.4, .gait = 2}},
      {"tuck", {.tuck = 1}},
      {"dangle", {.stride = 0.3, .tuck = -1}},
      {"arms", {.arm_near = 1.2, .arm_far = -0.6}},
      {"elbow", {.elbow = 1}},
      {"nod", {.head = 2, .tilt = 0.3}},
      {"loose", {.tail = 0.7, .flap = -0.8, .lag_x = -0.5, .lag_y = 0.3}},
      {"rest", {.rest = 1}},
      {"topple", {.topple = 1}},
  };
  return poses;
}

using Places = std::map<std::string, Point>;

/// By "POSE/JOINT". The standing figure also gives its sockets and the corners of its boxes.
Places places_of(const Character& character) {
  Places places;
  for (const auto& [name, pose] : pinned_poses()) {
    for (const Marker& joint : character.anatomy(pose).joints) places[name + "/" + joint.name] = joint.at;
  }
  const Anatomy standing = character.anatomy({});
  for (const Marker& socket : standing.sockets) places["standing/socket:" + socket.name] = socket.at;
  for (const Box& box : standing.boxes) {
    places["standing/box:" + box.name] = {box.rect.x, box.rect.y};
    places["standing/box_end:" + box.name] = {box.rect.right(), box.rect.bottom()};
  }
  return places;
}

Places pinned_places(const fs::path& file) {
  Places places;
  std::istringstream lines(read_file(file, 1 << 20));
  std::string name;
  for (Point at; lines >> name >> at.x >> at.y;) places[name] = at;
  return places;
}

Image portrait(const Character& character) {
  Image image(200, 190);
  draw(image.context(), bake(character.look(), Pose{}, 2), {.x = 100, .y = 184, .scale = 2});
  return image;
}

fs::path beside(fs::path file, const char* extension) { return file.replace_extension(extension); }

void write_missing_pins(const fs::path& file, const Character& character) {
  if (!fs::exists(beside(file, "png")))
    write_file(beside(file, "png"), encode_png(portrait(character).surface()));
  if (fs::exists(beside(file, "joints"))) return;
  std::string text;
  for (const auto& [name, at] : places_of(character))
    text += fmt::format("{} {:.2f} {:.2f}\n", name, at.x, at.y);
  write_file(beside(file, "joints"), text);
}

std::map<fs::path, Character> released_files() {
  std::map<fs::path, Character> files;
  for (const fs::path& file :
       fs::recursive_directory_iterator(fs::path(std::getenv("SPRITE_SOURCE_DIR")) / "tests/released")) {
    if (file.extension() != ".toml") continue;
    try {
      files.emplace(file, load(file));
    } catch (const Error& error) {
      // A build without SVG cannot read the drawing, and says so.
      REQUIRE_MESSAGE(std::string(error.what()).find("built without") != std::string::npos, error.what());
      continue;
    }
    if (std::getenv("SPRITE_PIN") != nullptr) write_missing_pins(file, files.at(file));
  }
  REQUIRE(files.size() >= 13);
  return files;
}

bool is_on_an_arm(const std::string& place) {
  const std::string joint = place.substr(place.find('/') + 1);
  return joint.starts_with("arm_") || joint.starts_with("elbow_") || joint.starts_with("hand_");
}

}  // namespace

TEST_CASE("a released file's figure at rest looks the same") {
  for (const auto& [file, character] : released_files()) {
    INFO(file.string());
    const testing::Difference difference =
        testing::compare(portrait(character), testing::read_png(beside(file, "png")));
    CHECK(difference.mean < 0.5);
    CHECK(difference.largest < 64);
  }
}

TEST_CASE("each channel puts a released file's joints where it did") {
  for (const auto& [file, character] : released_files()) {
    const Places now = places_of(character);
    const Places pinned = pinned_places(beside(file, "joints"));
    REQUIRE(pinned.size() > 100);
    for (const auto& [place, at] : pinned) {
      INFO(file.filename().string(), " ", place);
      REQUIRE(now.contains(place));
      const bool standing = place.starts_with("standing/");
      if (standing || !is_on_an_arm(place)) CHECK(length(now.at(place) - at) < (standing ? 0.02 : 0.5));
    }
  }
}

// An arm's channels say where it points. How far it stretches to show, and how the shoulder goes with it, are
// the rig's to choose.
TEST_CASE("each channel points a released file's arms where it did") {
  for (const auto& [file, character] : released_files()) {
    if (character.body() != Body::biped) continue;
    const Places now = places_of(character);
    const Places pinned = pinned_places(beside(file, "joints"));
    for (const auto& [pose, values] : pinned_poses()) {
      for (const std::string side : {"near", "far"}) {
        INFO(file.filename().string(), " ", pose, " ", side);
        const auto arm = [&, start = pose + "/"](const Places& places) {
          return places.at(fmt::format("{}hand_{}", start, side)) -
                 places.at(fmt::format("{}arm_{}", start, side));
        };
        CHECK(std::abs(std::atan2(cross(arm(now), arm(pinned)), dot(arm(now), arm(pinned)))) <
              std::numbers::pi / 12);
      }
    }
  }
}

TEST_CASE("a released file's own clips and sockets owe nothing to those that its built-in has gained") {
  const Character slime = parse_character("format = 1\nlike = 'slime'\nclip.wave = { x = 2 }");
  CHECK(slime.clips().size() == 15);
  CHECK(slime.clip("wave").frame_pose(3) == Pose{.x = 2});

  const Character dog =
      parse_character("format = 1\nlike = 'dog'\nsocket.hand_far = { joint = 'body', at = [5, -20] }");
  const Anatomy anatomy = dog.anatomy({});
  CHECK(length(anatomy.socket("hand_far")->at - Point{5, -20}) < 1e-9);
  CHECK(anatomy.socket("hand_far")->angle == 0);
}

TEST_CASE("a released file that redraws a built-in's trunk shows nothing that was tucked under it") {
  const std::string tiny =
      "format = 1\nlike = 'slime'\n[[part]]\nid = 'jelly'\nblob = { at = [0, -3], radius = 2 }\n";
  const Character bare = parse_character(
      "format = 1\nlike = 'slime'\npart = [{ id = 'wave_nub', remove = true }, { id = 'point_nub', remove = "
      "true },"
      "{ id = 'kick_nub', remove = true }, { id = 'holder_far', remove = true }, { id = 'holder_near', "
      "remove = true },"
      "{ id = 'palm_near', remove = true }, { id = 'palm_far', remove = true }, { id = 'finger', remove = "
      "true },"
      "{ id = 'jelly', blob = { at = [0, -3], radius = 2 } }]");
  CHECK(testing::compare(bake(parse_character(tiny).look(), Pose{}), bake(bare.look(), Pose{})).largest == 0);
}

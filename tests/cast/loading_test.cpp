#include <doctest/doctest.h>

#include <thread>

#include <sprite/generate.hpp>

#include "cast/cast.hpp"
#include "rig/character_data.hpp"
#include "support/character_files.hpp"
#include "support/threads.hpp"
#include "whole_cast.hpp"

namespace sprite::testing {
namespace {

/// Every view, every accessory of its own and every clip that it changes.
void check_same_character(const Character& late, const Character& whole, std::string_view text) {
  CAPTURE(whole.name());
  CHECK(late.clip_names() == whole.clip_names());
  CHECK(late.accessories() == whole.accessories());
  const auto has_table = [&](const std::string& start) { return text.find(start) != std::string_view::npos; };
  std::vector<LookOptions> outfits(1);
  for (const std::string& name : whole.accessories()) {
    if (has_table("[accessory." + name)) outfits.push_back({.wear = {name}});
  }
  for (const LookOptions& outfit : outfits) {
    for (const Facing view : other_views) {
      const Pose pose{.facing = view};
      CHECK(compare(bake(late.look(outfit), pose, 0.5), bake(whole.look(outfit), pose, 0.5)).largest == 0);
    }
  }
  for (const std::string& name : whole.clip_names()) {
    if (!has_table("[clip." + name)) continue;
    CHECK_MESSAGE(late.clip(name).pose(0.3) == whole.clip(name).pose(0.3), name);
  }
}

}  // namespace

TEST_CASE("what the library reads on first use is what a whole reading gives, which finds no fault") {
  for (const std::string& name : builtin_names())
    check_same_character(builtin(name), parse_character(builtin_source(name)), builtin_source(name));
  for (const char* seed : {"a", "b", "c", "d", "e", "f"})
    check_same_character(generate(seed), parse_character(generate_source(seed)), generate_source(seed));
  for (const std::string& name : accessory_names())
    CHECK_NOTHROW((void)builtin("baker").look({.wear = {name}}));
}

TEST_CASE("a file that is like a built-in is the same whether that is read at once or on first use") {
  const std::string changes =
      "[joint]\nhead = [2, -30]\n[socket]\nhand_near = { at = [9, -9] }\n[clip.wave]\nlean = 0.2\n"
      "[clip.cut]\nlike = \"slash\"\n[[part]]\nid = \"eye_near\"\nblob = { at = [0, -20], radius = 3 }\n";
  for (const std::string name : {"slime", "knight", "dog"}) {
    const std::string start = "format = 1\nlike = \"" + name + "\"\n";
    // To name the body has all of it read.
    const std::string body = "body = \"" + std::string(body_name(builtin(name).body())) + "\"\n";
    const Character late = parse_character(start + changes);
    const Character whole = parse_character((start + body).append(changes));
    CHECK(late.data().deferred->has_views());
    CHECK(!whole.data().deferred->has_views());
    check_same_character(late, whole, std::string(builtin_source(name)) + changes);
  }
}

TEST_CASE("threads may be the first to use a built-in's views, clips and accessories at once") {
  const Character slime = detail::parse_trusted_character(builtin_source("slime"));
  const auto draw = [](const Character& character) {
    const Look look = character.look({.wear = {"scarf", "sword"}});
    Pose pose = look.clip("slash").pose(0.3);
    pose.facing = Facing::up;
    return bake(look, pose);
  };
  std::vector<Frame> frames(4);
  on_threads(frames.size(), [&](std::size_t i) { frames[i] = draw(slime); });
  for (const Frame& frame : frames) CHECK(compare(frame, draw(builtin("slime"))).largest == 0);
}

}  // namespace sprite::testing

// Sweeps over the joints, sockets and boxes of every built-in character in every clip.
#include <doctest/doctest.h>

#include <map>

#include "cast/whole_cast.hpp"

using namespace sprite;
using testing::label;
using testing::whole_cast;

namespace {

/// How far the joint or socket that moves most goes from one pose to the other.
double farthest_move(const Anatomy& from, const Anatomy& to) {
  double most = 0;
  for (const auto markers : {&Anatomy::joints, &Anatomy::sockets}) {
    for (std::size_t i = 0; i < (from.*markers).size(); ++i)
      most = std::max(most, length((to.*markers)[i].at - (from.*markers)[i].at));
  }
  return most;
}

/// One foot's contact with the ground.
struct Tread {
  double slide = 0;  ///< The furthest that it moves over the ground while it is down.
  double share = 0;  ///< Of the cycle that it is down.
};

/// Follows a foot through two cycles while the character travels at the clip's stride speed.
Tread tread_of(const Character& character, const Clip& clip, const std::string& foot,
               Facing facing = Facing::right) {
  constexpr int samples = 96;
  const double ground = character.anatomy({}).joint(foot)->at.y;
  Tread tread;
  std::vector<Point> places;
  for (int i = 0; i < 2 * samples; ++i) {
    const double t = clip.seconds() * i / samples;
    Pose pose = clip.pose(t);
    // Only from the side can it be seen whether a foot is down.
    const double ankle = character.anatomy(pose).joint(foot)->at.y;
    if (ankle / pose.sy < ground - 0.05) {
      places.clear();
      continue;
    }
    pose.facing = facing;
    Point place = character.anatomy(pose).joint(foot)->at + clip.stride_velocity(facing) * t;
    place.y -= ankle;  // Squash flattens the foot itself.
    for (const Point earlier : places) tread.slide = std::max(tread.slide, length(place - earlier));
    places.push_back(place);
    tread.share += 0.5 / samples;
  }
  return tread;
}

std::vector<std::string> feet_of(const Character& character) {
  if (character.body() == Body::flyer) return {};
  std::vector<std::string> feet;
  for (const Marker& joint : character.anatomy({}).joints) {
    if (joint.name.starts_with("foot_") && joint.parent.starts_with("knee_")) feet.push_back(joint.name);
  }
  return feet;
}

}  // namespace

TEST_CASE("every character has the 14 stock clips, in order") {
  for (const Character& character : whole_cast()) {
    REQUIRE(character.clips().size() >= 14);
    for (std::size_t i = 0; i < 14; ++i) CHECK(character.clips()[i].name() == stock_clip_names()[i]);
  }
}

TEST_CASE("loops close with no jump, no hitch and no doubled frame") {
  for (const Character& character : whole_cast()) {
    for (const Clip& clip : testing::all_clips(character.look())) {
      if (!clip.loops()) continue;
      INFO(label(character, clip, 0));
      CHECK(farthest_move(character.anatomy(clip.pose(-1e-6)), character.anatomy(clip.pose(0))) < 0.05);

      std::vector<double> moves;
      moves.reserve(static_cast<std::size_t>(clip.frames()));
      for (int i = 0; i < clip.frames(); ++i) {
        moves.push_back(farthest_move(character.anatomy(clip.frame_pose(i)),
                                      character.anatomy(clip.frame_pose((i + 1) % clip.frames()))));
      }
      CHECK(std::ranges::min(moves) > 0.01);
      CHECK(moves.back() <= 1.5 * *std::max_element(moves.begin(), moves.end() - 1));
    }
  }
}

TEST_CASE("a planted foot slides less than a unit at the reported stride speed") {
  for (const Character& character : whole_cast()) {
    for (const char* name : {"walk", "run"}) {
      const Clip clip = character.clip(name);
      INFO(label(character, clip, 0));
      CHECK(clip.stride_speed() > 0);
      for (const std::string& foot : feet_of(character)) {
        INFO(foot);
        const Tread tread = tread_of(character, clip, foot);
        CHECK(tread.slide < 1);
        CHECK(tread.share > (clip.name() == "walk" ? 0.48 : 0.2));
        CHECK(tread.share < 0.7);
      }
    }
    CHECK(character.clip("run").stride_speed() > 1.5 * character.clip("walk").stride_speed());
  }
}

TEST_CASE("a planted foot slides less than a unit up, down and along the diagonals too") {
  for (const Character& character : whole_cast()) {
    for (const Clip& clip : {character.clip("walk"), character.clip("run")}) {
      for (const Facing facing : {Facing::down, Facing::down_left, Facing::up_right, Facing::up}) {
        INFO(label(character, clip, 0), " ", facing_name(facing));
        for (const std::string& foot : feet_of(character))
          CHECK(tread_of(character, clip, foot, facing).slide < 1);
      }
    }
    CHECK(character.clip("climb").stride_velocity(Facing::down_left) ==
          Point{0, -character.clip("climb").stride_speed()});
  }
}

TEST_CASE("feet stay put in the clips that stand still") {
  for (const Character& character : whole_cast()) {
    for (const char* name : {"idle", "talk", "land", "crouch", "hurt"}) {
      const Clip clip = character.clip(name);
      INFO(label(character, clip, 0));
      CHECK(clip.stride_speed() == 0);
      for (const std::string& foot : feet_of(character)) {
        INFO(foot);
        const Tread tread = tread_of(character, clip, foot);
        CHECK(tread.slide < 1);
        CHECK(tread.share == doctest::Approx(1));
      }
    }
  }
}

TEST_CASE("a foot is on the ground at every footstep") {
  for (const Character& character : whole_cast()) {
    const std::vector<std::string> feet = feet_of(character);
    if (feet.empty()) continue;
    const Anatomy standing = character.anatomy({});
    for (const Clip& clip : {character.clip("walk"), character.clip("run")}) {
      INFO(label(character, clip, 0));
      CHECK(clip.events().size() >= 2);
      for (const Event& event : clip.events()) {
        const auto down = [&](const std::string& foot, double phase) {
          const Pose pose = clip.pose(phase * clip.seconds());
          return character.anatomy(pose).joint(foot)->at.y / pose.sy > standing.joint(foot)->at.y - 0.05;
        };
        CHECK(std::ranges::any_of(feet, [&](const std::string& foot) {
          return down(foot, event.at) && !down(foot, event.at - 0.06);
        }));
      }
    }
  }
}

TEST_CASE("every frame has a body box, and only a blow has an attack box, ahead of the body") {
  for (const Character& character : whole_cast()) {
    for (const std::string& name : stock_clip_names()) {
      const Clip clip = character.clip(name);
      for (int i = 0; i < clip.frames(); ++i) {
        INFO(label(character, clip, i));
        const Anatomy anatomy = character.anatomy(clip.frame_pose(i));
        REQUIRE(anatomy.box("body") != nullptr);
        CHECK(!anatomy.box("body")->rect.empty());
        CHECK(anatomy.socket("head") != nullptr);
        if (name != "attack" || i == 0 || i == clip.frames() - 1) CHECK(anatomy.box("attack") == nullptr);
      }
    }
    const Clip attack = character.clip("attack");
    INFO(character.name());
    const auto hit = std::ranges::find(attack.events(), "hit", &Event::name);
    REQUIRE(hit != attack.events().end());
    const Anatomy blow =
        character.anatomy(attack.frame_pose(attack.sample(hit->at * attack.seconds()).frame));
    REQUIRE(blow.box("attack") != nullptr);
    CHECK(blow.box("attack")->rect.right() > character.anatomy({}).box("body")->rect.right() + 4);
  }
}

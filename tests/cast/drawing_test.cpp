// Sweeps over the pixels of every built-in character, clip and accessory.
#include <doctest/doctest.h>

#include <cstdlib>
#include <map>
#include <utility>

#include <sprite/renderer.hpp>

#include "cast/whole_cast.hpp"
#include "rig/character_data.hpp"
#include "support/pictures.hpp"
#include "support/sweeps.hpp"

using namespace sprite;
using testing::label;
using testing::whole_cast;

namespace {

bool solid(std::uint32_t pixel) { return pixel >> 24 >= 96; }

/// The area of all but the largest connected piece of a frame, in pixels.
int stray_pixels(const Frame& frame) {
  // A blank border saves checking the edges.
  const int width = frame.width() + 2;
  std::vector<char> unvisited(static_cast<std::size_t>(width) * static_cast<std::size_t>(frame.height() + 2));
  char* const cells = unvisited.data();
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x)
      cells[(y + 1) * width + x + 1] = static_cast<char>(solid(frame.pixel(x, y)));
  }
  int total = 0;
  int largest = 0;
  std::vector<char*> piece;
  for (char& start : unvisited) {
    if (start == 0) continue;
    start = 0;
    piece = {&start};
    for (std::size_t i = 0; i < piece.size(); ++i) {
      for (const int step : {-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1}) {
        if (std::exchange(piece[i][step], 0) != 0) piece.push_back(piece[i] + step);
      }
    }
    total += static_cast<int>(piece.size());
    largest = std::max(largest, static_cast<int>(piece.size()));
  }
  return total - largest;
}

/// Effects float beside the figure on purpose.
Pose without_effect(Pose pose) {
  pose.effect = Effect::none;
  return pose;
}

/// What is dropped lies apart on purpose.
bool has_dropped(const Look& look, const Pose& pose) {
  return pose.drop > 0 && std::ranges::any_of(look.data().worn, [](const auto& worn) {
           return worn.def.socket.starts_with("hand_");
         });
}

/// Calls `visit` for one frame in `every`, or in four times as many outside the basic clips unless that is
/// all of them. Different values of `turn` pick different frames.
template <class Visit>
void some_frames(const Look& look, int every, int turn, Visit visit) {
  for (const Clip& clip : testing::all_clips(look)) {
    const bool basic = std::ranges::count(stock_clip_names(), clip.name()) > 0;
    const int step = basic || every == 1 ? every : 4 * every;
    for (int frame = turn++ % (basic ? std::min(step, clip.frames()) : step); frame < clip.frames();
         frame += step) {
      INFO(label(look.character(), clip, frame));
      visit(clip, frame);
    }
  }
}

/// The bare character, then the character with each accessory that fits it, each with its place in that list.
/// A thin sweep takes other places for other characters.
std::vector<std::pair<int, Look>> outfits(const Character& character) {
  const std::vector<std::string> names = character.accessories();
  const std::vector<std::string> cast = builtin_names();
  const auto first = static_cast<std::size_t>(std::ranges::find(cast, character.name()) - cast.begin());
  std::vector<std::pair<int, Look>> looks;
  for (std::size_t at = first % testing::sweep_step; at <= names.size(); at += testing::sweep_step)
    looks.emplace_back(at, at == 0 ? character.look() : character.look({.wear = {names[at - 1]}}));
  return looks;
}

std::string worn_by(const Look& look) { return look.worn().empty() ? "bare" : look.worn().front(); }

/// Shared area over joint area, with the feet together.
double overlap(const Frame& a, const Frame& b) {
  const PixelRect area = pixels_touched(a.bounds().united(b.bounds()));
  int both = 0;
  int either = 0;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const bool in_a = solid(a.pixel(x + a.pivot_x(), y + a.pivot_y()));
      const bool in_b = solid(b.pixel(x + b.pivot_x(), y + b.pivot_y()));
      both += static_cast<int>(in_a && in_b);
      either += static_cast<int>(in_a || in_b);
    }
  }
  return 1.0 * both / either;
}

}  // namespace

TEST_CASE("the cast is large enough to make a game, on all five bodies") {
  std::map<Body, int> on_body;
  for (const Character& character : whole_cast()) ++on_body[character.body()];
  CHECK(builtin_names().size() >= 18);
  CHECK(accessory_names().size() >= 12);
  CHECK(on_body.size() == 5);
}

TEST_CASE("every character's default clips are the basic ones") {
  for (const Character& character : whole_cast()) {
    INFO(character.name());
    CHECK(character.clips().size() == stock_clip_names().size());
  }
}

TEST_CASE("every character has two skins besides its own, and each looks different") {
  for (const Character& character : whole_cast()) {
    INFO(character.name());
    REQUIRE(character.skins().size() >= 3);
    std::vector<Frame> seen;
    for (const std::string& skin : character.skins()) {
      INFO(skin);
      const Frame frame = bake(character.look({.skin = skin}), Pose{});
      for (const Frame& other : seen) CHECK(testing::compare(frame, other).mean > 3);
      seen.push_back(frame);
    }
  }
}

TEST_CASE("no two silhouettes overlap by more than 90%") {
  std::map<std::string, Frame> seen;
  for (const Character& character : whole_cast()) {
    const Frame frame = bake(character.look(), character.clip("idle").frame_pose(0));
    for (const auto& other : seen) {
      INFO(character.name(), " and ", other.first);
      CHECK(overlap(frame, other.second) <= 0.9);
    }
    seen.emplace(character.name(), frame);
  }
}

TEST_CASE("every accessory shows on every character that it fits, and fits most") {
  std::map<std::string, std::size_t> wearers;
  for (const Character& character : whole_cast()) {
    const Frame bare = bake(character.look(), Pose{});
    for (const std::string& name : character.accessories()) {
      INFO(character.name(), " with ", name);
      CHECK(testing::compare(bake(character.look({.wear = {name}}), Pose{}), bare).largest > 60);
      ++wearers[name];
    }
  }
  for (const std::string& name : accessory_names()) {
    INFO(name);
    CHECK(wearers[name] >= 6);
  }
}

TEST_CASE("nothing comes detached or sinks into the ground, in any clip or outfit") {
  // Each accessory is tried in a fifth of each clip's frames, unless SPRITE_EVERY_FRAME is set.
  const int every = std::getenv("SPRITE_EVERY_FRAME") == nullptr ? 5 : 1;
  for (const Character& character : whole_cast()) {
    for (const auto& outfit : outfits(character)) {
      const Look& look = outfit.second;
      INFO(worn_by(look));
      some_frames(look, look.worn().empty() ? 1 : every, outfit.first, [&](const Clip& clip, int index) {
        const Frame frame = bake(look, without_effect(clip.frame_pose(index)));
        if (!has_dropped(look, clip.frame_pose(index))) CHECK(stray_pixels(frame) <= 4);
        // A climber has left the ground, and its tail may hang below its feet.
        if (clip.frame_pose(index).climb == 0) CHECK(frame.bounds().bottom() <= look.outline().width + 4);
      });
    }
  }
}

TEST_CASE("nothing comes detached or sinks into the ground, in any other view") {
  // Each view takes its share of the frames. An accessory is tried in an eighth of them.
  const bool every_frame = std::getenv("SPRITE_EVERY_FRAME") != nullptr;
  for (const Character& character : whole_cast()) {
    for (const auto& outfit : outfits(character)) {
      const Look& look = outfit.second;
      int visit = 0;
      some_frames(
          look, every_frame || look.worn().empty() ? 1 : 8, outfit.first, [&](const Clip& clip, int index) {
            Pose pose = without_effect(clip.frame_pose(index));
            for (const Facing view : testing::other_views) {
              if (!every_frame &&
                  view != testing::other_views[static_cast<std::size_t>(visit + outfit.first + 1) % 4])
                continue;
              pose.facing = view;
              INFO(worn_by(look), " ", facing_name(view));
              const Frame frame = bake(look, pose);
              if (!has_dropped(look, pose)) CHECK(stray_pixels(frame) <= 4);
              // The ground under what is nearest the viewer is lower on the screen.
              const Anatomy anatomy = character.anatomy(pose);
              const double nearest = std::max(std::ranges::max(anatomy.joints, {}, &Marker::depth).depth,
                                              std::ranges::max(anatomy.sockets, {}, &Marker::depth).depth);
              const double ground = travel_of(Facing::down).y * std::max(nearest, 0.0) * pose.sy;
              if (clip.frame_pose(index).climb == 0)
                CHECK(frame.bounds().bottom() <= ground + look.outline().width + 5);
            }
            ++visit;
          });
    }
  }
}

TEST_CASE("what is worn on the head or the back, or held, shows from every side") {
  for (const Character& character : whole_cast()) {
    for (const Facing view : testing::other_views) {
      const Frame bare = bake(character.look(), Pose{.facing = view});
      for (const std::string& name : character.accessories()) {
        // A face hides from behind, and so does what is on it or under it; a pack can hide from the front.
        const bool behind = travel_of(view).y < 0;
        if (behind ? name.ends_with("glasses") || name == "bowtie" : name == "backpack") continue;
        INFO(character.name(), " with ", name, " ", facing_name(view));
        CHECK(testing::compare(bake(character.look({.wear = {name}}), Pose{.facing = view}), bare).largest >
              60);
      }
    }
  }
}

TEST_CASE("nothing is cut off: a frame holds all that plain Cairo draws on a large surface") {
  constexpr int half = 128;
  Image image(2 * half, 2 * half);
  cairo_translate(image.context(), half, 1.5 * half);
  for (const Character& character : whole_cast()) {
    int visit = 0;
    for (const auto& outfit : outfits(character)) {
      const Look& look = outfit.second;
      INFO(worn_by(look));
      some_frames(look, 24, 5 * outfit.first, [&](const Clip& clip, int index) {
        // Plain Cairo is slow, so each accessory takes its share of the clips.
        if (visit++ % 5 != 0 && !look.worn().empty()) return;
        image.fill({0, 0, 0, 0});
        look.paint(image.context(), clip.frame_pose(index));
        const Rect drawn = to_rect(testing::ink_of(image, 96)).moved(-half, -1.5 * half);
        REQUIRE(!drawn.empty());
        CHECK(bake(look, clip.frame_pose(index)).bounds().intersected(drawn) == drawn);
      });
    }
  }
}

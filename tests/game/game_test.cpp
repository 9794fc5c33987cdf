#include <doctest/doctest.h>

#include "game/game.hpp"
#include "support/random.hpp"
#include "support/scratch_folder.hpp"

using namespace game;
using Pointer = sprite::PointerEvent::Kind;

namespace {

/// The game's logical size, in few pixels.
const sprite::Viewport small(256, 144, 1, {.short_side = level_size.y});

std::vector<Order> playthrough() {
  return read_orders(sprite::testing::source_path("tests/game/playthrough.txt"));
}

template <class FrameSeconds>
World replayed(const std::vector<Order>& orders, FrameSeconds seconds) {
  Game game(small, orders);
  while (!game.over()) game.frame(seconds());
  return game.world;
}

bool same(const World& a, const World& b) {
  return a.hero == b.hero && a.roaches == b.roaches && a.fish == b.fish && a.clock == b.clock;
}

struct Session {
  void play(int frames) {
    for (int frame = 0; frame < frames; ++frame) game.frame(1.0 / 60);
  }
  void touch(Pointer kind, Point at, int finger = 0) {
    game.pointers.push({kind, at, finger});
    play(1);
  }

  Game game{small};
  const Hero& hero = game.world.hero;
};

/// Steps until something of that kind happens, for at most ten seconds.
bool comes_to(World& world, Happening::Kind kind) {
  for (int step = 0; step < 600; ++step) {
    world.step(4, 1.0 / 240);
    if (std::ranges::count(world.happenings, kind, &Happening::kind) > 0) return true;
  }
  return false;
}

}  // namespace

TEST_CASE("a recorded game ends in the same state at every refresh rate") {
  const World expected = replayed(playthrough(), [] { return 1.0 / 60; });
  CHECK(expected.won);
  CHECK(expected.fish_taken() == std::ssize(expected.fish));
  CHECK(expected.roaches_bopped() == std::ssize(expected.roaches));
  for (const double rate : {40, 90, 120, 144}) {
    CAPTURE(rate);
    CHECK(same(replayed(playthrough(), [&] { return 1 / rate; }), expected));
  }
  sprite::testing::Random random(1);
  CHECK(same(replayed(playthrough(), [&] { return random.between(0, 0.3); }), expected));
}

TEST_CASE("a game of random touches, saved and read back, replays to the same state") {
  sprite::testing::Random random(2);
  Game game(small);
  for (int frame = 0; frame < 900; ++frame) {
    const Pointer kind = random.chance(0.8)   ? Pointer::move
                         : random.chance(0.6) ? Pointer::down
                                              : Pointer::up;
    game.pointers.push({kind, {random.between(0, 700), random.between(100, 130)}, random.below(2)});
    game.frame(1.0 / 144);
  }
  game.command(Command::quit);
  while (!game.over()) game.frame(1.0 / 144);
  CHECK(game.orders().size() > 50);

  const sprite::testing::ScratchFolder folder;
  write_orders(folder / "orders.txt", game.orders());
  CHECK(same(replayed(read_orders(folder / "orders.txt"), [] { return 1.0 / 40; }), game.world));
}

TEST_CASE_FIXTURE(Session,
                  "a tap jumps, a drag runs, and a second finger or a pull upward jumps on the way") {
  touch(Pointer::down, {300, 200});
  touch(Pointer::up, {303, 202});
  CHECK(hero.speed.y < 0);
  play(60);
  REQUIRE(hero.grounded);

  touch(Pointer::down, {300, 200});
  touch(Pointer::move, {500, 200});
  CHECK(hero.speed.x > 0);
  SUBCASE("a second finger") { touch(Pointer::down, {600, 300}, 1); }
  SUBCASE("a pull upward") { touch(Pointer::move, {500, 160}); }
  CHECK(hero.speed.y < 0);
  touch(Pointer::move, {460, 160});
  CHECK(hero.running == -1);
  touch(Pointer::up, {460, 160});
  CHECK(hero.running == 0);
}

TEST_CASE_FIXTURE(Session, "the button on the closing panel starts again") {
  game.world.hero.at = game.world.baker - Point{150, 0};
  game.command(Command::right);
  play(120);
  REQUIRE(game.world.won);
  const Point button{small.width() / 2, small.height() * 0.3 + 48};
  touch(Pointer::down, button);
  touch(Pointer::up, button);
  CHECK(!game.world.won);
  CHECK(hero.at.x < 200);
}

TEST_CASE("a hero who stands still leaves most of the picture alone") {
  Game game(sprite::Viewport(1152, 648, 1, {.short_side = level_size.y}));
  game.frame(0);
  std::int64_t pixels = 0;
  for (int frame = 0; frame < 120; ++frame) {
    game.frame(1.0 / 60);
    pixels += game.view.scene().stats().pixels;
    REQUIRE(game.view.scene().stats().flattened == 0);
  }
  CHECK(pixels < 120 * 1152 * 648 / 5);
}

TEST_CASE("a roach hurts from the side and is bopped from above") {
  World world;
  world.obey(Command::right);
  CHECK(comes_to(world, Happening::Kind::hurt));
  CHECK(world.hero.speed.x < 0);
  CHECK(world.roaches_bopped() == 0);

  world.hero = {{.at = world.roaches.back().at - Point{0, 60}, .speed = {0, 3000}}};
  CHECK(comes_to(world, Happening::Kind::bop));
  CHECK(world.roaches.back().bopped);
  CHECK(world.hero.speed.y < 0);
}

TEST_CASE("a swim ends on the last dry land") {
  World world;
  world.hero.at = {900, 200};
  REQUIRE(comes_to(world, Happening::Kind::land));
  world.obey(Command::right);
  REQUIRE(comes_to(world, Happening::Kind::splash));
  world.obey(Command::stop);
  for (int step = 0; step < 60; ++step) world.step(4, 1.0 / 240);
  CHECK(world.hero.grounded);
  CHECK(std::abs(world.hero.at.x - 900) < 48);
}

TEST_CASE("a recording is read as people save it, and a bad one names its line") {
  const sprite::testing::ScratchFolder folder;
  const std::vector<Order> orders =
      read_orders(folder.write("a.txt", "\xef\xbb\xbf 9  jump \r\n\r\n3\tleft"));
  REQUIRE(orders.size() == 2);
  CHECK(orders[0].command == Command::left);
  CHECK(orders[1].step == 9);
  for (const std::string line : {"5 fly", "-5 jump", "jump", "5 jump high"}) {
    CHECK_THROWS_WITH_AS(read_orders(folder.write("b.txt", "1 left\n" + line)), doctest::Contains("b.txt:2"),
                         sprite::Error);
  }
}

#include "rules.hpp"

#include <array>
#include <string_view>

namespace game {
namespace {

// # earth   = plank   M mushroom   o fish   r roach   w winged roach   @ hero   B baker   T b f greenery
constexpr std::array<std::string_view, 9> map{
    "                                                                                                    ",
    "                                   o  oo                             ooo                            ",
    "                            o ro      b rf                 oo       ====   o     w                  ",
    "                    oo      ====   o #####                                                          ",
    "                 oo      o           #####  o     ooo     w   w             foob     ooo            ",
    "                T  f    ===          ##### ===                  f M b r T   ####                    ",
    "T @ f ooo b rf #####   T  fr b  rf M #####      T rf rb    f    ##########  ####   T r fr b f B   T ",
    "####################  ####################     #########   ##   ##########  ####  ##################",
    "####################  ####################     #########   ##   ##########  ####  ##################",
};
constexpr double cell = level_size.y / map.size();

// In units and seconds.
constexpr double gravity = 2000;
constexpr double run_speed = 260;
constexpr double jump_speed = 700;
constexpr double bounce_speed = 660;
constexpr double spring_speed = 1000;
constexpr double half_width = 13;

using Kind = Happening::Kind;

/// Makes a ledge of one cell, or lengthens the one that ends there.
void add_ledge(std::vector<Ledge>& ledges, Ledge::Kind kind, const Rect& rect) {
  const auto joins = [&](const Ledge& ledge) {
    return ledge.kind == kind && ledge.rect.y == rect.y && ledge.rect.right() == rect.x;
  };
  const auto found = std::ranges::find_if(ledges, joins);
  if (found == ledges.end()) return ledges.push_back({kind, rect});
  found->rect.width += rect.width;
}

bool spans(const Rect& rect, double x) { return x > rect.x - half_width && x < rect.right() + half_width; }

void run(World& world, double dt) {
  Hero& hero = world.hero;
  const int way = world.won ? 0 : hero.running;
  if (hero.dazed <= 0) {
    const double grip = (hero.grounded ? 2200 : 1500) * dt;
    hero.speed.x += std::clamp(way * run_speed - hero.speed.x, -grip, grip);
    if (way != 0) hero.faces_left = way < 0;
  }
  const double x = hero.at.x + hero.speed.x * dt;
  const bool walled = std::ranges::any_of(world.ledges, [&](const Ledge& ledge) {
    return ledge.kind == Ledge::Kind::earth && hero.at.y > ledge.rect.y && spans(ledge.rect, x);
  });
  if (walled || x < half_width || x > level_size.x - half_width) {
    hero.speed.x = 0;
  } else {
    hero.at.x = x;
  }
}

void launch(Hero& hero, double speed) {
  hero.speed.y = -speed;
  hero.grounded = hero.jumping = false;
  hero.may_jump = 0;
}

void jump_and_fall(World& world, double dt) {
  Hero& hero = world.hero;
  // A jump that is asked for a little too early, or a little past the edge, still counts.
  if (hero.wants_jump > 0 && hero.may_jump > 0 && hero.dazed <= 0) {
    launch(hero, jump_speed);
    hero.jumping = true;
    hero.wants_jump = 0;
    world.happenings.push_back({Kind::jump, hero.at});
  }
  hero.speed.y += gravity * (hero.speed.y > 0 ? 1.2 : 1) * dt;
  const double from = hero.at.y;
  hero.at.y += hero.speed.y * dt;
  hero.grounded = false;
  for (const auto& [kind, rect] : world.ledges) {
    if (from > rect.y || hero.at.y < rect.y || !spans(rect, hero.at.x)) continue;
    hero.at.y = rect.y;
    if (kind == Ledge::Kind::mushroom) {
      launch(hero, spring_speed);
      return world.happenings.push_back({Kind::spring, hero.at});
    }
    if (hero.speed.y > 200) world.happenings.push_back({Kind::land, hero.at});
    hero.speed.y = 0;
    hero.grounded = true;
    hero.may_jump = 0.1;
    const double margin = std::min(cell, rect.width / 2);
    hero.safe = {std::clamp(hero.at.x, rect.x + margin, rect.right() - margin), rect.y};
    world.chain = 0;
  }
  if (hero.at.y > level_size.y + 2 * cell) {
    hero.at = hero.before = hero.safe;
    hero.speed = {};
    hero.dazed = 0.3;
    hero.shielded = 1.5;
  } else if (from <= water_line && hero.at.y > water_line) {
    world.happenings.push_back({Kind::splash, hero.at});
  }
}

void move_roach(World& world, Roach& roach, double dt) {
  if (roach.at.y > 2 * level_size.y) return;
  roach.at = roach.at + roach.speed * dt;
  if (roach.bopped) {
    roach.speed.y += gravity * dt;
    return;
  }
  if (roach.speed.x > 0 ? roach.at.x > roach.right : roach.at.x < roach.left) roach.speed.x *= -1;

  Hero& hero = world.hero;
  const Point apart = hero.at - roach.at;
  if (std::abs(apart.x) > 36 || apart.y < -38 || apart.y > 44) return;
  if (hero.speed.y > 0 && apart.y < -10) {
    roach.bopped = true;
    roach.speed = {apart.x < 0 ? 130.0 : -130.0, -380};
    launch(hero, bounce_speed);
    ++world.chain;
    world.happenings.push_back({Kind::bop, hero.at});
  } else if (hero.shielded <= 0 && std::abs(apart.x) < 28 && apart.y > -24) {
    launch(hero, 360);
    hero.speed.x = apart.x < 0 ? -230 : 230;
    hero.dazed = 0.4;
    hero.shielded = 1.5;
    world.happenings.push_back({Kind::hurt, hero.at});
  }
}

}  // namespace

World::World() {
  for (std::size_t row = 0; row < map.size(); ++row) {
    for (std::size_t column = 0; column < map[row].size(); ++column) {
      const Point corner{cell * static_cast<double>(column), cell * static_cast<double>(row)};
      const Point feet = corner + Point{cell / 2, cell};
      switch (const char letter = map[row][column]) {
        case ' ':
          break;
        case '#':
          if (row > 0 && map[row - 1][column] == '#') break;
          add_ledge(ledges, Ledge::Kind::earth, {corner.x, corner.y, cell, level_size.y - corner.y});
          break;
        case '=':
          add_ledge(ledges, Ledge::Kind::plank, {corner.x, corner.y, cell, 14});
          break;
        case 'M':
          add_ledge(ledges, Ledge::Kind::mushroom, {corner.x, feet.y - 36, cell, 36});
          break;
        case 'o':
          fish.push_back({corner + Point{cell / 2, cell / 2}});
          break;
        case 'r':
        case 'w':
          roaches.push_back({{.at = feet, .speed = {-55, 0}}, 0, 0, letter == 'w'});
          break;
        case '@':
          hero = {{feet}};
          break;
        case 'B':
          baker = feet;
          break;
        default:
          props.push_back({letter, feet});
      }
    }
  }
  for (Roach& roach : roaches) {
    const double reach = roach.winged ? cell / 2 : 2 * cell;
    roach.left = roach.at.x - reach;
    roach.right = roach.at.x + reach;
    for (const auto& [kind, rect] : ledges) {
      if (!rect.contains(roach.at)) continue;
      roach.left = std::max(roach.left, rect.x + 30);
      roach.right = std::min(roach.right, rect.right() - 30);
    }
  }
}

void World::obey(Command command) {
  switch (command) {
    case Command::left:
      hero.running = -1;
      break;
    case Command::right:
      hero.running = 1;
      break;
    case Command::stop:
      hero.running = 0;
      break;
    case Command::jump:
      hero.wants_jump = 0.12;
      break;
    case Command::let_go:
      if (hero.jumping) hero.speed.y = std::max(hero.speed.y, -jump_speed / 2);
      break;
    case Command::restart: {
      const int running = hero.running;
      *this = World();
      hero.running = running;
      break;
    }
    case Command::quit:
      break;
  }
}

void World::step(int slices, double seconds) {
  happenings.clear();
  hero.before = hero.at;
  for (Roach& roach : roaches) roach.before = roach.at;
  // In one whole step, a fast fall would sink deep into a roach, or miss its corner.
  for (int slice = 0; slice < slices; ++slice) {
    run(*this, seconds);
    jump_and_fall(*this, seconds);
    for (Roach& roach : roaches) move_roach(*this, roach, seconds);
    for (double* timer : {&hero.may_jump, &hero.wants_jump, &hero.dazed, &hero.shielded}) {
      *timer = std::max(0.0, *timer - seconds);
    }
  }
  for (Fish& one : fish) {
    const Point apart = one.at - (hero.at - Point{0, 32});
    if (one.taken || std::abs(apart.x) > 30 || std::abs(apart.y) > 44) continue;
    one.taken = true;
    happenings.push_back({Kind::fish, one.at});
  }
  started = started || hero.at != hero.before;
  if (won || !started) return;
  clock += slices * seconds;
  won = hero.at.x > baker.x - 110;
  if (won) happenings.push_back({Kind::win, baker});
}

int World::fish_taken() const { return static_cast<int>(std::ranges::count_if(fish, &Fish::taken)); }
int World::roaches_bopped() const { return static_cast<int>(std::ranges::count_if(roaches, &Roach::bopped)); }

std::string World::summary() const {
  const auto tenths = static_cast<int>(clock * 10);
  return std::to_string(fish_taken()) + " fish, " + std::to_string(roaches_bopped()) + " bopped, " +
         std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + " s";
}

}  // namespace game

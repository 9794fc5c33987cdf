#include "view.hpp"

#include "art.hpp"

namespace game {
namespace {

using sprite::color;
using sprite::Label;
using sprite::Node;

/// Z orders within the land. The rest is at 0, in the order added.
enum Depth : std::int8_t { greenery = -1, springs = 1, actors, player, water, effects };

Label sticker(std::string text, double size, const char* fill = "#ffffff") {
  return {.text = std::move(text),
          .size = size,
          .color = color(fill),
          .outline = {.width = 1.2 + size / 14, .color = color("#3d2b2b")}};
}

Label print(std::string text, double size, Label::Align align = Label::Align::center) {
  return {.text = std::move(text), .size = size, .color = color("#5a3b30"), .outline = {}, .align = align};
}

/// The game does without words if the library was built without labels.
void write(Node node, const Label& label) {
  if (sprite::labels_available()) node.set(label);
}

/// Starts at 1 and swings to rest, as a struck jelly does.
double wobble(double seconds) { return seconds > 0.6 ? 0 : std::exp(-9 * seconds) * std::cos(26 * seconds); }

/// The top of what lies under a point.
double ground_below(const World& world, Point at) {
  double top = 2 * level_size.y;
  for (const auto& [kind, rect] : world.ledges) {
    if (rect.y >= at.y - 1 && at.x > rect.x && at.x < rect.right()) top = std::min(top, rect.y);
  }
  return top;
}

}  // namespace

bool View::Actor::show(std::string_view clip, double dt, const sprite::Placement& placement) {
  animator.play(look.clip(clip), {.fade = 0.06});
  const auto events = animator.advance(dt);
  node.set(sprite::instance_of(look, animator, placement));
  return std::ranges::any_of(events, [](const sprite::Event& event) { return event.name == "footstep"; });
}

View::Actor View::cast(const char* name, const sprite::LookOptions& options) {
  const sprite::Look look = sprite::builtin(name).look(options);
  const auto seed = static_cast<std::uint32_t>(land_.children().size());
  return {land_.add_group().set_z(actors), look, sprite::Animator(look.clip("idle"), seed)};
}

View::View(const World& world, const sprite::Viewport& viewport) : scene_(renderer_, viewport) {
  build_backdrop();
  build_land(world);
  build_screen();
  puff_.count = 2;
  puff_.speed = {-30, 30};
  puff_.size = {0.5, 0.8};
  spray_.count = 18;
  spray_.direction = {-2.2, -0.9};
  spray_.speed = {250, 620};
  spray_.gravity = 1100;
  resize(viewport);
}

void View::build_backdrop() {
  Node world = scene_.world();
  sky_ = world.add_group().set_parallax(0);
  sun_ = world.add(art::sun()).set_parallax(0);
  const auto repeat = [&](const sprite::Decor& decor, double parallax, double spacing, double y,
                          double rise) {
    Node layer = world.add_group().set_parallax(parallax);
    for (int i = -1; i * spacing < level_size.x * parallax + 1600; ++i) {
      layer.add(decor, {.x = i * spacing + 90, .y = y + rise * (i * i % 3)});
    }
  };
  const sprite::Decor cloud = art::cloud();
  repeat(cloud, 0.05, 250, -50, -70);
  repeat(cloud, 0.08, 310, 158, -66);
  repeat(art::mountains(), 0.15, 470, 384, 26);
  repeat(art::hills(), 0.4, 720, level_size.y + 6, 0);
}

void View::build_land(const World& world) {
  // All that scrolls with the hero is in one group, so that it snaps to pixels as one and does not shimmer.
  scene_.world().attach(land_);
  scene_.world().attach(depths_).set_parallax(0);
  const sprite::Decor tree = art::tree(), bush = art::bush(), flowers = art::flowers(), fish = art::fish();
  for (const auto& [letter, at] : world.props) {
    land_.add(letter == 'T' ? tree : letter == 'b' ? bush : flowers, {at.x, at.y}).set_z(greenery);
  }
  land_.add(art::bakery(), {world.baker.x + 80, world.baker.y}).set_z(greenery);
  for (const auto& [kind, rect] : world.ledges) {
    if (kind == Ledge::Kind::earth) land_.add(art::earth({rect.width, rect.height}), {rect.x, rect.y});
    if (kind == Ledge::Kind::plank) land_.add(art::plank(rect.width), {rect.x, rect.y});
    if (kind == Ledge::Kind::mushroom) {
      mushrooms_.push_back(
          land_.add(art::mushroom(), {rect.x + rect.width / 2, rect.bottom()}).set_z(springs));
    }
  }
  for (std::size_t i = 0; i < world.fish.size(); ++i) fish_.push_back(land_.add(fish));
  for (const Roach& roach : world.roaches) {
    roaches_.push_back(roach.winged ? cast("roach", {.skin = "toxic", .wear = {"wings"}}) : cast("roach"));
  }
  hero_.node.set_z(player);
  land_.attach(effects_).set_z(effects);
  land_.attach(sea_).set_z(water);
  const sprite::Decor waves = art::water();
  for (int x = -352; x < level_size.x + 352; x += 352) sea_.add(waves, {.x = 1.0 * x});
  if (!sprite::labels_available()) return;
  land_.add(sticker("Bốp!", 58, "#ffd84d"), {.x = 262, .y = 138, .rotation = -0.07});
  land_.add(sticker("Fetch the fish. Bop the roaches.", 17), {.x = 262, .y = 196});
  land_.add(sticker("← → or drag to run  ·  Space or tap to jump", 12), {.x = 262, .y = 224});
}

void View::build_screen() {
  // The badge is one bitmap, which is painted again only when a number changes.
  Node badge = scene_.screen().add_group({.x = 42, .y = 42}).set_flattened(true);
  badge.add(art::plate({0, -27, 128, 51}, "#fff6e3"));
  badge.add(art::portrait(hero_.look));
  badge.add(art::fish(), {.x = 49, .y = -13, .scale = 0.7});
  const sprite::Character roach = sprite::builtin("roach");
  badge.add(sprite::bake(roach.look(), sprite::Pose(), 2), {.x = 49, .y = 20, .scale = 0.36});
  fish_count_ = badge.add_group({.x = 68, .y = -13});
  roach_count_ = badge.add_group({.x = 68, .y = 11});
  clock_ = badge.add_group({.y = 31});

  scene_.screen().attach(panel_).set_flattened(true);
  panel_.add(art::plate({-150, -52, 300, 104}, "#fff6e3"));
  verdict_ = panel_.add_group({.y = -50, .rotation = -0.03});
  result_ = panel_.add_group({.y = -2});
  button_ = panel_.add(art::plate({-76, -18, 152, 36}, "#6fcb4f"), {.y = 48});
  write(button_.add_group().set_pickable(false), sticker("Play again", 17));
}

void View::resize(const sprite::Viewport& viewport) {
  scene_.resize(viewport);
  particles_.set_share(viewport.particle_share());
  size_ = {viewport.width(), viewport.height()};
  // A tall window shows more sky, and more sea to rest a thumb on.
  top_ = 0.6 * (size_.y - level_size.y);
  for (Node layer : scene_.world().children()) layer.move_to({0, top_});
  sky_.set(art::sky({size_.x, top_ + level_size.y})).move_to({0, 0});
  sun_.move_to({size_.x - 150, 96});
  depths_.set(art::depths({size_.x, size_.y - top_ - level_size.y})).move_to({0, top_ + level_size.y});
}

void View::say(const std::string& text, const char* color, Point at) {
  if (sprite::labels_available()) particles_.emit(sprite::Burst::floating_text(sticker(text, 22, color)), at);
}

void View::react(const World& world) {
  using Kind = Happening::Kind;
  for (const auto& [kind, at] : world.happenings) {
    switch (kind) {
      case Kind::land:
        landed_ = now_;
        [[fallthrough]];
      case Kind::jump:
        particles_.emit(dust_, at);
        break;
      case Kind::spring:
        sprung_ = now_;
        break;
      case Kind::fish:
        particles_.emit(sparks_, at);
        break;
      case Kind::splash:
        particles_.emit(spray_, at);
        break;
      case Kind::bop:
        shaken_ = now_;
        particles_.emit(dust_, at);
        particles_.emit(sparks_, at);
        say(world.chain > 1 ? "BỐP! ×" + std::to_string(world.chain) : "BỐP!", "#ffd84d",
            at + Point{-44, -10});
        break;
      case Kind::hurt:
        shaken_ = now_;
        say("Ow!", "#ff8f9a", at + Point{0, -80});
        break;
      case Kind::win:
        won_ = now_;
        for (const double x : {-220, -60, 100}) particles_.emit(confetti_, at + Point{x, -60});
        break;
    }
  }
}

std::span<const sprite::PixelRect> View::draw(const World& world, double alpha, double now) {
  const double dt = now - std::exchange(now_, now);
  show_hero(world, alpha, dt);
  show_others(world, alpha, dt);
  show_score(world);
  follow(world.hero, alpha, dt);
  effects_.set(particles_);
  particles_.advance(dt);
  return scene_.render();
}

void View::show_hero(const World& world, double alpha, double dt) {
  const Hero& hero = world.hero;
  const Point at = hero.between(alpha);
  const char* const clip = hero.dazed > 0                ? "hurt"
                           : !hero.grounded              ? (hero.speed.y < 0 ? "jump" : "fall")
                           : std::abs(hero.speed.x) > 20 ? "run"
                           : world.won                   ? "victory"
                                                         : "idle";
  // Speed stretches and landing squashes. Both apply at blit time, so neither bakes a frame.
  const double stretch =
      hero.grounded ? 1 - 0.3 * wobble(now_ - landed_) : 1 + std::clamp(hero.speed.y / 4000, 0.0, 0.22);
  const bool stepped = hero_.show(clip, dt,
                                  {.x = at.x,
                                   .y = at.y,
                                   .flip = hero.faces_left,
                                   .stretch = stretch,
                                   .alpha = std::fmod(hero.shielded, 0.25) > 0.125 ? 0.55 : 1,
                                   .shadow = 0.22,
                                   .altitude = ground_below(world, at) - at.y,
                                   .flash = (hero.dazed - 0.2) * 5});
  if (stepped) particles_.emit(puff_, at);
}

void View::show_others(const World& world, double alpha, double dt) {
  for (std::size_t i = 0; i < roaches_.size(); ++i) {
    const Roach& roach = world.roaches[i];
    const Point at = roach.between(alpha);
    sprite::Placement placement{.x = at.x, .y = at.y, .flip = roach.speed.x < 0};
    if (roach.bopped) {
      placement.rotation = (roach.speed.y + 380) * roach.speed.x / 26'000;
    } else if (roach.winged) {
      placement.y += 4 * std::sin(5 * now_);
    } else {
      placement.shadow = 0.22;
    }
    roaches_[i].animator.match_ground_speed(roach.speed.x);
    roaches_[i].show(roach.bopped ? "hurt" : roach.winged ? "idle" : "walk", dt, placement);
  }
  for (std::size_t i = 0; i < fish_.size(); ++i) {
    const auto& [at, taken] = world.fish[i];
    const double beat = 4 * now_ + at.x / 60;
    fish_[i].set_visible(!taken).place(
        {.x = at.x, .y = at.y + 3 * std::sin(beat), .rotation = 0.14 * std::cos(beat)});
  }
  for (Node& mushroom : mushrooms_) {
    sprite::Placement placement = mushroom.placement();
    placement.stretch = 1 - 0.4 * wobble(now_ - sprung_);
    mushroom.place(placement);
  }
  sea_.move_to({8 * std::sin(1.3 * now_), water_line});
  baker_.show(world.won ? "victory" : "idle", dt,
              {.x = world.baker.x, .y = world.baker.y, .flip = true, .shadow = 0.22});
}

void View::show_score(const World& world) {
  const auto out_of = [](int got, std::size_t all) {
    return std::to_string(got) + "/" + std::to_string(all);
  };
  write(fish_count_, print(out_of(world.fish_taken(), world.fish.size()), 15, Label::Align::left));
  write(roach_count_, print(out_of(world.roaches_bopped(), world.roaches.size()), 15, Label::Align::left));
  const auto seconds = static_cast<int>(world.clock);
  write(clock_, sticker(std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
                            std::to_string(seconds % 60),
                        13));

  panel_.set_visible(world.won);
  if (!world.won) return;
  const bool all =
      world.fish_taken() + world.roaches_bopped() == std::ssize(world.fish) + std::ssize(world.roaches);
  write(verdict_, sticker(all ? "Purrfect!" : "Home!", 38, "#ffd84d"));
  write(result_, print(world.summary(), 17));
  const double arrived = sprite::ease(sprite::Ease::out_back, (now_ - won_ - 0.4) / 0.5);
  panel_.move_to({size_.x / 2, std::lerp(-90, size_.y * 0.3, arrived)});
}

void View::follow(const Hero& hero, double alpha, double dt) {
  const Point at = hero.between(alpha);
  const Point wanted{
      std::max(0.0, std::min(at.x + hero.speed.x * 0.45 - size_.x * 0.45, level_size.x - size_.x)),
      std::min(0.0, at.y - 125 + top_)};
  scroll_ = mix(wanted, scroll_, std::exp(-5 * dt));
  scene_.set_camera({.scroll = scroll_ - Point{0, 4 * std::abs(wobble(now_ - shaken_))}});
}

}  // namespace game

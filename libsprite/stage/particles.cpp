#include <sprite/particles.hpp>

#include <utility>

#include <sprite/limits.hpp>

#include "core/numbers.hpp"
#include "core/report.hpp"
#include "raster/destination.hpp"

namespace sprite {

Particles::Particles() : Particles(ParticleOptions{}) {}

Particles::Particles(const ParticleOptions& options)
    : capacity_(options.capacity), random_(detail::scrambled(options.seed)) {
  detail::require([&](const detail::Report& report) {
    report["capacity"].within(static_cast<double>(capacity_), 1, limits::particles);
  });
  live_.reserve(capacity_);
  frames_.reserve(capacity_);
  stamps_.reserve(capacity_);
}

double Particles::pick(const Spread& spread) {
  const std::uint64_t bits = detail::scrambled(random_ += 0x9e3779b97f4a7c15);
  return std::lerp(spread.low, spread.high, static_cast<double>(bits >> 11) * 0x1p-53);
}

void Particles::set_share(double share) { share_ = detail::unit(share); }

void Particles::add(Particle particle) {
  if (live_.size() < capacity_) return live_.push_back(std::move(particle));
  live_[oldest_] = std::move(particle);
  oldest_ = (oldest_ + 1) % capacity_;
}

const Particles::Particle& Particles::by_age(std::size_t index) const {
  const std::size_t before_wrap = live_.size() - oldest_;
  return live_.at(index >= live_.size() ? index
                  : index < before_wrap ? oldest_ + index
                                        : index - before_wrap);
}

const Decor& Particles::art(std::size_t index) const { return by_age(index).art; }

void Particles::clear() {
  live_.clear();
  oldest_ = 0;
}

void Particles::emit(const Burst& burst, Point at) {
  if (burst.art.empty() || burst.count <= 0) return;
  const auto count = std::min(static_cast<std::size_t>(std::ceil(burst.count * share_)), capacity_);
  for (std::size_t i = 0; i < count; ++i) {
    const auto choice = static_cast<std::size_t>(pick({0, static_cast<double>(burst.art.size())}));
    const double direction = pick(burst.direction);
    const double size = pick(burst.size);
    const double spin = pick(burst.spin);
    const double life = pick(burst.life);
    if (!(life > 0)) continue;
    add({.art = burst.art[std::min(choice, burst.art.size() - 1)],
         .start = at + Point{burst.scatter.x * pick({-1, 1}), burst.scatter.y * pick({-1, 1})},
         .velocity = Point{std::cos(direction), std::sin(direction)} * pick(burst.speed),
         .life = life,
         .gravity = burst.gravity,
         .drag = burst.drag,
         .angle = spin == 0 ? 0 : pick({0, detail::tau}),
         .spin = spin,
         .start_scale = size * burst.start_scale,
         .end_scale = size * burst.end_scale,
         .fade_from = burst.fade_from,
         .growth = burst.growth,
         .age = 0});
  }
}

void Particles::advance(double seconds) {
  if (!(seconds > 0)) return;
  std::ranges::rotate(live_, live_.begin() + static_cast<std::ptrdiff_t>(std::exchange(oldest_, 0)));
  for (Particle& particle : live_) particle.age += seconds;
  std::erase_if(live_, [](const Particle& particle) { return particle.age >= particle.life; });
}

Placement Particles::placement(std::size_t index) const {
  const Particle& p = by_age(index);
  // The exact solution of v' = gravity - drag v.
  const bool dragged = p.drag > 1e-6;
  const double coasted = dragged ? -std::expm1(-p.drag * p.age) / p.drag : p.age;
  const double fallen = dragged ? (p.age - coasted) / p.drag : p.age * p.age / 2;
  const double progress = p.age / p.life;
  return {.x = p.start.x + p.velocity.x * coasted,
          .y = p.start.y + p.velocity.y * coasted + p.gravity * fallen,
          .scale = std::lerp(p.start_scale, p.end_scale, p.growth(progress)),
          .alpha = progress > p.fade_from ? (1 - progress) / (1 - p.fade_from) : 1,
          .snap = false,
          .rotation = p.angle + p.spin * p.age};
}

void Particles::draw(const Target& target, DecorStore& store) {
  const double density = detail::Destination(target).density_for({});
  frames_.clear();
  frames_.reserve(live_.size());
  stamps_.clear();
  for (std::size_t i = 0; i < live_.size(); ++i) {
    const Placement where = placement(i);
    frames_.push_back(store.frame(art(i), std::abs(where.scale) * density));
    stamps_.push_back({&frames_.back(), where});
  }
  sprite::draw(target, stamps_);
}

}  // namespace sprite

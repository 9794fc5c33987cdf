#include "model/crowd.hpp"

#include <random>
#include <unordered_map>

namespace sprite::viewer {
namespace {

constexpr Color grass = rgb(0xb9dba0);
constexpr double margin = 50;  ///< Design units past either edge, where walkers wrap round unseen.
constexpr std::size_t most_kinds =
    32;  ///< Of members, so that a long list of files does not flood the cache.
constexpr std::size_t mixed_kinds = 6;
constexpr double size_spread = 0.5;  ///< In a mixed crowd, either way, as a share of the usual size.
constexpr std::array<Color, 3> mixed_tints{{{0.3, 0.9, 0.1, 0.5}, {0.4, 0.7, 1, 0.6}, {1, 0.2, 0.2, 0.5}}};
constexpr std::size_t baking_chunk = 256;
constexpr std::size_t nodes_a_frame = 2000;

/// How far the ends of a walker's range are from the two edges of the field, in design units along one axis.
struct Span {
  double before;
  double after;
};

/// The same numbers from 0 to 1 on every run.
class Dice {
 public:
  double next() { return engine_() * 0x1p-32; }

 private:
  std::mt19937 engine_;
};

/// As a game without our blitter would: it keeps a surface for each frame, and paints it untinted.
void paint_with_cairo(const Easel& easel, std::span<const Instance> figures) {
  std::unordered_map<std::uint64_t, std::pair<Frame, CairoPtr<cairo_surface_t>>> surfaces;
  const SavedState saved(easel.cr);
  for (const Instance& figure : figures) {
    const Frame frame = easel.renderer.frame(figure);
    auto& [kept, surface] = surfaces[frame.id()];
    if (!surface) {
      kept = frame;
      surface = surface_of(frame);
    }
    const Placement& place = figure.placement;
    const double size = place.scale / frame.density();
    const cairo_matrix_t matrix{place.is_flipped() ? -size : size, 0, 0, size, place.x, place.y};
    cairo_set_matrix(easel.cr, &matrix);
    cairo_set_source_surface(easel.cr, surface.get(), -frame.pivot_x(), -frame.pivot_y());
    cairo_pattern_set_filter(cairo_get_source(easel.cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(easel.cr);
  }
}

}  // namespace

void Crowd::populate(const Cast& cast) {
  demand_.clear();
  const std::size_t kinds = std::min({cast.members().size(), field_.mixed ? mixed_kinds : most_kinds,
                                      static_cast<std::size_t>(field_.count)});
  const double spread = field_.mixed ? size_spread : 0;
  for (std::size_t i = 0; i < kinds; ++i) {
    const Look& look = cast.members()[i * cast.members().size() / kinds].look;
    demand_.push_back({.look = look,
                       .clips = {look.clip("walk")},
                       .scale = field_.scale * (1 - spread),
                       .max_scale = field_.scale * (1 + spread)});
  }

  Dice dice;
  props_.clear();
  for (std::size_t i = 0; i < 60; ++i) {
    props_.emplace_back(meadow_props()[i % meadow_props().size()],
                        Placement{dice.next() * field_.width, dice.next() * field_.height, field_.scale});
  }

  walkers_.clear();
  for (int number = 0; number < field_.count; ++number) {
    PlanItem& kind = demand_[number % kinds];
    const Clip& walk = kind.clips.front();
    const double way = dice.next();
    const Facing facing = turned(Facing::right, field_.all_directions ? static_cast<int>(8 * way)
                                                : way < 0.5           ? 4
                                                                      : 0);
    if (std::ranges::count(kind.facings, facing) == 0) kind.facings.push_back(facing);
    // Pixel art has frames of its own for nearly every size, so it comes in three.
    const double share = kind.look.pixel() ? std::floor(3 * dice.next()) / 2 : dice.next();
    const double scale = std::lerp(kind.scale, kind.max_scale, share);
    const auto tenth = field_.mixed ? static_cast<std::size_t>(10 * dice.next()) : mixed_tints.size();
    const Color tint = tenth < mixed_tints.size() ? mixed_tints[tenth] : Placement().tint;
    const Point velocity = travel_of(facing) * (std::max(walk.stride_speed(), 10.0) * scale);
    // The first stands in the middle, so that a crowd of one is in view.
    const Point at = number == 0 ? Point{0.5, 0.5} : Point{dice.next(), dice.next()};
    walkers_.push_back(
        {facing, at, velocity, dice.next() * walk.seconds(), scale, tint, field_.mixed && number % 10 == 9});
  }
}

Point Crowd::position_of(std::size_t number) const {
  const Walker& walker = walkers_[number];
  // One that walks along an axis wraps round out of sight; one that does not stays in view.
  const auto along = [&](double start, double speed, double size, Span lap, Span still) {
    const Span span = speed == 0 ? still : lap;
    const double length = size + (span.after - span.before) * field_.scale;
    const double laps = start + speed * time / length;
    return std::round(span.before * field_.scale + (laps - std::floor(laps)) * length);
  };
  return {along(walker.start.x, walker.velocity.x, field_.width, {-margin, margin}, {0, 0}),
          along(walker.start.y, walker.velocity.y, field_.height, {-0.4 * margin, 2 * margin},
                {margin, 0.4 * margin})};
}

Instance Crowd::figure_of(std::size_t number) const {
  const PlanItem& kind = demand_[number % demand_.size()];
  const Point at = position_of(number);
  const Walker& walker = walkers_[number];
  const double t = walker.phase + time;
  const double flash = walker.flashes ? 0.8 * (std::ceil(2 * t) - 2 * t) : 0;
  return {kind.look,
          kind.clips.front(),
          t,
          {.x = at.x,
           .y = at.y,
           .scale = walker.scale,
           .flash = flash,
           .facing = walker.facing,
           .tint = walker.tint}};
}

void Crowd::line_up() {
  std::vector<std::pair<int, int>> by_depth;
  by_depth.reserve(walkers_.size());
  for (int number = 0; number < field_.count; ++number) by_depth.emplace_back(position_of(number).y, number);
  std::ranges::sort(by_depth);
  figures_.clear();
  for (const auto& [y, number] : by_depth) figures_.push_back(figure_of(number));
}

void Crowd::paint_all(const Easel& easel, double patience) {
  const Stopwatch stopwatch;
  fill(easel.cr, {0, 0, 1.0 * easel.width, 1.0 * easel.height}, grass);
  for (const auto& [prop, place] : props_) easel.decor.draw(easel.cr, prop, place);
  // One call can skip what is hidden, so the crowd goes in chunks only for as long as they keep baking.
  std::span<const Instance> rest = figures_;
  for (bool baking = true;
       !rest.empty() && (!baking || stopwatch.seconds() <= patience || rest.size() == figures_.size());) {
    const auto chunk = rest.first(baking ? std::min(rest.size(), baking_chunk) : rest.size());
    const CacheStats before = easel.renderer.stats();
    if (settings.painter == Painter::cairo) {
      paint_with_cairo(easel, chunk);
    } else {
      easel.renderer.draw(easel.cr, chunk);
    }
    // A chunk that is all out of sight has no hits, and says nothing about the rest.
    const CacheStats after = easel.renderer.stats();
    baking = after.bakes != before.bakes || after.hits == before.hits;
    rest = rest.subspan(chunk.size());
  }
  painted_ = static_cast<int>(figures_.size() - rest.size());
  dirty_ = {{0, 0, easel.width, easel.height}};
}

void Crowd::paint_changes() {
  if (nodes_.empty()) {
    scene_.resize(field_.width, field_.height);
    scene_.set_background(grass);
    for (const auto& [prop, place] : props_) scene_.world().add(prop, place);
  }
  const auto show = [&](std::size_t number) {
    const Instance figure = figure_of(number);
    // The scenery is at 0, and walkers may be a little above the field.
    nodes_[number].set(figure).set_z(figure.placement.y + margin * field_.scale);
  };
  for (std::size_t i = 0; i < std::min<std::size_t>(nodes_.size(), settings.moving); ++i) show(i);
  const std::size_t target = std::min(walkers_.size(), nodes_.size() + nodes_a_frame);
  while (nodes_.size() < target) {
    nodes_.push_back(scene_.world().add_group());
    show(nodes_.size() - 1);
  }
  const std::span<const PixelRect> repainted = scene_.render();
  dirty_.assign(repainted.begin(), repainted.end());
  painted_ = static_cast<int>(nodes_.size());
}

void Crowd::paint(const Easel& easel, const Cast& cast, double patience) {
  const Field field{settings.count,  easel.width,
                    easel.height,    step_below(settings.size * easel.density),
                    cast.revision(), settings.all_directions,
                    settings.mixed};
  const bool renewed = std::exchange(field_, field) != field;
  if (renewed) {
    populate(cast);
    forget_times();
  }
  if (renewed || settings.painter != Painter::scene) {
    scene_.world().remove_children();
    nodes_.clear();
  }
  const std::uint64_t bakes = easel.renderer.stats().bakes;
  Series& times = seconds_[static_cast<int>(settings.painter)];
  if (settings.painter == Painter::scene) {
    const Stopwatch stopwatch;
    paint_changes();
    times.add(stopwatch.seconds());
    const SavedState saved(easel.cr);
    cairo_set_source_surface(easel.cr, scene_.image().surface(), 0, 0);
    cairo_paint(easel.cr);
  } else {
    line_up();
    const Stopwatch stopwatch;
    paint_all(easel, patience);
    // A picture cut short counts as what all of it would have taken.
    times.add(stopwatch.seconds() * settings.count / painted_);
  }
  // Filling the cache for a new crowd says nothing about the painter that happened to come first.
  if (renewed && easel.renderer.stats().bakes != bakes) times.clear();
}

}  // namespace sprite::viewer

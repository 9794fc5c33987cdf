#include "model/crowd.hpp"

#include <random>
#include <unordered_map>

namespace sprite::viewer {
namespace {

constexpr Color grass = rgb(0xb9dba0);
constexpr double margin = 50;  ///< Design units past either edge, where walkers wrap round unseen.
constexpr std::size_t most_kinds =
    64;  ///< Of members, so that a long list of files does not flood the cache.
constexpr std::size_t baking_chunk = 256;
constexpr std::size_t nodes_a_frame = 2000;

/// The same numbers from 0 to 1 on every run.
class Dice {
 public:
  double next() { return engine_() * 0x1p-32; }

 private:
  std::mt19937 engine_;
};

/// As a game without our blitter would: it keeps a surface for each frame, and paints it on whole pixels.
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
    const cairo_matrix_t matrix{place.flip ? -size : size, 0, 0, size, place.x, place.y};
    cairo_set_matrix(easel.cr, &matrix);
    cairo_set_source_surface(easel.cr, surface.get(), -frame.pivot_x(), -frame.pivot_y());
    cairo_pattern_set_filter(cairo_get_source(easel.cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(easel.cr);
  }
}

}  // namespace

void Crowd::populate(const Cast& cast) {
  demand_.clear();
  const std::size_t kinds =
      std::min({cast.members().size(), most_kinds, static_cast<std::size_t>(field_.count)});
  for (const Member& member : std::span(cast.members()).first(kinds))
    demand_.push_back({member.look, {member.character.clip("walk")}, field_.scale});

  Dice dice;
  props_.clear();
  for (std::size_t i = 0; i < 60; ++i) {
    props_.emplace_back(meadow_props()[i % meadow_props().size()],
                        Placement{dice.next() * field_.width, dice.next() * field_.height, field_.scale});
  }

  std::vector<std::pair<double, Walker>> by_depth;
  for (int number = 0; number < field_.count; ++number) {
    const Clip& walk = demand_[number % kinds].clips.front();
    const double speed = std::max(walk.stride_speed(), 10.0) * field_.scale * (dice.next() < 0.5 ? -1 : 1);
    // The first stands in the middle, so that a crowd of one is in view.
    const Point at = number == 0 ? Point{0.5, 0.5} : Point{dice.next(), dice.next()};
    by_depth.push_back({at.y, {number, at.x, speed, dice.next() * walk.seconds()}});
  }
  std::ranges::stable_sort(by_depth, {}, [](const auto& entry) { return entry.first; });

  walkers_.clear();
  figures_.clear();
  for (const auto& [depth, walker] : by_depth) {
    const PlanItem& kind = demand_[walker.number % kinds];
    const double y = std::lerp(margin * field_.scale, field_.height + 0.4 * margin * field_.scale, depth);
    walkers_.push_back(walker);
    figures_.push_back({kind.look, kind.clips.front(), 0,
                        Placement{.y = std::round(y), .scale = field_.scale, .flip = walker.speed < 0}});
  }
}

void Crowd::move(std::size_t index) {
  const Walker& walker = walkers_[index];
  const double hidden = margin * field_.scale;
  const double lap = field_.width + 2 * hidden;
  const double laps = walker.start + walker.speed * time / lap;
  figures_[index].t = walker.phase + time;
  figures_[index].placement.x = std::round((laps - std::floor(laps)) * lap - hidden);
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
    const std::uint64_t bakes = easel.renderer.stats().bakes;
    if (settings.painter == Painter::cairo) {
      paint_with_cairo(easel, chunk);
    } else {
      easel.renderer.draw(easel.cr, chunk);
    }
    baking = easel.renderer.stats().bakes != bakes;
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
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    if (walkers_[i].number >= settings.moving) continue;
    move(i);
    nodes_[i].set(figures_[i]);
  }
  const std::size_t target = std::min(walkers_.size(), nodes_.size() + nodes_a_frame);
  for (std::size_t i = nodes_.size(); i < target; ++i) {
    move(i);
    nodes_.push_back(scene_.world().add(figures_[i]));
  }
  const std::span<const PixelRect> repainted = scene_.render();
  dirty_.assign(repainted.begin(), repainted.end());
  painted_ = static_cast<int>(nodes_.size());
}

void Crowd::paint(const Easel& easel, const Cast& cast, double patience) {
  const Field field{settings.count, easel.width, easel.height, step_below(settings.size * easel.density),
                    cast.revision()};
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
    for (std::size_t i = 0; i < walkers_.size(); ++i) move(i);
    const Stopwatch stopwatch;
    paint_all(easel, patience);
    // A picture cut short counts as what all of it would have taken.
    times.add(stopwatch.seconds() * settings.count / painted_);
  }
  // Filling the cache for a new crowd says nothing about the painter that happened to come first.
  if (renewed && easel.renderer.stats().bakes != bakes) times.clear();
}

}  // namespace sprite::viewer

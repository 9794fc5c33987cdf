#include "model/studio.hpp"

#include <array>
#include <tuple>

namespace sprite::viewer {
namespace {

constexpr int curve_steps = 96;
constexpr double ground_level = 0.88;  ///< Of the view's height.
constexpr double checker_side = 192;
constexpr int turnaround_columns = 4;
// What a turnaround leaves free for words, in units of the interface.
constexpr double title_room = 34;
constexpr double caption_room = 20;

/// The room for each figure of a turnaround, in a pane of this size.
Point turnaround_cell(Point pane, double density) {
  return {pane.x / turnaround_columns,
          std::max((pane.y - title_room * density) / 2 - caption_room * density, 1.0)};
}

bool accepts(const Character& character, const LookOptions& options) {
  try {
    std::ignore = character.look(options);
    return true;
  } catch (const Error&) {
    return false;
  }
}

/// Those of `wanted` that fit. Of two that cannot be worn together, the later one stays.
std::vector<std::string> wearable(const Character& character, const std::vector<std::string>& wanted) {
  std::vector<std::string> worn;
  for (const std::string& name : wanted) {
    if (!accepts(character, {.wear = {name}})) continue;
    std::erase_if(worn,
                  [&](const std::string& other) { return !accepts(character, {.wear = {other, name}}); });
    worn.push_back(name);
  }
  return worn;
}

const Decor& checker_tile() {
  static const Decor tile("checker", [](cairo_t* cr) {
    constexpr int squares = 16;
    constexpr double side = checker_side / squares;
    fill(cr, {0, 0, checker_side, checker_side}, rgb(0xf4f4f6));
    for (int row = 0; row < squares; ++row) {
      for (int column = row % 2; column < squares; column += 2)
        fill(cr, {column * side, row * side, side, side}, rgb(0xd8d9df));
    }
  });
  return tile;
}

}  // namespace

std::vector<PoseCurve> curves_of(const Clip& clip) {
  std::vector<Pose> poses;
  // The very end of a loop is its start again, which would put a cliff in the stride.
  for (int step = 0; step <= curve_steps; ++step)
    poses.push_back(clip.pose(clip.seconds() * std::min(1.0 * step / curve_steps, 1 - 1e-9)));
  std::vector<PoseCurve> curves;
  for (const PoseChannel& channel : pose_channels()) {
    PoseCurve curve{channel, {}};
    for (const Pose& pose : poses) curve.values.push_back(pose.*channel.field);
    const double rest = Pose().*channel.field;
    if (std::ranges::any_of(curve.values, [&](double value) { return std::abs(value - rest) > 1e-4; }))
      curves.push_back(std::move(curve));
  }
  return curves;
}

Studio::Studio(const Member& member) : look_(member.look), clip_(member.look.clip("walk")) { show(member); }

void Studio::show(const Member& member) {
  look_ = member.look;
  extent_ = at_rest_ = member.extent;
  measured_.reset();
  outfit_.effects = member.effects;
  outfit_.portrait = member.portrait;
  outfit_.pixel = member.look.pixel();
  dress(outfit_);
}

void Studio::dress(LookOptions outfit) {
  const Character character = look_.character();
  if (outfit.skin == "default" || !accepts(character, {.skin = outfit.skin})) outfit.skin.clear();
  outfit.effects = outfit_.effects;
  outfit.portrait = outfit_.portrait;
  outfit.pixel = outfit_.pixel;
  outfit.wear = wearable(character, outfit.wear);
  const Look uncolored = character.look({.wear = outfit.wear});
  std::erase_if(outfit.colors, [&](const auto& color) { return !uncolored.palette().find(color.first); });
  look_ = character.look(outfit);
  // This character may spell an accessory in its own way.
  const std::vector<std::string> usual = character.look().worn();
  for (std::string& name : outfit.wear) {
    const Look alone = character.look({.wear = {name}});
    const auto is_new = [&](const std::string& worn) { return std::ranges::count(usual, worn) == 0; };
    if (const auto own = std::ranges::find_if(alone.worn(), is_new); own != alone.worn().end()) name = *own;
  }
  outfit_ = std::move(outfit);
  // A weapon changes how a clip is played.
  clip_ = look_.find_clip(clip_.name()).value_or(look_.clip("idle"));
  curves_ = curves_of(clip_);
  advance(0);
}

void Studio::set_color(const std::string& name, const Color& color) {
  LookOptions outfit = outfit_;
  std::erase_if(outfit.colors, [&](const auto& entry) { return entry.first == name; });
  outfit.colors.emplace_back(name, color.hex());
  dress(std::move(outfit));
}

void Studio::toggle_accessory(const std::string& name) {
  LookOptions outfit = outfit_;
  if (std::erase(outfit.wear, name) == 0) outfit.wear.push_back(name);
  dress(std::move(outfit));
}

void Studio::play(std::string_view clip) {
  const std::optional<Clip> found = look_.find_clip(clip);
  if (!found) return;
  clip_ = *found;
  curves_ = curves_of(clip_);
  time_ = 0;
}

void Studio::advance(double seconds) { time_ = repeating(clip_, time_ + seconds * speed); }

void Studio::scrub(double phase) { time_ = std::clamp(phase, 0.0, 1 - 1e-6) * clip_.seconds(); }

void Studio::step(int frames) {
  const int count = clip_.frames();
  time_ = clip_.frame_start(((sample().frame + frames) % count + count) % count);
}

std::vector<std::string> Studio::clip_names() const { return look_.character().clip_names(); }

void Studio::zoom(bool in) {
  double next = step_below(settings.scale * (in ? 2 : 0.999));
  while (in && step_below(0.999 * next) > settings.scale) next = step_below(0.999 * next);
  settings.scale = std::clamp(next, min_scale, max_scale);
  settings.fit = false;
}

void Studio::measure() {
  const Facing facing = settings.turnaround ? Facing::right : settings.facing;
  const std::pair wanted(clip_, facing);
  if (std::exchange(measured_, wanted) == wanted) return;
  extent_ = at_rest_;
  if (travel_of(facing).y == 0) return;
  // Steps and blows that go toward the viewer or away reach down or up the screen, where room is short.
  try {
    const Rect reach = extent_of(look_, clip_, {facing});
    extent_ = extent_.united({extent_.x, reach.y, extent_.width, reach.height});
  } catch (const Error&) {
    return;  // Drawing the same frames reports it.
  }
}

void Studio::lay_out(int width, int height, double density) {
  measure();
  density_ = density;
  if (!settings.fit) return;
  const Point pane{settings.compare ? width / 2.0 : width, 1.0 * height};
  const Point room = settings.turnaround ? turnaround_cell(pane, density) : pane;
  const double fitting = std::min(0.85 * room.x / extent_.width, 0.8 * room.y / extent_.height) / density;
  settings.scale = std::clamp(step_below(fitting), min_scale, 6.0);
}

Instance Studio::figure_in(const Rect& cell, Facing facing) const {
  const double scale = settings.scale * density_;
  const double off_centre = (extent_.x + extent_.width / 2) * scale * travel_of(facing).x;
  // A figure too tall for the view shows its middle rather than its feet.
  const double middle = cell.height / 2 - (extent_.y + extent_.height / 2) * scale;
  const double ground = ground_level * cell.height - std::max(0.0, extent_.bottom() - 8) * scale;
  return {look_, clip_, time_,
          Placement{.x = std::round(cell.x + cell.width / 2 + (settings.flip ? off_centre : -off_centre)),
                    .y = std::round(cell.y + std::max(ground, middle)),
                    .scale = scale,
                    .flip = settings.flip,
                    .facing = facing}};
}

std::vector<Instance> Studio::figures_in(const Rect& pane) const {
  if (!settings.turnaround) return {figure_in(pane, settings.facing)};
  const Point size = turnaround_cell({pane.width, pane.height}, density_);
  std::vector<Instance> figures;
  for (int i = 0; i < 8; ++i) {
    const int row = i / turnaround_columns;
    const Rect cell{pane.x + i % turnaround_columns * size.x,
                    pane.y + (title_room + row * caption_room) * density_ + row * size.y, size.x, size.y};
    figures.push_back(figure_in(cell, facings()[i]));
  }
  return figures;
}

void Studio::paint_backdrop(const Easel& easel, const Rect& pane, double ground) const {
  if (settings.backdrop == Backdrop::plain) {
    fill(easel.cr, pane, settings.color);
  } else if (settings.backdrop == Backdrop::checker) {
    const double side = checker_side * step_below(easel.density);
    for (int row = 0; row * side < pane.height; ++row) {
      for (int column = 0; column * side < pane.width; ++column) {
        easel.decor.draw(easel.cr, checker_tile(),
                         {.x = pane.x + column * side, .y = row * side, .scale = side / checker_side});
      }
    }
  } else {
    const double horizon = std::min(std::round(ground - 0.1 * pane.height), pane.height);
    cairo_rectangle(easel.cr, pane.x, 0, pane.width, horizon);
    fill_fading(easel.cr, 0, rgb(0xbfdcf3), horizon, rgb(0xf0f6f4));
    fill(easel.cr, {pane.x, horizon, pane.width, pane.height}, rgb(0xb9dba0));
    constexpr std::array<Point, 7> spots{
        {{0.06, 0.3}, {0.13, 0.75}, {0.2, 0.16}, {0.92, 0.28}, {0.8, 0.84}, {0.85, 0.12}, {0.96, 0.7}}};
    for (std::size_t i = 0; i < spots.size(); ++i) {
      easel.decor.draw(easel.cr, meadow_props()[i % meadow_props().size()],
                       {.x = pane.x + spots[i].x * pane.width,
                        .y = std::lerp(horizon, pane.height, spots[i].y),
                        .scale = step_below(1.5 * easel.density)});
    }
  }
}

void Studio::paint_onion(const Easel& easel, const Instance& figure) const {
  const int count = clip_.frames();
  for (const int offset : {-2, 2, -1, 1}) {
    const int frame = sample().frame + offset;
    if (!clip_.loops() && (frame < 0 || frame >= count)) continue;
    Instance ghost = figure;
    ghost.t = clip_.frame_start((frame % count + count) % count);
    // Each stands where the character was or will be, so that planted feet coincide.
    const Point travel = clip_.stride_velocity(figure.placement.facing) *
                         (figure.placement.scale * offset * clip_.seconds() / count);
    ghost.placement.x += settings.flip ? -travel.x : travel.x;
    ghost.placement.y += travel.y;
    cairo_push_group(easel.cr);
    easel.renderer.draw(easel.cr, ghost);
    cairo_set_operator(easel.cr, CAIRO_OPERATOR_ATOP);
    set_source(easel.cr, offset < 0 ? Color{0.95, 0.25, 0.25, 0.7} : Color{0.1, 0.45, 0.95, 0.7});
    cairo_paint(easel.cr);
    cairo_pop_group_to_source(easel.cr);
    cairo_paint_with_alpha(easel.cr, 0.45 / std::abs(offset));
  }
}

void Studio::paint_anatomy(const Easel& easel, const Rect& pane, const Anatomy& anatomy) const {
  if (!settings.joints && !settings.sockets && !settings.boxes) return;
  // Marks and names take their size from the surface's device scale.
  const CairoPtr<cairo_surface_t> surface(cairo_surface_create_for_rectangle(
      cairo_get_target(easel.cr), pane.x, pane.y, pane.width, pane.height));
  cairo_surface_set_device_scale(surface.get(), easel.density, easel.density);
  const CairoPtr<cairo_t> cr(cairo_create(surface.get()));
  cairo_scale(cr.get(), 1 / easel.density, 1 / easel.density);
  cairo_translate(cr.get(), -pane.x, -pane.y);
  draw_anatomy(cr.get(), anatomy,
               {.joints = settings.joints,
                .sockets = settings.sockets,
                .boxes = settings.boxes,
                .labels = !settings.compare && !settings.turnaround});
}

void Studio::paint(const Easel& easel) {
  const double split = settings.compare ? std::floor(easel.width / 2.0) : easel.width;
  for (const bool cached : {true, false}) {
    const Rect pane = Rect::between(cached ? 0 : split, 0, cached ? split : easel.width, easel.height);
    if (pane.empty()) continue;
    const SavedState saved(easel.cr);
    cairo_rectangle(easel.cr, pane.x, pane.y, pane.width, pane.height);
    cairo_clip(easel.cr);
    const std::vector<Instance> figures = figures_in(pane);
    paint_backdrop(easel, pane, figures.front().placement.y);
    if (cached && settings.onion) {
      for (const Instance& figure : figures) paint_onion(easel, figure);
    }
    const Stopwatch stopwatch;
    if (cached) {
      easel.renderer.draw(easel.cr, figures);
    } else {
      Renderer({.cache = false, .on_error = easel.renderer.options().on_error}).draw(easel.cr, figures);
    }
    (cached ? cached_seconds : uncached_seconds).add(stopwatch.seconds());
    for (const Instance& figure : figures) {
      Pose pose = cached ? figure.pose() : clip_.pose(time_);
      pose.facing = view_of(figure.placement.facing);
      paint_anatomy(easel, pane, look_.anatomy(pose).transformed(figure.placement.transform()));
    }
  }
}

std::vector<PlanItem> Studio::demand() const {
  return {{.look = look_,
           .clips = {clip_},
           .scale = settings.scale * density_,
           .facings = settings.turnaround ? facings() : std::vector{settings.facing}}};
}

}  // namespace sprite::viewer

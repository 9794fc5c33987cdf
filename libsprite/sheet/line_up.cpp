#include "sheet/line_up.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include <sprite/animation.hpp>
#include <sprite/cairo.hpp>
#include <sprite/draw.hpp>
#include <sprite/error.hpp>
#include <sprite/limits.hpp>
#include <sprite/renderer.hpp>

#include "sheet/codecs.hpp"
#include "sheet/stipple.hpp"

// Characters side by side, as an animated picture.

namespace sprite::detail {
namespace {

/// What one character does through the whole picture.
struct Actor {
  Look look;
  double scale = 1;
  std::vector<Pose> poses{};
  std::map<Facing, std::vector<Frame>> frames{};  ///< By view, one for each pose.
  std::map<Facing, Frame> shadows{};              ///< By view, if they are not part of the frames.
  Point feet{};
};

/// How all the actors are turned.
struct Heading {
  Facing view = Facing::right;
  bool flip = false;
};

/// One frame of the picture.
struct Moment {
  std::size_t pose = 0;
  std::size_t heading = 0;
  double seconds = 0;
};

struct Script {
  std::vector<Actor> actors;
  std::vector<Heading> headings;
  std::vector<Moment> moments;
};

std::vector<Heading> headings_for(const AnimationOptions& options) {
  std::vector<Facing> order{options.facing};
  if (options.directions > 0) {
    const std::span<const Facing> all = facings(options.directions);
    order.assign(all.begin(), all.end());
    std::ranges::rotate(order, std::ranges::find(order, options.facing));
  }
  std::vector<Heading> headings;
  headings.reserve(order.size());
  for (const Facing facing : order)
    headings.push_back({view_of(facing), is_mirrored(facing) != options.flip});
  return headings;
}

/// How many times a clip plays in `seconds`: a whole number for a loop.
double turns_in(const Clip& clip, double seconds) {
  const double turns = seconds / clip.seconds();
  return clip.loops() ? std::max(std::round(turns), 1.0) : turns;
}

/// Adds a stretch in which each actor plays its own one of `clips`, in each heading.
void add_scene(Script& script, const std::vector<Clip>& clips, const AnimationOptions& options,
               AnimationFormat format) {
  const double seconds =
      options.seconds > 0 ? options.seconds : std::ranges::max(clips, {}, &Clip::seconds).seconds();
  double own = 1;
  for (const Clip& clip : clips) own = std::max(own, std::round(clip.frames() * turns_in(clip, seconds)));
  // Evenly spaced frames play more smoothly than those that the encoder would be left with.
  const double most = std::floor(1.0 * milliseconds_of(seconds) / shortest_frame(format));
  const double fps = std::min(options.fps, most / seconds);
  const int frames = frame_count(clips.front().name(), seconds, fps, static_cast<int>(std::min(own, most)));
  const std::size_t first = script.actors.front().poses.size();
  for (std::size_t heading = 0; heading < script.headings.size(); ++heading) {
    for (int i = 0; i < frames; ++i) script.moments.push_back({first + i, heading, seconds / frames});
  }
  for (std::size_t actor = 0; actor < clips.size(); ++actor) {
    const Clip& clip = clips[actor];
    for (const Pose& pose : poses_of(clip, frames, turns_in(clip, seconds)))
      script.actors[actor].poses.push_back(pose);
  }
}

Script script_for(std::span<const Look> looks, const AnimationOptions& options, AnimationFormat format) {
  Script script;
  script.headings = headings_for(options);
  for (const Look& look : looks)
    script.actors.push_back({look, scale_for(look, options.scale, options.height)});
  for (std::size_t scene = 0; scene < (options.mix ? 1 : options.clips.size()); ++scene) {
    std::vector<Clip> clips;
    for (const Look& look : looks)
      clips.push_back(look.clip(options.clips[options.mix ? clips.size() % options.clips.size() : scene]));
    add_scene(script, clips, options, format);
  }
  return script;
}

/// Bakes each view once, for `share` of the job.
void shoot_script(Script& script, const AnimationOptions& options, bool dots, ExportJob& job, double share) {
  std::set<Facing> views;
  for (const Heading& heading : script.headings) views.insert(heading.view);
  share /= static_cast<double>(views.size() * script.actors.size() * script.actors.front().poses.size());
  Footage footage(job);
  for (Actor& actor : script.actors) {
    for (const Facing view : views) {
      const Framing framing{actor.scale, dots ? 0 : options.shadow, view};
      actor.frames[view] = footage.shoot({actor.look, framing}, actor.poses, share);
      if (dots) actor.shadows[view] = shadow_for(actor.look, framing);
    }
  }
}

/// All that an actor ever covers, about its feet.
PixelRect room_for(const Actor& actor, std::span<const Heading> headings) {
  PixelRect room;
  for (const auto& [view, flip] : headings) {
    for (const Frame& frame : actor.frames.at(view)) room = room.united(extent_of(frame, flip));
    if (!actor.shadows.empty() && !actor.look.portrait())
      room = room.united(extent_of(actor.shadows.at(view), flip));
  }
  return room;
}

/// Stands the actors in rows, each row on one ground line, and returns the size of the picture. A last row
/// that is short is centred.
PixelRect arrange(Script& script, const AnimationOptions& options) {
  std::vector<Actor>& actors = script.actors;
  const std::size_t columns = options.columns > 0
                                  ? std::min(static_cast<std::size_t>(options.columns), actors.size())
                                  : actors.size();
  std::vector<PixelRect> extents(actors.size());
  std::vector<PixelRect> rows((actors.size() + columns - 1) / columns);
  int cell = 0;
  for (std::size_t i = 0; i < actors.size(); ++i) {
    extents[i] = room_for(actors[i], script.headings);
    rows[i / columns] = rows[i / columns].united(extents[i]);
    cell = std::max(cell, extents[i].width);
  }
  const double step = cell + options.padding;
  double top = options.padding;
  for (std::size_t i = 0; i < actors.size(); ++i) {
    const std::size_t column = i % columns;
    const PixelRect& row = rows[i / columns];
    const std::size_t in_row = std::min(columns, actors.size() - (i - column));
    const double left = options.padding + step * (column + (columns - in_row) / 2.0);
    actors[i].feet = {std::floor(left + (cell - extents[i].width) / 2.0) - extents[i].x, top - row.y};
    if (column + 1 == in_row) top += row.height + options.padding;
  }
  return pixels_touched({0, 0, options.padding + step * columns, top});
}

Placement placement_of(const Actor& actor, const Heading& heading) {
  return {.x = actor.feet.x, .y = actor.feet.y, .scale = actor.scale, .flip = heading.flip};
}

/// The actors' shadows as dots, which darken whatever a transparent GIF is shown on.
void stipple_ground(Image& ground, const std::vector<Actor>& actors, const Heading& heading, double opacity) {
  for (const Actor& actor : actors) {
    Placement placement = placement_of(actor, heading);
    placement.alpha = opacity;
    draw(ground.context(), actor.shadows.at(heading.view), placement);
  }
  stipple(ground);
}

/// Fills the middle of `canvas` with `picture`, each of whose pixels becomes `zoom` wide.
void centre(const Image& picture, int zoom, Image& canvas, const Color& background) {
  canvas.fill(background);
  cairo_t* cr = canvas.context();
  const SavedState saved(cr);
  const int left = (canvas.width() - zoom * picture.width()) / 2;
  const int top = (canvas.height() - zoom * picture.height()) / 2;
  cairo_translate(cr, left, top);
  cairo_scale(cr, zoom, zoom);
  cairo_set_source_surface(cr, picture.surface(), 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
  cairo_rectangle(cr, 0, 0, picture.width(), picture.height());
  cairo_fill(cr);
}

}  // namespace

struct LineUp::State {
  AnimationOptions options;
  bool dots;
  Script script;
  PixelRect size{};
};

LineUp::LineUp(std::span<const Look> looks, const AnimationOptions& options, AnimationFormat format,
               ExportJob& job, double share) {
  const bool dots =
      format == AnimationFormat::gif && options.shadow > 0 && !options.matte && options.background.a == 0;
  state_ = std::make_unique<State>(State{options, dots, script_for(looks, options, format)});
  shoot_script(state_->script, options, dots, job, share);
  state_->size = arrange(state_->script, options);
}

LineUp::LineUp(LineUp&&) noexcept = default;
LineUp& LineUp::operator=(LineUp&&) noexcept = default;
LineUp::~LineUp() = default;

PixelRect LineUp::size() const { return state_->size; }

double LineUp::fps() const {
  double seconds = 0;
  for (const Moment& moment : state_->script.moments) seconds += moment.seconds;
  return static_cast<double>(state_->script.moments.size()) / seconds;
}

std::string LineUp::encode(const PixelRect& canvas, int zoom, const EncoderOptions& encoding, ExportJob& job,
                           double share) const {
  const auto& [options, dots, script, size] = *state_;
  AnimationEncoder encoder(canvas.width, canvas.height, encoding);
  Image image(size.width, size.height);
  std::optional<Image> framed;
  if (canvas != size) framed.emplace(canvas.width, canvas.height);
  for (const Moment& moment : script.moments) {
    const Heading& heading = script.headings[moment.heading];
    image.fill(options.background);
    if (dots) stipple_ground(image, script.actors, heading, options.shadow);
    for (const Actor& actor : script.actors)
      draw(image.context(), actor.frames.at(heading.view)[moment.pose], placement_of(actor, heading));
    if (framed) centre(image, zoom, *framed, options.background);
    encoder.add(framed ? framed->surface() : image.surface(), moment.seconds);
    job.advance(share / static_cast<double>(script.moments.size()));
  }
  return encoder.finish();
}

}  // namespace sprite::detail

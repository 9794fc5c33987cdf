#include <fmt/format.h>

#include <algorithm>

#include <sprite/animation.hpp>
#include <sprite/cairo.hpp>
#include <sprite/draw.hpp>
#include <sprite/error.hpp>
#include <sprite/limits.hpp>
#include <sprite/renderer.hpp>

#include "sheet/clip_choice.hpp"
#include "sheet/codecs.hpp"
#include "sheet/footage.hpp"
#include "sheet/stipple.hpp"

// Characters side by side, as an animated picture.

namespace sprite {
namespace detail {
namespace {

/// What one character does through the whole picture.
struct Actor {
  Look look;
  double scale = 1;
  std::vector<Pose> poses{};
  std::vector<Frame> frames{};
  std::optional<Frame> shadow{};  ///< Set if it is not part of the frames.
  Point feet{};
};

struct Script {
  std::vector<Actor> actors;
  std::vector<double> seconds;  ///< Of each frame.
};

/// How many times a clip plays in `seconds`: a whole number for a loop.
double turns_in(const Clip& clip, double seconds) {
  const double turns = seconds / clip.seconds();
  return clip.loops() ? std::max(std::round(turns), 1.0) : turns;
}

/// Adds a stretch in which each actor plays its own one of `clips`.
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
  script.seconds.insert(script.seconds.end(), static_cast<std::size_t>(frames), seconds / frames);
  for (std::size_t actor = 0; actor < clips.size(); ++actor) {
    const Clip& clip = clips[actor];
    for (const Pose& pose : poses_of(clip, frames, turns_in(clip, seconds)))
      script.actors[actor].poses.push_back(pose);
  }
}

Script script_for(std::span<const Look> looks, const AnimationOptions& options, AnimationFormat format) {
  Script script;
  for (const Look& look : looks)
    script.actors.push_back({look, scale_for(look, options.scale, options.height)});
  for (std::size_t scene = 0; scene < (options.mix ? 1 : options.clips.size()); ++scene) {
    std::vector<Clip> clips;
    for (const Look& look : looks)
      clips.push_back(
          look.character().clip(options.clips[options.mix ? clips.size() % options.clips.size() : scene]));
    add_scene(script, clips, options, format);
  }
  return script;
}

bool loops_by_default(std::span<const Look> looks, const AnimationOptions& options) {
  return options.clips.size() > 1 || std::ranges::any_of(looks, [&](const Look& look) {
           return look.character().clip(options.clips.front()).loops();
         });
}

/// Stands the actors in rows, each row on one ground line, and returns the size of the picture. A last row
/// that is short is centred.
PixelRect arrange(std::vector<Actor>& actors, const AnimationOptions& options) {
  const std::size_t columns = options.columns > 0
                                  ? std::min(static_cast<std::size_t>(options.columns), actors.size())
                                  : actors.size();
  std::vector<PixelRect> extents(actors.size());
  std::vector<PixelRect> rows((actors.size() + columns - 1) / columns);
  int cell = 0;
  for (std::size_t i = 0; i < actors.size(); ++i) {
    for (const Frame& frame : actors[i].frames) extents[i] = extents[i].united(extent_of(frame));
    if (const std::optional<Frame>& shadow = actors[i].shadow) {
      PixelRect area = extent_of(*shadow);
      if (options.flip) area.x = -area.right();
      extents[i] = extents[i].united(area);
    }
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

/// The actors' shadows as dots, which darken whatever a transparent GIF is shown on.
Image stippled_ground(const std::vector<Actor>& actors, const PixelRect& size,
                      const AnimationOptions& options) {
  Image ground(size.width, size.height);
  for (const Actor& actor : actors) {
    Placement placement{.x = actor.feet.x, .y = actor.feet.y, .scale = actor.scale, .flip = options.flip};
    placement.alpha = options.shadow;
    if (actor.shadow) draw(ground.context(), *actor.shadow, placement);
  }
  stipple(ground);
  return ground;
}

/// The options with "all" spelled out. Throws `Error` if one is out of range or would have no effect.
AnimationOptions checked(AnimationOptions options, std::span<const Look> looks, AnimationFormat format) {
  if (looks.empty()) throw Error("there is no character to export");
  options.clips = with_all_spelled_out(looks, options.clips);
  require([&](const Report& report) {
    check_footage(options, report);
    (void)report["seconds"].within(options.seconds, 0, limits::clip_seconds);
    if (options.clips.empty() || options.clips.size() > limits::clips)
      report["clips"].add("name from 1 to " + std::to_string(limits::clips));
  });
  if (options.mix && options.clips.size() > looks.size()) {
    throw UnusedOption("clips", fmt::format("a mix gives each character one clip, and none is left for '{}'",
                                            options.clips[looks.size()]));
  }
  if (format != AnimationFormat::gif) return options;
  if (options.matte && options.background.a >= 1) throw UnusedOption("matte", "the background is opaque");
  if (!options.matte && options.background.a > 0 && options.background.a < 1)
    throw Error(
        "a GIF cannot have a translucent background: make it opaque, or give a matte to blend it with");
  return options;
}

std::string encode_line_up(std::span<const Look> looks, const AnimationOptions& options,
                           AnimationFormat format) {
  const EncoderOptions encoding{format, options.loop.value_or(loops_by_default(looks, options)),
                                options.matte, options.quality, options.effort};
  check_encoder(encoding);
  const bool dots =
      format == AnimationFormat::gif && options.shadow > 0 && !options.matte && options.background.a == 0;

  Script script = script_for(looks, options, encoding.format);
  const auto frames = static_cast<double>(script.seconds.size());
  constexpr double baking = 0.2;
  ExportJob job(options.jobs, options.progress);
  Footage footage(job);
  for (Actor& actor : script.actors) {
    actor.frames = footage.shoot(actor.look, {actor.scale, dots ? 0 : options.shadow, options.flip},
                                 actor.poses, baking / frames / static_cast<double>(looks.size()));
    if (dots) actor.shadow = bake_shadow(actor.look, actor.scale);
  }
  const PixelRect size = arrange(script.actors, options);
  AnimationEncoder encoder(size.width, size.height, encoding);
  Image image(size.width, size.height);
  const std::optional<Image> ground =
      dots ? std::optional(stippled_ground(script.actors, size, options)) : std::nullopt;
  for (std::size_t i = 0; i < script.seconds.size(); ++i) {
    image.fill(options.background);
    if (ground) {
      cairo_set_source_surface(image.context(), ground->surface(), 0, 0);
      cairo_paint(image.context());
    }
    for (const Actor& actor : script.actors)
      draw(image.context(), actor.frames[i], {.x = actor.feet.x, .y = actor.feet.y, .scale = actor.scale});
    encoder.add(image.surface(), script.seconds[i]);
    job.advance((1 - baking) / frames);
  }
  return encoder.finish();
}

}  // namespace
}  // namespace detail

void export_animation(std::span<const Look> looks, const std::filesystem::path& file,
                      const AnimationOptions& options) {
  const AnimationFormat format = animation_format(file);
  export_file(file, detail::encode_line_up(looks, detail::checked(options, looks, format), format),
              {looks, options.force, options.progress});
}

}  // namespace sprite

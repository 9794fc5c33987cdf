#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <iterator>
#include <map>
#include <memory>
#include <mutex>
#include <set>

#include <sprite/sheet.hpp>

#include "core/names.hpp"
#include "motion/frame_timing.hpp"
#include "sheet/baked_sheet.hpp"
#include "sheet/gear_footage.hpp"
#include "sheet/packing.hpp"
#include "sheet/sheet_options.hpp"
#include "sheet/text.hpp"
#include "sheet/writers.hpp"

// From looks to the sheet model: name, time and bake the frames, and then have them laid out and drawn.

namespace sprite {
namespace detail {
namespace {

/// A look, and what is wanted of it.
struct Subject {
  Look look;
  std::string name;
  std::vector<Clip> clips;
  std::shared_ptr<const Gear> gear{};  ///< Null unless it has separate items.
};

/// Bakes the shots of one view of a clip, given its key and its poses.
using ClipShooter =
    std::function<std::vector<Shot>(const std::string&, std::span<const Pose>, const Framing&)>;

/// The facings that a sheet holds of each clip.
std::vector<Facing> facings_held(const SheetOptions& options) {
  if (options.directions == 0) return {options.facing};
  std::vector<Facing> held;
  std::ranges::copy_if(facings(options.directions), std::back_inserter(held),
                       [&](Facing facing) { return !options.mirror || !is_mirrored(facing); });
  return held;
}

/// Grows the canvas to hold `area`. The pivot stays in the middle, so a mirrored sprite does not jump.
void grow_canvas(SheetCharacter& character, const PixelRect& area) {
  const int below = std::max(character.height - character.pivot_y, area.bottom());
  character.pivot_x = std::max({character.pivot_x, -area.x, area.right()});
  character.pivot_y = std::max(character.pivot_y, -area.y);
  character.width = 2 * character.pivot_x;
  character.height = character.pivot_y + below;
}

void share_one_canvas(std::span<SheetCharacter> characters) {
  PixelRect all;
  for (const SheetCharacter& character : characters) all = all.united(canvas_of(character));
  for (SheetCharacter& character : characters) grow_canvas(character, all);
}

/// How many of a variant's pixels make one of the plain sheet's, where that is a whole number; otherwise 1.
int pixel_unit(double resolution) {
  return resolution == std::floor(resolution) ? static_cast<int>(resolution) : 1;
}

/// A variant is drawn shrunk, so its spacing grows with it, and its cells fall on whole screen pixels.
SheetOptions spaced_for(SheetOptions options, double resolution) {
  for (int* spacing : {&options.margin, &options.padding, &options.border, &options.extrude})
    *spacing *= pixel_unit(resolution);
  return options;
}

PixelRect rounded_out(const PixelRect& area, int unit) {
  const auto down = [unit](int edge) { return edge - (edge % unit + unit) % unit; };
  return PixelRect::between(down(area.x), down(area.y), -down(-area.right()), -down(-area.bottom()));
}

/// The pictures that are kept between baking and drawing fill about one page.
std::uint64_t pixels_to_keep(const SheetOptions& options) {
  const bool has_pages = format_named(options.format).place == nullptr;
  const auto side = static_cast<std::uint64_t>(has_pages ? options.max_size : SheetOptions().max_size);
  return side * side;
}

class SheetBuilder {
 public:
  /// The sheet is `share` of the job's work.
  SheetBuilder(const SheetOptions& options, double resolution, ExportJob& job, double share)
      : options_(spaced_for(options, resolution)),
        format_(format_named(options.format)),
        job_(job),
        footage_(job),
        share_(share),
        facings_(facings_held(options)),
        baked_{{.resolution = resolution,
                .directions = options.directions,
                .mirror = options.mirror,
                .format = options.format},
               PictureStore(pixels_to_keep(options))} {}

  Sheet build(std::span<const Subject> subjects, const PictureSink& sink) && {
    sheet_.name = options_.atlas.empty() ? subjects.front().name : std::string(trimmed(options_.atlas));
    sheet_.pixel_art = std::ranges::all_of(subjects, &Look::pixel, &Subject::look);
    std::size_t clips = 0;
    for (const Subject& subject : subjects)
      clips +=
          subject.clips.size() * facings_.size() * (subject.gear ? weapon_choices(*subject.gear).size() : 1);
    // Half goes to baking the clips, and half to encoding.
    const double half = share_ / 2;
    share_ = half / static_cast<double>(clips);
    for (const Subject& subject : subjects) subject.gear ? add_wearer(subject) : add_plain(subject);
    if (options_.layout != SheetLayout::packed || format_.place != nullptr)
      share_one_canvas(sheet_.characters);
    lay_out(baked_, options_);
    draw_pages(baked_, options_, job_, half, sink);
    return std::move(sheet_);
  }

 private:
  /// A variant of pixel art is the same art, magnified.
  [[nodiscard]] int zoom_of(const Look& look) const {
    return look.pixel() ? pixel_unit(sheet_.resolution) : 1;
  }

  SheetCharacter& add_character(const Look& look, const std::string& name) {
    SheetCharacter& character = sheet_.characters.emplace_back();
    character.name = character_names_.claim(name);
    character.scale = scale_for(look, options_.scale, options_.height) * sheet_.resolution;
    return character;
  }

  void add_plain(const Subject& subject) {
    SheetCharacter& character = add_character(subject.look, subject.name);
    const auto shooter = [&](const std::string& key, std::span<const Pose> poses, const Framing& framing) {
      return shoot(subject.look, key, poses, framing);
    };
    for (const Clip& clip : subject.clips) add_clip(subject.look, clip, character, shooter);
  }

  /// Adds the character, and after it one for each weapon, since a weapon has its own times and game data.
  void add_wearer(const Subject& subject) {
    const Gear& gear = *subject.gear;
    GearFootage footage(gear, options_, baked_.pictures, job_);
    std::vector<SheetItem> items = gear.items();
    const std::size_t first = sheet_.characters.size();
    for (const ItemSet weapon : weapon_choices(gear)) {
      const Look look = gear.wearing(weapon);
      SheetItem* item = weapon == 0 ? nullptr : &items[std::countr_zero(weapon)];
      if (item != nullptr) item->character = subject.name + "+" + item->name;
      SheetCharacter& character = add_character(look, item == nullptr ? subject.name : item->character);
      if (item != nullptr) character.wearer = subject.name;
      for (const Clip& clip : subject.clips) {
        add_clip(look, look.clip(clip.name()), character, [&](const auto&, auto, const Framing& framing) {
          return footage.shoot(weapon, clip.name(), framing, share_);
        });
      }
    }
    sheet_.characters[first].items = std::move(items);
    sheet_.characters[first].rules = footage.rules();
    share_one_canvas(std::span(sheet_.characters).subspan(first));
  }

  /// Adds the clip in each facing. A view is baked once, and a left facing shares its pictures.
  void add_clip(const Look& look, const Clip& clip, SheetCharacter& character, const ClipShooter& shooter) {
    const int frames =
        frame_count(character.name + "/" + clip.name(), clip.seconds(), options_.fps, clip.frames());
    const std::vector<Pose> poses =
        format_.poses != nullptr ? format_.poses(look, clip) : poses_of(clip, frames);
    std::map<Facing, std::vector<Shot>> views;
    for (const Facing facing : facings_) {
      const Point stride = clip.stride_velocity(facing) * character.scale;
      character.clips.push_back({.name = clip.name(),
                                 .loops = clip.loops(),
                                 .milliseconds = milliseconds_of(clip.seconds()),
                                 .stride_speed = clip.stride_speed() * character.scale,
                                 .facing = options_.directions > 0 ? std::optional(facing) : std::nullopt,
                                 .stride_velocity = {options_.flip ? -stride.x : stride.x, stride.y}});
      const std::string key = clip_names_.claim(clip_key(character, character.clips.back()));
      describe_frames(look, clip, poses, facing, character);
      std::vector<Shot>& baked = views[view_of(facing)];
      if (baked.empty()) {
        baked = shooter(key, poses, {character.scale, options_.shadow, view_of(facing), zoom_of(look)});
      } else {
        job_.advance(share_);
      }
      for (const Shot& layer : std::span(baked).subspan(poses.size()))
        character.clips.back().frames[layer.frame].layers.push_back({.rule = layer.rule});
      for (Shot& shot : baked_.shots.emplace_back(baked)) {
        if (is_mirrored(facing) != options_.flip) shot = shot.flipped();
        grow_canvas(character,
                    rounded_out(shot.extent.grown(options_.margin), pixel_unit(sheet_.resolution)));
      }
    }
  }

  /// Fills in the character's last clip with all that needs no pixels.
  void describe_frames(const Look& look, const Clip& clip, std::span<const Pose> poses, Facing facing,
                       SheetCharacter& character) {
    SheetClip& entry = character.clips.back();
    const int count = static_cast<int>(poses.size());
    const auto start = [&](int i) {
      return static_cast<int>(std::lround(1.0 * entry.milliseconds * i / count));
    };
    const Transform to_pixels =
        Transform::scaling((options_.flip ? -1 : 1) * character.scale, character.scale);
    const NameFields fields = name_fields(character, entry, options_.facing, count);
    for (int i = 0; i < count; ++i) {
      Pose pose = poses[i];
      pose.facing = facing;
      Anatomy anatomy = look.anatomy(pose, character.scale / zoom_of(look)).transformed(to_pixels);
      entry.frames.push_back({.name = frame_names_.claim(frame_name(options_.frame_name, fields, i)),
                              .milliseconds = start(i + 1) - start(i),
                              .sockets = std::move(anatomy.sockets),
                              .boxes = std::move(anatomy.boxes)});
    }
    for (const Event& event : clip.events())
      entry.frames[event_frame(event.at, count, clip.loops())].events.push_back(event.name);
  }

  /// A clip that is plainly too big is refused here, before the rest is baked.
  std::vector<Shot> shoot(const Look& look, const std::string& key, std::span<const Pose> poses,
                          const Framing& framing) {
    const auto baker = std::make_shared<const FrameBaker>(look, framing);
    std::vector<std::uint32_t> sums(poses.size());
    const std::vector<Frame> frames = footage_.shoot(
        *baker, poses, share_ / static_cast<double>(poses.size()), [&](std::size_t i, const Frame& frame) {
          if (std::max(frame.width(), frame.height()) > options_.max_size) throw too_big(key, options_);
          sums[i] = PictureStore::checksum(frame);
        });
    std::vector<Shot> shots;
    std::set<std::size_t> seen;
    std::uint64_t pixels = 0;
    for (std::size_t i = 0; i < frames.size(); ++i) {
      const auto again = [baker, pose = poses[i]] { return baker->bake(pose); };
      shots.push_back({baked_.pictures.add(frames[i], sums[i], again), extent_of(frames[i])});
      if (seen.insert(shots.back().picture).second) pixels += frames[i].pixel_count();
    }
    if (pixels > static_cast<std::uint64_t>(options_.max_size) * options_.max_size)
      throw too_big(key, options_);
    return shots;
  }

  SheetOptions options_;
  const SheetFormat& format_;
  ExportJob& job_;
  Footage footage_;
  double share_;
  std::vector<Facing> facings_;
  BakedSheet baked_;
  Sheet& sheet_ = baked_.sheet;
  UniqueNames character_names_{"characters", "give each a name of its own"};
  UniqueNames clip_names_{"clips", "rename one"};
  UniqueNames frame_names_{"frames", "put {name}, {clip} and {frame} in the frame name"};
};

std::vector<Subject> subjects_of(std::span<const Look> looks, const SheetOptions& options) {
  check_gear(looks, options);
  std::vector<Subject> subjects;
  UniqueNames names("characters", "give each a name of its own");
  for (const Look& look : looks) {
    const Character character = look.character();
    const std::string& name = options.names.empty() ? character.name() : options.names[subjects.size()];
    subjects.push_back(
        {look, names.claim(std::string(trimmed(name))), choose_clips(look, options.clips, looks)});
    if (options.separate.empty()) continue;
    if (auto gear = std::make_shared<const Gear>(look, options); !gear->items().empty())
      subjects.back().gear = std::move(gear);
  }
  return subjects;
}

/// Keeps every sheet whole.
class SheetList : public SheetSink {
 public:
  void picture(std::size_t, std::size_t, SheetFile&) override {}

  void finished(std::size_t number, Sheet sheet) override {
    const std::scoped_lock lock(mutex_);
    sheets.resize(std::max(sheets.size(), number + 1));
    sheets[number] = std::move(sheet);
  }

  std::vector<Sheet> sheets;

 private:
  std::mutex mutex_;
};

}  // namespace

void build_sheets_into(SheetSink& sink, std::span<const Look> looks, const SheetOptions& options) {
  const std::vector<Subject> subjects = subjects_of(looks, options);
  std::vector<double> resolutions{1};
  for (const double variant : options.variants) {
    if (std::ranges::count(resolutions, variant) == 0) resolutions.push_back(variant);
  }
  const std::size_t together = options.atlas.empty() ? 1 : subjects.size();
  const std::size_t count = subjects.size() / together * resolutions.size();
  ExportJob job(options.jobs, options.progress);
  job.workers().for_each(count, [&](std::size_t i) {
    Sheet sheet =
        SheetBuilder(options, resolutions[i % resolutions.size()], job, 1.0 / static_cast<double>(count))
            .build(std::span(subjects).subspan(i / resolutions.size() * together, together),
                   [&](std::size_t number, SheetFile& file) { sink.picture(i, number, file); });
    sink.finished(i, std::move(sheet));
  });
  job.advance(1);
}

}  // namespace detail

std::vector<Sheet> build_sheets(std::span<const Look> looks, const SheetOptions& options) {
  detail::SheetList list;
  detail::build_sheets_into(list, looks, detail::settled_options(looks.size(), options));
  return std::move(list.sheets);
}

}  // namespace sprite

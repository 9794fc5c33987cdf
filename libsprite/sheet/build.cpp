#include <libdeflate.h>

#include <algorithm>
#include <cstring>
#include <iterator>
#include <map>
#include <set>
#include <tuple>

#include <sprite/limits.hpp>
#include <sprite/sheet.hpp>

#include "core/names.hpp"
#include "motion/frame_timing.hpp"
#include "raster/straight_alpha.hpp"
#include "sheet/footage.hpp"
#include "sheet/packing.hpp"
#include "sheet/png_stream.hpp"
#include "sheet/text.hpp"
#include "sheet/writers.hpp"

// From looks to the sheet model: name and time the frames, bake them, merge equal ones, pack, draw the pages.

namespace sprite {
namespace detail {
namespace {

/// A look, and what is wanted of it.
struct Subject {
  Look look;
  std::string name;
  std::vector<Clip> clips;
};

std::size_t byte_count(const Frame& frame) { return frame.pixel_count() * 4; }

/// Each different picture once, wherever its pivot is.
class Album {
 public:
  static std::uint32_t checksum(const Frame& frame) {
    return libdeflate_crc32(0, frame.pixels(), byte_count(frame));
  }

  /// Returns the picture's number.
  std::size_t add(const Frame& frame, std::uint32_t sum) {
    std::vector<std::size_t>& alike = by_sum_[{sum, frame.width(), frame.height()}];
    for (const std::size_t other : alike) {
      if (std::memcmp(frames_[other].pixels(), frame.pixels(), byte_count(frame)) == 0) return other;
    }
    alike.push_back(frames_.size());
    frames_.push_back(frame);
    return alike.back();
  }

  const Frame& operator[](std::size_t picture) const { return frames_[picture]; }

 private:
  std::vector<Frame> frames_;
  std::map<std::tuple<std::uint32_t, int, int>, std::vector<std::size_t>> by_sum_;
};

/// One frame of a clip, baked.
struct Shot {
  std::size_t picture = 0;  ///< In the album.
  PixelRect extent;         ///< About the pivot, as it is shown.
  bool flip = false;        ///< Whether the picture is shown mirrored.

  /// An area about the pivot, in the picture's own coordinates.
  [[nodiscard]] PixelRect window(const PixelRect& area) const {
    return {flip ? extent.right() - area.right() : area.x - extent.x, area.y - extent.y, area.width,
            area.height};
  }

  [[nodiscard]] Shot flipped() const {
    return {picture, {-extent.right(), extent.y, extent.width, extent.height}, !flip};
  }
};

/// The facings that a sheet holds of each clip.
std::vector<Facing> facings_held(const SheetOptions& options) {
  if (options.directions == 0) return {options.facing};
  std::vector<Facing> held;
  std::ranges::copy_if(facings(options.directions), std::back_inserter(held),
                       [&](Facing facing) { return !options.mirror || !is_mirrored(facing); });
  return held;
}

PixelRect canvas_of(const SheetCharacter& character) {
  return {-character.pivot_x, -character.pivot_y, character.width, character.height};
}

/// Grows the canvas to hold `area`. The pivot stays in the middle, so a mirrored sprite does not jump.
void grow_canvas(SheetCharacter& character, const PixelRect& area) {
  const int below = std::max(character.height - character.pivot_y, area.bottom());
  character.pivot_x = std::max({character.pivot_x, -area.x, area.right()});
  character.pivot_y = std::max(character.pivot_y, -area.y);
  character.width = 2 * character.pivot_x;
  character.height = character.pivot_y + below;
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

void mirror_in_place(Scanlines& page, const PixelRect& rect) {
  for (int y = rect.y; y < rect.bottom(); ++y) {
    std::uint8_t* left = page.at(rect.x, y);
    for (std::uint8_t* right = page.at(rect.right() - 1, y); left < right; left += 4, right -= 4)
      std::swap_ranges(left, left + 4, right);
  }
}

/// Repeats the edge pixels of `rect` outward.
void extrude(Scanlines& page, const PixelRect& rect, int by) {
  if (by == 0) return;
  for (int y = rect.y; y < rect.bottom(); ++y) {
    for (int i = 1; i <= by; ++i) {
      std::memcpy(page.at(rect.x - i, y), page.at(rect.x, y), 4);
      std::memcpy(page.at(rect.right() - 1 + i, y), page.at(rect.right() - 1, y), 4);
    }
  }
  const auto bytes = static_cast<std::size_t>(rect.width + 2 * by) * 4;
  for (int i = 1; i <= by; ++i) {
    std::memcpy(page.at(rect.x - by, rect.y - i), page.at(rect.x - by, rect.y), bytes);
    std::memcpy(page.at(rect.x - by, rect.bottom() - 1 + i), page.at(rect.x - by, rect.bottom() - 1), bytes);
  }
}

class SheetBuilder {
 public:
  /// The sheet is `share` of the job's work.
  SheetBuilder(const SheetOptions& options, double resolution, ExportJob& job, double share)
      : options_(spaced_for(options, resolution)),
        job_(job),
        footage_(job),
        share_(share),
        facings_(facings_held(options)),
        sheet_{.resolution = resolution, .directions = options.directions, .mirror = options.mirror} {}

  Sheet build(std::span<const Subject> subjects) && {
    sheet_.name = options_.atlas.empty() ? subjects.front().name : std::string(trimmed(options_.atlas));
    std::size_t clips = 0;
    for (const Subject& subject : subjects) clips += subject.clips.size() * facings_.size();
    // For each clip, half goes to baking and half to encoding.
    share_ /= 2.0 * static_cast<double>(clips);
    for (const Subject& subject : subjects) add_character(subject);
    if (options_.layout != SheetLayout::packed) share_one_canvas();
    lay_out();
    if (options_.loose) add_loose_frames();
    return std::move(sheet_);
  }

 private:
  void add_character(const Subject& subject) {
    SheetCharacter& character = sheet_.characters.emplace_back();
    character.name = subject.name;
    character.scale = scale_for(subject.look, options_.scale, options_.height) * sheet_.resolution;
    for (const Clip& clip : subject.clips) add_clip(subject.look, clip, character);
  }

  /// Adds the clip in each facing. A view is baked once, and a left facing shares its pictures.
  void add_clip(const Look& look, const Clip& clip, SheetCharacter& character) {
    const std::vector<Pose> poses = poses_of(
        clip, frame_count(character.name + "/" + clip.name(), clip.seconds(), options_.fps, clip.frames()));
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
        baked = shoot(look, key, poses, {character.scale, options_.shadow, view_of(facing)});
      } else {
        job_.advance(share_);
      }
      for (Shot& shot : shots_.emplace_back(baked)) {
        if (is_mirrored(facing) != options_.flip) shot = shot.flipped();
        grow_canvas(character,
                    rounded_out(shot.extent.grown(options_.margin), pixel_unit(sheet_.resolution)));
      }
    }
  }

  [[nodiscard]] NameFields name_fields(const SheetCharacter& character, const SheetClip& clip,
                                       int frames) const {
    return {character.name, clip.name, clip.facing.value_or(options_.facing), clip.facing.has_value(),
            frames};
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
    const NameFields fields = name_fields(character, entry, count);
    for (int i = 0; i < count; ++i) {
      Pose pose = poses[i];
      pose.facing = facing;
      Anatomy anatomy = look.anatomy(pose).transformed(to_pixels);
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
    std::vector<std::uint32_t> sums(poses.size());
    const std::vector<Frame> frames =
        footage_.shoot(look, framing, poses, share_ / static_cast<double>(poses.size()),
                       [&](std::size_t i, const Frame& frame) {
                         if (std::max(frame.width(), frame.height()) > options_.max_size)
                           throw too_big(key, options_);
                         sums[i] = Album::checksum(frame);
                       });
    std::vector<Shot> shots;
    std::set<std::size_t> seen;
    std::uint64_t pixels = 0;
    for (std::size_t i = 0; i < frames.size(); ++i) {
      shots.push_back({album_.add(frames[i], sums[i]), extent_of(frames[i])});
      if (seen.insert(shots.back().picture).second) pixels += frames[i].pixel_count();
    }
    if (pixels > static_cast<std::uint64_t>(options_.max_size) * options_.max_size)
      throw too_big(key, options_);
    return shots;
  }

  void share_one_canvas() {
    PixelRect all;
    for (const SheetCharacter& character : sheet_.characters) all = all.united(canvas_of(character));
    for (SheetCharacter& character : sheet_.characters) grow_canvas(character, all);
  }

  /// Calls `visit(character, clip, shots)` for each clip in order.
  template <class Visit>
  void for_each_clip(Visit visit) {
    auto shots = shots_.begin();
    for (SheetCharacter& character : sheet_.characters) {
      for (SheetClip& clip : character.clips) visit(character, clip, *shots++);
    }
  }

  /// Decides what rectangles there are: each is a window on a picture.
  std::vector<PictureGroup> cut_out() {
    const bool packed = options_.layout == SheetLayout::packed;
    const bool trim = packed && options_.trim && format_named(options_.format).trims;
    std::map<std::tuple<std::size_t, bool, int, int, int, int>, std::size_t> first_like;
    std::vector<PictureGroup> groups;
    for_each_clip([&](const SheetCharacter& character, SheetClip& clip, const std::vector<Shot>& shots) {
      groups.push_back({clip_key(character, clip), {}});
      for (std::size_t i = 0; i < shots.size(); ++i) {
        const PixelRect area = trim ? shots[i].extent.grown(options_.margin) : canvas_of(character);
        clip.frames[i].offset_x = area.x + character.pivot_x;
        clip.frames[i].offset_y = area.y + character.pivot_y;
        const PixelRect window = shots[i].window(area);
        const std::tuple key(shots[i].picture, shots[i].flip, window.x, window.y, window.width,
                             window.height);
        const std::size_t fresh = windows_.size();
        const std::size_t chosen =
            packed && options_.merge ? first_like.emplace(key, fresh).first->second : fresh;
        groups.back().pictures.push_back(chosen);
        if (chosen != fresh) continue;
        windows_.push_back(window);
        window_shots_.push_back(shots[i]);
      }
    });
    return groups;
  }

  void lay_out() {
    const std::vector<PictureGroup> groups = cut_out();
    const std::vector<PagePlan> plans = plan_pages(windows_, groups, options_);
    std::vector<std::size_t> pages;
    for (std::size_t page = 0; page < plans.size(); ++page)
      pages.insert(pages.end(), plans[page].groups, page);
    std::size_t group = 0;
    for_each_clip([&](const SheetCharacter&, SheetClip& clip, const std::vector<Shot>&) {
      clip.page = pages[group];
      for (std::size_t i = 0; i < clip.frames.size(); ++i)
        clip.frames[i].rect = plans[clip.page].places.at(groups[group].pictures[i]);
      ++group;
    });
    for (const PagePlan& plan : plans) add_page(plan);
  }

  void write_shot(const Shot& shot, const PixelRect& window, Scanlines& page, const PixelRect& rect) const {
    write_straight(album_[shot.picture], window, page.at(rect.x, rect.y), page.stride());
    if (shot.flip) mirror_in_place(page, rect);
  }

  void add_page(const PagePlan& plan) {
    Scanlines page(plan.width, plan.height);
    const std::vector<std::pair<std::size_t, PixelRect>> places(plan.places.begin(), plan.places.end());
    job_.workers().for_each(places.size(), [&](std::size_t i) {
      const auto& [window, rect] = places[i];
      write_shot(window_shots_[window], windows_[window], page, rect);
      extrude(page, rect, options_.extrude);
    });
    const std::string file = file_name(sheet_, page_key(sheet_, sheet_.pages.size()), ".png");
    sheet_.pages.push_back({plan.width, plan.height, {file, page.png()}});
    job_.advance(share_ * static_cast<double>(plan.groups));
  }

  /// The frame's name, in which only the pattern's own slashes make folders.
  [[nodiscard]] std::string loose_path(const SheetCharacter& character, const SheetClip& clip,
                                       int frame) const {
    NameFields fields = name_fields(character, clip, static_cast<int>(clip.frames.size()));
    fields.character = file_stem(fields.character);
    fields.clip = file_stem(fields.clip);
    const std::string name = frame_name(options_.frame_name, fields, frame);
    std::string path = joined(std::filesystem::path(name).relative_path(), "/",
                              [](const std::filesystem::path& part) { return file_stem(part.string()); });
    if (path.ends_with(".png")) path.resize(path.size() - 4);
    return file_name(sheet_, path, ".png");
  }

  void add_loose_frames() {
    for_each_clip(
        [&](const SheetCharacter& character, const SheetClip& clip, const std::vector<Shot>& shots) {
          if (std::int64_t{character.width} * character.height > limits::frame_pixels)
            throw Error("the loose frames of '" + character.name + "' would be too large: lower the scale");
          const std::size_t first = sheet_.loose_frames.size();
          sheet_.loose_frames.resize(first + shots.size());
          job_.workers().for_each(shots.size(), [&](std::size_t i) {
            Scanlines lines(character.width, character.height);
            write_shot(shots[i], shots[i].window(canvas_of(character)), lines,
                       {0, 0, character.width, character.height});
            sheet_.loose_frames[first + i] = {loose_path(character, clip, static_cast<int>(i)), lines.png()};
            job_.advance(0);
          });
        });
  }

  SheetOptions options_;
  ExportJob& job_;
  Footage footage_;
  double share_;
  std::vector<Facing> facings_;
  Sheet sheet_;
  UniqueNames clip_names_{"clips", "rename one"};
  UniqueNames frame_names_{"frames", "put {name}, {clip} and {frame} in the frame name"};
  Album album_;
  std::vector<std::vector<Shot>> shots_;  ///< For each clip.
  std::vector<PixelRect> windows_;
  std::vector<Shot> window_shots_;
};

void check_options(std::size_t looks, const SheetOptions& options) {
  constexpr int most_spacing = 1024;
  if (looks == 0) throw Error("there is no character to export");
  (void)format_named(options.format);
  require([&](const Report& report) {
    const auto check_name = [&](const char* option, const std::string& name) {
      if (report[option].is_name(name)) (void)json_string(name);
    };
    check_footage(options, report);
    (void)report["max_size"].within(options.max_size, 1, limits::frame_side);
    (void)report["margin"].within(options.margin, 0, most_spacing);
    (void)report["border"].within(options.border, 0, most_spacing);
    (void)report["extrude"].within(options.extrude, 0, most_spacing);
    for (const double variant : options.variants) (void)report["variants"].within(variant, 1.0 / 16, 16);
    if (!options.atlas.empty()) check_name("atlas", options.atlas);
    for (const std::string& name : options.names) check_name("names", name);
    if (!options.names.empty() && options.names.size() != looks)
      report["names"].add("give one for each character");
    check_name("frame_name", options.frame_name);
  });
  if (options.columns > 0 && options.layout != SheetLayout::grid)
    throw UnusedOption("columns", "only the layout 'grid' has columns");
  if (options.directions == 0 && options.mirror)
    throw UnusedOption("mirror", "only a sheet with directions has left facings to leave out");
  if (options.directions > 0 && options.facing != Facing::right)
    throw UnusedOption("facing", "a sheet with directions has every facing");
  if (options.directions > 0 && options.flip)
    throw UnusedOption("flip", "a sheet with directions faces both left and right");
}

std::vector<Subject> subjects_of(std::span<const Look> looks, const SheetOptions& options) {
  std::vector<Subject> subjects;
  UniqueNames names("characters", "give each a name of its own");
  for (const Look& look : looks) {
    const Character character = look.character();
    const std::string& name = options.names.empty() ? character.name() : options.names[subjects.size()];
    subjects.push_back(
        {look, names.claim(std::string(trimmed(name))), choose_clips(look, options.clips, looks)});
  }
  return subjects;
}

}  // namespace
}  // namespace detail

std::vector<Sheet> build_sheets(std::span<const Look> looks, const SheetOptions& options) {
  detail::check_options(looks.size(), options);
  const std::vector<detail::Subject> subjects = detail::subjects_of(looks, options);
  std::vector<double> resolutions{1};
  for (const double variant : options.variants) {
    if (std::ranges::count(resolutions, variant) == 0) resolutions.push_back(variant);
  }
  const std::size_t together = options.atlas.empty() ? 1 : subjects.size();
  std::vector<Sheet> sheets(subjects.size() / together * resolutions.size());
  detail::ExportJob job(options.jobs, options.progress);
  job.workers().for_each(sheets.size(), [&](std::size_t i) {
    detail::SheetBuilder builder(options, resolutions[i % resolutions.size()], job,
                                 1.0 / static_cast<double>(sheets.size()));
    sheets[i] =
        std::move(builder).build(std::span(subjects).subspan(i / resolutions.size() * together, together));
  });
  job.advance(1);
  return sheets;
}

}  // namespace sprite

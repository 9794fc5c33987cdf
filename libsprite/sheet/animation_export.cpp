#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include <sprite/animation.hpp>
#include <sprite/error.hpp>
#include <sprite/limits.hpp>

#include "sheet/clip_choice.hpp"
#include "sheet/codecs.hpp"
#include "sheet/line_up.hpp"
#include "sheet/text.hpp"

// Checks the options of an animated picture, and fits it to a canvas and to a number of bytes.

namespace sprite {
namespace detail {
namespace {

bool loops_by_default(std::span<const Look> looks, const AnimationOptions& options) {
  return options.clips.size() > 1 || options.directions > 0 ||
         std::ranges::any_of(looks,
                             [&](const Look& look) { return look.clip(options.clips.front()).loops(); });
}

/// The options with "all" and the groups spelled out. Throws `Error` if one is out of range or would have no
/// effect.
AnimationOptions checked(AnimationOptions options, std::span<const Look> looks, AnimationFormat format) {
  if (looks.empty()) throw Error("there is no character to export");
  options.clips = with_groups_spelled_out(looks, options.clips);
  require([&](const Report& report) {
    check_footage(options, report);
    (void)report["seconds"].within(options.seconds, 0, limits::clip_seconds);
    const bool sized = options.canvas_width != 0 || options.canvas_height != 0;
    (void)report["canvas_width"].within(options.canvas_width, sized ? 1 : 0, limits::frame_side);
    (void)report["canvas_height"].within(options.canvas_height, sized ? 1 : 0, limits::frame_side);
    if (options.clips.empty() || options.clips.size() > limits::clips)
      report["clips"].add("name from 1 to " + std::to_string(limits::clips));
  });
  if (options.directions > 0 && std::ranges::count(facings(options.directions), options.facing) == 0)
    throw UnusedOption("facing",
                       fmt::format("'{}' is not one of the 4 directions", facing_name(options.facing)));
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

/// One way to make the file smaller.
struct Economy {
  int colors;
  double rate_share;  ///< Of the frames a second.
};

/// From the least visible loss to the most that still looks well. Flat art is smaller and sharper as a WebP
/// with few colours than as a lossy one.
constexpr auto economies =
    std::to_array<Economy>({{256, 1}, {128, 1}, {64, 1}, {64, 0.75}, {48, 0.6}, {32, 0.5}, {32, 0.34}});
constexpr double slowest_fps = 8;

class AnimationFitter {
 public:
  AnimationFitter(std::span<const Look> looks, const AnimationOptions& options, AnimationFormat format)
      : looks_(looks),
        asked_(options),
        options_(options),
        encoding_{format, options.loop.value_or(loops_by_default(looks, options)), options.matte,
                  options.quality, options.effort},
        job_(options.jobs, options.progress) {
    check_encoder(encoding_);
  }

  /// Throws `Error` if it cannot be made to fit.
  std::string run(AnimationReport& report) {
    LineUp line_up = baked();
    std::string bytes = encoded(line_up);
    const bool thrifty = !fits(bytes);
    economize(line_up, bytes);
    if (!fits(bytes)) refuse_weight(line_up, bytes.size());
    const PixelRect canvas = canvas_for(line_up);
    report = {canvas.width, canvas.height, options_.scale, line_up.fps(), bytes.size()};
    if (const int most = 1000 / shortest_frame(encoding_.format); asked_.fps > most) {
      report.notes.push_back(
          fmt::format("{} frames a second is more than browsers play in this format, so it has {}",
                      number(asked_.fps), number(line_up.fps(), 1)));
    }
    if (thrifty)
      report.notes.push_back(fmt::format("to fit {} bytes, it has {}", asked_.max_bytes, savings(line_up)));
    return bytes;
  }

 private:
  [[nodiscard]] bool sized() const { return options_.canvas_width > 0; }
  [[nodiscard]] bool pixel_art() const { return std::ranges::any_of(looks_, &Look::pixel); }
  [[nodiscard]] bool chooses_scale() const {
    return sized() && !asked_.keep_scale && asked_.scale == 1 && asked_.height == 0 && !pixel_art();
  }
  [[nodiscard]] bool fits(const std::string& bytes) const {
    return asked_.max_bytes == 0 || bytes.size() <= asked_.max_bytes;
  }

  /// With a limit, the number of steps is not known, so each takes a part of what is left.
  double next_share(double part) {
    const double share = left_ * (asked_.max_bytes > 0 || chooses_scale() ? part / 2 : part);
    left_ -= share;
    return share;
  }

  LineUp bake_once() { return {looks_, options_, encoding_.format, job_, next_share(0.2)}; }

  /// How many times the picture would go into the canvas. Padding does not grow with it.
  [[nodiscard]] double room_for(const LineUp& line_up) const {
    const auto times = [&](int canvas, int side) {
      return (canvas - 2.0 * options_.padding) / std::max(side - 2.0 * options_.padding, 1.0);
    };
    return std::min(times(options_.canvas_width, line_up.size().width),
                    times(options_.canvas_height, line_up.size().height));
  }

  /// Frames are whole pixels, so the scale that fills the canvas takes a few tries.
  LineUp baked() {
    LineUp line_up = bake_once();
    constexpr int tries_to_grow = 2;
    constexpr int tries = 12;
    for (int i = 0; chooses_scale() && i < tries; ++i) {
      const double room = room_for(line_up);
      if (room >= 1 && (room < 1.004 || i >= tries_to_grow)) break;
      options_.scale =
          std::clamp(options_.scale * room * (1 - 0.001 * i * i), limits::min_density, limits::max_density);
      line_up = bake_once();
    }
    if (sized() && room_for(line_up) < 1) {
      throw Error(fmt::format(
          "the picture needs {} x {} pixels, and the canvas is {} x {}: enlarge --size, or lower {}",
          line_up.size().width, line_up.size().height, options_.canvas_width, options_.canvas_height,
          chooses_scale() ? "--padding" : "the scale or the height"));
    }
    return line_up;
  }

  [[nodiscard]] PixelRect canvas_for(const LineUp& line_up) const {
    return sized() ? PixelRect{0, 0, options_.canvas_width, options_.canvas_height} : line_up.size();
  }

  std::string encoded(const LineUp& line_up) {
    const int zoom = sized() && pixel_art() ? static_cast<int>(room_for(line_up)) : 1;
    return line_up.encode(canvas_for(line_up), zoom, encoding_, job_, next_share(1));
  }

  /// What was asked for by name is left alone. Returns whether anything changed.
  bool apply(const Economy& economy, double full_rate, LineUp& line_up) {
    bool changed = false;
    if (!encoding_.quality) {
      const int usual = encoding_.format == AnimationFormat::gif ? 256 : 0;
      changed = encoding_.colors.value_or(usual) != economy.colors;
      encoding_.colors = economy.colors;
    }
    const double rate = std::max(full_rate * economy.rate_share, slowest_fps);
    if (asked_.fps > 0 || rate >= full_rate || rate == options_.fps) return changed;
    options_.fps = rate;
    line_up = baked();
    return true;
  }

  /// Encodes again with each economy in turn, until it fits.
  void economize(LineUp& line_up, std::string& bytes) {
    const double full_rate = line_up.fps();
    for (const Economy& economy : economies) {
      if (!fits(bytes) && apply(economy, full_rate, line_up)) bytes = encoded(line_up);
    }
  }

  /// The bytes that a new export of the present size would take. It may settle on another scale and rate.
  [[nodiscard]] std::size_t bytes_afresh(bool by_size) const {
    AnimationOptions again = options_;
    again.fps = asked_.fps;
    again.progress = {};
    if (by_size) again.scale = asked_.scale;
    AnimationFitter fitter(looks_, again, encoding_.format);
    LineUp line_up = fitter.baked();
    std::string bytes = fitter.encoded(line_up);
    fitter.economize(line_up, bytes);
    return bytes.size();
  }

  [[nodiscard]] std::string savings(const LineUp& line_up) const {
    const std::string colors = encoding_.colors    ? fmt::format("{} colours", *encoding_.colors)
                               : encoding_.quality ? fmt::format("quality {}", *encoding_.quality)
                                                   : "every pixel exact";
    return fmt::format("{} at {} frames a second", colors, number(line_up.fps(), 1));
  }

  /// Bytes grow faster than the side of a picture, and more slowly than its area.
  [[nodiscard]] double shrink_for(std::size_t bytes) const {
    return 0.96 * std::pow(static_cast<double>(asked_.max_bytes) / static_cast<double>(bytes), 0.65);
  }

  /// Pixel art keeps its own size, so all that it can give up is its magnification. Empty if that is too
  /// little.
  std::string less_magnified(const LineUp& line_up, std::size_t bytes) {
    for (int zoom = sized() ? static_cast<int>(room_for(line_up)) : 1; zoom > 1;) {
      zoom = std::max(static_cast<int>(zoom * shrink_for(bytes)), 1);
      const auto side = [&](int own) { return zoom * (own - 2 * options_.padding) + 2 * options_.padding; };
      options_.canvas_width = side(line_up.size().width);
      options_.canvas_height = side(line_up.size().height);
      bytes = bytes_afresh(false);
      if (bytes <= asked_.max_bytes)
        return fmt::format("--size {}x{}", options_.canvas_width, options_.canvas_height);
    }
    return "";
  }

  /// An option with which the file does fit, found by trying; empty if there is none.
  std::string smaller_option(PixelRect canvas, std::size_t bytes) {
    constexpr int least_side = 24;
    const bool by_size = chooses_scale();
    while (true) {
      const double shrink = shrink_for(bytes);
      canvas = {0, 0, static_cast<int>(canvas.width * shrink), static_cast<int>(canvas.height * shrink)};
      if (std::min(canvas.width, canvas.height) < least_side + 2 * options_.padding) break;
      std::string option = fmt::format("--size {}x{}", canvas.width, canvas.height);
      if (by_size) {
        options_.canvas_width = canvas.width;
        options_.canvas_height = canvas.height;
        options_.scale = 1;
      } else if (options_.height > 0) {
        options_.height = std::max(static_cast<int>(options_.height * shrink), 1);
        option = fmt::format("--height {}", options_.height);
      } else {
        options_.scale = std::max(std::floor(options_.scale * shrink * 100) / 100, 0.01);
        option = "--scale " + number(options_.scale);
      }
      bytes = encoded(baked()).size();
      if (bytes <= asked_.max_bytes) bytes = bytes_afresh(by_size);
      if (bytes <= asked_.max_bytes) return option;
    }
    return "";
  }

  [[noreturn]] void refuse_weight(const LineUp& line_up, std::size_t bytes) {
    const std::string least = fmt::format("it takes {} bytes even with {}, and the limit is {}", bytes,
                                          savings(line_up), asked_.max_bytes);
    const std::string option =
        pixel_art() ? less_magnified(line_up, bytes) : smaller_option(canvas_for(line_up), bytes);
    throw Error(fmt::format("{}: it would fit with {}--max-bytes {}", least,
                            option.empty() ? "" : option + ", or with ", bytes));
  }

  std::span<const Look> looks_;
  const AnimationOptions asked_;
  AnimationOptions options_;
  EncoderOptions encoding_;
  ExportJob job_;
  double left_ = 1;
};

}  // namespace
}  // namespace detail

AnimationReport export_animation(std::span<const Look> looks, const std::filesystem::path& file,
                                 const AnimationOptions& options) {
  const AnimationFormat format = animation_format(file);
  AnimationReport report;
  std::string bytes =
      detail::AnimationFitter(looks, detail::checked(options, looks, format), format).run(report);
  export_file(file, std::move(bytes), {looks, options.force, options.progress});
  return report;
}

}  // namespace sprite

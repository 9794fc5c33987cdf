#include <sprite/animation.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <deque>

#include <sprite/error.hpp>
#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "core/report.hpp"
#include "raster/surfaces.hpp"
#include "sheet/codecs.hpp"
#include "sheet/features.hpp"
#include "sheet/png_stream.hpp"

namespace sprite {
namespace detail {
namespace {

struct FormatFacts {
  std::string_view name;
  std::string_view feature;
  int tick;      ///< The unit of its times, in milliseconds.
  int shortest;  ///< Browsers show a frame of 10 ms or less for 100 ms.
  int longest_side;
  decltype(&apng_codec) codec;  ///< Null if built out.
};

const FormatFacts& facts_of(AnimationFormat format) {
  static constexpr auto all = std::to_array<FormatFacts>({
      {"GIF", "gif", 10, 20, limits::frame_side, SPRITE_HAS_GIF ? gif_codec : nullptr},
      {"APNG", "", 1, 11, limits::frame_side, apng_codec},
      {"WebP", "webp", 1, 11, longest_webp_side, SPRITE_HAS_WEBP ? webp_codec : nullptr},
  });
  return all.at(static_cast<std::size_t>(format));
}

}  // namespace

int shortest_frame(AnimationFormat format) { return facts_of(format).shortest; }

void check_encoder(const EncoderOptions& options) {
  const FormatFacts& facts = facts_of(options.format);
  if (facts.codec == nullptr) {
    throw Error(
        fmt::format("this build of libsprite cannot write {}: write an APNG, or build with -D{}=enabled",
                    facts.name, facts.feature));
  }
  require([&](const Report& report) {
    (void)report["effort"].within(options.effort.value_or(0), 0, 6);
    (void)report["quality"].within(options.quality.value_or(0), 0, 100);
    (void)report["colors"].within(options.colors.value_or(2), 2, 256);
  });
  if (options.matte && options.format != AnimationFormat::gif)
    throw UnusedOption("matte", fmt::format("it is for GIF, and {} keeps soft edges", facts.name));
  if (options.quality && options.format != AnimationFormat::webp)
    throw UnusedOption("quality", fmt::format("it is for WebP, and {} has no lossy form", facts.name));
  if (options.colors && options.quality) throw UnusedOption("colors", "a lossy WebP has no palette");
  if (options.effort && options.format == AnimationFormat::gif)
    throw UnusedOption("effort", "it is for WebP and APNG, and GIF has one way to compress");
}

PixelRect changed_area(const Still& before, const Still& after) {
  PixelRect area;
  for (int y = 0; y < after.height; ++y) {
    const std::span old(before.rows().at(0, y), static_cast<std::size_t>(after.width));
    const std::span now(after.rows().at(0, y), old.size());
    const auto left = std::mismatch(old.begin(), old.end(), now.begin()).first - old.begin();
    if (left == after.width) continue;
    const auto right = old.rend() - std::mismatch(old.rbegin(), old.rend(), now.rbegin()).first;
    area = area.united(PixelRect::between(static_cast<int>(left), y, static_cast<int>(right), y + 1));
  }
  return area;
}

}  // namespace detail

AnimationFormat animation_format(const std::filesystem::path& file) {
  const std::string extension = detail::folded(file.extension().string());
  if (extension == ".gif") return AnimationFormat::gif;
  if (extension == ".webp") return AnimationFormat::webp;
  if (extension == ".apng" || extension == ".png") return AnimationFormat::apng;
  throw Error(
      Problem{.file = file.string(), .cause = "an animation's name must end in .gif, .webp, .apng or .png"});
}

bool can_encode(AnimationFormat format) { return detail::facts_of(format).codec != nullptr; }

struct AnimationEncoder::State {
  struct Held {
    detail::Still still;
    std::int64_t milliseconds = 0;
  };

  /// Times are rounded as running totals, so that the errors never add up.
  [[nodiscard]] std::int64_t now() const { return std::llround(seconds * 1000 / facts.tick) * facts.tick; }

  void write_oldest() {
    constexpr std::int64_t minute = 60'000;
    Held& oldest = held.front();
    while (oldest.milliseconds > minute) {
      codec->write(oldest.still, minute / 2, &oldest.still);
      oldest.milliseconds -= minute / 2;
    }
    codec->write(oldest.still, static_cast<int>(oldest.milliseconds),
                 held.size() > 1 ? &held[1].still : nullptr);
    held.pop_front();
  }

  const detail::FormatFacts& facts;
  int width;
  int height;
  std::unique_ptr<detail::Codec> codec;
  /// The newest may yet be replaced, and may then replace the one before it.
  std::deque<Held> held{};
  double seconds = 0;
};

AnimationEncoder::AnimationEncoder(int width, int height, const EncoderOptions& options) {
  detail::check_encoder(options);
  const detail::FormatFacts& facts = detail::facts_of(options.format);
  if (std::min(width, height) < 1 || std::max(width, height) > facts.longest_side ||
      std::int64_t{width} * height > limits::frame_pixels) {
    throw Error(
        fmt::format("cannot write a {} x {} {}: sides go from 1 to {} pixels, and the area to {} million",
                    width, height, facts.name, facts.longest_side, limits::frame_pixels / 1'000'000));
  }
  state_ = std::make_unique<State>(State{facts, width, height, facts.codec(width, height, options)});
}

AnimationEncoder::AnimationEncoder(AnimationEncoder&&) noexcept = default;
AnimationEncoder& AnimationEncoder::operator=(AnimationEncoder&&) noexcept = default;
AnimationEncoder::~AnimationEncoder() = default;

void AnimationEncoder::add(cairo_surface_t* image, double seconds) {
  if (!state_) throw Error("the animation is already finished");
  State& state = *state_;
  const detail::Rows<const std::uint32_t> rows = detail::argb_rows(image);
  if (cairo_image_surface_get_width(image) != state.width ||
      cairo_image_surface_get_height(image) != state.height)
    throw Error(fmt::format("each picture of this animation must be {} x {}", state.width, state.height));
  constexpr double day = 24 * 3600;
  detail::require([&](const detail::Report& report) {
    (void)report["seconds"].within(seconds, 0, limits::clip_seconds);
    if (state.seconds + seconds > day) report.add("an animation can last at most a day");
  });

  // A picture that was too brief gives way to this one.
  if (state.held.empty() || state.held.back().milliseconds >= state.facts.shortest) {
    if (state.held.size() == 3) state.write_oldest();
    const auto count = static_cast<std::size_t>(state.width) * static_cast<std::size_t>(state.height);
    state.held.push_back({{state.width, state.height, std::vector<std::uint32_t>(count)}});
  }
  State::Held& newest = state.held.back();
  detail::copy_rows(rows, {newest.still.pixels.data(), state.width}, state.width, state.height);
  const std::int64_t start = state.now();
  state.seconds += seconds;
  newest.milliseconds += state.now() - start;
}

std::string AnimationEncoder::finish() {
  if (!state_) throw Error("the animation is already finished");
  if (state_->held.empty()) throw Error("an animation needs at least one picture");
  const std::unique_ptr<State> state = std::move(state_);
  std::deque<State::Held>& held = state->held;
  // The last picture is where a one-shot rests, so it is the one before that gives way.
  if (held.size() > 1 && held.back().milliseconds < state->facts.shortest) {
    held.back().milliseconds += held[held.size() - 2].milliseconds;
    held.erase(held.end() - 2);
  }
  held.back().milliseconds = std::max<std::int64_t>(held.back().milliseconds, state->facts.shortest);
  while (!held.empty()) state->write_oldest();
  return state->codec->finish();
}

}  // namespace sprite

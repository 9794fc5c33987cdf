#pragma once

#include <cairo.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/character.hpp>
#include <sprite/color.hpp>
#include <sprite/sheet.hpp>

// Animated pictures: GIF, APNG and WebP.

namespace sprite {

enum class AnimationFormat : std::uint8_t { gif, apng, webp };

/// By extension, in any letter case: .gif, .webp, .apng or .png. Throws `Error` for any other.
SPRITE_API AnimationFormat animation_format(const std::filesystem::path& file);

/// Whether this build can write the format. GIF and WebP are optional features.
SPRITE_API bool can_encode(AnimationFormat format);

/// Setting one that the format does not use is an error, `UnusedOption`.
struct EncoderOptions {
  AnimationFormat format = AnimationFormat::gif;
  bool loop = true;
  /// For a GIF, whose pixels are opaque or clear. Soft edges are blended with this colour, or else cut at
  /// half opacity.
  std::optional<Color> matte{};
  std::optional<int> quality{};  ///< From 0 to 100, for a lossy WebP. Unset is lossless.
  std::optional<int> effort{};   ///< From 0 (fastest) to 6 (smallest), for APNG and WebP. Unset is 3.
  /// From 2 to 256: the most colours in a frame, or in the whole of an APNG, which then holds all its
  /// pictures until the end. Unset, a GIF has 256 and the others are exact.
  std::optional<int> colors{};
};

/// Encodes any sequence of pictures, holding only the last few. Every call throws `Error` on failure.
///
/// Browsers slow down frames that are too short (under 20 ms in a GIF, 11 ms in the others), so such a frame
/// gives its time to a neighbour. The total length is kept.
class SPRITE_API AnimationEncoder {
 public:
  AnimationEncoder(int width, int height, const EncoderOptions& options = {});
  AnimationEncoder(AnimationEncoder&&) noexcept;
  AnimationEncoder& operator=(AnimationEncoder&&) noexcept;
  ~AnimationEncoder();

  /// Copies `image`, an ARGB32 image surface of the encoder's size, to be shown for `seconds`.
  void add(cairo_surface_t* image, double seconds);
  /// The bytes of the file. At least one picture must have been added, and none can be afterwards.
  std::string finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct AnimationOptions {
  /// Played one after another. "all" stands for every clip that the characters share, and the name
  /// of a `ClipGroup` for its clips.
  std::vector<std::string> clips{"idle"};
  bool mix = false;  ///< Instead, deals the clips out to the characters in turn.
  double scale = 1;
  /// If not 0, replaces `scale`: the pixel height of each first idle frame, facing right with nothing worn.
  int height = 0;
  double fps = 0;      ///< 0 for the clips' own frames.
  double seconds = 0;  ///< How long each clip is played; 0 for once through.
  int columns = 0;     ///< Characters in a row; 0 for all.
  int padding = 1;     ///< Pixels between the characters and around them.
  Color background{0, 0, 0, 0};
  /// Opacity of the ground shadow. In a transparent GIF with no matte, it is a pattern of dots.
  double shadow = 0;
  bool flip = false;
  std::optional<bool> loop{};    ///< Unset, a lone one-shot in one facing plays once and all else loops.
  std::optional<Color> matte{};  ///< This and the next two are as in `EncoderOptions`.
  std::optional<int> quality{};
  std::optional<int> effort{};
  int jobs = 0;  ///< Threads; 0 for one for each processor.
  Progress progress{};
  bool force = false;  ///< As in `SheetOptions`.
  Facing facing = Facing::right;
  /// 4 or 8 plays each clip in each of `facings(directions)`, turning clockwise from `facing`.
  int directions = 0;

  /// If not 0, the exact size of the picture, with the characters in its middle. They are as large as fits,
  /// unless `scale`, `height` or `keep_scale` is set. Pixel art is magnified by a whole number.
  int canvas_width = 0;
  int canvas_height = 0;
  bool keep_scale = false;  ///< Makes a `scale` of 1 count as set.
  /// If not 0, the file is no larger. Colours go first, and then frames, but never a `quality` or
  /// an `fps` that is set. If that is not enough, the `Error` says what would be.
  std::uint64_t max_bytes = 0;
};

/// What was written.
struct AnimationReport {
  int width = 0;
  int height = 0;
  double scale = 1;  ///< As it was given, or as it was chosen to fill the canvas.
  double fps = 0;
  std::uint64_t bytes = 0;
  std::vector<std::string> notes{};  ///< Each says how the file differs from what was asked for.
};

/// Writes characters side by side, in the format that the file's extension names. Where their clips differ in
/// length, loops are sped up or slowed down to a whole number of turns, so the picture loops cleanly.
/// It replaces a file as `export_file` does. Throws `Error`, and then an earlier file is untouched.
SPRITE_API AnimationReport export_animation(std::span<const Look> looks, const std::filesystem::path& file,
                                            const AnimationOptions& options = {});

}  // namespace sprite

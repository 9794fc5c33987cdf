#pragma once

#include <cstddef>
#include <cstdint>

/// Sizes past which input is refused. docs/limits.md explains them.
namespace sprite::limits {

inline constexpr std::size_t file_bytes = std::size_t{4} << 20;  ///< One character file.
inline constexpr int key_depth = 32;                             ///< Dots in one key of a character file.
inline constexpr std::size_t keys = 80'000;                      ///< In one character file.
inline constexpr std::size_t list_items = 500'000;               ///< Likewise.
inline constexpr int like_depth = 8;                             ///< Files that are each `like` the next.
inline constexpr std::size_t name_bytes = 120;
inline constexpr std::size_t parts = 4096;
inline constexpr std::size_t piece_parts = 256;  ///< In one piece, with those of its views.
inline constexpr std::size_t joints = 512;
inline constexpr std::size_t path_points = 200'000;  ///< Over all parts of a character.
inline constexpr std::size_t clips = 512;
inline constexpr std::size_t colors = 1024;       ///< Palette entries.
inline constexpr std::size_t outfits = 512;       ///< Skins, accessories, and pieces.
inline constexpr std::size_t curve_terms = 1024;  ///< Keys and waves of one curve; stops of one gradient.
inline constexpr std::size_t png_bytes = std::size_t{64} << 20;  ///< Over all PNG files of a character.
inline constexpr std::int64_t png_pixels = 40'000'000;           ///< Likewise.
inline constexpr std::size_t svg_bytes = std::size_t{8} << 20;   ///< Over all SVG files of a character.
inline constexpr std::size_t svg_elements = 50'000;  ///< In one file, with the copies that `use` makes.
inline constexpr std::size_t pictures = 256;         ///< Different files and elements in a character.
inline constexpr std::size_t drawing_layers = 64;
inline constexpr double drawing_coordinate = 1e6;  ///< In the units of a drawing.
inline constexpr std::size_t clip_variants = 64;
inline constexpr int clip_frames = 1024;
inline constexpr double clip_seconds = 3600;
inline constexpr double coordinate = 4096;  ///< Design units from the feet.
inline constexpr double line_width = 256;   ///< Design units: ink, limbs, outline and ring.
inline constexpr double min_density = 1.0 / 1024;
inline constexpr double max_density = 1024;
inline constexpr int frame_side = 16384;  ///< Pixels.
/// A cached frame that would be larger is baked at a lower density and magnified.
inline constexpr std::int64_t cached_frame_pixels = 4'000'000;
/// A frame baked at an exact density that would be larger is an error.
inline constexpr std::int64_t frame_pixels = 64'000'000;
/// Over all the trimmed frames of one sheet or one animation.
inline constexpr std::int64_t export_pixels = 1'000'000'000;
/// Of one character in a sheet; and the pixels of all the outfits that are compared to split one frame.
inline constexpr std::size_t separate_items = 32;
inline constexpr std::int64_t outfit_pixels = 100'000'000;
/// Of one decor frame, which is baked smaller past this, and of one flattened node.
inline constexpr std::int64_t stage_pixels = 16'000'000;
inline constexpr int scene_depth = 256;
inline constexpr std::size_t label_bytes = 4096;
inline constexpr double label_size = 1024;
inline constexpr std::size_t particles = 1'000'000;  ///< In one pool.

/// The side of a pixel of pixel art, and the colours in a palette for it.
inline constexpr int pixel_zoom = 64;
inline constexpr std::size_t palette_colors = 4096;

}  // namespace sprite::limits

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include <sprite/limits.hpp>

#include "sheet/pages.hpp"
#include "sheet/quantizer.hpp"
#include "sheet/text.hpp"
#include "sheet/writers.hpp"

// Aseprite's own file, as its docs/ase-file-specs.md describes it. Unity's importer reads the tags, their
// repeat counts, the frame times and the text "event:NAME" on a cel. It ignores slices.

namespace sprite::detail {
namespace {

constexpr std::size_t largest_word = 65535;
constexpr int ase_level = 6;

/// Little-endian fields.
struct AseBytes {
  AseBytes& number(std::uint64_t value, int bytes) {
    for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> (8 * i));
    return *this;
  }
  AseBytes& byte(std::uint64_t value) { return number(value, 1); }
  AseBytes& word(std::uint64_t value) { return number(value, 2); }
  AseBytes& dword(std::uint64_t value) { return number(value, 4); }
  AseBytes& zeros(std::size_t count) { return raw(std::string(count, '\0')); }
  AseBytes& string(std::string_view value) { return word(value.size()).raw(value); }
  AseBytes& raw(std::string_view bytes) {
    text += bytes;
    return *this;
  }

  std::string text;
};

enum class AseChunk : std::uint16_t {
  layer = 0x2004,
  cel = 0x2005,
  color_profile = 0x2007,
  tags = 0x2018,
  palette = 0x2019,
  user_data = 0x2020,
  slice = 0x2022,
};

struct AseFrame {
  void add(AseChunk type, const AseBytes& data) {
    chunks.dword(data.text.size() + 6).word(static_cast<std::uint16_t>(type)).raw(data.text);
    ++count;
  }

  void append_to(AseBytes& file, int milliseconds) const {
    file.dword(chunks.text.size() + 16).word(0xf1fa).word(std::min(count, largest_word));
    file.word(milliseconds).zeros(2).dword(count).raw(chunks.text);
  }

  AseBytes chunks;
  std::size_t count = 0;
};

/// One frame of the file.
struct Cel {
  const SheetFrame* frame;
  PagePatch patch;
  std::size_t source;    ///< The first frame with the same picture in the same place; often itself.
  std::string pixels{};  ///< Compressed, if it is its own source.
};

/// Linked cels share their text, so a frame with events is never linked.
std::vector<Cel> cels_of(BakedSheet& baked, bool merge) {
  std::vector<Cel> cels;
  std::map<std::tuple<std::size_t, bool, int, int>, std::size_t> first_like;
  baked.for_each_clip([&](const SheetCharacter& character, SheetClip& clip, std::span<const Shot> shots) {
    for (std::size_t i = 0; i < shots.size(); ++i) {
      const SheetFrame& frame = clip.frames[i];
      const std::tuple key(shots[i].picture, shots[i].flip, shots[i].extent.x, shots[i].extent.y);
      const bool links = merge && frame.events.empty();
      cels.push_back({&frame, patch_of(character, frame, shots[i]),
                      links ? first_like.emplace(key, cels.size()).first->second : cels.size()});
    }
  });
  return cels;
}

Scanlines drawn_cel(const PictureStore& pictures, const PagePatch& patch) {
  Scanlines lines(patch.rect.width, patch.rect.height);
  draw_patch(pictures.at(patch.shot.picture), patch, lines);
  return lines;
}

std::string compressed_cel(Scanlines lines) {
  std::vector<std::uint8_t> pixels;
  for (int y = 0; y < lines.height(); ++y)
    pixels.insert(pixels.end(), lines.at(0, y), lines.at(lines.width(), y));
  return deflate(pixels, ase_level).text();
}

/// The main colours of a picture, for whoever paints on the file.
AseBytes palette_chunk(const Scanlines& picture) {
  constexpr std::size_t entries = 33;
  const auto width = static_cast<std::size_t>(picture.width());
  std::vector<std::uint32_t> pixels(width * picture.height());
  for (int y = 0; y < picture.height(); ++y) picture.read_row(y, &pixels[y * width]);
  const Quantizer quantizer = quantizer_for(pixels, width, entries);
  const std::vector<std::uint32_t>& palette = quantizer.palette();
  AseBytes chunk;
  chunk.dword(palette.size()).dword(0).dword(palette.size() - 1).zeros(8);
  for (const std::uint32_t color : palette)
    chunk.word(0).byte(color >> 16).byte(color >> 8).byte(color).byte(color >> 24);
  return chunk;
}

/// Unity makes a state of each tag, and allows no slash or dot in its name.
void add_tags(AseFrame& first, const Sheet& sheet) {
  const std::vector<OwnedClip> clips = clips_of(sheet);
  UniqueNames names("tags", "rename a clip");
  AseBytes tags;
  tags.word(clips.size()).zeros(8);
  std::size_t from = 0;
  for (const auto& [character, clip] : clips) {
    const std::string name = sheet.characters.size() > 1 ? clip_key(character, clip) : clip_name(clip);
    constexpr int forward = 0;
    tags.word(from).word(from + clip.frames.size() - 1).byte(forward).word(clip.loops ? 0 : 1).zeros(10);
    tags.string(names.claim(replaced(name, "/.", '_')));
    from += clip.frames.size();
  }
  first.add(AseChunk::tags, tags);
  // Aseprite expects one of these for each tag, and takes the tag's colour from it.
  constexpr int has_color = 2;
  for (std::size_t i = 0; i < clips.size(); ++i)
    first.add(AseChunk::user_data, AseBytes().dword(has_color).zeros(3).byte(255));
}

/// A cel has one text, so a frame's further events go on hidden layers.
void add_layers(AseFrame& first, const Sheet& sheet, std::span<const Cel> cels) {
  constexpr int visible = 1;
  constexpr int editable = 2;
  std::size_t layers = 1;
  for (const Cel& cel : cels) layers = std::max(layers, cel.frame->events.size());
  for (std::size_t i = 0; i < layers; ++i) {
    const std::string name = i == 0 ? sheet.name : fmt::format("events {}", i + 1);
    first.add(
        AseChunk::layer,
        AseBytes().word(i == 0 ? visible | editable : editable).zeros(10).byte(255).zeros(3).string(name));
  }
}

AseBytes pivot_slice(const SheetCharacter& character) {
  constexpr int has_pivot = 2;
  AseBytes slice;
  slice.dword(1).dword(has_pivot).zeros(4).string("pivot").zeros(12);
  return slice.dword(character.width)
      .dword(character.height)
      .dword(character.pivot_x)
      .dword(character.pivot_y);
}

void add_cels(AseFrame& out, const Cel& cel) {
  constexpr int linked = 1;
  constexpr int compressed = 2;
  constexpr int has_text = 1;
  const SheetFrame& frame = *cel.frame;
  const auto start = [&](std::size_t layer, int type) {
    return AseBytes().word(layer).word(frame.offset_x).word(frame.offset_y).byte(255).word(type).zeros(7);
  };
  out.add(AseChunk::cel,
          cel.pixels.empty()
              ? start(0, linked).word(cel.source)
              : start(0, compressed).word(frame.rect.width).word(frame.rect.height).raw(cel.pixels));
  for (std::size_t i = 0; i < frame.events.size(); ++i) {
    if (i > 0) out.add(AseChunk::cel, start(i, compressed).word(1).word(1).raw(compressed_cel({1, 1})));
    // Unity takes what follows a comma for an argument.
    out.add(AseChunk::user_data,
            AseBytes().dword(has_text).string("event:" + replaced(frame.events[i], ",", '_')));
  }
}

AseBytes ase_header(const SheetCharacter& character, std::size_t frames, std::size_t size) {
  constexpr int rgba_bits = 32;
  constexpr int layers_have_opacity = 1;
  constexpr int old_frame_time = 100;
  constexpr int grid = 16;
  AseBytes header;
  header.dword(size).word(0xa5e0).word(frames).word(character.width).word(character.height).word(rgba_bits);
  header.dword(layers_have_opacity).word(old_frame_time).zeros(14).byte(1).byte(1);
  return header.zeros(4).word(grid).word(grid).zeros(84);
}

}  // namespace

void settle_ase(SheetOptions& options) {
  options.preview = false;
  options.max_size = limits::frame_side;
}

void place_ase(Sheet& sheet) {
  std::size_t frames = 0;
  for (const auto& [character, clip] : clips_of(sheet)) {
    frames += clip.frames.size();
    if (std::ranges::max(clip.frames, {}, &SheetFrame::milliseconds).milliseconds > int{largest_word}) {
      throw Error(
          fmt::format("a frame of '{}' is longer than the 65 seconds that Aseprite allows: raise the "
                      "frame rate",
                      clip_key(character, clip)));
    }
  }
  const SheetCharacter& first = sheet.characters.front();
  if (frames > largest_word)
    throw Error(fmt::format("an Aseprite file holds {} frames, not {}: export fewer", largest_word, frames));
  if (std::max(first.width, first.height) > limits::frame_side)
    throw Error(
        fmt::format("the canvas of '{}' is over {} pixels: lower the scale", sheet.name, limits::frame_side));
  sheet.pages = {{first.width, first.height, {file_name(sheet, page_key(sheet, 0), ".aseprite")}}};
}

std::string encode_ase(BakedSheet& baked, const SheetOptions& options, ExportJob& job) {
  constexpr std::size_t header_bytes = 128;
  constexpr int srgb = 1;
  const SheetCharacter& character = baked.sheet.characters.front();
  std::vector<Cel> cels = cels_of(baked, options.merge);
  job.workers().for_each(cels.size(), [&](std::size_t i) {
    if (cels[i].source == i) cels[i].pixels = compressed_cel(drawn_cel(baked.pictures, cels[i].patch));
    job.advance(0);
  });
  AseBytes file;
  file.zeros(header_bytes);
  for (Cel& cel : cels) {
    AseFrame frame;
    if (&cel == &cels.front()) {
      frame.add(AseChunk::color_profile, AseBytes().word(srgb).zeros(14));
      frame.add(AseChunk::palette, palette_chunk(drawn_cel(baked.pictures, cel.patch)));
      add_tags(frame, baked.sheet);
      add_layers(frame, baked.sheet, cels);
      frame.add(AseChunk::slice, pivot_slice(character));
    }
    add_cels(frame, cel);
    frame.append_to(file, cel.frame->milliseconds);
    std::string().swap(cel.pixels);
  }
  file.text.replace(0, header_bytes, ase_header(character, cels.size(), file.text.size()).text);
  return std::move(file.text);
}

}  // namespace sprite::detail

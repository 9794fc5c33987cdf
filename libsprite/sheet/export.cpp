#include <algorithm>
#include <array>
#include <iterator>
#include <map>

#include <sprite/sheet.hpp>

#include "core/embedded.hpp"
#include "core/names.hpp"
#include "sheet/delivery.hpp"
#include "sheet/text.hpp"
#include "sheet/writers.hpp"

namespace sprite {
namespace detail {

namespace {

constexpr auto formats = std::to_array<SheetFormat>({
    {"json", write_json},
    {.name = "aseprite", .write = write_aseprite, .names_frames = false},
    {"godot4", write_godot4},
    {"godot3", write_godot3},
    {"libgdx", write_libgdx},
    {"sparrow", write_sparrow},
    {.name = "love", .write = write_love, .names_frames = false},
    {.name = "css", .write = write_css, .trims = false, .names_frames = false},
});

SheetFiles files_of(Sheet sheet, const SheetOptions& options) {
  SheetFiles text = describe_sheet(sheet, options.format);
  if (options.preview) text.push_back(preview_sheet(sheet));
  SheetFiles files;
  for (SheetPage& page : sheet.pages) files.push_back(std::move(page.image));
  std::ranges::move(text, std::back_inserter(files));
  std::ranges::move(sheet.loose_frames, std::back_inserter(files));
  return files;
}

bool is_player(const SheetFile& file) {
  return std::ranges::any_of(embedded_players(),
                             [&](const EmbeddedFile& player) { return player.text == file.bytes; });
}

std::vector<Parcel> parcels_of(std::vector<Sheet> sheets, const SheetOptions& options) {
  std::vector<Parcel> parcels;
  // Many file systems ignore letter case. A player comes with every sheet, and is written once.
  std::map<std::string, std::size_t> by_path;
  for (Sheet& sheet : sheets) {
    const std::string author = "sheet " + file_stem(sheet.name);
    for (SheetFile& file : files_of(std::move(sheet), options)) {
      const auto [first, fresh] = by_path.emplace(folded(file.path), parcels.size());
      if (fresh) {
        const bool shared = is_player(file);
        parcels.push_back({std::move(file), {author}, shared});
        continue;
      }
      Parcel& same = parcels[first->second];
      if (same.file.path != file.path || same.file.bytes != file.bytes)
        throw Error("two files would both be named '" + file.path + "': rename a character");
      same.authors.insert(author);
    }
  }
  return parcels;
}

}  // namespace

const SheetFormat& format_named(std::string_view name) {
  return formats[index_named("format", name, sheet_formats())];
}

std::string player_source(std::string_view name) {
  return std::string(std::ranges::find(embedded_players(), name, &EmbeddedFile::name)->text);
}

std::vector<OwnedClip> clips_of(const Sheet& sheet) {
  std::vector<OwnedClip> clips;
  for (const SheetCharacter& character : sheet.characters) {
    for (const SheetClip& clip : character.clips) clips.push_back({character, clip});
  }
  return clips;
}

std::vector<OwnedClip> clips_on(const Sheet& sheet, std::size_t page) {
  std::vector<OwnedClip> clips;
  std::ranges::copy_if(clips_of(sheet), std::back_inserter(clips),
                       [page](const OwnedClip& owned) { return owned.clip.page == page; });
  return clips;
}

std::optional<SheetClip> mirror_image(const Sheet& sheet, const SheetClip& clip) {
  if (!sheet.mirror || !clip.facing || !is_mirrored(mirrored(*clip.facing))) return std::nullopt;
  return SheetClip{.name = clip.name, .facing = mirrored(*clip.facing)};
}

double frame_rate(const SheetClip& clip) {
  return 1000.0 * static_cast<double>(clip.frames.size()) / clip.milliseconds;
}

}  // namespace detail

std::vector<std::string> sheet_formats() {
  std::vector<std::string> names;
  names.reserve(detail::formats.size());
  for (const detail::SheetFormat& format : detail::formats) names.emplace_back(format.name);
  return names;
}

std::vector<SheetFile> describe_sheet(const Sheet& sheet, const std::string& format) {
  return detail::format_named(format).write(sheet);
}

std::vector<std::filesystem::path> export_sheet(std::span<const Look> looks,
                                                const std::filesystem::path& folder,
                                                const SheetOptions& options) {
  if (options.frame_name != SheetOptions().frame_name && !options.loose &&
      !detail::format_named(options.format).names_frames)
    throw UnusedOption("frame_name", options.format + " does not name frames, and there are no loose ones");
  const std::vector<detail::Parcel> parcels = detail::parcels_of(build_sheets(looks, options), options);
  detail::deliver(folder, parcels, {looks, options.force, options.progress});
  std::vector<std::filesystem::path> paths;
  paths.reserve(parcels.size());
  for (const detail::Parcel& parcel : parcels) paths.push_back(folder / parcel.file.path);
  return paths;
}

std::vector<std::filesystem::path> export_sheet(const Look& look, const std::filesystem::path& folder,
                                                const SheetOptions& options) {
  return export_sheet(std::span(&look, 1), folder, options);
}

}  // namespace sprite

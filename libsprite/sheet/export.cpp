#include <algorithm>
#include <array>
#include <iterator>
#include <map>

#include <sprite/files.hpp>
#include <sprite/sheet.hpp>

#include "core/embedded.hpp"
#include "core/names.hpp"
#include "sheet/writers.hpp"

namespace sprite {
namespace detail {

namespace {

constexpr auto formats = std::to_array<SheetFormat>({
    {"json", write_json},
    {"aseprite", write_aseprite},
    {"godot4", write_godot4},
    {"godot3", write_godot3},
    {"libgdx", write_libgdx},
    {"sparrow", write_sparrow},
    {"love", write_love},
    {"css", write_css, false},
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

double frame_rate(const SheetClip& clip) {
  return 1000.0 * static_cast<double>(clip.frames.size()) / clip.milliseconds;
}

}  // namespace detail

void expect_not_a_source(const std::filesystem::path& file, std::span<const Look> looks) {
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) return;
  for (const Look& look : looks) {
    const Character character = look.character();
    for (const std::filesystem::path& source : character.files()) {
      if (!std::filesystem::equivalent(source, file, ignored)) continue;
      throw Error(Problem{.file = file.string(),
                          .cause = character.name() + " is drawn from this file; write somewhere else"});
    }
  }
}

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
  detail::SheetFiles files;
  // Many file systems ignore letter case. A player comes with every sheet, and is written once.
  std::map<std::string, std::size_t> by_path;
  for (Sheet& sheet : build_sheets(looks, options)) {
    for (SheetFile& file : detail::files_of(std::move(sheet), options)) {
      const auto [first, fresh] = by_path.emplace(detail::folded(file.path), files.size());
      if (fresh) {
        files.push_back(std::move(file));
      } else if (files[first->second].path != file.path || files[first->second].bytes != file.bytes) {
        throw Error("two files would both be named '" + file.path + "': rename a character");
      }
    }
  }
  // A character made from `hero.png` is usually named `hero`, and so is the first page of its sheet.
  for (const SheetFile& file : files) expect_not_a_source(folder / file.path, looks);
  std::vector<std::filesystem::path> paths;
  FileBatch batch;
  for (const SheetFile& file : files) {
    batch.add(paths.emplace_back(folder / file.path), file.bytes);
    if (options.progress) options.progress(1);
  }
  batch.commit();
  return paths;
}

std::vector<std::filesystem::path> export_sheet(const Look& look, const std::filesystem::path& folder,
                                                const SheetOptions& options) {
  return export_sheet(std::span(&look, 1), folder, options);
}

}  // namespace sprite

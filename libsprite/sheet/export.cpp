#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <mutex>
#include <utility>

#include <sprite/sheet.hpp>

#include "core/embedded.hpp"
#include "core/names.hpp"
#include "sheet/baked_sheet.hpp"
#include "sheet/delivery.hpp"
#include "sheet/ledger.hpp"
#include "sheet/sheet_options.hpp"
#include "sheet/text.hpp"
#include "sheet/writers.hpp"

// Collects the files of an export as its sheets are made, and has them delivered together.

namespace sprite {
namespace detail {
namespace {

bool is_player(const SheetFile& file) {
  return file.path == godot_script ||
         std::ranges::any_of(embedded_players(),
                             [&](const EmbeddedFile& player) { return player.text == file.bytes; });
}

/// A format with no pages of its own leaves the packing to the engine, so its frames are counted.
std::uint64_t texture_pixels(const Sheet& sheet) {
  std::uint64_t pixels = 0;
  if (format_named(sheet.format).encode == nullptr) {
    for (const SheetPage& page : sheet.pages) pixels += std::int64_t{page.width} * page.height;
    return pixels;
  }
  for (const OwnedClip& owned : clips_of(sheet)) {
    for (const SheetFrame& frame : owned.clip.frames)
      pixels += std::int64_t{frame.rect.width} * frame.rect.height;
  }
  return pixels;
}

/// "312 kB" or "4.8 MB".
std::string size_text(std::uint64_t bytes) {
  const auto count = static_cast<double>(bytes);
  if (count >= 999'500) return fmt::format("{:.1f} MB", count / 1e6);
  return fmt::format("{:.{}f} kB", count / 1e3, count < 9950 ? 1 : 0);
}

class SheetCollector : public SheetSink {
 public:
  SheetCollector(const std::filesystem::path& folder, const SheetOptions& options)
      : options_(options), spool_(folder) {}

  void picture(std::size_t sheet, std::size_t number, SheetFile& file) override {
    Parcel parcel = parcel_of({file.path, std::exchange(file.bytes, {})});
    const std::scoped_lock lock(mutex_);
    sheets_[sheet].pictures.emplace(number, std::move(parcel));
  }

  void finished(std::size_t number, Sheet sheet) override {
    const SheetFormat& format = format_named(sheet.format);
    Collected& collected = collected_for(number);
    collected.author = "sheet " + file_stem(sheet.name);
    std::vector<Parcel>& files = collected.files;
    for (auto& [place, parcel] : collected.pictures) files.push_back(std::move(parcel));
    collected.pictures.clear();
    // The descriptions go between the pages and the loose frames.
    auto next = files.begin() + std::ssize(sheet.pages);
    for (SheetFile& file : format.write(sheet)) next = files.insert(next, parcel_of(std::move(file))) + 1;
    collected.report = {.name = file_name(sheet, sheet.name, ""),
                        .pages = sheet.pages.size(),
                        .texture_bytes = 4 * texture_pixels(sheet),
                        .note = format.note != nullptr ? format.note(sheet.characters.front()) : ""};
    for (auto file = files.begin(); file != next; ++file) collected.report.download_bytes += file->size;
    if (options_.preview) files.insert(next, parcel_of(preview_sheet(sheet)));
  }

  /// Each file once. A player comes with every sheet.
  [[nodiscard]] std::vector<Parcel> parcels() const {
    std::vector<Parcel> parcels;
    // Many file systems ignore letter case.
    std::map<std::string, std::size_t> by_path;
    for (const auto& [number, sheet] : sheets_) {
      for (const Parcel& file : sheet.files) {
        const auto [first, fresh] = by_path.emplace(folded(file.path), parcels.size());
        if (fresh) parcels.push_back(file);
        Parcel& same = parcels[first->second];
        if (!fresh && (same.path != file.path || same.bytes() != file.bytes()))
          throw Error("two files would both be named '" + file.path + "': rename a character");
        same.authors.insert(sheet.author);
      }
    }
    return parcels;
  }

  [[nodiscard]] std::vector<SheetReport> reports() const {
    std::vector<SheetReport> reports;
    reports.reserve(sheets_.size());
    for (const auto& [number, sheet] : sheets_) reports.push_back(sheet.report);
    return reports;
  }

 private:
  struct Collected {
    std::map<std::size_t, Parcel> pictures;  ///< Until the sheet is finished.
    std::vector<Parcel> files;
    std::string author;
    SheetReport report;
  };

  Collected& collected_for(std::size_t sheet) {
    const std::scoped_lock lock(mutex_);
    return sheets_[sheet];
  }

  Parcel parcel_of(SheetFile file) {
    Parcel parcel{.path = file.path,
                  .size = file.bytes.size(),
                  .print = fingerprint(file.bytes),
                  .shared = is_player(file)};
    parcel.bytes = spool_.keep(std::move(file.bytes));
    return parcel;
  }

  const SheetOptions& options_;
  Spool spool_;
  std::mutex mutex_;
  std::map<std::size_t, Collected> sheets_;
};

}  // namespace
}  // namespace detail

std::string SheetReport::text() const {
  return fmt::format("{} to download, {} of texture memory{}{}", detail::size_text(download_bytes),
                     detail::size_text(texture_bytes),
                     pages > 1 ? fmt::format(", in {} pictures", pages) : "",
                     note.empty() ? "" : "; " + note);
}

std::vector<std::filesystem::path> export_sheet(std::span<const Look> looks,
                                                const std::filesystem::path& folder,
                                                const SheetOptions& options,
                                                std::vector<SheetReport>* reports) {
  if (options.frame_name != SheetOptions().frame_name && !options.loose &&
      !detail::format_named(options.format).names_frames)
    throw UnusedOption("frame_name", options.format + " does not name frames, and there are no loose ones");
  const SheetOptions settled = detail::settled_options(looks.size(), options);
  detail::SheetCollector collector(folder, settled);
  detail::build_sheets_into(collector, looks, settled);
  const std::vector<detail::Parcel> parcels = collector.parcels();
  detail::deliver(folder, parcels, {looks, options.force, options.progress});
  if (reports != nullptr) *reports = collector.reports();
  std::vector<std::filesystem::path> paths;
  paths.reserve(parcels.size());
  for (const detail::Parcel& parcel : parcels) paths.push_back(folder / parcel.path);
  return paths;
}

std::vector<std::filesystem::path> export_sheet(const Look& look, const std::filesystem::path& folder,
                                                const SheetOptions& options) {
  return export_sheet(std::span(&look, 1), folder, options);
}

}  // namespace sprite

#include <sprite/starter.hpp>

#include <fmt/format.h>

#include <sprite/files.hpp>
#include <sprite/generate.hpp>

#include "cast/starter_text.hpp"
#include "core/names.hpp"
#include "core/report.hpp"
#include "format/document.hpp"
#include "format/folder.hpp"

namespace sprite {
namespace detail {
namespace {

namespace fs = std::filesystem;

/// A link that leads nowhere counts, as writing would replace it.
bool is_taken(const fs::path& file) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(file, ignored));
}

bool holds(const fs::path& file, std::string_view bytes) {
  std::error_code ignored;
  return fs::file_size(file, ignored) == bytes.size() && read_file(file, bytes.size()) == bytes;
}

/// A character file trims the names that it is given, and takes a backslash for a slash.
fs::path spellable(const fs::path& path) {
  std::string text(trimmed(path.generic_string()));
  std::ranges::replace(text, '\\', '_');
  return text;
}

bool is_seeded(const StarterOptions& options) {
  return options.seed || options.body || options.kind || !options.traits.empty();
}

class StarterWriter {
 public:
  StarterWriter(const fs::path& file, const StarterOptions& options)
      : options_(options),
        file_(file),
        folder_(file.parent_path()),
        name_(options.name.empty() ? file.stem().string() : options.name),
        written_{file} {}

  std::vector<fs::path> run() && {
    require([&](const Report& report) { report["name"].is_name(name_); });
    if (is_taken(file_) && !options_.overwrite) {
      throw Error(
          Problem{.file = file_.string(),
                  .cause = "the file exists already; choose another name, or replace it with --force"});
    }
    const std::string text = make_text();
    // A name of a file need not be UTF-8.
    about_file(file_, [&] { return parse_document(text, ""); });
    batch_.add(file_, text);
    batch_.commit();
    return std::move(written_);
  }

 private:
  std::string make_text() {
    if (!options_.like.empty()) return from_character();
    if (!options_.from.empty()) return from_picture();
    if (!is_seeded(options_)) return plain_starter(name_);
    return generate_source(options_.seed.value_or(name_), {.body = options_.body,
                                                           .name = name_,
                                                           .kind = options_.kind.value_or(Kind::creature),
                                                           .traits = options_.traits});
  }

  std::string from_character() {
    const Character base = open_character(options_.like);
    if (base.files().empty()) return like_starter(name_, base.name(), base);
    const fs::path& first = base.files().front();
    if (first.extension() != ".toml")
      throw Error(Problem{.file = first.string(),
                          .cause = "to be the base of another, the file's name must end in .toml"});
    for (const fs::path& source : base.files()) {
      const fs::path target = folder_ / source.lexically_relative(first.parent_path());
      refuse_if_output(target);
      const std::string bytes = read_file(source, limits::png_bytes);
      if (holds(target, bytes)) continue;
      // `overwrite` speaks only of the new file: this one may be another character, or its picture.
      if (is_taken(target)) {
        throw Error(Problem{.file = target.string(),
                            .cause = fmt::format("a copy of {} must go here, and this is a different file; "
                                                 "move it, or choose another folder",
                                                 source.string())});
      }
      add_copy(target, bytes);
    }
    return like_starter(name_, first.filename().string(), base);
  }

  std::string from_picture() {
    const fs::path& source = options_.from;
    refuse_if_output(source);
    const std::string bytes = read_file(source, limits::png_bytes);
    const LayeredFigure figure = about_file(source, [&] {
      PictureBudget budget;
      return guess_figure(PictureFile(bytes, budget));
    });
    fs::path way = path_within(folder_, source);
    if (way.empty() || way != spellable(way)) {
      // Another picture of the same name is never replaced: other characters may use it.
      const auto suits = [&] {
        return !is_taken(folder_ / way) ||
               (!path_within(folder_, folder_ / way).empty() && holds(folder_ / way, bytes));
      };
      const fs::path name = spellable(source.filename());
      way = name;
      for (int number = 2; !suits(); ++number)
        way = fmt::format("{}-{}{}", name.stem().string(), number, name.extension().string());
      refuse_if_output(folder_ / way);
      if (!is_taken(folder_ / way)) add_copy(folder_ / way, bytes);
    }
    constexpr double tallest_pixel_art = 48;
    return picture_starter(name_, way.generic_string(), figure,
                           is_png(bytes) && figure.bounds.height <= tallest_pixel_art);
  }

  void refuse_if_output(const fs::path& needed) const {
    if (path_within(file_, needed) == ".")
      throw Error(
          Problem{.file = file_.string(), .cause = "the new character needs this file; choose another name"});
  }

  void add_copy(const fs::path& target, std::string_view bytes) {
    batch_.add(target, bytes);
    written_.push_back(target);
  }

  const StarterOptions& options_;
  fs::path file_;
  fs::path folder_;
  std::string name_;
  FileBatch batch_;
  std::vector<fs::path> written_;
};

}  // namespace
}  // namespace detail

std::vector<std::filesystem::path> write_starter(const std::filesystem::path& file,
                                                 const StarterOptions& options) {
  const std::array sources{!options.like.empty(), !options.from.empty(), detail::is_seeded(options)};
  if (std::ranges::count(sources, true) > 1)
    throw Error("give only one of 'like', 'from' and 'seed'; 'body', 'kind' and 'traits' go with 'seed'");
  return detail::StarterWriter(file, options).run();
}

}  // namespace sprite

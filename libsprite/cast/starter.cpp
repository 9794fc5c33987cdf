#include <sprite/starter.hpp>

#include <fmt/format.h>

#include <fstream>
#include <map>

#include <sprite/files.hpp>
#include <sprite/generate.hpp>

#include "cast/starter_text.hpp"
#include "core/names.hpp"
#include "core/report.hpp"
#include "format/document.hpp"
#include "format/folder.hpp"
#include "picture/picture_file.hpp"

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
  return options.seed || (options.body && options.from.empty()) || options.kind || !options.traits.empty();
}

bool starts_as_layer(const fs::path& file) {
  std::string start(12, 0);
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start.starts_with("\x89PNG") || (start.starts_with("RIFF") && start.ends_with("WEBP"));
}

/// The PNG and WebP files of a folder, but for hidden ones.
std::vector<LayerFile> read_layer_files(const fs::path& folder) {
  std::vector<LayerFile> files;
  std::size_t total = 0;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename().string();
    std::error_code ignored;
    if (name.starts_with('.') || !entry.is_regular_file(ignored) || !starts_as_layer(entry.path())) continue;
    total += files.emplace_back(LayerFile{name, read_file(entry.path(), limits::png_bytes)}).bytes.size();
    if (total > limits::png_bytes || files.size() > limits::drawing_layers) {
      throw Error(Problem{.file = folder.string(),
                          .cause = fmt::format("a folder of layers can have at most {} pictures and {} bytes",
                                               limits::drawing_layers, limits::png_bytes)});
    }
  }
  if (error) throw Error(Problem{.file = folder.string(), .cause = error.message()});
  return files;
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
    refuse_if_taken(file_);
    const std::string text = make_text();
    // A name of a file need not be UTF-8.
    about_file(file_, [&] { return parse_document(text, ""); });
    batch_.add(file_, text);
    batch_.commit();
    if (tracing_ && options_.on_traced) options_.on_traced(*tracing_);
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
    TraceOptions trace = options_.trace;
    if (options_.body) trace.body = options_.body;
    std::error_code ignored;
    std::string picture;
    if (fs::is_directory(source, ignored)) {
      trace_folder(trace);
    } else {
      const std::string bytes = read_file(source, limits::png_bytes);
      trace.folder = source.parent_path();
      tracing_ = std::make_unique<Tracing>(about_file(source, [&] { return trace_drawing(bytes, trace); }));
      for (const fs::path& way : tracing_->linked) {
        refuse_if_output(source.parent_path() / way);
        needed_.push_back(source.parent_path() / way);
      }
      if (tracing_->cutout.empty())
        picture =
            tracing_->linked.empty() ? within_reach(source, source.filename(), bytes) : with_links(bytes);
    }
    if (!tracing_->cutout.empty()) picture = stored(file_.stem().string() + "-figure.png", tracing_->cutout);
    if (!options_.overlay.empty()) add_overlay();
    return drawing_source(*tracing_, name_, picture);
  }

  void trace_folder(const TraceOptions& trace) {
    const fs::path& source = options_.from;
    const std::vector<LayerFile> files = read_layer_files(source);
    tracing_ = std::make_unique<Tracing>(about_file(source, [&] { return trace_layers(files, trace); }));
    std::map<std::string, std::string> places;
    for (TracedLayer& layer : tracing_->layers) {
      const LayerFile& file = *std::ranges::find(files, layer.file, &LayerFile::name);
      if (!places.contains(file.name))
        places[file.name] = within_reach(source / file.name,
                                         fs::path(file_.stem().string() + "-layers") / file.name, file.bytes);
      layer.file = places[file.name];
    }
  }

  /// The path by which the new file names `source`, which is copied to `copy` if it is out of reach.
  std::string within_reach(const fs::path& source, const fs::path& copy, std::string_view bytes) {
    refuse_if_output(source);
    const fs::path way = path_within(folder_, source);
    return way.empty() || way != spellable(way) ? stored(copy, bytes) : way.generic_string();
  }

  /// The same for a drawing that links to images. Its copy takes them along, in a folder of their own.
  std::string with_links(const std::string& bytes) {
    const fs::path& source = options_.from;
    const fs::path home = source.parent_path();
    const fs::path inside = path_within(folder_, home);
    const fs::path way = (inside / source.filename()).lexically_normal();
    if (!inside.empty() && !path_within(folder_, source).empty() && way == spellable(way))
      return way.generic_string();

    std::map<fs::path, std::string> files{{spellable(source.filename()), bytes}};
    for (const fs::path& link : tracing_->linked)
      files.emplace(link, read_file(home / link, limits::svg_bytes));
    const std::string stem = file_.stem().string() + "-drawing";
    fs::path nest = spellable(stem);
    const auto fits = [&](const auto& file) {
      return !path_within(folder_, folder_ / nest / file.first).empty() &&
             may_hold(nest / file.first, file.second);
    };
    for (int number = 2; !std::ranges::all_of(files, fits); ++number)
      nest = spellable(fmt::format("{}-{}", stem, number));
    for (const auto& [name, content] : files) stored(nest / name, content);
    return (nest / spellable(source.filename())).generic_string();
  }

  /// Whether a place in the new file's folder is free, or holds these bytes already.
  [[nodiscard]] bool may_hold(const fs::path& way, std::string_view bytes) const {
    if (std::ranges::count(written_, folder_ / way) > 0) return false;
    return !is_taken(folder_ / way) ||
           (!path_within(folder_, folder_ / way).empty() && holds(folder_ / way, bytes));
  }

  /// Puts a picture in the new file's folder, and returns its path from there. Another picture of the same
  /// name is never replaced: other characters may use it.
  std::string stored(const fs::path& wanted, std::string_view bytes) {
    const fs::path name = spellable(wanted);
    fs::path way = name;
    for (int number = 2; !may_hold(way, bytes); ++number)
      way.replace_filename(fmt::format("{}-{}{}", name.stem().string(), number, name.extension().string()));
    if (!is_taken(folder_ / way)) add_copy(folder_ / way, bytes);
    needed_.push_back(folder_ / way);
    return way.generic_string();
  }

  void add_overlay() {
    const fs::path& target = options_.overlay;
    needed_.insert(needed_.end(), {file_, options_.from});
    for (const TracedLayer& layer : tracing_->layers) needed_.push_back(folder_ / layer.file);
    if (std::ranges::any_of(needed_,
                            [&](const fs::path& needed) { return path_within(target, needed) == "."; }))
      throw Error(Problem{.file = target.string(),
                          .cause = "the new character needs this file; choose another name for the overlay"});
    refuse_if_taken(target);
    add_copy(target, tracing_overlay(*tracing_));
  }

  void refuse_if_taken(const fs::path& target) const {
    if (is_taken(target) && !options_.overwrite) {
      throw Error(
          Problem{.file = target.string(),
                  .cause = "the file exists already; choose another name, or replace it with --force"});
    }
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
  std::vector<fs::path> needed_;  ///< Pictures that the new file names.
  std::unique_ptr<Tracing> tracing_;
};

}  // namespace
}  // namespace detail

std::vector<std::filesystem::path> write_starter(const std::filesystem::path& file,
                                                 const StarterOptions& options) {
  const std::array sources{!options.like.empty(), !options.from.empty(), detail::is_seeded(options)};
  if (std::ranges::count(sources, true) > 1)
    throw Error("give only one of 'like', 'from' and 'seed'; 'kind' and 'traits' go with 'seed'");
  const TraceOptions& trace = options.trace;
  if (options.from.empty() &&
      (trace.body || !trace.joints.empty() || trace.faces || trace.crop || !options.overlay.empty()))
    throw Error("'joint', 'faces', 'crop' and 'overlay' go with 'from'");
  return detail::StarterWriter(file, options).run();
}

}  // namespace sprite

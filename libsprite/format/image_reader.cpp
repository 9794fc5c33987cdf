#include "format/image_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sprite/files.hpp>

namespace sprite::detail {
namespace {

void check_count(std::size_t count) {
  if (count >= limits::pictures)
    throw Error(fmt::format("there can be at most {} different images", limits::pictures));
}

}  // namespace

void ImageReader::read_defaults(const Field& field) {
  defaults_ = {};
  Table table(field);
  if (field) table.required("file");
  read_shared_keys(table, defaults_);
  table.finish();
}

std::optional<Picture> ImageReader::read(const Field& field) {
  Request request;
  Field element = field;
  if (field.is(Value::Kind::text)) {
    request.file = open(field);
  } else {
    Table table(field);
    if (!field.is(Value::Kind::table)) return std::nullopt;
    if (!table["file"]) request = defaults_;
    if (!request.file) table.required("file");
    read_shared_keys(table, request);
    PictureOptions& options = request.options;
    if (table["element"]) element = table["element"];
    for (const Field& item : table["element"].items()) {
      if (std::string name; item.read(name)) options.elements.push_back(name);
    }
    table["crop"].read(options.crop);
    // What is placed by its centre has no use for the feet of the whole picture.
    if (table["at"].read(options.at) && !table["origin"]) options.origin.reset();
    if (table["height"].read(options.height) && table["scale"])
      table.report().add("give 'height' or 'scale', not both");
    table.finish();
  }
  const PictureFile* file = request.file.value_or(nullptr);
  std::shared_ptr<const Artwork> art;
  std::optional<Picture> picture;
  if (file != nullptr && element.attempt([&] { art = artwork(*file, request.options, Undrawable::skip); })) {
    field.attempt([&] { picture = file->placed(art, request.options); });
    note_omissions(*file, request.options);
  }
  return picture;
}

void ImageReader::note_omissions(const PictureFile& file, const PictureOptions& options) {
  for (const std::string& fault : file.faults(options)) {
    const auto opened =
        std::ranges::find(files_, &file, [](const auto& entry) { return entry.second.get(); });
    folder_.omit(fmt::format("{}: {}", opened->first.filename().string(), fault));
  }
}

void ImageReader::read_shared_keys(Table& table, Request& request) {
  if (const Field name = table["file"]) request.file = open(name);
  table["origin"].read(request.options.origin);
  if (double scale = 1; table["scale"].read(scale) && table.report()["scale"].within(scale, 1e-6, 1e6))
    request.options.scale = scale;
  table["smooth"].read(request.options.smooth);
  table["overflow"].read(request.options.overflow);
}

/// A file that cannot be decoded is reported only where it is first named.
const PictureFile* ImageReader::open(const Field& name) {
  std::string text;
  std::filesystem::path path;
  if (!name.read(text) || !name.attempt(expect_pictures) || !name.attempt([&] { path = folder_.find(text); }))
    return nullptr;
  if (!files_.contains(path)) {
    name.attempt([&] {
      check_count(files_.size());
      std::unique_ptr<const PictureFile>& slot = files_[path];
      const LinkReader read_link = [&](const std::string& address) {
        std::string own = text;
        std::ranges::replace(own, '\\', '/');
        const std::filesystem::path way = linked_file(path.parent_path(), address);
        return read_file(folder_.find(std::filesystem::path(own).replace_filename(way).generic_string()),
                         limits::svg_bytes);
      };
      slot = about_file(text, [&] {
        return std::make_unique<const PictureFile>(read_file(path, limits::png_bytes), budget_, read_link);
      });
    });
  }
  const auto found = files_.find(path);
  return found == files_.end() ? nullptr : found->second.get();
}

std::shared_ptr<const Artwork> ImageReader::artwork(const PictureFile& file, const PictureOptions& options,
                                                    Undrawable undrawable) {
  const Rect crop = options.crop.value_or(file.page());
  const std::pair key(&file,
                      fmt::format("{} {} {} {} {} {} {} {}\n{}", crop.x, crop.y, crop.width, crop.height,
                                  options.crop.has_value(), options.smooth, options.overflow,
                                  undrawable == Undrawable::skip, fmt::join(options.elements, "\n")));
  if (const auto found = artworks_.find(key); found != artworks_.end()) return found->second;
  check_count(artworks_.size());
  return artworks_.emplace(key, file.artwork(options, budget_, undrawable)).first->second;
}

}  // namespace sprite::detail

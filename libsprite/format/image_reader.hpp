#pragma once

#include <map>
#include <memory>
#include <optional>

#include "format/field.hpp"
#include "format/folder.hpp"
#include "picture/picture_file.hpp"

namespace sprite::detail {

/// Reads the `image` tables of one character. Each file is decoded once, however many parts show it.
class ImageReader {
 public:
  explicit ImageReader(Folder& folder) : folder_(folder) {}

  /// Reads the top-level `[image]`, which stands behind the images that name no file of their own.
  void read_defaults(const Field& field);
  /// Nothing if a fault was reported.
  std::optional<Picture> read(const Field& field);

  /// The file that a key names; null if a fault was reported.
  const PictureFile* open(const Field& name);
  /// As `PictureFile::artwork`, but made only once.
  std::shared_ptr<const Artwork> artwork(const PictureFile& file, const PictureOptions& options,
                                         Undrawable undrawable);

 private:
  struct Request {
    std::optional<const PictureFile*> file{};  ///< Null for one that could not be read.
    PictureOptions options{};
  };

  void read_shared_keys(Table& table, Request& request);
  void note_omissions(const PictureFile& file, const PictureOptions& options);

  Folder& folder_;
  Request defaults_;
  PictureBudget budget_;
  std::map<std::filesystem::path, std::unique_ptr<const PictureFile>> files_;
  std::map<std::pair<const PictureFile*, std::string>, std::shared_ptr<const Artwork>> artworks_;
};

}  // namespace sprite::detail

#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include <sprite/error.hpp>
#include <sprite/limits.hpp>
#include <sprite/picture.hpp>

#include "picture/artwork.hpp"
#include "picture/svg_file.hpp"

namespace sprite::detail {

/// What the pictures of one character may still take.
struct PictureBudget {
  std::size_t png_bytes = limits::png_bytes;
  std::size_t svg_bytes = limits::svg_bytes;
  std::int64_t pixels = limits::png_pixels;
  std::int64_t cropped_pixels = limits::png_pixels;
};

/// What to do about a part of an SVG that cannot be drawn. A bad link is always an error.
enum class Undrawable : std::uint8_t {
  refuse,
  skip,  ///< For `image` parts, since the first files of format 1 opened with such parts missing.
};

/// A PNG or an SVG file, decoded. Everything here throws `Error`, whose cause does not name the file.
class PictureFile {
 public:
  /// The bytes decide which kind it is, not the name.
  PictureFile(std::string_view bytes, PictureBudget& budget, const LinkReader& read_link = {});

  /// In picture units.
  [[nodiscard]] Rect page() const { return svg_ ? svg_->page() : png_->area(); }
  /// The page, grown to hold what crosses its edge.
  [[nodiscard]] Rect extent() const;
  /// Null for a PNG.
  [[nodiscard]] const SvgElement* root() const { return svg_ ? &svg_->root() : nullptr; }
  /// By id, label or place.
  [[nodiscard]] const SvgElement& element(std::string_view name) const;
  /// The most readable name by which `element` finds it.
  [[nodiscard]] std::string name_of(const SvgElement& element) const;

  /// The elements of an SVG file, within `area`. The result may have no ink.
  [[nodiscard]] std::shared_ptr<const Artwork> artwork(std::vector<const SvgElement*> elements,
                                                       const Rect& area,
                                                       Undrawable undrawable = Undrawable::refuse) const;
  /// What the options' `elements`, `crop` and `smooth` choose. No ink is an error.
  [[nodiscard]] std::shared_ptr<const Artwork> artwork(const PictureOptions& options, PictureBudget& budget,
                                                       Undrawable undrawable) const;

  /// Why some of what the options choose cannot be drawn, if so.
  [[nodiscard]] std::vector<std::string> faults(const PictureOptions& options) const;

  /// The artwork as a shape, where the other options put it.
  [[nodiscard]] Picture placed(std::shared_ptr<const Artwork> art, const PictureOptions& options) const;

 private:
  /// None for a PNG.
  [[nodiscard]] std::vector<const SvgElement*> chosen(const PictureOptions& options) const;
  [[nodiscard]] std::vector<const SvgElement*> matches(std::string_view name) const;

  std::shared_ptr<const Bitmap> png_;
  std::shared_ptr<const SvgFile> svg_;
  mutable std::optional<Rect> extent_;
  std::multimap<std::string, const SvgElement*> names_;  ///< Folded ids, labels and places.
};

/// Throws `Error` in a build without pictures.
void expect_pictures();

/// Artwork as a shape. `place` maps its picture units to the shape's.
Picture picture_of(std::shared_ptr<const Artwork> art, const Transform& place);

/// Runs `action`, and names `file` in an `Error` that it throws.
template <class Action>
auto about_file(const std::filesystem::path& file, Action action) {
  try {
    return action();
  } catch (const Error& error) {
    throw Error(Problem{.file = file.string(), .cause = error.cause()});
  }
}

}  // namespace sprite::detail

#pragma once

#include <cairo.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <sprite/geometry.hpp>

namespace sprite::detail {

/// A group or a shape of an SVG file.
struct SvgElement {
  /// librsvg visits all of an element's siblings to draw it, so a large group is divided into bundles.
  static constexpr std::size_t bundle_size = 128;

  std::string id{};
  std::string label{};       ///< What its editor calls it.
  std::string place{};       ///< "/2/1" for the first element in the root's second.
  std::string key{};         ///< Its id for librsvg; elements with none of their own are given one.
  std::string bundle_key{};  ///< Of the bundle that it is the first of, if any.
  bool hidden = false;
  int hidden_depth = 0;    ///< How many of it and the groups around it are hidden.
  std::string fault{};     ///< Why it cannot be drawn as a browser draws it, if so.
  bool bad_link = false;   ///< Whether that is an image file that is refused or cannot be read.
  bool blends = false;     ///< Whether it, or something in it, mixes with what lies behind.
  bool in_filter = false;  ///< Whether a group around it has a filter.
  bool in_effect = false;  ///< Whether one has that, or anything else that acts on it as a whole.
  std::vector<SvgElement> children{};
  Point pivot_offset{};  ///< From the middle of its bounds to where its editor turns it.
};

/// One drawing by librsvg, of an element or a bundle.
struct SvgPass {
  std::string_view key;
  int hidden_depth = 0;
};

/// The fewest passes that draw the elements in their order.
std::vector<SvgPass> passes_for(std::span<const SvgElement* const> elements);

/// The two ways in which a reader of SVG files draws.
struct RunPainter {
  /// Elements that follow one another in one group.
  std::function<void(cairo_t*, std::span<const SvgElement* const> run)> alone;
  /// The file from its start.
  std::function<void(cairo_t*, const SvgElement& last, bool with_last)> up_to;
};

/// Does what `SvgFile::draw` must, also for elements whose look depends on what lies behind them.
void draw_in_runs(cairo_t* cr, std::span<const SvgElement* const> elements, const Rect& view,
                  const RunPainter& painter);

/// A parsed SVG file. Safe on any thread.
class SvgFile {
 public:
  SvgFile() = default;
  SvgFile(const SvgFile&) = delete;
  SvgFile& operator=(const SvgFile&) = delete;
  virtual ~SvgFile() = default;

  /// In picture units.
  [[nodiscard]] virtual Rect page() const = 0;
  [[nodiscard]] virtual const SvgElement& root() const = 0;
  /// Draws the elements, each in its place on the page, even if it is hidden. What is hidden inside them
  /// stays so. `view` is the page or an area around it, past which they may be cut. Throws `Error`.
  virtual void draw(cairo_t* cr, std::span<const SvgElement* const> elements, const Rect& view) const = 0;
};

/// Throws `Error` for a page that is too small or too large.
void check_page(const Rect& page);

/// The page, grown to hold what crosses its edge. Scraps that lie apart from that do not count.
Rect extent_of(const SvgFile& file);

/// The bytes of an image that a drawing links to. Throws `Error`.
using LinkReader = std::function<std::string(const std::string& address)>;

/// What the images in an SVG file may use.
struct SvgResources {
  std::int64_t& pixels;  ///< A budget.
  LinkReader read_link{};
  bool nested = false;  ///< Whether the file is itself such an image.
};

/// Throws `Error` for a file that is damaged or past the limits, and if the library was built without SVG.
std::shared_ptr<const SvgFile> parse_svg(std::string_view bytes, const SvgResources& resources);

}  // namespace sprite::detail

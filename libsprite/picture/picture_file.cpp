#include "picture/picture_file.hpp"

#include <fmt/format.h>

#include <set>

#include <sprite/files.hpp>

#include "core/names.hpp"
#include "picture/decoding.hpp"
#include "picture/linked_files.hpp"
#include "raster/weighed_painter.hpp"

namespace sprite {
namespace detail {
namespace {

void spend_bytes(std::size_t& budget, std::size_t count, std::string_view kind, std::size_t limit) {
  if (count > budget)
    throw Error(fmt::format("a character's {} files can have at most {} bytes in all", kind, limit));
  budget -= count;
}

/// Breadth first, so that layers come before what is in them.
std::vector<const SvgElement*> all_under(const SvgElement& root) {
  std::vector<const SvgElement*> all{&root};
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (const SvgElement& child : all[i]->children) all.push_back(&child);
  }
  return all;
}

}  // namespace

void expect_pictures() {}

PictureFile::PictureFile(std::string_view bytes, PictureBudget& budget, const LinkReader& read_link) {
  if (kind_of_picture(bytes) != PictureKind::svg) {
    spend_bytes(budget.png_bytes, bytes.size(), "PNG", limits::png_bytes);
    spend_pixels(budget.pixels, raster_pixel_count(bytes));
    png_ = std::make_shared<const Bitmap>(decode_raster(bytes));
    return;
  }
  spend_bytes(budget.svg_bytes, bytes.size(), "SVG", limits::svg_bytes);
  const LinkReader counted = [&](const std::string& address) {
    std::string image = read_link(address);
    // It is embedded, which takes four bytes for every three.
    spend_bytes(budget.svg_bytes, image.size() / 3 * 4, "SVG and linked", limits::svg_bytes);
    return image;
  };
  svg_ = parse_svg(bytes, {budget.pixels, read_link ? counted : LinkReader()});
  for (const SvgElement* each : all_under(svg_->root())) {
    for (const std::string& name : std::set{folded(each->id), folded(each->label), each->place}) {
      if (!name.empty()) names_.emplace(name, each);
    }
  }
}

Rect PictureFile::extent() const {
  if (!extent_) extent_ = svg_ ? extent_of(*svg_) : page();
  return *extent_;
}

std::vector<const SvgElement*> PictureFile::matches(std::string_view name) const {
  std::vector<const SvgElement*> found;
  for (auto [at, end] = names_.equal_range(folded(name)); at != end; ++at) found.push_back(at->second);
  // Only the closest kind of match counts.
  for (const auto field : {&SvgElement::id, &SvgElement::label}) {
    const auto differs = [&](const SvgElement* each) { return each->*field != name; };
    if (!std::ranges::all_of(found, differs)) std::erase_if(found, differs);
  }
  return found;
}

const SvgElement& PictureFile::element(std::string_view name) const {
  if (!svg_) throw Error("a PNG has no elements; use 'crop' to take a piece of it");
  name = trimmed(name);
  std::vector<const SvgElement*> found = matches(name);
  if (found.empty() && name.starts_with('#')) found = matches(name.substr(1));
  if (found.size() == 1) return *found.front();
  if (found.size() > 1) {
    throw Error(fmt::format("{} elements are called '{}'; rename one, or write '{}' or '{}'", found.size(),
                            name, name_of(*found[0]), name_of(*found[1])));
  }
  std::vector<std::string> known;
  for (const SvgElement* each : all_under(svg_->root())) {
    const std::string& own = each->label.empty() ? each->id : each->label;
    if (!own.empty() && each != root()) known.push_back(own);
  }
  throw Error(unknown_name("element", name, known));
}

std::string PictureFile::name_of(const SvgElement& element) const {
  for (const std::string& name : {element.label, element.id}) {
    if (matches(name) == std::vector{&element}) return name;
  }
  return element.place;
}

std::shared_ptr<const Artwork> PictureFile::artwork(std::vector<const SvgElement*> elements, const Rect& area,
                                                    Undrawable undrawable) const {
  for (const SvgElement* each : elements) {
    if (each->bad_link || (!each->fault.empty() && undrawable == Undrawable::refuse))
      throw Error(each->fault);
  }
  const double slack = 1e-6 * std::max(page().width, page().height);
  const Rect all = page().united(area);
  const bool on_page = all.width < page().width + slack && all.height < page().height + slack;
  const Rect view = on_page ? page() : extent();
  // For each filter, mask or translucent group, librsvg allocates the whole view.
  const double finest = 6000 / std::max(view.width, view.height);
  return std::make_shared<const Artwork>(
      [svg = svg_, elements = std::move(elements), view](cairo_t* cr) { svg->draw(cr, elements, view); },
      area, finest);
}

std::shared_ptr<const Artwork> PictureFile::artwork(const PictureOptions& options, PictureBudget& budget,
                                                    Undrawable undrawable) const {
  const Rect whole = options.overflow ? extent() : page();
  const Rect area = options.crop.value_or(whole).intersected(whole);
  if (!(std::min(area.width, area.height) >= 1e-4)) {
    throw Error(fmt::format("'crop' leaves nothing of the picture, which is [{:g}, {:g}, {:g}, {:g}]",
                            page().x, page().y, page().width, page().height));
  }
  std::vector<const SvgElement*> elements = chosen(options);
  if (png_) spend_pixels(budget.cropped_pixels, std::llround(area.width * area.height));

  auto art = png_ ? std::make_shared<const Artwork>(*png_, area, options.smooth)
                  : artwork(std::move(elements), area, undrawable);
  if (!art->bounds().empty()) return art;
  throw Error(fmt::format(
      "{} draws nothing; it is {}{}",
      options.elements.empty() ? "the picture" : fmt::format("'{}'", options.elements.front()),
      png_ ? "transparent" : "empty, invisible or off the page", options.crop ? ", or outside 'crop'" : ""));
}

std::vector<const SvgElement*> PictureFile::chosen(const PictureOptions& options) const {
  std::vector<const SvgElement*> elements;
  elements.reserve(options.elements.size());
  for (const std::string& name : options.elements) elements.push_back(&element(name));
  if (elements.empty() && svg_) elements.push_back(root());
  return elements;
}

std::vector<std::string> PictureFile::faults(const PictureOptions& options) const {
  std::vector<std::string> found;
  for (const SvgElement* each : chosen(options)) {
    if (!each->fault.empty()) found.push_back(each->fault);
  }
  return found;
}

Picture PictureFile::placed(std::shared_ptr<const Artwork> art, const PictureOptions& options) const {
  const Rect ink = art->solid_bounds();
  const double scale = options.height ? *options.height / ink.height : options.scale;
  const Point origin =
      options.origin.value_or(options.at ? Point{ink.x + ink.width / 2, ink.y + ink.height / 2}
                                         : Point{page().x + page().width / 2, page().bottom()});
  const Transform place = Transform::translation(options.at.value_or(Point{})) *
                          Transform::scaling(scale, scale) * Transform::translation(origin * -1);
  Picture picture = picture_of(std::move(art), place);
  const Rect allowed = Rect{}.grown(limits::coordinate);
  if (!place.finite() || !(scale * std::max(ink.width, ink.height) >= 0.01) ||
      allowed.united(picture.bounds) != allowed) {
    throw Error(fmt::format(
        "the picture would be {:g} x {:g} units, at [{:g}, {:g}]; set 'height' or 'scale' so that it "
        "shows, within {} units of the feet",
        scale * ink.width, scale * ink.height, picture.bounds.x, picture.bounds.y, limits::coordinate));
  }
  return picture;
}

Picture picture_of(std::shared_ptr<const Artwork> art, const Transform& place) {
  Picture picture{.bounds = place.bounds(art->bounds()), .hull = art->hull()};
  for (Point& point : picture.hull) point = place(point);
  const Artwork* const shared = art.get();
  const auto paint = [art = std::move(art), place](cairo_t* cr) {
    const SavedState saved(cr);
    transform(cr, place);
    art->paint(cr);
  };
  picture.paint = WeighedPainter{paint, shared, [shared] { return shared->bytes(); }};
  return picture;
}

}  // namespace detail

Picture load_picture(const std::filesystem::path& file, const PictureOptions& options) {
  return detail::about_file(file, [&] {
    detail::PictureBudget budget;
    const detail::PictureFile picture(
        read_file(file, limits::png_bytes), budget, [&](const std::string& address) {
          return read_file(file.parent_path() / detail::linked_file(file.parent_path(), address),
                           limits::svg_bytes);
        });
    return picture.placed(picture.artwork(options, budget, detail::Undrawable::skip), options);
  });
}

}  // namespace sprite

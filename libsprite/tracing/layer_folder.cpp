#include "tracing/layer_folder.hpp"

#include <fmt/format.h>

#include <set>

#include "picture/decoding.hpp"
#include "picture/picture_file.hpp"

namespace sprite::detail {
namespace {

/// The number that a file's name starts with, or else the four digits that Photoshop puts within it.
std::optional<double> number_in(const std::string& name) {
  constexpr const char* digits = "0123456789";
  for (std::size_t at = name.find_first_of(digits); at != std::string::npos;) {
    const std::size_t end = std::min(name.find_first_not_of(digits, at), name.size());
    if (at == 0 || end - at == 4) return std::stod(name.substr(at, std::min<std::size_t>(end - at, 9)));
    at = name.find_first_of(digits, end);
  }
  return {};
}

/// Where a part usually is, from the back.
int usual_depth(Role role, std::string_view joint) {
  if (role == Role::backdrop) return 0;
  if (role == Role::tail || role == Role::wing) return 1;
  if (joint.ends_with("_far") && role != Role::ear) return 2;
  if (role == Role::leg || role == Role::foot) return 3;
  if (joint.starts_with("arm") || joint.starts_with("hand")) return 7;
  if (role == Role::ear) return 5;
  return role == Role::head || joint == "head" ? 6 : 4;
}

SvgElement element_for(const LayerFile& file) {
  return {.id = file.name, .label = file.name.substr(0, file.name.rfind('.'))};
}

/// Programs number layers from the top or from the bottom. The parts that they name tell which, and
/// Photoshop, which starts at 0000, counts from the top.
bool numbered_from_top(const std::vector<const LayerFile*>& files) {
  int agreement = 0;
  for (std::size_t i = 0; i < files.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const int step =
          usual_depth(role_of(element_for(*files[i])), "") - usual_depth(role_of(element_for(*files[j])), "");
      agreement += std::clamp(step, -1, 1);
    }
  }
  return agreement < 0 || (agreement == 0 && files.front()->name.find("0000") != std::string::npos);
}

}  // namespace

LayerFolder::LayerFolder(std::span<const LayerFile> files) {
  if (files.empty()) throw Error("the folder holds no PNG files");
  if (files.size() > limits::drawing_layers)
    throw Error(fmt::format("the folder holds {} pictures, and a drawing can have at most {} layers",
                            files.size(), limits::drawing_layers));
  std::vector<const LayerFile*> sorted;
  std::set<std::optional<double>> numbers;
  std::int64_t budget = limits::png_pixels;
  for (const LayerFile& file : files) {
    about_file(file.name, [&] { spend_pixels(budget, raster_pixel_count(file.bytes)); });
    sorted.push_back(&file);
    numbers.insert(number_in(file.name));
  }
  numbered_ = numbers.size() == files.size() && !numbers.contains(std::nullopt);
  std::ranges::sort(sorted, {}, [&](const LayerFile* file) {
    return std::pair(numbered_ ? number_in(file->name) : 0, file->name);
  });
  if (numbered_ && numbered_from_top(sorted)) std::ranges::reverse(sorted);
  for (const LayerFile* file : sorted) {
    pictures_.push_back(
        std::make_shared<const Bitmap>(about_file(file->name, [&] { return decode_raster(file->bytes); })));
    root_.children.push_back(element_for(*file));
    const Bitmap& first = *pictures_.front();
    if (pictures_.back()->area() == first.area()) continue;
    throw Error(fmt::format(
        "these are loose parts, and nothing says where they go: '{}' is {} x {} pixels and '{}' is {} x {}; "
        "put them "
        "together in a paint program, and export each layer at the size of the whole canvas, untrimmed",
        sorted.front()->name, first.width(), first.height(), file->name, pictures_.back()->width(),
        pictures_.back()->height()));
  }
}

LayerSource LayerFolder::source() const {
  const auto artwork = [this](const std::vector<const SvgElement*>& elements, const Rect& area) {
    const Bitmap& picture = *pictures_[static_cast<std::size_t>(elements.front() - root_.children.data())];
    return std::make_shared<const Artwork>(picture, area, false);
  };
  return {&root_, pictures_.front()->area(), artwork, [](const SvgElement& element) { return element.id; },
          numbered_};
}

Bitmap LayerFolder::merged() const {
  return {pictures_.front()->area(), 1, [&](cairo_t* cr) {
            for (const auto& picture : pictures_) picture->paint(cr, CAIRO_FILTER_NEAREST);
          }};
}

void LayerFolder::order(std::vector<StackLayer>& layers) const {
  if (numbered_) return;
  // Details lie on what is larger.
  std::ranges::stable_sort(layers, {}, [](const StackLayer& layer) {
    return std::pair(usual_depth(layer.role, layer.joint), -std::ssize(layer.ink));
  });
}

}  // namespace sprite::detail

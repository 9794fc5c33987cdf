#pragma once

#include <functional>
#include <memory>

#include <sprite/tracing.hpp>

#include "picture/artwork.hpp"
#include "tracing/layer_names.hpp"

namespace sprite::detail {

/// Something that has layers: an SVG file, or a stack of pictures that is described as one.
struct LayerSource {
  const SvgElement* root = nullptr;
  Rect page{};
  std::function<std::shared_ptr<const Artwork>(std::vector<const SvgElement*>, const Rect& area)> artwork{};
  std::function<std::string(const SvgElement&)> name_of{};
  bool ordered = true;          ///< Whether its layers are known to be back to front.
  std::optional<Rect> paper{};  ///< What a background fills, if `page` has grown past that.
};

struct StackLayer {
  std::vector<const SvgElement*> elements{};
  Role role = Role::none;
  Side side = Side::unknown;
  Expression expression{};
  std::optional<Rect> crop{};
  std::shared_ptr<const Artwork> art{};
  std::vector<Point> ink{};  ///< On a grid that all layers share.
  std::string joint{};       ///< That it is given to.
};

using LayerList = std::vector<StackLayer*>;

/// The layers of a drawing that show a figure, back to front.
class LayerStack {
 public:
  /// Leaves out backgrounds, guides and a shadow on the ground. Throws `Error` if nothing is drawn.
  LayerStack(LayerSource from, const std::optional<Rect>& crop);

  [[nodiscard]] double size() const { return std::max(bounds.width, bounds.height); }
  [[nodiscard]] bool has(Role role) const;
  LayerList with(std::initializer_list<Role> roles);
  /// Whether any limb is named.
  [[nodiscard]] bool names_limbs() const;
  /// The figure with the face that it has at rest, at most `longest` pixels to a side.
  [[nodiscard]] Bitmap flattened(int longest) const;

  /// Finds a layer's art and ink, and returns whether it has any.
  bool measure(StackLayer& layer) const;
  /// Leaves out the layers that lie mostly outside a figure, and returns whether there were any.
  bool keep_within(const Bitmap& figure);
  /// Neighbours that move alike are joined. Empty if that makes the whole picture.
  [[nodiscard]] std::vector<TracedLayer> traced(bool join) const;

  LayerSource source;
  std::vector<StackLayer> layers;
  std::vector<std::string> left_out;  ///< Their names.
  Rect bounds;
  double spacing = 1;  ///< Between the points of ink.

 private:
  void collect(const SvgElement& group, const StackLayer& outer);
  void open_groups();
  void drop_backdrops();
  void drop(const std::function<bool(const StackLayer&)>& unwanted);
  void sample(StackLayer& layer) const;
};

/// Makes two layers of the only one with this role, if it holds both arms, both legs or the like. `middle` is
/// the trunk's. A pair that is drawn in one piece is left to the silhouette, if that shows both.
void split_pair(LayerStack& stack, Role role, double middle, bool outline_has_pair);

Point mean_of(std::span<const Point> points);
std::vector<Point> ink_in(const LayerList& layers);
double distance_to_ink(std::span<const Point> ink, Point p);

}  // namespace sprite::detail

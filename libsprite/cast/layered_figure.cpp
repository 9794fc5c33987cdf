#include "cast/layered_figure.hpp"

#include <array>
#include <numeric>
#include <tuple>

#include "cast/layer_names.hpp"

namespace sprite::detail {
namespace {

Point mean_of(std::span<const Point> points) {
  return std::accumulate(points.begin(), points.end(), Point{}) * (1.0 / static_cast<double>(points.size()));
}

/// The middle of the eighth of `ink` that scores lowest: a point just inside one end of it.
template <class Score>
Point end_of(std::vector<Point> ink, Score score) {
  const std::size_t count = ink.size() / 8 + 1;
  std::ranges::stable_sort(ink, {}, score);
  return mean_of(std::span(ink).first(count));
}

Point end_nearest(const std::vector<Point>& ink, Point to) {
  return end_of(ink, [&](Point p) { return length(p - to); });
}

struct Layer {
  [[nodiscard]] std::string joint() const { return joint_for(role, side); }

  std::vector<const SvgElement*> elements{};
  Role role = Role::none;
  Side side = Side::unknown;
  Expression expression{};
  std::optional<Rect> crop{};
  Rect bounds{};
  std::vector<Point> ink{};  ///< On a grid that all layers share.
};

class FigureGuesser {
 public:
  FigureGuesser(const PictureFile& picture, const Rect& whole)
      : picture_(picture), whole_(whole), spacing_(std::max(whole.width, whole.height) / 160) {}

  LayeredFigure run() && {
    collect(*picture_.root(), {});
    // Each layer costs a rendering, and a figure of so many was not drawn to be rigged.
    if (layers_.size() > limits::pictures / 2) layers_ = {{.elements = {picture_.root()}}};
    std::erase_if(layers_, [&](Layer& layer) { return !measure(layer); });
    drop_backdrops();
    for (const Layer& layer : layers_) figure_.bounds = figure_.bounds.united(layer.bounds);
    if (figure_.bounds.empty()) figure_.bounds = whole_;
    figure_.feet = {figure_.bounds.x + figure_.bounds.width / 2, figure_.bounds.bottom()};
    figure_.biped = (has(Role::head) || has(Role::torso)) && (has(Role::arm) || has(Role::leg));
    figure_.biped ? make_biped() : make_sticker();
    return std::move(figure_);
  }

 private:
  [[nodiscard]] bool has(Role role) const { return std::ranges::count(layers_, role, &Layer::role) > 0; }

  [[nodiscard]] std::vector<Point> ink_on(std::string_view joint) const {
    std::vector<Point> ink;
    for (const Layer& layer : layers_) {
      if (layer.joint() == joint) ink.insert(ink.end(), layer.ink.begin(), layer.ink.end());
    }
    return ink;
  }

  /// What a name leaves open comes from `outer`.
  void collect(const SvgElement& group, const Layer& outer) {
    constexpr std::size_t most_loose = 32;
    bool joins = false;
    for (const SvgElement& child : group.children) {
      const Expression expression = expression_of(child, outer.expression.feature);
      // Artists keep all but one expression hidden.
      if (child.hidden && expression.state.empty()) continue;
      const Role own = expression.state.empty() ? role_of(child) : Role::head;
      const Layer layer{.elements = {&child},
                        .role = own == Role::none ? outer.role : own,
                        .side = side_of(child) == Side::unknown ? outer.side : side_of(child),
                        .expression = expression};
      const bool wrapper = own == Role::none && group.children.size() == 1 && !child.children.empty();
      if (wrapper || comes_apart(child, own) ||
          (expression.state.empty() && holds_expressions(child, expression.feature))) {
        collect(child, layer);
        joins = false;
      } else if (joins && own == Role::none) {
        layers_.back().elements.push_back(&child);
      } else {
        layers_.push_back(layer);
        // Among very many nameless shapes, neighbours move as one.
        joins = own == Role::none && group.children.size() > most_loose && layers_.size() > 1;
      }
    }
  }

  /// Returns whether the layer has ink.
  bool measure(Layer& layer) const {
    const auto art = picture_.artwork(layer.elements, layer.crop.value_or(picture_.page()));
    if (art->bounds().empty()) return false;
    layer.bounds = art->solid_bounds();
    const Bitmap grid(art->bounds(), 1 / spacing_, [&](cairo_t* cr) { art->paint(cr); });
    layer.ink.clear();
    for (int y = 0; y < grid.height(); ++y) {
      for (int x = 0; x < grid.width(); ++x) {
        if (grid.alpha(x, y) >= solid_alpha) layer.ink.push_back(grid.to_picture()({x + 0.5, y + 0.5}));
      }
    }
    if (layer.ink.empty()) layer.ink = art->hull();
    return true;
  }

  /// What is named so, or lies behind all else and fills the page, or is a shadow on the ground.
  void drop_backdrops() {
    if (layers_.size() < 2) return;
    const Rect page = picture_.page();
    Layer& first = layers_.front();
    if (first.role == Role::none &&
        static_cast<double>(first.ink.size()) * spacing_ * spacing_ > 0.98 * page.width * page.height)
      first.role = Role::backdrop;
    const Rect all =
        std::accumulate(layers_.begin(), layers_.end(), Rect{}, [](const Rect& sum, const Layer& layer) {
          return layer.role == Role::backdrop ? sum : sum.united(layer.bounds);
        });
    for (Layer& layer : layers_) {
      if (layer.role == Role::none && is_shadow(*layer.elements.front()) &&
          layer.bounds.y > all.y + 0.75 * all.height)
        layer.role = Role::backdrop;
    }
    if (std::ranges::all_of(layers_, [](const Layer& layer) { return layer.role == Role::backdrop; })) return;
    std::erase_if(layers_, [&](const Layer& layer) {
      if (layer.role == Role::backdrop) figure_.left_out.push_back(picture_.name_of(*layer.elements.front()));
      return layer.role == Role::backdrop;
    });
  }

  void add_piece(const std::string& joint, const Layer& layer) {
    std::vector<Expression> drawn;
    drawn.reserve(layers_.size());
    for (const Layer& each : layers_) drawn.push_back(each.expression);
    LayeredFigure::Piece piece{
        .joint = joint, .crop = layer.crop, .states = states_showing(layer.expression, drawn)};
    if (!piece.states.empty()) piece.feature = layer.expression.feature;
    const auto placing = [](const LayeredFigure::Piece& p) {
      return std::tie(p.joint, p.crop, p.feature, p.states);
    };
    auto& pieces = figure_.pieces;
    if (pieces.empty() || placing(pieces.back()) != placing(piece)) pieces.push_back(std::move(piece));
    for (const SvgElement* element : layer.elements)
      pieces.back().elements.push_back(picture_.name_of(*element));
  }

  void make_sticker() {
    const bool one_face =
        std::ranges::all_of(layers_, [](const Layer& layer) { return layer.expression.state.empty(); });
    if (figure_.left_out.empty() && one_face) return figure_.pieces.push_back({.joint = "body"});
    for (const Layer& layer : layers_) add_piece("body", layer);
  }

  void make_biped() {
    const std::vector<Point> trunk = ink_on(has(Role::torso) ? "body" : "head");
    for (const Role role : {Role::arm, Role::hand, Role::leg, Role::foot, Role::ear, Role::wing}) {
      split_pair(role, mean_of(trunk).x);
      choose_sides(role, mean_of(trunk).x);
    }
    attach_nameless();
    place_joints(trunk);
    for (const Layer& layer : layers_) add_piece(layer.joint(), layer);
  }

  /// Where to cut a layer that holds two of a kind: in its widest gap, or else, if it is named in the plural,
  /// at the trunk's middle.
  [[nodiscard]] std::optional<double> cut_for(const Layer& layer, double middle, bool need_gap) const {
    std::vector<Point> ink = layer.ink;
    std::ranges::sort(ink, {}, &Point::x);
    std::optional<double> cut;
    double widest = 1.5 * spacing_;
    for (std::size_t i = ink.size() / 5 + 1; i < ink.size() - ink.size() / 5; ++i) {
      if (ink[i].x - ink[i - 1].x <= widest) continue;
      widest = ink[i].x - ink[i - 1].x;
      cut = ink[i].x - widest / 2;
    }
    if (cut || need_gap) return cut;
    const bool spans = ink[ink.size() / 4].x < middle && ink[ink.size() * 3 / 4].x > middle;
    return spans ? middle : mean_of(ink).x;
  }

  /// Makes two layers of one that holds both arms, both legs or the like.
  void split_pair(Role role, double middle) {
    if (std::ranges::count(layers_, role, &Layer::role) != 1) return;
    const auto layer = std::ranges::find(layers_, role, &Layer::role);
    const SvgElement& group = *layer->elements.front();
    const bool plural = is_plural(group);
    std::array<Layer, 2> halves{*layer, *layer};
    if (plural && group.children.size() == 2 && !cut_for(*layer, middle, true)) {
      for (std::size_t i = 0; i < halves.size(); ++i) halves[i].elements = {&group.children[i]};
    } else if (const std::optional<double> cut = cut_for(*layer, middle, !plural)) {
      const Rect page = picture_.page();
      halves[0].crop = Rect::between(*cut, page.y, page.right(), page.bottom());
      halves[1].crop = Rect::between(page.x, page.y, *cut, page.bottom());
    } else {
      return;
    }
    if (!measure(halves[0]) || !measure(halves[1])) return;
    for (Layer& half : halves) half.side = Side::unknown;
    layers_.insert(layers_.erase(layer), halves.begin(), halves.end());
  }

  /// A figure that faces right has its near side on the left.
  void choose_sides(Role role, double middle) {
    std::vector<double> centres;
    for (const Layer& layer : layers_) {
      if (layer.role == role) centres.push_back(mean_of(layer.ink).x);
    }
    if (centres.size() > 1) middle = (std::ranges::min(centres) + std::ranges::max(centres)) / 2;
    for (Layer& layer : layers_) {
      if (layer.role == role && layer.side == Side::unknown)
        layer.side = mean_of(layer.ink).x <= middle ? Side::near : Side::far;
    }
  }

  /// Each goes with the named layer whose ink lies nearest to most of its own.
  void attach_nameless() {
    std::vector<Layer> named;
    std::ranges::copy_if(layers_, std::back_inserter(named),
                         [](const Layer& layer) { return layer.role != Role::none; });
    // On a tie, the trunk comes before the limbs that it overlaps.
    std::ranges::stable_sort(named, {}, &Layer::role);
    for (Layer& layer : layers_) {
      if (layer.role != Role::none) continue;
      const auto distance_to = [&](const Layer& other) {
        double sum = 0;
        for (std::size_t i = 0; i < layer.ink.size(); i += layer.ink.size() / 24 + 1) {
          const auto apart = [&](Point p) { return length(p - layer.ink[i]); };
          sum += std::max(apart(std::ranges::min(other.ink, {}, apart)), spacing_);
        }
        return std::pair(!may_go_with(*layer.elements.front(), other.role), sum);
      };
      const Layer& nearest = *std::ranges::min_element(named, {}, distance_to);
      layer.role = nearest.role;
      layer.side = nearest.side;
    }
  }

  void add_joint(std::string name, Point at) { figure_.joints.emplace_back(std::move(name), at); }

  /// `top` and `end` are the stems of the two joints' names. A limb that is not drawn hangs from `anchor`.
  /// Returns where it starts.
  Point add_limb(const std::string& top, const std::string& end, const std::string& side, Point anchor) {
    const double height = figure_.bounds.height;
    const bool leg = top == "leg";
    const std::vector<Point> ink = ink_on(top + side);
    const std::vector<Point> extremity = ink_on(end + side);
    Point start = anchor;
    Point finish = leg ? Point{anchor.x, figure_.feet.y} : anchor + Point{0, 0.2 * height};
    if (!ink.empty()) {
      start = leg ? end_of(ink, &Point::y) : end_nearest(ink, anchor);
      finish = end_of(ink, [&](Point p) { return leg ? -p.y : -length(p - start); });
    } else if (!extremity.empty()) {
      finish = mean_of(extremity);
    }
    if (length(finish - start) < 0.05 * height) start = finish - Point{0, 0.05 * height};
    add_joint(top + side, start);
    add_joint(end + side, finish);
    return start;
  }

  void place_joints(const std::vector<Point>& trunk) {
    const Point centre = mean_of(trunk);
    const Point top = end_of(trunk, &Point::y);
    const Point bottom = end_of(trunk, [](Point p) { return -p.y; });
    const double reach = std::ranges::max(trunk, {}, &Point::x).x - centre.x;
    const std::vector<Point> head = ink_on("head");
    const Point chest{centre.x, std::lerp(top.y, bottom.y, has(Role::torso) ? 0.15 : 0.6)};
    const Point hips = mix(add_limb("leg", "foot", "_near", {centre.x - 0.4 * reach, bottom.y}),
                           add_limb("leg", "foot", "_far", {centre.x + 0.4 * reach, bottom.y}), 0.5);
    add_limb("arm", "hand", "_near", chest - Point{0.6 * reach, 0});
    add_limb("arm", "hand", "_far", chest + Point{0.6 * reach, 0});
    figure_.feet.x = hips.x;
    figure_.joints.insert(
        figure_.joints.begin(),
        {{"body", hips}, {"head", head.empty() ? top : end_nearest(head, has(Role::torso) ? centre : hips)}});
    for (const std::string joint : {"tail", "wing_near", "wing_far", "ear_near", "ear_far"}) {
      const std::vector<Point> ink = ink_on(joint);
      if (!ink.empty())
        add_joint(joint,
                  end_nearest(ink, joint.starts_with("ear") && !head.empty() ? mean_of(head) : centre));
    }
  }

  const PictureFile& picture_;
  Rect whole_;
  double spacing_;
  std::vector<Layer> layers_;
  LayeredFigure figure_;
};

}  // namespace

LayeredFigure guess_figure(const PictureFile& picture) {
  PictureBudget budget;
  const Rect bounds = picture.artwork({}, budget)->solid_bounds();
  if (picture.root() != nullptr) return FigureGuesser(picture, bounds).run();
  return {.bounds = bounds,
          .feet = {bounds.x + bounds.width / 2, bounds.bottom()},
          .pieces = {{.joint = "body"}}};
}

}  // namespace sprite::detail

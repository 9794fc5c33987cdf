#include <sprite/overlay.hpp>

#include <fmt/format.h>

#include <array>

#include <sprite/draw.hpp>
#include <sprite/renderer.hpp>

#include "core/numbers.hpp"

namespace sprite {
namespace {

constexpr Color joint_color{0.05, 0.35, 0.85};
constexpr Color socket_color{0.75, 0.1, 0.65};
constexpr Color box_color{0.05, 0.5, 0.2};
constexpr Color attack_color{0.85, 0.15, 0.1};
constexpr Color halo_color{1, 1, 1, 0.85};

/// In pixels.
constexpr double font_size = 12;
constexpr double line_height = 15;

/// Cairo draws wrongly much further out than this.
bool drawable(Point pixel) { return std::abs(pixel.x) < 32000 && std::abs(pixel.y) < 32000; }

/// A context with no edges.
CairoPtr<cairo_t> scratch_context() {
  const CairoPtr<cairo_surface_t> surface(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, nullptr));
  return CairoPtr<cairo_t>(cairo_create(surface.get()));
}

/// Strokes the current path over a pale line, so that it shows on any background.
void stroke_with_halo(cairo_t* cr, const Color& color, double width) {
  set_source(cr, halo_color);
  cairo_set_line_width(cr, width + 2);
  cairo_stroke_preserve(cr);
  set_source(cr, color);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
}

void add_line(cairo_t* cr, Point from, Point to) {
  cairo_move_to(cr, from.x, from.y);
  cairo_line_to(cr, to.x, to.y);
}

/// Writes `text` centred on `at.y`. `align` is the share of its width that lies left of `at.x`.
void write(cairo_t* cr, const std::string& text, Point at, double align, const Color& color) {
  // Text that is not UTF-8 ruins a context, so the letters are shaped on a spare one.
  const CairoPtr<cairo_t> spare = scratch_context();
  cairo_set_font_size(spare.get(), font_size);
  cairo_text_extents_t extents{};
  cairo_text_extents(spare.get(), text.c_str(), &extents);
  cairo_move_to(spare.get(), std::round(at.x - align * extents.x_advance),
                std::round(at.y + 0.35 * font_size));
  cairo_text_path(spare.get(), text.c_str());
  const CairoPtr<cairo_path_t> letters(cairo_copy_path(spare.get()));
  if (letters->status != CAIRO_STATUS_SUCCESS) return;
  cairo_append_path(cr, letters.get());
  set_source(cr, halo_color);
  cairo_set_line_width(cr, 3);
  cairo_stroke_preserve(cr);
  set_source(cr, color);
  cairo_fill(cr);
}

/// Draws an anatomy whose positions are pixels.
class AnatomyPainter {
 public:
  AnatomyPainter(cairo_t* cr, Anatomy anatomy) : cr_(cr), anatomy_(std::move(anatomy)) {
    for (auto* markers : {&anatomy_.joints, &anatomy_.sockets})
      std::erase_if(*markers, [](const Marker& marker) { return !drawable(marker.at); });
    std::erase_if(anatomy_.boxes, [](const Box& box) {
      return !drawable({box.rect.x, box.rect.y}) || !drawable({box.rect.right(), box.rect.bottom()});
    });
  }

  void paint(const AnatomyStyle& style) {
    if (style.boxes) paint_boxes();
    if (style.joints) paint_joints();
    if (style.sockets) paint_sockets(style.joints);
    if (style.labels) paint_labels();
  }

 private:
  struct Label {
    std::string text;
    Point at;
    Color color;
  };

  void paint_boxes() {
    for (const auto& [name, rect] : anatomy_.boxes) {
      const Color color = name == "attack" ? attack_color : box_color;
      cairo_rectangle(cr_, std::floor(rect.x) + 0.5, std::floor(rect.y) + 0.5, std::round(rect.width),
                      std::round(rect.height));
      stroke_with_halo(cr_, color, 1);
      labels_.push_back({name + " box", {rect.right(), rect.y}, color});
    }
  }

  void paint_joints() {
    for (const Marker& joint : anatomy_.joints) {
      if (const Marker* parent = anatomy_.joint(joint.parent)) add_line(cr_, parent->at, joint.at);
    }
    stroke_with_halo(cr_, joint_color, 1.5);
    for (const Marker& joint : anatomy_.joints) {
      cairo_new_sub_path(cr_);
      cairo_arc(cr_, joint.at.x, joint.at.y, 1.5, 0, detail::tau);
      labels_.push_back({joint.name, joint.at, joint_color});
    }
    stroke_with_halo(cr_, joint_color, 3);
  }

  void paint_sockets(bool with_joints) {
    constexpr std::array<Point, 4> diamond{{{0, -6}, {6, 0}, {0, 6}, {-6, 0}}};
    for (const Marker& socket : anatomy_.sockets) {
      const Transform place = Transform::translation(socket.at) *
                              Transform::rotation(std::isfinite(socket.angle) ? socket.angle : 0);
      append_path(cr_, Path::polygon(diamond).transformed(place));
      add_line(cr_, place({0, -6}), place({0, -12}));
      const Marker* twin = with_joints ? anatomy_.joint(socket.name) : nullptr;
      if (twin == nullptr || length(twin->at - socket.at) > 2)
        labels_.push_back({socket.name + " socket", socket.at, socket_color});
    }
    stroke_with_halo(cr_, socket_color, 1.5);
  }

  /// Half of the names go on each side, clear of the figure.
  void paint_labels() {
    if (labels_.empty()) return;
    std::ranges::stable_sort(labels_, {}, [](const Label& label) { return label.at.x; });
    double left = labels_.front().at.x;
    double right = labels_.back().at.x;
    for (const Box& box : anatomy_.boxes) {
      left = std::min(left, box.rect.x);
      right = std::max(right, box.rect.right());
    }
    const double gap = 16 + 0.1 * (right - left);
    const std::span labels(labels_);
    paint_column(labels.first(labels.size() / 2), left - gap, -1);
    paint_column(labels.subspan(labels.size() / 2), right + gap, 1);
  }

  void paint_column(std::span<Label> labels, double x, double side) {
    std::ranges::stable_sort(labels, {}, [](const Label& label) { return label.at.y; });
    // Crowded names are pushed apart downwards, and again upwards; each goes midway between the two.
    std::vector<double> lowered(labels.size());
    std::vector<double> raised(labels.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const std::size_t back = labels.size() - 1 - i;
      lowered[i] = i == 0 ? labels[i].at.y : std::max(labels[i].at.y, lowered[i - 1] + line_height);
      raised[back] = i == 0 ? labels[back].at.y : std::min(labels[back].at.y, raised[back + 1] - line_height);
    }
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const auto& [text, at, color] = labels[i];
      const Point end{x, (lowered[i] + raised[i]) / 2};
      add_line(cr_, at, end);
      set_source(cr_, {color.r, color.g, color.b, 0.6});
      cairo_set_line_width(cr_, 0.8);
      cairo_stroke(cr_);
      write(cr_, text, end + Point{3 * side, 0}, side < 0 ? 1 : 0, color);
    }
  }

  cairo_t* cr_;
  Anatomy anatomy_;
  std::vector<Label> labels_;
};

/// `area` is in pixels about the origin. The numbers go along its left and bottom edges.
void draw_grid(cairo_t* cr, const Rect& area, double scale) {
  set_source(cr, {0.98, 0.97, 0.95});
  cairo_paint(cr);
  double units = 1;
  for (int i = 0; units * scale < 36; ++i) units *= i % 2 == 0 ? 5 : 2;
  const double step = units * scale;
  const auto rule = [&](int index, Point from, Point to, Point number_at, double align) {
    add_line(cr, from, to);
    set_source(cr, {0.2, 0.25, 0.35, index == 0 ? 0.6 : 0.15});
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    write(cr, fmt::format("{:g}", index * units), number_at, align, {0.35, 0.38, 0.45});
  };
  const auto first = [&](double edge, double margin) {
    return static_cast<int>(std::ceil((edge + margin) / step));
  };
  for (int i = first(area.x, 36); i * step < area.right() - 12; ++i) {
    const double x = std::floor(i * step) + 0.5;
    rule(i, {x, area.y}, {x, area.bottom()}, {x, area.bottom() - 9}, 0.5);
  }
  for (int i = first(area.y, 8); i * step < area.bottom() - 20; ++i) {
    const double y = std::floor(i * step) + 0.5;
    rule(i, {area.x, y}, {area.right(), y}, {area.x + 3, y}, 0);
  }
}

}  // namespace

void draw_anatomy(cairo_t* cr, const Anatomy& anatomy, const AnatomyStyle& style) {
  if (cairo_status(cr) != CAIRO_STATUS_SUCCESS) return;
  const CairoPtr<cairo_path_t> callers_path(cairo_copy_path(cr));
  cairo_new_path(cr);
  {
    const SavedState saved(cr);
    cairo_matrix_t m;
    cairo_get_matrix(cr, &m);
    cairo_identity_matrix(cr);
    cairo_set_dash(cr, nullptr, 0, 0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    AnatomyPainter(cr, anatomy.transformed({m.xx, m.yx, m.xy, m.yy, m.x0, m.y0})).paint(style);
  }
  cairo_append_path(cr, callers_path.get());
}

Image draw_chart(const Look& look, const Pose& pose, const ChartOptions& options) {
  const Frame frame = bake(look, pose, options.scale);
  const Transform to_pixels = Transform::scaling(options.scale, options.scale);
  const Anatomy anatomy =
      options.anatomy ? look.anatomy(pose, options.scale).transformed(to_pixels) : Anatomy{};

  const CairoPtr<cairo_t> trial = scratch_context();
  draw_anatomy(trial.get(), anatomy, options.style);
  Rect area;
  cairo_recording_surface_ink_extents(cairo_get_target(trial.get()), &area.x, &area.y, &area.width,
                                      &area.height);
  area = area.united(to_pixels.bounds(frame.bounds()));
  const PixelRect pixels = pixels_touched(options.grid ? area.united({0, 0, 1, 1}).grown(30) : area.grown(2));

  Image image(pixels.width, pixels.height);
  const SavedState saved(image.context());
  cairo_translate(image.context(), -pixels.x, -pixels.y);
  if (options.grid) draw_grid(image.context(), to_rect(pixels), options.scale);
  draw(image.context(), frame, {.scale = options.scale});
  draw_anatomy(image.context(), anatomy, options.style);
  return image;
}

}  // namespace sprite

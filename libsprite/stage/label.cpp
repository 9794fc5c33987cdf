#include "stage/label.hpp"

#include <fmt/format.h>
#include <pango/pangocairo.h>

#include <memory>

#include <sprite/cairo.hpp>
#include <sprite/error.hpp>
#include <sprite/limits.hpp>

#include "core/report.hpp"
#include "raster/outline.hpp"

namespace sprite {
namespace {

template <class Object, auto release>
using Owned = std::unique_ptr<Object, std::integral_constant<decltype(release), release>>;

/// A label's lines. They are laid out in design units with no hinting, so they are alike at every density.
class Lines {
 public:
  explicit Lines(const Label& label) : align_(label.align) {
    const Owned<PangoContext, g_object_unref> context(
        pango_font_map_create_context(pango_cairo_font_map_get_default()));
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context.get(), options.get());
    pango_context_set_round_glyph_positions(context.get(), FALSE);
    layout_.reset(pango_layout_new(context.get()));

    const Owned<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_from_string(valid(label.font).get()));
    pango_font_description_set_absolute_size(font.get(), label.size * PANGO_SCALE);
    pango_layout_set_font_description(layout(), font.get());
    pango_layout_set_alignment(layout(), label.align == Label::Align::left     ? PANGO_ALIGN_LEFT
                                         : label.align == Label::Align::center ? PANGO_ALIGN_CENTER
                                                                               : PANGO_ALIGN_RIGHT);
    pango_layout_set_wrap(layout(), PANGO_WRAP_WORD_CHAR);
    if (label.wrap > 0) pango_layout_set_width(layout(), pango_units_from_double(label.wrap));
    pango_layout_set_text(layout(), valid(label.text).get(), -1);
  }

  [[nodiscard]] PangoLayout* layout() const { return layout_.get(); }

  /// In the layout's own coordinates.
  [[nodiscard]] Rect extents() const {
    PangoRectangle box;
    pango_layout_get_extents(layout(), nullptr, &box);
    return Transform::scaling(1.0 / PANGO_SCALE, 1.0 / PANGO_SCALE)
        .bounds(to_rect({box.x, box.y, box.width, box.height}));
  }

  /// From the layout's coordinates to the label's.
  [[nodiscard]] Point offset() const {
    const Rect box = extents();
    const double across = align_ == Label::Align::left ? 0 : align_ == Label::Align::center ? 0.5 : 1;
    return {-box.x - across * box.width, -box.y - box.height / 2};
  }

 private:
  static Owned<char, g_free> valid(const std::string& text) {
    return Owned<char, g_free>(g_utf8_make_valid(text.data(), std::ssize(text)));
  }

  Label::Align align_;
  Owned<PangoLayout, g_object_unref> layout_;
};

}  // namespace

namespace detail {

void check_label(const Label& label) {
  check_outline(label.outline, 1);
  require([&](const Report& report) {
    const Report fields = report["label"];
    fields["size"].within(label.size, 1, limits::label_size);
    fields["wrap"].within(label.wrap, 0, limits::coordinate);
    for (const auto& [key, text] : {std::pair{"text", &label.text}, std::pair{"font", &label.font}}) {
      if (text->size() > limits::label_bytes) {
        fields[key].add(fmt::format("has {} bytes, but the limit is {}", text->size(), limits::label_bytes));
      }
    }
  });
}

void paint_label(cairo_t* cr, const Label& label) {
  const Lines lines(label);
  const Point offset = lines.offset();
  const Rect box = lines.extents().moved(offset.x, offset.y);
  // Cut-off text would pass for the whole.
  if (std::max({-box.x, box.right(), box.bottom()}) > limits::coordinate) {
    throw Error(
        fmt::format("the text reaches further than {} units from its origin; set wrap or a smaller size",
                    limits::coordinate));
  }
  set_source(cr, label.color);
  cairo_move_to(cr, offset.x, offset.y);
  pango_cairo_show_layout(cr, lines.layout());
}

}  // namespace detail

bool labels_available() { return true; }

LabelMetrics measure(const Label& label) {
  detail::check_label(label);
  const Lines lines(label);
  const Point offset = lines.offset();
  return {lines.extents().moved(offset.x, offset.y), pango_layout_get_line_count(lines.layout()),
          pango_layout_get_unknown_glyphs_count(lines.layout())};
}

}  // namespace sprite

// Bakes beside Blend2D. It is given the posed shapes of `Look::paint`, and fills and strokes them in flat
// colours, without clips or cel shadows. It then stamps the outline at whole pixels.

#ifdef SPRITE_BLEND2D

#include <dlfcn.h>
#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <vector>

#include <sprite/renderer.hpp>

#include "bench.hpp"
#include "blend2d.hpp"

namespace sprite::bench {
namespace {

struct PeerShape {
  BLPath path;
  BLRgba32 color;
  double stroke = 0;  ///< 0 for a fill.
};

struct PeerFrame {
  Pose pose;
  Frame size;
  std::vector<PeerShape> shapes;
};

/// Where this thread's fills and strokes are noted, if anywhere.
thread_local std::vector<PeerShape>* noted_shapes = nullptr;

BLRgba32 peer_color(const Color& color) {
  const auto byte = [](double value) { return static_cast<std::uint32_t>(std::lround(255 * value)); };
  return BLRgba32(byte(color.r), byte(color.g), byte(color.b), byte(color.a));
}

void note_shape(cairo_t* cr, double stroke) {
  // What is painted in a group is a cel shadow.
  if (noted_shapes == nullptr || cairo_get_group_target(cr) != cairo_get_target(cr)) return;
  Color color{0.5, 0.5, 0.5};
  cairo_pattern_get_rgba(cairo_get_source(cr), &color.r, &color.g, &color.b, &color.a);
  PeerShape shape{{}, peer_color(color), stroke};
  cairo_path_t* const path = cairo_copy_path(cr);
  for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
    const auto point = [&](int n) { return BLPoint(path->data[i + n].point.x, path->data[i + n].point.y); };
    const cairo_path_data_type_t type = path->data[i].header.type;
    if (type == CAIRO_PATH_MOVE_TO) shape.path.move_to(point(1));
    if (type == CAIRO_PATH_LINE_TO) shape.path.line_to(point(1));
    if (type == CAIRO_PATH_CURVE_TO) shape.path.cubic_to(point(1), point(2), point(3));
    if (type == CAIRO_PATH_CLOSE_PATH) shape.path.close();
  }
  cairo_path_destroy(path);
  noted_shapes->push_back(std::move(shape));
}

std::vector<PeerFrame> peer_frames(const Look& look, double density) {
  std::vector<PeerFrame> frames;
  for (const char* name : {"idle", "walk", "run"}) {
    const Clip clip = look.clip(name);
    for (int i = 0; i < clip.frames(); ++i) {
      PeerFrame frame{clip.frame_pose(i), bake(look, clip.frame_pose(i), density), {}};
      const Image image(frame.size.width(), frame.size.height());
      cairo_translate(image.context(), frame.size.pivot_x(), frame.size.pivot_y());
      cairo_scale(image.context(), density, density);
      noted_shapes = &frame.shapes;
      look.paint(image.context(), frame.pose);
      noted_shapes = nullptr;
      frames.push_back(std::move(frame));
    }
  }
  return frames;
}

/// Keeps its images and contexts, so that it is charged for neither, nor for compiling its pipelines.
class Blend2dBaker {
 public:
  explicit Blend2dBaker(const std::vector<PeerFrame>& frames) {
    PixelRect all;
    for (const PeerFrame& frame : frames) all = all.united({0, 0, frame.size.width(), frame.size.height()});
    for (Layer* layer : {&figure_, &silhouette_, &result_}) {
      layer->image.create(all.width, all.height, BL_FORMAT_PRGB32);
      layer->context.begin(layer->image, blend2d_options());
    }
    figure_.context.set_stroke_caps(BL_STROKE_CAP_ROUND);
    figure_.context.set_stroke_join(BL_STROKE_JOIN_ROUND);
  }

  void bake(const PeerFrame& frame, const Outline& outline) {
    const BLRectI area(0, 0, frame.size.width(), frame.size.height());
    const double density = frame.size.density();
    BLContext& figure = figure_.context;
    figure.reset_transform();
    figure.clear_rect(area);
    figure.set_transform(BLMatrix2D(density, 0, 0, density, frame.size.pivot_x(), frame.size.pivot_y()));
    for (const PeerShape& shape : frame.shapes) {
      if (shape.stroke > 0) figure.set_stroke_width(shape.stroke);
      shape.stroke > 0 ? figure.stroke_path(shape.path, shape.color)
                       : figure.fill_path(shape.path, shape.color);
    }
    silhouette_.context.set_comp_op(BL_COMP_OP_SRC_COPY);
    silhouette_.context.blit_image(BLPointI(0, 0), figure_.image, area);
    silhouette_.context.set_comp_op(BL_COMP_OP_SRC_IN);
    silhouette_.context.fill_rect(area, peer_color(outline.color));
    result_.context.clear_rect(area);
    const int stamps = outline.width == 0 ? 0 : density >= 4 ? 12 : 8;
    for (int i = 0; i < stamps; ++i) {
      const auto offset = [&](double unit) {
        return static_cast<int>(std::lround(unit * outline.width * density));
      };
      const double angle = 2 * std::numbers::pi * i / stamps;
      result_.context.blit_image(BLPointI(offset(std::cos(angle)), offset(std::sin(angle))),
                                 silhouette_.image, area);
    }
    result_.context.blit_image(BLPointI(0, 0), figure_.image, area);
  }

 private:
  struct Layer {
    BLImage image;
    BLContext context;
  };

  Layer figure_;
  Layer silhouette_;
  Layer result_;
};

void time_first_bakes(Bench& bench, const Character& character, double density) {
  const Outline outline = character.look().outline();
  const std::vector<PeerFrame> frames = peer_frames(character.look(), density);
  Blend2dBaker baker(frames);
  const Look look = character.look();
  double unseen = density;
  const Work ours{[&] {
                    // At a density that differs by a hair, the character starts with no masks.
                    unseen -= 1e-9;
                    for (const PeerFrame& frame : frames) bake(look, frame.pose, unseen);
                  },
                  static_cast<double>(frames.size())};
  const Work theirs{[&] {
                      for (const PeerFrame& frame : frames) baker.bake(frame, outline);
                    },
                    ours.count};
  bench.compare(fmt::format("Bake of a new {}, density {}", character.name(), density), ours, "Blend2D",
                theirs, density < 4 ? 1.5 : 1);
}

/// The function of that name in Cairo itself.
auto cairos_own(const char* name) { return reinterpret_cast<void (*)(cairo_t*)>(dlsym(RTLD_NEXT, name)); }

}  // namespace

void bench_blend2d_bakes(Bench& bench) {
  for (const double density : {1, 2, 4}) {
    for (const char* name : {"cat", "knight", "witch", "dog", "dragon", "slime"})
      time_first_bakes(bench, builtin(name), density);
  }
}

}  // namespace sprite::bench

// Cairo cannot list what was drawn on a surface, so these two stand in front of its own.

extern "C" void cairo_fill(cairo_t* cr) {
  static const auto fill = sprite::bench::cairos_own("cairo_fill");
  sprite::bench::note_shape(cr, 0);
  fill(cr);
}

extern "C" void cairo_stroke(cairo_t* cr) {
  static const auto stroke = sprite::bench::cairos_own("cairo_stroke");
  sprite::bench::note_shape(cr, cairo_get_line_width(cr));
  stroke(cr);
}

#endif

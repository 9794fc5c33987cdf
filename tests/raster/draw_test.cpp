#include <doctest/doctest.h>

#include <limits>

#include <sprite/draw.hpp>

#include "every_simd_target.hpp"
#include "support/pictures.hpp"
#include "support/random.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

/// Opaque, translucent and empty areas, with ink in every corner of its bounds.
Frame patchwork(Random& random, double width, double height) {
  return bake([&](cairo_t* cr) {
    cairo_rectangle(cr, -std::floor(width / 3), -height, width, height);
    cairo_clip(cr);
    set_source(cr, {0.9, 0.2, 0.4, random.between(0.2, 1)});
    cairo_rectangle(cr, -width, -height, 2 * width, 1);
    cairo_rectangle(cr, -width, -1, 2 * width, 1);
    cairo_fill(cr);
    for (int i = 0; i < 6; ++i) {
      set_source(cr,
                 {random.between(0, 1), random.between(0, 1), random.between(0, 1), i % 3 == 0 ? 0.5 : 1});
      append_path(cr, Path::ellipse({random.between(-0.3, 0.6) * width, -random.between(0, height)},
                                    {width / 3, height / 3}));
      cairo_fill(cr);
    }
  });
}

std::vector<Frame> frames_for(Random& random) {
  return {patchwork(random, 1, 1), patchwork(random, 7, 5), patchwork(random, 16, 16),
          patchwork(random, 33, 20), patchwork(random, 90, 70)};
}

Image backdrop(int width, int height) {
  Image image(width, height);
  image.fill({0.2, 0.5, 0.7, 0.8});
  return image;
}

enum class Kind : std::uint8_t { whole, subpixel, scaled, rotated };

Placement placement_of(Kind kind, Random& random, int width, int height) {
  Placement p{.x = random.between(-30, width + 30),
              .y = random.between(-10, height + 60),
              .flip = random.chance(0.5)};
  if (random.chance(0.3)) p.alpha = random.between(0.05, 1);
  if (kind == Kind::whole) return p;
  p.snap = false;
  if (kind == Kind::subpixel) return p;
  p.scale = random.between(0.6, 2.2) * (random.chance(0.1) ? -1 : 1);
  p.stretch = random.chance(0.5) ? 1 : random.between(0.6, 1.6);
  if (kind == Kind::rotated) p.rotation = random.between(-4, 4);
  return p;
}

Transform snapped(const Placement& placement) {
  Transform t = placement.transform();
  if (placement.snap) t = {t.xx, t.yx, t.xy, t.yy, std::floor(t.x0 + 0.5), std::floor(t.y0 + 0.5)};
  return t;
}

/// Draws with our code and with Cairo alone, on contexts that `prepare` and `conclude` treat alike.
template <class Prepare, class Conclude>
Difference against_cairo(const Frame& frame, const Placement& placement, Prepare prepare, Conclude conclude) {
  const Image ours = backdrop(120, 90);
  const Image theirs = backdrop(120, 90);
  for (const Image* image : {&ours, &theirs}) {
    cairo_surface_t* surface = image->surface();
    const CairoPtr<cairo_t> cr = prepare(surface);
    image == &ours ? draw(cr.get(), frame, placement)
                   : paint_with_cairo(cr.get(), frame, placement.transform(), placement.alpha);
    conclude(cr.get());
    REQUIRE(cairo_status(cr.get()) == CAIRO_STATUS_SUCCESS);
  }
  return compare(ours, theirs);
}

/// `change` sets up a new context.
template <class Change>
auto with(Change change) {
  return [change](cairo_surface_t* surface) {
    CairoPtr<cairo_t> cr(cairo_create(surface));
    change(cr.get());
    return cr;
  };
}

void nothing(cairo_t* /*cr*/) {}

void clip_to_boxes(cairo_t* cr) {
  cairo_rectangle(cr, 21, 11, 19, 60);
  cairo_rectangle(cr, 47, 30, 33, 17);
  cairo_clip(cr);
}

}  // namespace

TEST_CASE("every kernel matches Cairo on every instruction set, across the target's edges") {
  on_every_simd_target([] {
    Random random(1);
    const std::vector<Frame> frames = frames_for(random);
    for (int trial = 0; trial < 600; ++trial) {
      const auto kind = static_cast<Kind>(trial % 4);
      const Frame& frame = random.pick(frames);
      const Placement placement = placement_of(kind, random, 101, 60);
      const Image ours = backdrop(101, 60);
      const Image theirs = backdrop(101, 60);
      draw(ours.context(), frame, placement);
      paint_with_cairo(theirs.context(), frame, snapped(placement), placement.alpha);
      CAPTURE(trial);
      // Both keep 7 bits of a bilinear weight, and rounding may put them a step apart on each axis.
      const int allowed = kind != Kind::whole ? 6 : placement.alpha < 1 ? 1 : 0;
      const Difference difference = compare(ours, theirs);
      REQUIRE(difference.largest <= allowed);
      REQUIRE(difference.mean < 0.6);
    }
  });
}

TEST_CASE("a very wide frame has no seams") {
  Random random(2);
  const Frame frame = patchwork(random, 1500, 12);
  on_every_simd_target([&] {
    for (const double scale : {0.51, 1.0, 1.3}) {
      const Placement placement{.x = 700.3, .y = 18.6, .scale = scale, .flip = scale > 1, .snap = false};
      const Image ours = backdrop(1400, 20);
      const Image theirs = backdrop(1400, 20);
      draw(ours.context(), frame, placement);
      paint_with_cairo(theirs.context(), frame, placement.transform());
      CHECK(compare(ours, theirs).largest <= 6);
    }
  });
}

TEST_CASE("a target that was read once draws as its context does") {
  Random random(9);
  const std::vector<Frame> frames = frames_for(random);
  const Image once = backdrop(120, 90);
  const Image each_time = backdrop(120, 90);
  for (const Image* image : {&once, &each_time}) {
    clip_to_boxes(image->context());
    cairo_translate(image->context(), 7, -3);
  }
  const Target target = Target::read(once.context());
  for (int i = 0; i < 40; ++i) {
    const Frame& frame = random.pick(frames);
    Placement placement = placement_of(static_cast<Kind>(i % 4), random, 120, 90);
    if (i == 20) placement.scale = 0.2;
    draw(target, frame, placement);
    draw(each_time.context(), frame, placement);
  }
  CHECK(compare(once, each_time).largest == 0);
  CHECK(compare(once, backdrop(120, 90)).largest > 0);
}

TEST_CASE("clips, groups, operators and device transforms are honoured") {
  Random random(3);
  const Frame frame = patchwork(random, 90, 70);
  const Placement at{.x = 44, .y = 76};
  on_every_simd_target([&] {
    CHECK(against_cairo(frame, at, with(clip_to_boxes), nothing).largest == 0);
    CHECK(
        against_cairo(frame, {.x = 44.3, .y = 70, .scale = 0.8, .snap = false}, with(clip_to_boxes), nothing)
            .largest <= 6);
    const auto round_clip = [](cairo_t* cr) {
      append_path(cr, Path::ellipse({50, 40}, {30.5, 22}));
      cairo_clip(cr);
    };
    CHECK(against_cairo(frame, at, with(round_clip), nothing).largest == 0);
    const auto fractional_clip = [](cairo_t* cr) {
      cairo_rectangle(cr, 20.5, 20.25, 40, 30);
      cairo_clip(cr);
    };
    CHECK(against_cairo(frame, at, with(fractional_clip), nothing).largest == 0);
    const auto empty_clip = [](cairo_t* cr) { cairo_clip(cr); };
    CHECK(against_cairo(frame, at, with(empty_clip), nothing).largest == 0);

    const auto group = [](cairo_t* cr) {
      clip_to_boxes(cr);
      cairo_push_group(cr);
    };
    const auto fade_group = [](cairo_t* cr) {
      cairo_pop_group_to_source(cr);
      cairo_paint_with_alpha(cr, 0.5);
    };
    CHECK(against_cairo(frame, at, with(group), fade_group).largest == 0);

    for (const cairo_operator_t op :
         {CAIRO_OPERATOR_ADD, CAIRO_OPERATOR_MULTIPLY, CAIRO_OPERATOR_SOURCE, CAIRO_OPERATOR_DEST_OUT}) {
      CHECK(against_cairo(frame, at, with([op](cairo_t* cr) { cairo_set_operator(cr, op); }), nothing)
                .largest == 0);
    }
    const auto turned = [](cairo_t* cr) {
      clip_to_boxes(cr);
      cairo_rotate(cr, 0.2);
    };
    CHECK(against_cairo(frame, {.x = 54, .y = 60, .snap = false}, with(turned), nothing).largest <= 6);
    const auto hidpi = [](cairo_surface_t* surface) {
      cairo_surface_set_device_scale(surface, 2, 2);
      cairo_surface_set_device_offset(surface, 6, -4);
      return with(clip_to_boxes)(surface);
    };
    CHECK(against_cairo(frame, {.x = 30, .y = 40, .scale = 0.5}, hidpi, nothing).largest == 0);
    const auto subsurface = [](cairo_surface_t* surface) {
      const CairoPtr<cairo_surface_t> part(cairo_surface_create_for_rectangle(surface, 10, 10, 60, 50));
      return CairoPtr<cairo_t>(cairo_create(part.get()));
    };
    CHECK(against_cairo(frame, at, subsurface, nothing).largest == 0);
  });
}

TEST_CASE("a recording surface gives the same picture, also after the frame is gone") {
  const CairoPtr<cairo_surface_t> recording(
      cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, nullptr));
  const Image direct = backdrop(120, 90);
  {
    Random random(4);
    const Frame frame = patchwork(random, 90, 70);
    const CairoPtr<cairo_t> cr(cairo_create(recording.get()));
    for (cairo_t* context : {cr.get(), direct.context()})
      draw(context, frame, {.x = 70.2, .y = 76, .flip = true});
  }
  const Image replayed = backdrop(120, 90);
  cairo_set_source_surface(replayed.context(), recording.get(), 0, 0);
  cairo_paint(replayed.context());
  CHECK(compare(direct, replayed).largest == 0);
}

TEST_CASE("a recording stays right when it is drawn more frames than it keeps, and when it is copied") {
  const auto record = [] {
    return CairoPtr<cairo_surface_t>(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, nullptr));
  };
  const auto replay = [](cairo_surface_t* from, cairo_surface_t* onto) {
    const CairoPtr<cairo_t> cr(cairo_create(onto));
    cairo_set_source_surface(cr.get(), from, 0, 0);
    cairo_paint(cr.get());
  };
  const CairoPtr<cairo_surface_t> copy = record();
  const Image direct(120, 10);
  {
    const CairoPtr<cairo_surface_t> recording = record();
    const CairoPtr<cairo_t> cr(cairo_create(recording.get()));
    for (int i = 0; i < 12; ++i) {
      const Frame megapixel = bake([&](cairo_t* canvas) {
        cairo_rectangle(canvas, 0, 0, 1000, 1000);
        cairo_set_source_rgb(canvas, i / 12.0, 0.5, 0);
        cairo_fill(canvas);
      });
      for (cairo_t* context : {cr.get(), direct.context()}) draw(context, megapixel, {.x = 10.0 * i});
    }
    replay(recording.get(), copy.get());
  }
  const Image replayed(120, 10);
  replay(copy.get(), replayed.surface());
  CHECK(compare(direct, replayed).largest == 0);
}

TEST_CASE("a bare buffer gets the same pixels as a context, and its padding is untouched") {
  Random random(5);
  const std::vector<Frame> frames = frames_for(random);
  constexpr int stride = 70;
  on_every_simd_target([&] {
    std::vector<std::uint32_t> pixels(std::size_t{stride} * 40);
    const Image image(61, 40);
    for (int trial = 0; trial < 40; ++trial) {
      Placement placement = placement_of(static_cast<Kind>(trial % 4), random, 61, 40);
      if (trial % 10 == 0) placement.scale = 0.3;
      const Frame& frame = random.pick(frames);
      draw(PixelBuffer{pixels.data(), 61, 40, 4 * stride}, frame, placement);
      draw(image.context(), frame, placement);
    }
    int wrong = 0;
    for (int i = 0; i < stride * 40; ++i)
      wrong += pixels[static_cast<std::size_t>(i)] != image.pixel(i % stride, i / stride) ? 1 : 0;
    CHECK(wrong == 0);
    CHECK_FALSE(ink_of(image).empty());
  });
}

TEST_CASE("a crowd has exactly the pixels of one draw each") {
  on_every_simd_target([] {
    Random random(6);
    std::vector<Frame> frames = frames_for(random);
    frames.push_back(bake([](cairo_t* cr) {
      append_path(cr, Path::box({-60, -50, 120, 50}, 10));
      cairo_fill(cr);
    }));
    for (const auto& [width, height, count] : {std::array{150, 100, 200}, {1100, 70, 500}, {13, 9, 60}}) {
      for (const int kinds : {1, 4}) {
        std::vector<Stamp> stamps;
        stamps.reserve(static_cast<std::size_t>(count));
        for (int i = 0; i < count; ++i) {
          stamps.push_back({&random.pick(frames),
                            placement_of(static_cast<Kind>(random.below(kinds)), random, width, height)});
        }
        for (Stamp& stamp : stamps) {
          if (random.chance(0.3)) stamp.placement.tint = {0.3, 0.9, 0.1, random.between(0, 1)};
          if (random.chance(0.2)) stamp.placement.flash = random.between(0, 1);
        }
        stamps[20].placement.scale = 0.2;
        const Image together = backdrop(width, height);
        const Image singly = backdrop(width, height);
        if (width == 150 && kinds == 4) {
          clip_to_boxes(together.context());
          clip_to_boxes(singly.context());
        }
        draw(together.context(), stamps);
        for (const Stamp& stamp : stamps) draw(singly.context(), *stamp.frame, stamp.placement);
        CHECK(compare(together, singly).largest == 0);
      }
    }
  });
}

TEST_CASE("senseless placements draw nothing and leave the context as it was") {
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  constexpr double inf = std::numeric_limits<double>::infinity();
  Random random(7);
  const Frame frame = patchwork(random, 33, 20);
  for (const cairo_operator_t op : {CAIRO_OPERATOR_OVER, CAIRO_OPERATOR_ADD}) {
    const Image image(40, 40);
    cairo_t* cr = image.context();
    cairo_set_operator(cr, op);
    cairo_translate(cr, 20, 30);
    cairo_move_to(cr, 3, 4);
    const cairo_pattern_t* source = cairo_get_source(cr);
    for (const Placement& placement : std::initializer_list<Placement>{{.x = nan},
                                                                       {.y = inf},
                                                                       {.x = 1e300},
                                                                       {.x = 16777216},
                                                                       {.y = -4294967296.0},
                                                                       {.scale = 0},
                                                                       {.scale = nan},
                                                                       {.scale = inf},
                                                                       {.scale = 1e-9},
                                                                       {.scale = 1e300},
                                                                       {.stretch = 0},
                                                                       {.stretch = nan},
                                                                       {.stretch = 1e9},
                                                                       {.alpha = 0},
                                                                       {.alpha = nan},
                                                                       {.alpha = -1},
                                                                       {.rotation = nan},
                                                                       {.rotation = inf}}) {
      draw(cr, frame, placement);
      REQUIRE(cairo_status(cr) == CAIRO_STATUS_SUCCESS);
      REQUIRE(ink_of(image).empty());
    }
    draw(cr, frame);
    CHECK_FALSE(ink_of(image).empty());
    Point current;
    cairo_get_current_point(cr, &current.x, &current.y);
    CHECK(current == Point{3, 4});
    CHECK(cairo_get_source(cr) == source);
  }
}

// Frames as pixels and for a canvas, and where things are on a figure that is drawn.

#include <array>
#include <cmath>
#include <cstring>

#include <sprite/limits.hpp>
#include <sprite/texture_atlas.hpp>

#include "actor.hpp"
#include "frames.hpp"
#include "guard.hpp"
#include "recipes.hpp"

namespace sprite::js {
namespace {

/// Any object will do, such as a game's own entity, so other fields are no mistake.
Placement placement_of(Handle handle) {
  const Value given = Value::from(handle, "placement");
  Placement placement;
  given["x"].read(placement.x);
  given["y"].read(placement.y);
  given["scale"].read(placement.scale);
  given["flip"].read(placement.flip);
  given["stretch"].read(placement.stretch);
  given["alpha"].read(placement.alpha);
  given["snap"].read(placement.snap);
  given["rotation"].read(placement.rotation);
  given["shadow"].read(placement.shadow);
  given["altitude"].read(placement.altitude);
  given["blink"].read(placement.blink);
  given["flash"].read(placement.flash);
  given["facing"].read(placement.facing);
  given["tint"].read(placement.tint);
  return placement;
}

/// `subject` has a look, and a clip and a time for when there is no actor.
Instance instance_in(const Actor* actor, Handle subject, const Placement& placement) {
  const Value given = Value::from(subject, "subject");
  const Look look = look_of(given["look"]);
  if (actor != nullptr) return instance_of(look, actor->animator, placement);
  return {look, look.clip(given["clip"].as<std::string>()), given["time"].as<double>(), placement};
}

/// Straight RGBA, with a border of one pixel.
std::vector<std::uint8_t> texels_of(const Frame& frame) {
  TextureAtlas atlas({limits::frame_side, 1, AlphaMode::straight, ByteOrder::rgba});
  atlas.place(frame);
  return std::move(atlas.take_uploads().front().pixels);
}

/// Mirrored, and magnified if it is pixel art, as `placement` has it drawn.
Value pixels_of(const Frame& frame, const Placement& placement) {
  const bool flip = placement.is_flipped();
  const int zoom =
      frame.pixel_art()
          ? std::max(1, static_cast<int>(std::lround(std::abs(frame_transform(frame, placement).xx))))
          : 1;
  const int width = frame.width() * zoom;
  const int height = frame.height() * zoom;
  if (std::int64_t{width} * height > limits::frame_pixels) throw std::bad_alloc();
  const std::vector<std::uint8_t> texels = texels_of(frame);
  std::string pixels(4 * static_cast<std::size_t>(width) * static_cast<std::size_t>(height), 0);
  char* out = pixels.data();
  for (int y = 0; y < height; ++y) {
    const std::uint8_t* row = texels.data() + 4 * ((y / zoom + 1) * (frame.width() + 2) + 1);
    for (int x = 0; x < width; ++x, out += 4)
      std::memcpy(out, row + 4 * ((flip ? width - 1 - x : x) / zoom), 4);
  }
  return Value::record({{"width", width},
                        {"height", height},
                        {"data", Value::bytes(pixels)},
                        {"pivotX", flip ? width - frame.pivot_x() * zoom : frame.pivot_x() * zoom},
                        {"pivotY", frame.pivot_y() * zoom},
                        {"density", frame.density() * zoom},
                        {"pixelArt", frame.pixel_art()}});
}

Value markers_of(const std::vector<Marker>& markers) {
  const Value all = Value::record();
  for (const Marker& marker : markers) {
    all.set_named(marker.name, Value::record({{"x", marker.at.x},
                                              {"y", marker.at.y},
                                              {"angle", marker.angle},
                                              {"depth", marker.depth},
                                              {"flip", marker.flip},
                                              {"parent", marker.parent}}));
  }
  return all;
}

/// One `drawImage`, as src/canvas.ts reads it. The picture has a border of one pixel.
struct CanvasStamp {
  double id = 0;  ///< 0 for none.
  double width = 0;
  double height = 0;
  double pixel_art = 0;
  double alpha = 0;
  Transform transform{};
};

/// The shadow and the figure of the latest draw.
struct CanvasDraw {
  std::array<CanvasStamp, 2> stamps{};
  std::array<Frame, 2> frames{};
};

CanvasDraw& latest_draw() {
  static CanvasDraw draw;
  return draw;
}

CanvasStamp stamp_of(const Frame& frame, const Placement& placement, const Transform& canvas,
                     double density) {
  // Feet are snapped, and pixel art is magnified, in the canvas's own pixels.
  Point feet = canvas({placement.x, placement.y});
  if (placement.snap) feet = {std::floor(feet.x + 0.5), std::floor(feet.y + 0.5)};
  Placement about_feet = placement;
  about_feet.x = about_feet.y = 0;
  about_feet.scale *= density;
  const Transform turn{
      canvas.xx / density, canvas.yx / density, canvas.xy / density, canvas.yy / density, feet.x, feet.y};
  const Transform transform = turn * frame_transform(frame, about_feet) * Transform::translation({-1, -1});
  if (!transform.finite() || !(placement.alpha > 0)) return {};
  return {static_cast<double>(frame.id()),
          frame.width() + 2.0,
          frame.height() + 2.0,
          frame.pixel_art() ? 1.0 : 0.0,
          std::min(placement.alpha, 1.0),
          transform};
}

}  // namespace

SPRITE_TO_JS(figure_frame)(const Actor* actor, Handle subject, Handle given)->Handle {
  return guarded([&] {
    Options options(Value::from(given, "options"));
    Placement placement{.scale = options["scale"].within(limits::min_density, limits::max_density, 1)};
    options["facing"].read(placement.facing);
    options["flip"].read(placement.flip);
    options["blink"].read(placement.blink);
    options["tint"].read(placement.tint);
    options["flash"].read(placement.flash);
    options.finish();
    const Instance instance = instance_in(actor, subject, placement);
    Renderer& renderer = renderer_for({}, placement.scale);
    Frame frame = renderer.frame(instance);
    // A bake that failed gives a blank frame there, and throws its error here.
    if (frame.id() == 0) frame = renderer.frame(instance.look, instance.pose(), placement.scale);
    return pixels_of(recolored(frame, placement), instance.placement);
  });
}

SPRITE_TO_JS(figure_anatomy)(const Actor* actor, Handle subject, Handle placement)->Handle {
  return guarded([&] {
    const Anatomy anatomy = instance_in(actor, subject, placement_of(placement)).anatomy();
    const Value boxes = Value::record();
    for (const Box& box : anatomy.boxes) boxes.set_named(box.name, box.rect);
    return Value::record(
        {{"joints", markers_of(anatomy.joints)}, {"sockets", markers_of(anatomy.sockets)}, {"boxes", boxes}});
  });
}

SPRITE_TO_JS(figure_hit)(const Actor* actor, Handle subject, Handle given, double x, double y)->bool {
  return guarded([&] {
    // The target is the one pixel under the point.
    Placement placement = placement_of(given);
    placement.x -= std::floor(x);
    placement.y -= std::floor(y);
    std::uint32_t pixel = 0;
    return renderer_for().hit_test(PixelBuffer{&pixel, 1, 1}, instance_in(actor, subject, placement),
                                   {0.5, 0.5});
  });
}

/// Gives two stamps, for a canvas with that matrix.
SPRITE_TO_JS(figure_stamps)
(const Actor* actor, Handle subject, Handle placement, double a, double b, double c, double d, double e,
 double f)
    ->const CanvasStamp* {
  return guarded([&] {
    const Transform canvas{a, b, c, d, e, f};
    const double density = std::max(std::hypot(a, b), std::hypot(c, d));
    const Instance instance = instance_in(actor, subject, placement_of(placement));
    CanvasDraw& draw = latest_draw() = {};
    if (!std::isfinite(instance.t) || !(canvas * instance.placement.transform()).finite())
      return draw.stamps.data();
    Renderer& renderer = renderer_for();
    const GroundShadow shadow = renderer.shadow(instance, density);
    draw.frames = {shadow.frame, recolored(renderer.frame(instance, density), instance.placement)};
    draw.stamps = {stamp_of(draw.frames[0], shadow.placement, canvas, density),
                   stamp_of(draw.frames[1], instance.placement, canvas, density)};
    return draw.stamps.data();
  });
}

SPRITE_TO_JS(stamp_pixels)(std::size_t index)->Handle {
  return guarded([&] {
    const std::vector<std::uint8_t> texels = texels_of(latest_draw().frames.at(index));
    return Value::bytes({reinterpret_cast<const char*>(texels.data()), texels.size()});
  });
}

}  // namespace sprite::js

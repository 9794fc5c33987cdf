#include <sprite/sprite.h>

#include <sprite/still.hpp>

#include "picture/decoders.hpp"
#include "picture/decoding.hpp"
#include "sketches.hpp"

#if SPRITE_READS_WEBP
#include <webp/encode.h>
#endif

namespace sprite::testing {
namespace {

using namespace std::string_literals;

std::string refusal_of_bytes(const std::string& bytes) {
  return error_of([&] { (void)trace_drawing(bytes); });
}

/// A JPEG with an EXIF block that holds only its orientation.
std::string with_orientation(const std::string& jpeg, char orientation) {
  return jpeg.substr(0, 2) +
         "\xff\xe1\0\x22"
         "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s +
         orientation + std::string(6, 0) + jpeg.substr(2);
}

TEST_CASE("a JPEG is turned upright by its EXIF tag, and keeps its own pixels as units" *
          doctest::skip(!SPRITE_READS_JPEG)) {
  // White, with the stored top left corner black.
  Image stored(64, 32);
  stored.fill({1, 1, 1});
  cairo_rectangle(stored.context(), 0, 0, 16, 16);
  cairo_fill(stored.context());
  const std::string jpeg = encode_still(stored.surface(), StillFormat::jpeg);
  const std::vector<Point> corners{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}};
  for (char orientation = 1; orientation <= 8; ++orientation) {
    CAPTURE(int{orientation});
    const detail::Bitmap upright = detail::decode_raster(with_orientation(jpeg, orientation), 32);
    CHECK(upright.area() == (orientation < 5 ? Rect{0, 0, 64, 32} : Rect{0, 0, 32, 64}));
    CHECK(upright.width() * upright.height() == 32 * 16);
    const Point corner = corners[static_cast<std::size_t>(orientation - 1)];
    const double index =
        corner.y * (upright.height() - 1) * upright.width() + corner.x * (upright.width() - 1);
    CHECK((upright.pixels()[static_cast<std::size_t>(index)] & 0xff) < 30);
  }
  check_joints(trace_drawing(input_file("paper.jpg")), {{"hand_near", {72, 168}}, {"foot_far", {152, 285}}},
               12);
  check_says(refusal_of_bytes(input_file("paper.jpg").substr(0, 3000)), "cut short");
  std::string huge = jpeg;
  check_says(refusal_of_bytes(huge.replace(huge.find("\xff\xc0") + 5, 4, "\x30\0\x30\0"s)), "12288 x 12288");
}

#if SPRITE_READS_WEBP
TEST_CASE("a WebP gives what a PNG of the same pixels gives") {
  const Sketch sketch = person({});
  const Image photo = photographed(sketch.clear_image(), 1);
  std::uint8_t* bytes = nullptr;
  const std::size_t size = WebPEncodeLosslessBGRA(cairo_image_surface_get_data(photo.surface()), sketch_side,
                                                  sketch_side, 4 * sketch_side, &bytes);
  const std::string webp(reinterpret_cast<const char*>(bytes), size);
  WebPFree(bytes);
  CHECK(trace_drawing(webp).cutout == trace_drawing(encode_png(photo.surface())).cutout);
  check_says(refusal_of_bytes(webp.substr(0, size / 2)), "cut short");
}
#endif

TEST_CASE("paint programs' own files are named, with the step that makes them usable") {
  const std::string padding(60, 0);
  check_says(refusal_of_bytes("8BPS" + padding),
             "Photoshop (PSD) file, which is not read; use File > Export");
  check_says(refusal_of_bytes("PK\3\4" + padding.substr(0, 26) + "mimetypeapplication/x-krita"), "Krita");
  check_says(refusal_of_bytes("<\2\0\0\xe0\xa5"s + padding), "Aseprite");
  check_says(refusal_of_bytes("hello"), "not a PNG, a JPEG, a WebP or an SVG");
  check_says(refusal_of_bytes(person({}).png().substr(0, 900)), "cut short");
  check_says(refusal_of_bytes(encode_png(Image(9, 9).surface())), "draws nothing");
}

TEST_CASE("the C interface traces bytes and writes a character") {
  const std::string png = encode_png(photographed(person({}).clear_image(), 1).surface());
  const sprite_drawn_joint neck{"head", {200, 125}};
  const sprite_trace_spec options{sizeof options, nullptr, "left", &neck, 1, nullptr, nullptr};
  sprite_tracing* tracing = nullptr;
  REQUIRE(sprite_trace(png.data(), png.size(), &options, &tracing) == SPRITE_OK);
  sprite_tracing_info info{};
  info.size = sizeof info;
  sprite_buffer* source = nullptr;
  sprite_buffer* overlay = nullptr;
  REQUIRE(sprite_tracing_get_info(tracing, &info) == SPRITE_OK);
  CHECK((info.body == "biped"s && info.faces == SPRITE_FACING_LEFT && info.joint_count == 14));
  CHECK((info.joints[1].name == "head"s && info.joints[1].at.y == 125));
  CHECK((sprite_tracing_overlay(tracing, &overlay) == SPRITE_OK && overlay->length > 1000));
  check_says(info.notes.items[0], "Found a biped");
  REQUIRE(sprite_tracing_source(tracing, "kid", "kid-figure.png", &source) == SPRITE_OK);

  const ScratchFolder folder;
  sprite_tracing* written = nullptr;
  CHECK(sprite_trace_to_file(folder.write("a.png", png).string().c_str(),
                             (folder / "kid.toml").string().c_str(), false, &options, &written) == SPRITE_OK);
  CHECK(folder.read("kid.toml") == source->data);
  CHECK(folder.read("kid-figure.png") == std::string_view(info.cutout.data, info.cutout.length));
  sprite_buffer_free(source);
  sprite_buffer_free(overlay);
  sprite_tracing_free(written);
  sprite_tracing_free(tracing);
  CHECK((sprite_trace("8BPS.", 5, nullptr, &tracing) == SPRITE_ERROR_INPUT && tracing == nullptr));
}

}  // namespace
}  // namespace sprite::testing

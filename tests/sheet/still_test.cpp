#include <doctest/doctest.h>

#include <cmath>

#include <sprite/cairo.hpp>
#include <sprite/png.hpp>
#include <sprite/renderer.hpp>
#include <sprite/still.hpp>

#include "decoders.hpp"
#include "subjects.hpp"
#include "support/pictures.hpp"
#include "support/scratch_folder.hpp"

namespace sprite::testing {
namespace {

TEST_CASE("a PNG, a TGA and a BMP hold a frame to the bit") {
  const Frame frame = bake(probe().look(), Pose{}, 3.1);
  for (const StillFormat format : {StillFormat::png, StillFormat::tga, StillFormat::bmp}) {
    const Picture picture = decode_png(encode_still(frame, format));
    CHECK(shows(picture, {0, 0, frame.width(), frame.height()}, frame.pivot_x(), frame.pivot_y(), frame));
  }
  // Some readers take every TGA to start with its top row, so its header must say so too.
  CHECK((encode_still(frame, StillFormat::tga).at(17) & 0x20) != 0);
  // Cairo reads with libpng, which also checks the sums.
  const ScratchFolder folder;
  const Image read = read_png(folder.write("a.png", encode_png(frame)));
  int wrong = 0;
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) wrong += read.pixel(x, y) != frame.pixel(x, y);
  }
  CHECK(wrong == 0);
}

TEST_CASE("a JPEG shows the picture on white") {
  for (const auto& [opacity, green] : {std::pair(0.0, 255), {0.4, 153}, {1.0, 0}}) {
    Image image(9, 9);
    image.fill({1, 0, 0, opacity});
    const std::uint32_t pixel = decode_png(encode_still(image.surface(), StillFormat::jpeg)).at(4, 4);
    CHECK((pixel >> 16 & 255) >= 253);
    CHECK(std::abs(static_cast<int>(pixel >> 8 & 255) - green) <= 2);
  }
}

TEST_CASE("frame and gallery take their format from the name") {
  const ScratchFolder folder;
  for (const std::string command : {"frame", "frame --grid", "gallery"}) {
    const std::string line = "sprite " + command + " slime --scale 0.5 -o ";
    for (const auto& [name, start] : {std::pair<std::string, std::string>("a", "\x89PNG"),
                                      {"a.BMP", "BM"},
                                      {"a.tga", {0, 0, 10}},
                                      {"a.jpg", "\xff\xd8"},
                                      {"a.jpeg", "\xff\xd8"}}) {
      REQUIRE(folder.run(line + name).status == 0);
      CHECK(folder.read(name).starts_with(start));
      CHECK(decode_png(folder.read(name)).width == decode_png(folder.read("a")).width);
    }
    CHECK(folder.run(line + "a.tiff").status == 2);
  }
}

}  // namespace
}  // namespace sprite::testing

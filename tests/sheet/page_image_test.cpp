#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "decoders.hpp"
#include "subjects.hpp"
#include "support/scratch_folder.hpp"

namespace sprite::testing {
namespace {

std::string page_bytes(const Look& look, SheetOptions options) {
  if (options.clips.empty()) options.clips = {"hurt", "attack"};
  return sheet_of(look, options).pages.at(0).image.bytes;
}

bool has_palette(std::string_view png) { return png.at(25) == 3; }

/// The peak signal to noise ratio in decibels, of the premultiplied channels.
double likeness(const Picture& a, const Picture& b) {
  double squares = 0;
  for (int i = 0; i < a.width * a.height; ++i) {
    const std::uint32_t one = a.premultiplied(i % a.width, i / a.width);
    const std::uint32_t other = b.premultiplied(i % a.width, i / a.width);
    for (const int shift : {0, 8, 16, 24})
      squares += std::pow(1.0 * (one >> shift & 255) - (other >> shift & 255), 2);
  }
  return 10 * std::log10(255.0 * 255 * 4 * a.width * a.height / squares);
}

TEST_CASE("png8 is at least 2.5 times smaller, and keeps flat colours, opaque pixels and clear ones") {
  for (const char* name : {"ghost", "bat", "knight"}) {
    CAPTURE(name);
    const std::string full = page_bytes(builtin(name).look(), {});
    const std::string small = page_bytes(builtin(name).look(), {.image = PageImage::png8});
    CHECK(has_palette(small));
    CHECK(static_cast<double>(full.size()) > 2.5 * static_cast<double>(small.size()));
    const Picture exact = decode_png(full);
    const Picture indexed = decode_png(small);
    CHECK(likeness(exact, indexed) > 40);
    std::map<std::uint32_t, std::size_t> uses;
    for (const std::uint32_t pixel : exact.pixels) ++uses[pixel];
    int wrong = 0;
    for (std::size_t i = 0; i < exact.pixels.size(); ++i) {
      const std::uint32_t alpha = exact.pixels[i] >> 24;
      if (alpha == 0 || alpha == 255) wrong += indexed.pixels[i] >> 24 != alpha;
      if (alpha == 255 && uses[exact.pixels[i]] > exact.pixels.size() / 500)
        wrong += indexed.pixels[i] != exact.pixels[i];
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("an indexed page still has colour bled beside its edges") {
  const Picture page = decode_png(page_bytes(probe().look(), {.clips = {"sway"}, .image = PageImage::png8}));
  int beside_white = 0;
  for (int y = 0; y < page.height; ++y) {
    for (int x = 1; x < page.width; ++x) {
      if (page.at(x, y) >> 24 != 0 || page.at(x - 1, y) >> 24 < 64 || (page.at(x - 1, y) & 255) < 250)
        continue;
      ++beside_white;
      CHECK((page.at(x, y) >> 16) > 220);
    }
  }
  CHECK(beside_white > 10);
}

TEST_CASE("pixel art is indexed unless told otherwise, and only if that loses nothing") {
  const Look look = builtin("knight").look({.pixel = true});
  const std::string indexed = page_bytes(look, {.height = 32});
  const std::string full = page_bytes(look, {.height = 32, .image = PageImage::png});
  CHECK(has_palette(indexed));
  CHECK(!has_palette(full));
  CHECK(std::isinf(likeness(decode_png(indexed), decode_png(full))));
  CHECK(!has_palette(page_bytes(builtin("knight").look(), {.height = 32})));

  std::vector<Look> cast;
  for (const std::string& name : builtin_names()) cast.push_back(builtin(name).look({.pixel = true}));
  const auto atlas = [&](std::optional<PageImage> image) {
    const SheetOptions options{.scale = 0.8, .clips = {"idle"}, .atlas = "all", .fps = 1, .image = image};
    return decode_png(build_sheets(cast, options).at(0).pages.at(0).image.bytes);
  };
  const Picture exact = atlas(PageImage::png);
  REQUIRE(std::set(exact.pixels.begin(), exact.pixels.end()).size() > 256);
  CHECK(std::isinf(likeness(atlas(std::nullopt), exact)));
}

TEST_CASE("a WebP page has the PNG's very pixels, or is smaller with a quality") {
  const Look look = builtin("cat").look();
  if (!can_encode(AnimationFormat::webp)) {
    CHECK(contains(error_of([&] { page_bytes(look, {.image = PageImage::webp}); }), "-Dwebp=enabled"));
    return;
  }
  const Sheet sheet = sheet_of(look, {.clips = {"hurt"}, .loose = true, .image = PageImage::webp});
  CHECK(contains(describe_sheet(sheet).at(0).bytes, R"("image":"cat.webp")"));
  CHECK(sheet.loose_frames.at(0).path == "cat/hurt/0000.webp");
  const Picture exact = decode_png(page_bytes(look, {.clips = {"hurt"}}));
  const std::string& lossless = sheet.pages.at(0).image.bytes;
  CHECK(decode_movie(lossless, AnimationFormat::webp).frames.at(0).pixels == exact.pixels);
  const std::string lossy = page_bytes(look, {.clips = {"hurt"}, .image = PageImage::webp, .quality = 80});
  CHECK(lossy.size() < lossless.size());
  CHECK(likeness(exact, decode_movie(lossy, AnimationFormat::webp).frames.at(0)) > 28);
}

TEST_CASE("a sheet's report counts what a game loads") {
  const ScratchFolder folder;
  const Look look = probe().look();
  std::vector<SheetReport> reports;
  export_sheet({&look, 1}, folder.path(),
               {.clips = {"leap"}, .format = "libgdx", .variants = {2}, .loose = true}, &reports);
  REQUIRE(reports.size() == 2);
  CHECK(reports[1].name == "probe@2x");
  const Picture page = decode_png(folder.read("probe.png"));
  CHECK(reports[0].texture_bytes == 4 * page.pixels.size());
  CHECK(reports[0].download_bytes ==
        (folder.read("probe.png") + folder.read("probe.atlas") + folder.read("probe.clips.json")).size());
  CHECK(SheetReport{.pages = 2, .download_bytes = 312'400, .texture_bytes = 4'840'000}.text() ==
        "312 kB to download, 4.8 MB of texture memory, in 2 pictures");
}

}  // namespace
}  // namespace sprite::testing

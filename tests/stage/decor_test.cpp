#include <doctest/doctest.h>

#include <stdexcept>

#include <sprite/limits.hpp>

#include "stage/props.hpp"
#include "support/pictures.hpp"

using namespace sprite;
using namespace sprite::testing;
using doctest::Approx;
using doctest::Contains;

namespace {

const auto with_labels = doctest::skip(!labels_available());

Frame bare(const std::string& text, double size = 48) {
  return DecorStore().frame(Label{.text = text, .size = size, .outline = {}});
}

/// Pieces of ink that do not touch, even at a corner.
int islands(const Frame& frame) {
  std::vector<bool> seen(frame.pixel_count());
  const auto claim = [&](int x, int y) {
    if (frame.pixel(x, y) >> 24 < 160 || seen[y * frame.width() + x]) return false;
    seen[y * frame.width() + x] = true;
    return true;
  };
  int count = 0;
  for (int i = 0; i < frame.width() * frame.height(); ++i) {
    if (!claim(i % frame.width(), i / frame.width())) continue;
    ++count;
    for (std::vector<std::pair<int, int>> open{{i % frame.width(), i / frame.width()}}; !open.empty();) {
      const auto [x, y] = open.back();
      open.pop_back();
      for (int n = 0; n < 9; ++n) {
        if (claim(x + n % 3 - 1, y + n / 3 - 1)) open.emplace_back(x + n % 3 - 1, y + n / 3 - 1);
      }
    }
  }
  return count;
}

}  // namespace

TEST_CASE("decor is painted once for each density") {
  int runs = 0;
  const Decor prop("prop", [&](cairo_t* cr) {
    ++runs;
    filled({0, 0, 10, 10}, red).paint(cr);
  });
  DecorStore store;
  const Image image(60, 60);
  for (int i = 0; i < 5; ++i) store.draw(image.context(), prop, {.x = 10.0 * i, .y = 3});
  CHECK(runs == 1);
  CHECK(ink_of(image) == PixelRect{0, 3, 50, 10});
  CHECK(store.stats().decor.hits == 4);
  CHECK(store.stats().decor.misses == 1);

  CHECK(store.frame(prop, 1.9).id() == store.frame(prop, 2).id());
  CHECK(store.frame(prop, 1, 1.3).width() == 13);
  CHECK(runs == 3);
  CHECK(store.stats().bakes == 3);
  CHECK(store.stats().decor.cost == 100 + 400 + 169);
  CHECK(store.frame(prop, 0).id() == 0);
}

TEST_CASE("decor has the pixels that Cairo draws") {
  const Picture art = filled({-8, -6, 21, 15}, {0.2, 0.5, 0.9, 0.8}, 5);
  const Image ours(100, 100);
  const Image plain(100, 100);
  for (const Image* image : {&ours, &plain}) transform(image->context(), {2, 0, 0, 2, 40, 50});
  DecorStore().draw(ours.context(), Decor("box", art.paint));
  art.paint(plain.context());
  CHECK(compare(ours, plain).largest <= 1);
}

TEST_CASE("decor leaves in the order it came, however often it is used") {
  DecorStore store({.decor = {.max_entries = 2, .eviction = DecorOptions().decor.eviction}});
  const std::vector<Decor> tiles{tile(red), tile(green), tile(blue)};
  for (const int used : {0, 1, 0, 0, 2}) store.frame(tiles[used]);
  const std::vector<DecorEntry> entries = store.entries();
  REQUIRE(entries.size() == 2);
  CHECK(entries[0].decor == tiles[2]);
  CHECK(entries[1].decor == tiles[1]);
  CHECK(store.stats().decor.evictions == 1);
}

TEST_CASE("a painter that fails is reported once and not run again") {
  int runs = 0;
  std::vector<std::string> errors;
  const Decor broken("well", [&](cairo_t*) { throw std::runtime_error("dry " + std::to_string(++runs)); });
  DecorStore store({.on_error = [&](const Error& error) { errors.emplace_back(error.what()); }});
  const Image image(20, 20);
  for (const double scale : {1, 1, 2}) store.draw(image.context(), broken, {.scale = scale});
  CHECK(errors == std::vector<std::string>{"well: the painter threw: dry 1"});
  CHECK(store.stats().failures == 1);
  CHECK(ink_of(image).empty());
  CHECK(cairo_status(image.context()) == CAIRO_STATUS_SUCCESS);

  store.clear();
  store.frame(broken);
  CHECK(runs == 2);
  CHECK_THROWS_WITH_AS(Decor("well", nullptr), Contains("no painter"), Error);
}

TEST_CASE("decor too large for one frame is baked smaller") {
  const Frame frame = DecorStore().frame(Decor("wire", filled({0, 0, 4000, 2}, red).paint), 8);
  CHECK(frame.density() == 4);
  CHECK(frame.bounds() == Rect{0, 0, 4000, 2});
}

TEST_CASE("a build without labels says so" * doctest::skip(labels_available())) {
  CHECK_THROWS_WITH_AS(Decor(Label{.text = "hi"}), Contains("built without labels"), Error);
  CHECK_THROWS_WITH_AS(measure({.text = "hi"}), Contains("built without labels"), Error);
}

TEST_CASE("Vietnamese keeps its stacked accents, composed or not" * with_labels) {
  CHECK(measure({.text = "BỐP!"}).missing_glyphs == 0);
  const Frame accented = bare("BỐP!", 96);
  const Frame plain = bare("BOP!", 96);
  CHECK(islands(plain) == 5);
  CHECK(islands(accented) > 5);
  CHECK(accented.pivot_y() > bare("BÔP!", 96).pivot_y());
  CHECK(bare("BÔP!", 96).pivot_y() > plain.pivot_y());
  CHECK(compare(accented, bare("BO\u0302\u0301P!", 96)).largest == 0);
}

TEST_CASE("Chinese is drawn from a font that has it" * with_labels) {
  const LabelMetrics metrics = measure({.text = "牧场", .size = 48});
  CHECK(metrics.missing_glyphs == 0);
  CHECK(metrics.box.width == Approx(2 * 48).epsilon(0.08));
  CHECK(compare(bare("牧"), bare("场")).mean > 50);
  CHECK(islands(bare("三")) == 3);
  CHECK(measure({.text = "\U0010fffd"}).missing_glyphs == 1);
}

TEST_CASE("a label's text is never markup" * with_labels) {
  for (const std::string text : {"<b>x</b>", "&amp;", "<span size='900000'>", "a & b <", "_x %s {}"}) {
    CAPTURE(text);
    double letters = 0;
    for (const char letter : text) letters += measure({.text = {letter}, .font = "Monospace"}).box.width;
    CHECK(measure({.text = text, .font = "Monospace"}).box.width == Approx(letters).epsilon(0.02));
  }
  CHECK(compare(bare("a\xff"), bare("a\ufffd")).largest == 0);
  CHECK(compare(bare(std::string("a\0b", 3)), bare("a\ufffdb")).largest == 0);
  CHECK(compare(bare("a\r\nb"), bare("a\nb")).largest == 0);
  CHECK(bare("").pixel(0, 0) == 0);
}

TEST_CASE("a label takes the sticker outline" * with_labels) {
  const Frame plain = bare("H");
  const Frame sticker =
      DecorStore().frame(Label{.text = "H", .size = 48, .color = green, .outline = {3, red, 3, blue}});
  CHECK(std::abs(sticker.width() - plain.width() - 12) <= 2);
  std::vector<std::uint32_t> bands;
  for (int x = 0; bands.size() < 3 && x < sticker.width(); ++x) {
    const std::uint32_t pixel = sticker.pixel(x, sticker.height() / 2);
    const bool pure = pixel == red_pixel || pixel == green_pixel || pixel == blue_pixel;
    if (pure && (bands.empty() || bands.back() != pixel)) bands.push_back(pixel);
  }
  CHECK(bands == std::vector{blue_pixel, red_pixel, green_pixel});
}

TEST_CASE("labels align, wrap and keep their size at every density" * with_labels) {
  Label label{.text = "one two three", .outline = {}};
  const Rect centred = measure(label).box;
  CHECK(centred.x == Approx(-centred.width / 2));
  CHECK(centred.y == Approx(-centred.height / 2));
  DecorStore store;
  CHECK(std::abs(store.frame(label, 1).bounds().width - store.frame(label, 6).bounds().width) < 2);
  CHECK(store.frame(label, 48).bounds().width == Approx(store.frame(label, 6).bounds().width).epsilon(0.01));
  label.align = Label::Align::left;
  CHECK(measure(label).box.x == Approx(0));
  label.align = Label::Align::right;
  CHECK(measure(label).box.right() == Approx(0));
  label.wrap = 0.45 * centred.width;
  CHECK(measure(label).lines == 3);
}

TEST_CASE("equal labels share pixels, and a running score never evicts scenery" * with_labels) {
  DecorStore store({.decor = {.max_entries = 1}, .labels = {.max_entries = 2}});
  const Decor rock = tile(red);
  const std::uint64_t id = store.frame(rock).id();
  CHECK(store.frame(Label{.text = "7"}).id() == store.frame(Label{.text = "7"}).id());
  CHECK(store.frame(Label{.text = "7"}).id() != store.frame(Label{.text = "7", .color = red}).id());
  for (int score = 0; score < 5; ++score) store.frame(Label{.text = std::to_string(score)});
  CHECK(store.frame(rock).id() == id);
  CHECK(store.stats().labels.entries == 2);
}

TEST_CASE("labels past the limits are refused, not cut off" * with_labels) {
  CHECK_THROWS_WITH_AS(Decor(Label{.text = "a", .size = 0}), Contains("size"), Error);
  CHECK_THROWS_WITH_AS(Decor(Label{.text = std::string(limits::label_bytes + 1, 'a')}), Contains("limit"),
                       Error);
  std::string error;
  DecorStore store({.on_error = [&](const Error& failure) { error = failure.what(); }});
  CHECK(store.frame(Label{.text = std::string(2000, 'W')}).id() == 0);
  CHECK(error.find("wrap") != std::string::npos);
}

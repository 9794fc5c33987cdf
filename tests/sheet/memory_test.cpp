#include <doctest/doctest.h>

#include <algorithm>

#include <sprite/renderer.hpp>

#include "decoders.hpp"
#include "sheet/picture_store.hpp"
#include "sheet/spool.hpp"
#include "subjects.hpp"
#include "support/scratch_folder.hpp"

// An export holds about a page of pictures, and few of its finished files.

namespace sprite::testing {
namespace {

TEST_CASE("pictures past the budget are baked again, and are still merged") {
  const Look look = probe().look();
  const Clip clip = look.clip("sway");
  const Frame first = bake(look, clip.frame_pose(0));
  const Frame second = bake(look, clip.frame_pose(6));
  detail::PictureStore store(first.pixel_count());
  int bakes = 0;
  const auto add = [&](const Frame& frame, const Frame& again) {
    return store.add(frame, detail::PictureStore::checksum(frame), [&bakes, again] {
      ++bakes;
      return again;
    });
  };
  CHECK(add(first, first) == 0);
  CHECK(add(second, second) == 1);
  CHECK(store.at(0).id() == first.id());
  CHECK(bakes == 0);
  CHECK(store.at(1).id() == second.id());
  CHECK(bakes == 1);
  CHECK(add(bake(look, clip.frame_pose(6)), second) == 1);
  const std::size_t fickle = add(bake(look, clip.frame_pose(9)), first);
  CHECK(contains(error_of([&] { (void)store.at(fickle); }), "one pose in two ways"));
}

TEST_CASE("a picture past the budget that cannot be baked again is kept deflated") {
  const Frame frame = bake(probe().look(), Pose{});
  detail::PictureStore store(0);
  const Frame kept = store.at(store.add(frame, detail::PictureStore::checksum(frame), {}));
  CHECK(kept.id() != frame.id());
  REQUIRE(kept.pixel_count() == frame.pixel_count());
  CHECK(std::equal(frame.pixels(), frame.pixels() + 4 * frame.pixel_count(), kept.pixels()));
}

TEST_CASE("a sheet of many pages shows the right frames, though it cannot keep them all") {
  const Look look = builtin("slime").look();
  const Sheet sheet = sheet_of(look, {.scale = 0.4, .clips = {"basic"}, .max_size = 200});
  REQUIRE(sheet.pages.size() > 2);
  const SheetCharacter& character = sheet.characters[0];
  for (const SheetClip& clip : character.clips) {
    const SheetFrame& frame = clip.frames.at(1);
    CHECK(shows(decode_png(sheet.pages.at(clip.page).image.bytes), frame.rect,
                frame.rect.x + character.pivot_x - frame.offset_x,
                frame.rect.y + character.pivot_y - frame.offset_y,
                bake(look, look.clip(clip.name).frame_pose(1), 0.4)));
  }
}

TEST_CASE("files past the spool's memory wait on disk, under no name") {
  const ScratchFolder folder;
  detail::Spool spool(folder / "out", 5);
  const detail::BytesSource small = spool.keep("abc");
  CHECK(!std::filesystem::exists(folder / "out"));
  const std::string binary("d\0e\nf", 5);
  const detail::BytesSource second = spool.keep(binary);
  const detail::BytesSource third = spool.keep("ghijkl");
  CHECK(second() == binary);
  const detail::BytesSource fourth = spool.keep("mnopq");
  CHECK(small() + third() + fourth() + second() == "abcghijklmnopq" + binary);
  CHECK(std::filesystem::is_empty(folder / "out"));

  folder.write("file", "");
  CHECK(contains(error_of([&] { detail::Spool(folder / "file/out", 0).keep("a"); }),
                 "cannot create the folder"));
}

}  // namespace
}  // namespace sprite::testing

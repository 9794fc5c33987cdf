#include <doctest/doctest.h>

#include <sprite/error.hpp>
#include <sprite/files.hpp>

#include "support/scratch_folder.hpp"

using namespace sprite;
using namespace sprite::testing;
using doctest::Contains;
namespace fs = std::filesystem;

TEST_CASE("a batch changes nothing until it is committed, and leaves nothing behind") {
  const ScratchFolder folder;
  folder.write("a.txt", "old");
  {
    FileBatch batch;
    batch.add(folder / "a.txt", "new");
    CHECK_THROWS_WITH_AS(batch.add(folder / "a.txt/b.txt", "x"), Contains("a.txt"), Error);
  }
  CHECK(folder.read("a.txt") == "old");
  CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);

  FileBatch batch;
  batch.add(folder / "a.txt", "new");
  batch.add(folder / "deep/er/b.txt", "b");
  batch.commit();
  CHECK(folder.read("a.txt") == "new");
  CHECK(folder.read("deep/er/b.txt") == "b");
}

TEST_CASE("a link is written through" * doctest::skip(on_windows)) {
  const ScratchFolder folder;
  fs::create_symlink(folder.write("real.txt", "old"), folder / "link.txt");
  write_file(folder / "link.txt", "new");
  CHECK(fs::is_symlink(folder / "link.txt"));
  CHECK(folder.read("real.txt") == "new");

  fs::create_symlink("later.txt", folder / "early.txt");
  write_file(folder / "early.txt", "made");
  CHECK(fs::is_symlink(folder / "early.txt"));
  CHECK(folder.read("later.txt") == "made");

  fs::create_symlink("loop.txt", folder / "loop.txt");
  CHECK_THROWS_WITH_AS(write_file(folder / "loop.txt", "x"), Contains("loop.txt"), Error);
}

TEST_CASE("reading names the file and the cause") {
  const ScratchFolder folder;
  CHECK(read_file(folder.write("a.txt", "12345"), 5) == "12345");
  CHECK_THROWS_WITH_AS(read_file(folder / "a.txt", 4), Contains("a.txt"), Error);
  CHECK_THROWS_WITH_AS(read_file(folder / "b.txt", 4), Contains("No such file"), Error);
  CHECK_THROWS_AS(read_file(folder.path(), 4), Error);
}

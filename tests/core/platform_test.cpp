#include "core/platform.hpp"

#include <doctest/doctest.h>

#include <cerrno>
#include <thread>

#include <sprite/error.hpp>
#include <sprite/files.hpp>

#include "core/names.hpp"
#include "support/scratch_folder.hpp"

namespace sprite::testing {
namespace {

TEST_CASE("a file's name may be in any script, and is the same to other programs and in errors") {
  const ScratchFolder folder;
  const std::string name = "папка/絵🎨.txt";
  CHECK(std::filesystem::path(name).generic_string() == name);
  folder.write(name, "a\r\nb\n\x1a!");
  CHECK(folder.read(name) == "a\r\nb\n\x1a!");
  CHECK(folder.run("cat " + name).out == "a\r\nb\n\x1a!");
  CHECK_THROWS_WITH_AS(read_file(folder / name, 1), doctest::Contains("絵🎨.txt"), Error);
}

TEST_CASE("letter case is ignored in any script") {
  CHECK(detail::folded("ÉCLAIR Кот ΓΆΤΑ 猫🐈") == "éclair кот γάτα 猫🐈");
}

TEST_CASE("a thread's own objects are still whole when they are destroyed") {
  static thread_local int mark = 0;
  static int mark_at_the_end = 0;
  struct Witness {
    ~Witness() { mark_at_the_end = mark; }
  };
  std::thread([] {
    mark = 7;
    static thread_local const Witness witness;
  }).join();
  CHECK(mark_at_the_end == 7);
}

TEST_CASE("creating a file fails if it exists, and leaves it whole") {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("a", "old");
  const bool refused = detail::open_file(file, detail::FileUse::create) == nullptr && errno == EEXIST;
  CHECK(refused);
  CHECK(folder.read("a") == "old");
}

TEST_CASE("a read-only file is replaced, and stays read-only") {
  using std::filesystem::perms;
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("a", "old");
  permissions(file, perms::owner_read);
  write_file(file, "new");
  CHECK(folder.read("a") == "new");
  CHECK((status(file).permissions() & perms::owner_write) == perms::none);
  permissions(file, perms::owner_all);
}

TEST_CASE("a lock has one holder at a time, and its file goes with it") {
  const ScratchFolder folder;
  std::error_code error;
  for (int turn = 0; turn < 2; ++turn) {
    const std::optional<detail::HeldLock> lock = detail::try_lock_file(folder / "lock", error);
    REQUIRE(lock.has_value());
    CHECK(!detail::try_lock_file(folder / "lock", error));
    CHECK(!error);
    detail::unlock_file(folder / "lock", lock.value_or(0));
    CHECK(is_empty(folder.path()));
  }
  CHECK(!detail::try_lock_file(folder / "none/lock", error));
  CHECK(error == std::errc::no_such_file_or_directory);
}

TEST_CASE("a real path is the same by any way there, whether or not its end exists") {
  const ScratchFolder folder;
  folder.write("a/b", "");
  const std::filesystem::path real = detail::real_path(folder.path());
  CHECK(real.is_absolute());
  CHECK(detail::real_path(folder / "a/../a/./b") == real / "a" / "b");
  CHECK(detail::real_path(folder / "a/c/d") == real / "a" / "c" / "d");
}

}  // namespace
}  // namespace sprite::testing

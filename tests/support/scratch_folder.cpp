#include "scratch_folder.hpp"

#include <fmt/format.h>

#ifdef _WIN32
#include <process.h>
#else
#include <sys/wait.h>
#endif

#include <algorithm>
#include <cstdlib>
#include <random>
#include <thread>

#include <sprite/error.hpp>
#include <sprite/files.hpp>

namespace sprite::testing {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
  // On Windows, where that takes care, every test has letters of several scripts in its paths.
  const std::string_view start = on_windows ? "sprite-тест-試験-🙂" : "sprite-test";
  std::random_device random;
  path_ = fs::temp_directory_path() / fmt::format("{}-{:08x}", start, random());
  if (!fs::create_directory(path_)) throw Error("cannot make a scratch folder");
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path ScratchFolder::write(const fs::path& name, std::string_view bytes) const {
  write_file(path_ / name, bytes);
  return path_ / name;
}

std::string ScratchFolder::read(const fs::path& name) const { return read_file(path_ / name, SIZE_MAX); }

#ifdef _WIN32
/// Wine can start the shell of the system beneath it, but cannot wait for it, nor give it a Windows path.
Outcome ScratchFolder::run(const std::string& command) const {
  const ScratchFolder streams;
  streams.write("run.sh", fmt::format(R"sh(PATH="$SPRITE_SOURCE_DIR/tests/support/wine:$PATH"
(cd '../{}' && ({})) </dev/null >out 2>err; echo $? >ending; mv ending status)sh",
                                      path_.filename().string(), command));
  const fs::path here = fs::current_path();
  fs::current_path(streams.path());
  const bool started = _wspawnl(_P_NOWAIT, L"Z:\\bin\\sh", L"sh", L"run.sh", nullptr) != -1;
  fs::current_path(here);
  if (!started) throw Error("cannot start /bin/sh; these tests run under Wine");
  while (!fs::exists(streams / "status")) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  // Tests spell the paths in messages with slashes.
  std::string err = streams.read("err");
  std::ranges::replace(err, '\\', '/');
  return {std::stoi(streams.read("status")), streams.read("out"), std::move(err)};
}
#else
Outcome ScratchFolder::run(const std::string& command) const {
  const ScratchFolder streams;
  const std::string line =
      fmt::format(R"sh(PATH="$(dirname "$SPRITE_CLI"):$PATH"; cd '{0}' && ({1}) >'{2}/out' 2>'{2}/err')sh",
                  path_.string(), command, streams.path().string());
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, streams.read("out"), streams.read("err")};
}
#endif

fs::path source_path(const fs::path& name) {
  const char* root = std::getenv("SPRITE_SOURCE_DIR");
  if (root == nullptr) throw Error("SPRITE_SOURCE_DIR is not set; run the tests through meson");
  return root / name;
}

}  // namespace sprite::testing

#include "scratch_folder.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>

#include <sprite/error.hpp>
#include <sprite/files.hpp>

namespace sprite::testing {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
  std::string pattern = (fs::temp_directory_path() / "sprite-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw Error("cannot make a scratch folder");
  path_ = pattern;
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

Outcome ScratchFolder::run(const std::string& command) const {
  const ScratchFolder streams;
  const std::string line =
      fmt::format(R"sh(PATH="$(dirname "$SPRITE_CLI"):$PATH"; cd '{0}' && ({1}) >'{2}/out' 2>'{2}/err')sh",
                  path_.string(), command, streams.path().string());
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, streams.read("out"), streams.read("err")};
}

fs::path source_path(const fs::path& name) {
  const char* root = std::getenv("SPRITE_SOURCE_DIR");
  if (root == nullptr) throw Error("SPRITE_SOURCE_DIR is not set; run the tests through meson");
  return root / name;
}

}  // namespace sprite::testing

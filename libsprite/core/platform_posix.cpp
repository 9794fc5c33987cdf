#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cwctype>
#include <memory>
#include <new>

#include <sprite/console.hpp>

#include "core/platform.hpp"

namespace sprite {

std::vector<std::string> start_console(int argc, const char* const* argv) { return {argv, argv + argc}; }

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) == 1; }

// Under Node, the command defines these two itself.
#ifndef __EMSCRIPTEN__
namespace {

std::atomic<bool> interrupt_seen{false};

}  // namespace

void catch_interrupts() {
  struct sigaction action{};
  action.sa_handler = [](int) { interrupt_seen = true; };
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // What the caller ignores, as nohup does, stays ignored.
    struct sigaction before{};
    (void)sigaction(signal, nullptr, &before);
    if (before.sa_handler != SIG_IGN) (void)sigaction(signal, &action, nullptr);
  }
  (void)std::signal(SIGXFSZ, SIG_IGN);
}

bool was_interrupted() { return interrupt_seen; }
#endif

namespace detail {

namespace fs = std::filesystem;

std::FILE* open_file(const fs::path& file, FileUse use) {
  return std::fopen(file.c_str(), use == FileUse::read ? "rb" : use == FileUse::write ? "wb" : "wbx");
}

std::error_code replace_file(const fs::path& draft, const fs::path& file) {
  std::error_code error;
  fs::rename(draft, file, error);
  return error;
}

void remove_if_empty_folder(const fs::path& folder) { rmdir(folder.c_str()); }

std::optional<fs::path> link_target(const fs::path& link) {
  std::error_code not_a_link;
  fs::path target = fs::read_symlink(link, not_a_link);
  if (not_a_link) return std::nullopt;
  return target;
}

fs::path real_path(const fs::path& path) {
  std::error_code error;
  return fs::weakly_canonical(fs::absolute(path, error), error);
}

std::optional<unsigned> user_in_sticky_folder(const fs::path& folder) {
  std::error_code ignored;
  if ((fs::status(folder / ".", ignored).permissions() & fs::perms::sticky_bit) == fs::perms::none)
    return std::nullopt;
  return geteuid();
}

std::optional<HeldLock> try_lock_file(const fs::path& file, std::error_code& error) {
  // NFS locks only what is open for writing, and another user's file may open only for reading.
  constexpr int flags = O_CREAT | O_CLOEXEC | O_NOFOLLOW;
  int descriptor = open(file.c_str(), flags | O_RDWR, 0666);
  if (descriptor < 0 && errno == EACCES) descriptor = open(file.c_str(), flags | O_RDONLY, 0666);
  if (descriptor < 0) {
    error = {errno, std::generic_category()};
    return std::nullopt;
  }
  // A file system that has no locks can still be written to.
  if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno != EWOULDBLOCK && errno != EINTR) return descriptor;
  // The last holder may have removed the file since it was opened here.
  struct stat held{};
  struct stat named{};
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && fstat(descriptor, &held) == 0 &&
      stat(file.c_str(), &named) == 0 && held.st_ino == named.st_ino)
    return descriptor;
  close(descriptor);
  return std::nullopt;
}

void unlock_file(const fs::path& file, HeldLock lock) {
  unlink(file.c_str());
  close(static_cast<int>(lock));
}

char16_t lower_case(char16_t letter) {
  static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  return unicode == nullptr ? letter : static_cast<char16_t>(towlower_l(letter, unicode));
}

std::size_t page_bytes() {
  static const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  return page;
}

void* map_pages(std::size_t bytes) {
  void* const block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) throw std::bad_alloc();
#if defined(MADV_HUGEPAGE) && defined(MADV_POPULATE_WRITE)
  // Both are only hints. Without them, a fault for each page takes as long as the bake itself.
  madvise(block, bytes, MADV_HUGEPAGE);
  madvise(block, bytes, MADV_POPULATE_WRITE);
#endif
  return block;
}

void unmap_pages(void* start, std::size_t bytes) {
  if (bytes > 0) munmap(start, bytes);
}

void discard_pages(void* block, std::size_t bytes) {
  const std::size_t page = page_bytes();
  if (std::align(page, page, block, bytes) != nullptr) madvise(block, bytes / page * page, MADV_DONTNEED);
}

}  // namespace detail
}  // namespace sprite

// Compiled apart from its neighbours, which must not see the macros of windows.h. Elsewhere it is empty.
#ifdef _WIN32

#include <windows.h>
// These need windows.h first.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cerrno>
#include <clocale>
#include <cstdlib>
#include <cstring>
#include <cwchar>
#include <memory>
#include <utility>

#if defined(__GLIBCXX__)
#include <cxxabi.h>
#endif

#include <sprite/console.hpp>

#include "core/platform.hpp"

#if defined(__GLIBCXX__)
// Two faults of MinGW's standard library are mended here.

/// GCC 12.2's `path::string()` gives UTF-8, but its `path(std::string)` reads through `mbrtowc`, for which
/// msvcrt has no UTF-8. The linker sends those calls here. A letter of four bytes comes out in two calls.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* out, const char* text, std::size_t size,
                                      std::mbstate_t* state) {
  constexpr auto invalid = static_cast<std::size_t>(-1);
  static_assert(sizeof(std::mbstate_t) >= sizeof(wchar_t));
  std::array<wchar_t, 2> letter{};
  if (text == nullptr) return 0;
  if (state != nullptr) std::memcpy(letter.data(), state, sizeof(wchar_t));
  std::size_t used = 1;
  if (letter[0] == 0) {
    if (size == 0) return invalid;
    const int length = std::max(1, std::countl_one(static_cast<unsigned char>(*text)));
    if (std::cmp_less(size, length) ||
        MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, length, letter.data(), 2) == 0)
      return invalid;
    used = static_cast<std::size_t>(std::min(length, 3));
  }
  if (state != nullptr) std::memcpy(state, &letter[1], sizeof(wchar_t));
  if (out != nullptr) *out = letter[0];
  return letter[0] == 0 ? 0 : used;
}

/// A thread that ends frees its `thread_local` objects in one step and destroys them in another, in the order
/// that the process first needed each step. This makes destroying come first.
[[gnu::constructor(101)]] static void destroy_thread_locals_before_freeing() {
  abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}
#endif

namespace sprite {
namespace {

namespace fs = std::filesystem;

std::atomic<bool> interrupt_seen{false};

/// Half of a surrogate pair becomes U+FFFD.
std::string to_utf8(std::wstring_view wide) {
  std::string text(wide.size() * 3, '\0');
  text.resize(static_cast<std::size_t>(WideCharToMultiByte(CP_UTF8, 0, wide.data(),
                                                           static_cast<int>(wide.size()), text.data(),
                                                           static_cast<int>(text.size()), nullptr, nullptr)));
  return text;
}

/// The files that a pattern such as `art\*.toml` matches, or else the argument itself.
std::vector<std::string> expanded(const std::wstring& argument) {
  const std::wstring folder = argument.substr(0, argument.find_last_of(L"/\\:") + 1);
  const bool pattern =
      argument.find(L'*') != std::wstring::npos && argument.find(L'.', folder.size()) != std::wstring::npos;
  WIN32_FIND_DATAW found{};
  const HANDLE search = pattern ? FindFirstFileW(argument.c_str(), &found) : INVALID_HANDLE_VALUE;
  std::vector<std::string> names;
  if (search != INVALID_HANDLE_VALUE) {
    do {
      if (found.cFileName[0] != L'.') names.push_back(to_utf8(folder + found.cFileName));
    } while (FindNextFileW(search, &found) != 0);
    FindClose(search);
  }
  if (names.empty()) names.push_back(to_utf8(argument));
  std::ranges::sort(names);
  return names;
}

/// In the C library's words where it has some, so that messages are the same on every system.
std::error_code error_for(DWORD code) {
  switch (code) {
    case ERROR_SHARING_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
      return std::make_error_code(std::errc::device_or_resource_busy);
    case ERROR_PATH_NOT_FOUND:
      return std::make_error_code(std::errc::no_such_file_or_directory);
    default:
      break;
  }
  const std::error_condition known = std::system_category().default_error_condition(static_cast<int>(code));
  return {known.value(), known.category()};
}

bool has_attribute(const fs::path& file, DWORD attribute) {
  const DWORD attributes = GetFileAttributesW(file.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

/// Empty if nothing is there. MinGW's standard library knows nothing of links.
fs::path final_path(const fs::path& path) {
  const HANDLE handle = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return {};
  std::wstring name(GetFinalPathNameByHandleW(handle, nullptr, 0, 0) + 1, L'\0');
  const DWORD length = GetFinalPathNameByHandleW(handle, name.data(), static_cast<DWORD>(name.size()), 0);
  CloseHandle(handle);
  name.resize(length < name.size() ? length : 0);
  if (name.starts_with(LR"(\\?\UNC\)")) return name.erase(2, 6);
  return name.starts_with(LR"(\\?\)") ? name.substr(4) : name;
}

}  // namespace

std::vector<std::string> start_console(int /*argc*/, const char* const* /*argv*/) {
#ifdef _MSC_VER
  // Microsoft's std::filesystem takes narrow text to be in the locale's code page.
  (void)std::setlocale(LC_CTYPE, ".UTF-8");
#endif
  static const UINT code_page = GetConsoleOutputCP();
  if (SetConsoleOutputCP(CP_UTF8) != 0) (void)std::atexit([] { SetConsoleOutputCP(code_page); });
  for (std::FILE* stream : {stdout, stderr}) (void)_setmode(_fileno(stream), _O_BINARY);

  // `argv` has lost every letter that the system's code page lacks.
  int count = 0;
  const std::unique_ptr<wchar_t*, decltype(&LocalFree)> wide(CommandLineToArgvW(GetCommandLineW(), &count),
                                                             LocalFree);
  if (!wide) throw std::bad_alloc();
  std::vector<std::string> arguments;
  for (int i = 0; i < count; ++i) {
    for (std::string& name : expanded(wide.get()[i])) arguments.push_back(std::move(name));
  }
  return arguments;
}

bool errors_go_to_terminal() {
  const HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(console, &mode) != 0 &&
         SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void catch_interrupts() {
  constexpr auto note = [](DWORD event) -> BOOL {
    interrupt_seen = true;
    // When the window is closed, Windows ends the process as soon as this returns, or in a few seconds.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
  };
  SetConsoleCtrlHandler(note, TRUE);
}

bool was_interrupted() { return interrupt_seen; }

namespace detail {

std::FILE* open_file(const fs::path& file, FileUse use) {
  const bool reading = use == FileUse::read;
  const int flags = reading ? _O_RDONLY : _O_WRONLY | _O_CREAT | (use == FileUse::write ? _O_TRUNC : _O_EXCL);
  const int descriptor = _wopen(file.c_str(), flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
  if (descriptor < 0) {
    if (errno == EACCES && has_attribute(file, FILE_ATTRIBUTE_DIRECTORY)) errno = EISDIR;
    return nullptr;
  }
  std::FILE* stream = _fdopen(descriptor, reading ? "rb" : "wb");
  if (stream == nullptr) _close(descriptor);
  return stream;
}

std::error_code replace_file(const fs::path& draft, const fs::path& file) {
  if (has_attribute(file, FILE_ATTRIBUTE_DIRECTORY)) return std::make_error_code(std::errc::is_a_directory);
  const DWORD attributes = GetFileAttributesW(file.c_str());
  const bool read_only = has_attribute(file, FILE_ATTRIBUTE_READONLY);
  if (read_only) SetFileAttributesW(file.c_str(), attributes & ~DWORD{FILE_ATTRIBUTE_READONLY});
  // An open file cannot be replaced, and virus scanners and game editors open each new one for a moment.
  constexpr DWORD longest_wait_ms = 1024;
  for (DWORD wait_ms = 1;; wait_ms *= 2) {
    if (MoveFileExW(draft.c_str(), file.c_str(), MOVEFILE_REPLACE_EXISTING) != 0) return {};
    const DWORD code = GetLastError();
    if (wait_ms > longest_wait_ms || (code != ERROR_ACCESS_DENIED && code != ERROR_SHARING_VIOLATION)) {
      if (read_only) SetFileAttributesW(file.c_str(), attributes);
      return error_for(code);
    }
    Sleep(wait_ms);
  }
}

void remove_if_empty_folder(const fs::path& folder) {
  // This would also remove a junction, whatever is behind it.
  if (!link_target(folder)) RemoveDirectoryW(folder.c_str());
}

std::optional<fs::path> link_target(const fs::path& link) {
  if (!has_attribute(link, FILE_ATTRIBUTE_REPARSE_POINT)) return std::nullopt;
  WIN32_FIND_DATAW found{};
  const HANDLE search = FindFirstFileW(link.c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return std::nullopt;
  FindClose(search);
  // OneDrive's files are reparse points too.
  if (IsReparseTagNameSurrogate(found.dwReserved0) == 0) return std::nullopt;
  fs::path target = final_path(link);
  if (target.empty()) return std::nullopt;
  return target;
}

fs::path real_path(const fs::path& path) {
  std::error_code error;
  const fs::path whole = fs::absolute(path, error).lexically_normal();
  for (fs::path start = whole; start.has_relative_path(); start = start.parent_path()) {
    if (const fs::path real = final_path(start); !real.empty())
      return start == whole ? real : real / whole.lexically_relative(start);
  }
  return whole;
}

std::optional<unsigned> user_in_sticky_folder(const fs::path& /*folder*/) { return std::nullopt; }

std::optional<HeldLock> try_lock_file(const fs::path& file, std::error_code& error) {
  // Nobody else can open it, and it goes with the handle, however the process ends. Access is denied while it
  // is going, so only a lasting refusal is the folder's.
  constexpr int most_refusals = 20;
  for (int refusals = 0;; ++refusals) {
    const HANDLE handle = CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                                      FILE_FLAG_DELETE_ON_CLOSE | FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
    if (handle != INVALID_HANDLE_VALUE) return reinterpret_cast<HeldLock>(handle);
    const DWORD code = GetLastError();
    if (code == ERROR_SHARING_VIOLATION || code == ERROR_DELETE_PENDING) return std::nullopt;
    if (code != ERROR_ACCESS_DENIED || refusals == most_refusals) {
      error = error_for(code);
      return std::nullopt;
    }
    Sleep(10);
  }
}

void unlock_file(const fs::path& /*file*/, HeldLock lock) { CloseHandle(reinterpret_cast<HANDLE>(lock)); }

char16_t lower_case(char16_t letter) {
  const auto wide = static_cast<wchar_t>(letter);
  wchar_t lower = wide;
  LCMapStringEx(LOCALE_NAME_INVARIANT, LCMAP_LOWERCASE, &wide, 1, &lower, 1, nullptr, nullptr, 0);
  return static_cast<char16_t>(lower);
}

}  // namespace detail
}  // namespace sprite

#endif

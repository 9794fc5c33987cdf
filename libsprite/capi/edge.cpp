#include "capi/edge.hpp"

#include <algorithm>
#include <vector>

#include <sprite/error.hpp>
#include <sprite/sheet.hpp>

namespace sprite::capi {
namespace {

constexpr sprite_problem out_of_memory{
    "", "out of memory: lower the scale, a renderer's limits, or a sheet's max_size or jobs", 0, 0};

/// A thread's last failure.
struct Complaint {
  void keep(const char* what, std::vector<Problem> found) {
    message = what;
    problems = std::move(found);
    shown.clear();
    shown.reserve(problems.size());
    for (const Problem& one : problems)
      shown.push_back({one.file.c_str(), one.cause.c_str(), one.line, one.column});
  }

  std::string message;
  std::vector<Problem> problems;
  std::vector<sprite_problem> shown;
  bool lacked_memory = false;  ///< Then the rest does not count.
};

thread_local Complaint last_complaint;

sprite_status status_of_exception() {
  const auto report = [](sprite_status status, const char* cause) {
    last_complaint.keep(cause, {Problem{.cause = cause}});
    return status;
  };
  try {
    throw;
  } catch (const FilesInTheWay& error) {
    last_complaint.keep(error.what(), error.problems());
    return SPRITE_ERROR_IN_THE_WAY;
  } catch (const Error& error) {
    last_complaint.keep(error.what(), error.problems());
    return SPRITE_ERROR_INPUT;
  } catch (const BadArgument& error) {
    return report(SPRITE_ERROR_ARGUMENT, error.what());
  } catch (const Stopped& error) {
    return report(SPRITE_ERROR_STOPPED, error.what());
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    return report(SPRITE_ERROR_INTERNAL, error.what());
  } catch (...) {
    return report(SPRITE_ERROR_INTERNAL, "unknown failure");
  }
}

}  // namespace

sprite_status failure() noexcept {
  last_complaint.lacked_memory = false;
  try {
    return status_of_exception();
  } catch (...) {
    // Memory ran out, in the call or while its message was being copied.
    last_complaint.lacked_memory = true;
    return SPRITE_ERROR_MEMORY;
  }
}

std::size_t checked_size(std::size_t size, const char* name) {
  // The size of a pointer is a likely slip, and a huge one was never set.
  constexpr std::size_t largest = 4096;
  if (size > sizeof(std::size_t) && size <= largest && size % alignof(std::size_t) == 0) return size;
  throw BadArgument(std::string(name) + " has a size of " + std::to_string(size) +
                    "; set its size to the sizeof of its struct");
}

void copy_sized(void* ours, std::size_t our_size, const void* theirs, const char* name) {
  std::size_t size = 0;
  std::memcpy(&size, theirs, sizeof size);
  const std::span bytes(static_cast<const unsigned char*>(theirs), checked_size(size, name));
  const std::size_t shared = std::min(size, our_size);
  if (std::ranges::any_of(bytes.subspan(shared), [](unsigned char byte) { return byte != 0; }))
    throw BadArgument(std::string(name) + " sets a field that libsprite " + version() + " does not have");
  std::memcpy(ours, theirs, shared);
}

void fill_sized(void* theirs, std::size_t size, const void* ours, std::size_t our_size) {
  std::memset(theirs, 0, size);
  std::memcpy(theirs, ours, std::min(size, our_size));
  std::memcpy(theirs, &size, sizeof size);
}

}  // namespace sprite::capi

using namespace sprite::capi;

const char* sprite_version() { return sprite::version(); }

const char* sprite_last_error() {
  return last_complaint.lacked_memory ? out_of_memory.cause : last_complaint.message.c_str();
}

const sprite_problem* sprite_last_problem(size_t index) {
  if (last_complaint.lacked_memory) return index == 0 ? &out_of_memory : nullptr;
  return index < last_complaint.shown.size() ? &last_complaint.shown[index] : nullptr;
}

#include "capi/handles.hpp"

#include <sprite/error.hpp>
#include <sprite/sheet.hpp>

namespace sprite::capi {
namespace {

// Keeping the exception itself cannot fail, as copying its message could.
thread_local std::exception_ptr last_failure;
thread_local const char* last_message = "";

}  // namespace

std::vector<std::string> strings_of(const char* const* first, std::size_t count, const char* name) {
  std::vector<std::string> strings;
  for (const char* string : array_of(first, count, name)) strings.emplace_back(not_null(string, name));
  return strings;
}

sprite_status failure() noexcept {
  last_failure = std::current_exception();
  const auto report = [](sprite_status status, const char* message) {
    last_message = message;
    return status;
  };
  try {
    throw;
  } catch (const FilesInTheWay& error) {
    return report(SPRITE_ERROR_IN_THE_WAY, error.what());
  } catch (const Error& error) {
    return report(SPRITE_ERROR_INPUT, error.what());
  } catch (const NullArgument& error) {
    return report(SPRITE_ERROR_ARGUMENT, error.what());
  } catch (const std::bad_alloc&) {
    return report(SPRITE_ERROR_MEMORY,
                  "out of memory: lower the scale, a renderer's limits, or a sheet's max_size or jobs");
  } catch (const std::exception& error) {
    return report(SPRITE_ERROR_INTERNAL, error.what());
  } catch (...) {
    return report(SPRITE_ERROR_INTERNAL, "unknown failure");
  }
}

}  // namespace sprite::capi

const char* sprite_version() { return sprite::version(); }

const char* sprite_last_error() { return sprite::capi::last_message; }

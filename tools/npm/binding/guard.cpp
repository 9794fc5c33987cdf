#include "guard.hpp"

#include <new>

#include <sprite/error.hpp>

namespace sprite::js {
namespace {

/// It is no `std::exception`, so that the library does not take it for a fault of the input.
struct NeedsPart {};

void fail_with(const std::vector<Problem>& problems) {
  const Value list = Value::list(problems, [](const Problem& problem) {
    return Value::record({{"file", problem.file},
                          {"line", problem.line},
                          {"column", problem.column},
                          {"reason", problem.cause},
                          {"text", problem.text()}});
  });
  host_fail(list.handle());
}

}  // namespace

void report_failure() {
  try {
    throw;
  } catch (const NeedsPart&) {
    host_fail(0);
  } catch (const ScriptThrew&) {
    return;  // JavaScript holds that exception already.
  } catch (const Error& error) {
    fail_with(error.problems());
  } catch (const std::bad_alloc&) {
    fail_with({{.cause = "out of memory; lower the scale, or ask for less at once"}});
  } catch (const std::exception& error) {
    fail_with({{.cause = error.what()}});
  }
}

void ask_again_later() { throw NeedsPart{}; }

/// Is called in the place of a function that has not been loaded yet.
SPRITE_TO_JS(throw_needs_extras)()->void { ask_again_later(); }

}  // namespace sprite::js

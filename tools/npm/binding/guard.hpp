#pragma once

#include <type_traits>

#include "value.hpp"

namespace sprite::js {

/// Tells JavaScript of the exception that is being handled.
void report_failure();

/// Fails the call for want of a part that JavaScript has yet to fetch.
[[noreturn]] void ask_again_later();

/// Runs the body of an exported function. A `Value` is returned as its handle, and a failure as zero.
template <class Body>
auto guarded(Body body) {
  if constexpr (std::is_same_v<decltype(body()), Value>) {
    return guarded([&] { return body().handle(); });
  } else {
    try {
      return body();
    } catch (...) {
      report_failure();
      return decltype(body())();
    }
  }
}

}  // namespace sprite::js

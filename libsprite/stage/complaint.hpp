#pragma once

#include <cstdio>
#include <string>

#include <sprite/decor.hpp>

namespace sprite::detail {

/// Reports that the painter of `subject` failed, to whom the options name.
inline void complain(const DecorOptions& options, const std::string& subject, const Error& error) {
  const Error named(subject + ": " + error.what());
  // A copy, since the handler may configure the store.
  if (const auto handler = options.on_error) return handler(named);
  (void)std::fprintf(stderr, "libsprite: %s\n", named.what());
}

}  // namespace sprite::detail

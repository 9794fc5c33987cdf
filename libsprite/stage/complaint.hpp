#pragma once

#include <cstdio>
#include <string>

#include <sprite/decor.hpp>

namespace sprite::detail {

/// Reports that the painter of `subject` failed, to whom the options name.
inline void complain(const DecorOptions& options, const std::string& subject, const Error& error) {
  const Error named(subject + ": " + error.what());
  if (options.on_error) return options.on_error(named);
  (void)std::fprintf(stderr, "libsprite: %s\n", named.what());
}

}  // namespace sprite::detail

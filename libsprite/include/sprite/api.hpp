#pragma once

/// Marks what the shared library exports. Everything else is hidden.
#if defined(__GNUC__)
#define SPRITE_API __attribute__((visibility("default")))
#else
#define SPRITE_API
#endif

namespace sprite {

/// The library's version, as "MAJOR.MINOR.PATCH".
SPRITE_API const char* version();

}  // namespace sprite

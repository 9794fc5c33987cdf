#pragma once

/// Marks what the shared library exports. Everything else is hidden. It exports no variables, so a program
/// needs no `dllimport`, and compiles the same for the DLL and for the static library.
#if defined(SPRITE_BUILDING_DLL)
#define SPRITE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define SPRITE_API __attribute__((visibility("default")))
#else
#define SPRITE_API
#endif

namespace sprite {

/// The library's version, as "MAJOR.MINOR.PATCH".
SPRITE_API const char* version();

}  // namespace sprite

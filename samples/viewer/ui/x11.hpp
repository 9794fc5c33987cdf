#pragma once

#include <SDL.h>

#include <optional>

namespace sprite::viewer {

/// The dots an inch that an X11 desktop asks programs to draw for, which SDL 2 does not tell. None on any
/// other system.
std::optional<double> x11_dpi(SDL_Window* window);

}  // namespace sprite::viewer

#include "ui/x11.hpp"

#include "model/numbers.hpp"

// Xlib's macros would spoil any header after it.
#include <SDL_syswm.h>

namespace sprite::viewer {

std::optional<double> x11_dpi([[maybe_unused]] SDL_Window* window) {
#if defined(SDL_VIDEO_DRIVER_X11) && !defined(__APPLE__)
  SDL_SysWMinfo system{};
  SDL_VERSION(&system.version);
  if (SDL_GetWindowWMInfo(window, &system) == SDL_FALSE || system.subsystem != SDL_SYSWM_X11) return {};
  Display* display = system.info.x11.display;
  if (const char* setting = XGetDefault(display, "Xft", "dpi")) return read_number(setting);
  const int screen = XDefaultScreen(display);
  return 25.4 * XDisplayWidth(display, screen) / XDisplayWidthMM(display, screen);
#else
  return {};
#endif
}

}  // namespace sprite::viewer

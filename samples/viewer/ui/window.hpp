#pragma once

#include <SDL.h>
#include <imgui.h>

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <sprite/cairo.hpp>

namespace sprite::viewer {

/// What happened since the last frame, beyond what Dear ImGui is told.
struct Input {
  bool any = false;
  bool quit = false;
  std::vector<SDL_Keysym> keys;
  std::vector<std::string> dropped_files;
};

/// An SDL window that Dear ImGui draws in through OpenGL. All coordinates are pixels, on any screen.
class Window {
 public:
  /// The size is in units of the interface, and is cut to fit the screen. Without a `density`, the screen's
  /// is used. Throws `Error` if there is no display.
  Window(int width, int height, std::optional<double> density, bool vsync);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// Waits up to `seconds` for input, and takes as much as one frame can tell apart.
  Input take_input(double seconds);
  void begin_frame(double seconds);
  void render(const Color& background);
  /// What `render` drew. Call it before `present`.
  [[nodiscard]] Image capture() const;
  void present();

  /// Pixels to a unit of the interface.
  [[nodiscard]] double density() const;
  [[nodiscard]] double refresh_seconds() const;
  [[nodiscard]] bool minimized() const;

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() { SDL_Quit(); }
  };

  /// Pixels to one of SDL's coordinates.
  [[nodiscard]] float pixel_ratio() const;
  void note(const SDL_Event& event, Input& input);

  Video video_;
  std::optional<double> density_;
  std::optional<double> dpi_;
  SDL_Rect screen_{};
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context_{nullptr, SDL_GL_DeleteContext};
  std::optional<SDL_Event> held_;
  std::optional<ImVec2> pointer_;
  std::array<bool, 2> buttons_{};
  Uint16 modifiers_ = 0;
};

/// An opaque image to paint with Cairo, and the texture that shows it.
class Canvas {
 public:
  Canvas() = default;
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  ~Canvas();

  /// The pixels stay as long as the size does.
  Image& image(int width, int height);
  void upload();
  /// Adds it to the current window, pixel for pixel.
  void show(ImVec2 at, float rounding = 0) const {
    show_part(at, {0, 0, image_.width(), image_.height()}, rounding);
  }
  /// The same for only some of it. `at` is still the corner of the whole.
  void show_part(ImVec2 at, const PixelRect& part, float rounding = 0) const;

 private:
  Image image_{1, 1};
  unsigned texture_ = 0;
  bool resized_ = true;
};

}  // namespace sprite::viewer

#include "ui/window.hpp"

#include <SDL_opengl.h>
#include <backends/imgui_impl_opengl3.h>

#include <sprite/error.hpp>

#include "ui/imgui_versions.hpp"
#include "ui/x11.hpp"

namespace sprite::viewer {
namespace {

constexpr int least_width = 960;
constexpr int least_height = 600;

[[noreturn]] void fail(const std::string& what) { throw Error(what + ": " + SDL_GetError()); }

/// Dear ImGui sees one state of the keys and buttons a frame, so it would miss a second change in the same
/// one.
bool needs_own_frame(const SDL_Event& event) {
  if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) return true;
  if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return false;
  const SDL_Keysym& key = event.key.keysym;
  return key.sym < SDLK_SPACE || key.sym >= SDLK_DELETE || (key.mod & KMOD_CTRL) != 0;
}

}  // namespace

Window::Video::Video() {
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) fail("no display to open a window on");
  // With no display, SDL falls back on drivers that show nothing.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if (driver == "offscreen" || driver == "dummy" || driver == "evdev") {
    SDL_Quit();
    throw Error("no display to open a window on; set DISPLAY or WAYLAND_DISPLAY, or run it under xvfb-run");
  }
}

Window::Window(int width, int height, std::optional<double> density, bool vsync) : density_(density) {
#ifdef __APPLE__
  // Unless it is asked for a core profile, macOS gives OpenGL 2.1.
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 2);
#endif
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
  window_.reset(SDL_CreateWindow(
      "sprite-viewer", 0, 0, width, height,
      SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
  if (!window_) fail("cannot open a window");
  context_.reset(SDL_GL_CreateContext(window_.get()));
  if (!context_) fail("cannot start OpenGL");
  SDL_GL_SetSwapInterval(vsync ? 1 : 0);

  if (SDL_GetDisplayUsableBounds(0, &screen_) != 0) fail("cannot measure the screen");
  dpi_ = x11_dpi(window_.get());
  const double zoom = this->density() / pixel_ratio();
  const auto fitted = [&](int length, int room) { return std::min(static_cast<int>(length * zoom), room); };
  SDL_SetWindowMinimumSize(window_.get(), fitted(least_width, screen_.w), fitted(least_height, screen_.h));
  SDL_SetWindowSize(window_.get(), fitted(width, screen_.w), fitted(height, screen_.h));
  SDL_SetWindowPosition(window_.get(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
  SDL_ShowWindow(window_.get());

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplSDL2_InitForOpenGL(window_.get(), context_.get());
  if (!ImGui_ImplOpenGL3_Init()) throw Error("cannot start OpenGL: version 3.0 is needed");
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

float Window::pixel_ratio() const {
  int width = 1;
  int pixels = 1;
  SDL_GetWindowSize(window_.get(), &width, nullptr);
  SDL_GL_GetDrawableSize(window_.get(), &pixels, nullptr);
  return std::max(1.0F, static_cast<float>(pixels) / std::max(width, 1));
}

double Window::density() const {
  if (density_) return *density_;
  if (!dpi_) return std::round(4 * pixel_ratio()) / 4;
  // X11 leaves scaling to the program. This goes in quarters, as far as the interface still fits the screen.
  const double density =
      std::min({*dpi_ / 96 + 0.05, 1.0 * screen_.w / least_width, 1.0 * screen_.h / least_height});
  return std::clamp(std::floor(4 * density) / 4, 1.0, 4.0);
}

double Window::refresh_seconds() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(std::max(0, SDL_GetWindowDisplayIndex(window_.get())), &mode);
  return 1.0 / std::max(mode.refresh_rate, 60);
}

bool Window::minimized() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0; }

void Window::note(const SDL_Event& event, Input& input) {
  ImGui_ImplSDL2_ProcessEvent(&event);
  input.any = true;
  switch (event.type) {
    case SDL_QUIT:
      input.quit = true;
      break;
    case SDL_MOUSEMOTION:
      pointer_ = ImVec2(event.motion.x, event.motion.y);
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      pointer_ = ImVec2(event.button.x, event.button.y);
      if (event.button.button == SDL_BUTTON_LEFT) buttons_[0] = event.button.state == SDL_PRESSED;
      if (event.button.button == SDL_BUTTON_RIGHT) buttons_[1] = event.button.state == SDL_PRESSED;
      break;
    case SDL_KEYDOWN:
      input.keys.push_back(event.key.keysym);
      [[fallthrough]];
    case SDL_KEYUP:
      modifiers_ = event.key.keysym.mod;
      break;
    case SDL_DROPFILE:
      input.dropped_files.emplace_back(event.drop.file);
      SDL_free(event.drop.file);
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE && !buttons_[0]) pointer_.reset();
      break;
    default:
      break;
  }
}

Input Window::take_input(double seconds) {
  Input input;
  SDL_Event event = held_.value_or(SDL_Event{});
  bool more = std::exchange(held_, std::nullopt).has_value() ||
              SDL_WaitEventTimeout(&event, static_cast<int>(1000 * seconds)) != 0;
  for (bool typed = false; more; more = SDL_PollEvent(&event) != 0) {
    if (typed && needs_own_frame(event)) {
      held_ = event;
      break;
    }
    note(event, input);
    if (needs_own_frame(event)) break;
    typed = typed || event.type == SDL_TEXTINPUT;
  }
  return input;
}

void Window::begin_frame(double seconds) {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  // The backend asks for the pointer as it is now. After a slow frame, that is not where the click was.
  const float ratio = pixel_ratio();
  imgui::set_input(
      {.pointer = pointer_ ? ImVec2(pointer_->x * ratio, pointer_->y * ratio) : ImVec2(-FLT_MAX, -FLT_MAX),
       .left_button = buttons_[0],
       .right_button = buttons_[1],
       .control = (modifiers_ & KMOD_CTRL) != 0,
       .shift = (modifiers_ & KMOD_SHIFT) != 0});
  ImGuiIO& io = ImGui::GetIO();
  int width = 0;
  int height = 0;
  SDL_GL_GetDrawableSize(window_.get(), &width, &height);
  io.DisplaySize = ImVec2(width, height);
  io.DisplayFramebufferScale = {1, 1};
  io.DeltaTime = std::max(seconds, 1e-4);
  ImGui::NewFrame();
}

void Window::render(const Color& background) {
  ImGui::Render();
  glClearColor(background.r, background.g, background.b, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Image Window::capture() const {
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  Image image(size.x, size.y);
  std::vector<std::uint32_t> upside_down(static_cast<std::size_t>(image.width()) * image.height());
  glReadPixels(0, 0, image.width(), image.height(), GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, upside_down.data());
  const CairoPtr<cairo_surface_t> source(cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(upside_down.data()), CAIRO_FORMAT_RGB24, image.width(), image.height(),
      4 * image.width()));
  const SavedState saved(image.context());
  transform(image.context(), Transform::scaling(1, -1, {0, image.height() / 2.0}));
  cairo_set_source_surface(image.context(), source.get(), 0, 0);
  cairo_paint(image.context());
  return image;
}

void Window::present() { SDL_GL_SwapWindow(window_.get()); }

Canvas::~Canvas() { glDeleteTextures(1, &texture_); }

Image& Canvas::image(int width, int height) {
  width = std::max(width, 1);
  height = std::max(height, 1);
  if (width != image_.width() || height != image_.height()) {
    image_ = Image(width, height);
    resized_ = true;
  }
  return image_;
}

void Canvas::upload() {
  if (texture_ == 0) glGenTextures(1, &texture_);
  glBindTexture(GL_TEXTURE_2D, texture_);
  if (std::exchange(resized_, false)) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image_.width(), image_.height(), 0, GL_BGRA,
                 GL_UNSIGNED_INT_8_8_8_8_REV, nullptr);
  }
  cairo_surface_flush(image_.surface());
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, image_.width(), image_.height(), GL_BGRA,
                  GL_UNSIGNED_INT_8_8_8_8_REV, cairo_image_surface_get_data(image_.surface()));
}

void Canvas::show_part(ImVec2 at, const PixelRect& part, float rounding) const {
  const auto share = [&](float x, float y) { return ImVec2(x / image_.width(), y / image_.height()); };
  ImGui::GetWindowDrawList()->AddImageRounded(imgui::texture_id(texture_), {at.x + part.x, at.y + part.y},
                                              {at.x + part.right(), at.y + part.bottom()},
                                              share(part.x, part.y), share(part.right(), part.bottom()),
                                              IM_COL32_WHITE, rounding);
}

}  // namespace sprite::viewer

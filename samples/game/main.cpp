// The game's window: all that knows of SDL.

#include <SDL.h>

#include <cstdio>

#include <sprite/files.hpp>
#include <sprite/frame_pacing.hpp>
#include <sprite/png.hpp>

#include "game.hpp"

namespace {

using game::Command;
using game::Game;
using Pointer = sprite::PointerEvent::Kind;

constexpr const char* usage = R"(Usage: sprite-game [OPTIONS]

Run with the arrow keys, A and D, or by dragging. Jump with Space, Up or W, by tapping, or by dragging up.
R starts again, and Esc quits.

  --low-effects      fewer pixels and particles, for a weak machine
  --record FILE      save your commands on quitting
  --replay FILE      play saved commands
  --screenshot FILE  open no window, and save the replay's last frame as a PNG
)";

constexpr int first_width = 1152;
constexpr int first_height = 648;

struct Options {
  sprite::ViewportOptions viewport{.short_side = game::level_size.y};
  std::string record, replay, screenshot;
};

template <class Handle>
using Owned = std::unique_ptr<Handle, void (*)(Handle*)>;

template <class Handle>
Owned<Handle> own(Handle* handle, void (*release)(Handle*)) {
  if (handle == nullptr) throw sprite::Error(std::string("cannot open a window: ") + SDL_GetError());
  return {handle, release};
}

double seconds_now() {
  return static_cast<double>(SDL_GetPerformanceCounter()) /
         static_cast<double>(SDL_GetPerformanceFrequency());
}

class Window {
 public:
  Window(Game& game, const sprite::ViewportOptions& options) : game_(game), options_(options) {
    SDL_SetWindowMinimumSize(window_.get(), 240, 240);
    fit();
  }

  sprite::PacingStats play() {
    SDL_DisplayMode display{};
    SDL_GetWindowDisplayMode(window_.get(), &display);
    const double refresh_rate = display.refresh_rate > 0 ? display.refresh_rate : 60;
    sprite::FramePacing pacing(refresh_rate);
    for (double last = seconds_now(); !game_.over();) {
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
      const double now = seconds_now();
      pacing.add(now - last);
      present(game_.frame(now - last));
      last = now;
      const std::string title = "Bốp!  " + std::to_string(game_.world.fish_taken()) + " fish";
      if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
      // Without vertical sync, as while hidden, nothing else would slow the loop.
      const double spare = now + 1 / refresh_rate - seconds_now();
      if (spare > 0.002) SDL_Delay(static_cast<Uint32>(spare * 1000));
    }
    return pacing.stats();
  }

 private:
  void present(std::span<const sprite::PixelRect> changed) {
    const sprite::PixelBuffer picture = game_.view.scene().pixels();
    for (const sprite::PixelRect& rect : changed) {
      const SDL_Rect area{rect.x, rect.y, rect.width, rect.height};
      const std::uint32_t* first = picture.pixels + rect.y * (picture.stride / 4) + rect.x;
      SDL_UpdateTexture(texture_.get(), &area, first, picture.stride);
    }
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_.get());
  }

  void fit() {
    int pixel_width = 0;
    SDL_GetWindowSize(window_.get(), &size_.x, &size_.y);
    SDL_GetRendererOutputSize(renderer_.get(), &pixel_width, nullptr);
    viewport_ = sprite::Viewport(size_.x, size_.y, 1.0 * pixel_width / size_.x, options_);
    game_.view.resize(viewport_);
    texture_ = own(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                     viewport_.pixel_width(), viewport_.pixel_height()),
                   SDL_DestroyTexture);
    SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeLinear);
  }

  void handle(const SDL_Event& event) {
    const auto mouse = [&](Pointer kind, int x, int y) {
      game_.pointers.push({kind, {1.0 * x, 1.0 * y}, -1, event.common.timestamp / 1000.0}, viewport_);
    };
    const auto finger = [&](Pointer kind) {
      const sprite::Point at{event.tfinger.x * size_.x, event.tfinger.y * size_.y};
      game_.pointers.push({kind, at, event.tfinger.fingerId, event.common.timestamp / 1000.0}, viewport_);
    };
    switch (event.type) {
      case SDL_QUIT:
        return quit();
      case SDL_KEYDOWN:
      case SDL_KEYUP:
        return handle(event.key);
      case SDL_WINDOWEVENT:
        return handle(event.window);
      case SDL_RENDER_DEVICE_RESET:
        return fit();
      case SDL_MOUSEMOTION:
        return mouse(Pointer::move, event.motion.x, event.motion.y);
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP:
        if (event.button.button != SDL_BUTTON_LEFT) return;
        return mouse(event.button.state == SDL_PRESSED ? Pointer::down : Pointer::up, event.button.x,
                     event.button.y);
      case SDL_FINGERDOWN:
        return finger(Pointer::down);
      case SDL_FINGERMOTION:
        return finger(Pointer::move);
      case SDL_FINGERUP:
        return finger(Pointer::up);
      default:
        return;
    }
  }

  void handle(const SDL_KeyboardEvent& key) {
    const bool down = key.state == SDL_PRESSED;
    const Uint8* held = SDL_GetKeyboardState(nullptr);
    const bool left = (held[SDL_SCANCODE_LEFT] | held[SDL_SCANCODE_A]) != 0;
    const bool right = (held[SDL_SCANCODE_RIGHT] | held[SDL_SCANCODE_D]) != 0;
    const Command if_released = left ? Command::left : right ? Command::right : Command::stop;
    if (key.repeat != 0) return;
    if (down && key.keysym.sym == SDLK_r) return game_.command(Command::restart);
    switch (key.keysym.scancode) {
      case SDL_SCANCODE_LEFT:
      case SDL_SCANCODE_A:
        return game_.command(down ? Command::left : if_released);
      case SDL_SCANCODE_RIGHT:
      case SDL_SCANCODE_D:
        return game_.command(down ? Command::right : if_released);
      case SDL_SCANCODE_SPACE:
      case SDL_SCANCODE_UP:
      case SDL_SCANCODE_W:
        return game_.command(down ? Command::jump : Command::let_go);
      case SDL_SCANCODE_ESCAPE:
        return quit();
      default:
        return;
    }
  }

  void handle(const SDL_WindowEvent& change) {
    switch (change.event) {
      case SDL_WINDOWEVENT_SIZE_CHANGED:
        return fit();
      case SDL_WINDOWEVENT_FOCUS_LOST:
        return game_.pointers.cancel_all();
      case SDL_WINDOWEVENT_HIDDEN:
      case SDL_WINDOWEVENT_MINIMIZED:
        return game_.loop.set_hidden(true);
      case SDL_WINDOWEVENT_SHOWN:
      case SDL_WINDOWEVENT_MAXIMIZED:
      case SDL_WINDOWEVENT_RESTORED:
        return game_.loop.set_hidden(false);
      default:
        return;
    }
  }

  /// Quitting is a command like any other, so that a recording ends where the game did. It needs a step.
  void quit() {
    game_.loop.set_hidden(false);
    game_.command(Command::quit);
  }

  Game& game_;
  sprite::ViewportOptions options_;
  SDL_Point size_{first_width, first_height};
  sprite::Viewport viewport_{first_width, first_height};
  Owned<SDL_Window> window_ =
      own(SDL_CreateWindow("Bốp!", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size_.x, size_.y,
                           SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
          SDL_DestroyWindow);
  Owned<SDL_Renderer> renderer_ =
      own(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC), SDL_DestroyRenderer);
  Owned<SDL_Texture> texture_{nullptr, SDL_DestroyTexture};
};

std::optional<Options> parse(std::span<char*> words) {
  Options options;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    std::string* const file = word == "--record"       ? &options.record
                              : word == "--replay"     ? &options.replay
                              : word == "--screenshot" ? &options.screenshot
                                                       : nullptr;
    if (word == "--low-effects") {
      options.viewport.low_effects = true;
    } else if (file != nullptr && ++i < words.size()) {
      *file = words[i];
    } else {
      return std::nullopt;
    }
  }
  if (!options.screenshot.empty() && options.replay.empty()) return std::nullopt;
  return options;
}

void run(const Options& options) {
  Game game(sprite::Viewport(first_width, first_height, 1, options.viewport),
            options.replay.empty() ? std::vector<game::Order>() : game::read_orders(options.replay));
  if (options.screenshot.empty()) {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
      throw sprite::Error(std::string("cannot open a window: ") + SDL_GetError());
    // With no display, SDL succeeds with a window that nobody can see or close.
    if (SDL_GetCurrentVideoDriver() == std::string_view("offscreen")) {
      throw sprite::Error("cannot open a window: there is no display");
    }
    const sprite::PacingStats pacing = Window(game, options.viewport).play();
    SDL_Quit();
    std::printf("Frames: median %.1f ms, 99th percentile %.1f ms, %s of %s late\n", pacing.median * 1000,
                pacing.p99 * 1000, std::to_string(pacing.late).c_str(),
                std::to_string(pacing.frames).c_str());
  } else {
    while (!game.over()) game.frame(1.0 / 60);
    sprite::write_file(options.screenshot, sprite::encode_png(game.view.scene().image().surface()));
  }
  std::printf("Score: %s\n", game.world.summary().c_str());
  if (!options.record.empty()) game::write_orders(options.record, game.orders());
}

}  // namespace

int main(int argc, char** argv) {
  const std::optional<Options> options = parse({argv + 1, argv + argc});
  if (!options) {
    const bool asked = argv[1] == std::string_view("--help") || argv[1] == std::string_view("-h");
    (void)std::fputs(usage, asked ? stdout : stderr);
    return asked ? 0 : 2;
  }
  try {
    run(*options);
  } catch (const sprite::Error& error) {
    (void)std::fprintf(stderr, "sprite-game: %s\n", error.what());
    return 1;
  }
}

// A crowd through a GPU renderer: frames go into SDL textures once, and are drawn from there.
// `gpu_crowd FRAMES` stops after that many frames, and saves the last as gpu_crowd.png.

#include <SDL.h>

#include <iostream>
#include <utility>

#include <sprite/sprite.hpp>

namespace {

constexpr int width = 1280;
constexpr int height = 720;

template <class Handle>
Handle* checked(Handle* handle) {
  if (handle == nullptr) throw std::runtime_error(SDL_GetError());
  return handle;
}

/// Draws instances through an `SDL_Renderer`, which owns the textures.
class GpuPainter {
 public:
  explicit GpuPainter(SDL_Renderer* gpu) : gpu_(gpu) {}

  void draw(std::span<const sprite::Instance> crowd) {
    atlas_.begin_frame();
    renderer_.place(atlas_, crowd, quads_);
    for (const sprite::AtlasUpload& upload : atlas_.take_uploads()) {
      const SDL_Rect area{upload.rect.x, upload.rect.y, upload.rect.width, upload.rect.height};
      SDL_UpdateTexture(page(upload.page), &area, upload.pixels.data(), 4 * area.w);
    }
    for (const sprite::AtlasQuad& quad : quads_) {
      const sprite::PixelRect& from = quad.slot.rect;
      const sprite::Rect to = quad.transform.bounds({0, 0, 1.0 * from.width, 1.0 * from.height});
      SDL_Texture* texture = page(quad.slot.page);
      SDL_SetTextureScaleMode(texture, quad.pixel_art ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
      SDL_SetTextureAlphaMod(texture, static_cast<Uint8>(std::lround(255 * quad.alpha)));
      const SDL_Rect source{from.x, from.y, from.width, from.height};
      const SDL_FRect target{static_cast<float>(to.x), static_cast<float>(to.y), static_cast<float>(to.width),
                             static_cast<float>(to.height)};
      SDL_RenderCopyExF(gpu_, texture, &source, &target, 0, nullptr,
                        quad.transform.xx < 0 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    }
  }

  [[nodiscard]] std::uint64_t uploads() const { return atlas_.stats().uploads; }

 private:
  SDL_Texture* page(int index) {
    while (index >= std::ssize(pages_)) {
      const int side = atlas_.options().page_size;
      pages_.push_back(
          checked(SDL_CreateTexture(gpu_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, side, side)));
      SDL_SetTextureBlendMode(pages_.back(), SDL_BLENDMODE_BLEND);
    }
    return pages_[static_cast<std::size_t>(index)];
  }

  SDL_Renderer* gpu_;
  sprite::Renderer renderer_;
  // SDL's stock blend mode takes straight alpha.
  sprite::TextureAtlas atlas_{{.alpha = sprite::AlphaMode::straight, .order = sprite::ByteOrder::rgba}};
  std::vector<sprite::AtlasQuad> quads_;
  std::vector<SDL_Texture*> pages_;
};

/// Rows of runners, back to front.
std::vector<sprite::Instance> make_crowd(int count) {
  const std::vector<std::string> names = sprite::builtin_names();
  std::vector<sprite::Instance> crowd;
  for (int i = 0; i < count; ++i) {
    const sprite::Character character = sprite::builtin(names[static_cast<std::size_t>(i) % names.size()]);
    const sprite::Placement place{.x = i * 397.0, .y = 90 + i * (height - 100.0) / count, .flip = i % 3 == 0};
    crowd.push_back({character.look(), character.clip("run"), i * 0.13, place});
  }
  return crowd;
}

void advance(sprite::Instance& one, double seconds) {
  constexpr double lap = width + 200;
  one.t += seconds;
  const double x = one.placement.x + (one.placement.flip ? -1 : 1) * one.clip.stride_speed() * seconds;
  one.placement.x = x - lap * std::floor((x + 100) / lap);
}

void save_picture(SDL_Renderer* gpu) {
  const sprite::Image image(width, height);
  SDL_RenderReadPixels(gpu, nullptr, SDL_PIXELFORMAT_ARGB8888, cairo_image_surface_get_data(image.surface()),
                       cairo_image_surface_get_stride(image.surface()));
  cairo_surface_mark_dirty(image.surface());
  sprite::write_file("gpu_crowd.png", sprite::encode_png(image.surface()));
}

void run(SDL_Renderer* gpu, int last_frame) {
  GpuPainter painter(gpu);
  std::vector<sprite::Instance> crowd = make_crowd(150);
  std::uint64_t warm_uploads = 0;
  Uint64 before = SDL_GetTicks64();
  for (int frame = 1; !SDL_QuitRequested(); ++frame) {
    const Uint64 now = SDL_GetTicks64();
    const double seconds =
        last_frame > 0 ? 1.0 / 60 : static_cast<double>(now - std::exchange(before, now)) / 1000;
    for (sprite::Instance& one : crowd) advance(one, seconds);
    SDL_SetRenderDrawColor(gpu, 150, 205, 130, 255);
    SDL_RenderClear(gpu);
    painter.draw(crowd);
    if (frame <= 60) warm_uploads = painter.uploads();
    if (frame == last_frame) {
      save_picture(gpu);
      break;
    }
    SDL_RenderPresent(gpu);
  }
  std::cout << warm_uploads << " uploads in the first 60 frames, " << painter.uploads() - warm_uploads
            << " after\n";
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window(
        checked(
            SDL_CreateWindow("libsprite", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height, 0)),
        SDL_DestroyWindow);
    const std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> gpu(
        checked(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_PRESENTVSYNC)), SDL_DestroyRenderer);
    run(gpu.get(), argc > 1 ? SDL_atoi(argv[1]) : 0);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
  SDL_Quit();
}

#include <sprite/texture_atlas.hpp>

#include <fmt/format.h>

#include <bit>
#include <cstring>
#include <limits>

#include <sprite/error.hpp>
#include <sprite/limits.hpp>
#include <sprite/store.hpp>

#include "core/report.hpp"
#include "raster/straight_alpha.hpp"
#include "render/shelves.hpp"

namespace sprite {
namespace {

constexpr int border = 1;

/// A frame and its border, as the options ask for them.
std::vector<std::uint8_t> texels_of(const Frame& frame, const AtlasOptions& options) {
  static_assert(std::endian::native == std::endian::little, "a frame's bytes are taken to be B, G, R, A");
  const PixelRect window = PixelRect{0, 0, frame.width(), frame.height()}.grown(border);
  const std::ptrdiff_t stride = 4 * std::ptrdiff_t{window.width};
  std::vector<std::uint8_t> bytes(static_cast<std::size_t>(stride * window.height));
  const bool straight = options.alpha == AlphaMode::straight;
  if (straight) {
    detail::write_straight(frame, window, bytes.data(), stride);
  } else {
    for (int y = 0; y < frame.height(); ++y) {
      std::memcpy(bytes.data() + (y + border) * stride + 4 * border, frame.pixels() + y * frame.stride(),
                  4 * static_cast<std::size_t>(frame.width()));
    }
  }
  if (options.order != (straight ? ByteOrder::rgba : ByteOrder::bgra)) {
    for (std::size_t i = 0; i < bytes.size(); i += 4) std::swap(bytes[i], bytes[i + 2]);
  }
  return bytes;
}

}  // namespace

struct TextureAtlas::State {
  struct Resident {
    AtlasSlot slot;
    mutable std::uint64_t used_in;
  };

  /// The slot of a frame, given room for it with its border.
  std::optional<AtlasSlot> take(int page, const Frame& frame) {
    const auto rect =
        pages[static_cast<std::size_t>(page)].take(frame.width() + 2 * border, frame.height() + 2 * border);
    return rect ? std::optional(AtlasSlot{page, rect->grown(-border)}) : std::nullopt;
  }

  /// Frees the slot unused for longest and returns its page, unless that is in use now.
  std::optional<int> evict() {
    const std::uint64_t* id = residents.oldest();
    if (id == nullptr || residents.peek(*id)->used_in == now) return std::nullopt;
    const AtlasSlot slot = residents.peek(*id)->slot;
    pages[static_cast<std::size_t>(slot.page)].give_back(slot.rect.grown(border));
    residents.evict(*id);
    return slot.page;
  }

  AtlasSlot find_room(const Frame& frame) {
    for (int page = 0;; ++page) {
      if (page == std::ssize(pages)) {
        while (const std::optional<int> freed = page < options.pages ? std::nullopt : evict()) {
          if (const auto slot = take(*freed, frame)) return *slot;
        }
        pages.emplace_back(options.page_size);
      }
      if (const auto slot = take(page, frame)) return *slot;
    }
  }

  AtlasOptions options;
  std::vector<detail::Shelves> pages{};
  /// By frame id. Only the room on the pages bounds it.
  Store<std::uint64_t, Resident> residents{
      {std::numeric_limits<std::size_t>::max() / 2, std::numeric_limits<std::uint64_t>::max() / 2}};
  std::vector<AtlasUpload> uploads{};
  std::uint64_t uploaded = 0;
  std::uint64_t now = 0;
};

TextureAtlas::TextureAtlas(const AtlasOptions& options) : state_(std::make_unique<State>(State{options})) {
  detail::require([&](const detail::Report& report) {
    report["page_size"].within(options.page_size, 16, limits::frame_side);
    report["pages"].within(options.pages, 1, 4096);
  });
}

TextureAtlas::TextureAtlas(TextureAtlas&&) noexcept = default;
TextureAtlas& TextureAtlas::operator=(TextureAtlas&&) noexcept = default;
TextureAtlas::~TextureAtlas() = default;

void TextureAtlas::begin_frame() { ++state_->now; }

AtlasSlot TextureAtlas::place(const Frame& frame) {
  State& state = *state_;
  if (const State::Resident* resident = state.residents.find(frame.id())) {
    resident->used_in = state.now;
    return resident->slot;
  }
  if (std::max(frame.width(), frame.height()) + 2 * border > state.options.page_size) {
    throw Error(
        fmt::format("a frame of {} x {} pixels does not fit a page of {}; raise page_size, or end the "
                    "renderer's ladder lower",
                    frame.width(), frame.height(), state.options.page_size));
  }
  const AtlasSlot slot = state.find_room(frame);
  state.uploads.push_back({slot.page, slot.rect.grown(border), texels_of(frame, state.options)});
  state.residents.put(frame.id(), {slot, state.now});
  ++state.uploaded;
  return slot;
}

std::vector<AtlasUpload> TextureAtlas::take_uploads() { return std::exchange(state_->uploads, {}); }

void TextureAtlas::clear() {
  state_->residents.clear();
  state_->pages.clear();
  state_->uploads.clear();
}

const AtlasOptions& TextureAtlas::options() const { return state_->options; }

AtlasStats TextureAtlas::stats() const {
  const StoreStats& stats = state_->residents.stats();
  return {static_cast<int>(state_->pages.size()), stats.entries, state_->uploaded, stats.evictions};
}

}  // namespace sprite

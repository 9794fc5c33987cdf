#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include <sprite/frame.hpp>

namespace sprite::detail {

/// The pictures of one sheet, each different one once, wherever its pivot is. It keeps the pixels of the
/// first ones, up to a budget. The rest are baked again when their page is drawn.
class PictureStore {
 public:
  explicit PictureStore(std::uint64_t pixels_to_keep) : room_(pixels_to_keep) {}

  static std::uint32_t checksum(const Frame& frame);

  /// Returns the picture's number. `bake_again` gives the same pixels as `frame`, on any thread. Without it,
  /// a picture that is past the budget is kept deflated.
  std::size_t add(const Frame& frame, std::uint32_t sum, std::function<Frame()> bake_again);
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

  /// Safe on any thread while nothing is added. Throws `Error` if the picture comes out differently.
  [[nodiscard]] Frame at(std::size_t picture) const;

 private:
  using Print = std::tuple<std::uint32_t, int, int>;

  struct Entry {
    Print print;
    std::optional<Frame> kept;
    std::function<Frame()> bake_again;
  };

  std::uint64_t room_;
  std::vector<Entry> entries_;
  std::multimap<Print, std::size_t> by_print_;
};

/// One frame of a clip, or one layer: which picture it shows, and where.
struct Shot {
  std::size_t picture = 0;  ///< In the store.
  PixelRect extent;         ///< About the pivot, as it is shown.
  bool flip = false;        ///< Whether the picture is shown mirrored.
  std::size_t frame = 0;    ///< For a layer: the frame that it goes over, and its `SheetLayer::rule`.
  std::size_t rule = 0;

  /// An area about the pivot, in the picture's own coordinates.
  [[nodiscard]] PixelRect window(const PixelRect& area) const {
    return {flip ? extent.right() - area.right() : area.x - extent.x, area.y - extent.y, area.width,
            area.height};
  }

  [[nodiscard]] Shot flipped() const {
    return {picture, {-extent.right(), extent.y, extent.width, extent.height}, !flip, frame, rule};
  }
};

}  // namespace sprite::detail

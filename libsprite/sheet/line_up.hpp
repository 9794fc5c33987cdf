#pragma once

#include <memory>
#include <span>
#include <string>

#include <sprite/animation.hpp>

#include "sheet/footage.hpp"

namespace sprite::detail {

/// Characters side by side, baked once and then encoded in any way.
class LineUp {
 public:
  /// `options` are checked, with their groups of clips spelled out. Baking is `share` of the job.
  LineUp(std::span<const Look> looks, const AnimationOptions& options, AnimationFormat format, ExportJob& job,
         double share);
  LineUp(LineUp&&) noexcept;
  LineUp& operator=(LineUp&&) noexcept;
  ~LineUp();

  /// With its padding.
  [[nodiscard]] PixelRect size() const;
  /// Frames a second, over the whole picture.
  [[nodiscard]] double fps() const;

  /// The bytes of a file of the size of `canvas`, with the characters in its middle and each of their pixels
  /// `zoom` wide.
  [[nodiscard]] std::string encode(const PixelRect& canvas, int zoom, const EncoderOptions& encoding,
                                   ExportJob& job, double share) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sprite::detail

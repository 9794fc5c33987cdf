#pragma once

#include "tracing/layer_stack.hpp"

namespace sprite::detail {

/// Pictures of one size, as the layers of a drawing.
class LayerFolder {
 public:
  /// Throws `Error`, naming the file, for one that cannot be read, and if their sizes differ.
  explicit LayerFolder(std::span<const LayerFile> files);

  /// It refers to this object.
  [[nodiscard]] LayerSource source() const;
  /// All the layers, at their own size.
  [[nodiscard]] Bitmap merged() const;
  /// Unless numbers in the files' names gave their order, puts the layers in the one that their joints have.
  void order(std::vector<StackLayer>& layers) const;

 private:
  SvgElement root_;  ///< A child's `id` is the name of its file.
  std::vector<std::shared_ptr<const Bitmap>> pictures_;
  bool numbered_ = false;
};

}  // namespace sprite::detail

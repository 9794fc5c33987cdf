#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include <sprite/sheet.hpp>

#include "sheet/footage.hpp"
#include "sheet/picture_store.hpp"

// The steps from looks to a sheet. build.cpp names, times and bakes the frames; layout.cpp gives each a place
// on a page; pages.cpp draws and encodes the pages.

namespace sprite::detail {

/// A sheet whose frames are baked.
struct BakedSheet {
  Sheet sheet;
  PictureStore pictures;
  /// For each clip of each character in turn: those of its frames, and then those of their layers.
  std::vector<std::vector<Shot>> shots{};

  /// Calls `visit(character, clip, shots)` for each clip in order.
  template <class Visit>
  void for_each_clip(Visit visit) {
    auto next = shots.cbegin();
    for (SheetCharacter& character : sheet.characters) {
      for (SheetClip& clip : character.clips) visit(character, clip, *next++);
    }
  }
};

/// Calls `visit(frame_or_layer, i)` for what each of a clip's shots shows.
template <class Visit>
void for_each_picture(SheetClip& clip, Visit visit) {
  std::size_t i = 0;
  for (SheetFrame& frame : clip.frames) visit(frame, i++);
  for (SheetFrame& frame : clip.frames) {
    for (SheetLayer& layer : frame.layers) visit(layer, i++);
  }
}

/// About the pivot.
inline PixelRect canvas_of(const SheetCharacter& character) {
  return {-character.pivot_x, -character.pivot_y, character.width, character.height};
}

/// Fills in each frame's rectangle and offset, each clip's page, and each page's size and path.
void lay_out(BakedSheet& baked, const SheetOptions& options);

/// Is shown each picture file as soon as it is encoded, on any thread, and may take its bytes away. The pages
/// are numbered from 0, and the loose frames follow them.
using PictureSink = std::function<void(std::size_t number, SheetFile& file)>;

/// Fills in the pages' bytes and the loose frames, for `share` of the job.
void draw_pages(BakedSheet& baked, const SheetOptions& options, ExportJob& job, double share,
                const PictureSink& sink);

/// Takes the sheets of an export as they are made, so that they need not all be held. Calls come from any
/// thread, several at once. Sheets are numbered in the order that `build_sheets` gives them.
class SheetSink {
 public:
  virtual ~SheetSink() = default;

  /// As a `PictureSink`.
  virtual void picture(std::size_t sheet, std::size_t number, SheetFile& file) = 0;
  /// After all its pictures.
  virtual void finished(std::size_t number, Sheet sheet) = 0;
};

/// `options` are from `settled_options`.
void build_sheets_into(SheetSink& sink, std::span<const Look> looks, const SheetOptions& options);

}  // namespace sprite::detail

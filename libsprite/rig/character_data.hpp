#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include <sprite/character.hpp>

#include "core/names.hpp"
#include "raster/drawing.hpp"
#include "raster/mask_cache.hpp"
#include "rig/deferred_tables.hpp"
#include "rig/moves/repertoire.hpp"
#include "rig/solver/grip.hpp"
#include "rig/views/turnaround.hpp"

namespace sprite::detail {

class Swatches;
class Wardrobe;

/// The looks of one character that are in use, so that equal ones can be the same object, and what they
/// share.
struct LookRegistry {
  LookRegistry() = default;
  /// A copy of a character has no looks yet.
  LookRegistry(const LookRegistry& /*other*/) {}
  LookRegistry& operator=(const LookRegistry&) = delete;

  std::mutex mutex;
  std::multimap<std::size_t, std::weak_ptr<const LookData>> looks;  ///< By hash.
  std::size_t sweep_at = 16;  ///< The size at which dead entries are next removed.
  std::map<std::string, std::unique_ptr<const Turnaround>>
      accessories;  ///< Each is built when it is first worn, and then stays.
  /// The figures in other pieces than the character's, which last as long as their looks.
  std::map<std::string, std::weak_ptr<const Turnaround>> figures;
  MaskCache masks;  ///< Of the looks that wear the character's own pieces.
};

struct CharacterData {
  [[nodiscard]] const View& side() const { return views->side(); }

  std::string name;
  Painter painter;
  double outline = 0;
  double ring = 0;
  double ink = 0;
  bool effects = false;
  ColorTable palette;
  std::map<std::string, ColorTable, NameOrder> skins;
  Body body = Body::blob;
  std::shared_ptr<const Turnaround> views;
  std::shared_ptr<const Repertoire> moves;  ///< It refers to `views`.
  /// Also those that do not fit.
  std::map<std::string, std::shared_ptr<const AccessoryDef>, NameOrder> accessories;
  std::vector<std::filesystem::path> files;
  std::vector<std::string> omissions;
  std::shared_ptr<const DeferredTables> deferred;  ///< Null if all was read at once.
  /// Gives the whole of a stock accessory, which is without joints, parts and views in `accessories`.
  const AccessoryDef& (*whole_accessory)(std::string_view) = nullptr;
  std::shared_ptr<const Wardrobe> wardrobe;  ///< Null unless it is made of pieces.
  mutable LookRegistry registry;
};

struct Worn {
  const AccessoryDef& def;
  std::size_t socket = 0;   ///< Its position among the wearer's.
  const Turnaround& views;  ///< In the character's registry.
};

/// Unless it changes its character's pieces, it holds nothing per part: a cache may keep thousands of looks
/// alive.
struct LookData : std::enable_shared_from_this<LookData> {
  /// Null if it holds none. Of two, the one in the near hand.
  [[nodiscard]] const Worn* weapon() const;
  [[nodiscard]] const MaskCache& masks() const {
    return views == character->views ? character->registry.masks : own_masks;
  }

  std::uint64_t id = 0;
  std::shared_ptr<const CharacterData> character;
  std::shared_ptr<const Turnaround> views;  ///< The character's, unless it wears other pieces.
  Palette palette;
  Outline outline;
  std::vector<std::string> worn_names;
  std::vector<Worn> worn;
  LookOptions options;  ///< With `worn_names` as their `wear`, they give this look.
  bool effects = true;
  bool pixel = false;
  int zoom = 0;
  std::vector<Color> allowed_colors;  ///< For pixel art; empty for any.
  mutable std::once_flag swatches_made;
  mutable std::shared_ptr<const Swatches>
      swatches;  ///< The colours of its pixel art, made by the first bake.
  bool portrait = false;
  std::vector<Transform> portrait_maps;  ///< By facing: from the figure to its portrait, if this is one.
  mutable std::atomic<long> cache_references{0};  ///< How many of the references to it are those of caches.
  MaskCache own_masks;                            ///< Used only if it wears other pieces.
};

/// `weapon` may be null.
Holding holding_of(const Turnaround& views, const Worn* weapon);

using Accessories = std::span<const std::shared_ptr<const AccessoryDef>>;

/// The one validator. `stock` are the accessories that every character may wear. Null if it reported a fault.
std::shared_ptr<CharacterData> compile_character(const CharacterDef& def, Accessories stock,
                                                 StockClips stock_clips, const Report& report,
                                                 std::shared_ptr<const DeferredTables> deferred = nullptr);

/// `colors` holds the wearer's entries and the accessory's.
std::unique_ptr<const Turnaround> compile_accessory(const AccessoryDef& def, double ink,
                                                    const ColorTable& colors, const Report& report);

}  // namespace sprite::detail

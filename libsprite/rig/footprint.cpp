#include "rig/footprint.hpp"

#include <set>

#include "motion/clip_data.hpp"
#include "raster/weighed_painter.hpp"
#include "rig/bending/binding.hpp"
#include "rig/wardrobe/wardrobe.hpp"

namespace sprite::detail {
namespace {

/// Adds up the heap behind values; their own size counts with whatever holds them. A struct that owns memory
/// needs an `add` that lists those members.
class Tally {
 public:
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  template <class... Values>
  void add_all(const Values&... values) {
    (add(values), ...);
  }

  void add(const CharacterData& character) {
    block(sizeof character);
    add_all(character.palette, character.skins, character.accessories);
    add(*character.views);
    if (character.deferred) block(character.deferred->bytes());
    if (character.wardrobe) add(character.wardrobe->own_pieces());
    character.moves->for_each_held([&](const auto& held) { this->add(held); });
    const std::scoped_lock lock(character.registry.mutex);
    add(character.registry.accessories);
  }

  void add(const LookData& look) {
    block(sizeof look);
    block(node_bytes + sizeof(std::weak_ptr<LookData>));  // Its entry in the registry.
    add_all(look.palette.entries(), look.worn_names, look.worn, look.allowed_colors, look.portrait_maps);
    if (look.pixel) block(usual_swatches);
    if (look.views != look.character->views) add(*look.views);
  }

 private:
  static constexpr std::size_t malloc_header = 16;
  static constexpr std::size_t usual_swatches = 4096;
  static constexpr std::size_t node_bytes = 32;  ///< The links of a map's node.

  void add(const std::unique_ptr<const Turnaround>& views) {
    if (views) add(*views);
  }

  void add(const Curve& curve) { add_all(curve.waves, curve.keys); }
  void add(const ClipDef& def) { add_all(def.curves, def.variants); }

  void add(const Turnaround& views) {
    block(sizeof views);
    views.visit_source([&](const ViewSource& source) { add_all(source.parts, source.views); });
    views.for_each_made([&](const View& view) {
      block(sizeof view);
      add_all(view.figure, view.sockets, view.boxes);
    });
  }

  void add(const ViewDef& def) { add_all(def.parts, def.joints, def.sockets, def.boxes, def.order); }
  void add(const PartEdit& edit) { add(edit.part); }
  void add(const Figure& figure) { add_all(figure.skeleton, figure.parts); }
  void add(const Part& part) {
    add_all(part.path, part.limb, part.picture, part.gradient, part.feature, part.piece);
  }
  void add(const std::shared_ptr<const Feature>& feature) {
    if (feature && art_.insert(feature.get()).second) block(sizeof(Feature));
  }

  /// Every view has the same pieces.
  void add(const std::shared_ptr<const bending::Piece>& piece) {
    if (!piece || !art_.insert(piece.get()).second) return;
    add_all(piece->weights, piece->flat->corners, piece->flat->triangles, piece->picture);
    block(piece->flat->texture->bytes() + piece->mask_bytes);
  }

  void add(const Skeleton& s) { add_all(s.joints, s.legs, s.arms, s.measures.loads); }
  void add(const Joint& joint) { add_all(joint.hull, joint.turn.weights); }
  void add(const Measures::Load& load) { add(load.hull); }
  void add(const Gradient& gradient) { add(gradient.stops); }
  void add(const ClipData::Track& track) { add(track.curve); }
  void add(const PieceDef& def) { add_all(def.palette, def.joints, def.parts, def.views); }
  void add(const AccessoryDef& def) { add_all(def.palette, def.joints, def.parts, def.views); }

  void add(const PartDef& def) {
    std::visit([&](const auto& shape) { this->add(shape); }, def.shape);
    add(def.gradient);
  }

  void add(const Clip& clip) {
    const ClipData& data = clip.data();
    block(sizeof data);
    add_all(data.poses, data.tracks, data.eyes, data.mouth, data.effect, data.events);
  }

  void add(const Path& path) {
    // A path does not tell its capacity, but most are copies, which have none to spare.
    block(path.verbs().size_bytes());
    block(path.points().size_bytes());
  }

  void add(const Picture& picture) {
    add(picture.hull);
    const auto* const painter = picture.paint.target<WeighedPainter>();
    if (painter != nullptr && art_.insert(painter->art).second) block(painter->bytes());
  }

  void add(const std::shared_ptr<const Picture>& picture) {
    if (picture) add(*picture);
  }

  void add(const std::shared_ptr<const AccessoryDef>& def) {
    // The stock ones are shared, and stay in any case.
    if (def.use_count() == 1) add(*def);
  }

  void add(const std::string& text) {
    if (text.capacity() > std::string().capacity()) block(text.capacity());
  }

  template <class Item>
  void add(const std::vector<Item>& items) {
    block(items.capacity() * sizeof(Item));
    for (const Item& item : items) add(item);
  }

  template <class Key, class Value, class Order>
  void add(const std::map<Key, Value, Order>& entries) {
    for (const auto& entry : entries) {
      block(node_bytes + sizeof entry);
      add_all(entry.first, entry.second);
    }
  }

  template <class Value>
  void add(const std::optional<Value>& value) {
    if (value) add(*value);
  }

  /// Anything else holds no more than short names.
  template <class Value>
  void add(const Value& /*value*/) {}

  void block(std::size_t size) { bytes_ += size == 0 ? 0 : size + malloc_header; }

  std::size_t bytes_ = 0;
  std::set<const void*> art_;
};

template <class Value>
std::size_t tally_of(const Value& value) {
  Tally tally;
  tally.add(value);
  return tally.bytes();
}

}  // namespace

std::size_t footprint(const CharacterData& character) { return tally_of(character); }
std::size_t footprint(const LookData& look) { return tally_of(look); }

bool in_use(const LookData& look) { return look.weak_from_this().use_count() > look.cache_references; }

bool in_use(const std::shared_ptr<const CharacterData>& character) {
  const std::scoped_lock lock(character->registry.mutex);
  long idle_looks = 0;
  for (const auto& [hash, entry] : character->registry.looks) {
    const std::shared_ptr<const LookData> look = entry.lock();
    if (!look) continue;
    if (look.use_count() - 1 > look->cache_references) return true;
    ++idle_looks;
  }
  return character.use_count() > idle_looks;
}

}  // namespace sprite::detail

// Actors' frames in the pages of a texture atlas. src/crowd.ts names the fields of these rows.

#include <array>
#include <limits>

#include <sprite/texture_atlas.hpp>

#include "actor.hpp"
#include "frames.hpp"
#include "guard.hpp"
#include "recipes.hpp"

namespace sprite::js {

struct PlacementRow {
  float x, y, scale, flip, stretch, rotation, shadow, altitude, snap, flash, red, green, blue, strength;
};

struct QuadRow {
  float page = -1;
  std::array<float, 16> rest{};
};

/// JavaScript writes the first, and reads the others.
struct CrowdRows {
  PlacementRow placement{};
  QuadRow figure{};
  QuadRow shadow{};
};

struct UploadRow {
  std::int32_t page, x, y, width, height;
  const std::uint8_t* pixels;
};

class Crowd {
 public:
  explicit Crowd(const AtlasOptions& options) : atlases_{TextureAtlas(options), TextureAtlas(options)} {}

  /// An empty look empties the slot. Its last frame outlasts a change of look.
  void dress(std::size_t slot, std::optional<Look> look) {
    if (slot >= members_.size()) members_.resize(slot + 1);
    Frame last = look ? members_[slot].last : Frame();
    members_[slot] = {std::move(look), std::move(last)};
  }

  void begin(std::optional<double> budget) {
    renderer_for(budget).begin_frame();
    budget_ = budget;
    for (TextureAtlas& atlas : atlases_) atlas.begin_frame();
  }

  void place(std::size_t slot, const Actor& actor, double density) {
    Member& member = members_.at(slot);
    rows.figure = rows.shadow = {};
    if (!member.look) return;
    const Instance instance = instance_of(*member.look, actor.animator, placement());
    const double scale = std::abs(instance.placement.scale);
    if (!(scale * density > 0) || !instance.placement.transform().finite()) return;
    const auto capped = [&] { return std::min(density, member.most_density / scale); };

    Frame frame = renderer_for(budget_).frame(instance, capped());
    if (!fits(frame) && !frame.pixel_art()) {
      // No step of a ladder is more than twice the one before.
      member.most_density = 0.49 * frame.density() * room() / std::max(frame.width(), frame.height());
      frame = renderer_for().frame(instance, capped());
    }
    if (frame.id() != 0) member.last = std::move(frame);
    rows.figure = quad_of(recolored(member.last, instance.placement), instance.placement);
    if (!(instance.placement.shadow > 0)) return;
    const GroundShadow shadow = renderer_for(budget_).shadow(instance, capped());
    if (fits(shadow.frame)) rows.shadow = quad_of(shadow.frame, shadow.placement);
  }

  /// Null when there are no more. It holds until the next call.
  const UploadRow* next_upload() {
    if (uploaded_ == uploads_.size()) {
      uploads_.clear();
      uploaded_ = 0;
      for (std::size_t kind = 0; kind < atlases_.size(); ++kind) {
        for (AtlasUpload& upload : atlases_[kind].take_uploads()) {
          upload.page = page_number(upload.page, kind);
          uploads_.push_back(std::move(upload));
        }
      }
    }
    if (uploads_.empty()) return nullptr;
    const auto& [page, rect, pixels] = uploads_[uploaded_++];
    upload_ = {page, rect.x, rect.y, rect.width, rect.height, pixels.data()};
    return &upload_;
  }

  void clear() {
    for (TextureAtlas& atlas : atlases_) atlas.clear();
    uploads_.clear();
    uploaded_ = 0;
  }

  [[nodiscard]] Value stats() const {
    const AtlasStats smooth = atlases_[0].stats();
    const AtlasStats sharp = atlases_[1].stats();
    return Value::record({{"pages", smooth.pages + sharp.pages},
                          {"frames", smooth.frames + sharp.frames},
                          {"uploads", smooth.uploads + sharp.uploads},
                          {"evictions", smooth.evictions + sharp.evictions}});
  }

  CrowdRows rows;

 private:
  struct Member {
    std::optional<Look> look{};
    Frame last{};  ///< Shown while the budget gives no other.
    double most_density = std::numeric_limits<double>::infinity();  ///< At which its frames fit a page.
  };

  /// Pixel art is filtered in another way, so it has the odd pages to itself.
  static int page_number(int page, std::size_t kind) { return 2 * page + static_cast<int>(kind); }

  [[nodiscard]] int room() const { return atlases_[0].options().page_size - 2; }
  [[nodiscard]] bool fits(const Frame& frame) const {
    return std::max(frame.width(), frame.height()) <= room();
  }

  [[nodiscard]] Placement placement() const {
    const PlacementRow& row = rows.placement;
    return {.x = row.x,
            .y = row.y,
            .scale = row.scale,
            .flip = row.flip != 0,
            .stretch = row.stretch,
            .snap = row.snap != 0,
            .rotation = row.rotation,
            .shadow = row.shadow,
            .altitude = row.altitude,
            .flash = row.flash,
            .tint = {row.red, row.green, row.blue, row.strength}};
  }

  QuadRow quad_of(const Frame& frame, const Placement& placement) {
    if (frame.id() == 0) return {};
    const std::size_t kind = frame.pixel_art() ? 1 : 0;
    const AtlasSlot slot = atlases_[kind].place(frame);
    // A canvas blurs the edge of a turned quad, so that of pixel art lies in the clear pixels round its slot.
    const int margin = frame.pixel_art() ? 1 : 0;
    const Transform to = frame_transform(frame, placement);
    const Point corner = to({-1.0 * margin, -1.0 * margin});
    const auto row = [](auto page, auto... rest) {
      return QuadRow{static_cast<float>(page), {static_cast<float>(rest)...}};
    };
    return row(page_number(slot.page, kind), slot.rect.x - margin, slot.rect.y - margin,
               slot.rect.width + 2 * margin, slot.rect.height + 2 * margin, frame.pivot_x() + margin,
               frame.pivot_y() + margin, frame.density(), kind, placement.is_flipped(), to.xx, to.yx, to.xy,
               to.yy, corner.x, corner.y, placement.alpha);
  }

  std::array<TextureAtlas, 2> atlases_;
  std::optional<double> budget_;
  std::vector<Member> members_;
  std::vector<AtlasUpload> uploads_;
  std::size_t uploaded_ = 0;
  UploadRow upload_{};
};

SPRITE_TO_JS(crowd_new)(Handle given)->Crowd* {
  return guarded([&] {
    Options options(Value::from(given, "options"));
    AtlasOptions atlas{.order = ByteOrder::rgba};
    options["pageSize"].read(atlas.page_size);
    options["pages"].read(atlas.pages);
    if (const Value alpha = options["alpha"])
      atlas.alpha = static_cast<AlphaMode>(
          alpha.choice(std::to_array<std::string_view>({"premultiplied", "straight"})));
    (void)options["bakeBudget"].within(0, 3600, 0);
    options.finish();
    return new Crowd(atlas);
  });
}

SPRITE_TO_JS(crowd_free)(Crowd* crowd)->void { delete crowd; }
SPRITE_TO_JS(crowd_rows)(Crowd* crowd)->CrowdRows* { return &crowd->rows; }
SPRITE_TO_JS(crowd_clear)(Crowd* crowd)->void { crowd->clear(); }

SPRITE_TO_JS(crowd_dress)(Crowd* crowd, Handle look, std::size_t slot)->void {
  guarded([&] {
    crowd->dress(slot, look == 0 ? std::nullopt : std::optional(look_of(Value::from(look, "look"))));
  });
}

SPRITE_TO_JS(crowd_begin)(Crowd* crowd, bool budgeted, double budget)->void {
  guarded([&] { crowd->begin(budgeted ? std::optional(budget) : std::nullopt); });
}

SPRITE_TO_JS(crowd_place)(Crowd* crowd, std::size_t slot, const Actor* actor, double density)->void {
  guarded([&] { crowd->place(slot, *actor, density); });
}

SPRITE_TO_JS(crowd_next_upload)(Crowd* crowd)->const UploadRow* {
  return guarded([&] { return crowd->next_upload(); });
}

SPRITE_TO_JS(crowd_stats)(const Crowd* crowd)->Handle {
  return guarded([&] { return crowd->stats(); });
}

}  // namespace sprite::js

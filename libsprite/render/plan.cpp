#include <sprite/plan.hpp>

#include <unordered_set>

#include <sprite/limits.hpp>

#include "core/workers.hpp"
#include "render/frame_cache.hpp"
#include "render/ladder.hpp"
#include "render/posture.hpp"

namespace sprite {
namespace {

using namespace detail;

/// Each distinct key, with the line that it counts towards.
class KeyList {
 public:
  struct Entry {
    const FrameKey* key;
    std::size_t line;
    std::uint64_t pixels = 0;
    std::uint64_t bytes = 0;
  };

  void add(const KeyView& key, std::size_t line) {
    const auto [kept, is_new] = keys_.emplace(key);
    if (is_new) entries_.push_back({&*kept, line});
  }

  const std::vector<Entry>& measure() {
    Workers(processor_count() - 1).for_each(entries_.size(), [&](std::size_t i) {
      const Frame frame = bake_for_cache(*entries_[i].key);
      entries_[i].pixels = frame.pixel_count();
      entries_[i].bytes = cached_bytes(frame);
    });
    return entries_;
  }

 private:
  std::unordered_set<FrameKey, KeyHash> keys_;
  std::vector<Entry> entries_;
};

}  // namespace

CachePlan plan_cache(std::span<const PlanItem> items, const std::vector<double>& ladder) {
  Ladder steps(ladder);
  CachePlan plan;
  KeyList keys;
  for (const PlanItem& item : items) {
    require([&](const Report& report) {
      report["scale"].within(item.scale, limits::min_density, limits::max_density);
    });
    const Character character = item.look.character();
    const double density = steps.step_for(item.look, item.scale);
    const std::vector<Facing> views = views_for(item.facings);
    const auto add = [&](const PackedPose& pose, Layer layer) {
      for (const Facing view : views) keys.add({item.look, pose, density, view, layer}, plan.lines.size());
    };
    for (const Clip& clip : item.clips.empty() ? item.look.clips() : item.clips) {
      for (const PackedPose& pose : clip.data().poses) {
        add(pose, Layer::figure);
        if (item.blinks) add(PackedPose(adorned(pose.unpacked(), {.blink = true})), Layer::figure);
      }
      plan.lines.push_back({character.name(), clip.name(), density});
    }
    if (item.shadow) {
      add(PackedPose(), Layer::shadow);
      plan.lines.push_back({character.name(), "(shadow)", density});
    }
  }
  const std::vector<KeyList::Entry>& entries = keys.measure();
  LookLedger ledger;
  std::vector<LookLedger::Claim> claims;
  claims.reserve(items.size());
  for (const PlanItem& item : items) claims.push_back(ledger.claim(item.look));
  plan.bytes = ledger.bytes();
  for (const KeyList::Entry& entry : entries) {
    ++plan.lines[entry.line].frames;
    plan.lines[entry.line].pixels += entry.pixels;
    ++plan.frames;
    plan.pixels += entry.pixels;
    plan.bytes += entry.bytes;
  }
  return plan;
}

}  // namespace sprite

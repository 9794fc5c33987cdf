#include <sprite/plan.hpp>

#include <unordered_set>

#include "core/workers.hpp"
#include "render/demand.hpp"
#include "render/frame_cache.hpp"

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
    const std::string name = item.look.character().name();
    const std::size_t first_line = plan.lines.size();
    each_request(item, steps, [&](const Request& request) {
      static const std::string shadow = "(shadow)";
      static const std::string fades = "(fades)";
      const std::string& unnamed = request.key.layer == Layer::shadow ? shadow : fades;
      const std::string& clip = request.clip != nullptr ? request.clip->name() : unnamed;
      if (plan.lines.size() == first_line || plan.lines.back().clip != clip ||
          plan.lines.back().density != request.key.density)
        plan.lines.push_back({name, clip, request.key.density});
      keys.add(request.key, plan.lines.size() - 1);
    });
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

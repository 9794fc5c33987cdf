#include "frames.hpp"
#include "guard.hpp"
#include "recipes.hpp"

namespace sprite::js {
namespace {

std::vector<PlanItem> plan_items_of(Handle given) {
  std::vector<PlanItem> items;
  for (const Value& each : Value::from(given, "items").items()) {
    Options options(each);
    PlanItem& item = items.emplace_back(PlanItem{look_of(options["look"])});
    for (const Value& name : options["clips"].items())
      item.clips.push_back(item.look.clip(name.as<std::string>()));
    options["scale"].read(item.scale);
    options["maxScale"].read(item.max_scale);
    options["facings"].read(item.facings);
    options["blink"].read(item.blinks);
    options["shadow"].read(item.shadow);
    options["fade"].read(item.fade);
    options.finish();
  }
  return items;
}

}  // namespace

SPRITE_TO_JS(cache_stats)()->Handle {
  return guarded([] {
    const CacheStats stats = renderer_for().stats();
    return Value::record({{"hits", stats.hits},
                          {"misses", stats.misses},
                          {"hitRate", stats.hit_rate()},
                          {"evictions", stats.evictions},
                          {"bakes", stats.bakes},
                          {"rebakes", stats.rebakes},
                          {"bakeSeconds", stats.bake_seconds},
                          {"frames", stats.frames},
                          {"pixels", stats.pixels},
                          {"bytes", stats.bytes},
                          {"oversizePixels", stats.oversize_pixels},
                          {"failures", stats.failures},
                          {"standIns", stats.stand_ins},
                          {"postponed", stats.postponed},
                          {"pending", stats.pending},
                          {"guardEngaged", stats.guard_engaged}});
  });
}

SPRITE_TO_JS(cache_usage)()->Handle {
  return guarded([] {
    return Value::list(renderer_for().usage(), [](const ClipUsage& usage) {
      return Value::record({{"character", usage.character},
                            {"clip", usage.clip},
                            {"frames", usage.frames},
                            {"pixels", usage.pixels},
                            {"hits", usage.hits},
                            {"rebaked", usage.rebaked}});
    });
  });
}

/// Gives the limits as they then are.
SPRITE_TO_JS(cache_configure)(Handle given)->Handle {
  return guarded([&] {
    Renderer& renderer = renderer_for();
    RendererOptions limits = renderer.options();
    Options options(Value::from(given, "limits"));
    if (const Value frames = options["maxFrames"]) limits.max_frames = frames.as<std::uint32_t>();
    options["maxPixels"].read(limits.max_pixels);
    options["ladder"].read(limits.ladder);
    options["guard"].read(limits.guard);
    options.finish();
    renderer.configure(limits);
    return Value::record({{"maxFrames", limits.max_frames},
                          {"maxPixels", limits.max_pixels},
                          {"ladder", Value::list(limits.ladder.empty() ? default_ladder() : limits.ladder)},
                          {"guard", limits.guard}});
  });
}

SPRITE_TO_JS(cache_clear)()->void {
  renderer_for().clear();
  forget_recolored();
}

SPRITE_TO_JS(cache_reset_stats)()->void { renderer_for().reset_stats(); }

SPRITE_TO_JS(cache_prewarm)(Handle items)->void {
  guarded([&] { renderer_for().prewarm(plan_items_of(items)); });
}

SPRITE_TO_JS(cache_bake)(double seconds)->std::size_t {
  return guarded([&] { return renderer_for().bake_pending(seconds); });
}

SPRITE_TO_JS(cache_plan)(Handle items)->Handle {
  return guarded([&] {
    const CachePlan plan = plan_cache(plan_items_of(items), renderer_for().options().ladder);
    return Value::record({{"frames", plan.frames}, {"pixels", plan.pixels}, {"bytes", plan.bytes}});
  });
}

}  // namespace sprite::js

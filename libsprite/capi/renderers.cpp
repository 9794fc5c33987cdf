// Renderers: their options, drawing, and baking ahead.

#include <cmath>

#include "capi/handles.hpp"

using namespace sprite::capi;

namespace {

sprite::Target target_of(const sprite_target* given) {
  if (not_null(given, "target")->cr != nullptr) return given->cr;
  not_null(given->pixels, "the target's cr, like its pixels,");
  if (given->stride != 0 && (given->stride % 4 != 0 || std::abs(given->stride / 4) < given->width)) {
    throw sprite::Error(
        "the target's stride must be in bytes: a multiple of 4, and at least 4 times its width");
  }
  return sprite::PixelBuffer{given->pixels, given->width, given->height, given->stride};
}

void configure(sprite_renderer& renderer, const sprite_renderer_options& given) {
  const std::span ladder = array_of(given.ladder, given.ladder_count, "ladder");
  renderer.value.configure(
      {.max_frames = given.max_frames,
       .max_pixels = given.max_pixels,
       .ladder = {ladder.begin(), ladder.end()},
       .cache = given.cache,
       .guard = given.guard,
       .workers = given.workers,
       .bake_budget = given.bake_budget < 0 ? std::nullopt : std::optional(given.bake_budget),
       .on_error = [&renderer](const sprite::Error& error) { renderer.failed_bake = error; }});
}

std::vector<sprite::PlanItem> plan_of(const sprite_plan_item* items, size_t count) {
  std::vector<sprite::PlanItem> plan;
  each_sized(items, count, "items", {}, [&](const sprite_plan_item& given, size_t /*position*/) {
    sprite::PlanItem item{.look = not_null(given.look, "look")->value,
                          .scale = given.scale == 0 ? 1 : given.scale,
                          .blinks = given.blinks,
                          .shadow = given.shadow,
                          .max_scale = given.max_scale,
                          .fade = given.fade};
    for (const sprite_clip* clip : array_of(given.clips, given.clip_count, "clips"))
      item.clips.push_back(not_null(clip, "a clip")->value);
    for (const sprite_facing facing : array_of(given.facings, given.facing_count, "facings"))
      item.facings.push_back(facing_of(facing));
    plan.push_back(std::move(item));
  });
  return plan;
}

}  // namespace

sprite_renderer_options sprite_renderer_options_default() {
  const sprite::RendererOptions usual;
  return {usual.max_frames, usual.max_pixels, nullptr, 0, -1, usual.workers, usual.cache, usual.guard};
}

sprite_status sprite_renderer_create(const sprite_renderer_options* options, sprite_renderer** out) {
  return guarded([&] {
    *not_null(out, "out") = nullptr;
    auto renderer = std::make_unique<sprite_renderer>();
    configure(*renderer, options == nullptr ? sprite_renderer_options_default() : *options);
    *out = renderer.release();
  });
}

void sprite_renderer_free(sprite_renderer* renderer) { delete renderer; }

sprite_status sprite_renderer_configure(sprite_renderer* renderer, const sprite_renderer_options* options) {
  return guarded([&] { configure(*not_null(renderer, "renderer"), *not_null(options, "options")); });
}

sprite_status sprite_renderer_begin_frame(sprite_renderer* renderer) {
  return render(renderer, [](sprite::Renderer& value) { value.begin_frame(); });
}

sprite_status sprite_renderer_bake_pending(sprite_renderer* renderer, double seconds) {
  return render(renderer, [&](sprite::Renderer& value) {
    if (seconds == HUGE_VAL) return value.finish_pending();
    value.bake_pending(seconds);
  });
}

sprite_status sprite_renderer_drop(sprite_renderer* renderer, const sprite_character* character) {
  return render(renderer, [&](sprite::Renderer& value) {
    renderer->crowd.clear();
    character == nullptr ? value.clear() : value.drop(character->value);
  });
}

sprite_status sprite_renderer_get_stats(const sprite_renderer* renderer, sprite_stats* out) {
  return result(out, [&]() -> sprite_stats {
    const sprite::CacheStats s = not_null(renderer, "renderer")->value.stats();
    return {s.hits,      s.misses,    s.evictions, s.bakes,           s.rebakes,
            s.frames,    s.pixels,    s.bytes,     s.oversize_pixels, s.failures,
            s.stand_ins, s.postponed, s.pending,   s.bake_seconds,    s.guard_engaged};
  });
}

sprite_status sprite_renderer_reset_stats(sprite_renderer* renderer) {
  return render(renderer, [](sprite::Renderer& value) { value.reset_stats(); });
}

sprite_status sprite_draw(sprite_renderer* renderer, const sprite_target* target, const sprite_actor* actors,
                          size_t count) {
  return render(renderer, [&](sprite::Renderer& value) {
    const std::span crowd = crowd_from(*renderer, actors, count);
    count == 1 ? value.draw(target_of(target), crowd.front()) : value.draw(target_of(target), crowd);
  });
}

sprite_status sprite_hit_test(sprite_renderer* renderer, const sprite_target* target,
                              const sprite_actor* actor, double x, double y, bool* out) {
  return render(renderer, [&](sprite::Renderer& value) {
    *not_null(out, "out") = value.hit_test(target_of(target), instance_from(actor), {x, y});
  });
}

sprite_status sprite_plan_measure(const sprite_renderer* renderer, const sprite_plan_item* items,
                                  size_t count, sprite_plan_info* out) {
  return sized_result(out, [&]() -> sprite_plan_info {
    const sprite::CachePlan plan =
        sprite::plan_cache(plan_of(items, count), not_null(renderer, "renderer")->value.options().ladder);
    return {0, plan.frames, plan.pixels, plan.bytes};
  });
}

sprite_status sprite_plan_prewarm(sprite_renderer* renderer, const sprite_plan_item* items, size_t count) {
  return render(renderer, [&](sprite::Renderer& value) { value.prewarm(plan_of(items, count)); });
}

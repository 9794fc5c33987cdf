#include "model/cache_watch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sprite::viewer {
namespace {

/// Long enough that dragging a slider does not plan every value on the way.
constexpr double seconds_to_settle = 0.15;

bool same_item(const PlanItem& a, const PlanItem& b) {
  return a.look == b.look && a.clips == b.clips && a.scale == b.scale && a.shadow == b.shadow &&
         a.facings == b.facings;
}

std::optional<CachePlan> try_to_plan(const std::vector<PlanItem>& demand) {
  try {
    return plan_cache(demand);
  } catch (const Error&) {
    return {};  // Drawing the same frames reports it.
  }
}

}  // namespace

void CacheHistory::note(const CacheStats& stats, double seconds) {
  elapsed_ += seconds;
  if (elapsed_ < 0.99 * sample_seconds) return;
  const auto rate = [&](std::uint64_t CacheStats::* counter) {
    return static_cast<double>(stats.*counter - sampled_.*counter) / elapsed_;
  };
  const double hit = rate(&CacheStats::hits);
  const double missed = rate(&CacheStats::misses);
  hits.add(hit);
  misses.add(missed);
  hit_rate.add(hit > 0 ? hit / (hit + missed) : 0);
  evictions.add(rate(&CacheStats::evictions));
  rebakes.add(rate(&CacheStats::rebakes));
  bakes.add(rate(&CacheStats::bakes));
  frames.add(stats.frames);
  pixels.add(stats.pixels);
  bytes.add(stats.bytes);
  sampled_ = stats;
  elapsed_ = 0;
}

void Planner::update(std::vector<PlanItem> demand, double seconds, bool wait) {
  if (!std::ranges::equal(demand, demand_, same_item)) {
    demand_ = std::move(demand);
    steady_seconds_ = 0;
    answered_ = job_is_current_ = false;
    plan_.reset();
  }
  if (answered_) return;
  steady_seconds_ += seconds;
  if (!job_.valid() && (wait || steady_seconds_ >= seconds_to_settle)) {
    job_ = std::async(std::launch::async, try_to_plan, demand_);
    job_is_current_ = true;
  }
  if (!job_.valid() || (!wait && job_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)) return;
  std::optional<CachePlan> result = job_.get();
  if (job_is_current_) plan_ = std::move(result);
  answered_ = job_is_current_;
}

Advice advise(const RendererOptions& options, const CachePlan* plan, const CacheHistory& history) {
  using enum Advice::Verdict;
  if (!options.cache) return {off, "The cache is off", "Every draw bakes its frame anew."};
  if (plan == nullptr) return {unknown, "Measuring", "Counting the frames that this view draws."};

  Advice advice{fits, "This view fits",
                fmt::format("It needs {} frames and {} pixels, or {}.", grouped(plan->frames),
                            brief(plan->pixels), brief_bytes(plan->bytes)),
                options.max_frames, options.max_pixels};
  std::vector<std::string> cures;
  if (plan->frames > options.max_frames) {
    advice.max_frames = rounded_up(plan->frames);
    cures.push_back("max frames to " + grouped(advice.max_frames));
  }
  if (plan->pixels > options.max_pixels) {
    advice.max_pixels = rounded_up(plan->pixels);
    cures.push_back("max pixels to " + brief(advice.max_pixels));
  }
  if (cures.empty()) return advice;

  // A frame that alone breaks a limit is never evicted, and so never counts as a rebake.
  const bool churning = history.rebakes.recent_mean(10) > 0 ||
                        (history.hits.values().size() >= 10 && history.bakes.recent_mean(10) > 0 &&
                         history.frames.recent_mean(10) <= history.frames.recent_mean(20));
  advice.verdict = churning ? thrashing : too_small;
  advice.headline = churning ? fmt::format("Thrashing: {} bakes a second",
                                           grouped(std::llround(history.bakes.recent_mean(10))))
                             : "Too small for this view";
  advice.detail = fmt::format("Raise {}.", fmt::join(cures, " and "));
  return advice;
}

std::vector<std::pair<std::string, std::string>> describe_key(const CacheEntry& entry) {
  std::vector<std::pair<std::string, std::string>> lines{
      {"look", fmt::format("{} #{}", entry.look.character().name(), entry.look.id())},
      {"density", fmt::format("{:g}", entry.frame.density())},
      {"facing", std::string(facing_name(entry.pose.facing))}};
  if (!entry.look.worn().empty())
    lines.emplace_back("wearing", fmt::format("{}", fmt::join(entry.look.worn(), ", ")));
  const Pose rest;
  for (const auto& [name, field] : pose_channels()) {
    if (entry.pose.*field != rest.*field) lines.emplace_back(name, fmt::format("{:.3f}", entry.pose.*field));
  }
  if (entry.pose.eyes != rest.eyes) lines.emplace_back("eyes", state_name(entry.pose.eyes));
  if (entry.pose.mouth != rest.mouth) lines.emplace_back("mouth", state_name(entry.pose.mouth));
  if (entry.pose.effect != rest.effect) lines.emplace_back("effect", state_name(entry.pose.effect));
  if (entry.pose.hand_near != rest.hand_near)
    lines.emplace_back("hand_near", state_name(entry.pose.hand_near));
  if (entry.pose.hand_far != rest.hand_far) lines.emplace_back("hand_far", state_name(entry.pose.hand_far));
  return lines;
}

}  // namespace sprite::viewer

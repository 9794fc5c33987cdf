#include "rig/moves/repertoire.hpp"

#include <fmt/format.h>

#include <set>

#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "motion/clip_data.hpp"
#include "motion/layering.hpp"
#include "rig/solver/stepping.hpp"

namespace sprite::detail {
namespace {

constexpr std::size_t most_work = 4'000'000;
/// Well over what any stock move sums.
constexpr std::size_t most_stock_terms = 600;

const ClipDef* blank_clip(std::string_view /*name*/) {
  static const ClipDef blank;
  return &blank;
}

double stride_speed(const ClipData& clip, const Skeleton& skeleton) {
  // Between frames, so that a clip with few of them still counts its turns.
  const int samples = std::max(32, clip.frames);
  if (std::ranges::all_of(clip.poses, [](const PackedPose& pose) { return pose.unpacked().gait == 0; }))
    return 0;
  double distance = 0;
  Pose before = clip.acted(0);
  for (int i = 1; i <= samples; ++i) {
    const Pose after = clip.acted(static_cast<double>(i) / samples);
    distance += std::remainder(after.stride - before.stride, 1.0) * cycle_distance(skeleton, after);
    before = after;
  }
  return distance / clip.seconds;
}

/// How many terms are summed to pose all of a clip's frames, at most.
std::size_t work_of(const ClipDef& clip, std::size_t unseen_terms) {
  std::size_t terms = unseen_terms;
  for (const auto& [name, curve] : clip.curves) terms += 1 + curve.waves.size() + curve.keys.size();
  return terms * static_cast<std::size_t>(std::clamp(clip.frames.value_or(240), 1, limits::clip_frames));
}

}  // namespace

Repertoire::Repertoire(std::vector<ClipDef> own, StockClips stock, Performer performer, Weapon natural,
                       const Skeleton& skeleton, std::shared_ptr<const DeferredTables> deferred)
    : own_(std::move(own)),
      deferred_(std::move(deferred)),
      stock_(stock),
      performer_(std::move(performer)),
      natural_(natural),
      skeleton_(skeleton),
      usual_names_(stock_clip_names()) {
  std::set<std::string> seen(usual_names_.begin(), usual_names_.end());
  for (const ClipDef& clip : own_) {
    // One that is like its own name only adjusts a stock move.
    if (same_name(clip.like, clip.name)) continue;
    if (seen.insert(folded(clip.name)).second) usual_names_.emplace_back(trimmed(clip.name));
  }
}

std::unique_ptr<Repertoire> Repertoire::with(std::span<const ClipDef> more) const {
  const std::scoped_lock lock(mutex_);
  std::vector<ClipDef> all = own_;
  all.insert(all.end(), more.begin(), more.end());
  auto made =
      std::make_unique<Repertoire>(std::move(all), stock_, performer_, natural_, skeleton_, deferred_);
  made->asked_ = asked_;
  return made;
}

void Repertoire::read_deferred(const std::string& name) const {
  if (!deferred_) return;
  std::vector<std::string> wanted{name};
  std::set<std::string> seen{"", name};
  const auto follow = [&](const ClipDef& clip) {
    if (seen.insert(folded(clip.like)).second) wanted.push_back(folded(clip.like));
  };
  while (!wanted.empty()) {
    const std::string next = std::move(wanted.back());
    wanted.pop_back();
    if (is_stock_clip(next) && !asked_.contains(next)) {
      if (std::optional<ClipDef> clip = deferred_->clip(next)) own_.insert(own_.begin(), *std::move(clip));
      asked_.insert(next);
    }
    for (const ClipDef& clip : own_) {
      if (!same_name(clip.name, next)) continue;
      follow(clip);
      std::ranges::for_each(clip.variants, follow);
    }
  }
}

const ClipDef* Repertoire::first_too_long(std::span<const ClipDef> clips, StockClips stock,
                                          std::size_t unseen_terms) const {
  std::size_t work = 0;
  for (const ClipDef& clip : clips) {
    work += work_of(resolve_clip(clip.name, own_, stock, performer_, unarmed()).clip, unseen_terms);
    if (work > most_work) return &clip;
  }
  return nullptr;
}

void Repertoire::check(std::span<const ClipDef> clips, const Report& report) const {
  if (clips.size() > limits::clips)
    return report.add(fmt::format("there can be at most {} clips", limits::clips));
  const std::scoped_lock lock(mutex_);
  for (const ClipDef& clip : clips) read_deferred(folded(clip.name));
  check_clips(clips, own_, performer_, report);
  // The stock moves need be read only for a file that comes near the limit.
  if (!report.clean() || first_too_long(clips, blank_clip, most_stock_terms) == nullptr) return;
  if (const ClipDef* clip = first_too_long(clips, stock_, 0))
    report[clip->name].add(
        fmt::format("the clips come to more than {} frames times keys and waves", most_work));
}

std::vector<std::string> Repertoire::names() const {
  std::vector<std::string> names = usual_names_;
  for (const std::string& name : all_stock_clips()) {
    if (std::ranges::none_of(usual_names_, [&](const std::string& own) { return same_name(own, name); }))
      names.push_back(name);
  }
  return names;
}

std::optional<Clip> Repertoire::find(std::string_view name, const Armament& armament) const {
  const std::pair key(folded(name), armament);
  const std::scoped_lock lock(mutex_);
  if (const auto found = clips_.find(key); found != clips_.end()) return found->second;
  std::optional<Clip> clip = make(key.first, armament);
  if (clip) clips_.emplace(key, *clip);
  return clip;
}

const std::vector<Clip>& Repertoire::usual(const Armament& armament, bool portrait) const {
  const std::scoped_lock lock(mutex_);
  if (const auto found = usual_.find({armament, portrait}); found != usual_.end()) return found->second;
  std::vector<Clip> clips;
  for (const std::string& name : portrait ? stock_clip_names(ClipGroup::expressions) : usual_names_) {
    if (const std::optional<Clip> clip = find(name, armament)) clips.push_back(*clip);
  }
  return usual_[{armament, portrait}] = std::move(clips);
}

std::optional<Clip> Repertoire::make(const std::string& name, const Armament& armament) const {
  const auto is_known = [&](const std::string& one) {
    return std::ranges::any_of(own_, [&](const ClipDef& clip) { return same_name(clip.name, one); }) ||
           is_stock_clip(one);
  };
  if (is_known(name)) {
    read_deferred(name);
    const Resolved resolved = resolve_clip(name, own_, stock_, performer_, armament);
    return resolved.by_weapon || armament == unarmed() ? compile(resolved.clip) : find(name, unarmed());
  }
  const std::size_t plus = name.find('+');
  if (plus == std::string::npos) return std::nullopt;
  const std::string below = folded(name.substr(0, plus));
  const std::string above = folded(name.substr(plus + 1));
  if (!is_known(below) || !is_known(above)) return std::nullopt;
  if (below + "+" + above != name) return find(below + "+" + above, armament);
  const std::optional<Clip> legs = find(below, armament);
  const std::optional<Clip> upper = find(above, armament);
  return legs && upper ? std::optional(compile(layered(*legs, *upper))) : std::nullopt;
}

Clip Repertoire::compile(const ClipDef& whole) const {
  std::shared_ptr<ClipData> data;
  require([&](const Report& report) { data = compile_clip(whole, report["clip"][whole.name]); });
  data->stride_speed = stride_speed(*data, skeleton_);
  data->climbs = climbs(data->poses[data->poses.size() / 2].unpacked());
  return Clip(std::move(data));
}

}  // namespace sprite::detail

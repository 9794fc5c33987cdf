#include "rig/moves/resolving.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "motion/clip_data.hpp"
#include "rig/moves/manner.hpp"

namespace sprite::detail {
namespace {

/// The clip with the library's names for the character's own channels.
ClipDef with_own_channels(ClipDef clip, std::span<const std::string> own) {
  std::map<std::string, Curve> curves;
  for (auto& [name, curve] : clip.curves) {
    const Channel* channel = find_channel(name, own);
    curves[channel == nullptr ? name : std::string(channel->name)] = std::move(curve);
  }
  clip.curves = std::move(curves);
  return clip;
}

/// The same move, with the hands' parts exchanged.
void swap_hands(ClipDef& clip) {
  std::map<std::string, Curve> curves;
  for (auto& [name, curve] : clip.curves) {
    std::string other = name;
    if (const std::size_t at = name.find("_near"); at != std::string::npos) other.replace(at, 5, "_far");
    if (const std::size_t at = name.find("_far"); at != std::string::npos) other.replace(at, 4, "_near");
    curves[name.starts_with("foot_") || name.starts_with("toes_") ? name : other] = std::move(curve);
  }
  clip.curves = std::move(curves);
  std::swap(clip.hand_near, clip.hand_far);
}

class Resolver {
 public:
  Resolver(std::span<const ClipDef> own, StockClips stock, const Performer& performer,
           const Armament& armament)
      : own_(own), stock_(stock), performer_(performer), armament_(armament) {}

  Resolved resolve(const std::string& name) {
    ClipDef clip = named(name);
    return {std::move(clip), by_weapon_};
  }

 private:
  [[nodiscard]] const ClipDef* last_own(const std::string& name) const {
    const auto found = std::find_if(own_.rbegin(), own_.rend(),
                                    [&](const ClipDef& clip) { return same_name(clip.name, name); });
    return found == own_.rend() ? nullptr : &*found;
  }

  ClipDef named(const std::string& name) {
    const auto start = [&](const std::string& like) { return liked(folded(like), name); };
    if (!is_basic_clip(name)) {
      const ClipDef* own = last_own(name);
      return own == nullptr ? performed(name) : applied({}, *own, start);
    }
    ClipDef clip = performed(name);
    for (const ClipDef& own : own_) {
      if (same_name(own.name, name)) clip = applied(std::move(clip), own, start);
    }
    return clip;
  }

  /// A clip that is like a basic one, or like its own name, starts from the stock clip.
  ClipDef liked(const std::string& like, const std::string& by) {
    return is_basic_clip(like) || like == by ? performed(like) : named(like);
  }

  /// A stock clip, in the performer's manner.
  ClipDef performed(const std::string& name) {
    const bool before = std::exchange(by_weapon_, false);
    ClipDef clip = from_stock(name);
    if (name == "walk" || name == "run") apply_gait(clip, performer_.gait);
    // An expression is asked for by name, and a temperament would turn it into another.
    if (std::ranges::count(stock_clip_names(ClipGroup::expressions), name) == 0)
      apply_temperament(clip, performer_.temperament);
    if (by_weapon_ && armament_.other_hand) swap_hands(clip);
    by_weapon_ = by_weapon_ || before;
    return clip;
  }

  ClipDef from_stock(const std::string& name) {
    return applied({}, *stock_(name), [&](const std::string& like) { return adjusted(folded(like)); });
  }

  /// A stock move that another is like, as the performer has adjusted it: its attack has its own slash.
  ClipDef adjusted(const std::string& name) {
    const ClipDef* own = is_basic_clip(name) ? nullptr : last_own(name);
    const auto starts_afresh = [](const ClipDef& variant) { return !variant.like.empty(); };
    if (own == nullptr || !same_name(own->like, name) || std::ranges::any_of(own->variants, starts_afresh))
      return from_stock(name);
    return applied({}, *own, [&](const std::string& /*like*/) { return from_stock(name); });
  }

  [[nodiscard]] bool suits(const ClipDef::When& when) {
    if (!when.bodies.empty() && std::ranges::count(when.bodies, performer_.body) == 0) return false;
    if (when.slither.value_or(performer_.gait.slither) != performer_.gait.slither) return false;
    by_weapon_ = by_weapon_ || when.armed || when.shield || !when.weapons.empty();
    return when.shield.value_or(armament_.shield) == armament_.shield &&
           when.armed.value_or(armament_.held) == armament_.held &&
           (when.weapons.empty() || std::ranges::count(when.weapons, armament_.weapon) > 0);
  }

  /// `base` with a description and those of its variants that suit. `start(name)` gives what one is like,
  /// which takes the place of all before it.
  ClipDef applied(ClipDef base, const ClipDef& def, const std::function<ClipDef(const std::string&)>& start) {
    std::vector<const ClipDef*> layers{&def};
    for (const ClipDef& variant : def.variants) {
      if (!suits(variant.when)) continue;
      if (!variant.like.empty()) layers.clear();
      layers.push_back(&variant);
    }
    if (!layers.front()->like.empty()) base = start(layers.front()->like);
    for (const ClipDef* layer : layers)
      base = changed(std::move(base), with_own_channels(*layer, performer_.channels));
    base.name = def.name;
    return base;
  }

  std::span<const ClipDef> own_;
  StockClips stock_;
  const Performer& performer_;
  Armament armament_;
  bool by_weapon_ = false;
};

/// Follows `like` from clip to clip, in every variant.
class LikeChecker {
 public:
  explicit LikeChecker(std::span<const ClipDef> own) : known_(all_stock_clips()) {
    for (const ClipDef& clip : own) {
      if (!is_basic_clip(clip.name)) own_[folded(clip.name)] = &clip;
      known_.push_back(folded(clip.name));
    }
  }

  void check(const ClipDef& clip, const std::string& like, const Report& report) {
    const std::string name = folded(like);
    if (name.empty()) return;
    if (same_name(clip.name, like) ? !is_stock_clip(name) : std::ranges::count(known_, name) == 0) {
      std::vector<std::string> others = known_;
      std::erase(others, folded(clip.name));
      report.add(unknown_name("clip", like, others));
    } else if (!same_name(clip.name, like) && depth_of(name) >= limits::like_depth) {
      report.add(
          fmt::format("'like' goes round in a circle, or through more than {} clips", limits::like_depth));
    }
  }

 private:
  int depth_of(const std::string& name) {
    const auto clip = own_.find(name);
    if (clip == own_.end()) return 0;
    // While it is being worked out, to come back to it is a circle.
    const auto [known, is_new] = depths_.try_emplace(name, limits::like_depth);
    if (!is_new) return known->second;
    int depth = 0;
    const auto follow = [&](const ClipDef& one) {
      if (!same_name(one.like, name)) depth = std::max(depth, depth_of(folded(one.like)));
    };
    follow(*clip->second);
    std::ranges::for_each(clip->second->variants, follow);
    return known->second = depth + 1;
  }

  std::vector<std::string> known_;
  std::map<std::string, const ClipDef*> own_;
  std::map<std::string, int> depths_;
};

}  // namespace

bool is_basic_clip(std::string_view name) { return std::ranges::count(stock_clip_names(), folded(name)) > 0; }

bool is_stock_clip(std::string_view name) { return std::ranges::count(all_stock_clips(), name) > 0; }

const std::vector<std::string>& all_stock_clips() {
  static const std::vector<std::string> all = [] {
    std::vector<std::string> names;
    for (const ClipGroup group : clip_groups)
      std::ranges::copy(stock_clip_names(group), std::back_inserter(names));
    return names;
  }();
  return all;
}

Resolved resolve_clip(std::string_view name, std::span<const ClipDef> own, StockClips stock,
                      const Performer& performer, const Armament& armament) {
  return Resolver(own, stock, performer, armament).resolve(folded(name));
}

void check_clip(const ClipDef& clip, std::span<const std::string> channels, const Report& report) {
  prepare_clip(with_own_channels(clip, channels), report);
  if (clip.variants.size() > limits::clip_variants)
    return report["variant"].add(fmt::format("a clip can have at most {} variants", limits::clip_variants));
  for (std::size_t i = 0; i < clip.variants.size(); ++i) {
    ClipDef variant = with_own_channels(clip.variants[i], channels);
    variant.name = "variant";
    prepare_clip(variant, report["variant"][i]);
    if (!variant.variants.empty()) report["variant"][i].add("a variant cannot have variants of its own");
  }
}

void check_clips(std::span<const ClipDef> clips, std::span<const ClipDef> own, const Performer& performer,
                 const Report& report) {
  LikeChecker likes(own);
  std::set<std::string> seen;
  for (const ClipDef& clip : clips) {
    const Report at = report[clip.name];
    if (!seen.insert(folded(clip.name)).second)
      at.add(fmt::format("clip '{}' is described twice", clip.name));
    check_clip(clip, performer.channels, at);
    likes.check(clip, clip.like, at["like"]);
    for (std::size_t i = 0; i < clip.variants.size(); ++i)
      likes.check(clip, clip.variants[i].like, at["variant"][i]["like"]);
  }
}

}  // namespace sprite::detail

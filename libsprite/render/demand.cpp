#include "render/demand.hpp"

#include <set>

#include <sprite/limits.hpp>

#include "core/report.hpp"
#include "render/posture.hpp"

namespace sprite::detail {
namespace {

/// Of an animator, as a multiple of its clips' own speed.
constexpr double fastest_planned = 2;

/// The frames that stand for a clip's first `seconds` during a fade.
std::set<int> fading_frames(const Clip& clip, double seconds) {
  const int last = seconds < clip.seconds() ? clip.sample(seconds).frame : clip.frames() - 1;
  std::set<int> frames;
  for (int index = 0; index <= last; ++index) frames.insert(fading_frame(clip, index));
  return frames;
}

/// Visits each blend on the way from one clip to another.
template <class Visit>
void each_blend(const Clip& from, const Clip& to, double seconds, Visit visit) {
  const std::set<int> left_at = fading_frames(from, from.seconds());
  for (const double weight : {0.75, 0.5, 0.25}) {
    // A weight is shown until it is an eighth lower.
    for (const int index : fading_frames(to, fastest_planned * seconds * (1.125 - weight))) {
      for (const int before : left_at)
        visit(PackedPose(mix(to.frame_pose(index), from.frame_pose(before), weight)));
    }
  }
}

void each_request_at(const PlanItem& item, double density, const std::function<void(const Request&)>& visit) {
  const std::vector<Facing> views = views_for(item.facings);
  const auto ask = [&](const PackedPose& pose, const Clip* clip, int index, Layer layer = Layer::figure) {
    for (const Facing view : views) visit({{item.look, pose, density, view, layer}, clip, index});
  };
  const std::vector<Clip>& clips = item.clips.empty() ? item.look.clips() : item.clips;
  for (const Clip& clip : clips) {
    int index = 0;
    for (const PackedPose& pose : clip.data().poses) {
      ask(pose, &clip, index);
      if (item.blinks) ask(PackedPose(pose_shown(clip, index, {}, true)), &clip, index);
      ++index;
    }
  }
  if (item.fade > 0) {
    for (const Clip& from : clips) {
      for (const Clip& to : clips)
        each_blend(from, to, item.fade, [&](const PackedPose& pose) { ask(pose, nullptr, 0); });
    }
  }
  if (item.shadow) ask(PackedPose(), nullptr, 0, Layer::shadow);
}

}  // namespace

void each_request(const PlanItem& item, Ladder& ladder, const std::function<void(const Request&)>& visit) {
  require([&](const Report& report) {
    report["scale"].within(item.scale, limits::min_density, limits::max_density);
    report["max_scale"].within(item.max_scale, 0, limits::max_density);
    report["fade"].within(item.fade, 0, 3600);
  });
  for (const double density : ladder.steps_for(item.look, item.scale, std::max(item.scale, item.max_scale)))
    each_request_at(item, density, visit);
}

}  // namespace sprite::detail

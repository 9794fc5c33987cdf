#include <sprite/character.hpp>

#include "motion/clip_data.hpp"
#include "raster/mesh.hpp"
#include "rig/character_data.hpp"
#include "rig/figure_drawing.hpp"

namespace sprite {
namespace {

bool same_shapes(const detail::Drawing& a, const detail::Drawing& b) {
  constexpr double unseen = 0.05;
  const auto near = [](Point p, Point q) { return length(p - q) < unseen; };
  return std::ranges::equal(a.shapes, b.shapes, [&](const detail::Shape& one, const detail::Shape& other) {
    return std::ranges::equal(one.path.points(), other.path.points(), near) &&
           (!one.mesh || !other.mesh || std::ranges::equal(one.mesh->corners, other.mesh->corners, near)) &&
           near(one.picture_space({}), other.picture_space({})) &&
           near(one.picture_space({64, 0}), other.picture_space({64, 0}));
  });
}

}  // namespace

std::vector<std::string> Character::motionless_clips() const {
  constexpr int most_frames = 24;
  std::vector<std::string> names;
  if (data_->painter) return names;
  const Look plain = look();
  const detail::Drawing standing = detail::draw_figure(plain.data(), {}, 1);
  for (const Clip& clip : clips()) {
    const detail::ClipData& data = clip.data();
    // One that asks for nothing is the standing figure on purpose.
    bool moves = data.tracks.empty() && !data.base && data.eyes.empty() && data.mouth.empty() &&
                 data.hand_near.empty() && data.hand_far.empty();
    for (int frame = 0; frame < clip.frames() && !moves; frame += std::max(clip.frames() / most_frames, 1)) {
      const Pose pose = clip.frame_pose(frame);
      moves = pose.flash > 0 || !same_shapes(detail::draw_figure(plain.data(), pose, 1), standing);
    }
    if (!moves) names.push_back(clip.name());
  }
  return names;
}

}  // namespace sprite

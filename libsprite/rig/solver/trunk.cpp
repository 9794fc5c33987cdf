#include "rig/solver/trunk.hpp"

#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

/// The share of a lean by which a long body pitches, and by which one in one piece shears.
constexpr double long_pitch = 0.45;
constexpr double long_shear = 0.6;
/// How much a trunk in one piece flattens to crouch, to rest and to collapse, and at most.
constexpr double crouch_flattening = 0.1;
constexpr double rest_flattening = 0.12;
constexpr double collapse_flattening = 0.4;
constexpr double most_flattening = 0.5;
/// The shares of the head's drop and nod that a face on such a trunk takes.
constexpr double face_drop = 0.6;
constexpr double face_nod = 0.4;
/// A waddle rocks by these radians at a standstill and for each unit of gait, and skips by this share of the
/// figure's height.
constexpr double waddle_rock = 0.06;
constexpr double waddle_rock_by_gait = 0.03;
constexpr double waddle_skip = 0.035;
/// How far a full crouch lowers the hips, in steps, and how far a negative one can go.
constexpr double crouch_drop = 0.45;
constexpr double highest_crouch = -2;
/// The share of a stubby leg's stretch in mid-stride that raises the hips.
constexpr double stride_rise = 0.45;
/// A robe or a low belly gives way by at most this share of the height of the neck.
constexpr double most_give = 0.2;
/// The ground pushes a head into its shoulders by at most this share of its height, and then lifts them too.
constexpr double most_shrug = 0.15;
/// End on, a deep lean shortens the trunk by this share, and one ahead sinks the head by this share of its
/// height.
constexpr double plunge_shortening = 0.35;
constexpr double plunge_shrug = 0.1;
/// How far a long neck swings toward the ground in sleep.
constexpr double sleeping_neck = 0.5;
/// The share of a twist that shows in the marks on the trunk.
constexpr double twist_of_marks = 0.5;
/// Marks slide no further than this, however far their host tips.
constexpr double most_slide = 0.4;

/// A chest twists freely up to the first of these, and never past the second. Its art does not turn with it,
/// and the arms would grow from the throat.
constexpr double free_twist = 0.5;
constexpr double most_twist = 0.68;

/// End on, a chest whose hands reach shows only this share of its twist, or one shoulder would be on the
/// chin.
constexpr double end_on_twist = 0.3;

double chest_twist(const Stance& stance) {
  const Pose& pose = stance.pose;
  const double reaching = stance.camera.profile == 0 ? unit(std::max(pose.reach_near, pose.reach_far)) : 0;
  const double twist = std::remainder(pose.twist, tau) * std::lerp(1, end_on_twist, reaching);
  const double past = std::max(std::abs(twist) - free_twist, 0.0);
  return twist -
         std::copysign(past - (most_twist - free_twist) * std::tanh(past / (most_twist - free_twist)), twist);
}

Motion lowered(const Motion& motion, double by) { return Motion::shift(downward * by) * motion; }

class TrunkPoser {
 public:
  explicit TrunkPoser(const Stance& stance)
      : stance_(stance), pose_(stance.pose), measures_(stance.measures), camera_(stance.camera) {}

  Trunk pose() {
    measures_.one_piece ? pose_one_piece() : pose_jointed();
    const Vec3 neck = stance_.at(head_joint);
    trunk_.joints[head_joint] = trunk_.joints[head_joint] * Motion::turn(downward, -pose_.head_turn, neck);
    trunk_.chest = trunk_.joints[body_joint] * Motion::turn(downward, chest_twist(stance_), spine());
    return trunk_;
  }

 private:
  /// What the chest twists about: between the shoulders.
  [[nodiscard]] Vec3 spine() const {
    const std::vector<Chain>& arms = stance_.skeleton.arms;
    if (arms.empty()) return stance_.at(body_joint);
    return mix(stance_.at(arms.front().top), stance_.at(arms.back().top), 0.5);
  }

  /// `motion` with what the joint does of its own accord.
  Motion driven(JointIndex index, const Motion& motion) {
    const PosedJoint before{camera_.billboard(motion, stance_.at(index)), motion.roll};
    const PosedJoint after = with_own_motion(stance_.joint(index), before, pose_, camera_);
    trunk_.bends[index] = after.bend;
    const Transform own = before.matrix.inverse() * after.matrix;
    if (after.matrix == before.matrix || !own.finite()) return motion;
    return motion * camera_.lifted(own, after.angle - before.angle);
  }

  [[nodiscard]] double sinking(JointIndex index, const Motion& motion) const {
    return stance_.sinking(index, stance_.seen(index, motion));
  }

  /// How far a joint can come down before its load meets the ground; negative if it is through it.
  [[nodiscard]] double clearance(JointIndex index, const Motion& motion) const {
    return measures_.loads[index].hull.empty() ? -motion(stance_.at(index)).y / 2 : -sinking(index, motion);
  }

  [[nodiscard]] Motion nodding(const Motion& shoulders, double drop, double nod) const {
    return shoulders * stance_.curled(head_joint) * Motion::shift(downward * drop) *
           camera_.pitching(stance_.showable(std::remainder(nod, tau)), stance_.at(head_joint));
  }

  /// With no legs to show its steps, a figure rocks from side to side and skips.
  [[nodiscard]] Motion waddle() const {
    const double size = std::clamp(pose_.gait, 0.0, 2.0) * (1 - stance_.flying);
    const double rock = std::sin(tau * pose_.stride);
    const double angle = (waddle_rock + waddle_rock_by_gait * size) * unit(size) * rock;
    return lowered(camera_.rolling(angle, {}), -waddle_skip * measures_.core.height * size * std::abs(rock));
  }

  /// A trunk in one piece leans by shearing and crouches by spreading, so that its base stays on the ground.
  void pose_one_piece() {
    const BodyPlan& plan = stance_.plan;
    const double flattening = crouch_flattening * pose_.crouch + rest_flattening * pose_.rest +
                              (plan.collapses ? collapse_flattening * pose_.topple : 0);
    const double flat = 1 - std::clamp(flattening, -most_flattening, most_flattening);
    const double slant = std::sin(stance_.showable(stance_.lean)) * (plan.long_body ? long_shear : 1);
    // The squash that follows must not drag the base along the ground.
    Motion root = Motion{.y = {-slant, 1, 0}, .origin = stance_.unsquashed(forward * pose_.x, pose_.sx)} *
                  camera_.lifted(Transform::scaling(1 / flat, flat), 0);
    if (!plan.one_piece && measures_.legless && !stance_.skeleton.gait.slither) {
      root = waddle() * root;
      root = lowered(root, -std::max(sinking(root_joint, root), 0.0));
    }
    if (!plan.one_piece) root = lowered(root, stance_.lying * std::max(-sinking(root_joint, root), 0.0));

    trunk_.joints[root_joint] = driven(root_joint, root);
    trunk_.joints[body_joint] = driven(body_joint, trunk_.joints[root_joint]);
    trunk_.joints[head_joint] =
        driven(head_joint, nodding(trunk_.joints[body_joint], face_drop * pose_.head, face_nod * pose_.tilt));
  }

  /// Swings a long neck over: half way to the ground in sleep, and onto it in a collapse.
  [[nodiscard]] Motion neck_laid_down(const Motion& head) const {
    const double share = measures_.long_neck * unit(sleeping_neck * pose_.rest + pose_.topple);
    if (share == 0) return head;
    const Measures::Load& load = measures_.loads[head_joint];
    const Vec3 pivot = head(stance_.at(head_joint));
    const Transform matrix = stance_.seen(head_joint, head).matrix;
    const double height = std::max(load.floor - pivot.y, 0.0);
    double room = pi / 2;
    for (const Point point : load.hull) {
      const Point arm = matrix(point) - camera_.project(pivot);
      // The foot of the neck is inside the trunk, and does not prop it up.
      if (arm.y < 0 && length(arm) > height)
        room = std::min(room, pi - std::atan2(arm.x, -arm.y) - std::acos(height / length(arm)));
    }
    return camera_.rolling(share * room, pivot) * head;
  }

  /// The trunk on straight legs.
  [[nodiscard]] Motion standing() const {
    const bool strides = !measures_.legless && !stance_.plan.flies;
    const double taller = measures_.leg * (1 - 1 / stance_.skeleton.proportions.legs) +
                          (strides ? stride_rise * (measures_.step - measures_.leg) * unit(pose_.gait) : 0);
    const double pitch = stance_.showable(stance_.lean * (stance_.plan.long_body ? long_pitch : 1));
    return trunk_.joints[root_joint] * Motion::shift({pose_.x, -taller, 0}) *
           camera_.pitching(pitch, stance_.at(body_joint));
  }

  void pose_jointed() {
    const BodyPlan& plan = stance_.plan;
    trunk_.joints[root_joint] = driven(root_joint, {});
    const Motion straight = standing();
    const double aloft = std::max(stance_.height, 0.0);
    const double room = clearance(body_joint, straight);
    const double wanted =
        plan.flies ? 0 : crouch_drop * measures_.step * std::max(pose_.crouch, highest_crouch);
    const double drop = std::lerp(std::min(wanted, room + aloft), room, stance_.lying);
    const Motion hips = lowered(straight, drop);

    // A robe or a low belly meets the ground early, and gives way for the rest of the crouch.
    const double seated = plan.sits * measures_.leg * stance_.lying;
    const double neck_height = std::max(-hips(stance_.at(head_joint)).y, 1.0);
    const double give =
        std::clamp(std::max(wanted, seated) - std::max(drop, 0.0), 0.0, most_give * neck_height);
    const double shortening = plunge_shortening * std::abs(stance_.plunge());
    const Vec3 waist = stance_.at(body_joint);
    const Motion shortened{.y = downward * (1 - shortening), .origin = downward * (shortening * waist.y)};
    const Vec3 neck = stance_.at(head_joint);
    const Motion shoulders = lowered(driven(body_joint, hips * Motion::shift(shortened(neck) - neck)), give);
    const Motion body =
        driven(body_joint, Motion{.y = downward * (1 - give / neck_height)} * hips * shortened);

    const double ducked = plunge_shrug * unit(stance_.plunge()) * stance_.joint(head_joint).bounds().height;
    const Motion head =
        neck_laid_down(driven(head_joint, nodding(shoulders, pose_.head + ducked, pose_.tilt)));
    const double chin = clearance(head_joint, head);
    const double droop =
        plan.long_body && measures_.has_head ? stance_.lying * std::min(chin, measures_.droop) : 0;
    const double sag = std::min(droop, chin + aloft);
    const double shrug = most_shrug * stance_.joint(head_joint).bounds().height;
    trunk_.joints[head_joint] = lowered(head, sag);
    trunk_.joints[body_joint] = lowered(body, std::min(sag + shrug, 0.0));
  }

  const Stance& stance_;
  const Pose& pose_;
  const Measures& measures_;
  const Camera& camera_;
  Trunk trunk_;
};

}  // namespace

Trunk pose_trunk(const Stance& stance) { return TrunkPoser(stance).pose(); }

void show_trunk(const Stance& stance, const Trunk& trunk, Posed& posed) {
  for (const JointIndex index : trunk_joints) {
    posed[index] = stance.seen(index, trunk.whole * trunk.joints[index]);
    posed[index].bend = trunk.bends[index];
  }
  const auto limited = [](double slide) { return std::clamp(slide, -most_slide, most_slide); };
  const Point face = stance.camera.tipping(trunk.whole * trunk.joints[head_joint]);
  const Motion marks =
      trunk.joints[body_joint] * Motion::turn(downward, twist_of_marks * chest_twist(stance), {});
  posed[head_joint].slide = {limited(face.x), limited(face.y)};
  posed[body_joint].slide =
      posed[root_joint].slide = {limited(stance.camera.tipping(trunk.whole * marks).x), 0};
}

}  // namespace sprite::detail

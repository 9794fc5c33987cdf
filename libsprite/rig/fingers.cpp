#include "rig/fingers.hpp"

namespace sprite::detail {
namespace {

/// Lengths are in the fist's radii, from its centre; angles are from the line of the forearm.
struct Finger {
  Hand shape;
  double angle;
  double reach;
  double width;
};

constexpr std::array fingers{Finger{Hand::open, -1.35, 1.4, 0.56}, Finger{Hand::open, -0.5, 1.62, 0.54},
                             Finger{Hand::open, 0.05, 1.72, 0.54}, Finger{Hand::open, 0.6, 1.55, 0.54},
                             Finger{Hand::point, -0.2, 2.15, 0.6}};
constexpr double knuckle = 0.5;

}  // namespace

std::vector<Part> fingers_of(const Part& fist, Point along) {
  const Point centre = centre_of(fist.bounds);
  const double radius = (fist.bounds.width + fist.bounds.height) / 4;
  std::vector<Part> parts;
  for (const Finger& finger : fingers) {
    const Point way = Transform::rotation(finger.angle)(along) * (radius / std::max(length(along), 1e-6));
    Part& part = parts.emplace_back(fist);
    part.path = Path().move_to(centre + way * knuckle).line_to(centre + way * finger.reach);
    part.stroke = finger.width * radius;
    part.shade = Shade::flat;
    part.merge = true;
    part.hands = 1U << static_cast<unsigned>(finger.shape);
  }
  return parts;
}

}  // namespace sprite::detail

#include <doctest/doctest.h>

#include <cmath>
#include <numbers>

#include <sprite/error.hpp>
#include <sprite/facing.hpp>

using namespace sprite;
using doctest::Approx;

namespace {

Point at_degrees(double degrees) {
  return {std::cos(degrees * std::numbers::pi / 180), std::sin(degrees * std::numbers::pi / 180)};
}

}  // namespace

TEST_CASE("facings are known by their names, however those are typed") {
  for (const Facing facing : facings()) CHECK(facing_named(facing_name(facing)) == facing);
  CHECK(facing_named(" Down-Left ") == Facing::down_left);
  CHECK_THROWS_WITH_AS(facing_named("up_rigth"), doctest::Contains("up_right"), Error);
  CHECK_THROWS_AS(facings(6), Error);
}

TEST_CASE("the left facings mirror the right ones, which leaves five views") {
  int views = 0;
  for (const Facing facing : facings()) {
    CHECK(travel_of(mirrored(facing)).x == Approx(-travel_of(facing).x));
    CHECK(travel_of(mirrored(facing)).y == Approx(travel_of(facing).y));
    CHECK(is_mirrored(facing) == (travel_of(facing).x < 0));
    views += view_of(facing) == facing ? 1 : 0;
  }
  CHECK(views == 5);
  CHECK(travel_of(Facing::right) == Point{1, 0});
  CHECK(travel_of(Facing::down) == Point{0, 0.5});
}

TEST_CASE("a movement gives its facing, at 45 degrees or isometric, whatever the facing before") {
  for (const Facing before : facings()) {
    for (const Facing facing : facings()) {
      CHECK(facing_toward(travel_of(facing), before) == facing);
      CHECK(facing_toward(at_degrees(45 * static_cast<int>(facing)) * 300, before) == facing);
    }
    for (const Facing facing : facings(4)) CHECK(facing_toward(travel_of(facing), before, 4) == facing);
    CHECK(facing_toward({}, before) == before);
    CHECK(facing_toward({std::nan(""), 1}, before) == before);
  }
}

TEST_CASE("a movement that wobbles about any direction never makes the facing flicker") {
  for (const int directions : {4, 8}) {
    for (int degrees = 0; degrees < 360; ++degrees) {
      Facing facing = Facing::right;
      int changes = 0;
      for (int step = 0; step < 12; ++step) {
        const Facing next = facing_toward(at_degrees(degrees + (step % 2 == 0 ? 4 : -4)), facing, directions);
        changes += step > 1 && next != facing ? 1 : 0;
        facing = next;
      }
      CHECK(changes == 0);
    }
  }
}

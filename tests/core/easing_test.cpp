#include <doctest/doctest.h>

#include <cmath>

#include <sprite/easing.hpp>
#include <sprite/error.hpp>

using doctest::Approx;
using sprite::Ease;
using sprite::ease;

TEST_CASE("every easing runs from 0 to 1 and clamps outside") {
  for (int i = 0; i <= static_cast<int>(Ease::in_out_bounce); ++i) {
    const auto kind = static_cast<Ease>(i);
    CHECK(ease(kind, 0) == 0);
    CHECK(ease(kind, 1) == 1);
    CHECK(ease(kind, -3) == 0);
    CHECK(ease(kind, 9) == 1);
    CHECK(ease(kind, std::nan("")) == 0);
  }
}

TEST_CASE("easings take the values of the published formulas") {
  CHECK(ease(Ease::in_quad, 0.3) == Approx(0.09));
  CHECK(ease(Ease::out_cubic, 0.3) == Approx(0.657));
  CHECK(ease(Ease::in_out_cubic, 0.25) == Approx(0.0625));
  CHECK(ease(Ease::in_out_sine, 0.25) == Approx(0.1464466));
  CHECK(ease(Ease::out_back, 0.5) == Approx(1.0876975));
  CHECK(ease(Ease::in_out_back, 0.25) == Approx(-0.0996818));
  CHECK(ease(Ease::out_elastic, 0.15) == Approx(1.3535534));
  CHECK(ease(Ease::in_out_elastic, 0.4) == Approx(-0.1174616));
  CHECK(ease(Ease::out_bounce, 0.5) == Approx(0.765625));
  CHECK(ease(Ease::in_bounce, 0.2) == Approx(0.06));
}

TEST_CASE("a cubic Bezier matches CSS, also where its slope is zero or infinite") {
  CHECK(sprite::cubic_bezier(0.25, 0.1, 0.25, 1, 0.5) == Approx(0.8024034));
  CHECK(sprite::cubic_bezier(0, 0, 1, 1, 0.37) == Approx(0.37));
  CHECK(sprite::cubic_bezier(1, 0, 0, 1, 0.5) == Approx(0.5).epsilon(1e-3));
}

TEST_CASE("easings are found by name, and a typo gets a suggestion") {
  CHECK(sprite::ease_named(" Out_Back ") == Ease::out_back);
  CHECK_THROWS_WITH_AS(sprite::ease_named("out_bakc"), "unknown easing 'out_bakc'; did you mean 'out_back'?",
                       sprite::Error);
}

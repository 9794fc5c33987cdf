#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sprite::detail::seeded {

/// A fixed-point number. The generator computes in nothing else, so no compiler, processor or maths library
/// can change a digit of its output. Products must stay below 8 million.
class Fixed {
 public:
  constexpr Fixed() = default;
  constexpr Fixed(int whole) : steps_(whole * one) {}
  /// For literals: scaling by a power of two is exact.
  constexpr Fixed(double literal) : steps_(static_cast<std::int64_t>(literal * one)) {}

  /// From 0 up to 1, by the top bits.
  static constexpr Fixed share(std::uint64_t bits) {
    return of_steps(static_cast<std::int64_t>(bits >> (64 - fraction_bits)));
  }

  /// Halves go away from zero.
  [[nodiscard]] constexpr int rounded() const {
    return static_cast<int>((steps_ + (steps_ < 0 ? -one : one) / 2) / one);
  }

  constexpr Fixed operator-() const { return of_steps(-steps_); }
  friend constexpr Fixed operator+(Fixed a, Fixed b) { return of_steps(a.steps_ + b.steps_); }
  friend constexpr Fixed operator-(Fixed a, Fixed b) { return of_steps(a.steps_ - b.steps_); }
  friend constexpr Fixed operator*(Fixed a, Fixed b) { return of_steps(a.steps_ * b.steps_ / one); }
  friend constexpr Fixed operator/(Fixed a, Fixed b) { return of_steps(a.steps_ * one / b.steps_); }
  friend constexpr auto operator<=>(Fixed, Fixed) = default;

 private:
  static constexpr int fraction_bits = 20;
  static constexpr std::int64_t one = std::int64_t{1} << fraction_bits;

  static constexpr Fixed of_steps(std::int64_t steps) {
    Fixed result;
    result.steps_ = steps;
    return result;
  }

  std::int64_t steps_ = 0;
};

/// The square or cube root of a number from 0 to 10,000.
Fixed root(Fixed value, int degree = 2);

/// A position or an offset. x points right and y down.
struct Vec {
  Fixed x{};
  Fixed y{};

  friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec operator*(Vec a, Fixed k) { return {a.x * k, a.y * k}; }
};

/// The unit vector this many degrees clockwise from straight up.
Vec heading(Fixed degrees);

/// Where a drawing goes: it is scaled, slanted, turned clockwise and then moved.
struct Place {
  Vec at{};
  Vec scale{1, 1};  ///< A negative width mirrors.
  Fixed degrees{};
  Fixed slant{};  ///< How far right a point moves for each unit that it is above the origin.

  Vec operator()(Vec point) const;
  /// The scale along each axis, without its sign.
  [[nodiscard]] Vec stretch() const { return {scale.x < 0 ? -scale.x : scale.x, scale.y}; }
  /// What the widths of lines are multiplied by.
  [[nodiscard]] Fixed size() const { return (stretch().x + stretch().y) / 2; }
};

/// To one decimal, without a trailing ".0".
std::string text(Fixed value);
/// "[x, y]".
std::string text(Vec point);

/// A drawing in fixed-point numbers.
class Shape {
 public:
  /// `data` is SVG path data with only M, L, Q, C and Z, each spelled out, and `O x y rx ry` for an ellipse,
  /// which stays upright however it is placed. After a leading `|` it is the left half of the drawing: a
  /// closed contour that starts at x = 0 goes on round the right, and any other gets a mirror image.
  explicit Shape(std::string_view data, const Place& place = {});

  /// Where a ray from `inside`, this many degrees clockwise from straight up, first meets the path.
  [[nodiscard]] Vec edge(Vec inside, Fixed degrees) const;

  /// The `path` or `blob` entry of a part.
  [[nodiscard]] std::string entry() const;
  [[nodiscard]] bool is_blob() const { return steps_.size() == 1 && steps_[0].verb == 'O'; }

 private:
  struct Step {
    char verb = 'Z';
    std::vector<Vec> points{};
  };

  void add_right_half();
  [[nodiscard]] std::vector<Vec> flattened() const;

  std::vector<Step> steps_;
};

}  // namespace sprite::detail::seeded

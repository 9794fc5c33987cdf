#include "cast/generator/geometry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <utility>

namespace sprite::detail::seeded {
namespace {

Fixed sine(Fixed degrees) {
  while (degrees > 180) degrees = degrees - 360;
  while (degrees < -180) degrees = degrees + 360;
  const Fixed x = degrees * 3.14159265 / 180;
  Fixed sum;
  Fixed term = x;
  for (int power = 3; power < 21; power += 2) {
    sum = sum + term;
    term = -term * x * x / (power * (power - 1));
  }
  return sum;
}

bool is_verb(char c) { return c >= 'A' && c <= 'Z'; }

void skip_spaces(std::string_view& data) {
  while (data.starts_with(' ')) data.remove_prefix(1);
}

Fixed take_number(std::string_view& data) {
  int digits = 0;
  int divisor = data.starts_with('-') ? -1 : 1;
  for (bool decimals = false; !data.empty() && data[0] != ' ' && !is_verb(data[0]); data.remove_prefix(1)) {
    decimals = decimals || data[0] == '.';
    if (data[0] < '0') continue;
    digits = 10 * digits + (data[0] - '0');
    if (decimals) divisor *= 10;
  }
  skip_spaces(data);
  return Fixed(digits) / divisor;
}

Vec on_curve(std::vector<Vec> points, Fixed t) {
  for (; points.size() > 1; points.pop_back()) {
    for (std::size_t i = 0; i + 1 < points.size(); ++i) points[i] = points[i] * (1 - t) + points[i + 1] * t;
  }
  return points[0];
}

Fixed cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }

std::string spaced(Vec point) { return fmt::format("{} {}", text(point.x), text(point.y)); }

/// Two half arcs. The ends are a whole number of tenths from the centre, or rounding would flatten them.
std::string ellipse_data(Vec centre, Vec radius) {
  const Fixed x = Fixed((centre.x * 10).rounded()) / 10;
  const Fixed half = Fixed((radius.x * 10).rounded()) / 10;
  return fmt::format("M{0} A{2} 0 0 1 {1} A{2} 0 0 1 {0} Z", spaced({x - half, centre.y}),
                     spaced({x + half, centre.y}), spaced(radius));
}

}  // namespace

Fixed root(Fixed value, int degree) {
  Fixed result;
  for (Fixed step = 64; step > 0; step = step / 2) {
    const Fixed guess = result + step;
    if (guess * guess * (degree == 3 ? guess : Fixed(1)) < value) result = guess;
  }
  return result;
}

Vec heading(Fixed degrees) { return {sine(degrees), sine(degrees - 90)}; }

Vec Place::operator()(Vec point) const {
  const Vec scaled{point.x * scale.x - slant * point.y * scale.y, point.y * scale.y};
  if (degrees == 0) return at + scaled;
  const Vec up = heading(degrees);
  return at + Vec{-up.y, up.x} * scaled.x - up * scaled.y;
}

std::string text(Fixed value) {
  const int tenths = (value * 10).rounded();
  const std::string whole = fmt::format("{}{}", tenths < 0 ? "-" : "", std::abs(tenths) / 10);
  return tenths % 10 == 0 ? whole : fmt::format("{}.{}", whole, std::abs(tenths) % 10);
}

std::string text(Vec point) { return fmt::format("[{}, {}]", text(point.x), text(point.y)); }

Shape::Shape(std::string_view data, const Place& place) {
  const bool half = data.starts_with('|');
  if (half) data.remove_prefix(1);
  while (!data.empty()) {
    Step& step = steps_.emplace_back(Step{data[0]});
    data.remove_prefix(1);
    skip_spaces(data);
    while (!data.empty() && !is_verb(data[0])) {
      const Fixed x = take_number(data);
      step.points.push_back({x, take_number(data)});
    }
  }
  if (half) add_right_half();
  for (Step& step : steps_) {
    for (std::size_t i = 0; i < step.points.size(); ++i) {
      Vec& point = step.points[i];
      const bool radius = step.verb == 'O' && i > 0;
      point = radius ? Vec{point.x * place.stretch().x, point.y * place.stretch().y} : place(point);
    }
  }
}

void Shape::add_right_half() {
  const auto mirrored = [](Step step) {
    for (Vec& point : step.points) point.x = -point.x;
    if (step.verb == 'O') step.points[1].x = -step.points[1].x;
    return step;
  };
  const auto starts = [](const Step& step) { return step.verb == 'M' || step.verb == 'O'; };
  const auto is_off_axis = [](const Step& step) {
    return step.verb != 'Z' && (step.verb == 'O' ? step.points.front() : step.points.back()).x != 0;
  };
  const std::vector<Step> left = std::exchange(steps_, {});
  for (auto first = left.begin(); first != left.end();) {
    const auto end = std::find_if(first + 1, left.end(), starts);
    steps_.insert(steps_.end(), first, end);
    if (first->points[0].x == 0 && (end - 1)->verb == 'Z') {
      steps_.pop_back();
      for (auto step = end - 2; step != first; --step) {
        Step back{step->verb, {step->points.rbegin() + 1, step->points.rend()}};
        back.points.push_back((step - 1)->points.back());
        steps_.push_back(mirrored(back));
      }
      steps_.emplace_back();
    } else if (std::any_of(first, end, is_off_axis)) {
      std::transform(first, end, std::back_inserter(steps_), mirrored);
    }
    first = end;
  }
}

std::vector<Vec> Shape::flattened() const {
  constexpr int pieces = 8;
  std::vector<Vec> line;
  for (const Step& step : steps_) {
    if (step.verb == 'M' || step.verb == 'Z') {
      line.push_back(step.verb == 'M' ? step.points[0] : line[0]);
      continue;
    }
    std::vector<Vec> controls = step.points;
    controls.insert(controls.begin(), line.back());
    for (int i = 1; i <= pieces; ++i) line.push_back(on_curve(controls, Fixed(i) / pieces));
  }
  return line;
}

Vec Shape::edge(Vec inside, Fixed degrees) const {
  const Vec ray = heading(degrees);
  const std::vector<Vec> line = flattened();
  Fixed nearest;
  for (std::size_t i = 0; i + 1 < line.size(); ++i) {
    const Fixed before = cross(ray, line[i] - inside);
    const Fixed after = cross(ray, line[i + 1] - inside);
    if ((before < 0) == (after < 0)) continue;
    const Vec hit = line[i] + (line[i + 1] - line[i]) * (before / (before - after)) - inside;
    const Fixed distance = hit.x * ray.x + hit.y * ray.y;
    if (distance > 0 && (nearest == 0 || distance < nearest)) nearest = distance;
  }
  return inside + ray * nearest;
}

std::string Shape::entry() const {
  if (is_blob()) {
    return fmt::format("blob = {{ at = {}, radius = {} }}", text(steps_[0].points[0]),
                       text(steps_[0].points[1]));
  }
  constexpr std::size_t longest_line = 100;
  std::vector<std::string> lines(1);
  for (const Step& step : steps_) {
    std::string piece(1, step.verb);
    for (const Vec point : step.points) piece += (piece.size() > 1 ? " " : "") + spaced(point);
    if (step.verb == 'O') piece = ellipse_data(step.points[0], step.points[1]);
    if (lines.back().size() + piece.size() > longest_line) lines.emplace_back();
    lines.back() += (lines.back().empty() ? "" : " ") + piece;
  }
  if (lines.size() == 1) return fmt::format("path = \"{}\"", lines[0]);
  return fmt::format("path = \"\"\"\n{}\"\"\"", fmt::join(lines, "\n"));
}

}  // namespace sprite::detail::seeded

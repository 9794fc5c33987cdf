#include <fmt/format.h>

#include <sprite/error.hpp>
#include <sprite/limits.hpp>
#include <sprite/path.hpp>

#include "core/decimal.hpp"
#include "core/numbers.hpp"

namespace sprite {
namespace {

class PathReader {
 public:
  explicit PathReader(std::string_view data) : data_(data) {}

  Path read() && {
    while (skip_separators()) {
      const char letter = data_[at_];
      if (std::string_view("MmLlHhVvCcSsQqTtAaZz").find(letter) == std::string_view::npos) {
        fail("expected a command, one of M L H V C S Q T A Z");
      }
      relative_ = letter >= 'a';
      char command = relative_ ? static_cast<char>(letter - 'a' + 'A') : letter;
      if (path_.empty() && command != 'M') fail("path data must start with M");
      ++at_;
      do {
        segment(command);
        if (path_.points().size() > limits::path_points) {
          fail(fmt::format("more than {} points", limits::path_points));
        }
        if (command == 'M') command = 'L';
      } while (command != 'Z' && number_follows());
    }
    return std::move(path_);
  }

 private:
  void segment(char command) {
    const Point from = path_.current();
    origin_ = relative_ ? from : Point{};
    const auto reflected = [&](char first, char second) {
      return previous_ == first || previous_ == second ? from * 2 - control_ : from;
    };
    switch (command) {
      case 'M':
        path_.move_to(point());
        break;
      case 'L':
        path_.line_to(point());
        break;
      case 'H':
        path_.line_to({origin_.x + number(), from.y});
        break;
      case 'V':
        path_.line_to({from.x, origin_.y + number()});
        break;
      case 'C':
      case 'S': {
        const Point first = command == 'C' ? point() : reflected('C', 'S');
        control_ = point();
        path_.cubic_to(first, control_, point());
        break;
      }
      case 'Q':
      case 'T':
        control_ = command == 'Q' ? point() : reflected('Q', 'T');
        path_.quad_to(control_, point());
        break;
      case 'A': {
        const Point radius{number(), number()};
        const double rotation = number() * detail::pi / 180;
        const bool large = flag();
        const bool clockwise = flag();
        path_.arc_to(radius, rotation, large, clockwise, point());
        break;
      }
      default:
        path_.close();
    }
    previous_ = command;
  }

  /// Returns whether anything is left.
  bool skip_separators() {
    at_ = std::min(data_.find_first_not_of(" \t\r\n\f,", at_), data_.size());
    return at_ < data_.size();
  }

  bool next_is(std::string_view characters) {
    return at_ < data_.size() && characters.find(data_[at_]) != std::string_view::npos;
  }

  bool number_follows() { return skip_separators() && next_is("+-.0123456789"); }

  double number() {
    skip_separators();
    const double sign = next_is("-") ? -1 : 1;
    if (next_is("+-")) ++at_;
    double value = 0;
    const auto [next, error] = detail::read_decimal(data_.substr(at_), value);
    if (!next_is(".0123456789") || error == std::errc::invalid_argument) fail("expected a number");
    if (error != std::errc{} || value > 1e9) fail("the number is out of range");
    at_ = static_cast<std::size_t>(next - data_.data());
    return sign * value;
  }

  Point point() { return origin_ + Point{number(), number()}; }

  /// Minifiers write flags with nothing between them.
  bool flag() {
    skip_separators();
    if (!next_is("01")) fail("expected an arc flag, 0 or 1");
    return data_[at_++] == '1';
  }

  [[noreturn]] void fail(std::string_view cause) const {
    if (at_ >= data_.size()) throw Error(fmt::format("the path data ends too soon: {}", cause));
    const std::string_view rest = data_.substr(at_, 12);
    const std::string near(rest.begin(),
                           std::ranges::find_if(rest, [](char c) { return c < ' ' || c > '~'; }));
    throw Error(fmt::format("bad path data at character {}{}: {}", at_ + 1,
                            near.empty() ? "" : " (\"" + near + "\")", cause));
  }

  std::string_view data_;
  std::size_t at_ = 0;
  Path path_;
  bool relative_ = false;
  Point origin_;
  Point control_;
  char previous_ = 0;
};

}  // namespace

Path parse_path(std::string_view data) { return PathReader(data).read(); }

}  // namespace sprite

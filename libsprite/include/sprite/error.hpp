#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include <sprite/api.hpp>

namespace sprite {

/// One thing wrong with an input.
struct SPRITE_API Problem {
  std::string file{};  ///< Empty when the input did not come from a file.
  int line = 0;        ///< From 1; 0 when unknown.
  int column = 0;      ///< From 1, in code points; 0 when unknown.
  std::string cause{};

  /// "file:line:column: cause", leaving out what is unknown.
  [[nodiscard]] std::string text() const;
};

/// What loading, naming and exporting throw. `what()` has one line for each problem.
class SPRITE_API Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause);
  explicit Error(Problem problem);
  /// `problems` must not be empty.
  explicit Error(std::vector<Problem> problems);

  [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
  [[nodiscard]] const std::string& file() const { return problems_.front().file; }
  [[nodiscard]] int line() const { return problems_.front().line; }
  [[nodiscard]] int column() const { return problems_.front().column; }
  [[nodiscard]] const std::string& cause() const { return problems_.front().cause; }

 private:
  std::vector<Problem> problems_;
};

}  // namespace sprite

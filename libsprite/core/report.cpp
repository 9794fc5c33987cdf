#include "core/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sprite/error.hpp>
#include <sprite/limits.hpp>

#include "core/names.hpp"

namespace sprite::detail {
namespace {

constexpr std::size_t most_findings = 100;

struct EnoughFindings : std::exception {};

}  // namespace

Report Report::operator[](std::string_view key) const {
  if (!is_root_ && !shared_) shared_ = std::make_shared<const Step>(last_);
  return {findings_, shared_, key};
}

void Report::add(std::string cause) const {
  std::vector<std::string> keys;
  for (const Step* step = is_root_ ? nullptr : &last_; step != nullptr; step = step->before.get())
    keys.insert(keys.begin(), step->key);
  findings_->push_back({std::move(keys), std::move(cause)});
  if (findings_->size() >= most_findings) throw EnoughFindings{};
}

bool Report::within(double value, double low, double high) const {
  if (value >= low && value <= high) return true;
  add(fmt::format("'{}' must be from {:g} to {:g}, not {:.10g}", is_root_ ? "value" : last_.key, low, high,
                  value));
  return false;
}

bool Report::within(Point position) const {
  return within(position.x, -limits::coordinate, limits::coordinate) &&
         within(position.y, -limits::coordinate, limits::coordinate);
}

bool Report::is_name(const std::string& name) const {
  if (trimmed(name).empty()) {
    add("a name cannot be empty");
  } else if (name.size() > limits::name_bytes) {
    add(fmt::format("a name can be at most {} bytes long", limits::name_bytes));
  } else if (std::ranges::any_of(trimmed(name), [](unsigned char c) { return c < ' ' || c == 0x7f; })) {
    add("a name cannot hold control characters");
  } else {
    return true;
  }
  return false;
}

std::vector<Finding> findings_of(const Check& check) {
  std::vector<Finding> findings;
  try {
    check(Report(findings));
  } catch (const EnoughFindings&) {
    findings.push_back({findings.back().keys, fmt::format("stopped after {} problems", most_findings)});
  }
  return findings;
}

void require(const Check& check) {
  const std::vector<Finding> findings = findings_of(check);
  if (findings.empty()) return;
  std::vector<Problem> problems;
  problems.reserve(findings.size());
  for (const auto& [keys, cause] : findings) {
    problems.push_back({.cause = keys.empty() || cause.starts_with("'" + keys.front() + "'")
                                     ? cause
                                     : fmt::format("{}: {}", fmt::join(keys, "."), cause)});
  }
  throw Error(std::move(problems));
}

}  // namespace sprite::detail

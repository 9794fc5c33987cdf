#include "progress.hpp"

#include <fmt/format.h>

#include <utility>

#include <sprite/console.hpp>
#include <sprite/error.hpp>

namespace sprite::cli {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

}  // namespace

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)), next_draw_(Clock::now() + 300ms), on_terminal_(errors_go_to_terminal()) {
  catch_interrupts();
}

ProgressBar::~ProgressBar() { clear(); }

Progress ProgressBar::callback() {
  return [this](double done) {
    if (was_interrupted()) throw Error("interrupted; no file was changed");
    if (on_terminal_ && Clock::now() >= next_draw_) show(done);
  };
}

void ProgressBar::clear() {
  if (std::exchange(drawn_, false)) (void)std::fputs("\r\033[K", stderr);
}

void ProgressBar::show(double done) {
  constexpr int width = 30;
  const std::string bar(static_cast<std::size_t>(done * width), '#');
  fmt::print(stderr, "\r{} [{:<{}}] {:3.0f}%", label_, bar, width, 100 * done);
  drawn_ = true;
  next_draw_ = Clock::now() + 80ms;
}

}  // namespace sprite::cli

#include "progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <utility>

#include <sprite/error.hpp>

namespace sprite::cli {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

std::atomic<bool> interrupted{false};

}  // namespace

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)), next_draw_(Clock::now() + 300ms), on_terminal_(isatty(STDERR_FILENO) == 1) {
  struct sigaction action{};
  action.sa_handler = [](int) { interrupted = true; };
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // What the caller ignores, as nohup does, stays ignored.
    struct sigaction before{};
    (void)sigaction(signal, nullptr, &before);
    if (before.sa_handler != SIG_IGN) (void)sigaction(signal, &action, nullptr);
  }
  (void)std::signal(SIGXFSZ, SIG_IGN);
}

ProgressBar::~ProgressBar() { clear(); }

Progress ProgressBar::callback() {
  return [this](double done) {
    if (interrupted) throw Error("interrupted; no file was changed");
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

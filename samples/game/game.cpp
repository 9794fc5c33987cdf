#include "game.hpp"

#include <array>
#include <sstream>

#include <sprite/files.hpp>

namespace game {
namespace {

constexpr std::array<std::string_view, 7> names{"left", "right", "stop", "jump", "let_go", "restart", "quit"};

}  // namespace

void Game::command(Command command) {
  if (!replaying_) return orders_.push_back({steps_, command});
  over_ = over_ || command == Command::quit;
}

void Game::steer(const sprite::Gesture& gesture) {
  using Kind = sprite::Gesture::Kind;
  const auto way = [&] {
    return stick_.x > 6 ? Command::right : stick_.x < -6 ? Command::left : Command::stop;
  };
  const Command before = way();
  if (gesture.kind == Kind::tap) {
    if (view.on_button(gesture.at)) return command(Command::restart);
    if (!thumb_) command(Command::jump);
  } else if (gesture.kind == Kind::press) {
    // While one finger steers, another need not lift to jump.
    if (thumb_) command(Command::jump);
  } else if (gesture.kind == Kind::drag && thumb_.value_or(gesture.pointer) == gesture.pointer) {
    thumb_ = gesture.pointer;
    stick_ = {std::clamp(stick_.x + gesture.delta.x, -24.0, 24.0), std::min(stick_.y + gesture.delta.y, 0.0)};
    if (stick_.y < -24) {
      stick_.y = 0;
      command(Command::jump);
    }
  } else if (thumb_ == gesture.pointer) {
    thumb_.reset();
    stick_ = {};
  }
  if (way() != before) command(way());
}

std::span<const sprite::PixelRect> Game::frame(double seconds) {
  for (const sprite::Gesture& gesture : pointers.take()) steer(gesture);
  const sprite::Tick tick = loop.advance(seconds);
  for (int i = 0; i < tick.steps && !over_; ++i, ++steps_) {
    for (; obeyed_ < orders_.size() && orders_[obeyed_].step <= steps_; ++obeyed_) {
      world.obey(orders_[obeyed_].command);
      over_ = over_ || orders_[obeyed_].command == Command::quit;
    }
    world.step(tick.substeps, tick.substep_seconds);
    view.react(world);
    over_ = over_ || (replaying_ && obeyed_ == orders_.size());
  }
  return view.draw(world, tick.alpha, loop.seconds() + tick.alpha * tick.step_seconds);
}

std::vector<Order> read_orders(const std::filesystem::path& file) {
  const std::string text = sprite::read_file(file, std::size_t{64} << 20);
  std::istringstream lines(text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0));
  std::vector<Order> orders;
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    std::istringstream words(line);
    if ((words >> std::ws).eof()) continue;
    std::int64_t step = -1;
    std::string name;
    words >> step >> name;
    const auto known = std::ranges::find(names, name);
    if (step < 0 || known == names.end() || !(words >> std::ws).eof()) {
      throw sprite::Error(
          sprite::Problem{file.string(), number, 0, "expected a step and a command, as in '120 jump'"});
    }
    const Order order{static_cast<std::uint64_t>(step), static_cast<Command>(known - names.begin())};
    orders.insert(std::ranges::upper_bound(orders, order.step, {}, &Order::step), order);
  }
  if (orders.empty()) throw sprite::Error(sprite::Problem{file.string(), 0, 0, "has no commands"});
  return orders;
}

void write_orders(const std::filesystem::path& file, const std::vector<Order>& orders) {
  std::ostringstream text;
  for (const auto& [step, command] : orders)
    text << step << ' ' << names[static_cast<std::size_t>(command)] << '\n';
  sprite::write_file(file, text.str());
}

}  // namespace game

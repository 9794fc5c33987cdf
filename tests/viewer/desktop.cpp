#include "desktop.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <fstream>
#include <thread>

#include "model/export.hpp"

namespace sprite::testing {
namespace {

using viewer::shell_word;

constexpr int skipped = 77;  ///< The exit status that tells meson so.

void skip_without_tools() {
  if (ScratchFolder().run("command -v Xvfb && command -v xdotool").status == 0) return;
  std::puts("Skipped: this needs Xvfb and xdotool.");
  (void)std::fflush(stdout);
  std::_Exit(skipped);
}

/// From a file of names and numbers, as under /proc. 0 if the name is not there.
std::int64_t number_after(const std::string& name, const std::string& file) {
  std::ifstream words(file);
  std::int64_t number = 0;
  for (std::string word; words >> word && word != name;) {
  }
  words >> number;
  return number;
}

/// Whether any thread on the machine but this one runs, or waits for a processor or a disk.
bool machine_is_busy() {
  return number_after("procs_running", "/proc/stat") > 1 || number_after("procs_blocked", "/proc/stat") > 0;
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
  constexpr int most_idle_looks = 3000;
  for (int idle_looks = 0; !condition();) {
    std::this_thread::sleep_for(std::chrono::milliseconds(15));
    if (!machine_is_busy() && ++idle_looks > most_idle_looks) return false;
  }
  return true;
}

Process::Process(const std::filesystem::path& folder, const std::string& command) {
  const std::string line = "cd " + shell_word(folder.string()) + " && exec " + command;
  const std::array<const char*, 4> arguments{"sh", "-c", line.c_str(), nullptr};
  REQUIRE(posix_spawnp(&id_, "sh", nullptr, nullptr, const_cast<char* const*>(arguments.data()), environ) ==
          0);
}

Process::~Process() {
  if (exit_status()) return;
  kill(id_, SIGTERM);
  waitpid(id_, nullptr, 0);
}

std::optional<int> Process::exit_status() {
  int status = 0;
  if (!status_ && waitpid(id_, &status, WNOHANG) == id_)
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  return status_;
}

std::int64_t Process::sleeps() const {
  return number_after("voluntary_ctxt_switches:", fmt::format("/proc/{}/status", id_));
}

Desktop::Desktop(int width, int height, int dpi) {
  skip_without_tools();
  folder.write("display", "");
  folder.write("resources", fmt::format("Xft.dpi: {}\n", dpi));
  server_ =
      std::make_unique<Process>(folder.path(), fmt::format("Xvfb -displayfd 5 -screen 0 {}x{}x24 -fbdir . "
                                                           "-nolisten tcp -noreset -r 5>display 2>/dev/null",
                                                           width, height));
  REQUIRE(eventually([&] { return folder.read("display").ends_with('\n'); }));
  display_ = fmt::format("DISPLAY=:{}", std::stoi(folder.read("display")));
}

std::string Desktop::viewer_command(const std::string& arguments) const {
  // The OpenGL driver is unloaded with memory still allocated, which a leak check cannot tell from ours.
  return fmt::format(
      "env {} XENVIRONMENT=resources SDL_VIDEODRIVER=x11 LSAN_OPTIONS=detect_leaks=0 \"$SPRITE_VIEWER\" "
      "--stats state.json {}",
      display_, arguments);
}

Outcome Desktop::run_viewer(const std::string& arguments) const {
  return folder.run(viewer_command(arguments));
}

void Desktop::start_viewer(const std::string& arguments) {
  viewer_ = std::make_unique<Process>(folder.path(), viewer_command("--follow " + arguments));
  REQUIRE(eventually([&] { return state("/shown").is_number() || viewer().exit_status(); }));
  REQUIRE(!viewer().exit_status());
  // There is no window manager to give it the keyboard.
  xdotool("search --sync --onlyvisible --name sprite-viewer windowfocus --sync mousemove 500 20");
}

nlohmann::json Desktop::state(const std::string& pointer) const {
  if (!std::filesystem::exists(folder / "state.json")) return {};
  const nlohmann::json all = nlohmann::json::parse(folder.read("state.json"));
  const nlohmann::json::json_pointer place(pointer);
  return all.contains(place) ? all[place] : nlohmann::json();
}

bool Desktop::becomes(const std::string& pointer, const nlohmann::json& value) const {
  if (eventually([&] { return state(pointer) == value; })) return true;
  MESSAGE(pointer, " is ", state(pointer).dump());
  return false;
}

Image Desktop::screen() const {
  // An XWD file: big-endian words, then a colour table of 12 bytes an entry, then the rows.
  const std::string dump = folder.read("Xvfb_screen0");
  const auto word = [&](std::size_t index) {
    std::size_t value = 0;
    for (const unsigned char byte : dump.substr(4 * index, 4)) value = value << 8 | byte;
    return value;
  };
  Image image(word(4), word(5));
  const std::size_t bytes = 4 * word(4) * word(5);
  const std::size_t start = word(0) + 12 * word(19);
  REQUIRE(start + bytes <= dump.size());
  cairo_surface_flush(image.surface());
  std::memcpy(cairo_image_surface_get_data(image.surface()), &dump[start], bytes);
  cairo_surface_mark_dirty(image.surface());
  return image;
}

void Desktop::xdotool(const std::string& arguments) const {
  REQUIRE(folder.run(display_ + " xdotool " + arguments).status == 0);
}

void Desktop::point_at(const std::string& control, double along) const {
  INFO(control);
  nlohmann::json box;
  REQUIRE(eventually([&] { return (box = state("/controls")[control]).is_array(); }));
  const auto [x, y, width, height] = box.get<std::array<int, 4>>();
  // The window is the size of the screen.
  xdotool(fmt::format("mousemove {} {}", x + static_cast<int>(along * (width - 1)), y + height / 2));
}

void Desktop::click(const std::string& control, double along) const {
  point_at(control, along);
  xdotool("mousedown 1 mouseup 1");
}

void Desktop::type(const std::string& control, const std::string& text) const {
  click(control);
  xdotool("type --delay 0 " + shell_word(text));
  xdotool("key Return");
}

}  // namespace sprite::testing

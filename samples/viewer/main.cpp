#include <fmt/format.h>

#include <thread>

#include <sprite/files.hpp>
#include <sprite/png.hpp>

#include "arguments.hpp"
#include "moves_argument.hpp"
#include "ui/views.hpp"

namespace sprite::viewer {
namespace {

struct Arguments {
  void declare(cli::Command& command);

  std::vector<std::string> characters;
  std::string view = "gallery";
  std::optional<std::string> clip;
  std::optional<std::string> facing;
  cli::MovesArgument moves;
  bool effects = true;
  bool portrait = false;
  bool pixel = false;
  bool turnaround = false;
  std::optional<int> crowd;
  std::optional<int> max_frames;
  std::optional<double> max_pixels;
  bool paused = false;
  bool plain_cairo = false;
  int width = 1440;
  int height = 900;
  std::optional<double> ui_scale;
  std::optional<int> quit_after;
  std::string screenshot;
  std::string stats;
  bool follow = false;
};

void Arguments::declare(cli::Command& command) {
  command.option("character", characters, "Built-in names or character files (default: all the built-ins)")
      .value_name("");
  command.option("--view", view, "gallery (the default), studio or crowd")
      .value_name("NAME")
      .choices({view_names.begin(), view_names.end()});
  command.option("--clip", clip, "The clip to play, or two as in run+shoot (default: walk)")
      .value_name("NAME");
  moves.declare(command);
  command.flag("!--no-effects", effects, "Start with the clips' effects and flashes off");
  command.flag("--portrait", portrait, "Start with portraits");
  command.flag("--pixel", pixel, "Start with pixel art on");
  command.option("--facing", facing, "Which way to face, such as down or up_left (default: right)")
      .value_name("NAME");
  command.flag("--turnaround", turnaround, "Show every facing");
  command.flag("--paused", paused, "Start paused");
  command.option("--crowd", crowd, "Characters in the crowd (default: 500)")
      .value_name("N")
      .range(1, Crowd::max_count);
  command.flag("--plain-cairo", plain_cairo, "Paint the crowd with Cairo alone");
  command.option("--max-frames", max_frames, "The cache's limit on frames (default: 4096)")
      .value_name("N")
      .range(1, 1e9);
  command.option("--max-pixels", max_pixels, "The cache's limit on pixels (default: 32000000)")
      .value_name("N")
      .range(1, 1e12);
  command.option("--width", width, "Of the window, before scaling (default: 1440)")
      .value_name("N")
      .range(960, 8192);
  command.option("--height", height, "Of the window, before scaling (default: 900)")
      .value_name("N")
      .range(600, 8192);
  command.option("--ui-scale", ui_scale, "Size of the interface (default: as the screen needs)")
      .value_name("N")
      .range(0.5, 4);
  command.option("--quit-after", quit_after, "Quit after so many frames, each 1/60 s later than the last")
      .value_name("FRAMES")
      .range(1, 1e9);
  command.option("--screenshot", screenshot, "Write the last frame as a PNG file").value_name("FILE.png");
  command.option("--stats", stats, "Write the cache's counters and the viewer's state on quitting")
      .value_name("FILE.json");
  command.flag("--follow", follow, "Write the --stats file after every frame too");
}

void apply(const Arguments& arguments, Model& model) {
  model.set_effects(arguments.effects);
  if (arguments.portrait) model.set_portrait(true);
  model.set_pixel(arguments.pixel);
  if (arguments.clip) model.choose_clip(*arguments.clip);
  model.view = static_cast<View>(std::ranges::find(view_names, arguments.view) - view_names.begin());
  if (arguments.facing) model.gallery.facing = model.studio.settings.facing = facing_named(*arguments.facing);
  model.gallery.turnaround = model.studio.settings.turnaround = arguments.turnaround;
  model.playing = !arguments.paused;
  model.crowd.settings.count = arguments.crowd.value_or(model.crowd.settings.count);
  if (arguments.plain_cairo) model.crowd.toggle(Painter::cairo);
  if (arguments.max_frames) model.cache.max_frames = *arguments.max_frames;
  if (arguments.max_pixels) model.cache.max_pixels = static_cast<std::uint64_t>(*arguments.max_pixels);
}

/// The window and its frames. It draws only while something moves or the user acts, and otherwise sleeps.
class Loop {
 public:
  Loop(const Arguments& arguments, Model& model)
      : arguments_(arguments),
        model_(model),
        window_(arguments.width, arguments.height, arguments.ui_scale, !scripted()),
        shell_(model) {}

  void run() {
    for (bool last = false; !last;) {
      const bool awake = scripted() || (!window_.minimized() && (unsettled_ > 0 || model_.busy()));
      const Input input = window_.take_input(awake ? 0 : model_.waiting() ? Cast::poll_seconds : 0.5);
      if (poll() || input.any) unsettled_ = frames_to_settle;
      if (!awake) last_frame_at_ = clock_.seconds() - window_.refresh_seconds();
      if (awake || unsettled_ == frames_to_settle) last = draw_frame(input);
    }
  }

 private:
  /// Dear ImGui takes a few frames to size pop-ups and scroll bars.
  static constexpr int frames_to_settle = 3;
  /// After a stall, the animation goes on from about where it was.
  static constexpr double longest_step = 0.25;

  [[nodiscard]] bool scripted() const { return arguments_.quit_after.has_value(); }

  bool poll() {
    const double now = clock_.seconds();
    if (now - polled_at_ < 0.9 * Cast::poll_seconds) return false;
    polled_at_ = now;
    return model_.poll(now);
  }

  /// Returns whether it was the last.
  bool draw_frame(const Input& input) {
    const double start = clock_.seconds();
    const double elapsed = start - std::exchange(last_frame_at_, start);
    const double seconds = scripted() ? 1.0 / 60 : std::min(elapsed, longest_step);
    Desk& desk = shell_.desk;
    desk.ui.theme.update(window_.density());
    window_.begin_frame(seconds);
    model_.begin_frame(seconds);
    const bool last = shell_.draw(input) || ++frames_ == arguments_.quit_after;
    window_.render(ink::to_color(ink::ground));
    if (model_.playing) desk.frame_seconds.add(elapsed);
    model_.end_frame(seconds);
    unsettled_ = desk.ui.theme.lacking() ? frames_to_settle : std::max(unsettled_ - 1, 0);

    FileBatch files;
    if (last && !arguments_.screenshot.empty())
      files.add(arguments_.screenshot, encode_png(window_.capture().surface()));
    window_.present();
    if ((last || arguments_.follow) && !arguments_.stats.empty())
      files.add(arguments_.stats, model_.report(desk.ui.controls));
    files.commit();
    // Not every driver waits for the screen.
    if (!scripted())
      std::this_thread::sleep_for(
          std::chrono::duration<double>(start + 0.97 * window_.refresh_seconds() - clock_.seconds()));
    return last;
  }

  const Arguments& arguments_;
  Model& model_;
  Window window_;
  Shell shell_;
  Stopwatch clock_;
  double last_frame_at_ = 0;
  double polled_at_ = 0;
  std::int64_t frames_ = 0;
  int unsettled_ = frames_to_settle;
};

void view(const Arguments& arguments) {
  if (arguments.follow && arguments.stats.empty()) throw cli::UsageError("--follow needs --stats");
  Model model(arguments.characters, arguments.quit_after.has_value(),
              {arguments.moves.files.begin(), arguments.moves.files.end()});
  apply(arguments, model);
  Loop(arguments, model).run();
}

}  // namespace
}  // namespace sprite::viewer

int main(int argc, char** argv) {
  sprite::cli::Command program(
      "sprite-viewer",
      "Shows characters, reloads their files as you save them, and shows the frame cache at work.",
      "  sprite-viewer\n"
      "  sprite-viewer pip.toml --view studio\n"
      "  sprite-viewer --max-frames 16 --quit-after 120 --stats stats.json");
  sprite::viewer::Arguments arguments;
  arguments.declare(program);
  program.on_run([&] { sprite::viewer::view(arguments); });
  return program.run(argc, argv);
}

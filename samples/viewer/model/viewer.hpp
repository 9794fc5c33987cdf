#pragma once

#include <array>
#include <cstdint>
#include <future>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "model/cache_monitor.hpp"
#include "model/crowd.hpp"
#include "model/export_job.hpp"
#include "model/gallery.hpp"
#include "model/studio.hpp"

namespace sprite::viewer {

enum class View : std::uint8_t { gallery, studio, crowd };
inline constexpr std::array view_names{"Gallery", "Studio", "Crowd"};

/// A line for the user about something that just happened.
struct Notice {
  std::string text;
  bool failed = false;
  int polls_left = 0;
};

/// All that the viewer knows and does. It has no window: the interface reads it, changes it and shows its
/// picture.
class Viewer {
 public:
  static constexpr double poll_seconds = 0.1;

  /// Built-in names or files; with none, every built-in. Throws `Error`.
  Viewer(const std::vector<std::string>& characters, const RendererOptions& options);
  Viewer(const Viewer&) = delete;
  Viewer& operator=(const Viewer&) = delete;

  View view = View::gallery;
  bool playing = true;
  bool inspecting = true;
  bool exporting = false;  ///< Whether the export dialog is open.
  bool quitting = false;
  ExportSettings export_settings;

  [[nodiscard]] const Cast& cast() const { return cast_; }
  /// The one in the studio.
  [[nodiscard]] std::size_t selected() const { return selected_; }
  [[nodiscard]] const Member& member() const { return cast_[selected_]; }
  [[nodiscard]] Gallery& gallery() { return gallery_; }
  [[nodiscard]] Studio& studio() { return studio_; }
  [[nodiscard]] const Studio& studio() const { return studio_; }
  [[nodiscard]] Crowd& crowd() { return crowd_; }
  [[nodiscard]] const Crowd& crowd() const { return crowd_; }
  [[nodiscard]] const Renderer& renderer() const { return renderer_; }
  [[nodiscard]] const DecorStore& decor() const { return backdrops_.store(); }
  [[nodiscard]] const CacheMonitor& monitor() const { return monitor_; }
  [[nodiscard]] const std::optional<Notice>& notice() const { return notice_; }
  /// For the window: the view, and what it shows.
  [[nodiscard]] std::string title() const;

  /// The clips on offer: the studio's character's there, and elsewhere everybody's.
  [[nodiscard]] std::vector<std::string> clip_names() const;
  [[nodiscard]] const std::string& clip() const {
    return view == View::studio ? studio_.clip().name() : clip_;
  }
  /// Plays a clip from its start. Those that lack it play their first.
  void play(const std::string& clip);

  // What fails in these becomes the notice.

  /// Takes a member into the studio.
  void open(std::size_t member);
  /// Adds a character file to the cast, unless it is there, and opens it.
  void add(const std::string& file);
  /// Opens the character of a seed, in place of any other that was not saved.
  void roll(const std::string& seed);
  /// The same with a new seed.
  void roll();
  /// Saves the studio's rolled character.
  void save(const std::string& file);
  [[nodiscard]] ExportJob export_job() const { return {member(), studio_, export_settings}; }
  /// Runs that on another thread, unless one is running.
  void start_export();
  [[nodiscard]] bool export_running() const { return export_.valid(); }

  void configure_cache(const RendererOptions& options);
  /// Raises the limits to the monitor's cure.
  void cure_cache();
  /// Empties it and zeroes its counters.
  void reset_cache();

  /// Starts a frame, `seconds` after the last.
  void advance(double seconds);
  /// Brings the picture up to date, and returns the parts that changed. When nothing that it shows has
  /// changed, nothing is drawn and the cache is not touched.
  std::span<const PixelRect> paint(int width, int height, double density);
  [[nodiscard]] const Image& picture() const;

  /// Looks for saved files and finished work, and returns whether there is anything new to show. Call it
  /// every `poll_seconds`.
  bool poll();
  /// Whether another frame would differ from the last with no input.
  [[nodiscard]] bool animating() const { return playing || unfinished_; }

 private:
  /// All that the picture depends on.
  struct Shot {
    View view = View::gallery;
    PixelRect canvas;
    double density = 0;
    std::uint64_t revision = 0;
    double time = 0;
    double studio_time = 0;
    double scroll = 0;
    StudioSettings studio;
    CrowdSettings crowd;

    friend bool operator==(const Shot&, const Shot&) = default;
  };

  [[nodiscard]] Shot shot(const PixelRect& canvas, double density) const;
  void tell(std::string text, bool failed = false);
  /// Runs `action`, and tells of an `Error`.
  void attempt(const std::function<void()>& action);
  void refresh_studio();
  bool poll_files();

  Cast cast_;
  std::size_t selected_ = 0;
  std::string clip_ = "idle";
  double time_ = 0;
  double elapsed_ = 0;  ///< Since the frame before.
  std::mt19937 dice_{std::random_device{}()};
  std::optional<Notice> notice_;

  Renderer renderer_;
  Backdrops backdrops_;
  CacheMonitor monitor_;
  Gallery gallery_;
  Studio studio_;
  Crowd crowd_;

  Image canvas_{1, 1};
  std::uint64_t revision_ = 0;  ///< Counts the changes that no other field of a shot shows.
  Shot painted_;
  bool unfinished_ = false;  ///< Whether the bake budget left something out of the picture.
  Workload workload_;
  std::vector<PixelRect> changed_;
  std::future<std::vector<std::filesystem::path>> export_;
};

}  // namespace sprite::viewer

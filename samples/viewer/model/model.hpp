#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <future>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/cache_watch.hpp"
#include "model/cast.hpp"
#include "model/clip_menu.hpp"
#include "model/crowd.hpp"
#include "model/export.hpp"
#include "model/gallery.hpp"
#include "model/studio.hpp"

namespace sprite::viewer {

enum class View : std::uint8_t { gallery, studio, crowd };
constexpr std::array<std::string_view, 3> view_names{"gallery", "studio", "crowd"};

struct CacheSettings {
  std::size_t max_frames = RendererOptions().max_frames;
  std::uint64_t max_pixels = RendererOptions().max_pixels;
  bool cache = true;
  bool guard = true;
  bool budget = false;
  double budget_ms = 2;

  friend bool operator==(const CacheSettings&, const CacheSettings&) = default;
};

struct ExportSettings {
  enum class Clips : std::uint8_t { usual, all, current };

  std::string folder = "out";
  std::string format = SheetOptions().format;
  Clips clips = Clips::usual;
  int directions = 0;   ///< 4 or 8; with 0, the sheet has the studio's facing and flip.
  bool mirror = false;  ///< With directions, leaves the left facings to the game.
  std::optional<PageImage> image{};
  double quality = 100;  ///< Of WebP pages, which are lossless at 100.
  StickerSettings sticker{};
  bool separate = false;  ///< Lets the game take off the accessories that are worn.

  [[nodiscard]] bool is_sheet() const { return format != sticker_format && format != svg_format; }
  /// Whether the format is a sheet that has a use for this field of `SheetOptions`.
  [[nodiscard]] bool takes(const std::string& option) const {
    return is_sheet() && sheet_option_refusal(format, option).empty();
  }
};

/// The latest thing worth telling.
struct Notice {
  std::string text;
  bool bad = false;
};

/// All that the viewer knows and does, apart from its window.
class Model {
 public:
  /// With no characters, opens the built-ins. If `repeatable`, nothing but the timings depends on the clock
  /// or on other threads. Every character gets the `moves`. Throws `Error`.
  Model(const std::vector<std::string>& characters, bool repeatable,
        const std::vector<std::filesystem::path>& moves = {});
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  /// Reloads files and collects a finished export. Returns whether there is something new to show.
  bool poll(double now);
  /// Moves the current view on by `seconds` unless paused, and applies `cache`.
  void begin_frame(double seconds);
  /// Paints the current view, which was laid out for the same size, unless the image shows it already: so
  /// while paused, nothing touches the cache. Returns whether it painted.
  bool paint(Image& image, double density, const Color& background);
  /// Notes what the frame did to the cache.
  void end_frame(double seconds);
  /// Whether another frame would differ from the last, with no input.
  [[nodiscard]] bool busy() const;

  /// Whether `poll` has anything to wait for.
  [[nodiscard]] bool waiting() const { return cast.watching() || exporting(); }

  /// For the gallery and the studio. Throws `Error` if no member has it.
  void choose_clip(const std::string& name);
  /// Of the gallery or the studio, whichever is in view.
  [[nodiscard]] ClipMenu clip_menu() const;
  void show_clip(const std::string& name);
  /// For every view, and for exports.
  void set_effects(bool on);
  /// Also goes to a clip that suits.
  void set_portrait(bool on);
  void set_pixel(bool on);
  /// Turns the figures of the current view by so many eighths, clockwise.
  void turn(int eighths);
  /// Pauses, and steps the studio.
  void step(int frames);
  [[nodiscard]] bool has_builtins() const { return has_builtins_; }

  // These tell of failure in `notice`.
  void open(const std::string& name_or_path);
  void open_builtins();
  void roll(const Seed& seed);
  void save(const std::string& file);
  void start_export();
  /// Runs the export that was last refused again, replacing the files that were in its way.
  void force_export();

  /// Puts a member in the studio.
  void select(std::size_t index);
  [[nodiscard]] std::size_t selected() const { return selected_; }
  [[nodiscard]] const Member& member() const { return cast.members()[selected_]; }
  /// Of the studio's character, with its current settings.
  [[nodiscard]] Export current_export() const;
  /// The files that kept the last export from writing, for as long as its settings are the current ones.
  [[nodiscard]] std::vector<std::string> files_in_the_way() const;
  [[nodiscard]] bool exporting() const { return export_job_.valid(); }

  [[nodiscard]] Advice advice() const { return advise(renderer.options(), planner_.plan(), history); }
  void follow_advice();
  void reset_stats();

  /// The counters and the state, as JSON. `controls` says where each is in the window.
  [[nodiscard]] std::string report(const std::map<std::string, PixelRect>& controls) const;

  Cast cast;
  Renderer renderer;
  Gallery gallery;
  Studio studio;
  Crowd crowd;
  CacheHistory history;
  CacheSettings cache;
  ExportSettings export_settings;
  View view = View::gallery;
  bool playing = true;
  Notice notice;

 private:
  /// All that a picture depends on.
  struct Picture {
    std::string summary;
    std::pair<Facing, bool> gallery;  ///< Its facing and turnaround.
    Studio::Settings studio;
    Crowd::Settings crowd;

    friend bool operator==(const Picture&, const Picture&) = default;
  };

  void attempt(const std::function<void()>& action);
  void run_export(const Export& job);
  void collect_export();
  void apply_cache_settings();
  void show_change(const Cast::Change& change);

  bool repeatable_;
  bool has_builtins_;
  std::size_t selected_ = 0;
  std::uint64_t frames_shown_ = 0;
  std::optional<std::pair<CacheSettings, bool>> applied_;
  Picture painted_;
  Planner planner_;
  std::string exported_command_;
  std::vector<std::string> in_the_way_;
  std::future<std::string> export_job_;
};

}  // namespace sprite::viewer

#pragma once

#include <string>
#include <vector>

#include "model/model.hpp"
#include "ui/widgets.hpp"
#include "ui/window.hpp"

// The parts of the window. They draw the model and pass on what the user does; they decide nothing
// themselves.

namespace sprite::viewer {

/// What every part works with.
struct Desk {
  /// Has the model paint the current view into `area`.
  void show_picture(const Area& area, float rounding);

  Model& model;
  Widgets ui{};
  Canvas picture{};
  Series frame_seconds{};  ///< From each frame to the next, while playing.
};

/// A list of the facings and a switch for the turnaround, cut from the left of `row`. `view` starts their
/// names.
void draw_facing_picker(Widgets& ui, const std::string& view, Area& row, Facing& facing, bool& turnaround);
constexpr float facing_picker_width = 226;

/// The lists of the clip's group and of a second clip for the upper body, and switches for the look,
/// likewise.
void draw_clip_options(Desk& desk, const std::string& view, Area& row);
constexpr float clip_options_width = 448;

void draw_gallery(Desk& desk, Area area);
void draw_crowd(Desk& desk, Area area);
/// The stage, the timeline and the curves.
void draw_studio(Desk& desk, Area area);

/// The studio's side panel: which character, how it is dressed, and export.
class StudioPanel {
 public:
  void draw(Desk& desk, Area area);
  /// Shows a character from a new seed.
  void roll(Model& model);

 private:
  void draw_source(Desk& desk, Area& flow);
  void draw_seed(Desk& desk, Area& flow);

  int tab_ = 0;
  Seed seed_;
  std::vector<Seed> earlier_seeds_;
  std::string suggested_file_;
  std::string file_;
};

class Inspector {
 public:
  void draw(Desk& desk, Area area);

 private:
  struct Thumbnail {
    Frame frame;
    std::string title;
    std::string key;
    bool rebaked = false;
    std::optional<Facing> facing{};
  };

  void refresh(const Model& model);
  void draw_lists(Desk& desk, Area area);
  void draw_thumbnails(Desk& desk, Area& flow);
  void draw_totals(Desk& desk, Area& flow) const;

  int tab_ = 0;
  // Copies, taken a few times a second: slow enough to read.
  std::vector<CacheEntry> entries_;
  std::vector<ClipUsage> usage_;
  std::vector<Thumbnail> thumbnails_;
  int age_ = 0;
  int refreshed_tab_ = -1;
  Canvas sheet_;
  std::vector<std::uint64_t> sheet_shows_;
};

/// The whole window.
class Shell {
 public:
  explicit Shell(Model& model) : desk{model} {}

  /// Returns whether the user asked to quit.
  bool draw(const Input& input);

  Desk desk;

 private:
  bool press(const SDL_Keysym& key);
  void draw_top_bar(Area bar);

  bool inspecting_ = true;
  StudioPanel studio_panel_;
  Inspector inspector_;
};

}  // namespace sprite::viewer

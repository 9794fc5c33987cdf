#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sprite/overlay.hpp>
#include <sprite/plan.hpp>

#include "model/cast.hpp"
#include "model/numbers.hpp"
#include "model/painting.hpp"

namespace sprite::viewer {

/// One number of the pose over a whole clip.
struct PoseCurve {
  PoseChannel channel;
  std::vector<double> values;  ///< At even steps, from the clip's start to its end.
};

/// The channels that a clip moves or holds away from rest.
std::vector<PoseCurve> curves_of(const Clip& clip);

enum class Backdrop : std::uint8_t { meadow, checker, plain };

/// One character, close up.
class Studio {
 public:
  static constexpr double min_scale = 1.0 / 32;
  static constexpr double max_scale = 16;

  /// How the character is shown.
  struct Settings {
    double scale = 4;  ///< Units of the interface to a design unit, and the scale of exports.
    bool fit = true;   ///< Whether `scale` follows the size of the view.
    Facing facing = Facing::right;
    bool turnaround = false;  ///< Shows all eight facings at once.
    bool flip = false;
    bool onion = false;
    bool joints = false;
    bool sockets = false;
    bool boxes = false;
    bool compare = false;  ///< Shows the uncached figure beside the cached one.
    Backdrop backdrop = Backdrop::meadow;
    Color color = rgb(0x3d4466);  ///< Of the plain backdrop.

    friend bool operator==(const Settings&, const Settings&) = default;
  };

  explicit Studio(const Member& member);

  /// Shows another character, or a new version of this one. The clip, the time and as much of the outfit as
  /// still fits are kept.
  void show(const Member& member);
  /// Leaves out what the character does not have. Effects and pixel art stay as the member has them.
  void dress(LookOptions outfit);
  void set_color(const std::string& name, const Color& color);
  void toggle_accessory(const std::string& name);
  [[nodiscard]] const LookOptions& outfit() const { return outfit_; }
  [[nodiscard]] const Look& look() const { return look_; }

  /// Starts a clip. A name that the character lacks changes nothing.
  void play(std::string_view clip);
  void advance(double seconds);
  /// To a phase from 0 to 1.
  void scrub(double phase);
  /// To the start of a later or an earlier frame, wrapping round.
  void step(int frames);
  [[nodiscard]] std::vector<std::string> clip_names() const;
  [[nodiscard]] const Clip& clip() const { return clip_; }
  [[nodiscard]] double time() const { return time_; }
  [[nodiscard]] Sample sample() const { return clip_.sample(time_); }
  [[nodiscard]] const std::vector<PoseCurve>& curves() const { return curves_; }

  /// To the next step of the ladder, up or down.
  void zoom(bool in);
  /// Sets the scale to suit a view of this size in pixels, if `settings.fit` asks for that.
  void lay_out(int width, int height, double density);
  void paint(const Easel& easel);
  /// What a pane of the view shows: one figure, or the eight of a turnaround in reading order.
  [[nodiscard]] std::vector<Instance> figures_in(const Rect& pane) const;
  [[nodiscard]] std::vector<PlanItem> demand() const;

  Settings settings;
  double speed = 1;
  Series cached_seconds;  ///< What drawing the figure took, while comparing.
  Series uncached_seconds;

 private:
  void measure();
  [[nodiscard]] Instance figure_in(const Rect& cell, Facing facing) const;
  void paint_backdrop(const Easel& easel, const Rect& pane, double ground) const;
  void paint_onion(const Easel& easel, const Instance& figure) const;
  void paint_anatomy(const Easel& easel, const Rect& pane, const Anatomy& anatomy) const;

  Look look_;
  LookOptions outfit_;
  Rect at_rest_;                                     ///< From the side.
  Rect extent_;                                      ///< What the stage makes room for.
  std::optional<std::pair<Clip, Facing>> measured_;  ///< For `extent_`.
  Clip clip_;
  std::vector<PoseCurve> curves_;
  double time_ = 0;
  double density_ = 1;
};

}  // namespace sprite::viewer

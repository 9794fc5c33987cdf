#pragma once

#include <cairo.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/clip.hpp>
#include <sprite/color.hpp>
#include <sprite/definition.hpp>
#include <sprite/frame.hpp>
#include <sprite/geometry.hpp>

namespace sprite {

namespace detail {
struct CharacterData;
struct LookData;
}  // namespace detail

class Character;
struct Anatomy;

struct LookOptions {
  std::string skin{};  ///< Empty or "default" for the character's own palette.
  /// Palette entries to replace, after the skin. `ink`, `outline`, `ring` and `shade` always exist.
  std::vector<std::pair<std::string, std::string>> colors{};
  /// Accessories; their order does not matter. A character with traits also takes pieces, each in place of
  /// what is in its slot, and "SLOT=none" to take something off.
  std::vector<std::string> wear{};
  std::optional<double> outline{};  ///< Replaces the character's outline width.
  std::optional<double> ring{};
  bool effects = true;  ///< False leaves out the clips' effects and flashes.
  bool pixel = false;   ///< Draws it as pixel art (docs/pixel-art.md).
  /// For pixel art: the side of one of its pixels, in pixels of a bake or in user units of a draw. The figure
  /// is as large as its scale says, so the art has `scale / zoom` pixels to a unit. At 0 it is 1 for a bake,
  /// and for a draw the whole number nearest to the scale.
  int zoom = 0;
  /// The only colours that pixel art may use, as from `load_palette`. Giving any implies `pixel`.
  std::vector<Color> palette{};
  /// Shows head and shoulders in a square of `portrait_size`, whose bottom edge has the origin in its middle.
  bool portrait = false;
};

/// The side of every portrait, in design units.
inline constexpr double portrait_size = 64;

/// A character with its colours and outfit chosen. A cheap immutable handle, safe to share among threads.
/// Looks of one character that give the same colours and outfit are equal, and share cached frames.
class SPRITE_API Look {
 public:
  explicit Look(std::shared_ptr<const detail::LookData> data) : data_(std::move(data)) {}

  /// The same for equal looks, and never reused in a process.
  [[nodiscard]] std::uint64_t id() const;
  [[nodiscard]] Character character() const;
  [[nodiscard]] const Palette& palette() const;
  [[nodiscard]] const Outline& outline() const;
  /// Its accessories, then the changes to its character's pieces. As `wear`, they give this look again.
  [[nodiscard]] const std::vector<std::string>& worn() const;
  /// Whether it is drawn as pixel art.
  [[nodiscard]] bool pixel() const;
  /// As it was given in `LookOptions`.
  [[nodiscard]] int zoom() const;
  [[nodiscard]] bool portrait() const;

  /// What it fights with: what it holds, or else what the character has.
  [[nodiscard]] Weapon weapon() const;
  /// As the character's, but as they are played with that weapon. A portrait's `clips` are the expressions.
  [[nodiscard]] const std::vector<Clip>& clips() const;
  [[nodiscard]] Clip clip(std::string_view name) const;
  [[nodiscard]] std::optional<Clip> find_clip(std::string_view name) const;
  /// As the character's, but the attack box covers the weapon, and the `muzzle` socket is on it.
  [[nodiscard]] Anatomy anatomy(const Pose& pose) const;
  /// The same for the frame that `bake` gives at `scale`: the joints of pixel art are snapped to its grid.
  [[nodiscard]] Anatomy anatomy(const Pose& pose, double scale) const;

  /// Draws the figure about the origin with plain Cairo calls, without sticker outline or flash. On a PDF or
  /// SVG surface it stays vector art. Throws `Error` if a painter fails.
  void paint(cairo_t* cr, const Pose& pose) const;

  [[nodiscard]] const detail::LookData& data() const { return *data_; }
  friend bool operator==(const Look&, const Look&) = default;

 private:
  std::shared_ptr<const detail::LookData> data_;
};

/// A joint or a socket in a pose.
struct Marker {
  std::string name{};
  Point at{};
  double angle = 0;      ///< Radians, clockwise on screen.
  std::string parent{};  ///< The joint it hangs on; empty for the root.
  /// How far it is toward the viewer from the middle of the feet. What is below 0 is behind the trunk.
  double depth = 0;
  bool flip = false;  ///< What is attached here is mirrored, before it is turned by `angle`.
};

struct Box {
  std::string name{};
  Rect rect{};
};

/// What a game needs to know of a pose, in design units about the feet.
struct SPRITE_API Anatomy {
  std::vector<Marker> joints{};
  std::vector<Marker> sockets{};
  std::vector<Box> boxes{};  ///< Only those active in the pose.

  /// Null if there is none of that name.
  [[nodiscard]] const Marker* joint(std::string_view name) const;
  [[nodiscard]] const Marker* socket(std::string_view name) const;
  [[nodiscard]] const Box* box(std::string_view name) const;
  /// The same in another space, such as that of `Placement::transform()`.
  [[nodiscard]] Anatomy transformed(const Transform& by) const;
};

/// A cheap immutable handle, safe to share among threads. Names match whatever their letter case, and are
/// given back as they were typed. An unknown one throws `Error`.
class SPRITE_API Character {
 public:
  explicit Character(std::shared_ptr<const detail::CharacterData> data) : data_(std::move(data)) {}

  [[nodiscard]] const std::string& name() const;
  [[nodiscard]] Body body() const;
  /// The 14 basic clips, then the character's own.
  [[nodiscard]] const std::vector<Clip>& clips() const;
  /// The names of those, then of the other stock clips.
  [[nodiscard]] std::vector<std::string> clip_names() const;
  /// One of `clip_names`, or two as in "run+shoot": the legs of the first under the upper body of the second.
  [[nodiscard]] Clip clip(std::string_view name) const;
  /// The same, but empty for an unknown name.
  [[nodiscard]] std::optional<Clip> find_clip(std::string_view name) const;
  /// The names of those of `clips` that ask for something, yet move nothing on this figure: a wave on a body
  /// with no arm, say.
  [[nodiscard]] std::vector<std::string> motionless_clips() const;
  /// "default" first.
  [[nodiscard]] std::vector<std::string> skins() const;
  /// That one of `skins`, as it is spelt there; empty if it has none such.
  [[nodiscard]] std::optional<std::string> find_skin(std::string_view name) const;
  /// Those that fit its sockets, stock and its own.
  [[nodiscard]] std::vector<std::string> accessories() const;
  /// What is in each slot that is not empty. Empty unless it is made of pieces (docs/people.md).
  [[nodiscard]] TraitTable traits() const;
  /// The pieces that a look can put on it, stock and its own.
  [[nodiscard]] std::vector<std::string> pieces() const;
  [[nodiscard]] Look look(const LookOptions& options = {}) const;
  /// Joints, sockets and boxes, without drawing.
  [[nodiscard]] Anatomy anatomy(const Pose& pose) const;
  /// The character file that it was read from, then each picture that it uses: what to watch for changes.
  /// Empty for a built-in, and for one that C++ defined.
  [[nodiscard]] const std::vector<std::filesystem::path>& files() const;
  /// What its `image` parts are drawn without, such as an SVG's text on a path. Each names a file and a line.
  [[nodiscard]] const std::vector<std::string>& omissions() const;

  [[nodiscard]] const detail::CharacterData& data() const { return *data_; }
  friend bool operator==(const Character&, const Character&) = default;

 private:
  std::shared_ptr<const detail::CharacterData> data_;
};

/// Validates a description and freezes it. The `Error` lists every problem.
SPRITE_API Character define(const CharacterDef& def);

/// Reads a character file. The `Error` lists every problem, with its line and column.
SPRITE_API Character load(const std::filesystem::path& file);

/// Reads the text of a character file. `file` names it in errors, and pictures are found beside it.
SPRITE_API Character parse_character(std::string_view text, const std::filesystem::path& file = {});

/// The character with more clips. One of a name that it has replaces that, unless it is a basic clip, which
/// it changes. The `Error` lists every problem.
SPRITE_API Character add_moves(const Character& character, std::span<const ClipDef> clips);
/// The same from a file of moves, or from its text; `file` then names it in errors.
SPRITE_API Character load_moves(const Character& character, const std::filesystem::path& file);
SPRITE_API Character parse_moves(const Character& character, std::string_view text,
                                 const std::filesystem::path& file = {});

/// A built-in character. Each is read once, on first use.
SPRITE_API Character builtin(std::string_view name);
SPRITE_API std::vector<std::string> builtin_names();
/// The character file of a built-in.
SPRITE_API std::string_view builtin_source(std::string_view name);
/// The stock accessories.
SPRITE_API std::vector<std::string> accessory_names();

/// The built-in of that name or else the character file at that path, as on the command line.
SPRITE_API Character open_character(const std::string& name_or_path);

}  // namespace sprite

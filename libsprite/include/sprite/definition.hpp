#pragma once

#include <cairo.h>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/cairo.hpp>
#include <sprite/clip.hpp>
#include <sprite/color.hpp>
#include <sprite/facing.hpp>
#include <sprite/geometry.hpp>
#include <sprite/path.hpp>
#include <sprite/pose.hpp>

// The description of a character: what a character file holds, field for field (docs/character-files.md).
// Positions are design units in the standing figure, whose origin is between the feet. Angles are radians.

namespace sprite {

/// Colours by name. A value is a colour, or the name of another entry.
using ColorTable = std::map<std::string, std::string>;

/// An ellipse. Softly shaded unless the part says otherwise.
struct Blob {
  Point at{};
  Point radius{};
};

/// A round-ended tube that curves along posed joints.
struct Limb {
  /// Two or more joints. One joint that starts an arm or a leg stands for the whole of it.
  std::vector<std::string> joints{};
  Taper width = 5;
  /// The stretch of it that is drawn, from 0 to 1, as for a sleeve. Its ends are then cut square, but for one
  /// at 0.
  std::optional<Taper> span{};
};

enum class EyeStyle : std::uint8_t { bead, round, iris };

// windows.h defines `far` as nothing.
#pragma push_macro("far")
#undef far
/// One stock eye, with a drawing for each of `Eyes`. The part's fill colours the iris or bead.
struct StockEye {
  Point at{};
  Point radius{3, 4};
  EyeStyle style = EyeStyle::bead;
  bool far = false;   ///< The eye further from the viewer: its brow slants the other way.
  double lid = 0;     ///< How far the upper lid hangs, from 0 to 1.
  bool brow = false;  ///< Whether a brow shows in calm states too.
  bool lashes = false;
};
#pragma pop_macro("far")

enum class MouthStyle : std::uint8_t { plain, cat, fangs, teeth };

/// A stock mouth, with a drawing for each of `Mouth`.
struct StockMouth {
  Point at{};
  double width = 6;
  MouthStyle style = MouthStyle::plain;
};

enum class Shade : std::uint8_t {
  flat,
  soft,  ///< A radial gradient, lit from the upper left.
  cel,   ///< A crescent of shadow at the lower right. It falls on clipped parts too.
};

struct GradientStop {
  double at = 0;
  std::string color{};
};

struct Gradient {
  Point from{};
  Point to{};           ///< For a radial gradient, a point on its rim.
  bool radial = false;  ///< Centred on `from`.
  std::vector<GradientStop> stops{};
};

/// What a part is in the round, which decides how it looks in the views that are not drawn.
enum class Form : std::uint8_t {
  round,     ///< The same from every side, as a hat or a belt is.
  barrel,    ///< A trunk that is long from back to front.
  mark,      ///< Lies on the front of the head or the trunk, slides over it, and is hidden from behind.
  side,      ///< Sticks out to one side, as an ear does.
  fin,       ///< Sticks out ahead or behind, as a snout or a tail does.
  shoulder,  ///< Sits on the nearest shoulder, and goes with it.
};

struct PartDef {
  std::string joint = "root";
  std::variant<std::monostate, Blob, Path, Limb, Picture, StockEye, StockMouth> shape{};
  std::string fill = "ink";            ///< A palette name or a colour.
  std::optional<Gradient> gradient{};  ///< Replaces `fill`.
  double tone = 0;                     ///< Lightens (to 1) or darkens (to -1) the fill.
  double opacity = 1;
  std::optional<Shade> shade{};
  double depth = 2.5;  ///< Of a cel shadow.
  /// The ink line around the shape. Unset: the character's, or none for strokes, pictures and clipped parts.
  std::optional<Taper> ink{};
  std::string ink_color = "ink";
  Taper stroke{};                  ///< Draws the shape's edge as a line of this width, instead of filling it.
  double angle = 0;                ///< Turns the shape about its centre.
  std::string id{};                ///< For `clip` and for sockets to refer to.
  std::string clip{};              ///< Shows only inside this earlier part.
  bool merge = false;              ///< Shares one ink line with the part before.
  bool outline = true;             ///< Whether the sticker outline goes round it.
  std::optional<double> mirror{};  ///< Adds a copy mirrored about this x, on the other side's joint.
  std::vector<Eyes> eyes{};        ///< Shows only for these; empty for always.
  std::vector<Mouth> mouths{};
  std::string hidden_by{};     ///< Hides while something is worn on this socket.
  bool behind = false;         ///< Goes behind the other parts; in an accessory, behind the wearer.
  std::vector<Hand> hands{};   ///< On a hand: shows only for these shapes of it; empty for always.
  std::optional<Form> form{};  ///< Unset: judged from where it lies.
  bool drape = false;   ///< On a body with two legs: it hangs round them and goes with them, as a skirt does.
  std::string under{};  ///< The id of a part that hides it at rest. It is left out where that is translucent.
  std::string layer{};  ///< In a piece: one of the mannequin's. Unset: the one named after its joint.
  double ahead = 0;     ///< In a piece drawn from the front: how much further right it is from the side.
  /// In a piece: it shows only if each of these is worn, or with "no " before it, is not.
  std::vector<std::string> conditions{};
};

/// Weights by channel name. A joint moves by the sum of each weight times that channel's distance from rest.
using Drive = std::map<std::string, double>;

/// A new joint, or changes to one of the body's.
struct JointDef {
  std::string name{};
  std::optional<Point> at{};       ///< The pivot.
  std::string parent{};            ///< Unset: the body's choice, or "body" for a new joint.
  std::optional<Point> tip{};      ///< The far end of what hangs on the joint. Unset: found from its parts.
  std::optional<double> follow{};  ///< How far it trails behind the motion; 1 for a loose tail.
  std::optional<bool> bend{};      ///< Curves its parts, more towards the tip, instead of swinging them.
  std::optional<double> hang{};    ///< How much of its parent's rotation gravity undoes, from 0 to 1.
  double scale = 1;
  std::optional<Drive> turn{};
  Drive move_x{};
  Drive move_y{};
  Drive scale_x{};
  Drive scale_y{};
  /// What hangs on it keeps its shape while the figure squashes. Unset: false, or as its parent for a new
  /// joint.
  std::optional<bool> hard{};
  /// "near" or "far": on a body with no arms, it points at that hand's target, as a claw or a sleeve does.
  std::string hand{};
};

/// A named place that accessories and games attach things to: a new one, or changes to one that the body has.
struct SocketDef {
  std::string name{};
  std::string joint{};        ///< Unset: as the body has it, or "root".
  std::optional<Point> at{};  ///< Unset: the pivot of `joint`, or as the body has it.
  double angle = 0;
  std::optional<Point> scale{};  ///< Of what is worn here.
  std::string before{};          ///< The part that worn things go just behind. Unset: in front of all parts.
};

/// A rectangle for collisions that follows a joint.
struct BoxDef {
  std::string name{};
  std::string joint = "root";
  Rect rect{};
  std::optional<bool> strike{};  ///< Active only while the pose strikes. Unset: true for "attack".
};

/// A change to one part in one view, or a part that only that view has.
struct PartEdit {
  /// Takes the place of the part with its `id`, or is added if there is none. Its shape is as seen in the
  /// view; with no shape, the part keeps the one that is derived for it.
  PartDef part{};
  bool remove = false;
  std::string before{};  ///< The id of the part that it goes just behind.
  std::string after{};
  Point move{};       ///< Shifts it, with what is clipped to it.
  Point scale{1, 1};  ///< Likewise, about its centre. Negative flips it.
};

/// What is drawn for one view, instead of being derived from the side. Positions are as seen in that view.
struct ViewDef {
  Facing facing = Facing::down;  ///< `down`, `down_right`, `up_right` or `up`.
  std::vector<PartEdit> parts{};
  std::vector<JointDef> joints{};  ///< Changes to joints that the figure has; likewise below.
  std::vector<SocketDef> sockets{};
  std::vector<BoxDef> boxes{};
  /// The ids of the parts, back to front; any others go in front. Empty: the order is derived.
  std::vector<std::string> order{};
};

/// Something to wear. Its positions are relative to the socket, which is its `root` joint.
struct AccessoryDef {
  std::string name{};
  std::string socket{};
  ColorTable palette{};  ///< Defaults; the wearer's entries of the same name win.
  std::vector<JointDef> joints{};
  std::vector<PartDef> parts{};
  /// Accessories of one slot cannot be worn together. Unset: it goes with anything, unless it replaces a
  /// stock accessory on the same socket, whose slot it then keeps.
  std::string slot{};
  bool hard = false;  ///< Keeps its shape while the wearer squashes.
  std::vector<ViewDef> views{};
  /// For something in a hand: the kind of weapon that it is, which chooses its wearer's moves.
  std::optional<Weapon> weapon{};
  Point grip{};                        ///< The point of it that goes on the socket.
  std::optional<Point> second_grip{};  ///< Where the other hand takes it.
  double pull = 0;                     ///< How far back that goes for `Pose::pull`.
  std::optional<Point> muzzle{};       ///< Where shots and spells leave it. Unset: its tip.
  bool shield = false;                 ///< It is a shield, which also chooses its wearer's moves.
};

/// One picture of a drawing.
struct DrawingLayer {
  Picture picture{};  ///< In the drawing's units.
  /// The joint that it belongs to; on an arm or a leg it bends with all of that. Unset: it is cut up among
  /// the limbs that have no layer of their own.
  std::string joint{};
  std::vector<Eyes> eyes{};  ///< Shows only for these; empty for always.
  std::vector<Mouth> mouths{};
};

/// A figure that is drawn in any pose, and bent into the others. Its units are its own.
struct DrawingDef {
  std::vector<DrawingLayer> layers{};     ///< Back to front. A flat picture is one layer.
  std::map<std::string, Point> joints{};  ///< Where they are drawn. Limbs that it lacks are left out.
  bool faces_left = false;
  double pixel = 0;  ///< For pixel art, the side of a pixel, whose colour and hard edges it then keeps.
  /// Of the figure at rest, in design units. Unset: 64, or for pixel art a whole number to a pixel.
  std::optional<double> height{};
};

/// Multipliers on the figure as drawn.
struct Proportions {
  double size = 1;
  double head = 1;
  double arms = 1;
  double legs = 1;
};

/// How a character walks and runs.
struct Gait {
  double pace = 1;    ///< Multiplies the speed of the cycle.
  double stride = 1;  ///< Multiplies the length of a step.
  double lift = 1;    ///< Multiplies the height of a step.
  double bounce = 1;  ///< Multiplies the body's bob and squash.
  double swing = 1;   ///< Multiplies the arms' swing.
  double lean = 0;    ///< Added to the pose.
  double crouch = 0;  ///< Added to the pose.
  double hover = 14;  ///< How high a flyer keeps, in every clip.
  bool limp = false;
  bool slither = false;  ///< It gets about by waves down its body, as a snake or a fish does.
};

/// Changes the pose, the timing and the face in every stock clip.
enum class Temperament : std::uint8_t { plain, heavy, nimble, sneaky, menacing, frail };

/// As written in character files, in the order of the enumerators.
SPRITE_API std::span<const std::string_view> temperament_names();

/// The way from a mannequin to one figure (docs/pieces.md). All multiply, but for `neck` and `stoop`.
struct Warp {
  double size = 1;
  Point head{1, 1};
  double face = 1;  ///< The height of the head below the brows.
  Point eyes{1, 1};
  double neck = 0;   ///< Lifts the head, in design units.
  double stoop = 0;  ///< Brings the shoulders and the head forward and down, likewise.
  double trunk = 1;  ///< Its height. Its widths follow, from the top down.
  double shoulders = 1;
  double chest = 1;
  double waist = 1;
  double hips = 1;
  double hem = 1;
  double length = 1;  ///< Of a trunk that lies level.
  double arms = 1;
  double legs = 1;
  Taper arm_width = 1;
  Taper leg_width = 1;
  double spread = 1;  ///< How far the hands are out from the shoulders.
  double stance = 1;  ///< How far the feet are out from the hips.
  double hands = 1;
  double feet = 1;
  double tools = 1;  ///< The size of what the hands hold.
  double ink = 1;
};

/// The name of a piece or an accessory for each slot, or "none".
using TraitTable = std::map<std::string, std::string>;

/// What makes a piece the bare figure on which others are drawn.
struct MannequinDef {
  Body body = Body::biped;
  std::vector<std::string> slots{};  ///< Within a layer, the pieces are painted in this order.
  /// Back to front. Only `right` is needed; `up_right` falls back on `up`.
  std::map<Facing, std::vector<std::string>> layers{};
  /// For some of its slots, the slots of the accessories that can go there in place of a piece.
  std::map<std::string, std::vector<std::string>> accessories{};
  TraitTable traits{};  ///< For the slots that a character leaves out.
  double girth = 9;     ///< The radius of the trunk, over which marks slide.
};

/// A garment, a hair style, a build or the like: one choice for one slot of a mannequin (docs/pieces.md).
struct PieceDef {
  std::string name{};
  std::string slot{};
  Facing facing = Facing::right;     ///< The view that `parts` and `joints` describe: `right` or `down`.
  std::vector<std::string> fits{};   ///< Names or tags of mannequins. Empty: any.
  std::vector<std::string> tags{};   ///< Further names for `hides`, `fits` and conditions to call it by.
  std::vector<std::string> fills{};  ///< Other slots that it takes, as a robe does.
  std::vector<std::string> hides{};  ///< Ids of the mannequin's parts; slots, names or tags of pieces.
  ColorTable palette{};              ///< Defaults; the wearer's entries of the same name win.
  std::vector<JointDef> joints{};
  std::vector<PartDef> parts{};
  std::vector<SocketDef> sockets{};
  std::vector<ViewDef> views{};
  std::optional<Warp> warp{};
  std::optional<Gait> gait{};
  std::optional<Temperament> temperament{};
  std::optional<Weapon> weapon{};
  std::optional<MannequinDef> mannequin{};  ///< For the slot "mannequin".
};

/// Draws a character in design units, with the pose's squash already applied about the feet. It must be a
/// pure function of its arguments, and safe to call from several threads: exports and renderers with workers
/// run it there. `Pose::facing` is one of the five views; the library mirrors the result for the other three.
using Painter = std::function<void(cairo_t*, const Pose&, const Palette&)>;

struct CharacterDef {
  std::string name{};
  Painter paint{};  ///< Drawn behind the parts, if there are both.
  Body body = Body::blob;
  double outline = 2;  ///< Width of the sticker outline, in the palette's `outline` colour.
  double ring = 0;     ///< Width of a second band, in the palette's `ring` colour.
  double ink = 1;      ///< Width of the parts' ink lines.
  bool effects = false;
  ColorTable palette{};
  std::map<std::string, ColorTable> skins{};
  Proportions proportions{};
  Gait gait{};
  std::vector<JointDef> joints{};
  std::vector<PartDef> parts{};  ///< Back to front.
  std::vector<SocketDef> sockets{};
  std::vector<BoxDef> boxes{};
  std::vector<AccessoryDef> accessories{};
  std::vector<ClipDef> clips{};
  std::vector<ViewDef> views{};
  /// Names for `Pose::own_1` and those after it, for clips and joints to use. At most eight.
  std::vector<std::string> channels{};
  Temperament temperament = Temperament::plain;
  std::optional<Weapon> weapon{};  ///< What it fights with when it holds nothing. Unset: as its body has it.
  std::vector<ClipDef> moves{};    ///< Clips from a file of moves. Its own `clips` win over them.
  std::optional<DrawingDef> drawing{};  ///< Places the joints, and is painted behind the parts.
  /// If there are any, the figure is a mannequin in these pieces, and its own parts are drawn on that.
  TraitTable traits{};
  std::vector<PieceDef> pieces{};  ///< Its own, which win over stock ones of the same name and slot.
};

}  // namespace sprite

#include <fmt/format.h>

#include <map>

#include <sprite/cairo.hpp>
#include <sprite/limits.hpp>
#include <sprite/renderer.hpp>
#include <sprite/sheet.hpp>
#include <sprite/still.hpp>

#include "commands.hpp"
#include "facing_argument.hpp"
#include "look_arguments.hpp"
#include "output_arguments.hpp"

namespace sprite::cli {
namespace {

constexpr double usual_scale = 2;

struct GalleryArguments {
  std::vector<std::string> characters;
  std::string output;
  std::vector<std::string> clips;
  std::string background = "#f4efe6";
  std::optional<int> columns;
  bool skins = false;
  bool turnaround = false;
  bool labels = true;
  bool force = false;
  LookArguments look;
  FacingArgument facing;
};

struct Subjects {
  std::vector<Look> looks;
  std::vector<std::string> labels;  ///< One for each look.

  void add(const Look& look, const std::string& label) {
    looks.push_back(look);
    labels.push_back(label);
  }
};

struct Cell {
  Frame frame;
  bool flip = false;
  std::string label;
};

/// Cells that stand on one ground line.
struct Row {
  std::vector<Cell> cells;
  PixelRect extent;  ///< Of all their frames, about the feet.
};

constexpr int label_height = 18;

PixelRect extent_of(const std::vector<Cell>& cells) {
  PixelRect extent{0, 0, 1, 1};
  for (const Cell& cell : cells) {
    const Frame& frame = cell.frame;
    const int left = cell.flip ? frame.pivot_x() - frame.width() : -frame.pivot_x();
    extent = extent.united({left, -frame.pivot_y(), frame.width(), frame.height()});
  }
  return extent;
}

/// Every column is as wide as `all`, and each row is as low as its own frames allow.
void add_rows(std::vector<Row>& rows, const std::vector<Cell>& cells, const PixelRect& all, int columns) {
  for (auto first = cells.begin(); first != cells.end();) {
    const auto last = first + std::min<std::ptrdiff_t>(columns, cells.end() - first);
    Row& row = rows.emplace_back(Row{{first, last}, {}});
    const PixelRect own = extent_of(row.cells);
    row.extent = {all.x, own.y, all.width, own.height};
    first = last;
  }
}

/// Between pictures and around them.
int gap_for(const GalleryArguments& arguments, double scale) {
  return static_cast<int>(std::ceil((arguments.clips.empty() ? 5 : 2) * scale));
}

/// Throws `Error` if no picture can hold the rows.
PixelRect checked_size(const std::vector<Row>& rows, const GalleryArguments& arguments, double scale) {
  const int gap = gap_for(arguments, scale);
  std::int64_t width = 0;
  std::int64_t height = gap;
  for (const Row& row : rows) {
    width = std::max(width, gap + std::int64_t{row.extent.width + gap} * std::ssize(row.cells));
    height += row.extent.height + gap + (arguments.labels ? label_height : 0);
  }
  if (std::max(width, height) > limits::frame_side) {
    throw Error(fmt::format("the gallery would be over {} pixels {}; use a smaller --scale or fewer {}",
                            limits::frame_side, width > height ? "wide" : "high",
                            width > height ? "--columns" : "characters or clips"));
  }
  return {0, 0, static_cast<int>(width), static_cast<int>(height)};
}

Subjects subjects_of(const GalleryArguments& arguments) {
  const std::vector<std::string> names =
      arguments.characters.empty() ? builtin_names() : arguments.characters;
  Subjects all;
  std::size_t index = 0;
  LookArguments wanted = arguments.look;
  wanted.wear_what_fits = arguments.characters.empty();
  for (const Look& look : wanted.looks(names)) {
    const Character character = look.character();
    all.add(look, character.name());
    // Its other skins get only what applied to it.
    LookArguments other = wanted;
    other.wear = look.worn();
    std::erase_if(other.colors, [&](const std::string& setting) {
      return !look.palette().find(setting.substr(0, setting.find('=')));
    });
    for (const std::string& skin : arguments.skins ? character.skins() : std::vector<std::string>{}) {
      other.skin = skin;
      if (skin != "default") all.add(other.look(names[index]), skin);
    }
    ++index;
  }
  return all;
}

/// The cells of some poses in each facing that is asked for. A left facing shows its view's frames, flipped.
std::vector<std::vector<Cell>> cells_by_facing(const Look& look, std::vector<Pose> poses,
                                               const std::string& label, const GalleryArguments& arguments) {
  const double scale = arguments.look.scale_of(look, usual_scale);
  const Facing only = arguments.facing.value();
  std::map<Facing, std::vector<Frame>> views;
  std::vector<std::vector<Cell>> all;
  for (const Facing facing : arguments.turnaround ? facings() : std::span(&only, 1)) {
    std::vector<Frame>& frames = views[view_of(facing)];
    for (Pose& pose : poses) pose.facing = view_of(facing);
    if (frames.empty()) frames = bake(look, poses, scale);
    std::vector<Cell>& cells = all.emplace_back();
    for (const Frame& frame : frames) cells.push_back({frame, is_mirrored(facing), ""});
    cells.front().label = label;
    if (!arguments.turnaround) continue;
    // Side by side, there is room for the name only once.
    const bool named = facing == Facing::right || !arguments.clips.empty();
    cells.front().label = (named ? label + " " : "") + std::string(facing_name(facing));
  }
  return all;
}

std::vector<Row> line_up(const Subjects& subjects, const GalleryArguments& arguments) {
  std::vector<Cell> cells;
  auto label = subjects.labels.begin();
  for (const Look& look : subjects.looks) {
    const Pose pose = look.clip("idle").frame_pose(0);
    for (const std::vector<Cell>& one : cells_by_facing(look, {pose}, *label++, arguments))
      cells.push_back(one.front());
  }
  const double count = static_cast<double>(cells.size());
  const double columns = arguments.turnaround ? static_cast<double>(facings().size())
                                              : std::ceil(count / std::ceil(std::sqrt(count / 3) - 0.5));
  std::vector<Row> rows;
  add_rows(rows, cells, extent_of(cells), arguments.columns.value_or(static_cast<int>(columns)));
  return rows;
}

std::vector<Row> film_strips(const Subjects& subjects, const GalleryArguments& arguments, double scale) {
  std::vector<Row> rows;
  auto next_label = subjects.labels.begin();
  for (const Look& look : subjects.looks) {
    const std::string& label = *next_label++;
    for (const Clip& clip : choose_clips(look, arguments.clips, subjects.looks)) {
      std::vector<Pose> poses;
      poses.reserve(static_cast<std::size_t>(clip.frames()));
      for (int i = 0; i < clip.frames(); ++i) poses.push_back(clip.frame_pose(i));
      const auto strips = cells_by_facing(look, poses, label + " " + clip.name(), arguments);
      // The facings of a clip share their columns, so that one frame can be compared down the page.
      PixelRect columns;
      for (const std::vector<Cell>& cells : strips) columns = columns.united(extent_of(cells));
      for (const std::vector<Cell>& cells : strips)
        add_rows(rows, cells, columns, arguments.columns.value_or(24));
      // Before the rest is baked, which could take all the memory there is.
      checked_size(rows, arguments, scale);
    }
  }
  return rows;
}

void draw_label(cairo_t* cr, const std::string& text, Point centre, double leftmost) {
  cairo_text_extents_t size;
  cairo_text_extents(cr, text.c_str(), &size);
  cairo_move_to(cr, std::round(std::max(centre.x - size.x_advance / 2, leftmost)), centre.y);
  cairo_show_text(cr, text.c_str());
}

void gallery(const GalleryArguments& arguments) {
  const StillFormat format = format_of_output(still_format, arguments.output);
  if (arguments.skins && !arguments.look.skin.empty()) throw UsageError("give --skin or --skins, not both");
  if (arguments.turnaround && arguments.facing.name)
    throw UsageError("give --facing or --turnaround, not both");
  const Color background = color(arguments.background);
  if (format == StillFormat::jpeg && background.a < 1)
    throw UsageError("a JPEG has no transparency; give an opaque --background, or write a .png");
  const Subjects subjects = subjects_of(arguments);
  const double scale = arguments.look.scale_of(subjects.looks.front(), usual_scale);
  const bool strips = !arguments.clips.empty();
  const std::vector<Row> rows =
      strips ? film_strips(subjects, arguments, scale) : line_up(subjects, arguments);
  const int gap = gap_for(arguments, scale);
  const PixelRect size = checked_size(rows, arguments, scale);

  Image image(size.width, size.height);
  image.fill(background);
  cairo_t* cr = image.context();
  const double shade = background.a > 0.5 && background.r + background.g + background.b < 1.5 ? 0.8 : 0.35;
  set_source(cr, {shade, shade, shade});
  cairo_set_font_size(cr, 13);
  double top = gap;
  for (const Row& row : rows) {
    Point feet{1.0 * gap - row.extent.x, top - row.extent.y};
    top += row.extent.height;
    if (strips && arguments.labels) {
      // A ground line shows hops and planted feet.
      const SavedState saved(cr);
      set_source(cr, {shade, shade, shade, 0.25});
      cairo_rectangle(cr, gap, feet.y,
                      static_cast<double>((row.extent.width + gap) * std::ssize(row.cells) - gap), 1);
      cairo_fill(cr);
    }
    for (const Cell& cell : row.cells) {
      draw(cr, cell.frame, {.x = feet.x, .y = feet.y, .scale = cell.frame.density(), .flip = cell.flip});
      if (arguments.labels && !cell.label.empty())
        draw_label(cr, cell.label, {feet.x, top + label_height - 3}, gap);
      feet.x += row.extent.width + gap;
    }
    top += gap + (arguments.labels ? label_height : 0);
  }
  export_file(arguments.output, encode_still(image.surface(), format),
              {.looks = subjects.looks, .force = arguments.force});
}

}  // namespace

void add_gallery(Command& program) {
  const auto arguments = std::make_shared<GalleryArguments>();
  Command command =
      program.add_command("gallery", "Draw characters side by side, or their clips as film strips",
                          "  sprite gallery -o cast.png\n"
                          "  sprite gallery cat --skins -o skins.png --background navy\n"
                          "  sprite gallery knight dog --turnaround -o turns.png\n"
                          "  sprite gallery cat slime --clip walk,run -o strips.png");
  command
      .option("character", arguments->characters,
              "Built-in names or character files (default: all built-ins)")
      .value_name("");
  command.option("-o,--output", arguments->output, "The .png, .tga, .bmp or .jpg to write")
      .value_name("FILE")
      .required();
  command.option("--clip", arguments->clips, "Draw these clips, groups of clips or 'all' as film strips")
      .value_name("A,B")
      .commas();
  command.option("--background", arguments->background, "A colour, or 'transparent'").value_name("COLOUR");
  command.option("--columns", arguments->columns, "Pictures in a row").value_name("N").range(1, 1024);
  command.flag("--skins", arguments->skins, "Show every skin of each character");
  command.flag("--turnaround", arguments->turnaround,
               "Show all eight facings; with --clip, a strip for each");
  command.flag("!--no-labels", arguments->labels, "Leave out the names and ground lines");
  arguments->look.declare(command);
  arguments->facing.declare(command);
  declare_force(command, arguments->force);
  command.on_run([arguments] { gallery(*arguments); }, "--scale, or draw fewer clips or characters");
}

}  // namespace sprite::cli

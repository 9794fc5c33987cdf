#include <fmt/format.h>

#include <random>

#include "ui/views.hpp"

namespace sprite::viewer {
namespace {

constexpr std::array<std::string_view, 2> panel_tabs{"Look", "Export"};

void draw_scale(Desk& desk, Area& flow) {
  Studio::Settings& settings = desk.model.studio.settings;
  if (desk.ui.slider(
          "studio/scale", flow.top(control_height, 6),
          {"Scale", Studio::min_scale, Studio::max_scale, 0, fmt::format("{:.3g}", settings.scale)},
          settings.scale)) {
    settings.fit = false;
  }
}

void draw_view_settings(Desk& desk, Area& flow) {
  Studio::Settings& settings = desk.model.studio.settings;
  Widgets& ui = desk.ui;
  Area fit = ui.heading(flow, "Stage").right(ui.width_of(Button{"Fit"}));
  ui.chip("studio/fit", fit, "Fit", settings.fit, "Let the scale follow the size of the stage");
  draw_scale(desk, flow);
  const std::vector<std::string> backdrops{"meadow", "checker", "plain"};
  Area row = ui.labelled(flow, "Background");
  if (settings.backdrop == Backdrop::plain)
    ui.swatch("studio/color", row.right(control_height, 4), {}, settings.color);
  const int picked = ui.choice("studio/background", row, backdrops,
                               backdrops.at(static_cast<std::size_t>(settings.backdrop)));
  if (picked >= 0) settings.backdrop = static_cast<Backdrop>(picked);
}

void draw_colors(Desk& desk, Area& flow) {
  Studio& studio = desk.model.studio;
  const Look look = studio.look();
  Area row;
  int place = 0;
  for (auto [name, color] : look.palette().entries()) {
    if (place % 2 == 0) row = flow.top(25);
    if (desk.ui.swatch("color/" + name, row.column(place++ % 2, 2, 4), name, color))
      studio.set_color(name, color);
  }
}

void draw_look(Desk& desk, Area& flow) {
  Studio& studio = desk.model.studio;
  Widgets& ui = desk.ui;
  const Character character = desk.model.member().character;
  draw_view_settings(desk, flow);

  LookOptions outfit = studio.outfit();
  const Button reset{
      .label = "Reset", .kind = Button::Kind::quiet, .tip = "Back to the character's own look"};
  if (ui.button("studio/reset", ui.heading(flow, "Style").right(ui.width_of(reset)), reset)) studio.dress({});
  const std::vector<std::string> skins = character.skins();
  const int skin = ui.choice("studio/skin", ui.labelled(flow, "Skin"), skins,
                             outfit.skin.empty() ? "default" : outfit.skin);
  if (skin >= 0) {
    outfit.skin = skins[skin];
    outfit.colors.clear();
    studio.dress(outfit);
  }
  const auto width_slider = [&](const char* name, const char* label, double width,
                                std::optional<double>& choice) {
    if (!ui.slider(name, flow.top(control_height, 6), {label, 0, 12, 0.25, fmt::format("{:.3g}", width)},
                   width))
      return;
    choice = width;
    studio.dress(outfit);
  };
  width_slider("studio/outline", "Outline", studio.look().outline().width, outfit.outline);
  width_slider("studio/ring", "Ring", studio.look().outline().ring, outfit.ring);
  draw_colors(desk, flow);

  const auto wear_chips = [&](const char* id, const char* heading, const std::vector<std::string>& names) {
    if (names.empty()) return;
    ui.heading(flow, heading);
    if (const int clicked = ui.chips(id, flow, names, studio.outfit().wear); clicked >= 0)
      studio.toggle_accessory(names[clicked]);
  };
  wear_chips("wear", "Accessories", character.accessories());
  wear_chips("pieces", "Pieces", character.pieces());
}

void draw_page_image(Widgets& ui, Area& flow, ExportSettings& settings) {
  std::vector<std::string> names{"usual"};
  names.insert(names.end(), page_image_names().begin(), page_image_names().end());
  const std::string& current = names[settings.image ? static_cast<std::size_t>(*settings.image) + 1 : 0];
  if (const int picked = ui.choice("export/image", ui.labelled(flow, "Image"), names, current); picked >= 0)
    settings.image = picked > 0 ? std::optional(static_cast<PageImage>(picked - 1)) : std::nullopt;
  if (settings.image == PageImage::webp)
    ui.slider("export/quality", flow.top(control_height, 6),
              {"Quality", 0, 100, 1, fmt::format("{:.0f}", settings.quality)}, settings.quality);
}

void draw_sticker(Widgets& ui, Area& flow, StickerSettings& sticker) {
  const std::vector<std::string> types{"webp", "gif", "png"};
  if (const int picked = ui.choice("export/type", ui.labelled(flow, "File"), types, sticker.extension);
      picked >= 0)
    sticker.extension = types[picked];
  ui.slider("export/side", flow.top(control_height, 6),
            {"Side", 16, 1024, 16, fmt::format("{:.0f}", sticker.side)}, sticker.side);
  ui.slider("export/bytes", flow.top(control_height, 6),
            {"Max bytes", 1e4, 1e7, 0, fmt::format("{:.0f}", sticker.max_bytes)}, sticker.max_bytes);
}

void draw_sheet(Desk& desk, Area& flow) {
  Model& model = desk.model;
  Widgets& ui = desk.ui;
  ExportSettings& settings = model.export_settings;
  if (settings.takes("image")) draw_page_image(ui, flow, settings);
  const std::vector<std::string> scopes{"basic and own", "all", "only " + model.studio.clip().name()};
  const int scope = ui.choice("export/clips", ui.labelled(flow, "Clips"), scopes,
                              scopes.at(static_cast<std::size_t>(settings.clips)));
  if (scope >= 0) settings.clips = static_cast<ExportSettings::Clips>(scope);
  if (!settings.takes("directions")) return;
  const std::vector<std::string> ways{fmt::format("only {}", facing_name(model.studio.settings.facing)),
                                      "4 directions", "8 directions"};
  if (const int picked =
          ui.choice("export/facings", ui.labelled(flow, "Facings"), ways, ways[settings.directions / 4]);
      picked >= 0)
    settings.directions = 4 * picked;
  if (settings.directions > 0) {
    ui.toggle("export/mirror", flow.top(control_height, 6), "Leave out left facings", settings.mirror,
              "The sheet is smaller, and the game draws them by flipping the right ones");
  }
  if (settings.takes("separate") && !desk.model.studio.outfit().wear.empty()) {
    ui.toggle("export/separate", flow.top(control_height, 6), "Keep accessories separate", settings.separate,
              "The game can take them off and put them on");
  }
}

void draw_export(Desk& desk, Area& flow) {
  Model& model = desk.model;
  Widgets& ui = desk.ui;
  ExportSettings& settings = model.export_settings;
  ui.heading(flow, "Export");
  std::vector<std::string> formats = sheet_formats();
  formats.emplace_back(sticker_format);
  formats.emplace_back(svg_format);
  if (const int picked = ui.choice("export/format", ui.labelled(flow, "Format"), formats, settings.format);
      picked >= 0)
    settings.format = formats[picked];
  if (settings.is_sheet()) draw_sheet(desk, flow);
  settings.format == sticker_format ? draw_sticker(ui, flow, settings.sticker) : draw_scale(desk, flow);
  ui.field("export/folder", ui.labelled(flow, "Folder"), settings.folder, "this folder");
  flow.top(4);
  const Button start = model.exporting() ? Button{.label = "Exporting…", .kind = Button::Kind::disabled}
                                         : Button{.label = "Export", .kind = Button::Kind::primary};
  if (ui.button("export/start", flow.top(32, 8), start)) model.start_export();
  if (const std::vector<std::string> files = model.files_in_the_way(); !files.empty()) {
    std::string text = "These files are yours, were edited, or belong to another export:";
    for (const std::string& file : files) text += "\n" + file;
    ui.paragraph(flow, text, {ink::bad}, 8);
    if (ui.button("export/force", flow.top(32, 8), {.label = "Replace them"})) model.force_export();
  }

  const std::string command = model.current_export().command_line();
  const Button copy{.label = "Copy", .kind = Button::Kind::quiet};
  if (ui.button("export/copy", ui.heading(flow, "The same from a shell").right(ui.width_of(copy)), copy)) {
    ImGui::SetClipboardText(command.c_str());
    model.notice = {"Copied the command"};
  }
  const Area box = flow.top(ui.height_of(command, flow.inset(10, 0).across(), Font::mono) + 20, 8);
  Widgets::fill(box, ink::ground);
  Area inner = box.inset(10, 10);
  ui.paragraph(inner, command, {ink::good, Font::mono});
}

}  // namespace

void StudioPanel::roll(Model& model) {
  if (!seed_.text.empty()) earlier_seeds_.push_back(seed_);
  seed_.text = std::to_string(std::random_device()() % 1'000'000);
  model.roll(seed_);
}

void StudioPanel::draw_seed(Desk& desk, Area& flow) {
  Model& model = desk.model;
  Widgets& ui = desk.ui;
  Area row = flow.top(control_height, 6);
  const Button back{.icon = Icon::undo,
                    .kind = earlier_seeds_.empty() ? Button::Kind::disabled : Button::Kind::plain,
                    .tip = "The roll before"};
  bool changed = ui.button("seed/back", row.right(30, 5), back);
  if (changed) {
    seed_ = earlier_seeds_.back();
    earlier_seeds_.pop_back();
  }
  std::vector<std::string> bodies{"any body"};
  for (const Body body : {Body::biped, Body::quadruped, Body::crawler, Body::flyer, Body::blob})
    bodies.emplace_back(body_name(body));
  const int picked =
      ui.choice("seed/body", row.right(110, 5), bodies, seed_.body ? body_name(*seed_.body) : bodies.front());
  if (picked >= 0) seed_.body = picked == 0 ? std::nullopt : std::optional(body_named(bodies[picked]));
  changed = ui.field("seed/text", row, seed_.text, "seed") || changed || picked >= 0;
  if (changed && !seed_.text.empty()) model.roll(seed_);
}

void StudioPanel::draw_source(Desk& desk, Area& flow) {
  Model& model = desk.model;
  Widgets& ui = desk.ui;
  std::vector<std::string> names;
  for (const Member& member : model.cast.members()) names.push_back(member.character.name());
  Area row = flow.top(32, 6);
  const Button dice{"Roll", Icon::dice, Button::Kind::primary, "A new character from a random seed"};
  if (ui.button("seed/roll", row.right(ui.width_of(dice) + 6, 5), dice)) roll(model);
  if (const int picked = ui.choice("studio/character", row, names, model.member().character.name());
      picked >= 0)
    model.select(picked);
  if (model.member().seed) draw_seed(desk, flow);

  row = flow.top(control_height, 10);
  if (const Member& member = model.member(); !member.file.empty()) {
    ui.touch("studio/file", row, member.file.string());
    Widgets::fill(row.left(8, 8).middle(8), member.problems.empty() ? ink::good : ink::bad, 4);
    return ui.text(row, "Watching " + member.file.filename().string(), {ink::dim});
  }
  if (const std::string name = file_name_for(model.member().character);
      std::exchange(suggested_file_, name) != name)
    file_ = name;
  const Button save{.label = "Save",
                    .tip = "Write this character's file, to edit it and see each change here"};
  const Area save_area = row.right(ui.width_of(dice) + 6, 5);
  ui.field("save/file", row, file_, "file.toml");
  if (ui.button("save/start", save_area, save)) model.save(file_);
}

void StudioPanel::draw(Desk& desk, Area area) {
  Widgets::fill(area, ink::panel, 0);
  Widgets::fill(area.right(1), ink::raised, 0);
  Area head = area.inset(12, 12);
  draw_source(desk, head);
  desk.ui.tabs("panel", head.top(32, 4), panel_tabs, tab_);
  area.top((head.y - area.y) / area.density);
  Widgets::scroll(tab_ == 0 ? "look" : "export", area, 12, [&](Area& flow) {
    tab_ == 0 ? draw_look(desk, flow) : draw_export(desk, flow);
    flow.top(8);
  });
}

}  // namespace sprite::viewer

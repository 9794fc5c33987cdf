#include "ui/views.hpp"

namespace sprite::viewer {

void draw_clip_options(Desk& desk, const std::string& view, Area& row) {
  Model& model = desk.model;
  const ClipMenu menu = model.clip_menu();
  Area room = row.left(clip_options_width, 5);
  std::vector<std::string> groups;
  groups.reserve(menu.groups.size());
  for (const ClipMenu::Group& group : menu.groups) groups.push_back(group.name);
  if (const int picked = desk.ui.choice(view + "/group", room.left(122, 5), groups, menu.group().name);
      picked >= 0)
    model.show_clip(menu.with_legs(menu.groups[picked].clips.front()));

  const Button pixel{.label = "Pixel",
                     .kind = model.cast.pixel() ? Button::Kind::chosen : Button::Kind::plain,
                     .tip = "Draw pixel art, here and in exports"};
  if (desk.ui.button(view + "/pixel", room.right(desk.ui.width_of(pixel), 5), pixel))
    model.set_pixel(!model.cast.pixel());
  const Button effects{.label = "Effects",
                       .kind = model.cast.effects() ? Button::Kind::chosen : Button::Kind::plain,
                       .tip = "Draw the clips' effects and flashes, here and in exports"};
  if (desk.ui.button(view + "/effects", room.right(desk.ui.width_of(effects), 5), effects))
    model.set_effects(!model.cast.effects());

  const Button portrait{.label = "Portrait",
                        .kind = model.cast.portrait() ? Button::Kind::chosen : Button::Kind::plain,
                        .tip = "Show head and shoulders, here and in exports"};
  if (desk.ui.button(view + "/portrait", room.right(desk.ui.width_of(portrait), 5), portrait))
    model.set_portrait(!model.cast.portrait());

  std::vector<std::string> layers = menu.all();
  layers.insert(layers.begin(), "no layer");
  const int layer =
      desk.ui.choice(view + "/layer", room, layers, menu.upper.empty() ? layers.front() : "+ " + menu.upper);
  if (layer >= 0) model.show_clip(menu.with_upper(layer == 0 ? "" : layers[layer]));
}

}  // namespace sprite::viewer

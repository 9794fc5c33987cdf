#include "ui/views.hpp"

namespace sprite::viewer {

void draw_facing_picker(Widgets& ui, const std::string& view, Area& row, Facing& facing, bool& turnaround) {
  std::vector<std::string> names;
  for (const Facing each : facings()) names.emplace_back(facing_name(each));
  Area room = row.left(facing_picker_width, 5);
  const Button all{.label = "Turnaround",
                   .kind = turnaround ? Button::Kind::chosen : Button::Kind::plain,
                   .tip = "Show every facing"};
  if (ui.button(view + "/turnaround", room.right(ui.width_of(all), 5), all)) turnaround = !turnaround;
  if (const int picked = ui.choice(view + "/facing", room, names, facing_name(facing)); picked >= 0) {
    facing = facings()[picked];
    turnaround = false;
  }
}

}  // namespace sprite::viewer

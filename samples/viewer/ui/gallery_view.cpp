#include "ui/views.hpp"

namespace sprite::viewer {
namespace {

void draw_clip_picker(Desk& desk, Area& area) {
  Model& model = desk.model;
  Area row = area.top(control_height - 2, 5);
  draw_clip_options(desk, "gallery", row);
  Area corner_row = row.right(facing_picker_width, 8);
  draw_facing_picker(desk.ui, "gallery", corner_row, model.gallery.facing, model.gallery.turnaround);
  if (!model.has_builtins()) {
    const Button add{.label = "Add the built-ins", .kind = Button::Kind::quiet};
    const float width = desk.ui.width_of(add);
    const Area place =
        row.across() >= width ? row.right(width) : area.right(width, 8).top(control_height - 2);
    if (desk.ui.button("gallery/built-ins", place, add)) model.open_builtins();
  }
  const ClipMenu menu = model.clip_menu();
  const std::vector<std::string>& clips = menu.group().clips;
  // There may be hundreds of the characters' own, and then they go in a list.
  constexpr std::size_t most_chips = 20;
  const int picked =
      clips.size() > most_chips
          ? desk.ui.choice("gallery/clip", area.top(control_height - 2, 5).left(200), clips, menu.legs)
          : desk.ui.chips("gallery/clip", area, clips, {&menu.legs, 1});
  if (picked >= 0) model.show_clip(menu.with_legs(clips[picked]));
}

void draw_card(Desk& desk, const Area& view, const Gallery::Card& card) {
  Widgets& ui = desk.ui;
  const Member& member = desk.model.cast.members()[card.member];
  const Area area = view.part(card.area);
  ImGui::PushID(static_cast<int>(card.member));
  const Widgets::Touch touch = ui.touch("card/" + member.character.name(), area, member.file.string());
  ImGui::PopID();
  const bool broken = !member.problems.empty();
  if (touch.hovered || broken) Widgets::frame(area.inset(1, 1), broken ? ink::bad : ink::accent, 8, 2);
  if (touch.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);

  Area caption = view.part(card.caption).inset(10, 0);
  const std::string& name = member.character.name();
  ui.text(caption.left(ui.width_of(name, Font::strong), 4), name, {.font = Font::strong});
  const std::string remark(broken          ? "has errors"
                           : card.has_clip ? body_name(member.character.body())
                                           : "no such clip");
  if (ui.width_of(remark, Font::small) <= caption.across())
    ui.text(caption, remark, {broken ? ink::bad : ink::dim, Font::small, 1});
  if (!touch.clicked) return;
  desk.model.select(card.member);
  desk.model.studio.play(card.figure.clip.name());
  desk.model.studio.settings.facing = card.figure.placement.facing;
  desk.model.view = View::studio;
}

}  // namespace

void draw_gallery(Desk& desk, Area area) {
  Area picker = area.inset(12, 0);
  draw_clip_picker(desk, picker);
  area.top((picker.y - area.y) / area.density, 7);

  Widgets::scroll("gallery", area, 12, [&](Area& flow) {
    Gallery& gallery = desk.model.gallery;
    const Area view{flow.x, area.y, flow.width, area.height, area.density};
    gallery.lay_out(desk.model.cast, view.width, view.height, view.density, area.y - flow.y);
    desk.show_picture(view, 0);
    for (const Gallery::Card& card : gallery.cards()) draw_card(desk, view, card);
    flow.y += gallery.full_height();
  });
}

}  // namespace sprite::viewer

#include "ui/views.hpp"

namespace sprite::viewer {
namespace {

void draw_clip_picker(Desk& desk, Area& area) {
  Model& model = desk.model;
  const std::vector<std::string> names = Gallery::clip_names(model.cast);
  // In a narrow window the lists and buttons take a row above the clips, and otherwise stand beside them.
  Area own_row = area.across() < 900 ? area.top(control_height - 2, 5) : Area{};
  const auto room_for = [&](float width) {
    return (own_row.height > 0 ? own_row : area).right(width, 8).top(control_height - 2);
  };
  Area corner_row = room_for(facing_picker_width);
  draw_facing_picker(desk.ui, "gallery", corner_row, model.gallery.facing, model.gallery.turnaround);
  if (!model.has_builtins()) {
    const Button add{.label = "Add the built-ins", .kind = Button::Kind::quiet};
    if (desk.ui.button("gallery/built-ins", room_for(desk.ui.width_of(add)), add)) model.open_builtins();
  }
  // Clips that only some have go in a list, since there may be hundreds.
  const std::size_t stock = stock_clip_names().size();
  if (const auto own = std::span(names).subspan(stock); !own.empty()) {
    const bool showing = std::ranges::count(own, model.gallery.clip) > 0;
    const int picked =
        desk.ui.choice("gallery/more", room_for(110), own, showing ? model.gallery.clip : "More clips");
    if (picked >= 0) model.gallery.clip = own[picked];
  }
  const int clicked =
      desk.ui.chips("gallery/clip", area, std::span(names).first(stock), {&model.gallery.clip, 1});
  if (clicked >= 0) model.gallery.clip = names[clicked];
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

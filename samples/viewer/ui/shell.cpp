#include <fmt/format.h>

#include "ui/views.hpp"

namespace sprite::viewer {
namespace {

constexpr std::array<std::string_view, 3> view_labels{"Gallery", "Studio", "Crowd"};
constexpr std::array<std::string_view, 3> key_hints{
    "Space  pause      ↑ ↓  clip      T  turn      Click a character to open it",
    "Space  pause      ← →  step      ↑ ↓  clip      T  turn      R  roll      F  flip",
    "Space  pause      C  plain Cairo      D  dirty rectangles"};

void change_clip(Model& model, int by) { model.show_clip(model.clip_menu().neighbour(by)); }

/// Cuts a card from the top of `area` for a broken file, if there is one: the studio's before any other.
void draw_problems(Desk& desk, Area& area) {
  const std::vector<Member>& members = desk.model.cast.members();
  const auto is_broken = [](const Member& member) { return !member.problems.empty(); };
  const auto first = std::ranges::find_if(members, is_broken);
  if (first == members.end()) return;
  const Member& broken = is_broken(desk.model.member()) ? desk.model.member() : *first;
  Widgets& ui = desk.ui;

  constexpr std::size_t most = 3;
  const std::size_t shown = std::min(broken.problems.size(), most);
  std::vector<std::string> texts;
  float height = broken.faulty_line.empty() ? 42 : 70;
  for (const Problem& problem : std::span(broken.problems).first(shown)) {
    texts.push_back(problem.text().substr(0, 400));
    height += ui.height_of(texts.back(), area.across() - 48, Font::body) + 4;
  }
  const Area card = area.top(height + 12).inset(12, 0).bottom(height);
  ui.touch("error", card);
  Widgets::fill(card, ink::of(0x38222a), 8);
  Widgets::frame(card, ink::faded(ink::bad, 110), 8);
  Area flow = card.inset(12, 8);
  Area title = flow.top(22, 2);
  const std::string headline = fmt::format(
      "{} has {}", broken.broken_file().filename().string(),
      broken.problems.size() == 1 ? "an error" : fmt::format("{} errors", broken.problems.size()));
  ui.text(title.left(ui.width_of(headline, Font::strong), 10), headline, {ink::bad, Font::strong});
  ui.text(title, "Showing the last good version", {ink::dim, Font::small, 1});
  for (std::size_t i = 0; i < shown; ++i) {
    ui.paragraph(flow, texts[i], {}, 4);
    if (i > 0 || broken.faulty_line.empty()) continue;
    Area code = flow.top(24, 4);
    Widgets::fill(code, ink::ground, 4);
    ui.text(code.left(44, 12), std::to_string(broken.problems.front().line), {ink::dim, Font::mono, 1});
    ui.text(code, broken.faulty_line, {.font = Font::mono});
  }
}

void draw_status_bar(Desk& desk, Area bar) {
  Widgets::fill(bar, ink::panel, 0);
  Widgets::fill(bar.top(1), ink::raised, 0);
  bar = bar.inset(14, 0);
  const Notice& notice = desk.model.notice;
  const std::string_view hints = key_hints.at(static_cast<std::size_t>(desk.model.view));
  const float hints_width = desk.ui.width_of(hints, Font::small);
  if (desk.ui.width_of(notice.text, Font::small) + hints_width < bar.across())
    desk.ui.text(bar.right(hints_width), hints, note_style);
  if (notice.text.empty()) return desk.ui.text(bar, "Drop a character file here to open it", note_style);
  desk.ui.text(bar, notice.text, {notice.bad ? ink::bad : ink::good, Font::small});
}

/// A slime.
void draw_logo(const Area& area) {
  Area body = area.middle(18);
  ImGui::GetWindowDrawList()->AddRectFilled(body.min(), body.max(), ink::accent, body.pixels(11),
                                            ImDrawFlags_RoundCornersTop);
  body.left(9);
  for (int eye = 0; eye < 2; ++eye) Widgets::fill(body.left(3, 3).middle(6), ink::ground, 1.5);
}

}  // namespace

void Desk::show_picture(const Area& area, float rounding) {
  if (model.paint(picture.image(area.width, area.height), area.density, ink::to_color(ink::ground)))
    picture.upload();
  picture.show(area.min(), area.pixels(rounding));
}

bool Shell::press(const SDL_Keysym& key) {
  Model& model = desk.model;
  if ((key.mod & KMOD_CTRL) != 0) return key.sym == SDLK_q || key.sym == SDLK_w;
  if (ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) ||
      (key.mod & (KMOD_ALT | KMOD_GUI)) != 0)
    return false;
  // By place, since some layouts need Shift for digits.
  if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_3)
    model.view = static_cast<View>(key.scancode - SDL_SCANCODE_1);
  if (key.sym == SDLK_ESCAPE) model.view = View::gallery;
  if (key.sym == SDLK_SPACE) model.playing = !model.playing;
  if (key.sym == SDLK_i) inspecting_ = !inspecting_;
  if (key.sym == SDLK_t) model.turn((key.mod & KMOD_SHIFT) != 0 ? -1 : 1);
  if (key.sym == SDLK_UP || key.sym == SDLK_DOWN) change_clip(model, key.sym == SDLK_UP ? -1 : 1);
  if (model.view == View::studio) {
    if (key.sym == SDLK_LEFT || key.sym == SDLK_RIGHT) model.step(key.sym == SDLK_LEFT ? -1 : 1);
    if (key.sym == SDLK_f) model.studio.settings.flip = !model.studio.settings.flip;
    if (key.sym == SDLK_o) model.studio.settings.onion = !model.studio.settings.onion;
    if (key.sym == SDLK_r) studio_panel_.roll(model);
  } else if (model.view == View::crowd) {
    if (key.sym == SDLK_c) model.crowd.toggle(Painter::cairo);
    if (key.sym == SDLK_d) model.crowd.toggle(Painter::scene);
  }
  return key.sym == SDLK_q;
}

void Shell::draw_top_bar(Area bar) {
  Model& model = desk.model;
  Widgets& ui = desk.ui;
  Widgets::fill(bar, ink::panel, 0);
  Widgets::fill(bar.bottom(1), ink::raised, 0);
  bar = bar.inset(14, 0);
  draw_logo(bar.left(23, 9));
  ui.text(bar.left(ui.width_of("libsprite", Font::large), 22), "libsprite", {.font = Font::large});
  int view = static_cast<int>(model.view);
  ui.tabs("view", bar.left(270).middle(34), view_labels, view);
  model.view = static_cast<View>(view);

  bar = bar.middle(30);
  const Button inspector{"Inspector", Icon::sidebar,
                         inspecting_ ? Button::Kind::chosen : Button::Kind::plain};
  if (ui.button("inspector", bar.right(ui.width_of(inspector), 8), inspector)) inspecting_ = !inspecting_;
  if (ui.button("pause", bar.right(88, 14),
                {model.playing ? "Pause" : "Play", model.playing ? Icon::pause : Icon::play}))
    model.playing = !model.playing;
  if (const Advice advice = model.advice(); !inspecting_ && advice.has_cure())
    ui.text(bar, advice.headline, {ink::bad, Font::strong, 1});
}

bool Shell::draw(const Input& input) {
  Model& model = desk.model;
  bool quit = input.quit;
  for (const SDL_Keysym& key : input.keys) quit = press(key) || quit;
  for (const std::string& file : input.dropped_files) model.open(file);

  const ImVec2 size = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin("viewer", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  desk.ui.controls.clear();

  Area area{0, 0, size.x, size.y, desk.ui.theme.density()};
  const bool roomy = area.across() >= 1360;
  draw_top_bar(area.top(52));
  const Area status_bar = area.bottom(28);
  const Area inspector = area.right(!inspecting_ ? 0 : roomy ? 372 : 330);
  if (model.view == View::studio) studio_panel_.draw(desk, area.left(roomy ? 284 : 250));
  draw_problems(desk, area);
  if (model.view == View::studio) {
    draw_studio(desk, area.inset(12, 12));
  } else if (model.view == View::crowd) {
    draw_crowd(desk, area.inset(12, 12));
  } else {
    draw_gallery(desk, area.inset(0, 12));
  }
  if (inspecting_) inspector_.draw(desk, inspector);
  draw_status_bar(desk, status_bar);
  ImGui::End();
  return quit;
}

}  // namespace sprite::viewer

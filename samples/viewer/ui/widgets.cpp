#include "ui/widgets.hpp"

#include <imgui_stdlib.h>

#include <array>

#include "model/numbers.hpp"
#include "ui/imgui_versions.hpp"

namespace sprite::viewer {
namespace {

constexpr float label_width = 82;

ImDrawList& draw_list() { return *ImGui::GetWindowDrawList(); }

ImVec2 measure(ImFont* font, std::string_view text, float wrap = 0) {
  if (text.empty()) return {0, imgui::size_of(font)};
  return font->CalcTextSizeA(imgui::size_of(font), FLT_MAX, wrap, text.data(), text.data() + text.size());
}

/// Breaks lines at spaces. Dear ImGui would also break them inside "3.46" and "pip.toml".
std::string wrapped(ImFont* font, std::string_view text, float width) {
  std::string lines(text);
  std::size_t start = 0;
  for (std::size_t space = text.find(' '); space != std::string_view::npos;
       space = text.find(' ', space + 1)) {
    if (measure(font, text.substr(start, text.find(' ', space + 1) - start)).x < width - 1) continue;
    lines[space] = '\n';
    start = space + 1;
  }
  return lines;
}

double share_of(const Slider& slider, double value) {
  const double share = slider.step > 0 ? (value - slider.low) / (slider.high - slider.low)
                                       : std::log(value / slider.low) / std::log(slider.high / slider.low);
  return std::clamp(share, 0.0, 1.0);
}

double value_at(const Slider& slider, double share) {
  const double exact = slider.step > 0 ? std::lerp(slider.low, slider.high, share)
                                       : slider.low * std::pow(slider.high / slider.low, share);
  const double step = slider.step > 0 ? slider.step : std::pow(10, std::floor(std::log10(exact)) - 1);
  // Dividing by a whole number gives the double nearest to the decimal, which then prints as that.
  const double steps = std::round(exact / step);
  return std::clamp(step < 1 ? steps / std::round(1 / step) : steps * step, slider.low, slider.high);
}

}  // namespace

void Widgets::fill(const Area& area, ImU32 color, float rounding) {
  if (area.width > 0 && area.height > 0)
    draw_list().AddRectFilled(area.min(), area.max(), color, area.pixels(rounding));
}

void Widgets::frame(const Area& area, ImU32 color, float rounding, float thickness) {
  draw_list().AddRect(area.min(), area.max(), color, area.pixels(rounding), 0, area.pixels(thickness));
}

void Widgets::plot(const Area& area, const Plot& plot) {
  std::vector<ImVec2> points;
  points.reserve(plot.values.size());
  for (const double value : plot.values) {
    const double along = (plot.slots - plot.values.size() + points.size()) / (plot.slots - 1.0);
    const double up =
        plot.high > plot.low ? std::clamp((value - plot.low) / (plot.high - plot.low), 0.0, 1.0) : 0;
    points.emplace_back(area.x + along * area.width, area.y + (1 - up) * area.height);
  }
  ImDrawList& list = draw_list();
  const ImDrawListFlags flags = list.Flags;
  list.Flags &= ~ImDrawListFlags_AntiAliasedFill;  // Soft edges would show as seams between the strips.
  for (std::size_t i = 1; plot.filled && i < points.size(); ++i) {
    list.AddQuadFilled(points[i - 1], points[i], {points[i].x, area.max().y}, {points[i - 1].x, area.max().y},
                       ink::faded(plot.color, 44));
  }
  list.Flags = flags;
  list.AddPolyline(points.data(), static_cast<int>(points.size()), plot.color, 0, 1.4F * area.density);
}

float Widgets::width_of(std::string_view text, Font font) const {
  return std::ceil(measure(theme.font(font), text).x / theme.density()) + 1;
}

float Widgets::height_of(std::string_view text, float width, Font font) const {
  const float pixels = width * theme.density();
  return measure(theme.font(font), wrapped(theme.font(font), text, pixels), pixels).y / theme.density();
}

void Widgets::text(const Area& area, std::string_view text, const TextStyle& style) {
  if (!ImGui::IsRectVisible(area.min(), area.max())) return;
  ImFont* font = theme.font(style.font);
  std::string shown(text.substr(0, text.find('\n')));
  if (measure(font, shown).x > area.width + 1) {
    const char* end = nullptr;
    font->CalcTextSizeA(imgui::size_of(font), area.width - measure(font, "…").x, 0, shown.c_str(), nullptr,
                        &end);
    shown.replace(end - shown.c_str(), std::string::npos, "…");
  }
  theme.need(shown);
  const ImVec2 at(area.x + style.align * (area.width - measure(font, shown).x),
                  area.y + (area.height - imgui::size_of(font)) / 2);
  draw_list().AddText(font, imgui::size_of(font), at, style.color, shown.c_str());
}

void Widgets::paragraph(Area& flow, std::string_view text, const TextStyle& style, float gap) {
  ImFont* font = theme.font(style.font);
  const Area area = flow.top(height_of(text, flow.across(), style.font), gap);
  const std::string shown = wrapped(font, text, area.width);
  theme.need(shown);
  draw_list().AddText(font, imgui::size_of(font), area.min(), style.color, shown.c_str(), nullptr,
                      area.width);
}

Area Widgets::heading(Area& flow, std::string_view title) {
  flow.top(6);
  Area row = flow.top(24, 4);
  text(row.left(width_of(title, Font::strong), 8), title, {.font = Font::strong});
  return row;
}

Area Widgets::labelled(Area& flow, std::string_view label) {
  Area row = flow.top(control_height, 6);
  text(row.left(label_width), label, {ink::dim});
  return row;
}

void Widgets::tooltip(std::string_view text, float width) {
  theme.need(text);
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(width * theme.density());
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void Widgets::remember(const std::string& name) {
  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 high = ImGui::GetItemRectMax();
  const ImVec2 centre((low.x + high.x) / 2, (low.y + high.y) / 2);
  if (ImGui::IsRectVisible(centre, centre)) controls[name] = PixelRect::between(low.x, low.y, high.x, high.y);
}

Widgets::Touch Widgets::touch(const std::string& name, const Area& area, std::string_view tip) {
  if (area.width < 1 || area.height < 1) return {};
  ImGui::SetCursorScreenPos(area.min());
  const bool clicked = ImGui::InvisibleButton(name.c_str(), {area.width, area.height});
  // The frame of the release counts as held, so that a quick drag ends where the pointer did.
  const Touch touch{clicked, ImGui::IsItemHovered(), ImGui::IsItemActive() || ImGui::IsItemDeactivated()};
  remember(name);
  if (touch.hovered && !touch.held && !tip.empty()) tooltip(tip);
  return touch;
}

float Widgets::width_of(const Button& button) const {
  if (button.label.empty()) return control_height + 4;
  return width_of(button.label, button.kind == Button::Kind::primary ? Font::strong : Font::body) +
         (button.icon == Icon::none ? 18 : 42);
}

bool Widgets::button(const std::string& name, const Area& area, const Button& button) {
  using enum Button::Kind;
  const bool enabled = button.kind != disabled;
  const Touch touched = touch(name, area, button.tip);
  const bool lit = enabled && touched.hovered;
  ImU32 face = lit ? ink::hovered : button.kind == quiet ? 0 : ink::raised;
  TextStyle style{!enabled                       ? ink::line
                  : button.kind == quiet && !lit ? ink::dim
                                                 : ink::text,
                  Font::body, 0.5};
  if (button.kind == primary) {
    face = lit ? ink::of(0xffc26e) : ink::accent;
    style = {ink::ground, Font::strong, 0.5};
  } else if (button.kind == chosen) {
    face = lit ? ink::of(0x57452f) : ink::of(0x45392b);
    style.color = ink::of(0xffc26e);
  }
  fill(area, face);
  Area inner = area;
  if (button.icon != Icon::none) {
    if (!button.label.empty())
      inner = area.inset(std::max(0.0F, (area.across() - width_of(button)) / 2) + 8, 0);
    const Area spot = button.label.empty() ? area : inner.left(18, 5);
    draw_icon(button.icon, spot.centre(), area.density, style.color, face);
  }
  text(inner, button.label, style);
  return enabled && touched.clicked;
}

bool Widgets::chip(const std::string& name, Area& row, std::string_view label, bool& on,
                   std::string_view tip) {
  const Button look{.label = label, .kind = on ? Button::Kind::chosen : Button::Kind::plain, .tip = tip};
  const bool clicked = button(name, row.left(width_of(look), 5), look);
  on = on != clicked;
  return clicked;
}

int Widgets::chips(const std::string& name, Area& flow, std::span<const std::string> items,
                   std::span<const std::string> lit) {
  int clicked = -1;
  Area row;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (row.across() < width_of(Button{items[i]})) row = flow.top(control_height - 2, 5);
    bool on = std::ranges::count(lit, items[i]) > 0;
    if (chip(name + "/" + items[i], row, items[i], on)) clicked = static_cast<int>(i);
  }
  return clicked;
}

bool Widgets::toggle(const std::string& name, const Area& area, std::string_view label, bool& on,
                     std::string_view tip) {
  const Touch touched = touch(name, area, tip);
  on = on != touched.clicked;
  Area rest = area;
  const Area track = rest.left(28, 7).middle(16);
  fill(track, on ? ink::accent : touched.hovered ? ink::of(0x4a516a) : ink::line, 8);
  draw_list().AddCircleFilled({track.x + track.pixels(on ? 20 : 8), track.centre().y}, 5.5F * area.density,
                              on ? ink::ground : ink::dim);
  text(rest, label);
  return touched.clicked;
}

bool Widgets::tabs(const std::string& name, const Area& area, std::span<const std::string_view> labels,
                   int& chosen) {
  const int before = chosen;
  const int count = static_cast<int>(labels.size());
  fill(area, ink::ground, corner + 1);
  for (int i = 0; i < count; ++i) {
    const Area tab = area.inset(3, 3).column(i, count, 2);
    const Touch touched = touch(name + "/" + std::string(labels[i]), tab);
    if (touched.clicked) chosen = i;
    if (i == before) fill(tab, ink::hovered, corner - 1);
    text(tab, labels[i],
         {i == before || touched.hovered ? ink::text : ink::dim, i == before ? Font::strong : Font::body,
          0.5});
  }
  return chosen != before;
}

bool Widgets::slider(const std::string& name, Area area, const Slider& slider, double& value) {
  const double before = value;
  if (!slider.label.empty()) text(area.left(label_width), slider.label, {ink::dim});
  std::string shown = slider.text;
  if (field(name + "/value", area.right(area.across() > 220 ? 72 : 50, 8), shown)) typed_[name] = shown;
  if (const auto typed = typed_.find(name); typed != typed_.end() && !ImGui::IsItemActive()) {
    if (const std::optional<double> number = read_number(typed->second))
      value = std::clamp(*number, slider.low, slider.high);
    typed_.erase(typed);
  }

  const Touch touched = touch(name, area);
  Area track = area.inset(7, 0).middle(4);
  if (touched.held && track.width > 0)
    value = value_at(slider, std::clamp((ImGui::GetMousePos().x - track.x) / track.width, 0.0F, 1.0F));
  fill(track, ink::line, 2);
  track.width *= share_of(slider, value);
  fill(track, ink::accent, 2);
  draw_list().AddCircleFilled({track.max().x, track.centre().y},
                              (touched.hovered || touched.held ? 7.5F : 6.5F) * area.density, ink::text);
  return value != before;
}

bool Widgets::field(const std::string& name, const Area& area, std::string& text, const char* hint) {
  ImGui::SetCursorScreenPos(area.min());
  ImGui::SetNextItemWidth(std::max(area.width, 1.0F));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {area.pixels(8), (area.height - ImGui::GetFontSize()) / 2});
  const bool changed =
      ImGui::InputTextWithHint(("##" + name).c_str(), hint, &text, ImGuiInputTextFlags_AutoSelectAll);
  ImGui::PopStyleVar();
  remember(name);
  theme.need(text);
  frame(area, ImGui::IsItemActive() ? ink::accent : ImGui::IsItemHovered() ? ink::line : ink::raised);
  return changed;
}

bool Widgets::swatch(const std::string& name, const Area& area, std::string_view label, Color& color) {
  const Touch touched = touch(name, area);
  if (touched.clicked) ImGui::OpenPopup(name.c_str());
  if (touched.hovered) fill(area, ink::raised);
  Area rest = area.inset(3, 3);
  const Area sample = label.empty() ? rest : rest.left(rest.down(), 7);
  fill(sample, ink::from_color(color), 5);
  frame(sample, ink::of(0xffffff, 50), 5);
  text(rest, label);
  if (!ImGui::BeginPopup(name.c_str())) return false;
  std::array<float, 4> channels{static_cast<float>(color.r), static_cast<float>(color.g),
                                static_cast<float>(color.b), static_cast<float>(color.a)};
  ImGui::SetNextItemWidth(area.pixels(220));
  const bool changed =
      ImGui::ColorPicker3("##picker", channels.data(),
                          ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
                              ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions);
  remember("picker");
  if (imgui::escape_pressed()) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  if (changed) color = {channels[0], channels[1], channels[2], color.a};
  return changed;
}

int Widgets::choice(const std::string& name, const Area& area, std::span<const std::string> items,
                    std::string_view shown) {
  if (button(name, area, {})) ImGui::OpenPopup(name.c_str());
  Area rest = area;
  draw_icon(Icon::chevron, rest.right(26).centre(), area.density, ink::dim, 0);
  rest.left(9);
  text(rest, shown);
  if (!ImGui::IsPopupOpen(name.c_str())) return -1;

  constexpr float row_height = 25;
  const float padding = area.pixels(5);
  const float screen = ImGui::GetIO().DisplaySize.y;
  const bool upward = area.y > 0.5F * screen;
  const ImVec2 size(std::max(area.width, area.pixels(110)),
                    std::min(items.size() * area.pixels(row_height) + 2 * padding,
                             (upward ? area.y : screen - area.max().y) - 2 * padding));
  ImGui::SetNextWindowPos({area.x, upward ? area.y - padding - size.y : area.max().y + padding});
  ImGui::SetNextWindowSize(size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, padding});
  const bool open = ImGui::BeginPopup(name.c_str(), ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  if (!open) return -1;
  int picked = -1;
  const ImVec2 start = ImGui::GetCursorScreenPos();
  Area flow{start.x, start.y, ImGui::GetContentRegionAvail().x, 1e6, area.density};
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Area row = flow.top(row_height);
    ImGui::PushID(static_cast<int>(i));
    const Touch touched = touch(name + "/" + items[i], row);
    ImGui::PopID();
    if (touched.hovered) fill(row, ink::hovered, corner - 1);
    text(row.inset(6, 0), items[i], {items[i] == shown ? ink::accent : ink::text});
    if (touched.clicked) picked = static_cast<int>(i);
  }
  if (picked >= 0 || imgui::escape_pressed()) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return picked;
}

void Widgets::scroll(const char* name, const Area& area, float padding,
                     const std::function<void(Area&)>& content) {
  if (area.width < 1 || area.height < 1) return;
  ImGui::SetCursorScreenPos(area.min());
  if (ImGui::BeginChild(name, {area.width, area.height})) {
    // The scroll bar lies in the padding if it can, so that nothing moves when it appears.
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const float width = std::min(ImGui::GetContentRegionAvail().x, area.width - area.pixels(padding));
    Area flow{start.x + area.pixels(padding), start.y, width - area.pixels(padding), 4e6, area.density};
    content(flow);
    ImGui::SetCursorScreenPos({start.x, flow.y});
    ImGui::Dummy({1, 0});
  }
  ImGui::EndChild();
}

}  // namespace sprite::viewer

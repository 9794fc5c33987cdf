#include "pixel/swatches.hpp"

#include <set>

#include "pixel/picture_cells.hpp"
#include "rig/effects/pen.hpp"
#include "rig/figure_drawing.hpp"
#include "rig/palettes.hpp"

namespace sprite::detail {
namespace {

/// Of a look's colours, this many are kept for what it wears.
constexpr std::size_t outfit_colors = 5;
constexpr std::size_t most_materials = 96;
/// Colours nearer than this are one material. Those of a picture are gathered more widely.
constexpr double one_material = 0.02;
constexpr double one_picture_material = 0.06;
constexpr double lightest_pen = 0.68;
/// In square design units: what the smallest part counts for, a smear, and what must be kept.
constexpr double least_area = 40;
constexpr double smear_area = 600;
constexpr double essential_area = 1e12;

/// A part's colour as it is seen, before its tone. What is translucent is mixed with what it is clipped to.
std::optional<Color> flat_color(const Figure& figure, const Part& part, const std::string& name,
                                const Palette& palette) {
  Color color = resolve(name, palette);
  if (part.tone > 0.55) color = color.toned(part.tone - 0.2);
  const double alpha = color.a * part.opacity;
  if (alpha < (part.clip == no_part ? 0.45 : 0.25)) return std::nullopt;
  if (part.clip == no_part || alpha >= 1) return color;
  return mix(resolve(figure.parts[part.clip].fill, palette), color, alpha);
}

/// A marking must stand out from what it lies on, and a far limb from a near one. Other slight tones are
/// lost.
Tone tone_of(const Figure& figure, const Part& part) {
  const Chain* limb = figure.skeleton.chain_under(part.joint);
  const bool telling = part.clip != no_part || (limb != nullptr && !limb->near);
  if (part.tone <= -0.4) return deep_tone;
  if (part.tone <= (telling ? -0.08 : -0.18)) return shadow_tone;
  return part.tone >= (part.clip != no_part ? 0.1 : 0.3) ? light_tone : base_tone;
}

}  // namespace

/// Finds a look's materials, and how much of the art has each of their tones.
class Swatches::Survey {
 public:
  Survey(const LookData& look, Swatches& swatches) : look_(look), swatches_(swatches) {
    for (const Color& color :
         {look.palette["ink"], look.outline.width > 0 ? look.outline.color : look.palette["ink"],
          Color{1, 1, 1}}) {
      swatches_.materials_.emplace_back(color);
      areas_.emplace_back()[base_tone] = essential_area;
    }
    if (look.outline.ring > 0) add(look.outline.ring_color, essential_area);
    add_views(*look.views);
    add_painted();
    find_pen();
    if (!look.character->effects) return;
    for (const Color& color : {effect_gold, effect_blue, effect_dust, spell_violet}) add(color, least_area);
    areas_[add(effect_blue, 0)][shadow_tone] += smear_area;
  }

  void add_outfit() {
    for (const Worn& worn : look_.worn) add_views(worn.views);
  }

  /// The tones of the materials that have been found since the last call. They are added to `wishes`.
  std::vector<Tones> take_materials(std::vector<Wish>& wishes) {
    const std::vector<Tint>& materials = swatches_.materials_;
    const std::vector<Tint> allowed(look_.allowed_colors.begin(), look_.allowed_colors.end());
    std::vector<Tones> ramps;
    for (std::size_t i = swatches_.indices_.size(); i < materials.size(); ++i) {
      const Tones own = tones_of(materials[i], materials[ink.material]);
      const Tones& tones = ramps.emplace_back(allowed.empty() ? own : tones_within(own, allowed));
      for (std::size_t tone = 0; tone < tones.size(); ++tone) {
        // The root lets a small accent outweigh a slight shade of something large.
        if (areas_[i][tone] > 0) wishes.push_back({tones[tone], std::sqrt(areas_[i][tone])});
      }
    }
    return ramps;
  }

 private:
  std::uint8_t add(const Color& color, double area, double within = one_material) {
    std::vector<Tint>& materials = swatches_.materials_;
    const Tint tint(color);
    std::size_t index = nearest_of(materials, tint);
    if (difference(materials[index], tint) > within && materials.size() < most_materials) {
      index = materials.size();
      materials.push_back(tint);
      areas_.emplace_back();
    }
    areas_[index][base_tone] += area;
    return static_cast<std::uint8_t>(index);
  }

  void add_views(const Turnaround& views) {
    for (const Facing facing :
         {Facing::right, Facing::down_right, Facing::down, Facing::up_right, Facing::up}) {
      const Figure& figure = views[facing].figure;
      auto& coats = swatches_.coats_[&figure];
      if (!coats.empty()) continue;
      for (const Part& part : figure.parts) coats.push_back(add_part(figure, part, facing == Facing::right));
    }
  }

  std::optional<Coat> add_part(const Figure& figure, const Part& part, bool from_side) {
    if (part.piece) return Coat{};
    if (part.picture) {
      if (from_side || !seen_.contains(part.picture.get())) add_picture(*part.picture, part.picture_space);
      seen_.insert(part.picture.get());
      return Coat{};
    }
    if (part.gradient) {
      for (const GradientStop& stop : part.gradient->stops) add_coat(figure, part, stop.color);
      return Coat{};
    }
    return add_coat(figure, part, part.fill);
  }

  std::optional<Coat> add_coat(const Figure& figure, const Part& part, const std::string& name) {
    const std::optional<Color> color = flat_color(figure, part, name, look_.palette);
    if (!color) return std::nullopt;
    const Coat coat{add(*color, 0), tone_of(figure, part)};
    const auto count = [&](Tone tone, double area) {
      areas_[coat.material].at(static_cast<std::size_t>(tone)) += area;
    };
    count(coat.tone, least_area + part.area);
    if (part.face != Part::Face::none) return coat;
    count(coat.stepped(-1).tone, (part.clip == no_part ? 0.4 : 0.08) * part.area);
    if (part.clip != no_part) return coat;
    count(coat.stepped(1).tone, 0.1 * part.area);
    count(deep_tone, 0.04 * part.area);
    count(line_tone, 0.04 * part.area);
    return coat;
  }

  /// The colours of a painter and of a drawing that bends are known only once they are drawn.
  void add_painted() {
    const CharacterData& character = *look_.character;
    if (!character.painter && std::ranges::none_of(character.side().figure.parts,
                                                   [](const Part& part) { return bool{part.piece}; }))
      return;
    std::vector<ShapeSource> sources;
    const Drawing drawing = draw_posed(look_, PosedCharacter(*look_.views, {}, {}), 1, &sources);
    for (std::size_t i = 0; i < sources.size(); ++i) {
      const Shape& shape = drawing.shapes[i];
      if (shape.mesh || sources[i].kind == ShapeSource::Kind::painter)
        add_picture(*shape.picture, shape.picture_space);
    }
  }

  void add_picture(const Picture& picture, const Transform& space) {
    for (const auto& [color, area] : colors_in(picture, space)) {
      const std::uint8_t material = add(color, 5 * area, one_picture_material);
      areas_[material][deep_tone] += 0.1 * area;
      swatches_.pictured_.insert(material);
      pictured_.push_back({Tint(color), area});
    }
  }

  /// Pictures that are mostly bare paper are line drawings, and all else in them is the pen's.
  void find_pen() {
    double paper = 0;
    double pen = 0;
    double paint = 0;
    for (const auto& [tint, area] : pictured_) {
      const bool pale = tint.lightness > 0.85 && std::hypot(tint.a, tint.b) < 0.04;
      (pale ? paper : tint.lightness < lightest_pen ? pen : paint) += area;
    }
    if (paper > 0.7 * pen && pen > 1.5 * paint) swatches_.pen_lightness_ = lightest_pen;
  }

  const LookData& look_;
  Swatches& swatches_;
  std::vector<std::array<double, light_tone + 1>> areas_;
  std::set<const Picture*> seen_;
  std::vector<Wish> pictured_;
};

const Swatches& Swatches::of(const LookData& look) {
  std::call_once(look.swatches_made, [&] { look.swatches = std::make_shared<const Swatches>(look); });
  return *look.swatches;
}

Swatches::Swatches(const LookData& look) {
  Survey survey(look, *this);
  const auto choose_colors = [&](std::size_t most) {
    std::vector<Wish> wishes;
    wishes.reserve(colors_.size());
    for (const Tint& color : colors_) wishes.push_back({color, essential_area});
    const std::vector<Tones> ramps = survey.take_materials(wishes);
    for (const Tint& color : fewest_missed(std::move(wishes), most)) {
      if (std::ranges::count(colors_, color.pixel, &Tint::pixel) == 0) colors_.push_back(color);
    }
    for (const Tones& tones : ramps) {
      std::ranges::transform(tones, indices_.emplace_back().begin(), [&](const Tint& tint) {
        return static_cast<std::uint8_t>(nearest_of(colors_, tint));
      });
    }
  };
  // The character's colours come first, so that they stay the same whatever it puts on.
  choose_colors(most_colors - outfit_colors);
  survey.add_outfit();
  choose_colors(most_colors);
}

std::optional<Coat> Swatches::coat_of(const Figure& figure, const Part& part, const std::string& color,
                                      const Palette& palette) const {
  const std::optional<Color> flat = flat_color(figure, part, color, palette);
  return flat ? std::optional(Coat{nearest(*flat).material, tone_of(figure, part)}) : std::nullopt;
}

Coat Swatches::nearest_pictured(const Color& color) const {
  const Tint tint(color);
  // A painter may use a colour of the palette only in some poses.
  const auto own = static_cast<std::uint8_t>(nearest_of(materials_, tint));
  if (difference(materials_[own], tint) < one_material) return {own};
  return {std::ranges::min(pictured_, {},
                           [&](std::uint8_t material) { return difference(materials_[material], tint); })};
}

Coat Swatches::nearest(const Color& color) const {
  return {static_cast<std::uint8_t>(nearest_of(materials_, Tint(color)))};
}

}  // namespace sprite::detail

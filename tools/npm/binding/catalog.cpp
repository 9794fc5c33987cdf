// All that there is to choose from.

#include <sprite/animation.hpp>
#include <sprite/generate.hpp>
#include <sprite/sheet.hpp>

#include "formats.hpp"
#include "guard.hpp"

namespace sprite::js {
namespace {

template <class Enum, class Name>
Value names_up_to(Enum last, Name name) {
  const Value names = Value::list();
  for (int i = 0; i <= static_cast<int>(last); ++i) names.push(name(static_cast<Enum>(i)));
  return names;
}

Value kinds_with_traits() {
  const Value kinds = Value::record();
  for (const Kind kind : {Kind::creature, Kind::person, Kind::monster}) {
    const Value traits = Value::record();
    for (const Trait& trait : traits_of(kind)) traits.set_named(trait.name, Value::list(trait.choices));
    kinds.set_named(kind_name(kind), traits);
  }
  return kinds;
}

/// For each format, why it refuses the options that it does.
Value formats_with_refusals() {
  constexpr auto fields = std::to_array<std::pair<const char*, const char*>>({{"border", "border"},
                                                                              {"columns", "columns"},
                                                                              {"directions", "directions"},
                                                                              {"extrude", "extrude"},
                                                                              {"facing", "facing"},
                                                                              {"flip", "flip"},
                                                                              {"fps", "fps"},
                                                                              {"image", "image"},
                                                                              {"layout", "layout"},
                                                                              {"maxSize", "max_size"},
                                                                              {"merge", "merge"},
                                                                              {"mirror", "mirror"},
                                                                              {"padding", "padding"},
                                                                              {"powerOfTwo", "power_of_two"},
                                                                              {"separate", "separate"},
                                                                              {"trim", "trim"}});
  const Value formats = Value::record();
  for (const std::string& format : sheet_formats()) {
    const Value refuses = Value::record();
    for (const auto& [key, field] : fields) {
      if (const std::string why = sheet_option_refusal(format, field); !why.empty()) refuses.set(key, why);
    }
    formats.set_named(format, Value::record({{"refuses", refuses}}));
  }
  return formats;
}

}  // namespace

SPRITE_TO_JS(extra_catalog)()->Handle {
  return guarded([] {
    const Value groups = Value::record();
    for (const ClipGroup group : clip_groups)
      groups.set_named(group_name(group), Value::list(stock_clip_names(group)));
    return Value::record({{"cast", Value::list(builtin_names())},
                          {"accessories", Value::list(accessory_names())},
                          {"clipGroups", groups},
                          {"facings", Value::list(facings(), facing_name)},
                          {"bodies", names_up_to(Body::blob, body_name)},
                          {"weapons", names_up_to(Weapon::gun, weapon_name)},
                          {"temperaments", Value::list(temperament_names())},
                          {"traits", kinds_with_traits()},
                          {"sheetFormats", formats_with_refusals()},
                          {"sheetLayouts", Value::list(sheet_layout_names)},
                          {"pageImages", Value::list(page_image_names())},
                          {"animationFormats", Value::list(animation_format_names)},
                          {"frameFormats", Value::list(frame_format_names)}});
  });
}

}  // namespace sprite::js

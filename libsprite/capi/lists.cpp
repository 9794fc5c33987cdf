// The names that the library, a character and a look offer.

#include <functional>

#include "capi/handles.hpp"

using namespace sprite::capi;

namespace {

template <class Items, class Name>
Strings names_in(const Items& items, Name name) {
  Strings names;
  names.reserve(std::size(items));
  for (const auto& item : items) names.emplace_back(std::invoke(name, item));
  return names;
}

Strings names_of_bodies() {
  Strings names;
  for (int body = 0; body <= static_cast<int>(sprite::Body::blob); ++body)
    names.emplace_back(sprite::body_name(static_cast<sprite::Body>(body)));
  return names;
}

}  // namespace

sprite_status sprite_stock_list(const char* what, sprite_list** out) {
  return create_as<OwnedList>(out, [&] {
    Listings listings{{"characters", sprite::builtin_names},
                      {"accessories", sprite::accessory_names},
                      {"bodies", names_of_bodies},
                      {"facings", [] { return names_in(sprite::facings(), sprite::facing_name); }},
                      {"clip_groups", [] { return names_in(sprite::clip_groups, sprite::group_name); }}};
    for (const sprite::ClipGroup group : sprite::clip_groups)
      listings.emplace_back(sprite::group_name(group), [group] { return sprite::stock_clip_names(group); });
    return listing_named(what, listings);
  });
}

sprite_status sprite_character_list(const sprite_character* character, const char* what, sprite_list** out) {
  return create_as<OwnedList>(out, [&] {
    const sprite::Character& value = not_null(character, "character")->value;
    const auto setting = [](const auto& trait) { return trait.first + "=" + trait.second; };
    return listing_named(what, {{"clips", [&] { return names_in(value.clips(), &sprite::Clip::name); }},
                                {"all_clips", [&] { return value.clip_names(); }},
                                {"skins", [&] { return value.skins(); }},
                                {"accessories", [&] { return value.accessories(); }},
                                {"pieces", [&] { return value.pieces(); }},
                                {"traits", [&] { return names_in(value.traits(), setting); }},
                                {"files", [&] { return utf8_of(value.files()); }}});
  });
}

sprite_status sprite_look_list(const sprite_look* look, const char* what, sprite_list** out) {
  return create_as<OwnedList>(out, [&] {
    const sprite::Look& value = not_null(look, "look")->value;
    const auto setting = [](const auto& entry) { return entry.first + "=" + entry.second.hex(); };
    return listing_named(
        what, {{"clips", [&] { return names_in(value.clips(), &sprite::Clip::name); }},
               {"worn", [&] { return value.worn(); }},
               {"colors", [&] { return names_in(value.palette().entries(), setting); }},
               {"sockets", [&] { return names_in(value.anatomy({}).sockets, &sprite::Marker::name); }}});
  });
}

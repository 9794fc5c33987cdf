// Characters from seeds.

#include <sprite/generate.hpp>

#include "capi/handles.hpp"

using namespace sprite::capi;

namespace {

sprite::GenerateOptions generate_options_of(const sprite_seed_spec* spec) {
  const sprite_seed_spec given = read_sized(spec, "spec");
  sprite::GenerateOptions options{.name = text_of(given.name)};
  if (given.kind != nullptr) options.kind = sprite::kind_named(given.kind);
  if (given.body != nullptr) options.body = sprite::body_named(given.body);
  for (const std::string& trait : strings_of(given.traits, given.trait_count, "traits"))
    options.traits.push_back(sprite::parse_trait(trait));
  return options;
}

}  // namespace

sprite_status sprite_seed_character(const char* seed, const sprite_seed_spec* spec, sprite_character** out) {
  return create(out, [&] { return sprite::generate(not_null(seed, "seed"), generate_options_of(spec)); });
}

sprite_status sprite_seed_source(const char* seed, const sprite_seed_spec* spec, sprite_buffer** out) {
  return create_as<OwnedBuffer>(
      out, [&] { return sprite::generate_source(not_null(seed, "seed"), generate_options_of(spec)); });
}

sprite_status sprite_seed_list(const char* kind, const char* trait, sprite_list** out) {
  return create_as<OwnedList>(out, [&] {
    Strings names;
    if (kind == nullptr && trait == nullptr) {
      for (const sprite::Kind one : {sprite::Kind::creature, sprite::Kind::person, sprite::Kind::monster})
        names.emplace_back(sprite::kind_name(one));
      return names;
    }
    const std::vector<sprite::Trait> traits = sprite::traits_of(sprite::kind_named(not_null(kind, "kind")));
    names.reserve(traits.size());
    for (const sprite::Trait& one : traits) names.push_back(one.name);
    return trait == nullptr ? names : traits[position_of(trait, names, "trait")].choices;
  });
}

sprite_status sprite_character_generate(const char* seed, sprite_character** out) {
  return sprite_seed_character(seed, nullptr, out);
}

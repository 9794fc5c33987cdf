// Finding a figure in a drawing.

#include <sprite/starter.hpp>
#include <sprite/tracing.hpp>

#include "capi/handles.hpp"

using namespace sprite::capi;

struct sprite_tracing {
  explicit sprite_tracing(sprite::Tracing found) : value(std::move(found)), notes(value.notes) {
    joints.reserve(value.joints.size());
    for (const sprite::DrawnJoint& joint : value.joints)
      joints.push_back({joint.name.c_str(), {joint.at.x, joint.at.y}});
  }

  sprite::Tracing value;
  OwnedList notes;
  std::vector<sprite_drawn_joint> joints;
};

namespace {

sprite::TraceOptions trace_options_of(const sprite_trace_spec* spec) {
  const sprite_trace_spec given = read_sized(spec, "spec");
  sprite::TraceOptions options;
  if (given.body != nullptr) options.body = sprite::body_named(given.body);
  if (given.faces != nullptr) options.faces = sprite::facing_named(given.faces);
  for (const sprite_drawn_joint& joint : array_of(given.joints, given.joint_count, "joints"))
    options.joints.push_back({not_null(joint.name, "a joint's name"), {joint.at.x, joint.at.y}});
  if (const sprite_box* crop = given.crop) options.crop = {crop->x, crop->y, crop->width, crop->height};
  if (given.folder != nullptr) options.folder = path_of(given.folder, "folder");
  return options;
}

}  // namespace

sprite_status sprite_trace(const void* bytes, size_t length, const sprite_trace_spec* spec,
                           sprite_tracing** out) {
  return create(out, [&] {
    return sprite::trace_drawing({static_cast<const char*>(not_null(bytes, "bytes")), length},
                                 trace_options_of(spec));
  });
}

sprite_status sprite_trace_to_file(const char* picture, const char* file, bool overwrite,
                                   const sprite_trace_spec* spec, sprite_tracing** out) {
  return create(out, [&] {
    sprite::Tracing found;
    const sprite::StarterOptions options{
        .from = path_of(picture, "picture"),
        .overwrite = overwrite,
        .trace = trace_options_of(spec),
        .on_traced = [&](const sprite::Tracing& tracing) { found = tracing; }};
    if (options.from.empty()) throw sprite::Error("the picture needs a name");
    sprite::write_starter(path_of(file, "file"), options);
    return found;
  });
}

void sprite_tracing_free(sprite_tracing* tracing) { delete tracing; }

sprite_status sprite_tracing_get_info(const sprite_tracing* tracing, sprite_tracing_info* out) {
  return sized_result(out, [&]() -> sprite_tracing_info {
    const sprite::Tracing& value = not_null(tracing, "tracing")->value;
    const sprite::Rect& area = value.figure.bounds;
    return {0,
            literal(sprite::body_name(value.body)),
            tracing->joints.data(),
            tracing->joints.size(),
            {tracing->notes.items, tracing->notes.count},
            {value.cutout.c_str(), value.cutout.size()},
            {area.x, area.y, area.width, area.height},
            static_cast<sprite_facing>(value.faces),
            value.pixel_art};
  });
}

sprite_status sprite_tracing_overlay(const sprite_tracing* tracing, sprite_buffer** out) {
  return create_as<OwnedBuffer>(out,
                                [&] { return sprite::tracing_overlay(not_null(tracing, "tracing")->value); });
}

sprite_status sprite_tracing_source(const sprite_tracing* tracing, const char* name, const char* picture,
                                    sprite_buffer** out) {
  return create_as<OwnedBuffer>(out, [&] {
    return sprite::drawing_source(not_null(tracing, "tracing")->value, not_null(name, "name"),
                                  not_null(picture, "picture"));
  });
}

// New characters: from seeds, from drawings and from the cast.

#include <sprite/files.hpp>
#include <sprite/limits.hpp>
#include <sprite/png.hpp>
#include <sprite/starter.hpp>

#include "guard.hpp"
#include "recipes.hpp"

namespace sprite::js {
namespace {

/// Gives the text that is written, and the files that it needs beside it.
Value starter_of(const std::string& file, const StarterOptions& options) {
  const std::vector<std::filesystem::path> written =
      write_starter(std::filesystem::path("new") / file, options);
  const Value files = Value::record();
  for (const std::filesystem::path& each : std::span(written).subspan(1))
    files.set_named(each.lexically_relative("new").generic_string(),
                    Value::bytes(read_file(each, limits::png_bytes)));
  return Value::record({{"text", read_file(written.front(), limits::file_bytes)}, {"files", files}});
}

std::string png_showing(const Picture& picture) {
  constexpr double longest = 1024;
  const Rect& area = picture.bounds;
  const double scale = longest / std::max(area.width, area.height);
  const auto pixels = [&](double side) { return std::max(1, static_cast<int>(std::lround(side * scale))); };
  const Image image(pixels(area.width), pixels(area.height));
  transform(image.context(), Transform::scaling(image.width() / area.width, image.height() / area.height) *
                                 Transform::translation({-area.x, -area.y}));
  picture.paint(image.context());
  return encode_png(image.surface());
}

Value tracing_value(const Tracing& tracing, bool previews) {
  const Value joints = Value::record();
  for (const DrawnJoint& joint : tracing.joints)
    joints.set_named(joint.name, Value::record({{"x", joint.at.x}, {"y", joint.at.y}}));
  const Value found = Value::record({{"body", body_name(tracing.body)},
                                     {"faces", facing_name(tracing.faces)},
                                     {"joints", joints},
                                     {"pixelArt", tracing.pixel_art},
                                     {"notes", Value::list(tracing.notes)},
                                     {"page", tracing.original.bounds},
                                     {"bounds", tracing.figure.bounds}});
  if (previews) {
    found.set("cutout", Value::bytes(png_showing(tracing.figure)));
    found.set("overlay", Value::bytes(tracing_overlay(tracing)));
  }
  return found;
}

}  // namespace

/// Gives the character's text, and keeps the character for the recipe `id`.
SPRITE_TO_JS(extra_generate)(Handle id, Handle given_seed, Handle given)->Handle {
  return guarded([&] {
    const auto seed = Value::from(given_seed, "seed").as<std::string>();
    Options options(Value::from(given, "options"));
    GenerateOptions wishes;
    if (const Value kind = options["kind"]) wishes.kind = kind_named(kind.as<std::string>());
    options["body"].read(wishes.body);
    options["name"].read(wishes.name);
    options["traits"].read(wishes.traits);
    options.finish();
    adopt_character(Value::from(id, "id").as<std::uint64_t>(), generate(seed, wishes));
    return Value(generate_source(seed, wishes));
  });
}

SPRITE_TO_JS(extra_starter)(Handle given)->Handle {
  return guarded([&] {
    Options options(Value::from(given, "options"));
    StarterOptions starter;
    options["name"].read(starter.name);
    if (const Value like = options["like"]) starter.like = builtin(like.as<std::string>()).name();
    options.finish();
    const ScratchFolder folder;
    return starter_of("character.toml", starter);
  });
}

/// `drawing` has the `files`, the one or the folder to trace `from`, the name of the new `file`, and an `svg`
/// source.
SPRITE_TO_JS(extra_trace)(Handle given_drawing, Handle given)->Handle {
  return guarded([&] {
    const Value drawing = Value::from(given_drawing, "drawing");
    Options options(Value::from(given, "options"));
    StarterOptions starter{.from = drawing["from"].as<std::string>()};
    options["name"].read(starter.name);
    options["body"].read(starter.body);
    options["faces"].read(starter.trace.faces);
    options["crop"].read(starter.trace.crop);
    std::vector<std::pair<std::string, Point>> joints;
    options["joints"].read(joints);
    for (const auto& [name, at] : joints) starter.trace.joints.push_back({name, at});
    bool previews = false;
    options["previews"].read(previews);
    // TypeScript has seen to these.
    options["file"];
    options["files"];
    options.finish();

    Value found;
    starter.on_traced = [&](const Tracing& tracing) { found = tracing_value(tracing, previews); };
    const ScratchFolder folder(drawing["files"]);
    const SvgSource source(drawing["svg"]);
    const Value made = starter_of(drawing["file"].as<std::string>(), starter);
    made.set("found", found);
    return made;
  });
}

}  // namespace sprite::js

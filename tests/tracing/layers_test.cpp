#include <sprite/picture.hpp>

#include "sketches.hpp"

namespace sprite::testing {
namespace {

/// Each layer as "what:joint".
std::string layers_of(const Tracing& tracing) {
  std::string text;
  for (const TracedLayer& layer : tracing.layers)
    text += (layer.file.empty() ? layer.elements.front() : layer.file) + ":" + layer.joint + " ";
  return text;
}

/// The tubes of `person`, one to a file.
std::vector<LayerFile> layer_files(const std::vector<std::string>& names) {
  const Sketch sketch = person({.arms = 0.1});
  std::vector<LayerFile> files;
  files.reserve(names.size());
  for (std::size_t i = 0; i < names.size(); ++i)
    files.push_back({names[i], Sketch{{sketch.tubes[i]}, {}}.png()});
  return files;
}

TEST_CASE("named layers give a biped in a T pose and a quadruped" * doctest::skip(!reads_svg())) {
  const Tracing biped = trace_drawing(input_file("tpose.svg"));
  check_joints(
      biped,
      {{"arm_near", {36, 44}}, {"hand_near", {7, 44}}, {"hand_far", {93, 44}}, {"foot_far", {57.5, 107}}}, 3);
  const Tracing quadruped = trace_drawing(input_file("quad.svg"));
  CHECK(quadruped.body == Body::quadruped);
  CHECK(layers_of(quadruped) ==
        "far_front_leg:leg_front_far far_back_leg:leg_back_far tail:tail body: "
        "near_front_leg:leg_front_near near_back_leg:leg_back_near head:head ");
}

TEST_CASE("Inkscape's pivots, whose y points up, place joints" * doctest::skip(!reads_svg())) {
  const Tracing tracing = trace_drawing(replaced(input_file("pivot.svg"), "\"-10\"", "\"10\""));
  check_joints(tracing, {{"arm_near", {33, 46}}, {"arm_far", {67, 46}}}, 0.3);
  check_says(notes_of(tracing), "pivots place arm_near and arm_far");
  check_joints(trace_drawing(input_file("pivot.svg")), {{"hand_near", {33, 66}}}, 0.3);
}

TEST_CASE("a flat lowest layer is a shadow, unless it is a pair of shoes" * doctest::skip(!reads_svg())) {
  const auto notes_with = [](const std::string& lowest) {
    return notes_of(
        trace_drawing(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 110"><path d=")" + lowest +
                      R"(" fill="#555"/><circle cx="50" cy="20" r="12" fill="#fca"/>
        <path d="M50 30V60L32 99M50 60L68 99M25 55L50 36L75 55" fill="none" stroke="#c33" stroke-width="9"/></svg>)"));
  };
  check_says(notes_with("M22 98h56v7h-56z"), "Left out");
  CHECK(notes_with("M22 98h17v7h-17zM61 98h17v7h-17z").find("Left out") == std::string::npos);
}

TEST_CASE("an SVG with no names is read by its outline, and one with some uses those" *
          doctest::skip(!reads_svg())) {
  const std::string plain = input_file("plain.svg");
  const Tracing nameless = trace_drawing(plain);
  const std::map<std::string, Point> ends{
      {"hand_near", {33, 68}}, {"hand_far", {68, 68}}, {"foot_near", {42.5, 106}}};
  check_joints(nameless, ends, 4);
  CHECK((nameless.cutout.empty() && nameless.layers.empty()));
  check_says(notes_of(nameless), "Inkscape SVG");
  check_says(notes_of(nameless), "Figma");
  const Tracing partly = trace_drawing(replaced(plain, "layer5", "arm"));
  check_joints(partly, ends, 4);
  CHECK(layers_of(partly) == "layer0: arm:arm_near ");
}

TEST_CASE("every background that is left out is named" * doctest::skip(!reads_svg())) {
  const Tracing tracing = trace_drawing(input_file("figma_backgrounds.svg"));
  check_says(notes_of(tracing), "Left out the layer '/1' and the layer '/2/1'.");
  CHECK(tracing.layers.size() == 6);
}

TEST_CASE("layer files go in the order of their numbers, from either end, or else of their parts") {
  CHECK(
      layers_of(trace_layers(
          layer_files({"leg L.png", "leg R.png", "torso.png", "head.png", "arm L.png", "arm R.png"}))) ==
      "leg R.png:leg_far arm R.png:arm_far leg L.png:leg_near torso.png: head.png:head arm L.png:arm_near ");
  CHECK(layers_of(trace_layers(layer_files({"8 leg", "9 leg", "10 torso", "11 head"}))) ==
        "8 leg:leg_near 9 leg:leg_far 10 torso: 11 head:head ");
  CHECK(layers_of(trace_layers(layer_files({"a_0003_leg", "a_0002_leg", "a_0001_torso", "a_0000_head"}))) ==
        "a_0003_leg:leg_near a_0002_leg:leg_far a_0001_torso: a_0000_head:head ");
}

TEST_CASE("new copies a folder of layers, and refuses loose parts") {
  const ScratchFolder folder;
  for (const LayerFile& file :
       layer_files({"leg1.png", "leg2.PNG", "Body.png", "Head.png", "arm1.png", "arm2.png"}))
    folder.write("art/" + file.name, file.bytes);
  Image paper(sketch_side, sketch_side);
  paper.fill({1, 1, 1});
  folder.write("art/Layer 1.png", encode_png(paper.surface()));
  folder.write("art/notes.txt", "to do");
  const Outcome outcome = folder.run("sprite new -o game/a.toml --from art/");
  check_says(outcome.err, "Left out the layer 'Layer 1.png'");
  folder.write("art/hat.png", encode_png(Image(20, 20).surface()));
  check_says(folder.run("sprite new -o b.toml --from art").err, "loose parts");
  std::filesystem::remove_all(folder / "art");
  CHECK(load(folder / "game/a.toml").body() == Body::biped);
}

}  // namespace
}  // namespace sprite::testing

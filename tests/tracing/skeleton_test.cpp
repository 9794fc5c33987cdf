#include "sketches.hpp"

namespace sprite::testing {
namespace {

TEST_CASE("a biped's joints are found in any pose and build") {
  Random random(16);
  // Arms against the body, in an A, in a T and raised.
  for (const double arms : {0.0, 0.5, 1.57, 2.3}) {
    for (const double legs : {0.04, 0.5}) {
      const Build build{arms, legs, random.between(24, 44), random.between(48, 66), random.between(17, 22)};
      INFO(arms, " ", legs, " ", build.head, " ", build.trunk, " ", build.limb);
      const Sketch sketch = person(build);
      const Tracing tracing = trace_drawing(sketch.png());
      CHECK(tracing.body == Body::biped);
      CHECK(tracing.joints.size() == sketch.joints.size());
      check_joints(tracing, sketch.joints, 20);
    }
  }
}

TEST_CASE("a stick figure is found on paper") {
  const Sketch sketch = person({.legs = 0.4, .trunk = 3, .limb = 3});
  check_joints(trace_drawing(encode_png(photographed(sketch.clear_image(1), 1).surface())), sketch.joints,
               20);
}

TEST_CASE("ears, a tail and a sword are not taken for limbs") {
  Sketch sketch = person({.arms = 1.1});
  const Point hand = sketch.joints["hand_far"];
  for (const double side : {-1, 1})
    sketch.tubes.push_back({{{200 + 15 * side, 85}, {200 + 40 * side, 25}}, 12, {1, 0.8, 0.6}});
  sketch.tubes.push_back({{hand, hand + Point{75, -75}}, 6, {0.7, 0.7, 0.7}});
  sketch.add_limb({"tail"}, {{180, 228}, {135, 250}, {90, 250}}, 8, {0.5, 0.3, 0.1});
  const Tracing tracing = trace_drawing(sketch.png());
  CHECK(tracing.faces == Facing::right);
  check_joints(tracing, sketch.joints, 22);
}

TEST_CASE("toes tell which way a biped faces") {
  for (const double way : {-1, 1}) {
    Sketch sketch = person({.legs = 0.4});
    for (const char* foot : {"foot_near", "foot_far"})
      sketch.tubes.push_back(
          {{sketch.joints[foot], sketch.joints[foot] + Point{32 * way, 2}}, 16, {0.3, 0.2, 0.1}});
    const Tracing tracing = trace_drawing(sketch.png());
    CHECK(tracing.faces == (way > 0 ? Facing::right : Facing::left));
    check_joints(tracing, {{"foot_near", sketch.joints[way > 0 ? "foot_near" : "foot_far"]}}, 12);
  }
}

TEST_CASE("a quadruped is found facing either way") {
  for (const double way : {-1, 1}) {
    const Sketch sketch = animal(way, 75 + 20 * way);
    const Tracing tracing = trace_drawing(sketch.png());
    CHECK(tracing.body == Body::quadruped);
    CHECK(tracing.faces == (way > 0 ? Facing::right : Facing::left));
    check_joints(tracing, sketch.joints, 20);
  }
}

TEST_CASE("what has no limbs is a sticker, and says so") {
  const std::string ball = Sketch{{{{{200, 200}}, 200, {0.2, 0.6, 0.9}}}, {}}.png();
  const Tracing tracing = trace_drawing(ball);
  CHECK(tracing.body == Body::blob);
  CHECK(tracing.joints.empty());
  check_says(notes_of(tracing), "sticker");
  check_says(notes_of(tracing), "--joint foot_near=X,Y");

  const Tracing given = trace_drawing(ball, {.joints = {{" Foot_Near", {170, 285}}}});
  CHECK(given.body == Body::biped);
  check_joints(given, {{"foot_near", {170, 285}}}, 0);
  CHECK(joint_in(given, "leg_near").has_value());
}

TEST_CASE("a coloured box with a face is a figure, and not a background") {
  const Image box(sketch_side, sketch_side);
  cairo_set_source_rgb(box.context(), 1, 0.6, 0.1);
  cairo_rectangle(box.context(), 100, 100, 200, 200);
  cairo_fill(box.context());
  Sketch{{{{{160, 170}}, 30, {1, 1, 1}}, {{{240, 170}}, 30, {1, 1, 1}}}, {}}.draw(box.context());
  CHECK(trace_drawing(encode_png(box.surface())).figure.bounds == Rect{100, 100, 200, 200});
}

TEST_CASE("corrections move a joint and the rest of its limb, and bad ones are refused") {
  Sketch sketch = person({});
  const std::string png = sketch.png();
  const Point hand = sketch.joints["elbow_far"];
  const Tracing moved = trace_drawing(png, {.joints = {{"hand_far", hand}, {"head", {201, 120}}}});
  check_joints(moved, {{"hand_far", hand}, {"head", {201, 120}}}, 0);
  check_joints(
      moved,
      {{"elbow_far", mix(sketch.joints["arm_far"], hand, 0.5)}, {"hand_near", sketch.joints["hand_near"]}},
      12);
  check_joints(trace_drawing(png, {.faces = Facing::left}), {{"hand_near", sketch.joints["hand_far"]}}, 12);
  CHECK(trace_drawing(png, {.body = Body::blob}).joints.empty());

  const auto refusal = [&](const TraceOptions& options) {
    return error_of([&] { (void)trace_drawing(png, options); });
  };
  check_says(refusal({.joints = {{"hnad_far", hand}}}), "did you mean 'hand_far'?");
  check_says(refusal({.joints = {{"hand_far", {4000, 0}}}}), "off the figure");
  check_says(refusal({.joints = {{"hand_far", {NAN, 0}}}}), "off the figure");
  check_says(refusal({.joints = {{"arm_far", hand}, {"hand_far", hand}}}), "in the same place as 'arm_far'");
  check_says(refusal({.body = Body::flyer}), "not as a flyer");
  check_says(refusal({.crop = Rect{500, 0, 9, 9}}), "leaves nothing");
}

TEST_CASE("new writes the rig and a cut-out beside the file, and says what it found") {
  const ScratchFolder folder;
  folder.write("art/kid.dat", encode_png(photographed(person({}).clear_image(), 2).surface()));
  folder.write("kid-figure.png", "mine");
  const std::string command =
      "sprite new -o kid.toml --from art/kid.dat --joint 'hand_far=280, 205' --overlay o.png";
  const Outcome outcome = folder.run(command);
  REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
  CHECK(outcome.out == "kid.toml\nkid-figure-2.png\no.png\n");
  check_says(outcome.err, "Found a biped that faces right, with a head, 2 arms and 2 legs");
  check_says(folder.read("kid.toml"), "hand_far = [280, 205]");
  CHECK(folder.read("kid-figure.png") == "mine");
  CHECK(read_png(folder / "o.png").height() > 640);
  CHECK(folder.run(command + " --force").out == "kid.toml\no.png\n");
  std::filesystem::remove_all(folder / "art");
  CHECK(load(folder / "kid.toml").body() == Body::biped);

  for (const std::string bad :
       {"--joint hand_far", "--joint hand_far=1", "--joint hand_far=1,2x", "--crop 1,2,3"})
    CHECK(folder.run("sprite new -o b.toml --from o.png " + bad).status == 2);
  CHECK(folder.run("sprite new -o b.toml --joint head=1,2").status == 2);
  check_says(
      folder.run("sprite new -o b.toml --force --from kid-figure-2.png --overlay kid-figure-2.png").err,
      "needs this file");
}

TEST_CASE("a staff is neither an arm nor a leg") {
  Sketch sketch = person({.arms = 1.2});
  const double grip = sketch.joints["hand_far"].x;
  sketch.tubes.push_back({{{grip, 60}, {grip, 360}}, 8, {0.5, 0.3, 0.1}});
  const Tracing tracing = trace_drawing(sketch.png());
  for (const DrawnJoint& joint : tracing.joints) CHECK(joint.at.x < grip - 20);
  check_joints(tracing, {{"hand_near", sketch.joints["hand_near"]}, {"foot_far", sketch.joints["foot_far"]}},
               14);
}

TEST_CASE("an animal with short thick legs is a quadruped that faces its head's way") {
  for (const double way : {-1, 1}) {
    const auto at = [&](double x, double y) { return Point{200 + way * x, y}; };
    const Color fur{0.5, 0.3, 0.2};
    const Sketch bear{.tubes = {{{at(-50, 190), at(20, 190)}, 170, fur},
                                {{at(90, 200), at(115, 205)}, 80, fur},
                                {{at(-85, 230), at(-85, 275)}, 60, fur},
                                {{at(45, 230), at(45, 275)}, 60, fur}},
                      .joints = {}};
    const Tracing tracing = trace_drawing(bear.png());
    CHECK(tracing.body == Body::quadruped);
    CHECK(tracing.faces == (way < 0 ? Facing::left : Facing::right));
    check_joints(tracing, {{"foot_front_near", at(45, 288)}, {"foot_back_near", at(-85, 288)}}, 16);
  }
}

}  // namespace
}  // namespace sprite::testing

#include <array>

#include "sketches.hpp"

// Figures that could be read in more than one way.

namespace sprite::testing {
namespace {

constexpr Color bare_skin{1, 0.8, 0.6};

Sketch mirrored_if(bool mirror, Sketch sketch) {
  for (Sketch::Tube& tube : sketch.tubes) {
    for (Point& point : tube.points) point.x = mirror ? sketch_side - point.x : point.x;
  }
  return sketch;
}

/// Checks that a figure faces right, and that its mirror image faces left.
void check_faces_its_way(const Sketch& sketch, Body body) {
  for (const bool mirror : {false, true}) {
    const Tracing tracing = trace_drawing(mirrored_if(mirror, sketch).png(0));
    CHECK(tracing.body == body);
    CHECK(tracing.faces == (mirror ? Facing::left : Facing::right));
  }
}

/// A person on these legs, each from the hip down.
Sketch person_on(const std::vector<Point>& one, const std::vector<Point>& other) {
  Sketch sketch = person({});
  sketch.tubes[0].points = one;
  sketch.tubes[1].points = other;
  return sketch;
}

TEST_CASE("a foot that is lifted behind still tells which way a biped faces") {
  check_faces_its_way(person_on({{190, 235}, {115, 315}, {132, 336}}, {{210, 235}, {255, 345}, {285, 345}}),
                      Body::biped);
}

TEST_CASE("bent knees tell which way a biped faces, unless they turn out") {
  check_faces_its_way(person_on({{186, 235}, {180, 300}, {120, 320}}, {{214, 235}, {265, 285}, {250, 350}}),
                      Body::biped);
  const Sketch squatting =
      person_on({{186, 235}, {140, 285}, {155, 350}}, {{214, 235}, {260, 285}, {245, 350}});
  CHECK(trace_drawing(squatting.png()).faces == Facing::right);
}

TEST_CASE("a face lies ahead of the hair") {
  Sketch sketch = person({});
  sketch.tubes[3].color = {0.3, 0.15, 0.1};
  sketch.tubes.push_back({{{211, 112}}, 36, bare_skin});
  check_faces_its_way(sketch, Body::biped);
}

TEST_CASE("a blade that sticks out of the trunk is no arm") {
  Sketch sketch = person({});
  sketch.tubes.back() = {{{205, 200}, {330, 130}}, 12, {0.6, 0.7, 0.8}};
  const Tracing tracing = trace_drawing(sketch.png(0));
  for (const DrawnJoint& joint : tracing.joints) CHECK_MESSAGE(joint.at.x < 245, joint.name);
  check_joints(tracing, {{"hand_near", sketch.joints["hand_near"]}}, 14);
}

TEST_CASE("a wing is no arm") {
  Sketch sketch = person({});
  sketch.tubes.back() = {{{220, 170}, {300, 120}, {330, 80}}, 34, {0.85, 0.2, 0.2}};
  const Tracing tracing = trace_drawing(sketch.png());
  for (const DrawnJoint& joint : tracing.joints) CHECK_MESSAGE(joint.at.x < 245, joint.name);
  check_joints(tracing, {{"hand_near", sketch.joints["hand_near"]}}, 14);
}

TEST_CASE("a tail that hangs beside the back legs is no leg") {
  Sketch sketch = animal(1, 95);
  sketch.tubes.erase(sketch.tubes.begin());
  for (Sketch::Tube& tube : sketch.tubes) {
    if (tube.points.front() == sketch.joints["tail"])
      tube = {{{115, 205}, {102, 222}, {100, 280}}, 10, tube.color};
  }
  const Tracing tracing = trace_drawing(sketch.png(0));
  CHECK(joint_in(tracing, "tail").has_value());
  CHECK(!joint_in(tracing, "foot_back_far").has_value());
}

TEST_CASE("a back leg that is far off, and so thin and clear of the ground, is no tail") {
  Sketch sketch = animal(1, 95);
  sketch.tubes[1] = {{{125, 220}, {125, 275}}, 10, sketch.tubes[1].color};
  sketch.tubes.erase(sketch.tubes.begin());
  check_joints(trace_drawing(sketch.png(0)), {{"foot_back_near", {125, 275}}}, 12);
}

TEST_CASE("an animal's feet may touch") {
  Sketch sketch = animal(1, 95);
  // The near front leg, in another colour, leans over to the far one's foot.
  sketch.tubes[3] = {{{235, 220}, {235, 265}, {261, 305}, {261, 315}}, 16, {0.9, 0.8, 0.6}};
  check_joints(trace_drawing(sketch.png()), {{"foot_front_near", {261, 312}}, {"foot_front_far", {277, 306}}},
               12);
}

TEST_CASE("paws tell a raised, thick tail from the head") {
  Sketch sketch = animal(1, 95);
  const std::array<double, 4> columns{120, 165, 230, 275};
  for (std::size_t leg = 0; leg < columns.size(); ++leg)
    sketch.tubes[leg].points = {{columns[leg], 210}, {columns[leg], 315}, {columns[leg] + 20, 315}};
  sketch.tubes[4] = {{{120, 185}, {85, 150}, {72, 118}}, 28, sketch.tubes[4].color};
  check_faces_its_way(sketch, Body::quadruped);
}

TEST_CASE("a short animal with a large head, a trunk and a tail is no biped") {
  const Color hide{0.5, 0.5, 0.55};
  check_faces_its_way({.tubes = {{{{160, 200}, {190, 200}}, 140, hide},
                                 {{{255, 150}}, 150, hide},
                                 {{{310, 150}, {350, 200}, {350, 250}}, 26, hide},
                                 {{{98, 175}, {72, 205}, {72, 245}}, 8, hide},
                                 {{{130, 230}, {130, 315}}, 44, hide},
                                 {{{230, 230}, {230, 315}}, 44, hide}},
                       .joints = {}},
                      Body::quadruped);
}

TEST_CASE("a leg that kicks is no tail") {
  Sketch sketch = person_on({{186, 238}, {72, 228}}, {{205, 235}, {205, 350}});
  sketch.tubes[4].points = {{172, 154}, {95, 120}};
  const Tracing tracing = trace_drawing(sketch.png());
  check_joints(tracing, {{"foot_near", {72, 228}}, {"foot_far", {205, 350}}}, 14);
}

TEST_CASE("a hand that hangs as low as a lifted foot is no leg") {
  Sketch sketch = person_on({{190, 235}, {190, 350}}, {{210, 235}, {245, 262}, {240, 285}});
  sketch.tubes[4].points = {{172, 154}, {150, 240}, {148, 305}};
  check_joints(trace_drawing(sketch.png(), {.faces = Facing::right}),
               {{"foot_near", {190, 348}}, {"foot_far", {243, 272}}}, 16);
}

TEST_CASE("a runner whose leg trails far behind is no animal") {
  Sketch sketch = person_on({{190, 235}, {150, 285}, {80, 280}}, {{210, 235}, {275, 340}});
  sketch.tubes[0].width = 44;
  sketch.tubes.push_back({{{62, 280}, {50, 335}}, 18, {0.3, 0.2, 0.1}});
  CHECK(trace_drawing(sketch.png()).body == Body::biped);
}

TEST_CASE("legs start under a skirt") {
  const Sketch sketch = person({.trunk = 26});
  const Image image = sketch.clear_image(0);
  for (const Point corner : {Point{200, 205}, Point{255, 295}, Point{145, 295}})
    cairo_line_to(image.context(), corner.x, corner.y);
  cairo_fill(image.context());
  const Tracing tracing = trace_drawing(encode_png(image.surface()));
  for (const char* hip : {"leg_near", "leg_far"}) CHECK(joint_in(tracing, hip).value_or(Point{}).y > 265);
}

TEST_CASE("the back of a figure in profile is not cut off as an arm") {
  Sketch sketch = person_on({{195, 235}, {150, 345}, {180, 348}}, {{205, 235}, {245, 345}, {275, 345}});
  sketch.tubes.resize(4);
  sketch.tubes[3].color = {0.3, 0.15, 0.1};
  sketch.tubes.push_back({{{211, 112}}, 36, bare_skin});
  sketch.tubes.push_back({{{200, 152}, {200, 235}}, 30, bare_skin});
  for (const DrawnJoint& joint : trace_drawing(sketch.png(0)).joints) CHECK(!joint.name.starts_with("hand"));

  // An arm that makes the edge is cut.
  sketch.tubes.back() = {{{180, 152}, {166, 235}}, 24, bare_skin};
  check_joints(trace_drawing(sketch.png(0)), {{"arm_near", {180, 155}}, {"hand_near", {166, 233}}}, 16);
}

}  // namespace
}  // namespace sprite::testing

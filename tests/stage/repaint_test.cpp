#include <doctest/doctest.h>

#include <cstring>
#include <functional>

#include <sprite/dirty_region.hpp>
#include <sprite/particles.hpp>
#include <sprite/scene.hpp>

#include "stage/props.hpp"
#include "support/random.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

using Rects = std::vector<PixelRect>;

Rects listed(std::span<const PixelRect> rects) {
  Rects result(rects.begin(), rects.end());
  std::ranges::sort(result, {}, &PixelRect::x);
  return result;
}

bool disjoint(std::span<const PixelRect> rects) {
  for (std::size_t i = 0; i < rects.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (!rects[i].intersected(rects[j]).empty()) return false;
    }
  }
  return true;
}

/// Edits a scene at random, and can build the same tree afresh in another.
class Editor {
 public:
  Editor(Scene& scene, std::uint64_t seed) : scene_(scene), random_(seed) {
    const Character slime = builtin("slime");
    Particles sparks;
    sparks.emit(Burst::sparks(), {});
    sparks.advance(0.1);
    offer(Instance{slime.look(), slime.clip("run")});
    offer(Instance{slime.look(), slime.clip("idle")});
    offer(tile(red, 50));
    offer(tile(green, 24));
    offer(tile({0.3, 0.3, 0.3}, 130));
    offer(filled({-60, -60, 140, 120}, {0.6, 0, 0.6}, 2));
    offer(disc({0, 0.4, 1, 0.6}, 12));
    offer(bake(filled({-20, -15, 40, 30}, blue, 2).paint, {.density = 3}));
    offer(filled({-9, -14, 30, 22}, {1, 0.5, 0}, 6));
    offer(sparks);
    if (labels_available()) offer(Label{.text = "BỐP!"});
    contents_.emplace_back([](Node& node) { node.unset(); });
    while (nodes_.size() < 30) add();
  }

  void edit() {
    Entry& entry = nodes_[static_cast<std::size_t>(random_.below(static_cast<int>(nodes_.size())))];
    Node& node = entry.node;
    const Placement old = node.placement();
    switch (random_.below(14)) {
      case 0:
        node.place(placement());
        break;
      case 1:
        node.set_z(random_.below(5) - 2);
        break;
      case 2:
        node.set_visible(random_.chance(0.75));
        break;
      case 3:
        node.set_flattened(entry.flattened = random_.chance(0.5));
        break;
      case 4:
        node.set_parallax(entry.parallax = random_.between(0, 1));
        break;
      case 5:
        node.set_time(entry.t = random_.between(0, 1));
        break;
      case 6:
        entry.content = random_.below(static_cast<int>(contents_.size()));
        show(entry, node, old);
        break;
      case 7:
        random_.chance(0.8) ? node.remove() : node.remove_children();
        break;
      case 8:
      case 9:
        adopt(node);
        break;
      case 10:
        (void)scene_.hit_test({random_.between(0, 300), random_.between(0, 200)});
        break;
      case 11:
        if (random_.chance(0.2)) move_camera();
        break;
      default:
        node.move_to({old.x + random_.between(-6, 6), old.y + random_.between(-6, 6)});
    }
  }

  void rebuild_in(Scene& other) const {
    other.set_camera(scene_.camera());
    copy_children(scene_.world(), other.world());
    copy_children(scene_.screen(), other.screen());
    other.invalidate();
  }

 private:
  struct Entry {
    Node node{};
    int content = 0;
    double t = 0;
    double parallax = 1;
    bool flattened = false;
  };

  template <class Content>
  void offer(const Content& content) {
    contents_.emplace_back([content](Node& node) { node.set(content); });
  }

  void show(const Entry& entry, Node& node, const Placement& where) const {
    contents_[static_cast<std::size_t>(entry.content)](node);
    node.place(where).set_time(entry.t);
  }

  Placement placement() {
    return {.x = random_.between(-40, 220),
            .y = random_.between(-30, 150),
            .scale = random_.chance(0.7) ? 1 : random_.between(0.3, 1.4),
            .flip = random_.chance(0.2),
            .stretch = random_.chance(0.85) ? 1 : random_.between(0.7, 1.4),
            .alpha = random_.chance(0.8) ? 1 : random_.between(-0.2, 1),
            .snap = random_.chance(0.8),
            .rotation = random_.chance(0.85) ? 0 : random_.between(-3, 3),
            .shadow = random_.chance(0.5) ? 0 : 0.4,
            .altitude = random_.between(0, 20),
            .blink = random_.chance(0.2),
            .facing = random_.chance(0.5) ? Facing::right : random_.pick(facings())};
  }

  void add() {
    Entry& entry = nodes_.emplace_back(Entry{.content = random_.below(static_cast<int>(contents_.size()))});
    show(entry, entry.node, placement());
    adopt(entry.node);
  }

  void adopt(const Node& node) {
    Node parent = random_.chance(0.8) ? scene_.world() : scene_.screen();
    if (random_.chance(0.5)) parent = random_.pick(nodes_).node;
    for (std::optional<Node> above = parent; above; above = above->parent()) {
      if (*above == node) return;
    }
    parent.attach(node);
  }

  void move_camera() {
    scene_.set_camera({.scroll = {random_.between(-60, 60), random_.between(-60, 60)},
                       .zoom = random_.chance(0.6) ? 1 : random_.between(0.6, 1.3),
                       .rotation = random_.chance(0.8) ? 0 : random_.between(-1, 1)});
  }

  void copy_children(const Node& from, Node to) const {
    to.remove_children();
    for (const Node& child : from.children()) {
      const Entry& entry = *std::ranges::find(nodes_, child, &Entry::node);
      Node copy = to.add_group();
      show(entry, copy, child.placement());
      copy.set_z(child.z()).set_visible(child.visible());
      copy.set_parallax(entry.parallax).set_flattened(entry.flattened);
      copy_children(child, copy);
    }
  }

  Scene& scene_;
  Random random_;
  std::vector<std::function<void(Node&)>> contents_;
  std::vector<Entry> nodes_;
};

struct Board {
  Board() { scene.set_background({1, 1, 1}); }

  Renderer renderer;
  Scene scene{renderer, 640, 480};
  Node world = scene.world();
};

}  // namespace

TEST_CASE("a dirty region covers all that was added, with few rectangles that never overlap") {
  Random random(5);
  for (int round = 0; round < 200; ++round) {
    const PixelRect picture{0, 0, 3000, 2000};
    DirtyRegion region(picture.width, picture.height);
    Rects added;
    for (int count = random.below(150); count > 0; --count) {
      added.push_back({random.below(3100) - 50, random.below(2100) - 50, random.below(60), random.below(60)});
      region.add(added.back());
    }
    REQUIRE(region.rects().size() <= DirtyRegion::max_rects);
    REQUIRE(disjoint(region.rects()));
    std::int64_t pixels = 0;
    for (const PixelRect& rect : region.rects()) {
      REQUIRE(rect.intersected(picture) == rect);
      pixels += rect.width * rect.height;
    }
    REQUIRE(region.pixels() == pixels);
    for (const PixelRect& rect : added) {
      const PixelRect part = rect.intersected(picture);
      const auto holds = [&](const PixelRect& dirty) { return dirty.intersected(part) == part; };
      REQUIRE((part.empty() || std::ranges::any_of(region.rects(), holds)));
    }
  }
}

TEST_CASE_FIXTURE(Board, "only old and new bounds are repainted, merged when they meet") {
  Node box = world.add(tile(red, 40), {.x = 100, .y = 100});
  CHECK(listed(scene.render()) == Rects{{0, 0, 640, 480}});
  CHECK(scene.render().empty());
  box.move_to({103, 102});
  CHECK(listed(scene.render()) == Rects{{100, 100, 43, 42}});
  box.move_to({400, 300});
  CHECK(listed(scene.render()) == Rects{{103, 102, 40, 40}, {400, 300, 40, 40}});
  CHECK(scene.stats().pixels == 3200);
  box.move_to({620, -10});
  CHECK(listed(scene.render()) == Rects{{400, 300, 40, 40}, {620, 0, 20, 30}});
  box.remove();
  CHECK(listed(scene.render()) == Rects{{620, 0, 20, 30}});
  CHECK(scene.image().pixel(630, 5) == 0xffffffff);
}

TEST_CASE_FIXTURE(Board, "everything is repainted when that is cheaper") {
  for (int y = 16; y < 480; y += 32) {
    for (int x = 16; x < 640; x += 32) world.add(disc(red, 14), {.x = 1.0 * x, .y = 1.0 * y});
  }
  scene.render();
  for (Node node : world.children()) node.move_to({node.placement().x + 1, node.placement().y});
  CHECK(listed(scene.render()) == Rects{{0, 0, 640, 480}});
  CHECK(scene.stats().full);
}

TEST_CASE_FIXTURE(Board, "what an opaque node covers is neither dirty nor painted") {
  Node mouse = world.add(disc(blue), {.x = 150, .y = 150});
  Node panel = scene.screen().add(tile(green, 200), {.x = 100, .y = 100});
  Node cursor = scene.screen().add(disc(red), {.x = 155, .y = 155});
  scene.render();
  mouse.move_to({160, 150});
  CHECK(scene.render().empty());
  CHECK(scene.stats().covered == 2);
  cursor.move_to({158, 155});
  CHECK(scene.render().size() == 1);
  CHECK(scene.stats().painted == 2);

  panel.place({.x = 100, .y = 100, .alpha = 0.9});
  scene.render();
  mouse.move_to({170, 150});
  CHECK(scene.render().size() == 1);
}

TEST_CASE_FIXTURE(Board, "a character is dirty only when its frame or its place changes") {
  const Character cat = builtin("cat");
  Instance hero{cat.look(), cat.clip("idle"), 0, {.x = 300, .y = 300, .shadow = 0.25}};
  Node node = world.add(hero);
  scene.render();
  int repaints = 0;
  for (int frame = 0; frame < 1000; ++frame) {
    hero.t = hero.clip.seconds() * frame / 1000;
    hero.placement.x = 300 + frame % 4 * 0.1;  // within the pixel that it snaps to
    node.set(hero);
    repaints += !scene.render().empty();
  }
  CHECK(repaints > hero.clip.frames() / 2);
  CHECK(repaints < hero.clip.frames());
  node.move_to({301, 300});
  CHECK(scene.render().size() == 1);
}

TEST_CASE("after random edits, uploading the dirty rectangles gives the pixels of a full repaint") {
  constexpr int width = 480;
  constexpr int height = 320;
  Renderer renderer;
  int partial = 0;
  std::size_t covered = 0;
  std::size_t flattened = 0;
  for (int seed = 0; seed < 8; ++seed) {
    const double scale = seed % 2 == 0 ? 1 : 1.37;
    Scene scene(renderer, width, height, scale);
    Scene fresh(renderer, width, height, scale);
    for (Scene* each : {&scene, &fresh}) each->set_background({0.9, 0.8, 0.6, seed % 3 / 2.0});
    Editor editor(scene, seed);
    std::vector<std::uint32_t> texture(std::size_t{width} * height);
    for (int frame = 0; frame < 250; ++frame) {
      CAPTURE(seed);
      CAPTURE(frame);
      for (int edit = 0; edit <= frame % 4; ++edit) editor.edit();
      const std::span<const PixelRect> rects = scene.render();
      REQUIRE(disjoint(rects));
      for (const PixelRect& rect : rects) {
        for (int y = rect.y; y < rect.bottom(); ++y) {
          std::copy_n(scene.pixels().pixels + y * width + rect.x, rect.width, &texture[y * width + rect.x]);
        }
      }
      partial += !rects.empty() && !scene.stats().full;
      covered += scene.stats().covered;
      flattened += scene.stats().flattened;

      editor.rebuild_in(fresh);
      fresh.render();
      REQUIRE(std::memcmp(texture.data(), fresh.pixels().pixels, 4 * texture.size()) == 0);
    }
  }
  // The edits must have exercised what this is about.
  CHECK(partial > 800);
  CHECK(covered > 10);
  CHECK(flattened > 100);
}

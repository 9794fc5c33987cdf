// Inputs that nothing was tuned to: other sizes, targets, casts and interfaces.

#include <fmt/format.h>
#include <sprite/sprite.h>

#include <filesystem>

#include <sprite/files.hpp>
#include <sprite/generate.hpp>
#include <sprite/picture.hpp>
#include <sprite/png.hpp>

#include "bench.hpp"
#include "cairo_baseline.hpp"

namespace sprite::bench {
namespace {

/// Runners placed as `style` is, with their feet all over an image.
std::vector<Instance> scattered(std::span<const Look> looks, const Image& screen, const Placement& style,
                                int count) {
  Scatter scatter;
  std::vector<Instance> all;
  for (int i = 0; i < count; ++i) {
    Placement placement = style;
    placement.x = std::floor(scatter.between(0, screen.width()));
    placement.y = std::floor(scatter.between(std::min(70 * style.scale, 1000.0), screen.height()));
    const Look& look = looks[scatter.below(looks.size())];
    all.push_back({look, look.clip("run"), scatter.between(0, 10), placement});
  }
  return all;
}

Work singly(Renderer& renderer, cairo_t* cr, const std::vector<Instance>& all) {
  return {[&renderer, cr, &all] {
            for (const Instance& one : all) renderer.draw(cr, one);
          },
          static_cast<double>(all.size())};
}

void time_sizes(Bench& bench, const Image& screen) {
  const Look look = bench.subject().look();
  const double height = bake(look, Pose{}).height();
  cairo_t* cr = screen.context();
  Renderer renderer({.max_pixels = 64'000'000});
  const auto single = [&](const std::string& work, const Placement& style, int count) {
    const std::vector<Instance> all = scattered({&look, 1}, screen, style, count);
    const CairoBaseline baseline(renderer, all);
    bench.compare(work, singly(renderer, cr, all), "Cairo", {[&] { baseline.paint(cr); }, 1.0 * count}, 2);
  };
  single("Draw, 24 px tall", {.scale = 24 / height}, 1000);
  single("Draw, scale 0.5, whole pixel", {.scale = 0.5}, 1000);
  single("Draw, 1000 px tall", {.scale = 1000 / height}, 12);
  single("Draw, scale 12, whole pixel", {.scale = 12}, 12);
  single("Draw, 1000 px tall, rotated", {.scale = 1000 / height, .rotation = 0.4}, 4);
}

void time_crowd(Bench& bench, const std::string& work, const Image& screen,
                const std::vector<Instance>& crowd) {
  Renderer renderer({.max_frames = 100'000, .max_pixels = 200'000'000});
  const CairoBaseline baseline(renderer, crowd);
  cairo_t* cr = screen.context();
  bench.compare(work, {[&] { renderer.draw(cr, crowd); }}, "Cairo", {[&] { baseline.paint(cr); }}, 2);
}

void time_crowds(Bench& bench, const Image& screen) {
  const Look look = bench.subject().look();
  time_crowd(bench, "Crowd of 1000, rotated", screen,
             scattered({&look, 1}, screen, {.scale = 2, .rotation = 0.3}, 1000));
  time_crowd(bench, "Crowd of 20000, scale 0.5", screen,
             scattered({&look, 1}, screen, {.scale = 0.5}, 20'000));
  time_crowd(bench, "Crowd of 200000", screen, scattered({&look, 1}, screen, {.scale = 1}, 200'000));
  const Image large(3840, 2160);
  time_crowd(bench, "Crowd of 1000, scale 4, 4K", large, scattered({&look, 1}, large, {.scale = 4}, 1000));

  std::vector<Look> seeded;
  const Work make{[&] {
                    seeded.clear();
                    for (int seed = 0; seed < 500; ++seed)
                      seeded.push_back(generate(std::to_string(seed)).look());
                  },
                  500};
  bench.add({.work = "Make a seeded look", .ours = bench.time({make})[0]});
  time_crowd(bench, "Crowd of 5000, 500 seeded looks", screen, scattered(seeded, screen, {.scale = 1}, 5000));
}

/// From scale 0.5 to 6 over two seconds, from an empty cache, against drawing the vectors with no outline.
void time_zoom(Bench& bench, const Image& screen) {
  const Look look = bench.subject().look();
  std::vector<Instance> zoom;
  for (int tick = 0; tick < 120; ++tick) {
    for (Instance& one : scattered({&look, 1}, screen, {.scale = 1}, 10)) {
      one.t += tick / 60.0;
      one.placement.scale = 0.5 * std::pow(12, tick / 120.0);
      zoom.push_back(one);
    }
  }
  cairo_t* cr = screen.context();
  const Work cold{[&] {
                    Renderer renderer;
                    singly(renderer, cr, zoom).run();
                  },
                  1200};
  const Work vectors{[&] {
                       for (std::size_t i = 0; i < zoom.size(); i += 12) {
                         const SavedState saved(cr);
                         transform(cr, zoom[i].placement.transform());
                         look.paint(cr, zoom[i].pose());
                       }
                     },
                     100};
  bench.compare("Draw, continuous zoom, bakes included", cold, "Cairo vectors", vectors, 2);
}

/// Targets that our kernels cannot serve.
void time_other_targets(Bench& bench, const Image& screen) {
  const Look look = bench.subject().look();
  const std::vector<Instance> all = scattered({&look, 1}, screen, {.scale = 2}, 200);
  Renderer renderer;
  const CairoBaseline baseline(renderer, all);
  const auto recorded = [&](const std::function<void(cairo_t*)>& draw) {
    return Work{[draw] {
                  const CairoPtr<cairo_surface_t> recording(
                      cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, nullptr));
                  draw(CairoPtr<cairo_t>(cairo_create(recording.get())).get());
                },
                200};
  };
  bench.compare("Draw onto a recording surface",
                recorded([&](cairo_t* cr) { singly(renderer, cr, all).run(); }), "Cairo",
                recorded([&](cairo_t* cr) { baseline.paint(cr); }), 0);

  cairo_t* cr = screen.context();
  const SavedState saved(cr);
  append_path(cr, Path::box({0, 0, 1920, 1080}, 40));
  cairo_clip(cr);
  bench.compare("Draw under a rounded clip", singly(renderer, cr, all), "Cairo",
                {[&] { baseline.paint(cr); }, 200}, 0);
}

void time_c_api(Bench& bench, const Image& screen) {
  const Look look = builtin("cat").look();
  const std::vector<Instance> all = scattered({&look, 1}, screen, {.scale = 2}, 1000);
  sprite_character* cat = nullptr;
  sprite_look* c_look = nullptr;
  sprite_clip* run = nullptr;
  sprite_renderer* c_renderer = nullptr;
  sprite_character_open("cat", &cat);
  sprite_character_look(cat, nullptr, &c_look);
  sprite_clip_open(cat, "run", &run);
  sprite_renderer_create(nullptr, &c_renderer);
  std::vector<sprite_actor> c_all;
  c_all.reserve(all.size());
  for (const Instance& one : all) {
    sprite_actor& twin = c_all.emplace_back();
    sprite_actor_init(&twin, sizeof twin);
    twin.look = c_look;
    twin.clip = run;
    twin.t = one.t;
    twin.x = one.placement.x;
    twin.y = one.placement.y;
    twin.scale = 2;
  }
  const sprite_target target{screen.context(), nullptr, 0, 0, 0};
  Renderer renderer;
  const Work c_singly{[&] {
                        for (const sprite_actor& one : c_all) sprite_draw(c_renderer, &target, &one, 1);
                      },
                      1000};
  bench.compare("Draw, from C", c_singly, "C++", singly(renderer, screen.context(), all), 0);
  bench.compare("Crowd of 1000, from C",
                {[&] { sprite_draw(c_renderer, &target, c_all.data(), c_all.size()); }}, "C++",
                {[&] { renderer.draw(screen.context(), all); }}, 0);
  sprite_renderer_free(c_renderer);
  sprite_clip_free(run);
  sprite_look_free(c_look);
  sprite_character_free(cat);
}

/// The subject as a PNG, an SVG and a painter, against the same as parts.
void time_other_art(Bench& bench) {
  const Look parts = bench.subject().look({.outline = 0});
  const std::filesystem::path base =
      std::filesystem::temp_directory_path() / fmt::format("sprite-bench-{}", std::random_device()());
  std::vector<std::pair<std::string, CharacterDef>> kinds{
      {"a painter",
       {.name = "a", .paint = [&](cairo_t* cr, const Pose&, const Palette&) { parts.paint(cr, {}); }}}};
  const auto add_picture = [&](const std::string& kind, const char* extension, const std::string& bytes) {
    const std::filesystem::path file = base.string() + extension;
    write_file(file, bytes);
    kinds.emplace_back(kind,
                       CharacterDef{.name = "a", .parts = {{.shape = load_picture(file, {.height = 70})}}});
    std::filesystem::remove(file);
  };
  add_picture("a PNG 1000 px tall", ".png", encode_png(bake(parts, Pose{}, 14)));
  if (reads_svg()) {
    std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 70 80" stroke="#223">)";
    for (int i = 0; i < 30; ++i) {
      svg += fmt::format(R"(<ellipse cx="{}" cy="{}" rx="9" ry="7" fill="#f{:02x}"/>)", 15 + i % 5 * 10,
                         12 + i / 5 * 11, i * 8);
    }
    add_picture("an SVG of 30 shapes", ".svg", svg + "</svg>");
  }
  const Pose pose = Pose{.lean = 0.1}.squash(1.05);
  const Look usual = bench.subject().look();
  for (const auto& [kind, def] : kinds) {
    const Look look = define(def).look();
    bench.compare("Bake, density 2, " + kind, {[&] { bake(look, pose, 2); }}, "parts",
                  {[&] { bake(usual, pose, 2); }}, 0);
  }
}

}  // namespace

void bench_width(Bench& bench) {
  Image screen(1920, 1080);
  screen.fill(color("#88aacc"));
  time_sizes(bench, screen);
  time_crowds(bench, screen);
  time_zoom(bench, screen);
  time_other_targets(bench, screen);
  time_c_api(bench, screen);
  time_other_art(bench);
}

}  // namespace sprite::bench

#include <doctest/doctest.h>
#include <sprite/sprite.h>

#include <array>

#include <sprite/renderer.hpp>
#include <sprite/sheet.hpp>

#include "support/pictures.hpp"
#include "support/scratch_folder.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

/// The look of `Cat`, on the command line.
constexpr std::string_view cat_outfit = " --skin arctic --color fur=#f2a541 --wear scarf --outline 3 ";

bool error_has(const char* part) { return std::string(sprite_last_error()).find(part) != std::string::npos; }

/// The arctic cat with a scarf, through both interfaces.
struct Cat {
  Cat() {
    const char* const wear = "scarf";
    const sprite_color_override fur{"fur", "#f2a541"};
    const double outline = 3;
    const sprite_look_options options{"arctic", &fur, 1, &wear, 1, &outline, nullptr};
    REQUIRE(sprite_character_open("cat", &character) == SPRITE_OK);
    REQUIRE(sprite_look_create(character, &options, &look) == SPRITE_OK);
    REQUIRE(sprite_clip_open(character, "run", &run) == SPRITE_OK);
    REQUIRE(sprite_clip_open(character, "attack", &attack) == SPRITE_OK);
    REQUIRE(sprite_renderer_create(nullptr, &renderer) == SPRITE_OK);
    instance.look = look;
    instance.clip = run;
    instance.x = 70;
    instance.y = 110;
  }
  Cat(const Cat&) = delete;
  Cat& operator=(const Cat&) = delete;
  ~Cat() {
    sprite_character_free(character);
    sprite_look_free(look);
    sprite_clip_free(run);
    sprite_clip_free(attack);
    sprite_renderer_free(renderer);
  }

  [[nodiscard]] sprite_stats stats() const {
    sprite_stats stats{};
    REQUIRE(sprite_renderer_get_stats(renderer, &stats) == SPRITE_OK);
    return stats;
  }

  /// Whether C draws `instances` as C++ draws `expected`.
  [[nodiscard]] bool draws(std::span<const sprite_instance> instances,
                           std::span<const Instance> expected) const {
    const Image ours(160, 140);
    const Image theirs(160, 140);
    const sprite_target target{ours.context(), nullptr, 0, 0, 0};
    REQUIRE(sprite_renderer_draw(renderer, &target, instances.data(), instances.size()) == SPRITE_OK);
    Renderer().draw(theirs.context(), expected);
    return !ink_of(ours).empty() && compare(ours, theirs).largest == 0;
  }

  sprite_character* character = nullptr;
  sprite_look* look = nullptr;
  sprite_clip* run = nullptr;
  sprite_clip* attack = nullptr;
  sprite_renderer* renderer = nullptr;
  sprite_instance instance = sprite_instance_default();
  Character cat = builtin("cat");
  Instance same{cat.look({.skin = "arctic", .colors = {{"fur", "#f2a541"}}, .wear = {"scarf"}, .outline = 3}),
                cat.clip("run"),
                0,
                {.x = 70, .y = 110}};
};

}  // namespace

TEST_CASE_FIXTURE(Cat, "C draws the pixels that C++ does, with every field of an instance") {
  CHECK(draws({&instance, 1}, {&same, 1}));
  const sprite_instance wild{look,
                             nullptr,
                             attack,
                             0.2,
                             90.3,
                             100,
                             1.2,
                             1.1,
                             0.7,
                             0.2,
                             0.3,
                             9,
                             0.5,
                             true,
                             false,
                             true,
                             SPRITE_FACING_UP_LEFT,
                             0x99ff3300};
  const Instance wild_too{
      same.look,
      cat.clip("attack"),
      0.2,
      {90.3, 100, 1.2, true, 1.1, 0.7, false, 0.2, 0.3, 9, true, 0.5, Facing::up_left, {1, 0.2, 0, 0.6}}};
  CHECK(draws(std::array{instance, wild}, std::array{same, wild_too}));
  CHECK(draws({&wild, 1}, {&wild_too, 1}));
}

TEST_CASE_FIXTURE(Cat, "a C animator plays, fades and fires as the C++ one does") {
  sprite_animator* animator = nullptr;
  REQUIRE(sprite_animator_create(run, 5, &animator) == SPRITE_OK);
  Animator twin(cat.clip("run"), 5);
  sprite_animator_match_ground_speed(animator, 80);
  twin.match_ground_speed(80);
  sprite_animator_set_speed(animator, 0.8);
  twin.set_speed(0.8);
  sprite_animator_queue(animator, attack, 0.2);
  twin.queue(cat.clip("attack"), {0.2});
  instance.animator = animator;
  std::size_t events = 0;
  for (int tick = 0; tick < 40; ++tick) {
    REQUIRE(sprite_animator_advance(animator, 0.06) == SPRITE_OK);
    std::size_t index = 0;
    for (const Event& event : twin.advance(0.06))
      CHECK(event.name == sprite_animator_event(animator, index++));
    CHECK(sprite_animator_event(animator, index) == nullptr);
    events += index;
    const Instance expected = instance_of(same.look, twin, same.placement);
    CHECK(draws({&instance, 1}, {&expected, 1}));
  }
  CHECK(events >= 2);
  sprite_animator_info info{};
  REQUIRE(sprite_animator_get_info(animator, &info) == SPRITE_OK);
  CHECK(info.finished);
  sprite_animator_play(animator, run, 0, false);
  REQUIRE(sprite_animator_get_info(animator, &info) == SPRITE_OK);
  CHECK(std::string(info.clip) == "run");
  sprite_animator_advance(animator, 0.1);
  for (const bool restart : {false, true}) {
    sprite_animator_play(animator, run, 0, restart);
    REQUIRE(sprite_animator_get_info(animator, &info) == SPRITE_OK);
    CHECK((info.time == 0) == restart);
  }
  sprite_animator_free(animator);
}

TEST_CASE_FIXTURE(Cat, "sockets, boxes and hit tests") {
  const Anatomy anatomy = same.anatomy();
  sprite_socket head{};
  sprite_box box{};
  REQUIRE(sprite_instance_socket(&instance, "head", &head) == SPRITE_OK);
  CHECK(Point{head.x, head.y} == anatomy.socket("head")->at);
  REQUIRE(sprite_instance_box(&instance, "body", &box) == SPRITE_OK);
  CHECK(Rect{box.x, box.y, box.width, box.height} == anatomy.box("body")->rect);
  REQUIRE(sprite_instance_box(&instance, "attack", &box) == SPRITE_OK);
  CHECK(box.width == 0);
  CHECK(sprite_instance_socket(&instance, "fin", &head) == SPRITE_ERROR_INPUT);

  std::vector<std::uint32_t> pixels(std::size_t{160} * 140);
  const sprite_target target{nullptr, pixels.data(), 160, 140, 0};
  REQUIRE(sprite_renderer_draw(renderer, &target, &instance, 1) == SPRITE_OK);
  for (int x = 0; x < 160; x += 3) {
    bool hit = false;
    REQUIRE(sprite_renderer_hit_test(renderer, &target, &instance, x + 0.5, 80.5, &hit) == SPRITE_OK);
    CHECK(hit == (pixels[static_cast<std::size_t>(80 * 160 + x)] >= 0x80000000));
  }
}

TEST_CASE_FIXTURE(Cat, "every facing has the name, stride, frames and sockets that C++ gives") {
  sprite_animator* animator = nullptr;
  REQUIRE(sprite_animator_create(run, 0, &animator) == SPRITE_OK);
  sprite_animator_set_blinking(animator, false);
  sprite_instance driven = instance;
  driven.animator = animator;
  for (const Facing facing : facings()) {
    instance.facing = static_cast<sprite_facing>(facing);
    same.placement.facing = facing;
    CHECK(sprite_facing_name(instance.facing) == facing_name(facing));
    sprite_point stride{};
    REQUIRE(sprite_clip_stride_velocity(run, instance.facing, &stride) == SPRITE_OK);
    CHECK(Point{stride.x, stride.y} == same.clip.stride_velocity(facing));
    sprite_facing toward = 0;
    REQUIRE(sprite_facing_toward(stride.x, stride.y, SPRITE_FACING_UP, 8, &toward) == SPRITE_OK);
    CHECK(toward == instance.facing);
    REQUIRE(sprite_animator_set_velocity(animator, stride.x, stride.y, 8) == SPRITE_OK);
    sprite_animator_info info{};
    REQUIRE(sprite_animator_get_info(animator, &info) == SPRITE_OK);
    CHECK(info.facing == instance.facing);

    REQUIRE(sprite_renderer_prewarm_facing(renderer, look, run, 1, instance.facing) == SPRITE_OK);
    REQUIRE(sprite_renderer_bake_pending(renderer, HUGE_VAL) == SPRITE_OK);
    CHECK(draws({&instance, 1}, {&same, 1}));
    CHECK(draws({&driven, 1}, {&same, 1}));
    bool flipped = false;
    REQUIRE(sprite_instance_is_flipped(&driven, &flipped) == SPRITE_OK);
    CHECK(flipped == is_mirrored(facing));
    sprite_marker back{};
    REQUIRE(sprite_instance_marker(&driven, "back", &back) == SPRITE_OK);
    const Marker expected = *same.anatomy().socket("back");
    CHECK(std::tuple(back.x, back.y, back.angle, back.depth, back.flip) ==
          std::tuple(expected.at.x, expected.at.y, expected.angle, expected.depth, expected.flip));
  }
  CHECK(stats().misses == 0);
  CHECK(stats().frames == 5 * same.clip.frames());

  CHECK(sprite_facing_name(8) == nullptr);
  CHECK(sprite_animator_set_facing(animator, 8) == SPRITE_ERROR_INPUT);
  CHECK(sprite_animator_set_velocity(animator, 1, 0, 5) == SPRITE_ERROR_INPUT);
  REQUIRE(sprite_animator_set_facing(animator, SPRITE_FACING_DOWN) == SPRITE_OK);
  same.placement.facing = Facing::down;
  CHECK(draws({&driven, 1}, {&same, 1}));
  sprite_animator_free(animator);
}

TEST_CASE_FIXTURE(Cat, "the facing lies in what was padding, so structs keep the size that they had in 0.1") {
  struct OldInstance {
    std::array<const void*, 3> handles;
    std::array<double, 10> numbers;
    std::array<bool, 3> switches;
  };
  struct OldAnimatorInfo {
    const char* clip;
    double time;
    bool finished;
  };
  CHECK(sizeof(sprite_instance) == sizeof(OldInstance));
  CHECK(offsetof(sprite_instance, flip) == offsetof(OldInstance, switches));
  CHECK(sizeof(sprite_animator_info) == sizeof(OldAnimatorInfo));
  instance.facing = 0xcd;
  CHECK(draws({&instance, 1}, {&same, 1}));
}

TEST_CASE_FIXTURE(Cat, "prewarming, limits and stats; a frame outlives them") {
  REQUIRE(sprite_renderer_prewarm(renderer, look, run, 1) == SPRITE_OK);
  REQUIRE(sprite_renderer_bake_pending(renderer, HUGE_VAL) == SPRITE_OK);
  sprite_frame* frame = nullptr;
  REQUIRE(sprite_renderer_frame(renderer, &instance, &frame) == SPRITE_OK);
  CHECK(stats().frames == 12);
  CHECK(stats().hits == 1);

  sprite_renderer_options options = sprite_renderer_options_default();
  options.max_frames = 5;
  REQUIRE(sprite_renderer_configure(renderer, &options) == SPRITE_OK);
  CHECK(stats().evictions == 7);
  REQUIRE(sprite_renderer_drop(renderer, character) == SPRITE_OK);
  CHECK(stats().frames == 0);

  sprite_frame_info info{};
  REQUIRE(sprite_frame_get_info(frame, &info) == SPRITE_OK);
  const Frame expected = bake(same.look, same.pose());
  REQUIRE(std::array{info.width, info.height, info.stride, info.pivot_x, info.pivot_y} ==
          std::array{expected.width(), expected.height(), expected.stride(), expected.pivot_x(),
                     expected.pivot_y()});
  CHECK(std::equal(info.pixels, info.pixels + info.stride * info.height, expected.pixels()));
  sprite_frame_free(frame);
}

TEST_CASE_FIXTURE(Cat, "a sheet in other facings has the files that C++ writes") {
  const char* const clip = "run";
  const sprite_sheet_options options{nullptr, &clip, 1, 0.5, 0, 0};
  for (const sprite_sheet_directions& ways :
       {sprite_sheet_directions{4, 0, true, false}, {0, SPRITE_FACING_UP, false, false}}) {
    const ScratchFolder folder;
    REQUIRE(sprite_export_sheet_directions(look, (folder / "c").c_str(), &options, &ways) == SPRITE_OK);
    export_sheet(same.look, folder / "cpp",
                 {.scale = 0.5,
                  .clips = {"run"},
                  .facing = static_cast<Facing>(ways.facing),
                  .directions = ways.directions,
                  .mirror = ways.mirror});
    CHECK(folder.run("diff -r c cpp").status == 0);
  }
  const sprite_sheet_directions odd{5, 0, false, false};
  CHECK(sprite_export_sheet_directions(look, ScratchFolder().path().c_str(), &options, &odd) ==
        SPRITE_ERROR_INPUT);
}

TEST_CASE_FIXTURE(Cat, "a sheet with separate items has the files that C++ writes") {
  const char* const clip = "run";
  const char* const item = "crown";
  sprite_export_options options{};
  options.sheet = {nullptr, &clip, 1, 0.5, 0, 0};
  options.separate = &item;
  options.separate_count = 1;
  const ScratchFolder folder;
  REQUIRE(sprite_export_sheets(&look, 1, (folder / "c").c_str(), &options, nullptr) == SPRITE_OK);
  export_sheet(same.look, folder / "cpp", {.scale = 0.5, .clips = {"run"}, .separate = {"crown"}});
  CHECK(folder.run("diff -r c cpp").status == 0);
}

TEST_CASE_FIXTURE(Cat, "a sheet is exported in the format asked for") {
  const ScratchFolder folder;
  const char* const clip = "run";
  sprite_sheet_options options{"sparrow", &clip, 1, 0, 0, 0};
  REQUIRE(sprite_export_sheet(look, folder.path().c_str(), &options) == SPRITE_OK);
  CHECK(folder.read("cat.xml").find("run") != std::string::npos);
  CHECK(folder.read("cat.xml").find("idle") == std::string::npos);
  folder.write("cat.xml", "mine");
  CHECK(sprite_export_sheet(look, folder.path().c_str(), &options) == SPRITE_ERROR_IN_THE_WAY);
  CHECK(error_has("cat.xml"));
  CHECK(folder.read("cat.xml") == "mine");
  CHECK(sprite_export_sheet_force(look, folder.path().c_str(), &options) == SPRITE_OK);
  CHECK(folder.read("cat.xml") != "mine");
  options.format = "sparow";
  CHECK(sprite_export_sheet(look, folder.path().c_str(), &options) == SPRITE_ERROR_INPUT);
}

TEST_CASE_FIXTURE(Cat, "every option of a sheet writes what the command does") {
  const ScratchFolder folder;
  const std::array looks{look, look};
  const std::array names{"a", "b"};
  const char* const clip = "hurt";
  const double variant = 2;
  const int spacing = 2;
  const bool trim = false;
  sprite_export_options options{};
  options.sheet = {"sparrow", &clip, 1, 0, 0, 0};
  options.image = SPRITE_IMAGE_PNG8;
  options.atlas = "both";
  options.names = names.data();
  options.frame_name = "{name}-{frame}";
  options.height = 20;
  options.fps = 6;
  options.variants = &variant;
  options.variant_count = 1;
  options.shadow = 0.25;
  options.layout = SPRITE_LAYOUT_GRID;
  options.columns = options.border = options.extrude = 3;
  options.trim = &trim;
  options.margin = options.padding = &spacing;
  options.flip = options.no_merge = options.power_of_two = options.loose = options.no_preview = true;
  sprite_sheet_report report{};
  REQUIRE(sprite_export_sheets(looks.data(), 2, (folder / "c").c_str(), &options, &report) == SPRITE_OK);
  CHECK(
      folder
          .run("sprite sheet cat cat" + std::string(cat_outfit) +
               "-o cli --format sparrow --clip hurt --image png8 --atlas both --name a --name b "
               "--frame-name {name}-{frame} --height 20 --fps 6 --variants 2 --shadow --columns 3 --border 3 "
               "--extrude 3 --no-trim --margin 2 --padding 2 --flip --no-merge --power-of-two --loose "
               "--no-preview "
               "&& diff -r c cli")
          .status == 0);
  CHECK(report.pages == 2);
  CHECK(report.texture_bytes > report.download_bytes);
  options.quality = &spacing;
  CHECK(sprite_export_sheets(looks.data(), 2, (folder / "c").c_str(), &options, nullptr) ==
        SPRITE_ERROR_INPUT);
  CHECK(error_has("quality"));
  options.image = 9;
  CHECK(sprite_export_sheets(looks.data(), 2, (folder / "c").c_str(), &options, nullptr) ==
        SPRITE_ERROR_INPUT);
  CHECK(error_has("image"));
}

TEST_CASE_FIXTURE(Cat, "a sticker and an SVG are what the commands write") {
  const ScratchFolder folder;
  const char* const name = "hurt";
  sprite_animation_options options{};
  options.clips = &name;
  options.clip_count = 1;
  options.canvas_width = 64;
  options.canvas_height = 48;
  options.max_bytes = 15000;
  sprite_animation_report report{};
  REQUIRE(sprite_export_animation(&look, 1, (folder / "c.png").c_str(), &options, &report) == SPRITE_OK);
  CHECK(report.width == 64);
  CHECK(report.bytes == folder.read("c.png").size());
  sprite_clip* hurt = nullptr;
  REQUIRE(sprite_look_clip_open(look, name, &hurt) == SPRITE_OK);
  CHECK(sprite_look_write_svg(look, hurt, 0.2, SPRITE_FACING_LEFT, 2, (folder / "c.svg").c_str()) ==
        SPRITE_OK);
  sprite_clip_free(hurt);
  CHECK(folder
            .run("sprite anim cat" + std::string(cat_outfit) +
                 "-o cli.png --clip hurt --size 64x48 --max-bytes 15000 && cmp c.png cli.png && "
                 "sprite frame cat" +
                 std::string(cat_outfit) +
                 "-o cli.svg --clip hurt --time 0.2 --facing left --scale 2 && cmp c.svg cli.svg")
            .status == 0);
}

TEST_CASE_FIXTURE(Cat, "failures come back as a status and a message") {
  sprite_character* other = character;
  CHECK(sprite_character_parse("format = 1\nname = \n", "pip.toml", &other) == SPRITE_ERROR_INPUT);
  CHECK(other == nullptr);
  CHECK(error_has("pip.toml:2:"));
  CHECK(sprite_character_open(nullptr, &other) == SPRITE_ERROR_ARGUMENT);
  CHECK(sprite_character_generate("seed", nullptr) == SPRITE_ERROR_ARGUMENT);
  sprite_clip* clip = nullptr;
  CHECK(sprite_clip_open(character, "rnu", &clip) == SPRITE_ERROR_INPUT);
  CHECK(error_has("run"));

  sprite_renderer_options options = sprite_renderer_options_default();
  options.workers = -1;
  sprite_renderer* second = nullptr;
  CHECK(sprite_renderer_create(&options, &second) == SPRITE_ERROR_INPUT);
  std::uint32_t pixel = 0;
  sprite_target target{};
  CHECK(sprite_renderer_draw(renderer, &target, &instance, 1) == SPRITE_ERROR_ARGUMENT);
  target = {nullptr, &pixel, 1, 1, 1};
  CHECK(sprite_renderer_draw(renderer, &target, &instance, 1) == SPRITE_ERROR_INPUT);
  CHECK(error_has("stride"));
  target.stride = 0;
  instance.look = nullptr;
  CHECK(sprite_renderer_draw(renderer, &target, &instance, 1) == SPRITE_ERROR_ARGUMENT);
  CHECK(error_has("look is null"));
  CHECK(sprite_renderer_draw(renderer, &target, nullptr, 0) == SPRITE_OK);
  CHECK(sprite_character_name(nullptr) == nullptr);
}

TEST_CASE("moves are added from a file or from text, and every clip is named") {
  const Cat c;
  const ScratchFolder folder;
  const char* const text = "format = 1\n[clip.nod]\ntilt = 1\n";
  folder.write("nod.toml", text);
  std::array<sprite_character*, 2> both{};
  REQUIRE(sprite_character_load_moves(c.character, (folder / "nod.toml").c_str(), &both.front()) ==
          SPRITE_OK);
  REQUIRE(sprite_character_parse_moves(c.character, text, nullptr, &both.back()) == SPRITE_OK);
  for (sprite_character* more : both) {
    CHECK(std::string(sprite_character_clip_name(more, 14)) == "nod");
    CHECK(sprite_character_clip_name(more, 15) == nullptr);
    CHECK(std::string(sprite_character_any_clip_name(more, 40)) == "laugh");
    CHECK(sprite_character_any_clip_name(more, 55) == nullptr);
    sprite_character_free(more);
  }
  CHECK(sprite_character_clip_name(c.character, 14) == nullptr);

  sprite_character* none = c.character;
  CHECK(sprite_character_parse_moves(c.character, "format = 1\n[clip.a]\nleen = 1", "m.toml", &none) ==
        SPRITE_ERROR_INPUT);
  CHECK(error_has("m.toml:3:1"));
  CHECK(none == nullptr);
  CHECK(sprite_character_load_moves(c.character, nullptr, &none) == SPRITE_ERROR_ARGUMENT);
  CHECK(sprite_character_any_clip_name(nullptr, 0) == nullptr);
}

TEST_CASE("a portrait keeps its look's outfit, and has the expressions") {
  Cat c;
  const char* const wear = "crown";
  const sprite_look_options options{nullptr, nullptr, 0, &wear, 1, nullptr, nullptr};
  sprite_look* look = nullptr;
  sprite_look* portrait = nullptr;
  REQUIRE(sprite_look_create(c.character, &options, &look) == SPRITE_OK);
  REQUIRE(sprite_look_portrait(look, &portrait) == SPRITE_OK);
  sprite_look_free(look);
  CHECK(std::string(sprite_look_clip_name(portrait, 1)) == "neutral_talk");
  c.instance.look = portrait;
  c.same.look = c.cat.look({.wear = {"crown"}, .portrait = true});
  CHECK(c.draws({&c.instance, 1}, {&c.same, 1}));
  sprite_look_free(portrait);
}

TEST_CASE("a look gives its own clips, and may leave out effects") {
  Cat c;
  const char* const text =
      "format = 1\n[clip.lit]\nflash = 1\nframes = 2\n[[clip.lit.variant]]\narmed = true\nframes = 3\n";
  const char* const wear = "sword";
  const sprite_look_options options{nullptr, nullptr, 0, &wear, 1, nullptr, nullptr};
  sprite_character* cat = nullptr;
  REQUIRE(sprite_character_parse_moves(c.character, text, nullptr, &cat) == SPRITE_OK);
  for (const bool effects : {true, false}) {
    sprite_look* look = nullptr;
    sprite_clip* clip = nullptr;
    REQUIRE(sprite_look_create_effects(cat, &options, effects, &look) == SPRITE_OK);
    CHECK(std::string(sprite_look_clip_name(look, 14)) == "lit");
    CHECK(sprite_look_clip_name(look, 15) == nullptr);
    CHECK(sprite_look_clip_open(look, "run+shot", &clip) == SPRITE_ERROR_INPUT);
    REQUIRE(sprite_look_clip_open(look, "lit", &clip) == SPRITE_OK);
    sprite_clip_info info{};
    REQUIRE(sprite_clip_get_info(clip, &info) == SPRITE_OK);
    CHECK(info.frames == 3);
    c.instance.look = look;
    c.instance.clip = clip;
    c.same.look = parse_moves(c.cat, text).look({.wear = {"sword"}, .effects = false});
    c.same.clip = c.same.look.clip("lit");
    CHECK(c.draws({&c.instance, 1}, {&c.same, 1}) == !effects);
    sprite_clip_free(clip);
    sprite_look_free(look);
  }
  sprite_character_free(cat);
}

#include "capi/cat.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

struct CatAtlas : Cat {
  CatAtlas() { REQUIRE(sprite_atlas_create(nullptr, &atlas) == SPRITE_OK); }
  CatAtlas(const CatAtlas&) = delete;
  CatAtlas& operator=(const CatAtlas&) = delete;
  ~CatAtlas() { sprite_atlas_free(atlas); }

  void remake(const sprite_atlas_spec& spec) {
    sprite_atlas_free(atlas);
    REQUIRE(sprite_atlas_create(&spec, &atlas) == SPRITE_OK);
  }

  void lay_out(const sprite_actor* actors, size_t count, const sprite_view_spec* view = nullptr) {
    const auto check = [](sprite_status status) { REQUIRE(status == SPRITE_OK); };
    check(sprite_renderer_begin_frame(renderer));
    check(sprite_atlas_begin_frame(atlas));
    check(sprite_atlas_place(atlas, renderer, actors, count, view, &quads, &quad_count));
    check(sprite_atlas_take_uploads(atlas, &uploads, &upload_count));
  }

  sprite_atlas* atlas = nullptr;
  const sprite_quad* quads = nullptr;
  const sprite_upload* uploads = nullptr;
  size_t quad_count = 0;
  size_t upload_count = 0;
};

bool is_slot(const sprite_slot& slot, int page, const PixelRect& rect) {
  return slot.page == page && PixelRect{slot.x, slot.y, slot.width, slot.height} == rect;
}

void check_quad(const sprite_quad& quad, const AtlasQuad& expected, int page_size) {
  const PixelRect& rect = expected.slot.rect;
  CHECK(is_slot(quad.slot, expected.slot.page, rect));
  CHECK((quad.actor == expected.instance && quad.shadow == expected.shadow));
  CHECK(quad.alpha == doctest::Approx(expected.alpha));
  CHECK(quad.flash == doctest::Approx(expected.flash));
  CHECK(Color{quad.tint[0], quad.tint[1], quad.tint[2], quad.tint[3]}.hex() == expected.tint.hex());
  const sprite_vertex* corner = quad.corners;
  for (const Point side : {Point{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
    const Point texel{side.x * rect.width, side.y * rect.height};
    CHECK(length(Point{corner->x, corner->y} - expected.transform(texel)) < 0.001);
    CHECK(Point{corner->u, corner->v} * page_size == texel + Point{1.0 * rect.x, 1.0 * rect.y});
    ++corner;
  }
}

}  // namespace

TEST_CASE_FIXTURE(CatAtlas, "an atlas gives the quads and the uploads that C++ does") {
  std::vector<sprite_actor> actors(3, actor);
  std::vector<Instance> twins(3, same);
  actors[0].shadow = twins[0].placement.shadow = 0.4;
  actors[1].x = twins[1].placement.x = 900;
  actors[2].t = twins[2].t = 0.3;
  actors[2].flip = twins[2].placement.flip = true;
  actors[2].rotation = twins[2].placement.rotation = 0.5;
  actors[2].flash = twins[2].placement.flash = 0.2;
  actors[2].tint = 0x99ff3300;
  twins[2].placement.tint = {1, 0.2, 0, 0.6};
  const sprite_matrix camera{1.5, 0.1, 0, 1.5, 7, 9};
  const sprite_box visible{0, 0, 320, 240};
  const sprite_view_spec view{sizeof view, &camera, &visible};
  remake({sizeof(sprite_atlas_spec), 256, 1, true, true});
  lay_out(actors.data(), 3, &view);

  TextureAtlas twin({256, 1, AlphaMode::straight, ByteOrder::rgba});
  std::vector<AtlasQuad> expected;
  Renderer().place(twin, twins, expected, {{1.5, 0.1, 0, 1.5, 7, 9}, Rect{0, 0, 320, 240}});
  const std::vector<AtlasUpload> copies = twin.take_uploads();
  REQUIRE((quad_count == 3 && expected.size() == 3 && upload_count == 3 && copies.size() == 3));
  for (size_t i = 0; i < 3; ++i) {
    check_quad(quads[i], expected[i], 256);
    REQUIRE(is_slot(uploads[i].slot, copies[i].page, copies[i].rect));
    CHECK(std::equal(copies[i].pixels.begin(), copies[i].pixels.end(), uploads[i].pixels));
  }

  lay_out(actors.data(), 3, &view);
  CHECK((quad_count == 3 && upload_count == 0));
  auto info = sized<sprite_atlas_info>();
  REQUIRE(sprite_atlas_get_info(atlas, &info) == SPRITE_OK);
  CHECK((info.frames == 3 && info.uploads == 3 && info.pages == twin.stats().pages && info.page_size == 256));
  REQUIRE(sprite_atlas_clear(atlas) == SPRITE_OK);
  lay_out(actors.data(), 3, &view);
  CHECK(upload_count == 3);
  lay_out(nullptr, 0);
  CHECK(quad_count == 0);
}

TEST_CASE_FIXTURE(CatAtlas, "past the bake budget, a quad shows a stand-in until its own frame is baked") {
  sprite_renderer_options options = sprite_renderer_options_default();
  options.bake_budget = 0;
  REQUIRE(sprite_renderer_configure(renderer, &options) == SPRITE_OK);
  std::array actors{actor, actor};
  actors[1].t = 0.3;
  lay_out(actors.data(), 2);
  REQUIRE(quad_count == 2);
  CHECK((upload_count == 1 && stats().stand_ins == 1 && stats().pending == 1));
  CHECK(quads[0].slot.x == quads[1].slot.x);
  lay_out(actors.data(), 2);
  CHECK((quad_count == 2 && upload_count == 1 && stats().pending == 0));
}

TEST_CASE_FIXTURE(CatAtlas, "a single frame shares its slot with the crowd") {
  sprite_frame* frame = nullptr;
  sprite_slot slot{};
  REQUIRE(sprite_actor_frame(renderer, &actor, 1, &frame) == SPRITE_OK);
  REQUIRE(sprite_atlas_place_frame(atlas, frame, &slot) == SPRITE_OK);
  sprite_frame_free(frame);
  lay_out(&actor, 1);
  REQUIRE((quad_count == 1 && upload_count == 1));
  CHECK(is_slot(quads[0].slot, slot.page, {slot.x, slot.y, slot.width, slot.height}));
}

TEST_CASE_FIXTURE(CatAtlas, "a call that fails gives the quads that it could place, and no stale ones") {
  remake({sizeof(sprite_atlas_spec), 128, 0, false, false});
  std::array actors{actor, actor};
  actors[0].scale = 3;
  CHECK(sprite_atlas_place(atlas, renderer, actors.data(), 2, nullptr, &quads, &quad_count) ==
        SPRITE_ERROR_INPUT);
  CHECK(error_has("page_size"));
  REQUIRE(quad_count == 1);
  CHECK(quads[0].actor == 1);
  actors[1].clip = nullptr;
  CHECK(sprite_atlas_place(atlas, renderer, actors.data(), 2, nullptr, &quads, &quad_count) ==
        SPRITE_ERROR_ARGUMENT);
  CHECK(quad_count == 0);

  const sprite_atlas_spec tiny{sizeof tiny, 8, 0, false, false};
  sprite_atlas* none = atlas;
  CHECK(sprite_atlas_create(&tiny, &none) == SPRITE_ERROR_INPUT);
  CHECK(none == nullptr);
  for (const sprite_status status :
       {sprite_atlas_place(nullptr, renderer, &actor, 1, nullptr, &quads, &quad_count),
        sprite_atlas_place(atlas, nullptr, &actor, 1, nullptr, &quads, &quad_count),
        sprite_atlas_place(atlas, renderer, nullptr, 1, nullptr, &quads, &quad_count),
        sprite_atlas_place(atlas, renderer, &actor, 1, nullptr, nullptr, &quad_count),
        sprite_atlas_place(atlas, renderer, &actor, 1, nullptr, &quads, nullptr),
        sprite_atlas_take_uploads(atlas, nullptr, &upload_count),
        sprite_atlas_take_uploads(atlas, &uploads, nullptr),
        sprite_atlas_take_uploads(nullptr, &uploads, &upload_count), sprite_atlas_begin_frame(nullptr),
        sprite_atlas_place_frame(atlas, nullptr, nullptr), sprite_atlas_clear(nullptr),
        sprite_atlas_get_info(atlas, nullptr), sprite_atlas_create(nullptr, nullptr)})
    CHECK(status == SPRITE_ERROR_ARGUMENT);
  // No call that failed took the upload of the frame that was placed.
  lay_out(nullptr, 0);
  CHECK(upload_count == 1);
}

/* A program of 0.1.0, which makes every call that has a newer form. It is built once against that release's
 * header, a copy of which lies beside it, and once against today's. */

#include <math.h>
#include <sprite/sprite.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { side = 140 };

#define EXPECT(condition) expect(condition, __LINE__)
#define OK(call) EXPECT((call) == SPRITE_OK)

static void expect(bool holds, int line) {
  if (holds) return;
  (void)printf("line %d failed; the last error was: %s\n", line, sprite_last_error());
  exit(EXIT_FAILURE);
}

/* Copies each field, as a compiler may, and leaves junk in the padding. */
static void copy_over_junk(sprite_instance* to, const sprite_instance* from) {
  const size_t fields = offsetof(sprite_instance, blink) + sizeof from->blink;
  for (size_t i = 0; i < sizeof *to; ++i)
    ((unsigned char*)to)[i] =
        i < fields ? ((const unsigned char*)from)[i] : (unsigned char)(6 + 60 * (i - fields));
}

/* The target holds the instance's frame, untinted, with its feet at the instance's place. */
static void expect_drawn(sprite_renderer* renderer, const sprite_instance* instance, const uint32_t* pixels) {
  sprite_frame* frame = NULL;
  sprite_frame_info info;
  OK(sprite_renderer_frame(renderer, instance, &frame));
  OK(sprite_frame_get_info(frame, &info));
  EXPECT(info.height > 50);
  for (int y = 0; y < info.height; ++y) {
    const uint32_t* row =
        pixels + ((int)instance->y - info.pivot_y + y) * side + (int)instance->x - info.pivot_x;
    EXPECT(memcmp(row, info.pixels + y * info.stride, 4 * (size_t)info.width) == 0);
  }
  sprite_frame_free(frame);
}

static void draw(const sprite_look* look, const sprite_clip* run) {
  static uint32_t pixels[side * side];
  const sprite_target target = {NULL, pixels, side, side, 0};
  sprite_renderer* renderer = NULL;
  sprite_instance clean = sprite_instance_default();
  sprite_instance crowd[2];
  clean.look = look;
  clean.clip = run;
  clean.x = -500;
  copy_over_junk(&crowd[0], &clean);
  clean.x = 70;
  clean.y = 110;
  copy_over_junk(&crowd[1], &clean);
  OK(sprite_renderer_create(NULL, &renderer));
  OK(sprite_renderer_prewarm(renderer, look, run, 1));
  OK(sprite_renderer_bake_pending(renderer, INFINITY));
  OK(sprite_renderer_draw(renderer, &target, crowd, 2));
  expect_drawn(renderer, &clean, pixels);

  sprite_stats stats;
  sprite_socket head;
  sprite_box body;
  bool hit = false;
  OK(sprite_renderer_get_stats(renderer, &stats));
  EXPECT(stats.frames == 12 && stats.misses == 0);
  OK(sprite_instance_socket(&crowd[1], "head", &head));
  OK(sprite_instance_box(&crowd[1], "body", &body));
  EXPECT(head.y < 80 && body.x < 70 && body.x + body.width > 70);
  OK(sprite_renderer_hit_test(renderer, &target, &crowd[1], 70, body.y + body.height / 2, &hit));
  EXPECT(hit);
  EXPECT(sprite_instance_socket(NULL, "head", &head) == SPRITE_ERROR_ARGUMENT);
  EXPECT(sprite_renderer_draw(renderer, &target, NULL, 1) == SPRITE_ERROR_ARGUMENT);
  sprite_renderer_free(renderer);
}

int main(int argc, char** argv) {
  EXPECT(argc == 2); /* The folder for a sheet. */
  sprite_character* cat = NULL;
  sprite_character* seeded = NULL;
  sprite_look* look = NULL;
  sprite_clip* run = NULL;
  OK(sprite_character_open("cat", &cat));
  OK(sprite_character_generate("seed", &seeded));
  EXPECT(sprite_builtin_name(0) != NULL && sprite_builtin_name(1000) == NULL);
  EXPECT(strcmp(sprite_character_clip_name(seeded, 0), "idle") == 0);
  EXPECT(sprite_character_clip_name(cat, 14) == NULL);
  EXPECT(strcmp(sprite_character_skin_name(cat, 0), "default") == 0);

  const char* wear = "scarf";
  const sprite_color_override fur = {"fur", "#f2a541"};
  sprite_look_options outfit = {"artcic", &fur, 1, &wear, 1, NULL, NULL};
  EXPECT(sprite_look_create(cat, &outfit, &look) == SPRITE_ERROR_INPUT);
  outfit.skin = "arctic";
  OK(sprite_look_create(cat, &outfit, &look));
  OK(sprite_clip_open(cat, "run", &run));
  draw(look, run);

  const char* clip = "hurt";
  sprite_sheet_options sheet = {"sparrow", &clip, 1, 0.25, 8, 1};
  EXPECT(sprite_export_sheet(look, argv[1], &sheet) == SPRITE_ERROR_INPUT);
  sheet.max_size = 512;
  OK(sprite_export_sheet(look, argv[1], &sheet));

  sprite_clip_free(run);
  sprite_look_free(look);
  sprite_character_free(seeded);
  sprite_character_free(cat);
  return 0;
}

/* The C interface: a knight attacks, on plain pixels. */

#include <sprite/sprite.h>
#include <stdio.h>
#include <stdlib.h>

enum { width = 200, height = 200 };

static void check(sprite_status status) {
  if (status == SPRITE_OK) return;
  (void)fputs(sprite_last_error(), stderr);
  (void)fputc('\n', stderr);
  exit(EXIT_FAILURE);
}

int main(int argc, char** argv) {
  sprite_character* knight;
  sprite_look* look;
  sprite_clip* attack;
  sprite_animator* animator;
  sprite_renderer* renderer;
  const char* wear[] = {"sword"};
  check(sprite_character_open(argc > 1 ? argv[1] : "knight", &knight));
  const sprite_look_spec outfit = {.size = sizeof outfit, .wear = wear, .wear_count = 1};
  check(sprite_character_look(knight, &outfit, &look));
  check(sprite_look_clip_open(look, "attack", &attack));
  check(sprite_animator_create(attack, 0, &animator));
  check(sprite_renderer_create(NULL, &renderer));

  static uint32_t pixels[width * height];
  const sprite_target target = {.pixels = pixels, .width = width, .height = height};
  sprite_actor actor;
  check(sprite_actor_init(&actor, sizeof actor));
  actor.look = look;
  actor.animator = animator;
  actor.x = 80;
  actor.y = 180;
  actor.scale = 1.5;

  for (int tick = 0; tick < 60; ++tick) {
    check(sprite_animator_advance(animator, 1.0 / 60));
    check(sprite_draw(renderer, &target, &actor, 1));
    const char* event = sprite_animator_event(animator, 0);
    if (event == NULL) continue;
    sprite_frame* frame;
    check(sprite_actor_frame(renderer, &actor, 1, &frame));
    check(sprite_frame_write_png(frame, "hello_c.png"));
    sprite_frame_free(frame);
    printf("hello_c.png: \"%s\" at tick %d\n", event, tick);
  }

  sprite_renderer_free(renderer);
  sprite_animator_free(animator);
  sprite_clip_free(attack);
  sprite_look_free(look);
  sprite_character_free(knight);
  return 0;
}

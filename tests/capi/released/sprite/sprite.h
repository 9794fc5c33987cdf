/* The C interface (docs/c-api.md).
 *
 * A call that can fail returns a status, and sprite_last_error() says why. Its `out` handle is then null.
 * Free each handle that you get; handles keep alive what they need, so any order will do, and null is fine.
 * Characters, looks, clips and frames are safe to share among threads. One thread uses a renderer or an
 * animator at a time. Text is UTF-8. Time is seconds and lengths are design units, one pixel at scale 1. */
#ifndef SPRITE_SPRITE_H
#define SPRITE_SPRITE_H

#include <cairo.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define SPRITE_C_API __attribute__((visibility("default")))
#else
#define SPRITE_C_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum sprite_status { /* NOLINT(performance-enum-size): C cannot choose */
                             SPRITE_OK = 0,
                             SPRITE_ERROR_INPUT =
                                 1, /* A bad file, name or option, or a failure to read or write. */
                             SPRITE_ERROR_ARGUMENT = 2, /* A null pointer where none is allowed. */
                             SPRITE_ERROR_MEMORY = 3,
                             SPRITE_ERROR_INTERNAL = 4
} sprite_status;

typedef struct sprite_character sprite_character;
typedef struct sprite_look sprite_look;
typedef struct sprite_clip sprite_clip;
typedef struct sprite_frame sprite_frame;
typedef struct sprite_renderer sprite_renderer;
typedef struct sprite_animator sprite_animator;

/* "MAJOR.MINOR.PATCH". */
SPRITE_C_API const char* sprite_version(void);
/* Why this thread's last failed call failed, one line for each problem. It holds until the next failure. */
SPRITE_C_API const char* sprite_last_error(void);

/* Characters */

/* The name of a built-in character; null past the last. */
SPRITE_C_API const char* sprite_builtin_name(size_t index);
/* The built-in of that name, or else the character file at that path. */
SPRITE_C_API sprite_status sprite_character_open(const char* name_or_path, sprite_character** out);
/* From the text of a character file. `file` may be null; it names the text in errors, and pictures are found
 * beside it. */
SPRITE_C_API sprite_status sprite_character_parse(const char* text, const char* file, sprite_character** out);
/* The character that a seed gives. */
SPRITE_C_API sprite_status sprite_character_generate(const char* seed, sprite_character** out);
SPRITE_C_API void sprite_character_free(sprite_character* character);
/* These strings live as long as the handle. The lists end with null. */
SPRITE_C_API const char* sprite_character_name(const sprite_character* character);
SPRITE_C_API const char* sprite_character_clip_name(const sprite_character* character, size_t index);
SPRITE_C_API const char* sprite_character_skin_name(const sprite_character* character, size_t index);

/* Looks */

typedef struct sprite_color_override {
  const char* name;  /* A palette entry, such as "fur". */
  const char* value; /* Such as "#f2a541". */
} sprite_color_override;

/* All zero is the character as it comes. */
typedef struct sprite_look_options {
  const char* skin;
  const sprite_color_override* colors;
  size_t color_count;
  const char* const* wear;
  size_t wear_count;
  const double* outline; /* Replaces the outline's width. */
  const double* ring;    /* A second band outside it. */
} sprite_look_options;

/* `options` may be null. */
SPRITE_C_API sprite_status sprite_look_create(const sprite_character* character,
                                              const sprite_look_options* options, sprite_look** out);
SPRITE_C_API void sprite_look_free(sprite_look* look);

/* Clips */

typedef struct sprite_clip_info {
  const char* name; /* Lives as long as the clip. */
  double seconds;
  double stride_speed; /* Units a second at which the feet do not slide. */
  int frames;
  bool loops;
} sprite_clip_info;

SPRITE_C_API sprite_status sprite_clip_open(const sprite_character* character, const char* name,
                                            sprite_clip** out);
SPRITE_C_API void sprite_clip_free(sprite_clip* clip);
SPRITE_C_API sprite_status sprite_clip_get_info(const sprite_clip* clip, sprite_clip_info* out);

/* Animators: one actor's playback */

/* Actors with different seeds blink out of step. */
SPRITE_C_API sprite_status sprite_animator_create(const sprite_clip* clip, uint32_t seed,
                                                  sprite_animator** out);
SPRITE_C_API void sprite_animator_free(sprite_animator* animator);
/* Switches now, fading over `fade` seconds. The clip that is playing goes on, unless `restart`. */
SPRITE_C_API sprite_status sprite_animator_play(sprite_animator* animator, const sprite_clip* clip,
                                                double fade, bool restart);
/* Plays `clip` once the one before reaches its end, or the end of its loop. */
SPRITE_C_API sprite_status sprite_animator_queue(sprite_animator* animator, const sprite_clip* clip,
                                                 double fade);
SPRITE_C_API sprite_status sprite_animator_set_speed(sprite_animator* animator, double speed);
/* Plays walks and runs so that the feet keep up with this many units a second. NaN stops that. */
SPRITE_C_API sprite_status sprite_animator_match_ground_speed(sprite_animator* animator, double speed);
SPRITE_C_API sprite_status sprite_animator_set_blinking(sprite_animator* animator, bool enabled);
SPRITE_C_API sprite_status sprite_animator_advance(sprite_animator* animator, double seconds);
/* The events that the last advance passed, in order; null past the last. They hold until the next. */
SPRITE_C_API const char* sprite_animator_event(const sprite_animator* animator, size_t index);

typedef struct sprite_animator_info {
  const char* clip; /* Holds until the next call that changes the animator. */
  double time;
  bool finished; /* A one-shot has ended, with nothing queued. */
} sprite_animator_info;

SPRITE_C_API sprite_status sprite_animator_get_info(const sprite_animator* animator,
                                                    sprite_animator_info* out);

/* Instances: one character to draw */

/* Start from sprite_instance_default(). The fields after `t` are those of sprite::Placement. */
typedef struct sprite_instance {
  const sprite_look* look;
  const sprite_animator* animator; /* If not null, it replaces `clip` and `t`. */
  const sprite_clip* clip;
  double t;
  double x, y; /* Where the feet go. */
  double scale;
  double stretch;
  double alpha;
  double rotation;
  double shadow;
  double altitude;
  double flash;
  bool flip;
  bool snap;
  bool blink;
} sprite_instance;

SPRITE_C_API sprite_instance sprite_instance_default(void);

typedef struct sprite_socket {
  double x, y;
  double angle; /* Radians, clockwise on screen. */
} sprite_socket;

typedef struct sprite_box {
  double x, y, width, height;
} sprite_box;

/* Where the instance is drawn. A name that it lacks is an error. */
SPRITE_C_API sprite_status sprite_instance_socket(const sprite_instance* instance, const char* name,
                                                  sprite_socket* out);
/* A box that is not active in this pose, or that the character lacks, is all zero. */
SPRITE_C_API sprite_status sprite_instance_box(const sprite_instance* instance, const char* name,
                                               sprite_box* out);

/* Renderers */

/* Start from sprite_renderer_options_default(). The fields are those of sprite::RendererOptions. */
typedef struct sprite_renderer_options {
  size_t max_frames;
  uint64_t max_pixels;
  const double* ladder;
  size_t ladder_count;
  double bake_budget; /* Negative for none. */
  int workers;
  bool cache;
  bool guard;
} sprite_renderer_options;

/* A Cairo context or, if that is null, premultiplied 0xAARRGGBB pixels. */
typedef struct sprite_target {
  cairo_t* cr;
  uint32_t* pixels;
  int width, height;
  int stride; /* Bytes; 0 for rows with no gap. */
} sprite_target;

/* The fields are those of sprite::CacheStats. */
typedef struct sprite_stats {
  uint64_t hits, misses, evictions, bakes, rebakes;
  uint64_t frames, pixels, bytes, oversize_pixels;
  uint64_t failures, stand_ins, postponed, pending;
  double bake_seconds;
  bool guard_engaged;
} sprite_stats;

SPRITE_C_API sprite_renderer_options sprite_renderer_options_default(void);
/* `options` may be null. */
SPRITE_C_API sprite_status sprite_renderer_create(const sprite_renderer_options* options,
                                                  sprite_renderer** out);
SPRITE_C_API void sprite_renderer_free(sprite_renderer* renderer);
SPRITE_C_API sprite_status sprite_renderer_configure(sprite_renderer* renderer,
                                                     const sprite_renderer_options* options);
/* Draws in order; one call for many is much faster than one each. If a frame cannot be baked, the rest is
 * drawn and the call fails, the first time only. */
SPRITE_C_API sprite_status sprite_renderer_draw(sprite_renderer* renderer, const sprite_target* target,
                                                const sprite_instance* instances, size_t count);
/* Whether drawing the instance covers the pixel at a point in the target's user space. */
SPRITE_C_API sprite_status sprite_renderer_hit_test(sprite_renderer* renderer, const sprite_target* target,
                                                    const sprite_instance* instance, double x, double y,
                                                    bool* out);
/* With a bake budget, call this once a frame. */
SPRITE_C_API sprite_status sprite_renderer_begin_frame(sprite_renderer* renderer);
/* Queues a clip's frames for baking; all the character's clips if `clip` is null. */
SPRITE_C_API sprite_status sprite_renderer_prewarm(sprite_renderer* renderer, const sprite_look* look,
                                                   const sprite_clip* clip, double scale);
/* Bakes queued frames for about `seconds`; for INFINITY, until all are done. */
SPRITE_C_API sprite_status sprite_renderer_bake_pending(sprite_renderer* renderer, double seconds);
/* Forgets the frames of one character, or of all if it is null. */
SPRITE_C_API sprite_status sprite_renderer_drop(sprite_renderer* renderer, const sprite_character* character);
SPRITE_C_API sprite_status sprite_renderer_get_stats(const sprite_renderer* renderer, sprite_stats* out);

/* Frames, for any other renderer */

typedef struct sprite_frame_info {
  uint64_t id;           /* Never reused: a good key for a texture. */
  const uint8_t* pixels; /* Premultiplied 0xAARRGGBB words. They live as long as the frame. */
  double density;        /* Pixels to a unit. */
  int width, height, stride;
  int pivot_x, pivot_y; /* The feet, in pixels from the top left. */
} sprite_frame_info;

/* The frame that drawing the instance shows, on a target with one pixel to a unit. */
SPRITE_C_API sprite_status sprite_renderer_frame(sprite_renderer* renderer, const sprite_instance* instance,
                                                 sprite_frame** out);
SPRITE_C_API void sprite_frame_free(sprite_frame* frame);
SPRITE_C_API sprite_status sprite_frame_get_info(const sprite_frame* frame, sprite_frame_info* out);
SPRITE_C_API sprite_status sprite_frame_write_png(const sprite_frame* frame, const char* file);

/* Export */

/* What is zero or null takes the default. */
typedef struct sprite_sheet_options {
  const char* format; /* "json", "godot4" or the like (docs/export.md), but not an alias such as "phaser". */
  const char* const* clips;
  size_t clip_count;
  double scale;
  int max_size;
  int jobs;
} sprite_sheet_options;

/* Writes a sheet into `folder`. `options` may be null. On failure, earlier files are untouched. */
SPRITE_C_API sprite_status sprite_export_sheet(const sprite_look* look, const char* folder,
                                               const sprite_sheet_options* options);

#ifdef __cplusplus
}
#endif

#endif

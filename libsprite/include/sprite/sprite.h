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

#if defined(SPRITE_BUILDING_DLL)
#define SPRITE_C_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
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
                             SPRITE_ERROR_INTERNAL = 4,
                             SPRITE_ERROR_IN_THE_WAY = 5 /* An export would replace the user's files. */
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
/* The same for a `kind`: "creature", "person" or "monster". Each of `traits` pins one, as "hair=braid". */
SPRITE_C_API sprite_status sprite_character_generate_kind(const char* seed, const char* kind,
                                                          const char* const* traits, size_t trait_count,
                                                          sprite_character** out);
/* A new character: this one with the clips in a file of moves (docs/moves.md). Free both. */
SPRITE_C_API sprite_status sprite_character_load_moves(const sprite_character* character, const char* file,
                                                       sprite_character** out);
/* The same from the text of such a file. `file` may be null; it names the text in errors. */
SPRITE_C_API sprite_status sprite_character_parse_moves(const sprite_character* character, const char* text,
                                                        const char* file, sprite_character** out);
SPRITE_C_API void sprite_character_free(sprite_character* character);
/* These strings live as long as the handle. The lists end with null. */
SPRITE_C_API const char* sprite_character_name(const sprite_character* character);
/* The 14 basic clips, then the character's own. */
SPRITE_C_API const char* sprite_character_clip_name(const sprite_character* character, size_t index);
/* Those, then the other stock clips. */
SPRITE_C_API const char* sprite_character_any_clip_name(const sprite_character* character, size_t index);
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
/* The same, but without the clips' effects and flashes if `effects` is false. */
SPRITE_C_API sprite_status sprite_look_create_effects(const sprite_character* character,
                                                      const sprite_look_options* options, bool effects,
                                                      sprite_look** out);
/* The head and shoulders of a look, in a square of 64 units that stands on the origin. Its clips are the
   expressions. */
SPRITE_C_API sprite_status sprite_look_portrait(const sprite_look* look, sprite_look** out);

/* All zero is pixel art in the character's own colours. */
typedef struct sprite_pixel_options {
  int zoom;                 /* The side of one of its pixels; 0 follows the scale. See docs/pixel-art.md. */
  const char* palette_file; /* A .hex or .gpl file of the only colours to use. */
  const uint32_t* palette;  /* More such colours, as 0xRRGGBB. */
  size_t palette_count;
  bool no_effects;
} sprite_pixel_options;

/* A look that is drawn and exported as pixel art. `options` and `pixel` may be null. */
SPRITE_C_API sprite_status sprite_look_create_pixel(const sprite_character* character,
                                                    const sprite_look_options* options,
                                                    const sprite_pixel_options* pixel, sprite_look** out);
SPRITE_C_API void sprite_look_free(sprite_look* look);
/* The 14 basic clips, then the character's own; null past the last. They live as long as the handle. */
SPRITE_C_API const char* sprite_look_clip_name(const sprite_look* look, size_t index);

/* Facings */

/* Which way a character looks and walks on screen: one of the values below. Down is toward the viewer. */
typedef uint8_t sprite_facing;

enum { /* NOLINT(performance-enum-size): C cannot choose */
       SPRITE_FACING_RIGHT = 0,
       SPRITE_FACING_DOWN_RIGHT = 1,
       SPRITE_FACING_DOWN = 2,
       SPRITE_FACING_DOWN_LEFT = 3,
       SPRITE_FACING_LEFT = 4,
       SPRITE_FACING_UP_LEFT = 5,
       SPRITE_FACING_UP = 6,
       SPRITE_FACING_UP_RIGHT = 7
};

typedef struct sprite_point {
  double x, y;
} sprite_point;

/* Such as "down_right"; null past the last. */
SPRITE_C_API const char* sprite_facing_name(sprite_facing facing);
/* The facing for a movement on screen, among 4 or 8 directions. `current` holds while there is no movement,
 * and a little way past its boundaries. */
SPRITE_C_API sprite_status sprite_facing_toward(double dx, double dy, sprite_facing current, int directions,
                                                sprite_facing* out);

/* Clips */

typedef struct sprite_clip_info {
  const char* name; /* Lives as long as the clip. */
  double seconds;
  double stride_speed; /* Units a second at which the feet do not slide. */
  int frames;
  bool loops;
} sprite_clip_info;

/* A clip as the look plays it, with the weapon that it holds. "run+shoot" layers two. */
SPRITE_C_API sprite_status sprite_look_clip_open(const sprite_look* look, const char* name,
                                                 sprite_clip** out);
/* The same for a character that holds nothing. */
SPRITE_C_API sprite_status sprite_clip_open(const sprite_character* character, const char* name,
                                            sprite_clip** out);
SPRITE_C_API void sprite_clip_free(sprite_clip* clip);
SPRITE_C_API sprite_status sprite_clip_get_info(const sprite_clip* clip, sprite_clip_info* out);
/* Units a second on screen at which the feet of a character with this facing do not slide. */
SPRITE_C_API sprite_status sprite_clip_stride_velocity(const sprite_clip* clip, sprite_facing facing,
                                                       sprite_point* out);

/* Animators: one actor's playback */

/* Actors with different seeds blink out of step. */
SPRITE_C_API sprite_status sprite_animator_create(const sprite_clip* clip, uint32_t seed,
                                                  sprite_animator** out);
SPRITE_C_API void sprite_animator_free(sprite_animator* animator);
/* Switches now, fading over `fade` seconds. Asking for the current clip changes nothing, even once it has
 * finished, unless `restart`. */
SPRITE_C_API sprite_status sprite_animator_play(sprite_animator* animator, const sprite_clip* clip,
                                                double fade, bool restart);
/* Plays `clip` once the one before reaches its end, or the end of its loop. */
SPRITE_C_API sprite_status sprite_animator_queue(sprite_animator* animator, const sprite_clip* clip,
                                                 double fade);
SPRITE_C_API sprite_status sprite_animator_set_speed(sprite_animator* animator, double speed);
/* Plays walks and runs so that the feet keep up with this many units a second. NaN stops that. */
SPRITE_C_API sprite_status sprite_animator_match_ground_speed(sprite_animator* animator, double speed);
SPRITE_C_API sprite_status sprite_animator_set_facing(sprite_animator* animator, sprite_facing facing);
/* Turns toward a movement on screen, in units a second, among 4 or 8 directions, and keeps the feet up with
 * it. */
SPRITE_C_API sprite_status sprite_animator_set_velocity(sprite_animator* animator, double dx, double dy,
                                                        int directions);
SPRITE_C_API sprite_status sprite_animator_set_blinking(sprite_animator* animator, bool enabled);
SPRITE_C_API sprite_status sprite_animator_advance(sprite_animator* animator, double seconds);
/* The events that the last advance passed, in order; null past the last. They hold until the next. */
SPRITE_C_API const char* sprite_animator_event(const sprite_animator* animator, size_t index);

typedef struct sprite_animator_info {
  const char* clip; /* Holds until the next call that changes the animator. */
  double time;
  bool finished; /* A one-shot has ended, with nothing queued. */
  sprite_facing facing;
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
  sprite_facing facing; /* While it is right, the animator's applies. An unknown value counts as right. */
  uint32_t tint;        /* 0xAARRGGBB, not premultiplied. The alpha is its strength. */
} sprite_instance;

SPRITE_C_API sprite_instance sprite_instance_default(void);

typedef struct sprite_socket {
  double x, y;
  double angle; /* Radians, clockwise on screen. */
} sprite_socket;

/* A socket, with what it takes to draw something on it in any facing. */
typedef struct sprite_marker {
  double x, y, angle;
  double depth; /* Toward the viewer. Draw what it holds behind the character if this is negative. */
  bool flip;    /* Whether what it holds is mirrored. */
} sprite_marker;

typedef struct sprite_box {
  double x, y, width, height;
} sprite_box;

/* Where the instance is drawn. A name that it lacks is an error. */
SPRITE_C_API sprite_status sprite_instance_socket(const sprite_instance* instance, const char* name,
                                                  sprite_socket* out);
SPRITE_C_API sprite_status sprite_instance_marker(const sprite_instance* instance, const char* name,
                                                  sprite_marker* out);
/* A box that is not active in this pose, or that the character lacks, is all zero. */
SPRITE_C_API sprite_status sprite_instance_box(const sprite_instance* instance, const char* name,
                                               sprite_box* out);
/* Whether its frame is drawn mirrored, by `flip` or by a left facing. */
SPRITE_C_API sprite_status sprite_instance_is_flipped(const sprite_instance* instance, bool* out);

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
/* Queues a clip's frames for baking; those of sprite_look_clip_name() if `clip` is null. */
SPRITE_C_API sprite_status sprite_renderer_prewarm(sprite_renderer* renderer, const sprite_look* look,
                                                   const sprite_clip* clip, double scale);
/* The same for a facing other than right. A left facing shares the frames of its mirror image. */
SPRITE_C_API sprite_status sprite_renderer_prewarm_facing(sprite_renderer* renderer, const sprite_look* look,
                                                          const sprite_clip* clip, double scale,
                                                          sprite_facing facing);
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

/* The frame that drawing the instance shows, on a target with one pixel to a unit. Mirror it if
 * sprite_instance_is_flipped() says so. */
SPRITE_C_API sprite_status sprite_renderer_frame(sprite_renderer* renderer, const sprite_instance* instance,
                                                 sprite_frame** out);
SPRITE_C_API void sprite_frame_free(sprite_frame* frame);
SPRITE_C_API sprite_status sprite_frame_get_info(const sprite_frame* frame, sprite_frame_info* out);
/* Whether it is to be magnified by whole numbers and without filtering. */
SPRITE_C_API bool sprite_frame_is_pixel_art(const sprite_frame* frame);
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

/* Writes a sheet into `folder`, in place of the earlier export of that name. `options` may be null. It gives
 * SPRITE_ERROR_IN_THE_WAY if it would replace any other file, or one that was edited. On failure, earlier
 * files are untouched. */
SPRITE_C_API sprite_status sprite_export_sheet(const sprite_look* look, const char* folder,
                                               const sprite_sheet_options* options);
/* The same, but it replaces the files that are in the way, as --force does. */
SPRITE_C_API sprite_status sprite_export_sheet_force(const sprite_look* look, const char* folder,
                                                     const sprite_sheet_options* options);

/* All zero is a sheet that faces right. */
typedef struct sprite_sheet_directions {
  int directions;       /* 4 or 8 gives each clip in each facing. */
  sprite_facing facing; /* Of a sheet without directions. */
  bool mirror;          /* Leaves the left facings out, for the game to draw by flipping the right ones. */
  bool force;           /* Replaces the files that are in the way. */
} sprite_sheet_directions;

/* The same as sprite_export_sheet, in other facings. `options` may be null. */
SPRITE_C_API sprite_status sprite_export_sheet_directions(const sprite_look* look, const char* folder,
                                                          const sprite_sheet_options* options,
                                                          const sprite_sheet_directions* directions);

enum { /* NOLINT(performance-enum-size): C cannot choose */
       SPRITE_IMAGE_USUAL,
       SPRITE_IMAGE_PNG,
       SPRITE_IMAGE_PNG8,
       SPRITE_IMAGE_WEBP
};
enum { /* NOLINT(performance-enum-size): C cannot choose */
       SPRITE_LAYOUT_PACKED,
       SPRITE_LAYOUT_GRID,
       SPRITE_LAYOUT_STRIP
};

/* Every option of a sheet, named as in docs/export.md. What is zero or null takes the default. */
typedef struct sprite_export_options {
  sprite_sheet_options sheet;
  sprite_sheet_directions directions;
  unsigned image;     /* SPRITE_IMAGE_USUAL is a PNG, which has a palette if it is pixel art. */
  const int* quality; /* Makes WebP pages lossy. */
  const char* atlas;
  const char* const* names; /* One for each look. */
  const char* frame_name;
  int height;
  double fps;
  const double* variants;
  size_t variant_count;
  double shadow; /* Its opacity. */
  bool flip;
  unsigned layout; /* SPRITE_LAYOUT_PACKED or the like. */
  int columns;
  const bool* trim;
  bool no_merge;
  const int* margin;
  const int* padding;
  int border;
  int extrude;
  bool power_of_two;
  bool loose;
  bool no_preview;
  const char* const* separate; /* Accessories for the game to put on and take off (docs/gear.md). */
  size_t separate_count;
} sprite_export_options;

/* Over all the sheets of an export. */
typedef struct sprite_sheet_report {
  size_t pages;
  uint64_t download_bytes;
  uint64_t texture_bytes;
} sprite_sheet_report;

/* The same as sprite_export_sheet, for several looks and with every option. An option that the format has no
 * use for gives SPRITE_ERROR_INPUT. `options` and `report` may be null. */
SPRITE_C_API sprite_status sprite_export_sheets(const sprite_look* const* looks, size_t count,
                                                const char* folder, const sprite_export_options* options,
                                                sprite_sheet_report* report);

/* What is zero or null takes the default. */
typedef struct sprite_animation_options {
  const char* const* clips; /* Played one after another. */
  size_t clip_count;
  double scale;
  int height;
  double fps;
  double seconds;
  int canvas_width; /* The exact size of the picture. With no scale or height, the characters fill it. */
  int canvas_height;
  uint64_t max_bytes; /* Colours and frames are given up until the file fits. */
  const int* quality; /* Makes a WebP lossy. */
  const int* padding;
  const bool* loop;
  const char* background; /* A colour, as is the next. */
  const char* matte;
  double shadow;
  sprite_facing facing;
  int directions;
  int jobs;
  bool force;
} sprite_animation_options;

/* What was written. `fps` is lower than was asked for if browsers would not play that many. */
typedef struct sprite_animation_report {
  int width;
  int height;
  double scale;
  double fps;
  uint64_t bytes;
} sprite_animation_report;

/* Writes the looks side by side as a GIF, a WebP or an APNG, by the file's extension. It replaces a file by
 * the rules of a sheet. `options` and `report` may be null. */
SPRITE_C_API sprite_status sprite_export_animation(const sprite_look* const* looks, size_t count,
                                                   const char* file, const sprite_animation_options* options,
                                                   sprite_animation_report* report);

/* Writes the frame that a clip shows at time `t` as vectors, with its sticker outline. */
SPRITE_C_API sprite_status sprite_look_write_svg(const sprite_look* look, const sprite_clip* clip, double t,
                                                 sprite_facing facing, double scale, const char* file);

/* Tracing a drawing (docs/drawings.md). Positions are the picture's own pixels. */

typedef struct sprite_tracing sprite_tracing;

typedef struct sprite_bytes {
  const void* data;
  size_t size;
} sprite_bytes;

typedef struct sprite_drawn_joint {
  const char* name;
  sprite_point at;
} sprite_drawn_joint;

/* Corrections. What is null is guessed. */
typedef struct sprite_trace_options {
  const char* body;  /* "biped", "quadruped" or "blob". */
  const char* faces; /* "left" or "right". */
  const sprite_drawn_joint* joints;
  size_t joint_count;
  const sprite_box* crop;
} sprite_trace_options;

typedef struct sprite_tracing_info {
  const char* body;
  sprite_facing faces;
  bool pixel_art;
  size_t joint_count;
  sprite_box area;     /* The part of the picture that the figure covers. */
  sprite_bytes cutout; /* A PNG of the figure alone; empty where the drawing serves as it is. */
} sprite_tracing_info;

/* Finds the figure in the bytes of a PNG, a JPEG, a WebP or an SVG file. `options` may be null. */
SPRITE_C_API sprite_status sprite_trace(const void* bytes, size_t size, const sprite_trace_options* options,
                                        sprite_tracing** out);
/* The same for a picture file or a folder of layers, and writes the character `file` with what it needs. */
SPRITE_C_API sprite_status sprite_trace_to_file(const char* picture, const char* file, bool overwrite,
                                                const sprite_trace_options* options, sprite_tracing** out);
SPRITE_C_API void sprite_tracing_free(sprite_tracing* tracing);
/* What these give lives as long as the tracing. */
SPRITE_C_API sprite_status sprite_tracing_get_info(const sprite_tracing* tracing, sprite_tracing_info* out);
SPRITE_C_API sprite_status sprite_tracing_joint(const sprite_tracing* tracing, size_t index,
                                                sprite_drawn_joint* out);
/* Sentences that say what was found and what was left out; null past the last. */
SPRITE_C_API const char* sprite_tracing_note(const sprite_tracing* tracing, size_t index);
/* A PNG that shows the figure and its joints. */
SPRITE_C_API sprite_status sprite_tracing_overlay(sprite_tracing* tracing, sprite_bytes* out);
/* The text of a character file, which holds until this is called again. `picture` is where you save the
 * cut-out, or the drawing if there is none, relative to that file. */
SPRITE_C_API sprite_status sprite_tracing_source(sprite_tracing* tracing, const char* name,
                                                 const char* picture, const char** out);

#ifdef __cplusplus
}
#endif

#endif

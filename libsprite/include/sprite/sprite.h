/* The C interface (docs/c-api.md).
 *
 * A call that can fail returns a status, and sprite_last_error() says why. Its `out` handle is then null.
 * Free each handle that you get; handles keep alive what they need, so any order will do, and null is fine.
 * Characters, looks, clips and frames are safe to share among threads. One thread uses a renderer, an atlas
 * or an animator at a time. Text and paths are UTF-8. Time is seconds and lengths are design units, one pixel
 * at scale 1.
 *
 * A struct that begins with `size` may gain fields. Set `size` to its sizeof, also where the library fills it
 * in. In a `_spec`, what is zero or null takes the default, and the whole of it may be null. */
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
                             SPRITE_ERROR_ARGUMENT =
                                 2, /* A null pointer where none is allowed, or a bad `size`. */
                             SPRITE_ERROR_MEMORY = 3,
                             SPRITE_ERROR_INTERNAL = 4,
                             SPRITE_ERROR_IN_THE_WAY = 5, /* An export would replace the user's files. */
                             SPRITE_ERROR_STOPPED = 6     /* By a sprite_progress. */
} sprite_status;

typedef struct sprite_character sprite_character;
typedef struct sprite_look sprite_look;
typedef struct sprite_clip sprite_clip;
typedef struct sprite_frame sprite_frame;
typedef struct sprite_renderer sprite_renderer;
typedef struct sprite_animator sprite_animator;
typedef struct sprite_atlas sprite_atlas;
typedef struct sprite_tracing sprite_tracing;

typedef struct sprite_point {
  double x, y;
} sprite_point;

typedef struct sprite_box {
  double x, y, width, height;
} sprite_box;

/* Maps (x, y) to (xx * x + xy * y + x0, yx * x + yy * y + y0). */
typedef struct sprite_matrix {
  double xx, yx, xy, yy, x0, y0;
} sprite_matrix;

typedef struct sprite_list {
  const char* const* items;
  size_t count;
} sprite_list;

/* Bytes, followed by a zero that is not counted. */
typedef struct sprite_buffer {
  const char* data;
  size_t length;
} sprite_buffer;

SPRITE_C_API void sprite_list_free(sprite_list* list);
SPRITE_C_API void sprite_buffer_free(sprite_buffer* buffer);

/* "MAJOR.MINOR.PATCH". */
SPRITE_C_API const char* sprite_version(void);

/* Errors */

typedef struct sprite_problem {
  const char* file; /* Empty when the input did not come from a file. */
  const char* cause;
  int line, column; /* From 1; 0 when unknown. Columns count code points. */
} sprite_problem;

/* Why this thread's last failed call failed, one line for each problem. It holds until the next failure. */
SPRITE_C_API const char* sprite_last_error(void);
/* Those problems, of which there is at least one; null past the last. They hold as long. */
SPRITE_C_API const sprite_problem* sprite_last_problem(size_t index);

/* Characters */

/* What the library comes with: "characters", "accessories", "bodies", "facings" or "clip_groups"; or, for the
 * name of such a group, its clips. */
SPRITE_C_API sprite_status sprite_stock_list(const char* what, sprite_list** out);
/* The built-in of that name, or else the character file at that path. */
SPRITE_C_API sprite_status sprite_character_open(const char* name_or_path, sprite_character** out);
/* From the text of a character file. `file` may be null; it names the text in errors, and pictures are found
 * beside it. */
SPRITE_C_API sprite_status sprite_character_parse(const char* text, const char* file, sprite_character** out);
/* A new character: this one with the clips in a file of moves (docs/moves.md). Free both. */
SPRITE_C_API sprite_status sprite_character_load_moves(const sprite_character* character, const char* file,
                                                       sprite_character** out);
/* The same from the text of such a file. `file` may be null; it names the text in errors. */
SPRITE_C_API sprite_status sprite_character_parse_moves(const sprite_character* character, const char* text,
                                                        const char* file, sprite_character** out);
SPRITE_C_API void sprite_character_free(sprite_character* character);
/* It lives as long as the handle. */
SPRITE_C_API const char* sprite_character_name(const sprite_character* character);
/* "clips" (the 14 basic ones, then its own), "all_clips", "skins", "accessories", "pieces", "traits" (as
 * "hair=braid") or "files" (those to watch for changes). */
SPRITE_C_API sprite_status sprite_character_list(const sprite_character* character, const char* what,
                                                 sprite_list** out);

/* Seeds (docs/seeds.md, docs/people.md) */

typedef struct sprite_seed_spec {
  size_t size;
  const char* kind; /* "creature", "person" or "monster". */
  const char* body;
  const char* name;
  const char* const* traits; /* Each pins one, as "hair=braid". */
  size_t trait_count;
} sprite_seed_spec;

SPRITE_C_API sprite_status sprite_seed_character(const char* seed, const sprite_seed_spec* spec,
                                                 sprite_character** out);
/* The text of that character's file. */
SPRITE_C_API sprite_status sprite_seed_source(const char* seed, const sprite_seed_spec* spec,
                                              sprite_buffer** out);
/* The choices for a trait; if `trait` is null, the traits of a kind; and if `kind` is too, the kinds. */
SPRITE_C_API sprite_status sprite_seed_list(const char* kind, const char* trait, sprite_list** out);

/* Looks */

typedef struct sprite_color_override {
  const char* name;  /* A palette entry, such as "fur". */
  const char* value; /* Such as "#f2a541". */
} sprite_color_override;

/* The fields are those of sprite::LookOptions. */
typedef struct sprite_look_spec {
  size_t size;
  const char* skin;
  const sprite_color_override* colors;
  size_t color_count;
  const char* const* wear; /* Accessories, pieces, and "SLOT=none". */
  size_t wear_count;
  const double* outline;    /* Replaces the outline's width. */
  const double* ring;       /* A second band outside it. */
  const char* palette_file; /* A .hex or .gpl file of the only colours to use. It implies `pixel`. */
  const uint32_t* palette;  /* More such colours, as 0xRRGGBB. */
  size_t palette_count;
  int zoom;        /* The side of a pixel of pixel art; 0 follows the scale. */
  bool pixel;      /* Draws it as pixel art (docs/pixel-art.md). */
  bool portrait;   /* Head and shoulders, in a square of 64 units that stands on the origin. */
  bool no_effects; /* Leaves out the clips' effects and flashes. */
} sprite_look_spec;

typedef struct sprite_look_info {
  size_t size;
  uint64_t id;      /* The same for equal looks, and never reused. */
  const char* body; /* This and the next live as long as the library. */
  const char* weapon;
  bool pixel;
  bool portrait;
} sprite_look_info;

SPRITE_C_API sprite_status sprite_character_look(const sprite_character* character,
                                                 const sprite_look_spec* spec, sprite_look** out);
SPRITE_C_API void sprite_look_free(sprite_look* look);
SPRITE_C_API sprite_status sprite_look_get_info(const sprite_look* look, sprite_look_info* out);
/* "clips" (of a portrait, the expressions), "worn" (which as `wear` gives this look again), "colors" (as
 * "fur=#f2a541") or "sockets". */
SPRITE_C_API sprite_status sprite_look_list(const sprite_look* look, const char* what, sprite_list** out);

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
/* The name of one of its events, in order of time; null past the last. It lives as long as the clip. `phase`
 * may be null; it receives when the event comes, from 0 to 1. */
SPRITE_C_API const char* sprite_clip_event(const sprite_clip* clip, size_t index, double* phase);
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

/* Actors: one character to draw */

/* Start from sprite_actor_init(). The fields after `t` are those of sprite::Placement. */
typedef struct sprite_actor {
  size_t size;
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
  uint32_t tint;        /* 0xAARRGGBB, not premultiplied. The alpha is its strength. */
  sprite_facing facing; /* While it is right, the animator's applies. */
  bool flip;
  bool snap;
  bool blink;
} sprite_actor;

/* A socket, with what it takes to draw something on it in any facing. */
typedef struct sprite_marker {
  size_t size;
  double x, y;
  double angle; /* Radians, clockwise on screen. */
  double depth; /* Toward the viewer. Draw what it holds behind the character if this is negative. */
  bool flip;    /* Whether what it holds is mirrored. */
} sprite_marker;

/* Sets every field to its default. `size` is sizeof(sprite_actor). */
SPRITE_C_API sprite_status sprite_actor_init(sprite_actor* actor, size_t size);
/* Where the actor is drawn. A name that it lacks is an error. */
SPRITE_C_API sprite_status sprite_actor_socket(const sprite_actor* actor, const char* name,
                                               sprite_marker* out);
/* A box that is not active in this pose, or that the character lacks, is all zero. */
SPRITE_C_API sprite_status sprite_actor_box(const sprite_actor* actor, const char* name, sprite_box* out);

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
/* With a bake budget, call this once a frame. */
SPRITE_C_API sprite_status sprite_renderer_begin_frame(sprite_renderer* renderer);
/* Bakes queued frames for about `seconds`; for INFINITY, until all are done. */
SPRITE_C_API sprite_status sprite_renderer_bake_pending(sprite_renderer* renderer, double seconds);
/* Forgets the frames of one character, or of all if it is null. */
SPRITE_C_API sprite_status sprite_renderer_drop(sprite_renderer* renderer, const sprite_character* character);
SPRITE_C_API sprite_status sprite_renderer_get_stats(const sprite_renderer* renderer, sprite_stats* out);
SPRITE_C_API sprite_status sprite_renderer_reset_stats(sprite_renderer* renderer);

/* Draws in order; one call for many is much faster than one each. If a frame cannot be baked, the rest is
 * drawn and the call fails, the first time only. */
SPRITE_C_API sprite_status sprite_draw(sprite_renderer* renderer, const sprite_target* target,
                                       const sprite_actor* actors, size_t count);
/* Whether drawing the actor covers the pixel at a point in the target's user space. */
SPRITE_C_API sprite_status sprite_hit_test(sprite_renderer* renderer, const sprite_target* target,
                                           const sprite_actor* actor, double x, double y, bool* out);

/* Plans: what a game will draw (docs/cache.md) */

/* The fields are those of sprite::PlanItem. What is zero or null takes the default, but for `look`. */
typedef struct sprite_plan_item {
  size_t size;
  const sprite_look* look;
  const sprite_clip* const* clips; /* With none, the look's "clips". */
  size_t clip_count;
  const sprite_facing* facings; /* A left facing shares the frames of its mirror image. */
  size_t facing_count;
  double scale;     /* Pixels to a unit. */
  double max_scale; /* If above `scale`, it is drawn at any scale from the one to the other. */
  double fade;      /* The longest with which an animator goes from any of the clips to any. */
  bool blinks;
  bool shadow;
} sprite_plan_item;

/* With these as its `max_frames` and `max_pixels`, a renderer holds all the items at once. */
typedef struct sprite_plan_info {
  size_t size;
  uint64_t frames, pixels, bytes;
} sprite_plan_info;

/* Bakes and measures each frame at the renderer's densities, and keeps none. */
SPRITE_C_API sprite_status sprite_plan_measure(const sprite_renderer* renderer, const sprite_plan_item* items,
                                               size_t count, sprite_plan_info* out);
/* Queues those frames. Workers bake them at once; without any, sprite_renderer_bake_pending() does, and
 * sprite_renderer_begin_frame() within the budget. */
SPRITE_C_API sprite_status sprite_plan_prewarm(sprite_renderer* renderer, const sprite_plan_item* items,
                                               size_t count);

/* Frames, for any other renderer */

typedef struct sprite_frame_info {
  uint64_t id;           /* Never reused: a good key for a texture. */
  const uint8_t* pixels; /* Premultiplied 0xAARRGGBB words. They live as long as the frame. */
  double density;        /* Pixels to a unit. */
  int width, height, stride;
  int pivot_x, pivot_y; /* The feet, in pixels from the top left. */
} sprite_frame_info;

/* The frame that drawing the actor shows, on a target with `density` pixels to a unit. It is not mirrored,
 * tinted or flashed yet. Past the bake budget it may be a stand-in, or blank with an id of 0. */
SPRITE_C_API sprite_status sprite_actor_frame(sprite_renderer* renderer, const sprite_actor* actor,
                                              double density, sprite_frame** out);
/* A frame with an actor's `tint` and `flash` in its pixels, for a renderer without shaders. */
SPRITE_C_API sprite_status sprite_frame_tinted(const sprite_frame* frame, uint32_t tint, double flash,
                                               sprite_frame** out);
/* Where drawing the actor puts the frame's pixels, mirroring included. */
SPRITE_C_API sprite_status sprite_frame_transform(const sprite_frame* frame, const sprite_actor* actor,
                                                  sprite_matrix* out);
SPRITE_C_API void sprite_frame_free(sprite_frame* frame);
SPRITE_C_API sprite_status sprite_frame_get_info(const sprite_frame* frame, sprite_frame_info* out);
/* Whether it is to be magnified by whole numbers and without filtering. */
SPRITE_C_API bool sprite_frame_is_pixel_art(const sprite_frame* frame);
SPRITE_C_API sprite_status sprite_frame_write_png(const sprite_frame* frame, const char* file);

/* Atlases: frames in the textures of a GPU
 *
 * An atlas owns no texture. Each time the screen is drawn: begin a frame, place the actors, copy the uploads
 * into your textures, and draw the quads. */

typedef struct sprite_atlas_spec {
  size_t size;
  int page_size;       /* Pixels a side, from 16 to 16384. The default is 2048. */
  int pages;           /* 2 by default. More are opened only if what one frame draws does not fit. */
  bool straight_alpha; /* Otherwise premultiplied. */
  bool rgba;           /* The order of a pixel's bytes; otherwise BGRA. */
} sprite_atlas_spec;

typedef struct sprite_view_spec {
  size_t size;
  const sprite_matrix* camera; /* From the actors' units to the screen's pixels. */
  const sprite_box* visible;   /* In those pixels. What lies outside it is left out and not baked. */
} sprite_view_spec;

/* A rectangle of a page, in pixels. */
typedef struct sprite_slot {
  int page;
  int x, y, width, height;
} sprite_slot;

typedef struct sprite_vertex {
  float x, y; /* Pixels of the screen. */
  float u, v; /* From 0 to 1, from the page's top left. */
} sprite_vertex;

typedef struct sprite_quad {
  sprite_vertex
      corners[4]; /* The slot's, clockwise from its top left. A mirrored quad winds the other way. */
  float tint[4];  /* Red, green, blue and strength, for the shader in docs/library.md. */
  float flash;
  float alpha;
  sprite_slot slot;
  uint32_t actor; /* Its position among those given. */
  bool shadow;    /* Whether it is that actor's ground shadow. */
  bool pixel_art; /* Whether it is to be drawn without filtering. */
} sprite_quad;

typedef struct sprite_upload {
  const uint8_t* pixels; /* Four bytes a pixel, with no gap between rows. */
  sprite_slot slot;
} sprite_upload;

typedef struct sprite_atlas_info {
  size_t size;
  uint64_t frames, uploads, evictions;
  int pages; /* That are open. */
  int page_size;
} sprite_atlas_info;

SPRITE_C_API sprite_status sprite_atlas_create(const sprite_atlas_spec* spec, sprite_atlas** out);
SPRITE_C_API void sprite_atlas_free(sprite_atlas* atlas);
/* Lets the space of the frames placed so far be reused. */
SPRITE_C_API sprite_status sprite_atlas_begin_frame(sprite_atlas* atlas);
/* Gives a quad for each figure and shadow that sprite_draw() would paint, in order. They hold until this is
 * next called on the atlas. If a frame cannot be baked or is larger than a page, the call fails, but still
 * gives the other quads. */
SPRITE_C_API sprite_status sprite_atlas_place(sprite_atlas* atlas, sprite_renderer* renderer,
                                              const sprite_actor* actors, size_t count,
                                              const sprite_view_spec* view, const sprite_quad** quads,
                                              size_t* quad_count);
/* Places one frame, such as a tinted one. The slot holds until the atlas next begins a frame. */
SPRITE_C_API sprite_status sprite_atlas_place_frame(sprite_atlas* atlas, const sprite_frame* frame,
                                                    sprite_slot* out);
/* What was placed for the first time since the last call. Upload in this order. They hold until the next. */
SPRITE_C_API sprite_status sprite_atlas_take_uploads(sprite_atlas* atlas, const sprite_upload** uploads,
                                                     size_t* upload_count);
/* Forgets all frames and pages, as after a lost device. */
SPRITE_C_API sprite_status sprite_atlas_clear(sprite_atlas* atlas);
SPRITE_C_API sprite_status sprite_atlas_get_info(const sprite_atlas* atlas, sprite_atlas_info* out);

/* Export (docs/export.md)
 *
 * An export takes the place of the earlier one of its name. Without `force`, it gives SPRITE_ERROR_IN_THE_WAY
 * if it would replace any other file, or one that was edited. An option that has no effect is an error. On
 * failure, earlier files are untouched. `report` may be null. */

/* Told how much is done, from 0 to 1: on any thread, but on one at a time. Returning false stops the work. */
typedef bool (*sprite_progress)(double done, void* user);

/* What was written. Later releases may add fields. */
typedef struct sprite_report {
  sprite_list files;
  sprite_list notes;      /* What an engine must be told, and how the files differ from what was asked for. */
  uint64_t bytes;         /* To download: without previews and loose frames. */
  uint64_t texture_bytes; /* This and the next are of sheets. */
  size_t pages;
  double scale; /* Of an animation or a still. */
  double fps;   /* This and the next two are of an animation. */
  int width, height;
} sprite_report;

/* The fields are those of sprite::SheetOptions. */
typedef struct sprite_sheet_spec {
  size_t size;
  const char* format; /* "json", "godot4" or the like, but not an alias such as "phaser". */
  const char* const* clips;
  size_t clip_count;
  const char* atlas;
  const char* const* names; /* One for each look. */
  size_t name_count;
  const char* frame_name;
  const double* variants;
  size_t variant_count;
  const char* const* separate; /* Items for the game to put on and take off (docs/gear.md). */
  size_t separate_count;
  const sprite_color_override* item_colors;
  size_t item_color_count;
  const char* layout; /* "packed", "grid" or "strip". */
  const char* image;  /* "png", "png8" or "webp". */
  const int* quality; /* Makes WebP pages lossy. */
  const bool* trim;
  const int* margin;
  const int* padding;
  sprite_progress progress;
  void* user;
  double scale;
  double fps;
  double shadow; /* Its opacity. */
  int height;
  int max_size;
  int columns;
  int border;
  int extrude;
  int directions; /* 4 or 8 gives each clip in each facing. */
  int jobs;
  sprite_facing facing; /* Of a sheet without directions. */
  bool mirror;          /* Leaves the left facings out, for the game to draw by flipping the right ones. */
  bool flip;
  bool power_of_two;
  bool loose;
  bool no_merge;
  bool no_preview;
  bool force;
} sprite_sheet_spec;

/* The fields are those of sprite::AnimationOptions. */
typedef struct sprite_animation_spec {
  size_t size;
  const char* const* clips; /* Played one after another. */
  size_t clip_count;
  const char* background; /* A colour, as is the next. */
  const char* matte;
  const int* quality; /* Makes a WebP lossy. */
  const int* effort;
  const int* padding;
  const bool* loop;
  sprite_progress progress;
  void* user;
  uint64_t max_bytes; /* Colours and frames are given up until the file fits. */
  double scale;
  double fps;
  double seconds;
  double shadow;
  int height;
  int canvas_width; /* The exact size of the picture. With no scale or height, the characters fill it. */
  int canvas_height;
  int columns;
  int directions;
  int jobs;
  sprite_facing facing;
  bool mix; /* Each character plays one of the clips, in turn. */
  bool flip;
  bool force;
} sprite_animation_spec;

typedef struct sprite_still_spec {
  size_t size;
  const char* clip; /* "idle" by default. */
  double t;
  double scale;
  int height; /* If not 0, replaces `scale`: the figure's height in pixels when it stands. */
  sprite_facing facing;
  bool force;
} sprite_still_spec;

/* What this build writes: the "formats", "layouts" or "images" of a sheet, or "animations", by extension. */
SPRITE_C_API sprite_status sprite_export_list(const char* what, sprite_list** out);
/* Writes a sheet for each look, or one for all if there is an `atlas`, into `folder`. */
SPRITE_C_API sprite_status sprite_export_sheets(const sprite_look* const* looks, size_t count,
                                                const char* folder, const sprite_sheet_spec* spec,
                                                sprite_report** report);
/* Writes the looks side by side as a GIF, a WebP or an APNG, by the file's extension. */
SPRITE_C_API sprite_status sprite_export_animation(const sprite_look* const* looks, size_t count,
                                                   const char* file, const sprite_animation_spec* spec,
                                                   sprite_report** report);
/* Writes one frame as a PNG, a TGA, a BMP, a JPEG or an SVG, by the file's extension. */
SPRITE_C_API sprite_status sprite_export_still(const sprite_look* look, const char* file,
                                               const sprite_still_spec* spec, sprite_report** report);
SPRITE_C_API void sprite_report_free(sprite_report* report);

/* Tracing a drawing (docs/drawings.md). Positions are the picture's own pixels. */

typedef struct sprite_drawn_joint {
  const char* name;
  sprite_point at;
} sprite_drawn_joint;

/* Corrections. What is null is guessed. */
typedef struct sprite_trace_spec {
  size_t size;
  const char* body;  /* "biped", "quadruped" or "blob". */
  const char* faces; /* "left" or "right". */
  const sprite_drawn_joint* joints;
  size_t joint_count;
  const sprite_box* crop;
  const char* folder; /* Holds the images that an SVG links to. Without it, none is read. */
} sprite_trace_spec;

/* What it points to lives as long as the tracing. */
typedef struct sprite_tracing_info {
  size_t size;
  const char* body;
  const sprite_drawn_joint* joints;
  size_t joint_count;
  sprite_list notes;    /* Sentences that say what was found and what was left out. */
  sprite_buffer cutout; /* A PNG of the figure alone; empty where the drawing serves as it is. */
  sprite_box area;      /* The part of the picture that the figure covers. */
  sprite_facing faces;
  bool pixel_art;
} sprite_tracing_info;

/* Finds the figure in the bytes of a PNG, a JPEG, a WebP or an SVG file. */
SPRITE_C_API sprite_status sprite_trace(const void* bytes, size_t length, const sprite_trace_spec* spec,
                                        sprite_tracing** out);
/* The same for a picture file or a folder of layers, and writes the character `file` with what it needs. */
SPRITE_C_API sprite_status sprite_trace_to_file(const char* picture, const char* file, bool overwrite,
                                                const sprite_trace_spec* spec, sprite_tracing** out);
SPRITE_C_API void sprite_tracing_free(sprite_tracing* tracing);
SPRITE_C_API sprite_status sprite_tracing_get_info(const sprite_tracing* tracing, sprite_tracing_info* out);
/* A PNG that shows the figure and its joints. */
SPRITE_C_API sprite_status sprite_tracing_overlay(const sprite_tracing* tracing, sprite_buffer** out);
/* The text of a character file. `picture` is where you save the cut-out, or the drawing if there is none,
 * relative to that file. */
SPRITE_C_API sprite_status sprite_tracing_source(const sprite_tracing* tracing, const char* name,
                                                 const char* picture, sprite_buffer** out);

/* The forms of 0.1.0
 *
 * These keep working, but gain nothing. A binding can leave them out: each does part of what the call named
 * above it does. */

/* sprite_stock_list and sprite_character_list. The names live as long as the handle, and end with null. */
SPRITE_C_API const char* sprite_builtin_name(size_t index);
SPRITE_C_API const char* sprite_character_clip_name(const sprite_character* character, size_t index);
SPRITE_C_API const char* sprite_character_skin_name(const sprite_character* character, size_t index);

/* sprite_seed_character */
SPRITE_C_API sprite_status sprite_character_generate(const char* seed, sprite_character** out);

typedef struct sprite_look_options {
  const char* skin;
  const sprite_color_override* colors;
  size_t color_count;
  const char* const* wear;
  size_t wear_count;
  const double* outline;
  const double* ring;
} sprite_look_options;

/* sprite_character_look */
SPRITE_C_API sprite_status sprite_look_create(const sprite_character* character,
                                              const sprite_look_options* options, sprite_look** out);

typedef struct sprite_instance {
  const sprite_look* look;
  const sprite_animator* animator;
  const sprite_clip* clip;
  double t, x, y, scale, stretch, alpha, rotation, shadow, altitude, flash;
  bool flip, snap, blink;
} sprite_instance;

typedef struct sprite_socket {
  double x, y, angle;
} sprite_socket;

/* sprite_actor_init, _socket, _box and _frame */
SPRITE_C_API sprite_instance sprite_instance_default(void);
SPRITE_C_API sprite_status sprite_instance_socket(const sprite_instance* instance, const char* name,
                                                  sprite_socket* out);
SPRITE_C_API sprite_status sprite_instance_box(const sprite_instance* instance, const char* name,
                                               sprite_box* out);
SPRITE_C_API sprite_status sprite_renderer_frame(sprite_renderer* renderer, const sprite_instance* instance,
                                                 sprite_frame** out);
/* sprite_draw and sprite_hit_test */
SPRITE_C_API sprite_status sprite_renderer_draw(sprite_renderer* renderer, const sprite_target* target,
                                                const sprite_instance* instances, size_t count);
SPRITE_C_API sprite_status sprite_renderer_hit_test(sprite_renderer* renderer, const sprite_target* target,
                                                    const sprite_instance* instance, double x, double y,
                                                    bool* out);
/* sprite_plan_prewarm */
SPRITE_C_API sprite_status sprite_renderer_prewarm(sprite_renderer* renderer, const sprite_look* look,
                                                   const sprite_clip* clip, double scale);

typedef struct sprite_sheet_options {
  const char* format;
  const char* const* clips;
  size_t clip_count;
  double scale;
  int max_size;
  int jobs;
} sprite_sheet_options;

/* sprite_export_sheets */
SPRITE_C_API sprite_status sprite_export_sheet(const sprite_look* look, const char* folder,
                                               const sprite_sheet_options* options);

#ifdef __cplusplus
}
#endif

#endif

// The functions of binding/*.cpp.

/** Of a JavaScript value; see handles.ts. */
type Handle = number;
/** In the module's memory. */
type Address = number;
/** JavaScript's booleans go in, and 0 or 1 comes out. */
type Flag = boolean | number;

/** Takes values and gives one. */
export type Question = (a: Handle, b: Handle, c: Handle) => Handle;
/** The same about an object in the module's memory. */
export type Order = (object: Address, a: Handle, b: Handle, c: Handle) => number;

type Questions =
  | 'cast_source' | 'color_parse'
  | 'character_name' | 'character_facts' | 'character_motionless'
  | 'look_check' | 'look_facts' | 'look_clips' | 'look_bounds'
  | 'clip_facts' | 'clip_stride' | 'clip_frame_at' | 'clip_frame_start'
  | 'cache_stats' | 'cache_usage' | 'cache_configure' | 'cache_clear' | 'cache_reset_stats' | 'cache_prewarm' | 'cache_plan'
  | 'extra_catalog' | 'extra_generate' | 'extra_starter' | 'extra_trace'
  | 'extra_export_sheet' | 'extra_export_animation' | 'extra_export_frame';

type Orders =
  | 'actor_dress' | 'actor_play' | 'actor_queue' | 'actor_turn' | 'actor_moved'
  | 'figure_frame' | 'figure_anatomy' | 'crowd_stats' | 'numbered_name' | 'stamp_pixels';

export interface Binding extends Record<Questions, Question>, Record<Orders, Order> {
  extra_start(): void;
  character_forget(id: number): void;
  cache_bake(seconds: number): number;

  actor_new(look: Handle, clip: Handle, options: Handle): Address;
  actor_free(actor: Address): void;
  actor_advance(actor: Address, seconds: number): number;
  actor_event(index: number): number;
  actor_clip(actor: Address): number;
  actor_facing(actor: Address): number;
  actor_time(actor: Address): number;
  actor_finished(actor: Address): Flag;
  actor_set_speed(actor: Address, speed: number): void;
  actor_set_blinking(actor: Address, blinks: Flag): void;
  actor_match_ground(actor: Address, matches: Flag, speed: number): void;
  actor_set_velocity(actor: Address, x: number, y: number, directions: number): void;

  figure_hit(actor: Address, subject: Handle, placement: Handle, x: number, y: number): Flag;
  figure_stamps(actor: Address, subject: Handle, placement: Handle, ...matrix: number[]): Address;

  crowd_new(options: Handle): Address;
  crowd_free(crowd: Address): void;
  crowd_rows(crowd: Address): Address;
  crowd_clear(crowd: Address): void;
  crowd_dress(crowd: Address, look: Handle, slot: number): void;
  crowd_begin(crowd: Address, budgeted: Flag, budget: number): void;
  crowd_place(crowd: Address, slot: number, actor: Address, density: number): void;
  crowd_next_upload(crowd: Address): Address;
}

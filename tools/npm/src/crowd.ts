import type { Animator } from './animator.js';
import { SpriteError } from './errors.js';
import { hold, mark } from './handles.js';
import type { Look } from './look.js';
import { askAbout, check, finish, heap, nameOf, native } from './native.js';

/** The fields of a row of `Crowd.placements`. They are those of `Placement`, with 0 and 1 for false and true. */
export const PLACEMENT = Object.freeze({
  x: 0, y: 1, scale: 2, flip: 3, stretch: 4, rotation: 5, shadow: 6, altitude: 7, snap: 8,
  /** This and the tint give a recoloured copy of the frame in the atlas. Leave them 0 if your shader applies them. */
  flash: 9, tintR: 10, tintG: 11, tintB: 12, tintA: 13,
  /** It plays on, but takes no frame. */
  hidden: 14,
  /** `update` does not advance it. */
  paused: 15,
  size: 16,
});

/** The fields of a row of `Crowd.quads` and `Crowd.shadows`. */
export const QUAD = Object.freeze({
  /** -1 if there is nothing to draw. Odd pages hold pixel art, which is not to be filtered. */
  page: 0,
  /** The rectangle on that page, in pixels. That of pixel art has a clear pixel on each side. */
  x: 1, y: 2, width: 3, height: 4,
  /** The feet, in pixels from the rectangle's top left. */
  pivotX: 5, pivotY: 6,
  /** Pixels to a design unit. */
  density: 7,
  pixelArt: 8,
  /** It is to be mirrored about the feet, for `flip` or a left facing. */
  flipped: 9,
  /** The matrix from the rectangle's pixels to where the placement puts them, with all of the above in it. */
  a: 10, b: 11, c: 12, d: 13, tx: 14, ty: 15,
  alpha: 16,
  size: 17,
});

/** binding/crowd.cpp takes the fields before this one. */
const FIELDS_PLACED = PLACEMENT.hidden;
const NO_QUAD = Float32Array.from({ length: QUAD.size }, (_, field) => (field === QUAD.page ? -1 : 0));

export interface CrowdOptions {
  /** Pixels a side; 2048 by default. */
  pageSize?: number;
  /** With this many pages full, the frames unused for longest give up their space; 2 by default, and as many for pixel art. */
  pages?: number;
  /** Of the pages' RGBA pixels; premultiplied by default. */
  alpha?: 'premultiplied' | 'straight';
  /** As `Crowd.bakeBudget`. */
  bakeBudget?: number | null;
}

export interface AtlasStats {
  pages: number;
  frames: number;
  uploads: number;
  evictions: number;
}

/** Copies `pixels` to that rectangle of a page's texture. They last only until it returns, or calls the library. */
export type Uploader = (page: number, x: number, y: number, width: number, height: number, pixels: Uint8Array<ArrayBuffer>) => void;

const collector = new FinalizationRegistry<number>((address) => native().crowd_free(address));

function grown<T extends Float32Array | Int32Array>(array: T, larger: T): T {
  larger.set(array);
  return larger;
}

/** Returns whether that changed anything. */
function copyQuad(from: Float32Array, at: number, to: Float32Array, slot: number): boolean {
  const start = slot * QUAD.size;
  if (from[at] < 0 && to[start] < 0) return false;
  let changed = false;
  for (let field = 0; field < QUAD.size; field++) {
    if (to[start + field] === from[at + field]) continue;
    to[start + field] = from[at + field];
    changed = true;
  }
  return changed;
}

/**
 * Many actors for a GPU renderer. It owns no texture: it says where in the pages of a bounded atlas each actor's frame
 * is, and what to upload. Its arrays are replaced as they fill, so read them from it in each frame.
 */
export class Crowd {
  /** You write this: a row of `PLACEMENT.size` for each slot. */
  placements = new Float32Array(0);
  /** A row of `QUAD.size` for each slot. */
  quads = new Float32Array(0);
  /** The same for the ground shadows. */
  shadows = new Float32Array(0);
  /** The first `changedCount` are the slots whose quad or shadow the last `update` changed. */
  changed = new Int32Array(0);
  changedCount = 0;
  /** The events of the last `update`: `eventCount` pairs of a slot and a position in `eventNames`. */
  events = new Int32Array(64);
  eventCount = 0;
  readonly eventNames: string[] = [];
  /** Seconds of baking for each frame of the game; 0.004 by default. Past it, actors show a nearby frame. With `null`, all are exact. */
  bakeBudget: number | null;
  readonly pageSize: number;

  #address: number;
  readonly #rows: number;
  readonly #animators: (Animator | undefined)[] = [];
  /** As the binding has them. */
  readonly #looks: (Look | undefined)[] = [];
  readonly #free: number[] = [];

  constructor(options: CrowdOptions = {}) {
    const start = mark();
    this.#address = native().crowd_new(hold(options));
    finish(start);
    this.#rows = native().crowd_rows(this.#address) >>> 2;
    this.bakeBudget = options.bakeBudget === undefined ? 0.004 : options.bakeBudget;
    this.pageSize = options.pageSize ?? 2048;
    collector.register(this, this.#address, this);
  }

  get #live(): number {
    if (this.#address === 0) throw new SpriteError('this crowd has been disposed of');
    return this.#address;
  }

  /** One more than the highest slot that has been in use. */
  get slots(): number {
    return this.#animators.length;
  }

  /** Returns the actor's slot, which is its own until it is removed. It stands at 0, 0 with a scale of 1. */
  add(animator: Animator): number {
    const slot = this.#free.at(-1) ?? this.#animators.length;
    if (!animator?.look) throw new SpriteError('a crowd takes animators, as in new Animator(look)');
    this.#dress(slot, animator.look);
    this.#free.pop();
    if (slot === this.changed.length) this.#grow(Math.max(16, 2 * slot));
    this.#animators[slot] = animator;
    const row = slot * PLACEMENT.size;
    this.placements.fill(0, row, row + PLACEMENT.size);
    this.placements[row + PLACEMENT.scale] = this.placements[row + PLACEMENT.stretch] = 1;
    this.quads.set(NO_QUAD, slot * QUAD.size);
    this.shadows.set(NO_QUAD, slot * QUAD.size);
    return slot;
  }

  remove(slot: number): void {
    if (!this.#animators[slot]) return;
    this.#dress(slot, undefined);
    this.#animators[slot] = undefined;
    this.#hide(slot);
    this.#free.push(slot);
  }

  animator(slot: number): Animator | undefined {
    return this.#animators[slot];
  }

  /** Advances every actor and places it, and fills `events` and `changed`. `density` is device pixels to a unit of `placements`. */
  update(seconds: number, density = 1): void {
    this.begin();
    this.changedCount = this.eventCount = 0;
    const binding = native();
    for (let slot = 0; slot < this.#animators.length; slot++) {
      const animator = this.#animators[slot];
      if (!animator) continue;
      if (this.placements[slot * PLACEMENT.size + PLACEMENT.paused] === 0) {
        const count = binding.actor_advance(animator.address, seconds);
        for (let index = 0; index < count; index++) this.#note(slot, nameOf(binding.actor_event(index)));
      }
      if (this.place(slot, density)) this.changed[this.changedCount++] = slot;
    }
  }

  /** In place of `update`, for an engine that advances actors itself: starts a frame, with a new bake budget. */
  begin(): void {
    native().crowd_begin(this.#live, this.bakeBudget !== null, this.bakeBudget ?? 0);
    check();
  }

  /** After `begin`: writes one slot's quad and shadow, which hold until the next `begin`, and returns whether they changed. */
  place(slot: number, density = 1): boolean {
    const animator = this.#animators[slot];
    const { placements } = this;
    const row = slot * PLACEMENT.size;
    if (!animator) return false;
    if (placements[row + PLACEMENT.hidden] !== 0) return this.#hide(slot);
    if (this.#looks[slot] !== animator.look) this.#dress(slot, animator.look);

    const rows = this.#rows;
    let { floats } = heap();
    for (let field = 0; field < FIELDS_PLACED; field++) floats[rows + field] = placements[row + field];
    native().crowd_place(this.#live, slot, animator.address, density);
    check();
    ({ floats } = heap());
    const figure = copyQuad(floats, rows + FIELDS_PLACED, this.quads, slot);
    return copyQuad(floats, rows + FIELDS_PLACED + QUAD.size, this.shadows, slot) || figure;
  }

  /** Hands over the pixels of the frames that are new to the atlas. Call it after placing, and before drawing. */
  uploads(upload: Uploader): void {
    for (;;) {
      const at = native().crowd_next_upload(this.#live) >>> 2;
      check();
      if (at === 0) return;
      const { ints, bytes } = heap();
      const pixels = ints[at + 5] >>> 0;
      upload(ints[at], ints[at + 1], ints[at + 2], ints[at + 3], ints[at + 4], bytes.subarray(pixels, pixels + 4 * ints[at + 3] * ints[at + 4]));
    }
  }

  /** Forgets the pages, as after a lost context. Frames are uploaded again as they are placed. */
  clear(): void {
    native().crowd_clear(this.#live);
  }

  stats(): AtlasStats {
    return askAbout(native().crowd_stats, this.#live);
  }

  /** Lets go of its actors' looks now, and not when it is collected. There is no need to. */
  dispose(): void {
    collector.unregister(this);
    native().crowd_free(this.#address);
    this.#address = this.#animators.length = this.#looks.length = 0;
  }

  #dress(slot: number, look: Look | undefined): void {
    const crowd = this.#live;
    const start = mark();
    native().crowd_dress(crowd, hold(look), slot);
    finish(start);
    this.#looks[slot] = look;
  }

  #hide(slot: number): boolean {
    const figure = copyQuad(NO_QUAD, 0, this.quads, slot);
    return copyQuad(NO_QUAD, 0, this.shadows, slot) || figure;
  }

  #note(slot: number, event: string): void {
    if (2 * this.eventCount === this.events.length) this.events = grown(this.events, new Int32Array(2 * this.events.length));
    const known = this.eventNames.indexOf(event);
    this.events[2 * this.eventCount] = slot;
    this.events[2 * this.eventCount++ + 1] = known >= 0 ? known : this.eventNames.push(event) - 1;
  }

  #grow(slots: number): void {
    this.placements = grown(this.placements, new Float32Array(slots * PLACEMENT.size));
    this.quads = grown(this.quads, new Float32Array(slots * QUAD.size));
    this.shadows = grown(this.shadows, new Float32Array(slots * QUAD.size));
    this.changed = grown(this.changed, new Int32Array(slots));
  }
}

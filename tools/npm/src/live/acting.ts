// What an actor can do in any engine, as a mixin for the engine's own sprite class.

import { Animator, Character, Look, parseColor } from '../index.js';
import type { Facing, LookOptions, Marker, Rect } from '../index.js';
import type { Atlas } from './atlas.js';
import { Figure } from './figure.js';
import { identity, movedMarker, movedRect } from './geometry.js';
import type { Matrix } from './geometry.js';
import { wearing, without } from './outfit.js';

export interface ActingOptions {
  /** The clip to start with, 'idle' by default. */
  clip?: string;
  facing?: Facing;
  /** Decides when it blinks. By default each actor has its own. */
  seed?: number;
}

export interface PlayOptions {
  /** Seconds of cross-fade from the clip before, 0.1 by default. */
  fade?: number;
  /** Starts the clip again if it is the current one. */
  restart?: boolean;
  facing?: Facing;
}

/**
 * A live character. It emits `clipevent` with the name of each event, such as 'hit', then `clipevent-hit`; and
 * `clipend` with the name of a clip that has finished or given way to a queued one.
 */
export interface Acting {
  /** The library's own playback, for what is not here. */
  readonly animator: Animator;
  /** Setting it keeps the place in the clip. It may be another character's. */
  look: Look;
  readonly worn: readonly string[];
  readonly clip: string;
  /** Whether a clip that plays once has ended, with nothing queued. */
  readonly finished: boolean;
  facing: Facing;
  /** Multiplies the passing of time in clips. */
  animationSpeed: number;
  /** Whether the engine's clock is kept from it. `advance` still moves it on. */
  paused: boolean;
  /** Whether its feet are drawn on a whole pixel of the screen, which is sharper. True by default. */
  snap: boolean;
  /** Whitens it, from 0 to 1. Its ink stays dark up to 0.8. */
  flash: number;
  /** How much of the colour of `tintWith` shows, from 0 to 1. */
  tintStrength: number;

  /** Switches now and empties the queue. Asking for the current clip changes nothing. */
  play(clip: string, options?: PlayOptions): this;
  /** Plays a clip once those before it have ended. */
  queue(clip: string, options?: { fade?: number }): this;
  /** Turns toward a velocity, in its parent's units a second, and makes strides keep up. `null` ends that. */
  steer(velocity: { x: number; y: number } | null, directions?: 4 | 8): this;
  /** Moves on, and emits the events passed. The engine calls this unless it is paused. */
  advance(seconds: number): this;
  /** Changes some options of its look, such as `skin` or `colors`. */
  dress(changes: LookOptions): this;
  /** Puts on an accessory or a piece, in place of any that it cannot be worn with. */
  wear(item: string): this;
  takeOff(item: string): this;
  /** Colours it, as when it is poisoned, while its ink stays dark. The colour is 0xRRGGBB or '#rrggbb'. */
  tintWith(color: number | string, strength?: number): this;
  /** Where a socket is now, in the same space as the actor's `x` and `y`. Throws for an unknown name. */
  socket(name: string): Marker;
  /** A box in that space, or undefined while it is not active. */
  box(name: string): Rect | undefined;
}

/** The mixin's members for the engine's class. Symbols keep them clear of the engine's names and the game's. */
export const begin = Symbol('begin');
export const figure = Symbol('figure');
/** The engine's class provides these: it takes the figure's size, and sets a matrix from the feet to its parent. */
export const resize = Symbol('resize');
export const locate = Symbol('locate');

export interface Inside<Texture> {
  readonly [figure]: Figure<Texture>;
  [begin](made: Figure<Texture>): void;
}

interface Hooks {
  [resize](): void;
  [locate](matrix: Matrix): Matrix;
}

// A mixin's base must take any arguments.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Class<Instance> = new (...args: any[]) => Instance;

let nextSeed = 0;

const defaultLooks = new WeakMap<Character, Look>();

function lookOf(who: Character | Look): Look {
  if (who instanceof Look) return who;
  if (!(who instanceof Character)) {
    const hint = typeof who === 'string' ? `, such as await builtin('${who as string}')` : '; is an await missing?';
    throw new TypeError(`An actor needs a Character or a Look${hint}`);
  }
  let look = defaultLooks.get(who);
  if (!look) defaultLooks.set(who, (look = who.look()));
  return look;
}

/** Does all that can fail, so that it can come before the engine's object is made. */
export function makeFigure<Texture>(atlas: Atlas<Texture>, who: Character | Look, { clip = 'idle', facing, seed = nextSeed++ }: ActingOptions): Figure<Texture> {
  const animator = new Animator(lookOf(who), clip, { seed });
  if (facing) animator.facing = facing;
  return new Figure(atlas, animator);
}

/** Red, green and blue, from 0 to 1. */
function rgbOf(color: number | string): number[] {
  if (typeof color !== 'number') return parseColor(color).slice(0, 3);
  if (!Number.isInteger(color) || color < 0 || color > 0xffffff) throw new RangeError(`A tint must be from 0 to 0xffffff, not ${color}`);
  return [color >> 16, (color >> 8) & 255, color & 255].map((part) => part / 255);
}

export function acting<Texture, Base extends Class<{ emit(event: string, ...args: unknown[]): unknown }>>(Sprite: Base): Base & Class<Acting & Inside<Texture>> {
  return class extends Sprite implements Acting {
    [figure]!: Figure<Texture>;
    paused = false;
    /** Whether `clipend` has been emitted for the clip that is showing. */
    #endTold = false;
    #queued = 0;

    [begin](made: Figure<Texture>) {
      this[figure] = made;
      this.#hooks[resize]();
    }

    get #hooks() {
      return this as unknown as Hooks;
    }

    get animator() {
      return this[figure].animator;
    }

    get look() {
      return this.animator.look;
    }

    set look(look) {
      this.animator.look = lookOf(look);
      const { size } = this[figure];
      this[figure].measure();
      if (size.width !== this[figure].size.width || size.height !== this[figure].size.height) this.#hooks[resize]();
    }

    get worn() {
      return this.look.worn;
    }

    get clip() {
      return this.animator.clip;
    }

    get finished() {
      return this.animator.finished;
    }

    get facing() {
      return this.animator.facing;
    }

    set facing(facing) {
      this.animator.facing = facing;
    }

    get animationSpeed() {
      return this.animator.speed;
    }

    set animationSpeed(speed) {
      this.animator.speed = speed;
    }

    get snap() {
      return this[figure].snap;
    }

    set snap(snap) {
      this[figure].snap = snap;
    }

    get flash() {
      return this[figure].flash;
    }

    set flash(amount) {
      this[figure].flash = amount;
    }

    get tintStrength() {
      return this[figure].tintStrength;
    }

    set tintStrength(strength) {
      this[figure].tintStrength = strength;
    }

    play(clip: string, { facing, ...options }: PlayOptions = {}) {
      const before = this.clip;
      if (facing) {
        // A mistake in either name must change nothing.
        this.look.clip(clip);
        this.facing = facing;
      }
      this.animator.play(clip, options);
      if (options.restart || this.clip !== before) {
        this.#endTold = false;
        this.#queued = 0;
      }
      return this;
    }

    queue(clip: string, options?: { fade?: number }) {
      this.animator.queue(clip, options);
      ++this.#queued;
      return this;
    }

    steer(velocity: { x: number; y: number } | null, directions?: 4 | 8) {
      if (velocity) {
        // Into the figure's own space, so that a mirrored or turned sprite still walks the way that it moves.
        const { a, b, c, d } = this.#hooks[locate](identity());
        const determinant = a * d - b * c || Infinity;
        this.animator.setVelocity((d * velocity.x - c * velocity.y) / determinant, (a * velocity.y - b * velocity.x) / determinant, directions);
      } else {
        this.animator.matchGroundSpeed(null);
      }
      return this;
    }

    advance(seconds: number) {
      if (this[figure].freed) return this;
      const { animator } = this;
      const { clip, time } = animator;
      const events = animator.advance(seconds);
      const { finished } = animator;
      // The queued clip may be the same one.
      const gaveWay = animator.clip !== clip || (this.#queued > 0 && animator.time < time);
      if (events.length === 0 && !gaveWay && finished === this.#endTold) return this;
      if (gaveWay) this.#queued = Math.max(this.#queued - 1, 0);
      const ended = gaveWay && !this.#endTold ? [clip] : [];
      if (finished && (gaveWay || !this.#endTold)) ended.push(animator.clip);
      this.#endTold = finished || (this.#endTold && !gaveWay);
      // A listener may play another clip or destroy the actor, so nothing is read from here on.
      for (const name of events) {
        this.emit('clipevent', name);
        this.emit(`clipevent-${name}`, name);
      }
      for (const name of ended) this.emit('clipend', name);
      return this;
    }

    dress(changes: LookOptions) {
      this.look = this.look.with(changes);
      return this;
    }

    wear(item: string) {
      return this.dress({ wear: wearing(this.look, item) });
    }

    takeOff(item: string) {
      return this.dress({ wear: without(this.look, item) });
    }

    tintWith(color: number | string, strength = 0.5) {
      this[figure].tint = rgbOf(color);
      this.tintStrength = strength;
      return this;
    }

    socket(name: string) {
      const { sockets } = this.animator.anatomy();
      if (!Object.hasOwn(sockets, name)) {
        throw new Error(`${this.look.character.name} has no socket '${name}'; it has ${Object.keys(sockets).join(', ')}`);
      }
      return movedMarker(sockets[name], this.#hooks[locate](identity()));
    }

    box(name: string) {
      const { boxes } = this.animator.anatomy();
      const box = Object.hasOwn(boxes, name) ? boxes[name] : undefined;
      return box && movedRect(box, this.#hooks[locate](identity()));
    }
  };
}

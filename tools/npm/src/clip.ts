import type { Look } from './look.js';
import { ask, native } from './native.js';
import type { Facing, Point } from './types.js';

/** A moment that a game reacts to, such as "footstep" or "hit". */
export interface ClipEvent {
  name: string;
  /** How far through the clip, from 0 to 1. */
  at: number;
}

/** What there is to know of an animation, as one look plays it. */
export class Clip {
  declare readonly name: string;
  declare readonly seconds: number;
  declare readonly frames: number;
  declare readonly loops: boolean;
  /** In order of time. */
  declare readonly events: readonly ClipEvent[];
  /** Units a second to move the character so that its feet do not slide; 0 for a clip that stands still. */
  declare readonly strideSpeed: number;
  readonly #look: Look;

  /** @internal */
  constructor(look: Look, name: string) {
    this.#look = look;
    Object.assign(this, ask(native().clip_facts, look, name));
  }

  /** The stride as a velocity on screen, for a character with this facing. */
  strideVelocity(facing: Facing = 'right'): Point {
    return ask(native().clip_stride, this.#look, this.name, facing);
  }

  /** The frame, from 0, that shows at a time. */
  frameAt(time: number): number {
    return ask(native().clip_frame_at, this.#look, this.name, time);
  }

  /** The time at which a frame first shows. */
  frameStart(frame: number): number {
    return ask(native().clip_frame_start, this.#look, this.name, frame);
  }
}

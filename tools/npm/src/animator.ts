import { SpriteError } from './errors.js';
import { anatomyOf, drawOn, frameOf, isHit } from './figure.js';
import { hold, mark } from './handles.js';
import type { Look } from './look.js';
import { check, finish, nameOf, native, tell } from './native.js';
import type { Anatomy, CanvasContext, Facing, Frame, FrameOptions, Placement } from './types.js';

export interface AnimatorOptions {
  /** Actors with different seeds blink out of step. */
  seed?: number;
}

export interface PlayOptions {
  /** Seconds of cross-fade from the clip before; 0.1 by default. */
  fade?: number;
  /** Starts the clip again if it is the current one. */
  restart?: boolean;
}

const NO_EVENTS: readonly string[] = Object.freeze([]);
const collector = new FinalizationRegistry<number>((address) => native().actor_free(address));
let lastPicture = 0;

/** One actor: a look, and the playback of its clips. */
export class Animator {
  #address: number;
  #look: Look;
  #speed = 1;
  #blinking = true;
  #picture = 0;

  constructor(look: Look, clip = 'idle', options?: AnimatorOptions) {
    const start = mark();
    this.#address = native().actor_new(hold(look), hold(clip), hold(options));
    finish(start);
    this.#look = look;
    collector.register(this, this.#address, this);
  }

  /** @internal */
  get address(): number {
    if (this.#address === 0) throw new SpriteError('this animator has been disposed of');
    return this.#address;
  }

  /** Another look plays on from the same place in the clip, with its own weapon. */
  get look(): Look { return this.#look; }
  set look(look: Look) {
    if (look === this.#look) return;
    tell(native().actor_dress, this.address, look);
    this.#look = look;
  }

  get facing(): Facing { return nameOf(native().actor_facing(this.address)) as Facing; }
  set facing(facing: Facing) { tell(native().actor_turn, this.address, facing); }

  /** Multiplies the passing of time. What is negative or not finite counts as 0. */
  get speed(): number { return this.#speed; }
  set speed(speed: number) { native().actor_set_speed(this.address, this.#speed = speed); }

  get blinking(): boolean { return this.#blinking; }
  set blinking(blinking: boolean) { native().actor_set_blinking(this.address, this.#blinking = blinking); }

  /** The name of the clip that is playing. */
  get clip(): string { return nameOf(native().actor_clip(this.address)); }
  /** Seconds into that clip. */
  get time(): number { return native().actor_time(this.address); }
  /** Whether a clip that plays once has ended, with nothing queued. */
  get finished(): boolean { return Boolean(native().actor_finished(this.address)); }

  /** Switches now, and empties the queue. Asking for the current clip changes nothing, so call it in every frame if you like. */
  play(clip: string, options?: PlayOptions): void {
    tell(native().actor_play, this.address, this.#look, clip, options);
  }

  /** Plays a clip after those queued before it, once the one before reaches its end or the end of its loop. */
  queue(clip: string, options?: PlayOptions): void {
    tell(native().actor_queue, this.address, this.#look, clip, options);
  }

  /** Follows a movement on screen, in design units a second: the actor turns that way, and its strides keep up. */
  setVelocity(x: number, y: number, directions: 4 | 8 = 8): void {
    native().actor_set_velocity(this.address, x, y, directions);
    check();
  }

  /** Plays each clip that has strides so that the feet keep up with this speed, without turning. `null` ends that. */
  matchGroundSpeed(unitsPerSecond: number | null): void {
    native().actor_match_ground(this.address, unitsPerSecond !== null, unitsPerSecond ?? 0);
  }

  /** Moves on, and returns the events that were passed, in order. Each fires once, however the time is cut up. */
  advance(seconds: number): readonly string[] {
    const count = native().actor_advance(this.address, seconds);
    check();
    return count === 0 ? NO_EVENTS : eventNames(count);
  }

  /** Its pixels now, at exactly the scale that is asked for. */
  frame(options?: FrameOptions): Frame {
    return frameOf(this.address, { look: this.#look }, options);
  }

  /** Its joints, sockets and boxes now. */
  anatomy(placement?: Placement): Anatomy {
    return anatomyOf(this.address, { look: this.#look }, placement);
  }

  /** Draws under the context's matrix, and as sharply as that needs. */
  draw(context: CanvasContext, placement?: Placement): void {
    drawOn(context, this.address, { look: this.#look }, placement);
  }

  /** Whether the figure covers the pixel at a point by at least half. */
  hitTest(x: number, y: number, placement?: Placement): boolean {
    return isHit(this.address, { look: this.#look }, placement, x, y);
  }

  /** The same as at the last call for as long as its picture is: compare it, to skip repaints. */
  frameKey(): string {
    if (tell(native().actor_moved, this.address, this.#look)) this.#picture = ++lastPicture;
    return `${this.#look.lookId}/${this.#picture}`;
  }

  /** Frees its few hundred bytes now, and not when it is collected. There is no need to. */
  dispose(): void {
    collector.unregister(this);
    native().actor_free(this.#address);
    this.#address = 0;
  }
}

function eventNames(count: number): string[] {
  return Array.from({ length: count }, (_, index) => nameOf(native().actor_event(index)));
}

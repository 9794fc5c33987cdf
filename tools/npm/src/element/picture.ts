// Shows an animator on a canvas, pixel for pixel and never cut off.

import type { Animator, Facing, Frame, Look, Rect } from '../index.js';
import { boundsOf, extentOf, frame } from './framing.js';
import type { Framing } from './framing.js';

/** How long a change of framing takes, in milliseconds. */
const GLIDE = 160;

export interface Shot {
  look: Look;
  /** The clips to leave room for. */
  clips: string[];
  tint: string | undefined;
  width: number;
  height: number;
}

export class Picture {
  readonly #canvas: HTMLCanvasElement;
  readonly #animator: Animator;
  #shot: Shot | undefined;
  #framing: Framing | undefined;
  /** Each facing shown so far keeps its room, so that a character which turns often holds its size. */
  readonly #facings = new Set<Facing>();
  /** Frames that reached past the bounds of their clips. */
  #strays: Rect[] = [];
  #shownKey: string | undefined;

  constructor(canvas: HTMLCanvasElement, animator: Animator) {
    this.#canvas = canvas;
    this.#animator = animator;
  }

  /** Throws for an unknown clip. With `glide`, a change of size is not sudden. */
  compose(shot: Shot, glide: boolean): void {
    const before = this.#shot?.width === shot.width && this.#shot.height === shot.height ? this.#framing : undefined;
    if (shot.look !== this.#shot?.look || shot.clips.join() !== this.#shot.clips.join()) this.#strays = [];
    this.#shot = shot;
    this.#facings.add(this.#animator.facing);
    this.#reframe(shot);
    if (glide && before) this.#glideFrom(before, this.#framing!, shot);
  }

  /** Whether `paint` would change anything. */
  get stale(): boolean {
    return this.#animator.frameKey() !== this.#shownKey;
  }

  /** @param still Shows one telling pose of the clip, whatever the time. */
  paint(still: boolean): void {
    let shot = this.#shot;
    if (!shot || shot.width === 0 || shot.height === 0) return;
    let made = this.#bake(shot, still);
    if (!made.pixelArt && made.density < 0.99 * this.#framing!.scale) {
      // The library bakes nothing so large.
      this.#reframe(shot = this.#shot = { ...shot, width: Math.ceil(0.7 * shot.width), height: Math.ceil(0.7 * shot.height) });
      return this.paint(still);
    }
    for (let tries = 0; tries < 3 && !this.#fits(made, shot); ++tries) {
      const { scale, zoom } = this.#framing!;
      const { pivotX, pivotY, width, height } = made;
      const rim = tries * Math.max(zoom, 1);
      this.#strays.push({ x: (-pivotX - rim) / scale, y: (-pivotY - rim) / scale, width: (width + 2 * rim) / scale, height: (height + 2 * rim) / scale });
      this.#reframe(shot);
      made = this.#bake(shot, still);
    }
    const canvas = this.#canvas;
    if (canvas.width !== shot.width || canvas.height !== shot.height) Object.assign(canvas, { width: shot.width, height: shot.height });
    const context = canvas.getContext('2d')!;
    context.clearRect(0, 0, shot.width, shot.height);
    const pixels = new ImageData(made.data, made.width, made.height);
    context.putImageData(pixels, this.#framing!.x - made.pivotX, this.#framing!.y - made.pivotY);
    this.#shownKey = this.#animator.frameKey();
  }

  #reframe({ look, clips, width, height }: Shot): void {
    const extent = extentOf([...boundsOf(look, new Set(clips), this.#facings), ...this.#strays]);
    this.#framing = frame(look, extent, width, height);
    this.#animator.look = look.pixel ? look.with({ zoom: this.#framing.zoom }) : look;
  }

  #bake({ tint }: Shot, still: boolean): Frame {
    const { scale } = this.#framing!;
    const { look, clip, facing } = this.#animator;
    if (!still) return this.#animator.frame({ scale, tint });
    const { loops, seconds } = look.clip(clip);
    return look.frame(clip, loops ? 0 : seconds / 2, { scale, facing, tint });
  }

  #fits({ pivotX, pivotY, width, height }: Frame, shot: Shot): boolean {
    const [left, top] = [this.#framing!.x - pivotX, this.#framing!.y - pivotY];
    return left >= 0 && top >= 0 && left + width <= shot.width && top + height <= shot.height;
  }

  #glideFrom(before: Framing, now: Framing, { width, height }: Shot): void {
    if (before.scale === now.scale && before.y === now.y) return;
    const transformOrigin = `${(100 * now.x) / width}% ${(100 * now.y) / height}%`;
    const transform = `translateY(${(100 * (before.y - now.y)) / height}%) scale(${before.scale / now.scale})`;
    this.#canvas.animate([{ transformOrigin, transform }, { transformOrigin, transform: 'none' }], { duration: GLIDE, easing: 'ease-out' });
  }
}

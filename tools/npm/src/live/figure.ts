// One actor's picture: which rectangle of the atlas to draw, and where about its feet.

import { PLACEMENT, QUAD } from '../index.js';
import type { Animator } from '../index.js';
import type { Atlas } from './atlas.js';
import { standingSize } from './geometry.js';
import type { Matrix, Size } from './geometry.js';

/** How far wings, weapons and effects may reach from the feet, in the figure's own sizes. */
const REACH = 3;

/** What is being drawn on, in its own pixels. */
export interface Target {
  width: number;
  height: number;
}

export class Figure<Texture> {
  size!: Size;
  flash = 0;
  tint = [0, 0, 0];
  tintStrength = 0;
  snap = true;
  freed = false;

  // `place` sets these.
  /** Undefined if there is nothing to draw. */
  texture: Texture | undefined;
  /** The frame's rectangle in the texture, in texels. */
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  /** Texels to a design unit. */
  density = 1;
  /** Whether the rectangle is drawn mirrored within its place. */
  mirrored = false;
  /** The top left of its place, in design units from the feet. */
  left = 0;
  top = 0;

  readonly #atlas: Atlas<Texture>;
  readonly #token = {};
  readonly #slot: number;
  #reach = 0;

  constructor(atlas: Atlas<Texture>, readonly animator: Animator) {
    this.#atlas = atlas;
    this.measure();
    this.#slot = atlas.join(this, this.#token, animator);
  }

  /** Call this when the animator has a new look. */
  measure(): void {
    this.size = standingSize(this.animator.look);
    this.#reach = REACH * Math.max(this.size.width, this.size.height);
  }

  /**
   * Finds the frame for a render, and returns whether any of the results differ from the last.
   * @param toTarget Maps design units about the feet to the target's pixels.
   * @param target What lies far outside it is not baked.
   */
  place(toTarget: Matrix, target?: Target): boolean {
    const { a, b, c, d, tx, ty } = toTarget;
    const needed = Math.sqrt(Math.max(a * a + b * b, c * c + d * d));
    const determinant = a * d - b * c;
    const reach = this.#reach * needed;
    const near = !target || (tx > -reach && ty > -reach && tx < target.width + reach && ty < target.height + reach);
    if (!near || !(Math.abs(determinant) > 0 && needed < Infinity) || this.freed || this.#atlas.destroyed) return this.hide();

    const { crowd } = this.#atlas;
    this.#writeColors(crowd.placements, this.#slot * PLACEMENT.size);
    const changed = crowd.place(this.#slot, needed) || !this.texture;
    const { quads } = crowd;
    const row = this.#slot * QUAD.size;
    this.#atlas.upload(quads[row + QUAD.pixelArt] > 0);
    if (quads[row + QUAD.page] < 0) return this.hide();
    if (changed) {
      this.texture = this.#atlas.texture(quads[row + QUAD.page]);
      this.x = quads[row + QUAD.x];
      this.y = quads[row + QUAD.y];
      this.width = quads[row + QUAD.width];
      this.height = quads[row + QUAD.height];
      this.density = quads[row + QUAD.density];
      this.mirrored = quads[row + QUAD.flipped] > 0;
    }

    // Engines that round do it for each corner, which makes a trimmed frame wobble. This moves the whole of it.
    const offX = this.snap ? Math.floor(tx + 0.5) - tx : 0;
    const offY = this.snap ? Math.floor(ty + 0.5) - ty : 0;
    const pivotX = quads[row + QUAD.pivotX];
    const left = (this.mirrored ? pivotX - this.width : -pivotX) / this.density + (d * offX - c * offY) / determinant;
    const top = -quads[row + QUAD.pivotY] / this.density + (a * offY - b * offX) / determinant;
    if (!changed && left === this.left && top === this.top) return false;
    this.left = left;
    this.top = top;
    this.#reach = Math.max(this.#reach, Math.abs(left) + Math.abs(top) + (this.width + this.height) / this.density);
    return true;
  }

  /** Leaves nothing to draw, and returns whether there was something. */
  hide(): boolean {
    const shown = this.texture !== undefined;
    this.texture = undefined;
    return shown;
  }

  /** Gives up its place in the atlas. The animator stays, since a game may still ask of an actor that it has just destroyed. */
  free(): void {
    if (this.freed) return;
    this.freed = true;
    this.hide();
    this.#atlas.leave(this.#token);
  }

  #writeColors(placements: Float32Array, row: number): void {
    placements[row + PLACEMENT.flash] = this.flash;
    placements[row + PLACEMENT.tintR] = this.tint[0];
    placements[row + PLACEMENT.tintG] = this.tint[1];
    placements[row + PLACEMENT.tintB] = this.tint[2];
    placements[row + PLACEMENT.tintA] = this.tintStrength;
  }
}

// A live character as a PixiJS sprite.

import { Rectangle, Sprite, Texture, groupD8 } from 'pixi.js';
import type { DestroyOptions, PointData, Renderer, SpriteOptions, TextureSource } from 'pixi.js';

import type { Character, Facing, Look, Rect } from '../index.js';
import { acting, begin, figure, locate, makeFigure, resize } from '../live/acting.js';
import type { ActingOptions } from '../live/acting.js';
import { identity, moveOrigin, multiply } from '../live/geometry.js';
import type { Matrix } from '../live/geometry.js';
import { Director } from './director.js';
import type { App, Player } from './director.js';

export interface ActorOptions extends ActingOptions, Omit<SpriteOptions, 'texture'> {}

/** One actor's window on the atlas. `orig` is its standing size, and `trim` the frame's place about that. */
class FrameTexture extends Texture {
  /** PixiJS's canvas renderer keeps mirrored and tinted copies here. */
  declare tintCache?: object;

  constructor() {
    super({ source: Texture.EMPTY.source, frame: new Rectangle(), orig: new Rectangle(), trim: new Rectangle() });
  }

  // A plain texture listens to its source, which takes time for each of the others on that source.
  override set source(source: TextureSource) {
    this._source = source;
  }

  override get source() {
    return this._source;
  }
}

const IDENTITY = identity();
const toTarget = identity();

const ActingSprite = acting<TextureSource, typeof Sprite>(Sprite);

/** A character that plays while it is on a stage. Its origin is between its feet, and its unit a design unit. */
export class Actor extends ActingSprite {
  readonly #director: Director;
  readonly #texture: FrameTexture;
  readonly #player: Player = { listed: -1, tick: (seconds) => void (this.paused || this.advance(seconds)) };
  #clipBounds: { look: Look; clip: string; facing: Facing; rect: Rect } | undefined;
  #onRender: ((renderer: Renderer) => void) | null = null;

  constructor(app: App, who: Character | Look, { clip, facing, seed, onRender, width, height, ...options }: ActorOptions = {}) {
    const director = Director.of(app);
    const made = makeFigure(director.atlas, who, { clip, facing, seed });
    const texture = new FrameTexture();
    super({ label: made.animator.look.character.name, anchor: { x: 0.5, y: 1 }, ...options, texture });
    this.#director = director;
    this.#texture = texture;
    this[begin](made);
    if (width !== undefined) this.width = width;
    if (height !== undefined) this.height = height;
    this.#onRender = onRender ?? null;
    Reflect.set(Sprite.prototype, 'onRender', this.#render, this);
  }

  /** The game's own callback. The actor's use of PixiJS's does not disturb it. */
  override get onRender() {
    return this.#onRender;
  }

  override set onRender(callback) {
    this.#onRender = callback;
  }

  /** Whether a point of its own space is in the frame that is showing, or else in its standing size. */
  override containsPoint({ x, y }: PointData): boolean {
    const { width, height } = this[figure].size;
    const standing = { minX: this.#feetX - width / 2, maxX: this.#feetX + width / 2, minY: this.#feetY - height, maxY: this.#feetY };
    const { minX, minY, maxX, maxY } = this[figure].texture ? this.visualBounds : standing;
    return x >= minX && x <= maxX && y >= minY && y <= maxY;
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    // The pages belong to all actors, whatever the options say of textures.
    this.#texture.source = Texture.EMPTY.source;
    super.destroy({ ...(typeof options === 'boolean' ? { children: options } : options), texture: false });
    this[figure].free();
  }

  /** Its bounds hold the whole clip, so that they keep still and no filter cuts it. */
  override get bounds() {
    const { look, clip, facing } = this;
    const known = this.#clipBounds;
    if (known?.look !== look || known.clip !== clip || known.facing !== facing) {
      this.#clipBounds = { look, clip, facing, rect: look.bounds(clip, facing) };
      this._boundsDirty = true;
    }
    return super.bounds;
  }

  protected override updateBounds(): void {
    const { x, y, width, height } = this.#clipBounds!.rect;
    const [left, top] = [x + this.#feetX, y + this.#feetY];
    this._bounds.set(left, top, left + width, top + height);
    const { minX, minY, maxX, maxY } = this.visualBounds;
    if (this[figure].texture) this._bounds.addFrame(minX, minY, maxX, maxY);
  }

  [resize](): void {
    Object.assign(this.#texture.orig, this[figure].size);
    this.#show();
  }

  [locate](matrix: Matrix): Matrix {
    this.updateLocalTransform();
    return moveOrigin(multiply(IDENTITY, this.localTransform, matrix), this.#feetX, this.#feetY);
  }

  get #feetX() {
    return (0.5 - this.anchor.x) * this[figure].size.width;
  }

  get #feetY() {
    return (1 - this.anchor.y) * this[figure].size.height;
  }

  #render(renderer: Renderer): void {
    this.#onRender?.(renderer);
    if (this.destroyed) return;
    const director = this.#director;
    director.list(this.#player);
    const place = director.placeOf(this);
    moveOrigin(multiply(IDENTITY, place, toTarget), this.#feetX, this.#feetY);
    if (place.visible ? this[figure].place(toTarget, place.cached ? undefined : director.target) : this[figure].hide()) this.#show();
  }

  /** Points the texture at the figure's frame. */
  #show(): void {
    const { texture: source, x, y, width, height, density, mirrored, left, top, size } = this[figure];
    const texture = this.#texture;
    const { frame, trim } = texture;
    if (source) {
      texture.source = source;
      frame.x = x;
      frame.y = y;
      frame.width = width;
      frame.height = height;
      trim.x = left + size.width / 2;
      trim.y = top + size.height;
      (texture as { rotate: number }).rotate = mirrored ? groupD8.MIRROR_HORIZONTAL : 0;
      texture.updateUvs();
      if (texture.tintCache) texture.tintCache = undefined;
    }
    trim.width = source ? width / density : 0;
    trim.height = source ? height / density : 0;
    this.onViewUpdate();
  }
}

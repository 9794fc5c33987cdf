// The frames of one engine's actors: the library's atlas, and the engine's textures that hold its pages.

import { Crowd } from '../index.js';
import type { Page, PageMaker } from './pages.js';

export interface LiveOptions {
  /** Seconds that each render may spend baking frames, 0.004 by default. With `null`, every frame is exact. */
  bakeBudget?: number | null;
  /** The side of each texture, in pixels: 2048 by default. */
  pageSize?: number;
  /** With this many textures full, the frames unused for longest give up their space: 8 by default. */
  pages?: number;
}

export interface LiveStats {
  /** Those that have not been destroyed. */
  actors: number;
  pages: number;
  /** In the pages now. */
  frames: number;
  uploads: number;
  evictions: number;
}

export class Atlas<Texture> {
  readonly crowd: Crowd;
  readonly #maker: PageMaker<Texture>;
  readonly #pages = new Map<number, Page<Texture>>();
  /** The slots that are taken, by the token that frees each. */
  readonly #slots = new Map<object, number>();
  /** Frees the slot of an actor that was dropped without being destroyed. */
  readonly #dropped = new FinalizationRegistry<object>((token) => this.leave(token));
  #pixelArt = false;
  #destroyed = false;

  constructor(maker: PageMaker<Texture>, { bakeBudget = 0.004, pageSize = 2048, pages = 8 }: LiveOptions = {}) {
    if (pageSize > maker.largest) throw new RangeError(`pageSize is ${pageSize}, but this device allows at most ${maker.largest}`);
    this.#maker = maker;
    this.crowd = new Crowd({ bakeBudget, pageSize, pages, alpha: maker.alpha });
  }

  /** Gives an animator a slot of the crowd, until `leave(token)` or until `owner` is collected. */
  join(owner: object, token: object, animator: Parameters<Crowd['add']>[0]): number {
    const slot = this.crowd.add(animator);
    this.#slots.set(token, slot);
    this.#dropped.register(owner, token, token);
    return slot;
  }

  leave(token: object): void {
    const slot = this.#slots.get(token);
    if (slot === undefined) return;
    this.#slots.delete(token);
    this.#dropped.unregister(token);
    this.crowd.remove(slot);
  }

  /** Sends what was just placed to its texture. */
  upload(pixelArt: boolean): void {
    this.#pixelArt = pixelArt;
    this.crowd.uploads(this.#write);
  }

  readonly #write = (index: number, x: number, y: number, width: number, height: number, pixels: Uint8Array): void => {
    let page = this.#pages.get(index);
    if (!page) this.#pages.set(index, (page = this.#maker.make(this.crowd.pageSize, this.#pixelArt)));
    page.write(x, y, width, height, pixels);
  };

  texture(page: number): Texture | undefined {
    return this.#pages.get(page)?.texture;
  }

  get destroyed(): boolean {
    return this.#destroyed;
  }

  stats(): LiveStats {
    return { ...this.crowd.stats(), actors: this.#slots.size };
  }

  /** An atlas with other options, in place of this one. */
  replaced(options: LiveOptions): Atlas<Texture> {
    if (this.#slots.size > 0) throw new Error('configure must be called before the first actor is made');
    const next = new Atlas(this.#maker, options);
    this.destroy();
    return next;
  }

  destroy(): void {
    for (const token of this.#slots.keys()) this.leave(token);
    for (const page of this.#pages.values()) page.destroy();
    this.#pages.clear();
    this.crowd.dispose();
    this.#destroyed = true;
  }
}

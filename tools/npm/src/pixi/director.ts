// Runs the actors of one PixiJS renderer: their clock, their atlas, and where each render puts them.

import { UPDATE_PRIORITY } from 'pixi.js';
import type { Container, Matrix as PixiMatrix, RenderOptions, Renderer, TextureSource, Ticker } from 'pixi.js';

import { Atlas } from '../live/atlas.js';
import type { LiveOptions } from '../live/atlas.js';
import type { Target } from '../live/figure.js';
import { identity, multiply } from '../live/geometry.js';
import type { Matrix } from '../live/geometry.js';
import { pagesFor } from './pages.js';

/** An `Application`, or the two parts of one. Without a ticker, the game calls each actor's `advance`. */
export interface App {
  renderer: Renderer;
  ticker?: Ticker;
}

/** An actor, as the clock sees it. */
export interface Player {
  /** The last list of players that it was put on. */
  listed: number;
  tick(seconds: number): void;
}

/** Where a container is in the present render. */
interface Place extends Matrix {
  render: number;
  visible: boolean;
  /** Whether it is in a cached texture, which holds even what is off the screen. */
  cached: boolean;
}

const newPlace = (): Place => ({ ...identity(), render: 0, visible: true, cached: false });

const directors = new WeakMap<Renderer, Director>();

export class Director {
  atlas: Atlas<TextureSource>;
  readonly target: Target = { width: 0, height: 0 };
  readonly #renderer: Renderer;
  readonly #ticker: Ticker | undefined;
  /** The actors that were in the last renders. One that leaves the stage is thus neither played nor kept. */
  #players: Player[] = [];
  #list = 0;
  #tickedSinceRender = true;
  readonly #places = new WeakMap<Container, Place>();
  readonly #rootPlace = newPlace();
  #root: Container | undefined;
  #render = 0;

  static of(app: App, options?: LiveOptions): Director {
    if (!app?.renderer) throw new TypeError('An actor needs a PixiJS Application, after await app.init()');
    let director = directors.get(app.renderer);
    if (!director) directors.set(app.renderer, (director = new Director(app, options)));
    else if (options) director.atlas = director.atlas.replaced(options);
    return director;
  }

  private constructor({ renderer, ticker }: App, options?: LiveOptions) {
    this.atlas = new Atlas(pagesFor(renderer), options);
    this.#renderer = renderer;
    this.#ticker = ticker;
    const { prerender, postrender, contextChange, destroy } = renderer.runners;
    for (const runner of [prerender, postrender, contextChange, destroy]) runner.add(this);
    // Before the game's own listeners, so that the sockets which they read are those that will be drawn.
    ticker?.add(this.#tick, this, UPDATE_PRIORITY.HIGH);
  }

  /** Has the clock play an actor until the next render. */
  list(player: Player): void {
    if (player.listed === this.#list || !this.#ticker) return;
    player.listed = this.#list;
    this.#players.push(player);
  }

  /**
   * Where a container is on the target, if it shows. PixiJS works that out only after it is too late to
   * change a texture.
   */
  placeOf(container: Container): Readonly<Place> {
    if (container === this.#root) return this.#rootPlace;
    let place = this.#places.get(container);
    if (!place) this.#places.set(container, (place = newPlace()));
    if (place.render === this.#render) return place;
    const outer = container.parent ? this.placeOf(container.parent) : this.#rootPlace;
    container.updateLocalTransform();
    multiply(outer, container.localTransform, place);
    place.render = this.#render;
    place.visible = outer.visible && container.visible && container.renderable;
    place.cached = outer.cached || container.isCachedAsTexture;
    return place;
  }

  // The renderer's runners call these four.

  prerender({ container, transform, target }: RenderOptions): void {
    if (this.#tickedSinceRender) this.#startList();
    const { resolution, pixelWidth, pixelHeight } = this.#renderer.renderTarget.getRenderTarget(target!);
    multiply({ ...identity(), a: resolution, d: resolution }, transform as PixiMatrix, this.#rootPlace);
    this.target.width = pixelWidth;
    this.target.height = pixelHeight;
    this.#root = container;
    ++this.#render;
    this.atlas.crowd.begin();
  }

  postrender(): void {
    this.#root = undefined;
  }

  contextChange(): void {
    this.atlas.crowd.clear();
  }

  destroy(): void {
    // An application destroys its ticker first, and a destroyed ticker cannot remove anything.
    if (this.#ticker?.count) this.#ticker.remove(this.#tick, this);
    this.#startList();
    this.atlas.destroy();
    directors.delete(this.#renderer);
  }

  #startList(): void {
    this.#players = [];
    ++this.#list;
    this.#tickedSinceRender = false;
  }

  #tick({ deltaMS }: Ticker): void {
    this.#tickedSinceRender = true;
    for (const player of this.#players) player.tick(deltaMS / 1000);
  }
}

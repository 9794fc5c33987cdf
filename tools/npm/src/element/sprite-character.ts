// The <sprite-character> element: its life on a page, and when it plays.

import { Animator } from '../index.js';
import type { Character, Facing, Look } from '../index.js';
import { FLAGS, SOURCE, TEXTS, characterOf, listOf, lookOptionsOf, speedOf } from './attributes.js';
import { Picture } from './picture.js';
import { Surroundings } from './surroundings.js';

// The host's size comes from these alone. With only a width or only a height from the page, it stays square.
const STYLE = `
:host {
  display: inline-block; contain: size layout; contain-intrinsic-size: 128px none; aspect-ratio: 1;
  width: fit-content; height: fit-content; min-width: 0; min-height: 0;
}
:host([hidden]), [hidden] { display: none !important; }
canvas { display: block; width: 100%; height: 100%; }
slot { display: block; height: 100%; overflow: auto; overflow-wrap: anywhere; }
small { font: 11px/1.25 system-ui, sans-serif; }`;

/** The longest step of time, in seconds: after a stall the character goes on, and does not jump. */
const LONGEST_STEP = 0.1;

/** How often an element that a style hides looks whether it shows again, in milliseconds. */
const PEEK = 250;

export interface SpriteCharacterEventMap extends Omit<HTMLElementEventMap, 'error'> {
  error: ErrorEvent;
  /** `detail` is the name of the event, such as 'footstep'. */
  clipevent: CustomEvent<string>;
  /** `detail` is the name of the clip. */
  clipend: CustomEvent<string>;
}

type Attributes = Record<(typeof TEXTS)[number], string> & Record<(typeof FLAGS)[number], boolean>;

interface Listening {
  addEventListener<Type extends keyof SpriteCharacterEventMap>(
    type: Type, listener: (event: SpriteCharacterEventMap[Type]) => void, options?: boolean | AddEventListenerOptions): void;
}

// A server that renders pages can import this file.
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => Listening & HTMLElement & Attributes;

/** A clip from `play`, which shows once in place of the `clip` attribute's. */
interface Interlude {
  clip: string;
  secondsLeft: number;
  done(): void;
}

let nextSeed = 0;

export class SpriteCharacter extends Base {
  static readonly observedAttributes = [...TEXTS, ...FLAGS, 'speed', 'aria-label'];

  static {
    const reflect = (name: string, get: (this: Element) => unknown, set: (this: Element, value: never) => void) =>
      Object.defineProperty(this.prototype, name, { get, set, configurable: true, enumerable: true });
    for (const name of TEXTS) {
      reflect(name, function () { return this.getAttribute(name) ?? ''; }, function (value: string | null | undefined) {
        if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, value);
      });
    }
    for (const name of FLAGS) {
      // Some frameworks set a flag's property to the empty text of its attribute.
      reflect(name, function () { return this.hasAttribute(name); }, function (value: unknown) { this.toggleAttribute(name, value === '' || Boolean(value)); });
    }
  }

  readonly #canvas = document.createElement('canvas');
  readonly #fallback = document.createElement('slot');
  readonly #message = document.createElement('small');
  #surroundings: Surroundings | undefined;
  #given: Character | undefined;
  #character: Character | undefined;
  /** The load that is under way or done; undefined once the attributes ask for another. */
  #loading: Promise<void> | undefined;
  #loaded = false;
  #look: { options: string; look: Look } | undefined;
  #stage: { animator: Animator; picture: Picture } | undefined;
  #interlude: Interlude | undefined;
  #error: Error | undefined;
  #settling: Promise<void> | undefined;
  #cancelTick: (() => void) | undefined;
  #lastTime: number | undefined;

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    // Unlike a style element, this passes a strict Content Security Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
    this.#canvas.part.add('canvas');
    this.#fallback.hidden = true;
    this.#fallback.append(this.#message);
    root.append(this.#canvas, this.#fallback);
  }

  /** The character that is showing. Set it to show one from the JavaScript API, in place of `name`, `src` and `seed`. */
  get character(): Character | undefined {
    return this.#given ?? this.#character;
  }

  set character(character: Character | undefined) {
    this.#given = character ?? undefined;
    this.#loading = undefined;
    this.#settleSoon();
  }

  /** Multiplies the passing of time. */
  get speed(): number {
    return Number(this.getAttribute('speed') || 1);
  }

  set speed(speed: number) {
    this.setAttribute('speed', String(speed));
  }

  /** Why nothing is showing, if something is wrong. */
  get error(): Error | undefined {
    return this.#error;
  }

  /** Resolves when the attributes as they are now have taken effect, and rejects with `error`. */
  get ready(): Promise<void> {
    return (async () => {
      for (let waited; waited !== (this.#settling ?? this.#loading);) await (waited = this.#settling ?? this.#loading);
      if (this.#error) throw this.#error;
    })();
  }

  /**
   * Plays a clip once, and goes back to the `clip` attribute's. It resolves when that is over or cut short, or at
   * once under reduced motion. It rejects for an unknown clip.
   */
  async play(clip: string): Promise<void> {
    await this.ready;
    if (!this.#stage || !this.isConnected) return;
    const { name, seconds } = this.#stage.animator.look.clip(clip);
    this.#endInterlude();
    if (this.#surroundings?.reducedMotion) return void this.#tell('clipend', name);
    await new Promise<void>((done) => {
      this.#interlude = { clip: name, secondsLeft: seconds, done };
      this.#refresh(true);
    });
  }

  connectedCallback(): void {
    // A page may have set properties before this class was defined.
    for (const name of [...TEXTS, ...FLAGS, 'speed', 'character']) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#surroundings ??= new Surroundings(this.#canvas, () => this.#refresh());
    this.#settleSoon();
  }

  disconnectedCallback(): void {
    this.#surroundings?.close();
    this.#surroundings = undefined;
    this.#endInterlude();
    this.#schedule();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if ((SOURCE as readonly string[]).includes(name)) this.#given = this.#loading = undefined;
    if (name === 'clip') this.#endInterlude();
    this.#settleSoon();
  }

  /** Acts on all changes of this turn together, so that `name` and `skin` can be set one after the other. */
  #settleSoon(): void {
    this.#settling ??= Promise.resolve().then(() => {
      this.#settling = undefined;
      this.#label();
      if (!this.isConnected) return;
      if (this.#loading) return this.#refresh(false, true);
      this.#loaded = false;
      const isCurrent = () => this.#loading === loading;
      const loading: Promise<void> = (this.#given ? Promise.resolve(this.#given) : characterOf(this)).then(
        (character) => void (isCurrent() && this.#adopt(character)),
        (error: unknown) => void (isCurrent() && this.#adopt(undefined, error)));
      this.#loading = loading;
      this.#schedule();
    });
  }

  #adopt(character: Character | undefined, error?: unknown): void {
    this.#endInterlude();
    this.#stage?.animator.dispose();
    this.#stage = this.#look = undefined;
    this.#character = character;
    this.#loaded = true;
    this.#label();
    this.#canvas.width = 0;
    this.#setError(error);
    this.#refresh(false, true);
    if (character && !this.#error) this.dispatchEvent(new Event('load'));
  }

  /**
   * Brings the picture up to date with the attributes and the surroundings.
   * @param restart Starts the clip again if it is the current one.
   * @param retry Whether something has changed that could mend an error.
   */
  #refresh(restart = false, retry = false): void {
    const around = this.#surroundings;
    if (this.#character && this.#loaded && this.#loading && around && (retry || !this.#error)) {
      try {
        this.#stageOn(this.#character, around, restart);
        this.#setError(undefined);
      } catch (error) {
        this.#setError(error);
      }
    }
    this.#schedule();
  }

  #stageOn(character: Character, { width, height, reducedMotion, onScreen }: Surroundings, restart: boolean): void {
    const options = lookOptionsOf(this);
    if (this.#look?.options !== JSON.stringify(options)) this.#look = { options: JSON.stringify(options), look: character.look(options) };
    const { look } = this.#look;
    if (reducedMotion) this.#endInterlude();
    const usual = this.clip || 'idle';
    const clip = this.#interlude?.clip ?? usual;
    if (!this.#stage) {
      const animator = new Animator(look, clip, { seed: nextSeed++ });
      this.#stage = { animator, picture: new Picture(this.#canvas, animator) };
    }
    const { animator, picture } = this.#stage;
    const moves = onScreen && !reducedMotion && !this.paused;
    animator.speed = speedOf(this);
    animator.facing = (this.facing || 'right') as Facing;
    // A fade that cannot go on would leave the old clip showing.
    animator.play(clip, { restart, fade: moves && animator.speed > 0 ? 0.1 : 0 });
    picture.compose({ look, clips: ['idle', usual, clip, ...listOf(this, 'fit')], tint: this.tint || undefined, width, height }, moves);
    picture.paint(reducedMotion);
  }

  #setError(cause: unknown): void {
    const error = cause === undefined || cause instanceof Error ? cause : new Error(String(cause));
    const isNew = error?.message !== this.#error?.message;
    this.#error = error;
    this.#fallback.hidden = !error;
    this.#canvas.hidden = Boolean(error);
    this.#message.textContent = error?.message ?? '';
    if (!error) return;
    this.#endInterlude();
    if (isNew && this.dispatchEvent(new ErrorEvent('error', { error, message: error.message, cancelable: true }))) {
      console.error(`<sprite-character>: ${error.message}`);
    }
  }

  #label(): void {
    const named = this.character?.name ?? this.name;
    const label = this.getAttribute('alt') ?? this.getAttribute('aria-label') ?? (named ? `Animated character: ${named}` : 'Animated character');
    this.#canvas.setAttribute('role', 'img');
    this.#canvas.setAttribute('aria-label', label);
    this.#canvas.setAttribute('aria-hidden', String(label === ''));
  }

  #endInterlude(): void {
    this.#interlude?.done();
    this.#interlude = undefined;
  }

  #tell(type: string, detail: string): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  get #moving(): boolean {
    const around = this.#surroundings;
    return Boolean(this.#stage && this.#loaded && !this.#error && around?.onScreen && !around.reducedMotion && !this.paused && this.speed > 0);
  }

  /** Keeps one tick pending while it moves, and none otherwise. */
  #schedule(): void {
    if (!this.#moving) {
      this.#cancelTick?.();
      this.#cancelTick = this.#lastTime = undefined;
    } else if (!this.#cancelTick) {
      const request = requestAnimationFrame((time) => this.#tick(time / 1000));
      this.#cancelTick = () => cancelAnimationFrame(request);
    }
  }

  #rest(): void {
    this.#lastTime = undefined;
    const timer = setTimeout(() => {
      this.#cancelTick = undefined;
      if (this.#surroundings?.invisible) this.#rest();
      else this.#schedule();
    }, PEEK);
    this.#cancelTick = () => clearTimeout(timer);
  }

  #tick(time: number): void {
    this.#cancelTick = undefined;
    if (!this.#moving) return this.#schedule();
    const { animator, picture } = this.#stage!;
    const seconds = Math.min(time - (this.#lastTime ?? time), LONGEST_STEP);
    this.#lastTime = time;
    const { clip, finished } = animator;
    const interlude = this.#interlude;
    // An interlude that loops must not start its second round.
    const step = interlude ? Math.min(seconds, interlude.secondsLeft / animator.speed) : seconds;
    const events = animator.advance(step);
    const ended = interlude ? (interlude.secondsLeft -= seconds * animator.speed) <= 0 : animator.finished && !finished;
    if (interlude && ended) {
      this.#endInterlude();
      this.#refresh();
    } else if (animator.finished && !interlude && !this.once) {
      animator.play(clip, { restart: true });
    }
    try {
      if (picture.stale && this.#surroundings?.invisible) this.#rest();
      else if (picture.stale) picture.paint(false);
    } catch (error) {
      this.#setError(error);
    }
    this.#schedule();
    for (const name of events) this.#tell('clipevent', name);
    if (ended) this.#tell('clipend', clip);
  }
}

import type { Character } from './character.js';
import { Clip } from './clip.js';
import { anatomyOf, drawOn, frameOf, isHit } from './figure.js';
import { ask, native } from './native.js';
import type { Anatomy, CanvasContext, Facing, Frame, FrameOptions, Placement, Rect } from './types.js';

export interface LookOptions {
  skin?: string;
  /** Palette entries to replace, after the skin. */
  colors?: Readonly<Record<string, string>>;
  /** Accessories. A person or a monster also takes pieces, and "SLOT=none" to take one off. */
  wear?: readonly string[];
  /** Width of the sticker outline. */
  outline?: number;
  /** Width of a second, white band outside it. */
  ring?: number;
  /** False leaves out the clips' effects and flashes. */
  effects?: boolean;
  /** Draws it as pixel art. */
  pixel?: boolean;
  /** The side of one pixel of the art. By default it is the whole number nearest to the scale, or 1 in an export. */
  zoom?: number;
  /** The only colours that pixel art may use: a list, or the text of a .hex or .gpl file. It implies `pixel`. */
  palette?: string | readonly string[];
  /** Shows head and shoulders in a square of 64 units. */
  portrait?: boolean;
}

interface Facts {
  colors: Record<string, string>;
  worn: string[];
  weapon: string;
}

/** A look must be the same whenever it is made again, whatever becomes of the caller's object. */
function frozenCopy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return Object.freeze([...value]) as T;
  return Object.freeze(Object.fromEntries(Object.entries(value).map(([key, each]) => [key, frozenCopy(each)]))) as T;
}

let lastId = 0;

/** A character with its colours and outfit chosen. It never changes, and needs no freeing. Equal looks share frames. */
export class Look {
  readonly character: Character;
  readonly options: Readonly<LookOptions>;
  /** Whether it is pixel art. */
  readonly pixel: boolean;
  /** @internal binding/recipes.cpp reads this, `character` and `options`. */
  readonly lookId = ++lastId;
  #facts?: Facts;
  #bounds?: Map<string, Readonly<Rect>>;

  /** @internal */
  constructor(character: Character, options: LookOptions = {}) {
    this.character = character;
    this.options = frozenCopy(options);
    this.pixel = ask(native().look_check, this);
  }

  get #known(): Facts {
    return this.#facts ??= ask(native().look_facts, this);
  }

  /** Its whole palette, as "#rrggbb" or "#rrggbbaa". */
  get colors(): Readonly<Record<string, string>> { return this.#known.colors; }
  /** Its accessories, then the changes to its character's pieces. */
  get worn(): readonly string[] { return this.#known.worn; }
  /** The kind of thing that it fights with, which decides how it plays its clips. */
  get weapon(): string { return this.#known.weapon; }
  /** The clips that a sheet has by default: its character's, or a portrait's expressions. */
  get clips(): readonly string[] { return ask(native().look_clips, this); }

  /** This look with other options. `colors` are added to its own, and the others replace theirs. */
  with(changes: LookOptions): Look {
    return new Look(this.character, { ...this.options, ...changes, colors: { ...this.options.colors, ...changes.colors } });
  }

  /** One of its character's `allClips`, or two as in "run+shoot". */
  clip(name: string): Clip {
    return new Clip(this, name);
  }

  /** The pixels of a clip at a time, at exactly the scale that is asked for. */
  frame(clip = 'idle', time = 0, options?: FrameOptions): Frame {
    return frameOf(0, { look: this, clip, time }, options);
  }

  /** Joints, sockets and boxes, without drawing. */
  anatomy(clip = 'idle', time = 0, placement?: Placement): Anatomy {
    return anatomyOf(0, { look: this, clip, time }, placement);
  }

  /** Draws under the context's matrix, and as sharply as that needs. */
  draw(context: CanvasContext, clip: string, time: number, placement?: Placement): void {
    drawOn(context, 0, { look: this, clip, time }, placement);
  }

  /** Whether the figure covers the pixel at a point by at least half. */
  hitTest(x: number, y: number, clip: string, time: number, placement?: Placement): boolean {
    return isHit(0, { look: this, clip, time }, placement, x, y);
  }

  /** The rectangle about the feet that holds every frame of the clips, in whole design units. */
  bounds(clips: string | readonly string[] = 'idle', facing: Facing = 'right'): Readonly<Rect> {
    const key = JSON.stringify([clips, facing]);
    let bounds = (this.#bounds ??= new Map<string, Readonly<Rect>>()).get(key);
    if (!bounds) this.#bounds.set(key, bounds = Object.freeze(ask<Rect>(native().look_bounds, this, clips, facing)));
    return bounds;
  }
}

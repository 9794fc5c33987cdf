// The plain values that pass between the page and the workshop, where the library runs.

import type { AnimationFormat, Body, Facing, Kind, Point, Problem, Rect, SheetFormat } from 'libsprite';
import type { EngineGuide } from 'libsprite/engines';

export type Bytes = Uint8Array<ArrayBuffer>;
/** By relative path. */
export type Files = Readonly<Record<string, Bytes>>;
export type Colors = Readonly<Record<string, string>>;
export type Traits = Readonly<Record<string, string>>;

/** A character as the maker keeps it: the text of its file, which may have faults, and the files that the text names. */
export interface Draft {
  readonly source: string;
  readonly files: Files;
}

export type Change =
  | { type: 'trait'; slot: string; choice: string }
  | { type: 'skin'; skin: string }
  /** Takes off `off` and whatever is in the way of `on`. */
  | { type: 'gear'; on?: string; off: readonly string[] }
  | { type: 'color'; entry: string; color: string }
  /** Without a value, the key is removed. */
  | { type: 'key'; path: readonly string[]; value?: string | number | number[] };

export interface Roll {
  kind: Kind;
  seed: string;
  /** Traits to keep. */
  pins: Traits;
  /** Palette entries to keep. */
  colors: Colors;
  body?: Body;
}

/** A character that exists, or one that a click would make. */
export type Subject = { draft: Draft; change?: Change } | { cast: string } | { roll: Roll };

/** A trait, with the choices that fit one figure. */
export interface Slot {
  name: string;
  choices: readonly string[];
  /** Whether it shapes the figure or its calling, and is not something to wear. */
  leading: boolean;
  /** For a trait that is only colours: those of each choice. */
  palettes?: Record<string, Colors>;
}

export interface DrawingFacts {
  /** Without an `area`, a picture lies in its own units. */
  pictures: { file: string; area?: Rect }[];
  faces: 'left' | 'right';
  joints: Record<string, Point>;
  /** Pairs of names from `joints`. */
  bones: [string, string][];
  /** The hands and feet of limbs that were not found. */
  missing: string[];
}

/** What the controls show of a draft that has no faults. */
export interface Facts {
  name: string;
  body: Body;
  /** Of a character that is made of pieces. */
  kind?: Kind;
  traits: Traits;
  colors: Colors;
  skins: readonly string[];
  skin: string;
  accessories: readonly string[];
  worn: readonly string[];
  clips: readonly string[];
  /** Unset if its file does not name one. */
  temperament?: string;
  /** The numbers of its `proportions` and `gait` tables, as in "gait.pace". */
  numbers: Readonly<Record<string, number>>;
  drawing?: DrawingFacts;
}

export type Reading = { facts: Facts } | { problems: readonly Problem[] };

export interface Shot {
  clip?: string;
  /** How far through the clip, from 0 to 1. */
  at?: number;
  facing?: Facing;
}

export interface Thumbnail {
  name: string;
  bitmap: ImageBitmap;
}

/** In device pixels. */
export interface Viewport {
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  density: number;
}

export interface Overlays {
  joints: boolean;
  sockets: boolean;
  boxes: boolean;
}

export interface YardInput {
  /** From the keys; each of x and y is -1, 0 or 1. */
  heading: Point;
  /** Where a finger or the mouse sends it, in device pixels. */
  goal?: Point;
  run: boolean;
  attack: boolean;
}

export interface StageRequest {
  viewport: Viewport;
  /** Since the last request. */
  seconds: number;
  /** Pixels of the art to a design unit. Unset for smooth art. */
  pixelScale?: number;
  overlays: Overlays;
  /** With a `frame`, the clip stands still. */
  scene: { clip: string; facing: Facing; frame?: number } | { yard: YardInput };
}

export interface Playback {
  frame: number;
  frames: number;
  seconds: number;
  events: readonly { name: string; at: number }[];
}

export interface YardStatus {
  clip: string;
  facing: Facing;
  hits: number;
}

export interface StagePicture {
  bitmap: ImageBitmap;
  playback?: Playback;
  yard?: YardStatus;
}

/** What a drawing was traced from, for tracing it again. */
export interface Original {
  /** One picture, or the layers of one. */
  pictures: Files;
  crop?: Rect;
  notes: readonly string[];
}

export interface Corrections {
  body?: 'biped' | 'quadruped' | 'blob';
  faces?: 'left' | 'right';
  joints?: Record<string, Point>;
}

export interface ExportSettings {
  /** The name of an engine, or of a kind of animated picture. */
  target: { engine: string; format: SheetFormat } | { picture: AnimationFormat; sticker: boolean };
  scale: number;
  pixel: boolean;
  /** Of a sheet. Empty for the format's usual clips. */
  groups: readonly string[];
  directions?: 4 | 8;
  /** Of a picture. */
  clip: string;
  facing: Facing;
}

export interface Download {
  name: string;
  bytes: Bytes;
}

export interface ExportResult {
  download: Download;
  contents: { path: string; size: number }[];
  /** The first picture of the export. */
  preview?: Download;
  notes: string[];
  commands: string[];
  guide?: EngineGuide;
}

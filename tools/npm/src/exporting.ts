// Each of these gives the bytes that the `sprite` command writes. They work in the calling thread, so call them in a
// worker where a page must stay lively.

import type { Look } from './look.js';
import { ask, native, ready } from './native.js';
import type { Facing } from './types.js';

export type SheetFormat = 'json' | 'aseprite' | 'godot4' | 'godot3' | 'libgdx' | 'sparrow' | 'love' | 'css' | 'ase' | 'gamemaker' | 'rpgmaker';
export type SheetLayout = 'packed' | 'grid' | 'strip';
export type PageImage = 'png' | 'png8' | 'webp';
export type AnimationFormat = 'gif' | 'webp' | 'apng';
export type FrameFormat = 'png' | 'svg' | 'jpg' | 'tga' | 'bmp';

export interface FootageOptions {
  /** Clips, groups of clips, or "all". */
  clips?: string | readonly string[];
  /** Pixels to a design unit. */
  scale?: number;
  /** In place of `scale`: pixels from head to foot, with nothing worn. */
  height?: number;
  /** Each clip's own by default. */
  fps?: number;
  /** Opacity of a ground shadow. */
  shadow?: number;
  flip?: boolean;
  facing?: Facing;
  /** Gives each clip in each of that many facings. */
  directions?: 4 | 8;
  /** Is told how much is done, from 0 to 1. If it throws, the export stops and fails with that. */
  onProgress?: (done: number) => void;
}

export interface SheetOptions extends FootageOptions {
  /** "json" by default, for Phaser and PixiJS. */
  format?: SheetFormat;
  /** Leaves the left facings out, for the game to flip the right ones. */
  mirror?: boolean;
  /** Puts all the looks in one sheet of this name. */
  atlas?: string;
  /** One for each look, in place of the characters' own. */
  names?: readonly string[];
  /** "{name}/{clip}/{frame}" by default. */
  frameName?: string;
  /** Further resolutions: 2 adds NAME@2x. */
  variants?: readonly number[];
  /** Accessories or clothes for the game to put on and take off. */
  separate?: readonly string[];
  /** The colours of those. */
  itemColors?: Readonly<Record<string, string>>;
  layout?: SheetLayout;
  /** Cells in a row of a grid. */
  columns?: number;
  /** Longest side of a page; 4,096 by default. */
  maxSize?: number;
  powerOfTwo?: boolean;
  trim?: boolean;
  /** Packs equal frames once; true by default. */
  merge?: boolean;
  /** Transparent pixels inside each frame; 1 by default, and 0 for portraits. */
  margin?: number;
  /** Pixels between frames; 1 by default. */
  padding?: number;
  /** Pixels around the page. */
  border?: number;
  /** How far each frame's edge is repeated outward. */
  extrude?: number;
  image?: PageImage;
  /** Makes WebP pages lossy, from 0 to 100. */
  quality?: number;
  /** Also gives each frame as a picture of its own. */
  loose?: boolean;
  /** Whether to add NAME.html, which plays the sheet; true by default. */
  preview?: boolean;
}

export interface ExportedFile {
  /** Relative, with forward slashes. */
  path: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** What one sheet costs a game. */
export interface SheetReport {
  name: string;
  pages: number;
  /** Its pages and descriptions, without the preview or loose frames. */
  downloadBytes: number;
  textureBytes: number;
  /** What the engine must be told, if the files cannot tell it. */
  note: string;
  /** All of that as a sentence. */
  text: string;
}

export interface SheetExport {
  files: ExportedFile[];
  reports: SheetReport[];
}

export interface AnimationOptions extends FootageOptions {
  /** "gif" by default. */
  format?: AnimationFormat;
  /** Deals the clips out to the looks, in place of playing them in turn. */
  mix?: boolean;
  /** How long each clip is played; once through by default. */
  seconds?: number;
  loop?: boolean;
  /** Looks in a row; all by default. */
  columns?: number;
  /** Pixels between the looks and around them; 1 by default. */
  padding?: number;
  background?: string;
  /** Blends a transparent GIF's edges with this colour. */
  matte?: string;
  /** Makes a WebP lossy, from 0 to 100. */
  quality?: number;
  /** From 0 (fastest) to 6 (smallest), for WebP and APNG. */
  effort?: number;
  /** Fills a canvas of exactly this many pixels. */
  size?: { width: number; height: number };
  /** Gives up colours and frames until the file fits. */
  maxBytes?: number;
}

export interface AnimationExport {
  bytes: Uint8Array<ArrayBuffer>;
  width: number;
  height: number;
  scale: number;
  fps: number;
  /** Each says how the file differs from what was asked for. */
  notes: string[];
}

export interface StillOptions {
  /** "png" by default. */
  format?: FrameFormat;
  clip?: string;
  time?: number;
  facing?: Facing;
  scale?: number;
  /** In place of `scale`: pixels from head to foot, with nothing worn. */
  height?: number;
  /** Marks and names the joints, sockets and boxes. */
  bones?: boolean;
  /** Draws on squared paper, in design units. */
  grid?: boolean;
}

/** Sprite sheets for an engine, as `sprite sheet` writes them. */
export async function exportSheet(looks: Look | readonly Look[], options?: SheetOptions): Promise<SheetExport> {
  await ready(true);
  return ask(native().extra_export_sheet, looks, options);
}

/** A GIF, a WebP or an APNG of looks side by side, as `sprite anim` writes it. */
export async function exportAnimation(looks: Look | readonly Look[], options?: AnimationOptions): Promise<AnimationExport> {
  await ready(true);
  return ask(native().extra_export_animation, looks, options);
}

/** One frame as a picture file or an SVG, as `sprite frame` writes it. */
export async function exportFrame(look: Look, options?: StillOptions): Promise<Uint8Array<ArrayBuffer>> {
  await ready(true);
  return ask(native().extra_export_frame, look, options);
}

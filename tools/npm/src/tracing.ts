import { attempted } from './attempts.js';
import type { Character } from './character.js';
import { withFilesRenamed } from './errors.js';
import { type FileBytes, readFiles, splitPath } from './files.js';
import { characterFrom } from './loading.js';
import { ask, native, ready } from './native.js';
import { SvgSource } from './svg/source.js';
import type { Body, FileContent, Files, Point, Rect } from './types.js';

/** What is left out is guessed. Positions are the picture's own: its pixels, or the units of an SVG's `viewBox`. */
export interface TraceOptions {
  /** Of the character; "drawing" by default. */
  name?: string;
  /** Of the picture, in errors and in the character's text. By default it is a `File`'s own. */
  file?: string;
  /** The images that an SVG links to. */
  files?: Files;
  /** A blob has no limbs. */
  body?: 'biped' | 'quadruped' | 'blob';
  /** Which way the drawing faces. */
  faces?: 'left' | 'right';
  /** The part of the picture to look in. */
  crop?: Rect;
  /** The rest of a limb follows the joints that are given. A hand or a foot adds a limb that was not found. */
  joints?: Readonly<Record<string, Point>>;
  /** Also gives `cutout` and `overlay`. */
  previews?: boolean;
}

export interface Tracing {
  /** Its `source` and `files` are what `sprite new --from` writes. */
  character: Character;
  body: Body;
  faces: 'left' | 'right';
  /** As drawn. Limbs that were not found are left out. */
  joints: Record<string, Point>;
  pixelArt: boolean;
  /** Sentences that say what was found and what was left out. */
  notes: string[];
  /** The whole picture. */
  page: Rect;
  /** The part of it that `cutout` shows. */
  bounds: Rect;
  /** A PNG of the figure alone, 1,024 pixels on its longer side. */
  cutout?: Uint8Array<ArrayBuffer>;
  /** A PNG of the figure and its joints over the faded drawing, on a numbered grid. */
  overlay?: Uint8Array<ArrayBuffer>;
}

interface Traced {
  text: string;
  files: FileBytes;
  found: Omit<Tracing, 'character'>;
}

/** The library copies what the character needs out of this folder. */
const INPUT = 'given/';

function isOnePicture(picture: FileContent | Files): picture is FileContent {
  return typeof picture !== 'object' || picture === null || ArrayBuffer.isView(picture) || picture instanceof ArrayBuffer || picture instanceof Blob;
}

/** The library goes by a picture's content. The extension is for whoever saves the character's files. */
function extensionOf(bytes: Uint8Array): string {
  return ({ 0x89: 'png', 0xff: 'jpg', 0x52: 'webp' } as Partial<Record<number, string>>)[bytes[0]] ?? 'svg';
}

/** The files, and the one or the folder of them that is the drawing. */
async function inputOf(picture: FileContent | Files, options: TraceOptions, name: string): Promise<[FileBytes, string]> {
  if (!isOnePicture(picture)) {
    const layers = Object.entries(picture).map(([path, layer]) => [`layers/${splitPath(path)[1]}`, layer] as const);
    return [await readFiles(Object.fromEntries(layers)), 'layers'];
  }
  const { picture: bytes } = await readFiles({ picture });
  const file = splitPath(options.file ?? (picture as { name?: string }).name ?? `${name}.${extensionOf(bytes)}`)[1];
  return [await readFiles({ ...options.files, [file]: bytes }), file];
}

/**
 * Finds the figure and its joints in a PNG, a JPEG, a WebP or an SVG, or in the layers of one drawing by their names,
 * and rigs it. An SVG needs a page, or a worker that has `askPage`.
 */
export async function traceDrawing(picture: FileContent | Files, options: TraceOptions = {}): Promise<Tracing> {
  const name = options.name ?? 'drawing';
  // The library checks the name itself, and says what is wrong with it.
  const stem = String(name).replace(/[/\\\0]/g, '_');
  const [[given, from]] = await Promise.all([inputOf(picture, options, stem), ready(true)]);
  const files = Object.fromEntries(Object.entries(given).map(([path, bytes]) => [INPUT + path, bytes]));
  const svg = new SvgSource();
  const drawing = { files, from: INPUT + from, file: `${stem}.toml`, svg };
  const traced = await attempted(() => ask<Traced>(native().extra_trace, drawing, { ...options, name }), svg).catch((error: unknown) => {
    throw withFilesRenamed(error, (file) => file.slice(file.indexOf('/') + 1));
  });
  return { ...traced.found, character: await characterFrom(traced.text, drawing.file, traced.files, svg) };
}

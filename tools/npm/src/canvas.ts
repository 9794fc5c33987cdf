// Frames as bitmaps that a canvas draws quickly.

import { askAbout, heap, native } from './native.js';
import type { CanvasContext } from './types.js';

/** `CanvasStamp` in binding/drawing.cpp. */
const STAMP = { id: 0, width: 1, height: 2, pixelArt: 3, alpha: 4, matrix: 5, size: 11 };

/** When the young bitmaps reach one of these, they become the old ones, and those that were old are closed. */
const MOST_PIXELS = 16_000_000;
const MOST_BITMAPS = 4096;

let young = new Map<number, ImageBitmap>();
let old = new Map<number, ImageBitmap>();
let youngPixels = 0;
let workbench: OffscreenCanvasRenderingContext2D | null = null;

function age(): void {
  for (const bitmap of old.values()) bitmap.close();
  old = young;
  young = new Map();
  youngPixels = 0;
}

export function forgetBitmaps(): void {
  age();
  age();
}

function makeBitmap(stamp: number, width: number, height: number): ImageBitmap {
  workbench ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!workbench) throw new Error('this browser gives no 2D context');
  Object.assign(workbench.canvas, { width, height });
  const pixels = askAbout<Uint8Array<ArrayBuffer>>(native().stamp_pixels, stamp);
  workbench.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
  return workbench.canvas.transferToImageBitmap();
}

function bitmapOf(stamp: number, id: number, width: number, height: number): ImageBitmap {
  let bitmap = young.get(id);
  if (bitmap) return bitmap;
  bitmap = old.get(id) ?? makeBitmap(stamp, width, height);
  old.delete(id);
  if (youngPixels >= MOST_PIXELS || young.size >= MOST_BITMAPS) age();
  young.set(id, bitmap);
  youngPixels += width * height;
  return bitmap;
}

/** Paints the shadow and the figure that lie at `address`. It leaves the context's matrix changed. */
export function paintStamps(context: CanvasContext, address: number): void {
  const { globalAlpha, imageSmoothingEnabled } = context;
  for (let stamp = 0; stamp < 2; stamp++) {
    const at = (address >>> 3) + stamp * STAMP.size;
    let row = heap().doubles;
    if (row[at + STAMP.id] === 0) continue;
    const bitmap = bitmapOf(stamp, row[at + STAMP.id], row[at + STAMP.width], row[at + STAMP.height]);
    row = heap().doubles;
    const m = at + STAMP.matrix;
    context.setTransform(row[m], row[m + 1], row[m + 2], row[m + 3], row[m + 4], row[m + 5]);
    context.globalAlpha = globalAlpha * row[at + STAMP.alpha];
    context.imageSmoothingEnabled = row[at + STAMP.pixelArt] === 0;
    context.drawImage(bitmap as never, 0, 0);
  }
  context.globalAlpha = globalAlpha;
  context.imageSmoothingEnabled = imageSmoothingEnabled;
}

// Fits a character's moves into a box of pixels.

import type { Facing, Look, Rect } from '../index.js';

/** Room to spare on each side, as a share of the larger one: a cross-fade can reach past both of its clips. */
const SPARE = 0.015;

/** Pixel art gets the size of pixel that makes the standing figure nearest to this many tall. */
const ART_HEIGHT = 48;

export interface Framing {
  /** Pixels to a design unit. */
  scale: number;
  /** The side of a pixel of pixel art. */
  zoom: number;
  /** Where the feet go, on whole pixels. */
  x: number;
  y: number;
}

/** The smallest rectangle that holds them all and has the feet in the middle of its width, so that turning does not shift it. */
export function extentOf(rects: Rect[]): Rect {
  const half = Math.max(1, ...rects.flatMap(({ x, width }) => [-x, x + width]));
  const top = Math.min(-1, ...rects.map(({ y }) => y));
  const bottom = Math.max(0, ...rects.map(({ y, height }) => y + height));
  return { x: -half, y: top, width: 2 * half, height: bottom - top };
}

export function boundsOf(look: Look, clips: Iterable<string>, facings: Iterable<Facing>): Rect[] {
  return [...clips].flatMap((clip) => [...facings].map((facing) => look.bounds(clip, facing)));
}

/** Stands the extent on the bottom of the box, as large as fits. */
export function frame(look: Look, extent: Rect, width: number, height: number): Framing {
  // A portrait is cut to its square, and is meant to meet the edges.
  const spare = look.options.portrait ? 0 : SPARE * Math.max(extent.width, extent.height);
  const scaleWithin = (rim: number) =>
    Math.max(Math.min((width - 2 * rim) / (extent.width + 2 * spare), (height - 2 * rim) / (extent.height + 2 * spare), 64), 1 / 16);
  const zoom = look.pixel ? Math.max(Math.round((scaleWithin(0) * look.bounds('idle').height) / ART_HEIGHT), 1) : 0;
  // Edges are rounded outward to whole pixels.
  const rim = look.options.portrait ? 0 : Math.max(zoom, 1);
  const scale = scaleWithin(rim);
  return { scale, zoom, x: Math.floor(width / 2), y: Math.floor(height - rim - (extent.y + extent.height + spare) * scale) };
}

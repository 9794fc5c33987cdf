// An engine's transforms, applied to what the library measures about the feet.

import type { Look, Marker, Rect } from '../index.js';

/** Maps (x, y) to (a x + c y + tx, b x + d y + ty). The matrices of both engines have these fields. */
export interface Matrix {
  a: number;
  b: number;
  c: number;
  d: number;
  tx: number;
  ty: number;
}

export const identity = (): Matrix => ({ a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 });

/** Sets `result` to `inner` and then `outer`. It may be either of them. */
export function multiply(outer: Matrix, inner: Matrix, result: Matrix): Matrix {
  const { a, b, c, d, tx, ty } = outer;
  const { a: ia, b: ib, c: ic, d: id, tx: x, ty: y } = inner;
  result.a = a * ia + c * ib;
  result.b = b * ia + d * ib;
  result.c = a * ic + c * id;
  result.d = b * ic + d * id;
  result.tx = a * x + c * y + tx;
  result.ty = b * x + d * y + ty;
  return result;
}

/** Moves a matrix's origin to a point of its own space. */
export function moveOrigin(matrix: Matrix, x: number, y: number): Matrix {
  matrix.tx += matrix.a * x + matrix.c * y;
  matrix.ty += matrix.b * x + matrix.d * y;
  return matrix;
}

export function movedMarker(marker: Marker, { a, b, c, d, tx, ty }: Matrix): Marker {
  const determinant = a * d - b * c;
  // The angle is measured by the y axis, so that a mirrored marker is a sprite with `flip` and that rotation.
  const [downX, downY] = [-Math.sin(marker.angle), Math.cos(marker.angle)];
  return {
    ...marker,
    x: a * marker.x + c * marker.y + tx,
    y: b * marker.x + d * marker.y + ty,
    angle: Math.atan2(-(a * downX + c * downY), b * downX + d * downY),
    flip: marker.flip !== determinant < 0,
    depth: marker.depth * Math.sqrt(Math.abs(determinant)),
  };
}

/** The upright rectangle that holds a moved one. */
export function movedRect({ x, y, width, height }: Rect, { a, b, c, d, tx, ty }: Matrix): Rect {
  return {
    x: a * x + c * y + tx + Math.min(a * width, 0) + Math.min(c * height, 0),
    y: b * x + d * y + ty + Math.min(b * width, 0) + Math.min(d * height, 0),
    width: Math.abs(a * width) + Math.abs(c * height),
    height: Math.abs(b * width) + Math.abs(d * height),
  };
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

const standingSizes = new WeakMap<Look, Size>();

/**
 * An actor's size for its engine: a box about the standing body, with the feet in the middle of its bottom edge.
 * No clip, turn or hat changes it, so a physics body or a layout that is made from it holds still.
 */
export function standingSize(look: Look): Size {
  let size = standingSizes.get(look);
  if (!size) {
    const body = (look.options.portrait ? undefined : look.anatomy('idle').boxes.body) ?? look.bounds('idle');
    size = { width: 2 * Math.ceil(Math.max(-body.x, body.x + body.width, 1)), height: Math.ceil(Math.max(-body.y, 1)) };
    standingSizes.set(look, size);
  }
  return size;
}

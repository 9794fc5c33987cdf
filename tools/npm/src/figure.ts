// What a look at a time and an animator both can do. `actor` is an animator's address, or 0.

import { paintStamps } from './canvas.js';
import { hold, mark } from './handles.js';
import type { Look } from './look.js';
import { askAbout, finish, native } from './native.js';
import type { Anatomy, CanvasContext, Frame, FrameOptions, Placement } from './types.js';

export interface Subject {
  look: Look;
  clip?: string;
  time?: number;
}

export function frameOf(actor: number, subject: Subject, options?: FrameOptions): Frame {
  const frame = askAbout<Frame>(native().figure_frame, actor, subject, options);
  frame.data = new Uint8ClampedArray(frame.data.buffer);
  return frame;
}

export function anatomyOf(actor: number, subject: Subject, placement?: Placement): Anatomy {
  return askAbout(native().figure_anatomy, actor, subject, placement);
}

export function isHit(actor: number, subject: Subject, placement: Placement | undefined, x: number, y: number): boolean {
  const start = mark();
  const hit = native().figure_hit(actor, hold(subject), hold(placement), x, y);
  finish(start);
  return Boolean(hit);
}

export function drawOn(context: CanvasContext, actor: number, subject: Subject, placement?: Placement): void {
  const { a, b, c, d, e, f } = context.getTransform();
  const start = mark();
  const stamps = native().figure_stamps(actor, hold(subject), hold(placement), a, b, c, d, e, f);
  finish(start);
  paintStamps(context, stamps);
  context.setTransform(a, b, c, d, e, f);
}

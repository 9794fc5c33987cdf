// The yard's grass, hedge and fence, and the shots that cross it. Lengths are design units.

import type { Point } from 'libsprite';

import { contextOf } from './measures.ts';

type Context = OffscreenCanvasRenderingContext2D;

/** Where the fence stands, as a share of the picture's height. */
export const HORIZON = 0.34;

const INK = '#2b1e33';
let painted: { key: string; canvas: OffscreenCanvas } | undefined;

/** Evenly scattered from 0 to 1, and the same each time. */
function scatter(index: number, step: number): number {
  return (0.5 + index * step) % 1;
}

function inked(context: Context, fill: string, trace: () => void): void {
  context.beginPath();
  trace();
  Object.assign(context, { fillStyle: fill, strokeStyle: INK, lineWidth: 2.6 });
  context.stroke();
  context.fill();
}

function drawHedge(context: Context, width: number, foot: number): void {
  for (const [fill, rise, spacing] of [['#4d9e63', 30, 47], ['#69bd6e', 12, 33]] as const) {
    inked(context, fill, () => {
      for (let index = 0; index * spacing < width + spacing; index++) {
        const [x, radius] = [index * spacing, spacing * (0.55 + 0.25 * scatter(index, 0.618))];
        context.moveTo(x + radius, foot - rise);
        context.arc(x, foot - rise, radius, 0, 2 * Math.PI);
      }
    });
  }
}

function drawFence(context: Context, width: number, foot: number): void {
  for (const rise of [21, 10]) inked(context, '#d9a066', () => context.rect(-2, foot - rise, width + 4, 3.5));
  for (let x = 6; x < width; x += 22) inked(context, '#f3cd96', () => context.roundRect(x, foot - 27, 7, 28, [3.5, 3.5, 1, 1]));
}

function drawGrass(context: Context, width: number, top: number, depth: number): void {
  context.fillStyle = '#a9dc7e';
  context.fillRect(0, top, width, depth);
  context.fillStyle = '#efdca6';
  context.beginPath();
  context.ellipse(width / 2, top + 0.54 * depth, 0.36 * width, 0.3 * depth, 0, 0, 2 * Math.PI);
  context.fill();
  for (let index = 0; index < 60; index++) {
    const [across, down] = [scatter(index, 0.7549), scatter(index, 0.5698)];
    if (Math.hypot((across - 0.5) / 0.39, (down - 0.54) / 0.35) < 1) continue;
    const [x, y] = [across * width, top + 8 + down * (depth - 8)];
    Object.assign(context, { strokeStyle: '#72b85e', lineWidth: 1.2, fillStyle: index % 2 ? '#ffffff' : '#ffc93c' });
    context.stroke(new Path2D(`M${x - 3} ${y - 3} l1.5 3 M${x} ${y - 4.5} v4.5 M${x + 3} ${y - 3} l-1.5 3`));
    if (index % 5 === 0) context.fill(new Path2D(`M${x - 2} ${y - 5.5} a2 2 0 1 0 4 0 a2 2 0 1 0 -4 0`));
  }
}

/** Covers the canvas below the sky. `scale` is pixels to a design unit. */
export function drawScenery(target: Context, scale: number): void {
  const { width, height } = target.canvas;
  const key = `${width} ${height} ${scale}`;
  if (painted?.key !== key) {
    painted = { key, canvas: new OffscreenCanvas(width, height) };
    const context = contextOf(painted.canvas);
    const [across, foot] = [width / scale, HORIZON * height / scale];
    context.scale(scale, scale);
    Object.assign(context, { lineJoin: 'round', lineCap: 'round' });
    drawHedge(context, across, foot);
    drawGrass(context, across, foot - 3, height / scale - foot + 3);
    drawFence(context, across, foot);
  }
  target.drawImage(painted.canvas, 0, 0);
}

export function drawShot(context: Context, at: Point, radius: number, scale: number): void {
  context.save();
  context.scale(scale, scale);
  inked(context, '#ffc93c', () => context.arc(at.x, at.y, radius, 0, 2 * Math.PI));
  context.restore();
}

// The native command's frames, and comparing what a page drew with them.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { load, native, scratchFolder } from '../package.js';

const { PNG } = await load('pngjs');

export const BACKGROUND = [48, 96, 128];

/** A picture is {width, height, data}, with straight RGBA. */
export const decode = (bytes) => PNG.sync.read(bytes);
export const fromDataUrl = (url) => decode(Buffer.from(url.split(',')[1], 'base64'));

const sheets = new Map();

/** One frame of an exported sheet: its picture, where the feet are in that, its game data, and a time at which it shows. */
export function exported(who, clip, index, { facing = 'right', flags = [] } = {}) {
  const args = [who, '--clip', clip, '--facing', facing, ...flags];
  if (!sheets.has(args.join())) {
    const folder = scratchFolder();
    const file = native('sheet', ...args, '-o', folder).split('\n').find((line) => line.endsWith('.json'));
    const json = JSON.parse(readFileSync(file, 'utf8'));
    sheets.set(args.join(), { json, page: decode(readFileSync(join(folder, json.meta.image))) });
  }
  const { json, page } = sheets.get(args.join());
  const names = Object.values(json.animations)[0];
  const entry = json.frames[names[index]];
  const { x, y, w: width, h: height } = entry.frame;
  const picture = new PNG({ width, height });
  PNG.bitblt(page, picture, x, y, width, height, 0, 0);
  return {
    ...entry,
    width,
    height,
    data: picture.data,
    pivotX: Math.round(entry.anchor.x * entry.sourceSize.w) - entry.spriteSourceSize.x,
    pivotY: Math.round(entry.anchor.y * entry.sourceSize.h) - entry.spriteSourceSize.y,
    frames: names.length,
    time: (((index + 0.5) / names.length) * Object.values(json.clips)[0].duration) / 1000,
  };
}

/** The frame with a tint and a flash, by the shader of docs/library.md. */
export function colored(frame, tint, strength, flash) {
  const data = Buffer.from(frame.data);
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] / 255;
    if (alpha === 0) continue;
    const color = [0, 1, 2].map((channel) => (data[at + channel] / 255) * alpha);
    const value = Math.max(...color);
    const lit = Math.min(Math.max(4 * value - alpha, 0) + Math.max(5 * flash - 4, 0), 1);
    color.forEach((part, channel) => {
      const tinted = part + ((tint[channel] / 255) * value - part) * strength;
      data[at + channel] = Math.round((255 * (tinted + (alpha - tinted) * flash * lit)) / alpha);
    });
  }
  return { ...frame, data };
}

/** Frames laid on the background in order, each as [frame, x, y, {zoom, flip}] with its feet there. */
export function composed({ width, height }, placed) {
  const data = Buffer.alloc(4 * width * height).fill(Buffer.from([...BACKGROUND, 255]));
  for (const [frame, feetX, feetY, { zoom = 1, flip = false } = {}] of placed) {
    for (let y = 0; y < height; ++y) {
      for (let x = 0; x < width; ++x) {
        const u = Math.floor((flip ? feetX - 1 - x : x - feetX) / zoom) + frame.pivotX;
        const v = Math.floor((y - feetY) / zoom) + frame.pivotY;
        if (u < 0 || v < 0 || u >= frame.width || v >= frame.height) continue;
        const [from, to] = [4 * (v * frame.width + u), 4 * (y * width + x)];
        for (let channel = 0; channel < 3; ++channel) {
          data[to + channel] += Math.round(((frame.data[from + channel] - data[to + channel]) * frame.data[from + 3]) / 255);
        }
      }
    }
  }
  return { width, height, data };
}

/** How many pixels differ by more than rounding explains. */
export function differences(one, other, tolerance = 3) {
  assert.deepEqual([one.width, one.height], [other.width, other.height]);
  let count = 0;
  for (let at = 0; at < one.data.length; at += 4) {
    count += [0, 1, 2].some((channel) => Math.abs(one.data[at + channel] - other.data[at + channel]) > tolerance);
  }
  return count;
}

export function assertShows(shot, placed, message = '', tolerance = undefined) {
  assert.equal(differences(shot, composed(shot, placed), tolerance), 0, `pixels differ from the exported frames ${message}`);
}

/** The rectangle of the pixels for which `isInk(r, g, b, a)` holds; undefined if there are none. */
export function inkOf({ width, data }, isInk = (...pixel) => BACKGROUND.some((part, channel) => part !== pixel[channel])) {
  let ink;
  for (let at = 0; at < data.length / 4; ++at) {
    if (!isInk(data[4 * at], data[4 * at + 1], data[4 * at + 2], data[4 * at + 3])) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    ink = { left: Math.min(ink?.left ?? x, x), top: ink?.top ?? y, right: Math.max(ink?.right ?? 0, x + 1), bottom: y + 1 };
  }
  return ink;
}

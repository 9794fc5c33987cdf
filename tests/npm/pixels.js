// Comparing the API's frames with pictures.

import { readFileSync } from 'node:fs';

import { load } from './package.js';

export const { PNG } = await load('pngjs');

export function readPng(file) {
  return PNG.sync.read(typeof file === 'string' ? readFileSync(file) : Buffer.from(file));
}

/** What shows of straight RGBA. The colour under clear pixels does not. */
export function visible({ width, height, data }) {
  return { width, height, data: Buffer.from(data.map((value, at) => (data[at | 3] === 0 ? 0 : value))).toString('base64') };
}

/** The mean difference of two pictures of one size, premultiplied, from 0 to 255. */
export function difference(a, b) {
  const weighed = (data, at) => (at % 4 === 3 ? data[at] : data[at] * data[at | 3] / 255);
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += Math.abs(weighed(a, at) - weighed(b, at));
  return sum / a.length;
}

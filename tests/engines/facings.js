// What each of our players must say about facings.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { FACINGS, here, sprite } from './scene.js';

/** Degrees clockwise from the right. tests/sheet holds the library's `facing_toward` to the same file. */
const sectors = JSON.parse(readFileSync(join(here, 'sectors.json')));

/** No movement, and one just either side of every boundary, from each facing. `facing` is the right answer. */
export const MOVEMENTS = [4, 8].flatMap((directions) => FACINGS.flatMap((current) => {
  const within = (degrees, facing, margin) => {
    const [from, to] = sectors[directions][facing] ?? [];
    return (degrees - from + margin + 720) % 360 < to - from + 2 * margin;
  };
  const angles = Object.values(sectors[directions])
    .flatMap(([from]) => [-sectors.hold, 0, sectors.hold].flatMap((shift) => [from + shift - 0.1, from + shift + 0.1]));
  return [{ x: 0, y: 0, current, directions, facing: current }, ...angles.map((degrees) => ({
    x: 3 * Math.cos((degrees * Math.PI) / 180),
    y: 3 * Math.sin((degrees * Math.PI) / 180),
    current,
    directions,
    facing: within(degrees, current, sectors.hold) ? current : FACINGS.find((facing) => within(degrees, facing, 0)),
  }))];
}));

/** The cat in eight directions, into `root`/whole, and without its left facings into `root`/half. */
export function exportWalkers(root, format) {
  const options = ['sheet', 'cat', '--format', format, '--clip', 'idle,walk', '--directions', '8'];
  sprite(...options, '-o', join(root, 'whole'));
  sprite(...options, '-o', join(root, 'half'), '--mirror', '--max-size', '512');
}

/** Each is the sockets, the boxes and the velocity of a walk down and to the left. */
export function checkMirroredData(whole, half) {
  assert.ok(whole.velocity.x < 0 && whole.velocity.y > 0 && whole.sockets.hand_near && whole.boxes.body);
  const compare = (a, b, path) => {
    // A box's far edge is the sum of two rounded numbers.
    if (typeof a === 'number') return assert.ok(Math.abs(a - b) < 0.016, `${path}: ${a} and ${b}`);
    if (typeof a !== 'object') return assert.equal(b, a, path);
    assert.deepEqual(Object.keys(b).sort(), Object.keys(a).sort());
    for (const key of Object.keys(a)) compare(a[key], b[key], `${path}/${key}`);
  };
  compare(whole, half, '');
}

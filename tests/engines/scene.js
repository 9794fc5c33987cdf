// What every engine is asked to draw, and how the result is judged. A scene is a grid of sprites on black,
// each played to its own time by the engine's own player, so one picture shows position, timing, looping
// and facing.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { fileURLToPath } from 'node:url';

import { PNG } from 'pngjs';

export const here = fileURLToPath(new URL('.', import.meta.url));
export const probe = join(here, 'probe.toml');

const CELL = { width: 100, height: 80, feetX: 50, feetY: 72 };

/** The square's left, top, right and bottom about the feet, worked out by hand from probe.toml. */
export const CLIPS = {
  hover: {
    milliseconds: 410,
    loops: true,
    boxes: [[4, -30, 24, -10], [5, -38, 30, -18], [6, -46, 36, -26], [7, -54, 42, -34]],
  },
  leap: { milliseconds: 600, loops: false, boxes: [[4, -30, 24, -10], [4, -45, 24, -25], [4, -60, 24, -40]] },
};

export const FACINGS = ['right', 'down_right', 'down', 'down_left', 'left', 'up_left', 'up', 'up_right'];

/** The square's left and right at rest, in each view of probe.toml. */
const SIDES = { right: [4, 24], down_right: [8, 20], down: [-4, 12], up: [-16, 4], up_right: [12, 24] };

/** Just before and just after frames change, in the first turn and in later ones. */
const TIMES = { hover: [0, 90, 115, 220, 395, 425, 805, 835, 1215], leap: [0, 185, 215, 385, 415, 615, 1215] };

/** Every player is asked for its clip on every tick. In these shots it is also told to restart, at that time. */
const RESTARTS = [{ clip: 'leap', ms: 815, restart: 700 }, { clip: 'hover', ms: 300, restart: 250 }];

/** Each of these starts in the facing `from`, and turns at `turn`: late in a frame, or after a one-shot's end. */
function turningShots(directions) {
  const all = FACINGS.filter((facing, index) => directions === 8 || index % 2 === 0);
  return all.flatMap((facing, index) => [
    { clip: 'hover', ms: 330, turn: 190, facing, from: all[(index + 1) % directions], flip: false },
    { clip: 'leap', ms: 815, turn: 700, facing, from: all[(index + 3) % directions], flip: false },
  ]).concat({ clip: 'hover', ms: 115, turn: 0, facing: 'left', from: 'left', flip: true });
}

const plainShots = () => Object.entries(TIMES)
  .flatMap(([clip, times]) => [...times.map((ms) => ({ clip, ms, flip: false })), { clip, ms: 350, flip: true }])
  .concat(RESTARTS.map((shot) => ({ ...shot, flip: false })));

export const ODD_NAME = `../</script>"é's" & \\ #1:`;

/** `stem` is what the files are called. */
const EXPORTS = [
  { id: 'plain', name: 'probe', stem: 'probe', options: [] },
  { id: 'pages', name: 'paged', stem: 'paged', options: ['--no-merge'], paged: true },
  { id: 'retina', name: 'fine', stem: 'fine@2x', options: ['--variants', '2'], resolution: 2 },
  { id: 'grid', name: 'cells', stem: 'cells', options: ['--columns', '3', '--extrude', '1', '--power-of-two'] },
  { id: 'atlas', name: 'second', stem: 'both', options: ['--atlas', 'both', '--name', 'first', probe] },
  { id: 'odd', name: ODD_NAME, stem: `_.___script__é's_ & _ _1_`, options: [] },
  { id: 'indexed', name: 'small', stem: 'small', options: ['--image', 'png8'] },
  { id: 'four', name: 'cross', stem: 'cross', options: [], directions: 4 },
  { id: 'eight', name: 'star', stem: 'star', options: [], directions: 8 },
  { id: 'mirror', name: 'half', stem: 'half', options: ['--mirror'], directions: 8, paged: true },
];

/** A folder that is removed when the tests of the calling file end. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sprite-engines-'));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function sprite(...args) {
  assert.ok(process.env.SPRITE_CLI, 'SPRITE_CLI is not set; run these tests with tools/dev engines');
  execFileSync(process.env.SPRITE_CLI, args, { stdio: 'pipe' });
}

/** The lines of docs/engines.md that match, so that what is tested is what users copy. */
export const fromManual = (pattern) => readFileSync(join(here, '../../docs/engines.md'), 'utf8').match(pattern)[0];

export const readPng = (file) => PNG.sync.read(Buffer.isBuffer(file) ? file : readFileSync(file));

/** Exports the probe in several ways into `root`/FORMAT/ID, and lists what to draw: a row for each way. */
export function makeScene(root, format) {
  const sheets = EXPORTS.map(({ id, name, stem, options, paged, directions, resolution = 1 }, row) => {
    const folder = `${format}/${id}`;
    const limit = paged ? ['--max-size', ['css', 'aseprite'].includes(format) ? '180' : '64'] : [];
    sprite('sheet', '-o', join(root, folder), '--format', format, '--clip', 'hover,leap', ...limit, ...options,
      ...(directions ? ['--directions', `${directions}`] : []), '--name', name, probe);
    const pages = paged ? readdirSync(join(root, folder)).filter((file) => file.endsWith('.png')).length : 1;
    if (paged) assert.ok(pages > 1);
    const shots = (directions ? turningShots(directions) : plainShots())
      .map((shot, column) => ({ ...shot, x: column * CELL.width + CELL.feetX, y: row * CELL.height + CELL.feetY }));
    const stems = Array.from({ length: pages }, (_, page) => (page ? `${stem}-${page}` : stem));
    return { id, name, folder, stems, resolution, shots };
  });
  return { width: sheets[0].shots.length * CELL.width, height: sheets.length * CELL.height, sheets };
}

/** The left, top, right and bottom of the light pixels in an area, about the point (x, y); null if none. */
export function lightBox(picture, x, y, area = { x: 0, y: 0, width: picture.width, height: picture.height }) {
  let box = null;
  for (let row = area.y; row < area.y + area.height; row++) {
    for (let column = area.x; column < area.x + area.width; column++) {
      const at = 4 * (row * picture.width + column);
      if (picture.data[at] < 128 || picture.data[at + 3] < 128) continue;
      const [left, top] = [column - x, row - y];
      box ??= [left, top, left, top];
      box = [Math.min(box[0], left), box[1], Math.max(box[2], left + 1), top + 1];
    }
  }
  return box;
}

export function expectedBox({ clip, ms, flip, restart = 0, facing = 'right' }) {
  const { milliseconds, loops, boxes } = CLIPS[clip];
  const index = Math.floor(((ms - restart) / milliseconds) * boxes.length);
  const [sideLeft, top, , bottom] = boxes[loops ? index % boxes.length : Math.min(index, boxes.length - 1)];
  const [left, right] = SIDES[facing.replace('left', 'right')].map((side) => (side * sideLeft) / SIDES.right[0]);
  return flip !== facing.endsWith('left') ? [-right, top, -left, bottom] : [left, top, right, bottom];
}

/** One subtest for each way of exporting. */
export async function checkScene(test, scene, picture) {
  assert.deepEqual([picture.width, picture.height], [scene.width, scene.height]);
  for (const { id, shots } of scene.sheets) {
    await test.test(id, () => {
      for (const shot of shots) {
        const area = { ...CELL, x: shot.x - CELL.feetX, y: shot.y - CELL.feetY };
        assert.deepEqual({ ...shot, box: lightBox(picture, shot.x, shot.y, area) }, { ...shot, box: expectedBox(shot) });
      }
    });
  }
}

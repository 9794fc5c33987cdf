// pygame, with the manual's own lines, and the .aseprite file through another project's parser.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import Aseprite from 'ase-parser';
import { PNG } from 'pngjs';

import { gameFolder } from './desktop.js';
import { HANG_SECONDS } from './hang.js';
import { checkScene, CLIPS, expectedBox, FACINGS, fromManual, lightBox, makeScene, probe, readPng, scratchFolder, sprite } from './scene.js';

test('pygame plays the json format', async (t) => {
  const game = gameFolder('pygame');
  const scene = makeScene(game, 'json');
  scene.sheets = scene.sheets.filter(({ resolution }) => resolution === 1);
  writeFileSync(join(game, 'manual.py'), fromManual(/^import json\n.*?(?=^```)/ms));
  writeFileSync(join(game, 'scene.json'), JSON.stringify(scene));
  for (const image of ['png', 'png8', 'webp'])
    sprite('sheet', probe, '-o', join(game, image), '--format', 'pygame', '--clip', 'leap', '--image', image);
  // Debian's pygame is for Debian's Python.
  execFileSync('/usr/bin/python3', ['play.py'],
    { cwd: game, env: { ...process.env, SDL_VIDEODRIVER: 'dummy' }, timeout: 1000 * HANG_SECONDS });
  await checkScene(t, scene, readPng(join(game, 'scene.png')));
  await t.test('with every kind of page', () => {
    for (const image of ['png', 'png8', 'webp'])
      assert.deepEqual(lightBox(readPng(join(game, `${image}.png`)), 50, 72), CLIPS.leap.boxes[1]);
  });
});

test('ase-parser reads the ase format', () => {
  const folder = scratchFolder();
  sprite('sheet', probe, '-o', folder, '--format', 'ase', '--clip', 'hover,leap', '--directions', '8');
  const file = new Aseprite(readFileSync(join(folder, 'probe.aseprite')), 'probe.aseprite');
  file.parse();
  const { pivot } = file.slices.find(({ name }) => name === 'pivot').keys[0];
  assert.equal(2 * pivot.x, file.width);
  assert.equal(file.tags.length, 2 * FACINGS.length);
  for (const [clip, { milliseconds, loops, boxes }] of Object.entries(CLIPS)) {
    for (const facing of FACINGS) {
      const tag = file.tags.find(({ name }) => name === `${clip}_${facing}`);
      assert.deepEqual([tag.animDirection, tag.repeat, tag.to - tag.from + 1], ['Forward', loops ? 0 : 1, boxes.length]);
      let ms = 0;
      for (const { cels: [cel], frameDuration } of file.frames.slice(tag.from, tag.to + 1)) {
        const picture = Object.assign(new PNG({ width: cel.w, height: cel.h }), { data: cel.rawCelData });
        assert.deepEqual(lightBox(picture, pivot.x - cel.xpos, pivot.y - cel.ypos),
          expectedBox({ clip, ms: ms + frameDuration / 2, flip: false, facing }));
        ms += frameDuration;
      }
      assert.equal(ms, milliseconds);
    }
  }
});

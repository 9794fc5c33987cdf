// LÖVE in a real window under Xvfb, and the libGDX format through Spine's parser.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { TextureAtlas } from '@esotericsoftware/spine-core';
import { PNG } from 'pngjs';

import { gameFolder, inWindow, lua } from './desktop.js';
import { checkMirroredData, exportWalkers, MOVEMENTS } from './facings.js';
import { checkScene, makeScene, readPng, scratchFolder, sprite } from './scene.js';

test('LÖVE plays the love format', async (t) => {
  const game = gameFolder('love');
  const scene = makeScene(game, 'love');
  writeFileSync(join(game, 'scene.lua'), `return ${lua(scene)}`);
  writeFileSync(join(game, 'disc.toml'), `format = 1\nname = "disc"\nbody = "blob"\noutline = 0
    [[part]]\njoint = "root"\npath = "M-9 -10 a9 9 0 1 0 18 0 a9 9 0 1 0 -18 0"\nfill = "white"\nink = 0`);
  sprite('sheet', join(game, 'disc.toml'), '-o', game, '--format', 'love', '--clip', 'idle');
  writeFileSync(join(game, 'movements.lua'), `return ${lua(MOVEMENTS)}`);
  exportWalkers(game, 'love');
  writeFileSync(join(game, 'gunner.toml'), `format = 1\nname = "gunner"\nlike = "baker"
    [accessory.musket]\nsocket = "hand_near"\nweapon = "gun"\nmuzzle = [50, 0]
    [[accessory.musket.part]]\npath = "M0 -1 H50 V1 H0 Z"\nfill = "white"`);
  sprite('sheet', join(game, 'gunner.toml'), '-o', game, '--format', 'love', '--wear', 'musket', '--clip', 'idle,run+shoot');
  const printed = inWindow(game, 'love', '.');

  await t.test('a layered clip has the steps of its run, and releases its shot at the muzzle', () => {
    const shots = [...printed.matchAll(/^gunner: release (.*)$/gm)].map((match) => JSON.parse(match[1]));
    assert.match(printed, /^gunner: footstep /m);
    assert.equal(shots.length, 1);
    assert.ok(shots[0].x > 40 && shots[0].y < 0, JSON.stringify(shots));
  });
  await checkScene(t, scene, readPng(join(game, 'scene.png')));
  await t.test('each event fires once, even if a long step skips its frame', () => {
    assert.match(printed, /^events: peak finished: true$/m);
  });
  await t.test('a movement gives the facing that the library gives', () => {
    assert.deepEqual(printed.match(/^facings: (.*)$/m)[1].split(' '), MOVEMENTS.map(({ facing }) => facing));
  });
  await t.test('a facing that was left out has the data that it would have had', () => {
    checkMirroredData(...['whole', 'half'].map((name) => JSON.parse(printed.match(new RegExp(`^${name}: (.*)$`, 'm'))[1])));
  });
  await t.test('a facing that the sheet lacks is an error', () => {
    assert.match(printed, /the sheet has no facing 'down'/);
  });
  await t.test('a magnified white edge never darkens', () => {
    const darkest = (file) => readPng(join(game, file)).data.reduce((a, b) => Math.min(a, b));
    assert.ok(darkest('disc-on-white.png') >= 254);
    assert.ok(readPng(join(game, 'disc-on-black.png')).data.filter((byte, i) => i % 4 === 0 && byte > 250).length > 5000);
  });
});

test("Spine's parser reads the libgdx format", async (t) => {
  const root = scratchFolder();
  const scene = makeScene(root, 'libgdx');
  // It has no player and draws nothing, so this does both as libGDX documents: offsets count from the bottom.
  scene.sheets = scene.sheets.filter(({ resolution }) => resolution === 1);
  const picture = new PNG({ width: scene.width, height: scene.height });
  for (const sheet of scene.sheets) {
    const read = (extension) => readFileSync(join(root, sheet.folder, sheet.stems[0] + extension), 'utf8');
    const atlas = new TextureAtlas(read('.atlas'));
    const { clips, mirrors = {} } = JSON.parse(read('.clips.json'));
    sheet.shots = sheet.shots.filter(({ flip, restart }) => !flip && !restart);
    for (const { clip, ms, facing, x, y } of sheet.shots) {
      const asked = [sheet.name, clip, ...(facing ? [facing] : [])].join('/');
      const key = mirrors[asked] ?? asked;
      const { frameRate, loop, pivot } = clips[key];
      const regions = atlas.regions.filter(({ name }) => name === key.replaceAll(':', '_'));
      const step = Math.floor((ms / 1000) * frameRate);
      const wanted = loop ? step % regions.length : Math.min(step, regions.length - 1);
      const region = regions.find(({ index }) => index === wanted);
      const page = readPng(join(root, sheet.folder, region.page.name));
      assert.deepEqual([region.page.width, region.page.height], [page.width, page.height]);
      const top = region.originalHeight - region.offsetY - region.height;
      for (let column = 0; column < region.width; column++) {
        const across = region.offsetX + column - pivot.x;
        PNG.bitblt(page, picture, region.x + column, region.y, 1, region.height,
          key === asked ? x + across : x - 1 - across, y - pivot.y + top);
      }
    }
  }
  await checkScene(t, scene, picture);
});

// Separate items, in every player that puts them on. Each engine draws a knight in many outfits from one sheet, and
// beside them the same frames from sheets that were baked with those outfits on. Set SPRITE_SCREENSHOTS to a folder to
// see each picture and its worst frame.

/* global Phaser, PIXI */

import assert from 'node:assert/strict';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { PNG } from 'pngjs';

import { onPage, root } from './browser.js';
import { gameFolder, GODOTS, inWindow, lua } from './desktop.js';
import { HANG_SECONDS } from './hang.js';
import { here, readPng, sprite } from './scene.js';

const PATIENT = { timeout: 1000 * HANG_SECONDS };
const WEAPONS = ['sword', 'spear', 'bow'];
const HATS = ['hat', 'crown', 'cap', 'helmet'];
const ITEMS = [...WEAPONS, ...HATS, 'cape'];
const OUTFITS = [...WEAPONS.flatMap((weapon) => HATS.map((hat) => [weapon, hat])), [], ['bow', 'crown', 'cape']];
const FRAMES = { walk: 12, attack: 12, hurt: 10, die: 16 };
const FACINGS = ['right', 'down', 'left', 'up'];
const SHEET = ['sheet', 'knight', '--clip', Object.keys(FRAMES).join(), '--directions', '4', '--mirror', '--quiet'];
const CELL = { width: 160, height: 130, feet: 110 };
const COLUMNS = 12;
const MAGNIFIED = 3;
const HALF = COLUMNS * CELL.width;

/** What to draw with separate items, on the left of the picture. The last row is magnified, with filtering. */
function cells() {
  const shot = (outfit, number, scale, column, row) => {
    const clip = Object.keys(FRAMES)[column % 4];
    const area = { x: column * CELL.width * scale, y: row * CELL.height, width: CELL.width * scale, height: CELL.height * scale };
    const [x, y] = [area.x + area.width / 2, area.y + CELL.feet * scale];
    return { outfit, clip, frame: (5 * number + column) % FRAMES[clip], facing: FACINGS[(number + (column >> 2)) % 4], scale, area, x, y };
  };
  return [
    ...OUTFITS.flatMap((outfit, row) => Array.from({ length: COLUMNS }, (_, column) => shot(outfit, row, 1, column, row))),
    ...[0, 6, 12, 13].map((number, column) => shot(OUTFITS[number], 4 * column, MAGNIFIED, column, OUTFITS.length)),
  ];
}

/** Exports the sheets into `folder`. The last outfit is in a second skin, which shares the separate sheet's atlas. */
function makeGearScene(folder, format) {
  sprite(...SHEET, '--format', format, '-o', join(folder, 'separate'), '--separate', ITEMS.join(), '--wear', 'hat',
    '--skin', 'default,dread', '--max-size', '2048');
  const inSecondSkin = (outfit) => outfit === OUTFITS.at(-1);
  const bakedFolder = (outfit) => `baked${OUTFITS.indexOf(outfit)}`;
  for (const outfit of OUTFITS) {
    sprite(...SHEET, '--format', format, '-o', join(folder, bakedFolder(outfit)), '--name', bakedFolder(outfit),
      '--skin', inSecondSkin(outfit) ? 'dread' : 'default', ...outfit.flatMap((item) => ['--wear', item]));
  }
  // Each actor first puts on what its outfit replaces or takes off.
  const shots = cells().flatMap(({ outfit, ...cell }) => {
    const remove = outfit.length === 0 ? ['hat', 'bow', 'cape'] : outfit.includes('cape') ? [] : ['cape'];
    return [
      { ...cell, folder: 'separate', stem: 'knight', name: inSecondSkin(outfit) ? 'knight-dread' : 'knight', wear: ['cape', 'bow', ...outfit], remove },
      { ...cell, x: cell.x + HALF, folder: bakedFolder(outfit), stem: bakedFolder(outfit), name: bakedFolder(outfit), wear: [], remove: [] },
    ];
  });
  return { width: 2 * HALF, height: (OUTFITS.length + MAGNIFIED) * CELL.height, shots };
}

/** For each pixel of the baked figure or of the layered one, the largest difference in a channel. */
function differences(picture, { x, y, width, height }) {
  const found = [];
  const gap = (a, b) => Math.max(...[0, 1, 2].map((channel) => Math.abs(picture.data[a + channel] - picture.data[b + channel])));
  for (let row = y; row < y + height; row++) {
    for (let at = 4 * (row * picture.width + x), end = at + 4 * width; at < end; at += 4)
      if (picture.data.readUInt32LE(at) !== picture.data.readUInt32LE(0) || gap(at + 4 * HALF, 0) > 0) found.push(gap(at, at + 4 * HALF));
  }
  return found;
}

/**
 * How far a channel of the layered figure goes outside the range that the baked one has within a pixel of the sheet.
 * Filtering only moves the edges of layers a little. A seam would show the ground, or what a layer covers.
 */
function strayOf({ data, width: across }, { x, y, width, height }) {
  const steps = [-MAGNIFIED, -2, -1, 0, 1, 2, MAGNIFIED];
  const beside = steps.flatMap((down) => steps.map((right) => 4 * (down * across + right + HALF)));
  let most = 0;
  for (let row = y + MAGNIFIED; row < y + height - MAGNIFIED; row++) {
    for (let at = 4 * (row * across + x + MAGNIFIED), end = at + 4 * (width - 2 * MAGNIFIED); at < end; at++) {
      if (data[at] === data[at + 4 * HALF]) continue;
      const near = beside.map((step) => data[at + step]);
      most = Math.max(most, data[at] - Math.max(...near), Math.min(...near) - data[at]);
    }
  }
  return most;
}

function saveWorst(file, picture, { x, y, width, height }) {
  const pair = new PNG({ width: 2 * width, height });
  for (const side of [0, 1]) PNG.bitblt(picture, pair, x + side * HALF, y, width, height, side * width, 0);
  writeFileSync(file, PNG.sync.write(pair));
}

function checkGear(t, engine, picture) {
  const measured = cells().map((cell) => {
    const found = differences(picture, cell.area);
    assert.ok(found.length > 1500 * cell.scale ** 2, `${JSON.stringify(cell)} has only ${found.length} pixels`);
    return { ...cell, most: found.reduce((a, b) => Math.max(a, b)), mean: found.reduce((a, b) => a + b) / found.length };
  });
  const [plain, magnified] = [1, MAGNIFIED].map((scale) => measured.filter((cell) => cell.scale === scale).sort((a, b) => b.most - a.most));
  if (process.env.SPRITE_SCREENSHOTS) {
    const file = (name) => join(process.env.SPRITE_SCREENSHOTS, `gear-${engine}${name}.png`);
    writeFileSync(file(''), PNG.sync.write(picture));
    saveWorst(file('-worst'), picture, plain[0].area);
    saveWorst(file('-worst-magnified'), picture, magnified[0].area);
  }
  const mean = Math.max(...magnified.map((cell) => cell.mean));
  const stray = Math.max(...magnified.map((cell) => strayOf(picture, cell.area)));
  t.diagnostic(`of 255, at most ${plain[0].most} apart; magnified, ${mean.toFixed(2)} on average, and ${stray} astray`);
  // The exporter allows 2, and each layer is rounded as it is blended. Godot's importer recolours the faintest pixels.
  assert.ok(plain[0].most <= (engine.startsWith('godot') ? 12 : 4), JSON.stringify(plain[0]));
  assert.ok(mean < 1 && stray < 24, `${mean} and ${stray}`);
}

/** The knight took a bow early in a thrust of its spear. */
function checkArcher(printed) {
  assert.deepEqual(printed.match(/^worn: .*$/gm), ['worn: ["bow"]']);
  assert.deepEqual(printed.match(/^event: "(release|hit)"$/gm), ['event: "release"']);
  assert.match(printed, /no item 'nonesuch'/);
}

for (const { version, skip, folder, load, play } of GODOTS) {
  test(`Godot ${version} puts items on`, { skip }, (t) => {
    const game = folder();
    writeFileSync(join(game, 'scene.json'), JSON.stringify(makeGearScene(game, `godot${version}`)));
    load(game);
    checkArcher(play(game, 'gear.gd'));
    checkGear(t, `godot${version}`, readPng(join(game, 'scene.png')));
  });
}

test('LÖVE puts items on', (t) => {
  const game = gameFolder('love');
  renameSync(join(game, 'gear.lua'), join(game, 'main.lua'));
  writeFileSync(join(game, 'scene.lua'), `return ${lua(makeGearScene(game, 'love'))}`);
  checkArcher(inWindow(game, 'love', '.'));
  checkGear(t, 'love', readPng(join(game, 'scene.png')));
});

async function drawWithPhaser({ width, height, shots, type }) {
  const { addActor } = await import('/separate/sprite-phaser.js');
  const printed = [];
  function playArcher(scene) {
    const knight = addActor(scene, 0, 0, 'separate').playClip('knight/attack').takeOff('hat').wear('spear').setVisible(false);
    knight.on('animationupdate', (clip, { frame }) => printed.push(...frame.customData.events.map((name) => `event: "${name}"`)));
    for (let ms = 0; ms < 1000; ms++) knight.wear(ms < 50 ? 'spear' : 'BOW').playClip('knight/attack').anims.update(ms, 1);
    try {
      knight.wear('nonesuch');
    } catch (error) {
      printed.push(error.message, `worn: ${JSON.stringify(knight.worn)}`);
    }
  }
  return new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser[type], width, height, backgroundColor: '#99cc66', banner: false, audio: { noAudio: true },
      scene: {
        async create() {
          for (const [folder, stem] of new Map(shots.map((shot) => [shot.folder, shot.stem]))) {
            this.load.setPath(folder).pack(folder, `${stem}.json`);
            await new Promise((loaded) => this.load.once('complete', loaded).start());
          }
          for (const { folder, name, clip, frame, facing, wear, remove, scale, x, y } of shots) {
            const actor = addActor(this, x, y, folder).setScale(scale).playClip(`${name}/${clip}`);
            actor.anims.pause(actor.anims.currentAnim.frames[frame]);
            wear.forEach((item) => actor.wear(item));
            actor.playClip(`${name}/${clip}`, { facing });
            remove.forEach((item) => actor.takeOff(item));
          }
          playArcher(this);
          this.game.events.once('postrender', () => {
            this.game.loop.sleep();
            resolve(printed.join('\n'));
          });
        },
      },
    });
  });
}

async function drawWithPixi({ width, height, shots }) {
  const { frameData, play, takeOff, wear, wornBy } = await import('/separate/sprite-pixi.js');
  const app = new PIXI.Application();
  await app.init({ width, height, background: '#99cc66', preference: 'webgl', autoStart: false, preserveDrawingBuffer: true });
  document.body.append(app.canvas);
  for (const shot of shots) {
    const sheet = await PIXI.Assets.load(`${shot.folder}/${shot.stem}.json`);
    const actor = play(app.stage.addChild(new PIXI.AnimatedSprite([PIXI.Texture.EMPTY], false)), sheet, `${shot.name}/${shot.clip}`);
    actor.position.set(shot.x, shot.y);
    actor.scale.set(shot.scale);
    actor.gotoAndStop(shot.frame);
    shot.wear.forEach((item) => wear(actor, item));
    play(actor, sheet, `${shot.name}/${shot.clip}`, { facing: shot.facing });
    shot.remove.forEach((item) => takeOff(actor, item));
  }
  app.render();
  const printed = [];
  const sheet = await PIXI.Assets.load('separate/knight.json');
  const knight = takeOff(play(new PIXI.AnimatedSprite([PIXI.Texture.EMPTY], false), sheet, 'knight/attack'), 'hat');
  knight.onFrameChange = () => printed.push(...frameData(knight).events.map((name) => `event: "${name}"`));
  for (let ms = 0; ms < 1000; ms++) play(wear(knight, ms < 50 ? 'spear' : 'BOW'), sheet, 'knight/attack').update({ deltaTime: 60 / 1000 });
  try {
    wear(knight, 'nonesuch');
  } catch (error) {
    printed.push(error.message, `worn: ${JSON.stringify(wornBy(knight))}`);
  }
  return printed.join('\n');
}

let webScene;

for (const [engine, library, draw, type] of [
  ['PixiJS', 'pixi.js/dist/pixi.min.js', drawWithPixi],
  ['Phaser 4', 'phaser/dist/phaser.min.js', drawWithPhaser, 'WEBGL'],
  ['Phaser 3.60', 'phaser-3.60/dist/phaser.min.js', drawWithPhaser, 'WEBGL'],
  ['Phaser 3.90', 'phaser-3.90/dist/phaser.min.js', drawWithPhaser, 'CANVAS'],
]) {
  test(`${engine} puts items on`, PATIENT, (t) => {
    webScene ??= makeGearScene(root, 'json');
    return onPage({ width: webScene.width, height: webScene.height }, async (page) => {
      await page.addScriptTag({ path: join(here, 'node_modules', library) });
      checkArcher(await page.evaluate(draw, { ...webScene, type }));
      checkGear(t, engine.replace(' ', '-'), readPng(await page.screenshot()));
    });
  });
}

test('the preview has a box for each item, and draws what a baked sheet draws', PATIENT, async () => {
  const options = ['sheet', 'knight', '--clip', 'walk,attack'];
  sprite(...options, '-o', join(root, 'try'), '--separate', 'sword,bow,hat,crown', '--wear', 'hat');
  sprite(...options, '-o', join(root, 'tried'), '--wear', 'bow,crown');
  const shown = (folder, action) => onPage({ width: 900, height: 500 }, async (page) => {
    await page.addInitScript(() => {
      window.requestAnimationFrame = (tick) => (window.tick = tick);
    });
    await page.goto(new URL(`${folder}/knight.html`, page.url()).href);
    await action(page);
    await page.evaluate(() => [0, 200, 400].forEach((now) => window.tick(now)));
    if (process.env.SPRITE_SCREENSHOTS) await page.screenshot({ path: join(process.env.SPRITE_SCREENSHOTS, `gear-preview-${folder}.png`) });
    const [{ anchor }] = Object.values(JSON.parse(readFileSync(join(root, folder, 'knight.json'))).frames);
    const pixels = await page.evaluate(({ x, y }) => [...document.querySelectorAll('canvas')].flatMap((canvas) =>
      [...canvas.getContext('2d').getImageData(x * canvas.width - 60, Math.round(y * canvas.height) - 100, 120, 110).data]), anchor);
    return { captions: await page.locator('main figcaption').allTextContents(), pixels: pixels.map((byte, i) => (byte * pixels[i | 3]) / 255) };
  });
  const baked = await shown('tried', async (page) => assert.equal(await page.locator('#items').count(), 0));
  const layered = await shown('try', async (page) => {
    const checked = () => page.locator('#items input:checked').evaluateAll((boxes) => boxes.map(({ value }) => value));
    assert.deepEqual(await checked(), ['hat']);
    for (const item of ['sword', 'crown', 'bow']) await page.getByLabel(item, { exact: true }).check();
    assert.deepEqual(await checked(), ['bow', 'crown']);
  });
  assert.deepEqual(layered.captions, baked.captions);
  assert.ok(baked.pixels.filter(Boolean).length > 10000 && baked.pixels.every((byte, i) => Math.abs(byte - layered.pixels[i]) <= 5));
});

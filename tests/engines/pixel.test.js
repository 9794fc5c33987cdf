// A pixel-art sheet, magnified by players whose engines are left to filter as they do by default.

/* global Phaser, PIXI */

import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { onPage, root } from './browser.js';
import { GODOTS } from './desktop.js';
import { HANG_SECONDS } from './hang.js';
import { here, readPng, sprite } from './scene.js';

/** The second is at no whole scale or place. */
const SCENE = { width: 480, height: 240, shots: [{ x: 120, y: 220, scale: 6 }, { x: 350.3, y: 220.6, scale: 4.7 }] };

function colorsOf({ data }) {
  const colors = new Set();
  for (let at = 0; at < data.length; at += 4) if (data[at + 3] > 0) colors.add(data.toString('hex', at, at + 4));
  return colors;
}

/** Exports the sheet into `folder`/pixel, and returns its colours. */
function exportKnight(folder, format) {
  const target = join(folder, 'pixel');
  sprite('sheet', 'knight', '-o', target, '--format', format, '--clip', 'walk', '--pixel', '--height', '32', '--quiet');
  return colorsOf(readPng(join(target, readdirSync(target).find((name) => name.endsWith('.png')))));
}

function checkColors(picture, own) {
  const shown = colorsOf(picture);
  shown.delete(picture.data.toString('hex', 0, 4));
  assert.ok(shown.size >= 10, `only ${shown.size} colours were drawn`);
  assert.deepEqual([...shown].filter((color) => !own.has(color)), []);
}

async function drawWithPixi({ width, height, shots }) {
  const { play } = await import('/pixel/sprite-pixi.js');
  const app = new PIXI.Application();
  await app.init({ width, height, background: '#99cc66', preference: 'webgl', autoStart: false, preserveDrawingBuffer: true });
  document.body.append(app.canvas);
  const sheet = await PIXI.Assets.load('pixel/knight.json');
  for (const { x, y, scale } of shots) {
    const actor = play(app.stage.addChild(new PIXI.AnimatedSprite([PIXI.Texture.EMPTY], false)), sheet, 'knight/walk');
    actor.position.set(x, y);
    actor.scale.set(scale);
  }
  app.render();
}

async function drawWithPhaser({ width, height, shots }) {
  const { addActor } = await import('/pixel/sprite-phaser.js');
  await new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.WEBGL, width, height, backgroundColor: '#99cc66', banner: false, audio: { noAudio: true },
      scene: {
        preload() {
          this.load.setPath('pixel').pack('pixel', 'knight.json');
        },
        create() {
          for (const { x, y, scale } of shots) addActor(this, x, y, 'pixel').setScale(scale).playClip('knight/walk');
          this.game.events.once('postrender', () => {
            this.game.loop.sleep();
            resolve(null);
          });
        },
      },
    });
  });
}

let webColors;

for (const { engine, library, draw } of [
  { engine: 'PixiJS', library: 'pixi.js/dist/pixi.min.js', draw: drawWithPixi },
  { engine: 'Phaser 4', library: 'phaser/dist/phaser.min.js', draw: drawWithPhaser },
  { engine: 'Phaser 3.90', library: 'phaser-3.90/dist/phaser.min.js', draw: drawWithPhaser },
]) {
  test(`${engine} magnifies pixel art in its own colours`, { timeout: 1000 * HANG_SECONDS }, () => {
    webColors ??= exportKnight(root, 'json');
    return onPage({ width: SCENE.width, height: SCENE.height }, async (page) => {
      await page.addScriptTag({ path: join(here, 'node_modules', library) });
      await page.evaluate(draw, SCENE);
      checkColors(readPng(await page.screenshot()), webColors);
    });
  });
}

for (const { version, skip, folder, load, play } of GODOTS) {
  test(`Godot ${version} magnifies pixel art in its own colours`, { skip }, () => {
    const game = folder();
    const own = exportKnight(game, `godot${version}`);
    writeFileSync(join(game, 'scene.json'), JSON.stringify(SCENE));
    load(game);
    play(game, 'pixel.gd');
    checkColors(readPng(join(game, 'scene.png')), own);
  });
}

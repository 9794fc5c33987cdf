// The lines of `libsprite/engines` load an export in the engines that run in a browser.

import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import test from 'node:test';

import { browser, load } from './package.js';
import { readPng } from './pixels.js';

const { builtin, catalog, exportSheet } = await load('libsprite');
const { engineGuides } = await load('libsprite/engines');
const { onPage, root } = await browser();
const VIEWPORT = { width: 300, height: 320 };

/** The page round each engine's lines. It sets its title once the figure is drawn. */
const PAGES = {
  Phaser: (lines) => `<script src="/node_modules/phaser/dist/phaser.min.js"></script><script>${lines}
    const update = () => requestAnimationFrame(() => (document.title = 'drawn'));
    new Phaser.Game({ type: Phaser.CANVAS, width: 300, height: 320, banner: false, audio: { noAudio: true }, scene: { preload, create, update } });</script>`,
  PixiJS: (lines) => `<script type="importmap">{ "imports": { "pixi.js": "/node_modules/pixi.js/dist/pixi.min.mjs" } }</script><script type="module">
    const app = new (await import('pixi.js')).Application();
    await app.init({ width: 300, height: 320, autoStart: false });
    document.body.append(app.canvas);
    ${lines}
    app.render();
    document.title = 'drawn';</script>`,
  CSS: (lines) => `${lines}<script>onload = () => (document.title = 'drawn');</script>`,
};

test('every format has an engine, and every engine a format', async () => {
  assert.deepEqual(new Set(engineGuides().map(({ format }) => format)), new Set(Object.keys((await catalog()).sheetFormats)));
});

for (const [engine, pageOf] of Object.entries(PAGES)) {
  test(`the lines for ${engine} show the figure, from the side and with directions`, () => onPage(VIEWPORT, async (page) => {
    const { format } = engineGuides().find((guide) => guide.engine === engine);
    for (const [directions, facing] of [[], [4, 'down']]) {
      const folder = `${engine}-${facing ?? 'side'}`;
      const { files } = await exportSheet((await builtin('slime')).look(), { format, clips: 'walk', directions });
      const paths = files.map(({ path }) => `assets/${path}`);
      const { lines } = engineGuides({ name: 'slime', paths, clip: 'walk', facing }).find((guide) => guide.engine === engine);
      const game = `<link rel="icon" href="data:,"><body style="margin:0;background:#000">${pageOf(lines)}`;
      for (const [path, bytes] of [...files.map(({ bytes }, at) => [paths[at], bytes]), ['index.html', game]]) {
        mkdirSync(dirname(join(root, folder, path)), { recursive: true });
        writeFileSync(join(root, folder, path), bytes);
      }
      await page.goto(new URL(`/${folder}/`, page.url()).href);
      await page.waitForFunction(() => document.title === 'drawn');
      const { data } = readPng(await page.screenshot());
      const green = data.filter((value, at) => at % 4 === 1 && value > 150 && value > data[at - 1] + 40).length;
      assert.ok(green > 500, `${folder} has ${green} pixels of slime`);
    }
  }));
}

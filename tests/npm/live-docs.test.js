// The snippets of docs/live.md, and the sample pages.

import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { onPage, open, root, snippets } from './live/pages.js';
import { decode } from './live/pictures.js';
import { source } from './package.js';

const WINDOW = { width: 400, height: 260 };
const script = (code) => `<script type="module">${code}</script>`;

/** Waits until the page has so many colours that a character must be on it. */
async function showsCharacters(page, clip) {
  const colors = async () => new Set(new Uint32Array(new Uint8Array(decode(await page.screenshot({ clip })).data).buffer)).size;
  const failed = page.waitForEvent('pageerror').then((error) => Promise.reject(error), () => {});
  while (await Promise.race([colors(), failed]) < 500);
}

/** Opens a page, and returns the first line that it logs which matches. */
async function logOf(page, html, pattern) {
  const logged = page.waitForEvent('console', (message) => pattern.test(message.text()));
  const failed = page.waitForEvent('pageerror').then((error) => Promise.reject(error), () => {});
  return (await Promise.all([Promise.race([logged, failed]), open(page, html)]))[0].text();
}

test('every snippet is run here', () => {
  assert.deepEqual(Object.keys(snippets), ['importmap', 'pixi', 'phaser', 'actor', 'element', 'mascot']);
});

const withActing = { pixi: snippets.pixi + snippets.actor, phaser: snippets.phaser.replace(/^}$/m, `${snippets.actor}}`) };
for (const [engine, code] of Object.entries(withActing)) {
  test(`the manual's knight strikes in ${engine}`, () => onPage(WINDOW, async (page) => {
    assert.match(await logOf(page, `${snippets.importmap}<body>${script(code)}`, /^struck/), /^struck at [\d.]+ [\d.]+ \{x: /);
    await showsCharacters(page);
  }, { expected: /AudioContext/ }));
}

test('the manual\'s mascot cheers', () => onPage(WINDOW, async (page) => {
  assert.equal(await logOf(page, snippets.element + script(snippets.mascot), /^back/), 'back to wave');
  await showsCharacters(page);
}));

cpSync(join(source, 'samples/web'), root, { recursive: true, filter: (path) => !path.endsWith('node_modules') });
for (const name of ['pixi', 'phaser', 'element']) {
  test(`the sample ${name}.html shows characters`, () => onPage(WINDOW, async (page) => {
    await page.goto(new URL(`${name}.html`, page.url()).href);
    // Below the line of text, whose edges have many colours too.
    await showsCharacters(page, { x: 0, y: 60, width: WINDOW.width, height: WINDOW.height - 60 });
    if (name === 'element') await page.evaluate(() => Promise.all([...document.querySelectorAll('sprite-character')].map((one) => one.ready)));
  }));
}

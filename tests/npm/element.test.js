// <sprite-character> in Chromium.
/* global mascot, add, requests */

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { onPage, open, root, snippets } from './live/pages.js';
import { decode, fromDataUrl, inkOf } from './live/pictures.js';
import { load, native } from './package.js';

const WINDOW = { width: 420, height: 320 };
const SCRIPT = snippets.element.split('\n')[0];
const isInk = (r, g, b, a) => a > 0;

/** Runs in the page. `frames(n)` waits for animation frames without adding to `requests`. */
function helpers() {
  const request = requestAnimationFrame;
  globalThis.requests = 0;
  globalThis.requestAnimationFrame = (callback) => (++globalThis.requests, request(callback));
  globalThis.frames = async (count) => {
    for (let i = 0; i < count; ++i) await new Promise(request);
  };
  globalThis.add = async (attributes) => {
    document.body.innerHTML = `<sprite-character ${attributes}></sprite-character>`;
    globalThis.mascot = document.querySelector('sprite-character');
    await mascot.ready;
    await frames(3);
  };
}

function withElement(action, options) {
  return onPage(WINDOW, async (page) => {
    await open(page, `${SCRIPT}<body style="margin:0">`);
    await page.evaluate(helpers);
    const run = (code, argument) => page.evaluate(code, argument);
    const canvas = async () => fromDataUrl(await run(() => mascot.shadowRoot.querySelector('canvas').toDataURL()));
    await action({ page, run, canvas, make: (attributes) => run((text) => add(text), attributes) });
  }, options);
}

test('it has its size before it loads, and nothing shifts', () => onPage(WINDOW, async (page) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/runtime.wasm', (route) => held.then(() => route.continue()));
  const styles = ['', 'width:60px', 'height:40px', 'width:90px;height:30px', 'display:block;width:25%'];
  await open(page, `${SCRIPT}<body style="margin:0">${styles.map((style) => `<sprite-character name="cat" style="${style}"></sprite-character>`).join('')}<p>After</p>`);
  const layout = () => page.evaluate(() => [...document.querySelectorAll('sprite-character, p')].map((one) => one.getBoundingClientRect().toJSON()));
  const before = await layout();
  assert.deepEqual(before.slice(0, -1).map(({ width, height }) => [width, height]), [[128, 128], [60, 60], [40, 40], [90, 30], [105, 105]]);
  release();
  await page.waitForFunction(() => [...document.querySelectorAll('sprite-character')].every((one) => one.shadowRoot.querySelector('canvas').width > 0 && one.character));
  assert.deepEqual(await layout(), before);
  assert.equal(await page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('extras'))), false);
}));

test('it shows the native command\'s picture, pixel for pixel, at any size and pixel ratio', () => withElement(async ({ page, make, run, canvas }) => {
  // A portrait fills its box, so the scale is known.
  await make('name="cat" skin="arctic" wear="crown" colors="ink=#102030" portrait paused style="display:block"');
  for (const side of [64, 128]) {
    await run(async (pixels) => {
      mascot.style.width = `${pixels}px`;
      await frames(3);
    }, side);
    const file = join(root, `portrait-${side}.png`);
    native('frame', 'cat', '-o', file, '--skin', 'arctic', '--wear', 'crown', '--color', 'ink=#102030', '--portrait', '--scale', String((1.5 * side) / 64));
    const wanted = decode(readFileSync(file));
    const shown = decode(await page.locator('sprite-character').screenshot({ omitBackground: true }));
    assert.deepEqual([shown.width, shown.height, (await canvas()).width], [1.5 * side, 1.5 * side, 1.5 * side]);
    const [ink, wantedInk] = [inkOf(shown, isInk), inkOf(wanted, isInk)];
    assert.equal(ink.right - ink.left, wantedInk.right - wantedInk.left);
    for (let y = 0; y < wantedInk.bottom - wantedInk.top; ++y) {
      for (let x = 0; x < wantedInk.right - wantedInk.left; ++x) {
        const [at, from] = [4 * ((ink.top + y) * shown.width + ink.left + x), 4 * ((wantedInk.top + y) * wanted.width + wantedInk.left + x)];
        const differs = [0, 1, 2].some((channel) => Math.abs(shown.data[at + channel] * shown.data[at + 3] - wanted.data[from + channel] * wanted.data[from + 3]) > 2 * 255);
        assert.ok(!differs, `pixel ${x}, ${y} at ${side}`);
      }
    }
  }
}, { deviceScaleFactor: 1.5 }));

test('pixel art has whole, square pixels', () => withElement(async ({ make, canvas }) => {
  await make('name="knight" pixel paused style="width:230px"');
  const picture = await canvas();
  const words = new Uint32Array(new Uint8Array(picture.data).buffer);
  const { left, top, right, bottom } = inkOf(picture, isInk);
  const blocksOf = (side) => words.every((word, at) => {
    const [x, y] = [at % picture.width, Math.floor(at / picture.width)];
    return x < left || y < top || x >= right || y >= bottom || word === words[(y - ((y - top) % side)) * picture.width + x - ((x - left) % side)];
  });
  assert.ok([3, 4, 5].some(blocksOf));
  assert.ok(bottom - top > 180);
}));

test('no frame is cut off, and the figure fills its box', () => withElement(async ({ make, run }) => {
  for (const attributes of ['name="knight" wear="hammer" clip="smash"', 'name="dragon" clip="flip" facing="up_left" pixel', 'name="bat" clip="die" style="width:40px;height:150px"']) {
    await make(`${attributes} once paused`);
    const { edges, widest } = await run(async () => {
      const canvas = mascot.shadowRoot.querySelector('canvas');
      const { width, height } = canvas;
      const context = canvas.getContext('2d');
      const { putImageData } = context;
      const boxes = [];
      context.putImageData = (image, x, y) => (boxes.push([x, y, x + image.width, y + image.height]), putImageData.call(context, image, x, y));
      mascot.paused = false;
      await new Promise((done) => mascot.addEventListener('clipend', done));
      return {
        edges: boxes.map(([left, top, right, bottom]) => Math.min(left, top, width - right, height - bottom)),
        widest: Math.max(...boxes.map(([left, top, right, bottom]) => Math.max((right - left) / width, (bottom - top) / height))),
      };
    });
    assert.ok(edges.length > 2 && Math.min(...edges) >= 0, `${attributes}: ${edges}`);
    assert.ok(widest > 0.5, `${attributes}: ${widest}`);
  }
}));

test('it repeats its clip, sends events, and plays another once', () => withElement(async ({ make, run }) => {
  await make('name="cat" clip="attack" speed="4" paused');
  const heard = await run(async () => {
    const all = [];
    for (const type of ['clipevent', 'clipend']) document.addEventListener(type, ({ detail }) => all.push(`${type} ${detail}`));
    const until = async (count) => {
      while (all.length < count) await frames(1);
    };
    mascot.paused = false;
    await until(4);
    await mascot.play('victory');
    await until(6);
    return [...all.slice(0, 6), await mascot.play('vicotry').catch((error) => error.message), mascot.error];
  });
  assert.deepEqual(heard.slice(0, 6), ['clipevent hit', 'clipend attack', 'clipevent hit', 'clipend attack', 'clipend victory', 'clipevent hit']);
  assert.match(heard[6], /vicotry/);
  assert.equal(heard[7], undefined);
}));

test('it asks for no frames while it is off screen, hidden, paused or removed', () => withElement(async ({ make, run }) => {
  await make('name="cat" clip="run"');
  const changes = {
    'off screen': ['mascot.style.marginTop = "2000px"', 'mascot.style.marginTop = ""'],
    'not displayed': ['mascot.hidden = true', 'mascot.hidden = false'],
    'invisible': ['document.body.style.visibility = "hidden"', 'document.body.style.visibility = ""'],
    'paused': ['mascot.paused = true', 'mascot.paused = false'],
    'removed': ['mascot.remove()', 'document.body.append(mascot)'],
  };
  const requestsInFrames = () => run(async () => {
    const before = requests;
    await frames(4);
    return requests - before;
  });
  for (const [name, [stop, start]] of Object.entries(changes)) {
    await run(`void (${stop})`);
    let waits = 0;
    while (await requestsInFrames() > 0) assert.ok(++waits < 10, `it goes on while ${name}`);
    await run(`void (${start})`);
    while (await requestsInFrames() === 0);
  }
}));

test('it holds one pose under reduced motion, and follows the setting', () => withElement(async ({ page, make, run, canvas }) => {
  await make('name="cat" clip="wave"');
  const first = await canvas();
  assert.ok(inkOf(first, isInk));
  await run(async () => {
    await mascot.play('dance');
    await frames(10);
  });
  assert.deepEqual((await canvas()).data, first.data);
  assert.equal(await run(() => requests), 0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.waitForFunction(() => requests > 3, undefined, { polling: 50 });
}, { reducedMotion: 'reduce' }));

test('characters come from names, files, seeds and objects, and the last request wins', () => withElement(async ({ page, make, run }) => {
  writeFileSync(join(root, 'tom.toml'), 'format = 1\nname = "tom"\nlike = "cat"\n');
  await make('src="tom.toml" skin="arctic"');
  assert.equal(await page.getByRole('img', { name: 'Animated character: tom' }).count(), 1);
  const names = await run(async () => {
    const seen = [];
    mascot.addEventListener('load', () => seen.push(mascot.character.name));
    Object.assign(mascot, { src: null, skin: null, seed: 'ada', kind: 'person' });
    await mascot.ready;
    mascot.seed = 'slow';
    await Promise.resolve();
    Object.assign(mascot, { seed: null, name: 'dog', skin: 'collie' });
    await mascot.ready;
    Object.assign(mascot, { skin: '', character: await (await import('/node_modules/libsprite/dist/index.js')).builtin('bee'), alt: 'A busy bee' });
    await mascot.ready;
    return seen;
  });
  assert.deepEqual(names, ['amara', 'dog', 'bee']);
  assert.equal(await page.getByRole('img', { name: 'A busy bee' }).count(), 1);
  await run(() => (mascot.alt = ''));
  assert.equal(await page.getByRole('img').count(), 0);
}));

test('a mistake is shown, told and logged as text, and can be mended', () => withElement(async ({ page, make, run, canvas }) => {
  const logged = [];
  page.on('console', (message) => logged.push(message.text()));
  writeFileSync(join(root, 'bad.toml'), 'format = 1\nname = "bad"\nbody = "trolley"\n');
  await make('name="cat"');
  const mistakes = [['name', 'caat', /caat.*cat/s], ['name', '<b>x</b>', /<b>x<\/b>/], ['clip', 'wavv', /wavv.*wave/s], ['skin', 'plaid', /plaid/], ['facing', 'north', /north/],
    ['wear', 'hta', /hta/], ['colors', 'fur', /fur=#f2a541/], ['speed', 'fast', /speed.*fast/], ['fit', 'jmup', /jmup/], ['tint', '#zz', /#zz/], ['src', 'bad.toml', /bad\.toml:3.*trolley/s]];
  for (const [attribute, value, pattern] of mistakes) {
    const told = await run(async ([name, text]) => {
      const before = mascot.getAttribute(name);
      const event = new Promise((done) => mascot.addEventListener('error', done, { once: true }));
      mascot.setAttribute(name, text);
      const all = [await mascot.ready.catch((error) => error.message), (await event).message, mascot.shadowRoot.querySelector('small').innerText];
      if (before === null) mascot.removeAttribute(name);
      else mascot.setAttribute(name, before);
      await mascot.ready;
      await frames(3);
      return all;
    }, [attribute, value]);
    for (const message of [...told, logged.at(-1)]) assert.match(String(message), pattern);
    assert.ok(inkOf(await canvas(), isInk), `after ${attribute}`);
  }
  assert.equal(logged.length, mistakes.length);
}, { expected: /^<sprite-character>/ }));

test('removed elements are collected', () => withElement(async ({ page, make, run }) => {
  await make('name="cat" clip="run"');
  await run(() => {
    globalThis.watched = new WeakRef(mascot);
    mascot.remove();
    globalThis.mascot = undefined;
  });
  await run(() => frames(2));
  await page.requestGC();
  assert.equal(await run(() => globalThis.watched.deref() === undefined), true);
}));

test('a server can import it', async () => {
  assert.equal(typeof (await load('libsprite/element')).SpriteCharacter, 'function');
});

// The API in Chromium: from a plain module script, in a worker and through Vite, and with SVG files.

import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { browser, installed, load, native, scratchFolder, source } from './package.js';
import { difference, PNG, readPng, visible } from './pixels.js';

const { onPage, root } = await browser();
const ENTRY = '/node_modules/libsprite/dist/index.js';
const VIEWPORT = { width: 300, height: 200 };
const folder = scratchFolder();
const inputs = join(source, 'tests/tracing/inputs');

/** Runs `action(library, argument)` in the page. */
async function inPage(page, action, argument) {
  return page.evaluate(`import('${ENTRY}').then((library) => (${action})(library, ${JSON.stringify(argument)}))`);
}

function nativeFrame(...args) {
  native('frame', ...args, '-o', join(folder, 'frame.png'), '--force');
  return readPng(join(folder, 'frame.png'));
}

test('a plain script draws on a canvas with the runtime alone', () => onPage(VIEWPORT, async (page) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url().split('/').at(-1)));
  const drawn = await inPage(page, async ({ Animator, builtin }) => {
    const cat = await builtin('cat');
    const paint = (look, frame, scale, placement) => {
      const context = new OffscreenCanvas(frame.width, frame.height).getContext('2d');
      context.scale(scale, scale);
      look.draw(context, 'run', 0.2, { x: frame.pivotX / scale, y: frame.pivotY / scale, ...placement });
      const kept = context.getTransform().a === scale && context.globalAlpha === 1 && context.imageSmoothingEnabled;
      return { kept, expected: [...frame.data], actual: [...context.getImageData(0, 0, frame.width, frame.height).data] };
    };
    const [smooth, pixel] = [cat.look(), cat.look({ pixel: true })];
    const colored = { facing: 'down_left', tint: '#00ff0080', flash: 0.2 };
    const pairs = [paint(smooth, smooth.frame('run', 0.2, { scale: 2 }), 2, {}), paint(smooth, smooth.frame('run', 0.2, colored), 1, colored),
      paint(pixel, pixel.frame('run', 0.2, { scale: 3 }), 3, {})];

    const context = new OffscreenCanvas(100, 120).getContext('2d', { willReadFrequently: true });
    const actor = new Animator(smooth);
    for (const bad of [{ x: NaN }, { scale: 0 }, { alpha: 0 }]) actor.draw(context, { x: 50, y: 80, ...bad });
    const blank = context.getImageData(0, 0, 100, 120).data.every((value) => value === 0);
    actor.draw(context, { x: 50, y: 80, shadow: 0.5, altitude: 20, alpha: 0.5 });
    return { pairs, blank, alphas: [50, 100].map((y) => context.getImageData(50, y, 1, 1).data[3]) };
  });
  for (const { kept, expected, actual } of drawn.pairs) assert.ok(kept && difference(expected, actual) < 0.3);
  assert.ok(drawn.blank);
  assert.ok(Math.abs(drawn.alphas[0] - 127.5) <= 1 && Math.abs(drawn.alphas[1] - 255 * 0.25 / 1.125) <= 2, String(drawn.alphas));
  assert.ok(fetched.includes('runtime.wasm') && !fetched.includes('extras.wasm'));
}));

test("a worker makes a person and exports the command's GIF, and says that an SVG needs a page", () => onPage(VIEWPORT, async (page) => {
  writeFileSync(join(root, 'worker.js'), `
    import { exportAnimation, generate, traceDrawing } from '${ENTRY}';
    const look = (await generate('ada', { kind: 'person' })).look();
    const context = new OffscreenCanvas(100, 100).getContext('2d');
    look.draw(context, 'idle', 0, { x: 50, y: 90 });
    postMessage({
      gif: [...(await exportAnimation(look, { clips: 'hurt' })).bytes],
      alpha: context.getImageData(50, 60, 1, 1).data[3],
      refusal: await traceDrawing('<svg/>').catch((error) => error.message),
    });`);
  const { gif, alpha, refusal } = await page.evaluate(() => new Promise((resolve, reject) => {
    Object.assign(new Worker('/worker.js', { type: 'module' }), { onmessage: ({ data }) => resolve(data), onerror: ({ message }) => reject(new Error(message)) });
  }));
  native('new', '-o', join(folder, 'ada.toml'), '--seed', 'ada', '--kind', 'person');
  native('anim', join(folder, 'ada.toml'), '-o', join(folder, 'ada.gif'), '--clip', 'hurt');
  assert.ok(Buffer.from(gif).equals(readFileSync(join(folder, 'ada.gif'))));
  assert.equal(alpha, 255);
  assert.match(refusal, /as a PNG/);
}));

const layersIn = (text) => text.match(/^(element|joint|eyes|mouth|body|faces) = ["[].*/gm).filter((line) => !/= \[[-\d]/.test(line));

test("the browser draws an SVG's layers, for drawings and for parts, as librsvg does", () => onPage(VIEWPORT, async (page) => {
  cpSync(inputs, join(root, 'art'), { recursive: true });
  cpSync(join(source, 'docs/tutorial/fox.svg'), join(root, 'art/fox.svg'));
  const assertAlike = (actual, file, name) => {
    const expected = nativeFrame(file, '--clip', 'walk', '--time', '0.2', '--scale', '2');
    assert.deepEqual([actual.width, actual.height], [expected.width, expected.height], name);
    assert.ok(difference(actual.data, expected.data) < 2, `${name} differs by ${difference(actual.data, expected.data)}`);
  };
  for (const name of ['fox', 'csshide', 'multiply', 'dropshadow', 'offpage', 'pivot', 'linked']) {
    const file = join(root, `art/${name}.toml`);
    native('new', '-o', file, '--from', join(root, `art/${name}.svg`));
    const { text, frame } = await inPage(page, async ({ loadCharacter, traceDrawing }, stem) => {
      const blobOf = async (path) => (await fetch(`/art/${path}`)).blob();
      const { character } = await traceDrawing(await blobOf(`${stem}.svg`), { name: stem, files: { 'head.png': await blobOf('head.png') } });
      const { width, height, data } = (await loadCharacter(`/art/${stem}.toml`)).look().frame('walk', 0.2, { scale: 2 });
      return { text: character.source, frame: { width, height, data: [...data] } };
    }, name);
    assert.deepEqual(layersIn(text), layersIn(readFileSync(file, 'utf8')), name);
    assertAlike(frame, file, name);
  }

  cpSync(join(source, 'tests/released/format1/fox.toml'), join(root, 'art/parts.toml'));
  const frame = await inPage(page, async ({ exportFrame, loadCharacter }) => {
    const look = (await loadCharacter('art/parts.toml')).look();
    const { width, height, data } = look.frame('walk', 0.2, { scale: 2 });
    return { width, height, data: [...data], svg: new TextDecoder().decode(await exportFrame(look, { format: 'svg' })) };
  });
  assertAlike(frame, join(root, 'art/parts.toml'), 'parts');
  assert.match(frame.svg, /<image/);
}));

test('a worker that can ask a page draws an SVG as librsvg does, and passes on what is wrong with one', () => onPage(VIEWPORT, async (page) => {
  const file = join(root, 'fox.toml');
  native('new', '-o', file, '--from', join(source, 'docs/tutorial/fox.svg'));
  writeFileSync(join(root, 'asking.js'), `
    import { init, loadCharacter, traceDrawing } from '${ENTRY}';
    await init({
      askPage: (question) => new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => resolve(data);
        postMessage(question, [port2]);
      }),
    });
    const { character } = await traceDrawing(await (await fetch('/fox.svg')).blob(), { name: 'fox' });
    const { width, height, data } = (await loadCharacter('/fox.toml')).look().frame('walk', 0.2, { scale: 2 });
    const refusal = await traceDrawing('<svg><g></svg>').catch((error) => error.message);
    postMessage({ text: character.source, width, height, data: [...data], refusal });`);
  const actual = await inPage(page, ({ answerSvg }) => new Promise((resolve, reject) => {
    const onmessage = async ({ data, ports: [port] }) => (port ? port.postMessage(await answerSvg(data)) : resolve(data));
    Object.assign(new Worker('/asking.js', { type: 'module' }), { onmessage, onerror: ({ message }) => reject(new Error(message)) });
  }));
  assert.deepEqual(layersIn(actual.text), layersIn(readFileSync(file, 'utf8')));
  const expected = nativeFrame(file, '--clip', 'walk', '--time', '0.2', '--scale', '2');
  // Its layers are resampled, so a faint row or column at the edge can be trimmed away.
  const [spareX, spareY] = [expected.width - actual.width, expected.height - actual.height];
  assert.ok([spareX, spareY].every((spare) => spare === 0 || spare === 1), `it is ${actual.width} x ${actual.height}`);
  const least = Math.min(...[0, spareX].flatMap((x) => [0, spareY].map((y) => {
    const part = new PNG({ width: actual.width, height: actual.height });
    PNG.bitblt(expected, part, x, y, part.width, part.height, 0, 0);
    return difference(actual.data, part.data);
  })));
  assert.ok(least < 2, `it differs by ${least}`);
  assert.match(actual.refusal, /not well-formed/);
}));

test("a bad SVG gets a message, and an SVG's scripts and links do nothing", () => onPage(VIEWPORT, async (page) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const svg = (inside, more = 'viewBox="0 0 90 90"') => `<svg xmlns="http://www.w3.org/2000/svg" ${more}>${inside}<circle cx="45" cy="45" r="30"/></svg>`;
  const outcomes = await inPage(page, async ({ traceDrawing }, texts) => [
    ...await Promise.all(texts.map((text) => traceDrawing(text, { file: 'a.svg' }).then(({ body }) => body, (error) => error.message))), globalThis.ran], [
    svg('<script>top.ran = true</script><style>@import "/sheet.css";</style>', 'viewBox="0 0 90 90" onload="top.ran = true"'),
    svg('<g>'), svg('', ''), svg('<g id="a"><use href="#a"/></g>'), svg('<image href="/photo.png"/>'), '<html/>']);
  const expected = [/^blob$/, /^a\.svg: .*not well-formed/, /viewBox/, /copy themselves/, /never read/, /not SVG/];
  for (const [index, pattern] of expected.entries()) assert.match(outcomes[index], pattern);
  assert.equal(outcomes.at(-1), undefined);
  assert.deepEqual(fetched.filter((url) => /^http.*(sheet\.css|photo\.png)/.test(url)), []);
}));

test("Vite serves and builds a page and a worker with no settings", async () => {
  const vite = await load('vite');
  const app = scratchFolder();
  cpSync(installed, join(app, 'node_modules/libsprite'), { recursive: true });
  const files = {
    'package.json': '{ "type": "module" }',
    'index.html': '<link rel="icon" href="data:,"><script type="module" src="/main.js"></script>',
    'main.js': `import { builtin } from 'libsprite';
      const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
      const seeded = new Promise((resolve) => { worker.onmessage = ({ data }) => resolve(data); });
      Promise.all([builtin('cat'), seeded]).then(([cat, text]) => {
        const { width, height, data } = cat.look().frame();
        window.result = { width, height, data: [...data], text };
      });`,
    'worker.js': "import { generate } from 'libsprite'; generate('a', { name: 'a' }).then(({ source }) => postMessage(source));",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(app, name), text);
  native('new', '-o', join(folder, 'a.toml'), '--seed', 'a');
  const assertWorks = (address) => onPage(VIEWPORT, async (page) => {
    await page.goto(new URL(address, page.url()).href);
    const result = await (await page.waitForFunction(() => window.result)).jsonValue();
    assert.deepEqual(visible(result), visible(nativeFrame('cat')));
    assert.equal(result.text, readFileSync(join(folder, 'a.toml'), 'utf8'));
  });

  const warnings = [];
  const customLogger = { ...vite.createLogger('silent'), warn: (text) => warnings.push(text), warnOnce: (text) => warnings.push(text) };
  const server = await vite.createServer({ root: app, customLogger, server: { host: '127.0.0.1', port: 0 } });
  try {
    await assertWorks((await server.listen()).resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
  mkdirSync(join(root, 'sub'));
  await vite.build({ root: app, customLogger, base: './', build: { outDir: join(root, 'sub/app'), emptyOutDir: true } });
  await assertWorks('/sub/app/index.html');
  assert.deepEqual(warnings, []);
});

// What is in the package, and what the runtime alone can do.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { brotliCompressSync } from 'node:zlib';

import { installed, load, native, project, source } from './package.js';

const read = (file) => readFileSync(join(installed, file));
const manifest = JSON.parse(read('package.json'));

test('it has the version of the library, and needs no other package and no script', () => {
  assert.equal(`sprite ${manifest.version}\n`, native('--version'));
  assert.deepEqual(Object.keys(JSON.parse(readFileSync(join(project, 'package-lock.json'))).packages), ['', 'node_modules/libsprite']);
  assert.equal(manifest.scripts, undefined);
});

test('every file that it names is there', () => {
  const named = Object.values(manifest.exports).flatMap((entry) => (typeof entry === 'string' ? entry : Object.values(entry)))
    .map((file) => file.replace('*', 'cat.txt'));
  assert.deepEqual([...named, manifest.bin.sprite, 'README.md', 'LICENSE'].filter((file) => !existsSync(join(installed, file))), []);
});

test('it has the licence of all that is linked', () => {
  const wraps = readdirSync(join(source, 'tools/wraps')).filter((name) => name.endsWith('.wrap') && name !== 'doctest.wrap');
  for (const name of [...wraps.map((wrap) => wrap.replace('.wrap', '')), 'emscripten']) {
    assert.notDeepEqual(readdirSync(join(installed, 'licences', name)), [], name);
    assert.match(String(read('licences/README.txt')), new RegExp(`^${name} `, 'm'));
  }
});

test('no file holds a path of the machine that built it', () => {
  const files = readdirSync(installed, { recursive: true }).filter((name) => /\.(c?js|wasm|ts)$/.test(name));
  assert.deepEqual(files.filter((file) => read(file).includes(source)), []);
});

test('the runtime, with all of its JavaScript, has not grown past 620 KB with brotli', async (context) => {
  const files = readdirSync(join(installed, 'dist')).filter((name) => name.endsWith('.js') || name === 'runtime.wasm');
  const sizes = files.map((name) => brotliCompressSync(read(`dist/${name}`)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`${total} bytes: ${files.map((name, at) => `${name} ${sizes[at]}`).join(', ')}`);
  assert.ok(files.includes('runtime.wasm') && files.includes('index.js'));
  assert.ok(total <= 620_000, `${total} bytes`);
  await context.test('it meets the target of 500 KB', { todo: 'missed; see docs/performance.md' }, () => assert.ok(total <= 500_000));
});

test('the runtime alone draws the cast, all that it wears, and the released files that have no pictures', async () => {
  const { builtin, builtinNames, init, parseCharacter } = await load('libsprite');
  await init({ locate: (file) => (file === 'extras.wasm' ? new Uint8Array() : undefined) });
  const released = join(source, 'tests/released/format1');
  const texts = readdirSync(released).filter((name) => name.endsWith('.toml')).map((name) => readFileSync(join(released, name), 'utf8'));
  const characters = await Promise.all([
    ...(await builtinNames()).map((name) => builtin(name)),
    ...texts.filter((text) => !/\.(svg|png)"/.test(text)).map((text) => parseCharacter(text)),
  ]);
  assert.ok(characters.length > 22);

  const facings = ['right', 'down_right', 'down', 'up_left', 'up'];
  const styles = [{}, { pixel: true }, { portrait: true }, { effects: false }];
  const scales = [1, 0.3, 2.5];
  let turn = 0;
  for (const character of characters) {
    const { allClips, accessories, skins } = character;
    for (let count = 0; count < 20; ++count, ++turn) {
      const pick = (list) => list[turn % list.length];
      const look = character.look({ ...pick(styles), skin: pick(skins), wear: accessories.length > 0 ? [pick(accessories)] : [] });
      const clip = look.clip(pick(allClips));
      const frame = look.frame(clip.name, 0.4 * clip.seconds, { facing: pick(facings), scale: pick(scales), tint: pick([undefined, '#0f08']) });
      assert.ok(frame.data.some((value) => value > 0), `${character.name} ${clip.name}`);
    }
  }
});

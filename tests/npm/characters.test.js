// Characters, looks and their errors, against the native command.

import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';

import { installed, load, native, packaged, scratchFolder, source } from './package.js';
import { readPng, visible } from './pixels.js';

const sprite = await load('libsprite');
const { builtin, generate, loadCharacter, parseCharacter, SpriteError, traceDrawing } = sprite;
const folder = scratchFolder();
const stick = join(source, 'docs/drawings/stick.png');
const MOVES = 'format = 1\n[clip.nod]\nseconds = 0.5\nloop = false\ntilt = { smooth = [[0, 0], [0.5, 0.4], [1, 0]] }\nevents = [[0.5, "nodded"]]\n';

function nativeFrame(...args) {
  native('frame', ...args, '-o', join(folder, 'frame.png'), '--force');
  return visible(readPng(join(folder, 'frame.png')));
}

function nativeProblems(...args) {
  try {
    native(...args);
  } catch (error) {
    return error.stderr.trim();
  }
  assert.fail('the native command succeeded');
}

test('the extras are loaded only when something needs them, and again after a failure', async () => {
  const asked = [];
  let lost = true;
  await sprite.init({ locate: (file) => (asked.push(file), join(installed, lost && file === 'extras.wasm' ? 'nowhere' : 'dist', file)) });
  const tom = (await parseCharacter('format = 1\nlike = "cat"\nname = "tom"')).withMoves(MOVES);
  const actor = new sprite.Animator(tom.look({ wear: ['sword', 'hat'], pixel: true }), 'nod');
  assert.ok(actor.frame().width > 0);
  assert.deepEqual(asked, ['runtime.wasm', 'cast/cat.txt']);

  native('new', '-o', join(folder, 'eve.toml'), '--seed', 'eve', '--kind', 'person');
  await assert.rejects(loadCharacter(join(folder, 'eve.toml')), /cannot load .*extras\.wasm/);
  lost = false;
  assert.deepEqual(visible((await loadCharacter(join(folder, 'eve.toml'))).look().frame()), nativeFrame(join(folder, 'eve.toml')));
  assert.deepEqual(actor.advance(1), ['nodded']);
});

test('the catalog and a character list what the command lists', async () => {
  const listed = JSON.parse(native('list', 'knight', '--json'));
  const all = await sprite.catalog();
  assert.deepEqual([all.accessories, all.facings, all.clipGroups, all.weapons, all.temperaments, all.traits],
    [listed.accessories, listed.facings, listed.clip_groups, listed.weapons, listed.temperaments, { creature: {}, ...listed.traits }]);
  assert.deepEqual(all.cast, await sprite.builtinNames());
  assert.ok(all.cast.includes('knight'));
  assert.deepEqual(all.sheetFormats.json.refuses, {});
  assert.ok(all.sheetFormats.ase.refuses.maxSize);

  const knight = await builtin('Knight');
  const { name, body, clips, allClips, skins, accessories, traits, pieces } = knight;
  const { weapon, colors } = knight.look();
  assert.deepEqual({ name, body, clips, all_clips: allClips, weapon, skins, accessories, traits, pieces, palette: colors }, listed.characters[0]);
  assert.deepEqual(visible((await parseCharacter(knight.source)).look().frame()), visible(knight.look().frame()));
});

test("frames are the command's, to the pixel", async () => {
  const cases = [
    ['cat', {}, ['idle', 0], []],
    ['cat', { skin: 'arctic', colors: { ink: 'navy' }, wear: ['scarf'], ring: 2 }, ['run', 0.2, { scale: 2.37 }],
      ['--skin', 'arctic', '--color', 'ink=navy', '--wear', 'scarf', '--ring', '2', '--scale', '2.37']],
    ['knight', { wear: ['bow'], effects: false }, ['run+shoot', 0.3, { facing: 'up_left' }], ['--wear', 'bow', '--no-effects', '--facing', 'up_left']],
    ['dog', { pixel: true, zoom: 3 }, ['walk', 0.1, { scale: 1.5, facing: 'left' }], ['--pixel', '--zoom', '3', '--scale', '0.5', '--facing', 'left']],
    ['witch', { portrait: true }, ['happy', 0], ['--portrait']],
  ];
  for (const [name, options, [clip, time, how], flags] of cases) {
    const frame = (await builtin(name)).look(options).frame(clip, time, how);
    assert.deepEqual(visible(frame), nativeFrame(name, '--clip', clip, '--time', String(time), ...flags), flags.join(' '));
    assert.equal(frame.density, how?.scale ?? 1);
  }
});

test("seeds give the command's creatures, people and monsters", async () => {
  const wishes = [[{ body: 'crawler' }, ['--body', 'crawler']], [{ kind: 'monster' }, ['--kind', 'monster']],
    [{ kind: 'person', traits: { hair: 'long' } }, ['--kind', 'person', '--set', 'hair=long']]];
  for (const [options, flags] of wishes) {
    const file = join(folder, 'ada.toml');
    native('new', '-o', file, '--seed', 'семя 7', '--force', ...flags);
    const made = await generate('семя 7', { name: 'ada', ...options });
    assert.equal(made.source, readFileSync(file, 'utf8'));
    assert.deepEqual(visible(made.look().frame('walk', 0.2, { facing: 'down' })), nativeFrame(file, '--clip', 'walk', '--time', '0.2', '--facing', 'down'));
  }
  native('new', '-o', join(folder, 'tom.toml'), '--like', 'cat');
  assert.equal(await sprite.starterSource({ name: 'tom', like: 'cat' }), readFileSync(join(folder, 'tom.toml'), 'utf8'));
});

test('a look is not changed by what becomes of its options', async () => {
  const options = { wear: ['hat'], colors: { fur: 'red' } };
  const look = (await builtin('cat')).look(options);
  options.wear.push('sword');
  options.colors.fur = 'blue';
  const other = look.with({ colors: { ink: '#123456' } });
  assert.deepEqual([other.worn, other.colors.fur, other.colors.ink], [['hat'], '#ff0000', '#123456']);
});

test('a file brings its base, its moves and its pictures, from text or from a folder', async () => {
  const files = {
    'base.toml': 'format = 1\nlike = "cat"\n[[part]]\njoint = "head"\nimage = { file = "art/a b#.png", at = [0, -60], height = 12 }\n',
    'art/a b#.png': readFileSync(stick),
    'nod.toml': MOVES,
  };
  const text = 'format = 1\nname = "kid"\nlike = "base.toml"\nmoves = "nod.toml"\n';
  mkdirSync(join(folder, 'kid/art'), { recursive: true });
  for (const [path, bytes] of Object.entries({ ...files, 'kid.toml': text })) writeFileSync(join(folder, 'kid', path), bytes);
  const file = join(folder, 'kid/kid.toml');
  const expected = nativeFrame(file, '--clip', 'nod', '--time', '0.25');
  for (const kid of [await parseCharacter(text, { files }), await loadCharacter(file), await loadCharacter(pathToFileURL(file))]) {
    assert.deepEqual(visible(kid.look().frame('nod', 0.25)), expected);
    assert.deepEqual(Object.keys(kid.files).sort(), Object.keys(files).sort());
  }
});

test("errors are the command's, with file, line and column", async () => {
  const file = join(folder, 'bad.toml');
  writeFileSync(file, 'format = 1\nlike = "cat"\noutline = "thick"\n[[part]]\njoint = "head"\nimage = "gone.png"\n');
  const error = await loadCharacter(file).catch((thrown) => thrown);
  assert.ok(error instanceof SpriteError);
  assert.deepEqual([error.file, error.line, error.column], [file, 3, 1]);
  assert.deepEqual(error.problems.map(({ line }) => line), [3, 6]);
  assert.ok(nativeProblems('check', file).includes(error.problems[0].text));
  assert.match(error.problems[1].reason, /cannot find 'gone\.png'/);

  const cat = await builtin('cat');
  assert.throws(() => cat.withMoves('format = 1\n[clip.a]\nsecnds = 1', 'a.toml'), { file: 'a.toml', line: 3, reason: /seconds/ });
  await assert.rejects(loadCharacter(join(folder, 'none.toml')), { file: join(folder, 'none.toml'), reason: /cannot read/ });
  await assert.rejects(parseCharacter('format = 1', { files: { '../up.png': '' } }), { file: '../up.png', reason: /inside/ });
  await assert.rejects(builtin('knigt'), { name: 'SpriteError', message: /'knight'/ });
  await assert.rejects(generate('a', { kind: 'person', traits: { hair: 'wrong' } }), /unknown .*'wrong'/);
  const mistakes = [
    [() => cat.look({ colours: {} }), /unknown option 'colours'.*colors/], [() => cat.look({ wear: ['scraf'] }), /scarf/],
    [() => cat.look({ outline: '2' }), /'outline' must be a number/], [() => cat.look({ zoom: 1.5 }), /whole number/],
    [() => cat.look('arctic'), /'options' must be an object/], [() => cat.look().clip('rnu'), /run/],
    [() => cat.look().frame('idle', 0, { scale: NaN }), /'scale' must be from/], [() => cat.look().frame('idle', 0, { facing: 'north' }), /facing 'north'/],
    [() => new sprite.Animator(cat), /must be a look/], [() => new sprite.Crowd({ pageSize: 3 }), /page_size/],
  ];
  for (const [mistake, message] of mistakes) assert.throws(mistake, { name: 'SpriteError', message });
  assert.deepEqual(visible(cat.look().frame()), nativeFrame('cat'));
});

test("drawings in PNG, JPEG and WebP are rigged as by the command, and take corrections", async () => {
  native('anim', 'knight', '-o', join(folder, 'one.webp'), '--scale', '3', '--seconds', '0.01');
  const cases = [[stick, { joints: { hand_far: { x: 168, y: 168 } }, faces: 'left' }, ['--joint', 'hand_far=168,168', '--faces', 'left']],
    [join(source, 'tests/tracing/inputs/paper.jpg'), {}, []], [join(folder, 'one.webp'), {}, []]];
  for (const [index, [picture, options, flags]] of cases.entries()) {
    const file = join(folder, `drawn${index}/kid.toml`);
    native('new', '-o', file, '--from', picture, ...flags);
    const { character, joints, notes } = await traceDrawing(new Blob([readFileSync(picture)]), { name: 'kid', file: picture, ...options });
    assert.equal(character.source, readFileSync(file, 'utf8'));
    assert.deepEqual(visible(character.look().frame('run', 0.1)), nativeFrame(file, '--clip', 'run', '--time', '0.1'));
    assert.match(notes[0], /^Found/);
    if (options.joints) assert.deepEqual(joints.hand_far, options.joints.hand_far);
  }
  const { cutout, overlay, bounds } = await traceDrawing(readFileSync(stick), { previews: true });
  assert.ok(Math.abs(readPng(cutout).width / readPng(cutout).height - bounds.width / bounds.height) < 0.01);
  packaged('new', '-o', join(folder, 'stick.toml'), '--from', stick, '--overlay', join(folder, 'overlay.png'));
  assert.deepEqual(visible(readPng(overlay)), visible(readPng(join(folder, 'overlay.png'))));
  await assert.rejects(traceDrawing('GIF89a...', { file: 'cat.gif' }), { file: 'cat.gif', reason: /save one frame of it as a PNG/ });
});

test('the layers of a drawing are rigged by their names', async () => {
  const boxes = { body: [40, 35, 20, 35], head: [38, 10, 24, 26], 'left arm': [28, 37, 13, 28], 'right arm': [59, 37, 13, 28], 'left leg': [40, 68, 8, 28], 'right leg': [52, 68, 8, 28] };
  const { PNG } = await load('pngjs');
  mkdirSync(join(folder, 'layers'));
  const layers = Object.fromEntries(Object.entries(boxes).map(([name, [left, top, width, height]]) => {
    const png = new PNG({ width: 100, height: 100 });
    for (let at = 0; at < width * height; at++) png.data.set([left * 3, top * 3, 90, 255], 4 * (100 * (top + Math.floor(at / width)) + left + at % width));
    writeFileSync(join(folder, `layers/${name}.png`), PNG.sync.write(png));
    return [`${name}.png`, PNG.sync.write(png)];
  }));
  native('new', '-o', join(folder, 'stacked/kid.toml'), '--from', join(folder, 'layers'));
  assert.equal((await traceDrawing(layers, { name: 'kid' })).character.source, readFileSync(join(folder, 'stacked/kid.toml'), 'utf8'));
});

test('an SVG in Node is refused with advice to use a PNG', async () => {
  await assert.rejects(traceDrawing(readFileSync(join(source, 'docs/tutorial/fox.svg')), { file: 'fox.svg' }), { file: 'fox.svg', reason: /as a PNG/ });
  await assert.rejects(loadCharacter(join(source, 'tests/released/format1/fox.toml')), { line: 12, reason: /as a PNG/ });
});

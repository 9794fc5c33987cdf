// Exports are the native command's, byte for byte.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import test from 'node:test';

import { load, native, packaged, scratchFolder } from './package.js';

const { builtin, catalog, exportAnimation, exportFrame, exportSheet } = await load('libsprite');
const [slime, knight] = await Promise.all([builtin('slime'), builtin('knight')]);
const digest = (bytes) => createHash('sha256').update(bytes).digest('hex');

async function assertSameSheet(looks, options, flags) {
  const out = scratchFolder();
  const written = native('sheet', '-o', out, ...flags.split(' ')).trim().split('\n');
  const { files, reports } = await exportSheet(looks, options);
  assert.deepEqual(files.map(({ path, bytes }) => [path, digest(bytes)]), written.map((file) => [relative(out, file), digest(readFileSync(file))]), flags);
  return reports;
}

function nativeFile(command, extension, flags) {
  const file = join(scratchFolder(), `out.${extension}`);
  native(command, '-o', file, ...flags.split(' '));
  return digest(readFileSync(file));
}

test('sheets in every format', async () => {
  const formats = Object.keys((await catalog()).sheetFormats);
  assert.ok(formats.includes('rpgmaker'));
  for (const format of formats) await assertSameSheet(slime.look(), { format, clips: 'walk', scale: 0.5 }, `slime --format ${format} --clip walk --scale 0.5`);
});

test('sheets with every option', async () => {
  const palette = join(scratchFolder(), 'three.hex');
  writeFileSync(palette, '000000\nffffff\n44aa44\n');
  const [report] = await assertSameSheet([slime.look(), knight.look()],
    { clips: ['hurt'], atlas: 'both', names: ['a', 'b'], height: 24, directions: 4, mirror: true, variants: [2], image: 'webp', quality: 80, fps: 8, shadow: 0.5, maxSize: 512 },
    'slime knight --clip hurt --atlas both --name a --name b --height 24 --directions 4 --mirror --variants 2 --image webp --quality 80 --fps 8 --shadow-opacity 0.5 --max-size 512');
  assert.match(report.text, /to download/);
  assert.ok(report.name === 'both' && report.textureBytes > report.downloadBytes);
  await assertSameSheet(slime.look({ pixel: true, zoom: 2 }),
    { clips: 'hurt', scale: 2, columns: 3, margin: 2, padding: 3, border: 4, extrude: 1, powerOfTwo: true, loose: true, preview: false, flip: true, facing: 'up', frameName: '{clip}/{frame01}' },
    'slime --pixel --zoom 2 --clip hurt --columns 3 --margin 2 --padding 3 --border 4 --extrude 1 --power-of-two --loose --no-preview --flip --facing up --frame-name {clip}/{frame01}');
  await assertSameSheet(knight.look({ portrait: true }), { clips: 'happy', layout: 'strip', image: 'png8' }, 'knight --portrait --clip happy --layout strip --image png8');
  await assertSameSheet(slime.look({ palette: ['#000', '#fff', '#4a4'] }), { clips: 'hurt', scale: 2 }, `slime --palette ${palette} --clip hurt --scale 2`);
  await assertSameSheet(slime.look(), { clips: 'hurt', trim: false, merge: false }, 'slime --clip hurt --no-trim --no-merge');
  const [color] = Object.keys(knight.look({ wear: ['cape'] }).colors).filter((name) => !(name in knight.look().colors));
  await assertSameSheet(knight.look(), { clips: 'hurt', scale: 0.5, separate: ['cape'], itemColors: { [color]: 'teal' } }, `knight --clip hurt --scale 0.5 --separate cape --color ${color}=teal`);
});

test('animations', async () => {
  for (const format of (await catalog()).animationFormats) {
    assert.equal(digest((await exportAnimation(slime.look(), { format, clips: 'hurt' })).bytes), nativeFile('anim', format, 'slime --clip hurt'), format);
  }
  const options = { clips: ['hurt', 'idle'], mix: true, seconds: 0.4, loop: false, columns: 1, padding: 4, background: 'ivory', size: { width: 64, height: 96 }, maxBytes: 10000 };
  const { bytes, width, height } = await exportAnimation([slime.look(), knight.look()], options);
  assert.equal(digest(bytes), nativeFile('anim', 'gif', 'slime knight --clip hurt,idle --mix --seconds 0.4 --once --columns 1 --padding 4 --background ivory --size 64x96 --max-bytes 10000'));
  assert.deepEqual([width, height], [64, 96]);
});

test('single frames, SVG among them', async () => {
  for (const format of (await catalog()).frameFormats) {
    const bytes = await exportFrame(knight.look(), { format, clip: 'run', time: 0.1, facing: 'down_left', height: 80 });
    assert.equal(digest(bytes), nativeFile('frame', format, 'knight --clip run --time 0.1 --facing down_left --height 80'), format);
  }
});

test("a frame with labelled guides is that of the package's command", async () => {
  const file = join(scratchFolder(), 'guides.png');
  packaged('frame', 'slime', '--bones', '--grid', '-o', file);
  assert.equal(digest(await exportFrame(slime.look(), { bones: true, grid: true })), digest(readFileSync(file)));
});

test('progress rises to 1, and throwing from it cancels', async () => {
  const told = [];
  await exportSheet(slime.look(), { clips: ['idle', 'walk'], onProgress: (done) => told.push(done) });
  assert.ok(told.length > 2);
  assert.deepEqual(told, told.toSorted((a, b) => a - b));
  assert.equal(told.at(-1), 1);

  const stop = new Error('stop');
  let calls = 0;
  const onProgress = () => {
    if (++calls >= 2) throw stop;
  };
  await assert.rejects(exportSheet(slime.look(), { onProgress }), (error) => error === stop);
  await assert.rejects(exportAnimation(slime.look(), { onProgress }), (error) => error === stop);
  assert.equal(calls, 3);
  await assertSameSheet(slime.look(), { clips: 'hurt' }, 'slime --clip hurt');
});

test('bad options are refused', async () => {
  await assert.rejects(exportSheet(slime.look(), { format: 'unreal' }), { name: 'SpriteError', message: /godot4/ });
  await assert.rejects(exportSheet(slime.look(), { mirror: true }), /'mirror' has no effect/);
  await assert.rejects(exportSheet(slime.look(), { scale: 2, height: 30 }), /not both/);
  await assert.rejects(exportSheet([]), /at least one/);
  await assert.rejects(exportAnimation(slime.look(), { format: 'mp4' }), /one of gif, webp, apng/);
});

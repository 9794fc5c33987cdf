// What the maker exports is what the native command writes.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { expectCommandRemakesExport, TOM } from './files.js';
import { withMaker } from './maker.js';

test("each engine's zip is what the command shown makes, and the lines shown load files that are in it", () => withMaker(async (maker) => {
  const { page } = maker;
  await maker.pickFromCast('Slime');
  await maker.go('Export');
  await maker.check('64');
  const engines = await page.getByRole('group', { name: 'For an engine' }).locator('label').allInnerTexts();
  assert.ok(['Phaser', 'Godot 4', 'Unity'].every((engine) => engines.includes(engine)));
  let named = 0;
  for (const engine of engines) {
    await maker.check(engine);
    const { name, bytes, paths } = await expectCommandRemakesExport(maker);
    assert.match(await page.locator('.file-name').innerText(), new RegExp(`^${name} ${Math.round(bytes.length / 1000)} kB$`));
    await page.getByRole('heading', { name: `Load it in ${engine}` }).waitFor();
    const lines = (await page.getByRole('group', { name: 'Lines that load it' }).allInnerTexts()).join();
    for (const [file] of lines.matchAll(/slime[\w.]*\.\w+(?=")/g)) {
      assert.ok(paths.includes(`assets/${file}`), `${engine} loads ${file}`);
      named++;
    }
  }
  assert.ok(named >= 8);
}));

test('a party with gear, a skin and two of one name goes in one zip, as pixel art in four directions', () => withMaker(async (maker) => {
  await maker.dress('Role', 'Guard');
  await maker.open({ 'tom.toml': TOM });
  await maker.press('Add another');
  await maker.message();
  await maker.dress('Skins', 'Arctic');
  await maker.dress('Tool', 'Sword', 'Gear');
  await maker.press('Pixel art');
  await maker.go('Export');
  for (const option of ['Godot 4', '24', '4 ways', 'The whole party']) await maker.check(option);
  await maker.check('Combat', 'checkbox');
  await maker.page.getByRole('checkbox', { name: 'Basic' }).uncheck();
  const { command, paths } = await expectCommandRemakesExport(maker);
  assert.equal(paths.filter((path) => path.endsWith('.tscn')).length, 3);
  assert.match(command.split('\n')[2], /--directions 4 --clip combat --name Tom-2 --pixel --skin arctic --wear sword$/);
}));

test('a GIF and a sticker are what the command shown makes', () => withMaker(async (maker) => {
  await maker.pickFromCast('Slime');
  await maker.go('Export');
  await maker.check('GIF');
  await maker.page.getByRole('combobox', { name: 'Move' }).selectOption('jump');
  const gif = await expectCommandRemakesExport(maker);
  assert.deepEqual([gif.name, gif.bytes.toString('latin1', 0, 6)], ['slime.gif', 'GIF89a']);
  assert.match(gif.command, /--clip jump/);
  await maker.check('Sticker');
  // Each release of libwebp has bytes of its own for a large animation, and the native command uses the system's.
  const sticker = await expectCommandRemakesExport(maker, { packaged: true });
  assert.match(await maker.page.locator('.contents').innerText(), /slime\.webp: 512 × 512 pixels/);
  assert.ok(sticker.bytes.length <= 500_000);
}));

test('a long export shows its progress while the page goes on, and a cancel ends its worker', () => withMaker(async (maker) => {
  const { page } = maker;
  await maker.go('Export');
  for (const option of ['256', '8 ways']) await maker.check(option);
  for (const group of ['Combat', 'Platforming', 'Life']) await maker.check(group, 'checkbox');
  await page.waitForFunction(() => document.querySelector('progress')?.value > 0);
  const before = await maker.picture();
  await maker.button('Turn left').click();
  await maker.pictureAfter(before);

  const ended = Promise.any(page.workers().map((worker) => new Promise((resolve) => worker.once('close', resolve))));
  await maker.button('Cancel').click();
  await ended;
  assert.equal(await page.getByRole('alert').innerText(), 'The export was cancelled.');
  assert.equal(await maker.button('Download').count(), 0);
  await maker.check('GIF');
  await maker.check('64');
  await expectCommandRemakesExport(maker);
}));

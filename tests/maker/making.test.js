// Choosing, dressing and trying a character, and editing its file.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { shell, TOM, unpacked } from './files.js';
import { PHONE, until, withMaker } from './maker.js';

const valueOf = (key, text) => new RegExp(`^${key} = "(.*?)"`, 'm').exec(text)?.[1];

test('it opens on a character that is already moving', () => withMaker(async (maker) => {
  const first = await maker.picture();
  assert.notEqual(await maker.pictureAfter(first), first);
  assert.match(await maker.canvas.getAttribute('aria-label'), /: walk, facing down right$/);
  assert.equal(await maker.party.count(), 1);
}, { moving: true }));

test('a choice replaces a character that was only chosen, and never one that was worked on', () => withMaker(async (maker) => {
  await maker.pickFromCast('Knight');
  await maker.pickFromCast('Cat');
  assert.equal(await maker.party.count(), 1);
  await maker.name.fill('Tom');
  await maker.settled();
  await maker.pickFromCast('Dog');
  assert.equal(await maker.party.count(), 2);
  await maker.party.first().click();
  const text = await maker.text();
  assert.deepEqual([valueOf('name', text), valueOf('like', text)], ['Tom', 'cat']);
}));

test('a roll is what the command makes of its seed, and keeps the traits that are locked', () => withMaker(async (maker) => {
  const { page } = maker;
  const variations = page.getByRole('group', { name: 'Variations' }).getByRole('button');
  const pick = async (at) => {
    await variations.nth(at).click();
    await variations.nth(at).and(page.locator('[aria-pressed="true"]')).waitFor();
    return maker.text();
  };
  await page.getByLabel('Seed').fill('mill');
  for (const [label, kind] of [['Creatures', 'creature'], ['Monsters', 'monster'], ['People', 'person']]) {
    await maker.check(label);
    const text = await pick(1);
    const file = `${valueOf('name', text)}.toml`;
    assert.equal(text, shell(`sprite new --seed 'mill 2' --kind ${kind} -o ${file} >/dev/null; cat ${file}`));
  }
  const first = await maker.text();
  await page.getByText('Lock traits to keep').click();
  for (const trait of [/^Role /, /^Hair (?!colour)/]) await page.getByRole('checkbox', { name: trait }).check();
  await maker.press('Roll again');
  for (const at of [0, 2]) {
    const text = await pick(at);
    assert.notEqual(text, first);
    for (const trait of ['role', 'hair']) assert.equal(valueOf(trait, text), valueOf(trait, first) ?? assert.fail(`it has no ${trait}`));
  }
}));

test('each change shows on the stage, and undo and redo step through them', () => withMaker(async (maker) => {
  const changes = [
    () => maker.dress('Role', 'Mage'),
    () => maker.dress('Shape', '× 1.6', 'Head'),
    () => maker.dress('Temperament', 'Heavy'),
  ];
  const steps = [{ text: await maker.text(), picture: await maker.picture() }];
  for (const change of changes) {
    await change();
    const text = await maker.text();
    assert.notEqual(text, steps.at(-1).text);
    steps.push({ text, picture: await maker.pictureAfter(steps.at(-1).picture) });
  }
  assert.deepEqual(['role', 'temperament'].map((key) => valueOf(key, steps.at(-1).text)), ['mage', 'heavy']);
  assert.notEqual(valueOf('hat', steps[1].text), valueOf('hat', steps[0].text), 'a role brings its own clothes');
  assert.equal(valueOf('hair', steps[1].text), valueOf('hair', steps[0].text));
  for (const { text, picture } of steps.toReversed().slice(1)) {
    await maker.press('Undo');
    assert.equal(await maker.text(), text);
    await until(() => maker.picture(), (now) => now === picture);
  }
  assert.ok(await maker.button('Undo').isDisabled());
  await maker.press('Redo');
  await maker.page.keyboard.press('Control+Shift+Z');
  assert.equal(await maker.text(), steps[2].text);
}));

test('the controls write to the file and keep every comment, and typing moves the controls', () => withMaker(async (maker) => {
  const { page } = maker;
  await maker.open({ 'tom.toml': TOM });
  await maker.name.fill('Tim');
  await maker.openSection('Palette');
  await page.getByLabel('Fur', { exact: true }).fill('#336699');
  assert.equal(await page.locator('details').getByLabel('Ring', { exact: true }).count(), 1, 'a colour that does not show is folded away');
  await maker.dress('Shape', '× 1.25', 'Head');
  const edited = `${TOM.replace('"Tom"', '"Tim"').replace('#f2a541', '#336699')}\n[proportions]\nhead = 1.25\n`;
  assert.equal(await maker.text(), edited);

  await maker.go('File');
  assert.equal(await maker.editor.locator('.cm-line', { hasText: 'fur =' }).innerText(), 'fur = "#336699" # the ginger');
  await maker.editor.press('Control+End');
  await page.keyboard.type('legs = 1.4 # long');
  await maker.openSection('Shape');
  await maker.settled();
  assert.equal(await maker.tile('Legs', '× 1.4').getAttribute('aria-pressed'), 'true');
  await maker.dress('Shape', '× 0.8', 'Legs');
  assert.equal(await maker.text(), `${edited}legs = 0.8 # long`);
}));

test("the library's errors show at their lines, and the last good picture stays", () => withMaker(async (maker) => {
  const { page } = maker;
  await maker.open({ 'tom.toml': TOM });
  await maker.go('File');
  await maker.editor.press('Control+End');
  await page.keyboard.insertText('[gait]\npace = 99\nstride = "long"\n');
  await maker.settled();
  const problems = page.getByRole('status', { name: 'Problems' }).getByRole('button');
  const reported = shell('sprite check Tom.toml 2>&1 || true', unpacked(await maker.save())).matchAll(/Tom\.toml:(\d+):\d+: (.*)/g);
  const expected = [...reported].map(([, line, reason]) => `Line ${line}: ${reason}`);
  assert.deepEqual(expected.map((text) => text.split(':')[0]), ['Line 12', 'Line 13']);
  assert.deepEqual(await problems.allInnerTexts(), expected);
  assert.deepEqual(await page.locator('.cm-line:has(.cm-lintRange-error)').allInnerTexts(), ['pace = 99', 'stride = "long"']);
  await problems.first().click();
  assert.equal(await page.locator('.cm-activeLine').innerText(), 'pace = 99');
  assert.equal(await maker.canvas.getAttribute('data-empty'), 'false');

  await maker.go('Dress');
  await maker.press('Undo the last change');
  assert.equal(await maker.text(), TOM);
}));

test('every move and facing can be seen, frame by frame, with sockets and boxes, and as pixel art', () => withMaker(async (maker) => {
  const { page } = maker;
  await maker.pickFromCast('Knight');
  await maker.go('Try');
  const offered = await page.getByRole('group', { name: / moves$/ }).filter({ has: page.locator('.tile') }).locator('.caption').allInnerTexts();
  const listed = JSON.parse(shell('sprite sheet knight --clip all --scale 0.1 -o . >/dev/null 2>&1; cat knight.json'));
  const clips = Object.keys(listed.animations).map((name) => name.replace('knight/', '').replaceAll('_', ' '));
  assert.deepEqual(offered.map((label) => label.toLowerCase()).sort(), clips.sort());
  assert.equal(await page.getByRole('group', { name: 'Facing', exact: true }).getByRole('button').count(), 8);

  const steps = [
    () => maker.tile('Facing', 'Up left').click(),
    () => maker.tile('Basic moves', 'Attack').click().then(() => page.getByRole('slider', { name: 'Frame' }).press('Home')),
    () => page.getByRole('slider', { name: 'Frame' }).fill('5'),
    () => maker.check('Sockets', 'checkbox'),
    () => maker.check('Boxes', 'checkbox'),
    () => maker.press('Pixel art'),
  ];
  let picture = await maker.picture();
  for (const step of steps) {
    await step();
    picture = await maker.pictureAfter(picture);
  }
  assert.equal(await maker.canvas.getAttribute('aria-label'), 'knight: attack, facing up left');
  assert.match(await page.locator('.scrubber').innerText(), /Frame 5 of \d+.*hit/s);
}));

const doing = (maker, pattern) => until(() => maker.canvas.getAttribute('aria-label'), (label) => pattern.test(label));

test('in the yard the keys walk and run, and an attack lands', () => withMaker(async (maker) => {
  const { keyboard } = maker.page;
  await maker.go('Try');
  await maker.check('Yard');
  await doing(maker, /: idle/);
  // The ranger's arrow flies along the row in which a partner stands.
  assert.equal(await maker.stage.getByLabel('Hits').innerText(), '0 hits');
  await keyboard.press('Space');
  await maker.stage.getByText('1 hit', { exact: true }).waitFor();
  await keyboard.down('ArrowLeft');
  await doing(maker, /: walk, facing left/);
  await keyboard.down('Shift');
  await doing(maker, /: run, facing left/);
  await keyboard.up('ArrowLeft');
  await doing(maker, /: idle, facing left/);
}));

test('in the yard a touch sends it there, and a button attacks', () => withMaker(async (maker) => {
  await maker.go('Try');
  await maker.check('Yard');
  await doing(maker, /: idle/);
  await maker.button('Attack').tap();
  await maker.stage.getByText('1 hit', { exact: true }).waitFor();
  const { height } = await maker.canvas.boundingBox();
  await maker.canvas.tap({ position: { x: 40, y: 0.7 * height } });
  await doing(maker, /: idle, facing (\w+ )?left/);
}, { viewport: PHONE, hasTouch: true, isMobile: true }));

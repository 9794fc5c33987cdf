// Every screen has labelled controls, fits its width, and works from the keyboard.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { fromRepository } from './files.js';
import { PHONE, WIDE, withMaker } from './maker.js';

const AXE = fromRepository('tools/maker/node_modules/axe-core/axe.min.js').toString();

/** Each leaves the page in a state to check. */
const VIEWS = {
  choose: (maker) => maker.page.getByText('Lock traits to keep').click(),
  dress: (maker) => maker.openSection('Hair'),
  palette: (maker) => maker.openSection('Palette').then(() => maker.page.getByText('Colours that do not show').click()),
  shape: (maker) => maker.openSection('Shape'),
  moves: (maker) => maker.go('Try'),
  yard: (maker) => maker.check('Yard'),
  file: (maker) => maker.go('File').then(() => maker.editor.waitFor()),
  export: (maker) => maker.go('Export').then(() => maker.check('64')).then(() => maker.button('Download').waitFor()),
  invitation: (maker) => maker.go('Drawing'),
  joints: (maker) => maker.button('Try an example').click().then(() => maker.button('Head').waitFor()),
  dialog: (maker) => maker.press('Save and share'),
};

for (const viewport of [WIDE, PHONE]) {
  test(`at ${viewport.width} pixels, axe finds no fault on any screen, and nothing sticks out`, () => withMaker(async (maker) => {
    const { page } = maker;
    await page.evaluate(AXE);
    for (const [view, reach] of Object.entries(VIEWS)) {
      await reach(maker);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'], preload: false }));
      assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${view}, ${id}: ${html}`)), []);
      const tooWide = await page.locator('html, .header, .panel, .scroll, dialog').evaluateAll((all) =>
        all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className || each.tagName));
      assert.deepEqual(tooWide, [], view);
    }
  }, { viewport }));
}

test('the keyboard alone chooses, dresses, edits and exports a character', () => withMaker(async (maker) => {
  const { page, page: { keyboard } } = maker;
  const MOST_STOPS = 150;
  const tabTo = async (target, key = 'Tab') => {
    const element = await target.elementHandle();
    for (let stops = 0; !await element.evaluate((each) => each === document.activeElement); stops++) {
      assert.ok(stops < MOST_STOPS, `${key} does not reach ${target}`);
      await keyboard.press(key);
    }
  };
  const enter = (target, key) => tabTo(target, key).then(() => keyboard.press('Enter')).then(() => maker.settled());
  const open = (screen) => enter(maker.button(screen, page.getByRole('navigation', { name: 'Screens' })), 'Shift+Tab');

  await tabTo(page.getByRole('radio', { name: 'People' }));
  await tabTo(page.getByRole('radio', { name: 'The cast' }), 'ArrowRight');
  await tabTo(page.getByRole('group', { name: 'The cast' }).getByRole('button').first());
  await enter(maker.tile('The cast', 'Cat'), 'ArrowRight');
  await page.getByRole('img', { name: /^cat: / }).waitFor();
  await open('Dress');
  await enter(maker.tile('Skins', 'Arctic'));
  await open('File');
  await tabTo(maker.editor);
  await keyboard.type('# By keys\n');
  await open('Export');
  await tabTo(maker.button('Download'));
  const [download] = await Promise.all([page.waitForEvent('download'), keyboard.press('Enter')]);
  assert.equal(download.suggestedFilename(), 'cat-json.zip');
  assert.match(await maker.text(), /^# By keys\n# Draw it with: --skin arctic\n/);
}));

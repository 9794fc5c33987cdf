// Bringing a drawing, and correcting what was found in it.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { expectCommandRemakesExport, filesIn, fromRepository, newFolder, shell, unpacked } from './files.js';
import { withMaker } from './maker.js';

const STICK = fromRepository('docs/drawings/stick.png');

async function rigged(maker) {
  await maker.button('Head').waitFor();
  await maker.settled();
}

async function savedFile(maker, name) {
  return readFileSync(join(unpacked(await maker.save()), name), 'utf8');
}

const jointIn = (text, name) => JSON.parse(new RegExp(`^${name} = (\\[.*?\\])`, 'm').exec(text)[1]);

/** Drops or pastes a file, as the browser does for one from outside the page. */
function send(maker, type, name, bytes) {
  return maker.page.evaluate(([type, name, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], name));
    const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    document.body.dispatchEvent(type === 'drop' ? new DragEvent(type, options) : new ClipboardEvent(type, options));
  }, [type, name, [...bytes]]);
}

test('a drawing is rigged as the command rigs it, and a dragged joint reaches the figure, its file and its export', () => withMaker(async (maker) => {
  const { page } = maker;
  await maker.go('Drawing');
  await maker.give({ 'stick.png': STICK }, 'Choose a picture');
  await rigged(maker);
  const [saved, native] = [unpacked(await maker.save()), newFolder()];
  writeFileSync(join(native, 'stick.png'), STICK);
  shell('sprite new -o stick.toml --from stick.png', native);
  assert.deepEqual(filesIn(saved), ['stick-figure.png', 'stick.toml']);
  for (const file of filesIn(saved)) assert.ok(readFileSync(join(saved, file)).equals(readFileSync(join(native, file))), file);
  assert.equal(await maker.button('Pause').count(), 1);

  await maker.press('Pause');
  const [before, picture] = [await savedFile(maker, 'stick.toml'), await maker.picture()];
  const centre = async (name) => maker.button(name).boundingBox().then(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
  const [hand, elbow] = [await centre('Hand far'), await centre('Elbow far')];
  await page.mouse.move(...hand);
  await page.mouse.down();
  await page.mouse.move((hand[0] + elbow[0]) / 2, (hand[1] + elbow[1]) / 2, { steps: 4 });
  await maker.pictureAfter(picture);
  await page.mouse.up();
  const after = await savedFile(maker, 'stick.toml');
  for (const axis of [0, 1]) {
    const halfway = (jointIn(before, 'hand_far')[axis] + jointIn(before, 'elbow_far')[axis]) / 2;
    assert.ok(Math.abs(jointIn(after, 'hand_far')[axis] - halfway) <= 1, after);
  }
  assert.equal(after.replace(/^hand_far = .*/m, ''), before.replace(/^hand_far = .*/m, ''));

  // The far shoulder's handle lies over the near one's.
  await page.mouse.click(...await centre('Arm near'));
  await page.keyboard.press('ArrowUp');
  const moved = await savedFile(maker, 'stick.toml');
  assert.ok(jointIn(moved, 'arm_near')[1] < jointIn(after, 'arm_near')[1]);
  await maker.stored();
  await maker.reload();
  assert.equal(await savedFile(maker, 'stick.toml'), moved);
  await maker.go('Export');
  await maker.check('64');
  await expectCommandRemakesExport(maker);
}));

test('a drawing can be dropped or pasted, its guess corrected, and its saved zip opened again', () => withMaker(async (maker) => {
  await send(maker, 'drop', 'dropped.png', STICK);
  await rigged(maker);
  assert.equal(await maker.name.inputValue(), 'dropped');
  await send(maker, 'paste', 'pasted.png', STICK);
  await maker.party.nth(2).waitFor();
  await rigged(maker);
  await maker.name.fill('Sam');
  await maker.settled();
  await maker.page.getByRole('radio', { name: 'No limbs' }).click();
  await maker.button('Hand far').waitFor({ state: 'detached' });
  const text = await savedFile(maker, 'Sam.toml');
  assert.match(text, /^body = "blob"/m);

  const zip = await maker.save();
  await maker.open({ [zip.name]: zip.bytes });
  assert.equal(await maker.party.count(), 4);
  assert.equal(await savedFile(maker, 'Sam.toml'), text);
  await maker.button('Save and share').click();
  assert.match(await maker.page.getByRole('dialog').innerText(), /do not fit in a link/);
}));

test('a photo from the camera is rigged, and the camera is let go', () => withMaker(async (maker) => {
  await maker.go('Drawing');
  await maker.press('Take a photo');
  await maker.button('Take the photo').click();
  await rigged(maker);
  assert.match(await savedFile(maker, 'photo.toml'), /^body = "biped"/m);
  assert.equal(await maker.page.evaluate(() => window.film.getTracks()[0].readyState), 'ended');
}, {
  // A camera that sees the stick figure.
  prepare: (page) => page.addInitScript((bytes) => {
    navigator.mediaDevices.getUserMedia = async () => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
      setInterval(() => canvas.getContext('2d').drawImage(picture, 0, 0), 100);
      return (window.film = canvas.captureStream());
    };
  }, [...STICK]),
}));

test('an SVG is rigged and exported in workers, and its scripts and links do nothing', () => withMaker(async (maker) => {
  const elsewhere = new URL('/elsewhere', maker.address);
  const active = `<script>document.title = 'ran'</script><style>@import url(${elsewhere}.css);</style></svg>`;
  await maker.give({ 'tee.svg': fromRepository('tests/tracing/inputs/tpose.svg').toString().replace('</svg>', active) });
  await rigged(maker);
  await maker.go('Export');
  await maker.check('GIF');
  assert.equal((await maker.download('Download')).name, 'tee.gif');
  assert.notEqual(await maker.page.title(), 'ran');
  const loaded = await maker.page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  assert.deepEqual(loaded.filter((address) => address.endsWith('.wasm')), []);
}));

test("what is no drawing gets the library's reason, and changes nothing", () => withMaker(async (maker) => {
  const before = await maker.text();
  await maker.give({ 'cut.png': STICK.subarray(0, 200) });
  assert.match(await maker.page.getByRole('alert').innerText(), /^cut\.png: \w+/);
  await maker.press('Back');
  assert.deepEqual([await maker.party.count(), await maker.text()], [1, before]);
}));

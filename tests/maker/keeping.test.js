// Work survives reloads, other tabs, links, bad files and full storage.

import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';

import { expectCommandRemakesExport, filesIn, fromRepository, shell, TOM, unpacked } from './files.js';
import { withMaker } from './maker.js';

/** The form of a link, which later releases must still open. */
const linkTo = (maker, text) => `${maker.address}#character=${deflateSync(text).toString('base64url')}`;

/** Writes records to the maker's database, as another release would. Returns all of its keys. */
function writeRecords(page, records) {
  return page.evaluate((records) => new Promise((resolve, reject) => {
    const opening = indexedDB.open('libsprite-maker');
    opening.onupgradeneeded = () => opening.result.createObjectStore('party');
    opening.onerror = reject;
    opening.onsuccess = () => {
      const store = opening.result.transaction('party', 'readwrite').objectStore('party');
      for (const [key, record] of Object.entries(records)) store.put(record, key);
      const keys = store.getAllKeys();
      store.transaction.oncomplete = () => resolve(keys.result);
    };
  }), records);
}

async function limitStorage(page, quotaSize) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(page.url()).origin, quotaSize });
}

test('the party survives a reload, faults and all, and saves as files that the command and the maker open', () => withMaker(async (maker) => {
  await maker.name.fill('Robin');
  const robin = await maker.text();
  await maker.open({ 'tom.toml': TOM });
  const zip = await maker.save('Save the whole party');
  await maker.go('File');
  await maker.editor.press('Control+End');
  await maker.page.keyboard.insertText('half a thou');
  await maker.stored();
  await maker.reload();
  assert.equal(await maker.party.count(), 2);
  assert.equal(await maker.button('The file has 1 problem').count(), 1);
  assert.equal(await maker.text(), `${TOM}half a thou`);
  await maker.party.first().click();
  assert.equal(await maker.text(), robin);

  const folder = unpacked(zip);
  assert.deepEqual(filesIn(folder).map((file) => readFileSync(join(folder, file), 'utf8')), [robin, TOM]);
  shell('sprite check Robin.toml Tom.toml', folder);
  await maker.give({ [zip.name]: zip.bytes });
  assert.equal(await maker.message(), 'Opened Robin, Tom.');
}));

test("this release's records open, and those of a later one are left alone", () => withMaker(async (maker) => {
  assert.match(await maker.message(), /from a newer maker/);
  assert.deepEqual([await maker.party.count(), await maker.text()], [1, TOM]);
  await maker.name.fill('Tim');
  await maker.stored();
  assert.deepEqual(await writeRecords(maker.page, {}), ['current', 'files/a', 'text/a', 'text/b']);
}, {
  prepare: (page) => writeRecords(page, { 'text/a': { version: 1, source: TOM, untouched: false }, 'files/a': { files: {} }, 'text/b': { version: 2 }, current: 'b' }),
}));

test('files open together with the files that they name', () => withMaker(async (maker) => {
  const fox = Object.fromEntries(['fox.toml', 'fox.svg'].map((name) => [name, fromRepository(`tests/released/format1/${name}`)]));
  await maker.give({ 'fox.toml': fox['fox.toml'] });
  assert.match(await maker.message(), /^fox\.toml has problems.*fox\.svg/s);
  await maker.open(fox);
  await maker.open({ 'tom.toml': TOM, 'kit.toml': 'format = 1\nname = "Kit"\nlike = "tom.toml"\n' });
  assert.deepEqual([await maker.party.count(), await maker.name.inputValue()], [3, 'Kit']);
}));

test('a link holds the whole character, and opening one adds to the party in every tab', () => withMaker(async (maker) => {
  await maker.open({ 'tom.toml': TOM });
  await maker.dress('Tool', 'Sword', 'Gear');
  const [sent, link] = [await maker.text(), await maker.link()];
  await maker.name.fill('Tom the Second');
  await maker.stored();
  const mine = await maker.text();

  const other = await maker.newTab(link);
  await other.party.nth(2).waitFor();
  assert.equal(await other.text(), sent);
  assert.equal(other.page.url(), maker.address);
  await other.stored();
  await other.page.close();
  await maker.party.nth(2).waitFor();
  assert.equal(await maker.text(), mine);

  await maker.visit(linkTo(maker, TOM));
  assert.equal(await maker.message(), 'Added Tom from the link.');
  await maker.stored();
  await maker.reload();
  const texts = [];
  for (const member of (await maker.party.all()).slice(1)) texts.push(await member.click().then(() => maker.text()));
  assert.deepEqual(texts, [mine, sent, TOM]);
}));

test('a bad file or link gets a message, and loses nothing', () => withMaker(async (maker) => {
  await maker.name.fill('Robin');
  const before = await maker.text();
  const attempts = [
    [() => maker.give({ 'tom.toml': TOM.replace('"cat"', '"cot"') }), /^tom\.toml has problems, so it was not opened\.\s+Line 4: .*cot/],
    [() => maker.give({ 'noise.toml': Buffer.from([0xff, 0, 0xfe, 1]) }), /^noise\.toml has problems/],
    [() => maker.give({ 'party.zip': 'PK and no more' }), /party\.zip is damaged, or is not a zip file/],
    [() => maker.visit(linkTo(maker, TOM).slice(0, -9)), /^This link is damaged, or was cut short/],
    [() => maker.visit(`${maker.address}#character=%%%`), /^This link is damaged/],
    [() => maker.visit(linkTo(maker, '#'.repeat(5 * 2 ** 20))), /^This link is damaged/],
    [() => maker.visit(linkTo(maker, 'format = 99\n')), /^The character in this link has problems.*Line 1: /s],
  ];
  for (const [attempt, message] of attempts) {
    await attempt();
    assert.match(await maker.message(), message);
  }
  await maker.stored();
  await maker.reload();
  assert.deepEqual([await maker.party.count(), await maker.text()], [1, before]);
}));

test('when storage is full it says so, keeps what was stored, offers files, and catches up once there is room', () => withMaker(async (maker) => {
  const { page } = maker;
  await maker.stored();
  const large = `${TOM}# ${randomBytes(600_000).toString('base64')}\n`;
  await maker.open({ 'tom.toml': large });
  assert.match(await page.getByRole('alert').innerText(), /^This browser's storage is full/);
  const folder = unpacked(await maker.download('Save the party'));
  assert.ok(readFileSync(join(folder, 'Tom.toml'), 'utf8') === large);
  const other = await maker.newTab();
  assert.deepEqual([await other.party.count(), await other.name.inputValue()], [1, filesIn(folder).find((file) => file !== 'Tom.toml').replace('.toml', '')]);
  await other.page.close();

  await limitStorage(page, 100_000_000);
  await maker.party.first().click();
  await maker.stored();
  assert.equal(await page.getByRole('alert').count(), 0);
  await maker.reload();
  assert.equal(await maker.party.count(), 2);
}, { prepare: (page) => limitStorage(page, 200_000) }));

test('text from a file or a link stays text', () => withMaker(async (maker) => {
  const { page } = maker;
  const name = "<b id=made>'$(touch x)";
  const markup = '<img id=made src=/made>';
  await maker.visit(linkTo(maker, `# ${markup}\nformat = 1\nname = "${name}"\nlike = "slime"\n[skin."${markup}"]\n[clip."<i id=made>"]\nlike = "idle"\n`));
  assert.equal(await maker.message(), `Added ${name} from the link.`);
  await maker.give({ [`${name}.toml`]: `format = 1\n"${markup}" = 1\n` });
  assert.ok((await maker.message()).includes(markup));
  await maker.dress('Skins', markup);
  for (const [screen, text] of [['Dress', markup], ['Try', '<i id=made>'], ['File', `# ${markup}`], ['Export', name]]) {
    await maker.go(screen);
    await page.locator('.panel').getByText(text).first().waitFor();
    assert.equal(await page.locator('#made').count(), 0);
  }
  await expectCommandRemakesExport(maker);
}));

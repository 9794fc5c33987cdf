// The built maker in Chromium, and the steps that a user takes in it.
//
// The site is served from a folder below the root, by a server that knows nothing of it. Every test fails if the page logs
// an error, or asks for anything outside that folder.

import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';

import { onPage, root } from '../engines/browser.js';
import { HANG_SECONDS } from '../engines/hang.js';

assert.ok(process.env.SPRITE_MAKER, 'these tests are run by tests/maker/run.sh');
const FOLDER = 'games/tools/maker';
mkdirSync(join(root, FOLDER, '..'), { recursive: true });
symlinkSync(process.env.SPRITE_MAKER, join(root, FOLDER));

/** Side by side, as on a wide screen, with fewer thumbnails to draw. */
const SMALL = { width: 1000, height: 600 };
export const WIDE = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };

class Maker {
  constructor(page, address) {
    Object.assign(this, { page, address });
    this.stage = page.getByRole('region', { name: 'Stage' });
    this.canvas = this.stage.locator('canvas');
    this.name = this.stage.getByLabel('Name', { exact: true });
    this.party = page.getByRole('region', { name: 'Party' }).locator('[aria-pressed]');
    this.editor = page.getByRole('textbox', { name: 'Character file' });
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  /** A thumbnail in the grid with that label. */
  tile(group, name) {
    return this.button(name, this.page.getByRole('group', { name: group, exact: true }));
  }

  /** Waits until the stage has every change so far. */
  async settled() {
    await this.page.locator('.stage[aria-busy="false"]').waitFor();
  }

  /** Waits until the browser has stored every change so far. */
  async stored() {
    await this.settled();
    await this.page.locator('[data-saving="saved"]').waitFor();
  }

  async visit(address = this.address) {
    await this.page.goto(address);
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  /** Another tab of the same browser. */
  async newTab(address) {
    const other = new Maker(await this.page.context().newPage(), this.address);
    await other.visit(address);
    return other;
  }

  async go(screen) {
    await this.button(screen, this.page.getByRole('navigation', { name: 'Screens' })).click();
  }

  async press(name, within) {
    await this.button(name, within).click();
    await this.settled();
  }

  async check(name, role = 'radio') {
    await this.page.getByRole(role, { name, exact: true }).check();
  }

  async pickFromCast(name) {
    await this.go('Choose');
    await this.check('The cast');
    await this.tile('The cast', name).click();
    await this.tile('The cast', name).and(this.page.locator('[aria-pressed="true"]')).waitFor();
    await this.settled();
  }

  async openSection(name) {
    await this.go('Dress');
    // Its button also tells what is chosen. "Hair" comes after "Hair colour".
    await this.page.getByRole('navigation', { name: 'What to change' }).getByRole('button', { name: new RegExp(`^${name}\\b`) }).last().click();
  }

  /** `group` is the label of the section's grid. */
  async dress(section, choice, group = section) {
    await this.openSection(section);
    await this.press(choice, this.page.getByRole('group', { name: group, exact: true }));
  }

  /** Gives `files`, which are contents by their names, to the file chooser that a button opens. */
  async give(files, button = 'Open') {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.button(button).click()]);
    await chooser.setFiles(Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })));
  }

  /** Waits for the next message, dismisses it, and returns its text. */
  async message() {
    const text = await until(() => this.page.evaluate(() => window.messages.shift()));
    await this.page.locator('.notices').evaluate((notices) => notices.querySelector('[aria-label="Dismiss"]')?.click());
    await this.settled();
    return text;
  }

  async open(files) {
    await this.give(files);
    assert.match(await this.message(), /^Opened /);
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(button).click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async #inDialog(action) {
    await this.settled();
    await this.button('Save and share').click();
    const result = await action();
    await this.button('Close').click();
    return result;
  }

  save(button = 'Save this character') {
    return this.#inDialog(() => this.download(button));
  }

  /** The file of the current character, which must have no pictures. */
  async text() {
    return (await this.save()).bytes.toString();
  }

  link() {
    return this.#inDialog(() => this.page.getByRole('group', { name: 'Link to this character' }).innerText());
  }

  /** A digest of what the stage shows, once it shows something. */
  picture() {
    return this.canvas.evaluate(async (canvas) => {
      for (;; await new Promise(requestAnimationFrame)) {
        const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        context.drawImage(canvas, 0, 0);
        const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
        if (data.some(Boolean)) return new Uint8Array(await crypto.subtle.digest('SHA-1', data)).join();
      }
    });
  }

  /** Waits until the stage shows something else than `before`, and returns that. */
  async pictureAfter(before) {
    return until(() => this.picture(), (picture) => picture !== before);
  }
}

/** Runs in the page. Good news goes by itself after a while, so each message is noted as it comes. */
function noteMessages() {
  window.messages = [];
  new MutationObserver((changes) => {
    const notices = changes.flatMap(({ target, addedNodes }) => (target.className === 'notices' ? [...addedNodes] : []));
    window.messages.push(...notices.map((notice) => notice.innerText));
  }).observe(document, { childList: true, subtree: true });
}

/** Asks until the answer passes, and returns that answer. */
export async function until(ask, passes = Boolean) {
  for (const start = performance.now(); ; await new Promise((resolve) => setTimeout(resolve, 30))) {
    const answer = await ask();
    if (passes(answer)) return answer;
    assert.ok(performance.now() - start < 1000 * HANG_SECONDS, `it hangs on ${answer}`);
  }
}

/**
 * Runs `action` on the maker, in a browser that has never seen it. Unless it is `moving`, the browser asks for reduced motion,
 * which holds the stage on one frame. `prepare` gets the page before the maker loads. The other options are those of `onPage`.
 */
export function withMaker(action, { viewport = SMALL, moving = false, prepare, ...options } = {}) {
  return onPage(viewport, async (page) => {
    const address = new URL(`${FOLDER}/`, page.url()).href;
    const strays = [];
    await page.context().route((url) => !url.href.startsWith(address), (route) => {
      strays.push(route.request().url());
      return route.abort();
    });
    await page.addInitScript(noteMessages);
    await prepare?.(page);
    const maker = new Maker(page, address);
    await maker.visit();
    await action(maker);
    assert.deepEqual(strays, []);
  }, { reducedMotion: moving ? 'no-preference' : 'reduce', ...options });
}

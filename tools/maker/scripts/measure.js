// Prints the figures of docs/maker.md. Usage: node measure.js SITE_FOLDER

import { loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';

import { atRest, browse, button } from './browsing.js';

const RUNS = 5;
const SVG = fileURLToPath(new URL('../../../docs/tutorial/fox.svg', import.meta.url));

/** Runs in the page. It notes each picture that reaches the stage, the last input, and each task of 50 ms or more. */
function watch() {
  const seen = window.seen = { pictures: [], input: 0, tasks: [0] };
  const show = ImageBitmapRenderingContext.prototype.transferFromImageBitmap;
  ImageBitmapRenderingContext.prototype.transferFromImageBitmap = function (bitmap) {
    show.call(this, bitmap);
    seen.pictures.push(performance.now());
  };
  for (const type of ['pointerup', 'keydown']) addEventListener(type, ({ timeStamp }) => (seen.input = timeStamp), true);
  new PerformanceObserver((list) => seen.tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' });
}

const figures = {};
const note = (name, milliseconds) => (figures[name] ??= []).push(milliseconds);

/** The stage must be paused, so that its next picture is the edited one. */
async function timeEdit(page, name, edit) {
  await atRest(page);
  const count = await page.evaluate(() => window.seen.pictures.length);
  await edit();
  await page.waitForFunction((count) => window.seen.pictures.length > count, count, { polling: 250 });
  note(name, await page.evaluate((count) => window.seen.pictures[count] - window.seen.input, count));
}

async function session(page, address) {
  await page.addInitScript(watch);
  await page.goto(address);
  await page.waitForFunction(() => window.seen.pictures.length > 1, null, { polling: 250 });
  note('The first character moves', await page.evaluate(() => window.seen.pictures[1]));

  await button(page, 'Pause').click();
  const tile = (at) => page.locator('.panel .tile[aria-pressed="false"]').nth(at);
  for (const at of [0, 1, 2]) await timeEdit(page, 'A variation shows', () => tile(at).click());
  await button(page, 'Dress').click();
  for (const section of ['Role', 'Top', 'Skin', 'Shape']) {
    await button(page, section).click();
    for (const at of [1, 2, 3]) await timeEdit(page, 'A click in Dress shows', () => tile(at).click());
  }
  await button(page, 'File').click();
  await page.getByText('outline =').click();
  await page.keyboard.press('End');
  for (const digit of '579') await timeEdit(page, 'A key in File shows', () => page.keyboard.press(digit));
  await button(page, 'Export').click();
  await button(page, 'Download').waitFor();

  await button(page, 'Drawing').click();
  await button(page, 'Try an example').click();
  await button(page, 'Pause').click();
  for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowUp']) await timeEdit(page, 'A moved joint shows', () => button(page, 'Hand far').press(key));
  await page.locator('.header input[type="file"]').setInputFiles(SVG);
  await page.getByRole('img', { name: /^fox: / }).waitFor();
  await button(page, 'Export').click();
  await button(page, 'Download').waitFor();
  await button(page, 'Try').click();
  await page.getByRole('radio', { name: 'Yard' }).check();
  await atRest(page);
  note('The longest task (0 if under 50 ms)', await page.evaluate(() => Math.max(...window.seen.tasks)));
}

const loadBefore = loadavg()[0];
for (let run = 0; run < RUNS; run++) await browse(process.argv[2], session);
console.table(Object.fromEntries(Object.entries(figures).map(([name, times]) => {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return [name, { samples: sorted.length, 'median ms': sorted[sorted.length >> 1], 'worst ms': sorted.at(-1) }];
})));
console.log(`The load average was ${loadBefore.toFixed(1)} before, and is ${loadavg()[0].toFixed(1)}.`);

// The snippets of docs/javascript.md run, and a TypeScript program passes the shipped types.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { promisify } from 'node:util';

import { browser, load, project, scratchFolder, source } from './package.js';

const { onPage, root } = await browser();
const run = promisify(execFile);
const folder = scratchFolder();
symlinkSync(join(project, 'node_modules'), join(folder, 'node_modules'));
cpSync(join(source, 'docs/drawings/stick.png'), join(folder, 'stick.png'));

const manual = readFileSync(join(source, 'docs/javascript.md'), 'utf8');
const snippets = [...manual.matchAll(/^```js( page)?\n(.*?)^```/gms)].map(([, page, code]) => ({ page, code }));

test('the snippets for Node run', async () => {
  const programs = snippets.filter(({ page }) => !page);
  assert.ok(programs.length > 0);
  for (const { code } of programs) {
    writeFileSync(join(folder, 'snippet.mjs'), code);
    const { stdout, stderr } = await run(process.execPath, ['snippet.mjs'], { cwd: folder });
    assert.ok(stdout !== '' && !stdout.includes('undefined') && stderr === '', code + stdout + stderr);
  }
});

test('the snippet for a page draws and fires its events', () => onPage({ width: 300, height: 150 }, async (page) => {
  const imports = JSON.stringify({ imports: { libsprite: '/node_modules/libsprite/dist/index.js' } });
  writeFileSync(join(root, 'snippet.html'), `<link rel="icon" href="data:,"><canvas></canvas><script type="importmap">${imports}</script>
    <script type="module">${snippets.find((snippet) => snippet.page).code}</script>`);
  await Promise.all([page.waitForEvent('console', (message) => message.text() === 'hit'), page.goto(`${page.url()}snippet.html`)]);
  assert.equal(await page.evaluate(() => document.querySelector('canvas').getContext('2d').getImageData(150, 90, 1, 1).data[3]), 255);
}));

test('the types take a right program and refuse mistakes, with a DOM and without', async () => {
  const { sheetFormats } = await (await load('libsprite')).catalog();
  cpSync(join(source, 'tests/npm/typed.mts'), join(folder, 'typed.mts'));
  writeFileSync(join(folder, 'formats.mts'), `import type { SheetFormat } from 'libsprite';
    export const all: Record<SheetFormat, object> = ${JSON.stringify(sheetFormats)};`);
  const tsc = (...args) => run(process.execPath, [join(project, 'node_modules/typescript/bin/tsc'), '--noEmit', '--strict', '--skipDefaultLibCheck',
    '--target', 'es2022', '--module', 'nodenext', ...args], { cwd: folder }).catch((error) => assert.fail(error.stdout));
  await tsc('--lib', 'es2022,dom', '--types', 'libsprite', 'typed.mts');
  await tsc('--lib', 'es2022', '--types', 'node', 'formats.mts');
});

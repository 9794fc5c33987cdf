// Pages that import the installed package as docs/live.md says to.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { browser, source } from '../package.js';

export const { onPage, root } = await browser();
cpSync(join(source, 'tests/npm/live'), join(root, 'live'), { recursive: true });

/** The snippets of the manual's page, by the word after their language. */
export const snippets = Object.fromEntries([...readFileSync(join(source, 'docs/live.md'), 'utf8')
  .matchAll(/^```(?:js|html) ?(.*)\n([^]*?)^```/gm)].map(([, label, code]) => [label, code]));

let written = 0;

/** Goes to a new page with that HTML. */
export async function open(page, html) {
  const name = `page-${written++}.html`;
  writeFileSync(join(root, name), `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${html}`);
  await page.goto(new URL(name, page.url()).href);
}

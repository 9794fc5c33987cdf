// Opens the built maker in Chromium, for the scripts that measure and photograph it.

import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join, resolve } from 'node:path';

import { preview } from 'vite';

const { chromium } = createRequire(new URL('../../../tests/engines/', import.meta.url))('playwright-core');

/** Calls `action` with a page of a browser that has just started, and the address of the site. `options` are Playwright's. */
export async function browse(site, action, options) {
  const server = await preview({ configFile: false, logLevel: 'warn', build: { outDir: resolve(site) }, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync),
    args: ['--disable-gpu', '--disable-background-networking', '--disable-component-update'],
  });
  try {
    return await action(await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options }), server.resolvedUrls.local[0]);
  } finally {
    await browser.close();
    await server.close();
  }
}

/** The first button whose name starts so. */
export const button = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}\\b`) }).first();

/** Waits until the stage has every change, and every thumbnail in sight is drawn. */
export async function atRest(page) {
  await page.locator('.stage[aria-busy="false"]').waitFor();
  await page.evaluate(async () => {
    // A thumbnail learns a few frames late that it is in sight.
    for (let calm = 0; calm < 10; calm = document.querySelector('[data-waiting="true"], progress') ? 0 : calm + 1) await new Promise(requestAnimationFrame);
  });
}

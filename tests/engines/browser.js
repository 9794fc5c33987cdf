// Chromium, and a server on loopback for the files that a test exports.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';
import { after } from 'node:test';

import { chromium } from 'playwright-core';

import { HANG_SECONDS } from './hang.js';
import { scratchFolder } from './scene.js';

/** What the pages are served from. */
export const root = scratchFolder();
const TYPES = {
  '.html': 'text/html', '.js': 'text/javascript', '.mjs': 'text/javascript', '.css': 'text/css', '.json': 'application/json',
  '.png': 'image/png', '.svg': 'image/svg+xml', '.txt': 'text/plain', '.wasm': 'application/wasm',
};

const server = createServer((request, response) => {
  const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname).replace(/(?<=.\/)$/, 'index.html');
  if (path === '/') {
    response.setHeader('Content-Type', 'text/html');
    response.end('<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin:0;background:#000">');
  } else if (existsSync(join(root, path))) {
    response.setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream');
    response.end(readFileSync(join(root, path)));
  } else {
    response.writeHead(404).end();
  }
}).listen(0, '127.0.0.1');
await once(server, 'listening');

// A GPU in software gives WebGL, and makes every other page slow to paint.
const graphics = process.env.SPRITE_NO_WEBGL ? ['--disable-gpu'] : ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
const browser = await chromium.launch({
  timeout: 1000 * HANG_SECONDS,
  executablePath: process.env.CHROMIUM ?? process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync),
  args: ['--disable-quic', '--no-first-run', '--disable-background-networking', '--disable-component-update',
    '--disable-sync', ...graphics],
});
after(async () => {
  await browser.close();
  server.close();
});

/**
 * Runs `action` on a new page, and fails on any error or warning that the page logs, unless it matches `expected`.
 * The other options are Playwright's.
 */
export async function onPage(viewport, action, { expected, ...options } = {}) {
  const context = await browser.newContext({ viewport, ...options });
  context.setDefaultTimeout(1000 * HANG_SECONDS);
  const page = await context.newPage();
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    const aboutTheDriver = message.text().includes('GL Driver Message');
    if (['error', 'warning'].includes(message.type()) && !aboutTheDriver && !expected?.test(message.text())) complaints.push(message.text());
  });
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return await action(page);
  } finally {
    await context.close();
    assert.deepEqual(complaints, []);
  }
}

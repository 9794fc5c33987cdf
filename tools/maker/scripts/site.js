// Builds the maker, or serves what was built on loopback. tools/dev maker does both.
// Usage: node site.js build SITE_FOLDER PACKAGE_FOLDER
//        node site.js serve SITE_FOLDER

import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

import { build, preview } from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));
const [command, ...folders] = process.argv.slice(2);
const [site, library] = folders.map((folder) => resolve(folder));
const common = { root, configFile: false, base: './', logLevel: 'warn' };

/** The licences of the library, of what it links, and of every package that the page can hold. */
function addLicences() {
  const folder = join(site, 'licences');
  cpSync(join(library, 'licences'), folder, { recursive: true });
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  const notices = Object.entries(packages).filter(([path, { dev, optional }]) => path && !dev && !optional).map(([path, { version }]) => {
    const file = readdirSync(join(root, path)).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${path} has no licence file`);
    return `${path.split('node_modules/').at(-1)} ${version}\n\n${readFileSync(join(root, path, file), 'utf8')}`;
  });
  const own = `libsprite\n\n${readFileSync(join(library, 'LICENSE'), 'utf8')}`;
  const linked = `The libraries in the .wasm files. Their licences are in the folders beside this file.\n\n${readFileSync(join(folder, 'README.txt'), 'utf8')}`;
  writeFileSync(join(folder, 'README.txt'), `\uFEFF${[own, linked, ...notices].join(`\n${'-'.repeat(100)}\n`)}`);
}

if (command === 'build') {
  // The library imports this only under Node.
  const rolldownOptions = { external: ['node:fs/promises'] };
  await build({
    ...common,
    resolve: { alias: { 'libsprite/engines': join(library, 'dist/engines.js'), libsprite: join(library, 'dist/index.js') } },
    worker: { format: 'es', rolldownOptions },
    build: { outDir: site, emptyOutDir: true, assetsInlineLimit: 0, modulePreload: { polyfill: false }, reportCompressedSize: false, rolldownOptions },
  });
  addLicences();
} else {
  const server = await preview({ ...common, build: { outDir: site }, preview: { host: '127.0.0.1', cors: false } });
  console.log(`The character maker is at ${server.resolvedUrls.local[0]} until you press Ctrl+C.`);
}

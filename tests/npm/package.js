// The package as a user has it: run.sh installs its tarball in an empty project, and the tests reach it only there.
//
//   const { builtin } = await load('libsprite');          any entry of the package, or any of the tests' own packages
//   const { onPage, root } = await browser();             Chromium; /node_modules/libsprite/dist/index.js is served
//   native('sheet', 'cat', '-o', scratchFolder());        the native command, to compare with

import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export { HANG_SECONDS } from '../engines/hang.js';
export { scratchFolder } from '../engines/scene.js';

/** The repository, for its docs and samples. */
export const source = fileURLToPath(new URL('../..', import.meta.url));

/** Its node_modules holds libsprite, and links to the packages of tests/engines. */
export const project = process.env.SPRITE_PROJECT;
if (!project) throw new Error('these tests are run by tests/npm/run.sh');

export const installed = join(project, 'node_modules/libsprite');

/** Imports a package as a script of the project would. */
export const { load } = await import(pathToFileURL(join(project, 'load.js')));

/** Runs the native command, and returns what it printed. */
export function native(...args) {
  return execFileSync(process.env.SPRITE_CLI, args, { encoding: 'utf8', maxBuffer: Infinity, stdio: 'pipe' });
}

/** Runs the package's command. Compare with it what has labels, which natively are in the system's font. */
export function packaged(...args) {
  return execFileSync(join(project, 'node_modules/.bin/sprite'), args, { encoding: 'utf8', stdio: 'pipe' });
}

let started;

/** Starts Chromium and a server of the folder `root`, once for each test file. Call it outside any test. */
export function browser() {
  started ??= import('../engines/browser.js').then((tools) => {
    symlinkSync(join(project, 'node_modules'), join(tools.root, 'node_modules'));
    return tools;
  });
  return started;
}

// Bundles the package's TypeScript with the scripts that Emscripten wrote. Usage: node bundle.js LINKED_FOLDER PACKAGE_FOLDER

import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = fileURLToPath(new URL('..', import.meta.url));
const { build } = createRequire(join(here, '../../tests/engines/'))('esbuild');
const [linked, folder] = process.argv.slice(2).map((path) => resolve(path));

/** Sends the imports of one of our files elsewhere. */
function redirect(file, target) {
  return {
    name: file,
    setup: (bundler) => bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir }) =>
      (join(resolveDir, path) === join(here, file) ? target : undefined)),
  };
}

/** Throws if a program calls a function that neither Emscripten nor our scripts give. */
function expectLinked(name) {
  const stubs = new Set(readFileSync(join(linked, `${name}.js`), 'utf8').match(/(?<=missing function: )\w+/g));
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(join(linked, `${name}.wasm`))));
  const missing = imports.filter((entry) => entry.module !== 'host' && stubs.has(entry.name));
  if (missing.length > 0) throw new Error(`${name} lacks ${missing.map((entry) => entry.name).join(', ')}`);
}

['runtime', 'program'].forEach(expectLinked);

// Servers know .txt, and compress it. Bundlers copy a file only if they find it named in just this way.
const characters = join(here, '../../libsprite/cast/characters');
const cast = readdirSync(characters).filter((file) => file.endsWith('.toml')).map((file) => basename(file, '.toml')).sort();
for (const name of cast) cpSync(join(characters, `${name}.toml`), join(folder, `dist/cast/${name}.txt`));
const castFiles = join(linked, 'cast-files.js');
writeFileSync(castFiles, `export const castFiles = {${cast.map((name) => `${name}: () => new URL('./cast/${name}.txt', import.meta.url)`)}};`);

const common = { absWorkingDir: here, bundle: true, minify: true, logLevel: 'warning', legalComments: 'none' };
const library = { ...common, format: 'esm', target: 'es2022', outdir: join(folder, 'dist') };

await Promise.all([
  build({
    ...library,
    entryPoints: ['src/index.ts'],
    plugins: [redirect('src/glue.js', { path: join(linked, 'runtime.js') }), redirect('src/cast-files.js', { path: castFiles })],
  }),
  // They share the one instance that index.js makes.
  build({
    ...library,
    entryPoints: ['src/pixi.ts', 'src/phaser.ts', 'src/element.ts', 'src/engines.ts'],
    external: ['pixi.js', 'phaser'],
    plugins: [redirect('src/index.js', { path: './index.js', external: true })],
  }),
  // Node starts sooner on CommonJS.
  build({
    ...common,
    entryPoints: ['cli/sprite.ts', 'cli/worker.ts'],
    platform: 'node',
    target: 'node20',
    outdir: join(folder, 'cli'),
    outExtension: { '.js': '.cjs' },
    plugins: [redirect('cli/program.js', { path: join(linked, 'program.js') })],
  }),
]);

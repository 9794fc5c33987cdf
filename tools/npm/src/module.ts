// Loads the WebAssembly. It is one module that the build has cut in two: runtime.wasm plays and draws characters, and
// extras.wasm joins the same instance later, with the same memory and table of functions.

import start, { type MemoryFiles } from './glue.js';
import type { Locator, PartFile, WasmFile } from './types.js';

export type { MemoryFiles };

export interface ModuleOptions {
  locate?: Locator;
  /** What the binding imports from "host". */
  host?: WebAssembly.ModuleImports;
  /** Fetches and compiles the extras beside the runtime, ahead of `loadExtras`. */
  expectsExtras?: boolean;
}

export interface Module<Exports> {
  readonly exports: Exports & { malloc(bytes: number): number; free(address: number): void };
  /** A view of it is empty once it has grown. */
  readonly memory: WebAssembly.Memory;
  readonly files: MemoryFiles;
  readonly hasExtras: boolean;
  /** Until this is done, a function that is in the extras calls the binding's `throw_needs_extras`. It may be tried again. */
  loadExtras(): Promise<void>;
}

export async function readInNode(file: string | URL): Promise<BufferSource> {
  // Bundlers for the browser must not look for this module.
  const name = 'node:fs/promises';
  const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
  return readFile(typeof file === 'string' && file.startsWith('file:') ? new URL(file) : file);
}

export function isOnDisk(place: string | URL): boolean {
  return 'process' in globalThis && !('location' in globalThis) && !/^(https?|data|blob):/.test(String(place));
}

async function open(place: string | URL): Promise<Response | BufferSource> {
  if (isOnDisk(place)) return readInNode(place);
  const response = await fetch(place);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const type = response.headers.get('Content-Type') ?? '';
  if (type.startsWith('text/html')) throw new Error('the server sent a web page in its place');
  return type === 'application/wasm' ? response : response.arrayBuffer();
}

async function load<T>(file: PartFile, usual: URL, locate: Locator | undefined, use: (source: Response | BufferSource) => Promise<T>): Promise<T> {
  // Before Vite 8, its development server moves this script to a cache, and leaves the files in the package.
  const source = locate?.(file) ?? usual.href.replace(`/.vite/deps/${file}`, `/libsprite/dist/${file}`);
  const isPlace = typeof source === 'string' || source instanceof URL;
  try {
    return await use(isPlace ? await open(source) : source);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`libsprite cannot load ${isPlace ? String(source) : file}: ${reason}`, { cause });
  }
}

function isResponse(source: Response | BufferSource): source is Response {
  return 'headers' in source;
}

export function readPart(file: PartFile, usual: URL, locate?: Locator): Promise<BufferSource> {
  return load(file, usual, locate, async (source) => (isResponse(source) ? source.arrayBuffer() : source));
}

function compile(file: WasmFile, options: ModuleOptions): Promise<WebAssembly.Module> {
  // Bundlers copy a file only if they find it named in just this way.
  const usual = file === 'runtime.wasm' ? new URL('./runtime.wasm', import.meta.url) : new URL('./extras.wasm', import.meta.url);
  return load(file, usual, options.locate, (source) => (isResponse(source) ? WebAssembly.compileStreaming(source) : WebAssembly.compile(source)));
}

/** The build stamps both halves, since a cache may hold one from another release. */
function stampOf(module: WebAssembly.Module): string {
  return WebAssembly.Module.customSections(module, 'stamp').map((bytes) => new Uint8Array(bytes).join()).join();
}

/** Makes a new instance. */
export async function loadModule<Exports>(options: ModuleOptions = {}): Promise<Module<Exports>> {
  const compiling = compile('runtime.wasm', options);
  let earlyExtras = options.expectsExtras ? compile('extras.wasm', options) : undefined;
  // `loadExtras` reports the failure.
  earlyExtras?.catch(() => undefined);
  const runtime = await compiling;
  let exports: WebAssembly.Exports = {};
  let imports: WebAssembly.Imports = {};
  const { FS } = await new Promise<{ FS: MemoryFiles }>((resolve, reject) => {
    start({
      instantiateWasm(system, done) {
        imports = { ...system, host: options.host ?? {} };
        WebAssembly.instantiate(runtime, imports).then((instance) => {
          exports = instance.exports;
          done(instance, runtime);
        }).catch(reject);
      },
    }).then(resolve, reject);
  });

  let loading: Promise<void> | undefined;
  const module = {
    exports: exports as Module<Exports>['exports'],
    memory: exports['memory'] as WebAssembly.Memory,
    files: FS,
    hasExtras: false,
    loadExtras: () => (loading ??= addExtras()),
  };
  async function addExtras(): Promise<void> {
    try {
      const extras = await (earlyExtras ?? compile('extras.wasm', options));
      if (stampOf(extras) !== stampOf(runtime)) throw new Error('extras.wasm and runtime.wasm are from different builds of libsprite');
      await WebAssembly.instantiate(extras, { ...imports, runtime: exports });
      module.hasExtras = true;
    } catch (error) {
      loading = earlyExtras = undefined;
      throw error;
    }
  }
  return module;
}

// The one instance of the library in this thread, and the ways to call it.

import type { Binding, Order, Question } from './binding.js';
import { castImports, fetchBuiltin, takeLacking } from './cast.js';
import { type Problem, SpriteError } from './errors.js';
import { type FileBytes, Folders } from './files.js';
import { hold, mark, release, valueImports, valueOf } from './handles.js';
import { loadModule, type Module, type ModuleOptions } from './module.js';

/** Async functions answer this by loading the built-in character, or else the extras, and calling again. */
export class NeedsPart extends Error {
  constructor(readonly builtin?: string) {
    super(`this needs ${builtin === undefined ? 'extras.wasm' : `cast/${builtin}.txt`}, which has not been loaded`);
  }
}

let loaded: Module<Binding> | undefined;
let loading: Promise<Module<Binding>> | undefined;
let extrasStarted = false;
let locate: ModuleOptions['locate'];
let folders: Folders;
/** Of the call that is under way. */
let failure: { error: unknown } | undefined;

function viewsOf(buffer: ArrayBuffer) {
  return { bytes: new Uint8Array(buffer), ints: new Int32Array(buffer), floats: new Float32Array(buffer), doubles: new Float64Array(buffer) };
}

let views = viewsOf(new ArrayBuffer(0));

/** The module's memory, until the next call to it. */
export function heap(): typeof views {
  if (views.bytes.length === 0 && loaded) views = viewsOf(loaded.memory.buffer);
  return views;
}

const host = {
  ...valueImports(() => heap().bytes),
  ...castImports,
  call(action: number, argument: number): number {
    try {
      return hold(valueOf<(argument: unknown) => unknown>(action)(valueOf(argument)));
    } catch (error) {
      failure = { error };
      return -1;
    }
  },
  open_folder: (files: number) => folders.open(valueOf<FileBytes | undefined>(files)),
  close_folder: () => folders.close(),
  fail(problems: number): void {
    failure ??= { error: problems === 0 ? new NeedsPart(takeLacking()) : new SpriteError(valueOf<Problem[]>(problems)) };
  },
};

export function setLocator(locator: ModuleOptions['locate']): void {
  locate = locator;
}

/** Loads what has not been loaded yet. After a failure, the next call tries again. */
export async function ready(extras = false): Promise<void> {
  const module = await (loading ??= loadModule<Binding>({ host, locate: (file) => locate?.(file), expectsExtras: extras }).catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
  if (!loaded) {
    loaded = module;
    folders = new Folders(module.files);
  }
  if (!extras) return;
  await module.loadExtras();
  if (!extrasStarted) module.exports.extra_start();
  extrasStarted = true;
}

/** Does nothing for a name that is not of the cast. */
export function readyBuiltin(name: string): Promise<void> {
  return fetchBuiltin(name, locate);
}

export function hasExtras(): boolean {
  return extrasStarted;
}

export function native(): Binding {
  if (!loaded) throw new SpriteError('libsprite has not loaded yet; await a character, or init(), first');
  return loaded.exports;
}

/** Throws what the last call failed with, if it did. */
export function check(): void {
  if (!failure) return;
  const { error } = failure;
  failure = undefined;
  throw error;
}

/** Ends a call that was given the handles from `start` on. */
export function finish(start: number): void {
  release(start);
  check();
}

export function ask<T>(question: Question, a?: unknown, b?: unknown, c?: unknown): T {
  const start = mark();
  const answer = valueOf<T>(question(hold(a), hold(b), hold(c)));
  finish(start);
  return answer;
}

/** For a function whose result, if any, is a plain number. */
export function tell(order: Order, object: number, a?: unknown, b?: unknown, c?: unknown): number {
  const start = mark();
  const result = order(object, hold(a), hold(b), hold(c));
  finish(start);
  return result;
}

export function askAbout<T>(order: Order, object: number, a?: unknown, b?: unknown): T {
  const start = mark();
  const answer = valueOf<T>(order(object, hold(a), hold(b), 0));
  finish(start);
  return answer;
}

const names: string[] = [];

/** The name of a clip, an event or a facing, from its number. */
export function nameOf(number: number): string {
  return names[number] ??= askAbout<string>(native().numbered_name, number);
}

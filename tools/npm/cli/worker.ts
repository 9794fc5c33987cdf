// Runs the C++ program, and answers what system.cpp asks.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isatty } from 'node:tty';
import { workerData } from 'node:worker_threads';

import { mendFiles } from './files.js';
import { CATCHING, INTERRUPTED, type Job } from './job.js';
import { fileLocker } from './lock.js';
import start from './program.js';
import { argumentsFromWindows, translatePaths, writeConsoleInUnicode } from './windows.js';

async function run({ args, flags }: Job): Promise<number> {
  const host = {
    catch_interrupts: () => void Atomics.store(flags, CATCHING, 1),
    was_interrupted: () => Atomics.load(flags, INTERRUPTED),
    is_terminal: isatty,
    user: () => process.geteuid?.() ?? 0,
    try_lock: (descriptor: number) => tryLock(descriptor),
  };
  const program = await start({
    instantiateWasm(imports, done) {
      const module = new WebAssembly.Module(readFileSync(join(__dirname, 'program.wasm')));
      done(new WebAssembly.Instance(module, { ...imports, host }), module);
    },
  });
  mendFiles(program);
  const tryLock = fileLocker(program);
  if (process.platform !== 'win32') return program.callMain(args);
  translatePaths(program);
  writeConsoleInUnicode(program);
  return program.callMain(argumentsFromWindows(args));
}

void run(workerData).then((status) => process.exit(status));

// Where the workshop runs: one worker for the stage, one for thumbnails, and one for each long job.

import { type Remote, wrap } from 'comlink';

import type { Files } from '../model.ts';
import type * as workshop from '../workshop/index.ts';
import { warn } from './notices.ts';

export type Host = Remote<typeof workshop> | typeof workshop;

function start(): { worker: Worker; host: Host } {
  const worker = new Worker(new URL('../workshop/worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = () => warn('A part of the maker could not be loaded. Check the connection, and reload the page.');
  return { worker, host: wrap<typeof workshop>(worker) };
}

const stageWorker = start();
let helperWorker: ReturnType<typeof start> | undefined;
let spareWorker: ReturnType<typeof start> | undefined;

export function isSvg(bytes: Uint8Array): boolean {
  return /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 256)));
}

/** Browsers draw an SVG only in a page, so the work on one cannot be given to a worker. */
function inPage(files: Files): Promise<Host> | undefined {
  return Object.values(files).some(isSvg) ? import('../workshop/index.ts') : undefined;
}

export async function stageFor(files: Files): Promise<Host> {
  return inPage(files) ?? stageWorker.host;
}

export async function helperFor(files: Files = {}): Promise<Host> {
  return inPage(files) ?? (helperWorker ??= start()).host;
}

/** Cancelling ends the job's worker, and rejects with the signal's reason. */
export async function runJob<T>(files: readonly Files[], signal: AbortSignal, job: (host: Host) => Promise<T>): Promise<T> {
  const page = await files.map(inPage).find(Boolean);
  signal.throwIfAborted();
  const cancelled = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  if (page) return Promise.race([cancelled, job(page)]);
  const runner = spareWorker ?? start();
  spareWorker = undefined;
  try {
    return await Promise.race([cancelled, job(runner.host)]);
  } finally {
    if (signal.aborted || spareWorker) runner.worker.terminate();
    else spareWorker = runner;
  }
}

// Where the workshop runs: one worker for the stage, one for thumbnails, and one for each long job.

import { proxy, type Remote, wrap } from 'comlink';

import type * as workshop from '../workshop/index.ts';
import { warn } from './notices.ts';

export type Host = Remote<typeof workshop>;

/** Few characters have an SVG, so the code for one is loaded when it is first wanted. */
async function answer(question: object): Promise<object | string> {
  return (await import('./svg-answers.ts')).answerInTurn(question);
}

function start(): { worker: Worker; host: Host } {
  const worker = new Worker(new URL('../workshop/worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = () => warn('A part of the maker could not be loaded. Check the connection, and reload the page.');
  const host = wrap<typeof workshop>(worker);
  // If the library cannot load, the first real request says so.
  host.begin(proxy(answer)).catch(() => {});
  return { worker, host };
}

export const stageHost = start().host;
let helperWorker: ReturnType<typeof start> | undefined;
let spareWorker: ReturnType<typeof start> | undefined;

export function helper(): Host {
  return (helperWorker ??= start()).host;
}

/** Cancelling ends the job's worker, and rejects with the signal's reason. */
export async function runJob<T>(signal: AbortSignal, job: (host: Host) => Promise<T>): Promise<T> {
  signal.throwIfAborted();
  const cancelled = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  const runner = spareWorker ?? start();
  spareWorker = undefined;
  try {
    return await Promise.race([cancelled, job(runner.host)]);
  } finally {
    if (signal.aborted || spareWorker) runner.worker.terminate();
    else spareWorker = runner;
  }
}

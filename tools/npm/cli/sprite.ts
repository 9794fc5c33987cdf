#!/usr/bin/env node
// The sprite command: starts the C++ program in a worker, and passes signals on to it.

import { join } from 'node:path';
import { Worker } from 'node:worker_threads';

import { CATCHING, type ConsoleText, INTERRUPTED, type Job } from './job.js';

const job: Job = { args: process.argv.slice(2), flags: new Int32Array(new SharedArrayBuffer(8)) };

// With its own streams, the worker does not make Node open ours, which would set a shared pipe to non-blocking.
const worker = new Worker(join(__dirname, 'worker.cjs'), { workerData: job, stdout: true, stderr: true });

worker.on('message', ({ descriptor, bytes }: ConsoleText) => (descriptor === 1 ? process.stdout : process.stderr).write(bytes));
worker.on('error', (error) => console.error('sprite: internal error:', error));
worker.on('exit', (status) => (process.exitCode = status));

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => {
    if (Atomics.load(job.flags, CATCHING)) {
      Atomics.store(job.flags, INTERRUPTED, 1);
    } else {
      process.removeAllListeners(signal).kill(process.pid, signal === 'SIGHUP' && process.platform === 'win32' ? 'SIGTERM' : signal);
    }
  });
}

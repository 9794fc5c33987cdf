// Node has no flock. Each of these locks also ends with the process, however that ends.

import type * as ChildProcess from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';

import type { Program, Stream } from './program.js';
import { sleep } from './sleep.js';
import { toWindows } from './windows.js';

// Node passes these flags on, but has no names for them.
const BSD_EXCLUSIVE_LOCK = 0x20;
const WINDOWS_NO_SHARING = 0x10000000;
const WINDOWS_DELETE_ON_CLOSE = 0x40;

/** With 'held', a descriptor to close when the file is closed may follow. */
type Outcome = ['held', number?] | ['busy' | 'unsupported'];

function openLocked(path: string, flags: number, busy: string[]): Outcome {
  try {
    return ['held', openSync(path, flags)];
  } catch (error) {
    return [busy.includes((error as NodeJS.ErrnoException).code ?? '') ? 'busy' : 'unsupported'];
  }
}

/** A lock belongs to the open file, so it outlasts the child that took it. util-linux and BusyBox both have the command. */
function lockByCommand(descriptor: number): Outcome {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- A command that takes no lock starts sooner without it.
  const { spawnSync } = require('node:child_process') as typeof ChildProcess;
  const { status, signal } = spawnSync('flock', ['-n', '3'], { stdio: ['ignore', 'ignore', 'ignore', descriptor] });
  return [status === 0 ? 'held' : status === 1 || signal ? 'busy' : 'unsupported'];
}

function lock(stream: Stream): Outcome {
  const { O_CREAT, O_NONBLOCK, O_RDONLY, O_RDWR } = constants;
  if (process.platform === 'win32') {
    // The program has the file itself open, and so could not open it alone.
    return openLocked(`${toWindows(stream.path)}.held`, O_CREAT | O_RDWR | WINDOWS_NO_SHARING | WINDOWS_DELETE_ON_CLOSE, ['EBUSY', 'EPERM']);
  }
  if (/darwin|bsd/.test(process.platform)) return openLocked(stream.path, O_RDONLY | O_NONBLOCK | BSD_EXCLUSIVE_LOCK, ['EAGAIN', 'ENOENT']);
  return lockByCommand(stream.nfd);
}

/** Returns a function that tries to lock an open file until it is closed, and gives zero or an error number. */
export function fileLocker({ FS, ERRNO_CODES }: Program): (descriptor: number) => number {
  const held = new Map<Stream, number | undefined>();
  const { close } = FS;
  FS.close = (stream) => {
    close(stream);
    const companion = held.get(stream);
    if (companion !== undefined) closeSync(companion);
    held.delete(stream);
  };
  return (descriptor) => {
    const stream = FS.getStream(descriptor);
    if (held.has(stream)) return 0;
    const [outcome, companion] = lock(stream);
    if (outcome === 'held') held.set(stream, companion);
    // The caller's own pause between tries is a busy loop.
    if (outcome === 'busy') sleep(25);
    return { held: 0, busy: ERRNO_CODES.EAGAIN, unsupported: ERRNO_CODES.ENOLCK }[outcome];
  };
}

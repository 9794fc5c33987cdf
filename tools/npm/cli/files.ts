// Emscripten passes file operations to Node. These changes make pipes, devices and errors behave as they do natively.

import { fstatSync } from 'node:fs';

import type { Program } from './program.js';
import { sleep } from './sleep.js';

/** What a shell reports of a program that SIGPIPE ended. */
const BROKEN_PIPE = 141;

export function mendFiles({ FS, ERRNO_CODES }: Program): void {
  const { open, read, write } = FS;
  const errnoOf = (error: unknown) => (error instanceof FS.ErrnoError ? error.errno : undefined);

  /** Another program may have set a pipe that we share to non-blocking. */
  function patiently(transfer: () => number): number {
    for (;;) {
      try {
        return transfer();
      } catch (error) {
        if (errnoOf(error) === ERRNO_CODES.EPIPE) process.exit(BROKEN_PIPE);
        if (errnoOf(error) !== ERRNO_CODES.EAGAIN) throw error;
        sleep(1);
      }
    }
  }

  FS.read = (...args) => patiently(() => read(...args));
  FS.write = (...args) => patiently(() => write(...args));
  FS.open = (path, ...rest) => {
    // It would cut the name short, and open another file.
    if (/[^/]{256}/.test(path)) throw new FS.ErrnoError(ERRNO_CODES.ENAMETOOLONG);
    const stream = open(path, ...rest);
    const status = fstatSync(stream.nfd);
    stream.seekable = status.isFile() || status.isDirectory();
    return stream;
  };

  // An error of Node's that POSIX has no name for would pass for success.
  FS.ErrnoError = class extends FS.ErrnoError {
    constructor(errno: number | undefined) {
      super(errno ?? ERRNO_CODES.EIO);
    }
  };
}

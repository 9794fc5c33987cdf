// The program takes paths apart by POSIX's rules. So on Windows it sees C:\art as /C:/art, and \\server\share as
// /UNC:/server/share.

import { fstatSync, lstatSync, statSync } from 'node:fs';
import { isatty } from 'node:tty';
import { parentPort } from 'node:worker_threads';

import type { ConsoleText } from './job.js';
import type { Program, Status } from './program.js';

/** These take text, in which a backslash is no separator. */
const TEXT_OPTIONS = ['--seed', '--name', '--frame-name'];

/** Folders that only the program sees. */
const IMAGINED = /^\/UNC:(\/[^/]*)?$/;

export function fromWindows(path: string): string {
  return path.replaceAll('\\', '/').replace(/^\/\/\?\/(UNC(?=\/))?/i, (_, share) => (share ? '/' : ''))
    .replace(/^\/\//, '/UNC:/').replace(/^[a-z]:\//i, (drive) => `/${drive.toUpperCase()}`);
}

export function toWindows(path: string): string {
  return path.replace(/^\/UNC:\//, '//').replace(/^\/([a-z]:)(\/|$)/i, '$1/');
}

export function argumentsFromWindows(args: string[]): string[] {
  return args.map((argument, at) => {
    const [, option = '', value = ''] = /^(--[\w-]+=|-\w)?(.*)$/s.exec(argument) ?? [];
    return TEXT_OPTIONS.some((text) => option === `${text}=` || args[at - 1] === text) ? argument : option + fromWindows(value);
  });
}

export function translatePaths({ FS, ERRNO_CODES }: Program): void {
  const plain = { ...FS };
  const real = (path: string) => (IMAGINED.test(path) ? '.' : toWindows(path));
  /** A number is too short for the file's identity, so that neighbours would seem to be one file. */
  const exactly = (status: Status, again: () => { ino: bigint }) =>
    Number.isSafeInteger(status.ino) ? status : Object.assign(status, { ino: again().ino });

  FS.cwd = () => fromWindows(plain.cwd());
  FS.open = (path, ...rest) => plain.open(real(path), ...rest);
  FS.stat = (path, ofLink) => exactly(plain.stat(real(path), ofLink), () => (ofLink ? lstatSync : statSync)(real(path), { bigint: true }));
  FS.fstat = (descriptor) => exactly(plain.fstat(descriptor), () => fstatSync(FS.getStream(descriptor).nfd, { bigint: true }));
  FS.lookupPath = (path, options) => plain.lookupPath(real(path), options);
  FS.readdir = (path) => plain.readdir(real(path));
  FS.mkdir = (path, mode) => plain.mkdir(real(path), mode);
  FS.rmdir = (path) => plain.rmdir(toWindows(path));
  FS.unlink = (path) => plain.unlink(toWindows(path));
  FS.chmod = (path, ...rest) => plain.chmod(toWindows(path), ...rest);
  FS.rename = (from, to) => plain.rename(toWindows(from), toWindows(to));
  FS.readlink = (path) => {
    // Windows has several errors for what is not a link.
    plain.stat(real(path), true);
    if (!lstatSync(real(path)).isSymbolicLink()) throw new FS.ErrnoError(ERRNO_CODES.EINVAL);
    return fromWindows(plain.readlink(real(path)));
  };
}

/** A console would read the bytes in its own code page. */
export function writeConsoleInUnicode({ FS }: Program): void {
  const { write } = FS;
  const consoles = [1, 2].filter(isatty);
  FS.write = (stream, heap, at, length, position) => {
    if (!consoles.includes(stream.nfd)) return write(stream, heap, at, length, position);
    const text: ConsoleText = { descriptor: stream.nfd, bytes: new Uint8Array(heap.subarray(at, at + length)) };
    parentPort?.postMessage(text);
    return length;
  };
}

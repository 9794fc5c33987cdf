// The files that go with a character, and the folders in memory in which the library finds them.

import { SpriteError } from './errors.js';
import type { MemoryFiles } from './module.js';
import type { FileContent, Files } from './types.js';

export type FileBytes = Readonly<Record<string, Uint8Array<ArrayBuffer>>>;

/** A copy, so that a later change to the original does not reach a character. */
export async function bytesOf(content: FileContent, name: string): Promise<Uint8Array<ArrayBuffer>> {
  if (typeof content === 'string') return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength).slice();
  if (content instanceof ArrayBuffer) return new Uint8Array(content.slice(0));
  if (content instanceof Blob) return new Uint8Array(await content.arrayBuffer());
  throw new SpriteError('a file must be a string, a Uint8Array, an ArrayBuffer or a Blob', name);
}

/** With no "." or "..", and forward slashes. */
export function plainPath(path: string): string {
  const steps: string[] = [];
  let inside = !/^[/\\]/.test(path) && !path.includes('\0');
  for (const step of path.split(/[/\\]/)) {
    if (step === '..') inside &&= steps.pop() !== undefined;
    else if (step !== '' && step !== '.') steps.push(step);
  }
  if (!inside || steps.length === 0) throw new SpriteError("a file's path must lie inside the character's folder", path);
  return steps.join('/');
}

/** The folder, with its last slash, and the name. */
export function splitPath(path: string): [string, string] {
  const cut = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1;
  return [path.slice(0, cut), path.slice(cut)];
}

export async function readFiles(files: Files = {}): Promise<FileBytes> {
  const entries = await Promise.all(Object.entries(files).map(async ([path, content]) => [plainPath(path), await bytesOf(content, path)] as const));
  for (const [path] of entries) {
    if (entries.some(([other]) => other.startsWith(`${path}/`))) throw new SpriteError('this is given as a file and as a folder', path);
  }
  return Object.fromEntries(entries);
}

/** Each is the current folder until it is closed, or another is opened. */
export class Folders {
  readonly #disk: MemoryFiles;
  #depth = 0;

  constructor(disk: MemoryFiles) {
    this.#disk = disk;
  }

  open(files: FileBytes = {}): void {
    const folder = `/folder${++this.#depth}`;
    this.#disk.mkdirTree(folder);
    this.#disk.chdir(folder);
    for (const [path, bytes] of Object.entries(files)) {
      this.#disk.mkdirTree(`${folder}/${splitPath(path)[0]}`);
      this.#disk.writeFile(path, bytes);
    }
  }

  close(): void {
    const folder = `/folder${this.#depth--}`;
    this.#disk.chdir(this.#depth > 0 ? `/folder${this.#depth}` : '/');
    this.#remove(folder);
  }

  #remove(path: string): void {
    const disk = this.#disk;
    if (!disk.isDir(disk.stat(path).mode)) return disk.unlink(path);
    for (const name of disk.readdir(path)) {
      if (name !== '.' && name !== '..') this.#remove(`${path}/${name}`);
    }
    disk.rmdir(path);
  }
}

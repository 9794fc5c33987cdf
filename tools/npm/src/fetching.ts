import type { Character } from './character.js';
import { SpriteError } from './errors.js';
import { plainPath, splitPath } from './files.js';
import { characterFrom } from './loading.js';
import { isOnDisk, readInNode } from './module.js';
import { ready } from './native.js';
import { SvgSource } from './svg/source.js';

async function bytesAt(place: string | URL): Promise<Uint8Array<ArrayBuffer>> {
  if (isOnDisk(place)) return new Uint8Array(await readInNode(place) as ArrayBuffer);
  const response = await fetch(place);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  if (response.headers.get('Content-Type')?.startsWith('text/html')) throw new Error('the server sent a web page in its place');
  return new Uint8Array(await response.arrayBuffer());
}

function isPath(place: string | URL): place is string {
  return typeof place === 'string' && isOnDisk(place) && !place.startsWith('file:');
}

/** Whatever its name holds, the file lies in the folder of `place`, or under it. */
function beside(place: string | URL, path: string): string | URL {
  if (isPath(place)) return splitPath(place)[0] + path;
  const base = new URL(place, globalThis.document?.baseURI ?? globalThis.location?.href);
  return new URL(`./${path.split('/').map(encodeURIComponent).join('/')}`, base);
}

/** The files that the library looked for and did not find. It has checked that they lie inside the folder. */
function missingFiles(error: unknown, known: string[]): string[] {
  if (!(error instanceof SpriteError)) return [];
  const drawings = known.filter((path) => /\.svg$/i.test(path));
  return error.problems.flatMap(({ reason }) => {
    const link = /cannot read the linked image '(.+)': there is no such file/.exec(reason);
    if (link) return drawings.map((drawing) => splitPath(drawing)[0] + link[1]);
    return /cannot find '(.+?)': /.exec(reason)?.[1] ?? [];
  }).map(plainPath);
}

/** Reads a character file, and the files that it names, from a URL or, in Node, from a path. */
export async function loadCharacter(place: string | URL): Promise<Character> {
  const name = isPath(place) ? place : String(place).replace(/^data:.*/s, 'character.toml').replace(/[?#].*/s, '');
  const read = bytesAt(place).catch((cause: Error) => {
    throw new SpriteError(`cannot read the file: ${cause.message}`, name);
  });
  const [bytes] = await Promise.all([read, ready()]);
  const text = new TextDecoder().decode(bytes);
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  const tried = new Set<string>();
  const svg = new SvgSource();
  for (;;) {
    try {
      return await characterFrom(text, name, Object.fromEntries(files), svg);
    } catch (error) {
      const wanted = new Set(missingFiles(error, [...files.keys()]).filter((path) => !tried.has(path)));
      if (wanted.size === 0) throw error;
      // What cannot be had is reported by the next attempt, at the line that names it.
      await Promise.allSettled([...wanted].map(async (path) => {
        tried.add(path);
        files.set(path, await bytesAt(beside(place, path)));
      }));
    }
  }
}

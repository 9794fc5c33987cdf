// Drafts as ordinary character files, alone or in a zip.

import { unzipSync, zipSync } from 'fflate';

import type { Download, Draft, Files } from '../model.ts';
import { folded, isTable, readToml, type Value, valueAt } from '../text/toml.ts';

/** A zip that says it holds more is refused before it is unpacked. */
const MOST_UNPACKED_BYTES = 256 * 2 ** 20;

const isToml = (path: string) => /\.toml$/i.test(path);
const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes).replaceAll('\r\n', '\n');

/** A text that is no TOML has no keys. */
function keysOf(source: string) {
  try {
    return readToml(source);
  } catch {
    return {};
  }
}

function stringsIn(value: Value | undefined): string[] {
  if (typeof value === 'string') return [value.trim().replaceAll('\\', '/').replace(/^\.\//, '')];
  return Array.isArray(value) || isTable(value) ? Object.values(value).flatMap(stringsIn) : [];
}

/** Those of `files` that a character file names, or that those name in turn. */
export function namedFiles(source: string, files: Files): Files {
  const named = new Set<string>();
  const add = (paths: string[]) => paths.filter((path) => Object.hasOwn(files, path)).forEach((path) => named.add(path));
  add(stringsIn(keysOf(source)));
  for (const path of named) {
    if (isToml(path)) add(stringsIn(keysOf(textOf(files[path]))));
    if (!/\.svg$/i.test(path)) continue;
    const svg = textOf(files[path]);
    add(Object.keys(files).filter((other) => svg.includes(other.slice(other.lastIndexOf('/') + 1))));
  }
  return Object.fromEntries([...named].map((path) => [path, files[path]]));
}

export interface Placed {
  draft: Draft;
  /** Differs from every other's, and is safe as the name of a file. */
  stem: string;
  /** Whether that took a number. */
  numbered: boolean;
  folder: string;
  /** Of its character file. */
  path: string;
}

/** Where each draft is saved. In a party, one with files of its own has a folder, so that no two files meet. */
export function layOut(drafts: readonly Draft[]): Placed[] {
  const taken = new Set<string>();
  return drafts.map((draft) => {
    const name = valueAt(keysOf(draft.source), ['name']);
    const plain = (typeof name === 'string' ? name : '').replace(/[^\p{L}\p{N}_-]+/gu, '_').replace(/^[_-]+|_+$/g, '') || 'character';
    const isFree = (stem: string) => !taken.has(folded(stem)) && !Object.hasOwn(draft.files, `${stem}.toml`);
    let stem = plain;
    for (let number = 2; !isFree(stem); number++) stem = `${plain}-${number}`;
    taken.add(folded(stem));
    const folder = drafts.length > 1 && Object.keys(draft.files).length > 0 ? `${stem}/` : '';
    return { draft, stem, numbered: stem !== plain, folder, path: `${folder}${stem}.toml` };
  });
}

/** One file as it is, or several in a zip. */
export function bundled(files: Files, zipName: string): Download {
  const entries = Object.entries(files);
  if (entries.length === 1 && !entries[0][0].includes('/')) return { name: entries[0][0], bytes: entries[0][1] };
  const isPacked = (path: string) => /\.(png|webp|gif|apng|jpe?g)$/i.test(path);
  const zip = zipSync(Object.fromEntries(entries.map(([path, bytes]) => [path, [bytes, { level: isPacked(path) ? 0 : 6 }]])));
  return { name: zipName, bytes: new Uint8Array(zip) };
}

export function saveDrafts(drafts: readonly Draft[]): Download {
  const placed = layOut(drafts);
  const files = placed.flatMap(({ draft, folder, path }) =>
    [[path, new TextEncoder().encode(draft.source)], ...Object.entries(draft.files).map(([name, bytes]) => [folder + name, bytes])]);
  return bundled(Object.fromEntries(files), `${placed.length > 1 ? 'party' : placed[0].stem}-files.zip`);
}

function unzipped(name: string, bytes: Uint8Array): Files {
  let total = 0;
  let files: Files;
  try {
    files = unzipSync(bytes, { filter: (file) => (total += file.originalSize) <= MOST_UNPACKED_BYTES && !/^__MACOSX\/|\/$/.test(file.name) }) as Files;
  } catch {
    throw new Error(`${name} is damaged, or is not a zip file.`);
  }
  if (total > MOST_UNPACKED_BYTES) throw new Error(`${name} holds more than ${MOST_UNPACKED_BYTES / 2 ** 20} MiB.`);
  return files;
}

/** The characters in some files and zips, by their paths. A file that another names is a part of that one. */
export function findDrafts(given: Files): Record<string, Draft> {
  const files = Object.entries(given).flatMap(([name, bytes]) =>
    (/\.zip$/i.test(name) ? Object.entries(unzipped(name, bytes)).map(([path, each]) => [`${name}/${path}`, each] as const) : [[name, bytes] as const]));
  const parts = new Set<string>();
  const drafts = files.filter(([path]) => isToml(path)).map(([path, bytes]) => {
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    const beside = files.filter(([other]) => other !== path && other.startsWith(folder)).map(([other, each]) => [other.slice(folder.length), each]);
    const source = textOf(bytes);
    const draft = { source, files: namedFiles(source, Object.fromEntries(beside)) };
    for (const name of Object.keys(draft.files)) parts.add(folder + name);
    return [path, draft] as const;
  });
  return Object.fromEntries(drafts.filter(([path]) => !parts.has(path)));
}

// The files of the built-in characters, which are fetched as they are needed.

import { castFiles } from './cast-files.js';
import { hold } from './handles.js';
import { readPart } from './module.js';
import type { Locator } from './types.js';

export const castNames = Object.keys(castFiles);

const texts = new Map<string, string>();
let lacking: string | undefined;

export const castImports = {
  cast_names: () => hold(castNames),
  cast_text(index: number): number {
    const name = castNames[index];
    if (!texts.has(name)) lacking = name;
    return hold(texts.get(name));
  },
};

/** The built-in that the last call lacked, if it was one. */
export function takeLacking(): string | undefined {
  const name = lacking;
  lacking = undefined;
  return name;
}

export async function fetchBuiltin(name: string, locate?: Locator): Promise<void> {
  if (texts.has(name) || !castNames.includes(name)) return;
  texts.set(name, new TextDecoder().decode(await readPart(`cast/${name}.txt`, castFiles[name](), locate)));
}

// From a draft to the look that the library draws.

import { type Look, parseCharacter, SpriteError } from 'libsprite';

import type { Draft, Files } from '../model.ts';
import { outfitLine, outfitOf } from '../text/outfit.ts';

/** What a draft's own text is called in the library's errors. */
export const OWN_FILE = '(this file)';

/** A draft comes as a new copy with each request, so it is known again by its content. */
const recent: { draft: Draft; look: Look }[] = [];
const MOST_RECENT = 6;

function sameFiles(a: Files, b: Files): boolean {
  const sameBytes = (one: Uint8Array, other?: Uint8Array) => one.length === other?.length && one.every((byte, at) => byte === other[at]);
  return Object.keys(a).length === Object.keys(b).length && Object.entries(a).every(([path, bytes]) => sameBytes(bytes, b[path]));
}

async function makeLook({ source, files }: Draft): Promise<Look> {
  const character = await parseCharacter(source, { file: OWN_FILE, files });
  try {
    return character.look(outfitOf(source));
  } catch (error) {
    if (!(error instanceof SpriteError)) throw error;
    const line = outfitLine(source);
    throw Object.assign(error, { problems: error.problems.map((problem) => ({ ...problem, file: OWN_FILE, line })) });
  }
}

/** Throws the library's error if the draft has faults. */
export async function lookOf(draft: Draft): Promise<Look> {
  const at = recent.findIndex((known) => known.draft.source === draft.source && sameFiles(known.draft.files, draft.files));
  const entry = at < 0 ? { draft, look: await makeLook(draft) } : recent.splice(at, 1)[0];
  recent.unshift(entry);
  recent.splice(MOST_RECENT);
  return entry.look;
}

/** The result, or nothing if the library refuses the input. */
export function unlessRefused<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof SpriteError) return undefined;
    throw error;
  }
}

/** For `catch`: gives nothing if the library refused the input. */
export function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof SpriteError)) throw error;
}

// Makes drafts: from the cast, from seeds, and from another draft and a change.

import { generate, type Look, starterSource } from 'libsprite';

import type { Change, Draft, Roll, Subject } from '../model.ts';
import { outfitOf, withOutfit } from '../text/outfit.ts';
import { folded, withValue, withValues } from '../text/toml.ts';
import { lookOf, unlessRefused } from './looks.ts';
import { remembered } from './remembered.ts';
import { withTrait } from './traits.ts';
import { kindOf } from './wardrobe.ts';

const MOST_ROLLS = 100;

function withGear(source: string, look: Look, on: string | undefined, off: readonly string[]): string {
  const outfit = outfitOf(source);
  const goesWith = (name: string) => !on || (folded(name) !== folded(on) && unlessRefused(() => look.character.look({ wear: [name, on] })));
  const kept = outfit.wear.filter((name) => !off.map(folded).includes(folded(name)) && goesWith(name));
  return withOutfit(source, { ...outfit, wear: on ? [...kept, on] : kept });
}

async function changed(draft: Draft, change: Change): Promise<string> {
  const { source } = draft;
  if (change.type === 'key') return withValue(source, change.path, change.value);
  const outfit = outfitOf(source);
  // A skin wins over the palette, so a colour goes in the skin that is on.
  if (change.type === 'color') return withValue(source, [...(outfit.skin ? ['skin', outfit.skin] : ['palette']), change.entry], change.color);
  const look = await lookOf(draft);
  if (change.type === 'gear') return withGear(source, look, change.on, change.off);
  if (change.type === 'skin') return withOutfit(source, { ...outfit, skin: change.skin === look.character.skins[0] ? undefined : change.skin });
  const kind = await kindOf(look.character);
  return kind ? withTrait(source, look.character, kind, change.slot, change.choice) : source;
}

/** A click on a thumbnail asks for the roll that was made for it. */
const rolled = remembered(async ({ kind, seed, pins, colors, body }: Roll) =>
  withValues((await generate(seed, { kind, body, traits: pins })).source, ['palette'], colors), MOST_ROLLS);

export async function draftOf(subject: Subject): Promise<Draft> {
  if ('cast' in subject) return { source: await starterSource({ name: subject.cast, like: subject.cast }), files: {} };
  if ('roll' in subject) return { source: await rolled(subject.roll), files: {} };
  const { draft, change } = subject;
  return change ? { ...draft, source: await changed(draft, change) } : draft;
}

/** The text alone, which spares the page a copy of the files. */
export async function sourceOf(subject: Subject): Promise<string> {
  return (await draftOf(subject)).source;
}

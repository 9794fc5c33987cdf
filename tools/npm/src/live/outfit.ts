// Changing one item of an outfit. What goes with what is found by asking the library for looks.

import { SpriteError } from '../index.js';
import type { Character, Look } from '../index.js';

const same = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();

function goTogether(character: Character, one: string, other: string): boolean {
  const unarmed = character.look().weapon;
  if ([one, other].every((item) => character.look({ wear: [item] }).weapon !== unarmed)) return false;
  try {
    character.look({ wear: [one, other] });
    return true;
  } catch (error) {
    if (error instanceof SpriteError) return false;
    throw error;
  }
}

/** What a look wears once an item is on, in place of what is in its slot; a weapon replaces any other. */
export function wearing({ character, worn }: Look, item: string): string[] {
  const slot = Object.entries(character.traits).find(([, own]) => same(own, item))?.[0];
  const stays = (other: string) => !same(other, item) && other !== `${slot}=none` && goTogether(character, other, item);
  return [...worn.filter(stays), item];
}

/** What it wears once an item is off. That may be one of a person's own clothes. */
export function without({ character, worn }: Look, item: string): string[] {
  const names = [item, ...character.look({ wear: [item] }).worn];
  const kept = worn.filter((other) => !names.some((name) => same(name, other)));
  const slot = Object.entries(character.traits).find(([, own]) => same(own, item))?.[0];
  if (!slot) return kept;
  // The character's own shows unless something else has its slot, and then this changes nothing.
  const showing = kept.every((other) => goTogether(character, other, item))
    && character.look({ wear: [...kept, item] }).worn.join() === character.look({ wear: kept }).worn.join();
  return showing ? [...kept, `${slot}=none`] : kept;
}

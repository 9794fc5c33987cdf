// What a person or a monster can be given. The catalog names every trait of a kind; the rest is learnt by trying them on a sample.

import { catalog, type Character, generate, type Kind, parseCharacter, SpriteError } from 'libsprite';

import type { Colors, Slot, Traits } from '../model.ts';
import { withValues } from '../text/toml.ts';
import { ignoreRefusal } from './looks.ts';
import { remembered } from './remembered.ts';

export const NOTHING = 'none';
const SAMPLE_SEED = 'sample';

export const choices = remembered(catalog);

export async function kindOf(character: Character): Promise<Kind | undefined> {
  const { mannequin } = character.traits;
  if (!mannequin) return undefined;
  const { traits } = await choices();
  return (Object.keys(traits) as Kind[]).find((kind) => traits[kind].mannequin?.includes(mannequin));
}

export function sample(kind: Kind, traits: Traits): Promise<Character> {
  return generate(SAMPLE_SEED, { kind, traits });
}

/** The keys whose values are not the same in all of the records. */
export function varying(records: readonly Traits[]): string[] {
  const keys = new Set(records.flatMap((record) => Object.keys(record)));
  return [...keys].filter((key) => records.some((record) => record[key] !== records[0][key]));
}

export function picked<T>(record: Readonly<Record<string, T>>, keys: readonly string[]): Record<string, T> {
  return Object.fromEntries(keys.map((key) => [key, record[key]]));
}

/** A file that has these traits and nothing else. */
export function bareSource(traits: Traits): string {
  return withValues('format = 1\nname = "trial"\n', ['traits'], traits);
}

/** Those of the traits that the library takes. One reading tries them all, since it reports each problem at its line. */
async function accepted(mannequin: string, traits: [string, string][]): Promise<[string, string][]> {
  const heading = bareSource({ mannequin });
  const firstLine = heading.split('\n').length;
  try {
    await parseCharacter(heading + traits.map(([slot, choice]) => `${slot} = "${choice}"\n`).join(''));
    return traits;
  } catch (error) {
    if (!(error instanceof SpriteError)) throw error;
    return traits.filter((_, at) => !error.problems.some(({ line }) => line === firstLine + at));
  }
}

async function fittingChoices(kind: Kind, mannequin: string): Promise<Record<string, string[]>> {
  const { mannequin: mannequins, ...all } = (await choices()).traits[kind];
  if (mannequins.length === 1) return all;
  const fitting: Record<string, string[]> = { mannequin: mannequins, ...Object.fromEntries(Object.keys(all).map((slot) => [slot, []])) };
  for (let row = 0; ; row++) {
    const traits = Object.entries(all).flatMap(([slot, list]): [string, string][] => (row < list.length ? [[slot, list[row]]] : []));
    if (traits.length === 0) return fitting;
    for (const [slot, choice] of await accepted(mannequin, traits)) fitting[slot].push(choice);
  }
}

/** A seed writes a trait that is only colours into the palette, and leaves it out of the traits. */
async function palettesOf(kind: Kind, figure: Character, slot: string, names: string[]): Promise<Record<string, Colors> | undefined> {
  if (figure.traits[slot]) return undefined;
  const pinned = await sample(kind, { mannequin: figure.traits.mannequin, [slot]: names[0] }).catch(ignoreRefusal);
  if (!pinned || pinned.traits[slot]) return undefined;
  const palettes = names.map((name) => figure.look({ wear: [`${slot}=${name}`] }).colors);
  const entries = varying(palettes);
  return Object.fromEntries(names.map((name, at) => [name, picked(palettes[at], entries)]));
}

/** In the order in which a seed decides them. */
export const slotsOf = remembered(async (kind: Kind, mannequin: string): Promise<Slot[]> => {
  const figure = await sample(kind, { mannequin });
  const slots: Slot[] = [];
  let leading = true;
  for (const [name, all] of Object.entries(await fittingChoices(kind, mannequin))) {
    const names = all.filter((choice) => choice !== NOTHING);
    if (names.length === 0) continue;
    const palettes = await palettesOf(kind, figure, name, names);
    leading &&= !palettes && !names.every((choice) => figure.pieces.includes(choice));
    slots.push({ name, leading, palettes, choices: leading || palettes || !all.includes(NOTHING) ? names : [NOTHING, ...names] });
  }
  return slots;
});

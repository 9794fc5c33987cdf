// Changes one trait of a person or a monster, and whatever must change with it.

import { type Character, generate, type Kind } from 'libsprite';

import type { Slot, Traits } from '../model.ts';
import { withValue, withValues } from '../text/toml.ts';
import { ignoreRefusal, unlessRefused } from './looks.ts';
import { remembered } from './remembered.ts';
import { NOTHING, picked, sample, slotsOf, varying } from './wardrobe.ts';

/** A leading trait that changes fewer others, as an age may a beard, leaves the outfit alone. */
const FEWEST_STEERED = 3;

function pinsFrom(traits: Traits, slots: readonly Slot[]): Traits {
  return picked(traits, slots.filter(({ name, choices }) => choices.includes(traits[name])).map(({ name }) => name));
}

/** What a seed chooses by this trait, as it chooses clothes and colours by a role. */
const steeredBy = remembered(async (kind: Kind, mannequin: string, slot: string) => {
  const slots = await slotsOf(kind, mannequin);
  const pins = { mannequin, ...pinsFrom((await sample(kind, { mannequin })).traits, slots.filter(({ leading }) => leading)) };
  const all = slots.find(({ name }) => name === slot)?.choices ?? [];
  const samples = await Promise.all(all.map((choice) => sample(kind, { ...pins, [slot]: choice })));
  const traits = varying(samples.map((one) => one.traits)).filter((name) => name !== slot);
  const schemes = slots.flatMap(({ palettes = {} }) => Object.keys(Object.values(palettes)[0] ?? {}));
  const colors = varying(samples.map((one) => one.look().colors)).filter((entry) => schemes.includes(entry));
  return traits.length < FEWEST_STEERED ? undefined : { traits, colors };
});

/** Has a seed choose again what the trait steers. The rest stays, as far as it fits. */
async function steered(source: string, character: Character, kind: Kind, slot: string, choice: string): Promise<string | undefined> {
  const steering = await steeredBy(kind, character.traits.mannequin, slot);
  if (!steering) return undefined;
  const wanted: Traits = { ...character.traits, [slot]: choice };
  const slots = await slotsOf(kind, wanted.mannequin);
  const kept = slots.filter(({ name }) => !steering.traits.includes(name));
  const dressed = (pinned: Slot[]) => generate(`${character.name} ${choice}`, { kind, traits: { mannequin: wanted.mannequin, ...pinsFrom(wanted, pinned) } });
  const made = await dressed(kept).catch(ignoreRefusal) ?? await dressed(kept.filter(({ leading }) => leading));
  const changed = varying([character.traits, made.traits]).filter((name) => name === slot || name in character.traits || steering.traits.includes(name)
    || slot === 'mannequin');
  return withValues(withValues(source, ['traits'], picked(made.traits, changed)), ['palette'], picked(made.look().colors, steering.colors));
}

/** The other slots that must be emptied, as a robe's is for trousers, or a shield's for a bow. */
function slotsInTheWay(character: Character, slot: string, choice: string): string[] {
  const after = unlessRefused(() => character.look({ wear: [`${slot}=${choice}`] }).worn);
  if (!after) return [];
  const before = character.look().worn;
  return Object.entries(character.traits)
    .filter(([name, held]) => name !== slot && (after.includes(`${name}=${NOTHING}`) || (before.includes(held) && !after.includes(held))))
    .map(([name]) => name);
}

export async function withTrait(source: string, character: Character, kind: Kind, name: string, choice: string): Promise<string> {
  const slot = (await slotsOf(kind, character.traits.mannequin)).find((each) => each.name === name);
  if (slot?.palettes) return withValues(source, ['palette'], slot.palettes[choice]);
  if ((character.traits[name] ?? NOTHING) === choice) return source;
  if (slot?.leading) return await steered(source, character, kind, name, choice) ?? withValue(source, ['traits', name], choice);
  const emptied = slotsInTheWay(character, name, choice).map((other) => [other, NOTHING]);
  return withValues(source, ['traits'], { ...Object.fromEntries(emptied), [name]: choice });
}

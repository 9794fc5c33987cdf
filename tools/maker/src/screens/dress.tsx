// Dress: a list of what can be changed, and the choices for one of those.

import { signal } from '@preact/signals';
import type { Catalog } from 'libsprite';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

import type { Slot } from '../model.ts';
import { catalog } from '../state/view.ts';
import { chiefSlot, useSlots } from '../ui/hooks.ts';
import { type Readable, WhenReadable } from '../ui/when-readable.tsx';
import { labelOf } from '../ui/words.ts';
import { choiceIn, Gait, Gear, Palette, Shape, Skins, Temperament, Trait } from './dress-sections.tsx';

interface Section {
  name: string;
  /** What is chosen now. */
  value?: string;
  content: ComponentChildren;
}

const opened = signal<string | undefined>(undefined);

/** Accessories in the groups in which a person wears them, and then the character's own. */
function gearGroups({ facts }: Readable, choices: Catalog): [string, string[]][] {
  const slots = Object.entries(choices.traits.person);
  const groupOf = (name: string) => (choices.accessories.includes(name) && slots.findLast(([, list]) => list.includes(name))?.[0]) || 'extras';
  // A character with traits has the stock ones among those.
  const groups = [...(facts.kind === 'person' ? [] : slots.map(([slot]) => slot)), 'extras'];
  return groups.map((group): [string, string[]] => [group, facts.accessories.filter((name) => groupOf(name) === group)]).filter(([, names]) => names.length > 0);
}

function sectionsOf(character: Readable, slots: readonly Slot[], choices: Catalog): Section[] {
  const { facts } = character;
  const traits = slots.map((slot) => ({ name: slot.name, value: choiceIn(slot, facts), content: <Trait {...character} slot={slot} /> }));
  const offered = slots.flatMap((slot) => slot.choices);
  const gear = gearGroups(character, choices).filter(([, names]) => !names.some((name) => offered.includes(name))).map(([group, names]) => ({
    name: slots.some(({ name }) => name === group) ? `${group} gear` : group,
    value: names.filter((name) => facts.worn.includes(name)).join(', '),
    content: <Gear {...character} names={names} />,
  }));
  return [
    ...traits,
    ...(facts.skins.length > 1 ? [{ name: 'skins', value: facts.skin, content: <Skins {...character} /> }] : []),
    ...gear,
    { name: 'palette', content: <Palette {...character} /> },
    { name: 'shape', content: <Shape {...character} /> },
    { name: 'temperament', value: facts.temperament, content: <Temperament {...character} names={choices.temperaments} /> },
    { name: 'gait', content: <Gait {...character} /> },
  ];
}

function Wardrobe(character: Readable) {
  const slots = useSlots(character.facts.kind, character.facts.traits.mannequin);
  const rail = useRef<HTMLElement>(null);
  const sections = slots && catalog.value ? sectionsOf(character, slots, catalog.value) : [];
  const first = chiefSlot(slots)?.name;
  const section: Section | undefined = sections.find(({ name }) => name === opened.value) ?? sections.find(({ name }) => name === first) ?? sections[0];
  useEffect(() => rail.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' }), [section?.name]);
  if (!section) return null;
  return (
    <div class="wardrobe">
      <nav ref={rail} class="rail" aria-label="What to change">
        {sections.map(({ name, value }) => (
          <button key={name} type="button" aria-current={name === section.name || undefined} onClick={() => (opened.value = name)}>
            {labelOf(name)} <small>{value && value !== 'none' && labelOf(value)}</small>
          </button>
        ))}
      </nav>
      <div key={section.name} class="scroll stack">
        <h2>{labelOf(section.name)}</h2>
        {section.content}
      </div>
    </div>
  );
}

export function Dress() {
  return <WhenReadable>{(character) => <Wardrobe {...character} />}</WhenReadable>;
}

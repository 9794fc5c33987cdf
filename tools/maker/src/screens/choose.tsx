// Choose: the cast, and variations rolled from seeds.

import { signal } from '@preact/signals';
import type { Body, Catalog, Kind } from 'libsprite';
import { ArrowRight, Dices, Lock, LockOpen } from 'lucide-preact';

import type { Colors, Facts, Roll, Slot, Subject } from '../model.ts';
import { shown } from '../state/editing.ts';
import { warnOf } from '../state/notices.ts';
import { choose, current } from '../state/party.ts';
import { catalog, screen } from '../state/view.ts';
import { helper } from '../state/workers.ts';
import { Button, Choice, Toggle } from '../ui/controls.tsx';
import { chiefSlot, useSlots } from '../ui/hooks.ts';
import { Tile, Tiles } from '../ui/tiles.tsx';
import { labelOf } from '../ui/words.ts';

/** What a roll keeps of one trait: a choice, or for a trait that is only colours, those. */
interface Kept { choice?: string; colors?: Colors }

const VARIATIONS = 30;
const PLURALS: Partial<Record<string, string>> = { person: 'People' };

const source = signal<Kind | 'cast'>('person');
const seed = signal('tavern');
const body = signal<Body | undefined>(undefined);
const locks = signal<Partial<Record<Kind, Record<string, Kept>>>>({});
const lastPick = signal({ subject: '', source: '' });

async function pick(subject: Subject): Promise<void> {
  const text = await helper().sourceOf(subject).catch(warnOf('That character could not be made.'));
  if (text === undefined) return;
  lastPick.value = { subject: JSON.stringify(subject), source: text };
  choose({ source: text, files: {} });
}

function Candidate({ subject, label }: { subject: Subject; label?: string }) {
  const chosen = lastPick.value.subject === JSON.stringify(subject) && lastPick.value.source === current.value?.draft.source;
  return <Tile subject={subject} label={label} chosen={chosen} onClick={() => pick(subject)} />;
}

function setLock(kind: Kind, slot: string, kept: Kept | undefined): void {
  const others = Object.entries(locks.value[kind] ?? {}).filter(([name]) => name !== slot);
  locks.value = { ...locks.value, [kind]: Object.fromEntries(kept ? [...others, [slot, kept]] : others) };
}

/** What locking a trait would keep of a character. */
function keptOf({ name, palettes, choices }: Slot, { traits, colors }: Facts): Kept {
  if (!palettes) return { choice: choices.includes(traits[name]) ? traits[name] : choices.find((choice) => choice === 'none') };
  const entries = Object.keys(palettes[choices[0]]);
  return {
    choice: choices.find((choice) => entries.every((entry) => palettes[choice][entry] === colors[entry])),
    colors: Object.fromEntries(entries.map((entry) => [entry, colors[entry]])),
  };
}

function AnyOf({ label, names, value = '', onChange }: { label: string; names: readonly string[]; value?: string; onChange: (name?: string) => void }) {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value || undefined)}>
      <option value="">Any {label.toLowerCase()}</option>
      {names.map((name) => <option key={name} value={name}>{labelOf(name)}</option>)}
    </select>
  );
}

function Locks({ kind, facts, slots }: { kind: Kind; facts?: Facts; slots: readonly Slot[] }) {
  const locked = locks.value[kind] ?? {};
  const offered = facts ? slots.filter(({ name }) => name !== 'mannequin').map((slot) => [slot.name, keptOf(slot, facts)] as const).filter(([, kept]) => kept.choice ?? kept.colors) : [];
  const all = Object.entries({ ...Object.fromEntries(offered), ...locked });
  const count = Object.keys(locked).length;
  return (
    <details class="fold">
      <summary><Lock /> Lock traits to keep{count > 0 && <b class="count">{count}</b>}</summary>
      {all.length === 0 && <p class="hint">Choose one below. You can then lock what you like of it, and roll the rest.</p>}
      <div class="chips">
        {all.map(([name, kept]) => (
          <Toggle key={name} checked={name in locked} onChange={(on) => setLock(kind, name, on ? kept : undefined)}>
            {name in locked ? <Lock /> : <LockOpen />} <small>{labelOf(name)}</small> {labelOf(kept.choice ?? 'its own')}
          </Toggle>
        ))}
      </div>
    </details>
  );
}

function Rolls({ kind, choices }: { kind: Kind; choices: Catalog }) {
  const traits = choices.traits[kind];
  const hasTraits = Object.keys(traits).length > 0;
  const kept = Object.entries(locks.value[kind] ?? {});
  const facts = shown.value?.facts.kind === kind ? shown.value.facts : undefined;
  const slots = useSlots(kind, facts?.traits.mannequin ?? traits.mannequin?.[0]) ?? [];
  const chief = chiefSlot(slots);
  const choosesBody = !hasTraits || traits.mannequin.length > 1;
  const roll = (number: number): Roll => ({
    kind,
    seed: `${seed.value} ${number}`,
    body: choosesBody ? body.value : undefined,
    pins: Object.fromEntries(kept.flatMap(([name, { choice }]) => (choice ? [[name, choice]] : []))),
    colors: Object.assign({}, ...kept.map(([, { colors }]) => colors)),
  });
  return (
    <>
      <div class="row roll">
        <Button label="Roll again" Icon={Dices} primary onClick={() => (seed.value = Math.random().toString(36).slice(2, 8))} />
        {chief && (
          <AnyOf
            label={labelOf(chief.name)} names={chief.choices} value={locks.value[kind]?.[chief.name]?.choice}
            onChange={(choice) => setLock(kind, chief.name, choice ? { choice } : undefined)}
          />
        )}
        {choosesBody && <AnyOf label="Body" names={choices.bodies} value={body.value} onChange={(name) => (body.value = name as Body | undefined)} />}
        <label class="inline seed">Seed <input type="text" spellcheck={false} value={seed.value} onInput={(event) => (seed.value = event.currentTarget.value)} /></label>
      </div>
      {hasTraits && <Locks kind={kind} facts={facts} slots={slots} />}
      <Tiles label="Variations" size="large">
        {Array.from({ length: VARIATIONS }, (_, at) => <Candidate key={`${kind} ${at}`} subject={{ roll: roll(at + 1) }} />)}
      </Tiles>
    </>
  );
}

export function Choose() {
  const choices = catalog.value;
  if (!choices) return null;
  const traitCount = (kind: Kind) => Object.keys(choices.traits[kind]).length;
  const kinds = (Object.keys(choices.traits) as Kind[]).sort((a, b) => traitCount(b) - traitCount(a));
  const options = [...kinds.map((kind) => ({ value: kind, label: PLURALS[kind] ?? `${labelOf(kind)}s` })), { value: 'cast' as const, label: 'The cast' }];
  return (
    <div class="scroll stack">
      <div class="row spread">
        <Choice<Kind | 'cast'> label="Start from" quiet options={options} value={source.value} onChange={(value) => (source.value = value)} />
        <span class="next"><Button label="Dress this one" Icon={ArrowRight} onClick={() => (screen.value = 'dress')} /></span>
      </div>
      {source.value === 'cast'
        ? <Tiles label="The cast" size="large">{choices.cast.map((cast) => <Candidate key={cast} subject={{ cast }} label={labelOf(cast)} />)}</Tiles>
        : <Rolls kind={source.value} choices={choices} />}
    </div>
  );
}

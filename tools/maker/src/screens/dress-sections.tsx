// The choices for each kind of thing that Dress can change.

import { useEffect, useState } from 'preact/hooks';

import type { Change, Draft, Facts, Shot, Slot } from '../model.ts';
import { edit } from '../state/editing.ts';
import { warnOf } from '../state/notices.ts';
import { facing } from '../state/view.ts';
import { helper } from '../state/workers.ts';
import { useHeld } from '../ui/hooks.ts';
import { Tile, Tiles } from '../ui/tiles.tsx';
import type { Readable } from '../ui/when-readable.tsx';
import { labelOf } from '../ui/words.ts';

/** Keys of a character file, each with the factors to show. The slider runs from the first to the last. */
const SHAPES = { size: [0.6, 0.8, 1, 1.25, 1.6], head: [0.6, 0.8, 1, 1.25, 1.6], arms: [0.6, 0.8, 1, 1.4, 1.8], legs: [0.6, 0.8, 1, 1.4, 1.8] };
const GAITS = { pace: [0.4, 2], stride: [0.2, 2], lift: [0, 3], bounce: [0, 3], swing: [0, 3] };
const MOST_SWATCHES = 3;

interface OptionProps {
  draft: Draft;
  change: Change;
  label: string;
  chosen: boolean;
  /** What a click does, if that is not what the picture shows. */
  action?: Change;
  shot?: Shot;
  swatches?: string[];
}

function Option({ draft, change, action = change, shot, ...tile }: OptionProps) {
  return <Tile {...tile} subject={{ draft, change }} shot={{ facing: facing.value, ...shot }} onClick={() => edit(action)} />;
}

/** Unset for colours that are none of the choices. */
export function choiceIn({ name, choices, palettes }: Slot, { traits, colors }: Facts): string | undefined {
  if (!palettes) return traits[name] ?? 'none';
  return choices.find((choice) => Object.entries(palettes[choice]).every(([entry, color]) => colors[entry] === color));
}

export function Trait({ draft, facts, slot }: Readable & { slot: Slot }) {
  const chosen = choiceIn(slot, facts);
  return (
    <Tiles label={labelOf(slot.name)}>
      {slot.choices.map((choice) => (
        <Option
          key={choice} draft={draft} change={{ type: 'trait', slot: slot.name, choice }} label={labelOf(choice)} chosen={choice === chosen}
          swatches={slot.palettes && Object.values(slot.palettes[choice]).slice(0, MOST_SWATCHES)}
        />
      ))}
    </Tiles>
  );
}

export function Skins({ draft, facts }: Readable) {
  return (
    <Tiles label="Skins" size="large">
      {facts.skins.map((skin) => <Option key={skin} draft={draft} change={{ type: 'skin', skin }} label={labelOf(skin)} chosen={skin === facts.skin} />)}
    </Tiles>
  );
}

export function Gear({ draft, facts, names }: Readable & { names: string[] }) {
  const isOn = (name: string) => facts.worn.includes(name);
  return (
    <Tiles label="Gear">
      <Option draft={draft} change={{ type: 'gear', off: names }} label="None" chosen={!names.some(isOn)} />
      {names.map((name) => (
        <Option
          key={name} draft={draft} change={{ type: 'gear', on: name, off: [] }} label={labelOf(name)} chosen={isOn(name)}
          action={isOn(name) ? { type: 'gear', off: [name] } : undefined}
        />
      ))}
    </Tiles>
  );
}

export function Temperament({ draft, facts, names }: Readable & { names: string[] }) {
  return (
    <>
      <p class="hint">A temperament changes the pose, the timing and the face of every move.</p>
      <Tiles label="Temperament" size="large">
        {[undefined, ...names].map((value) => (
          <Option
            key={value ?? ''} draft={draft} change={{ type: 'key', path: ['temperament'], value }} shot={{ clip: 'walk', at: 0.1 }}
            label={labelOf(value ?? 'its own')} chosen={value === facts.temperament}
          />
        ))}
      </Tiles>
    </>
  );
}

function ColorWell({ entry, color }: { entry: string; color: string }) {
  const [value, hold] = useHeld(color.slice(0, 7));
  const set = (chosen: string) => {
    // The browser's picker has no alpha, so the entry keeps its own.
    void edit({ type: 'color', entry, color: chosen + color.slice(7) }, `color ${entry}`);
    hold(chosen);
  };
  return <label class="well"><input type="color" value={value} onInput={(event) => set(event.currentTarget.value)} /> {labelOf(entry)}</label>;
}

export function Palette({ draft, facts }: Readable) {
  const entries = Object.keys(facts.colors);
  const [inSight, setInSight] = useState<string[]>();
  // A new colour keeps the order, so that no well moves while it is in use.
  useEffect(() => {
    let wanted = true;
    helper().colorsInSight(draft).then((found) => wanted && setInSight(found), warnOf('The palette could not be read.'));
    return () => void (wanted = false);
  }, [JSON.stringify([entries, facts.traits, facts.worn])]);
  if (!inSight) return null;
  const others = entries.filter((entry) => !inSight.includes(entry));
  const wells = (names: string[]) => (
    <div class="wells">{names.map((entry) => entry in facts.colors && <ColorWell key={entry} entry={entry} color={facts.colors[entry]} />)}</div>
  );
  return (
    <>
      {facts.drawing && <p class="hint">A drawing keeps its own colours. These are for its outline and its gear.</p>}
      {wells(inSight)}
      {others.length > 0 && <details class="fold"><summary>Colours that do not show at rest</summary>{wells(others)}</details>}
    </>
  );
}

function Factor({ facts, path, range }: { facts: Facts; path: [string, string]; range: number[] }) {
  const key = path.join('.');
  const [value, hold] = useHeld(facts.numbers[key] ?? 1);
  const set = (chosen: number) => {
    void edit({ type: 'key', path, value: chosen }, key);
    hold(chosen);
  };
  return (
    <div class="factor">
      <label>
        <span>{labelOf(path[1])}</span>
        <input type="range" min={range[0]} max={range.at(-1)} step={0.05} value={value} onInput={(event) => set(event.currentTarget.valueAsNumber)} />
      </label>
      <span>× {value.toFixed(2)}</span>
    </div>
  );
}

export function Shape({ draft, facts }: Readable) {
  return Object.entries(SHAPES).map(([key, factors]) => (
    <div key={key} class="stack tight">
      <Factor facts={facts} path={['proportions', key]} range={factors} />
      <Tiles label={labelOf(key)} size="small">
        {factors.map((value) => (
          <Option
            key={value} draft={draft} change={{ type: 'key', path: ['proportions', key], value }}
            label={`× ${value}`} chosen={value === (facts.numbers[`proportions.${key}`] ?? 1)}
          />
        ))}
      </Tiles>
    </div>
  ));
}

export function Gait({ facts }: Readable) {
  return (
    <>
      <p class="hint">These change the walk and the run.</p>
      {Object.entries(GAITS).map(([key, range]) => <Factor key={key} facts={facts} path={['gait', key]} range={range} />)}
    </>
  );
}

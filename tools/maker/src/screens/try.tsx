// Try: every move and facing, frame by frame or in the yard.

import type { Catalog } from 'libsprite';

import type { Overlays } from '../model.ts';
import { catalog, clip, facing, heldFrame, inYard, overlays, pixel, play, playback } from '../state/view.ts';
import { Choice, Toggle, Toggles } from '../ui/controls.tsx';
import { SizeChoice } from '../ui/size-choice.tsx';
import { Tile, Tiles } from '../ui/tiles.tsx';
import { type Readable, WhenReadable } from '../ui/when-readable.tsx';
import { labelOf } from '../ui/words.ts';

/** How far through a clip its thumbnail is. */
const TELLING_MOMENT = 0.45;

function Scrubber() {
  const { frame = 0, frames = 1, seconds = 0, events = [] } = playback.value ?? {};
  const shownFrame = Math.min(heldFrame.value ?? frame, frames - 1);
  const share = (at: number) => Math.min(Math.floor(at * frames + 1e-6), frames - 1) / Math.max(frames - 1, 1);
  return (
    <div class="scrubber">
      <div class="row spread">
        <h2>{labelOf(clip.value)}</h2>
        <span class="hint">Frame {shownFrame + 1} of {frames} · {seconds.toFixed(2)} s</span>
      </div>
      <input
        type="range" aria-label="Frame" min={1} max={frames} value={shownFrame + 1}
        onFocus={() => (heldFrame.value = shownFrame)} onInput={(event) => (heldFrame.value = event.currentTarget.valueAsNumber - 1)}
      />
      <div class="events">
        {events.map(({ name, at }, index) => <span key={index} style={{ '--at': share(at) }}>{name}</span>)}
      </div>
    </div>
  );
}

function Moves({ draft, facts, choices }: Readable & { choices: Catalog }) {
  const groupOf = (name: string) => Object.keys(choices.clipGroups).find((group) => choices.clipGroups[group].includes(name.toLowerCase())) ?? 'its own';
  const groups = [...new Set(facts.clips.map(groupOf))];
  return (
    <>
      <h3>Facing</h3>
      <div class="compass">
        <Tiles label="Facing" size="small">
          {choices.facings.map((name) => (
            <Tile key={name} subject={{ draft }} shot={{ facing: name }} label={labelOf(name)} chosen={name === facing.value} onClick={() => (facing.value = name)} />
          ))}
        </Tiles>
      </div>
      {groups.map((group) => (
        <div key={group} class="stack tight">
          <h3>{labelOf(group)}</h3>
          <Tiles label={`${labelOf(group)} moves`}>
            {facts.clips.filter((name) => groupOf(name) === group).map((name) => (
              <Tile
                key={name} subject={{ draft }} shot={{ clip: name, at: TELLING_MOMENT, facing: facing.value }}
                label={labelOf(name)} chosen={name === clip.value} onClick={() => play(name)}
              />
            ))}
          </Tiles>
        </div>
      ))}
    </>
  );
}

function YardHelp() {
  return (
    <div class="stack tight">
      <h2>Take it for a walk</h2>
      <p>Three of the cast have come to spar. A blow lands when your attack box or your shot meets a body box, as it would in your game.</p>
      <dl class="keys">
        <dt>Walk</dt>
        <dd><kbd>←</kbd> <kbd>↑</kbd> <kbd>↓</kbd> <kbd>→</kbd> or <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd>, or touch the ground</dd>
        <dt>Run</dt>
        <dd>Hold <kbd>Shift</kbd>, or touch further away</dd>
        <dt>Attack</dt>
        <dd><kbd>Space</kbd>, or the Attack button</dd>
      </dl>
    </div>
  );
}

export function Try() {
  const choices = catalog.value;
  return (
    <WhenReadable>
      {(character) => (
        <div class="try">
          <div class="stack tight pinned">
            <div class="row spread">
              <Choice
                label="Place" quiet value={inYard.value} onChange={(value) => (inYard.value = value)}
                options={[{ value: false, label: 'Moves' }, { value: true, label: 'Yard' }]}
              />
              <Toggles label="Show">
                {(Object.keys(overlays.value) as (keyof Overlays)[]).map((name) => (
                  <Toggle key={name} checked={overlays.value[name]} onChange={(on) => (overlays.value = { ...overlays.value, [name]: on })}>{labelOf(name)}</Toggle>
                ))}
              </Toggles>
            </div>
            {!inYard.value && <Scrubber />}
          </div>
          <div class="scroll stack" tabIndex={inYard.value ? 0 : undefined}>
            {pixel.value && <SizeChoice />}
            {inYard.value ? <YardHelp /> : choices && <Moves {...character} choices={choices} />}
          </div>
        </div>
      )}
    </WhenReadable>
  );
}

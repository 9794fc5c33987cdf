// The large picture, and the few controls that lie over it.

import { ChevronLeft, ChevronRight, Grid3x3, Pause, Play, Swords, TriangleAlert } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';

import { edit, problems, settled, shown } from '../state/editing.ts';
import { current } from '../state/party.ts';
import { clip, facing, heldFrame, inYard, pixel, play, playback, screen, turn } from '../state/view.ts';
import { Button, Choice } from './controls.tsx';
import { keepPainting, yardStatus } from './painting.ts';
import { Steering } from './steering.ts';
import { counted, labelOf } from './words.ts';

/** A drag of this many pixels turns the figure by an eighth. */
const DRAG_STEP = 40;
const QUICK_CLIPS = ['idle', 'walk', 'run', 'attack'];
const steering = new Steering();

function Name({ name }: { name: string }) {
  const [typed, setTyped] = useState<string>();
  const rename = (text: string) => {
    setTyped(text);
    if (text.trim()) void edit({ type: 'key', path: ['name'], value: text.trim() }, 'name');
  };
  return (
    <input
      class="name" type="text" aria-label="Name" title="Rename" maxLength={30} spellcheck={false} autocomplete="off" value={typed ?? name}
      disabled={problems.value.length > 0} onInput={(event) => rename(event.currentTarget.value)} onBlur={() => setTyped(undefined)}
    />
  );
}

function PlayButton() {
  const playing = heldFrame.value === undefined;
  const toggle = () => (heldFrame.value = playing ? playback.peek()?.frame ?? 0 : undefined);
  return <Button label={playing ? 'Pause' : 'Play'} Icon={playing ? Pause : Play} words="icon" onClick={toggle} />;
}

function ClipBar() {
  return (
    <div class="stage-bar">
      <div class="row">
        <Button label="Turn left" Icon={ChevronLeft} words="icon" onClick={() => turn(1)} />
        <Button label="Turn right" Icon={ChevronRight} words="icon" onClick={() => turn(-1)} />
      </div>
      <Choice label="Quick moves" quiet options={QUICK_CLIPS.map((value) => ({ value, label: labelOf(value) }))} value={clip.value} onChange={play} />
      <PlayButton />
    </div>
  );
}

function YardBar({ onAttack }: { onAttack: () => void }) {
  return (
    <div class="stage-bar yard">
      <output class="score" aria-label="Hits">{counted(yardStatus.value?.hits ?? 0, 'hit')}</output>
      <Button label="Attack" Icon={Swords} primary onClick={onAttack} />
    </div>
  );
}

function description(): string {
  const { clip: playing, facing: way } = (inYard.value && yardStatus.value) || { clip: clip.value, facing: facing.value };
  const figure = `${shown.value?.facts.name ?? 'The character'}: ${playing}, facing ${way.replace('_', ' ')}`;
  return inYard.value ? `${figure}. The arrow keys walk, Shift runs and Space attacks.` : figure;
}

export function Stage() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const dragFrom = useRef(0);
  const yard = inYard.value;
  useEffect(() => (canvas.current ? keepPainting(canvas.current, steering) : undefined), []);
  useEffect(() => {
    if (yard) canvas.current?.focus();
  }, [yard]);

  const point = (event: PointerEvent & { currentTarget: HTMLCanvasElement }) => {
    const { currentTarget: target, offsetX, offsetY } = event;
    if (event.type === 'pointerdown') {
      target.setPointerCapture(event.pointerId);
      dragFrom.current = offsetX;
    }
    if (!target.hasPointerCapture(event.pointerId)) return;
    if (yard) return steering.goTo({ x: offsetX * target.width / target.clientWidth, y: offsetY * target.height / target.clientHeight });
    const steps = Math.trunc((offsetX - dragFrom.current) / DRAG_STEP);
    dragFrom.current += steps * DRAG_STEP;
    turn(-steps);
  };
  const key = (event: KeyboardEvent) => yard && steering.key(event);
  const attack = () => {
    steering.attack();
    canvas.current?.focus();
  };

  return (
    <section class="stage" aria-label="Stage" aria-busy={!current.value || !settled.value}>
      <canvas
        ref={canvas} role={yard ? 'application' : 'img'} aria-label={description()} tabIndex={yard ? 0 : undefined} data-empty={!shown.value}
        onPointerDown={point} onPointerMove={point} onKeyDown={key} onKeyUp={key} onBlur={() => steering.releaseKeys()}
      />
      <div class="stage-top">
        {shown.value ? <Name key={shown.value.id} name={shown.value.facts.name} /> : <span />}
        <Button label="Pixel art" Icon={Grid3x3} pressed={pixel.value} onClick={() => (pixel.value = !pixel.value)} />
      </div>
      {problems.value.length > 0 && (
        <button type="button" class="stage-fault" onClick={() => (screen.value = 'file')}>
          <TriangleAlert /> The file has {counted(problems.value.length, 'problem')}
        </button>
      )}
      {yard ? <YardBar onAttack={attack} /> : <ClipBar />}
    </section>
  );
}

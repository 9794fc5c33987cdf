// Drawing: bring a picture, see what was found in it, and correct that.

import type { Point, Rect } from 'libsprite';
import { Camera, Crop, ImagePlus, Plus, Sparkles } from 'lucide-preact';
import { useState } from 'preact/hooks';

import example from '../../../../docs/drawings/stick.png';
import type { Corrections, DrawingFacts, Original } from '../model.ts';
import { refused, traceDrawing, tracing } from '../state/drawings.ts';
import { edit, shown } from '../state/editing.ts';
import { warnOf } from '../state/notices.ts';
import { openFiles } from '../state/opening.ts';
import { current, type Member } from '../state/party.ts';
import { Button, Choice, FileButton, Progress } from '../ui/controls.tsx';
import { useHeld } from '../ui/hooks.ts';
import { type Readable, WhenReadable } from '../ui/when-readable.tsx';
import { labelOf } from '../ui/words.ts';
import { Board, Picture, united, usePages } from './drawing-board.tsx';
import { CameraDialog } from './drawing-camera.tsx';

const BODIES = [{ value: 'biped', label: 'Two legs' }, { value: 'quadruped', label: 'Four legs' }, { value: 'blob', label: 'No limbs' }] as const;
/** The room round a figure on the board, as a share of its longer side. */
const MARGIN = 0.08;

/** The library's notes, but for the sentences that name an option of the command: there are controls for those here. */
function withoutOptions(notes: readonly string[]): string {
  return notes.join(' ').split(/(?<=\.) /).filter((sentence) => !/ --\w/.test(sentence)).join(' ');
}

async function tryExample(): Promise<void> {
  await openFiles([new File([await (await fetch(example)).blob()], 'stick.png')]);
}

function Sources({ first }: { first?: boolean }) {
  const [filming, setFilming] = useState(false);
  // A phone has a camera of its own to open.
  const usesWebcam = 'mediaDevices' in navigator && matchMedia('(pointer: fine)').matches;
  return (
    <div class="row">
      <FileButton label={first ? 'Choose a picture' : 'Another picture'} Icon={ImagePlus} primary={first} accept="image/*" onFiles={openFiles} />
      {usesWebcam
        ? <Button label="Take a photo" Icon={Camera} onClick={() => setFilming(true)} />
        : <FileButton label="Take a photo" Icon={Camera} accept="image/*" capture onFiles={openFiles} />}
      {first && <Button label="Try an example" Icon={Sparkles} onClick={() => tryExample().catch(warnOf('The example could not be loaded.'))} />}
      {filming && <CameraDialog onClose={() => setFilming(false)} />}
    </div>
  );
}

function Invitation() {
  return (
    <div class="empty invitation">
      <img src={example} alt="" />
      <h2>Bring a drawing to life</h2>
      <p>Drop or paste one here, or photograph it. Draw one figure with its limbs apart, or an animal from the side. It never leaves this device.</p>
      <Sources first />
      <p class="hint">It can be a PNG, a JPEG, a WebP or an SVG. Several PNGs of one size are taken as layers.</p>
    </div>
  );
}

function Cropper({ original, reason, member, onLeave }: { original: Original; reason?: string; member?: Member; onLeave: () => void }) {
  const pictures = Object.values(original.pictures);
  const pages = usePages(original.pictures);
  const page = pages && Object.values(pages)[0];
  const [corners, setCorners] = useState<Point[]>();
  const start = original.crop ?? page;
  const [a, b] = corners ?? (start ? [start, { x: start.x + start.width, y: start.y + start.height }] : []);
  const crop: Rect | undefined = a && { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
  const frame = (rect: Rect) => `M${rect.x} ${rect.y} h${rect.width} v${rect.height} h${-rect.width}z`;
  return (
    <div class="drawing">
      {reason ? <p class="notice fault" role="alert">{reason}</p> : <p>Drag the corners round the figure.</p>}
      {page && crop && (
        <Board view={page} handles={[
          { label: 'First corner', at: a, onMove: (to) => setCorners([to, b]) },
          { label: 'Second corner', at: b, onMove: (to) => setCorners([a, to]) },
        ]}>
          {pictures.map((bytes, at) => <Picture key={at} bytes={bytes} area={page} />)}
          <path class="cropped" d={frame(page) + frame(crop)} />
        </Board>
      )}
      <div class="row">
        {crop && <Button label="Look in the frame" Icon={Crop} primary onClick={() => traceDrawing({ ...original, crop }, {}, member).then(() => refused.value ?? onLeave())} />}
        <Button label="Back" onClick={onLeave} />
        <Sources />
      </div>
    </div>
  );
}

function Skeleton({ draft, drawing, original }: Pick<Readable, 'draft'> & { drawing: DrawingFacts; original?: Original }) {
  const [joints, hold] = useHeld(drawing.joints);
  const [pages, originalPages] = [usePages(draft.files), usePages(original?.pictures)];
  const placed = drawing.pictures.flatMap(({ file, area }) => {
    const where = area ?? pages?.[file];
    return where && draft.files[file] ? { file, area: where } : [];
  });
  if (placed.length === 0) return <div class="board" />;
  const view = united(placed.map(({ area }) => area), MARGIN);
  const move = (name: string, to: Point) => {
    void edit({ type: 'key', path: ['drawing', 'joint', name], value: [to.x, to.y] }, `joint ${name}`);
    hold({ ...joints, [name]: to });
  };
  const bones = drawing.bones.map(([from, to]) => joints[from] && joints[to] && `M${joints[from].x} ${joints[from].y} L${joints[to].x} ${joints[to].y}`).join(' ');
  const handles = Object.entries(joints).map(([name, at]) =>
    ({ label: labelOf(name), side: /_(near|far)$/.exec(name)?.[1], at, onMove: (to: Point) => move(name, to) }));
  return (
    <Board view={view} handles={handles}>
      <g class="left-out">
        {Object.entries(original?.pictures ?? {}).map(([file, bytes]) => originalPages?.[file] && <Picture key={file} bytes={bytes} area={originalPages[file]} />)}
      </g>
      {placed.map(({ file, area }, at) => <Picture key={at} bytes={draft.files[file]} area={area} />)}
      <path class="bones under" d={bones} />
      <path class="bones" d={bones} />
    </Board>
  );
}

function Rig({ draft, facts, drawing, member }: Readable & { drawing: DrawingFacts; member: Member }) {
  const [cropping, setCropping] = useState(false);
  const { original } = member;
  if (cropping && original) return <Cropper original={original} member={member} onLeave={() => setCropping(false)} />;
  const body = BODIES.find(({ value }) => value === facts.body)?.value;
  const correct = (corrections: Corrections) => original && traceDrawing(original, { body, faces: drawing.faces, ...corrections }, member);
  const addLimb = (name: string) => {
    // It starts at the edge of the figure on its own side, to be dragged from there.
    const { x, y, width, height } = united(Object.values(drawing.joints).map((at) => ({ ...at, width: 0, height: 0 })));
    const onLeft = name.endsWith('_near') === (drawing.faces === 'right');
    const at = { x: x + (onLeft ? 0 : width), y: y + (name.startsWith('foot') ? height : height / 2) };
    void correct({ joints: { ...drawing.joints, [name]: at } });
  };
  return (
    <div class="drawing">
      <p>
        <b>{Object.keys(drawing.joints).length > 0 ? 'Drag the joints until it walks well.' : 'If it has limbs, choose a body below.'}</b>
        {' '}<span class="hint">{withoutOptions(original?.notes ?? [])}</span>
      </p>
      <Skeleton draft={draft} drawing={drawing} original={original} />
      {original && (
        <div class="row options">
          <Choice label="Body" options={BODIES} value={body} onChange={(value) => correct({ body: value })} />
          <Choice
            label="It faces" value={drawing.faces} onChange={(faces) => correct({ faces })}
            options={[{ value: 'left', label: 'Left' }, { value: 'right', label: 'Right' }] as const}
          />
        </div>
      )}
      <div class="row">
        {original && drawing.missing.map((name) => <Button key={name} label={`Add ${labelOf(name).toLowerCase()}`} Icon={Plus} onClick={() => addLimb(name)} />)}
        {original && <Button label="Crop" Icon={Crop} onClick={() => setCropping(true)} />}
        <Sources />
      </div>
    </div>
  );
}

function Content() {
  const member = current.value;
  if (refused.value) return <Cropper key={Object.keys(refused.value.original.pictures).join()} {...refused.value} onLeave={() => (refused.value = undefined)} />;
  if (!member || !shown.value?.facts.drawing) return <Invitation />;
  return <WhenReadable>{(character) => character.facts.drawing && <Rig key={member.id} {...character} drawing={character.facts.drawing} member={member} />}</WhenReadable>;
}

export function Drawing() {
  const job = tracing.value;
  return (
    <>
      <div class="scroll fill" inert={job !== undefined}><Content /></div>
      {job && <div class="outcome"><Progress label="Finding the figure" onCancel={() => job.abort()} /></div>}
    </>
  );
}

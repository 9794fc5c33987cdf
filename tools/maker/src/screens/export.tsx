// Export: for an engine or as an animated picture. The export is made as soon as it is described, so its size is known.

import { signal } from '@preact/signals';
import type { Catalog } from 'libsprite';
import { engineGuides } from 'libsprite/engines';
import { Download as DownloadIcon, RefreshCw, Save } from 'lucide-preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';

import type { Download, Draft, ExportResult, ExportSettings } from '../model.ts';
import { cancelExport, exportProgress, exportState, startExport } from '../state/exporting.ts';
import { members } from '../state/party.ts';
import { download, saveFiles } from '../state/saving.ts';
import { catalog, clip, facing, pixel, pixelScale, play, smoothScale } from '../state/view.ts';
import { Button, Choice, Copyable, Progress, Toggle, Toggles } from '../ui/controls.tsx';
import { usePictureUrl } from '../ui/hooks.ts';
import { SizeChoice } from '../ui/size-choice.tsx';
import { type Readable, WhenReadable } from '../ui/when-readable.tsx';
import { counted, labelOf, sizeText } from '../ui/words.ts';

const BASIC = 'basic';

const targetName = signal(engineGuides()[0].engine);
const wholeParty = signal(false);
const directions = signal<4 | 8 | undefined>(undefined);
const groups = signal<readonly string[]>([BASIC]);

function targetsOf({ animationFormats }: Catalog): Record<string, ExportSettings['target']> {
  return Object.fromEntries([
    ...engineGuides().map(({ engine, format }) => [engine, { engine, format }]),
    ...animationFormats.map((picture) => [picture === 'webp' ? 'WebP' : picture.toUpperCase(), { picture, sticker: false }]),
    ['Sticker', { picture: 'webp', sticker: true }],
  ]);
}

function SheetOptions({ choices, refusal }: { choices: Catalog; refusal?: string }) {
  const toggle = (group: string, on: boolean) => {
    const next = Object.keys(choices.clipGroups).filter((each) => (each === group ? on : groups.value.includes(each)));
    groups.value = next.length > 0 ? next : [BASIC];
  };
  return (
    <>
      {refusal ? <p class="hint">It has no choice of facings: {refusal}.</p> : (
        <Choice<4 | 8 | undefined>
          label="Facings" value={directions.value} onChange={(value) => (directions.value = value)}
          options={[{ value: undefined, label: 'Side' }, { value: 4, label: '4 ways' }, { value: 8, label: '8 ways' }]}
        />
      )}
      <Toggles label="Moves">
        {Object.keys(choices.clipGroups).map((group) => (
          <Toggle key={group} checked={groups.value.includes(group)} onChange={(on) => toggle(group, on)}>{labelOf(group)}</Toggle>
        ))}
      </Toggles>
    </>
  );
}

function PictureOptions({ clips, choices }: { clips: readonly string[]; choices: Catalog }) {
  const options = (names: readonly string[]) => names.map((name) => <option key={name} value={name}>{labelOf(name)}</option>);
  return (
    <>
      <label class="field">Move <select value={clip.value} onChange={(event) => play(event.currentTarget.value)}>{options(clips)}</select></label>
      <label class="field">
        Facing
        <select value={facing.value} onChange={(event) => (facing.value = choices.facings[event.currentTarget.selectedIndex])}>{options(choices.facings)}</select>
      </label>
    </>
  );
}

/** Of a sheet, it shows a corner at its own size. */
function Preview({ picture, isPage }: { picture: Download; isPage: boolean }) {
  return <img class={isPage ? 'preview page' : 'preview'} src={usePictureUrl(picture.bytes)} alt={`Preview of ${picture.name}`} decoding="async" data-pixel={pixel.value} />;
}

function Details({ result: { contents, preview, notes, commands, guide }, drafts }: { result: ExportResult; drafts: readonly Draft[] }) {
  return (
    <>
      <div class="contents">
        {preview && <Preview picture={preview} isPage={guide !== undefined} />}
        <div class="stack tight">
          {notes.map((note, at) => <p key={at}>{note}</p>)}
          <details>
            <summary>{counted(contents.length, 'file')}</summary>
            <ul>{contents.map(({ path, size }) => <li key={path}>{path} <small>{sizeText(size)}</small></li>)}</ul>
          </details>
        </div>
      </div>
      {guide && (
        <div class="stack tight">
          <h3>Load it in {guide.engine}</h3>
          <p class="hint">{guide.advice}</p>
          {guide.lines && <Copyable label="Lines that load it" text={guide.lines} />}
        </div>
      )}
      <div class="stack tight">
        <h3>Make it again from the command line</h3>
        <Copyable label="Command" text={commands.join('\n')} />
        <div class="row"><Button label={`Save the character ${drafts.length > 1 ? 'files' : 'file'} that it reads`} Icon={Save} onClick={() => saveFiles(drafts)} /></div>
      </div>
    </>
  );
}

function Outcome({ onRetry }: { onRetry: () => void }) {
  const state = exportState.value;
  if (state.stage === 'working') return <Progress label="Exporting" done={exportProgress.value} onCancel={cancelExport} />;
  if (state.stage === 'done') {
    const { download: file } = state.result;
    return (
      <div class="row spread">
        <p class="file-name"><b>{file.name}</b> <span>{sizeText(file.bytes.length)}</span></p>
        <Button label="Download" Icon={DownloadIcon} primary onClick={() => download(file)} />
      </div>
    );
  }
  return (
    <div class="row spread">
      <p role="alert" class="file-name">{state.stage === 'failed' ? state.reason : 'The export was cancelled.'}</p>
      <Button label="Export again" Icon={RefreshCw} onClick={onRetry} />
    </div>
  );
}

function Exporter({ draft, facts, choices }: Readable & { choices: Catalog }) {
  const targets = targetsOf(choices);
  const target = targets[targetName.value];
  const isSheet = 'engine' in target;
  const refusal = isSheet ? choices.sheetFormats[target.format].refuses.directions : undefined;
  const drafts = wholeParty.value ? members.value.map((member) => member.draft) : [draft];
  const settings: ExportSettings = {
    target,
    pixel: pixel.value,
    scale: (pixel.value ? pixelScale : smoothScale).value,
    groups: String(groups.value) === BASIC ? [] : groups.value,
    directions: refusal ? undefined : directions.value,
    clip: isSheet ? '' : clip.value,
    facing: isSheet ? 'right' : facing.value,
  };
  const run = () => void startExport(drafts, settings);
  useLayoutEffect(run, [JSON.stringify(settings), draft, wholeParty.value && members.value]);
  useEffect(() => cancelExport, []);

  const state = exportState.value;
  const targetChoice = (label: string, key: 'engine' | 'picture') => (
    <Choice
      label={label} chips value={targetName.value} onChange={(name) => (targetName.value = name)}
      options={Object.keys(targets).filter((name) => key in targets[name]).map((name) => ({ value: name, label: name }))}
    />
  );
  return (
    <div class="export">
      <div class="scroll stack">
        {targetChoice('For an engine', 'engine')}
        <div class="row options">
          {targetChoice('Or as a picture', 'picture')}
          {members.value.length > 1 && (
            <Choice
              label="Who" value={wholeParty.value} onChange={(value) => (wholeParty.value = value)}
              options={[{ value: false, label: 'This one' }, { value: true, label: 'The whole party' }]}
            />
          )}
        </div>
        <div class="row options">
          {(isSheet || !target.sticker || pixel.value) && <SizeChoice />}
          {isSheet ? <SheetOptions choices={choices} refusal={refusal} /> : <PictureOptions clips={facts.clips} choices={choices} />}
        </div>
        {state.stage === 'done' && <Details result={state.result} drafts={drafts} />}
      </div>
      <div class="outcome"><Outcome onRetry={run} /></div>
    </div>
  );
}

export function Export() {
  const choices = catalog.value;
  return <WhenReadable>{(character) => choices && <Exporter {...character} choices={choices} />}</WhenReadable>;
}

// The title, undo, and the ways in and out for character files.

import { FolderOpen, Redo2, Save, Share2, Undo2 } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';

import icon from '../icon.svg';
import type { Draft } from '../model.ts';
import { linkTo } from '../state/links.ts';
import { warnOf } from '../state/notices.ts';
import { openFiles } from '../state/opening.ts';
import { canRedo, canUndo, current, members, redo, undo } from '../state/party.ts';
import { saveFiles } from '../state/saving.ts';
import { saving } from '../state/storage.ts';
import { Button, Copyable, FileButton } from './controls.tsx';
import { Dialog } from './dialog.tsx';

function Link({ draft }: { draft: Draft }) {
  const [link, setLink] = useState('');
  const fits = Object.keys(draft.files).length === 0;
  useEffect(() => {
    if (fits) linkTo(draft.source).then(setLink, warnOf('The link could not be made.'));
  }, [draft]);
  if (!fits) return <p>This character has pictures or other files, which do not fit in a link. Send its files instead.</p>;
  return (
    <>
      <p>The whole character is in this link, so nothing is uploaded. Whoever opens it gets a copy.</p>
      {link && <Copyable label="Link to this character" text={link} />}
    </>
  );
}

function KeepDialog({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const party = members.value.map((member) => member.draft);
  return (
    <Dialog title="Save and share" onClose={onClose}>
      <h3>As files</h3>
      <p>
        {saving.value === 'full' || saving.value === 'unavailable' ? 'This browser is not keeping your work. ' : 'This browser keeps your party by itself. '}
        Files are yours to keep, and both the maker and the <code>sprite</code> command open them.
      </p>
      <div class="row">
        <Button label="Save this character" Icon={Save} primary onClick={() => saveFiles([draft])} />
        {party.length > 1 && <Button label="Save the whole party" Icon={Save} onClick={() => saveFiles(party)} />}
      </div>
      <h3>As a link</h3>
      <Link draft={draft} />
      <p class="hint">The art that you make is yours. <a href="licences/README.txt" target="_blank" rel="noreferrer">Licences of this page</a></p>
    </Dialog>
  );
}

export function Header() {
  const [keeping, setKeeping] = useState(false);
  const draft = current.value?.draft;
  return (
    <header class="header" data-saving={saving.value}>
      <h1><img src={icon} alt="" /> <span>Character maker</span></h1>
      <div class="row">
        <Button label="Undo" Icon={Undo2} words="icon" disabled={!canUndo.value} onClick={undo} />
        <Button label="Redo" Icon={Redo2} words="icon" disabled={!canRedo.value} onClick={redo} />
        <FileButton label="Open" Icon={FolderOpen} words="wide" accept=".toml,.zip,image/*" onFiles={openFiles} />
        <Button label="Save and share" Icon={Share2} words="wide" disabled={!draft} onClick={() => setKeeping(true)} />
      </div>
      {keeping && draft && <KeepDialog draft={draft} onClose={() => setKeeping(false)} />}
    </header>
  );
}

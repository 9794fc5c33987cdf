import { Code, Undo2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';

import type { Draft, Facts } from '../model.ts';
import { problems, shown } from '../state/editing.ts';
import { canUndo, undo } from '../state/party.ts';
import { screen } from '../state/view.ts';
import { Button } from './controls.tsx';

export interface Readable {
  draft: Draft;
  facts: Facts;
}

/** Controls edit the file, so they wait until the library can read it. */
export function WhenReadable({ children }: { children: (character: Readable) => ComponentChildren }) {
  if (problems.value.length === 0) return shown.value ? <>{children(shown.value)}</> : null;
  return (
    <div class="empty">
      <h2>The file has a problem</h2>
      <p>{problems.value[0].reason}</p>
      <div class="row">
        <Button label="Mend it in the file" Icon={Code} primary onClick={() => (screen.value = 'file')} />
        <Button label="Undo the last change" Icon={Undo2} disabled={!canUndo.value} onClick={undo} />
      </div>
    </div>
  );
}

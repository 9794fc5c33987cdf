// The whole page: the header, the stage with the party, and one screen beside it.

import { useSignal } from '@preact/signals';
import { Code, Dices, Download, Gamepad2, type LucideIcon, Pencil, Shirt } from 'lucide-preact';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';

import { Choose } from './screens/choose.tsx';
import { Drawing } from './screens/drawing.tsx';
import { Dress } from './screens/dress.tsx';
import { Export } from './screens/export.tsx';
import { FileScreen } from './screens/file.tsx';
import { Try } from './screens/try.tsx';
import { openFiles } from './state/opening.ts';
import { redo, undo } from './state/party.ts';
import { inYard, type Screen, screen } from './state/view.ts';
import { Header } from './ui/header.tsx';
import { Notices, StorageWarning } from './ui/notices.tsx';
import { Party } from './ui/party.tsx';
import { Stage } from './ui/stage.tsx';

const SCREENS: Record<Screen, { label: string; Icon: LucideIcon; Content: FunctionComponent }> = {
  choose: { label: 'Choose', Icon: Dices, Content: Choose },
  dress: { label: 'Dress', Icon: Shirt, Content: Dress },
  try: { label: 'Try', Icon: Gamepad2, Content: Try },
  drawing: { label: 'Drawing', Icon: Pencil, Content: Drawing },
  file: { label: 'File', Icon: Code, Content: FileScreen },
  export: { label: 'Export', Icon: Download, Content: Export },
};

function undoByKeys(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const inField = event.target instanceof HTMLInputElement && event.target.type === 'text';
  if (!(event.ctrlKey || event.metaKey) || event.altKey || inField || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  (key === 'y' || event.shiftKey ? redo : undo)();
}

/** Files can be dropped or pasted anywhere. Gives whether some are being dragged over the page. */
function useWholePageInput(): boolean {
  const dragging = useSignal(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const take = (event: Event, files?: FileList) => {
      dragging.value = false;
      if (!files?.length) return;
      event.preventDefault();
      event.stopPropagation();
      void openFiles([...files]);
    };
    addEventListener('dragover', (event) => {
      if ((dragging.value = event.dataTransfer?.types.includes('Files') ?? false)) event.preventDefault();
    }, options);
    addEventListener('dragleave', (event) => (dragging.value &&= event.relatedTarget !== null), options);
    addEventListener('drop', (event) => take(event, event.dataTransfer?.files), options);
    addEventListener('paste', (event) => take(event, event.clipboardData?.files), options);
    addEventListener('keydown', undoByKeys, options);
    return () => listening.abort();
  }, []);
  return dragging.value;
}

function Tabs() {
  const open = (name: Screen) => {
    screen.value = name;
    inYard.value = false;
  };
  return (
    <nav class="tabs" aria-label="Screens">
      {Object.entries(SCREENS).map(([name, { label, Icon }]) => (
        <button key={name} aria-current={screen.value === name ? 'page' : undefined} onClick={() => open(name as Screen)}>
          <Icon /> {label}
        </button>
      ))}
    </nav>
  );
}

export function App() {
  const dragging = useWholePageInput();
  const { label, Content } = SCREENS[screen.value];
  return (
    <div class="app" data-screen={screen.value} data-yard={inYard.value}>
      <Header />
      <Tabs />
      <main>
        <StorageWarning />
        <div class="showcase">
          <Stage />
          <Party />
        </div>
        <section class="panel" aria-label={label}><Content /></section>
      </main>
      <Notices />
      {dragging && <div class="drop-veil"><p>Drop a drawing or a character file</p></div>}
    </div>
  );
}

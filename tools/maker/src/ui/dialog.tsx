import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

import { Button } from './controls.tsx';

/** It is open for as long as it is on the page. */
export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose} onClick={(event) => event.target === dialog.current && close()}>
      <div class="stack">
        <div class="row spread">
          <h2 id={heading}>{title}</h2>
          <Button label="Close" Icon={X} words="icon" onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

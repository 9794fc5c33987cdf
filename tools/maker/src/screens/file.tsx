// File: the character's text, and the library's problems with it.

import { CircleCheck, TriangleAlert } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';

import { problems } from '../state/editing.ts';
import { warnOf } from '../state/notices.ts';
import type { Editor } from './file-editor.ts';

export function FileScreen() {
  const place = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | undefined>(undefined);
  useEffect(() => {
    // The editor is a large script, so it is loaded when it is first wanted.
    import('./file-editor.ts').then(({ openEditor }) => {
      if (place.current) editor.current = openEditor(place.current);
    }, warnOf('The editor could not be loaded.'));
    return () => editor.current?.close();
  }, []);
  return (
    <div class="file">
      <div ref={place} class="editor" />
      <div class="problems" role="status" aria-label="Problems" data-count={problems.value.length}>
        {problems.value.length === 0 && <p><CircleCheck /> No problems. What you type shows at once, and the controls write here too.</p>}
        {problems.value.map((problem, at) => (
          <button key={at} type="button" onClick={() => editor.current?.goTo(problem)}>
            <TriangleAlert /> <span>{problem.file ? problem.text : <>{problem.line > 0 && <b>Line {problem.line}: </b>}{problem.reason}</>}</span>
          </button>
        ))}
      </div>
    </div>
  );
}

// CodeMirror, kept in step with the current member. It has no history of its own: the party's serves both.

import { defaultKeymap } from '@codemirror/commands';
import { bracketMatching, HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { toml } from '@codemirror/legacy-modes/mode/toml';
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { Annotation, type ChangeSpec, type Text } from '@codemirror/state';
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { effect } from '@preact/signals';
import type { Problem } from 'libsprite';

import { checked } from '../state/editing.ts';
import { current, update } from '../state/party.ts';

export interface Editor {
  goTo(problem: Problem): void;
  close(): void;
}

/** Marks a change that came from the party, and so must not go back to it. */
const fromParty = Annotation.define<true>();

const highlights = HighlightStyle.define([
  { tag: tags.comment, class: 'token-comment' },
  { tag: tags.string, class: 'token-string' },
  { tag: tags.number, class: 'token-number' },
  { tag: tags.atom, class: 'token-table' },
  { tag: tags.propertyName, class: 'token-key' },
]);

/** The one stretch in which two texts differ, so that the cursor and the scroll stay where they can. */
function difference(before: string, after: string): ChangeSpec {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (end < most - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

/** From the problem's column to the end of its line. One in another file goes on the first line. */
function placeOf(text: Text, { file, line, column }: Problem): { from: number; to: number } {
  const row = text.line(file ? 1 : Math.min(Math.max(line, 1), text.lines));
  const before = file ? '' : [...row.text].slice(0, Math.max(column - 1, 0)).join('');
  return { from: row.from + before.length, to: row.to };
}

export function openEditor(parent: HTMLElement): Editor {
  const view = new EditorView({
    parent,
    doc: current.peek()?.draft.source,
    extensions: [
      lineNumbers(), lintGutter(), drawSelection(), highlightActiveLine(), highlightSelectionMatches(), bracketMatching(),
      StreamLanguage.define(toml), syntaxHighlighting(highlights), EditorView.lineWrapping,
      keymap.of([...defaultKeymap, ...searchKeymap, ...lintKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': 'Character file', tabindex: '0' }),
      EditorView.darkTheme.of(true),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const member = current.peek();
        if (!docChanged || !member || transactions.some((each) => each.annotation(fromParty))) return;
        update(member.id, { draft: { ...member.draft, source: state.doc.toString() } }, 'typing');
      }),
    ],
  });

  function followParty(): void {
    const [text, source] = [view.state.doc.toString(), current.peek()?.draft.source ?? ''];
    if (text !== source) view.dispatch({ changes: difference(text, source), annotations: fromParty.of(true) });
    const reading = checked.peek();
    if (reading?.draft.source !== source) return;
    const marks = reading.problems.map((problem): Diagnostic =>
      ({ ...placeOf(view.state.doc, problem), severity: 'error', message: problem.file ? problem.text : problem.reason }));
    view.dispatch(setDiagnostics(view.state, marks));
  }

  // The editor takes no change while it is announcing one of its own.
  const stop = effect(() => {
    if (current.value && checked.value) queueMicrotask(followParty);
  });

  return {
    goTo(problem) {
      view.dispatch({ selection: { anchor: placeOf(view.state.doc, problem).from }, scrollIntoView: true });
      view.focus();
    },
    close() {
      stop();
      view.destroy();
    },
  };
}

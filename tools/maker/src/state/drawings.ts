// Traces the drawings that the user brings.

import { signal } from '@preact/signals';

import type { Corrections, Original } from '../model.ts';
import { messageOf } from './notices.ts';
import { add, type Member, members, newMember, update } from './party.ts';
import { play, screen } from './view.ts';
import { runJob } from './workers.ts';

/** Set while a drawing is being traced. */
export const tracing = signal<AbortController | undefined>(undefined);
/** A drawing that the library refused, which a crop may yet mend. */
export const refused = signal<{ original: Original; reason: string; member?: Member } | undefined>(undefined);

function nameOf({ pictures }: Original): string {
  const [first, ...others] = Object.keys(pictures);
  return (others.length === 0 && first.replace(/\.\w+$/, '').replace(/[^\p{L}\p{N}_-]+/gu, '_').slice(0, 24)) || 'drawing';
}

/** Adds the figure to the party, or with a `member`, puts it in place of that one's. */
export async function traceDrawing(original: Original, corrections: Corrections = {}, member?: Member): Promise<void> {
  tracing.value?.abort();
  const job = tracing.value = new AbortController();
  screen.value = 'drawing';
  try {
    const earlier = members.value.find(({ id }) => id === member?.id);
    const { draft, notes } = await runJob(job.signal, (host) => host.trace(original, nameOf(original), corrections, earlier?.draft));
    refused.value = undefined;
    if (earlier) return update(earlier.id, { draft, original: { ...original, notes } });
    add(newMember(draft, { original: { ...original, notes } }));
    play('walk');
  } catch (error) {
    if (!job.signal.aborted) refused.value = { original, reason: messageOf(error), member };
  } finally {
    if (tracing.value === job) tracing.value = undefined;
  }
}

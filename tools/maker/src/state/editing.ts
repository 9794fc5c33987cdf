// Keeps the stage and the controls in step with the current member, and applies the controls' changes to it.

import { batch, computed, effect, signal } from '@preact/signals';
import type { Problem } from 'libsprite';

import type { Change, Draft, Facts } from '../model.ts';
import { warnOf } from './notices.ts';
import { current, type Member, update } from './party.ts';
import { helper, stageHost } from './workers.ts';

/** The latest draft of the current member that has no faults. The stage has it. */
export const shown = signal<{ id: string; draft: Draft; facts: Facts } | undefined>(undefined);
/** What the library made of the latest draft that it has read. */
export const checked = signal<{ draft: Draft; problems: readonly Problem[] } | undefined>(undefined);
export const problems = computed(() => checked.value?.problems ?? []);

const waiting = signal<readonly { change: Change; mergeKey?: string }[]>([]);
/** Whether every change has reached `shown`. */
export const settled = computed(() => waiting.value.length === 0 && checked.value?.draft === current.value?.draft);

async function check({ id, draft }: Member): Promise<void> {
  const reading = await stageHost.show(draft).catch(warnOf('The character could not be read.'));
  batch(() => {
    if (reading && 'facts' in reading) shown.value = { id, draft, facts: reading.facts };
    else if (shown.value?.id !== id) shown.value = undefined;
    checked.value = { draft, problems: reading && 'problems' in reading ? reading.problems : [] };
  });
}

let checking = false;

async function catchUp(): Promise<void> {
  if (checking) return;
  checking = true;
  try {
    for (let member; (member = current.peek()) && member.draft !== checked.peek()?.draft;) await check(member);
  } finally {
    checking = false;
  }
}

effect(() => {
  if (current.value) catchUp().catch(warnOf('The character could not be read.'));
});

async function apply(change: Change, mergeKey?: string): Promise<void> {
  const member = current.value;
  if (!member) return;
  const { id, draft } = member;
  // The thumbnails have already taught their worker what goes with a trait.
  const host = change.type === 'trait' ? helper() : stageHost;
  const source = await host.sourceOf({ draft, change });
  if (source !== draft.source && current.value?.draft === draft) update(id, { draft: { ...draft, source } }, mergeKey);
}

/** Changes are made in turn. Of those with one `mergeKey`, such as a slider's, only the latest waits, and they are undone together. */
export async function edit(change: Change, mergeKey?: string): Promise<void> {
  const [active, ...queued] = waiting.value;
  waiting.value = [...(active ? [active] : []), ...queued.filter((each) => !mergeKey || each.mergeKey !== mergeKey), { change, mergeKey }];
  if (active) return;
  for (let next; (next = waiting.value[0]); waiting.value = waiting.value.slice(1))
    await apply(next.change, next.mergeKey).catch(warnOf('That change could not be made.'));
}

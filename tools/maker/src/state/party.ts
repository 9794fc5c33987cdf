// The characters that are being made, which of them is current, and the history of both.

import { batch, computed, signal } from '@preact/signals';

import type { Draft, Original } from '../model.ts';

export interface Member {
  /** These sort in the order of their making. */
  readonly id: string;
  readonly draft: Draft;
  /** Whether it is as it was chosen, so that the next choice may take its place. */
  readonly untouched: boolean;
  readonly original?: Original;
}

interface Party {
  readonly members: readonly Member[];
  readonly currentId: string;
}

const MOST_STEPS = 200;
/** Edits of one thing that follow each other sooner than this are undone together. */
const MERGE_MILLISECONDS = 900;

const party = signal<Party>({ members: [], currentId: '' });
const past = signal<readonly Party[]>([]);
const future = signal<readonly Party[]>([]);
let lastEdit: { key?: string; time: number } = { time: 0 };
let lastIdTime = 0;

export const members = computed(() => party.value.members);
export const current = computed((): Member | undefined => members.value.find(({ id }) => id === party.value.currentId) ?? members.value[0]);
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

export function newMember(draft: Draft, more?: Partial<Member>): Member {
  lastIdTime = Math.max(Date.now(), lastIdTime + 1);
  return { id: `${lastIdTime.toString(36)}-${Math.random().toString(36).slice(2, 8)}`, draft, untouched: false, ...more };
}

function commit(next: Party, key?: string): void {
  const merges = key !== undefined && key === lastEdit.key && performance.now() - lastEdit.time < MERGE_MILLISECONDS;
  lastEdit = { key, time: performance.now() };
  batch(() => {
    if (!merges && members.value.length > 0) past.value = [...past.value, party.value].slice(-MOST_STEPS);
    future.value = [];
    party.value = next;
  });
}

export function select(id: string): void {
  party.value = { ...party.value, currentId: id };
}

export function add(...added: Member[]): void {
  commit({ members: [...members.value, ...added], currentId: added[0].id });
}

export function update(id: string, changes: Partial<Member>, mergeKey?: string): void {
  const next = members.value.map((member) => (member.id === id ? { ...member, untouched: false, ...changes } : member));
  commit({ ...party.value, members: next }, mergeKey && `${id} ${mergeKey}`);
}

/** A choice replaces only what was itself just chosen, so that no work is lost to it. */
export function choose(draft: Draft): void {
  if (current.value?.untouched) update(current.value.id, { draft, untouched: true });
  else add(newMember(draft, { untouched: true }));
}

/** The last one stays. */
export function remove(id: string): void {
  const at = members.value.findIndex((member) => member.id === id);
  const rest = members.value.filter((member) => member.id !== id);
  if (rest.length > 0) commit({ members: rest, currentId: rest[Math.min(at, rest.length - 1)].id });
}

/** Takes in a change that is not the user's in this tab, and so is not for undoing here. */
export function adopt(id: string, member: Member | undefined): void {
  const changed = ({ members, currentId }: Party): Party => {
    const next = [...members.filter((each) => each.id !== id), ...(member ? [member] : [])].sort((a, b) => (a.id < b.id ? -1 : 1));
    return { members: next.length > 0 ? next : members, currentId };
  };
  batch(() => {
    for (const steps of [past, future]) steps.value = steps.value.map(changed);
    party.value = changed(party.value);
  });
}

function travel(from: typeof past, to: typeof past): void {
  const step = from.value.at(-1);
  if (!step) return;
  lastEdit = { time: 0 };
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, party.value];
    party.value = step;
  });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

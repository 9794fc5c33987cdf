// Keeps the party in the browser's IndexedDB. Each member is a record of its own, so that two tabs do not undo each other.
//
// Later releases must read these records: add fields, and never rename one. A record that is not understood is left alone.

import { batch, effect, signal } from '@preact/signals';
import { createStore, entries, get, promisifyRequest } from 'idb-keyval';

import type { Files, Original } from '../model.ts';
import { warn } from './notices.ts';
import { adopt, current, type Member, members, select } from './party.ts';

/** Under "text/ID". The pictures are under "files/ID", so that an edit of the text does not write them again. */
interface TextRecord { version: 1; source: string; untouched: boolean }
interface FilesRecord { files: Files; original?: Original }

const CURRENT = 'current';
const store = createStore('libsprite-maker', 'party');
const otherTabs = new BroadcastChannel('libsprite-maker');
/** What the database holds, as far as this tab knows. */
const stored = new Map<string, Member>();
let storedCurrent: string | undefined;

export const saving = signal<'saved' | 'saving' | 'full' | 'unavailable'>('saved');

function memberFrom(id: string, text?: Partial<TextRecord>, rest?: Partial<FilesRecord>): Member | undefined {
  if (text?.version !== 1 || typeof text.source !== 'string') return undefined;
  return { id, draft: { source: text.source, files: rest?.files ?? {} }, untouched: text.untouched === true, original: rest?.original };
}

function take(id: string, member: Member | undefined): void {
  if (member) stored.set(id, member);
  else stored.delete(id);
  adopt(id, member);
}

function put(records: IDBObjectStore, { id, draft: { source, files }, untouched, original }: Member): void {
  const before = stored.get(id);
  records.put({ version: 1, source, untouched } satisfies TextRecord, `text/${id}`);
  if (before?.draft.files !== files || before.original !== original) records.put({ files, original } satisfies FilesRecord, `files/${id}`);
}

/** All of it or none is written. Returns false if there was nothing to write. */
async function writeChanges(): Promise<boolean> {
  const [now, currentId] = [members.peek(), current.peek()?.id];
  const changed = now.filter((member) => stored.get(member.id) !== member);
  const gone = [...stored.keys()].filter((id) => !now.some((member) => member.id === id));
  if (changed.length + gone.length === 0 && currentId === storedCurrent) return false;
  await store('readwrite', (records) => {
    try {
      for (const member of changed) put(records, member);
      for (const id of gone) for (const part of ['text', 'files']) records.delete(`${part}/${id}`);
      records.put(currentId, CURRENT);
    } catch (error) {
      records.transaction.abort();
      throw error;
    }
    return promisifyRequest(records.transaction);
  });
  for (const member of changed) stored.set(member.id, member);
  for (const id of gone) stored.delete(id);
  storedCurrent = currentId;
  otherTabs.postMessage([...changed.map(({ id }) => id), ...gone]);
  return true;
}

let writing = false;

async function save(): Promise<void> {
  if (writing) return;
  writing = true;
  if (saving.peek() === 'saved') saving.value = 'saving';
  try {
    while (await writeChanges());
    saving.value = 'saved';
  } catch (error) {
    saving.value = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'unavailable';
  } finally {
    writing = false;
  }
}

async function hearFromOtherTab({ data: ids }: MessageEvent<string[]>): Promise<void> {
  for (const id of ids) {
    const member = memberFrom(id, await get(`text/${id}`, store), await get(`files/${id}`, store));
    // What this tab has not yet written is newer.
    if (members.peek().find((each) => each.id === id) === stored.get(id)) take(id, member);
  }
}

/** Restores the party, and saves every change to it from then on. */
export async function keepParty(): Promise<void> {
  const records = new Map(await entries<string, TextRecord & FilesRecord & string>(store).catch(() => []));
  const ids = [...records.keys()].filter((key) => key.startsWith('text/')).map((key) => key.slice('text/'.length));
  batch(() => {
    for (const id of ids) take(id, memberFrom(id, records.get(`text/${id}`), records.get(`files/${id}`)));
    select((storedCurrent = records.get(CURRENT)) ?? '');
  });
  if (stored.size < ids.length) warn('Some saved characters are from a newer maker, or are damaged. They are not shown, and have been left as they are.');

  otherTabs.onmessage = hearFromOtherTab;
  effect(() => {
    if (members.value.length > 0 && current.value) void save();
  });
  addEventListener('beforeunload', (event) => {
    if (saving.value !== 'saved' && members.value.some(({ untouched }) => !untouched)) event.preventDefault();
  });
}

// Brings characters in from files and links. Each joins the party, and none replaces a member.

import type { Draft, Files } from '../model.ts';
import { traceDrawing } from './drawings.ts';
import { isLink, sourceIn } from './links.ts';
import { tell, warn, warnOf } from './notices.ts';
import { add, members, newMember, select } from './party.ts';
import { helper } from './workers.ts';

const MOST_BYTES = 256 * 2 ** 20;

/** Returns its name if it has no faults, and warns of them if it has. */
async function admit(draft: Draft, origin: string): Promise<string | undefined> {
  const reading = await helper().read(draft);
  if ('facts' in reading) return reading.facts.name;
  const details = reading.problems.map(({ file, line, reason, text }) => (file ? text : `${line > 0 ? `Line ${line}: ` : ''}${reason}`));
  warn(`${origin} has problems, so it was not opened.`, details);
}

async function openCharacters(files: Files): Promise<void> {
  const drafts = Object.entries(await helper().findDrafts(files));
  if (drafts.length === 0) return warn(`There is no character file in ${Object.keys(files).join(', ')}.`);
  const good: [string, Draft][] = [];
  for (const [path, draft] of drafts) {
    const name = await admit(draft, path);
    if (name) good.push([name, draft]);
  }
  if (good.length === 0) return;
  add(...good.map(([, draft]) => newMember(draft)));
  tell(`Opened ${good.map(([name]) => name).join(', ')}.`);
}

async function open(given: readonly File[]): Promise<void> {
  if (given.reduce((total, { size }) => total + size, 0) > MOST_BYTES) throw new Error(`It is larger than ${MOST_BYTES / 2 ** 20} MiB.`);
  const files = Object.fromEntries(await Promise.all(given.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())] as const)));
  if (given.some(({ name }) => /\.(toml|zip)$/i.test(name))) await openCharacters(files);
  else await traceDrawing({ pictures: files, notes: [] });
}

/** Character files with the files that they name, zips of those, a drawing, or the layers of one. */
export async function openFiles(given: readonly File[]): Promise<void> {
  if (given.length > 0) await open(given).catch(warnOf(`${given[0].name} could not be opened.`));
}

/** Opens the character in the page's address, if there is one. */
export async function openLink(): Promise<void> {
  const { hash, pathname, search } = location;
  if (!isLink(hash)) return;
  history.replaceState(null, '', pathname + search);
  const source = await sourceIn(hash).catch(() => undefined);
  if (source === undefined) return warn('This link is damaged, or was cut short. Ask for it again.');
  const same = members.value.find(({ draft }) => draft.source === source);
  if (same) return select(same.id);
  const draft = { source, files: {} };
  const name = await admit(draft, 'The character in this link').catch(warnOf('The link could not be opened.'));
  if (!name) return;
  add(newMember(draft));
  tell(`Added ${name} from the link.`);
}

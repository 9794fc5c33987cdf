// Hands files to the user.

import type { Download, Draft } from '../model.ts';
import { warnOf } from './notices.ts';
import { helper } from './workers.ts';

/** A browser may ask where to put a download before it reads it. */
const KEEP_MILLISECONDS = 120_000;

export function download({ name, bytes }: Download): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
}

/** As ordinary character files. */
export async function saveFiles(drafts: readonly Draft[]): Promise<void> {
  await helper().saveDrafts(drafts).then(download, warnOf('The files could not be saved.'));
}

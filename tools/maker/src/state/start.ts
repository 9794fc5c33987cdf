// Brings the party back, or begins one.

import type { Roll } from '../model.ts';
import { warnOf } from './notices.ts';
import { openLink } from './opening.ts';
import { choose, members } from './party.ts';
import { keepParty } from './storage.ts';
import { catalog, heldFrame } from './view.ts';
import { stageHost } from './workers.ts';

const FIRST: Roll = { kind: 'person', seed: 'hero', pins: { role: 'ranger' }, colors: {} };

async function begin(): Promise<void> {
  await keepParty().then(openLink);
  if (members.value.length === 0) choose({ source: await stageHost.sourceOf({ roll: FIRST }), files: {} });
  // The screens wait for this, so the worker for their thumbnails does not hold up the first character.
  catalog.value = await stageHost.choices();
}

export function start(): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) heldFrame.value = 0;
  addEventListener('hashchange', () => void openLink());
  begin().catch(warnOf('The maker could not start. It needs its files, and a browser with WebAssembly SIMD and exceptions.'));
}

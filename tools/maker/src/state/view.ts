// What is on screen, apart from the party.

import { signal } from '@preact/signals';
import type { Catalog, Facing } from 'libsprite';

import type { Overlays, Playback } from '../model.ts';

export type Screen = 'choose' | 'dress' | 'try' | 'drawing' | 'file' | 'export';

export const screen = signal<Screen>('choose');
export const catalog = signal<Catalog | undefined>(undefined);

export const clip = signal('walk');
export const facing = signal<Facing>('down_right');
/** The frame at which the clip is held. Unset while it plays. */
export const heldFrame = signal<number | undefined>(undefined);
export const playback = signal<Playback | undefined>(undefined);
export const overlays = signal<Overlays>({ joints: false, sockets: false, boxes: false });
export const inYard = signal(false);

export const pixel = signal(false);
/** Pixels to a design unit, for each style of art. The stage shows pixel art as an export would have it. */
export const smoothScale = signal(2);
export const pixelScale = signal(0.75);

export function play(name: string): void {
  clip.value = name;
  heldFrame.value = undefined;
  inYard.value = false;
}

/** Turns the figure by eighths, clockwise as seen from above. */
export function turn(steps: number): void {
  const all = catalog.value?.facings;
  if (all) facing.value = all[(all.indexOf(facing.value) + steps % all.length + all.length) % all.length];
}

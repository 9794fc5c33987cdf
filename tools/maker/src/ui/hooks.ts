import type { Kind } from 'libsprite';
import { useEffect, useMemo, useState } from 'preact/hooks';

import type { Bytes, Slot } from '../model.ts';
import { settled } from '../state/editing.ts';
import { warnOf } from '../state/notices.ts';
import { helper } from '../state/workers.ts';

/** A control's value. What the user has just set shows until the library has caught up with it. */
export function useHeld<T>(value: T): [T, (held: T) => void] {
  const [held, hold] = useState<{ value: T }>();
  const done = settled.value;
  useEffect(() => {
    if (settled.value) hold(undefined);
  }, [done, held]);
  return [held ? held.value : value, (next) => hold({ value: next })];
}

export function isSvg(bytes: Bytes): boolean {
  return /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 256)));
}

/** An address for a picture, for as long as it is on the page. */
export function usePictureUrl(bytes: Bytes): string {
  const url = useMemo(() => URL.createObjectURL(new Blob([bytes], { type: isSvg(bytes) ? 'image/svg+xml' : '' })), [bytes]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return url;
}

/** The traits of a person or a monster; none for any other character, and unset until they are known. */
export function useSlots(kind: Kind | undefined, mannequin: string | undefined): readonly Slot[] | undefined {
  const [known, setKnown] = useState<{ kind: string; slots: Slot[] }>();
  useEffect(() => {
    if (!kind || !mannequin) return;
    helper().slotsOf(kind, mannequin).then((slots) => setKnown({ kind, slots }), warnOf('The wardrobe could not be read.'));
  }, [kind, mannequin]);
  if (!kind) return [];
  return known?.kind === kind ? known.slots : undefined;
}

/** The leading trait with the most choices, such as a role, is the one that changes a character most. */
export function chiefSlot(slots: readonly Slot[] = []): Slot | undefined {
  return slots.filter(({ leading }) => leading).sort((a, b) => b.choices.length - a.choices.length)[0];
}

import { hasExtras, NeedsPart, ready, readyBuiltin } from './native.js';
import type { SvgSource } from './svg/source.js';

/**
 * The library cannot wait, so it is asked again once what it lacked has come: the extras, a built-in character, or the
 * browser's drawings of an SVG's layers. `discard` undoes an attempt that was made without some of those.
 */
export async function attempted<T>(attempt: () => T, svg?: SvgSource, discard?: () => void): Promise<T> {
  await ready();
  for (;;) {
    try {
      const result = attempt();
      if (!svg?.waiting) return result;
    } catch (error) {
      if (error instanceof NeedsPart && await supply(error)) continue;
      if (!svg?.waiting) throw error;
    }
    discard?.();
    await svg.settle();
  }
}

/** Returns false if it was there before. */
async function supply({ builtin }: NeedsPart): Promise<boolean> {
  if (builtin === undefined && hasExtras()) return false;
  await (builtin === undefined ? ready(true) : readyBuiltin(builtin));
  return true;
}

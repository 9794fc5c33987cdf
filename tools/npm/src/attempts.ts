import { hasExtras, NeedsExtras, ready } from './native.js';
import type { SvgSource } from './svg/source.js';

/**
 * The library cannot wait, so it is asked again once what it lacked has come: the extras, or the browser's drawings of
 * an SVG's layers. `discard` undoes an attempt that was made without some of those.
 */
export async function attempted<T>(attempt: () => T, svg?: SvgSource, discard?: () => void): Promise<T> {
  await ready();
  for (;;) {
    try {
      const result = attempt();
      if (!svg?.waiting) return result;
    } catch (error) {
      if (error instanceof NeedsExtras && await addExtras()) continue;
      if (!svg?.waiting) throw error;
    }
    discard?.();
    await svg.settle();
  }
}

/** Returns false if they were there before. */
async function addExtras(): Promise<boolean> {
  if (hasExtras()) return false;
  await ready(true);
  return true;
}

import { expose, transfer } from 'comlink';

import * as workshop from './index.ts';

/** A bitmap is handed over, where it would otherwise be copied. */
function handingOver<Args extends unknown[]>(make: (...args: Args) => Promise<{ bitmap: ImageBitmap } | undefined>) {
  return async (...args: Args) => {
    const result = await make(...args);
    return result && transfer(result, [result.bitmap]);
  };
}

expose({ ...workshop, paint: handingOver(workshop.paint), thumbnail: handingOver(workshop.thumbnail) });

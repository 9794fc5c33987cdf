// libsprite/pixi: live characters in PixiJS 8.

import type { LiveOptions, LiveStats } from './live/atlas.js';
import { Director } from './pixi/director.js';
import type { App } from './pixi/director.js';

export { Actor } from './pixi/actor.js';
export type { ActorOptions } from './pixi/actor.js';
export type { Acting, PlayOptions } from './live/acting.js';
export type { App, LiveOptions, LiveStats };

/** Sets the bake budget and the size of the atlas. Call it after a character has loaded, and before the first actor. */
export function configure(app: App, options: LiveOptions): void {
  Director.of(app, options);
}

export function stats(app: App): LiveStats {
  return Director.of(app).atlas.stats();
}

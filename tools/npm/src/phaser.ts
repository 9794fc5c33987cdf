// libsprite/phaser: live characters in Phaser 4 and 3.90.

import type Phaser from 'phaser';

import type { LiveOptions, LiveStats } from './live/atlas.js';
import { atlasOf } from './phaser/atlases.js';

export { actorClass, addActor } from './phaser/actor.js';
export type { Actor, ActorClass } from './phaser/actor.js';
export type { Acting, ActingOptions, PlayOptions } from './live/acting.js';
export type { LiveOptions, LiveStats };

/** Sets the bake budget and the size of the atlas, for all scenes of the game. Call it before the first actor. */
export function configure(scene: Phaser.Scene, options: LiveOptions): void {
  atlasOf(scene, options);
}

/** For all scenes of the game. */
export function stats(scene: Phaser.Scene): LiveStats {
  return atlasOf(scene).stats();
}

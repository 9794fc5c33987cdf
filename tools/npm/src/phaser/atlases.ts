// Each Phaser game has one atlas, which its scenes share.

import type Phaser from 'phaser';

import { Atlas } from '../live/atlas.js';
import type { LiveOptions } from '../live/atlas.js';
import { pagesFor } from './pages.js';
import type { Frame } from './pages.js';

const atlases = new WeakMap<Phaser.Game, Atlas<Frame>>();

export function atlasOf(scene: Phaser.Scene, options?: LiveOptions): Atlas<Frame> {
  const game = scene?.sys?.game;
  if (!game) throw new TypeError('An actor needs a Phaser scene that has started');
  const known = atlases.get(game);
  if (known && !options) return known;
  const atlas = known ? known.replaced(options!) : new Atlas(pagesFor(game), options);
  atlases.set(game, atlas);
  if (!known) {
    game.events.on('prerender', () => atlases.get(game)?.crowd.begin());
    game.renderer?.on('restorewebgl', () => atlases.get(game)?.crowd.clear());
    game.events.once('destroy', () => {
      atlases.get(game)?.destroy();
      atlases.delete(game);
    });
  }
  return atlas;
}

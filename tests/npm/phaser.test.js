// Live actors in Phaser.
/* global rig, cast, show */

import assert from 'node:assert/strict';

import { testEngine } from './live/engine-suite.js';
import { assertShows, exported } from './live/pictures.js';

const OWN = {
  async 'a physics body stands on the feet, whatever the clip, and the camera follows it'({ run, shot }) {
    const { feet, sizes } = await run(async () => {
      const { actorClass } = await import('libsprite/phaser');
      const { scene, Phaser } = rig;
      class Hero extends actorClass(Phaser.Physics.Arcade.Image) {}
      const hero = scene.physics.add.existing(scene.add.existing(new Hero(scene, 900, 100, cast.cat, { clip: 'fall' })));
      scene.physics.world.setBounds(0, 0, 1000, 300);
      scene.cameras.main.startFollow(hero);
      hero.setCollideWorldBounds(true).setGravityY(4000);
      const seen = new Set();
      for (let tick = 0; tick < 15; ++tick) {
        rig.step(0.05);
        seen.add(`${hero.body.width} ${hero.body.height}`);
      }
      hero.animator.blinking = false;
      hero.playClip('idle', { fade: 0 });
      return { feet: [hero.x, hero.y], sizes: seen.size };
    });
    assert.deepEqual([feet, sizes], [[900, 300], 1]);
    assertShows(await shot(), [[exported('cat', 'idle', 0), 128, 96]]);
  },

  async 'each camera gets frames for its own zoom, and flipX and scroll factors apply'({ run, shot }) {
    await run(() => {
      const { cameras } = rig.scene;
      cameras.main.setSize(96, 192).centerOn(500, 470);
      const near = cameras.add(96, 0, 160, 192).setZoom(2).centerOn(500, 470);
      show(cast.slime, 500, 500, 'idle', 0).setFlipX(true);
      near.ignore(show(cast.slime, 48, 60, 'idle', 0).setScrollFactor(0));
    });
    const [small, large] = ['1', '2'].map((scale) => exported('slime', 'idle', 0, { flags: ['--scale', scale] }));
    assertShows(await shot(), [[small, 48, 126, { flip: true }], [large, 176, 156, { flip: true }], [small, 48, 60]]);
  },

  async 'actors play inside containers, stop with their scene, and take input'({ run }) {
    const { times, hits } = await run(() => {
      const { scene } = rig;
      const actor = rig.add(cast.cat, 0, 0).setInteractive();
      rig.nest(actor, 100, 100, 1);
      const timeAfterSteps = () => [0.05, 0.05].map((seconds) => (rig.step(seconds), actor.animator.time))[1];
      const playing = timeAfterSteps();
      const hitAt = (x, y) => scene.input.manager.hitTest({ x, y }, [actor], scene.cameras.main).length;
      const found = [hitAt(100, 70), hitAt(100, 110), hitAt(160, 70)];
      scene.sys.pause();
      const paused = timeAfterSteps();
      scene.sys.resume();
      return { times: [playing, paused], hits: found };
    });
    assert.ok(times[0] > 0);
    assert.equal(times[1], times[0]);
    assert.deepEqual(hits, [1, 0, 0]);
  },
};

testEngine('Phaser 4 with WebGL', { engine: 'phaser', renderer: 'webgl' }, {
  ...OWN,
  async 'a filter cuts nothing off'({ run, shot }) {
    const frame = exported('knight', 'attack', 5, { flags: ['--wear', 'spear'] });
    await run((time) => void show(cast.knight.look({ wear: ['spear'] }), 100, 150, 'attack', time).enableFilters().filters.internal.addColorMatrix(), frame.time);
    assertShows(await shot(), [[frame, 100, 150]]);
  },
});
testEngine('Phaser 4 with a canvas', { engine: 'phaser', renderer: 'canvas' });
testEngine('Phaser 3.90 with WebGL', { engine: 'phaser', renderer: 'webgl', phaser: 'phaser-3.90' }, OWN);

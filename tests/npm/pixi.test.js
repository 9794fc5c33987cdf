// Live actors in PixiJS.
/* global rig, cast, actors, show, snapshot */

import assert from 'node:assert/strict';

import { testEngine } from './live/engine-suite.js';
import { assertShows, exported, fromDataUrl, inkOf } from './live/pictures.js';

testEngine('PixiJS with WebGL', { engine: 'pixi', renderer: 'webgl' }, {
  async 'the renderer\'s resolution and render groups count toward the size'({ run, shot }) {
    await run(() => {
      rig.app.renderer.resize(128, 96, 2);
      rig.nest(show(cast.slime, 20, 30, 'idle', 0), 30.2, 40, 1.5).enableRenderGroup();
    });
    const picture = await shot();
    await run(() => rig.app.renderer.resize(256, 192, 1));
    assertShows(picture, [[exported('slime', 'idle', 0, { flags: ['--scale', '3'] }), 120, 170]]);
  },

  async 'filters and extraction cut nothing off'({ run, shot }) {
    const frame = exported('knight', 'attack', 5, { flags: ['--wear', 'spear'] });
    const alone = await run(async (time) => {
      const { AlphaFilter } = await import('pixi.js');
      const actor = show(cast.knight.look({ wear: ['spear'] }), 100, 150, 'attack', time);
      const url = rig.app.renderer.extract.canvas(actor).toDataURL();
      actor.filters = [new AlphaFilter()];
      return url;
    }, frame.time);
    assertShows(await shot(), [[frame, 100, 150]]);
    const [ink, wanted] = [fromDataUrl(alone), frame].map((picture) => inkOf(picture, (r, g, b, a) => a > 0));
    assert.deepEqual([ink.right - ink.left, ink.bottom - ink.top], [wanted.right - wanted.left, wanted.bottom - wanted.top]);
  },

  async 'height, anchor, onRender and pointer hits work as for any sprite'({ run, shot }) {
    const { calls, hits, height } = await run(() => {
      let count = 0;
      const actor = show(cast.cat, 100, 20, 'idle', 0, { anchor: { x: 0.5, y: 0 } });
      const standing = actor.height;
      actor.height = 2 * standing;
      actor.scale.x = actor.scale.y;
      actor.onRender = () => ++count;
      snapshot();
      return { calls: count, height: standing, hits: [{ x: 0, y: 30 }, { x: 60, y: 30 }].map((point) => actor.containsPoint(point)) };
    });
    assert.deepEqual([calls, hits], [1, [true, false]]);
    assertShows(await shot(), [[exported('cat', 'idle', 0, { flags: ['--scale', '2'] }), 100, 20 + 2 * height]]);
  },

  async 'an actor that leaves the stage stops, and is collected without being destroyed'({ run, page }) {
    const times = await run(() => {
      const actor = rig.add(cast.cat, 100, 100);
      const group = rig.nest(actor, 0, 0, 1);
      const timeAfterSteps = () => [0.05, 0.05].map((seconds) => (rig.step(seconds), actor.animator.time))[1];
      const playing = timeAfterSteps();
      group.removeFromParent();
      return [playing, timeAfterSteps(), timeAfterSteps()];
    });
    assert.ok(times[0] > 0);
    assert.equal(times[2], times[1]);
    while (await run(() => rig.stats().actors) > 0) await page.requestGC();
  },

  async 'a person\'s own clothes come off and go back on'({ run, shot }) {
    const worn = await run(async () => {
      const actor = show(await globalThis.generate('ada', { kind: 'person' }), 100, 150, 'idle', 0);
      return [() => actor.takeOff('lute'), () => actor.wear('lute'), () => actor.wear('robe').takeOff('doublet'), () => actor.takeOff('robe')].map((change) => change().worn);
    });
    assert.deepEqual(worn, [['tool=none'], ['lute'], ['lute', 'robe'], ['lute']]);
    assert.ok(inkOf(await shot()));
    assert.equal(await run(() => actors[0].label), 'amara');
  },
});

testEngine('PixiJS with a canvas', { engine: 'pixi', renderer: 'canvas' });

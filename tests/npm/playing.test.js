// Animators, crowds and the cache.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { load, native, scratchFolder } from './package.js';
import { visible } from './pixels.js';

const { Animator, builtin, cache, Crowd, PLACEMENT, QUAD } = await load('libsprite');
const [knight, slime] = await Promise.all([builtin('knight'), builtin('slime')]);

/** Keeps a crowd's pages as a GPU would. */
class Pages {
  pages = [];

  constructor(crowd) {
    this.crowd = crowd;
  }

  update(...args) {
    const side = this.crowd.pageSize;
    this.crowd.update(...args);
    this.crowd.uploads((page, x, y, width, height, pixels) => {
      this.pages[page] ??= new Uint8Array(4 * side * side);
      for (let row = 0; row < height; row++) this.pages[page].set(pixels.subarray(4 * row * width, 4 * (row + 1) * width), 4 * ((y + row) * side + x));
    });
  }

  quad(slot, rows = this.crowd.quads) {
    return Object.fromEntries(Object.entries(QUAD).map(([name, field]) => [name, rows[slot * QUAD.size + field]]));
  }

  picture(slot) {
    const quad = this.quad(slot);
    const { page, pixelArt: margin } = quad;
    const [x, y, width, height] = [quad.x + margin, quad.y + margin, quad.width - 2 * margin, quad.height - 2 * margin];
    const data = new Uint8Array(4 * width * height);
    for (let row = 0; row < height; row++) {
      const start = 4 * ((y + row) * this.crowd.pageSize + x);
      data.set(this.pages[page].subarray(start, start + 4 * width), 4 * row * width);
    }
    return visible({ width, height, data });
  }

  set(slot, fields) {
    for (const [name, value] of Object.entries(fields)) this.crowd.placements[slot * PLACEMENT.size + PLACEMENT[name]] = value;
  }
}

test('an animator plays its queue, and each event fires once however the time is cut', () => {
  const look = knight.look({ wear: ['sword'] });
  const expected = ['walk', 'attack'].flatMap((name) => look.clip(name).events.map((event) => event.name));
  assert.ok(expected.includes('footstep') && expected.includes('hit'));
  for (const steps of [1, 7, 600]) {
    const actor = new Animator(look, 'walk');
    actor.queue('attack');
    const events = Array.from({ length: steps }, () => actor.advance(5 / steps)).flat();
    assert.deepEqual([events, actor.clip, actor.finished], [expected, 'attack', true]);
    actor.play('attack');
    assert.ok(actor.finished);
    actor.play('attack', { restart: true });
    assert.deepEqual([actor.finished, actor.time], [false, 0]);
  }
});

test('an animator turns, keeps pace and shows its frame', () => {
  const look = knight.look();
  const actor = new Animator(look, 'walk');
  actor.blinking = false;
  actor.setVelocity(-2 * look.clip('walk').strideSpeed, 0);
  actor.advance(0.1);
  assert.equal(actor.facing, 'left');
  assert.ok(Math.abs(actor.time - 0.2) < 1e-9);
  assert.deepEqual(actor.frame(), look.frame('walk', actor.time, { facing: 'left' }));

  const key = actor.frameKey();
  actor.matchGroundSpeed(null);
  actor.speed = 0;
  actor.advance(1);
  assert.equal(actor.frameKey(), key);
  actor.facing = 'right';
  assert.notEqual(actor.frameKey(), key);
  assert.throws(() => actor.play('wlak'), /walk/);
  assert.throws(() => actor.setVelocity(1, 0, 5), /4 or 8/);
  actor.dispose();
  assert.throws(() => actor.advance(1), /disposed/);
});

test('a new look plays on from the same place, and its queue takes the new weapon', () => {
  const actor = new Animator(knight.look({ wear: ['sword'] }), 'walk');
  actor.blinking = false;
  actor.queue('attack');
  actor.advance(0.3);
  actor.look = actor.look.with({ wear: ['bow'] });
  assert.deepEqual(actor.frame(), knight.look({ wear: ['bow'] }).frame('walk', 0.3));
  assert.ok(actor.advance(5).includes('release'));
});

test("sockets and boxes are the sheet's, and follow the placement", () => {
  const out = scratchFolder();
  native('sheet', 'knight', '-o', out, '--wear', 'sword', '--clip', 'attack');
  const sheet = JSON.parse(readFileSync(join(out, 'knight.json'), 'utf8'));
  const look = knight.look({ wear: ['sword'] });
  const clip = look.clip('attack');
  const frames = Object.values(sheet.frames);
  assert.equal(frames.length, clip.frames);
  assert.ok(frames.some(({ boxes }) => boxes?.attack));
  for (const [index, { sockets, boxes }] of frames.entries()) {
    const time = clip.frameStart(index) + 1e-6;
    assert.equal(clip.frameAt(time), index);
    const anatomy = look.anatomy('attack', time, { x: 100, y: 50, scale: 2, flip: true });
    assert.ok(Math.hypot(anatomy.sockets.hand_near.x - (100 - 2 * sockets.hand_near.x), anatomy.sockets.hand_near.y - (50 + 2 * sockets.hand_near.y)) < 0.03);
    assert.deepEqual(Object.keys(anatomy.boxes).sort(), Object.keys(boxes).sort());
  }
});

test('hit tests and bounds agree with the pixels', () => {
  const look = knight.look();
  const { width, height, data, pivotX, pivotY } = look.frame('run', 0, { facing: 'left' });
  for (let at = 0; at < width * height; at += 7) {
    const [x, y] = [at % width, Math.floor(at / width)];
    assert.equal(look.hitTest(x + 0.5, y + 0.5, 'run', 0, { x: pivotX, y: pivotY, facing: 'left' }), data[4 * at + 3] >= 128);
  }
  const run = look.clip('run');
  const frames = Array.from({ length: run.frames }, (_, index) => look.frame('run', run.frameStart(index) + 1e-6, { facing: 'left' }));
  const bounds = look.bounds('run', 'left');
  assert.deepEqual([bounds.x, bounds.x + bounds.width], [Math.min(...frames.map((each) => -each.pivotX)), Math.max(...frames.map((each) => each.width - each.pivotX))]);
});

test("a crowd's small atlas always shows each actor's frame, through evictions and a lost context", () => {
  const gpu = new Pages(new Crowd({ pageSize: 256, pages: 1, alpha: 'straight', bakeBudget: null }));
  const actors = [knight.look(), slime.look(), slime.look({ pixel: true })].map((look) => new Animator(look, 'run'));
  for (const actor of actors) gpu.crowd.add(actor);
  gpu.set(1, { flash: 0.4, tintG: 1, tintA: 1 });
  for (let tick = 0; tick < 40; tick++) {
    if (tick === 20) {
      gpu.pages = [];
      gpu.crowd.clear();
    }
    if (tick === 10) actors[0].look = knight.look({ wear: ['hat'] });
    if (tick === 30) actors[0].play('jump');
    gpu.update(0.04);
    for (const [slot, actor] of actors.entries()) assert.deepEqual(gpu.picture(slot), visible(actor.frame(slot === 1 ? { flash: 0.4, tint: 'lime' } : {})));
  }
  assert.deepEqual(actors.map((_, slot) => gpu.quad(slot).page), [0, 0, 1]);
  assert.ok(gpu.crowd.stats().evictions > 0);
});

test('a crowd places quads and shadows, and tells what changed and what happened', () => {
  const gpu = new Pages(new Crowd({ bakeBudget: null }));
  const { crowd } = gpu;
  const actors = Array.from({ length: 100 }, () => Object.assign(new Animator(knight.look(), 'walk'), { blinking: false }));
  assert.deepEqual(actors.map((actor) => crowd.add(actor)), [...actors.keys()]);
  gpu.set(0, { x: 100, y: 50, scale: 2, shadow: 0.25, altitude: 20 });
  actors[0].facing = 'left';
  gpu.update(0, 2);
  const quad = gpu.quad(0);
  assert.deepEqual([quad.density, quad.flipped, quad.a, quad.d, quad.tx + quad.a * quad.pivotX, quad.ty + quad.d * quad.pivotY], [4, 1, -0.5, 0.5, 100, 50]);
  const shadow = gpu.quad(0, crowd.shadows);
  assert.ok(shadow.alpha > 0.2 && shadow.alpha < 0.25 && Math.abs(shadow.ty + shadow.d * shadow.pivotY - 70) < 1e-3);
  assert.deepEqual([crowd.changedCount, gpu.quad(1, crowd.shadows).page], [100, -1]);

  gpu.set(7, { hidden: 1 });
  gpu.update(0, 2);
  assert.deepEqual([crowd.changedCount, crowd.changed[0], gpu.quad(7).page], [1, 7, -1]);

  gpu.set(8, { paused: 1 });
  crowd.remove(9);
  gpu.update(0.999 * knight.look().clip('walk').seconds, 2);
  const events = Array.from({ length: crowd.eventCount }, (_, i) => [crowd.events[2 * i], crowd.eventNames[crowd.events[2 * i + 1]]]);
  assert.deepEqual(events, [...actors.keys()].filter((slot) => slot !== 8 && slot !== 9).flatMap((slot) => [[slot, 'footstep'], [slot, 'footstep']]));
  assert.equal(crowd.add(actors[9]), 9);
});

test('a budget spreads bakes over frames, and an actor that is dressed never blinks out', () => {
  cache.clear();
  const gpu = new Pages(new Crowd({ bakeBudget: 0, alpha: 'straight' }));
  const actors = ['red', 'green', 'blue', 'gold'].map((ink) => new Animator(slime.look({ colors: { ink } })));
  for (const actor of actors) gpu.crowd.add(actor);
  const shown = () => actors.filter((_, slot) => gpu.quad(slot).page >= 0).length;
  assert.deepEqual(actors.map(() => (gpu.update(0), shown())), [1, 2, 3, 4]);
  for (const actor of actors) actor.look = actor.look.with({ wear: ['hat'] });
  assert.deepEqual(actors.map(() => (gpu.update(0), shown())), [4, 4, 4, 4]);
  for (const [slot, actor] of actors.entries()) assert.deepEqual(gpu.picture(slot), visible(actor.frame()));
});

test('a frame too large for a page is baked smaller, and covers the same place', () => {
  const gpu = new Pages(new Crowd({ pageSize: 128, bakeBudget: null }));
  gpu.crowd.add(new Animator(knight.look()));
  gpu.update(0, 8);
  const { bakes } = cache.stats();
  gpu.update(0, 16);
  const { height, d } = gpu.quad(0);
  assert.ok(height <= 126 && Math.abs(height * d - knight.look().frame().height) < 3);
  assert.equal(cache.stats().bakes, bakes);
});

test('the cache counts, plans, prewarms and keeps to its limits', () => {
  const look = slime.look();
  const usual = cache.configure();
  const play = { clips: ['idle', 'hurt'], scale: 2 };
  const { frames, pixels } = cache.plan([{ look, ...play }]);
  cache.clear();
  cache.resetStats();
  cache.configure({ maxFrames: frames, maxPixels: pixels });
  cache.prewarm(look, play);
  assert.equal(cache.stats().pending, frames);
  assert.equal(cache.bakePending(), 0);
  look.frame('idle', 0.5, { scale: 2 });
  const stats = cache.stats();
  assert.deepEqual([stats.frames, stats.pixels, stats.bakes, stats.hits, stats.evictions], [frames, pixels, frames, 1, 0]);
  assert.deepEqual(cache.usage().map(({ character, clip }) => `${character}/${clip}`), ['slime/hurt', 'slime/idle']);

  assert.deepEqual(cache.configure({ maxFrames: 3 }), { ...usual, maxFrames: 3, maxPixels: pixels });
  assert.equal(cache.stats().frames, 3);
  assert.throws(() => cache.configure({ ladder: [-1] }), /ladder/);
  assert.deepEqual(cache.configure(usual), usual);
});

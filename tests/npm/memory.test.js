// Nothing is freed by hand, and these loops never let a finalizer run.

import assert from 'node:assert/strict';
import test from 'node:test';

import { load } from './package.js';

let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const instance = await instantiate(...args);
  memory ??= instance.exports.memory;
  return instance;
};

const { Animator, builtin, cache, parseCharacter } = await load('libsprite');
const slime = await builtin('slime');
const inkOf = (number) => `#${number.toString(16).padStart(6, '0')}`;

/** The module's memory grows in steps, so one is allowed. */
function assertFlat(step, warm, total) {
  for (let i = 0; i < warm; i++) step(i);
  const before = memory.buffer.byteLength;
  for (let i = warm; i < total; i++) step(i);
  assert.ok(memory.buffer.byteLength <= 1.25 * before, `it grew from ${before} to ${memory.buffer.byteLength} bytes`);
}

test('memory stays flat over 100,000 looks, and the first still works', () => {
  cache.configure({ maxFrames: 100 });
  const first = slime.look({ colors: { ink: 'red' }, wear: ['hat'] });
  const frame = first.frame();
  const actor = new Animator(first, 'walk');
  actor.advance(0.2);
  assertFlat((i) => {
    const look = slime.look({ colors: { ink: inkOf(i) } });
    if (i % 50 === 0) look.frame('idle', 0, { scale: 0.5 });
  }, 10_000, 100_000);
  assert.deepEqual(first.frame(), frame);
  actor.play('walk');
  assert.ok(Math.abs(actor.time - 0.2) < 1e-9);
});

test('and over characters, of which an early one plays on', async () => {
  const first = (await parseCharacter('format = 1\nlike = "slime"\nname = "early"')).withMoves('format = 1\n[clip.nod]\ntilt = 0.3');
  const frame = first.look().frame('nod');
  const actor = new Animator(first.look(), 'nod');
  actor.advance(0.2);
  assertFlat((i) => slime.withMoves(`format = 1\n[clip.a${i}]\nlean = 0.1`).look().clip(`a${i}`), 300, 3000);
  assert.deepEqual(first.look().frame('nod'), frame);
  actor.play('nod');
  assert.ok(Math.abs(actor.time - 0.2) < 1e-9);
});

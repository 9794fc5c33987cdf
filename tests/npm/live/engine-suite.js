// What live actors must do in every engine. A rig in the page hides the differences.
/* global rig, cast, actors, heard, show, snapshot */

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { onPage, open, snippets } from './pages.js';
import { BACKGROUND, assertShows, colored, composed, differences, exported, fromDataUrl, inkOf } from './pictures.js';

export const SIZE = { width: 256, height: 192 };
const EXACT = { bakeBudget: null, pageSize: 512 };

/** Runs in the page. */
async function setUp({ engine, ...settings }) {
  const { builtin, cache, generate } = await import('libsprite');
  const names = ['cat', 'dog', 'knight', 'slime'];
  const cast = Object.fromEntries(await Promise.all(names.map(async (name) => [name, await builtin(name)])));
  const rig = await (await import(`/live/${engine}-rig.js`)).start(settings);
  /** Adds an actor that is held at a time of its clip. */
  const show = (who, x, y, clip, time, more) => {
    const actor = rig.add(who, x, y, { clip, ...more });
    actor.animator.blinking = false;
    actor.paused = true;
    globalThis.actors.push(actor);
    return actor.advance(time);
  };
  const snapshot = () => {
    rig.step(0);
    return rig.canvas.toDataURL();
  };
  Object.assign(globalThis, { rig, cast, cache, generate, show, snapshot, actors: [], heard: [] });
}

/** Each takes {run, shot}: `run` evaluates in the page, and `shot` renders and gives the canvas. */
const DRAWING = {
  async 'every frame of a clip is the exported one'({ run, shot }) {
    const { frames, time } = exported('cat', 'run', 0);
    await run((start) => void show(cast.cat, 100, 150, 'run', start), time);
    for (let index = 0; index < frames; ++index) {
      assertShows(await shot(), [[exported('cat', 'run', index), 100, 150]], `at frame ${index}`);
      await run((seconds) => void actors[0].advance(seconds), 2 * time);
    }
  },

  async 'actors turn, mirror and sort'({ run, shot }) {
    const facings = ['down', 'up_right', 'left', 'down_left'];
    const frames = facings.map((facing) => exported('dog', 'walk', 3, { facing }));
    await run(([all, time]) => {
      all.forEach((facing, i) => rig.depth(show(cast.dog, 60 + 30 * i, 80, 'walk', time, { facing }), -i));
      rig.scale(show(cast.dog, 120, 170, 'walk', time, { facing: 'up_right' }), -1, 1);
    }, [facings, frames[0].time]);
    // A left facing is its right one mirrored, where a sheet bakes it apart.
    const [side, front] = ['right', 'down_right'].map((facing) => exported('dog', 'walk', 3, { facing }));
    assertShows(await shot(), [[front, 150, 80, { flip: true }], [side, 120, 80, { flip: true }], [frames[1], 90, 80], [frames[0], 60, 80], [frames[1], 120, 170, { flip: true }]]);
  },

  async 'scale, nesting and camera zoom give frames baked for that size, on whole pixels'({ run, shot }) {
    const frame = exported('slime', 'idle', 0, { flags: ['--scale', '3'] });
    await run(() => {
      const actor = show(cast.slime, 10.1, 20.1, 'idle', 0);
      rig.scale(actor, 0.5);
      rig.nest(actor, 1030, 520, 3);
      rig.camera(1000, 500, 2);
    });
    assertShows(await shot(), [[frame, 121, 161]]);
  },

  async 'pixel art is magnified without filtering, beside smooth art'({ run, shot }) {
    const art = exported('knight', 'walk', 2, { flags: ['--pixel', '--scale', '0.5'] });
    await run((time) => {
      rig.scale(show(cast.knight.look({ pixel: true, zoom: 2 }), 80, 180, 'walk', time), 2);
      show(cast.cat, 200, 100, 'idle', 0);
    }, art.time);
    assertShows(await shot(), [[art, 80, 180, { zoom: 4 }], [exported('cat', 'idle', 0), 200, 100]]);

    await run(() => {
      actors[1].destroy();
      actors[0].rotation = 0.3;
      rig.scale(actors[0], 1.37);
    });
    const colorsOf = ({ data }) => new Set(new Uint32Array(new Uint8Array(data).buffer));
    const allowed = colorsOf(composed(SIZE, [[art, 80, 180]]));
    const shown = [...colorsOf(await shot())];
    assert.ok(shown.length > 8);
    assert.deepEqual(shown.filter((color) => !allowed.has(color)), []);
  },

  async 'tint and flash are the library\'s, and belong to one actor'({ run, shot }) {
    const frame = exported('cat', 'idle', 0);
    await run(() => {
      const [poisoned, struck, both] = [40, 100, 160, 220].map((x) => show(cast.cat, x, 100, 'idle', 0));
      poisoned.tintWith('#4de61a', 0.6);
      struck.flash = 0.8;
      both.tintWith(0x2040ff, 1).flash = 0.3;
    });
    const all = [colored(frame, [0x4d, 0xe6, 0x1a], 0.6, 0), colored(frame, [0, 0, 0], 0, 0.8), colored(frame, [0x20, 0x40, 0xff], 1, 0.3), frame];
    assertShows(await shot(), all.map((one, i) => [one, 40 + 60 * i, 100]), '', 6);
    await run(() => actors.forEach((actor) => Object.assign(actor, { flash: 0, tintStrength: 0 })));
    assertShows(await shot(), all.map((_, i) => [frame, 40 + 60 * i, 100]));
  },

  async 'an atlas that is too small evicts, and still shows the right frames'({ run, shot }) {
    await run(() => {
      rig.configure({ bakeBudget: null, pageSize: 192, pages: 1 });
      show(cast.cat, 60, 100, 'run', 0.015);
      show(cast.slime, 180, 100, 'idle', 0);
    });
    for (let index = 0; index < 16; ++index) {
      assertShows(await shot(), [[exported('cat', 'run', index % 12), 60, 100], [exported('slime', 'idle', 0), 180, 100]], `at frame ${index}`);
      await run(() => void actors[0].advance(0.03));
    }
    const { pages, evictions } = await run(() => rig.stats());
    assert.equal(pages, 1);
    assert.ok(evictions >= 8, `${evictions} evictions`);
  },
};

const WEBGL = {
  async 'a lost context comes back with its frames'({ run, shot }) {
    const both = [[exported('cat', 'idle', 0), 60, 100], [exported('knight', 'idle', 0, { flags: ['--pixel'] }), 180, 100]];
    await run(() => {
      show(cast.cat, 60, 100, 'idle', 0);
      show(cast.knight.look({ pixel: true }), 180, 100, 'idle', 0);
    });
    assertShows(await shot(), both);
    await run(async () => {
      const switches = rig.gl.getExtension('WEBGL_lose_context');
      const after = (type) => new Promise((done) => rig.canvas.addEventListener(type, () => setTimeout(done), { once: true }));
      switches.loseContext();
      await after('webglcontextlost');
      show(cast.slime, 120, 180, 'idle', 0);
      rig.step(0.016);
      switches.restoreContext();
      await after('webglcontextrestored');
    });
    assertShows(await shot(), [...both, [exported('slime', 'idle', 0), 120, 180]]);
  },
};

const PLAYING = {
  async 'the engine\'s clock plays clips, queues them and sends their events'({ run }) {
    const result = await run(() => {
      const actor = rig.add(cast.knight, 100, 150);
      for (const type of ['clipevent', 'clipevent-hit', 'clipend']) actor.on(type, (name) => heard.push(`${type} ${name}`));
      actor.play('attack').queue('attack').queue('jump');
      rig.step(0);
      for (let tick = 0; tick < 40; ++tick) rig.step(0.05);
      const ended = [actor.clip, actor.finished];
      actor.queue('run');
      rig.step(0.01);
      actor.paused = true;
      const { time } = actor.animator;
      rig.step(0.05);
      return { heard, ended, clip: actor.clip, held: actor.animator.time === time };
    });
    const blow = ['clipevent hit', 'clipevent-hit hit', 'clipend attack'];
    const told = result.heard.filter((line) => line !== 'clipevent footstep');
    assert.deepEqual(told.filter((line) => line !== 'clipevent jump'), [...blow, ...blow, 'clipend jump']);
    assert.ok(told.includes('clipevent jump'));
    assert.deepEqual([result.ended, result.clip, result.held], [['jump', true], 'run', true]);
  },

  async 'steering turns an actor and paces its stride by its scale'({ run }) {
    const [facing, rate, mirrored] = await run(() => {
      const actor = show(cast.cat, 0, 0, 'walk', 0);
      rig.scale(actor, 2);
      const turned = actor.steer({ x: 0, y: -30 }).facing;
      actor.steer({ x: actor.look.clip('walk').strideSpeed, y: 0 }).advance(0.2);
      rig.scale(actor, -2, 2);
      return [turned, actor.animator.time / 0.2, actor.steer({ x: -50, y: 0 }).facing];
    });
    assert.deepEqual([facing, mirrored], ['up', 'right']);
    assert.ok(Math.abs(rate - 0.5) < 1e-6, `${rate}`);
  },

  async 'dressing keeps the place in the clip, and the size'({ run, shot }) {
    const frame = exported('knight', 'walk', 4, { flags: ['--wear', 'crown,spear', '--skin', 'dread'] });
    const { worn, sizes } = await run((time) => {
      const actor = show(cast.knight, 100, 150, 'walk', time);
      const before = [actor.width, actor.height];
      snapshot();
      actor.wear('hat').wear('bow').wear('cape').wear('crown').wear('spear').takeOff('Cape').dress({ skin: 'dread' });
      return { worn: [...actor.worn].sort(), sizes: [before, [actor.width, actor.height]] };
    }, frame.time);
    assert.deepEqual(worn, ['crown', 'spear']);
    assert.deepEqual(sizes[1], sizes[0]);
    assertShows(await shot(), [[frame, 100, 150]]);
  },

  async 'sockets and boxes are the exported ones, in the parent\'s space'({ run }) {
    const frame = exported('knight', 'attack', 5, { facing: 'left', flags: ['--wear', 'sword', '--scale', '2'] });
    const { hand, blow, later } = await run((time) => {
      const actor = show(cast.knight.look({ wear: ['sword'] }), 100, 150, 'attack', time);
      rig.scale(actor, -2, 2);
      return { hand: actor.socket('hand_near'), blow: actor.box('attack'), later: actor.advance(1).box('attack') };
    }, frame.time);
    const { sockets: { hand_near: socket }, boxes: { attack: box } } = frame;
    const got = [hand.x - 100, hand.y - 150, hand.angle, hand.depth, blow.x - 100, blow.y - 150, blow.width, blow.height];
    [socket.x, socket.y, socket.angle, socket.depth, box.x, box.y, box.w, box.h].forEach((wanted, i) => assert.ok(Math.abs(got[i] - wanted) < 0.02, `${got}`));
    assert.equal(hand.flip, socket.flip);
    assert.equal(later, undefined);
  },

  async 'with no time to spare, each render bakes one frame, and dressing never blanks an actor'({ run, shot }) {
    const skins = ['default', 'arctic', 'midnight'];
    await run((all) => {
      globalThis.cache.clear();
      globalThis.cache.resetStats();
      rig.configure({ bakeBudget: 1e-9, pageSize: 512 });
      all.forEach((skin, i) => {
        show(cast.cat.look({ skin }), 50 + 70 * i, 100, 'idle', 0);
        show(cast.dog.look({ colors: { ink: `#00000${i}` } }), 5000, 100, 'idle', 0);
        show(cast.slime.look({ colors: { ink: `#00000${i}` } }), 100, 100, 'idle', 0).visible = false;
      });
    }, skins);
    const cats = skins.map((skin, i) => [exported('cat', 'idle', 0, { flags: ['--skin', skin] }), 50 + 70 * i, 100]);
    assertShows(await shot(), cats.slice(0, 1));
    for (let render = 0; render < 4; ++render) await shot();
    assertShows(await shot(), cats);
    assert.equal(await run(() => globalThis.cache.stats().bakes), 3, 'what is hidden or far away is not baked');
    await run(() => [0, 3, 6].forEach((i) => actors[i].wear('crown')));
    const ink = inkOf(await shot());
    assert.ok(ink.left < 50 && ink.right > 190);
  },

  async 'a frame larger than a page is magnified'({ run, shot }) {
    const frame = exported('slime', 'idle', 0, { flags: ['--scale', '4'] });
    await run(() => {
      rig.configure({ bakeBudget: null, pageSize: 128 });
      rig.scale(show(cast.slime, 128, 180, 'idle', 0), 4);
    });
    const picture = await shot();
    assert.ok(differences(picture, composed(SIZE, [[frame, 128, 180]]), 64) < 0.05 * frame.width * frame.height);
  },

  async 'mistakes are told, and leave nothing behind'({ run }) {
    const { messages, clip, count } = await run(() => {
      const actor = show(cast.cat, 0, 0, 'run', 0);
      const tries = [() => rig.add('cat', 0, 0), () => rig.add(Promise.resolve(cast.cat), 0, 0), () => rig.add(cast.cat, 0, 0, { clip: 'rnu' }),
        () => actor.play('rnu'), () => actor.play('walk', { facing: 'north' }), () => actor.wear('hta'), () => actor.takeOff('hta'), () => actor.socket('tail'),
        () => actor.tintWith(-1), () => rig.configure({ pages: 1 })];
      const caught = tries.map((attempt) => {
        try {
          return void attempt();
        } catch (error) {
          return error.message;
        }
      });
      for (const scale of [0, NaN, Infinity, 1e-9]) {
        rig.scale(actor, scale);
        rig.step(0.01);
      }
      return { messages: caught, clip: actor.clip, count: rig.stats().actors };
    });
    [/await builtin\('cat'\)/, /await missing/, /rnu/, /rnu/, /north/, /hta/, /hta/, /no socket 'tail'.*hand_near/, /0xffffff/, /before the first actor/]
      .forEach((pattern, i) => assert.match(String(messages[i]), pattern));
    assert.deepEqual([clip, count], ['run', 1]);
  },

  async 'destroyed actors and scenes are let go, even from a listener'({ run, shot, page }) {
    const counts = await run(() => {
      const many = Array.from({ length: 30 }, (_, i) => rig.add(cast.cat, 8 * i, 100, { clip: 'attack' }));
      globalThis.watched = many.map((actor) => new WeakRef(actor));
      rig.nest(many[29], 0, 0, 1);
      for (const actor of many.slice(0, 10)) actor.on('clipevent-hit', () => actor.destroy());
      const before = rig.stats().actors;
      for (let tick = 0; tick < 10; ++tick) rig.step(0.05);
      const between = rig.stats().actors;
      rig.newScene();
      show(cast.cat, 100, 100, 'idle', 0);
      for (let tick = 0; tick < 2; ++tick) rig.step(0.05);
      return [before, between, rig.stats().actors];
    });
    assert.deepEqual(counts, [30, 20, 1]);
    assertShows(await shot(), [[exported('cat', 'idle', 0), 100, 100]]);
    await page.requestGC();
    assert.equal(await run(() => globalThis.watched.filter((actor) => actor.deref()).length), 0);
  },
};

/**
 * @param settings `engine` and `renderer`, and optionally `phaser`, the folder of another version.
 * @param own Further cases. Without any, only those that depend on the renderer are run.
 */
export function testEngine(name, { phaser = 'phaser', ...settings }, own) {
  const cases = { ...DRAWING, ...(settings.renderer === 'webgl' && WEBGL), ...(own && PLAYING), ...own };
  test(name, (t) => onPage(SIZE, async (page) => {
    await open(page, snippets.importmap.replace('node_modules/phaser/', `node_modules/${phaser}/`));
    await page.evaluate(setUp, { ...settings, ...SIZE, background: `#${Buffer.from(BACKGROUND).toString('hex')}`, options: EXACT });
    const run = (action, argument) => page.evaluate(action, argument);
    const shot = async () => fromDataUrl(await run(() => snapshot()));
    for (const [title, action] of Object.entries(cases)) {
      await t.test(title, () => action({ run, shot, page }));
      await run((options) => {
        rig.newScene();
        actors.length = heard.length = 0;
        rig.configure(options);
      }, EXACT);
    }
    await t.test('destroying the engine destroys its pages, and frees its actors', async () => {
      const textures = await run(async () => {
        const made = [];
        const { gl } = rig;
        if (gl) gl.createTexture = () => made[made.push(Object.getPrototypeOf(gl).createTexture.call(gl)) - 1];
        const deleted = new Set();
        if (gl) gl.deleteTexture = (texture) => deleted.add(texture);
        show(cast.cat, 100, 100, 'idle', 0);
        snapshot();
        rig.destroy();
        return gl && [made.length, made.filter((texture) => !deleted.has(texture)).length];
      });
      if (settings.renderer === 'webgl') assert.deepEqual(textures, [1, 0]);
      assert.equal(await run(() => actors[0].advance(1) === actors[0]), true);
    });
  }, { expected: /context.(lost|restored)/i }));
}

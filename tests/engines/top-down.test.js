// The cat in eight directions, in Phaser and PixiJS. Set SPRITE_SCREENSHOTS to a folder to see the Phaser scene.

/* global Phaser, PIXI, walk */

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { onPage, root } from './browser.js';
import { checkMirroredData, exportWalkers, MOVEMENTS } from './facings.js';
import { HANG_SECONDS } from './hang.js';
import { FACINGS, fromManual, here, readPng } from './scene.js';

const PATIENT = { timeout: 1000 * HANG_SECONDS };
const FIELD = { width: 560, height: 360 };
const PHASER_LINES = fromManual(/^function playFacing.*?(?=^```)/ms);

exportWalkers(root, 'json');

/**
 * Steers the cat round an octagon, as a player's eight keys would, and leaves a copy of it half way along each side.
 * Returns, for each side, its facing and where its feet are on the field as each frame begins.
 */
async function walkAnOctagon({ width, height, folder }) {
  window.facingToward = (await import(`/${folder}/sprite-pixi.js`)).facingToward;
  const keys = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
  function walkSide(scene, cat, [x, y]) {
    const feet = [];
    const start = { x: cat.x, y: cat.y };
    let copy;
    for (let gone = 0; gone < 180; gone = Math.hypot(cat.x - start.x, 2 * (cat.y - start.y))) {
      walk(cat, { x, y }, 1);
      const before = cat.frame;
      cat.anims.update(0, 1);
      if (cat.frame === before) continue;
      const { foot_near: near, foot_far: far } = cat.frame.customData.sockets;
      const onField = [near, far].map((foot) => ({ x: cat.x + (cat.flipX ? -foot.x : foot.x), y: cat.y + foot.y }));
      feet.push(onField);
      scene.add.circle(cat.x, cat.y, 1.5, 0x3d6b35);
      if (gone < 90) continue;
      copy ??= scene.add.image(Math.round(cat.x), Math.round(cat.y), cat.texture.key, cat.frame.name)
        .setFlipX(cat.flipX).setDepth(cat.y);
    }
    return { facing: cat.facing, feet, travel: { x: cat.x - start.x, y: cat.y - start.y } };
  }
  return new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.WEBGL, width, height, backgroundColor: '#8fc97a', banner: false, audio: { noAudio: true },
      scene: {
        preload() {
          this.load.setPath(folder).pack('cat-pack', 'cat.json');
        },
        create() {
          const cat = this.add.sprite(190, 100);
          const sides = keys.map((pressed) => walkSide(this, cat, pressed));
          cat.destroy();
          this.game.events.once('postrender', () => {
            this.game.loop.sleep();
            resolve(sides);
          });
        },
      },
    });
  });
}

test('in Phaser, the cat walks in eight directions with its feet planted', PATIENT, async () => {
  const pictures = [];
  for (const folder of ['whole', 'half']) {
    await onPage(FIELD, async (page) => {
      await page.addScriptTag({ path: join(here, 'node_modules/phaser/dist/phaser.min.js') });
      await page.addScriptTag({ content: PHASER_LINES });
      const sides = await page.evaluate(walkAnOctagon, { ...FIELD, folder });
      const path = process.env.SPRITE_SCREENSHOTS && join(process.env.SPRITE_SCREENSHOTS, `top-down-${folder}.png`);
      pictures.push(readPng(await page.screenshot({ path })));
      assert.deepEqual(sides.map(({ facing }) => facing), FACINGS);
      for (const { facing, feet, travel } of sides) {
        // From each frame to the next, one foot stays where it is while the body moves on.
        const slips = feet.slice(1).map((now, i) =>
          Math.min(...now.map((foot, side) => Math.hypot(foot.x - feet[i][side].x, foot.y - feet[i][side].y))));
        const step = Math.hypot(travel.x, travel.y) / feet.length;
        assert.ok(slips.length > 20 && Math.max(...slips) < step / 5, `${facing}: ${slips} in steps of ${step}`);
      }
    });
  }
  const [whole, half] = pictures.map(({ data }) => data);
  assert.ok(whole.filter((red, i) => i % 4 === 0 && red > 230).length > 8 * 500, 'eight cats are drawn');
  assert.ok(whole.every((byte, i) => Math.abs(byte - half[i]) <= 1), 'a mirrored sheet draws the same scene');
});

test('the PixiJS player gives the facing for a movement that the library gives', PATIENT, () => onPage(null, async (page) => {
  const found = await page.evaluate(async (movements) => {
    const { facingToward } = await import('/whole/sprite-pixi.js');
    return movements.map((movement) => facingToward(movement, movement.current, movement.directions));
  }, MOVEMENTS);
  assert.deepEqual(found, MOVEMENTS.map(({ facing }) => facing));
}));

test('in PixiJS, a facing that was left out has the data that it would have had', PATIENT, async () => {
  const walked = (folder) => onPage(null, async (page) => {
    await page.addScriptTag({ path: join(here, 'node_modules/pixi.js/dist/pixi.min.js') });
    return page.evaluate(async (from) => {
      const { clip, frameData, play } = await import(`/${from}/sprite-pixi.js`);
      const sheet = await PIXI.Assets.load(`${from}/cat.json`);
      const cat = play(new PIXI.AnimatedSprite([PIXI.Texture.EMPTY], false), sheet, 'cat/walk');
      cat.gotoAndStop(4);
      const { sockets, boxes } = frameData(play(cat, sheet, 'cat/walk', { facing: 'down_left' }));
      return { sockets, boxes, velocity: clip(sheet, 'cat/walk/down_left').strideVelocity };
    }, folder);
  });
  checkMirroredData(await walked('whole'), await walked('half'));
});

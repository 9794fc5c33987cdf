// Phaser, PixiJS, CSS, the preview and animated pictures, in Chromium.

/* global Phaser, PIXI, playClip, playFacing */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { onPage, root } from './browser.js';
import { HANG_SECONDS } from './hang.js';
import {
  checkScene, CLIPS, expectedBox, FACINGS, fromManual, here, lightBox, makeScene, ODD_NAME, probe, readPng, sprite,
} from './scene.js';

const PHASER_LINES = [/^function playClip.*?^}/ms, /^function playFacing.*?^}/ms].map(fromManual).join('\n');

/** `draw` runs in the page. */
function testScene(name, format, library, draw, options = {}) {
  test(name, { timeout: 1000 * HANG_SECONDS }, async (t) => {
    const scene = makeScene(root, format);
    const picture = await onPage({ width: scene.width, height: scene.height }, async (page) => {
      if (library) await page.addScriptTag({ path: join(here, 'node_modules', library) });
      if (draw === drawWithPhaser) await page.addScriptTag({ content: PHASER_LINES });
      await page.evaluate(draw, { ...scene, format, ...options });
      return readPng(await page.screenshot());
    });
    await checkScene(t, scene, picture);
  });
}

function drawWithPhaser({ width, height, sheets, format }) {
  // For each format: what to load, how the game then starts a clip, and the key of its data in the cache.
  const recipes = {
    json: {
      load(load, { id, stems: [stem] }) {
        if (id === 'plain') load.atlas(stem, `${stem}.png`, `${stem}.json`).animation(`${stem}-anims`, `${stem}.json`);
        else load.pack(`${stem}-pack`, `${stem}.json`);
      },
      play: (scene, actor, sheet, key) => actor.play(key),
      data: ({ stems: [stem] }) => `${stem}-pack`,
    },
    aseprite: {
      load: (load, { stems }) => stems.forEach((stem) => load.aseprite(stem, `${stem}.png`, `${stem}.json`)),
      play(scene, actor, { stems }, key) {
        if (!scene.anims.exists(key)) stems.forEach((stem) => scene.anims.createFromAseprite(stem));
        const tag = stems.flatMap((stem) => scene.cache.json.get(stem).meta.frameTags).find(({ name }) => name === key);
        actor.play({ key, repeat: tag.repeat ? 0 : -1 });
      },
      data: ({ stems: [stem] }) => stem,
    },
    sparrow: {
      load(load, { id, stems }) {
        stems.forEach((stem) => load.atlasXML(stem, `${stem}.png`, `${stem}.xml`));
        load.json(id, `${stems[0]}.clips.json`);
      },
      play(scene, actor, { id, stems }, key) {
        const clip = scene.cache.json.get(id).clips[key];
        playClip(actor, stems[clip.page], key, clip);
      },
      data: ({ id }) => id,
    },
  };
  function playPlain(scene, actor, sheet, { clip, ms, restart }) {
    const key = `${sheet.name}/${clip}`;
    for (let time = 0; time <= ms; time++) {
      if (actor.anims.getName() !== key || time === restart) recipes[format].play(scene, actor, sheet, key);
      if (time < ms) actor.anims.update(time, 1);
    }
  }
  function playTurning(scene, actor, sheet, { clip, ms, turn, from, facing, flip }) {
    const { mirrors } = scene.cache.json.get(recipes[format].data(sheet));
    const motion = `${sheet.name}/${clip}`;
    // Some formats make an animation only when it is first played.
    for (const key of [`${motion}/${facing}`, `${motion}/${from}`]) recipes[format].play(scene, actor, sheet, mirrors[key] ?? key);
    for (let time = 0; time < ms; time++) {
      playFacing(actor, mirrors, motion, time < turn ? from : facing);
      actor.anims.update(time, 1);
    }
    if (flip) actor.toggleFlipX();
  }
  return new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.WEBGL, width, height, banner: false, audio: { noAudio: true },
      scene: {
        async create() {
          // One folder at a time, since a pack's files are found by the path that is set when it arrives.
          for (const sheet of sheets) {
            recipes[format].load(this.load.setPath(sheet.folder), sheet);
            await new Promise((loaded) => this.load.once('complete', loaded).start());
          }
          for (const sheet of sheets) {
            for (const shot of sheet.shots) {
              const actor = this.add.sprite(shot.x, shot.y).setFlipX(shot.flip).setScale(1 / sheet.resolution);
              (shot.facing ? playTurning : playPlain)(this, actor, sheet, shot);
              actor.anims.pause();
            }
          }
          this.game.events.once('postrender', () => resolve(this.game.loop.sleep()));
        },
      },
    });
  });
}

for (const [version, folder] of Object.entries({ '3.60': 'phaser-3.60', '3.90': 'phaser-3.90', 4: 'phaser' })) {
  for (const format of ['json', 'aseprite', 'sparrow']) {
    testScene(`Phaser ${version} plays the ${format} format`, format, `${folder}/dist/phaser.min.js`, drawWithPhaser);
  }
}

async function drawWithPixi({ width, height, sheets, together }) {
  const app = new PIXI.Application();
  await app.init({ width, height, preference: 'webgl', autoStart: false, preserveDrawingBuffer: true });
  document.body.append(app.canvas);
  for (const { folder, stems, name, shots } of sheets) {
    const { play, frameData, facingOf } = await import(`/${folder}/sprite-pixi.js`);
    const pages = stems.map((stem) => `${folder}/${stem}.json`);
    const sheet = together ? (await PIXI.Assets.load(pages))[pages[0]] : await PIXI.Assets.load(pages[0]);
    for (const { clip, ms, flip, restart, turn, from, facing, x, y } of shots) {
      const actor = app.stage.addChild(new PIXI.AnimatedSprite([PIXI.Texture.EMPTY], false));
      play(actor, sheet, [name, clip, ...(from ? [from] : [])].join('/')).position.set(x, y);
      actor.scale.x = flip ? -1 : 1;
      for (let time = 0; time < ms; time++) {
        play(actor, sheet, `${name}/${time % 2 ? clip.toUpperCase() : clip}`, {
          restart: time === restart,
          facing: time === turn ? facing : undefined,
        });
        actor.update({ deltaTime: 60 / 1000 });
      }
      if (facingOf(actor) !== facing) throw new Error(`it faces ${facingOf(actor)}, not ${facing}`);
      const atPeak = clip === 'leap' && ms > 200 && ms < 400;
      if (frameData(actor).events.includes('peak') !== atPeak) throw new Error(`wrong events at ${ms} ms of ${clip}`);
    }
  }
  app.render();
}

const PIXI_LIBRARY = 'pixi.js/dist/pixi.min.js';
testScene('PixiJS plays the json format', 'json', PIXI_LIBRARY, drawWithPixi);
testScene('PixiJS plays pages that were loaded in one call', 'json', PIXI_LIBRARY, drawWithPixi, { together: true });

testScene('Chromium plays the css format', 'css', null, async ({ sheets }) => {
  const loaded = (element) => new Promise((resolve, reject) => Object.assign(element, { onload: resolve, onerror: reject }));
  const add = (tag, properties) => document.body.appendChild(Object.assign(document.createElement(tag), properties));
  for (const { folder, stems, name, shots } of sheets) {
    await loaded(add('link', { rel: 'stylesheet', href: `${folder}/${stems[0]}.css` }));
    for (const { clip, ms, flip, restart, from, facing, x, y } of shots) {
      const motion = `${name.replaceAll(' ', '-')}-${clip}`;
      const className = `${from ? `${motion}-${from}` : motion} sprite-feet ${flip ? 'sprite-flip' : ''}`;
      const actor = add('div', { className, style: `left: ${x}px; top: ${y}px` });
      const [animation] = actor.getAnimations();
      animation.currentTime = restart ?? 0;
      if (restart) actor.getAnimations()[0].currentTime = 0;
      if (animation.playState !== 'running') throw new Error(`${clip} is ${animation.playState}`);
      animation.pause();
      animation.currentTime = ms - (restart ?? 0);
      if (facing) {
        const { currentTime } = actor.getAnimations()[0];
        actor.classList.replace(`${motion}-${from}`, `${motion}-${facing}`);
        actor.getAnimations()[0].pause();
        actor.getAnimations()[0].currentTime = currentTime;
      }
      await Object.assign(new Image(), { src: getComputedStyle(actor).backgroundImage.slice(5, -2) }).decode();
    }
  }
});

/** Opens the preview of one of the scene's sheets. The test is the page's clock, through `window.tick`. */
function onPreview(id, action) {
  const { folder, stems } = makeScene(root, 'json').sheets.find((sheet) => sheet.id === id);
  const file = join(root, folder, stems[0]);
  const [{ anchor, sourceSize }] = Object.values(JSON.parse(readFileSync(`${file}.json`)).frames);
  return onPage({ width: 900, height: 500 }, async (page) => {
    await page.addInitScript(() => {
      window.requestAnimationFrame = (tick) => (window.tick = tick);
    });
    await page.goto(pathToFileURL(`${file}.html`).href);
    await page.locator('#background').fill('#000000');
    await action(page, async (ms, flip, facing) => {
      const picture = readPng(await page.screenshot());
      for (const [index, clip] of Object.keys(CLIPS).entries()) {
        const box = await page.locator('canvas').nth(index).boundingBox();
        const area = Object.fromEntries(Object.entries(box).map(([key, value]) => [key, Math.round(value)]));
        const [x, y] = [area.x + anchor.x * sourceSize.w, area.y + Math.round(anchor.y * sourceSize.h)];
        assert.deepEqual(lightBox(picture, x, y, area), expectedBox({ clip, ms, flip, facing }), `${clip} at ${ms} ms`);
      }
    });
  });
}

test('the preview turns by its list and toward the pointer, and keeps the time', { timeout: 1000 * HANG_SECONDS }, async () => {
  await onPreview('mirror', async (page, expectShown) => {
    assert.deepEqual(await page.locator('main b').allTextContents(), ['half/hover', 'half/leap']);
    assert.deepEqual(await page.locator('#facing option').allTextContents(), FACINGS);
    for (const [index, facing] of FACINGS.entries()) {
      await page.locator('#facing').selectOption(facing);
      await page.evaluate((now) => window.tick(now), 70 * index);
      await expectShown(70 * index, false, facing);
    }
    const { x, y, width, height } = await page.locator('canvas').first().boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2 + 10);
    await page.mouse.down();
    assert.equal(await page.locator('#facing').inputValue(), 'down');
    await page.mouse.move(x + width / 2 - 60, y + height / 2 + 40);
    await page.mouse.up();
    await page.mouse.move(x + width - 1, y + height / 2);
    await page.evaluate(() => window.tick(530));
    await expectShown(530, false, 'down_left');
  });
});

test('the preview plays from disk, and shows an odd name as text', { timeout: 1000 * HANG_SECONDS }, async () => {
  await onPreview('odd', async (page, expectShown) => {
    assert.equal(await page.locator('h1').textContent(), ODD_NAME);
    assert.deepEqual(await page.locator('main b').allTextContents(), [`${ODD_NAME}/hover`, `${ODD_NAME}/leap`]);
    assert.equal(await page.locator('#facing').count(), 0);
    for (const ms of [0, 115, 220, 425, 650]) {
      await page.evaluate((now) => window.tick(now), ms);
      await expectShown(ms, false);
    }
    await page.locator('#pause').check();
    await page.locator('#flip').check();
    await page.evaluate(() => window.tick(800));
    await expectShown(650, true);
    await page.locator('#restart').click();
    await page.evaluate(() => window.tick(900));
    await expectShown(0, true);
  });
});

async function decodeInPage({ file, type }) {
  const decoder = new ImageDecoder({ data: await (await fetch(file)).arrayBuffer(), type });
  await decoder.tracks.ready;
  await decoder.completed;
  const frames = [];
  for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const [width, height] = [image.displayWidth, image.displayHeight];
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    frames.push({ width, height, data: [...context.getImageData(0, 0, width, height).data], ms: image.duration / 1000 });
    image.close();
  }
  return { frames, loops: decoder.tracks.selectedTrack.repetitionCount === Infinity };
}

for (const [extension, type] of Object.entries({ gif: 'image/gif', apng: 'image/png', webp: 'image/webp' })) {
  test(`Chromium decodes the ${extension} of a loop and of a one-shot`, () => onPage(null, async (page) => {
    for (const [clip, { milliseconds, loops, boxes }] of Object.entries(CLIPS)) {
      for (const background of ['transparent', 'black']) {
        const file = `${clip}-${background}.${extension}`;
        sprite('anim', probe, '-o', join(root, file), '--clip', clip, '--background', background);
        const shown = await page.evaluate(decodeInPage, { file, type });
        const [left, top] = lightBox(shown.frames[0], 0, 0);
        assert.deepEqual(shown.frames.map((frame) => lightBox(frame, left - boxes[0][0], top - boxes[0][1])), boxes);
        assert.equal(shown.frames.reduce((sum, { ms }) => sum + ms, 0), milliseconds);
        assert.equal(shown.loops, loops);
      }
    }
  }));
}

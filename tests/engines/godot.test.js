// Godot 3 and 4, in a real window under Xvfb. Set SPRITE_SCREENSHOTS to a folder to see the sockets and boxes.

import assert from 'node:assert/strict';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { forGodot3, GODOTS } from './desktop.js';
import { checkMirroredData, exportWalkers, MOVEMENTS } from './facings.js';
import { checkScene, fromManual, makeScene, readPng, sprite } from './scene.js';

const TOLL = ['first', '"}] \\n ExtResource(1) é', 'last'];

/** Reads a side file and removes it, since the scenes must need none. */
function takeClips(file) {
  const { clips } = JSON.parse(readFileSync(file));
  rmSync(file);
  return clips;
}

for (const { version, skip, folder, load, play } of GODOTS) {
  const format = `godot${version}`;

  test(`Godot ${version} plays the ${format} format`, { skip }, async (t) => {
    const game = folder();
    const scene = makeScene(game, format);
    // Godot 3 starts a frame's time again when it is set, so these turn early in the frame.
    for (const shot of scene.sheets.flatMap(({ shots }) => shots))
      if (version === 3 && shot.turn === 190) Object.assign(shot, { turn: 105, ms: 350 });
    writeFileSync(join(game, 'scene.json'), JSON.stringify(scene));
    load(game);
    play(game, 'play.gd');
    await checkScene(t, scene, readPng(join(game, 'scene.png')));
  });

  test(`in Godot ${version}, the scene gives the game data`, { skip }, async (t) => {
    const game = folder();
    exportWalkers(game, format);
    sprite('sheet', join(game, 'bell.toml'), '-o', join(game, 'bell'), '--format', format, '--clip', 'peal,toll', '--directions', '4');
    sprite('sheet', 'knight', '-o', join(game, 'knight'), '--format', format, '--clip', 'idle,attack', '--wear', 'sword');
    cpSync(join(game, 'half'), join(game, 'cat'), { recursive: true });
    const walk = takeClips(join(game, 'whole/cat.clips.json'))['cat/walk/down_left'];
    const attack = takeClips(join(game, 'knight/knight.clips.json'))['knight/attack'];
    writeFileSync(join(game, 'movements.json'), JSON.stringify(MOVEMENTS));
    const lines = fromManual(/^extends Node2D.*?(?=^```)/ms).replaceAll('    ', '\t');
    writeFileSync(join(game, 'manual.gd'), version === 4 ? lines : forGodot3(lines));
    load(game);
    const printed = play(game, 'game_data.gd');
    const found = (label) => JSON.parse(printed.match(new RegExp(`^${label}: (.*)$`, 'm'))[1]);
    if (process.env.SPRITE_SCREENSHOTS) cpSync(join(game, 'game-data.png'), join(process.env.SPRITE_SCREENSHOTS, `${format}.png`));

    await t.test('sockets, boxes and the stride are those of the side file, however the sprite is mirrored', () => {
      const sockets = Object.entries(walk.frames[4].sockets).map(([name, { depth, ...rest }]) => [name, { ...rest, behind: depth < 0 }]);
      const expected = { sockets: Object.fromEntries(sockets), boxes: walk.frames[4].boxes, velocity: walk.strideVelocity };
      for (const name of ['whole', 'half']) {
        checkMirroredData(expected, found(name));
        const [clip, facing, data] = found(`${name} flipped`);
        assert.deepEqual([clip, facing], ['walk', 'down_left']);
        checkMirroredData(expected, data);
      }
    });
    await t.test('a movement gives the facing that the library gives', () => {
      assert.deepEqual(found('facings'), MOVEMENTS.map(({ facing }) => facing));
    });
    await t.test('each event is given once, even if its frame is skipped', () => {
      assert.deepEqual(['loop', 'turned', 'once', 'hurried', 'skipped', 'stopped'].map(found),
        [[...'abcdab'], [], TOLL, TOLL, [...'abc'], []]);
    });
    await t.test("a script that extends the scene's has its events, and chooses the first clip", () => {
      assert.deepEqual(found('heir'), ['up', TOLL]);
    });
    await t.test('the attack box strikes what the sprite faces, on its own frames', () => {
      assert.deepEqual(found('struck right'), []);
      assert.ok(found('struck left').length > 0 && found('struck left').every((frame) => attack.frames[frame].boxes.attack));
    });
    await t.test('odd names stay text, and unknown ones are errors', () => {
      const [names, apart] = found('names');
      assert.ok(apart && names.includes('"] \\ $é'), names);
      assert.match(printed, /cat has no clip 'nonesuch'[^]*cat has no facing 'nonesuch'/);
    });
    await t.test("the manual's lines walk the cat and hear its steps", () => {
      assert.match(printed, /^footstep$/m);
      assert.ok(found('manual')[0] < -5 && found('manual')[1] === 'left', `${found('manual')}`);
    });
  });
}

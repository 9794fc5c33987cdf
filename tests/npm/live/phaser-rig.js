// Runs in the page: Phaser behind the controls that engine-suite.js uses, with a clock that the test turns.

import { addActor, configure, stats } from 'libsprite/phaser';
import * as Phaser from 'phaser';

export async function start({ renderer, width, height, background, options }) {
  const scene = await new Promise((created) => new Phaser.Game({
    type: renderer === 'canvas' ? Phaser.CANVAS : Phaser.WEBGL,
    width,
    height,
    backgroundColor: background,
    banner: false,
    audio: { noAudio: true },
    render: { antialiasGL: false },
    physics: { default: 'arcade' },
    scene: { create() { created(this); } },
  }));
  const { game } = scene;
  game.loop.stop();
  configure(scene, options);
  let now = 0;
  const step = (seconds) => game.step((now += 1000 * seconds), 1000 * seconds);
  return {
    Phaser,
    scene,
    canvas: game.canvas,
    gl: game.renderer.gl,
    add: (who, x, y, more) => addActor(scene, x, y, who, more),
    scale: (object, x, y = x) => object.setScale(x, y),
    depth: (actor, depth) => actor.setDepth(depth),
    nest: (actor, x, y, scale) => scene.add.container(x, y, [actor]).setScale(scale),
    camera: (x, y, zoom) => scene.cameras.main.setZoom(zoom).centerOn(x + width / 2 / zoom, y + height / 2 / zoom),
    step,
    newScene() {
      scene.scene.restart();
      step(0);
    },
    configure: (changed) => configure(scene, changed),
    stats: () => stats(scene),
    destroy() {
      game.destroy(true);
      step(0);
    },
  };
}

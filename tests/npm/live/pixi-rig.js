// Runs in the page: PixiJS behind the controls that engine-suite.js uses, with a clock that the test turns.

import { Application, Container } from 'pixi.js';
import { Actor, configure, stats } from 'libsprite/pixi';

export async function start({ renderer, width, height, background, options }) {
  const app = new Application();
  await app.init({ preference: renderer, width, height, background, autoStart: false });
  if (app.renderer.name !== renderer) throw new Error(`PixiJS chose ${app.renderer.name}`);
  configure(app, options);
  const newWorld = () => app.stage.addChild(new Container({ sortableChildren: true }));
  let world = newWorld();
  let now = 0;
  app.ticker.lastTime = 0;
  return {
    app,
    canvas: app.canvas,
    gl: app.renderer.gl,
    add: (who, x, y, more) => world.addChild(new Actor(app, who, { x, y, ...more })),
    scale: (object, x, y = x) => object.scale.set(x, y),
    depth: (actor, depth) => (actor.zIndex = depth),
    nest: (actor, x, y, scale) => world.addChild(new Container({ x, y, scale, children: [actor] })),
    camera(x, y, zoom) {
      world.scale.set(zoom);
      world.position.set(-x * zoom, -y * zoom);
    },
    step(seconds) {
      if (seconds > 0) app.ticker.update((now += 1000 * seconds));
      else app.render();
    },
    newScene() {
      world.destroy({ children: true, texture: true, textureSource: true });
      world = newWorld();
    },
    configure: (changed) => configure(app, changed),
    stats: () => stats(app),
    destroy: () => app.destroy(true, true),
  };
}

// Only compiled, by manual.test.js.

import { Animator, builtin, cache, Crowd, exportSheet, type Facing, generate, QUAD, type Rect, SpriteError, traceDrawing } from 'libsprite';

export async function play(canvas: HTMLCanvasElement, offscreen: OffscreenCanvas, dropped: File): Promise<[Blob[], Rect | undefined, number]> {
  const look = (await builtin('cat')).look({ wear: ['hat'], colors: { fur: 'red' } });
  const actor = new Animator(look, 'run');
  const facing: Facing = actor.facing;
  actor.look = (await generate('ada', { kind: 'person' })).look();
  actor.look = (await traceDrawing(dropped, { joints: { head: { x: 1, y: 2 } } })).character.look();
  actor.draw(canvas.getContext('2d')!, { x: 1, facing });
  look.draw(offscreen.getContext('2d')!, 'run', 0);
  const frame = actor.frame({ scale: 2 });
  canvas.getContext('2d')!.putImageData(new ImageData(frame.data, frame.width), 0, 0);

  const gl = canvas.getContext('webgl2')!;
  const crowd = new Crowd({ bakeBudget: null });
  crowd.uploads((_page, x, y, width, height, pixels) => gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels));
  const { files } = await exportSheet([look], { format: 'godot4', directions: 8 });
  return [files.map(({ bytes }) => new Blob([bytes])), actor.anatomy().boxes.attack, crowd.quads[QUAD.page] + cache.stats().hits];
}

export function lineOf(error: unknown): number {
  return error instanceof SpriteError ? error.problems[0].line : 0;
}

export async function mistakes(actor: Animator): Promise<unknown[]> {
  // @ts-expect-error It is no facing.
  actor.facing = 'north';
  // @ts-expect-error A character is not a look.
  actor.look = await builtin('cat');
  // @ts-expect-error There are 4 or 8.
  await exportSheet(actor.look, { directions: 6 });
  // @ts-expect-error What is internal is not declared.
  return [actor.address];
}

// Plays libsprite sheets in PixiJS 8, which by itself ignores frame times and loops every clip.
// This file imports nothing, so it works with a bundler or without one. Each export writes it anew.

/**
 * @typedef {import('pixi.js').AnimatedSprite} AnimatedSprite
 * @typedef {import('pixi.js').Spritesheet} Spritesheet
 * @typedef {{loop: boolean, duration: number, strideSpeed: number}} ClipData
 */

/**
 * Positions are pixels of the sheet, about the feet.
 * @typedef {object} FrameData
 * @property {number} duration Milliseconds.
 * @property {string[]} events
 * @property {Record<string, {x: number, y: number, angle: number}>} sockets
 * @property {Record<string, {x: number, y: number, w: number, h: number}>} boxes
 */

/**
 * @typedef {object} PageData
 * @property {Record<string, FrameData>} frames
 * @property {Record<string, string[]>} animations
 * @property {Record<string, ClipData>} clips
 */

/**
 * What `play` last gave each sprite. `names` tells one clip from another.
 * @type {WeakMap<AnimatedSprite, {names: string[], data: FrameData[], textures: AnimatedSprite['textures']}>}
 */
const playing = new WeakMap();

/**
 * A clip's page and its entries there. The exact spelling wins over one in another case.
 * @param {Spritesheet} sheet
 * @param {string} key
 */
function locate(sheet, key) {
  for (const exact of [true, false]) {
    for (const page of [sheet, ...sheet.linkedSheets]) {
      const { frames, animations, clips } = /** @type {PageData} */ (/** @type {unknown} */ (page.data));
      const known = exact ? key : Object.keys(clips).find((other) => other.toLowerCase() === key.toLowerCase());
      if (known && Object.hasOwn(clips, known)) return { page, frames, names: animations[known], facts: clips[known] };
    }
  }
  throw new Error(`The sheet has no clip '${key}'`);
}

/**
 * Finds a clip, on whichever page it is.
 * @param {Spritesheet} sheet What `Assets.load` gave for the first JSON file.
 * @param {string} key Such as 'cat/run', in any letter case.
 * @returns {ClipData & {frames: import('pixi.js').FrameObject[], data: FrameData[]}}
 */
export function clip(sheet, key) {
  const { page, frames, names, facts } = locate(sheet, key);
  return {
    ...facts,
    frames: names.map((name) => ({ texture: page.textures[name], time: frames[name].duration })),
    data: names.map((name) => frames[name]),
  };
}

/**
 * Switches to a clip, with its own pivot, timing and looping. Asking for the current one changes nothing, even
 * once it has finished, so a game can call this every frame.
 * @param {AnimatedSprite} sprite
 * @param {Spritesheet} sheet
 * @param {string} key
 * @param {{restart?: boolean}} [options] `restart` starts the current clip again.
 * @returns {AnimatedSprite} The same sprite.
 */
export function play(sprite, sheet, key, { restart = false } = {}) {
  const { names } = locate(sheet, key);
  const current = playing.get(sprite);
  // The game may have given the sprite other textures since.
  if (!restart && current?.names === names && current.textures === sprite.textures) return sprite;
  const { frames, data, loop } = clip(sheet, key);
  // Setting the textures can call the game's `onFrameChange`, which may ask for `frameData`.
  const entry = { names, data, textures: sprite.textures };
  playing.set(sprite, entry);
  sprite.updateAnchor = true;
  sprite.textures = frames;
  entry.textures = sprite.textures;
  sprite.loop = loop;
  sprite.gotoAndPlay(0);
  return sprite;
}

/**
 * The events, sockets and boxes of the frame that is showing.
 * @param {AnimatedSprite} sprite One that `play` has started.
 * @returns {FrameData | undefined}
 */
export function frameData(sprite) {
  return playing.get(sprite)?.data[sprite.currentFrame];
}

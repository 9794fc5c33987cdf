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

/** @type {WeakMap<AnimatedSprite, FrameData[]>} */
const playing = new WeakMap();

/**
 * Finds a clip, on whichever page it is.
 * @param {Spritesheet} sheet What `Assets.load` gave for the first JSON file.
 * @param {string} key Such as 'cat/run'.
 * @returns {ClipData & {frames: import('pixi.js').FrameObject[], data: FrameData[]}}
 */
export function clip(sheet, key) {
  for (const page of [sheet, ...sheet.linkedSheets]) {
    const { frames, animations, clips } = /** @type {PageData} */ (/** @type {unknown} */ (page.data));
    if (!Object.hasOwn(clips, key)) continue;
    const names = animations[key];
    return {
      ...clips[key],
      frames: names.map((name) => ({ texture: page.textures[name], time: frames[name].duration })),
      data: names.map((name) => frames[name]),
    };
  }
  throw new Error(`The sheet has no clip '${key}'`);
}

/**
 * Starts a clip from its first frame, with its own pivot, timing and looping.
 * @param {AnimatedSprite} sprite
 * @param {Spritesheet} sheet
 * @param {string} key
 * @returns {AnimatedSprite} The same sprite.
 */
export function play(sprite, sheet, key) {
  const { frames, data, loop } = clip(sheet, key);
  playing.set(sprite, data);
  sprite.updateAnchor = true;
  sprite.textures = frames;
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
  return playing.get(sprite)?.[sprite.currentFrame];
}

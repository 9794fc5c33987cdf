// Plays libsprite sheets in PixiJS 8, which by itself ignores frame times and loops every clip.
// This file imports nothing, so it works with a bundler or without one. Each export writes it anew.

/**
 * @typedef {import('pixi.js').AnimatedSprite} AnimatedSprite
 * @typedef {import('pixi.js').Spritesheet} Spritesheet
 * @typedef {import('pixi.js').Texture} Texture
 * @typedef {{x: number, y: number}} Vector
 * @typedef {{loop: boolean, duration: number, strideSpeed: number, strideVelocity: Vector}} ClipData
 */

/**
 * Positions are pixels of the sheet, about the feet.
 * @typedef {object} FrameData
 * @property {number} duration Milliseconds.
 * @property {string[]} events
 * @property {Record<string, {x: number, y: number, angle: number, depth: number, flip: boolean}>} sockets
 * @property {Record<string, {x: number, y: number, w: number, h: number}>} boxes
 */

/**
 * @typedef {object} PageData
 * @property {Record<string, FrameData>} frames
 * @property {Record<string, string[]>} animations
 * @property {Record<string, ClipData>} clips
 * @property {number} [directions]
 * @property {Record<string, string>} [mirrors] For each clip that the sheet leaves out, the one to flip.
 */

/**
 * What `play` last gave a sprite.
 * @typedef {object} Playing
 * @property {Spritesheet} sheet
 * @property {string} motion The clip's key, without its facing.
 * @property {string | undefined} facing
 * @property {FrameData[]} data
 * @property {AnimatedSprite['textures']} textures
 */

/** @type {WeakMap<AnimatedSprite, Playing>} */
const playing = new WeakMap();

/** @type {WeakMap<Texture, Texture>} */
const mirroredTextures = new WeakMap();

/** PixiJS's `groupD8.MIRROR_HORIZONTAL`. */
const MIRROR_HORIZONTAL = 12;

/**
 * Each facing's share of the circle, in degrees clockwise from the right. A diagonal takes in both the 45 degrees
 * of a top-down game and the 27 of an isometric one.
 * @type {Record<number, Record<string, [number, number]>>}
 */
const SECTORS = {
  4: { right: [-45, 45], down: [45, 135], left: [135, 225], up: [225, 315] },
  8: {
    right: [-16, 16], down_right: [16, 67.5], down: [67.5, 112.5], down_left: [112.5, 164],
    left: [164, 196], up_left: [196, 247.5], up: [247.5, 292.5], up_right: [292.5, 344],
  },
};

/** How many degrees past its boundary a facing holds. */
const STICKINESS = 6;

/**
 * The facings of a game with 4 or 8 directions, clockwise from 'right'.
 * @param {number} [directions]
 */
export function facings(directions = 8) {
  if (!Object.hasOwn(SECTORS, directions)) throw new Error(`There can be 4 or 8 directions, not ${directions}`);
  return Object.keys(SECTORS[directions]);
}

/**
 * The facing for a movement on screen, with y down. It needs nothing of PixiJS, so it also serves other engines.
 * @param {Vector} movement
 * @param {string} [current] It holds while there is no movement, and a little way past its boundaries.
 * @param {number} [directions] 4 or 8.
 */
export function facingToward({ x, y }, current = 'right', directions = 8) {
  const choices = facings(directions);
  const angle = (Math.atan2(y, x) * 180) / Math.PI;
  if ((x === 0 && y === 0) || Number.isNaN(angle)) return current;
  /** @param {string} facing */
  const outside = (facing) => {
    const [from, to] = SECTORS[directions][facing];
    return Math.abs(((angle - (from + to) / 2 + 540) % 360) - 180) - (to - from) / 2;
  };
  if (choices.includes(current) && outside(current) < STICKINESS) return current;
  return choices.reduce((best, facing) => (outside(facing) < outside(best) ? facing : best));
}

/** @param {Spritesheet} page */
const dataOf = (page) => /** @type {PageData} */ (/** @type {unknown} */ (page.data));

/**
 * The sheet's own spelling of the first of `keys` that it has. An exact spelling wins over one in another case.
 * @param {Spritesheet} sheet
 * @param {string[]} keys
 */
function spelling(sheet, keys) {
  const tables = [sheet, ...sheet.linkedSheets].flatMap((page) => [dataOf(page).clips, dataOf(page).mirrors ?? {}]);
  const exact = keys.find((key) => tables.some((table) => Object.hasOwn(table, key)));
  if (exact) return exact;
  const all = tables.flatMap((table) => Object.keys(table));
  const known = keys.map((key) => all.find((other) => other.toLowerCase() === key.toLowerCase())).find(Boolean);
  if (!known) throw new Error(`The sheet has no clip '${keys[0]}'`);
  return known;
}

/**
 * The same pixels, shown mirrored about the feet. The sprite's own scale stays the game's.
 * @param {Texture} texture
 */
function mirroredTexture(texture) {
  let mirrored = mirroredTextures.get(texture);
  if (!mirrored) {
    const { source, frame, orig, defaultAnchor } = texture;
    const trim = texture.trim?.clone();
    if (trim) trim.x = orig.width - trim.right;
    const Maker = /** @type {typeof import('pixi.js').Texture} */ (texture.constructor);
    mirrored = new Maker({ source, frame, orig, trim, defaultAnchor, rotate: MIRROR_HORIZONTAL });
    mirroredTextures.set(texture, mirrored);
  }
  return mirrored;
}

/**
 * @param {FrameData} data
 * @returns {FrameData}
 */
function mirroredData({ duration, events, sockets, boxes }) {
  return {
    duration,
    events,
    sockets: Object.fromEntries(Object.entries(sockets).map(([name, socket]) =>
      [name, { ...socket, x: 0 - socket.x, angle: 0 - socket.angle, flip: !socket.flip }])),
    boxes: Object.fromEntries(Object.entries(boxes).map(([name, box]) => [name, { ...box, x: 0 - box.x - box.w }])),
  };
}

/**
 * Finds a clip, on whichever page it is. A left facing that the sheet leaves out is made from the right one.
 * @param {Spritesheet} sheet What `Assets.load` gave for the first JSON file.
 * @param {string} key Such as 'cat/run', or with directions 'cat/run/down', in any letter case.
 * @returns {ClipData & {frames: import('pixi.js').FrameObject[], data: FrameData[]}}
 */
export function clip(sheet, key) {
  const known = spelling(sheet, [key]);
  const held = dataOf(sheet).mirrors?.[known] ?? known;
  const flip = held !== known;
  const page = sheet.linkedSheets.find((other) => Object.hasOwn(dataOf(other).clips, held)) ?? sheet;
  const { frames, animations, clips } = dataOf(page);
  // The other sheets of a folder may be older than this file.
  const { x, y } = clips[held].strideVelocity ?? { x: clips[held].strideSpeed, y: 0 };
  return {
    ...clips[held],
    strideVelocity: { x: flip ? 0 - x : x, y },
    frames: animations[held].map((name) => ({
      texture: flip ? mirroredTexture(page.textures[name]) : page.textures[name],
      time: frames[name].duration,
    })),
    data: animations[held].map((name) => (flip ? mirroredData(frames[name]) : frames[name])),
  };
}

/**
 * Switches to a clip, with its own pivot, timing and looping. Asking for the current one changes nothing, even
 * once it has finished, so a game can call this every frame. A change of facing alone keeps the time.
 * @param {AnimatedSprite} sprite
 * @param {Spritesheet} sheet
 * @param {string} key Such as 'cat/run'. With directions it may end in a facing, as 'cat/run/down' does.
 * @param {{restart?: boolean, facing?: string}} [options] `restart` starts the current clip again. `facing` is for a
 *   sheet with directions; without it, the sprite faces as it did.
 * @returns {AnimatedSprite} The same sprite.
 */
export function play(sprite, sheet, key, { restart = false, facing } = {}) {
  const current = playing.get(sprite);
  const turns = Boolean(dataOf(sheet).directions);
  const keys = turns ? [`${key}/${current?.facing ?? 'right'}`, key, `${key}/right`] : [key];
  const known = spelling(sheet, facing ? [`${key}/${facing}`] : keys);
  const motion = turns ? known.slice(0, known.lastIndexOf('/')) : known;
  const shown = turns ? known.slice(motion.length + 1) : undefined;
  // The game may have given the sprite other textures since.
  const goesOn = !restart && current?.sheet === sheet && current.motion === motion && current.textures === sprite.textures;
  if (goesOn && current.facing === shown) return sprite;
  const { frames, data, loop } = clip(sheet, known);
  // Setting the textures can call the game's `onFrameChange`, which may ask for `frameData`.
  const entry = { sheet, motion, facing: shown, data, textures: sprite.textures };
  playing.set(sprite, entry);
  if (goesOn) {
    // A new list would send the sprite back to its first frame, so the pictures are changed within the old one.
    frames.forEach(({ texture }, index) => (sprite.textures[index] = texture));
    sprite.texture = frames[sprite.currentFrame].texture;
    return sprite;
  }
  sprite.updateAnchor = true;
  sprite.textures = frames;
  entry.textures = sprite.textures;
  sprite.loop = loop;
  sprite.gotoAndPlay(0);
  return sprite;
}

/**
 * Which way a sprite faces; undefined until it plays a sheet with directions.
 * @param {AnimatedSprite} sprite
 */
export function facingOf(sprite) {
  return playing.get(sprite)?.facing;
}

/**
 * The events, sockets and boxes of the frame that is showing.
 * @param {AnimatedSprite} sprite One that `play` has started.
 * @returns {FrameData | undefined}
 */
export function frameData(sprite) {
  return playing.get(sprite)?.data[sprite.currentFrame];
}

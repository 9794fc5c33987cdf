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
 * @property {number[][]} [layers] Drawn over the frame, in a sheet with separate items. Each has its rectangle on the
 *   page, its top left about the feet, and the position of its rule.
 */

/**
 * @typedef {object} Gear
 * @property {Record<string, {replaces: string[], worn: boolean, character?: string}>} items
 * @property {{with: string[], without: string[]}[]} rules
 */

/**
 * @typedef {object} PageData
 * @property {Record<string, FrameData>} frames
 * @property {Record<string, string[]>} animations
 * @property {Record<string, ClipData>} clips
 * @property {number} [directions]
 * @property {Record<string, string>} [mirrors] For each clip that the sheet leaves out, the one to flip.
 * @property {Record<string, Gear>} [gear] By character, on the first page.
 */

/**
 * What `play` last gave a sprite.
 * @typedef {object} Playing
 * @property {Spritesheet} sheet
 * @property {string} motion The clip's key, without its facing.
 * @property {string | undefined} facing
 * @property {FrameData[]} data
 * @property {boolean} flip Whether its pictures are those of a right facing, mirrored.
 * @property {Outfit | undefined} outfit
 * @property {AnimatedSprite['textures']} textures
 */

/** @type {WeakMap<AnimatedSprite, Playing>} */
const playing = new WeakMap();

/** @type {WeakMap<Texture, Texture>} */
const mirroredTextures = new WeakMap();

/** @type {WeakMap<number[], Texture>} */
const layerTextures = new WeakMap();

/** @type {WeakSet<AnimatedSprite>} */
const layered = new WeakSet();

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

/** What one character has on of its separate items. It needs nothing of PixiJS, so it also serves other engines. */
export class Outfit {
  /**
   * @param {string} wearer
   * @param {Gear} gear
   */
  constructor(wearer, gear) {
    this.wearer = wearer;
    this.gear = gear;
    this.worn = new Set(Object.keys(gear.items).filter((item) => gear.items[item].worn));
  }

  /**
   * The outfit for a clip: `current` if that is its wearer's, and none if the character has no separate items.
   * A character that has the same items, such as another skin, takes over what `current` has on.
   * @param {Record<string, Gear> | undefined} gear
   * @param {string} key Such as 'cat/run', in the sheet's spelling.
   * @param {Outfit} [current]
   */
  static for(gear = {}, key, current) {
    const [wearer] = Object.keys(gear).filter((name) => key.startsWith(`${name}/`)).sort((a, b) => b.length - a.length);
    if (wearer === undefined) return undefined;
    if (current?.gear === gear[wearer]) return current;
    const outfit = new Outfit(wearer, gear[wearer]);
    const items = (/** @type {Outfit} */ one) => JSON.stringify(Object.keys(one.gear.items));
    if (current && items(current) === items(outfit)) outfit.worn = new Set(current.worn);
    return outfit;
  }

  /**
   * Puts an item on, in place of those that it replaces, or takes it off.
   * @param {string} name In any letter case.
   * @param {boolean} on
   */
  set(name, on) {
    const item = Object.keys(this.gear.items).find((known) => known.toLowerCase() === name.toLowerCase());
    if (item === undefined) throw new Error(`${this.wearer} has no item '${name}'`);
    for (const other of on ? this.gear.items[item].replaces : [item]) this.worn.delete(other);
    if (on) this.worn.add(item);
  }

  /**
   * The clip to play for one of the wearer's, with the weapon that it holds.
   * @param {string} key
   */
  armed(key) {
    const character = [...this.worn].map((item) => this.gear.items[item].character).find(Boolean);
    return character ? character + key.slice(this.wearer.length) : key;
  }

  /**
   * Those of a frame's layers that show, back to front.
   * @param {{layers?: number[][]}} frame
   */
  layers({ layers = [] }) {
    const has = (/** @type {string} */ item) => this.worn.has(item);
    return layers.filter((layer) => {
      const rule = this.gear.rules[layer[6]];
      return rule.with.every(has) && !rule.without.some(has);
    });
  }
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
function mirroredData({ duration, events, sockets, boxes, layers }) {
  return {
    duration,
    events,
    layers,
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
  if ('pixelArt' in page.data.meta && page.textureSource.scaleMode !== 'nearest') {
    page.textureSource.scaleMode = 'nearest';
    page.textureSource.style.update();
  }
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
  show(sprite, { sheet, motion, facing: shown, outfit: Outfit.for(dataOf(sheet).gear, known, current?.outfit) }, goesOn);
  return sprite;
}

/**
 * @param {AnimatedSprite} sprite
 * @param {Pick<Playing, 'sheet' | 'motion' | 'facing' | 'outfit'>} what
 * @param {boolean} goesOn Whether to keep the time, or to start the clip.
 */
function show(sprite, what, goesOn) {
  const { sheet, motion, facing, outfit } = what;
  const asked = facing ? `${motion}/${facing}` : motion;
  const key = outfit?.armed(asked) ?? asked;
  const { frames, data, loop } = clip(sheet, key);
  const before = playing.get(sprite);
  // Setting the textures can call the game's `onFrameChange`, which may ask for `frameData`.
  const entry = { ...what, data, flip: Object.hasOwn(dataOf(sheet).mirrors ?? {}, key), textures: sprite.textures };
  playing.set(sprite, entry);
  if (outfit && !layered.has(sprite)) startLayers(sprite);
  const times = (/** @type {FrameData[]} */ list) => list.map(({ duration }) => duration).join();
  if (goesOn && times(before?.data ?? []) === times(data)) {
    // A new list would send the sprite back to its first frame, so the pictures are changed within the old one.
    frames.forEach(({ texture }, index) => (sprite.textures[index] = texture));
    sprite.texture = frames[sprite.currentFrame].texture;
    return;
  }
  const index = goesOn ? Math.min(sprite.currentFrame, frames.length - 1) : 0;
  const plays = sprite.playing || !goesOn;
  // The game has been told of that frame already.
  const { onFrameChange } = sprite;
  if (goesOn) sprite.onFrameChange = undefined;
  sprite.updateAnchor = true;
  sprite.textures = frames;
  entry.textures = sprite.textures;
  sprite.loop = loop;
  sprite[plays ? 'gotoAndPlay' : 'gotoAndStop'](index);
  if (goesOn) sprite.onFrameChange = onFrameChange;
}

/**
 * @param {Texture} under The frame's own.
 * @param {number[]} layer
 */
function layerTexture(under, layer) {
  let texture = layerTextures.get(layer);
  if (!texture) {
    const [x, y, width, height] = layer.map((pixels) => pixels / under.source.resolution);
    const Maker = /** @type {typeof import('pixi.js').Texture} */ (under.constructor);
    texture = new Maker({ source: under.source, frame: under.frame.clone().set(x, y, width, height) });
    layerTextures.set(layer, texture);
  }
  return texture;
}

/**
 * Gives the sprite a child for each layer, which takes on its place, tint and alpha, and sets them before each render.
 * @param {AnimatedSprite} sprite
 */
function startLayers(sprite) {
  // The game may have a class of its own, so this looks for the one that AnimatedSprite extends.
  let plain = sprite;
  while ('gotoAndPlay' in plain) plain = Object.getPrototypeOf(plain);
  const Sprite = /** @type {typeof import('pixi.js').Sprite} */ (/** @type {object} */ (plain).constructor);
  const addPicture = () => sprite.addChildAt(new Sprite(), pictures.length);
  /** @type {import('pixi.js').Sprite[]} */
  const pictures = [];
  layered.add(sprite);
  sprite.allowChildren = true;
  pictures.push(addPicture());
  pictures[0].onRender = () => {
    const { outfit, data, flip, textures } = /** @type {Playing} */ (playing.get(sprite));
    const layers = outfit && textures === sprite.textures ? outfit.layers(data[sprite.currentFrame]) : [];
    const { resolution } = sprite.texture.source;
    while (pictures.length < layers.length) pictures.push(addPicture());
    pictures.forEach((picture, index) => {
      picture.visible = index < layers.length;
      if (!picture.visible) return;
      const [left, top] = layers[index].slice(4);
      picture.texture = layerTexture(sprite.texture, layers[index]);
      picture.position.set((flip ? -left : left) / resolution, top / resolution);
      picture.scale.x = flip ? -1 : 1;
    });
  };
}

/**
 * @param {AnimatedSprite} sprite
 * @param {string} item
 * @param {boolean} on
 */
function setItem(sprite, item, on) {
  const current = playing.get(sprite);
  if (!current?.outfit) throw new Error('The sprite is not playing a character with separate items');
  current.outfit.set(item, on);
  show(sprite, current, true);
  return sprite;
}

/**
 * Puts a separate item on, and takes off what it replaces. A weapon brings its own moves, from the same frame.
 * @param {AnimatedSprite} sprite One that `play` has started.
 * @param {string} item Such as 'hat'.
 */
export const wear = (sprite, item) => setItem(sprite, item, true);

/**
 * @param {AnimatedSprite} sprite
 * @param {string} item
 */
export const takeOff = (sprite, item) => setItem(sprite, item, false);

/**
 * The separate items that a sprite has on.
 * @param {AnimatedSprite} sprite
 */
export const wornBy = (sprite) => [...playing.get(sprite)?.outfit?.worn ?? []];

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

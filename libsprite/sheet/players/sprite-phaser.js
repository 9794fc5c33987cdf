// Plays libsprite sheets with separate items or pixel art in Phaser 3 and 4. Each export writes this file anew.

import { Outfit } from './sprite-pixi.js';

/**
 * @typedef {import('phaser').Scene} Scene
 * @typedef {import('phaser').Textures.Frame} Frame
 * @typedef {typeof import('phaser').GameObjects.Sprite} SpriteClass
 * @typedef {{gear?: Record<string, import('./sprite-pixi.js').Gear>, directions?: number, mirrors?: Record<string, string>}} Pack
 */

/** @type {WeakMap<number[], Frame>} */
const layerFrames = new WeakMap();

/** @type {ReturnType<typeof actorClass> | undefined} */
let Actor;

/**
 * A layer as a frame with the same canvas and pivot as the one under it.
 * @param {Frame} under
 * @param {number[]} layer
 */
function layerFrame(under, layer) {
  let frame = layerFrames.get(layer);
  if (!frame) {
    const [x, y, width, height, left, top] = layer;
    const { realWidth, realHeight, pivotX, pivotY } = under;
    frame = under.clone().setSize(width, height, x, y)
      .setTrim(realWidth, realHeight, Math.round(pivotX * realWidth) + left, Math.round(pivotY * realHeight) + top, width, height);
    Object.assign(frame, { customPivot: true, pivotX, pivotY });
    layerFrames.set(layer, frame);
  }
  return frame;
}

/** @param {SpriteClass} Sprite */
function actorClass(Sprite) {
  return class extends Sprite {
    /**
     * @param {Scene} scene
     * @param {number} x
     * @param {number} y
     * @param {Pack} pack
     */
    constructor(scene, x, y, pack) {
      super(scene, x, y, '__DEFAULT');
      this.pack = pack;
      /** The key of the clip that is playing, such as 'knight/run', with no weapon or facing. */
      this.clip = '';
      /** Set if the sheet has directions. Change it with `playClip`. */
      this.facing = pack.directions ? 'right' : undefined;
      /** @type {Outfit | undefined} */
      this.outfit = undefined;
    }

    /** The separate items that are on. */
    get worn() {
      return [...this.outfit?.worn ?? []];
    }

    /**
     * Switches to a clip. Asking for the current one changes nothing, and a change of facing alone keeps the time.
     * @param {string} key Such as 'knight/run'.
     * @param {{restart?: boolean, facing?: string}} [options]
     */
    playClip(key, { restart = false, facing = this.facing } = {}) {
      const goesOn = key === this.clip && !restart;
      if (goesOn && facing === this.facing) return this;
      const asked = facing ? `${key}/${facing}` : key;
      if (!this.scene.anims.exists(this.pack.mirrors?.[asked] ?? asked)) throw new Error(`The sheet has no clip '${asked}'`);
      Object.assign(this, { clip: key, facing, outfit: Outfit.for(this.pack.gear, key, this.outfit) });
      return this.showClip(goesOn);
    }

    /**
     * Puts an item on, and takes off what it replaces. A weapon brings its own moves, from the same frame.
     * @param {string} item Such as 'hat'.
     */
    wear(item) {
      return this.setItem(item, true);
    }

    /** @param {string} item */
    takeOff(item) {
      return this.setItem(item, false);
    }

    /**
     * @param {string} item
     * @param {boolean} on
     */
    setItem(item, on) {
      if (!this.outfit) throw new Error('The sprite is not playing a character with separate items');
      this.outfit.set(item, on);
      return this.showClip(true);
    }

    /** @param {boolean} goesOn Whether to keep the time, or to start the clip. */
    showClip(goesOn) {
      const { anims, clip, facing, outfit } = this;
      const wanted = (outfit?.armed(clip) ?? clip) + (facing ? `/${facing}` : '');
      const key = this.pack.mirrors?.[wanted] ?? wanted;
      if (facing) this.setFlipX(key !== wanted);
      if (!goesOn) return this.play(key);
      const animation = this.scene.anims.get(key);
      if (!animation || animation === anims.currentAnim) return this;
      const { frames, msPerFrame } = animation;
      const frame = frames[Math.min(anims.currentFrame?.index ?? 1, frames.length) - 1];
      // `setCurrentFrame` would tell the game of that frame's events again.
      Object.assign(anims, { currentAnim: animation, currentFrame: frame, msPerFrame });
      return this.setTexture(frame.textureKey, frame.textureFrame);
    }

    /**
     * Has Phaser draw the sprite again for each layer, so that they get its depth, tint, flip and all the rest.
     * @param {'renderWebGL' | 'renderCanvas'} method
     * @param {unknown[]} args
     */
    renderLayers(method, args) {
      const render = () => Reflect.get(Sprite.prototype, method).apply(this, args);
      const { frame } = this;
      render();
      for (const layer of this.outfit?.layers(frame.customData) ?? []) {
        this.frame = layerFrame(frame, layer);
        render();
      }
      this.frame = frame;
    }

    // Phaser 4 calls this with no `this`.
    /** @param {[unknown, this, ...unknown[]]} args */
    renderWebGL(...args) {
      args[1].renderLayers('renderWebGL', args);
    }

    /** @param {[unknown, this, ...unknown[]]} args */
    renderCanvas(...args) {
      args[1].renderLayers('renderCanvas', args);
    }
  };
}

/**
 * Adds a sprite that can wear the sheet's separate items. Start it with `playClip`.
 * @param {Scene} scene
 * @param {number} x
 * @param {number} y
 * @param {string} pack The key that `load.pack` was given.
 */
export function addActor(scene, x, y, pack) {
  if (!scene.cache.json.exists(pack)) throw new Error(`No pack was loaded as '${pack}'`);
  if (!Actor) {
    // This file does not import Phaser, which may be a module or a global.
    const sample = scene.add.sprite(0, 0, '__DEFAULT');
    Actor = actorClass(/** @type {SpriteClass} */ (sample.constructor));
    sample.destroy();
  }
  const nearest = 1;
  for (const key of scene.textures.getTextureKeys()) {
    const texture = scene.textures.get(key);
    if (/** @type {{meta?: {pixelArt?: boolean}}} */ (texture.customData).meta?.pixelArt) texture.setFilter(nearest);
  }
  return scene.add.existing(new Actor(scene, x, y, scene.cache.json.get(pack)));
}

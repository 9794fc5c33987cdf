// A live character as a Phaser image. Phaser may be a module or a global, so only its types are imported.

import type Phaser from 'phaser';

import type { Character, Look } from '../index.js';
import { acting, begin, figure, locate, makeFigure, resize } from '../live/acting.js';
import type { Acting, ActingOptions, PlayOptions } from '../live/acting.js';
import { identity, moveOrigin, multiply } from '../live/geometry.js';
import type { Matrix } from '../live/geometry.js';
import { atlasOf } from './atlases.js';
import type { Frame } from './pages.js';

type Image = Phaser.GameObjects.Image;
type ImageClass = typeof Phaser.GameObjects.Image;
type Camera = Phaser.Cameras.Scene2D.Camera;
type Render = 'renderWebGL' | 'renderCanvas';

/** A character in a scene. Its origin is between its feet, and its unit a design unit. */
export type Actor<Base extends Image = Image> = Base & Acting & {
  /** `play`, under the name that it has for a sheet. */
  playClip(clip: string, options?: PlayOptions): Actor<Base>;
  preUpdate(time: number, delta: number): void;
};

export type ActorClass<Base extends Image = Image> =
  new (scene: Phaser.Scene, x: number, y: number, who: Character | Look, options?: ActingOptions) => Actor<Base>;

/** What Phaser's renderers read of an image, behind properties that do more when they are set. */
interface Fields {
  frame: Frame;
  isCropped: boolean;
  _scaleX: number;
  _scaleY: number;
  _displayOriginX: number;
  _displayOriginY: number;
}

const toTarget = identity();
const view = identity();

/** Maps the world to a camera's pixels, for an object with those scroll factors. */
function viewOf(camera: Camera, { scrollFactorX, scrollFactorY }: Image): Matrix {
  const { a, b, c, d, tx, ty } = (camera as unknown as { matrix: Matrix }).matrix;
  // Phaser 4's matrix has the scroll in it, and Phaser 3's has the camera's place on the canvas.
  const scrolled = Reflect.has(camera, 'matrixCombined');
  view.a = a;
  view.b = b;
  view.c = c;
  view.d = d;
  view.tx = scrolled ? tx : tx - camera.x;
  view.ty = scrolled ? ty : ty - camera.y;
  const done = scrolled ? 1 : 0;
  return moveOrigin(view, camera.scrollX * (done - scrollFactorX), camera.scrollY * (done - scrollFactorY));
}

function define(Base: ImageClass) {
  return class LiveActor extends acting<Frame, ImageClass>(Base) {
    constructor(scene: Phaser.Scene, x: number, y: number, who: Character | Look, options: ActingOptions = {}) {
      const made = makeFigure(atlasOf(scene), who, options);
      super(scene, x, y, '__DEFAULT');
      // This frame is never drawn. It gives Phaser a size for physics, input and layout.
      this.frame = Object.assign(this.frame.clone(), { customPivot: true, pivotX: 0.5, pivotY: 1 });
      this.setOrigin(0.5, 1);
      // Phaser 4 would cut a filtered object to that size.
      if ('filtersFocusContext' in this) this.filtersFocusContext = true;
      this[begin](made);
    }

    playClip(clip: string, options?: PlayOptions) {
      return this.play(clip, options);
    }

    override addedToScene() {
      this.scene.sys.updateList.add(this);
    }

    override removedFromScene() {
      this.scene.sys.updateList.remove(this);
    }

    preUpdate(_time: number, delta: number) {
      if (!this.paused) this.advance(delta / 1000);
    }

    override destroy(fromScene?: boolean) {
      super.destroy(fromScene);
      if (!this.scene) this[figure].free();
    }

    // Phaser 4 calls these with no `this`, and with a drawing context in place of the camera.
    renderWebGL(...args: [unknown, LiveActor, Camera | { camera: Camera }, Matrix?]) {
      args[1].#draw('renderWebGL', args);
    }

    renderCanvas(...args: [unknown, LiveActor, Camera, Matrix?]) {
      args[1].#draw('renderCanvas', args);
    }

    [resize]() {
      const { width, height } = this[figure].size;
      this.frame.setSize(width, height);
      this.setSizeToFrame().updateDisplayOrigin();
    }

    [locate](matrix: Matrix): Matrix {
      const [cos, sin] = [Math.cos(this.rotation), Math.sin(this.rotation)];
      const scaleX = this.flipX ? -this.scaleX : this.scaleX;
      const scaleY = this.flipY ? -this.scaleY : this.scaleY;
      matrix.a = cos * scaleX;
      matrix.b = sin * scaleX;
      matrix.c = -sin * scaleY;
      matrix.d = cos * scaleY;
      matrix.tx = this.x;
      matrix.ty = this.y;
      return moveOrigin(matrix, this.#feetX, this.#feetY);
    }

    get #feetX() {
      return this.width / 2 - this.displayOriginX;
    }

    get #feetY() {
      return this.height - this.displayOriginY;
    }

    /** Has Phaser draw the atlas's frame as if it were this image's, so that depth, alpha and the rest apply. */
    #draw(method: Render, args: [unknown, LiveActor, Camera | { camera: Camera }, Matrix?]) {
      const [, , context, parent] = args;
      const camera = 'camera' in context ? context.camera : context;
      this[locate](toTarget);
      if (camera.roundPixels && camera === context) {
        // These renderers then round the position down first.
        toTarget.tx += Math.floor(this.x) - this.x;
        toTarget.ty += Math.floor(this.y) - this.y;
      }
      if (parent) multiply(parent, toTarget, toTarget);
      this[figure].place(multiply(viewOf(camera, this), toTarget, toTarget), camera);
      const { texture, x, y, width, height, density, mirrored, left, top } = this[figure];
      if (!texture) return;

      const fields = this as unknown as Fields;
      const { frame, isCropped, _scaleX, _scaleY, _displayOriginX, _displayOriginY } = fields;
      const leftTexel = (left + this.#feetX) * density;
      const topTexel = (top + this.#feetY) * density;
      fields.frame = texture.setSize(width, height, x, y);
      fields.isCropped = false;
      fields._scaleX = (mirrored ? -_scaleX : _scaleX) / density;
      fields._scaleY = _scaleY / density;
      fields._displayOriginX = mirrored ? leftTexel + width : -leftTexel;
      fields._displayOriginY = -topTexel;
      try {
        (Reflect.get(Base.prototype, method) as (...all: unknown[]) => void).apply(this, args);
      } finally {
        fields.frame = frame;
        fields.isCropped = isCropped;
        fields._scaleX = _scaleX;
        fields._scaleY = _scaleY;
        fields._displayOriginX = _displayOriginX;
        fields._displayOriginY = _displayOriginY;
      }
    }
  };
}

const classes = new WeakMap<object, unknown>();

/**
 * The class of actors, for a game that extends it. Add what it makes with `scene.add.existing`.
 * @param Base `Phaser.GameObjects.Image`, or a class that extends it, such as `Phaser.Physics.Arcade.Image`.
 */
export function actorClass<Base extends Image>(Base: new (scene: Phaser.Scene, x: number, y: number, texture: string) => Base): ActorClass<Base> {
  if (!classes.has(Base)) classes.set(Base, define(Base as unknown as ImageClass));
  return classes.get(Base) as ActorClass<Base>;
}

const imageClasses = new WeakMap<Phaser.Game, ImageClass>();

/** Adds a character to a scene, with its feet at `x` and `y`. */
export function addActor(scene: Phaser.Scene, x: number, y: number, who: Character | Look, options?: ActingOptions): Actor {
  atlasOf(scene);
  let Base = imageClasses.get(scene.sys.game);
  if (!Base) {
    const sample = scene.make.image({ key: '__DEFAULT' }, false);
    imageClasses.set(scene.sys.game, (Base = sample.constructor as ImageClass));
    sample.destroy();
  }
  return scene.add.existing(new (actorClass(Base))(scene, x, y, who, options));
}

// Atlas pages as Phaser textures. Each has one frame, which is pointed at a character just before it is drawn.

import type Phaser from 'phaser';

import { LARGEST_CANVAS, writeToCanvas, writeToWebGL } from '../live/pages.js';
import type { Page, PageMaker } from '../live/pages.js';

export type Frame = Phaser.Textures.Frame;

/** Phaser's `FilterMode`. */
const LINEAR = 0;
const NEAREST = 1;

let made = 0;

function pageOf(game: Phaser.Game, source: object, size: number, pixelArt: boolean, write: Page<Frame>['write']): Page<Frame> {
  const texture = game.textures.create(`__libsprite-${made++}`, source as HTMLCanvasElement, size, size)!;
  const frame = texture.add('__BASE', 0, 0, 0, size, size)!;
  frame.customPivot = true;
  texture.setFilter(pixelArt ? NEAREST : LINEAR);
  return { texture: frame, write, destroy: () => texture.manager?.remove(texture) };
}

export function pagesFor(game: Phaser.Game): PageMaker<Frame> {
  const renderer = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer | null;
  if (!renderer?.gl) {
    return {
      alpha: 'straight',
      largest: LARGEST_CANVAS,
      make(size, pixelArt) {
        const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
        return pageOf(game, canvas, size, pixelArt, writeToCanvas(canvas.getContext('2d')!));
      },
    };
  }
  const { gl } = renderer;
  // Phaser 4, which has render nodes, counts a texture's rows from the bottom.
  const upsideDown = 'renderNodes' in renderer;
  return {
    alpha: 'premultiplied',
    largest: renderer.getMaxTextureSize(),
    make(size, pixelArt) {
      const wrapper = renderer.createTexture2D(0, gl.LINEAR, gl.LINEAR, gl.CLAMP_TO_EDGE, gl.CLAMP_TO_EDGE, gl.RGBA, null as unknown as object, size, size);
      return pageOf(game, wrapper, size, pixelArt, writeToWebGL(gl, () => wrapper.webGLTexture, upsideDown ? size : 0));
    },
  };
}

// Atlas pages as PixiJS textures, for each of its renderers.

import { CanvasSource, DOMAdapter, TextureSource } from 'pixi.js';
import type { Renderer, WebGLRenderer, WebGPURenderer } from 'pixi.js';

import { LARGEST_CANVAS, writeToCanvas, writeToWebGL } from '../live/pages.js';
import type { Page, PageMaker } from '../live/pages.js';

type Write = Page<unknown>['write'];

function optionsOf(size: number, pixelArt: boolean) {
  return {
    label: 'libsprite',
    width: size,
    height: size,
    resolution: 1,
    scaleMode: pixelArt ? 'nearest' : 'linear',
    // PixiJS could not fill it again.
    autoGarbageCollect: false,
    autoGenerateMipmaps: false,
  } as const;
}

function gpuPages(largest: number, writer: (source: TextureSource) => Write): PageMaker<TextureSource> {
  return {
    alpha: 'premultiplied',
    largest,
    make(size, pixelArt) {
      const texture = new TextureSource({ ...optionsOf(size, pixelArt), format: 'rgba8unorm', alphaMode: 'premultiplied-alpha' });
      return { texture, write: writer(texture), destroy: () => texture.destroy() };
    },
  };
}

function webGLPages(renderer: WebGLRenderer): PageMaker<TextureSource> {
  const { gl } = renderer;
  // A lost context answers with null.
  const largest = (gl.getParameter(gl.MAX_TEXTURE_SIZE) as number | null) ?? Infinity;
  return gpuPages(largest, (source) => writeToWebGL(gl, () => renderer.texture.getGlSource(source).texture));
}

function webGPUPages(renderer: WebGPURenderer): PageMaker<TextureSource> {
  return gpuPages(renderer.gpu.device.limits.maxTextureDimension2D, (source) => (x, y, width, height, pixels) => {
    const place = { texture: renderer.texture.getGpuSource(source), origin: { x, y } };
    renderer.gpu.device.queue.writeTexture(place, pixels as Uint8Array<ArrayBuffer>, { bytesPerRow: 4 * width }, { width, height });
  });
}

const canvasPages: PageMaker<TextureSource> = {
  alpha: 'straight',
  largest: LARGEST_CANVAS,
  make(size, pixelArt) {
    const texture = new CanvasSource({ ...optionsOf(size, pixelArt), resource: DOMAdapter.get().createCanvas(size, size) });
    return { texture, write: writeToCanvas(texture.context2D), destroy: () => texture.destroy() };
  },
};

export function pagesFor(renderer: Renderer): PageMaker<TextureSource> {
  if ('gl' in renderer) return webGLPages(renderer);
  return 'gpu' in renderer ? webGPUPages(renderer) : canvasPages;
}

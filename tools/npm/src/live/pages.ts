// The textures behind an atlas, and the ways of writing to them that the engines share.

/** One texture of an atlas, as an engine draws from it. */
export interface Page<Texture> {
  readonly texture: Texture;
  /** Copies rows of RGBA bytes, which last only for the call. */
  write(x: number, y: number, width: number, height: number, pixels: Uint8Array): void;
  destroy(): void;
}

/** What an engine must provide to hold an atlas. */
export interface PageMaker<Texture> {
  /** What `Page.write` takes. */
  readonly alpha: 'premultiplied' | 'straight';
  /** The side of the largest texture that the device allows. */
  readonly largest: number;
  make(size: number, pixelArt: boolean): Page<Texture>;
}

/**
 * Writes premultiplied pixels to a WebGL texture. Engines remember the context's state, so it is left as it was.
 * @param upsideDown The texture's height if its first row is the bottom one, and otherwise 0.
 */
export function writeToWebGL(gl: WebGLRenderingContext, texture: () => WebGLTexture | null, upsideDown = 0): Page<unknown>['write'] {
  return (x, y, width, height, pixels) => {
    if (gl.isContextLost()) return;
    const target = texture();
    const bound = gl.getParameter(gl.TEXTURE_BINDING_2D) as WebGLTexture | null;
    const flips = gl.getParameter(gl.UNPACK_FLIP_Y_WEBGL) as boolean;
    const multiplies = gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL) as boolean;
    gl.bindTexture(gl.TEXTURE_2D, target);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, upsideDown > 0);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, upsideDown > 0 ? upsideDown - y - height : y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, flips);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, multiplies);
    gl.bindTexture(gl.TEXTURE_2D, bound);
  };
}

/** Writes straight pixels to a canvas, for an engine that runs without a GPU. */
export function writeToCanvas(context: CanvasImageData): Page<unknown>['write'] {
  return (x, y, width, height, pixels) => {
    const image = context.createImageData(width, height);
    image.data.set(pixels);
    context.putImageData(image, x, y);
  };
}

/** A side that every browser allows a canvas. */
export const LARGEST_CANVAS = 4096;

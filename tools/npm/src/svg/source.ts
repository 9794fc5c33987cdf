// Has the browser read and draw the SVG files of one character. binding/svg.cpp is the other side.
//
// A browser loads an image in its own time, and after that draws it at once, at any size. So a range of layers draws
// nothing the first time that it is asked for, and the whole attempt is made again when all such images have come.

import { addressIn, BadSvg, checkSize, linkedImages, outlineOf, pageOf, parseSvg } from './outline.js';
import { fileShowing, type SvgRange } from './ranges.js';

interface DrawRequest extends SvgRange {
  width: number;
  height: number;
  matrix: [number, number, number, number, number, number];
}

/** Gives straight RGBA, nothing while the image is loading, or a message. */
type Painter = (request: DrawRequest) => Uint8Array | undefined | string;

function textOf(bytes: Uint8Array): string {
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8').decode(bytes);
}

/** A browser tells the kinds of raster images apart by their content. */
function addressHolding(bytes: Uint8Array): string {
  const type = /^\s*</.test(textOf(bytes.subarray(0, 64))) ? 'svg+xml' : 'png';
  return `data:image/${type};base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
}

function fileNameIn(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

function pixelsOf(image: HTMLImageElement, { width, height, matrix, view }: DrawRequest): Uint8Array | string {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) return 'the browser cannot draw the SVG so large';
  context.setTransform(...matrix);
  context.drawImage(image, view.x, view.y, view.width, view.height);
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}

export class SvgSource {
  #loading: Promise<unknown>[] = [];
  /** By their text. */
  #files?: Map<string, object>;

  /** Whether something has been drawn without its image. */
  get waiting(): boolean {
    return this.#loading.length > 0;
  }

  async settle(): Promise<void> {
    await Promise.all(this.#loading.splice(0));
  }

  /** Gives a message for a file that cannot be read. */
  readonly read = ({ bytes, mostElements }: { bytes: Uint8Array; mostElements: number }): object | string => {
    if (typeof DOMParser === 'undefined' || typeof OffscreenCanvas === 'undefined') {
      return "only a browser's main thread can draw an SVG here; save the picture as a PNG, or its layers as PNGs";
    }
    const text = textOf(bytes);
    try {
      const file = (this.#files ??= new Map<string, object>()).get(text) ?? this.#open(text, mostElements);
      this.#files.set(text, file);
      return file;
    } catch (error) {
      if (error instanceof BadSvg) return error.message;
      throw error;
    }
  };

  #open(text: string, mostElements: number): object {
    const element = parseSvg(text);
    checkSize(element, mostElements);
    const [page, root] = [pageOf(element), outlineOf(element)];
    // Two copies of a file, in two folders, may link to different images.
    const painters = new Map<string, Painter>();
    const painter = (linked: Uint8Array[]): Painter => {
      const addresses = linked.map(addressHolding);
      const known = painters.get(addresses.join());
      if (known) return known;
      const whole = element.cloneNode(true) as Element;
      linkedImages(whole).forEach((image, index) => image.setAttribute('href', addresses[index]));
      const made = this.#painter((range) => fileShowing(range, whole, root, page));
      painters.set(addresses.join(), made);
      return made;
    };
    return { page, root, links: linkedImages(element).map((image) => fileNameIn(addressIn(image))), painter };
  }

  #painter(fileOf: (range: SvgRange) => string): Painter {
    const images = new Map<string, HTMLImageElement | string | undefined>();
    return (request) => {
      const key = JSON.stringify([request.first, request.last, request.withLast, request.view]);
      if (!images.has(key)) {
        images.set(key, undefined);
        const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(fileOf(request))}` });
        this.#loading.push(image.decode().then(
          () => images.set(key, image),
          () => images.set(key, "the browser cannot draw the SVG, or the page's policy allows no data: images"),
        ));
      }
      const image = images.get(key);
      return typeof image === 'object' ? pixelsOf(image, request) : image;
    };
  }
}

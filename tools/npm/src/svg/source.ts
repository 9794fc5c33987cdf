// Has the browser read and draw the SVG files of one character. binding/svg.cpp is the other side.
//
// A browser loads an image in its own time, and after that draws it at once, at any size. So a range of layers draws
// nothing the first time that it is asked for, and the whole attempt is made again when all such images have come.
// A worker waits in the same way for what it has asked of a page.

import { svgImage, svgOutline, type SvgOutline, type SvgQuestion } from './file.js';
import type { SvgRange } from './ranges.js';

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

type Drawable = HTMLImageElement | ImageBitmap;

function pixelsOf(image: Drawable, { width, height, matrix, view }: DrawRequest): Uint8Array | string {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) return 'the browser cannot draw the SVG so large';
  context.imageSmoothingQuality = 'high';
  context.setTransform(...matrix);
  context.drawImage(image, view.x, view.y, view.width, view.height);
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}

type PageAsker = (question: SvgQuestion) => Promise<object | string>;
let askPage: PageAsker | undefined;

export function setPageAsker(asker: PageAsker): void {
  askPage = asker;
}

export class SvgSource {
  #loading: Promise<unknown>[] = [];
  /** By their text. */
  #files?: Map<string, object | string | undefined>;

  /** Whether something has been read or drawn without its answer. */
  get waiting(): boolean {
    return this.#loading.length > 0;
  }

  async settle(): Promise<void> {
    await Promise.all(this.#loading.splice(0));
  }

  /** Gives a message for a file that cannot be read. */
  readonly read = ({ bytes, mostElements }: { bytes: Uint8Array; mostElements: number }): object | string => {
    if ((!askPage && typeof DOMParser === 'undefined') || typeof OffscreenCanvas === 'undefined') {
      return "only a browser's main thread can draw an SVG here; save the picture as a PNG, or its layers as PNGs";
    }
    const question = { text: textOf(bytes), mostElements };
    const file = (outline: object | string) => (typeof outline === 'string' ? outline : this.#file(question, outline as SvgOutline));
    const files = this.#files ??= new Map();
    return this.#once(files, question.text, () => askPage?.(question).then(file) ?? file(svgOutline(question))) ?? 'the page has not read the SVG yet';
  };

  /** Gives nothing while the answer is on its way. */
  #once<T>(answers: Map<string, T | undefined>, key: string, ask: () => T | Promise<T>): T | undefined {
    if (!answers.has(key)) {
      const answer = ask();
      answers.set(key, answer instanceof Promise ? void this.#loading.push(answer.then((came) => answers.set(key, came))) : answer);
    }
    return answers.get(key);
  }

  #file(question: SvgQuestion, outline: SvgOutline): object {
    // Two copies of a file, in two folders, may link to different images.
    const painters = new Map<string, Painter>();
    const painter = (linked: Uint8Array[]) => {
      const images = linked.map(addressHolding);
      return this.#once(painters, images.join(), () => this.#painter({ ...question, images }));
    };
    return { ...outline, painter };
  }

  #painter(question: SvgQuestion): Painter {
    const images = new Map<string, Drawable | string>();
    return (request) => {
      const { first, last, withLast, view } = request;
      const range = { first, last, withLast, view };
      const ask = () => (askPage?.({ ...question, range }) ?? svgImage(question, range)) as Promise<Drawable | string>;
      const image = this.#once(images, JSON.stringify(range), ask);
      return typeof image === 'object' ? pixelsOf(image, request) : image;
    };
  }
}

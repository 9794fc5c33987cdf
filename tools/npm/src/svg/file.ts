// The work on an SVG file that only a page can do, for its own thread or for a worker.

import type { Rect } from '../types.js';
import { addressIn, BadSvg, checkSize, linkedImages, outlineOf, pageOf, parseSvg, type SvgNode } from './outline.js';
import { fileShowing, type SvgRange } from './ranges.js';

export interface SvgOutline {
  page: Rect;
  root: SvgNode;
  /** The files of the images that it links to. */
  links: string[];
}

export interface SvgQuestion {
  text: string;
  mostElements: number;
  /** Without one, it asks for the outline. */
  range?: SvgRange;
  /** An address for each of the outline's links. */
  images?: string[];
}

function fileNameIn(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** The questions about one file come together. */
let latest: { text: string; element: Element; outline: SvgOutline } | undefined;

function open({ text, mostElements }: SvgQuestion) {
  if (latest?.text === text) return latest;
  const element = parseSvg(text);
  checkSize(element, mostElements);
  const links = linkedImages(element).map((image) => fileNameIn(addressIn(image)));
  return (latest = { text, element, outline: { page: pageOf(element), root: outlineOf(element), links } });
}

/** Here and below, a string says what is wrong with the file. */
export function svgOutline(question: SvgQuestion): SvgOutline | string {
  try {
    return open(question).outline;
  } catch (error) {
    if (error instanceof BadSvg) return error.message;
    throw error;
  }
}

export function svgImage(question: SvgQuestion, range: SvgRange): Promise<HTMLImageElement | string> {
  const { element, outline: { root, page } } = open(question);
  const whole = element.cloneNode(true) as Element;
  linkedImages(whole).forEach((image, index) => image.setAttribute('href', question.images?.[index] ?? ''));
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(fileShowing(range, whole, root, page))}` });
  return image.decode().then(() => image, () => "the browser cannot draw the SVG, or the page's policy allows no data: images");
}

// What the library needs to know of an SVG file: its page, its layers and the images that it links to.

import type { Point, Rect } from '../types.js';
import { Styles } from './styles.js';

export const SVG = 'http://www.w3.org/2000/svg';
const XLINK = 'http://www.w3.org/1999/xlink';

/** Its message says what is wrong with the file. */
export class BadSvg extends Error {}

/** `SvgNode` in sprite/picture.hpp. */
export interface SvgNode {
  id: string;
  label: string;
  hidden: boolean;
  blends: boolean;
  filtered: boolean;
  pivot: Point;
  children: SvgNode[];
}

const GROUPS = new Set(['svg', 'g', 'a']);
const SHAPES = new Set(['path', 'rect', 'circle', 'ellipse', 'line', 'polyline', 'polygon', 'text', 'image', 'use', 'switch']);
const PIXELS_IN: Partial<Record<string, number>> = { '': 1, px: 1, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, pt: 96 / 72, pc: 16 };
const DEEPEST = 200;

function firstAttribute(element: Element, ...names: string[]): string {
  return names.map((name) => element.getAttribute(name)).find(Boolean) ?? '';
}

export function addressIn(element: Element): string {
  return element.getAttribute('href') ?? element.getAttributeNS(XLINK, 'href') ?? '';
}

export function parseSvg(text: string): Element {
  const parse = (xml: string) => new DOMParser().parseFromString(xml, 'image/svg+xml');
  let document = parse(text);
  if (document.documentElement.namespaceURI === null) document = parse(text.replace(/<svg(?=[\s>])/, `<svg xmlns="${SVG}"`));
  const fault = document.querySelector('parsererror');
  if (fault) throw new BadSvg(`the SVG file is not well-formed XML: ${(fault.querySelector('div') ?? fault).textContent?.trim().split('\n')[0]}`);
  if (document.documentElement.localName !== 'svg') throw new BadSvg('the file is XML, but not SVG');
  return document.documentElement;
}

/** Copies of copies multiply, so a small file can ask for any amount of drawing. */
export function checkSize(root: Element, most: number): void {
  let drawn = 0;
  const count = (element: Element, depth: number) => {
    if (depth > DEEPEST) throw new BadSvg(`elements nest more than ${DEEPEST} deep, or copy themselves`);
    if (++drawn > most) throw new BadSvg(`the picture has more than ${most} elements`);
    const address = element.localName === 'use' ? addressIn(element) : '';
    const copied = address.startsWith('#') && root.ownerDocument.getElementById(address.slice(1));
    if (copied) count(copied, depth + 1);
    for (const child of element.children) count(child, depth + 1);
  };
  count(root, 0);
}

export function pageOf(root: Element): Rect {
  const box = firstAttribute(root, 'viewBox').trim().split(/[\s,]+/).map(Number);
  if (box.length === 4 && box.every(Number.isFinite)) return { x: box[0], y: box[1], width: box[2], height: box[3] };
  const [width, height] = ['width', 'height'].map((side) => {
    const [, number, unit] = /^\s*([\d.e+-]+)([a-z]*)\s*$/.exec(firstAttribute(root, side)) ?? [];
    return Number(number) * (PIXELS_IN[unit] ?? NaN);
  });
  if (Number.isNaN(width + height)) throw new BadSvg('the SVG gives no size; give it a viewBox');
  return { x: 0, y: 0, width, height };
}

/** Those whose picture is in another file. */
export function linkedImages(root: Element): Element[] {
  return [...root.querySelectorAll('image, feImage')].filter((image) => !/^\s*(#|data:|$)/i.test(addressIn(image)));
}

function drawnIn(element: Element): Element[] {
  return [...element.children].filter(({ localName }) => GROUPS.has(localName) || SHAPES.has(localName));
}

/** The groups and shapes in an element; none in a shape. */
export function layersIn(element: Element): Element[] {
  if (GROUPS.has(element.localName)) return drawnIn(element);
  // Illustrator puts a whole drawing in a switch, beside data of its own.
  const choices = element.localName === 'switch' ? drawnIn(element) : [];
  return choices.length === 1 && !firstAttribute(choices[0], 'requiredExtensions', 'requiredFeatures', 'systemLanguage') ? choices : [];
}

export function outlineOf(root: Element): SvgNode {
  const styles = new Styles(root);
  const describe = (element: Element): SvgNode => {
    // Unlike `display`, `visibility` can be turned on again further in.
    const invisible = ['hidden', 'collapse'].includes(styles.value(element, 'visibility'))
      && ![...element.querySelectorAll('*')].some((inner) => styles.value(inner, 'visibility') === 'visible');
    const offset = (axis: string) => parseFloat(firstAttribute(element, `inkscape:transform-center-${axis}`)) || 0;
    return {
      id: firstAttribute(element, 'id'),
      // Inkscape, Affinity Designer and Illustrator each keep a layer's name in a place of their own.
      label: firstAttribute(element, 'inkscape:label', 'serif:id', 'data-name'),
      hidden: invisible || styles.value(element, 'display') === 'none',
      blends: !['', 'normal'].includes(styles.value(element, 'mix-blend-mode')),
      filtered: !['', 'none'].includes(styles.value(element, 'filter')),
      // Inkscape's y points up.
      pivot: { x: offset('x'), y: -offset('y') },
      children: layersIn(element).map(describe),
    };
  };
  return describe(root);
}

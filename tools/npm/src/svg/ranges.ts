// A browser draws only whole files, so each range of layers becomes a file of its own.

import type { Rect } from '../types.js';
import { layersIn, SVG, type SvgNode } from './outline.js';

/** `SvgRange` in sprite/picture.hpp. */
export interface SvgRange {
  first: string;
  last: string;
  withLast: boolean;
  view: Rect;
}

/** Of the longer side of the file. It is drawn as vectors, at any size. */
const NOMINAL_PIXELS = 1024;

function addStyle(element: Element, declarations: string): void {
  element.setAttribute('style', `${element.getAttribute('style') ?? ''};${declarations}`);
}

function setAttributes(element: Element, attributes: object): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

/** Wraps siblings in a clear link to nowhere. They can still be copied, and still count toward the bounds of a mask. */
function veil(siblings: Element[]): void {
  if (siblings.length === 0 || siblings[0].parentElement?.localName === 'switch') return;
  const wrapper = siblings[0].ownerDocument.createElementNS(SVG, 'a');
  addStyle(wrapper, 'opacity:0 !important');
  siblings[0].before(wrapper);
  for (const sibling of siblings) wrapper.append(sibling);
}

/** For each step from the root to a place: the element, what was found of it, and its siblings on either side. */
function stepsTo(place: string, root: Element, outline: SvgNode) {
  let [element, node] = [root, outline];
  return place.split('/').slice(1).map((step) => {
    const index = Number(step) - 1;
    const siblings = layersIn(element);
    [element, node] = [siblings[index], node.children[index]];
    return { element, node, before: siblings.slice(0, index), after: siblings.slice(index + 1) };
  });
}

/** The text of a file that shows the range, and whose whole area is its `view`. */
export function fileShowing(range: SvgRange, original: Element, outline: SvgNode, page: Rect): string {
  const root = original.cloneNode(true) as Element;
  const [toFirst, toLast] = [stepsTo(range.first, root, outline), stepsTo(range.last, root, outline)];
  for (const { before } of toFirst) veil(before);
  for (const { element, node, after } of toLast) {
    if (node.hidden) addStyle(element, 'display:inline !important;visibility:visible !important');
    veil(after);
  }
  if (!range.withLast) veil(toLast.slice(-1).map(({ element }) => element));

  // The old root keeps its size, to which percentages refer.
  setAttributes(root, page);
  addStyle(root, 'overflow:visible !important');
  const { x, y, width, height } = range.view;
  const pixels = (side: number) => Math.ceil(side * NOMINAL_PIXELS / Math.max(width, height));
  const outer = root.ownerDocument.createElementNS(SVG, 'svg');
  setAttributes(outer, { viewBox: `${x} ${y} ${width} ${height}`, width: pixels(width), height: pixels(height), preserveAspectRatio: 'none' });
  outer.append(root);
  return new XMLSerializer().serializeToString(outer);
}

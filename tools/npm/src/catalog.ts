import { castNames } from './cast.js';
import type { AnimationFormat, FrameFormat, PageImage, SheetFormat, SheetLayout, SheetOptions } from './exporting.js';
import { ask, native, ready } from './native.js';
import type { Body, Facing, Kind } from './types.js';

/** All that there is to choose from. What one character offers is on that character. */
export interface Catalog {
  /** The built-in characters. */
  cast: string[];
  accessories: string[];
  /** The clips that every character has: "basic", "combat" and so on. */
  clipGroups: Record<string, string[]>;
  /** Clockwise from `right`. */
  facings: Facing[];
  bodies: Body[];
  weapons: string[];
  temperaments: string[];
  /** For each kind, the traits that `generate` can pin, and the choices of each. */
  traits: Record<Kind, Record<string, string[]>>;
  /** The default first. `refuses` says why a format has no use for an option. */
  sheetFormats: Record<SheetFormat, { refuses: Partial<Record<keyof SheetOptions, string>> }>;
  sheetLayouts: SheetLayout[];
  pageImages: PageImage[];
  animationFormats: AnimationFormat[];
  frameFormats: FrameFormat[];
}

export async function catalog(): Promise<Catalog> {
  await ready(true);
  return ask(native().extra_catalog);
}

/** The `cast` of the catalog, for which nothing is loaded. */
export function builtinNames(): Promise<string[]> {
  return Promise.resolve([...castNames]);
}

/** Red, green, blue and alpha from 0 to 1, of any colour that a look takes. Use it once something has loaded. */
export function parseColor(color: string): [number, number, number, number] {
  return ask(native().color_parse, color);
}

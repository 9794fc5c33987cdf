// What the attributes of <sprite-character> mean.

import { builtin, generate, loadCharacter } from '../index.js';
import type { Character, LookOptions } from '../index.js';

/** Those that choose the character. */
export const SOURCE = ['name', 'src', 'seed', 'kind'] as const;
/** Those with text, and those that are there or not. Each is also a property. */
export const TEXTS = [...SOURCE, 'clip', 'facing', 'skin', 'wear', 'colors', 'fit', 'tint', 'alt'] as const;
export const FLAGS = ['paused', 'once', 'pixel', 'portrait'] as const;

/** Pages often show one character many times, and equal characters share their work. */
const loaded = new Map<string, WeakRef<Character>>();
const loading = new Map<string, Promise<Character>>();
const forgotten = new FinalizationRegistry<string>((key) => loaded.get(key)?.deref() ?? loaded.delete(key));

function shared(key: string, load: () => Promise<Character>): Promise<Character> {
  const known = loaded.get(key)?.deref() ?? loading.get(key);
  if (known) return Promise.resolve(known);
  const promise = load().then((character) => {
    loaded.set(key, new WeakRef(character));
    forgotten.register(character, key);
    return character;
  }).finally(() => loading.delete(key));
  loading.set(key, promise);
  return promise;
}

/** Undefined if the element names none. */
export async function characterOf(element: Element): Promise<Character | undefined> {
  const [name, src, seed, kind] = SOURCE.map((attribute) => element.getAttribute(attribute));
  if (src) {
    const url = new URL(src, element.baseURI);
    return shared(url.href, () => loadCharacter(url));
  }
  if (seed !== null) {
    const options = (kind ? { kind } : {}) as Parameters<typeof generate>[1];
    return shared(JSON.stringify([seed, kind]), () => generate(seed, options));
  }
  return name ? builtin(name) : undefined;
}

/** The words of an attribute, which spaces or commas separate. */
export function listOf(element: Element, attribute: string): string[] {
  return element.getAttribute(attribute)?.split(/[\s,]+/).filter(Boolean) ?? [];
}

export function lookOptionsOf(element: Element): LookOptions {
  const colors = listOf(element, 'colors').map((setting) => {
    const [, name, color] = /^([^=]+)=(.+)$/.exec(setting) ?? [];
    if (!name) throw new Error(`colors takes settings such as fur=#f2a541, not '${setting}'`);
    return [name, color];
  });
  return {
    skin: element.getAttribute('skin') ?? '',
    wear: listOf(element, 'wear'),
    colors: Object.fromEntries(colors) as Record<string, string>,
    pixel: element.hasAttribute('pixel'),
    portrait: element.hasAttribute('portrait'),
  };
}

export function speedOf(element: Element): number {
  const text = element.getAttribute('speed') || '1';
  const speed = Number(text);
  if (!(speed >= 0 && speed < Infinity)) throw new Error(`speed must be a number from 0 up, not '${text}'`);
  return speed;
}

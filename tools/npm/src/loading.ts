// The ways to come by a character. They are async, since the library is loaded when it is first needed.

import { attempted } from './attempts.js';
import { Character, type CharacterRecipe, newRecipeId } from './character.js';
import { withFilesRenamed } from './errors.js';
import { type FileBytes, readFiles, splitPath } from './files.js';
import { ask, native, ready, readyBuiltin, setLocator } from './native.js';
import { setPageAsker, SvgSource } from './svg/source.js';
import type { Body, Files, Kind, Locator } from './types.js';

export interface InitOptions {
  /** Where a file is, or its bytes. By default it is beside the library's script. */
  locate?: Locator;
  /** Also loads what seeds, people, pictures and exports need. */
  extras?: boolean;
  /** Lets a worker read SVG files. It must take the question to `answerSvg` in a page, and bring back the answer. */
  askPage?: (question: object) => Promise<object | string>;
}

export interface ParseOptions {
  /** Names the text in errors; "character.toml" by default. */
  file?: string;
  /** The pictures that it names, and any file that it is `like`, by their paths from it. */
  files?: Files;
}

export interface GenerateOptions {
  /** "creature" by default. */
  kind?: Kind;
  /** By default the seed chooses. */
  body?: Body;
  /** By default one is made from the seed. It changes nothing else. */
  name?: string;
  /** Pins traits, as `{ hair: 'braid' }`. The others stay as the seed has them, where they can. */
  traits?: Readonly<Record<string, string>>;
}

export interface StarterOptions {
  name?: string;
  /** A built-in. The new file then holds only what differs. */
  like?: string;
}

/** Loads the library now. There is no need to call it, but to load early or from another place. */
export async function init(options: InitOptions = {}): Promise<void> {
  if (options.locate) setLocator(options.locate);
  if (options.askPage) setPageAsker(options.askPage);
  await ready(options.extras);
}

const cast = new Map<string, Character>();

/** A character of the built-in cast, such as "cat". */
export async function builtin(name: string): Promise<Character> {
  const key = String(name).toLowerCase();
  await Promise.all([ready(), readyBuiltin(key)]);
  return attempted(() => {
    const character = cast.get(key) ?? new Character({ id: newRecipeId(), builtin: String(name), file: `${key}.toml` });
    cast.set(key, character);
    return character;
  });
}

/** @internal */
export async function characterFrom(text: string, path: string, files: FileBytes, svg: SvgSource): Promise<Character> {
  const [folder, file] = splitPath(path);
  let recipe: CharacterRecipe;
  try {
    const attempt = () => new Character(recipe = { id: newRecipeId(), text, file, files, svg });
    return await attempted(attempt, svg, () => native().character_forget(recipe.id));
  } catch (error) {
    throw withFilesRenamed(error, (name) => folder + name);
  }
}

/** Reads the text of a character file. The error lists every problem, with its line and column. */
export async function parseCharacter(text: string, options: ParseOptions = {}): Promise<Character> {
  return characterFrom(text, options.file ?? 'character.toml', await readFiles(options.files), new SvgSource());
}

/** A creature, a person or a monster from any text. A seed gives the same one in every release and on every machine. */
export async function generate(seed: string, options?: GenerateOptions): Promise<Character> {
  await ready(true);
  const id = newRecipeId();
  return new Character({ id, text: ask(native().extra_generate, id, seed, options), file: 'character.toml' });
}

/** The text of a commented character file to start from, as `sprite new` writes it. */
export async function starterSource(options?: StarterOptions): Promise<string> {
  await ready(true);
  return attempted(() => ask<{ text: string }>(native().extra_starter, options).text);
}

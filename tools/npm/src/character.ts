import type { FileBytes } from './files.js';
import { Look, type LookOptions } from './look.js';
import { ask, native } from './native.js';
import type { SvgSource } from './svg/source.js';
import type { Body } from './types.js';

/** @internal How to make a character again. binding/recipes.cpp reads it. */
export interface CharacterRecipe {
  id: number;
  builtin?: string;
  /** Of a character file or, with a `base`, of a file of moves. */
  text?: string;
  file: string;
  base?: Character;
  files?: FileBytes;
  svg?: SvgSource;
  /** Whether it has been made before. */
  made?: true;
}

interface Facts {
  body: Body;
  clips: string[];
  allClips: string[];
  skins: string[];
  accessories: string[];
  traits: Record<string, string>;
  pieces: string[];
}

let lastId = 0;

/** @internal */
export function newRecipeId(): number {
  return ++lastId;
}

const collector = new FinalizationRegistry<number>((id) => native().character_forget(id));

/** A body, parts, skins and clips. It never changes, and needs no freeing. */
export class Character {
  readonly name: string;
  /** @internal */
  readonly characterRecipe: CharacterRecipe;
  #facts?: Facts;

  /** @internal Throws if the recipe is bad. */
  constructor(recipe: CharacterRecipe) {
    this.characterRecipe = { ...recipe };
    this.name = ask(native().character_name, this);
    this.characterRecipe.made = true;
    collector.register(this, recipe.id);
  }

  get #known(): Facts {
    return this.#facts ??= ask(native().character_facts, this);
  }

  /** The recipe of the character itself, under any moves. */
  get #origin(): CharacterRecipe {
    const { base } = this.characterRecipe;
    return base ? base.#origin : this.characterRecipe;
  }

  get body(): Body { return this.#known.body; }
  /** The 14 basic clips, then its own. */
  get clips(): readonly string[] { return this.#known.clips; }
  /** Those, then the other stock clips. */
  get allClips(): readonly string[] { return this.#known.allClips; }
  /** "default" first. */
  get skins(): readonly string[] { return this.#known.skins; }
  /** Those that fit it, stock and its own. */
  get accessories(): readonly string[] { return this.#known.accessories; }
  /** What is in each slot of a person or a monster. */
  get traits(): Readonly<Record<string, string>> { return this.#known.traits; }
  /** The clothes and other pieces that a look can put on it. */
  get pieces(): readonly string[] { return this.#known.pieces; }

  /** The text of its character file. `parseCharacter(source, { file, files })` gives it again, less its `moves`. */
  get source(): string { return this.#origin.text ?? ask(native().cast_source, this.#origin.builtin); }
  /** The name of that file. */
  get file(): string { return this.#origin.file; }
  /** The pictures and other files that it was given, by their paths from that file. */
  get files(): Readonly<Record<string, Uint8Array<ArrayBuffer>>> { return this.#origin.files ?? {}; }

  /** What `withMoves` has added, in order. */
  get moves(): readonly { text: string; file: string }[] {
    const { base, text = '', file } = this.characterRecipe;
    return base ? [...base.moves, { text, file }] : [];
  }

  /** Those of `clips` that move nothing on this figure, such as a wave on a body with no arm. */
  motionlessClips(): string[] {
    return ask(native().character_motionless, this);
  }

  /** The character with its colours and outfit chosen. */
  look(options?: LookOptions): Look {
    return new Look(this, options);
  }

  /** The character with the clips of a file of moves. `file` names that in errors. */
  withMoves(text: string, file = 'moves.toml'): Character {
    return new Character({ id: newRecipeId(), base: this, text, file });
  }
}

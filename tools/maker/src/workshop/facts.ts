// What the controls need to know of a draft.

import { builtin, type Look, type Point, SpriteError } from 'libsprite';

import type { Draft, DrawingFacts, Facts, Reading } from '../model.ts';
import { outfitOf } from '../text/outfit.ts';
import { folded, isTable, readToml, type Table, tableAt, valueAt } from '../text/toml.ts';
import { lookOf, OWN_FILE } from './looks.ts';
import { kindOf } from './wardrobe.ts';

/** A file's tables, after those of each file or built-in that it is `like`. */
async function lineage(source: string, draft: Draft): Promise<Table[]> {
  const own = readToml(source);
  const like = valueAt(own, ['like']);
  if (typeof like !== 'string') return [own];
  const file = draft.files[like.trim()];
  return [...await lineage(file ? new TextDecoder().decode(file) : (await builtin(like.trim())).source, draft), own];
}

function numbersIn(documents: Table[]): Facts['numbers'] {
  const entries = documents.flatMap((document) => ['proportions', 'gait'].flatMap((table) =>
    Object.entries(tableAt(document, [table])).map(([key, value]) => [`${table}.${folded(key)}`, value])));
  return Object.fromEntries(entries.filter(([, value]) => typeof value === 'number'));
}

function picturesOf(drawing: Table): DrawingFacts['pictures'] {
  const layers = valueAt(drawing, ['layer']);
  return [drawing, ...(Array.isArray(layers) ? layers.filter(isTable) : [])].flatMap((table) => {
    const [file, area] = [valueAt(table, ['file']), valueAt(table, ['area']) as number[] | undefined];
    return typeof file === 'string' ? { file, area: area && { x: area[0], y: area[1], width: area[2], height: area[3] } } : [];
  });
}

function drawingFacts(drawing: Table, look: Look): DrawingFacts {
  const joints: Record<string, Point> = Object.fromEntries(Object.entries(tableAt(drawing, ['joint'])).map(([name, at]) => {
    const [x, y] = at as number[];
    return [folded(name), { x, y }];
  }));
  const skeleton = look.anatomy().joints;
  const bones = Object.keys(joints).flatMap((name): [string, string][] => {
    let parent = skeleton[name]?.parent;
    while (parent && !joints[parent]) parent = skeleton[parent]?.parent;
    return parent ? [[parent, name]] : [];
  });
  const missing = Object.keys(skeleton).filter((name) => /^(hand|foot)_/.test(name) && !joints[name]);
  const faces = folded(String(valueAt(drawing, ['faces']))) === 'left' ? 'left' : 'right';
  return { pictures: picturesOf(drawing), faces, joints, bones, missing };
}

async function factsOf(draft: Draft, look: Look): Promise<Facts> {
  const { name, body, traits, skins, accessories, allClips } = look.character;
  const documents = await lineage(draft.source, draft);
  const own = documents[documents.length - 1];
  const [temperament, drawing] = [valueAt(own, ['temperament']), valueAt(own, ['drawing'])];
  const skin = folded(outfitOf(draft.source).skin ?? '');
  return {
    name, body, traits, skins, accessories,
    kind: await kindOf(look.character),
    colors: look.colors,
    skin: skins.find((each) => folded(each) === skin) ?? skins[0],
    worn: look.worn,
    clips: allClips,
    temperament: typeof temperament === 'string' ? folded(temperament) : undefined,
    numbers: numbersIn(documents),
    drawing: isTable(drawing) ? drawingFacts(drawing, look) : undefined,
  };
}

/** A problem in the draft's own text has no `file`. */
export async function read(draft: Draft): Promise<Reading> {
  try {
    return { facts: await factsOf(draft, await lookOf(draft)) };
  } catch (error) {
    if (!(error instanceof SpriteError)) throw error;
    return { problems: error.problems.map((problem) => (problem.file === OWN_FILE ? { ...problem, file: '' } : problem)) };
  }
}

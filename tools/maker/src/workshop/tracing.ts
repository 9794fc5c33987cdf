// From a drawing to a draft.

import { traceDrawing } from 'libsprite';

import type { Corrections, Draft, Original } from '../model.ts';
import { readToml, tableAt, valueAt, withValue, withValues } from '../text/toml.ts';
import { namedFiles } from './archives.ts';
import { picked, varying } from './wardrobe.ts';

/** Puts a new tracing in a file that may have been edited since the last. */
function withTracing(source: string, traced: string): string {
  const [before, after] = [readToml(source), readToml(traced)];
  const [oldJoints, joints] = [before, after].map((document) => tableAt(document, ['drawing', 'joint']));
  const [oldKeys, keys] = [before, after].map((document) =>
    Object.fromEntries(Object.entries(tableAt(document, ['drawing'])).map(([key, value]) => [key, JSON.stringify(value)])));
  const changed = varying([oldKeys, keys]).filter((key) => key !== 'joint' && key !== 'height');
  source = withValue(source, ['body'], valueAt(after, ['body']));
  source = withValues(source, ['drawing'], picked(tableAt(after, ['drawing']), changed));
  return withValues(source, ['drawing', 'joint'], picked(joints, Object.keys({ ...oldJoints, ...joints })));
}

/** With `earlier`, all that the tracing does not decide stays as that has it. */
export async function trace(original: Original, name: string, corrections: Corrections, earlier?: Draft): Promise<{ draft: Draft; notes: string[] }> {
  const pictures = Object.entries(original.pictures);
  const options = { ...corrections, name, crop: original.crop };
  const { character, notes } = await (pictures.length === 1
    ? traceDrawing(pictures[0][1], { ...options, file: pictures[0][0] })
    : traceDrawing(original.pictures, options));
  const source = earlier ? withTracing(earlier.source, character.source) : character.source;
  return { notes, draft: { source, files: namedFiles(source, { ...earlier?.files, ...character.files }) } };
}

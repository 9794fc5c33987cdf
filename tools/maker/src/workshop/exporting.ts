// Exports drafts, and writes the commands that give the same files.

import { type AnimationOptions, exportAnimation, exportSheet, type Look, type SheetFormat, type SheetOptions } from 'libsprite';
import { engineGuides } from 'libsprite/engines';

import type { Bytes, Draft, ExportResult, ExportSettings } from '../model.ts';
import { outfitOf, outfitOptions } from '../text/outfit.ts';
import { joinWords } from '../text/shell.ts';
import { bundled, layOut, type Placed } from './archives.ts';
import { lookOf } from './looks.ts';
import { choices } from './wardrobe.ts';

const FOLDER = 'assets';
/** What chat programs ask of a sticker. */
const STICKER = { side: 512, maxBytes: 500_000, ring: 2 };

type Part = Pick<ExportResult, 'notes' | 'guide'> & { files: Record<string, Bytes>; words: string[] };
type Progress = (done: number) => void;

/** The library's options are the command's, in camel case. */
function optionWords(options: Readonly<Record<string, string | number | readonly string[] | undefined>>): string[] {
  return Object.entries(options).flatMap(([key, value]) =>
    (value === undefined ? [] : [`--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`, String(value)]));
}

/** The groups, and the clips that are the character's own. */
async function clipsOf(look: Look, groups: readonly string[]): Promise<string[] | undefined> {
  const stock = Object.values((await choices()).clipGroups).flat();
  return groups.length > 0 ? [...groups, ...look.character.clips.filter((clip) => !stock.includes(clip.toLowerCase()))] : undefined;
}

async function sheetOf(placed: Placed, look: Look, settings: ExportSettings, engine: string, format: SheetFormat, onProgress: Progress): Promise<Part> {
  const { scale, directions, pixel } = settings;
  const clips = await clipsOf(look, settings.groups);
  const rename = placed.numbered ? placed.stem : undefined;
  const options: SheetOptions = { format, scale, directions, clips, names: rename ? [rename] : undefined, onProgress };
  const { files, reports } = await exportSheet(look, options);
  const [group] = settings.groups;
  const clip = group && group !== 'basic' ? (await choices()).clipGroups[group][0] : 'walk';
  const paths = files.map(({ path }) => `${FOLDER}/${path}`);
  const guides = engineGuides({ name: rename ?? look.character.name, paths, clip: look.clip(clip).name, facing: directions && 'down', pixel });
  return {
    files: Object.fromEntries(files.map(({ bytes }, at) => [paths[at], bytes])),
    words: ['sheet', placed.path, '-o', FOLDER, ...optionWords({ format, scale, directions, clip: clips, name: rename })],
    notes: reports.map(({ name, text }) => `${name}: ${text}`),
    guide: guides.find((guide) => guide.engine === engine),
  };
}

async function pictureOf(placed: Placed, look: Look, settings: ExportSettings, options: AnimationOptions, sticker: boolean): Promise<Part> {
  const { scale, facing } = settings;
  const clip = look.character.allClips.includes(settings.clip) ? settings.clip : 'idle';
  const { side, maxBytes, ring } = STICKER;
  // A sticker fills its canvas, but pixel art keeps its own size there.
  const own = { scale: sticker && !settings.pixel ? undefined : scale, facing, maxBytes: sticker ? maxBytes : undefined };
  const size = sticker ? { width: side, height: side } : undefined;
  const { bytes, width, height, notes } = await exportAnimation(sticker ? look.with({ ring }) : look, { ...options, ...own, clips: clip, size, loop: true });
  const file = `${placed.stem}.${options.format}`;
  return {
    files: { [file]: bytes },
    words: ['anim', placed.path, '-o', file, '--loop', ...optionWords({ clip, ...own, ...(sticker && { size: `${side}x${side}`, ring }) })],
    notes: [`${width} × ${height} pixels`, ...notes].map((note) => `${file}: ${note}`),
  };
}

/** Each character has a command of its own, since `--wear` and `--skin` apply to all that one command names. */
export async function exportDrafts(drafts: readonly Draft[], settings: ExportSettings, progress: Progress): Promise<ExportResult> {
  const { target, pixel } = settings;
  const party = layOut(drafts);
  const parts: Part[] = [];
  for (const placed of party) {
    const look = (await lookOf(placed.draft).catch(() => {
      throw new Error(`${placed.path} has problems. Mend them under File, or leave that character out.`);
    })).with({ pixel });
    const onProgress = (done: number) => progress((parts.length + done) / party.length);
    const part = await ('engine' in target
      ? sheetOf(placed, look, settings, target.engine, target.format, onProgress)
      : pictureOf(placed, look, settings, { format: target.picture, onProgress }, target.sticker));
    parts.push({ ...part, words: ['sprite', ...part.words, ...(pixel ? ['--pixel'] : []), ...outfitOptions(outfitOf(placed.draft.source))] });
  }
  const files = Object.fromEntries(parts.flatMap((part) => Object.entries(part.files)));
  const picture = Object.keys(files).find((path) => /\.(a?png|gif|webp)$/.test(path));
  return {
    download: bundled(files, `${party.length > 1 ? 'party' : party[0].stem}-${'engine' in target ? target.format : target.picture}.zip`),
    contents: Object.entries(files).map(([path, bytes]) => ({ path, size: bytes.length })),
    preview: picture ? { name: picture, bytes: files[picture] } : undefined,
    notes: parts.flatMap(({ notes }) => notes),
    commands: parts.map(({ words }) => joinWords(words)),
    guide: parts[0].guide,
  };
}

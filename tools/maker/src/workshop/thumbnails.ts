// Small pictures of a character, or of what a choice would make of it.

import { type Frame, type Kind, type Look, parseCharacter } from 'libsprite';

import type { Shot, Subject, Thumbnail } from '../model.ts';
import { withValue } from '../text/toml.ts';
import { draftOf } from './drafts.ts';
import { lookOf } from './looks.ts';
import { contextOf, extentOf } from './measures.ts';
import { remembered } from './remembered.ts';
import { kindOf, NOTHING, sample, slotsOf } from './wardrobe.ts';

/** The share of a thumbnail's side that a figure may take, and that it takes before a change. */
const FULL = 0.94;
const USUAL = 0.84;
/** In design units. A figure that is smaller than this looks smaller. */
const USUAL_HEIGHT = 62;
/** A trait is shown close up if this share of what it changes lies above the neck. */
const HEAD_SHARE = 0.8;
const FACING = 'down_right';

/** The height above the feet of each pixel in which two frames differ. */
function differences(a: Frame, b: Frame): number[] {
  const pixel = (frame: Frame, x: number, y: number) => {
    const [column, row] = [Math.round(x + frame.pivotX), Math.round(y + frame.pivotY)];
    const inside = column >= 0 && column < frame.width && row >= 0 && row < frame.height;
    return inside ? new DataView(frame.data.buffer).getUint32(4 * (row * frame.width + column)) : 0;
  };
  const heights: number[] = [];
  for (let y = -a.pivotY; y < a.height - a.pivotY; y++) {
    for (let x = -a.pivotX; x < a.width - a.pivotX; x++) if (pixel(a, x, y) !== pixel(b, x, y)) heights.push(y);
  }
  return heights;
}

const isOnHead = remembered(async (kind: Kind, mannequin: string, name: string): Promise<boolean> => {
  const slot = (await slotsOf(kind, mannequin)).find((each) => each.name === name);
  if (!slot || slot.leading) return false;
  const { source, body } = await sample(kind, { mannequin });
  const bare = `format = 1\nname = "trial"\n[traits]\nmannequin = "${mannequin}"\n`;
  const [first, last] = await Promise.all([slot.choices[0], slot.choices.findLast((choice) => choice !== NOTHING)].map(async (choice) =>
    (await parseCharacter(slot.palettes ? source : withValue(bare, ['traits', name], choice))).look({ colors: slot.palettes?.[choice ?? ''] })));
  const neck = first.anatomy().joints.head.y;
  const heights = differences(last.frame(), first.frame());
  return body === 'biped' && heights.filter((y) => y < neck).length > HEAD_SHARE * heights.length;
});

async function wantsCloseUp(subject: Subject): Promise<boolean> {
  if (!('draft' in subject) || subject.change?.type !== 'trait') return false;
  const { character } = await lookOf(subject.draft);
  const kind = await kindOf(character);
  return kind !== undefined && isOnHead(kind, character.traits.mannequin, subject.change.slot);
}

/** The choices for one character share a scale, so that those which change its size show it. */
async function largestScale(subject: Subject, side: number): Promise<number> {
  if (!('draft' in subject)) return FULL * side / USUAL_HEIGHT;
  const { width, height } = extentOf(await lookOf(subject.draft));
  return (subject.change ? USUAL : FULL) * side / Math.max(width, height);
}

function drawWhole(context: OffscreenCanvasRenderingContext2D, look: Look, { clip = 'idle', at = 0, facing = FACING }: Shot, largest: number): void {
  const side = context.canvas.width;
  const time = at * look.clip(clip).seconds;
  const extent = extentOf(look, clip, time, facing);
  const scale = Math.min(largest, FULL * side / Math.max(extent.width, extent.height));
  const x = side / 2 - scale * (extent.x + extent.width / 2);
  const y = side * (1 + FULL) / 2 - scale * (extent.y + extent.height);
  const frame = look.frame(clip, time, { scale, facing });
  if (frame.width > 0) context.putImageData(new ImageData(frame.data, frame.width), Math.round(x - frame.pivotX), Math.round(y - frame.pivotY));
}

/** `side` is in device pixels. */
export async function thumbnail(subject: Subject, shot: Shot, side: number): Promise<Thumbnail> {
  const [largest, closeUp] = [await largestScale(subject, side), await wantsCloseUp(subject)];
  const look = await lookOf(await draftOf(subject));
  const canvas = new OffscreenCanvas(side, side);
  const context = contextOf(canvas);
  if (closeUp) look.with({ portrait: true }).draw(context, 'neutral', 0, { x: side / 2, y: side, scale: side / 64, facing: FACING });
  else drawWhole(context, look, shot, largest);
  return { name: look.character.name, bitmap: canvas.transferToImageBitmap() };
}

// Small pictures of a character, or of what a choice would make of it.

import { type Frame, type Kind, type Look, parseCharacter } from 'libsprite';

import type { Shot, Subject, Thumbnail } from '../model.ts';
import { draftOf } from './drafts.ts';
import { lookOf } from './looks.ts';
import { contextOf, extentOf } from './measures.ts';
import { remembered } from './remembered.ts';
import { bareSource, kindOf, NOTHING, sample, slotsOf } from './wardrobe.ts';

/** The share of a thumbnail's side that a figure may take, and that it takes before a change. */
const FULL = 0.94;
const USUAL = 0.84;
/** In design units. A figure that is smaller than this looks smaller. */
const USUAL_HEIGHT = 62;
/** A trait is shown close up if this share of what it changes lies above the neck. */
const HEAD_SHARE = 0.7;
const PORTRAIT_SIDE = 64;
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
  const [first, last] = await Promise.all([slot.choices[0], slot.choices[slot.choices.length - 1]].map(async (choice) => (slot.palettes
    ? (await sample(kind, { mannequin })).look({ colors: slot.palettes[choice] })
    : (await parseCharacter(bareSource({ mannequin, [name]: choice }))).look())));
  const neck = first.anatomy().joints.head.y;
  const heights = differences(last.frame(), first.frame());
  return first.character.body === 'biped' && heights.filter((y) => y < neck).length > HEAD_SHARE * heights.length;
});

/** For a trait of the head: a portrait, without any hat or glasses that would hide the trait. */
async function closeUp(look: Look, name: string): Promise<Look | undefined> {
  const { traits, accessories } = look.character;
  const kind = await kindOf(look.character);
  if (!kind || !await isOnHead(kind, traits.mannequin, name)) return undefined;
  const slots = await slotsOf(kind, traits.mannequin);
  const wear: string[] = [];
  for (const slot of slots.slice(slots.findIndex((each) => each.name === name) + 1)) {
    const isGear = traits[slot.name] && slot.choices.some((choice) => accessories.includes(choice));
    if (isGear && await isOnHead(kind, traits.mannequin, slot.name)) wear.push(`${slot.name}=${NOTHING}`);
  }
  return look.with({ portrait: true, wear });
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
  const largest = await largestScale(subject, side);
  const look = await lookOf(await draftOf(subject));
  const portrait = 'draft' in subject && subject.change?.type === 'trait' && await closeUp(look, subject.change.slot);
  const canvas = new OffscreenCanvas(side, side);
  const context = contextOf(canvas);
  if (portrait) portrait.draw(context, 'neutral', 0, { x: side / 2, y: side, scale: side / PORTRAIT_SIDE, facing: shot.facing });
  else drawWhole(context, look, shot, largest);
  return { name: look.character.name, bitmap: canvas.transferToImageBitmap() };
}

// Paints the large picture: one clip of the current character, or the yard.

import type { Facing, Look, Rect } from 'libsprite';

import type { Draft, Playback, Reading, StagePicture, StageRequest } from '../model.ts';
import { read } from './facts.ts';
import { lookOf } from './looks.ts';
import { contextOf, extentOf, styled } from './measures.ts';
import { drawOverlays } from './overlays.ts';
import { Yard } from './yard.ts';

/** As shares of the stage's height: where the feet go, and the most that a standing figure takes. */
const GROUND = 0.83;
const TALLEST = 0.7;
/** In design units. Figures up to this size share a scale, so that a new hat does not move the camera. */
const ROOM = { width: 120, height: 88 };
const REST_SECONDS = 0.6;
const BLINK = { every: 3.7, lasts: 0.12 };

const canvas = new OffscreenCanvas(1, 1);
let shown: { look: Look; extent: Rect } | undefined;
let playing = { clip: '', time: 0 };
let clock = 0;
let lastKey = '';
let yard: Yard | undefined;

/** A draft with faults leaves the last picture on the stage. */
export async function show(draft: Draft): Promise<Reading> {
  const reading = await read(draft);
  if ('facts' in reading) {
    const look = await lookOf(draft);
    shown = { look, extent: extentOf(look) };
    lastKey = '';
  }
  return reading;
}

function paintClip(request: StageRequest, scene: { clip: string; facing: Facing; frame?: number }, plain: Look, extent: Rect): Playback | undefined {
  const { viewport: { width, height, density }, seconds, pixelScale, overlays } = request;
  const fit = Math.min(TALLEST * height / Math.max(-extent.y, ROOM.height), width / Math.max(1.25 * extent.width, ROOM.width));
  const { look, scale } = styled(plain, fit, pixelScale);
  const clip = look.clip(look.character.allClips.includes(scene.clip) ? scene.clip : 'idle');

  let time = playing.clip === clip.name ? playing.time + seconds : 0;
  if (scene.frame !== undefined) time = clip.frameStart(Math.min(scene.frame, clip.frames - 1));
  else if (!clip.loops && time > clip.seconds + REST_SECONDS) time = 0;
  playing = { clip: clip.name, time };
  clock += seconds;
  const frame = clip.frameAt(time);
  const blink = scene.frame === undefined && clock % BLINK.every > BLINK.every - BLINK.lasts;

  const key = JSON.stringify([width, height, pixelScale, overlays, clip.name, scene.facing, frame, blink]);
  if (key === lastKey) return undefined;
  lastKey = key;
  const context = contextOf(canvas);
  const placement = { x: width / 2, y: GROUND * height, scale, facing: scene.facing, blink, shadow: 0.2 };
  look.draw(context, clip.name, time, placement);
  drawOverlays(context, look.anatomy(clip.name, time, placement), overlays, density);
  return { frame, frames: clip.frames, seconds: clip.seconds, events: clip.events };
}

/** Gives nothing if the picture is the same as the last. */
export async function paint(request: StageRequest): Promise<StagePicture | undefined> {
  if (!shown) return undefined;
  const { scene, viewport: { width, height } } = request;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  if ('yard' in scene) {
    yard ??= await Yard.open(shown.look);
    lastKey = '';
    const status = yard.play(contextOf(canvas), shown.look, request, scene.yard);
    return { yard: status, bitmap: canvas.transferToImageBitmap() };
  }
  const playback = paintClip(request, scene, shown.look, shown.extent);
  return playback && { playback, bitmap: canvas.transferToImageBitmap() };
}

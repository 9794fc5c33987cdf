// Asks the workshop for the stage's picture in every frame, and shows it.

import { signal } from '@preact/signals';

import type { StageRequest, YardStatus } from '../model.ts';
import { shown } from '../state/editing.ts';
import { warnOf } from '../state/notices.ts';
import { clip, facing, heldFrame, inYard, overlays, pixel, pixelScale, playback, screen } from '../state/view.ts';
import { stageHost } from '../state/workers.ts';
import type { Steering } from './steering.ts';

/** A longer gap, as after a hidden tab, counts as this. */
const LONGEST_STEP = 0.1;
const MOST_DENSITY = 2;
const NO_OVERLAYS = { joints: false, sockets: false, boxes: false };

export const yardStatus = signal<YardStatus | undefined>(undefined);

function requestFor(canvas: HTMLCanvasElement, steering: Steering, seconds: number): StageRequest {
  // Pixel art needs the screen's own pixels.
  const density = pixel.value ? devicePixelRatio : Math.min(devicePixelRatio, MOST_DENSITY);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(1, Math.round(side * density)));
  return {
    viewport: { width, height, density },
    seconds,
    pixelScale: pixel.value ? pixelScale.value : undefined,
    overlays: screen.value === 'try' ? overlays.value : NO_OVERLAYS,
    scene: inYard.value ? { yard: steering.take() } : { clip: clip.value, facing: facing.value, frame: heldFrame.value },
  };
}

/** Returns a function that stops it. */
export function keepPainting(canvas: HTMLCanvasElement, steering: Steering): () => void {
  const context = canvas.getContext('bitmaprenderer');
  let stopped = false;
  let before = performance.now();
  /** What could not be painted is not tried again. */
  let failed: unknown;
  /** A frame that is held is asked for once. */
  let last: { subject: unknown; held: string | false } | undefined;

  async function paint(): Promise<void> {
    const [now, subject] = [performance.now(), shown.value];
    const request = requestFor(canvas, steering, Math.min((now - before) / 1000, LONGEST_STEP));
    before = now;
    if (!subject || subject === failed) return;
    const held = 'frame' in request.scene && request.scene.frame !== undefined && JSON.stringify({ ...request, seconds: 0 });
    if (held && held === last?.held && subject === last.subject) return;
    last = { subject, held };
    const picture = await stageHost.paint(request).catch((error: unknown) => {
      failed = subject;
      return warnOf('The character could not be drawn.')(error);
    });
    if (!picture) return;
    const { width, height } = picture.bitmap;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context?.transferFromImageBitmap(picture.bitmap);
    playback.value = picture.playback ?? playback.value;
    if (JSON.stringify(picture.yard) !== JSON.stringify(yardStatus.value)) yardStatus.value = picture.yard;
  }

  async function run(): Promise<void> {
    while (!stopped) {
      await new Promise(requestAnimationFrame);
      await paint();
    }
  }
  void run();
  return () => (stopped = true);
}

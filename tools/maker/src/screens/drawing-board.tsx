// Shows pictures in their own units, with handles that the mouse, a finger or the arrow keys move.

import type { Point, Rect } from 'libsprite';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

import type { Bytes, Files } from '../model.ts';
import { isSvg, usePictureUrl } from '../ui/hooks.ts';

/** A press of an arrow key moves a handle by this share of the board, and by five times that with Shift. */
const KEY_STEP = 0.01;
/** Pictures with fewer pixels across than this are shown with square pixels. */
const PIXEL_ART_SIDE = 128;

/** What a picture covers in its own units: its pixels when it is upright, or an SVG's `viewBox`. */
async function pageOf(bytes: Bytes): Promise<Rect> {
  const svg = isSvg(bytes);
  const box = svg && new DOMParser().parseFromString(new TextDecoder().decode(bytes), 'image/svg+xml').documentElement.getAttribute('viewBox');
  if (box) {
    const [x, y, width, height] = box.trim().split(/[\s,]+/).map(Number);
    if (width > 0 && height > 0) return { x, y, width, height };
  }
  const image = new Image();
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: URL.createObjectURL(new Blob([bytes], { type: svg ? 'image/svg+xml' : '' })) }))
    .finally(() => URL.revokeObjectURL(image.src));
  return { x: 0, y: 0, width: image.naturalWidth, height: image.naturalHeight };
}

/** The page of each of the files that the browser can show. */
export function usePages(files: Files | undefined): Record<string, Rect> | undefined {
  const [known, setKnown] = useState<{ files: Files; pages: Record<string, Rect> }>();
  useEffect(() => {
    if (!files) return;
    const pictures = Object.entries(files).filter(([file]) => !file.endsWith('.toml'));
    void Promise.all(pictures.map(([file, bytes]) => pageOf(bytes).then((page) => [[file, page]], () => [])))
      .then((pages) => setKnown({ files, pages: Object.fromEntries(pages.flat()) }));
  }, [files]);
  return known && known.files === files ? known.pages : undefined;
}

/** The rectangle round all of them, with a margin that is a share of its longer side. */
export function united(rects: readonly Rect[], margin = 0): Rect {
  const [left, top] = [Math.min(...rects.map(({ x }) => x)), Math.min(...rects.map(({ y }) => y))];
  const [right, bottom] = [Math.max(...rects.map(({ x, width }) => x + width)), Math.max(...rects.map(({ y, height }) => y + height))];
  const room = margin * Math.max(right - left, bottom - top);
  return { x: left - room, y: top - room, width: right - left + 2 * room, height: bottom - top + 2 * room };
}

export function Picture({ bytes, area }: { bytes: Bytes; area: Rect }) {
  const blocky = !isSvg(bytes) && Math.max(area.width, area.height) < PIXEL_ART_SIDE;
  return <image href={usePictureUrl(bytes)} {...area} preserveAspectRatio="none" class={blocky ? 'blocky' : undefined} />;
}

export interface Handle {
  label: string;
  /** "near" or "far", which colours it. */
  side?: string;
  at: Point;
  onMove: (to: Point) => void;
}

export function Board({ view, handles, children }: { view: Rect; handles: readonly Handle[]; children: ComponentChildren }) {
  const grip = useRef({ index: 0, x: 0, y: 0 });
  const longer = Math.max(view.width, view.height);
  const move = (handle: Handle, x: number, y: number) => {
    const digits = Math.max(0, Math.ceil(2.3 - Math.log10(longer)));
    const within = (value: number, from: number, length: number) => Number(Math.min(Math.max(value, from), from + length).toFixed(digits));
    handle.onMove({ x: within(x, view.x, view.width), y: within(y, view.y, view.height) });
  };
  const point = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const { currentTarget: button, pointerId, clientX, clientY } = event;
    const sheet = button.parentElement as HTMLElement;
    const box = sheet.getBoundingClientRect();
    const [x, y] = [view.x + (clientX - box.x) * view.width / box.width, view.y + (clientY - box.y) * view.height / box.height];
    const buttons = [...sheet.querySelectorAll('button')];
    if (event.type === 'pointerdown') {
      // Handles overlap, as at the shoulders, so the nearest is taken and not the topmost.
      const distances = handles.map(({ at }) => Math.hypot(at.x - x, at.y - y));
      const index = distances.indexOf(Math.min(...distances));
      buttons[index].setPointerCapture(pointerId);
      buttons[index].focus({ preventScroll: true });
      grip.current = { index, x: handles[index].at.x - x, y: handles[index].at.y - y };
    } else if (button.hasPointerCapture(pointerId)) {
      move(handles[grip.current.index], x + grip.current.x, y + grip.current.y);
    }
  };
  const key = (event: KeyboardEvent, handle: Handle) => {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!way) return;
    event.preventDefault();
    const step = longer * KEY_STEP * (event.shiftKey ? 5 : 1);
    move(handle, handle.at.x + way[0] * step, handle.at.y + way[1] * step);
  };
  return (
    <div class="board">
      <div class="sheet" style={{ '--shape': view.width / view.height }}>
        <svg viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`} role="img" aria-label="The drawing">{children}</svg>
        {handles.map((handle) => (
          <button
            key={handle.label} type="button" class="handle" data-side={handle.side} aria-label={handle.label} aria-description="The arrow keys move it."
            style={{ left: `${100 * (handle.at.x - view.x) / view.width}%`, top: `${100 * (handle.at.y - view.y) / view.height}%` }}
            onPointerDown={point} onPointerMove={point} onMouseDown={(event) => event.preventDefault()} onKeyDown={(event) => key(event, handle)}
          />
        ))}
      </div>
    </div>
  );
}

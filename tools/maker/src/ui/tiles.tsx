// Thumbnails, and grids of them to choose from.

import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

import type { Shot, Subject } from '../model.ts';
import { keyOf, orderThumbnail } from '../state/thumbnails.ts';

/** Thumbnails come in multiples of this many pixels, so that a small change of layout draws none again. */
const SIDE_STEP = 16;

/** Draws into the canvas once that is in sight, and leaves the last picture there until the next has come. */
export function useThumbnail(subject: Subject, shot: Shot = {}) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [side, setSide] = useState(0);
  const [drawn, setDrawn] = useState<{ key: string; name?: string }>();
  const order = { subject, shot, side };
  const key = keyOf(order);

  useEffect(() => {
    const watcher = new IntersectionObserver((entries) => {
      const { isIntersecting, boundingClientRect: { width } } = entries[entries.length - 1];
      setSide(isIntersecting ? SIDE_STEP * Math.ceil(width * Math.max(devicePixelRatio, 1.5) / SIDE_STEP) : 0);
    });
    if (canvas.current) watcher.observe(canvas.current);
    return () => watcher.disconnect();
  }, []);

  useEffect(() => (side === 0 ? undefined : orderThumbnail(order, (thumbnail) => {
    if (canvas.current) Object.assign(canvas.current, { width: side, height: side });
    if (thumbnail) canvas.current?.getContext('2d')?.drawImage(thumbnail.bitmap, 0, 0);
    setDrawn({ key, name: thumbnail?.name });
  })), [key]);

  return {
    picture: <canvas ref={canvas} width={1} height={1} aria-hidden="true" data-waiting={side > 0 && drawn?.key !== key} />,
    name: drawn?.name,
    refused: drawn !== undefined && drawn.name === undefined,
  };
}

interface TileProps {
  subject: Subject;
  shot?: Shot;
  /** By default the character's name. */
  label?: string;
  chosen?: boolean;
  swatches?: readonly string[];
  onClick: () => void;
}

export function Tile({ subject, shot, label, chosen, swatches, onClick }: TileProps) {
  const { picture, name, refused } = useThumbnail(subject, shot);
  return (
    <button type="button" class="tile" aria-pressed={chosen} aria-label={label ?? name ?? 'A variation'} disabled={refused} onClick={onClick}>
      {picture}
      {swatches && <span class="swatches">{swatches.map((color, at) => <i key={at} style={{ background: color }} />)}</span>}
      <span class="caption">{refused ? `${label ?? 'This'} does not fit` : label ?? name}</span>
    </button>
  );
}

function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const tiles = [...event.currentTarget.querySelectorAll('button')];
  const columns = tiles.filter((tile) => tile.offsetTop === tiles[0].offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  tiles[tiles.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

/** The arrow keys move among its tiles. */
export function Tiles({ label, size = 'medium', children }: { label: string; size?: 'small' | 'medium' | 'large'; children: ComponentChildren }) {
  return <div class="tiles" data-size={size} role="group" aria-label={label} onKeyDown={moveFocus}>{children}</div>;
}

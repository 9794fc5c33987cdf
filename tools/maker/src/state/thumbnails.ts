// Has thumbnails drawn one at a time, and keeps the latest.

import { effect } from '@preact/signals';

import type { Files, Shot, Subject, Thumbnail } from '../model.ts';
import { settled } from './editing.ts';
import { helper } from './workers.ts';

export interface Order {
  subject: Subject;
  shot: Shot;
  side: number;
}

/** Nothing for a character that the library refuses. */
type Deliver = (thumbnail: Thumbnail | undefined) => void;

const MOST_KEPT = 300;
const kept = new Map<string, Thumbnail | undefined>();
const queue = new Set<{ key: string; order: Order; deliver: Deliver }>();
const numbers = new WeakMap<Files, number>();
let lastNumber = 0;
let drawing = false;

export function keyOf(order: Order): string {
  return JSON.stringify(order, (key, value) => {
    if (key !== 'files') return value;
    if (!numbers.has(value)) numbers.set(value, ++lastNumber);
    return numbers.get(value);
  });
}

function draw({ subject, shot, side }: Order): Promise<Thumbnail> {
  return helper().thumbnail(subject, shot, side);
}

function keep(key: string, thumbnail: Thumbnail | undefined): void {
  kept.delete(key);
  kept.set(key, thumbnail);
  for (const [oldKey, old] of kept) {
    if (kept.size <= MOST_KEPT) break;
    old?.bitmap.close();
    kept.delete(oldKey);
  }
}

/** An edit goes first, and would make most of the queue stale. */
async function drawQueue(): Promise<void> {
  if (drawing) return;
  drawing = true;
  for (const job of queue) {
    if (!settled.peek()) break;
    keep(job.key, kept.has(job.key) ? kept.get(job.key) : await draw(job.order).catch(() => undefined));
    if (queue.delete(job)) job.deliver(kept.get(job.key));
  }
  drawing = false;
}

effect(() => {
  if (settled.value) void drawQueue();
});

/** Returns a function that withdraws the order. Use a bitmap at once: it is closed when it leaves the cache. */
export function orderThumbnail(order: Order, deliver: Deliver): () => void {
  const job = { key: keyOf(order), order, deliver };
  if (kept.has(job.key)) {
    keep(job.key, kept.get(job.key));
    deliver(kept.get(job.key));
  } else {
    queue.add(job);
    void drawQueue();
  }
  return () => queue.delete(job);
}

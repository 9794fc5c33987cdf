// Runs one export at a time.

import { signal } from '@preact/signals';
import { proxy } from 'comlink';

import type { Draft, ExportResult, ExportSettings } from '../model.ts';
import { messageOf } from './notices.ts';
import { runJob } from './workers.ts';

export type ExportState =
  | { stage: 'working' }
  | { stage: 'cancelled' }
  | { stage: 'failed'; reason: string }
  | { stage: 'done'; result: ExportResult };

export const exportState = signal<ExportState>({ stage: 'working' });
/** From 0 to 1. */
export const exportProgress = signal(0);

/** Clicks that follow each other sooner than this start one export. */
const PAUSE_MILLISECONDS = 120;
let running: AbortController | undefined;

export function cancelExport(): void {
  running?.abort();
  exportState.value = { stage: 'cancelled' };
}

export async function startExport(drafts: readonly Draft[], settings: ExportSettings): Promise<void> {
  running?.abort();
  const job = running = new AbortController();
  exportState.value = { stage: 'working' };
  exportProgress.value = 0;
  const progress = proxy((done: number) => {
    if (!job.signal.aborted) exportProgress.value = done;
  });
  try {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    const result = await runJob(job.signal, (host) => host.exportDrafts(drafts, settings, progress));
    exportState.value = { stage: 'done', result };
  } catch (error) {
    if (!job.signal.aborted) exportState.value = { stage: 'failed', reason: messageOf(error) };
  }
}

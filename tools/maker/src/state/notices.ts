// Messages for the user.

import { signal } from '@preact/signals';

export interface Notice {
  text: string;
  /** A fault stays until it is dismissed. */
  fault: boolean;
  details?: readonly string[];
  action?: { label: string; run: () => void };
}

const NEWS_MILLISECONDS = 6000;
const MOST_FAULTS = 3;

export const notices = signal<readonly Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((each) => each !== notice);
}

export function tell(text: string, action?: Notice['action']): void {
  const notice = { text, action, fault: false };
  notices.value = [...notices.value.filter(({ fault }) => fault), notice];
  setTimeout(() => dismiss(notice), NEWS_MILLISECONDS);
}

export function warn(text: string, details?: readonly string[]): void {
  notices.value = [...notices.value.filter((each) => each.fault && each.text !== text), { text, details, fault: true }].slice(-MOST_FAULTS);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For `catch`. */
export function warnOf(text: string): (error: unknown) => undefined {
  return (error) => void warn(text, messageOf(error).split('\n'));
}

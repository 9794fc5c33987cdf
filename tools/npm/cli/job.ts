// Node delivers a signal only to an idle main thread, so the program runs in a worker, and the two share these flags.

export const CATCHING = 0;
export const INTERRUPTED = 1;

export interface Job {
  args: string[];
  flags: Int32Array;
}

/** Text for a Windows console, which only the main thread can write in Unicode. */
export interface ConsoleText {
  descriptor: number;
  bytes: Uint8Array;
}

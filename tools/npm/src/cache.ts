import { forgetBitmaps } from './canvas.js';
import type { Look } from './look.js';
import { ask, check, native } from './native.js';
import type { Facing } from './types.js';

export interface CacheLimits {
  /** 4,096 by default. */
  maxFrames: number;
  /** 32 million by default, of about 4 bytes each. */
  maxPixels: number;
  /** The densities that frames are baked at. A draw takes the first that is at least what it needs. */
  ladder: readonly number[];
  /** Keeps loops that are a little larger than the cache from being baked over and over. Off is strict LRU. */
  guard: boolean;
}

export interface CacheStats {
  hits: number;
  misses: number;
  hitRate: number;
  evictions: number;
  bakes: number;
  /** Bakes of frames that were evicted lately. If it keeps rising, the limits are too low. */
  rebakes: number;
  bakeSeconds: number;
  /** This and the next two are what it holds now. */
  frames: number;
  pixels: number;
  /** Of the frames, and the looks and characters that they keep alive. */
  bytes: number;
  /** Of the one frame that is kept apart because it alone breaks a limit. */
  oversizePixels: number;
  failures: number;
  /** Frames past a crowd's budget for which a nearby one was shown. */
  standIns: number;
  /** Those for which there was none. */
  postponed: number;
  /** Frames that are waiting to be baked. */
  pending: number;
  guardEngaged: boolean;
}

/** The cached frames of one clip of one character, over all looks and densities. */
export interface ClipUsage {
  character: string;
  clip: string;
  frames: number;
  pixels: number;
  hits: number;
  rebaked: number;
}

/** What a game will draw of a look. */
export interface PlayPlan {
  /** The look's `clips` by default. */
  clips?: string | readonly string[];
  /** Device pixels to a design unit. */
  scale?: number;
  /** If above `scale`, it is drawn at any scale from the one to the other. */
  maxScale?: number;
  /** `right` by default. A left facing shares the frames of its mirror image. */
  facings?: readonly Facing[];
  /** An animator blinks. */
  blink?: boolean;
  shadow?: boolean;
  /** The longest cross-fade between any of the clips. An animator's usual one is 0.1. */
  fade?: number;
}

/** The baked frames of this thread, which all looks, animators and crowds share. Use it once something has loaded. */
export const cache = {
  stats(): CacheStats {
    return ask(native().cache_stats);
  },

  usage(): ClipUsage[] {
    return ask(native().cache_usage);
  },

  /** Changes the limits that are given, and returns them all. */
  configure(limits: Partial<CacheLimits> = {}): CacheLimits {
    return ask(native().cache_configure, limits);
  },

  /** Forgets all frames and queued work. The counters go on. */
  clear(): void {
    ask(native().cache_clear);
    forgetBitmaps();
  },

  resetStats(): void {
    ask(native().cache_reset_stats);
  },

  /** Queues frames, for `bakePending` or a crowd's budget to bake. */
  prewarm(look: Look, plan: PlayPlan = {}): void {
    ask(native().cache_prewarm, { ...plan, look });
  },

  /** Bakes queued frames for about that long, or else all of them, and returns how many are left. */
  bakePending(seconds = Infinity): number {
    const left = native().cache_bake(seconds);
    check();
    return left;
  },

  /** The limits with which all of that play is held at once. It bakes each frame to measure it. */
  plan(items: readonly (PlayPlan & { look: Look })[]): { frames: number; pixels: number; bytes: number } {
    return ask(native().cache_plan, items);
  },
};

/** No test has a time limit of its own. This only ends one that hangs, and is far beyond what a slow machine needs. */
export const HANG_SECONDS = 3600;

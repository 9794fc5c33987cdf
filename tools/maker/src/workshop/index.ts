// All that the page asks of the library. It runs in workers.

export { findDrafts, saveDrafts } from './archives.ts';
export { begin } from './beginning.ts';
export { colorsInSight } from './colors.ts';
export { sourceOf } from './drafts.ts';
export { exportDrafts } from './exporting.ts';
export { read } from './facts.ts';
export { paint, show } from './stage.ts';
export { thumbnail } from './thumbnails.ts';
export { trace } from './tracing.ts';
export { choices, slotsOf } from './wardrobe.ts';

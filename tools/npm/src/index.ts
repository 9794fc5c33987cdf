// docs/javascript.md is the manual.

export { Animator, type AnimatorOptions, type PlayOptions } from './animator.js';
export { cache, type CacheLimits, type CacheStats, type ClipUsage, type PlayPlan } from './cache.js';
export { builtinNames, catalog, type Catalog, parseColor } from './catalog.js';
export { Character } from './character.js';
export { Clip, type ClipEvent } from './clip.js';
export { type AtlasStats, Crowd, type CrowdOptions, PLACEMENT, QUAD, type Uploader } from './crowd.js';
export { type Problem, SpriteError } from './errors.js';
export * from './exporting.js';
export { loadCharacter } from './fetching.js';
export {
  builtin, generate, type GenerateOptions, init, type InitOptions, parseCharacter, type ParseOptions, type StarterOptions, starterSource,
} from './loading.js';
export { Look, type LookOptions } from './look.js';
export { answerSvg } from './svg/answering.js';
export { traceDrawing, type TraceOptions, type Tracing } from './tracing.js';
export type * from './types.js';

/** One thing wrong with an input. */
export interface Problem {
  /** Empty when the input did not come from a file. */
  file: string;
  /** From 1; 0 when unknown. */
  line: number;
  /** From 1, in code points; 0 when unknown. */
  column: number;
  reason: string;
  /** "file:line:column: reason", leaving out what is unknown. */
  text: string;
}

/** What bad input throws. Its message has a line for each problem, and its own fields are those of the first. */
export class SpriteError extends Error {
  override readonly name = 'SpriteError';
  readonly problems: readonly Problem[];
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly reason: string;

  /** @internal */
  constructor(problems: string | readonly Problem[], file = '') {
    const all = typeof problems === 'string'
      ? [{ file, line: 0, column: 0, reason: problems, text: file ? `${file}: ${problems}` : problems }]
      : problems;
    super(all.map((problem) => problem.text).join('\n'));
    this.problems = all;
    ({ file: this.file, line: this.line, column: this.column, reason: this.reason } = all[0]);
  }
}

/** @internal The library sees files by their paths from one folder. This renames them as the user knows them. */
export function withFilesRenamed(error: unknown, rename: (file: string) => string): unknown {
  if (!(error instanceof SpriteError)) return error;
  return new SpriteError(error.problems.map((problem) => {
    if (!problem.file) return problem;
    const file = rename(problem.file);
    return { ...problem, file, text: file + problem.text.slice(problem.file.length) };
  }));
}

// Words as a POSIX shell reads them.

export function joinWords(words: readonly string[]): string {
  return words.map((word) => (/^[\w./,+=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');
}

/** Undoes `joinWords`. */
export function splitWords(line: string): string[] {
  const words = line.match(/(?:'[^']*'|\\.|[^\s'\\])+/g) ?? [];
  return words.map((word) => word.replace(/'([^']*)'|\\(.)/g, '$1$2'));
}

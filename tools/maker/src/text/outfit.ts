// A skin and accessories are options of a look, and have no key in a character file. The maker keeps them in a comment
// of the file, as the options of the `sprite` command, so that the text is all there is to save.

import { joinWords, splitWords } from './shell.ts';

export interface Outfit {
  skin?: string;
  wear: string[];
}

const LABEL = '# Draw it with:';
const LINE = new RegExp(`^${LABEL}(.*)\\n?`, 'm');

export function outfitOf(source: string): Outfit {
  const words = splitWords(LINE.exec(source)?.[1] ?? '');
  const after = (option: string) => words.filter((_, at) => words[at - 1] === option);
  return { skin: after('--skin').at(-1), wear: after('--wear').flatMap((list) => list.split(',')).filter(Boolean) };
}

/** From 1, or 0 if there is no such comment. */
export function outfitLine(source: string): number {
  return source.split('\n').findIndex((line) => line.startsWith(LABEL)) + 1;
}

export function outfitOptions({ skin, wear }: Outfit): string[] {
  return [...(skin ? ['--skin', skin] : []), ...(wear.length > 0 ? ['--wear', wear.join(',')] : [])];
}

export function withOutfit(source: string, outfit: Outfit): string {
  const options = joinWords(outfitOptions(outfit));
  const line = options && `${LABEL} ${options}\n`;
  return LINE.test(source) ? source.replace(LINE, () => line) : line + source;
}

/** A name of the library's as a label: "hair_color" gives "Hair colour". */
export function labelOf(name: string): string {
  const words = name.replaceAll('_', ' ').replace(/\bcolor/, 'colour').replace(/^mannequin$/, 'body');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function sizeText(bytes: number): string {
  if (bytes < 1000) return `${bytes} bytes`;
  return bytes < 1e6 ? `${Math.round(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

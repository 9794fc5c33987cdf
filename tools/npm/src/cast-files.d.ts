// packing/bundle.js writes this module from the library's folder of characters.

/** Where the file of each built-in character is, in the order of their names. */
export const castFiles: Record<string, () => URL>;

// Loads the library in a worker, and tells it how to reach the page.

import { init } from 'libsprite';

import { remembered } from './remembered.ts';

/** A layer takes up to 4 MB. Each edit of a character reads its SVG again, and these spare the page drawing it again. */
const MOST_SVG_ANSWERS = 64;

export function begin(askPage: (question: object) => Promise<object | string>): Promise<void> {
  return init({ extras: true, askPage: remembered((question: object) => askPage(question), MOST_SVG_ANSWERS) });
}

// Only a page can read an SVG, so the workers ask it to.

import { transfer } from 'comlink';
import { answerSvg } from 'libsprite';

let last: Promise<unknown> = Promise.resolve();

/** Each layer is drawn in a task of its own, so that the page stays awake through a file of many. */
export function answerInTurn(question: object): Promise<object | string> {
  const answer = last.then(() => new Promise((resolve) => setTimeout(resolve))).then(() => answerSvg(question));
  last = answer.catch(() => {});
  return answer.then((each) => (each instanceof ImageBitmap ? transfer(each, [each]) : each));
}

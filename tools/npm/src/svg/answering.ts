// A page's side of `init({ askPage })`.

import { svgImage, svgOutline, type SvgQuestion } from './file.js';

/** Call it in a page, with a question from a worker's `askPage`. Both can be posted as they are, and equal questions have equal answers. */
export async function answerSvg(question: object): Promise<object | string> {
  const asked = question as SvgQuestion;
  const outline = svgOutline(asked);
  if (!asked.range || typeof outline === 'string') return outline;
  const image = await svgImage(asked, asked.range);
  return typeof image === 'string' ? image : createImageBitmap(image);
}

import { pixel, pixelScale, smoothScale } from '../state/view.ts';
import { Choice } from './controls.tsx';

/** In design units. */
const USUAL_HEIGHT = 64;

/** The scale of the style of art that is chosen. */
export function SizeChoice() {
  const [scale, scales] = pixel.value ? [pixelScale, [0.375, 0.5, 0.75, 1]] : [smoothScale, [1, 2, 3, 4]];
  const options = scales.map((value) => ({ value, label: `${value * USUAL_HEIGHT}` }));
  return <Choice label="Pixels tall, roughly" options={options} value={scale.value} onChange={(value) => (scale.value = value)} />;
}

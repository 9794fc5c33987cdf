import type { Facing, Look, Rect } from 'libsprite';

/** What one frame covers, in design units about the feet. */
export function extentOf(look: Look, clip = 'idle', time = 0, facing?: Facing): Rect {
  const { width, height, pivotX, pivotY, density } = look.frame(clip, time, { facing });
  return { x: -pivotX / density, y: -pivotY / density, width: Math.max(width, 1) / density, height: Math.max(height, 1) / density };
}

export function contextOf(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw off screen.');
  return context;
}

const pixelLooks = new WeakMap<Look, Look>();

/** How to draw a look at about `scale`. Pixel art takes the nearest scale that keeps its pixels whole. */
export function styled(look: Look, scale: number, pixelScale: number | undefined): { look: Look; scale: number } {
  if (!pixelScale) return { look, scale };
  const zoom = Math.max(1, Math.round(scale / pixelScale));
  const known = pixelLooks.get(look);
  const pixels = known?.options.zoom === zoom ? known : look.with({ pixel: true, zoom });
  pixelLooks.set(look, pixels);
  return { look: pixels, scale: zoom * pixelScale };
}

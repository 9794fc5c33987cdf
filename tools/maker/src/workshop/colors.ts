// Which entries of a palette show on a figure.

import type { Facing, Look } from 'libsprite';

import type { Draft } from '../model.ts';
import { lookOf } from './looks.ts';

const SIDES: Facing[] = ['down_right', 'up_left'];
/** Of 255. A smaller change in a channel is rounding. */
const LEAST_CHANGE = 8;

function channelsChanged(look: Look, entry: string, facing: Facing): number {
  const color = look.colors[entry];
  const other = look.with({ colors: { ...look.options.colors, [entry]: (color.startsWith('#ff00ff') ? '#00ff00' : '#ff00ff') + color.slice(7) } });
  const [before, after] = [look, other].map((each) => each.frame('idle', 0, { facing }).data);
  return before.filter((value, at) => Math.abs(value - after[at]) >= LEAST_CHANGE).length;
}

/** Those that show at rest, from in front or from behind. The one that covers most is first. */
export async function colorsInSight(draft: Draft): Promise<string[]> {
  const look = await lookOf(draft);
  const areaOf = (entry: string) => SIDES.reduce((area, facing) => area || channelsChanged(look, entry, facing), 0);
  const areas = Object.keys(look.colors).map((entry) => ({ entry, area: areaOf(entry) }));
  return areas.filter(({ area }) => area > 0).sort((a, b) => b.area - a.area).map(({ entry }) => entry);
}

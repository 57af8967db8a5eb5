// Tells the knees of real clusters from those of noise. A sharp bend may vouch for shallow valleys.
import { bendAt } from './bend';
import type { Grouping } from './groups';

/** A bend this sharp is a knee. */
const KNEE = 1.25;
/** Even on flat data, the deepest dip between two clusters is often this many standard errors deep. */
const CHANCE_DEPTH = 2.2;
/** What a knee must score: its valleys' joint depth beyond chance, plus the logarithm of its bend. */
const CONVINCING = 1.8;
/** Less is asked once the data is known to have clusters. */
const CONVINCING_AMONG_GROUPS = 1.3;
/**
 * A handful of rows shows no valley, but may be plainly isolated. The two halves of a flat stretch score 1.7.
 * With more cuts to place, K-means finds wider chance gaps.
 */
const ISOLATED = { two: 2.5, more: 3.5 };

/** Whether the `added` clusters that a knee has over the one before it are parted by valleys. */
function isConvincing({ joins, groups }: Grouping, added: number, bend: number): boolean {
  const depths = joins.slice(0, added);
  if (depths.length === 0) return true;
  const joint = depths.reduce((sum, depth) => sum + depth - CHANCE_DEPTH, 0) / Math.sqrt(depths.length);
  return joint > 0 && joint + Math.log(bend) >= (groups.length > 1 ? CONVINCING_AMONG_GROUPS : CONVINCING);
}

/**
 * The knees whose clusters are real, in ascending order; clusters within clusters give several.
 * Both lists start at K = 1, and `costs` may run further.
 */
export function realKnees(costs: number[], groupings: Grouping[]): number[] {
  const knees: number[] = [];
  for (let k = 2; k <= groupings.length; k++) {
    const bend = bendAt(costs, k);
    const previous = knees.at(-1) ?? 1;
    const standsAlone =
      groupings[k - 1].isolation >= (k === 2 ? ISOLATED.two : ISOLATED.more) &&
      bend > bendAt(costs, previous);
    if (bend >= KNEE && (standsAlone || isConvincing(groupings[k - 1], k - previous, bend))) knees.push(k);
  }
  return knees;
}

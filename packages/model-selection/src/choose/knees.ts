// Tells the knees of real clusters from those of noise. A sharp bend may vouch for shallow valleys.
import { bendAt } from './bend';
import type { Grouping } from './groups';
import type { Thresholds } from './thresholds';

/** Whether the `added` clusters that a knee has over the one before it are parted by valleys. */
function isConvincing(
  { joins, groups }: Grouping,
  added: number,
  bend: number,
  thresholds: Thresholds,
): boolean {
  const depths = joins.slice(0, added);
  if (depths.length === 0) return true;
  const beyondChance = depths.reduce((sum, depth) => sum + depth - thresholds.chanceDepth, 0);
  const needed = groups.length > 1 ? thresholds.convincingAmongGroups : thresholds.convincing;
  return beyondChance > 0 && beyondChance / Math.sqrt(depths.length) + Math.log(bend) >= needed;
}

/**
 * The knees whose clusters are real, in ascending order; clusters within clusters give several.
 * Both lists start at K = 1, and `costs` may run further.
 */
export function realKnees(costs: number[], groupings: Grouping[], thresholds: Thresholds): number[] {
  const knees: number[] = [];
  for (let k = 2; k <= groupings.length; k++) {
    const bend = bendAt(costs, k);
    if (bend < thresholds.knee) continue;
    const previous = knees.at(-1) ?? 1;
    const grouping = groupings[k - 1];
    // A handful of rows shows no valley, but may be plainly isolated. With more cuts, chance gaps are wider.
    const isIsolated =
      grouping.isolation >= thresholds.isolated + Math.min(1, k - 2) && bend > bendAt(costs, previous);
    if (isIsolated || grouping.areTwoRound || isConvincing(grouping, k - previous, bend, thresholds))
      knees.push(k);
  }
  return knees;
}

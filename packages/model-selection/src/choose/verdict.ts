// The default way to choose K: count the peaks of density, and let a sharp bend vouch for shallow valleys.
import { bendAt } from './bend';
import type { Grouping } from './groups';

const T = (globalThis as any).TUNE ?? {};
/** A bend this sharp is a knee. */
export const KNEE = T.knee ?? 1.6;
/** On flat data the deepest dip between two clusters is usually under this many standard errors. */
const CHANCE_DEPTH = 1;
const LEAST_MEAN_DEPTH = T.mean ?? 1.5;
/** What a knee must score: its valleys' joint depth in standard errors, plus the logarithm of its bend. */
const CONVINCING = T.conv ?? 3;

export interface Verdict {
  /** The number of clusters in the data; 1 if there are none. */
  k: number;
  /** The knees whose clusters are real, in ascending order. Clusters within clusters give several. */
  knees: number[];
  /** The smallest K whose fit has the most groups. */
  richest: number;
}

/** Whether the `added` clusters that a knee has over the one before it are parted by valleys. */
function isConvincing({ joins }: Grouping, added: number, bend: number): boolean {
  const depths = joins.toSorted((a, b) => a - b).slice(0, added);
  if (depths.length === 0) return true;
  const mean = depths.reduce((sum, depth) => sum + depth) / depths.length;
  const joint = (mean - CHANCE_DEPTH) * Math.sqrt(depths.length);
  return mean >= LEAST_MEAN_DEPTH && joint + (T.lambda ?? 1) * Math.log(bend) >= CONVINCING;
}

/** Both lists start at K = 1. `costs` may run further, to show whether the last K is a knee. */
export function judge(costs: number[], groupings: Grouping[]): Verdict {
  const knees: number[] = [];
  let richest = 1;
  for (let k = 2; k <= groupings.length; k++) {
    const grouping = groupings[k - 1];
    if (grouping.groups.length > groupings[richest - 1].groups.length) richest = k;
    const bend = bendAt(costs, k);
    if (bend >= KNEE && isConvincing(grouping, k - (knees.at(-1) ?? 1), bend)) knees.push(k);
  }
  return { k: Math.max(groupings[richest - 1].groups.length, ...knees), knees, richest };
}

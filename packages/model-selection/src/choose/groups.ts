// Joins the clusters of a fit that no valley parts, which leaves one group for each peak of density.
import type { Evidence } from './evidence';
import type { Depths } from './profile';
import type { Fit } from './sweep';
import { Valleys } from './valley';

const T = (globalThis as any).TUNE ?? {};
/** A valley this many standard errors deep is taken as real, though a sweep looks at thousands. */
export const SURE_DEPTH = T.sure ?? 4;
const NEIGHBOURS = 3;

export interface Grouping {
  /** The clusters in each group. */
  groups: number[][];
  /** The depth of the valley at each join, all below `SURE_DEPTH`. */
  joins: number[];
  /** The shallowest of the valleys that part the groups; Infinity for one group. */
  shallowest: number;
  /** Each cluster's weight, and its number of rows, among the evidence. */
  weights: Float64Array;
  sizes: number[];
}

export function groupClusters(evidence: Evidence, fit: Fit): Grouping {
  const valleys = new Valleys(evidence, fit);
  const sizes = valleys.members.map((members) => members.length);
  const groupOf = sizes.map((_, cluster) => cluster);
  // A cluster on the slope of a denser one takes no further part, or it would bridge the peaks on either side.
  let summits = groupOf.filter((cluster) => sizes[cluster] > 0);
  const tested = new Map<number, Depths>();
  const joins: number[] = [];

  const nearestPairs = (): [number, number][] => {
    const pairs = summits.flatMap((cluster) =>
      summits
        .filter((other) => groupOf[other] !== groupOf[cluster])
        .map((other) => ({ cluster, other, gap: valleys.gap(cluster, other) }))
        .sort((a, b) => a.gap - b.gap)
        .slice(0, NEIGHBOURS),
    );
    return pairs
      .sort((a, b) => a.gap - b.gap)
      .map(({ cluster, other }) => [Math.min(cluster, other), Math.max(cluster, other)]);
  };

  let shallowest = Infinity;
  for (let before = -1; joins.length > before;) {
    before = joins.length;
    shallowest = Infinity;
    for (const pair of nearestPairs()) {
      const [first, second] = pair.map((cluster) => groupOf[cluster]);
      if (first === second || !pair.every((cluster) => summits.includes(cluster))) continue;
      const key = pair[0] * fit.k + pair[1];
      const depths = tested.get(key) ?? valleys.between(...pair);
      tested.set(key, depths);
      const depth = Math.min(...depths);
      if (depth >= SURE_DEPTH) {
        shallowest = Math.min(shallowest, depth);
        continue;
      }
      joins.push(depth);
      if (Math.max(...depths) >= SURE_DEPTH) {
        const slope = depths[0] < depths[1] ? first : second;
        summits = summits.filter((cluster) => groupOf[cluster] !== slope);
      }
      groupOf.forEach((group, cluster) => (groupOf[cluster] = group === second ? first : group));
    }
  }
  const groups = [...new Set(summits.map((cluster) => groupOf[cluster]))].map((group) =>
    [...groupOf.keys()].filter((cluster) => groupOf[cluster] === group),
  );
  return { groups, joins, shallowest, weights: valleys.weights, sizes };
}

// Joins the clusters of a fit that no valley parts, which leaves one group for each peak of density.
import type { Evidence } from './evidence';
import { FitGeometry } from './geometry';
import { areTwoRoundClusters } from './overlap';
import type { Valley } from './profile';
import type { Fit } from './fit';
import { valleyBetween } from './valley';

const NEIGHBOURS = 3;

export interface Grouping {
  /** The clusters in each group. */
  groups: number[][];
  /** The depth of the valley at each join, in ascending order. */
  joins: number[];
  /** See `FitGeometry.isolation`. */
  isolation: number;
  /** Whether these are two round clusters, however much they overlap. */
  areTwoRound: boolean;
  /** Each cluster's weight, and its number of rows, among the evidence. */
  weights: Float64Array;
  sizes: number[];
}

/** Each of the clusters with its nearest few in other groups, the closest pairs first. */
function nearestPairs(geometry: FitGeometry, clusters: number[], groupOf: number[]): [number, number][] {
  const pairs: [number, number][] = [];
  for (const cluster of clusters) {
    const others = clusters.filter((other) => groupOf[other] !== groupOf[cluster]);
    for (let count = 0; count < NEIGHBOURS && others.length > 0; count++) {
      let nearest = 0;
      for (let at = 1; at < others.length; at++)
        if (geometry.gap(cluster, others[at]) < geometry.gap(cluster, others[nearest])) nearest = at;
      const [other] = others.splice(nearest, 1);
      pairs.push([Math.min(cluster, other), Math.max(cluster, other)]);
    }
  }
  return pairs.sort((a, b) => geometry.gap(a[0], a[1]) - geometry.gap(b[0], b[1]));
}

export function groupClusters(evidence: Evidence, fit: Fit, sureDepth: number): Grouping {
  const geometry = new FitGeometry(evidence, fit);
  const sizes = geometry.members.map((members) => members.length);
  let groupOf = [...sizes.keys()];
  // A cluster on the slope of a denser one takes no further part, or it would bridge the peaks on either side.
  let summits = groupOf.filter((cluster) => sizes[cluster] > 0);
  const tested = new Map<number, Valley>();
  const joins: number[] = [];

  for (let before = -1; joins.length > before;) {
    before = joins.length;
    for (const [from, to] of nearestPairs(geometry, summits, groupOf)) {
      const [first, second] = [groupOf[from], groupOf[to]];
      if (first === second || !summits.includes(from) || !summits.includes(to)) continue;
      // A third group between two others would fill their valley. Each is tested against that one instead.
      const liesBetween = (other: number): boolean =>
        groupOf[other] !== first && groupOf[other] !== second && geometry.liesBetween(other, from, to);
      if (summits.some(liesBetween)) continue;
      const valley = tested.get(from * fit.k + to) ?? valleyBetween(geometry, from, to);
      tested.set(from * fit.k + to, valley);
      const { depth, sides } = valley;
      if (depth >= sureDepth) continue;
      joins.push(depth);
      if (Math.max(...sides) >= sureDepth) {
        const slope = sides[0] < sides[1] ? first : second;
        summits = summits.filter((cluster) => groupOf[cluster] !== slope);
      }
      groupOf = groupOf.map((group) => (group === second ? first : group));
    }
  }
  const groups = [...new Set(summits.map((cluster) => groupOf[cluster]))].map((group) =>
    [...groupOf.keys()].filter((cluster) => groupOf[cluster] === group),
  );
  return {
    groups,
    joins: joins.sort((a, b) => a - b),
    isolation: geometry.isolation(),
    areTwoRound: fit.k === 2 && groups.length === 1 && areTwoRoundClusters(geometry),
    weights: geometry.weights,
    sizes,
  };
}

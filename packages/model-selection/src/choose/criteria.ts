// The textbook ways to choose K: each takes the best of one figure.
import { bendAt } from './bend';
import type { CurvePoint, Method } from './types';

export type Criterion = Exclude<Method, 'auto'>;

/** The figure of the curve that each criterion reads. */
export const FIGURES = {
  elbow: 'inertia',
  silhouette: 'silhouette',
  'calinski-harabasz': 'calinskiHarabasz',
  'davies-bouldin': 'daviesBouldin',
  gap: 'gap',
} as const;

/** Silhouettes differ between backends in the seventh digit, so scores this close count as equal. */
const SAME_SCORE = 1e-5;
/** A runner-up scores within this fraction of the winner. */
const CLOSE_SCORE = 0.05;

/** Higher is better. */
function scoreOf(criterion: Criterion, point: CurvePoint, costs: number[]): number {
  if (criterion === 'elbow') return point.k === 1 ? -Infinity : bendAt(costs, point.k);
  const value = point[FIGURES[criterion]];
  if (value === null) return point.inertia === 0 ? Number.MAX_VALUE : -Infinity;
  return criterion === 'davies-bouldin' ? -value : value;
}

/**
 * The best K among `points`, then those that come close. Of equally good ones the smallest wins, and gaps are equal
 * within their standard error. `costs` and `gapErrors` start at K = 1.
 */
export function rank(
  criterion: Criterion,
  points: CurvePoint[],
  costs: number[],
  gapErrors: number[],
): number[] {
  const scored = points.map((point) => ({ k: point.k, score: scoreOf(criterion, point, costs) }));
  const top = scored.reduce((best, next) => (next.score > best.score ? next : best));
  const margin = criterion === 'gap' ? gapErrors[top.k - 1] : SAME_SCORE * Math.abs(top.score);
  const winner = scored.find(({ score }) => score >= top.score - margin) ?? top;
  const close = scored
    .filter(({ k, score }) => k !== winner.k && score >= top.score - CLOSE_SCORE * Math.abs(top.score))
    .sort((a, b) => b.score - a.score);
  return [winner, ...close].map(({ k }) => k);
}

// How far centroids have moved, which is how much the rows' bounds must loosen.
import { squaredDistance } from '../exact/distance';
import { upperDistance } from './tile-search';

/**
 * Two numbers for each centroid: no less than its own drift, and no less than that of any other.
 * A new centroid has come from infinitely far.
 */
export function driftsBetween(before: Float64Array, after: Float64Array, cols: number): Float64Array {
  const drifts = new Float64Array((2 * after.length) / cols);
  let most = 0;
  let next = 0;
  for (let at = 0, place = 0; at < after.length; at += cols, place += 2) {
    const drift = at < before.length ? upperDistance(squaredDistance(before, at, after, at, cols)) : Infinity;
    drifts[place] = drift;
    next = Math.max(next, Math.min(most, drift));
    most = Math.max(most, drift);
  }
  for (let place = 0; place < drifts.length; place += 2)
    drifts[place + 1] = drifts[place] === most ? next : most;
  return drifts;
}

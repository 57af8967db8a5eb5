// Picks a row's nearest centroid from its filtered candidates, in float64 wherever the filter leaves doubt.
import { exactSquare, FAR, lowerBound, upperBound } from './exact';
import { four, int, least, setFour, setSingle, swapHalves, swapNeighbours } from './lanes';
import { candidateList, candidateLower } from './scratch';
import { Centroids } from './structs';

/** Bounds on the distance to the last winner, and to the rest of its candidates. */
export let winnerUpper: f32 = 0;
export let othersLower: f32 = 0;
let tied = false;

/** Whether any row since the last call had two nearest centroids. */
export function takeTied(): bool {
  const seen = tied;
  tied = false;
  return seen;
}

/** A bit for each of four entries whose lower bound is within `upper`. NaN is never within. */
// @inline
function contenders(index: i32, upper: f32): i32 {
  return i32x4.bitmask(f32x4.le(four(candidateLower, index), f32x4.splat(upper)));
}

/** Measures every entry that might be the nearest, raising its lower bound to match. Gives the winner's place. */
export function settle(centroids: Centroids, row: i32, count: i32, favourite: i32): i32 {
  const rows = centroids.rows;
  const list = candidateList;
  const lowers = candidateLower;
  let best = favourite;
  let bestSquare = exactSquare(centroids, row, int(list, best));
  let upper = upperBound(rows, bestSquare);
  let equal = false;
  // While an entry leads, NaN keeps it out of the comparisons.
  setSingle(lowers, best, NaN);
  setFour(lowers, count, f32x4.splat(NaN));
  for (let start = 0; start < count; start += 4) {
    for (let bits = contenders(start, upper); bits != 0; bits &= bits - 1) {
      const index = start + ctz(bits);
      if (index == favourite) continue;
      const square = exactSquare(centroids, row, int(list, index));
      if (square <= bestSquare) equal = square == bestSquare;
      if (square < bestSquare || (square == bestSquare && int(list, index) < int(list, best))) {
        setSingle(lowers, best, lowerBound(rows, bestSquare));
        setSingle(lowers, index, NaN);
        best = index;
        bestSquare = square;
        upper = upperBound(rows, square);
      } else {
        setSingle(lowers, index, lowerBound(rows, square));
      }
    }
  }
  let lower = f32x4.splat(FAR);
  for (let start = 0; start < count; start += 4) lower = f32x4.pmin(lower, four(lowers, start));
  setSingle(lowers, best, lowerBound(rows, bestSquare));
  if (equal) tied = true;
  winnerUpper = upper;
  othersLower = f32x4.extract_lane(least(lower), 0);
  return best;
}

/**
 * Gives the winner's place among the candidates. For each lane of their lower bounds, the caller has found the least,
 * the next, and the place of the group of four that holds the least.
 */
// @inline
export function decide(
  centroids: Centroids,
  row: i32,
  count: i32,
  first: v128,
  second: v128,
  groups: v128,
): i32 {
  const places = i32x4.add(groups, i32x4(0, 1, 2, 3));
  const lowest = least(first);
  let place = v128.or(places, f32x4.ne(first, lowest));
  place = i32x4.min_u(place, swapHalves(place));
  place = i32x4.min_u(place, swapNeighbours(place));
  const best = i32x4.extract_lane(place, 0);
  const upper = f32x4.extract_lane(lowest, 0) + 2 * centroids.error;
  const lower = f32x4.extract_lane(least(v128.bitselect(second, first, i32x4.eq(places, place))), 0);
  const norm = max(int(centroids.rows.norms, row), int(centroids.norms, int(candidateList, best)));
  if (!(upper < lower) || norm >= centroids.rows.rimNorm) return settle(centroids, row, count, best);
  winnerUpper = upper;
  othersLower = lower;
  return best;
}

// How sharply the curve of cost against K bends at each K.

/** How many fits past K its bend reads. A second one keeps a single poor fit from making a knee. */
export const LOOK_AHEAD = 2;
/** A bend this sharp speaks for itself. */
export const CLEAR_BEND = 2;

/** How steeply the cost falls between two values of K, on logarithmic axes. `costs[k − 1]` is the cost at k. */
function slope(costs: number[], from: number, to: number): number {
  return Math.log(costs[from - 1] / costs[to - 1]) / Math.log(to / from);
}

/**
 * The slope before K over the slope after it. Without clusters the cost follows a power of K, so this is near 1.
 * It reads only the neighbours of K, so the knee does not move with the range of the sweep.
 */
export function bendAt(costs: number[], k: number): number {
  if (k < 2) return 1;
  if (costs[k - 1] === 0) return Number.MAX_VALUE;
  let after = 0;
  for (let next = k + 1; next <= Math.min(k + LOOK_AHEAD, costs.length); next++) {
    if (costs[next - 1] > 0) after = Math.max(after, slope(costs, k, next));
  }
  return after > 0 ? slope(costs, k - 1, k) / after : 1;
}

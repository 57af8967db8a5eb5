// How sharply the curve of cost against K bends at each K.

/** How steeply the cost falls on the way to K, on logarithmic axes. `costs[k − 1]` is the cost at k. */
function slopeTo(costs: number[], k: number): number {
  return Math.log(costs[k - 2] / costs[k - 1]) / Math.log(k / (k - 1));
}

/**
 * The slope before K over the slope after it. Without clusters the cost follows a power of K, so this is near 1.
 * It reads only the neighbours of K, so the knee does not move with the range of the sweep.
 */
export function bendAt(costs: number[], k: number): number {
  if (k < 2 || k >= costs.length + Number(costs[k - 1] === 0)) return 1;
  if (costs[k - 1] === 0) return Infinity;
  const after = costs[k] === 0 ? Infinity : slopeTo(costs, k + 1);
  return slopeTo(costs, k) / Math.max(after, Number.EPSILON);
}

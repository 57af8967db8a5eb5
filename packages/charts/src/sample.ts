// Choosing which rows or columns to look at, when all would be too many.

const GOLDEN_RATIO = 0.6180339887498949;

/** Up to `limit` ascending indices below `count`: one from each stretch, at an offset that follows no period. */
export function spreadIndices(count: number, limit: number): number[] {
  const length = Math.min(count, limit);
  return Array.from({ length }, (_, stretch) => {
    const start = Math.floor((stretch * count) / length);
    const end = Math.floor(((stretch + 1) * count) / length);
    return start + Math.floor(((stretch * GOLDEN_RATIO) % 1) * (end - start));
  });
}

/** About `limit` rows, in order, with a few from every cluster however small it is. */
export function sampleByCluster(labels: ArrayLike<number>, k: number, limit: number): number[] {
  const chosen = new Set(spreadIndices(labels.length, limit));
  const wanted = new Array<number>(k).fill(Math.ceil(limit / 20 / k));
  for (let row = 0; row < labels.length; row++) {
    if (wanted[labels[row]]-- > 0) chosen.add(row);
  }
  return [...chosen].sort((a, b) => a - b);
}

/** The `limit` indices whose values are largest in magnitude, largest first. An unknown value counts as 0. */
export function strongest(values: ArrayLike<number>, limit: number): number[] {
  const strength = (at: number): number => Math.abs(values[at]) || 0;
  return Array.from(values, (_, at) => at)
    .sort((a, b) => strength(b) - strength(a))
    .slice(0, limit);
}

// What tells one dataset from another, however it is sharded and wherever it is held.
import { LARGEST_VALUE } from '../data/range';
import { extentOf } from '../exact/extent';
import { sumGrid } from '../exact/sum-grid';
import type { Tensor } from '../tensor/backend';

const SAMPLED_VALUES = 2 ** 18;

/** The columns' exact sums show a changed value, and evenly spaced rows a changed order. */
export async function fingerprint(tensor: Tensor, weights?: Float64Array): Promise<unknown[]> {
  const { rows, cols, extent } = tensor;
  // Such data is about to be refused.
  if (!(extent.largest <= LARGEST_VALUE)) return [];
  const count = Math.min(rows, Math.ceil(SAMPLED_VALUES / cols));
  const picked = Array.from({ length: count }, (_, index) => Math.floor((index * rows) / count));
  const sample = (await tensor.gather(picked)).slice();
  const run = tensor.startRun(sumGrid(rows, extent, weights && extentOf(weights)));
  try {
    const { sums } = await run.assign(sample.subarray(0, cols), 1);
    return [rows, cols, sample, sums.slice()];
  } finally {
    await run.dispose();
  }
}

// Rows can differ by so little that their squared distance is zero. They must not pass for copies of one point.
import { KMeansError } from '../errors';
import { phrase } from '../phrase';
import type { Dataset } from './dataset';

const BLOCK_VALUES = 2 ** 20;

/** For a fit that found too few distinct points: throws unless the rows that share a label are the same. */
export async function checkCopies({ tensor, rows, cols }: Dataset, labels: Int32Array): Promise<void> {
  const firsts = new Map<number, { row: number; values: Float64Array }>();
  const step = Math.ceil(BLOCK_VALUES / cols);
  for (let start = 0; start < rows; start += step) {
    const block = Int32Array.from({ length: Math.min(step, rows - start) }, (_, index) => start + index);
    const gathered = await tensor.gather(block);
    for (const [index, row] of block.entries()) {
      const values = gathered.subarray(index * cols, (index + 1) * cols);
      const first = firsts.get(labels[row]) ?? { row, values: values.slice() };
      firsts.set(labels[row], first);
      const gap = values.reduce(
        (most, value, column) => Math.max(most, Math.abs(value - first.values[column])),
        0,
      );
      // Rows of no weight may lie anywhere.
      if (gap === 0 || gap * gap > 0) continue;
      const message = phrase`${{ row }} differs from ${{ row: first.row }} by only ${gap}, below the supported range: a distance must be at least 1e-150. Rescale the columns.`;
      throw new KMeansError('invalid-data', message, { row });
    }
  }
}

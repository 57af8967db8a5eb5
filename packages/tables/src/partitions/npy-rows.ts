// Ranges of a .npy file's rows.
import { openNpyFile } from '../read/npy';
import type { Source } from '../read/source';
import type { RowReader } from './row-file';

const BLOCK_VALUES = 2 ** 19;

export async function npyRows(source: Source): Promise<RowReader> {
  const { rows, cols, fitsFloat32, readRows } = await openNpyFile(source);
  const blockRows = Math.ceil(BLOCK_VALUES / cols);
  const part = { name: source.name, header: new Array<string>(cols).fill(''), decimals: [], notes: [] };
  return {
    rows,
    width: cols,
    grain: 1,
    fitsFloat32: () => fitsFloat32,
    readRows,
    async *blocks(start, end) {
      const scratch = new Float64Array(Math.min(blockRows, end - start) * cols);
      for (let first = start; first < end; first += blockRows) {
        const expectedRows = Math.min(blockRows, end - first);
        const numbers = scratch.subarray(0, expectedRows * cols);
        await readRows(first, numbers);
        yield {
          ...part,
          expectedRows,
          batches: () => [{ numbers, place: (row) => `row ${first + row + 1}` }],
        };
      }
    },
  };
}

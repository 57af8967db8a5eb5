// A range of a file's rows as points.
import type { DenseMatrix } from '@kmeans-kit/core';
import { applySteps } from '../model';
import type { EncodedTable } from '../prepare/prepared';
import { buildTable } from '../read/read-table';
import { columnNames } from '../table-builder';
import type { Part, Table } from '../table';
import type { FeatureStep, ReadRecipe } from './recipes';
import type { RowFile } from './row-file';

/** A part with no rows. Put first among others, it sets the order of their columns. */
export function headerPart(name: string, header: readonly string[]): Part {
  return { name, header, decimals: [], expectedRows: 0, notes: [], batches: () => [] };
}

export function encodeBlock(table: Table, steps: readonly FeatureStep[]): EncodedTable {
  const numberSteps = steps.map((step) => ({ ...step, type: 'number' as const, fill: NaN }));
  return applySteps({ steps: numberSteps, missing: 'error' }, table, { inPlace: true });
}

function takesRowsAsTheyAre({ width }: RowFile, steps: readonly FeatureStep[]): boolean {
  const names = columnNames(new Array<string>(width).fill(''));
  return (
    steps.length === width &&
    steps.every(({ column, offset, scale }, col) => column === names[col] && offset === 0 && scale === 1)
  );
}

export async function readFeatures(
  file: RowFile,
  { steps, float32 }: ReadRecipe,
  start: number,
  end: number,
): Promise<DenseMatrix> {
  if (!(start < end && end <= file.rows))
    throw new RangeError(`${file.path} has no rows ${start} to ${end}.`);
  const [rows, cols] = [end - start, steps.length];
  const data = new (float32 ? Float32Array : Float64Array)(rows * cols);
  if (file.readRows && takesRowsAsTheyAre(file, steps)) await file.readRows(start, data);
  else {
    let at = 0;
    for await (const block of file.blocks(start, end)) {
      const { matrix } = encodeBlock(await buildTable([block]), steps);
      data.set(matrix.data, at);
      at += block.expectedRows * cols;
    }
  }
  return { data, rows, cols };
}

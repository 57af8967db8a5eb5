// All that is done to a range of a file, on a worker or in this process.
import { access, constants } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { DenseMatrix } from '@kmeans-kit/core';
import type { PartitionFiles } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { encode } from '../encode/encode';
import { fileError } from '../files/file-source';
import { laidOut, type Recipe } from '../plan/steps';
import { tableBatches } from '../table/read-table';
import type { Table } from '../table/table';
import type { range as rangeSchema } from './messages';
import { passes } from './passes';
import { openRowFile, type RowFile } from './row-files';

export type RangeRequest = z.output<typeof rangeSchema>;

export async function* batchesIn(
  file: RowFile,
  { start, end, first, layout }: RangeRequest,
  keepsText = false,
): AsyncGenerator<Table> {
  yield* tableBatches([await file.open(start, end, {})], {
    name: file.path,
    layout: { ...layout, vectors: layout.vectors?.map((name) => name ?? undefined), decimals: [] },
    first,
    keepsText,
  });
}

/** Reads the points of some batches by their numbers. Ranges that are asked for in order take one pass in all. */
export function pointReader(
  open: () => AsyncIterator<Table>,
  recipe: Recipe,
  float32: boolean,
): (start: number, end: number) => Promise<DenseMatrix> {
  const [, cols] = laidOut(recipe.steps);
  let batches: AsyncIterator<Table> | undefined;
  let held: Float64Array = new Float64Array(0);
  let from = 0;
  let queue: Promise<DenseMatrix> | undefined;
  async function read(start: number, end: number): Promise<DenseMatrix> {
    const data = new (float32 ? Float32Array : Float64Array)((end - start) * cols);
    if (!batches || start * cols < from) [batches, held, from] = [open(), new Float64Array(0), 0];
    for (;;) {
      const skipped = Math.max(0, start * cols - from);
      if (skipped < held.length)
        data.set(held.subarray(skipped, end * cols - from), from + skipped - start * cols);
      if (from + held.length >= end * cols) return { data, rows: end - start, cols };
      from += held.length;
      const next = await batches.next();
      if (next.done) throw new RangeError(`There are no rows ${start} to ${end}.`);
      held = encode(next.value, recipe, true).matrix.data;
    }
  }
  return (start, end) => (queue = Promise.allSettled([queue]).then(() => read(start, end)));
}

/** Reads .npy and Parquet partitions, measures their columns, and writes their rows with their labels. */
export const partitionFiles: PartitionFiles = {
  async read(path, unchecked, start, end) {
    const { range, recipe, float32, skips } = z.parse((await import('./messages')).readRequest, unchecked);
    const file = await openRowFile(path, range);
    if (skips) return pointReader(() => batchesIn(file, range), recipe, float32)(start, end);
    if (!(start < end && end <= file.rows)) throw new RangeError(`${path} has no rows ${start} to ${end}.`);
    const { steps } = recipe;
    const isAsStored = steps.every(
      (step, col) =>
        step.type === 'number' &&
        step.column === `column${col + 1}` &&
        step.log === undefined &&
        step.offset === 0 &&
        step.scale === 1,
    );
    if (!file.readRows || !isAsStored || steps.length !== file.width || recipe.missing !== 'error') {
      return pointReader(() => batchesIn(file, { ...range, start, end }), recipe, float32)(0, end - start);
    }
    const data = new (float32 ? Float32Array : Float64Array)((end - start) * file.width);
    await file.readRows(start, data);
    return { data, rows: end - start, cols: file.width };
  },
  async run({ input, output = '', recipe: unchecked }) {
    const asked = z.parse((await import('./messages')).task, unchecked);
    if (asked.pass === 'try-output')
      return access(dirname(output), constants.W_OK).catch((error) =>
        Promise.reject(fileError('write', output, error)),
      );
    const { pass, range, request } = asked;
    const batches = batchesIn(
      await openRowFile(input, range),
      range,
      pass === 'label' || pass === 'examples',
    );
    return passes[pass](batches, request as never, output);
  },
};

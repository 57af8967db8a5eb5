// Sparse files on the command line, as batches of prepared rows.
import type { KMeansModel, SparseMatrix, TensorBackend } from '@kmeans-kit/core';
import { checkCentroidValues } from '@kmeans-kit/core/internal';
import * as tables from '@kmeans-kit/tables';
import { spooled } from '@kmeans-kit/tables/node';
import type { TableFlags } from './flags';
import { usageError, worded } from './notices';
import { warn } from './terminal';

const TABLE_FLAGS =
  'columns exclude categorical describe na weights missing scale delimiter decimal header skip sheet checkpoint';

/** Each batch also costs a pass over the centroids, so it is at least as large as they are. */
const BATCH_SIZE = 2 ** 20;

export interface SparseFile extends tables.SparseReadOptions {
  source: tables.Source;
}

/** The sparse format of the files, by --format or by their names, if they have one. */
export function sparseFormat(
  names: readonly string[],
  { format }: TableFlags,
): tables.SparseFormat | undefined {
  return format === undefined
    ? names.map(tables.sparseFormatOf).find(Boolean)
    : tables.sparseFormats.find((name) => name === (format as string));
}

/** Nothing, if the sources are tables. */
export function sparseFile(sources: readonly tables.Source[], flags: TableFlags): SparseFile | undefined {
  const format = sparseFormat(
    sources.map(({ name }) => name),
    flags,
  );
  if (!format) return undefined;
  if (sources.length > 1) throw usageError('A sparse file must be the only input.');
  const [senseless] =
    Object.entries(flags).find(
      ([flag, value]) => TABLE_FLAGS.split(' ').includes(flag) && value !== 'none',
    ) ?? [];
  if (senseless) throw usageError(`--${senseless} is for tables, and does not go with a sparse file.`);
  return { source: sources[0], format, encoding: flags.encoding };
}

/** An svmlight file has no width of its own, and gets at least `cols`. */
export async function* sparseRowBatches(
  file: SparseFile,
  { metric, cols = 0 }: Pick<TableFlags, 'metric'> & { cols?: number },
  backend: TensorBackend,
  batchSize: number,
): AsyncGenerator<tables.PreparedRows> {
  const [{ name }, isMtx] = [file.source, file.format === 'mtx'];
  for await (const batch of tables.sparseBatches(file.source, file, Math.max(BATCH_SIZE, batchSize))) {
    if (!isMtx) batch.data.cols = Math.max(batch.data.cols, cols);
    yield tables.sparseRows({ ...batch, name, base: Number(isMtx) }, metric, backend);
  }
}

/** The batches, and at their end a note of the rows that were left out. */
export async function* noting(
  batches: AsyncIterable<tables.PreparedRows>,
): AsyncGenerator<tables.PreparedRows> {
  let zeros = 0;
  for await (const rows of batches) {
    zeros += rows.plan.dropped;
    yield rows;
  }
  warn(...worded(tables.gapNotices('error', { gappy: 0, zeros, columns: [] }).notices));
}

/** The file in a form that can be read twice: for its width, or to find out if its rows are in order. */
export async function rereadable(file: SparseFile): Promise<SparseFile> {
  return { ...file, source: await spooled(file.source) };
}

/** The width of an svmlight file, which takes a pass over it. Any other states its own. */
export async function widthOf(file: SparseFile): Promise<number> {
  let cols = 0;
  if (file.format === 'svmlight')
    for await (const { data } of tables.sparseBatches(file.source, file, BATCH_SIZE)) cols = data.cols;
  return cols;
}

/** In a column of an svmlight file that the fit never saw, every centroid is 0. */
export function widened(model: KMeansModel, cols: number): KMeansModel {
  const added = cols - model.centroids[0].length;
  if (added <= 0) return model;
  checkCentroidValues(model.centroids.length, cols);
  const unseen = new Array<number>(added).fill(0);
  return { ...model, centroids: model.centroids.map((centroid) => centroid.concat(unseen)) };
}

/** Puts the length of each row's values past `cols` in one column. Against centroids of 0, no distance changes. */
export function foldUnseen(matrix: SparseMatrix, cols: number): void {
  const { data, indices, indptr, rows } = matrix;
  if (matrix.cols <= cols) return;
  const sums = new Map<number, number>();
  for (let row = 0; row < rows; row++, sums.clear()) {
    let last = -1;
    for (let at = indptr[row]; at < indptr[row + 1]; at++) {
      if (indices[at] < cols) continue;
      sums.set(indices[at], (sums.get(indices[at]) ?? 0) + data[at]);
      [data[at], indices[at], last] = [0, cols, at];
    }
    for (const sum of sums.values()) data[last] = Math.hypot(data[last], sum);
  }
  matrix.cols = cols + 1;
}

// A sparse file as prepared rows. It has no named columns, so its plan has no steps.
import { type KMeansModel, nearest, type SparseData, type TensorBackend } from '@kmeans-kit/core';
import { Ranking } from '@kmeans-kit/core/internal';
import { gapNotices } from '../encode/counts';
import { encode } from '../encode/encode';
import { dataError } from '../errors';
import { notice, withNotes } from '../notices';
import type { Plan } from '../plan/plan';
import { plainSteps } from '../plan/steps';
import { type PreparedRows, rowsOf } from '../prepared-rows';
import type { NumberBatch } from '../source/part';
import { buildTable } from '../table/read-table';

const TOP_COLUMNS = 8;
const MOST_SHOWN = 24;
const BLOCK_ROWS = 10_000;

export interface SparseInput {
  name: string;
  data: SparseData;
  /** The number that the file gives its first column. */
  base: number;
}

/** The columns in which a centroid is highest. */
function highest(centroid: readonly number[]): number[] {
  const top = new Ranking(TOP_COLUMNS);
  centroid.forEach((value, column) => top.offer(column, 0, value));
  return top.best().map(({ row: column }) => column);
}

/** The rows that are not all zeros, if some are. */
function withDirection({ data, indices, indptr, rows, cols }: SparseData): {
  kept?: Int32Array;
  data?: SparseData;
} {
  const entries = Int32Array.from({ length: data.length }, (_, at) => at);
  const nonZero = (row: number): Int32Array =>
    entries.subarray(indptr[row], indptr[row + 1]).filter((at) => data[at] !== 0);
  const kept = Int32Array.from({ length: rows }, (_, row) => row).filter((row) => nonZero(row).length > 0);
  if (kept.length === rows) return {};
  const [used, ends] = [entries.filter((at) => data[at] !== 0), new Int32Array(kept.length + 1)];
  kept.forEach((row, at) => (ends[at + 1] = ends[at] + nonZero(row).length));
  return {
    kept,
    data: {
      data: Float64Array.from(used, (at) => data[at]),
      indices: used.map((at) => indices[at]),
      indptr: ends,
      rows: kept.length,
      cols,
    },
  };
}

export function sparseRows(
  { name, data: all, base }: SparseInput,
  metric: Plan['metric'],
  backend: TensorBackend,
): PreparedRows {
  const { rows, cols } = all;
  const { kept, data = all } = metric === 'cosine' ? withDirection(all) : {};
  if (data.rows === 0) throw dataError(`Every row of ${name} is all zeros, and so has no direction.`);
  const features = Array.from({ length: cols }, (_, column) => String(column + base));
  const { notices, ...gaps } = gapNotices('error', { gappy: 0, zeros: rows - data.rows, columns: [] });
  const plan: Plan = {
    steps: [],
    missing: 'error',
    metric,
    features,
    scaled: false,
    skewed: [],
    setAside: [],
    ...gaps,
    dropped: rows - data.rows,
    ...withNotes(notices),
  };

  /** The rows as a table of their numbers, from 1, and a few of their columns. */
  async function asTable(shown: number[]): Promise<PreparedRows> {
    const [names, places] = [
      shown.map((column) => features[column]),
      new Map(shown.map((column, at) => [column, at + 1])),
    ];
    const width = shown.length + 1;
    function* batches(): Generator<NumberBatch> {
      for (let first = 0; first < rows; first += BLOCK_ROWS) {
        const numbers = new Float64Array(Math.min(BLOCK_ROWS, rows - first) * width);
        for (let row = first, start = 0; start < numbers.length; start += width) {
          for (let at = all.indptr[row]; at < all.indptr[row + 1]; at++)
            numbers[start + (places.get(all.indices[at]) ?? 0)] += all.data[at];
          numbers[start] = ++row;
        }
        yield { numbers, place: (row) => `row ${first + row + 1}` };
      }
    }
    const table = await buildTable([
      { name, header: ['row', ...names], decimals: [], expectedRows: rows, notices: [], batches },
    ]);
    const isKept = new Set(kept);
    const totals = kept
      ? Array.from({ length: rows }, (_, row) => row).filter((row) => !isKept.has(row))
      : [];
    const cut = notice(
      'narrowed',
      `The charts show the ${shown.length} columns in which the centroids are highest.`,
      { columns: names },
    );
    const own = {
      ...plan,
      steps: plainSteps(names),
      features: names,
      metric: undefined,
      notices: [...notices, cut],
    };
    return rowsOf({ ...encode({ ...table, totals }, own), ...own });
  }
  const distancesOf = async (model: KMeansModel): Promise<Float64Array> =>
    (await nearest(model, data, { count: 1, backend })).distances;
  const refuse = (): never => {
    throw new TypeError('Sparse rows have no gaps, and are shown narrowed.');
  };

  return {
    ...{ name, data, first: 0, rows, kept, notices: [], columns: ['row'], plan },
    ...{ tally: refuse, examples: refuse, filledFrom: refuse },
    profile: async ({ model, sizes }) => ({
      measures: [],
      clusters: model.centroids.map((centre, at) => ({
        size: sizes[at],
        centre,
        figures: [],
        scores: [],
        traits: highest(centre).map((column) => features[column]),
      })),
    }),
    async narrowed(result) {
      const tops = result.centroids.map(highest);
      const inTurn = Array.from({ length: TOP_COLUMNS }, (_, rank) => tops.flatMap((top) => top[rank] ?? []));
      const shown = [...new Set([...inTurn.flat(), 0])].slice(0, MOST_SHOWN);
      const centroids = result.centroids.map((centroid) => shown.map((column) => centroid[column]));
      return [
        await asTable(shown),
        { ...result, centroids, ...{ distances: await distancesOf(result.model) } },
      ];
    },
    async *csv(labelling, options) {
      yield* (await asTable([])).csv(
        { ...labelling, distances: await distancesOf(labelling.model) },
        options,
      );
    },
  };
}

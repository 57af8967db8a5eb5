// A sparse file as prepared rows. It has no named columns, so its plan has no steps.
import { type KMeansModel, nearest, type SparseMatrix, type TensorBackend } from '@kmeans-kit/core';
import { pickSparseRows, Ranking } from '@kmeans-kit/core/internal';
import { gapNotices } from '../encode/counts';
import { encode } from '../encode/encode';
import { notice, withNotes } from '../notices';
import type { Plan } from '../plan/plan';
import { plainSteps } from '../plan/steps';
import { type PreparedRows, rowsOf } from '../prepared-rows';
import type { NumberBatch } from '../source/part';
import { buildTable } from '../table/read-table';
import type { SparseBatch } from './entries';

const TOP_COLUMNS = 8;
const MOST_SHOWN = 24;
const BLOCK_ROWS = 10_000;

export interface SparseInput extends SparseBatch {
  name: string;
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
function withDirection({ data, indptr, rows }: SparseMatrix): Int32Array | undefined {
  const kept = new Int32Array(rows)
    .map((_, row) => row)
    .filter((row) => data.subarray(indptr[row], indptr[row + 1]).some((value) => value !== 0));
  return kept.length < rows ? kept : undefined;
}

export function sparseRows(
  { name, data: all, first, base }: SparseInput,
  metric: Plan['metric'],
  backend: TensorBackend,
): PreparedRows {
  const { rows, cols } = all;
  const kept = metric === 'cosine' ? withDirection(all) : undefined;
  const data = kept ? pickSparseRows(all, kept) : all;
  const nameOf = (column: number): string => String(column + base);
  const { notices, ...gaps } = gapNotices('error', { gappy: 0, zeros: rows - data.rows, columns: [] });
  const unnamed: Omit<Plan, 'features'> = {
    steps: [],
    missing: 'error',
    metric,
    scaled: false,
    skewed: [],
    setAside: [],
    ...gaps,
    dropped: rows - data.rows,
    ...withNotes(notices),
  };
  let features: string[] | undefined;
  const plan: Plan = {
    ...unnamed,
    // Hashed columns are millions, and neither a refusal nor a batch's labels should wait for their names.
    get features() {
      return (features ??= Array.from({ length: cols }, (_, column) => nameOf(column)));
    },
  };

  /** The rows as a table of their numbers, from 1, and a few of their columns. */
  async function asTable(shown: number[]): Promise<PreparedRows> {
    const [names, places] = [shown.map(nameOf), new Map(shown.map((column, at) => [column, at + 1]))];
    const width = shown.length + 1;
    function* batches(): Generator<NumberBatch> {
      for (let from = 0; from < rows; from += BLOCK_ROWS) {
        const numbers = new Float64Array(Math.min(BLOCK_ROWS, rows - from) * width);
        for (let row = from, start = 0; start < numbers.length; start += width) {
          for (let at = all.indptr[row]; at < all.indptr[row + 1]; at++)
            numbers[start + (places.get(all.indices[at]) ?? 0)] += all.data[at];
          numbers[start] = first + ++row;
        }
        yield { numbers, place: (row) => `row ${first + from + row + 1}` };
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
      ...unnamed,
      steps: plainSteps(names),
      features: names,
      metric: undefined,
      notices: [...notices, cut],
    };
    return rowsOf({ ...encode({ ...table, first, totals }, own), ...own });
  }
  const distancesOf = async (model: KMeansModel): Promise<Float64Array> =>
    data.rows > 0 ? (await nearest(model, data, { count: 1, backend })).distances : new Float64Array(0);
  const refuse = (): never => {
    throw new TypeError('Sparse rows have no gaps, and are shown narrowed.');
  };

  return {
    ...{ name, data, first, rows, kept, notices: [], columns: ['row'], plan },
    ...{ tally: refuse, examples: refuse, filledFrom: refuse },
    profile: async ({ model, sizes }) => ({
      measures: [],
      clusters: model.centroids.map((centre, at) => ({
        size: sizes[at],
        centre,
        figures: [],
        scores: [],
        traits: highest(centre).map(nameOf),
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

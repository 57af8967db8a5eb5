// A sparse file as prepared rows. It has no named columns, so its plan has no steps.
import { type KMeansModel, type SparseData, type TensorBackend, transform } from '@kmeans-kit/core';
import { Ranking } from '@kmeans-kit/core/internal';
import { labelledCsv } from '../answer/labelled-csv';
import { optionError } from '../errors';
import type { PreparedRows } from '../prepared-rows';
import { buildTable } from '../table/read-table';

const TOP_COLUMNS = 8;
const BLOCK_ROWS = 10_000;

/** `base` is the number that the file gives its first column. */
export function sparseRows(
  name: string,
  data: SparseData,
  base: number,
  backend: TensorBackend,
): PreparedRows {
  const { rows, cols } = data;
  const features = Array.from({ length: cols }, (_, column) => String(column + base));
  function highestColumns(centroid: number[]): string[] {
    const top = new Ranking(TOP_COLUMNS);
    centroid.forEach((value, column) => top.offer(column, 0, value));
    return top.best().map(({ row: column }) => features[column]);
  }
  function* batches(): Generator<{ numbers: Float64Array; place(): string }> {
    for (let first = 0; first < rows; first += BLOCK_ROWS) {
      yield {
        numbers: new Float64Array(Math.min(BLOCK_ROWS, rows - first)).map((_, at) => first + at + 1),
        place: () => '',
      };
    }
  }
  const distancesOf = async (model: KMeansModel): Promise<Float64Array> =>
    Float64Array.from(await transform(model, data, { backend }), (row) => Math.min(...row));
  return {
    ...{ name, data, first: 0, rows, kept: undefined, notices: [], columns: ['row'] },
    plan: {
      steps: [],
      missing: 'error',
      features,
      scaled: false,
      setAside: [],
      filled: [],
      dropped: 0,
      notices: [],
      notes: [],
    },
    profile: async ({ model, sizes }) => ({
      clusters: model.centroids.map((centre, at) => ({
        size: sizes[at],
        centre,
        traits: highestColumns(centre),
      })),
    }),
    examples: () => Promise.reject(optionError('A sparse file has no cells to show.')),
    async *csv(labelling, options) {
      const table = await buildTable([
        { name, header: ['row'], decimals: [], expectedRows: rows, notices: [], batches },
      ]);
      const matrix = { data: table.numbers, rows, cols: 1 };
      yield* labelledCsv(
        { table, matrix, kept: undefined },
        { ...labelling, distances: await distancesOf(labelling.model) },
        options,
      );
    },
  };
}

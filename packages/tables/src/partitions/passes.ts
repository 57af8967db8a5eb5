// The passes over a run of batches. They are the same in this process and on a worker.
import type { Labelling } from '../answer/distances';
import { examples, type Examples } from '../answer/examples';
import { labelledCsv } from '../answer/labelled-csv';
import { type Clustered, tally, type Tally } from '../answer/tally';
import { encode, type Encoded } from '../encode/encode';
import { writeWhole } from '../files/write-whole';
import type { Recipe } from '../plan/steps';
import { survey, type SurveyRequest } from '../stats/survey';
import { mergeStats, type TableStats } from '../stats/table-stats';
import { columnNames } from '../table/columns';
import type { Table } from '../table/table';

type Batches = AsyncIterable<Table>;

export interface Surveyed {
  stats: TableStats;
  /** The names of the columns as they are written. */
  columns: string[];
  /** Runs of the rows that were not kept, and of the weights of the others. */
  leftOut: Int32Array[];
  weights: Float64Array[];
}

/** A fit's labels for the rows of some batches. */
export interface LabelRequest extends Clustered, Labelling {
  recipe: Recipe;
  delimiter?: ',' | ';' | '\t';
  withHeader?: boolean;
}

async function* labelled(batches: Batches, request: LabelRequest): AsyncGenerator<[Encoded, LabelRequest]> {
  let done = 0;
  for await (const table of batches) {
    const encoded = encode(table, request.recipe, true);
    yield [encoded, { ...request, labels: request.labels.subarray(done, (done += encoded.matrix.rows)) }];
  }
}

export async function* csvOf(batches: Batches, request: LabelRequest): AsyncGenerator<string> {
  let { withHeader } = request;
  for await (const [encoded, own] of labelled(batches, request)) {
    yield* labelledCsv(encoded, own, { delimiter: request.delimiter, withHeader });
    withHeader = false;
  }
}

function gathering<T>(add: (encoded: Encoded, own: LabelRequest, earlier?: T) => T | Promise<T>) {
  return async (batches: Batches, request: LabelRequest): Promise<T> => {
    let found: T | undefined;
    for await (const [encoded, own] of labelled(batches, request)) found = await add(encoded, own, found);
    return found as T;
  };
}

export const passes = {
  async survey(batches: Batches, request: SurveyRequest): Promise<Surveyed> {
    const found: Omit<Surveyed, 'stats'> & { stats?: TableStats } = { columns: [], leftOut: [], weights: [] };
    for await (const table of batches) {
      const { stats, kept, weights } = survey(table, request, found.stats?.sample.least);
      found.stats = found.stats ? mergeStats(found.stats, stats) : stats;
      if (found.columns.length === 0) found.columns = columnNames(table.layout.header);
      if (weights) found.weights.push(weights);
      let next = 0;
      const rows = new Int32Array(kept ? table.rows : 0).map((_, row) => table.first + row);
      if (kept) found.leftOut.push(rows.filter((_, row) => kept[next] !== row || !++next));
    }
    return found as Surveyed;
  },
  tally: gathering<Tally>(tally),
  examples: gathering<Examples>(examples),
  label: (batches: Batches, request: LabelRequest, output = ''): Promise<void> =>
    writeWhole(output, csvOf(batches, request)),
};

export type Pass = keyof typeof passes;
export type Request<P extends Pass> = Parameters<(typeof passes)[P]>[1];
export type Answer<P extends Pass> = Awaited<ReturnType<(typeof passes)[P]>>;

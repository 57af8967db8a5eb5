// Feeds a stream's fit with the batches of some files, and keeps a sample of their rows.
import {
  type Batch,
  KMeansError,
  type KMeansModel,
  predict,
  type StreamResult,
  type TensorBackend,
} from '@kmeans-kit/core';
import * as tables from '@kmeans-kit/tables';
import type { TableFlags } from './flags';
import { encodedBatches } from './input';
import { inFileTerms } from './notices';

type Recipe = tables.Recipe & Partial<tables.Plan>;

export interface Streamed {
  name: string;
  recipe: Recipe;
  result: StreamResult;
  /** How a sample of the rows lies around a model's centroids. */
  residualsOf(model: KMeansModel): Promise<tables.Residuals | undefined>;
}

/** Refuses a batch in which a column varies, if it was set aside because it did not in the first. */
function checkStillFlat(
  { table }: tables.Encoded,
  { setAside = [] }: Recipe,
  seen: Map<string, string>,
): void {
  const names = setAside.flatMap(({ column, reason }) =>
    reason === 'constant' || reason === 'empty' ? column : [],
  );
  for (const col of tables.lookUp(table.columns, names).found) {
    const { name, levels } = table.columns[col];
    const { count, min, max } = tables.summariseColumn(
      { data: table.numbers, cols: table.columns.length },
      col,
      0,
      table.rows,
    );
    for (const value of [...(count > 0 ? [min, max] : []), ...levels].map((cell) =>
      String(cell).toLowerCase(),
    )) {
      if (value === (seen.get(name) ?? value)) seen.set(name, value);
      else
        throw new KMeansError(
          'invalid-data',
          `${table.name}: ${JSON.stringify(name)} did not vary in the first rows, from which the features of a pipe are chosen, but it does later. Name it in --columns or --exclude, or use a file.`,
        );
    }
  }
}

export async function fitBatches(
  sources: tables.Source[],
  flags: TableFlags,
  backend: TensorBackend,
  recipeFor: (first: tables.Table) => Recipe,
  fit: (batches: AsyncIterable<Batch>) => Promise<StreamResult>,
): Promise<Streamed> {
  let recipe!: Recipe;
  let current!: tables.EncodedRows;
  let sample: tables.Sample | undefined;
  const seen = new Map<string, string>();
  async function* batches(): AsyncGenerator<Batch> {
    for await (const encoded of encodedBatches(sources, flags, (table) => (recipe = recipeFor(table)))) {
      const { matrix, weights, table } = encoded;
      current = tables.encodedRows(encoded);
      if (sources.some(({ isPipe }) => isPipe)) checkStillFlat(encoded, recipe, seen);
      if (!recipe.donors) tables.borrowAmong(encoded, recipe);
      sample = tables.addToSample(sample, matrix, table.first);
      yield weights ? { data: matrix, weights } : matrix;
    }
  }
  const result = await fit(batches()).catch((error) => inFileTerms(error, current));
  async function residualsOf(model: KMeansModel): Promise<tables.Residuals | undefined> {
    if (!sample?.rows) return undefined;
    const matrix = { data: sample.data, rows: sample.rows, cols: sample.cols };
    return tables.addResiduals(
      undefined,
      { matrix },
      { model, labels: await predict(model, matrix, { backend: backend.local ?? backend }) },
    );
  }
  return { name: current.name, recipe, result, residualsOf };
}

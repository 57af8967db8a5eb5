// Feeds a stream's fit with the batches of some files, and keeps a sample of their rows.
import {
  type Batch,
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
  async function* batches(): AsyncGenerator<Batch> {
    for await (const encoded of encodedBatches(sources, flags, (table) => (recipe = recipeFor(table)))) {
      const { matrix, weights, table } = encoded;
      current = tables.encodedRows(encoded);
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

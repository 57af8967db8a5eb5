// The one way in which prepared rows are fitted: with K given, or chosen.
import { kmeans, type KMeansOptions, type KMeansResult } from '@kmeans-kit/core';
import { bestOf, chooseK, type ChooseKOptions, type ChooseKResult } from '@kmeans-kit/model-selection';
import type { PreparedTable } from './prepare-table';
import { type PreparedRows, rowsOf } from './prepared-rows';

export interface FitTableOptions
  extends Omit<KMeansOptions, 'k' | 'weights'>, Pick<ChooseKOptions, 'kMin' | 'kMax' | 'method'> {
  /** Without it, `chooseK` picks it, from `kMin` up, which here is 2 by default. */
  k?: number;
  /** Keep the best of this many runs. */
  restarts?: number;
}

export interface TableFit extends KMeansResult {
  /** The answer of `chooseK`, if K was not given. */
  choice?: Omit<ChooseKResult, 'clustering'>;
}

/**
 * Clusters a prepared table, with its weights.
 *
 * @example
 * const result = await fitTable(prepareTable(await readTable(file)));
 * console.log(result.k, result.choice?.summary);
 */
export async function fitTable(
  prepared: PreparedTable | PreparedRows,
  options: FitTableOptions,
): Promise<TableFit> {
  const { data, weights, kept, rows } = 'matrix' in prepared ? rowsOf(prepared) : prepared;
  const { k, kMin = Math.min(2, kept?.length ?? rows), kMax, method, restarts, ...own } = options;
  const fitWith = (k: number): Promise<KMeansResult> =>
    restarts === undefined
      ? kmeans(data, { ...own, weights, k })
      : bestOf(data, { ...own, weights, k, restarts });
  if (k !== undefined) return fitWith(k);
  const { init, algorithm, minSize, maxSize, ...shared } = own;
  const { clustering, ...choice } = await chooseK(data, { ...shared, weights, kMin, kMax, method });
  const isPlain = (restarts ?? init ?? algorithm ?? minSize ?? maxSize) === undefined;
  return { ...(isPlain ? clustering : await fitWith(choice.k)), choice };
}

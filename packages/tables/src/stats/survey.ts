// One batch's share of the first pass over a table.
import { locate } from '../encode/locate';
import type { PrepareOptions } from '../plan/options';
import type { Recipe } from '../plan/steps';
import { columnFinder } from '../table/columns';
import { keepRows, weightsOf } from '../table/rows';
import type { Table } from '../table/table';
import { type KeptRows, summarise, type TableStats } from './table-stats';

export interface SurveyRequest extends Pick<PrepareOptions, 'categorical' | 'weights'> {
  /** Once there is one, only the rows that it keeps count. */
  recipe?: Recipe;
}

function keptBy(table: Table, { recipe, weights }: SurveyRequest): KeptRows {
  if (recipe) return locate(table, recipe);
  const kept = keepRows(table);
  const col = weights === undefined ? undefined : columnFinder(table.columns)(weights);
  // What becomes of a row without a weight is for the plan to say.
  return { kept, weights: col === undefined ? undefined : weightsOf(table, col, kept, 0) };
}

/** `least` is the level of the sample of the batches before. */
export function survey(
  table: Table,
  request: SurveyRequest,
  least?: number,
): KeptRows & { stats: TableStats } {
  const { kept, weights } = keptBy(table, request);
  return { kept, weights, stats: summarise(table, { kept, weights }, request.categorical, least) };
}

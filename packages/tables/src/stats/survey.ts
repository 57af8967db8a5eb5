// One batch's share of the first pass over a table.
import { locate } from '../encode/locate';
import type { PrepareOptions } from '../plan/options';
import type { Recipe } from '../plan/steps';
import { columnFinder } from '../table/columns';
import { withGaps } from '../table/named-gaps';
import { keepRows, weightsOf } from '../table/rows';
import type { Table } from '../table/table';
import { type KeptRows, summarise, type TableStats } from './table-stats';

export interface SurveyRequest extends Pick<PrepareOptions, 'weights' | 'na'> {
  /** The columns whose categories are wanted. */
  categories?: readonly string[];
  /** Once there is one, only the rows that it keeps count. */
  recipe?: Recipe;
}

export function surveyFor({
  categorical = [],
  describe = [],
  kinds = {},
  weights,
  na,
}: PrepareOptions): SurveyRequest {
  return {
    categories: [
      ...categorical,
      ...describe,
      ...Object.keys(kinds).filter((name) => kinds[name] === 'category'),
    ],
    weights,
    na,
  };
}

function keptBy(table: Table, { recipe, weights }: SurveyRequest): KeptRows {
  if (recipe) return locate(table, recipe);
  const kept = keepRows(table);
  const col = weights === undefined ? undefined : columnFinder(table.columns)(weights);
  // What becomes of a row without a weight is for the plan to say.
  return {
    kept,
    gappy: 0,
    zeros: 0,
    weights: col === undefined ? undefined : weightsOf(table, col, kept, 0),
  };
}

/** `least` is the level of the sample of the batches before. */
export function survey(
  given: Table,
  request: SurveyRequest,
  least?: number,
): KeptRows & { stats: TableStats } {
  const table = withGaps(given, request.na);
  const rows = keptBy(table, request);
  return { ...rows, stats: summarise(table, rows, request.categories, least) };
}

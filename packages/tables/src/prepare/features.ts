// The columns that a fit uses, or the reason why it cannot go ahead.
import { quoted } from '../cells';
import { dataError } from '../errors';
import type { Table } from '../table';
import type { PrepareOptions } from './options';
import { joined, type PreparedTable } from './prepared';
import { judgeColumns, type ColumnVerdict } from './roles';

export interface Features extends Pick<PreparedTable, 'setAside' | 'notes'> {
  verdicts: ColumnVerdict[];
  /** The indices of the numeric and categorical features' columns. */
  featureCols: number[];
  weightCol: number | undefined;
}

export function chooseFeatures(table: Table, options: PrepareOptions): Features {
  const verdicts = judgeColumns(table, options);
  const problem = verdicts.find((verdict) => verdict.role !== 'aside' && verdict.problem)?.problem;
  if (problem) throw dataError(problem);
  const withRole = (...roles: ColumnVerdict['role'][]): number[] =>
    verdicts.flatMap(({ role }, col) => (roles.includes(role) ? col : []));
  const setAside = verdicts.flatMap(({ name, reason }) => (reason ? { column: name, reason } : []));
  const asideList = joined(setAside.map(({ column, reason }) => `${quoted(column)} (${reason})`));
  const featureCols = withRole('feature', 'categorical');
  if (featureCols.length === 0) {
    throw dataError(
      `${table.name} has no numeric column to cluster${asideList && `, only ${asideList}`}. ` +
        'Choose columns with --columns or --categorical, or check --delimiter.',
    );
  }
  const weightCol = withRole('weights').at(0);
  const notes = setAside.length > 0 ? [`Set aside ${asideList}.`] : [];
  if (weightCol !== undefined) notes.push(`Weighted the rows by ${quoted(verdicts[weightCol].name)}.`);
  return { verdicts, featureCols, weightCol, setAside, notes };
}

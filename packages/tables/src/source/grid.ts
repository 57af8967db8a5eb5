// A grid of cells held in memory: a sheet, or arrays of arrays.
import type { Cell } from '../cells';
import type { Part } from './part';
import { dataRows } from './body';
import { inferDecimals } from './decimals';
import { findLayout } from './header';
import type { ReadOptions } from './options';

const SAMPLE_ROWS = 100;

/** Opens rows of cells, which may have titles and a header on top. */
export function openGrid(name: string, rows: readonly (readonly Cell[])[], options: ReadOptions): Part {
  const { header, start, notices } = findLayout(
    name,
    rows.slice(0, (options.skip ?? 0) + SAMPLE_ROWS),
    options,
  );
  const body = dataRows(name, header, {
    cells: rows.slice(start),
    isLast: true,
    place: (row) => `row ${start + row + 1}`,
  });
  const head = body.cells.slice(0, SAMPLE_ROWS);
  const marks = inferDecimals({ name, header, head }, options.decimal);
  return {
    name,
    header,
    notices: [...notices, ...marks.notices],
    head,
    decimals: marks.decimals,
    expectedRows: body.cells.length,
    batches: () => [body],
  };
}

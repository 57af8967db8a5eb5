// Sorts the rows under a header into data, rows that hold none, and rows that are broken.
import { phrase } from '@kmeans-kit/core';
import { cellText, counted, isBlank, type Cell } from '../cells';
import { dataError, option } from '../errors';
import { looksNumeric } from '../numbers';
import type { CellBatch } from './part';

// An order such as #1001 or a colour such as #a0f is no comment.
const REMARK =
  /^\s*(?:#(?![\w-]*\d|[a-f]+$|n\/a)|```|\(\d+ rows?\b|(?:sources?|notes?)\s*:|(?:report )?(?:generated|exported|printed|downloaded)\b|copyright\b|©)/i;

/** Keeps the data rows of a batch: not the blank ones, the remarks, or repeats of the header. */
export function dataRows(name: string, header: readonly string[], batch: CellBatch): CellBatch {
  const cols = header.length;
  const kept: number[] = [];
  batch.cells.forEach((row, index) => {
    const first = row[0];
    if (row.every(isBlank)) return;
    if (first === header[0] && !looksNumeric(first) && header.every((cell, col) => cell === row[col])) return;
    const isLone = cols > 1 && isBlank(row[1]) && row.slice(2).every(isBlank);
    if ((isLone || row.length !== cols) && REMARK.test(cellText(first))) return;
    if (row.length < cols || (row.length > cols && !row.slice(cols).every(isBlank))) {
      throw raggedError(`${name}, ${batch.place(index)}`, row, cols);
    }
    kept.push(index);
  });
  if (kept.length === batch.cells.length) return batch;
  return { ...batch, cells: kept.map((index) => batch.cells[index]), place: (row) => batch.place(kept[row]) };
}

function raggedError(place: string, row: readonly Cell[], cols: number): Error {
  const cause =
    row.length < cols
      ? 'The row is incomplete, or the file was cut short.'
      : phrase`Put quotes around a value that holds the separator, or name the separator with ${option('delimiter')}.`;
  return dataError(
    phrase`${place} has ${counted(row.length, 'field')}, but the table has ${counted(cols, 'column')}. ${cause}`,
  );
}

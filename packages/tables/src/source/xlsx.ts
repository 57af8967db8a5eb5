// Excel workbooks.
import { phrase } from '@kmeans-kit/core';
import readWorkbook from 'read-excel-file/universal';
import { type Cell, fold, isBlank, listed, quoted } from '../cells';
import { dataError, option } from '../errors';
import { notice } from '../notices';
import { looksNumeric } from '../numbers';
import type { Part } from './part';
import { openGrid } from './grid';
import type { ReadOptions } from './options';
import type { Source } from './source';
import { checkWorkbookSize } from './xlsx-size';
import { SLICE_ROWS, slicesOf } from './xlsx-slices';

interface Sheet {
  sheet: string;
  data: Cell[][];
}

async function readSheets(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<Sheet[]> {
  const sheets: Sheet[] = [];
  let first = 0;
  for (const slice of slicesOf(bytes, checkWorkbookSize(name, bytes))) {
    // A sheet that is only a chart comes with no data at all.
    const read = (await readWorkbook(slice.buffer, { trim: false })).filter(({ data }) => data);
    read.forEach(({ sheet, data }, at) => {
      const rows = (sheets[at] ??= { sheet, data: [] }).data;
      while (data.length > 0 && rows.length < first) rows.push([]);
      for (const row of data) rows.push(row);
    });
    first += SLICE_ROWS;
  }
  for (const { data } of sheets) {
    const width = data.reduce((most, { length }) => Math.max(most, length), 0);
    for (const row of data) while (row.length < width) row.push(null);
  }
  return sheets;
}

/** Opens the sheet that the options name, or else the first that holds a table of numbers. */
export async function openXlsx(source: Source, options: ReadOptions): Promise<Part> {
  const { name } = source;
  const bytes = await source.read(0, source.size);
  const workbook = await readSheets(name, bytes);
  const sheets = workbook.filter(({ data }) => data.some((row) => !row.every(isBlank)));
  const wanted = options.sheet;
  const hasNumbers = ({ data }: Sheet): boolean => data.filter((row) => row.some(looksNumeric)).length > 1;
  const chosen =
    wanted === undefined
      ? (sheets.find(hasNumbers) ?? sheets[0])
      : workbook.find(({ sheet }) => fold(sheet) === fold(wanted));
  const names = listed(workbook.map(({ sheet }) => sheet));
  if (!chosen) {
    throw dataError(
      wanted === undefined ? `${name} is empty.` : `${name} has no sheet ${quoted(wanted)}, only ${names}.`,
    );
  }
  const part = openGrid(name, chosen.data, options);
  if (wanted !== undefined || sheets.length === 1) return part;
  const text = phrase`read the sheet ${quoted(chosen.sheet)} of ${names}. Choose another with ${option('sheet')}.`;
  return { ...part, notices: [notice('chose-sheet', text, { sheet: chosen.sheet }, name), ...part.notices] };
}

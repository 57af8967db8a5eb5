// Excel workbooks.
import { phrase } from '@kmeans-kit/core';
import readWorkbook from 'read-excel-file/universal';
import { fold, isBlank, listed, quoted } from '../cells';
import { dataError, option } from '../errors';
import { notice } from '../notices';
import { looksNumeric } from '../numbers';
import type { Part } from './part';
import { openGrid } from './grid';
import type { ReadOptions } from './options';
import type { Source } from './source';
import { checkWorkbookSize } from './xlsx-size';

async function readSheets(
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
): ReturnType<typeof readWorkbook<number>> {
  checkWorkbookSize(name, bytes);
  return readWorkbook(bytes.buffer, { trim: false });
}

/** Opens the sheet that the options name, or else the first that holds a table of numbers. */
export async function openXlsx(source: Source, options: ReadOptions): Promise<Part> {
  const { name } = source;
  const bytes = await source.read(0, source.size);
  // A sheet that is only a chart comes with no data at all.
  const workbook = (await readSheets(name, bytes)).filter(({ data }) => data);
  const sheets = workbook.filter(({ data }) => data.some((row) => !row.every(isBlank)));
  const wanted = options.sheet;
  const hasNumbers = ({ data }: (typeof sheets)[number]): boolean =>
    data.filter((row) => row.some(looksNumeric)).length > 1;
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

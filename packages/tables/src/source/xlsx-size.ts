// A small workbook may unpack to any size, or span billions of empty cells, which the reader would all make.
import { counted } from '../cells';
import { sizeError } from '../errors';
import { checkHeap, limits } from '../limits';
import { unzip } from './zip';

/** The address of each cell that has content. */
const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>/]*>/g;

const HEAP_BYTES = { unpackedByte: 5, cell: 16 };

function cellsSpanned(sheet: Uint8Array): { rows: number; cells: number; corner: string } {
  let column = '';
  let row = '0';
  for (const [, letters, digits] of new TextDecoder().decode(sheet).matchAll(FILLED_CELL)) {
    if (letters.length > column.length || (letters.length === column.length && letters > column))
      column = letters;
    row = digits;
  }
  const cols = [...column].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0);
  return { rows: Number(row), cells: cols * Number(row), corner: column + row };
}

/** Refuses a workbook that is past the limits, and gives the rows of its tallest sheet. */
export function checkWorkbookSize(name: string, bytes: Uint8Array): number {
  let unpacked = 0;
  const sheets = unzip(bytes, (entry) => {
    unpacked += entry.originalSize;
    if (unpacked <= limits.unpackedBytes) return entry.name.includes('worksheets/');
    throw sizeError(`${name} unpacks to over the limit of 500 MiB. Save it as CSV.`);
  });
  const spans = sheets.map(cellsSpanned);
  let total = 0;
  for (const { cells, corner } of spans) {
    total += cells;
    if (total <= limits.workbookCells) continue;
    throw sizeError(
      `${name} has a sheet that reaches to ${corner}, past the limit of ${counted(limits.workbookCells, 'cell')}. ` +
        'Clear any stray cells, or save it as CSV.',
    );
  }
  checkHeap(name, HEAP_BYTES.unpackedByte * unpacked + HEAP_BYTES.cell * total, 'Save it as CSV.');
  return Math.max(0, ...spans.map(({ rows }) => rows));
}

// Cuts a tall workbook into short ones. The reader copies all its rows after each chunk of text, and halves the
// chunk whenever that is slow, so past some half a million rows it crawls and then overflows the stack.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

export const SLICE_ROWS = 2 ** 17;

/** A row's tag, up to its number or else that of its first cell. */
const ROW_START = /<(?:\w+:)?row\b[^]*?\br="[A-Z]*(\d+)"/g;
const ROW_NUMBER = /(<(?:\w+:)?(?:row|c) [^<>]*?\br="[A-Z]*)(\d+)/g;

/** Gives the sheet with only the rows of one slice, numbered from 1. */
function slicer(sheet: string): (slice: number) => string {
  const cuts: number[] = [];
  for (const { index, 1: row } of sheet.matchAll(ROW_START))
    while (cuts.length * SLICE_ROWS < Number(row)) cuts.push(index);
  const end = sheet.search(/<\/(?:\w+:)?sheetData>/);
  return (slice) => {
    if (cuts.length === 0) return sheet;
    const text = sheet.slice(cuts[slice] ?? end, cuts[slice + 1] ?? end);
    const renumbered = (row: string): string =>
      row.replace(
        ROW_NUMBER,
        (_, tag: string, number: string) => tag + (Number(number) - slice * SLICE_ROWS),
      );
    // A row at a time, since a replacement holds all its matches at once.
    const rows = slice === 0 ? text : text.split('row>').map(renumbered).join('row>');
    return sheet.slice(0, cuts[0]) + rows + sheet.slice(end);
  };
}

/** Workbooks that hold each `SLICE_ROWS` rows of every sheet in turn. `rows` is the height of the tallest. */
export function* slicesOf(
  workbook: Uint8Array<ArrayBuffer>,
  rows: number,
): Generator<Uint8Array<ArrayBuffer>> {
  if (rows <= SLICE_ROWS) return yield workbook;
  const files = unzipSync(workbook);
  const paths = Object.keys(files).filter((path) => path.includes('worksheets/'));
  const slicers = paths.map((path) => slicer(strFromU8(files[path])));
  for (let slice = 0; slice * SLICE_ROWS < rows; slice++) {
    paths.forEach((path, at) => (files[path] = strToU8(slicers[at](slice))));
    yield zipSync(files, { level: 0 }) as Uint8Array<ArrayBuffer>;
  }
}

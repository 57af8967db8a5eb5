// Vectors written as text, as pandas, NumPy and pgvector write them, spread over columns as lists are.
import { type Cell, isGap } from '../cells';
import type { Batch, CellBatch, Layout, Part } from '../source/part';

/** The layout of a table's first file. */
export interface TableLayout extends Layout {
  /** If some columns hold vectors as text: for each column, their length, or 0. */
  lengths?: readonly number[];
}

const BRACKETED = /^\s*[[{]([-+\d\s.,eE]+)[\]}]\s*$/;

function parseVector(cell: Cell): number[] | undefined {
  const inside = typeof cell === 'string' ? BRACKETED.exec(cell)?.[1].trim() : undefined;
  const values = inside?.split(inside.includes(',') ? ',' : /\s+/).map((text) => (text ? Number(text) : NaN));
  return values?.every(Number.isFinite) ? values : undefined;
}

/** A column holds vectors if its first rows all have one, of the same length. */
export function layoutOf({ name, header, decimals, vectors, style, head = [] }: Part): TableLayout {
  const lengths = header.map((_, col) => {
    const cells = head.map((row) => row[col]).filter((cell) => !isGap(cell));
    const length = parseVector(cells[0])?.length ?? 0;
    return length > 1 && cells.every((cell) => parseVector(cell)?.length === length) ? length : 0;
  });
  return { name, header, decimals, vectors, style, lengths: lengths.some(Boolean) ? lengths : undefined };
}

/** One item for each of the table's columns, from one for each of the file's. */
export function perColumn<T>(
  { lengths }: Pick<TableLayout, 'lengths'>,
  items: readonly T[],
  ofVector: (item: T, index: number) => T,
): T[] {
  return items.flatMap((item, col) =>
    lengths?.[col] ? Array.from({ length: lengths[col] }, (_, index) => ofVector(item, index)) : [item],
  );
}

/** A batch with its columns in the table's order and its vectors spread. A cell that is no such vector stays a word. */
export function spreadVectors(
  batch: Batch,
  positions: readonly number[],
  lengths: readonly number[],
): CellBatch {
  const count = 'cells' in batch ? batch.cells.length : batch.numbers.length / positions.length;
  function cellAt(row: number, position: number): Cell {
    if ('cells' in batch) return batch.cells[row][position];
    const [at, { numbers, written }] = [row * positions.length + position, batch];
    return written && Number.isNaN(numbers[at]) ? written.others[written.otherAt[at]] : numbers[at];
  }
  const cells = Array.from({ length: count }, (_, row) =>
    ([] as Cell[]).concat(
      ...positions.map((position, col) => {
        const cell = cellAt(row, position);
        const values = lengths[col] > 0 ? parseVector(cell) : undefined;
        return values?.length === lengths[col] ? values : new Array<Cell>(lengths[col] || 1).fill(cell);
      }),
    ),
  );
  return { cells, place: batch.place, isLast: 'cells' in batch && batch.isLast };
}

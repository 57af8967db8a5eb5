// Reads a table's rows again, as they were written.
import { cellText } from '../cells';
import { dataError } from '../errors';
import type { Batch, Table, WrittenLines } from '../table';

/** Some consecutive rows, which are turned into text only when asked for. */
export interface RowBlock {
  /** The table's index of the first. */
  first: number;
  count: number;
  /** A row's cells, in the table's order of columns. */
  cells(index: number): string[];
  /** The lines as they are in the file, if their columns are in the table's order. */
  written?: WrittenLines;
}

function blockOf(batch: Batch, { positions }: Table['parts'][number], first: number): RowBlock {
  if ('cells' in batch) {
    return {
      first,
      count: batch.cells.length,
      cells: (index) => positions.map((at) => cellText(batch.cells[index][at])),
    };
  }
  const { numbers, written } = batch;
  const count = numbers.length / positions.length;
  if (!written) {
    return {
      first,
      count,
      cells: (index) => positions.map((at) => cellText(numbers[index * positions.length + at])),
    };
  }
  let rows: string[][] | undefined;
  const cells = (index: number): string[] => positions.map((at) => (rows ??= written.rows())[index][at]);
  const isInOrder = positions.every((at, col) => at === col);
  return { first, count, cells, written: isInOrder ? written : undefined };
}

/** Every data row of a table, in order. */
export async function* originalRows(table: Table): AsyncGenerator<RowBlock> {
  let rows = 0;
  for (const placed of table.parts) {
    for await (const batch of placed.part.batches()) {
      const block = blockOf(batch, placed, rows);
      rows += block.count;
      if (rows <= table.rows && block.count > 0) yield block;
    }
  }
  if (rows !== table.rows) throw dataError(`${table.name} changed while it was being clustered.`);
}

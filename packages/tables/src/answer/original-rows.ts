// Reads a table's rows again, as they were written.
import { cellText } from '../cells';
import { dataError } from '../errors';
import type { Batch, Table } from '../table';

/** Some consecutive rows, which are turned into text only when asked for. */
export interface RowBlock {
  /** The table's index of the first. */
  first: number;
  count: number;
  /** A row's cells, in the table's order of columns. */
  cells(index: number): string[];
  /** The lines as they are in the file, if they hold only numbers, in the table's order. */
  plain?: { lines(): string[]; delimiter: string };
}

function blockOf(batch: Batch, { part, positions }: Table['parts'][number], first: number): RowBlock {
  if ('cells' in batch) {
    return {
      first,
      count: batch.cells.length,
      cells: (index) => positions.map((at) => cellText(batch.cells[index][at])),
    };
  }
  const { numbers, text } = batch;
  const count = numbers.length / positions.length;
  if (text === undefined || !part.style) {
    return {
      first,
      count,
      cells: (index) => positions.map((at) => cellText(numbers[index * positions.length + at])),
    };
  }
  const { delimiter } = part.style;
  let split: string[] | undefined;
  const lines = (): string[] => (split ??= text.split('\n', count));
  const cells = (index: number): string[] => {
    const fields = lines()[index].split(delimiter);
    return positions.map((at) => fields[at]);
  };
  const isInOrder = positions.every((at, col) => at === col);
  return { first, count, cells, plain: isInOrder ? { lines, delimiter } : undefined };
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

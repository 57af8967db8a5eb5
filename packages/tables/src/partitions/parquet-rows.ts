// Ranges of a Parquet file's rows.
import { parquetMetadataAsync } from 'hyparquet';
import type { Cell } from '../cells';
import { openColumnar } from '../read/columnar';
import { parquetGroups } from '../read/parquet';
import type { Source } from '../read/source';
import type { Batch, Part } from '../table';
import type { RowReader } from './row-file';

const BLOCK_VALUES = 2 ** 20;
const NUMERIC_TYPES = ['FLOAT', 'DOUBLE', 'INT32', 'INT64'];

/** Has a part's messages count its rows from the start of the file. */
function placedAt(part: Part, firstRow: number): Part {
  async function* batches(): AsyncGenerator<Batch> {
    let next = firstRow + 1;
    for await (const batch of part.batches()) {
      const first = next;
      next += 'cells' in batch ? batch.cells.length : batch.numbers.length / part.header.length;
      yield { ...batch, place: (row) => `row ${first + row}` };
    }
  }
  return { ...part, batches };
}

export async function parquetRows(source: Source): Promise<RowReader> {
  const file = await parquetGroups(source);
  const slice = async (start: number, end = source.size): Promise<ArrayBuffer> =>
    (await source.read(start, end)).buffer;
  const metadata = await parquetMetadataAsync({ byteLength: source.size, slice });
  const groups = metadata.row_groups.filter((group) => group.num_rows > 0);
  const groupRows = groups.map((group) => Number(group.num_rows));
  const chunks = (groups[0]?.columns ?? []).flatMap((column) => column.meta_data ?? []);
  const numbers = chunks.reduce(
    (sum, chunk) => sum + (NUMERIC_TYPES.includes(chunk.type) ? Number(chunk.num_values) : 0),
    0,
  );
  const width = Math.ceil(numbers / groupRows[0]) || 1;
  const blockRows = Math.ceil(BLOCK_VALUES / width);
  const wideFields = chunks.filter(({ type }) => type !== 'FLOAT').map((chunk) => chunk.path_in_schema[0]);

  async function* blocks(start: number, end: number): AsyncGenerator<Part> {
    for (let group = 0, before = 0; group < groups.length && before < end; before += groupRows[group++]) {
      const last = Math.min(end - before, groupRows[group]);
      if (start - before >= last) continue;
      const columns = (await file.read(group)) as Cell[][];
      for (let first = Math.max(0, start - before); first < last; first += blockRows) {
        const rows = Math.min(blockRows, last - first);
        const block = columns.map((values) => values.slice(first, first + rows));
        const part = await openColumnar({ ...file, rows, groups: 1, read: async () => block }, {});
        yield placedAt(part, before + first);
      }
    }
  }

  return {
    rows: file.rows,
    width,
    grain: groupRows[0] ?? 1,
    fitsFloat32: (column) => !wideFields.some((field) => `${column}.`.startsWith(`${field.trim()}.`)),
    blocks,
  };
}

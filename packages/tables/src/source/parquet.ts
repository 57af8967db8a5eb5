// Parquet files, a row group at a time.
import {
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type AsyncBuffer,
  type RowGroup,
  type SchemaElement,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import type { Cell } from '../cells';
import { unreadable } from '../errors';
import { checkHeap } from '../limits';
import type { Seekable } from './part';
import { openColumnar } from './columnar';
import { periodSpellings } from './periods';
import type { Source } from './source';
import { asHex, asTime, spelled, type Spelling } from './stored-types';

const TIME_DIGITS: Record<string, number> = {
  MILLIS: 3,
  TIME_MILLIS: 3,
  MICROS: 6,
  TIME_MICROS: 6,
  NANOS: 9,
};

const NUMERIC_TYPES = ['FLOAT', 'DOUBLE', 'INT32', 'INT64'];

function spellingOf({
  type,
  logical_type: logical,
  converted_type: converted,
}: SchemaElement): Spelling | undefined {
  const digits = TIME_DIGITS[(logical?.type === 'TIME' ? logical.unit : converted) ?? ''];
  if (digits) return asTime(digits);
  return type === 'FIXED_LEN_BYTE_ARRAY' ? asHex : undefined;
}

function isDateOrTime({ type, logical_type: logical, converted_type: converted }: SchemaElement): boolean {
  return type === 'INT96' || /^(DATE|TIME)/.test(logical?.type ?? converted ?? '');
}

/** A column comes as one piece for each page. */
function joinPieces(pieces: readonly ArrayLike<Cell>[]): ArrayLike<Cell> {
  if (pieces.length === 1) return pieces[0];
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  const isFloat = pieces.every((piece) => piece instanceof Float64Array || piece instanceof Float32Array);
  const values: Float64Array | Cell[] = isFloat ? new Float64Array(length) : new Array<Cell>(length);
  let at = 0;
  for (const piece of pieces) for (let index = 0; index < piece.length; index++) values[at++] = piece[index];
  return values;
}

/**
 * A row group is decoded whole. A float in a list takes 8 bytes of the heap, and the list 64 more. Floats with gaps,
 * 64-bit integers and strings are each an object, and the dates and times in `dated` a large one.
 */
function heapBytesOf({ columns, num_rows: rows }: RowGroup, dated: readonly string[]): number {
  return columns.reduce((total, { meta_data: chunk }) => {
    if (!chunk) return total;
    const { type, num_values: values, path_in_schema: path, statistics } = chunk;
    if (dated.includes(path[0])) return total + 128 * Number(values);
    const isSmall = type === 'FLOAT' || type === 'DOUBLE' || type === 'INT32';
    if (isSmall && path.length > 1) return total + 8 * Number(values) + 64 * Number(rows);
    if (isSmall) return total + (statistics?.null_count ? 32 : 8) * Number(values);
    return total + 32 * Number(values) + (type === 'INT64' ? 0 : Number(chunk.total_uncompressed_size));
  }, 0);
}

/** A folder's name is text. One that is how a number would be written is that number. */
function partitionCell(text: string): Cell {
  return text === '' ? null : String(Number(text)) === text ? Number(text) : text;
}

/** Reads a Parquet file's footer, which gives its fields and its number of rows. */
export async function seekParquet(source: Source): Promise<Seekable> {
  const { name, size } = source;
  const file: AsyncBuffer = {
    byteLength: size,
    slice: async (start, end) => (await source.read(start, end ?? size)).buffer,
  };
  const metadata = await parquetMetadataAsync(file).catch(unreadable(name, 'Parquet'));
  const { children } = parquetSchema(metadata);
  const elements = children.map(({ element }) => element);
  const fields = elements.map((element) => element.name);
  const partition = (source.partition ?? []).filter(([column]) => !fields.includes(column));
  const periods = periodSpellings(metadata.key_value_metadata?.find(({ key }) => key === 'pandas')?.value);
  const groups = metadata.row_groups.filter((group) => group.num_rows > 0);
  const dated = fields.filter((field, at) => periods.has(field) || isDateOrTime(elements[at]));
  for (const group of groups)
    checkHeap(`A row group of ${name}`, heapBytesOf(group, dated), 'Write it with a smaller row_group_size.');
  const starts = [0];
  for (const { num_rows: rows } of groups) starts.push(starts[starts.length - 1] + Number(rows));

  async function read(group: number): Promise<ArrayLike<Cell>[]> {
    const [rowStart, rowEnd] = starts.slice(group, group + 2);
    const chunks = new Map(fields.map((field) => [field, [] as ArrayLike<Cell>[]]));
    await parquetRead({
      file,
      metadata,
      compressors,
      rowStart,
      rowEnd,
      onChunk: ({ columnName, columnData }) => chunks.get(columnName)?.push(columnData),
    });
    const stored = [...chunks.values()].map((pieces, field) => {
      const values = joinPieces(pieces);
      if (values.length !== rowEnd - rowStart) throw new Error('a column has the wrong number of rows');
      return spelled(values, periods.get(fields[field]) ?? spellingOf(elements[field]));
    });
    return [
      ...stored,
      ...partition.map(([, text]) => new Array<Cell>(rowEnd - rowStart).fill(partitionCell(text))),
    ];
  }

  const chunks = (groups[0]?.columns ?? []).flatMap((column) => column.meta_data ?? []);
  const numeric = chunks.filter(({ type }) => NUMERIC_TYPES.includes(type));
  const wide = chunks.filter(({ type }) => type !== 'FLOAT').map((chunk) => chunk.path_in_schema[0].trim());
  const added = partition.map(([column]) => column);
  const columns = {
    name,
    fields: [...fields, ...added],
    isNested: (field: number) =>
      children[field]?.children.length > 0 || elements[field]?.repetition_type === 'REPEATED',
    starts,
    read: (group: number) => read(group).catch(unreadable(name, 'Parquet')),
  };
  return {
    rows: starts[groups.length],
    width: Math.ceil(numeric.reduce((sum, chunk) => sum + Number(chunk.num_values), 0) / starts[1]) || 1,
    grain: starts[1] ?? 1,
    fitsFloat32: (column) => ![...wide, ...added].some((field) => `${column}.`.startsWith(`${field}.`)),
    open: (start, end, options) => openColumnar(columns, options, start, end),
  };
}

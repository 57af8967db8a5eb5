// Arrow IPC files and streams, which are also called Feather.
import {
  CompressionType,
  getCompressionCodec,
  setCompressionCodec,
  tableFromIPC,
  type DataType,
  type Table,
  Type,
} from '@uwdata/flechette';
import { decompress as decompressZstd } from 'fzstd';
import lz4 from 'lz4js';
import type { Cell } from '../cells';
import { unreadable } from '../errors';
import { checkShape, limits } from '../limits';
import type { Part } from './part';
import { checkBatch, checkLz4Frame, checkMetadata } from './arrow-check';
import { openColumnar } from './columnar';
import { notRead } from './formats';
import type { ReadOptions } from './options';
import { periodSpellings } from './periods';
import type { Source } from './source';
import { asHex, asTime, spelled, type Spelling } from './stored-types';

const BINARY_TYPES: readonly number[] = [
  Type.Binary,
  Type.LargeBinary,
  Type.FixedSizeBinary,
  Type.BinaryView,
];

function addCodec(
  type: Parameters<typeof getCompressionCodec>[0] & number,
  decode: (bytes: Uint8Array, size: number) => Uint8Array,
): void {
  // The library's codecs are global, so leave alone any that the host program has set.
  if (getCompressionCodec(type)) return;
  const encode = (): never => {
    throw new Error('This codec only decompresses.');
  };
  setCompressionCodec(type, { decode, encode });
}

function spellingOf(type: DataType): Spelling | undefined {
  // The units count from seconds to nanoseconds.
  if (type.typeId === Type.Time) return asTime(3 * type.unit);
  return BINARY_TYPES.includes(type.typeId) ? asHex : undefined;
}

/** Values are made this many rows at a time, since strings, dates and lists would not all fit in the heap. */
const GROUP_ROWS = 2 ** 16;

function decode(name: string, bytes: Uint8Array): Table {
  // The library would read its numbers backwards.
  if (checkMetadata(bytes).isBigEndian)
    throw notRead(name, 'a big-endian Arrow file', 'Read and write it again with pyarrow.');
  const table = tableFromIPC(bytes, { useDate: true, useBigInt: true });
  for (const column of table.children) {
    if (column.length !== table.numRows) throw new Error('a column has the wrong number of rows');
    for (const batch of column.data) checkBatch(batch, limits.cells);
  }
  return table;
}

/** Opens an Arrow file. */
export async function openArrow(source: Source, options: ReadOptions): Promise<Part> {
  const { name } = source;
  addCodec(CompressionType.LZ4_FRAME, (bytes, size) => {
    checkLz4Frame(bytes, size);
    return lz4.decompress(bytes, size);
  });
  // Typed arrays need aligned bytes, and this decoder may return a view at any offset.
  addCodec(CompressionType.ZSTD, (bytes) => decompressZstd(bytes).slice());
  const table = await source
    .read(0, source.size)
    .then((bytes) => decode(name, bytes))
    .catch(unreadable(name, 'Arrow'));
  checkShape(name, table.numRows, table.numCols);
  const fields = table.names as string[];
  const periods = periodSpellings(table.schema.metadata?.get('pandas'));
  const starts = [0];
  const groups = (table.children[0]?.data ?? []).flatMap(({ length }, batch) =>
    Array.from({ length: Math.ceil(length / GROUP_ROWS) }, (_, index) => {
      const [start, end] = [index * GROUP_ROWS, Math.min(length, (index + 1) * GROUP_ROWS)];
      starts.push(starts[starts.length - 1] + end - start);
      return { batch, start, end };
    }),
  );
  async function read(group: number): Promise<ArrayLike<Cell>[]> {
    const { batch, start, end } = groups[group];
    return table.children.map(({ data, type }, field) =>
      spelled(
        data[batch].slice(start, end) as ArrayLike<Cell>,
        periods.get(fields[field]) ?? spellingOf(type),
      ),
    );
  }
  const isNested = (field: number): boolean => 'children' in table.children[field].type;
  return openColumnar({ name, fields, starts, isNested, read }, options, 0, table.numRows);
}

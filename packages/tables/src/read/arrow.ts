// Arrow IPC files and streams, which are also called Feather.
import {
  CompressionType,
  getCompressionCodec,
  setCompressionCodec,
  tableFromIPC,
  type Table,
} from '@uwdata/flechette';
import { decompress as decompressZstd } from 'fzstd';
import lz4 from 'lz4js';
import type { Cell } from '../cells';
import { unreadable } from '../errors';
import { checkShape, limits } from '../limits';
import type { Part } from '../table';
import { checkBatch, checkLz4Frame, checkMetadata } from './arrow-check';
import { openColumnar } from './columnar';
import type { ReadOptions } from './options';
import type { Source } from './source';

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

function decode(bytes: Uint8Array): Table {
  checkMetadata(bytes);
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
  const table = await source.read(0, source.size).then(decode).catch(unreadable(name, 'Arrow'));
  checkShape(name, table.numRows, table.numCols);
  const read = async (): Promise<ArrayLike<Cell>[]> =>
    table.children.map((column) => column.toArray() as ArrayLike<Cell>);
  const fields = table.names as string[];
  return openColumnar(
    { name, fields, rows: table.numRows, groups: 1, read: () => read().catch(unreadable(name, 'Arrow')) },
    options,
  );
}

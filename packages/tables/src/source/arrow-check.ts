// The Arrow and LZ4 libraries trust every length in a file, so a damaged one can keep them busy for ever.
// These checks throw first.
import { type Batch, Type } from '@uwdata/flechette';

/** The fields of a FlatBuffers table that lead to lists, by their place in its vtable. */
interface Shape {
  tables?: Record<number, Shape>;
  /** A list of tables, or of values of this many bytes. */
  lists?: Record<number, Shape | number>;
}

// From Schema.fbs, Message.fbs and File.fbs of the Arrow format.
const KEY_VALUE: Shape = {};
const FIELD: Required<Pick<Shape, 'lists'>> = { lists: { 16: KEY_VALUE } };
FIELD.lists[14] = FIELD;
const UNION: Shape = { lists: { 6: 4 } };
const SCHEMA: Shape = { lists: { 6: FIELD, 8: KEY_VALUE } };
const RECORD_BATCH: Shape = { lists: { 6: 16, 8: 16, 12: 8 } };
const HEADERS: Record<number, Shape> = { 1: SCHEMA, 2: { tables: { 6: RECORD_BATCH } }, 3: RECORD_BATCH };
const FOOTER: Shape = { tables: { 6: SCHEMA }, lists: { 8: 24, 10: 24, 12: KEY_VALUE } };
const FILE_END_BYTES = 10;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function check(holds: boolean): void {
  if (!holds) throw new Error('a length in it is impossible');
}

/** Checks that every list in the metadata of an Arrow file or stream lies within it. */
export function checkMetadata(bytes: Uint8Array): { isBigEndian: boolean } {
  // A read past the end of a DataView throws.
  const view = viewOf(bytes);
  const int = (at: number): number => view.getInt32(at, true);
  const follow = (at: number): number => at + int(at);
  let visits = 0;
  let isBigEndian = false;

  /** Where a field of the table that `pointer` leads to is, or 0 if it is left out. */
  function fieldOf(pointer: number, place: number): number {
    const table = follow(pointer);
    const vtable = table - int(table);
    const offset = place < view.getInt16(vtable, true) ? view.getInt16(vtable + place, true) : 0;
    return offset && table + offset;
  }

  function itemsOf(pointer: number, size: number): number[] {
    if (pointer === 0) return [];
    const list = follow(pointer);
    // Lists that lead into each other would be read without end.
    check(
      int(list) >= 0 && list + 4 + int(list) * size <= bytes.length && (visits += int(list)) < bytes.length,
    );
    return Array.from({ length: int(list) }, (_, index) => list + 4 + index * size);
  }

  function visit(pointer: number, shape: Shape): void {
    if (pointer === 0) return;
    for (const [place, inner] of Object.entries(shape.tables ?? {})) visit(fieldOf(pointer, +place), inner);
    for (const [place, item] of Object.entries(shape.lists ?? {})) {
      const items = itemsOf(fieldOf(pointer, +place), typeof item === 'number' ? item : 4);
      if (typeof item !== 'number') for (const at of items) visit(at, item);
    }
    if (shape === SCHEMA) isBigEndian ||= fieldOf(pointer, 4) > 0 && bytes[fieldOf(pointer, 4)] === 1;
    if (shape === FIELD && bytes[fieldOf(pointer, 8)] === Type.Union) visit(fieldOf(pointer, 10), UNION);
  }

  /** Gives the start of the next message, or the end of the bytes. */
  function visitMessage(start: number): number {
    const root = start + (int(start) === -1 ? 8 : 4);
    const length = int(root - 4);
    if (length === 0) return bytes.length;
    visit(root, { tables: { 8: HEADERS[bytes[fieldOf(root, 6)]] ?? {} }, lists: { 12: KEY_VALUE } });
    const body = fieldOf(root, 10) && Number(view.getBigInt64(fieldOf(root, 10), true));
    check(length > 0 && body >= 0);
    return root + length + body;
  }

  if (String.fromCharCode(...bytes.subarray(0, 6)) !== 'ARROW1') {
    for (let at = 0; at < bytes.length;) at = visitMessage(at);
    return { isBigEndian };
  }
  const footer = bytes.length - FILE_END_BYTES - int(bytes.length - FILE_END_BYTES);
  visit(footer, FOOTER);
  for (const block of [8, 10].flatMap((place) => itemsOf(fieldOf(footer, place), 24)))
    visitMessage(Number(view.getBigInt64(block, true)));
  return { isBigEndian };
}

/** Checks that a column's rows are all there, before any value is made of them. */
export function checkBatch(batch: Batch<unknown>, most: number): void {
  const { length, type, values, offsets, children = [] } = batch;
  check(length >= 0 && length <= most);
  if (length === 0) return;
  for (const child of children) checkBatch(child, most);
  if (offsets && !('sizes' in batch && batch.sizes) && type.typeId !== Type.Union) {
    for (let row = 0; row < length; row++) check(offsets[row] >= 0 && offsets[row] <= offsets[row + 1]);
    check(offsets[length] <= (children[0] ?? values).length);
  } else if ('stride' in type)
    check(type.stride >= 0 && length * type.stride <= (children[0] ?? values).length);
  else if (values) check(length <= values.length * (type.typeId === Type.Bool ? 8 : 1));
}

/** Checks that the blocks of an LZ4 frame lie within it, and could hold `size` bytes. */
export function checkLz4Frame(frame: Uint8Array, size: number): void {
  const view = viewOf(frame);
  const [hasChecksums, hasSize] = [frame[4] & 0x10, frame[4] & 0x08];
  for (let at = hasSize ? 15 : 7; view.getUint32(at, true) !== 0;)
    at += (view.getUint32(at, true) & 0x7fffffff) + (hasChecksums ? 8 : 4);
  check(size <= 255 * frame.length);
}

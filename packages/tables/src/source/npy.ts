// NumPy's .npy files, read in slices so that no copy of the whole file is held.
import { parse } from 'npyjs';
import { counted } from '../cells';
import { dataError, unreadable } from '../errors';
import { notRead } from './formats';
import type { Batch, Part, Seekable } from './part';
import { checkShape } from '../limits';
import type { Source } from './source';

const PREAMBLE_BYTES = 12;
const LONGEST_HEADER = 2 ** 16;
const SLICE_VALUES = 2 ** 20;

/** Types of array that the library would call malformed, by how the header describes them. */
const OTHER_TYPES: readonly [descr: RegExp, what: string, advice: string][] = [
  [/'descr': *\[/, 'a structured NumPy array', 'Save it through pandas as CSV or Parquet.'],
  [/'descr': *'\|O'/, 'a NumPy array of Python objects', 'Save array.astype(float).'],
  [/'descr': *'>/, 'a big-endian NumPy array', 'Save array.astype(float).'],
  [
    /'descr': *'.([SUMmV]|f1[26]|c32)/,
    'a NumPy array of text, dates or long doubles',
    'Save its numbers as float64.',
  ],
];

async function readHeader(source: Source): Promise<Uint8Array<ArrayBuffer>> {
  const view = new DataView((await source.read(0, PREAMBLE_BYTES)).buffer);
  const length = view.getUint8(6) === 1 ? 10 + view.getUint16(8, true) : 12 + view.getUint32(8, true);
  const header = await source.read(0, Math.min(length, LONGEST_HEADER));
  const other = OTHER_TYPES.find(([descr]) => descr.test(new TextDecoder().decode(header)));
  if (other) throw notRead(source.name, other[1], other[2]);
  return header;
}

/** Checks that a .npy file holds what its header promises. Axes past the first are flattened into columns. */
export async function seekNpy(source: Source): Promise<Seekable> {
  const { name } = source;
  const { header, shape, dtype, fortranOrder } = await readHeader(source)
    .then((header) => ({ header, ...parse(header.buffer) }))
    .catch(unreadable(name, 'a .npy array'));
  if (!/^[fiub]\d$/.test(dtype))
    throw dataError(`${name} holds values of type ${dtype}, which are not real numbers.`);
  const [rows = 0, ...rest] = shape;
  const cols = rest.reduce((product, length) => product * length, 1);
  if (!shape.every((length) => Number.isSafeInteger(length) && length >= 0))
    throw dataError(`${name} has a damaged header.`);
  if (rows * cols === 0) throw dataError(`${name} has no data rows.`);
  checkShape(name, 1, cols);
  if (fortranOrder && shape.length > 2)
    throw dataError(`${name} has over two axes in Fortran order. Save it in C order.`);
  const valueBytes = Number(dtype[1]);
  const promised = header.length + rows * cols * valueBytes;
  if (source.size < promised) {
    throw dataError(
      `${name} was cut short: its shape needs ${counted(promised, 'byte')}, but it has ${counted(source.size, 'byte')}.`,
    );
  }

  /** The library decodes whatever follows a header, whatever the shape. */
  async function readValues(start: number, count: number): Promise<ArrayLike<number>> {
    const from = header.length + start * valueBytes;
    const bytes = new Uint8Array(header.length + count * valueBytes);
    bytes.set(header);
    bytes.set(await source.read(from, from + count * valueBytes), header.length);
    const data = parse(bytes.buffer).data as unknown as ArrayLike<number>;
    return typeof data[0] === 'number' ? data : Float64Array.from(data, Number);
  }

  async function readRows(start: number, target: Float32Array | Float64Array): Promise<void> {
    const count = target.length / cols;
    for (let at = 0; !fortranOrder && at < target.length; at += SLICE_VALUES) {
      target.set(await readValues(start * cols + at, Math.min(SLICE_VALUES, target.length - at)), at);
    }
    for (let col = 0; fortranOrder && col < cols; col++) {
      const values = await readValues(col * rows + start, count);
      for (let row = 0; row < count; row++) target[row * cols + col] = values[row];
    }
  }

  async function open(first: number, end: number): Promise<Part> {
    const batchRows = Math.min(end - first, Math.ceil(SLICE_VALUES / 4 / cols));
    async function* batches(): AsyncGenerator<Batch> {
      const scratch = new Float64Array(batchRows * cols);
      for (let start = first; start < end; start += batchRows) {
        const numbers = scratch.subarray(0, Math.min(batchRows, end - start) * cols);
        await readRows(start, numbers);
        yield { numbers, place: (row) => `row ${start + row + 1}` };
      }
    }
    const header = new Array<string>(cols).fill('');
    return { name, header, decimals: [], expectedRows: end - first, notices: [], batches };
  }

  return {
    rows,
    width: cols,
    grain: 1,
    fitsFloat32: () => dtype === 'f4' || valueBytes <= 2,
    open,
    readRows,
  };
}

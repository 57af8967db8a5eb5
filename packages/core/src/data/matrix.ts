// Turns the shapes of data that callers pass into one row-major matrix.
import { describe, KMeansError } from '../errors';
import { phrase } from '../phrase';
import { type ForeignArray, type Grid, gridOf, isForeignArray } from './foreign-arrays';

export type NumericArray =
  | Float64Array
  | Float32Array
  | Int32Array
  | Uint32Array
  | Int16Array
  | Uint16Array
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray;

/** Row-major values: row `i` is `data[i * cols]` up to `data[(i + 1) * cols]`. */
export interface DenseMatrix {
  data: NumericArray;
  rows: number;
  cols: number;
}

/** Rows of numbers, one number per row, a row-major matrix, or another library's array. It is never changed. */
export type DenseData =
  readonly ArrayLike<number>[] | readonly number[] | NumericArray | DenseMatrix | ForeignArray;

export function isNumericArray(value: unknown): value is NumericArray {
  return ArrayBuffer.isView(value) && 'length' in value && typeof (value as NumericArray)[0] !== 'bigint';
}

export function isRow(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || isNumericArray(value);
}

export function badCell(value: unknown, row: number, column: number, name = 'data'): KMeansError {
  const params = { value: describe(value) };
  const message = phrase`${{ row }}, ${{ column }} of the ${name} is ${params.value}, not a finite number.`;
  return new KMeansError('invalid-data', message, { row, column, reason: 'not-finite', params });
}

function badRow(value: unknown, row: number, cols: number, name: string): KMeansError {
  if (!isRow(value)) {
    const message = phrase`${{ row }} of the ${name} is ${describe(value)}, not an array of numbers.`;
    return new KMeansError('invalid-data', message, { row });
  }
  const column = Math.min(value.length, cols);
  const fault = `column ${column} is ${value.length < cols ? 'missing' : 'extra'}`;
  const message = phrase`${{ row }} of the ${name} has ${value.length} column${value.length === 1 ? '' : 's'} and ${{ row: 0 }} has ${cols}: ${fault}.`;
  return new KMeansError('invalid-data', message, {
    row,
    column,
    reason: 'ragged',
    params: { cols: value.length, expected: cols },
  });
}

/** The number of columns. Check it before allocating, or one overlong first row could claim any amount of memory. */
export function widthOfRows(rows: readonly unknown[], name = 'data'): number {
  const first = rows[0];
  if (!isRow(first)) return 1;
  const ragged = rows.findIndex((row) => !isRow(row) || row.length !== first.length);
  if (ragged >= 0) throw badRow(rows[ragged], ragged, first.length, name);
  return first.length;
}

/** Copies rows into one float64 matrix, checking every cell. `data`, if given, has the size that they need. */
export function flattenRows(
  rows: readonly unknown[],
  name = 'data',
  data: Float64Array = new Float64Array(rows.length * widthOfRows(rows, name)),
): DenseMatrix & { data: Float64Array } {
  const first = rows[0];
  const nested = isRow(first);
  const cols = nested ? first.length : 1;
  for (let row = 0, at = 0; row < rows.length; row++) {
    const cells = rows[row];
    for (let column = 0; column < cols; column++) {
      const value = nested ? (cells as ArrayLike<unknown>)[column] : cells;
      if (typeof value !== 'number' || !Number.isFinite(value)) throw badCell(value, row, column, name);
      data[at++] = value;
    }
  }
  return { data, rows: rows.length, cols };
}

function checkShape({ data, rows, cols }: DenseMatrix): DenseMatrix {
  if (
    !Number.isInteger(rows) ||
    !Number.isInteger(cols) ||
    rows < 0 ||
    cols < 0 ||
    data.length !== rows * cols
  ) {
    const shape = `${describe(rows)} rows × ${describe(cols)} cols`;
    throw new KMeansError(
      'invalid-data',
      `The matrix is said to be ${shape}, but holds ${data.length} values.`,
    );
  }
  return { data, rows, cols };
}

/** Copies the rows, checking every cell, unless they lie in a typed array as they should. */
function flattenGrid({ rows, cols, data: flat, row: rowAt }: Grid): DenseMatrix {
  if (isNumericArray(flat)) return { data: flat, rows, cols };
  const data = new (rows > 0 && rowAt(0) instanceof Float32Array ? Float32Array : Float64Array)(rows * cols);
  for (let row = 0; row < rows; row++) {
    const cells = rowAt(row);
    if (!isRow(cells) || cells.length !== cols) throw badRow(cells, row, cols, 'data');
    for (let column = 0; column < cols; column++) {
      const value = cells[column];
      if (typeof value !== 'number' || !Number.isFinite(value)) throw badCell(value, row, column);
      data[row * cols + column] = value;
    }
  }
  return { data, rows, cols };
}

function anyMatrix(data: unknown): DenseMatrix {
  if (Array.isArray(data)) {
    // Float32 stays float32 however it is held, as the cosine metric rounds it so.
    if (!data.every((row) => row instanceof Float32Array)) return flattenRows(data);
    return flattenGrid({ rows: data.length, cols: widthOfRows(data), row: (index) => data[index] });
  }
  if (isNumericArray(data)) return { data, rows: data.length, cols: 1 };
  if (isForeignArray(data)) return flattenGrid(gridOf(data));
  if (isNumericArray((data as DenseMatrix | null)?.data)) return checkShape(data as DenseMatrix);
  const shapes =
    'number[][], number[] or { data: TypedArray, rows, cols }, or a tensor, matrix or Arrow vector';
  throw new KMeansError('invalid-data', `The data must be ${shapes}, not ${describe(data)}.`);
}

/** Typed arrays are not copied, and their values are checked later, in a pass that reads them anyway. */
export function toMatrix(data: DenseData): DenseMatrix {
  const matrix = anyMatrix(data);
  if (matrix.rows === 0)
    throw new KMeansError('invalid-data', 'The data has no rows.', { reason: 'no-rows' });
  if (matrix.cols === 0) throw new KMeansError('invalid-data', 'The data has no columns.', { row: 0 });
  return matrix;
}

/** The inverse of `flattenRows`. */
export function toRows(values: NumericArray, cols: number): number[][] {
  const rows: number[][] = [];
  for (let at = 0; at < values.length; at += cols) {
    const row = new Array<number>(cols);
    // Adding 0 turns −0 into 0, which is what JSON would give back.
    for (let column = 0; column < cols; column++) row[column] = values[at + column] + 0;
    rows.push(row);
  }
  return rows;
}

/** A float64 copy of the given rows, in the given order. */
export function pickRows(values: NumericArray, cols: number, rows: ArrayLike<number>): Float64Array {
  const picked = new Float64Array(rows.length * cols);
  for (let index = 0; index < rows.length; index++) {
    const from = rows[index] * cols;
    for (let column = 0; column < cols; column++) picked[index * cols + column] = values[from + column];
  }
  return picked;
}

export function concatenate(parts: readonly ArrayLike<number>[]): Float64Array {
  const whole = new Float64Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

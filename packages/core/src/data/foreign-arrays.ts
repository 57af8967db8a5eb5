// The arrays of other libraries, told by their shape, so that none of them is a dependency.
import { describe, KMeansError } from '../errors';

/** A `tf.Tensor`. */
export interface TensorLike {
  readonly shape: readonly number[];
  dataSync(): ArrayLike<unknown>;
}

/** A tensor of ONNX Runtime or Transformers.js. */
export interface DataWithDims {
  readonly data: ArrayLike<unknown>;
  readonly dims: readonly number[];
}

/** An `ndarray`, or a .npy file as npyjs reads it. Strides count values, and are row-major by default. */
export interface DataWithShape {
  readonly data: ArrayLike<unknown>;
  readonly shape: readonly number[];
  readonly stride?: readonly number[];
  readonly strides?: readonly number[];
  readonly offset?: number;
  readonly fortranOrder?: boolean;
}

/** A matrix of ml-matrix, or a view of one. */
export interface MatrixLike {
  readonly rows: number;
  readonly columns: number;
  get(row: number, column: number): number;
}

/** An Arrow vector of lists, or of numbers, from apache-arrow or Flechette. */
export interface VectorLike {
  readonly type: unknown;
  readonly length: number;
  get(row: number): unknown;
}

export type ForeignArray = TensorLike | DataWithDims | DataWithShape | MatrixLike | VectorLike;

/** What they all come to. `data` is there if it already has the values, row-major. */
export interface Grid {
  rows: number;
  cols: number;
  data?: ArrayBufferView;
  /** A row's values, not yet checked. The array may be reused for the next. */
  row(index: number): unknown;
}

type Fields = Partial<
  TensorLike & DataWithDims & DataWithShape & MatrixLike & VectorLike & { dtype: unknown }
>;

function refuse(fault: string): KMeansError {
  return new KMeansError('invalid-data', `The data ${fault}.`);
}

/** Reads each row into an array of the same type as the source, so that float32 stays float32. */
function cellGrid(
  rows: number,
  cols: number,
  cell: (row: number, column: number) => unknown,
  like?: unknown,
): Grid {
  const values: Record<number, unknown> = like instanceof Float32Array ? new Float32Array(cols) : Array(cols);
  function row(index: number): unknown {
    for (let column = 0; column < cols; column++) values[column] = cell(index, column);
    return values;
  }
  return { rows, cols, row };
}

function stridedGrid(array: Fields, shape: readonly number[]): Grid {
  const data = array.dataSync?.() ?? array.data;
  const named = `has the shape [${shape.map(describe).join(', ')}]`;
  if (shape.length < 1 || shape.length > 2 || !shape.every((size) => Number.isInteger(size) && size >= 0))
    throw refuse(`${named}, and must be [rows, columns] or [rows]`);
  if (typeof data?.length !== 'number') throw refuse(`${named}, but its field data is ${describe(data)}`);
  if (data instanceof Uint16Array && /float16|f2$/.test(`${array.type ?? array.dtype}`))
    throw refuse('holds the raw bits of float16 values. Convert it to float32');
  const [rows, cols = 1] = shape;
  const given = [array.stride, array.strides].find(Array.isArray);
  // A tf.Tensor's `strides` leave out the last, as it is always row-major.
  const strided = !array.dataSync && given !== undefined;
  const [down, across = 1] = strided ? given : array.fortranOrder ? [1, rows] : [cols, 1];
  const first = array.offset ?? 0;
  const corners = [0, rows - 1].flatMap((row) =>
    [0, cols - 1].map((column) => first + row * down + column * across),
  );
  const fits = strided
    ? rows * cols === 0 || corners.every((at) => Number.isInteger(at) && at >= 0 && at < data.length)
    : data.length === first + rows * cols;
  if (!fits) throw refuse(`${named}, which does not fit its ${data.length} values`);
  const grid = cellGrid(rows, cols, (row, column) => data[first + row * down + column * across], data);
  if (!ArrayBuffer.isView(data) || down !== cols || across !== 1) return grid;
  return { ...grid, data: (data as Float64Array).subarray(first, first + rows * cols) };
}

/** apache-arrow gives a list as a vector, whose `toArray` is quick, but shows a null as 0 and float16 as its bits. */
function listValues(list: unknown): unknown {
  const vector = list as (Iterable<unknown> & { nullCount: number; toArray?(): unknown }) | null;
  if (!vector?.toArray) return list;
  const values = vector.toArray();
  return vector.nullCount > 0 || values instanceof Uint16Array ? [...vector] : values;
}

function vectorGrid(vector: VectorLike): Grid {
  const row = (index: number): unknown => listValues(vector.get(index));
  const first = vector.length > 0 ? row(0) : undefined;
  if (typeof first !== 'object' || first === null) return cellGrid(vector.length, 1, row);
  return { rows: vector.length, cols: (first as ArrayLike<unknown>).length ?? 1, row };
}

export function isForeignArray(value: unknown): value is ForeignArray {
  const { shape, dims, get, columns, type } = Object(value) as Fields;
  return Array.isArray(shape ?? dims) || (typeof get === 'function' && (columns ?? type) !== undefined);
}

export function gridOf(array: ForeignArray): Grid {
  const shape = (array as Fields).shape ?? (array as Fields).dims;
  if (shape) return stridedGrid(array as Fields, shape);
  if (!('columns' in array)) return vectorGrid(array as VectorLike);
  return cellGrid(array.rows, array.columns, (row, column) => array.get(row, column));
}

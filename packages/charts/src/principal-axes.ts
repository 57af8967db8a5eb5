// The two leading principal components, by power iteration. A full decomposition would cost cols³.
import { columnMoments } from './moments';
import { spreadIndices } from './sample';

/** A picture needs no more than this many values to find its axes. */
const SAMPLED_VALUES = 500_000;
const MIN_SAMPLED_ROWS = 200;
const MAX_ITERATIONS = 100;

/** A unit vector, and the fraction of the points' variance that lies along it. */
export interface PrincipalAxis {
  direction: Float64Array;
  share: number;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function addMultiple(target: Float64Array, factor: number, source: Float64Array): void {
  for (let i = 0; i < target.length; i++) target[i] += factor * source[i];
}

/** The leading axis of rows whose squares sum to 1 at most. It is then taken out of them. */
function extractAxis(rows: Float64Array[]): PrincipalAxis {
  // An irregular start, as data with a symmetry could be at right angles to a regular one.
  let direction = rows[0].map((_, col) => Math.sin(col * col + 1));
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const next = new Float64Array(direction.length);
    for (const row of rows) addMultiple(next, dot(row, direction), row);
    const length = Math.sqrt(dot(next, next));
    if (!(length > 1e-20)) return { direction: next.fill(0), share: 0 };
    const previous = direction;
    direction = next.map((value) => value / length);
    if (iteration > 0 && dot(direction, previous) > 1 - 1e-10) break;
  }
  const largest = direction.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
  if (largest < 0) direction = direction.map((value) => -value);

  let share = 0;
  for (const row of rows) {
    const along = dot(row, direction);
    share += along * along;
    addMultiple(row, -along, direction);
  }
  return { direction, share };
}

/** Rows that are read one at a time. */
export interface RowSource {
  rows: number;
  cols: number;
  weights?: ArrayLike<number>;
  /** The array may be reused for the next row. */
  read(row: number): Float64Array;
}

/** The rows' mean and their two directions of greatest variance, estimated from a sample if they are many. */
export function principalAxes(source: RowSource): { means: number[]; axes: PrincipalAxis[] } {
  const { cols } = source;
  const counted = [...Array(source.rows).keys()].filter((row) => source.weights?.[row] !== 0);
  const limit = Math.max(MIN_SAMPLED_ROWS, Math.floor(SAMPLED_VALUES / cols));
  const sampled = spreadIndices(counted.length, limit).map((at) => counted[at]);
  const weights = sampled.map((row) => source.weights?.[row] ?? 1);
  const values = new Float64Array(sampled.length * cols);
  sampled.forEach((row, i) => values.set(source.read(row), i * cols));
  const { means, variances } = columnMoments({ data: values, rows: sampled.length, cols }, weights);
  const squares = weights.reduce((a, b) => a + b) * variances.reduce((a, b) => a + b) || 1;
  const rows = weights.map((weight, i) =>
    values
      .subarray(i * cols, (i + 1) * cols)
      .map((value, col) => (value - means[col]) * Math.sqrt(weight / squares)),
  );
  return { means, axes: [extractAxis(rows), extractAxis(rows)] };
}

// Checks centroids and lays them out flat, once for each array of them that a caller holds.
import { type DenseMatrix, flattenRows, isRow } from '../data/matrix';
import { type Metric, unitRows } from '../data/metric';
import { checkRange, LARGEST_VALUE } from '../data/range';

type FlatMatrix = DenseMatrix & { data: Float64Array };

interface Opened {
  metric: Metric;
  given: FlatMatrix;
  measured: FlatMatrix;
}

/** Comparing the rows with a copy is ten times as quick as checking and copying them again. */
const openedByRows = new WeakMap<readonly unknown[], Opened>();

/** Fitted centroids are of unit length to within float32 rounding, and must keep their last bits. */
const LENGTH_TOLERANCE = 1e-6;

function unitCentroids(matrix: FlatMatrix): FlatMatrix {
  const unit = unitRows(matrix, 'centroids') as FlatMatrix;
  for (let at = 0; at < unit.data.length; at++) {
    if (Math.abs(unit.data[at] - matrix.data[at]) > LENGTH_TOLERANCE * Math.abs(unit.data[at])) return unit;
  }
  return matrix;
}

function holdsTheSame(rows: readonly unknown[], { data, rows: count, cols }: FlatMatrix): boolean {
  if (rows.length !== count) return false;
  for (let row = 0, at = 0; row < count; row++) {
    const values = rows[row];
    if (!isRow(values) || values.length !== cols) return false;
    for (let column = 0; column < cols; column++) if (values[column] !== data[at++]) return false;
  }
  return true;
}

/** The centroids as the metric measures them. Later calls may be given the same matrix, so never change it. */
export function openCentroids(rows: readonly unknown[], metric: Metric): FlatMatrix {
  const known = openedByRows.get(rows);
  if (known?.metric === metric && holdsTheSame(rows, known.given)) return known.measured;
  const given = flattenRows(rows, 'centroids');
  for (let at = 0; at < given.data.length; at++) {
    if (Math.abs(given.data[at]) > LARGEST_VALUE) checkRange(given, NaN, 'centroids');
  }
  const measured = metric === 'cosine' ? unitCentroids(given) : given;
  openedByRows.set(rows, { metric, given, measured });
  return measured;
}

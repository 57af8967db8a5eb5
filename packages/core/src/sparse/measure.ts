// Sparse rows as the metric measures them.
import { type Metric, noDirection, normalize } from '../data/metric';
import { LARGEST_VALUE, outOfRange } from '../data/range';
import { type SparseData, type SparseMatrix, toSparseMatrix } from './sparse-matrix';
import { narrowColumns, type UsedColumns } from './used-columns';

function measuredSparseMatrix(sparse: SparseData, metric: Metric): SparseMatrix {
  const matrix = toSparseMatrix(sparse);
  const { data, indices, indptr, rows } = matrix;
  if (metric === 'cosine') {
    const unit = new (data instanceof Float32Array ? Float32Array : Float64Array)(data.length);
    for (let row = 0; row < rows; row++) {
      if (!normalize(data, indptr[row], indptr[row + 1], unit)) throw noDirection(row);
    }
    return { ...matrix, data: unit };
  }
  for (let at = 0; at < data.length; at++) {
    if (Math.abs(data[at]) <= LARGEST_VALUE) continue;
    const [row, column] = [indptr.findIndex((start) => start > at) - 1, indices[at]];
    throw outOfRange(data[at], row, column, 'sparse data');
  }
  return matrix;
}

export function measureSparse(
  sparse: SparseData,
  { metric, narrow }: { metric: Metric; narrow?: boolean | Float64Array },
): { matrix: SparseMatrix; used?: UsedColumns } {
  const matrix = measuredSparseMatrix(sparse, metric);
  return (narrow && narrowColumns(matrix, narrow === true ? undefined : narrow)) || { matrix };
}

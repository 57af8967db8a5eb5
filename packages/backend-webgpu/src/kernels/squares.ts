// The float64 squared distance from each listed row to the centroid that `labels` gives it.
import { kernel } from '../gpu/kernel';
import { EXACT_SQUARE, forEachIndex, ROW_AT } from '../wgsl/common';
import { FLOAT64 } from '../wgsl/float64';

export const SQUARES = kernel({
  name: 'squares',
  reads: { list: 'Rows', labels: 'array<u32>', values: 'array<u32>', centroids: 'array<Float64>' },
  writes: { squares: 'array<Float64>' },
  code: `${FLOAT64}${ROW_AT}${EXACT_SQUARE}${forEachIndex(
    'list.count',
    /* wgsl */ `
    squares[index] = exactSquare(rowAt(index), labels[index]);`,
  )}`,
});

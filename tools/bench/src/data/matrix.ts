// Matrices in memory and as raw float32 files. Jobs import this, so it stays light.
import { readFileSync } from 'node:fs';

export interface Matrix {
  data: Float32Array;
  rows: number;
  cols: number;
}

/** Points and starting centroids, each a file of row-major float32 with no header. */
export interface Workload {
  name: string;
  rows: number;
  cols: number;
  k: number;
  path: string;
  startPath: string;
}

export function readMatrix(path: string, rows: number, cols: number): Matrix {
  const { buffer, byteOffset } = readFileSync(path);
  return { data: new Float32Array(buffer, byteOffset, rows * cols), rows, cols };
}

export function toRows({ data, rows, cols }: Matrix): number[][] {
  return Array.from({ length: rows }, (_, row) => {
    // Pushed one by one, the values make a packed array of doubles, as JSON.parse does.
    const values: number[] = [];
    for (let col = 0; col < cols; col++) values.push(data[row * cols + col]);
    return values.slice();
  });
}

export function loadPoints({ path, rows, cols }: Workload): Matrix {
  return readMatrix(path, rows, cols);
}

export function loadStart({ startPath, k, cols }: Workload): number[][] {
  return toRows(readMatrix(startPath, k, cols));
}

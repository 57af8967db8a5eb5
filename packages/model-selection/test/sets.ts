// Seeded data for the tests.
import { jsBackend } from '@kmeans-kit/backend-js';
import { wasmBackend } from '@kmeans-kit/backend-wasm';
import { seededRandom } from '@kmeans-kit/core/internal';

export const backend = wasmBackend({ threads: 1 });
export const backends = [jsBackend(), backend];

export function uniform(rows: number, cols: number, seed = 1): number[][] {
  const random = seededRandom(seed);
  return Array.from({ length: rows }, () => Array.from({ length: cols }, random));
}

export function gaussian(rows: number, cols: number, seed = 1): number[][] {
  const random = seededRandom(seed, 1);
  return uniform(rows, cols, seed).map((row) =>
    row.map((value) => Math.sqrt(-2 * Math.log(1 - value)) * Math.cos(2 * Math.PI * random())),
  );
}

export interface Blob {
  centre: number[];
  rows: number;
  sigma: number;
}

export function mixture(blobs: Blob[], seed = 1): { points: number[][]; labels: number[] } {
  return {
    points: blobs.flatMap(({ centre, rows, sigma }, blob) =>
      gaussian(rows, centre.length, 100 * seed + blob).map((row) =>
        row.map((value, at) => centre[at] + sigma * value),
      ),
    ),
    labels: blobs.flatMap(({ rows }, blob) => Array(rows).fill(blob)),
  };
}

/** Blobs of σ 1 on a square grid. */
export function gridOfBlobs(count: number, rows: number, spacing: number): Blob[] {
  const side = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, blob) => ({
    centre: [spacing * (blob % side), spacing * Math.floor(blob / side)],
    rows,
    sigma: 1,
  }));
}

// The shapes of the sweep: one thing varies at a time, from a common base.
import { blobs, noise } from './generated.js';
import type { Matrix } from './matrix.js';

function mapValues(matrix: Matrix, change: (value: number, index: number) => number): Matrix {
  return { ...matrix, data: matrix.data.map(change) };
}

const KINDS = {
  blobs,
  uniform: noise,
  separated: (rows, cols) => blobs(rows, cols, 48, 0.3),
  offset: (rows, cols) => mapValues(blobs(rows, cols), (value) => value + 1e4),
  'mixed-scales': (rows, cols) =>
    mapValues(blobs(rows, cols), (value, index) => value * 10 ** ((index % cols) % 6)),
  'heavy-tailed': (rows, cols) => mapValues(blobs(rows, cols), (value) => Math.exp(value / 3)),
  // Few distinct values, so many distances tie.
  binary: (rows, cols) => mapValues(noise(rows, cols), Math.round),
} satisfies Record<string, (rows: number, cols: number) => Matrix>;

export interface Shape {
  kind: keyof typeof KINDS;
  rows: number;
  cols: number;
  k: number;
}

const BASE: Shape = { kind: 'blobs', rows: 50_000, cols: 16, k: 32 };

/** By the name that `--only` takes. */
export const SWEEPS: Record<'d' | 'k' | 'n' | 'kind', Shape[]> = {
  d: [1, 2, 3, 5, 8, 17, 33, 64, 129, 384, 1536].map((cols) => ({ ...BASE, rows: 20_000, cols })),
  k: [2, 3, 9, 17, 65, 257, 1024, 4096].map((k) => ({ ...BASE, k })),
  n: [1e2, 1e3, 1e4, 1e5, 1e6, 1e7].map((rows) => ({ ...BASE, rows, cols: 8, k: 16 })),
  kind: (Object.keys(KINDS) as Shape['kind'][]).map((kind) => ({ ...BASE, kind })),
};

export function generate({ kind, rows, cols }: Shape): Matrix {
  return KINDS[kind](rows, cols);
}

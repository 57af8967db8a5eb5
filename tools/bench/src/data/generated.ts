// Seeded synthetic data, and the choice of starting centroids.
import { randomInt, randomLcg, randomLogNormal, randomNormal } from 'd3-random';
import type { Matrix } from './matrix.js';

const DATA_SEED = 0.42;
const START_SEED = 0.17;

function fill(rows: number, cols: number, value: (row: number, col: number) => number): Matrix {
  const data = new Float32Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) data[row * cols + col] = value(row, col);
  }
  return { data, rows, cols };
}

/** Uniform in the unit cube: no structure for bounds to use. */
export function noise(rows: number, cols: number): Matrix {
  return fill(rows, cols, randomLcg(DATA_SEED));
}

/** Skewed, as amounts of money are. */
export function logNormal(rows: number, cols: number): Matrix {
  return fill(rows, cols, randomLogNormal.source(randomLcg(DATA_SEED))());
}

/** Gaussians with centres uniform in ±10, their rows mixed. */
export function blobs(rows: number, cols: number, count = 48, sigma = 3): Matrix {
  const random = randomLcg(DATA_SEED);
  const normal = randomNormal.source(random)(0, sigma);
  const centres = fill(count, cols, () => 20 * random() - 10).data;
  let centre = 0;
  return fill(rows, cols, (_, col) => {
    if (col === 0) centre = Math.floor(random() * count);
    return centres[centre * cols + col] + normal();
  });
}

/** `k` random rows, no two equal, so that no peer begins with an empty cluster. */
export function distinctRows({ data, rows, cols }: Matrix, k: number): Float32Array {
  const randomRow = randomInt.source(randomLcg(START_SEED))(rows);
  const tried = new Set<number>();
  const chosen = new Set<string>();
  const start = new Float32Array(k * cols);
  while (chosen.size < k) {
    if (tried.size === rows) throw new RangeError(`The data has fewer than ${k} distinct rows.`);
    const row = randomRow();
    tried.add(row);
    const values = data.subarray(row * cols, (row + 1) * cols);
    if (chosen.has(values.join())) continue;
    start.set(values, chosen.size * cols);
    chosen.add(values.join());
  }
  return start;
}

// Seeded, overlapping groups of points in any number of dimensions.
import { randomLcg, randomNormal } from 'd3-random';

export interface CloudShape {
  rows: number;
  cols: number;
  k: number;
}

/** Row-major points in `k` groups. */
export function sampleCloud({ rows, cols, k }: CloudShape): Float32Array {
  const random = randomLcg(0.42);
  const noise = randomNormal.source(random)(0, 0.14 * Math.sqrt(cols / k));
  const centres = Float32Array.from({ length: k * cols }, () => random());
  const data = new Float32Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    const centre = Math.floor(random() * k) * cols;
    for (let col = 0; col < cols; col++) data[row * cols + col] = centres[centre + col] + noise();
  }
  return data;
}

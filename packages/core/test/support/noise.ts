// Uniform rows, on which Lloyd takes many iterations.
import { seededRandom } from '@kmeans-kit/core/internal';

export function noise(rows: number, cols: number, seed = 1): number[][] {
  const random = seededRandom(seed);
  return Array.from({ length: rows }, () => Array.from({ length: cols }, random));
}

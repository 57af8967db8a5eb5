// Two round clusters that overlap too much to show a valley still show in the shape of the rows along their axis.
//
// The spread to the side of the axis gives the noise. Taking it away leaves two points if there are two clusters,
// and their excess kurtosis less their squared skewness is −2. No log-concave shape, such as a stretched or a flat
// cloud, goes below the uniform's −1.2.
import type { FitGeometry } from './geometry';
import { project } from './projection';

const TWO_POINTS = -2;
const UNIFORM = -1.2;
/** In standard errors. */
const SIGNIFICANT = 2.5;
/** The share of a Gaussian that lies two standard deviations or more to one side. */
const TAIL = 0.023;

export function areTwoRoundClusters(geometry: FitGeometry): boolean {
  const { weights, cols, metric, projection } = geometry.evidence;
  const sides = cols - (metric === 'cosine' ? 2 : 1);
  if (sides < 1 || geometry.followsOneQuestion(0, 1)) return false;
  for (const cluster of [0, 1]) project(geometry, cluster, { from: 0, to: 1, gap: geometry.gap(0, 1) });
  const { positions, asides } = projection;
  const total = geometry.weights[0] + geometry.weights[1];
  const mean = (valueOf: (row: number) => number): number =>
    weights.reduce((sum, weight, row) => sum + (weight / total) * valueOf(row), 0);
  const centre = mean((row) => positions[row]);
  const [second, third, fourth] = [2, 3, 4].map((power) => mean((row) => (positions[row] - centre) ** power));
  const noise = mean((row) => asides[row]) / sides;
  const signal = second - noise;
  if (!(signal > 0)) return false;

  const shape = (fourth - 3 * second ** 2 - third ** 2 / signal) / signal ** 2;
  // The kurtosis of n such rows has a variance of about 8 / n.
  const error = Math.sqrt(8 * mean((row) => weights[row] / total)) * (second / signal) ** 2;
  if (shape > UNIFORM - SIGNIFICANT * error || shape < TWO_POINTS - 2 * SIGNIFICANT * error) return false;
  // A box or a disc can have that shape too, but it has no tails.
  const middle = centre + third / signal / 2;
  const reach = Math.sqrt(signal + (middle - centre) ** 2) + 2 * Math.sqrt(noise);
  return mean((row) => Number(Math.abs(positions[row] - middle) > reach)) > TAIL / 2;
}

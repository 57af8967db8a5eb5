// Generated sets with a known number of clusters, of uneven sizes and spreads.
import { range } from 'd3-array';
import { randomLcg, randomNormal } from 'd3-random';

export interface Mixture {
  k: number;
  points: number[][];
}

const WIDTHS = [2, 3, 5, 8, 12, 20, 40];

/** Uniform for even indices, and Gaussian for odd ones. */
export function noiseSet(index: number): Mixture {
  const random = randomLcg(index + 1);
  const draw = index % 2 === 0 ? random : randomNormal.source(random)();
  const rows = Math.round(50 * 40 ** random());
  return { k: 1, points: range(rows).map(() => range(WIDTHS[index % WIDTHS.length]).map(() => draw())) };
}

/**
 * 2 to 16 Gaussians of 40 to 320 rows and a σ of 0.5 to 1.5, packed as closely as `separation` allows:
 * no two centres are nearer than that multiple of the sum of their σ.
 */
export function mixtureSet(index: number, separation: number): Mixture {
  const random = randomLcg(index + 1);
  const normal = randomNormal.source(random)();
  const k = 2 + (index % 15);
  const clusters: { centre: number[]; sigma: number }[] = [];
  for (let side = 1, sigma = 1; clusters.length < k;) {
    const centre = range(WIDTHS[index % WIDTHS.length]).map(() => (random() - 0.5) * side);
    const isClear = clusters.every(
      (other) =>
        Math.hypot(...centre.map((value, at) => value - other.centre[at])) >=
        separation * (sigma + other.sigma),
    );
    if (isClear) {
      clusters.push({ centre, sigma });
      sigma = 0.5 + random();
    } else {
      side *= 1.002;
    }
  }
  const points = clusters.flatMap(({ centre, sigma }) =>
    range(Math.round(40 * 8 ** random())).map(() => centre.map((value) => value + sigma * normal())),
  );
  return { k, points };
}

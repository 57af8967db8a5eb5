// The gap statistic (Tibshirani, Walther and Hastie, 2001): how far the cost lies below that of uniform noise.
import type { DenseMatrix } from '@kmeans-kit/core';
import { type Job, normalize, withSideJob } from '@kmeans-kit/core/internal';
import type { Evidence } from './evidence';
import type { Fit } from './fit';
import { Sweep } from './sweep';

type Box = Evidence['box'];

const MOST_COLUMNS = 1024;

/** What uniform noise costs at one K. */
export interface Noise {
  logSpread: number;
  /** Its standard error; 0 with one reference set. */
  error: number;
}

/** The logarithm of the cost per degree of freedom, which is comparable between sets of different sizes. */
function logSpread({ totalWeight, rows }: Job['dataset'], cost: number, k: number): number {
  return Math.log((cost / totalWeight) * (rows / (rows - k)));
}

/** A few evenly spaced columns, stretched to the same total variance, stand in for very many. */
function narrowed({ lows, widths }: Box): Box {
  if (widths.length <= MOST_COLUMNS) return { lows, widths };
  const stride = widths.length / MOST_COLUMNS;
  const pick = (values: Float64Array): Float64Array =>
    new Float64Array(MOST_COLUMNS).map(
      (_, column) => values[Math.floor(column * stride)] * Math.sqrt(stride),
    );
  return { lows: pick(lows), widths: pick(widths) };
}

function uniformRows({ dataset, random }: Job, { lows, widths }: Box, rows: number): DenseMatrix {
  const cols = widths.length;
  const data = new Float64Array(rows * cols);
  for (let at = 0; at < data.length; at += cols) {
    for (let column = 0; column < cols; column++)
      data[at + column] = lows[column] + random() * widths[column];
    if (dataset.metric === 'cosine') normalize(data, at, at + cols, data);
  }
  return { data, rows, cols };
}

/** One entry for each K up to `last`; null where the noise has no cost left. */
export async function noiseCurve(
  job: Job,
  evidence: Evidence,
  last: number,
  references: { count: number; rows: number },
): Promise<(Noise | null)[]> {
  const box = narrowed(evidence.box);
  const expected = Array.from({ length: last }, (): number[] => []);
  for (
    let reference = 0;
    reference < references.count && box.widths.some((width) => width > 0);
    reference++
  ) {
    await withSideJob(job, uniformRows(job, box, references.rows), undefined, async (side) => {
      const sweep = new Sweep(side);
      try {
        await sweep.climbTo(Math.min(last, references.rows), 'fast');
        for (const { k, cost } of sweep.fits) expected[k - 1].push(logSpread(side.dataset, cost, k));
      } finally {
        await sweep.dispose();
      }
    });
  }
  return expected.map((logs) => {
    const mean = logs.reduce((sum, log) => sum + log, 0) / logs.length;
    const variance = logs.reduce((sum, log) => sum + (log - mean) * (log - mean), 0) / logs.length;
    return Number.isFinite(mean)
      ? { logSpread: mean, error: Math.sqrt(variance * (1 + 1 / logs.length)) }
      : null;
  });
}

export function gapOf(dataset: Job['dataset'], { k, cost }: Fit, noise: Noise | null): number | null {
  const gap = (noise?.logSpread ?? NaN) - logSpread(dataset, cost, k);
  return Number.isFinite(gap) ? gap : null;
}

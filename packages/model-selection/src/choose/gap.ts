// The gap statistic (Tibshirani, Walther and Hastie, 2001): how far the cost lies below that of uniform noise.
import { type Job, normalize, withSideJob } from '@kmeans-kit/core';
import type { Evidence } from './evidence';
import { Sweep } from './sweep';

export interface Gap {
  value: number;
  /** The standard error of the value; 0 with one reference set. */
  error: number;
}

/** The logarithm of the cost per degree of freedom, which is comparable between sets of different sizes. */
function logSpread({ totalWeight, rows }: Job['dataset'], cost: number, k: number): number {
  return Math.log((cost / totalWeight) * (rows / (rows - k)));
}

function uniformRows({ dataset, random }: Job, box: ReturnType<Evidence['box']>, rows: number): Float64Array {
  const { cols, metric } = dataset;
  const values = new Float64Array(rows * cols).map(
    (_, at) => box.lows[at % cols] + random() * box.widths[at % cols],
  );
  if (metric === 'cosine')
    for (let at = 0; at < values.length; at += cols) normalize(values, at, at + cols, values);
  return values;
}

/** One entry for each cost, from K = 1; null where the data or the noise has no cost left. */
export async function gapCurve(
  job: Job,
  evidence: Evidence,
  costs: number[],
  references: { count: number; rows: number },
): Promise<(Gap | null)[]> {
  const box = evidence.box();
  const expected = costs.map((): number[] => []);
  for (let reference = 0; reference < references.count && costs[0] > 0; reference++) {
    await withSideJob(job, { values: uniformRows(job, box, references.rows) }, async (side) => {
      const sweep = new Sweep(side);
      try {
        await sweep.climbTo(Math.min(costs.length, references.rows), 'fast');
        for (const { k, cost } of sweep.fits) expected[k - 1].push(logSpread(side.dataset, cost, k));
      } finally {
        await sweep.dispose();
      }
    });
  }
  return expected.map((logs, index) => {
    const mean = logs.reduce((sum, log) => sum + log, 0) / logs.length;
    const variance = logs.reduce((sum, log) => sum + (log - mean) * (log - mean), 0) / logs.length;
    const value = mean - logSpread(job.dataset, costs[index], index + 1);
    return Number.isFinite(value) ? { value, error: Math.sqrt(variance * (1 + 1 / logs.length)) } : null;
  });
}

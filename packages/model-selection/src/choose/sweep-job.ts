// What `chooseK` and `elbow` both start with: the data uploaded once, and the rows that a sweep can afford.
import type { Data, KMeansResult } from '@kmeans-kit/core';
import {
  badOption,
  canSample,
  createJob,
  fit,
  type Job,
  narrowCentroids,
  seededRandom,
  type Settings,
  toMatrix,
  toRows,
  widenRows,
  withCoreset,
  withDataset,
} from '@kmeans-kit/core/internal';
import { shuffledRows } from '../metrics/sampling';
import { withUsedColumns } from '../used-columns';
import { gatherEvidence } from './evidence';
import { type Structure, Survey } from './survey';
import { Sweep } from './sweep';
import type { Thresholds } from './thresholds';

/** Large data is swept on a sample: fewer rows the wider they are, and enough for each of `kMax` clusters. */
const SAMPLE = { mostRows: 20_000, leastRows: 5_000, values: 2 ** 21, rowsPerCluster: 100 };
/** The coreset is drawn with this k, which sets how finely it looks for outlying rows. */
const CORESET_K = 32;
const LARGEST_K = 1000;

export interface Range {
  kMin: number;
  kMax?: number;
}

export interface Surveyed {
  /** On all the rows. */
  whole: Job;
  survey: Survey;
  structure: Structure;
  /** Centroids of `whole`, on the sweep's columns. */
  toSwept(centroids: number[][]): Float64Array;
  /** Centroids of the sweep, on all the caller's columns. */
  toCallers(centroids: Float64Array): number[][];
}

/** What `kmeans` gives for this K, with the job's other settings. */
export function fitAt({ dataset, settings }: Job, k: number): Promise<KMeansResult> {
  return fit(createJob(dataset, { ...settings, k }));
}

function checkRange({ kMin, kMax }: Range, rows: number): void {
  if (kMax !== undefined && kMax < kMin) throw badOption('kMax', `is ${kMax}, which is below kMin, ${kMin}`);
  if (kMin > rows) throw badOption('kMin', `is ${kMin}, but the data has only ${rows} rows`);
  if (Math.min(kMax ?? kMin, rows) <= LARGEST_K) return;
  throw badOption(
    kMax === undefined ? 'kMin' : 'kMax',
    `is ${kMax ?? kMin}, but a sweep fits every K, so its limit is ${LARGEST_K}`,
  );
}

function withAffordableRows<T>(
  job: Job,
  { kMin, kMax }: Range,
  use: (sample: Job) => Promise<T>,
): Promise<T> {
  const { dataset } = job;
  const byWidth = Math.max(
    SAMPLE.leastRows,
    Math.min(SAMPLE.mostRows, Math.floor(SAMPLE.values / dataset.cols)),
  );
  const size = Math.max(byWidth, SAMPLE.rowsPerCluster * (kMax ?? kMin));
  if (dataset.rows < 1.5 * size || !canSample(dataset, size)) return use(job);
  return withCoreset({ ...job, settings: { ...job.settings, k: CORESET_K } }, size, use);
}

/** Sweeps K, and gives `use` what the sweep shows. */
export function withSurvey<T>(
  data: Data,
  { kMin, kMax, ...settings }: Range & Omit<Settings, 'k' | 'init' | 'algorithm'>,
  thresholds: Thresholds,
  use: (surveyed: Surveyed) => Promise<T>,
): Promise<T> {
  settings.signal?.throwIfAborted();
  return withDataset(data, { ...settings, narrow: true }, (dataset) => {
    checkRange({ kMin, kMax }, dataset.rows);
    const whole = createJob(dataset, { ...settings, k: 1, init: 'kmeans++', algorithm: 'lloyd' });
    // K is a finding about the data, so the sweep follows no seed.
    return withAffordableRows({ ...whole, random: seededRandom(0) }, { kMin, kMax }, (sample) =>
      withUsedColumns(sample, async (job, used) => {
        const evidence = await gatherEvidence(job, shuffledRows(job.dataset.rows, job.random));
        const sweep = new Sweep(job);
        try {
          const survey = new Survey(sweep, evidence, settings.effort ?? 'balanced', thresholds);
          const structure = await (kMax === undefined ? survey.explore(kMin) : survey.extendTo(kMax));
          return await use({
            whole,
            survey,
            structure,
            toSwept: (centroids) => narrowCentroids(new Float64Array(toMatrix(centroids).data), used),
            toCallers: (centroids) =>
              widenRows(widenRows(toRows(centroids, job.dataset.cols), used), dataset.used),
          });
        } finally {
          await sweep.dispose();
        }
      }),
    );
  });
}

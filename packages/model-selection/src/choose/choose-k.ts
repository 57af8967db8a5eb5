// Chooses the number of clusters.
import type { Data } from '@kmeans-kit/core';
import {
  badOption,
  canSample,
  createJob,
  fitFrom,
  type Job,
  oneOf,
  optionShape,
  parseOptions,
  wholeNumber,
  withCoreset,
  withDataset,
} from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { observationsIn } from '../metrics/dispersion';
import { summarize } from './ranking';
import { type Question, study, type Study } from './study';
import { type ChooseKOptions, type ChooseKResult, type CurvePoint, METHODS } from './types';
import { withUsedColumns } from './used-columns';

const { k: _k, init: _init, algorithm: _algorithm, minSize: _min, maxSize: _max, ...fitShape } = optionShape;
const schema = z.strictObject({
  kMin: z._default(wholeNumber(1), 1),
  kMax: z.optional(wholeNumber(1)),
  method: z._default(oneOf(METHODS), 'auto'),
  ...fitShape,
});

/** Large data is swept on a sample: fewer rows the wider they are, and enough for each of `kMax` clusters. */
const SAMPLE = { mostRows: 20_000, leastRows: 5_000, values: 2 ** 21, rowsPerCluster: 100 };
/** The coreset is drawn with this k, which sets how finely it looks for outlying rows. */
const CORESET_K = 32;
const LARGEST_K = 1000;

async function studyAffordably(job: Job, question: Question): Promise<Study & { sweptRows: number }> {
  const { dataset } = job;
  const byWidth = Math.max(
    SAMPLE.leastRows,
    Math.min(SAMPLE.mostRows, Math.floor(SAMPLE.values / dataset.cols)),
  );
  const size = Math.max(byWidth, SAMPLE.rowsPerCluster * (question.kMax ?? question.kMin));
  const run = (sample: Job): ReturnType<typeof studyAffordably> =>
    withUsedColumns(sample, async (side, widen) => {
      const { fit, ...found } = await study(side, question);
      return { ...found, fit: { ...fit, centroids: widen(fit.centroids) }, sweptRows: side.dataset.rows };
    });
  if (dataset.rows < 1.5 * size || !canSample(dataset, size)) return run(job);
  return withCoreset({ ...job, settings: { ...job.settings, k: CORESET_K } }, size, run);
}

/** Puts a sample's curve in the units of the whole data. */
function scaleCurve(curve: CurvePoint[], by: number, totalWeight: number): CurvePoint[] {
  return curve.map((point) => {
    const distortion = point.distortion * by;
    return { ...point, distortion, inertia: distortion * totalWeight };
  });
}

/**
 * Sweeps K and picks the number of clusters that the data holds: 1 if it holds none.
 * The same data, options and seed give the same K and clustering on every backend.
 */
export async function chooseK(data: Data, options: ChooseKOptions): Promise<ChooseKResult> {
  const { kMin, kMax, method, effort = 'balanced', ...settings } = parseOptions(schema, options);
  if (kMax !== undefined && kMax < kMin) throw badOption('kMax', `is ${kMax}, which is below kMin, ${kMin}`);
  settings.signal?.throwIfAborted();
  return withDataset(data, settings, async (dataset) => {
    if (kMin > dataset.rows)
      throw badOption('kMin', `is ${kMin}, but the data has only ${dataset.rows} rows`);
    if (Math.min(kMax ?? kMin, dataset.rows) > LARGEST_K) {
      throw badOption(
        kMax === undefined ? 'kMin' : 'kMax',
        `is ${kMax ?? kMin}, but a sweep fits every K, so its limit is ${LARGEST_K}`,
      );
    }
    const job = createJob(dataset, { ...settings, k: 1, init: 'kmeans++', algorithm: 'lloyd' });
    const question = { kMin, kMax, method, effort, observations: observationsIn(dataset) };
    const { choice, fit, curve, elbow, sweptRows } = await studyAffordably(job, question);
    const final = { ...job, settings: { ...job.settings, k: Math.max(kMin, choice.k) } };
    const clustering = await fitFrom(final, fit.centroids, 'fast');
    const isSampled = sweptRows < dataset.rows;
    const scale = fit.distortion > 0 && clustering.inertia > 0 ? clustering.distortion / fit.distortion : 1;
    return {
      ...choice,
      method,
      elbow,
      summary: summarize(choice, kMax),
      curve: isSampled ? scaleCurve(curve, scale, dataset.totalWeight) : curve,
      sweptRows,
      clustering,
    };
  });
}

export interface Elbow {
  /** The knee, or null for "no elbow". */
  k: number | null;
  /** J against K, from K = 1 up. */
  curve: Pick<CurvePoint, 'k' | 'inertia' | 'distortion'>[];
}

export type ElbowOptions = Omit<ChooseKOptions, 'method' | 'kMin'>;

/** J against K, and the K at which it bends most sharply. A bend that noise would also show is no elbow. */
export async function elbow(data: Data, options: ElbowOptions): Promise<Elbow> {
  parseOptions(z.omit(schema, { method: true, kMin: true }), options);
  const { elbow: k, curve } = await chooseK(data, options);
  return { k, curve: curve.map(({ k, inertia, distortion }) => ({ k, inertia, distortion })) };
}

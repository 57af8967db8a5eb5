// Sweeps one dataset, scores every K, and picks one.
import type { Effort } from '@kmeans-kit/core';
import { distortionOf, inertiaScale, type Job } from '@kmeans-kit/core/internal';
import { shuffledRows } from '../metrics/silhouette';
import { type Evidence, gatherEvidence } from './evidence';
import { gapCurve } from './gap';
import { type Choice, choose, elbowOf, type Findings } from './ranking';
import { scoresOf } from './scores';
import { Survey } from './survey';
import { Sweep } from './sweep';
import type { CurvePoint, Method } from './types';

export interface Question {
  kMin: number;
  kMax?: number;
  method: Method;
  effort: Effort;
  /** How many rows the job's dataset stands for. */
  observations: number;
}

export interface Study {
  choice: Choice;
  /** The centroids for the chosen K, and their J. */
  fit: { centroids: Float64Array; distortion: number };
  curve: CurvePoint[];
  elbow: number | null;
}

/** A criterion that decides is measured closely; one that is only shown, roughly. */
const SILHOUETTE_DISTANCES = { deciding: 2.5e7, shown: 1e6 };
const LEAST_PROBES = 200;
const GAP_REFERENCES = { deciding: { count: 10, rows: 2000 }, shown: { count: 1, rows: 500 } };

async function measure(
  survey: Survey,
  evidence: Evidence,
  order: Int32Array,
  { method, observations }: Question,
): Promise<Pick<Findings, 'curve' | 'gaps'>> {
  const { fits, sweep } = survey;
  const { dataset } = sweep.job;
  const role = (criterion: Method): 'deciding' | 'shown' => (method === criterion ? 'deciding' : 'shown');
  const { count, rows } = GAP_REFERENCES[role('gap')];
  const affordable = Math.max(4 * fits.length, rows);
  const costs = fits.map(({ cost }) => cost);
  const gaps = await gapCurve(sweep.job, evidence, costs, {
    count,
    rows: Math.min(dataset.rows, affordable),
  });
  const probes = Math.max(LEAST_PROBES, SILHOUETTE_DISTANCES[role('silhouette')] / dataset.rows);
  const curve: CurvePoint[] = [];
  for (const fit of fits) {
    curve.push({
      k: fit.k,
      inertia: fit.cost * inertiaScale(dataset.metric),
      distortion: distortionOf(dataset, fit.cost),
      ...(await scoresOf(dataset, fit, { probes, order, observations })),
      gap: gaps[fit.k - 1]?.value ?? null,
      groups: survey.groupsIn(fit),
    });
    await sweep.report(fit);
  }
  return { curve, gaps };
}

export async function study(job: Job, question: Question): Promise<Study> {
  const { kMin, kMax, method, effort } = question;
  const order = shuffledRows(job.dataset.rows, job.random);
  const evidence = await gatherEvidence(job.dataset, order);
  const sweep = new Sweep(job);
  try {
    const survey = new Survey(sweep, evidence, effort);
    const verdict = await (kMax === undefined ? survey.explore(kMin) : survey.extendTo(kMax));
    const natural = await survey.fitFor(verdict);
    const findings: Findings = {
      ...(await measure(survey, evidence, order, question)),
      costs: survey.costs,
      verdict,
      natural: natural.k,
      rows: job.dataset.rows,
    };
    const choice = choose(method, findings, kMin);
    const fit = method === 'auto' && choice.k === natural.k ? natural : survey.fits[choice.k - 1];
    return {
      choice,
      fit: { centroids: fit.centroids, distortion: distortionOf(job.dataset, fit.cost) },
      curve: findings.curve,
      elbow: elbowOf(findings),
    };
  } finally {
    await sweep.dispose();
  }
}

// The classic criteria, for each fit of a sweep.
import { type Dataset, distortionOf, inertiaScale } from '@kmeans-kit/core/internal';
import { calinskiHarabaszOf, daviesBouldinOf, dispersionOf, observationsIn } from '../metrics/dispersion';
import { labelRows } from '../metrics/labelled';
import { sampleByCluster, shuffledRows } from '../metrics/sampling';
import { averageScores, scoreRows } from '../metrics/silhouette';
import { gapOf, type Noise, noiseCurve } from './gap';
import type { Fit } from './fit';
import type { Surveyed } from './sweep-job';
import type { CurvePoint, Method } from './types';

/** A criterion that decides is measured closely; one that is only shown, roughly. */
const SILHOUETTE_DISTANCES = { deciding: 2.5e7, shown: 1e6 };
const LEAST_PROBES = 200;
const GAP_REFERENCES = { deciding: { count: 10, rows: 2000 }, shown: { count: 1, rows: 500 } };

type Scores = Pick<CurvePoint, 'silhouette' | 'calinskiHarabasz' | 'daviesBouldin'>;
export type CostPoint = Pick<CurvePoint, 'k' | 'inertia' | 'distortion'>;

/** A sample's J stands for that of all the rows. */
export function costPoint({ whole, survey }: Surveyed, { k, cost }: Fit): CostPoint {
  const { dataset } = survey.sweep.job;
  const scale = whole.dataset.totalWeight / dataset.totalWeight;
  return { k, inertia: cost * inertiaScale(dataset.metric) * scale, distortion: distortionOf(dataset, cost) };
}

/** Measures each fit once, so a curve can be asked for again after a fit is replaced. */
export class Curve {
  /** From K = 1 up, once `points` has been called. */
  noise: (Noise | null)[] = [];
  private readonly known = new WeakMap<Fit, Scores>();
  /** Every fit's silhouette scores rows from the front of this, so that errors cancel. */
  private readonly order: Int32Array;
  private readonly dataset: Dataset;
  /** How many rows the swept ones stand for. */
  private readonly observations: number;

  constructor(
    private readonly surveyed: Surveyed,
    private readonly method: Method,
  ) {
    const { dataset, random } = surveyed.survey.sweep.job;
    this.dataset = dataset;
    this.observations = observationsIn(surveyed.whole.dataset);
    this.order = shuffledRows(dataset.rows, random);
  }

  async points(): Promise<CurvePoint[]> {
    const { surveyed, dataset } = this;
    const { survey } = surveyed;
    const { fits, sweep, evidence } = survey;
    if (this.noise.length === 0) {
      const { count, rows } = GAP_REFERENCES[this.roleOf('gap')];
      const references = { count, rows: Math.min(dataset.rows, Math.max(4 * fits.length, rows)) };
      this.noise = await noiseCurve(sweep.job, evidence, fits.length, references);
    }
    const points: CurvePoint[] = [];
    for (const fit of fits) {
      const scores = this.known.get(fit) ?? (await this.scoresOf(fit));
      this.known.set(fit, scores);
      const gap = gapOf(dataset, fit, this.noise[fit.k - 1]);
      points.push({
        ...costPoint(surveyed, fit),
        ...scores,
        gap,
        groups: survey.groupsIn(fit),
        stability: null,
      });
      await sweep.report(fit);
    }
    return points;
  }

  private roleOf(criterion: Method): 'deciding' | 'shown' {
    return this.method === criterion ? 'deciding' : 'shown';
  }

  private async scoresOf({ k, labels, cost }: Fit): Promise<Scores> {
    if (k === 1) return { silhouette: null, calinskiHarabasz: null, daviesBouldin: null };
    const labelled = labelRows(this.dataset, labels, k);
    const dispersion = await dispersionOf(labelled);
    const probes = Math.max(
      LEAST_PROBES,
      SILHOUETTE_DISTANCES[this.roleOf('silhouette')] / this.dataset.rows,
    );
    const rows = sampleByCluster(labelled, probes, this.order);
    return {
      silhouette: averageScores(labelled, rows, await scoreRows(labelled, rows)).overall,
      calinskiHarabasz: cost > 0 ? calinskiHarabaszOf(labelled, dispersion, this.observations) : null,
      daviesBouldin: daviesBouldinOf(labelled, dispersion),
    };
  }
}

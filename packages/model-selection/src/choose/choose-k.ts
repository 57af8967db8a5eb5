// Chooses the number of clusters.
import type { Data, KMeansResult } from '@kmeans-kit/core';
import {
  oneOf,
  parseOptions,
  toMatrix,
  wholeNumber,
  widenResult,
  widenRows,
} from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { fitShape } from '../fit-options';
import { Curve } from './curve';
import { byCriterion, byDefault } from './decide';
import { distinctClusters, elbowOf } from './distinct';
import { WIDEST_END } from './survey';
import { type Surveyed, withSurvey } from './sweep-job';
import { THRESHOLDS } from './thresholds';
import { type ChooseKOptions, type ChooseKResult, type CurvePoint, METHODS } from './types';
import { worded } from './wording';

const schema = z.strictObject({
  kMin: z._default(wholeNumber(1), 1),
  kMax: z.optional(wholeNumber(1)),
  method: z._default(oneOf(METHODS), 'auto'),
  centroids: z.optional(z.boolean('true or false')),
  ...fitShape,
});

const MOST_RUNNERS_UP = 3;

/** The curve with the clustering as its point at that K. A sample's curve is scaled to meet it. */
async function curveThrough(
  clustering: KMeansResult,
  curve: Curve,
  { whole, survey, toSwept, toCallers }: Surveyed,
  withCentroids?: boolean,
): Promise<CurvePoint[]> {
  const { sweep } = survey;
  const adopted = await sweep.adopt(toSwept(clustering.centroids));
  const points = await curve.points();
  const own = points[adopted.k - 1];
  const isSampled = sweep.job.dataset.rows < whole.dataset.rows;
  const scale =
    isSampled && own?.inertia > 0 && clustering.inertia > 0 ? clustering.inertia / own.inertia : 1;
  return points.map((point, index) => {
    const isOwn = sweep.fits[index] === adopted;
    return {
      ...point,
      inertia: isOwn ? clustering.inertia : scale * point.inertia,
      distortion: isOwn ? clustering.distortion : scale * point.distortion,
      ...(withCentroids && {
        centroids: isOwn
          ? widenRows(clustering.centroids, whole.dataset.used)
          : toCallers(sweep.fits[index].centroids),
      }),
    };
  });
}

/**
 * Sweeps K and picks the number of clusters that the data holds: 1 if it holds none, or with `kMin: 2` a handful
 * of reliable segments. K does not depend on the backend.
 *
 * @example
 * ```ts
 * const { k, summary, clustering } = await chooseK(points, { kMin: 2, backend });
 * ```
 */
export async function chooseK(data: Data, options: ChooseKOptions): Promise<ChooseKResult> {
  const { method, centroids, ...settings } = parseOptions(schema, options);
  return withSurvey(data, settings, THRESHOLDS, async (surveyed) => {
    const { survey, structure } = surveyed;
    const curve = new Curve(surveyed, method);
    const distinct = await distinctClusters(survey, structure);
    const elbow = elbowOf(survey, structure);
    const { tried, ...decision } = await (method === 'auto'
      ? byDefault(surveyed, settings, distinct)
      : byCriterion(surveyed, method, curve, settings, distinct));
    const { clustering } = decision;
    const { k } = clustering;

    for (const other of tried)
      if (other.clustering.k !== k)
        await survey.sweep.adopt(new Float64Array(toMatrix(other.clustering.centroids).data));
    const points = await curveThrough(clustering, curve, surveyed, centroids);
    for (const { clustering: other, least } of tried)
      if (points[other.k - 1]) points[other.k - 1].stability = least;

    const runnersUp = decision.runnersUp.slice(0, MOST_RUNNERS_UP);
    const verdict = worded(decision.verdict);
    const notices = decision.notices.map(worded);
    if (verdict.code !== 'segments' && k > 1) {
      if (runnersUp.length > 0) notices.push(worded({ code: 'runners-up', params: { ks: runnersUp } }));
      if (k === (settings.kMax ?? WIDEST_END)) notices.push(worded({ code: 'largest-k', params: { k } }));
    }
    return {
      ...decision,
      clustering: widenResult(clustering, surveyed.whole.dataset.used),
      k,
      method,
      runnersUp,
      elbow,
      verdict,
      notices,
      summary: [verdict, ...notices].map(({ message }) => message).join(' '),
      stability: tried.findLast((other) => other.clustering === clustering)?.stability ?? null,
      curve: points,
      sweptRows: survey.sweep.job.dataset.rows,
    };
  });
}

// Decides K from a survey: by a named criterion, by the distinct clusters, or else as segments.
import type { KMeansResult } from '@kmeans-kit/core';
import { FIGURES, type Criterion, rank } from './criteria';
import type { Curve } from './curve';
import type { Distinct } from './distinct';
import { judgeSegments, rankSegmentations, RELIABLE, type Segmentation, segmentations } from './segments';
import { outlyingClusters } from './strays';
import { fitAt, type Range, type Surveyed } from './sweep-job';
import type { ChooseKResult, Finding, Notice, Verdict } from './types';

export interface Decision extends Pick<ChooseKResult, 'confidence' | 'runnersUp' | 'basis' | 'clustering'> {
  verdict: Finding<Verdict>;
  notices: Finding<Notice>[];
  /** Those that were judged. The last of a K is the one that counts. */
  tried: Segmentation[];
}

/** One cluster with more than this share of the rows, and a few far ones, is no division of the data. */
const MOST_SHARE = 0.99;

function strayNotices(clusters: number[], sizes: number[]): Finding<Notice>[] {
  const rows = clusters.reduce((sum, cluster) => sum + sizes[cluster], 0);
  return rows > 0 ? [{ code: 'stray-rows', params: { clusters, rows } }] : [];
}

/** With nearly a cluster for each row, every criterion is at its best and says nothing. */
function lastUsefulK({ survey }: Surveyed, first: number): number {
  return Math.min(survey.fits.length, Math.max(first, Math.floor(survey.evidence.rows.length / 2)));
}

export async function byCriterion(
  surveyed: Surveyed,
  method: Criterion,
  curve: Curve,
  { kMin }: Range,
  distinct?: Distinct,
): Promise<Decision> {
  const { whole, survey, structure } = surveyed;
  const last = lastUsefulK(surveyed, kMin);
  // Only the gap statistic has a value at K = 1.
  const first = Math.min(last, Math.max(kMin, method === 'gap' ? 1 : 2));
  const points = (await curve.points()).slice(first - 1, last);
  const [k, ...close] = rank(
    method,
    points,
    survey.costs,
    curve.noise.map((noise) => noise?.error ?? 0),
  );
  const natural = distinct && distinct.fit.k >= kMin ? [distinct.fit.k] : [];
  const hasClusters = structure.k > 1;
  return {
    clustering: await fitAt(whole, Math.max(k, kMin)),
    confidence: !hasClusters ? 'none' : distinct?.isClear && distinct.fit.k === k ? 'clear' : 'weak',
    runnersUp: [...new Set([...natural, ...close])].filter((other) => other !== k),
    basis: { figure: FIGURES[method], threshold: null },
    verdict:
      last === 1
        ? { code: 'no-clusters', params: {} }
        : { code: 'method', params: { k, method, first, last } },
    notices: hasClusters || k === 1 ? [] : [{ code: 'no-gaps', params: {} }],
    tried: [],
  };
}

async function byDistinctClusters(
  surveyed: Surveyed,
  distinct: Distinct,
  clustering: KMeansResult,
  kMin: number,
): Promise<Decision> {
  const { whole, survey, toSwept, toCallers } = surveyed;
  const { fit, isParted, isKnee, rivals } = distinct;
  const { k, sizes } = clustering;
  const strays = outlyingClusters(clustering);
  const notices = strayNotices(strays, sizes);
  // Two good fits may differ by one borderline valley. That is no miss.
  const mayMiss = !survey.fits.includes(fit) || whole.settings.effort === 'fast';
  const isMissed =
    mayMiss &&
    survey.groupsIn(await survey.sweep.fitFrom(toSwept(clustering.centroids), 0)) < survey.groupsIn(fit);
  if (isMissed) notices.push({ code: 'missed-clusters', params: { centroids: toCallers(fit.centroids) } });
  const isClear = distinct.isClear && !isMissed;
  return {
    clustering,
    confidence: isClear ? 'clear' : 'weak',
    runnersUp: rivals.filter((other) => other >= kMin),
    basis: { figure: isKnee && !isParted ? 'inertia' : 'groups', threshold: null },
    verdict: isParted
      ? { code: 'distinct', params: { k, clusters: k - strays.length, isClear } }
      : { code: 'overlapping', params: { k, clusters: k - strays.length, isKnee, isClear } },
    notices,
    tried: [],
  };
}

async function bySegments(
  surveyed: Surveyed,
  kMin: number,
  data: { hasGaps: boolean; distinct?: number },
): Promise<Decision> {
  const { whole, survey } = surveyed;
  const first = Math.max(2, kMin);
  // As in the sweep, the caller's seed has no say in K.
  const swept = { ...survey.sweep.job, settings: { ...whole.settings, seed: 0 } };
  const tried = await segmentations(swept, first, lastUsefulK(surveyed, first));
  const [best, ...others] = rankSegmentations(tried);
  const isWhole = best && swept.dataset === whole.dataset && whole.settings.seed === 0;
  const chosen = isWhole ? best : await judgeSegments(whole, await fitAt(whole, best?.clustering.k ?? first));
  const { clustering, strays, least } = chosen;
  return {
    clustering,
    confidence: data.hasGaps ? 'weak' : 'none',
    runnersUp: others
      .filter((other) => other.least >= RELIABLE && other.strays.length === 0)
      .map(({ clustering: { k } }) => k),
    basis: { figure: 'stability', threshold: RELIABLE },
    verdict: {
      code: 'segments',
      params: {
        segments: clustering.k - strays.length,
        stability: least,
        isReliable: least >= RELIABLE,
        ...data,
      },
    },
    notices: strayNotices(strays, clustering.sizes),
    tried: [...tried, chosen],
  };
}

function dividesRows(clustering: KMeansResult): boolean {
  const { k, sizes, labels } = clustering;
  return k - outlyingClusters(clustering).length > 1 && sizes[0] <= MOST_SHARE * labels.length;
}

export async function byDefault(
  surveyed: Surveyed,
  { kMin, kMax }: Range,
  distinct?: Distinct,
): Promise<Decision> {
  const { whole, structure } = surveyed;
  if (distinct && distinct.fit.k < kMin)
    return bySegments(surveyed, kMin, { hasGaps: true, distinct: distinct.fit.k });
  if (distinct) {
    const clustering = await fitAt(whole, distinct.fit.k);
    if (dividesRows(clustering)) return byDistinctClusters(surveyed, distinct, clustering, kMin);
  }
  const hasGaps = structure.k > 1 && !distinct;
  if (hasGaps || kMin > 1) return bySegments(surveyed, kMin, { hasGaps });
  return {
    clustering: await fitAt(whole, 1),
    confidence: 'none',
    runnersUp: [],
    basis: { figure: 'groups', threshold: null },
    verdict: { code: 'no-clusters', params: kMax === undefined ? {} : { kMax } },
    notices: [],
    tried: [],
  };
}

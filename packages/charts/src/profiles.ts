// What the cards and the table of centres share: each cluster's figures, as text and as scores.
import type { Tag } from './elements';
import { formatFor, formatShare } from './format';
import { clusterColour } from './palette';
import type { ClusterProfile, Measure } from './types';

/** The standard score at which a bar is full and a cell is darkest. */
export const FULL_SCORE = 2;

/** The clusters, with their `measures`; or else with the `standardScores` of their centroids, and then their centres are shown. */
export interface Profiles {
  features: readonly string[];
  measures?: readonly Measure[];
  clusters: readonly ClusterProfile[];
  scores?: readonly (readonly number[])[];
}

/** One measure of every cluster. */
export interface Breakdown extends Measure {
  /** The name, and the statistic unless that is plain from the figures. */
  heading: string;
  scores: number[];
  /** Each cluster's figure, and then that of all rows. Made on demand, as there may be thousands of measures. */
  texts(): string[];
}

export function breakdownsOf({ features, measures, clusters, scores }: Profiles): Breakdown[] {
  return (measures ?? features.map((name): Measure => ({ name, statistic: 'mean' }))).map((measure, at) => {
    const { name, statistic, all } = measure;
    let texts: string[] | undefined;
    function format(): string[] {
      const values = [...clusters.map(({ figures, centre }) => (figures ?? centre)[at]), all ?? NaN];
      const inWords = statistic === 'share' ? formatShare : formatFor(values.filter(Number.isFinite));
      return values.map((value) => (Number.isFinite(value) ? inWords(value) : '–'));
    }
    return {
      ...measure,
      heading: statistic === 'median' ? `${name} (median)` : name,
      scores: clusters.map((cluster, i) => (cluster.scores ?? scores?.[i])?.[at] || 0),
      texts: () => (texts ??= format()),
    };
  });
}

export function badge(tag: Tag, cluster: number): HTMLElement {
  return tag('span.badge', { style: `--cluster:${clusterColour(cluster)}` }, String(cluster));
}

export function scoreAttributes(score: number): Record<string, string> {
  const side = score < 0 ? 'below' : 'above';
  return {
    'data-side': side,
    ...(Math.abs(score) > FULL_SCORE && { 'data-beyond': '' }),
    style: `--strength:${Math.min(1, Math.abs(score) / FULL_SCORE).toFixed(3)}`,
    title: `${Math.abs(score).toFixed(1)} standard deviations ${side} all rows`,
  };
}

// The verdict and the notices in words, for someone who has not seen the curve.
import type { Finding, Notice, Verdict } from './types';

const score = (stability: number): string => `${stability.toFixed(2)} out of 1`;

const CRITERIA = {
  elbow: 'the sharpest bend in the curve of inertia',
  silhouette: 'the highest silhouette',
  'calinski-harabasz': 'the highest Calinski-Harabasz index',
  'davies-bouldin': 'the lowest Davies-Bouldin index',
  gap: 'the highest gap statistic, within its error',
};

function conclusion(k: number, isClear: boolean): string {
  return isClear ? `K = ${k} is a clear choice.` : `K = ${k} fits best, but not by far.`;
}

function sentence(finding: Finding<Verdict | Notice>): string {
  switch (finding.code) {
    case 'distinct': {
      const { k, clusters, isClear } = finding.params;
      return `The rows fall into ${clusters} distinct clusters, and thin out between each one and the next. ${conclusion(k, isClear)}`;
    }
    case 'overlapping': {
      const { k, clusters, isKnee, isClear } = finding.params;
      const reason = isKnee
        ? `Up to ${k} clusters, each one added describes the rows markedly better; past that, the gain drops.`
        : 'The rows thin out between most of them.';
      return `The rows gather in ${clusters} clusters, which overlap. ${reason} ${conclusion(k, isClear)}`;
    }
    case 'segments': {
      const { segments, stability, isReliable, distinct, hasGaps } = finding.params;
      const data = distinct
        ? `The rows fall into ${distinct} clusters, which is fewer than asked for`
        : hasGaps
          ? 'The rows thin out in places, but form no set number of distinct clusters'
          : 'The data shows no distinct clusters';
      if (segments < 2) return `${data}, and no split sets more than a few rows apart.`;
      return isReliable
        ? `${data}. These ${segments} segments are a practical way to divide the rows: each comes back when they are resampled, with a stability of at least ${score(stability)}.`
        : `${data}. These ${segments} segments are the steadiest way found to divide the rows, but they shift when the rows are resampled: their stability falls to ${score(stability)}.`;
    }
    case 'no-clusters': {
      const { kMax } = finding.params;
      return `The data shows no distinct clusters${kMax ? ` up to K = ${kMax}` : ''}.`;
    }
    case 'method': {
      const { k, method, first, last } = finding.params;
      return `K = ${k} has ${CRITERIA[method]}, of K = ${first} to ${last}.`;
    }
    case 'no-gaps':
      return 'That criterion picks a K for any data, and this data shows no distinct clusters.';
    case 'runners-up':
      return `Also worth a look: ${finding.params.ks.join(', ')}.`;
    case 'largest-k':
      return 'It is the largest K tried, so there may be more clusters.';
    case 'stray-rows': {
      const { clusters, rows } = finding.params;
      const which =
        clusters.length === 1 ? 'One more cluster holds' : `${clusters.length} more clusters hold`;
      return `${which} only ${rows === 1 ? 'one stray row' : `${rows} stray rows`}.`;
    }
    case 'missed-clusters':
      return 'K-means does not keep them all apart: this fit cuts one cluster, and joins others.';
  }
}

export function worded<Data extends Finding<Verdict | Notice>>(finding: Data): Data & { message: string } {
  return { ...finding, message: sentence(finding) };
}

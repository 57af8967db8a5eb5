// Picks K by one method, and says how far to trust it.
import { bendAt } from './bend';
import type { Gap } from './gap';
import { type Verdict, WIDEST_END } from './survey';
import type { Confidence, CurvePoint, Method } from './types';

/** Everything known about a sweep. The lists start at K = 1. */
export interface Findings {
  curve: CurvePoint[];
  costs: number[];
  gaps: (Gap | null)[];
  verdict: Verdict;
  /** The K that the default method settles on. */
  natural: number;
  rows: number;
}

export interface Choice {
  k: number;
  confidence: Confidence;
  runnersUp: number[];
}

/** Silhouettes differ between backends in the seventh digit, so scores this close count as equal. */
const SAME_SCORE = 1e-5;
/** A runner-up scores within this fraction of the winner. */
const CLOSE_SCORE = 0.05;
const NOTABLE_BEND = 1.4;
const CLEAR_BEND = 2;
/** A clear winner's bend is this many times any rival's. */
const CLEAR_LEAD = 1.25;
const MOST_RUNNERS_UP = 3;

type Criterion = Exclude<Method, 'auto'>;

/** Higher is better. */
function scoreOf(criterion: Criterion, point: CurvePoint, { costs }: Findings): number {
  const ifUndefined = point.inertia === 0 ? Number.MAX_VALUE : -Infinity;
  switch (criterion) {
    case 'elbow':
      return bendAt(costs, point.k);
    case 'silhouette':
      return point.silhouette ?? -Infinity;
    case 'calinski-harabasz':
      return point.calinskiHarabasz ?? ifUndefined;
    case 'davies-bouldin':
      return -(point.daviesBouldin ?? Infinity);
    case 'gap':
      return point.gap ?? ifUndefined;
  }
}

/** The best K from `least` up, then those that come close. Of equally good ones, the smallest wins. */
function rank(criterion: Criterion, findings: Findings, least: number): number[] {
  const { curve, gaps } = findings;
  // With nearly a cluster for each row, every criterion is at its best and says nothing.
  const eligible = curve.filter(({ k }) => k >= least && (k === least || 2 * k <= findings.rows));
  const scored = eligible.map((point) => ({ k: point.k, score: scoreOf(criterion, point, findings) }));
  const top = scored.reduce((best, next) => (next.score > best.score ? next : best));
  const margin = criterion === 'gap' ? (gaps[top.k - 1]?.error ?? 0) : SAME_SCORE * Math.abs(top.score);
  const winner = scored.find(({ score }) => score >= top.score - margin) ?? top;
  const close = scored
    .filter(({ k, score }) => k !== winner.k && score >= top.score - CLOSE_SCORE * Math.abs(top.score))
    .sort((a, b) => b.score - a.score);
  return [winner, ...close].map(({ k }) => k);
}

/** The sharpest bend among the values of K whose clusters are real. */
export function elbowOf({ costs, verdict, natural }: Findings): number | null {
  const bends = [...verdict.knees, natural].filter((k) => bendAt(costs, k) > 1);
  return bends.sort((a, b) => bendAt(costs, b) - bendAt(costs, a))[0] ?? null;
}

function chooseNaturally(findings: Findings, least: number): Choice {
  const { costs, verdict, natural, curve } = findings;
  const bend = (k: number): number => bendAt(costs, k);
  const favourites = (['elbow', 'silhouette', 'calinski-harabasz'] as const).map(
    (criterion) => rank(criterion, findings, least)[0],
  );
  const knees = [
    ...favourites.filter((k) => bend(k) >= NOTABLE_BEND && k <= 2 * natural),
    ...verdict.knees.filter((k) => bend(k) >= CLEAR_BEND),
  ];
  const runnersUp = [...new Set([verdict.k, ...knees])]
    .filter((k) => k !== natural && k >= least)
    .sort((a, b) => bend(b) - bend(a));
  const rival = Math.max(1, ...runnersUp.map(bend));
  const standsOut = bend(natural) >= CLEAR_BEND || curve[natural - 1].groups === natural;
  const isClear = standsOut && bend(natural) >= CLEAR_LEAD * rival;
  return { k: natural, confidence: isClear ? 'clear' : 'weak', runnersUp };
}

export function choose(method: Method, findings: Findings, kMin: number): Choice {
  const { natural, curve } = findings;
  const least = Math.min(Math.max(2, kMin), curve.length);
  if (natural === 1 && (kMin === 1 || least === 1)) return { k: 1, confidence: 'none', runnersUp: [] };
  const byDefault = natural >= least ? chooseNaturally(findings, least) : undefined;
  let choice = byDefault;
  if (method !== 'auto' || !choice) {
    const ranked = rank(method === 'auto' ? 'silhouette' : method, findings, least);
    const elbow = method === 'elbow' ? elbowOf(findings) : null;
    const k = elbow !== null && elbow >= least ? elbow : ranked[0];
    const others = [...new Set([...(byDefault ? [natural] : []), ...ranked])].filter((other) => other !== k);
    const confidence = natural === 1 ? 'none' : k === byDefault?.k ? byDefault.confidence : 'weak';
    choice = { k, confidence, runnersUp: others };
  }
  return { ...choice, runnersUp: choice.runnersUp.slice(0, MOST_RUNNERS_UP) };
}

export function summarize({ k, confidence, runnersUp }: Choice, kMax?: number): string {
  if (confidence === 'none') {
    const range = kMax === undefined ? '' : ` up to K = ${kMax}`;
    return `The data shows no distinct clusters${range}${k > 1 ? `; ${k} is the best split of it` : ''}.`;
  }
  const verdict =
    confidence === 'clear' ? `K = ${k} is a clear choice.` : `K = ${k} fits best, but not by far.`;
  const others = runnersUp.length > 0 ? ` Also worth a look: ${runnersUp.join(', ')}.` : '';
  const isAtLimit = k === (kMax ?? WIDEST_END);
  return verdict + others + (isAtLimit ? ' It is the largest K tried, so there may be more clusters.' : '');
}

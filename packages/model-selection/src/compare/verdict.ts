// What a comparison's figures allow one to say.
import { isClearlyFaster } from './timing';
import type { Comparison, ComparisonEntry } from './types';

/** Inertias within this fraction of each other differ only in rounding. */
const SAME_INERTIA = 1e-9;

const list = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);
const namesOf = (entries: readonly ComparisonEntry[]): string[] => entries.map(({ name }) => name);

function ranked(
  entries: readonly ComparisonEntry[],
  call: 'fit' | 'predict',
): { leaders: ComparisonEntry[]; sentence: string } {
  const [first, ...others] = [...entries].sort((a, b) => a[call].median - b[call].median);
  const leaders = [first, ...others.filter((other) => !isClearlyFaster(first[call], other[call]))];
  if (others.length === 0) return { leaders, sentence: '' };
  const ratio = others[0][call].median / first[call].median;
  const subject = call === 'fit' ? 'Fit' : 'Predict';
  const sentence =
    leaders.length > 1
      ? `${subject}: too close to call between ${list(namesOf(entries.filter((entry) => leaders.includes(entry))))}.`
      : `${subject}: ${first.name} is fastest, ${ratio.toFixed(ratio < 10 ? 1 : 0)}× as fast as ${others[0].name}.`;
  return { leaders, sentence };
}

function onInertia(
  entries: readonly ComparisonEntry[],
  lowest: ComparisonEntry[],
  fastest: ComparisonEntry,
): string {
  if (entries.length === 1) return `Only ${fastest.name} ran, so there is nothing to compare it with.`;
  if (entries.every(({ agreement }) => agreement === 1)) return 'All give the same clusters.';
  if (lowest.length === entries.length) return 'All reach the same inertia.';
  const reached = `Inertia: lowest with ${list(namesOf(lowest))}`;
  if (lowest.includes(fastest)) return `${reached}.`;
  const percent = Number((100 * (1 - lowest[0].inertia / fastest.inertia)).toPrecision(2));
  return `${reached}, ${percent}% below that of ${fastest.name}.`;
}

export function verdictOf(
  entries: readonly ComparisonEntry[],
  disagreeing: string[],
): Pick<Comparison, 'fastest' | 'lowestInertia' | 'disagreeing' | 'summary'> {
  const [fit, predict] = [ranked(entries, 'fit'), ranked(entries, 'predict')];
  const least = Math.min(...entries.map(({ inertia }) => inertia));
  const lowest = entries.filter(({ inertia }) => inertia <= least * (1 + SAME_INERTIA));
  const sentences = [
    disagreeing.length > 0 &&
      `The labels of ${list(disagreeing)} differ from an earlier backend's, so one of them is faulty.`,
    fit.sentence,
    predict.sentence,
    onInertia(entries, lowest, fit.leaders[0]),
  ];
  return {
    fastest: { fit: namesOf(fit.leaders), predict: namesOf(predict.leaders) },
    lowestInertia: namesOf(lowest),
    disagreeing,
    summary: sentences.filter(Boolean).join(' '),
  };
}

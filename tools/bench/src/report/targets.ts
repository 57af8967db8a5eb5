// Targets, and the arithmetic that judges them.
import { mean } from 'd3-array';
import { formatPercent, formatRatio } from './format.js';

type Format = (value: number) => string;

/** A figure with its goal. It stands in a cell or a sentence where the bare figure would. */
export interface Target {
  goal: string;
  /** The figure, marked if it misses. */
  figure: string;
  /** Undefined when it was not measured, as under `--no-peers`. */
  met: boolean | undefined;
  /** The figure and its goal. */
  toString(): string;
}

function judge(value: number, isMet: boolean, goal: string, format: Format): Target {
  const met = Number.isNaN(value) ? undefined : isMet;
  const figure = met === false ? `**${format(value)}, missed**` : format(value);
  const shortGoal = goal.replace(/\.0+(?!\d)|(?<=\.\d)0(?!\d)/, '');
  return {
    goal: shortGoal,
    figure,
    met,
    toString: () => (met === undefined ? figure : `${figure} (target ${shortGoal})`),
  };
}

export function atLeast(value: number, goal: number, format: Format = formatRatio): Target {
  return judge(value, value >= goal, `≥ ${format(goal)}`, format);
}

export function atMost(value: number, goal: number, format: Format = formatRatio): Target {
  return judge(value, value <= goal, `≤ ${format(goal)}`, format);
}

export function geometricMean(values: number[]): number {
  return values.some(Number.isNaN) ? NaN : Math.exp(mean(values, Math.log) ?? NaN);
}

const AGREEMENT = 0.002;

/** A message for each peer whose inertia is not within 0.2% of ours. */
export function inertiaDisagreements(
  workload: string,
  ours: number,
  peers: { name: string; inertia: number }[],
): string[] {
  return peers
    .map(({ name, inertia }) => ({ name, gap: inertia === ours ? 0 : inertia / ours - 1 }))
    .filter(({ gap }) => !(Math.abs(gap) <= AGREEMENT))
    .map(
      ({ name, gap }) => `On ${workload}, the inertia of ${name} differs from ours by ${formatPercent(gap)}.`,
    );
}

/** A message if runs of ours that should be identical are not. */
export function exactDisagreements(workload: string, runs: { inertia: number }[]): string[] {
  const inertias = runs.map(({ inertia }) => inertia);
  const areEqual = inertias.every((inertia) => inertia === inertias[0]);
  return areEqual ? [] : [`On ${workload}, our inertias should be identical: ${inertias.join(', ')}.`];
}

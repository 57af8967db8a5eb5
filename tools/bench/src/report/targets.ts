// Targets, and the arithmetic that judges them.
import { mean } from 'd3-array';
import { formatPercent, formatRatio } from './format.js';

export interface Target {
  name: string;
  goal: string;
  measured: string;
  /** Undefined when it was not measured, as under `--no-peers`. */
  met: boolean | undefined;
}

type Format = (value: number) => string;

export function atLeast(name: string, value: number, goal: number, format: Format = formatRatio): Target {
  const met = Number.isNaN(value) ? undefined : value >= goal;
  return { name, goal: `≥ ${format(goal)}`, measured: format(value), met };
}

export function atMost(name: string, value: number, goal: number, format: Format = formatRatio): Target {
  const met = Number.isNaN(value) ? undefined : value <= goal;
  return { name, goal: `≤ ${format(goal)}`, measured: format(value), met };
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
